//! How costs grow with the work, and with the size of the world.

use std::fs;
use std::path::Path;

use anyhow::Result;
use serde_json::json;

use super::{Bench, PACK_MCMETA, measure, project, workloads};

const SIZES: [usize; 2] = [1_000, 100_000];
const REPEATS: u64 = 900;

/// A command whose cost should not depend on the size of its world.
struct Probe {
    name: &'static str,
    world: fn(usize) -> String,
    /// It runs once a tick, and must succeed.
    command: &'static str,
}

const PROBES: [Probe; 4] = [
    Probe { name: "10 entities by tag", world: markers, command: "tag @e[tag=near] list" },
    Probe {
        name: "10 entities by distance",
        world: markers,
        command: "tag @e[x=0,y=0,z=0,distance=..5] list",
    },
    Probe {
        name: "one path of an entity",
        world: laden_marker,
        command: "data get entity @n[type=marker] data.k7",
    },
    Probe {
        name: "first element off a list",
        world: long_list,
        command: "data remove storage probe:s list[0]",
    },
];

fn markers(count: usize) -> String {
    let marker = |n| match n {
        0..10 => "summon marker 1 0 1 {Tags:[near]}\n".to_owned(),
        _ => format!("summon marker {} 0 {} {{Tags:[far]}}\n", 64 + n % 500, n / 500),
    };
    (0..count).map(marker).collect()
}

fn laden_marker(keys: usize) -> String {
    let entries: Vec<String> = (0..keys).map(|n| format!("k{n}:{n}")).collect();
    format!("summon marker 0 0 0 {{data:{{{}}}}}", entries.join(","))
}

fn long_list(length: usize) -> String {
    format!("data modify storage probe:s list set value [{}]", vec!["1"; length].join(","))
}

pub fn run(bench: &Bench, folder: &Path) -> Result<()> {
    let larger = bench.generate(bench.options.scale * 10.0)?;
    println!("\nworkload          ms  at 10x ms     ratio (target 12)");
    for workload in workloads::chosen(bench)? {
        let time = |all: &Path| bench.milliseconds(bench.dps("check", &all.join(workload.name)));
        let (small, large) = (time(folder)?, time(larger.path())?);
        println!("{:10}{small:>10.1}{large:>11.1}{:>10.1}", workload.name, large / small);
    }

    println!("\ninstructions, by size of world{:>10}{:>10}", SIZES[0], SIZES[1]);
    for probe in &PROBES {
        let [small, large] = SIZES.map(|size| probe.cost(bench, size));
        println!("{:30}{:>10}{:>10}", probe.name, small?, large?);
    }
    Ok(())
}

impl Probe {
    /// The instructions of one tick, as the difference between a longer run and a shorter.
    fn cost(&self, bench: &Bench, size: usize) -> Result<u64> {
        let counted = format!(
            "execute store success score #ok v run {}\nscoreboard players operation #count v += #ok v",
            self.command
        );
        let folder = project(&[
            ("pack/pack.mcmeta", PACK_MCMETA),
            ("pack/data/minecraft/tags/function/tick.json", r#"{"values": ["probe:tick"]}"#),
            ("pack/data/probe/function/tick.mcfunction", &counted),
            ("pack/data/probe/function/world.mcfunction", &(self.world)(size)),
        ])?;
        let instructions = |ticks: u64| {
            let manifest = json!({
                "version": "26.2",
                "packs": ["pack"],
                "steps": [
                    {"command": "gamerule max_command_sequence_length 1000000"},
                    {"command": "scoreboard objectives add v dummy"},
                    {"function": "probe:world"},
                    {"ticks": ticks},
                ],
                "assertions": [{"score": {"target": "#count", "objective": "v", "equals": ticks}}],
            });
            fs::write(folder.path().join("probe.dps.json"), manifest.to_string())?;
            measure::instructions(&bench.dps("check --max-entities 200000", folder.path()))
        };
        Ok(instructions(1 + REPEATS)?.saturating_sub(instructions(1)?) / REPEATS)
    }
}
