//! Folders, zips and inline sources in, an immutable [`Program`] out.

mod archive;
mod branches;
pub mod function;
mod ignored;
mod json;
mod load;
mod loaded;
mod mentions;
mod meta;
mod openings;
mod panics;
mod parallel;
mod problem;
mod program;
mod references;
mod reload;
mod resource;
mod sources;
mod stack;
mod template;

pub use branches::{BranchSite, Branching};
pub use function::{Function, Line, Location};
pub use ignored::is_litter;
pub use json::Document;
pub use loaded::{Loaded, load, refresh_loads};
pub use meta::{is_pack, supported_releases};
pub use openings::string_length;
pub use panics::{catch_panic, panic_message};
pub use parallel::{STACK_BYTES, available_threads, map_in_order, set_threads, threads_for_files};
pub use problem::{Place, Problem, Severity};
pub use program::{Callees, Program};
pub use references::MissingReference;
pub use resource::{Kind, Resource};
pub use sources::{Content, Inline, LoadError, LoadLimits, Sources, display_path};
pub use template::{MacroArgument, Template};
