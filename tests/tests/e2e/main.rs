//! End-to-end tests. They are one binary, so that the library is linked once.

mod api;
mod content;
mod game;
mod grammar;
mod layering;
mod loader;
mod packs;
mod runner;
mod server;
mod support;
