//! Test Minecraft Java datapacks without a server.

mod command;
mod failure;
mod game;
mod id;
mod logic;
mod nbt;
mod pack;
mod sim;
mod syntax;
mod vm;
mod world;
