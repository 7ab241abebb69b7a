//! Folders, zips and inline sources in, an immutable [`Program`] out.

mod archive;
pub mod function;
mod ignored;
mod json;
mod load;
mod loaded;
mod mentions;
mod meta;
mod parallel;
mod problem;
mod program;
mod reload;
mod resource;
mod sources;
mod stack;
mod template;

pub use function::{Function, Line, Location};
pub use ignored::is_litter;
pub use json::Document;
pub use loaded::{Loaded, load, refresh_loads};
pub use meta::{is_pack, supported_releases};
pub use parallel::{STACK_BYTES, available_threads, catch_panic, map_in_order, panic_message};
pub use problem::{Place, Problem, Severity};
pub use program::{Callees, Program};
pub use resource::{Kind, Resource};
pub use sources::{Content, Inline, LoadError, LoadLimits, Sources, display_path};
pub use template::{MacroArgument, Template};
