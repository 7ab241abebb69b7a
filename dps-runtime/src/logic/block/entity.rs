//! Block entities, as commands read and write them.

use super::command_block;
use crate::game::{BlockState, Game};
use crate::id::{Id, Name, id, name, nearest};
use crate::logic::{Context, text};
use crate::nbt::{Compound, Nbt, compound};
use crate::world::World;
use crate::world::block::BlockEntity;
use crate::world::geometry::BlockPos;
use crate::world::source::Source;
use crate::world::text::Text;

/// The NBT that commands see, with `id`, `x`, `y` and `z`. `None` if there is no block entity.
pub fn save(world: &World, dimension: Id, pos: BlockPos) -> Option<Compound> {
    Some(world.blocks.entity(dimension, pos)?.save(world.game, pos))
}

/// Replaces all the data of the block entity, if there is one.
pub fn load(cx: &mut Context<'_>, dimension: Id, pos: BlockPos, nbt: &Compound) {
    let game = cx.game();
    let Some(entity) = cx.world.blocks.entity_mut(dimension, pos) else { return };
    let was_automatic = entity.number(name!("auto")) != 0;
    entity.load(game, nbt);
    match entity.kind.path() {
        "sign" | "hanging_sign" => {
            resolve_sign(&mut cx.from(&Source::at(dimension, pos.center())), pos)
        }
        "command_block" if !was_automatic && entity.number(name!("auto")) != 0 => {
            command_block::start(cx.world, dimension, pos);
        }
        _ => {}
    }
}

fn resolve_sign(cx: &mut Context<'_>, pos: BlockPos) {
    let (game, dimension) = (cx.game(), cx.source.dimension);
    let Some(mut fields) = cx.world.blocks.entity(dimension, pos).map(|sign| sign.fields.clone())
    else {
        return;
    };
    for side in [name!("front_text"), name!("back_text")] {
        let lines = fields
            .get_mut(side)
            .and_then(|side| side.as_compound_mut()?.get_mut(name!("messages"))?.as_list_mut());
        for line in lines.into_iter().flat_map(|lines| lines.tags_mut()) {
            if let Some(resolved) =
                Text::from_nbt(line, game).and_then(|line| text::resolve(cx, &line, None).ok())
            {
                *line = resolved.to_nbt(game);
            }
        }
    }
    if let Some(sign) = cx.world.blocks.entity_mut(dimension, pos) {
        sign.fields = fields;
    }
}

/// The fields that stand for item components.
const IMPLICIT_COMPONENTS: &[(&str, &str)] = &[
    ("CustomName", "custom_name"),
    ("custom_name", "custom_name"),
    ("Lock", "lock"),
    ("lock", "lock"),
    ("bees", "bees"),
    ("note_block_sound", "note_block_sound"),
    ("patterns", "banner_patterns"),
    ("profile", "profile"),
    ("sherds", "pot_decorations"),
];

/// The components that the block's item would get, by full id.
pub fn components(world: &World, dimension: Id, pos: BlockPos) -> Compound {
    let Some(entity) = world.blocks.entity(dimension, pos) else { return Compound::new() };
    let mut components = entity
        .fields
        .get(name!("components"))
        .and_then(Nbt::as_compound)
        .cloned()
        .unwrap_or_default();
    for (key, value) in entity.fields.iter() {
        if let Some((_, component)) =
            IMPLICIT_COMPONENTS.iter().find(|(field, _)| *field == key.as_str())
        {
            components.insert(Id::vanilla(component).name(), value.clone());
        }
    }
    if let Some((table, seed)) = entity.loot_table() {
        let loot = compound! { "loot_table" => table }
            .with_some(name!("seed"), (seed != 0).then_some(seed));
        components.insert(id!("container_loot").name(), loot);
    }
    if entity.is_container() {
        let filled = entity.items.iter().zip(0..).filter(|(stack, _)| !stack.is_empty());
        let slots = filled.map(|(stack, slot): (_, i32)| compound! { "slot" => slot, "item" => stack.to_nested_nbt(world.game) });
        components.insert(id!("container").name(), slots.collect::<Nbt>());
    }
    components
}

/// The keys of `nbt` that the block would drop, each with the key that was likely meant.
pub fn ignored_keys(
    game: &'static Game,
    state: BlockState,
    nbt: &Compound,
) -> Vec<(Name, Option<&'static str>)> {
    let known = state
        .block(game)
        .block_entity(game)
        .map(|kind| BlockEntity::keys(game, kind))
        .unwrap_or_default();
    let ignored = nbt.keys().filter(|key| !known.contains(&key.as_str()));
    ignored.map(|key| (key, nearest(key.as_str(), known.iter().copied()))).collect()
}
