//! The embedded tables. `data/README.md` describes their format.

use std::io::Read;
use std::str::FromStr;
use std::sync::OnceLock;

use flate2::bufread::DeflateDecoder;

use super::release::ordinal;
use super::{CommandTree, DamageType, Enchantment, Game};
use super::{attribute, block, effect, entity, item, registry, tag};
use crate::id::Id;

static BUNDLE: &[u8] = include_bytes!("../../data/game.bin");

/// Start, packed length and unpacked length.
const LOCATION_BYTES: usize = 12;

/// What a release has unpacked so far.
pub(super) struct Tables {
    pub ids: OnceLock<Box<[OnceLock<registry::IdList>]>>,
    pub tags: OnceLock<Box<[OnceLock<tag::TagList>]>>,
    pub block_states: OnceLock<block::StateTable>,
    pub block_traits: OnceLock<Vec<block::Traits>>,
    pub shapes: OnceLock<block::ShapeTable>,
    pub items: OnceLock<Vec<item::Row>>,
    pub item_components: OnceLock<item::ComponentTable>,
    pub entities: OnceLock<Vec<entity::Row>>,
    pub attributes: OnceLock<attribute::Table>,
    pub effects: OnceLock<Vec<effect::Effect>>,
    pub enchantments: OnceLock<Vec<Enchantment>>,
    pub damage_types: OnceLock<Vec<DamageType>>,
    pub commands: OnceLock<CommandTree>,
}

impl Tables {
    pub const fn new() -> Tables {
        Tables {
            ids: OnceLock::new(),
            tags: OnceLock::new(),
            block_states: OnceLock::new(),
            block_traits: OnceLock::new(),
            shapes: OnceLock::new(),
            items: OnceLock::new(),
            item_components: OnceLock::new(),
            entities: OnceLock::new(),
            attributes: OnceLock::new(),
            effects: OnceLock::new(),
            enchantments: OnceLock::new(),
            damage_types: OnceLock::new(),
            commands: OnceLock::new(),
        }
    }
}

impl Game {
    /// The text of a table, which is empty if the release has none. Callers unpack each table once.
    pub(super) fn unpack(&self, table: &str) -> &'static str {
        let Some((packed, length)) = self.locate(table) else { return "" };
        let mut text = vec![0; length];
        DeflateDecoder::new(packed).read_exact(&mut text).expect("the bundle is well formed");
        String::from_utf8(text).expect("the bundle is well formed").leak()
    }

    pub(super) fn rows(&self, table: &str) -> impl Iterator<Item = Fields> + use<> {
        self.unpack(table).lines().map(Fields::of)
    }

    fn locate(&self, table: &str) -> Option<(&'static [u8], usize)> {
        let (editions, rest) = header_line(BUNDLE)?;
        let (tables, body) = header_line(rest)?;
        let age = self.earlier().len();
        let edition = editions.split(' ').take_while(|first| ordinal(first) <= age).count() - 1;
        let table = tables.split(' ').position(|name| name == table)?;
        let location = (table * editions.split(' ').count() + edition) * LOCATION_BYTES;
        let (words, _) = body[location..location + LOCATION_BYTES].as_chunks();
        let [start, packed, unpacked] = [0, 1, 2].map(|at| u32::from_le_bytes(words[at]) as usize);
        Some((&body[start..start + packed], unpacked))
    }
}

fn header_line(bytes: &'static [u8]) -> Option<(&'static str, &'static [u8])> {
    let end = memchr::memchr(b'\n', bytes)?;
    Some((str::from_utf8(&bytes[..end]).ok()?, &bytes[end + 1..]))
}

/// The space-separated fields of one row. The generator wrote them, so a malformed one is a bug.
pub(super) struct Fields(&'static str);

impl Fields {
    pub fn of(row: &'static str) -> Fields {
        Fields(row)
    }

    pub fn word(&mut self) -> &'static str {
        self.next().expect("the bundle's rows are complete")
    }

    /// A field that is `-` when it has no value.
    pub fn optional(&mut self) -> Option<&'static str> {
        Some(self.word()).filter(|&word| word != "-")
    }

    /// A field of comma-separated values.
    pub fn list(&mut self) -> impl Iterator<Item = &'static str> + use<> {
        self.optional().into_iter().flat_map(|word| word.split(','))
    }

    pub fn number<T: FromStr>(&mut self) -> T {
        number(self.word())
    }

    pub fn flag(&mut self) -> bool {
        self.word() == "1"
    }

    pub fn id(&mut self) -> Id {
        Id::vanilla(self.word())
    }

    pub fn rest(self) -> &'static str {
        self.0
    }
}

impl Iterator for Fields {
    type Item = &'static str;

    fn next(&mut self) -> Option<&'static str> {
        let end = self.0.bytes().position(|byte| byte == b' ').unwrap_or(self.0.len());
        let word = &self.0[..end];
        self.0 = self.0.get(end + 1..).unwrap_or("");
        (!word.is_empty()).then_some(word)
    }
}

pub(super) fn number<T: FromStr>(word: &str) -> T {
    word.parse().unwrap_or_else(|_| panic!("the bundle holds `{word}` in place of a number"))
}
