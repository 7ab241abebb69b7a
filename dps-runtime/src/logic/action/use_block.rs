//! Right-clicking a block.

use super::statistics::{award, custom};
use super::{menu, place, trigger};
use crate::failure::{Failure, Outcome};
use crate::game::{BlockState, Capability};
use crate::id::{Id, Name, id, name};
use crate::logic::advancement::Facts;
use crate::logic::{Context, block};
use crate::world::block::{Direction, Region, ScheduledTick};
use crate::world::entity::EntityId;
use crate::world::geometry::{BlockPos, Vec3};
use crate::world::player::{DummyRules, EquipmentSlot, Food, GameMode, Menu, Statistic};

/// The ends of the ids of blocks that open a menu, with the statistic that counts it.
const MENUS: [(&str, &str); 21] = [
    ("ender_chest", "open_enderchest"),
    ("trapped_chest", "trigger_trapped_chest"),
    ("chest", "open_chest"),
    ("barrel", "open_barrel"),
    ("shulker_box", "open_shulker_box"),
    ("hopper", "inspect_hopper"),
    ("dropper", "inspect_dropper"),
    ("dispenser", "inspect_dispenser"),
    ("blast_furnace", "interact_with_blast_furnace"),
    ("furnace", "interact_with_furnace"),
    ("smoker", "interact_with_smoker"),
    ("brewing_stand", "interact_with_brewingstand"),
    ("crafting_table", "interact_with_crafting_table"),
    ("cartography_table", "interact_with_cartography_table"),
    ("smithing_table", "interact_with_smithing_table"),
    ("anvil", "interact_with_anvil"),
    ("beacon", "interact_with_beacon"),
    ("grindstone", "interact_with_grindstone"),
    ("loom", "interact_with_loom"),
    ("stonecutter", "interact_with_stonecutter"),
    ("bell", "bell_ring"),
];

/// The ends of the ids of blocks whose use is not modelled.
const UNMODELLED: [&str; 16] = [
    "_bed",
    "sign",
    "jukebox",
    "composter",
    "cauldron",
    "lectern",
    "_pot",
    "respawn_anchor",
    "chiseled_bookshelf",
    "_shelf",
    "campfire",
    "enchanting_table",
    "crafter",
    "vault",
    "repeater",
    "comparator",
];

/// A player's click on one face of a block.
#[derive(Clone, Copy)]
pub(super) struct Click {
    pub player: EntityId,
    pub hand: EquipmentSlot,
    pub dimension: Id,
    pub point: Vec3,
    pub face: Direction,
}

impl Click {
    pub fn pos(&self) -> BlockPos {
        self.point.block()
    }

    pub fn state(&self, cx: &Context<'_>) -> BlockState {
        cx.world.blocks.get(self.dimension, self.pos())
    }
}

/// With each hand in turn: first the block's own use, unless the player sneaks with an item, then the item's.
pub fn use_block(
    cx: &mut Context<'_>,
    player: EntityId,
    point: Vec3,
    face: Direction,
) -> Outcome<()> {
    let dimension = cx.world.entities.get(player).dimension();
    cx.world.blocks.require_loaded(dimension, point.block())?;
    if cx.world.player(player).game_mode != GameMode::Spectator {
        for hand in EquipmentSlot::HANDS {
            if click(cx, Click { player, hand, dimension, point, face })? {
                return Ok(());
            }
        }
    }
    Err(Failure::Unchanged("nothing happened to the block"))
}

fn click(cx: &mut Context<'_>, click: Click) -> Outcome<bool> {
    let Click { player, hand, .. } = click;
    let stack = cx.world.equipment(player, hand).clone();
    let facts = Facts { item: Some(stack), block: Some(click.pos()), ..Facts::default() };
    let holds_something =
        EquipmentSlot::HANDS.iter().any(|&own| !cx.world.equipment(player, own).is_empty());
    let bypasses = cx.world.living(player).is_sneaking && holds_something;
    let is_block_use = hand == EquipmentSlot::MainHand && !bypasses && operate(cx, click)?;
    if !is_block_use && !place::use_on_block(cx, click)? {
        return Ok(false);
    }
    let tells_apart = cx.game().has(Capability::ItemComponents);
    let own = if is_block_use && tells_apart {
        id!("default_block_use")
    } else {
        id!("item_used_on_block")
    };
    trigger(cx, player, own, facts.clone());
    if !cx.world.player(player).is_dummy || cx.world.dummy_rules == DummyRules::Ward {
        trigger(cx, player, id!("any_block_use"), facts);
    }
    Ok(true)
}

/// The block's own use. False if it has none.
fn operate(cx: &mut Context<'_>, click: Click) -> Outcome<bool> {
    let path = click.state(cx).id(cx.game()).path();
    if let Some(&(kind, statistic)) = MENUS.iter().find(|(end, _)| path.ends_with(end)) {
        award(cx, click.player, Statistic::new("custom", Id::vanilla(statistic)), 1);
        open(cx, click, kind);
        return Ok(true);
    }
    if UNMODELLED.iter().any(|end| path.ends_with(end)) {
        return Err(Failure::Unsupported("a player's use of this kind of block"));
    }
    match path.rsplit('_').next().unwrap_or(path) {
        "lever" => switch(cx, click),
        "button" => press(cx, click, if path.contains("stone") { 20 } else { 30 }),
        "door" | "trapdoor" | "gate" if !path.starts_with("iron") => swing(cx, click),
        "cake" if path == "cake" => return Ok(eat_cake(cx, click)),
        "detector" => cycle(cx, click, click.pos(), name!("inverted")),
        _ if path == "note_block" => {
            cycle(cx, click, click.pos(), name!("note"));
            award(cx, click.player, custom!("tune_noteblock"), 1);
        }
        _ => return Ok(false),
    }
    Ok(true)
}

pub(super) fn has_menu(block: Id) -> bool {
    MENUS.iter().any(|(end, _)| block.path().ends_with(end))
}

fn open(cx: &mut Context<'_>, click: Click, kind: &str) {
    let (dimension, pos) = (click.dimension, click.pos());
    let menu = match kind {
        "bell" => return,
        "ender_chest" => Menu::EnderChest,
        _ => Menu::Block(dimension, pos),
    };
    if let Some((table, _)) =
        cx.world.blocks.entity(dimension, pos).and_then(|own| own.loot_table())
    {
        let facts = Facts { loot_table: Some(table), ..Facts::default() };
        trigger(cx, click.player, id!("player_generates_container_loot"), facts);
    }
    for half in menu::halves(cx.world, dimension, pos) {
        block::unpack_loot(cx, dimension, half);
    }
    menu::set_menu(cx.world, click.player, Some(menu));
}

/// Gives a property its next value.
fn cycle(cx: &mut Context<'_>, click: Click, pos: BlockPos, property: Name) {
    let game = cx.game();
    let state = cx.world.blocks.get(click.dimension, pos);
    if let Some(property) = state.block(game).property(game, property) {
        let next = (state.value_index(game, property) + 1) % property.values.len();
        cx.world.blocks.set(click.dimension, pos, state.with_value_index(game, property, next));
    }
}

fn switch(cx: &mut Context<'_>, click: Click) {
    let game = cx.game();
    let pos = click.pos();
    cycle(cx, click, pos, name!("powered"));
    let takes_power = |state: BlockState| {
        let path = state.id(game).path();
        ["redstone", "command_block", "piston", "door", "dispenser", "dropper", "repeater", "tnt"]
            .iter()
            .any(|part| path.contains(part))
    };
    let around = Region::between(pos.offset(-2, -2, -2), pos.offset(2, 2, 2));
    if around.positions().any(|near| takes_power(cx.world.blocks.get(click.dimension, near))) {
        cx.unsupported("redstone power");
    }
}

fn press(cx: &mut Context<'_>, click: Click, ticks: i64) {
    if click.state(cx).get(cx.game(), name!("powered")) == Some(name!("false")) {
        switch(cx, click);
        let due = cx.world.time + ticks;
        cx.world.blocks.schedule(ScheduledTick {
            due,
            dimension: click.dimension,
            pos: click.pos(),
        });
    }
}

fn swing(cx: &mut Context<'_>, click: Click) {
    let pos = click.pos();
    match click.state(cx).get(cx.game(), name!("half")).map(Name::as_str) {
        Some("lower") => cycle(cx, click, pos.offset(0, 1, 0), name!("open")),
        Some("upper") => cycle(cx, click, pos.offset(0, -1, 0), name!("open")),
        _ => {}
    }
    cycle(cx, click, pos, name!("open"));
}

fn eat_cake(cx: &mut Context<'_>, click: Click) -> bool {
    let player = cx.world.player_mut(click.player);
    if player.food.level >= Food::FULL && !player.game_mode.is_invulnerable() {
        return false;
    }
    player.food.eat(2, 0.4);
    award(cx, click.player, custom!("eat_cake_slice"), 1);
    if click.state(cx).get(cx.game(), name!("bites")) == Some(name!("6")) {
        cx.world.blocks.set(click.dimension, click.pos(), BlockState::AIR);
    } else {
        cycle(cx, click, click.pos(), name!("bites"));
    }
    true
}
