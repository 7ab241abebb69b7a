//! Datapack Sandbox's example manifests, of which the game would refuse the packs of three.

use anyhow::{Result, ensure};

use super::Runner;

/// The arguments of `check`, its exit status, and what it must say.
const EXPECTED: [(&str, i32, &[&str]); 4] = [
    ("examples", 3, &["7 passed, 3 failed"]),
    ("examples/full-stack", 3, &["0 passed, 2 failed", "`type_specific`"]),
    ("examples/full-stack --allow-load-errors", 0, &["2 passed, 0 failed"]),
    (
        "examples/player-events",
        3,
        &["`minecraft:key_input`", "`minecraft:mouse_input`", "`minecraft:death`", "`entity_type`"],
    ),
];

pub fn check(runner: &Runner<'_>) -> Result<()> {
    for (arguments, expected, parts) in EXPECTED {
        let output = runner.in_spec().arg("check").args(arguments.split(' ')).output()?;
        let (code, text) = (output.status.code(), String::from_utf8(output.stdout)?);
        ensure!(code == Some(expected), "`check {arguments}` exits with {code:?}:\n{text}");
        for part in parts {
            ensure!(text.contains(part), "`check {arguments}` does not say {part}:\n{text}");
        }
    }
    Ok(())
}
