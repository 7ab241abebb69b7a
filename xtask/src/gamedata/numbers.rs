//! The numbers of attributes, effects, enchantments and damage types.

use anyhow::{Context, Result};

use super::Tables;
use super::edition::{Edition, REFERENCE};
use super::expression::Expression;
use super::facts::{self, Rules};
use super::mcdoc;
use super::registries::{Ids, unprefixed};
use super::sources::{Json, Sources};
use super::tags::{self, Tags};

pub fn tables(sources: &Sources, edition: &Edition, ids: &Ids, tags: &Tags) -> Result<Tables> {
    Ok(Tables::from([
        ("attribute.traits".into(), attributes(sources, edition, ids)?),
        ("effect.traits".into(), effects(ids)),
        ("enchantment.traits".into(), enchantments(sources, edition, ids, tags)?),
        ("damage_type.traits".into(), damage_types(sources, edition, ids)?),
    ]))
}

fn attributes(sources: &Sources, edition: &Edition, ids: &Ids) -> Result<Vec<String>> {
    let known = sources.minecraft_data(REFERENCE.minecraft_data, "attributes")?;
    let row = |path: &String| {
        let name = unprefixed(path);
        let facts = facts::rows(facts::ATTRIBUTES);
        if let Some(row) = facts.filter(|row| row[0] == name && edition.since(row[1])).last() {
            return Ok(format!("{name} {}", row[2..].join(" ")));
        }
        let entry = known.items().iter().find(|entry| entry["resource"].path() == name);
        let entry = entry.with_context(|| format!("facts/attributes.txt has no row for {name}"))?;
        Ok(format!("{name} {} {} {}", entry["default"], entry["min"], entry["max"]))
    };
    ids.of("attribute").iter().map(row).collect()
}

fn effects(ids: &Ids) -> Vec<String> {
    let rules = Rules::new(facts::EFFECTS);
    let modifier = |name: &str| {
        let rule = rules.get("modifier", name)?;
        let [id, attribute, amount, operation] = rule.split(',').collect::<Vec<_>>()[..] else {
            panic!("the modifier of {name} needs four parts");
        };
        Some(format!(" {id} {} {} {operation}", ids.attribute(attribute)?, facts::double(amount)))
    };
    let row = |name: &String| {
        let flag = |fact| u8::from(rules.get(fact, name).is_some());
        let modifier = modifier(name).unwrap_or_default();
        format!("{name} {} {}{modifier}", flag("instant"), flag("harmful"))
    };
    ids.of("mob_effect").iter().map(row).collect()
}

fn enchantments(
    sources: &Sources,
    edition: &Edition,
    ids: &Ids,
    tags: &Tags,
) -> Result<Vec<String>> {
    let definitions = mcdoc::definitions(sources, edition, "enchantment")?;
    let reference_tags = tags::from_mcdoc(sources, edition, "item")?;
    // A tag that is newer than the edition is replaced by its members.
    let items = |entry: &str| match entry.strip_prefix('#') {
        Some(tag) if tags.members("item", tag).is_none() => {
            let members = tags::members(&reference_tags, tag).into_iter();
            members.filter(|item| ids.contains("item", item)).collect::<Vec<_>>().join(",")
        }
        _ => entry.to_owned(),
    };
    let row = |name: &String| {
        let modern = if name == "sweeping" { "sweeping_edge" } else { name };
        let definition = definitions.get(modern).with_context(|| format!("no {name}"))?;
        let mut fields = vec![name.clone()];
        for key in ["max_level", "weight", "anvil_cost"] {
            fields.push(definition.required(key)?.as_str().to_owned());
        }
        for cost in ["min_cost", "max_cost"] {
            for key in ["base", "per_level_above_first"] {
                fields.push(definition.required(cost)?.required(key)?.as_str().to_owned());
            }
        }
        fields.push(list(definition.field("supported_items"), items));
        fields.push(list(definition.field("primary_items"), items));
        fields.push(list(definition.field("exclusive_set"), str::to_owned));
        fields.push(list(definition.field("slots"), |slot| unprefixed(slot).to_lowercase()));
        Ok(fields.join(" "))
    };
    ids.of("enchantment").iter().map(row).collect()
}

fn list(value: Option<&Expression>, write: impl Fn(&str) -> String) -> String {
    let elements = value.map_or(&[][..], Expression::elements).iter();
    let words: Vec<_> = elements.map(|it| write(&it.as_str().replace("minecraft:", ""))).collect();
    Some(words.join(",")).filter(|list| !list.is_empty()).unwrap_or_else(|| "-".into())
}

fn damage_types(sources: &Sources, edition: &Edition, ids: &Ids) -> Result<Vec<String>> {
    let definitions = mcdoc::definitions(sources, edition, "damage_type")?;
    let row = |name: &String| {
        let definition = definitions.get(name).with_context(|| format!("no damage type {name}"))?;
        let field = |key| definition.required(key).map(Expression::as_str);
        let scaling = unprefixed(field("scaling")?).to_lowercase();
        Ok(format!("{} {} {scaling}", field("message_id")?, field("exhaustion")?))
    };
    ids.of("damage_type").iter().map(row).collect()
}
