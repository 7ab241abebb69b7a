//! The game's random generators, seeded so that every run repeats.

use std::collections::BTreeMap;

use md5::{Digest, Md5};

use super::shared::Shared;
use crate::id::Id;

#[derive(Debug, Clone, PartialEq)]
pub enum Random {
    Xoroshiro {
        low: u64,
        high: u64,
    },
    /// The 48-bit generator of `java.util.Random`.
    Legacy(u64),
}

const SILVER_RATIO: u64 = 0x6A09_E667_F3BC_C909;
const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
const LEGACY_MULTIPLIER: u64 = 0x5_DEEC_E66D;
const LEGACY_MASK: u64 = (1 << 48) - 1;

impl Random {
    /// Xoroshiro128++, with the id of a sequence mixed into the seed if there is one.
    pub fn new(seed: i64, sequence: Option<Id>) -> Random {
        let low = seed as u64 ^ SILVER_RATIO;
        let high = low.wrapping_add(GOLDEN_RATIO);
        let digest = sequence.map_or(0, |id| u128::from_be_bytes(Md5::digest(id.as_str()).into()));
        Random::Xoroshiro {
            low: stafford_mix(low ^ (digest >> 64) as u64),
            high: stafford_mix(high ^ digest as u64),
        }
    }

    pub fn legacy(seed: i64) -> Random {
        Random::Legacy((seed as u64 ^ LEGACY_MULTIPLIER) & LEGACY_MASK)
    }

    pub fn long(&mut self) -> i64 {
        match self {
            Random::Xoroshiro { low, high } => {
                let result = low.wrapping_add(*high).rotate_left(17).wrapping_add(*low);
                let mixed = *low ^ *high;
                (*low, *high) =
                    (low.rotate_left(49) ^ mixed ^ (mixed << 21), mixed.rotate_left(28));
                result as i64
            }
            Random::Legacy(_) => (i64::from(self.bits(32) as i32) << 32)
                .wrapping_add(i64::from(self.bits(32) as i32)),
        }
    }

    fn bits(&mut self, count: u32) -> u64 {
        match self {
            Random::Xoroshiro { .. } => self.long() as u64 >> (64 - count),
            Random::Legacy(state) => {
                *state = state.wrapping_mul(LEGACY_MULTIPLIER).wrapping_add(11) & LEGACY_MASK;
                *state >> (48 - count)
            }
        }
    }

    /// From 0 to just below `bound`. A bound below 1 counts as 1.
    pub fn below(&mut self, bound: i32) -> i32 {
        let bound = bound.max(1) as u32;
        loop {
            match self {
                Random::Xoroshiro { .. } => {
                    let product = u64::from(self.long() as u32) * u64::from(bound);
                    if product as u32 >= bound.wrapping_neg() % bound {
                        return (product >> 32) as i32;
                    }
                }
                Random::Legacy(_) if bound.is_power_of_two() => {
                    return ((u64::from(bound) * self.bits(31)) >> 31) as i32;
                }
                Random::Legacy(_) => {
                    let draw = self.bits(31) as u32;
                    if draw - draw % bound + (bound - 1) <= i32::MAX as u32 {
                        return (draw % bound) as i32;
                    }
                }
            }
        }
    }

    /// From `min` to `max`, both included. Draws nothing unless `min` is below `max`.
    pub fn between(&mut self, min: i32, max: i32) -> i32 {
        if min >= max {
            min
        } else {
            min.wrapping_add(self.below(max.wrapping_sub(min).wrapping_add(1)))
        }
    }

    pub fn float(&mut self) -> f32 {
        self.bits(24) as f32 / (1 << 24) as f32
    }

    pub fn double(&mut self) -> f64 {
        let bits = match self {
            Random::Xoroshiro { .. } => self.bits(53),
            Random::Legacy(_) => (self.bits(26) << 27) + self.bits(27),
        };
        bits as f64 / (1u64 << 53) as f64
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as i32 + 1) as usize);
        }
    }
}

fn stafford_mix(value: u64) -> u64 {
    let value = (value ^ (value >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ (value >> 31)
}

/// All the generators of one world.
#[derive(Debug, Clone)]
pub struct Randomness {
    seed: i64,
    /// Stands in for every generator that the game does not seed.
    pub general: Random,
    /// Apart from `general`, so that one more entity changes no roll.
    pub uuids: Random,
    pub sequences: Shared<BTreeMap<Id, Sequence>>,
    pub defaults: Seeding,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Sequence {
    /// What `random reset` or a fixture started it from.
    pub salt: i64,
    pub random: Random,
}

/// What goes into the seed of a sequence.
#[derive(Debug, Clone, Copy)]
pub struct Seeding {
    pub salt: i64,
    pub with_world_seed: bool,
    pub with_id: bool,
}

impl Randomness {
    pub fn new(seed: i64) -> Randomness {
        Randomness {
            seed,
            general: Random::new(seed, None),
            uuids: Random::new(!seed, None),
            sequences: Shared::default(),
            defaults: Seeding { salt: 0, with_world_seed: true, with_id: true },
        }
    }

    pub fn seed(&self) -> i64 {
        self.seed
    }

    /// Changes the world seed. UUIDs go on from where they were, so none comes twice.
    pub fn reseed(&mut self, seed: i64) {
        self.seed = seed;
        self.general = Random::new(seed, None);
    }

    /// The named sequence, or the general generator.
    pub fn source(&mut self, sequence: Option<Id>) -> &mut Random {
        let Some(id) = sequence else { return &mut self.general };
        let (seed, defaults) = (self.seed, self.defaults);
        &mut self.sequences.edit().entry(id).or_insert_with(|| defaults.start(seed, id)).random
    }

    pub fn restart(&mut self, id: Id, seeding: Seeding) {
        self.sequences.edit().insert(id, seeding.start(self.seed, id));
    }
}

impl Seeding {
    fn start(self, world_seed: i64, id: Id) -> Sequence {
        let seed = self.salt ^ if self.with_world_seed { world_seed } else { 0 };
        Sequence { salt: self.salt, random: Random::new(seed, self.with_id.then_some(id)) }
    }
}
