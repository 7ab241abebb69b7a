//! End-to-end tests. They are one binary, so that the library is linked once.

mod api;
mod compare;
mod content;
mod coverage;
mod debug;
mod evidence;
mod explain;
mod faults;
mod fidelity;
mod game;
mod grammar;
mod layering;
mod lint;
mod loader;
mod mutate;
mod packs;
mod players;
mod profile;
mod random;
mod runner;
mod saves;
mod server;
mod shake;
mod support;
mod watch;
