//! Using an item on a block: placing blocks and entities, and working the ground.

use super::inventory::{use_up, wear_out};
use super::statistics::award_item;
use super::use_block::Click;
use super::{hazards, objects, trigger};
use crate::failure::{Failure, Outcome};
use crate::game::{Block, BlockState, Game};
use crate::id::{Id, Name, id, name};
use crate::logic::Context;
use crate::logic::advancement::Facts;
use crate::logic::block::{self, Updates};
use crate::nbt::{Compound, Nbt};
use crate::world::block::{Behavior, Direction};
use crate::world::geometry::{Aabb, BlockPos, Vec3, floor};
use crate::world::item::ItemStack;

/// False if the item does nothing there.
pub(super) fn use_on_block(cx: &mut Context<'_>, click: Click) -> Outcome<bool> {
    let game = cx.game();
    let stack = cx.world.equipment(click.player, click.hand).clone();
    if stack.is_empty() || !cx.world.player(click.player).game_mode.may_build() {
        return Ok(false);
    }
    let path = stack.item.id(game).path();
    let is_used = if let Some(block) = stack.item.block(game) {
        place_block(cx, click, &stack, block)
    } else if let Some(kind) = entity_made_by(path) {
        place_entity(cx, click, &stack, kind)
    } else if matches!(
        path,
        "bone_meal" | "painting" | "end_crystal" | "firework_rocket" | "honeycomb"
    ) {
        return Err(Failure::Unsupported("the use of this kind of item on a block"));
    } else {
        work(cx, click, path)
    };
    if is_used {
        award_item(cx, click.player, "used", stack.item, 1);
    }
    Ok(is_used)
}

fn is_free(cx: &Context<'_>, dimension: Id, pos: BlockPos) -> bool {
    let (game, state) = (cx.game(), cx.world.blocks.get(dimension, pos));
    cx.world.blocks.is_in_world(dimension, pos) && block::gives_way(game, state)
}

/// The clicked block if it gives way, otherwise the one in front of the face.
fn target(cx: &Context<'_>, click: Click) -> BlockPos {
    if is_free(cx, click.dimension, click.pos()) {
        click.pos()
    } else {
        click.face.step(click.pos())
    }
}

fn place_block(cx: &mut Context<'_>, click: Click, stack: &ItemStack, block: Block) -> bool {
    let game = cx.game();
    let pos = target(cx, click);
    let state = with_item_properties(game, oriented(cx, click, pos, block), stack);
    let parts: Vec<(BlockPos, BlockState)> =
        [Some((pos, state)), other_half(game, pos, state)].into_iter().flatten().collect();
    if parts.iter().any(|&(pos, state)| {
        !is_free(cx, click.dimension, pos) || is_obstructed(cx, click.dimension, pos, state)
    }) {
        return false;
    }
    for (pos, state) in parts {
        block::place(cx, click.dimension, pos, state, None, Updates::All);
    }
    fill_block_entity(cx, click.dimension, pos, stack);
    let facts = Facts { item: Some(stack.clone()), block: Some(pos), ..Facts::default() };
    trigger(cx, click.player, id!("placed_block"), facts);
    use_up(cx.world, click.player, click.hand);
    true
}

fn is_obstructed(cx: &Context<'_>, dimension: Id, pos: BlockPos, state: BlockState) -> bool {
    let point = |[x, y, z]: [f64; 3]| pos.corner() + Vec3::new(x, y, z);
    state.collision(cx.game()).iter().any(|part| {
        let bounds = Aabb { min: point(part.min), max: point(part.max) };
        cx.world
            .entities
            .overlapping(dimension, &bounds)
            .into_iter()
            .any(|id| cx.world.is_living(id))
    })
}

/// The state that a block takes from the face that was clicked and the way the player looks.
fn oriented(cx: &Context<'_>, click: Click, pos: BlockPos, block: Block) -> BlockState {
    let game = cx.game();
    let is_on_wall = Direction::HORIZONTAL.contains(&click.face);
    let block = wall_variant(game, block).filter(|_| is_on_wall).unwrap_or(block);
    let path = block.id(game).path();
    let yaw = f64::from(cx.world.entities.get(click.player).rotation.yaw);
    let ahead = Direction::South.turned((floor(yaw / 90.0 + 0.5) & 3) as usize);
    let has = |parts: &[&str]| parts.iter().any(|part| path.contains(part));
    let facing = if has(&["shulker_box", "_rod", "amethyst"])
        || (is_on_wall && has(&["wall_", "ladder", "button", "lever", "trapdoor"]))
    {
        click.face
    } else if has(&["stairs", "_door", "_bed", "gate", "button", "lever", "campfire", "observer"]) {
        ahead
    } else if path == "hopper" {
        click.face.opposite()
    } else {
        ahead.opposite()
    };
    let is_high =
        click.face == Direction::Down || (is_on_wall && click.point.y - f64::from(pos.y) > 0.5);
    let half = if is_high { "top" } else { "bottom" };
    let (axis, face) = match click.face {
        Direction::Up => ("y", "floor"),
        Direction::Down => ("y", "ceiling"),
        Direction::East | Direction::West => ("x", "wall"),
        Direction::North | Direction::South => ("z", "wall"),
    };
    let rotation = (floor((yaw + 180.0) / 22.5 + 0.5) & 15).to_string();
    let is_wet = hazards::is_water(game, cx.world.blocks.get(click.dimension, pos)).to_string();
    let properties = [
        ("facing", facing.name()),
        ("axis", axis),
        ("face", face),
        ("half", half),
        ("type", half),
        ("rotation", &rotation),
        ("waterlogged", &is_wet),
        ("persistent", "true"),
    ];
    properties.into_iter().fold(block.default_state(game), |state, (name, value)| {
        state.with(game, name.into(), value.into()).unwrap_or(state)
    })
}

/// `wall_torch` for `torch`, `oak_wall_sign` for `oak_sign`.
fn wall_variant(game: &Game, block: Block) -> Option<Block> {
    let path = block.id(game).path();
    let (start, last) = path.split_at(path.rfind('_').map_or(0, |at| at + 1));
    game.block(Id::vanilla(&format!("{start}wall_{last}")))
}

fn with_item_properties(game: &'static Game, state: BlockState, stack: &ItemStack) -> BlockState {
    let properties = stack.component(game, id!("block_state")).and_then(Nbt::as_compound);
    properties.into_iter().flat_map(Compound::iter).fold(state, |state, (name, value)| {
        value.as_str().and_then(|value| state.with(game, name, value.into())).unwrap_or(state)
    })
}

fn other_half(game: &Game, pos: BlockPos, state: BlockState) -> Option<(BlockPos, BlockState)> {
    match Behavior::of(state.block(game), game) {
        Behavior::Tall => {
            Some((pos.offset(0, 1, 0), state.with(game, name!("half"), name!("upper"))?))
        }
        Behavior::Bed => {
            let facing = Direction::named(state.get(game, name!("facing")).map(Name::as_str)?)?;
            Some((facing.step(pos), state.with(game, name!("part"), name!("head"))?))
        }
        _ => None,
    }
}

fn fill_block_entity(cx: &mut Context<'_>, dimension: Id, pos: BlockPos, stack: &ItemStack) {
    let game = cx.game();
    let Some(mut saved) = block::save(cx.world, dimension, pos) else { return };
    if let Some(data) = stack.component(game, id!("block_entity_data")).and_then(Nbt::as_compound) {
        saved.merge(data);
    }
    let slotted = |entry: Nbt| {
        let entry = entry.as_compound()?;
        let item = entry.get(name!("item"))?.as_compound()?.clone();
        Some(item.with(name!("Slot"), entry.get(name!("slot"))?.as_i32()? as i8))
    };
    let contents = stack.patch.get(id!("container").name());
    let custom_data = stack.patch.get(id!("custom_data").name()).cloned();
    let saved = saved
        .with_some(
            name!("Items"),
            contents.map(|list| list.elements().filter_map(slotted).collect::<Nbt>()),
        )
        .with_some(name!("CustomName"), stack.component(game, id!("custom_name")).cloned())
        .with_some(name!("profile"), stack.component(game, id!("profile")).cloned())
        .with_some(
            name!("components"),
            custom_data.map(|data| Compound::new().with(id!("custom_data").name(), data)),
        );
    block::load(cx, dimension, pos, &saved);
}

fn entity_made_by(item: &str) -> Option<Id> {
    let own = matches!(item, "armor_stand" | "item_frame" | "glow_item_frame").then_some(item);
    item.strip_suffix("_spawn_egg").or(own).map(Id::vanilla)
}

fn place_entity(cx: &mut Context<'_>, click: Click, stack: &ItemStack, kind: Id) -> bool {
    let data = stack.component(cx.game(), id!("entity_data")).and_then(Nbt::as_compound);
    let mut nbt = data.cloned().unwrap_or_default();
    let kind = nbt.get(name!("id")).and_then(Nbt::as_id).unwrap_or(kind);
    if kind.path().ends_with("item_frame") {
        nbt.insert(name!("Facing"), click.face as i8);
    } else if let Some(name) = stack.component(cx.game(), id!("custom_name")) {
        nbt.insert(name!("CustomName"), name.clone());
    }
    let position = target(cx, click).bottom_center();
    let is_made = objects::summon_by(cx, click.player, kind, position, &nbt).is_some();
    if is_made {
        use_up(cx.world, click.player, click.hand);
    }
    is_made
}

/// Tilling, treading, stripping and lighting.
fn work(cx: &mut Context<'_>, click: Click, tool: &str) -> bool {
    let game = cx.game();
    let old = click.state(cx);
    let (path, mut pos) = (old.id(game).path(), click.pos());
    let is_open_soil = matches!(path, "dirt" | "grass_block")
        && cx.world.blocks.get(click.dimension, pos.offset(0, 1, 0)).is_air(game);
    let new = match tool.rsplit('_').next() {
        Some("hoe") if is_open_soil => id!("farmland"),
        Some("shovel") if is_open_soil => id!("dirt_path"),
        Some("axe") => Id::vanilla(&format!("stripped_{path}")),
        Some("steel")
            if cx.world.blocks.get(click.dimension, click.face.step(pos)).is_air(game) =>
        {
            pos = click.face.step(pos);
            id!("fire")
        }
        _ => return false,
    };
    let Some(state) = game.block(new).map(|block| block.default_state(game)) else { return false };
    let turned =
        old.get(game, name!("axis")).and_then(|axis| state.with(game, name!("axis"), axis));
    block::place(cx, click.dimension, pos, turned.unwrap_or(state), None, Updates::All);
    wear_out(cx, click.player, click.hand, 1);
    true
}
