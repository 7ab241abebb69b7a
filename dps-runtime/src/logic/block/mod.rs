//! Block arguments, block entities and their rules.

mod argument;
pub mod command_block;
mod container;
mod entity;
mod hopper;
mod level;
mod placing;
mod shape;
mod state;
mod structure;
mod tick;
mod transform;

pub use argument::{BlockInput, BlockPredicate};
pub use container::{admits, can_hold, container, set_container, unpack_loot};
pub use entity::{components, ignored_keys, load, save};
pub use level::{add_pack_dimensions, tick_chunks};
pub use placing::{Updates, destroy, place, tick_block, update_around};
pub use state::{gives_way, state_from_nbt, state_to_nbt};
pub use structure::{Placement, Structure};
pub use tick::tick_block_entities;
pub use transform::Mirror;
