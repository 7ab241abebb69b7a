//! Criteria, and the conditions that each trigger takes.

use super::Facts;
use super::fields::{Field, Test};
use crate::game::{Capability, Registry};
use crate::id::{Id, Name, id};
use crate::logic::Context;
use crate::logic::library::{BranchKind, Decoder};
use crate::logic::loot::{LootContext, Parameters};
use crate::logic::predicate::{Match, Miss, Under};
use crate::nbt::{Compound, Decoded, Nbt, Node};
use crate::world::branch::Branch;
use crate::world::entity::EntityId;

pub(super) struct Criterion {
    pub name: Name,
    pub trigger: Id,
    branch: Option<Branch>,
    tests: Vec<(&'static str, Test)>,
}

/// The keys of a trigger's conditions, apart from `player`.
fn fields_of(trigger: &str) -> &'static [(&'static str, Field)] {
    use Field::*;
    match trigger {
        "consume_item" | "filled_bucket" | "shot_crossbow" | "used_totem" | "using_item" => {
            &[("item", Item)]
        }
        "any_block_use"
        | "default_block_use"
        | "item_used_on_block"
        | "placed_block"
        | "allay_drop_item_on_block" => &[("location", Location)],
        "player_interacted_with_entity"
        | "player_sheared_equipment"
        | "thrown_item_picked_up_by_entity"
        | "thrown_item_picked_up_by_player" => &[("item", Item), ("entity", Entity)],
        "player_killed_entity" | "entity_killed_player" | "kill_mob_near_sculk_catalyst" => {
            &[("killing_blow", DamageSource), ("entity", Entity)]
        }
        "player_hurt_entity" => &[("damage", Damage), ("entity", Entity)],
        "entity_hurt_player" => &[("damage", Damage)],
        "summoned_entity" | "tame_animal" => &[("entity", Entity)],
        "effects_changed" => &[("effects", Effects), ("source", Entity)],
        "inventory_changed" => &[("slots", SlotCounts), ("items", Inventory)],
        "item_durability_changed" => {
            &[("item", Item), ("durability", Amount), ("delta", DurabilityChange)]
        }
        "enchanted_item" => &[("item", Item), ("levels", Amount)],
        "changed_dimension" => &[("from", From), ("to", To)],
        "enter_block" | "slide_down_block" => &[("block", Block), ("state", State)],
        "bee_nest_destroyed" => &[("block", Block), ("item", Item), ("num_bees_inside", Amount)],
        "fall_from_height" | "nether_travel" | "ride_entity_in_lava" => {
            &[("start_position", Start), ("distance", Distance)]
        }
        "fall_after_explosion" => {
            &[("start_position", Start), ("distance", Distance), ("cause", Entity)]
        }
        "levitation" => &[("distance", Distance), ("duration", Amount)],
        "recipe_unlocked" => &[("recipe", Recipe)],
        "recipe_crafted" | "crafter_recipe_crafted" => {
            &[("recipe_id", Recipe), ("ingredients", Ingredients)]
        }
        "player_generates_container_loot" => &[("loot_table", LootTable)],
        "bred_animals" => &[("child", Entity), ("parent", Other), ("partner", Other)],
        "cured_zombie_villager" => &[("zombie", Other), ("villager", Entity)],
        "villager_trade" => &[("villager", Entity), ("item", Item)],
        "lightning_strike" => &[("lightning", Entity), ("bystander", Other)],
        "channeled_lightning" => &[("victims", Victims)],
        "killed_by_crossbow" | "killed_by_arrow" => {
            &[("fired_from_weapon", Item), ("victims", Victims), ("unique_entity_types", TypeCount)]
        }
        "fishing_rod_hooked" => &[("rod", Rod), ("entity", Entity), ("item", Item)],
        "target_hit" => &[("signal_strength", Amount), ("projectile", Entity)],
        "construct_beacon" => &[("level", Amount)],
        "brewed_potion" => &[("potion", Potion)],
        "spear_mobs" => &[("count", AtLeast)],
        "used_ender_eye" => &[("distance", Range)],
        _ => &[],
    }
}

/// The name of a key in releases where it takes a set.
fn plural(key: &'static str, field: Field) -> &'static str {
    match field {
        Field::Block => "blocks",
        Field::Recipe => "recipes",
        Field::LootTable => "loot_tables",
        _ => key,
    }
}

impl Criterion {
    pub fn decode(name: Name, node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Criterion> {
        let branch = decoder.branch(BranchKind::Block, node);
        let trigger = node.field("trigger");
        let trigger = trigger.and_then(|it| decoder.library.decode_id(it, Registry::Trigger));
        let trigger = decoder.go_past(trigger).unwrap_or(id!("impossible"));
        let nothing = Nbt::from(Compound::new());
        let conditions = node.get("conditions").unwrap_or(Node::root(&nothing));
        let mut tests = Vec::new();
        for &(key, field) in fields_of(trigger.path()).iter().chain(&[("player", Field::Player)]) {
            let key = decoder.key(key, Capability::ReshapedTriggers, plural(key, field));
            if matches!(field, Field::Recipe | Field::LootTable) {
                decoder.go_past(node.field("conditions").and_then(|it| it.field(key)));
            }
            let test = conditions.opt(key, |value| field.decode(value, decoder));
            tests.extend(decoder.go_past(test).flatten().map(|test| (key, test)));
        }
        Ok(Criterion { name, trigger, branch, tests })
    }

    pub fn check(
        &self,
        cx: &mut Context<'_>,
        player: EntityId,
        facts: &Facts,
        explains: bool,
    ) -> Match {
        if self.trigger.path() == "impossible" {
            return Err(Miss::new(explains, "a command to grant it", "a trigger"));
        }
        let entity = cx.world.entities.get(player);
        let (parameters, dimension) =
            (Parameters::at(entity.position(), Some(player)), entity.dimension());
        let mut context = LootContext::new(cx, parameters).in_dimension(dimension);
        context.explains = explains;
        let outcome = self
            .tests
            .iter()
            .try_for_each(|(key, test)| test(&mut context, player, facts).under(key));
        context.note(self.branch, outcome.is_ok());
        outcome
    }
}
