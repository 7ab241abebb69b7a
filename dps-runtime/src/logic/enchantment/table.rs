//! The enchanting table's draw.

use super::are_compatible;
use crate::game::{Capability, EnchantmentCost, Game};
use crate::id::{Id, id, name};
use crate::logic::Library;
use crate::logic::number::{pick_weighted, round};
use crate::world::item::ItemStack;
use crate::world::random::Random;

#[derive(Clone, Copy)]
struct Offer {
    id: Id,
    level: i32,
    weight: i32,
}

/// The enchantments and levels that spending `levels` on the item gives.
pub fn select(
    library: &Library,
    random: &mut Random,
    stack: &ItemStack,
    levels: i32,
    options: &[Id],
) -> Vec<(Id, i32)> {
    let Some(affinity) = affinity(library.game, stack) else { return Vec::new() };
    let base = levels
        .saturating_add(1 + random.below(affinity / 4 + 1) + random.below(affinity / 4 + 1))
        as f32;
    let swing = (random.float() + random.float() - 1.0) * 0.15;
    let mut power = round(base + base * swing).max(1);
    let mut offers: Vec<Offer> =
        options.iter().filter_map(|&id| offer(library, stack, id, power)).collect();
    let mut chosen = Vec::new();
    while let Some(&Offer { id, level, .. }) = pick_weighted(random, &offers, |offer| offer.weight)
    {
        if !chosen.is_empty() {
            power /= 2;
        }
        chosen.push((id, level));
        if random.below(50) > power {
            break;
        }
        offers.retain(|other| are_compatible(library, id, other.id));
    }
    chosen
}

/// How well the item takes enchantments. Before that was a component, the same item had the same number.
fn affinity(game: &'static Game, stack: &ItemStack) -> Option<i32> {
    let enchantable = if game.has(Capability::BehaviourComponents) {
        stack.component(game, id!("enchantable"))
    } else {
        let later = Game::all().iter().find(|game| game.has(Capability::BehaviourComponents))?;
        later.item(stack.item.id(game))?.default_components(later).get(id!("enchantable").name())
    };
    enchantable?.as_compound()?.get(name!("value"))?.as_i32()
}

/// The highest level that this much power buys.
fn offer(library: &Library, stack: &ItemStack, id: Id, power: i32) -> Option<Offer> {
    let enchantment = library.enchantment(id)?;
    let mut sets = enchantment.primary_items.iter().chain([&enchantment.supported_items]);
    let fits = stack.item.id(library.game) == id!("book")
        || sets.all(|items| items.has_index(stack.item.0));
    let cost = |cost: EnchantmentCost, level: i32| {
        cost.base.wrapping_add(cost.per_level_above_first.wrapping_mul(level - 1))
    };
    let is_affordable = |&level: &i32| {
        (cost(enchantment.min_cost, level)..=cost(enchantment.max_cost, level)).contains(&power)
    };
    let level = (1..=enchantment.max_level).rev().find(is_affordable).filter(|_| fits)?;
    Some(Offer { id, level, weight: enchantment.weight })
}
