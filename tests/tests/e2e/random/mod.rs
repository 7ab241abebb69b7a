//! Tests on seeded random input: properties of the machine, and a fuzzer.

mod fuzz;
mod mutation;
mod programs;
mod properties;
