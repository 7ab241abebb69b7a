//! Game rules.

#[derive(Debug, Clone, Default, PartialEq)]
pub struct GameRules;

impl super::World {
    /// A rule by its 1.21.11 name, in any release: `world.rule(name!("keep_inventory")) != 0`.
    pub fn rule(&self, _name: crate::id::Name) -> i32 {
        todo!()
    }
}
