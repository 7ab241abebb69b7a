//! The effects in a potion.

use super::saved::read_effect;
use crate::game::Game;
use crate::id::{Id, id, name};
use crate::nbt::Nbt;
use crate::world::item::ItemStack;
use crate::world::player::ActiveEffect;

/// A potion, its effect, and the ticks and amplifier of its plain, long and strong brews.
type Brew = (&'static str, &'static str, [(i32, u8); 3]);

const USUAL: [(i32, u8); 3] = [(3600, 0), (9600, 0), (1800, 1)];
const SHORT: [(i32, u8); 3] = [(1800, 0), (4800, 0), (400, 3)];
const INSTANT: [(i32, u8); 3] = [(1, 0), (1, 0), (1, 1)];

/// Every other potion that has an effect is named after it, and lasts as usual.
const BREWS: [Brew; 12] = [
    ("swiftness", "speed", USUAL),
    ("leaping", "jump_boost", USUAL),
    ("healing", "instant_health", INSTANT),
    ("harming", "instant_damage", INSTANT),
    ("slowness", "slowness", SHORT),
    ("weakness", "weakness", SHORT),
    ("slow_falling", "slow_falling", SHORT),
    ("poison", "poison", [(900, 0), (1800, 0), (432, 1)]),
    ("regeneration", "regeneration", [(900, 0), (1800, 0), (450, 1)]),
    ("luck", "luck", [(6000, 0); 3]),
    ("turtle_master", "slowness", [(400, 3), (800, 3), (400, 5)]),
    ("turtle_master", "resistance", [(400, 2), (800, 2), (400, 3)]),
];

/// From `potion_contents` and `suspicious_stew_effects`.
pub(super) fn effects_of(game: &'static Game, stack: &ItemStack) -> Vec<ActiveEffect> {
    let contents = stack.component(game, id!("potion_contents")).and_then(Nbt::as_compound);
    let field = |key| contents.and_then(|contents| contents.get(key));
    let mut effects =
        field(name!("potion")).and_then(Nbt::as_id).map_or_else(Vec::new, |id| brewed(game, id));
    let custom = field(name!("custom_effects")).into_iter().flat_map(Nbt::elements);
    effects.extend(custom.filter_map(|entry| read_effect(game, &entry)));
    let stew =
        stack.component(game, id!("suspicious_stew_effects")).into_iter().flat_map(Nbt::elements);
    effects.extend(stew.filter_map(|entry| read_effect(game, &entry)).map(|effect| ActiveEffect {
        duration: if effect.duration == 0 { 160 } else { effect.duration },
        ..effect
    }));
    effects
}

fn brewed(game: &Game, potion: Id) -> Vec<ActiveEffect> {
    let (strength, base) = match potion.path().split_once('_') {
        Some(("long", base)) => (1, base),
        Some(("strong", base)) => (2, base),
        _ => (0, potion.path()),
    };
    let mut brews: Vec<Brew> = BREWS.into_iter().filter(|(name, ..)| *name == base).collect();
    if brews.is_empty() {
        brews.push((base, base, USUAL));
    }
    let effect = |(_, effect, doses): Brew| {
        let (ticks, amplifier) = doses[strength];
        Some(ActiveEffect::new(game.effect(Id::vanilla(effect))?.id, ticks, amplifier))
    };
    brews.into_iter().filter_map(effect).collect()
}
