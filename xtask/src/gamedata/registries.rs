//! The id lists.

use std::collections::BTreeMap;

use anyhow::Result;

use super::Tables;
use super::azalea::Enums;
use super::edition::{EDITIONS, Edition};
use super::facts;
use super::sources::{Json, Sources};

/// Paths by registry: sorted, except that `air` is first.
#[derive(Default)]
pub struct Ids(BTreeMap<&'static str, Vec<String>>);

impl Ids {
    pub fn registries(&self) -> impl Iterator<Item = &'static str> {
        self.0.keys().copied()
    }

    pub fn of(&self, registry: &str) -> &[String] {
        self.0.get(registry).map_or(&[], Vec::as_slice)
    }

    pub fn index(&self, registry: &str, path: &str) -> Option<usize> {
        self.of(registry).binary_search_by_key(&order(path), |own| order(own)).ok()
    }

    pub fn contains(&self, registry: &str, path: &str) -> bool {
        self.index(registry, path).is_some()
    }

    /// Finds an attribute whether or not this edition gives it a prefix.
    pub fn attribute(&self, modern: &str) -> Option<usize> {
        self.of("attribute").iter().position(|path| unprefixed(path) == modern)
    }

    pub fn tables(&self) -> Tables {
        self.0.iter().map(|(registry, paths)| (registry.to_string(), paths.clone())).collect()
    }
}

pub fn unprefixed(attribute: &str) -> &str {
    attribute.rsplit('.').next().unwrap_or(attribute)
}

fn order(path: &str) -> (bool, &str) {
    (path != "air", path)
}

pub fn read(sources: &Sources, edition: &Edition, newer: &Ids) -> Result<Ids> {
    let enums = Enums::read(sources, edition)?;
    let mut ids = Ids::default();
    for row in facts::rows(facts::REGISTRIES) {
        let (registry, first, enum_names) = (row[0], row[1], &row[2..]);
        if !edition.since(first) {
            continue;
        }
        let own = if edition.is_exact() {
            from_sandstone(sources, edition, registry)?
        } else {
            from_minecraft_data(sources, edition, registry)?
                .or_else(|| enum_names.iter().find_map(|name| enums.ids(name)))
                .or(from_login_packet(sources, edition, registry)?)
        };
        let mut paths = own.unwrap_or_else(|| newer.of(registry).to_vec());
        for row in facts::rows(facts::ADDITIONS).filter(|row| row[0] == registry) {
            paths.retain(|path| edition.since(row[1]) || !row[2..].contains(&path.as_str()));
        }
        paths.sort_by(|a, b| order(a).cmp(&order(b)));
        ids.0.insert(registry, paths);
    }
    Ok(ids)
}

/// The game's name for a registry in an edition.
pub fn key_in<'a>(edition: &Edition, registry: &'a str) -> &'a str {
    match registry {
        "worldgen/configured_feature" if edition.since("26.3") => "worldgen/feature",
        _ => registry,
    }
}

fn from_sandstone(sources: &Sources, edition: &Edition, key: &str) -> Result<Option<Vec<String>>> {
    let Some(package) = edition.sandstone() else { return Ok(None) };
    let name = key_in(edition, key).replace('/', "_");
    let text = sources.text(package, &format!("src/arguments/generated/_registry/{name}s.ts"))?;
    let (_, list) = text.split_once("new Set(").unwrap_or_default();
    Ok(Some(list.split('\'').skip(1).step_by(2).map(str::to_owned).collect()))
}

fn from_minecraft_data(
    sources: &Sources,
    edition: &Edition,
    registry: &str,
) -> Result<Option<Vec<String>>> {
    let kind = match registry {
        "block" => "blocks",
        "item" => "items",
        "entity_type" => "entities",
        "particle_type" => "particles",
        "worldgen/biome" => "biomes",
        "enchantment" => "enchantments",
        _ => return Ok(None),
    };
    let list = sources.minecraft_data(edition.minecraft_data, kind)?;
    Ok(Some(list.items().iter().map(|entry| entry["name"].path().to_owned()).collect()))
}

/// The registries that a server sends to a client. Those recorded after 1.21.3 are stale.
fn from_login_packet(
    sources: &Sources,
    edition: &Edition,
    registry: &str,
) -> Result<Option<Vec<String>>> {
    if edition.first == EDITIONS[0].first || edition.since("1.21.4") {
        return Ok(None);
    }
    let packet = sources.minecraft_data(edition.minecraft_data, "loginPacket")?;
    let entries = packet["dimensionCodec"][format!("minecraft:{registry}")]["entries"].as_array();
    Ok(entries.map(|entries| entries.iter().map(|entry| entry["key"].path().to_owned()).collect()))
}
