//! The numbers of the game's own damage types. What each one bypasses is in their tags.

use super::bundle::Fields;
use super::{Game, Registry};
use crate::id::Id;

#[derive(Debug, Clone, PartialEq)]
pub struct DamageType {
    /// The end of its death message's translation key.
    pub message_id: &'static str,
    pub exhaustion: f32,
    pub scaling: DamageScaling,
}

/// When the difficulty changes the damage that a player takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DamageScaling {
    Never,
    WhenCausedByLivingNonPlayer,
    Always,
}

impl Game {
    pub fn damage_type(&self, id: Id) -> Option<&DamageType> {
        let index = self.index(Registry::DamageType, id)?;
        let unpack = || self.rows("damage_type.traits").map(DamageType::of).collect();
        Some(&self.tables.damage_types.get_or_init(unpack)[usize::from(index)])
    }
}

impl DamageType {
    fn of(mut row: Fields) -> DamageType {
        DamageType {
            message_id: row.word(),
            exhaustion: row.number(),
            scaling: match row.word() {
                "never" => DamageScaling::Never,
                "always" => DamageScaling::Always,
                _ => DamageScaling::WhenCausedByLivingNonPlayer,
            },
        }
    }
}
