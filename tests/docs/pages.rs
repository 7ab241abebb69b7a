//! The Rust blocks of the README and of `docs/`, as `build.rs` has turned them into tests.

include!(concat!(env!("OUT_DIR"), "/pages.rs"));
