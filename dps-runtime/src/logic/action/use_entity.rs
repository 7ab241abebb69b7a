//! Right-clicking an entity.

use super::attack::is_in;
use super::inventory::{exchange, use_up};
use super::statistics::{award, custom};
use super::{note_click, trigger, use_item};
use crate::failure::{Failure, Outcome};
use crate::game::EntityCategory;
use crate::id::{Id, id, name};
use crate::logic::advancement::Facts;
use crate::logic::{Context, entity};
use crate::world::entity::EntityId;
use crate::world::item::ItemStack;
use crate::world::player::{DummyRules, EquipmentSlot, GameMode, Menu};

const LOVE_TICKS: i32 = 600;

/// A player's click on an entity, with what that hand holds.
struct Touch {
    player: EntityId,
    hand: EquipmentSlot,
    stack: ItemStack,
    target: EntityId,
}

/// With each hand in turn.
pub fn use_entity(cx: &mut Context<'_>, player: EntityId, target: EntityId) -> Outcome<()> {
    let state = cx.world.player(player);
    let fires = !state.is_dummy || cx.world.dummy_rules == DummyRules::Ward;
    let hands =
        if state.game_mode == GameMode::Spectator { &[][..] } else { &EquipmentSlot::HANDS };
    for &hand in hands {
        let touch = Touch { player, hand, stack: cx.world.equipment(player, hand).clone(), target };
        if touch.act(cx)? {
            if fires {
                let facts =
                    Facts { item: Some(touch.stack), entity: Some(target), ..Facts::default() };
                trigger(cx, player, id!("player_interacted_with_entity"), facts);
            }
            return Ok(());
        }
    }
    Err(Failure::Unchanged("nothing happened to the entity"))
}

impl Touch {
    fn act(&self, cx: &mut Context<'_>) -> Outcome<bool> {
        let game = cx.game();
        let entity = cx.world.entities.get(self.target);
        let (kind, item) = (entity.type_name(game), self.stack.item.id(game).path());
        match (kind, entity.kind.category(game)) {
            ("interaction", _) => {
                note_click(cx.world, self.target, name!("interaction"), self.player)
            }
            ("player", _) => return Ok(false),
            _ if item == "name_tag" && entity.living.is_some() => return Ok(self.name(cx)),
            ("armor_stand", _) => return Ok(self.dress(cx)),
            ("item_frame" | "glow_item_frame", _) => return Ok(self.frame(cx)),
            ("villager" | "wandering_trader", _) => {
                award(cx, self.player, custom!("talked_to_villager"), 1)
            }
            (_, EntityCategory::Boat | EntityCategory::Minecart) => return Ok(self.board(cx)),
            _ if entity.living.is_some() => return self.tend(cx, kind, item),
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn name(&self, cx: &mut Context<'_>) -> bool {
        let Some(name) = self.stack.component(cx.game(), id!("custom_name")) else { return false };
        let entity = cx.world.entities.edit(self.target);
        entity.fields.insert(name!("CustomName"), name.clone());
        entity.set_int(name!("PersistenceRequired"), 1);
        use_up(cx.world, self.player, self.hand);
        true
    }

    /// An empty hand takes the highest piece.
    fn dress(&self, cx: &mut Context<'_>) -> bool {
        let stand = cx.world.entities.get(self.target);
        let slot = if self.stack.is_empty() {
            stand.equipped().map(|(slot, _)| slot).last()
        } else {
            let in_hand = stand.flag(name!("ShowArms")).then_some(EquipmentSlot::MainHand);
            use_item::natural_slot(cx.game(), &self.stack).or(in_hand)
        };
        let Some(slot) = slot.filter(|_| !stand.flag(name!("Marker"))) else { return false };
        let new = self.stack.clone().split(1);
        let old = std::mem::replace(cx.world.equipment_mut(self.target, slot), new);
        exchange(cx, self.player, self.hand, old);
        true
    }

    fn frame(&self, cx: &mut Context<'_>) -> bool {
        let frame = cx.world.entities.edit(self.target);
        let is_filled = frame.item.as_ref().is_some_and(|item| !item.is_empty());
        if frame.flag(name!("Fixed")) || (!is_filled && self.stack.is_empty()) {
            return false;
        }
        if is_filled {
            frame.set_int(name!("ItemRotation"), (frame.int(name!("ItemRotation")) + 1) % 8);
        } else {
            frame.item = Some(self.stack.with_count(1));
            use_up(cx.world, self.player, self.hand);
        }
        true
    }

    fn board(&self, cx: &mut Context<'_>) -> bool {
        let vehicle = cx.world.entities.get(self.target);
        let is_sneaking = cx.world.living(self.player).is_sneaking;
        let kind = vehicle.type_name(cx.game());
        if !is_sneaking && !kind.ends_with("_minecart") {
            return entity::start_riding(cx, self.player, self.target).is_ok();
        }
        let has_chest = kind.contains("chest") || kind.contains("hopper");
        if has_chest {
            let menu = Menu::Entity(vehicle.uuid);
            super::menu::set_menu(cx.world, self.player, Some(menu));
        }
        has_chest
    }

    fn tend(&self, cx: &mut Context<'_>, kind: &str, item: &str) -> Outcome<bool> {
        let mob = cx.world.entities.get(self.target);
        let age = mob.int(name!("Age"));
        let diet = if kind == "mooshroom" { "cow" } else { kind };
        if is_in(cx, &self.stack, Id::vanilla(&format!("{diet}_food"))) {
            return Ok(self.feed(cx, age));
        }
        match (diet, item) {
            ("cow" | "goat", "bucket") if age >= 0 => {
                let milk = cx.game().item(id!("milk_bucket")).unwrap_or_default();
                exchange(cx, self.player, self.hand, ItemStack::new(milk, 1));
                Ok(true)
            }
            (_, "lead" | "shears" | "saddle" | "bone" | "water_bucket" | "flint_and_steel")
            | ("horse" | "donkey" | "mule" | "camel" | "llama" | "allay" | "piglin", _) => Err(
                Failure::Unsupported("leashing, shearing, taming, riding or bartering with a mob"),
            ),
            _ => Ok(false),
        }
    }

    fn feed(&self, cx: &mut Context<'_>, age: i32) -> bool {
        let mob = cx.world.entities.edit(self.target);
        if age < 0 {
            // A meal takes a tenth off the whole seconds that are left of childhood.
            mob.set_int(name!("Age"), age - age / 200 * 20);
        } else if age == 0 && mob.int(name!("InLove")) <= 0 {
            mob.set_int(name!("InLove"), LOVE_TICKS);
        } else {
            return false;
        }
        use_up(cx.world, self.player, self.hand);
        true
    }
}
