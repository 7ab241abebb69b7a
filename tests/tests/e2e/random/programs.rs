//! Random functions that call each other in every way that the machine has a fast path for.

use fastrand::Rng;

pub const FUNCTIONS: usize = 4;

pub const PRELUDE: &str = "
scoreboard objectives add v dummy
scoreboard players set fuel v 40
data merge storage t:s {list:[1,2],args:{n:1,who:a}}
summon marker 1 0 0 {Tags:[m]}
summon marker 2 0 0 {Tags:[m]}
summon pig 0 1 0
";

/// Lines for a function that takes the arguments `n` and `who`.
pub const MACRO_LINES: &[&str] = &[
    "$scoreboard players set a v $(n)",
    "$scoreboard players add $(who) v 2",
    "$scoreboard players operation b v += $(who) v",
    "$data modify storage t:s list append value $(n)",
    "$data modify storage t:s $(who) set value $(n)",
    "$execute store result score b v run data get storage t:s list[$(n)]",
    "$execute if score a v matches $(n).. run scoreboard players remove b v 1",
    "$tag @e[type=marker,limit=1] add $(who)",
    "$execute if score b v matches 3.. run return $(n)",
];

const STAGES: &[&str] = &[
    "as @e[tag=m,limit=2]",
    "as @e[sort=random,limit=2]",
    "at @s",
    "positioned ~1 ~ ~",
    "if score HOLDER v matches NUMBER..",
    "unless score HOLDER v = HOLDER v",
    "if data storage t:s list[NUMBER]",
    "if function FUNCTION",
    "unless entity @e[tag=a]",
    "store result score HOLDER v",
    "store success score HOLDER v",
    "store result storage t:s args.n int 1",
    "run return run execute",
];

const ACTIONS: &[&str] = &[
    "function FUNCTION",
    "function FUNCTION",
    "return run function FUNCTION",
    "function t:macro with storage t:s args",
    "function t:macro {n:NUMBER,who:b}",
    "return run function t:macro {n:NUMBER,who:a}",
    "return NUMBER",
    "return fail",
    "schedule function FUNCTION 1",
    "scoreboard players set HOLDER v NUMBER",
    "scoreboard players add HOLDER v 1",
    "scoreboard players operation HOLDER v *= HOLDER v",
    "scoreboard players operation HOLDER v %= HOLDER v",
    "scoreboard players operation HOLDER v >< HOLDER v",
    "scoreboard players reset HOLDER",
    "scoreboard players get HOLDER missing",
    "random value 1..9",
    "data modify storage t:s list append from storage t:s args.n",
    "data remove storage t:s list[-1]",
    "data modify entity @s data.n set from storage t:s args.n",
    "tp @s ~1 ~ ~",
    "summon marker ~ ~ ~ {Tags:[m]}",
    "kill @e[type=marker,limit=1]",
    "fill ~ ~ ~ ~2 ~ ~1 stone",
    "fill 0 0 0 3 0 0 air",
    "clone 0 0 0 3 0 1 ~ ~2 ~",
    "say NUMBER",
];

pub fn pick<'a, T>(rng: &mut Rng, choices: &'a [T]) -> &'a T {
    &choices[rng.usize(..choices.len())]
}

/// Each call burns fuel, so that recursion ends.
pub fn function(rng: &mut Rng) -> String {
    let mut lines = vec![
        "scoreboard players remove fuel v 1".to_owned(),
        "execute if score fuel v matches ..0 run return 0".to_owned(),
    ];
    lines.extend((0..rng.usize(1..7)).map(|_| command(rng)));
    lines.join("\n")
}

pub fn macro_lines(rng: &mut Rng) -> Vec<&'static str> {
    (0..rng.usize(1..4)).map(|_| *pick(rng, MACRO_LINES)).collect()
}

pub fn command(rng: &mut Rng) -> String {
    let stages: Vec<&str> = (0..rng.usize(..4)).map(|_| *pick(rng, STAGES)).collect();
    let action = *pick(rng, ACTIONS);
    let mut line = match stages[..] {
        [] => action.to_owned(),
        _ => format!("execute {} run {action}", stages.join(" ")),
    };
    for blank in ["HOLDER", "NUMBER", "FUNCTION"] {
        while line.contains(blank) {
            let value = match blank {
                "HOLDER" => (*pick(rng, &["a", "b", "c", "@s"])).to_owned(),
                "NUMBER" => rng.i32(-2..5).to_string(),
                _ => format!("t:f{}", rng.usize(..FUNCTIONS)),
            };
            line = line.replacen(blank, &value, 1);
        }
    }
    line
}
