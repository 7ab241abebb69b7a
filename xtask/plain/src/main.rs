//! `plain score FOLDER` or `plain raycast FOLDER`: computes what that workload's pack computes, and prints `#hash`.
//!
//! The numbers that vary with the seed and the scale come from the pack's `start` and `round` functions.

mod raycast;
mod score;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

struct Workload {
    start: String,
    round: String,
}

impl Workload {
    /// What `start` sets a score to.
    fn initial(&self, holder: &str) -> Result<i32> {
        let prefix = format!("scoreboard players set #{holder} v ");
        let value = self.start.lines().find_map(|line| line.strip_prefix(&prefix));
        Ok(value.ok_or(format!("`start` does not set #{holder}"))?.parse()?)
    }
}

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [name, folder] = &arguments[..] else {
        return Err("give a workload and its folder".into());
    };
    let functions = Path::new(folder).join("pack/data/bench/function");
    let read = |function| fs::read_to_string(functions.join(format!("{function}.mcfunction")));
    let workload = Workload { start: read("start")?, round: read("round")? };
    let hash = match name.as_str() {
        "score" => score::run(&workload)?,
        "raycast" => raycast::run(&workload)?,
        _ => return Err(format!("`{name}` has no plain form").into()),
    };
    println!("{hash}");
    Ok(())
}
