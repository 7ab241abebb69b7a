//! Breaking a block.

use super::attack::is_in;
use super::hunger;
use super::inventory::wear_out;
use super::statistics::{award, award_item};
use crate::failure::{Failure, Outcome};
use crate::game::{BlockState, Registry};
use crate::id::{Id, id, name};
use crate::logic::block::{self, Updates};
use crate::logic::{Context, enchantment};
use crate::nbt::{Compound, Nbt, Node};
use crate::world::entity::EntityId;
use crate::world::geometry::BlockPos;
use crate::world::item::ItemStack;
use crate::world::player::EquipmentSlot::MainHand;
use crate::world::player::Statistic;

/// Parts of the ids of blocks that a pickaxe mines faster, but which drop without one.
const LOOSE_STONE: [&str; 9] = [
    "rail",
    "button",
    "piston",
    "shulker_box",
    "ice",
    "conduit",
    "amethyst_bud",
    "amethyst_cluster",
    "pointed_dripstone",
];

/// At once, with the drops and the wear of the held tool.
pub fn mine(cx: &mut Context<'_>, player: EntityId, pos: BlockPos) -> Outcome<()> {
    let game = cx.game();
    let dimension = cx.world.entities.get(player).dimension();
    let block = cx.world.blocks.get(dimension, pos).block(game);
    let tool = cx.world.equipment(player, MainHand).clone();
    require_allowed(cx, player, block.id(game), &tool)?;
    enchantment::hit_block(cx, player, pos);
    if cx.world.is_creative(player) || !can_harvest(cx, block.id(game), &tool) {
        block::place(cx, dimension, pos, BlockState::AIR, None, Updates::All);
    } else if block::destroy(cx, dimension, pos, Some(player), &tool) {
        award(cx, player, Statistic::new("mined", block.id(game)), 1);
        hunger::exhaust(cx.world, player, 0.005);
    }
    if let Some(traits) = tool_traits(cx, &tool).filter(|_| !cx.world.is_creative(player)) {
        let uses = traits.get(name!("damage_per_block")).and_then(Nbt::as_i32).unwrap_or(1);
        award_item(cx, player, "used", tool.item, 1);
        wear_out(cx, player, MainHand, if block.hardness(game) == 0.0 { 0 } else { uses });
    }
    Ok(())
}

fn require_allowed(cx: &Context<'_>, player: EntityId, block: Id, tool: &ItemStack) -> Outcome<()> {
    let state = cx.world.player(player);
    let is_creative = state.game_mode.has_endless_items();
    let is_for_operators = block.path().ends_with("command_block")
        || matches!(block.path(), "structure_block" | "jigsaw");
    if !state.game_mode.may_build() && tool.component(cx.game(), id!("can_break")).is_some() {
        Err(Failure::Unsupported("`can_break`"))
    } else if !state.game_mode.may_build() {
        Err(Failure::Error("the player's game mode does not allow mining"))
    } else if is_creative && is_in(cx, tool, id!("swords")) {
        Err(Failure::Error("a sword breaks no blocks in creative mode"))
    } else if is_for_operators && !(is_creative && state.permission >= 2) {
        Err(Failure::Error("only an operator in creative mode can break that block"))
    } else {
        Ok(())
    }
}

fn tool_traits<'a>(cx: &Context<'_>, tool: &'a ItemStack) -> Option<&'a Compound> {
    tool.component(cx.game(), id!("tool"))?.as_compound()
}

fn can_harvest(cx: &Context<'_>, block: Id, tool: &ItemStack) -> bool {
    let path = block.path();
    let is_stone = cx.library.is_tagged(Registry::Block, id!("mineable/pickaxe"), block)
        && !LOOSE_STONE.iter().any(|part| path.contains(part));
    if !is_stone && !matches!(path, "cobweb" | "snow" | "snow_block") {
        return true;
    }
    let verdict = |rule: &Nbt| {
        let rule = rule.as_compound()?;
        let blocks = cx.library.decode_set(Node::root(rule.get(name!("blocks"))?), Registry::Block);
        rule.get(name!("correct_for_drops"))?
            .as_bool()
            .filter(|_| blocks.is_ok_and(|own| own.has(block)))
    };
    let rules = tool_traits(cx, tool).and_then(|traits| traits.get(name!("rules"))?.as_list());
    rules.into_iter().flatten().find_map(verdict).unwrap_or(false)
}
