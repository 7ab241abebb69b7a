//! `pack.mcmeta`.

use std::fmt;
use std::path::Path;

use regex_lite::Regex;

use super::archive::Archive;
use super::json::Document;
use super::problem::{Problem, Severity};
use super::sources::{LoadError, LoadLimits};
use crate::game::{Capability, Game, PackFormat};
use crate::nbt::{DecodeError, Decoded, Node};

pub const FILE: &str = "pack.mcmeta";

/// The last format that `pack_format`, `supported_formats` and `formats` describe.
const LAST_OLD_FORMAT: u32 = 81;

const OTHER_RELEASE: &str = "this pack is for format";

#[derive(Default)]
pub struct Meta {
    /// The folders of the overlays that apply to the release, lowest first.
    pub overlays: Vec<String>,
    pub filters: Vec<Filter>,
}

/// Hides files of lower packs.
pub struct Filter {
    namespace: Option<Regex>,
    path: Option<Regex>,
}

#[derive(Clone, Copy)]
struct Formats {
    min: PackFormat,
    max: PackFormat,
}

/// Whether a folder or a zip is meant to be a datapack, even if the game would refuse it.
pub fn is_pack(path: &Path) -> bool {
    if path.is_dir() {
        let is_resource_pack = || path.join("assets").is_dir() && !path.join("data").is_dir();
        let has_misnamed_file = || {
            Archive::open(path, 0)
                .is_ok_and(|it| it.top_names().iter().any(|it| is_meant_as_file(it)))
        };
        return path.join(FILE).is_file() && !is_resource_pack()
            || path.join("data").is_dir() && has_misnamed_file();
    }
    Archive::open(path, 0).is_ok_and(|zip| {
        let has = |is_it: fn(&str) -> bool| {
            zip.zip_names().any(|name| name.split(['/', '\\']).any(is_it))
        };
        has(is_meant_as_file) && has(|part| part.eq_ignore_ascii_case("data"))
    })
}

/// `pack.mcmeta`, also in other letters' case or with the ending that Notepad adds.
pub fn is_meant_as_file(name: &str) -> bool {
    name.to_ascii_lowercase().trim_end_matches(".txt") == FILE
}

/// The releases that a pack says it is for, oldest first. All of them, if it does not say.
pub fn supported_releases(pack: &Path) -> Result<Vec<&'static Game>, LoadError> {
    let archive = Archive::open(pack, LoadLimits::default().unpacked_bytes)?;
    let document = archive
        .read_if_present(FILE)?
        .and_then(|bytes| Document::parse(&archive.file(FILE), bytes, Game::oldest()).ok());
    let section = document.as_ref().and_then(|document| document.root().get("pack"));
    let supports = |game: &&Game| {
        let formats = section.and_then(|section| pack_formats(section, game).ok()?);
        formats.is_none_or(|formats| formats.contains(game))
    };
    Ok(Game::all().iter().filter(supports).collect())
}

impl Problem {
    /// If it says that a pack is for another release: how the paths of that pack's files start.
    pub fn pack_of_other_release(&self) -> Option<&str> {
        self.file.strip_suffix(FILE).filter(|_| self.message.contains(OTHER_RELEASE))
    }
}

impl Meta {
    /// `None` if the game would not take the pack at all.
    pub fn read(document: &Document, game: &Game, problems: &mut Vec<Problem>) -> Option<Meta> {
        let mut warnings = Vec::new();
        let meta = decode(document.root(), game, &mut warnings);
        let warning = |error| Problem { severity: Severity::Warning, ..document.problem(error) };
        problems.extend(warnings.iter().map(warning));
        meta.map_err(|error| problems.push(document.problem(&error).note("the pack is left out")))
            .ok()
    }
}

fn decode(root: Node<'_>, game: &Game, warnings: &mut Vec<DecodeError>) -> Decoded<Meta> {
    let section = root.field("pack")?;
    section.field("description")?;
    warnings.extend(check_formats(section, game).err());
    let mut meta = Meta::default();
    if let Some(overlays) = root.get("overlays") {
        for entry in overlays.field("entries")?.items()? {
            meta.overlays.extend(active_overlay(entry, game, warnings)?);
        }
    }
    if let Some(filter) = root.get("filter") {
        meta.filters = filter.field("block")?.list(Filter::decode)?;
    }
    Ok(meta)
}

fn check_formats(section: Node<'_>, game: &Game) -> Decoded<()> {
    let own = game.pack_format();
    let has = |key| section.get(key).is_some();
    let formats = pack_formats(section, game)?;
    if let Some(formats) = formats.filter(|formats| !formats.contains(game)) {
        // It names no release, so that a run on many shows it once.
        let message = format!("{OTHER_RELEASE} {formats}, which is not this release's");
        return Err(section.error(message).help("`cargo dps version` lists each release's format"));
    }
    let wanted: &[&str] = match formats {
        _ if !game.has(Capability::PackFormatRanges) => &["pack_format"],
        Some(formats) if formats.min.major <= LAST_OLD_FORMAT => {
            &["min_format", "max_format", "pack_format", "supported_formats"]
        }
        _ if has("supported_formats") => {
            let message = format!("{game} wants no `supported_formats` above {LAST_OLD_FORMAT}");
            return Err(section.error(message).help("keep only `min_format` and `max_format`"));
        }
        _ => &["min_format", "max_format"],
    };
    let missing: Vec<&str> = wanted.iter().copied().filter(|key| !has(key)).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let message = format!("{game} also wants `{}` here", missing.join("` and `"));
    Err(section.error(message).help(format!("its format is {own}")))
}

fn pack_formats(section: Node<'_>, game: &Game) -> Decoded<Option<Formats>> {
    match Formats::decode(section, "supported_formats", game)? {
        Some(formats) => Ok(Some(formats)),
        None => section.opt("pack_format", Formats::decode_majors),
    }
}

fn active_overlay(
    entry: Node<'_>,
    game: &Game,
    warnings: &mut Vec<DecodeError>,
) -> Decoded<Option<String>> {
    let directory = entry.field("directory")?;
    let name = directory.str()?;
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte);
    if name.is_empty() || name == "." || name == ".." || !name.bytes().all(is_allowed) {
        return Err(directory.expected("a folder's name, in letters, digits, `-`, `_` and `.`"));
    }
    let formats = Formats::decode(entry, "formats", game)?;
    if formats.is_none() {
        let message = "this overlay names no formats, so it never applies";
        warnings
            .push(entry.error(message).help("give it `min_format` and `max_format`, or `formats`"));
    }
    Ok(formats.filter(|formats| formats.contains(game)).map(|_| name.to_owned()))
}

impl Formats {
    /// Reads the keys that the release prefers, or failing that the other era's.
    fn decode(section: Node<'_>, old_key: &str, game: &Game) -> Decoded<Option<Formats>> {
        let old = section.opt(old_key, Formats::decode_majors)?;
        let min = section.opt("min_format", |node| decode_format(node, 0))?;
        let max = section.opt("max_format", |node| decode_format(node, u32::MAX))?;
        let new = min.zip(max).map(|(min, max)| Formats { min, max });
        Ok(if game.has(Capability::PackFormatRanges) { new.or(old) } else { old.or(new) })
    }

    /// `4`, `[4, 6]` or `{"min_inclusive": 4, "max_inclusive": 6}`.
    fn decode_majors(node: Node<'_>) -> Decoded<Formats> {
        let (min, max) = if node.is_compound() {
            (decode_part(node.field("min_inclusive")?)?, decode_part(node.field("max_inclusive")?)?)
        } else {
            match node.one_or_list(decode_part)?[..] {
                [only] if !node.is_list() => (only, only),
                [min, max] => (min, max),
                _ => return Err(node.expected("a number, or a list of two")),
            }
        };
        Ok(Formats {
            min: PackFormat { major: min, minor: 0 },
            max: PackFormat { major: max, minor: u32::MAX },
        })
    }

    fn contains(self, game: &Game) -> bool {
        (self.min..=self.max).contains(&game.pack_format())
    }
}

/// `94`, `[94]` or `[94, 1]`.
fn decode_format(node: Node<'_>, minor: u32) -> Decoded<PackFormat> {
    match node.one_or_list(decode_part)?[..] {
        [major] => Ok(PackFormat { major, minor }),
        [major, minor] => Ok(PackFormat { major, minor }),
        _ => Err(node.expected("a number, or `[major, minor]`")),
    }
}

fn decode_part(node: Node<'_>) -> Decoded<u32> {
    node.within(Node::int, 0..=i32::MAX).map(i32::unsigned_abs)
}

impl fmt::Display for Formats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let max = match self.max {
            PackFormat { major, minor: u32::MAX } => PackFormat { major, minor: 0 },
            max => max,
        };
        if self.min == max { write!(f, "{max}") } else { write!(f, "{} to {max}", self.min) }
    }
}

impl Filter {
    fn decode(node: Node<'_>) -> Decoded<Filter> {
        let pattern = |node: Node<'_>| {
            Regex::new(node.str()?).map_err(|error| node.error(format!("bad pattern: {error}")))
        };
        Ok(Filter { namespace: node.opt("namespace", pattern)?, path: node.opt("path", pattern)? })
    }

    /// `path` starts after the namespace and has its extension. The game searches with a pattern; it need not match
    /// the whole text.
    pub fn hides(&self, namespace: &str, path: &str) -> bool {
        let matches =
            |pattern: &Option<Regex>, text| pattern.as_ref().is_none_or(|it| it.is_match(text));
        matches(&self.namespace, namespace) && matches(&self.path, path)
    }
}
