//! Stacks packs and their overlays, and settles which file defines each resource.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::archive::Archive;
use super::ignored::{self, Stray};
use super::json::Document;
use super::meta::{self, Filter, Meta};
use super::problem::Problem;
use super::resource::{Folders, Kind, Resource, split_data_path};
use super::sources::{Content, Inline, LoadError, LoadLimits, Sources, display_path};
use crate::game::{Game, Registry};
use crate::id::{Id, Name};

pub struct Stack {
    game: &'static Game,
    folders: Folders,
    pub archives: Vec<Archive>,
    inline: Vec<Inline>,
    /// Whether the first archive is the game's jar.
    pub has_jar: bool,
    pub limits: LoadLimits,
    /// Lowest first.
    pub resources: Vec<Resource>,
    /// The highest file so far for each resource.
    top: FxHashMap<(Kind, Id), usize>,
    /// False while a disabled pack is added.
    adds_reloadable: bool,
}

impl Stack {
    pub fn open(
        game: &'static Game,
        sources: &Sources,
        problems: &mut Vec<Problem>,
    ) -> Result<Stack, LoadError> {
        Stack::open_with(game, sources, 0, problems)
    }

    /// As a running server reads its packs again, with these enabled.
    pub fn reopen(
        game: &'static Game,
        sources: &Sources,
        enabled: &[Name],
    ) -> Result<Stack, LoadError> {
        let place = |pack: &PathBuf| enabled.iter().position(|name| *name == pack_name(pack));
        let mut sources = sources.clone();
        sources.packs.sort_by_key(place);
        let disabled = sources.packs.partition_point(|pack| place(pack).is_none());
        Stack::open_with(game, &sources, disabled, &mut Vec::new())
    }

    /// The lowest `disabled` packs give only what a server does not read again.
    fn open_with(
        game: &'static Game,
        sources: &Sources,
        disabled: usize,
        problems: &mut Vec<Problem>,
    ) -> Result<Stack, LoadError> {
        let mut stack = Stack {
            game,
            folders: Folders::of(game),
            archives: Vec::new(),
            inline: sources.inline.clone(),
            has_jar: sources.game_jar.is_some(),
            limits: sources.limits,
            resources: Vec::new(),
            top: FxHashMap::default(),
            adds_reloadable: true,
        };
        let limit = sources.limits.unpacked_bytes;
        if let Some(jar) = &sources.game_jar {
            let archive = Archive::open_jar(jar, limit)?;
            stack.add_files(&archive, &[], &mut Vec::new())?;
            stack.resources.iter_mut().for_each(|it| it.overridden = !is_read_from_jar(it.kind));
            if stack.resources.is_empty() {
                let cause =
                    format!("it has no data that {game} reads, so it is not that release's jar");
                return Err(LoadError::reading(jar, cause));
            }
            stack.archives.push(archive);
        }
        for (index, pack) in sources.packs.iter().enumerate() {
            stack.adds_reloadable = index >= disabled;
            stack.add_pack(Archive::open(pack, limit)?, problems)?;
        }
        sources.inline.iter().for_each(|inline| stack.add_inline(inline));
        Ok(stack)
    }

    fn add_pack(&mut self, archive: Archive, problems: &mut Vec<Problem>) -> Result<(), LoadError> {
        let document = match archive.read_if_present(meta::FILE)? {
            Some(bytes) => Document::parse(&archive.file(meta::FILE), bytes, self.game),
            None => Err(Box::new(ignored::missing_meta(&archive))),
        };
        let document =
            document.map_err(|problem| problems.push(problem.note("the pack is left out")));
        if let Some(meta) = document.ok().and_then(|it| Meta::read(&it, self.game, problems)) {
            if self.adds_reloadable {
                self.hide(&meta.filters);
            }
            self.add_files(&archive, &meta.overlays, problems)?;
            problems.extend(ignored::backslashes(&archive));
            problems.extend(ignored::upper_case(&archive));
        }
        self.archives.push(archive);
        Ok(())
    }

    fn hide(&mut self, filters: &[Filter]) {
        for filter in filters {
            for Resource { kind, id, overridden, .. } in &mut self.resources {
                let path = format!("{}/{}{}", kind.folder(self.game), id.path(), kind.extension());
                *overridden |= filter.hides(id.namespace(), &path);
            }
        }
    }

    fn add_files(
        &mut self,
        archive: &Archive,
        overlays: &[String],
        problems: &mut Vec<Problem>,
    ) -> Result<(), LoadError> {
        let folders: Vec<&str> = overlays.iter().map(String::as_str).chain(["data"]).collect();
        let (links, files): (Vec<_>, Vec<_>) =
            archive.list(&folders)?.into_iter().partition(|entry| entry.is_link);
        problems.extend(links.iter().map(|link| ignored::link(archive, &link.path)));

        let first = self.resources.len();
        self.resources.reserve(files.len());
        self.top.reserve(files.len());
        let mut strays = Vec::new();
        for layer in
            [String::new()].into_iter().chain(overlays.iter().map(|name| format!("{name}/")))
        {
            for full_path in files.iter().map(|file| file.path.as_str()) {
                let inside = full_path.strip_prefix(&layer).and_then(split_data_path);
                let Some((namespace, path)) = inside.filter(|_| !ignored::is_litter(full_path))
                else {
                    continue;
                };
                match self.folders.identify(namespace, path) {
                    Some((kind, _)) if !self.adds_reloadable && is_reloadable(kind) => {}
                    Some((kind, id)) => {
                        let pack = Some(self.archives.len());
                        self.add(kind, id, archive.file(full_path), full_path, pack);
                    }
                    None => strays.push(Stray { full_path, namespace, path }),
                }
            }
        }
        problems.extend(ignored::explain(archive, self.game, &strays, &self.resources[first..]));
        Ok(())
    }

    fn add_inline(&mut self, inline: &Inline) {
        let file = match &inline.content {
            Content::Text(_) => format!("<inline {}>", inline.id),
            Content::File(path) => display_path(path),
        };
        self.add(Kind::Entry(inline.registry), inline.id, file.into(), "", None);
    }

    /// Tags of different packs add up. Any other file, and a tag within one pack, replaces the one below it.
    fn add(&mut self, kind: Kind, id: Id, file: Arc<str>, path: &str, pack: Option<usize>) {
        if let Some(below) = self.top.insert((kind, id), self.resources.len()) {
            let below = &mut self.resources[below];
            below.overridden |= !matches!(kind, Kind::Tag(_)) || below.pack == pack;
        }
        self.resources.push(Resource {
            kind,
            id,
            file,
            path: path.to_owned(),
            pack,
            overridden: false,
        });
    }

    pub fn active(&self) -> impl Iterator<Item = &Resource> {
        self.resources.iter().filter(|resource| !resource.overridden)
    }

    pub fn find(&self, kind: Kind, id: Id) -> Option<&Resource> {
        self.top.get(&(kind, id)).map(|&index| &self.resources[index]).filter(|it| !it.overridden)
    }

    pub fn is_from_jar(&self, resource: &Resource) -> bool {
        self.has_jar && resource.pack == Some(0)
    }

    /// The jar's English messages, by key.
    pub fn translations(&self) -> Result<BTreeMap<String, String>, LoadError> {
        const FILE: &str = "assets/minecraft/lang/en_us.json";
        let Some(jar) = self.archives.first().filter(|_| self.has_jar) else {
            return Ok(BTreeMap::new());
        };
        let bytes = jar.read_if_present(FILE)?.unwrap_or_else(|| b"{}".into());
        serde_json::from_slice(&bytes)
            .map_err(|error| LoadError::reading(&jar.path.join(FILE), error))
    }

    pub fn read(&self, resource: &Resource) -> Result<Vec<u8>, LoadError> {
        if let Some(pack) = resource.pack {
            return self.archives[pack].read(&resource.path);
        }
        let first_inline = self.resources.len() - self.inline.len();
        match &self.inline[self.top[&(resource.kind, resource.id)] - first_inline].content {
            Content::Text(text) => Ok(text.clone().into_bytes()),
            Content::File(path) => fs::read(path).map_err(|error| LoadError::reading(path, error)),
        }
    }
}

/// As the `datapack` command names a pack.
pub fn pack_name(path: &Path) -> Name {
    let current_folder = || std::path::absolute(path).ok()?.file_name().map(ToOwned::to_owned);
    let name = path.file_name().map(ToOwned::to_owned).or_else(current_folder);
    Name::new(&format!("file/{}", name.unwrap_or_else(|| path.into()).display()))
}

/// The other registries are read only when the server starts.
fn is_reloadable(kind: Kind) -> bool {
    use Registry::*;
    let Kind::Entry(registry) = kind else { return true };
    matches!(
        registry,
        Function
            | Advancement
            | Recipe
            | LootTable
            | Predicate
            | ItemModifier
            | StructureTemplate
            | IntProvider
            | FloatProvider
            | SlotSource
    )
}

/// Terrain generation is not modelled, and its files are most of the jar.
fn is_read_from_jar(kind: Kind) -> bool {
    use Registry::{Feature, Structure, StructureTemplate, TemplatePool};
    !matches!(kind, Kind::Entry(Feature | Structure | StructureTemplate | TemplatePool))
}
