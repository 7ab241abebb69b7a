//! Describes saved data, so that one decoder can check a value and give it as the game would save it.

use crate::game::{Capability, Game, Registry};
use crate::id::Id;
use crate::nbt::{Compound, Decoded, List, Nbt, Node};
use crate::world::text::Text;

/// How many stacks may lie one inside another.
const MAX_DEPTH: u8 = 32;

#[derive(Clone, Copy)]
pub enum Shape {
    /// Kept as written.
    Any,
    Bool,
    Byte,
    Short,
    Int(i32, i32),
    Long,
    Float(f32, f32),
    Double,
    String,
    Id,
    /// An id in a registry.
    Entry(Registry),
    /// The same, or a definition in place.
    EntryOrInline(Registry),
    /// An id, a list of ids or a `#tag`.
    Set(Registry),
    Choice(&'static [&'static str]),
    Text,
    /// A compound, or SNBT in a string.
    Data,
    /// A packed colour, or three floats.
    Rgb,
    IntArray,
    Stack,
    /// The shape of the elements, and the most that there may be.
    List(&'static Shape, usize),
    Map(Option<Registry>, &'static Shape),
    Struct(&'static [Field]),
    /// A struct that may be written as the value of its first field alone.
    Wrapper(&'static [Field]),
    /// The first shape from that change on, and the second before it.
    Since(Capability, &'static Shape, &'static Shape),
    Custom(fn(Codec<'_>, Node<'_>) -> Decoded<Nbt>),
}

pub const INT: Shape = Shape::Int(i32::MIN, i32::MAX);
pub const NATURAL: Shape = Shape::Int(0, i32::MAX);
pub const POSITIVE: Shape = Shape::Int(1, i32::MAX);
pub const FLOAT: Shape = Shape::Float(f32::MIN, f32::MAX);
pub const AMOUNT: Shape = Shape::Float(0.0, f32::MAX);
pub const FRACTION: Shape = Shape::Float(0.0, 1.0);
pub const UNIT: Shape = Shape::Struct(&[]);

pub const fn list(element: &'static Shape) -> Shape {
    Shape::List(element, usize::MAX)
}

#[derive(Clone, Copy)]
pub struct Field {
    pub key: &'static str,
    shape: Shape,
    presence: Presence,
    since: Option<Capability>,
    until: Option<Capability>,
}

#[derive(Clone, Copy)]
enum Presence {
    Required,
    Optional,
    /// Not saved while it has this value.
    Omitted(Preset),
    /// Always saved, with this value if none was given.
    Filled(Preset),
}

#[derive(Clone, Copy)]
pub enum Preset {
    Number(f64),
    Word(&'static str),
    EmptyList,
    EmptyCompound,
}

pub const FALSE: Preset = Preset::Number(0.0);
pub const TRUE: Preset = Preset::Number(1.0);
pub const ZERO: Preset = Preset::Number(0.0);

pub const fn required(key: &'static str, shape: Shape) -> Field {
    Field { key, shape, presence: Presence::Required, since: None, until: None }
}

pub const fn optional(key: &'static str, shape: Shape) -> Field {
    Field { presence: Presence::Optional, ..required(key, shape) }
}

/// A field that is not saved while it has its default.
pub const fn omitted(key: &'static str, shape: Shape, default: Preset) -> Field {
    Field { presence: Presence::Omitted(default), ..required(key, shape) }
}

/// A field that is saved even if it was left out.
pub const fn filled(key: &'static str, shape: Shape, default: Preset) -> Field {
    Field { presence: Presence::Filled(default), ..required(key, shape) }
}

impl Field {
    pub const fn since(self, change: Capability) -> Field {
        Field { since: Some(change), ..self }
    }

    pub const fn until(self, change: Capability) -> Field {
        Field { until: Some(change), ..self }
    }

    pub fn exists_in(&self, game: &Game) -> bool {
        self.since.is_none_or(|it| game.has(it)) && !self.until.is_some_and(|it| game.has(it))
    }
}

impl Preset {
    fn to_nbt(self) -> Nbt {
        match self {
            Preset::Number(number) => number.into(),
            Preset::Word(word) => word.into(),
            Preset::EmptyList => List::new().into(),
            Preset::EmptyCompound => Compound::new().into(),
        }
    }

    fn is(self, value: &Nbt) -> bool {
        match self {
            Preset::Number(number) => value.as_f32() == Some(number as f32),
            Preset::Word(word) => value.as_str() == Some(word),
            Preset::EmptyList => value.element_count() == Some(0),
            Preset::EmptyCompound => value.as_compound().is_some_and(Compound::is_empty),
        }
    }
}

/// The ids that packs add to the game's registries.
pub trait PackIds {
    fn defines(&self, registry: Registry, id: Id) -> bool;
}

#[derive(Clone, Copy)]
pub struct Codec<'a> {
    pub game: &'static Game,
    /// Without them, any id outside `minecraft:` passes in a registry that packs can add to.
    packs: Option<&'a dyn PackIds>,
    /// Whether a stack drops a bad component and keeps the rest, as it does when loaded from NBT.
    pub(super) is_lenient: bool,
    depth: u8,
}

impl<'a> Codec<'a> {
    pub fn strict(game: &'static Game, packs: Option<&'a dyn PackIds>) -> Codec<'a> {
        Codec { game, packs, is_lenient: false, depth: 0 }
    }

    pub fn lenient(game: &'static Game) -> Codec<'a> {
        Codec { game, packs: None, is_lenient: true, depth: 0 }
    }

    pub fn decode(self, shape: &Shape, node: Node<'_>) -> Decoded<Nbt> {
        Ok(match *shape {
            Shape::Any => node.data(),
            Shape::Bool => node.bool()?.into(),
            Shape::Byte => (node.int()? as i8).into(),
            Shape::Short => (node.int()? as i16).into(),
            Shape::Int(min, max) => node.within(Node::int, min..=max)?.into(),
            Shape::Long => node.long()?.into(),
            Shape::Float(min, max) => node.within(Node::float, min..=max)?.into(),
            Shape::Double => node.double()?.into(),
            Shape::String => node.str().map(|_| node.value().clone())?,
            Shape::Id => node.id()?.into(),
            Shape::EntryOrInline(_) if node.is_compound() => node.data(),
            Shape::Entry(registry) | Shape::EntryOrInline(registry) => {
                self.known(node.id()?, registry, node)?.into()
            }
            Shape::Set(registry) => self.set(registry, node)?,
            Shape::Choice(words) if words.contains(&node.str()?) => node.value().clone(),
            Shape::Choice(words) => return Err(node.not_one_of(words.iter().copied())),
            Shape::Text => self.text(node)?.to_nbt(self.game),
            Shape::Data => self.data(node)?.into(),
            Shape::Rgb => rgb(node)?.into(),
            Shape::IntArray => node.numbers(|number| number.int())?.into(),
            Shape::Stack => self.inner_stack(node)?,
            Shape::List(element, most) => self.list(element, most, node)?,
            Shape::Map(keys, value) => self.map(keys, value, node)?.into(),
            Shape::Struct(fields) => self.fields(fields, node)?.into(),
            Shape::Wrapper(fields) => self.wrapper(fields, node)?.into(),
            Shape::Since(change, new, old) => {
                self.decode(if self.game.has(change) { new } else { old }, node)?
            }
            Shape::Custom(decode) => decode(self, node)?,
        })
    }

    fn known(self, id: Id, registry: Registry, at: Node<'_>) -> Decoded<Id> {
        let is_added = || match self.packs {
            Some(packs) => packs.defines(registry, id),
            None => id.vanilla_path().is_none(),
        };
        // A registry that a release lists nothing for cannot be checked.
        if self.game.contains(registry, id)
            || (registry.is_open() && is_added())
            || self.game.ids(registry).is_empty()
        {
            Ok(id)
        } else {
            Err(at.error(self.game.unknown(registry, id)))
        }
    }

    /// The id that the key of `value` spells.
    pub fn key_id(self, key: &str, registry: Registry, value: Node<'_>) -> Decoded<Id> {
        let id =
            Id::parse(key).ok_or_else(|| value.error(format!("the key `{key}` is not an id")))?;
        self.known(id, registry, value)
    }

    fn set(self, registry: Registry, node: Node<'_>) -> Decoded<Nbt> {
        if let Some(tag) = node.value().as_str().and_then(|text| text.strip_prefix('#')) {
            let tag = Id::parse(tag).ok_or_else(|| node.expected("a tag"))?;
            return Ok(format!("#{tag}").into());
        }
        let ids = node.one_or_list(|entry| self.known(entry.id()?, registry, entry))?;
        Ok(if let [only] = ids[..] { only.into() } else { ids.into_iter().collect() })
    }

    pub fn text(self, node: Node<'_>) -> Decoded<Text> {
        if self.game.has(Capability::SnbtText) {
            return Text::decode(node, self.game);
        }
        Text::from_nbt(node.value(), self.game).filter(|_| node.is_str()).ok_or_else(|| {
            let since = Capability::SnbtText.since();
            node.expected("a text component as JSON in a string").help(format!(
                "before {since}, write text like '\"hello\"' or '{{\"text\":\"hello\"}}'"
            ))
        })
    }

    pub fn data(self, node: Node<'_>) -> Decoded<Compound> {
        let value = match node.value().as_str() {
            Some(text) => Nbt::parse_all(text, self.game.snbt())
                .map_err(|error| node.error(error.to_string()))?,
            None => node.data(),
        };
        value.as_compound().cloned().ok_or_else(|| node.expected("keys and values in `{}`"))
    }

    fn inner_stack(self, node: Node<'_>) -> Decoded<Nbt> {
        if self.depth == MAX_DEPTH {
            return Err(node.error(format!("items nest more than {MAX_DEPTH} deep")));
        }
        let stack = match node.is_str() && self.game.has(Capability::ItemTemplates) {
            true => super::ItemStack::new(self.item(node)?, 1),
            false => Codec { depth: self.depth + 1, ..self }.stack(node)?,
        };
        Ok(stack.to_nested_nbt(self.game).into())
    }

    fn list(self, element: &Shape, most: usize, node: Node<'_>) -> Decoded<Nbt> {
        let elements = match node.value() {
            Nbt::List(_) => node.list(|item| self.decode(element, item))?,
            _ if node.is_list() => node.numbers(|item| self.decode(element, item))?,
            _ => return Err(node.expected("a list")),
        };
        if elements.len() > most {
            return Err(node.error(format!("must not hold more than {most} entries")));
        }
        Ok(elements.into())
    }

    fn map(self, keys: Option<Registry>, shape: &Shape, node: Node<'_>) -> Decoded<Compound> {
        let mut map = Compound::new();
        for (key, value) in node.entries()? {
            let id = keys.map(|registry| self.key_id(key.as_str(), registry, value)).transpose()?;
            map.insert(id.map_or(key, Id::name), self.decode(shape, value)?);
        }
        Ok(map)
    }

    pub fn fields(self, fields: &[Field], node: Node<'_>) -> Decoded<Compound> {
        node.compound()?;
        let mut saved = Compound::new();
        for field in fields.iter().filter(|field| field.exists_in(self.game)) {
            let value = match field.presence {
                Presence::Required => Some(node.field(field.key)?),
                _ => node.get(field.key),
            };
            self.field(field, value, &mut saved)?;
        }
        Ok(saved)
    }

    /// As a block entity reads its fields: a bad one counts as missing.
    pub fn fields_or_defaults(self, fields: &[Field], node: Node<'_>, saved: &mut Compound) {
        for field in fields.iter().filter(|field| field.exists_in(self.game)) {
            if self.field(field, node.get(field.key), saved).is_err() {
                self.field(field, None, saved).expect("a field's default has the field's shape");
            }
        }
    }

    fn field(self, field: &Field, value: Option<Node<'_>>, saved: &mut Compound) -> Decoded<()> {
        let value = match (value, field.presence) {
            (Some(value), _) => self.decode(&field.shape, value)?,
            (None, Presence::Filled(default)) => {
                self.decode(&field.shape, Node::root(&default.to_nbt()))?
            }
            (None, _) => return Ok(()),
        };
        if !matches!(field.presence, Presence::Omitted(default) if default.is(&value)) {
            saved.insert(field.key, value);
        }
        Ok(())
    }

    fn wrapper(self, fields: &[Field], node: Node<'_>) -> Decoded<Compound> {
        let first = &fields[0];
        let is_bare_map = matches!(first.shape, Shape::Map(..)) && node.get(first.key).is_none();
        if node.is_compound() && !is_bare_map {
            return self.fields(fields, node);
        }
        let mut saved = Compound::new();
        self.field(first, Some(node), &mut saved)?;
        Ok(saved)
    }
}

fn rgb(node: Node<'_>) -> Decoded<i32> {
    if !node.is_list() {
        return node.int();
    }
    let channel = |part: f32| (part * 255.0).floor() as i32 & 0xFF;
    match node.numbers(|number| number.float())?[..] {
        [red, green, blue] => {
            Ok(0xFF << 24 | channel(red) << 16 | channel(green) << 8 | channel(blue))
        }
        _ => Err(node.expected("a colour: one number, or red, green and blue from 0 to 1")),
    }
}
