//! The moments at which enchantments act.

use super::Enchantment;
use super::effect::{AttributeEffect, Conditional, EntityEffect, Impact, Party};
use crate::game::Attribute;
use crate::id::{Id, id};
use crate::logic::action::Damage;
use crate::logic::loot::{LootContext, Parameters};
use crate::logic::predicate::passes;
use crate::logic::{Context, Library};
use crate::world::entity::EntityId;
use crate::world::geometry::BlockPos;
use crate::world::item::ItemStack;
use crate::world::player::{EquipmentSlot, Modifier};

/// One enchantment at work on one piece of equipment.
#[derive(Clone, Copy)]
struct Worn<'a> {
    enchantment: &'a Enchantment,
    level: i32,
    slot: EquipmentSlot,
}

/// Only a pack's enchantments have effects.
fn on_stack<'a>(library: &'a Library, stack: &ItemStack, slot: EquipmentSlot) -> Vec<Worn<'a>> {
    let defined = &library.enchantments.from_packs;
    if defined.is_empty() {
        return Vec::new();
    }
    let levels = super::active(library.game, stack).into_iter();
    let worn =
        levels.filter_map(|(id, level)| Some(Worn { enchantment: defined.get(&id)?, level, slot }));
    worn.filter(|worn| worn.enchantment.works_in(slot)).collect()
}

fn on_entity<'a>(cx: &Context<'a>, id: EntityId) -> Vec<Worn<'a>> {
    if cx.library.enchantments.from_packs.is_empty() {
        return Vec::new();
    }
    cx.world
        .entities
        .get(id)
        .equipped()
        .flat_map(|(slot, stack)| on_stack(cx.library, stack, slot))
        .collect()
}

fn on_weapon<'a>(cx: &Context<'a>, id: EntityId) -> impl Iterator<Item = Worn<'a>> + use<'a> {
    on_entity(cx, id).into_iter().filter(|worn| worn.slot == EquipmentSlot::MainHand)
}

/// A context on an entity, where it stands.
fn context_of<'a>(
    cx: &'a mut Context<'_>,
    this: EntityId,
    level: i32,
    more: Parameters,
) -> LootContext<'a> {
    let entity = cx.world.entities.get(this);
    let (origin, dimension) = (more.origin.or(Some(entity.position())), entity.dimension());
    let parameters =
        Parameters { origin, this: Some(this), enchantment_level: Some(level), ..more };
    LootContext::new(cx, parameters).in_dimension(dimension)
}

/// Applies the effect to the item's owner if its requirements hold, and tells whether they did.
fn run(
    cx: &mut Context<'_>,
    owner: EntityId,
    level: i32,
    effect: &Conditional<EntityEffect>,
    more: Parameters,
) -> bool {
    let position = more.origin.unwrap_or(cx.world.entities.get(owner).position());
    let holds = passes(effect.requirements.as_ref(), &mut context_of(cx, owner, level, more));
    if holds {
        effect.effect.apply(cx, Impact { level, owner, target: owner, position });
    }
    holds
}

pub fn tick(cx: &mut Context<'_>, entity: EntityId) {
    for Worn { enchantment, level, .. } in on_entity(cx, entity) {
        for effect in &enchantment.effects.tick {
            run(cx, entity, level, effect, Parameters::default());
        }
    }
}

pub fn hit_block(cx: &mut Context<'_>, player: EntityId, pos: BlockPos) {
    for Worn { enchantment, level, .. } in on_weapon(cx, player) {
        let block = Some(cx.world.blocks.get(cx.world.entities.get(player).dimension(), pos));
        for effect in &enchantment.effects.hit_block {
            run(
                cx,
                player,
                level,
                effect,
                Parameters { block, ..Parameters::at(pos.center(), None) },
            );
        }
    }
}

/// After the entity enters another block, or its equipment changes. An effect counts as active while its modifiers are on.
pub fn location_changed(cx: &mut Context<'_>, entity: EntityId) {
    let (game, worn) = (cx.game(), on_entity(cx, entity));
    end_effects_not_worn(cx, entity, &worn);
    for Worn { enchantment, level, slot } in worn {
        for effect in &enchantment.effects.location_changed {
            let own: Vec<_> =
                effect.effect.attributes().into_iter().map(|own| own.at(level, slot)).collect();
            let Some(living) = &cx.world.entities.get(entity).living else { return };
            let is_on = |(attribute, own): &(Attribute, Modifier)| {
                living
                    .attributes
                    .instance(*attribute)
                    .is_some_and(|all| all.modifiers.iter().any(|modifier| modifier.id == own.id))
            };
            let more = Parameters {
                enchantment_active: Some(own.iter().any(is_on)),
                ..Parameters::default()
            };
            let holds = run(cx, entity, level, effect, more);
            for (attribute, modifier) in own {
                let Some(living) = &mut cx.world.entities.edit(entity).living else { return };
                living.attributes.remove_modifier(game, attribute, modifier.id);
                if holds {
                    living.attributes.put_modifier(game, attribute, modifier.unsaved());
                }
            }
        }
    }
}

fn end_effects_not_worn(cx: &mut Context<'_>, entity: EntityId, worn: &[Worn<'_>]) {
    let (game, library) = (cx.game(), cx.library);
    for enchantment in library.enchantments.from_packs.values() {
        let is_worn = |slot| {
            worn.iter().any(|own| own.slot == slot && std::ptr::eq(own.enchantment, enchantment))
        };
        for effect in
            enchantment.effects.location_changed.iter().flat_map(|own| own.effect.attributes())
        {
            let Some(living) = &mut cx.world.entities.edit(entity).living else { return };
            for slot in EquipmentSlot::ALL.into_iter().filter(|&slot| !is_worn(slot)) {
                living.attributes.remove_modifier(game, effect.attribute, effect.id_in(slot));
            }
        }
    }
}

/// The game's own enchantments have effects only if a jar or a pack defines them.
fn has_builtin_thorns(cx: &Context<'_>, victim: EntityId) -> bool {
    let mut equipped = cx.world.entities.get(victim).equipped();
    !cx.library.enchantments.from_packs.contains_key(&id!("thorns"))
        && equipped.any(|(_, stack)| super::level(cx.game(), stack, id!("thorns")) > 0)
}

/// The victim's equipment acts first, then the attacker's weapon.
pub fn post_attack(cx: &mut Context<'_>, victim: EntityId, damage: &Damage) {
    if has_builtin_thorns(cx, victim) {
        cx.unsupported("thorns");
    }
    let of_victim = on_entity(cx, victim).into_iter().map(|worn| (Party::Victim, victim, worn));
    let of_attacker =
        damage.cause.map(|id| on_weapon(cx, id).map(move |worn| (Party::Attacker, id, worn)));
    for (party, owner, Worn { enchantment, level, .. }) in
        of_victim.chain(of_attacker.into_iter().flatten())
    {
        for Conditional { requirements, effect } in &enchantment.effects.post_attack {
            let more = Parameters { damage: Some(*damage), ..Parameters::default() };
            if effect.enchanted != party
                || !passes(requirements.as_ref(), &mut context_of(cx, victim, level, more))
            {
                continue;
            }
            let affected = match effect.affected {
                Party::Attacker => damage.cause,
                Party::DamagingEntity => damage.direct,
                Party::Victim => Some(victim),
            };
            if let Some(target) = affected {
                let position = cx.world.entities.get(target).position();
                effect.effect.apply(cx, Impact { level, owner, target, position });
            }
        }
    }
}

/// The amount of an attack, after the `damage` effects on the attacker's weapon.
pub fn modify_damage(cx: &mut Context<'_>, victim: EntityId, damage: &Damage) -> f32 {
    let parties = damage.cause.into_iter().chain([victim]);
    if parties.flat_map(|id| on_entity(cx, id)).any(|worn| worn.enchantment.effects.changes_defense)
    {
        cx.unsupported("the protection, immunity and armour effects of a pack's enchantments");
    }
    let mut amount = damage.amount;
    for Worn { enchantment, level, .. } in
        damage.cause.map(|id| on_weapon(cx, id)).into_iter().flatten()
    {
        let mut context = context_of(
            cx,
            victim,
            level,
            Parameters { damage: Some(*damage), ..Parameters::default() },
        );
        for Conditional { requirements, effect } in &enchantment.effects.damage {
            if passes(requirements.as_ref(), &mut context) {
                amount = effect.apply(&mut context, level, amount);
            }
        }
    }
    amount
}

/// What the item's enchantments add while it is in this slot.
pub fn attribute_modifiers(
    library: &Library,
    stack: &ItemStack,
    slot: EquipmentSlot,
) -> Vec<(Attribute, Modifier)> {
    let worn = on_stack(library, stack, slot).into_iter();
    worn.flat_map(|worn| {
        worn.enchantment.effects.attributes.iter().map(move |own| own.at(worn.level, slot))
    })
    .collect()
}

impl AttributeEffect {
    fn at(&self, level: i32, slot: EquipmentSlot) -> (Attribute, Modifier) {
        let amount = self.amount.at(level).into();
        (self.attribute, Modifier::new(self.id_in(slot), amount, self.operation))
    }

    /// Each slot has an id of its own, so that two pieces add up.
    fn id_in(&self, slot: EquipmentSlot) -> Id {
        Id::parse(&format!("{}/{}", self.id, slot.name())).unwrap_or(self.id)
    }
}
