//! Test Minecraft Java datapacks without a server.

mod command;
mod failure;
mod game;
mod id;
mod logic;
mod nbt;
mod observe;
mod pack;
mod sim;
mod suite;
mod syntax;
mod vm;
mod world;

/// What `cargo-dps` is built on. It is no part of the public interface, and changes without notice.
#[doc(hidden)]
pub mod internal {
    macro_rules! expose {
        ($($module:ident),*) => {$(
            pub mod $module {
                pub use crate::$module::*;
            }
        )*};
    }

    expose!(game, id, pack, suite, vm);
}
