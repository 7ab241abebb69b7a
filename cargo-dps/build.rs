//! Has the linker put the functions that every run starts with side by side.
//!
//! Linux maps code in large pieces. Spread over the executable, these few functions would bring in most of it, which
//! doubles the memory of a short run. `cargo xtask startup-order` writes the list; a stale one costs only memory.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=startup.ld");
    let value = |name| env::var(name).unwrap_or_default();
    // Some linkers that users choose, such as mold, refuse a script.
    let has_default_linker =
        ["RUSTC_LINKER", "CARGO_ENCODED_RUSTFLAGS", "MOLD_PATH"].map(value).concat().is_empty();
    if value("PROFILE") == "release" && value("TARGET").ends_with("linux-gnu") && has_default_linker
    {
        println!("cargo::rustc-link-arg-bins=-T{}/startup.ld", value("CARGO_MANIFEST_DIR"));
    }
}
