//! The enchanting table's draw.

use super::are_compatible;
use crate::game::EnchantmentCost;
use crate::id::{Id, id, name};
use crate::logic::Library;
use crate::logic::item::behaviour;
use crate::logic::number::{pick_weighted, round};
use crate::nbt::Nbt;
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
    let affinity = behaviour::field(library.game, stack, id!("enchantable"), name!("value"));
    let Some(affinity) = affinity.and_then(Nbt::as_i32) else { return Vec::new() };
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
