//! What the interactive subcommands share.

pub mod complete;
pub mod editor;
pub mod inspect;
