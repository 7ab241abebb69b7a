//! Item traits and default components.

use anyhow::Result;

use super::Tables;
use super::bundle::Pool;
use super::components::Defaults;
use super::edition::{Edition, REFERENCE};
use super::facts::{self, Rules};
use super::registries::Ids;
use super::sources::{Json, Sources};

pub fn tables(sources: &Sources, edition: &Edition, ids: &Ids) -> Result<Tables> {
    let own = sources.minecraft_data(edition.minecraft_data, "items")?;
    let reference = sources.minecraft_data(REFERENCE.minecraft_data, "items")?;
    // The reference wins, because minecraft-data's durabilities for 1.20.5 are all 1.
    let mut described = own.by_name();
    described.extend(reference.by_name());
    let rules = Rules::new(facts::ITEMS);
    let defaults = Defaults::read(sources, edition, ids, &rules)?;
    let mut components = Pool::default();
    components.add(defaults.common());
    let mut rows = Vec::new();
    for name in ids.of("item") {
        let like = rules.get("like", name).filter(|_| !described.contains_key(name.as_str()));
        let model = like.as_deref().unwrap_or(name);
        let number = |key| described.get(model).and_then(|item| item[key].as_u64());
        let stack = number("stackSize").unwrap_or(64);
        let durability = number("maxDurability").unwrap_or(0);
        let block = placed_block(&rules, ids, name).map_or("-".into(), |index| index.to_string());

        let mut own = vec![format!("\"minecraft:max_stack_size\":{stack}")];
        if durability > 0 {
            own.push(format!("\"minecraft:max_damage\":{durability},\"minecraft:damage\":0"));
        }
        own.extend(defaults.own(name, model));
        rows.push(format!("{stack} {durability} {block} {}", components.add(own.join(","))));
    }
    Ok(Tables::from([("item.traits".into(), rows), ("item.components".into(), components.rows)]))
}

/// The index of the block that an item places.
pub fn placed_block(rules: &Rules, ids: &Ids, item: &str) -> Option<usize> {
    ids.index("block", rules.get("places", item).as_deref().unwrap_or(item))
}
