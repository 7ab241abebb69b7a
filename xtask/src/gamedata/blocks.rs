//! Block states, traits and collision shapes.

use std::collections::{BTreeSet, HashMap};

use anyhow::{Context, Result};
use serde_json::Value;

use super::Tables;
use super::bundle::Pool;
use super::edition::Edition;
use super::facts::{self, Rules};
use super::items::placed_block;
use super::registries::Ids;
use super::sources::{Json, NUCLEATION, Sources};
use super::tags::Tags;

/// A block, and the block that minecraft-data describes in its place if it is too new for that.
struct Block<'a> {
    name: &'a str,
    states: &'a Value,
    model: &'a Value,
}

pub fn tables(sources: &Sources, edition: &Edition, ids: &Ids, tags: &Tags) -> Result<Tables> {
    let described = sources.minecraft_data(edition.minecraft_data, "blocks")?;
    let states = if edition.since("26.2") {
        sources.json(NUCLEATION, "data/blockpedia/prismarinejs_blocks.json.gz")?
    } else {
        described.clone()
    };
    let kinds = sources.json(NUCLEATION, "data/blockpedia/block_semantics.json.gz")?;
    let rules = Rules::new(facts::BLOCKS);
    let (models, states) = (described.by_name(), states.by_name());
    let mut blocks = Vec::new();
    for name in ids.of("block") {
        let kind = |name: &str| &kinds[format!("minecraft:{name}")]["kind"];
        let model = (models.get(name.as_str()).copied())
            .or_else(|| models.get(rules.get("like", name)?.as_str()).copied())
            .or_else(|| described.items().iter().find(|old| kind(old["name"].text()) == kind(name)))
            .with_context(|| format!("facts/blocks.txt must say what {name} is like"))?;
        let states = states.get(name.as_str()).with_context(|| format!("no states for {name}"))?;
        blocks.push(Block { name, states, model });
    }
    let shapes = sources.minecraft_data(edition.minecraft_data, "blockCollisionShapes")?;
    let replaceable = tags.members("block", "replaceable").context("no #replaceable")?;
    let mut tables = state_tables(&blocks, &rules);
    tables.extend(shape_tables(&blocks, &shapes));
    tables.insert("block.traits".into(), traits(&blocks, &rules, ids, &replaceable));
    Ok(tables)
}

fn state_tables(blocks: &[Block], rules: &Rules) -> Tables {
    let (mut properties, mut layouts) = (Pool::default(), Pool::default());
    let mut rows = Vec::new();
    for Block { name, states, .. } in blocks {
        let layout = states["states"].items().iter().map(|it| properties.add(property(it)));
        let layout = layouts.add(words(layout));
        let default = state_id(states, "defaultState") - state_id(states, "minStateId");
        rows.push(format!("{layout} {default} {}", u8::from(rules.get("air", name).is_some())));
    }
    Tables::from([
        ("block.properties".into(), properties.rows),
        ("block.layouts".into(), layouts.rows),
        ("block.states".into(), rows),
    ])
}

fn state_id(block: &Value, key: &str) -> usize {
    block[key].as_u64().unwrap_or(0) as usize
}

fn property(property: &Value) -> String {
    let values = match property["type"].text() {
        "bool" => "true false".into(),
        _ => words(property["values"].items().iter().map(|it| it.to_string().replace('"', ""))),
    };
    format!("{} {values}", property["name"].text())
}

fn shape_tables(blocks: &[Block], source: &Value) -> Tables {
    let mut shapes = Pool::default();
    let mut index_of_source = HashMap::new();
    let mut rows = Vec::new();
    for Block { states, model, .. } in blocks {
        let own = &source["blocks"][model["name"].text()];
        let state_count = state_id(states, "maxStateId") - state_id(states, "minStateId") + 1;
        let own = match own.items() {
            [] => std::slice::from_ref(own),
            all if all.len() == state_count && all.iter().any(|id| *id != all[0]) => all,
            all => &all[..1],
        };
        rows.push(words(own.iter().map(|id| {
            *index_of_source.entry(id.as_u64()).or_insert_with(|| {
                let boxes = source["shapes"][id.to_string()].items().iter();
                shapes.add(words(boxes.flat_map(Json::items).filter_map(Value::as_f64)))
            })
        })));
    }
    Tables::from([("block.shapes".into(), shapes.rows), ("block.collision".into(), rows)])
}

fn traits(blocks: &[Block], rules: &Rules, ids: &Ids, replaceable: &BTreeSet<&str>) -> Vec<String> {
    let item_rules = Rules::new(facts::ITEMS);
    let item_of_block: HashMap<_, _> = (ids.of("item").iter().enumerate())
        .filter_map(|(index, item)| Some((placed_block(&item_rules, ids, item)?, index)))
        .collect();
    let row = |&Block { name, model, .. }: &Block| {
        let rule_or = |fact, default: &str| rules.get(fact, name).unwrap_or(default.to_owned());
        let block_entity = Some(rule_or("block_entity", name))
            .filter(|kind| ids.contains("block_entity_type", kind));
        let item = ids.index("block", &rule_or("variant_of", name));
        let item = item.and_then(|block| item_of_block.get(&block));
        words([
            model["hardness"].as_f64().unwrap_or(-1.0).to_string(),
            rule_or("light", &model["emitLight"].to_string()),
            rule_or("friction", "0.6"),
            u8::from(replaceable.contains(name)).to_string(),
            block_entity.unwrap_or("-".into()),
            item.map_or("-".into(), usize::to_string),
        ])
    };
    blocks.iter().map(row).collect()
}

fn words(values: impl IntoIterator<Item = impl ToString>) -> String {
    values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(" ")
}
