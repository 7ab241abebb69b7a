//! Teams and boss bars.

use super::scores::Holder;
use crate::id::Name;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Boards;

impl Boards {
    pub fn team_of(&self, _holder: Holder) -> Option<Name> {
        todo!()
    }
}
