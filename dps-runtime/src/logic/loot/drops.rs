//! The contexts in which the game rolls a table.

use super::{ContextKind, LootContext, LootTable, Parameters};
use crate::failure::{Failure, Outcome};
use crate::game::{BlockState, Game, Registry};
use crate::id::{Id, id, name};
use crate::logic::action::{self, Damage};
use crate::logic::{Context, entity};
use crate::nbt::Nbt;
use crate::world::entity::EntityId;
use crate::world::geometry::BlockPos;
use crate::world::item::ItemStack;
use crate::world::player::EquipmentSlot;
use crate::world::random::Random;

/// What a mob drops as it dies.
pub fn death_drops(cx: &mut Context<'_>, mob: EntityId, damage: &Damage) -> Vec<ItemStack> {
    let (world, entity) = (&*cx.world, cx.world.entities.get(mob));
    let credited = entity.living.as_ref().and_then(|living| living.player_attacker(world.time));
    let attacking_player = credited.and_then(|uuid| world.entities.by_uuid(uuid));
    let parameters = Parameters {
        attacking_player,
        luck: attacking_player.map_or(0.0, |player| luck(cx, player)),
        damage: Some(*damage),
        ..Parameters::at(entity.position(), Some(mob))
    };
    let dimension = entity.dimension();
    without_empty(entity_loot(cx, mob, dimension, parameters))
}

/// Rolls the table of an entity.
pub fn entity_loot(
    cx: &mut Context<'_>,
    id: EntityId,
    dimension: Id,
    parameters: Parameters,
) -> Vec<ItemStack> {
    let field = |key| entity::saved_field(cx.world, id, key);
    let seed = field(name!("DeathLootTableSeed")).as_ref().and_then(Nbt::as_i64).unwrap_or(0);
    let table = field(name!("DeathLootTable")).as_ref().and_then(Nbt::as_id).unwrap_or_else(|| {
        Id::vanilla(&format!("entities/{}", cx.world.entities.get(id).kind.id(cx.game()).path()))
    });
    roll_default(&mut LootContext::new(cx, parameters).in_dimension(dimension).seeded(seed), table)
}

/// What the block there drops when it is broken.
pub fn block_drops(
    cx: &mut Context<'_>,
    dimension: Id,
    pos: BlockPos,
    breaker: Option<EntityId>,
    tool: &ItemStack,
) -> Vec<ItemStack> {
    without_empty(mined_loot(cx, dimension, pos, breaker, tool))
}

/// The same, with the stacks that came out empty.
pub fn mined_loot(
    cx: &mut Context<'_>,
    dimension: Id,
    pos: BlockPos,
    breaker: Option<EntityId>,
    tool: &ItemStack,
) -> Vec<ItemStack> {
    let state = cx.world.blocks.get(dimension, pos);
    let table = block_table(cx.game(), state);
    let parameters = Parameters {
        block: Some(state),
        block_entity: Some(pos),
        tool: Some(tool.clone()),
        ..Parameters::at(pos.center(), breaker)
    };
    roll_default(&mut LootContext::new(cx, parameters).in_dimension(dimension), table)
}

/// A block on a wall drops what the standing one does.
fn block_table(game: &Game, state: BlockState) -> Id {
    let table = |path: &str| Id::vanilla(&format!("blocks/{path}"));
    let path = state.id(game).path();
    if game.contains(Registry::LootTable, table(path)) {
        table(path)
    } else {
        table(&path.replace("wall_", ""))
    }
}

/// Rolls a table that the game chose, not a command. The lack of one of the game's own is not the test's fault.
pub(super) fn roll_default(context: &mut LootContext<'_>, table: Id) -> Vec<ItemStack> {
    let library = context.cx.library;
    // These tables of the game are empty.
    let is_empty =
        [id!("empty"), id!("entities/player"), id!("entities/armor_stand")].contains(&table);
    if !is_empty && library.is_withheld(Registry::LootTable, table) {
        context.cx.unsupported("the game's own loot tables without `--game-jar FILE`");
    }
    context
        .enter_loaded(table, |context, table: &LootTable| table.roll(context))
        .unwrap_or_default()
}

fn without_empty(mut stacks: Vec<ItemStack>) -> Vec<ItemStack> {
    stacks.retain(|stack| !stack.is_empty());
    stacks
}

fn luck(cx: &Context<'_>, entity: EntityId) -> f32 {
    action::attribute(cx.world, entity, id!("luck")).unwrap_or(0.0) as f32
}

/// A roll for a test, in a context of the given type. With a seed, it draws from a generator of its own.
pub fn roll_for_test(
    cx: &mut Context<'_>,
    table: Id,
    context: Id,
    player: Option<EntityId>,
    seed: Option<i64>,
) -> Outcome<Vec<ItemStack>> {
    let kind = context.vanilla_path().and_then(ContextKind::named).map(|kind| kind.name);
    let kind =
        kind.ok_or_else(|| Failure::message(format!("unknown type of loot context `{context}`")))?;
    let own = cx.library.require::<LootTable>(table)?.kind.name;
    if ![kind, "generic", "empty"].contains(&own) {
        return Err(Failure::message(format!(
            "the loot table `{table}` is of type `minecraft:{own}`, and cannot be rolled in the context `{context}`"
        )));
    }
    let mut parameters = Parameters::of(cx.source);
    if let Some(id) = player {
        let entity = cx.world.entities.get(id);
        parameters = Parameters {
            attacking_player: player.filter(|_| kind == "entity"),
            tool: entity.equipment(EquipmentSlot::MainHand).cloned(),
            luck: luck(cx, id),
            ..Parameters::at(entity.position(), player)
        };
    }
    let mut context = LootContext::new(cx, parameters).drawing_from(seed.map(Random::legacy));
    Ok(without_empty(roll_default(&mut context, table)))
}
