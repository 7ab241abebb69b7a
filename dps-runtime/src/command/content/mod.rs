//! Commands that use what packs describe as data.

mod advancement;
mod compute;
mod loot;
mod predicate;
mod recipe;

use super::Syntax;
pub use compute::Computation;
pub use predicate::parse_if_predicate;

pub const COMMANDS: &[Syntax] =
    &[advancement::ADVANCEMENT, compute::COMPUTE, loot::LOOT, recipe::RECIPE];
