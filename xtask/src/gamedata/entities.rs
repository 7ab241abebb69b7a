//! Entity sizes, categories and base attributes.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, Result};
use serde_json::Value;

use super::Tables;
use super::azalea::{self, Enums};
use super::edition::{Edition, REFERENCE};
use super::facts;
use super::registries::Ids;
use super::sources::{Json, Sources};

/// An entity's row of facts merged with those of its parents.
#[derive(Default)]
struct Lineage {
    category: String,
    /// A fact without a value maps to the empty string.
    facts: BTreeMap<&'static str, &'static str>,
}

pub fn tables(sources: &Sources, edition: &Edition, ids: &Ids) -> Result<Tables> {
    let measured = sources.minecraft_data(edition.minecraft_data, "entities")?;
    let eyes = eye_heights(sources)?;
    let known: Vec<_> = facts::rows(facts::ENTITIES).collect();
    let mut rows = Vec::new();
    for name in ids.of("entity_type") {
        let Lineage { category, facts } = lineage(&known, name)?;
        let size = match facts.get("size") {
            Some(size) => size.replace(',', " "),
            None => size(measured.named(name), eyes.get(name))
                .with_context(|| format!("facts/entities.txt must give the size of {name}"))?,
        };
        let summonable = u8::from(!facts.contains_key("unsummonable"));
        let fire_immune = u8::from(facts.contains_key("fire_immune"));
        let mut row = format!("{size} {category} {summonable} {fire_immune}");
        for (attribute, base) in facts {
            // Before it was generic, only horses had a jump strength, and each had a value of its own.
            let is_absent =
                attribute == "jump_strength" && base.is_empty() && !edition.since("1.20.5");
            match ids.attribute(attribute).filter(|_| !is_absent) {
                Some(index) if base.is_empty() => row += &format!(" {index}"),
                Some(index) => row += &format!(" {index}={}", facts::double(base)),
                None => {}
            }
        }
        rows.push(row);
    }
    Ok(Tables::from([("entity.traits".into(), rows)]))
}

fn lineage(known: &[Vec<&'static str>], name: &str) -> Result<Lineage> {
    let row = known.iter().find(|row| facts::wildcard(row[0], name).is_some());
    let row = row.with_context(|| format!("facts/entities.txt has no row for {name}"))?;
    let mut merged = if row[1] == "-" { Lineage::default() } else { lineage(known, row[1])? };
    if name.starts_with(char::is_uppercase) {
        merged.category = name.to_lowercase();
    }
    merged.facts.extend(row[2..].iter().map(|fact| fact.split_once('=').unwrap_or((fact, ""))));
    Ok(merged)
}

fn size(measured: Option<&Value>, eye_height: Option<&f32>) -> Option<String> {
    let [width, height] = ["width", "height"].map(|key| Some(measured?[key].as_f64()? as f32));
    let eye_height = eye_height.copied().unwrap_or(height? * 0.85);
    Some(format!("{} {} {eye_height}", width?, height?))
}

/// For the entities whose eyes are not at the usual share of their height.
fn eye_heights(sources: &Sources) -> Result<HashMap<String, f32>> {
    let enums = Enums::read(sources, &REFERENCE)?;
    let text = sources.text(REFERENCE.azalea("azalea-entity"), "src/dimensions.rs")?;
    let mut heights = HashMap::new();
    for (kind, dimensions) in azalea::match_arms(&text, "EntityKind::")? {
        if let (Some(name), Some(height)) = (enums.id(kind), dimensions.field("eye_height")) {
            heights.insert(name.to_owned(), height.as_str().parse()?);
        }
    }
    Ok(heights)
}
