//! End-to-end tests. They are one binary, so that the library is linked once.

mod api;
mod compare;
mod content;
mod coverage;
mod evidence;
mod fidelity;
mod game;
mod grammar;
mod layering;
mod lint;
mod loader;
mod packs;
mod players;
mod random;
mod runner;
mod saves;
mod server;
mod support;
