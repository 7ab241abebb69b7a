//! Spreads a roll over the slots of a container.

use super::drops::roll_default;
use super::{LootContext, Parameters};
use crate::id::Id;
use crate::logic::Context;
use crate::world::geometry::Vec3;
use crate::world::item::ItemStack;
use crate::world::random::Random;

/// What a container's `LootTable` unpacks to, slot by slot.
pub fn fill_container(
    cx: &mut Context<'_>,
    table: Id,
    seed: i64,
    origin: Vec3,
    slots: &mut [ItemStack],
) {
    let mut context = LootContext::new(cx, Parameters::at(origin, None)).seeded(seed);
    let stacks = roll_default(&mut context, table);
    let random = context.random();
    let mut free: Vec<usize> = (0..slots.len()).filter(|&index| slots[index].is_empty()).collect();
    random.shuffle(&mut free);
    let stacks = scatter(random, stacks, free.len());
    for (index, stack) in free.into_iter().rev().zip(stacks) {
        slots[index] = stack;
    }
}

/// Splits stacks at random while there is room for more, and shuffles them.
fn scatter(random: &mut Random, stacks: Vec<ItemStack>, room: usize) -> Vec<ItemStack> {
    let (mut splittable, mut done): (Vec<_>, Vec<_>) =
        stacks.into_iter().filter(|stack| !stack.is_empty()).partition(|stack| stack.count > 1);
    while !splittable.is_empty() && done.len() + splittable.len() < room {
        let mut stack = splittable.remove(random.between(0, splittable.len() as i32 - 1) as usize);
        let part = stack.split(random.between(1, stack.count / 2));
        for piece in [stack, part] {
            if piece.count > 1 && coin(random) { splittable.push(piece) } else { done.push(piece) }
        }
    }
    done.append(&mut splittable);
    random.shuffle(&mut done);
    done
}

fn coin(random: &mut Random) -> bool {
    match random {
        Random::Legacy(_) => random.below(2) == 1,
        Random::Xoroshiro { .. } => random.long() & 1 == 1,
    }
}
