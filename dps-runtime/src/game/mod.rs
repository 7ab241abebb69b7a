//! Facts about each release of the game.
//!
//! Releases, capabilities and gamerules are constants. Everything else is a table of the embedded bundle,
//! unpacked on its own when first asked for.

mod attribute;
mod block;
mod bundle;
mod capability;
mod damage_type;
mod effect;
mod enchantment;
mod entity;
mod entity_nbt;
mod gamerule;
mod grammar;
mod history;
mod item;
mod registry;
mod release;
mod tag;

pub use attribute::{Attribute, AttributeOperation};
pub use block::{Block, BlockProperty, BlockState, CollisionBox};
pub use capability::Capability;
pub use damage_type::{DamageScaling, DamageType};
pub use effect::{Effect, EffectModifier};
pub use enchantment::{Enchantment, EnchantmentCost};
pub use entity::{EntityCategory, EntityType};
pub use entity_nbt::EntityField;
pub use gamerule::{Gamerule, GameruleKind};
pub use grammar::{CommandArgument, CommandNode, CommandTree};
pub use item::Item;
pub use registry::Registry;
pub use release::{Game, PackFormat, UnknownRelease};
pub use tag::TagEntry;
