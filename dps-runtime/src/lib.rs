//! Test Minecraft Java datapacks without a server.

mod failure;
mod game;
mod id;
mod nbt;
mod syntax;
