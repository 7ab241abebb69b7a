//! The subcommands, run as a user runs them.

mod artifacts;
mod check;
mod docs;
mod init;
mod listings;
mod repl;
mod review;
mod run;
mod serve;
mod shorthand;
mod terminal;

use std::fs::File;
use std::io::{Seek, Write};
use std::process::Command;

use serde_json::Value;

use crate::support::{Output, Project, cargo_dps};

const DEMO: &str = r#"
    --- pack/pack.mcmeta
    --- pack/data/minecraft/tags/function/load.json
    {"values": ["demo:load"]}
    --- pack/data/minecraft/tags/function/tick.json
    {"values": ["demo:tick"]}
    --- pack/data/demo/function/load.mcfunction
    scoreboard objectives add n dummy
    --- pack/data/demo/function/tick.mcfunction
    scoreboard players add #ticks n 1
    --- pack/data/demo/function/main.mcfunction
    data modify storage demo:state phase set value 2
    execute as @a run tellraw @s {text: "ready", color: "green"}
    function demo:typo
    --- pack/data/demo/function/typo.mcfunction
    scoreboard players add #runs m 1
    --- pack/data/demo/predicate/always.json
    {"condition": "random_chance", "chance": 1}
    --- pack/data/demo/loot_table/gift.json
    {"pools": [{"rolls": 1, "entries": [{"type": "item", "name": "diamond", "functions": [
        {"function": "set_count", "count": {"min": 1, "max": 60}}
    ]}]}]}
    --- pack/data/demo/advancement/apple.json
    {"criteria": {"eat": {"trigger": "consume_item", "conditions": {"item": {"items": "apple"}}}}}
"#;

/// A folder that holds a small pack in `pack`, and these files.
fn demo(files: &str) -> Project {
    let project = Project::new(DEMO);
    project.add(files);
    project
}

impl Project {
    /// `cargo dps` with arguments that are quoted as in a shell.
    fn command(&self, arguments: &str) -> Command {
        let mut command = cargo_dps(self.path());
        command.args(shlex::split(arguments).expect("the quotes are closed"));
        // Snapshots wait for review, wherever these tests run.
        command.env_remove("CI").env_remove("INSTA_UPDATE").env_remove("INSTA_FORCE_PASS");
        command
    }

    fn dps(&self, arguments: &str) -> Output {
        Output::of(&mut self.command(arguments))
    }

    fn feed(&self, arguments: &str, input: &str) -> Output {
        Output::of(self.command(arguments).stdin(file_with(input)))
    }

    fn has(&self, path: &str) -> bool {
        self.path().join(path).exists()
    }

    fn json(&self, path: &str) -> Value {
        parse(&self.read(path))
    }

    fn json_lines(&self, path: &str) -> Vec<Value> {
        self.read(path).lines().map(parse).collect()
    }
}

fn file_with(text: &str) -> File {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(text.as_bytes()).and_then(|()| file.rewind()).unwrap();
    file
}

#[track_caller]
fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_else(|error| panic!("{error} in:\n{text}"))
}

/// One field of each record.
fn each<'a>(records: impl IntoIterator<Item = &'a Value>, key: &str) -> Value {
    records.into_iter().map(|record| record[key].clone()).collect()
}

#[track_caller]
fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("{value} is not a list"))
}
