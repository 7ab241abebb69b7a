//! Tests on seeded random input: properties of the machine, and commands in random worlds.

mod mutation;
mod programs;
mod properties;
mod worlds;
