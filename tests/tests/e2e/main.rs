//! End-to-end tests. They are one binary, so that the library is linked once.

mod api;
mod compare;
mod content;
mod coverage;
mod evidence;
mod fidelity;
mod debug;
mod explain;
mod faults;
mod game;
mod grammar;
mod layering;
mod lint;
mod loader;
mod packs;
mod players;
mod random;
mod profile;
mod runner;
mod saves;
mod server;
mod support;
