//! Real output of Datapack Sandbox. The same work must give us each of its keys, with the same type.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;
use serde_json::{Deserializer, Value, json};

use super::Runner;

const MIGRATION_GUIDE: &str = include_str!("../../../docs/migrating.md");

/// The keys that may differ, each with the name under which the migration guide says why.
const EXCUSED: [(&str, &str); 5] = [
    (r"(entities\[\]|players\.\w+)\.nbt\.", "An entity's `nbt`"),
    (r"\.special\.(interactable|attackable|collidable):", "`special.interactable`"),
    (
        r"traces\[\]\.snapshotDiffs\[\]\.after\.#|^\.snapshotDiffs\[\]\.after\.(#a|k):",
        "A trace's `snapshotDiffs`",
    ),
    (r"\.loot_context_types", "`loot_context_types`"),
    (r"\.renderMimeType:", "`renderMimeType`"),
];

const SMALL: &str = "--pack|examples/coverage/pack";
const FULL: &str = "--pack|examples/full-stack/pack|--allow-load-errors";
const SCORE: &str = "-c|scoreboard objectives add n dummy|-c|scoreboard players set #a n 3";

/// The arguments that do what was done for a sample, with `|` between them. `$` is a scratch folder. The output is
/// `$/out`, or else what is printed.
fn arguments(sample: &str) -> Option<String> {
    let commands = format!(
        "run|{SMALL}|-f|demo:helper|{SCORE}|-c|data modify storage demo:s k set value 1b\
         |-c|tellraw @a {{text:hi,color:green}}|-c|function demo:nope|--allow-command-failure"
    );
    let events = "--event|player Steve item_used stick|--event|player Steve item_used carrot_on_a_stick\
        |--event|player Steve key_input key.jump";
    Some(match sample {
        "benchmark.json" => "benchmark|--scale|5|--json".into(),
        "check-coverage.json" => "check|$/tiny.dps.json|--coverage-file|$/out".into(),
        "check-report.json" => "check|$/tiny.dps.json|--report-file|$/out".into(),
        "coverage.json" => format!("{commands}|--coverage-file|$/out"),
        "event-trace.jsonl" => format!("run|{FULL}|{events}|--event-trace-file|$/out"),
        "loot.json" => format!("loot|{FULL}|--table|demo:gift|--context|advancement_reward"),
        "outputs.jsonl" => format!("{commands}|--outputs-file|$/out"),
        "replay-script.mcfunction" => {
            "diff|--script|examples/single-function/single-function.dps.json".into()
        }
        "resources.json" => format!("resources|{SMALL}|--json"),
        "run-report.json" => {
            format!("run|{SMALL}|{SCORE}|--assert|score:#a:n=4|--report-file|$/out")
        }
        "serve-responses.jsonl" => "serve".into(),
        "snapshot-diff.json" => format!("{commands}|--snapshot-diff-file|$/out"),
        "snapshot.json" => format!(
            "run|{SMALL}|--world|$/world.json|-c|schedule function demo:main 5t|--snapshot-file|$/out"
        ),
        "trace.jsonl" => format!("{commands}|--trace-file|$/out"),
        "version-diff.json" => "version|26.1|26.2|--json".into(),
        _ => return None,
    })
}

/// The input of `serve`, and no output.
const REQUESTS: &str = "serve-requests.jsonl";

pub fn check(runner: &Runner<'_>) -> Result<()> {
    for (_, name) in EXCUSED {
        ensure!(MIGRATION_GUIDE.contains(name), "the migration guide does not explain {name}");
    }
    for entry in fs::read_dir(runner.spec.join("samples"))? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name != REQUESTS {
            compare(runner, &name).context(name)?;
        }
    }
    Ok(())
}

fn compare(runner: &Runner<'_>, sample: &str) -> Result<()> {
    let theirs = fs::read_to_string(runner.spec.join("samples").join(sample))?;
    let ours = reproduce(runner, sample)?;
    if sample.ends_with(".mcfunction") {
        // The first line names the tool.
        ensure!(theirs.trim().lines().skip(1).eq(ours.trim().lines().skip(1)), "we write\n{ours}");
        return Ok(());
    }
    let excused = Regex::new(&EXCUSED.map(|(pattern, _)| pattern).join("|"))?;
    let mut missing = &shape(&theirs)? - &shape(&ours)?;
    missing.retain(|key| !excused.is_match(key));
    ensure!(missing.is_empty(), "we lack {missing:?}");
    Ok(())
}

fn reproduce(runner: &Runner<'_>, sample: &str) -> Result<String> {
    let scratch = tempfile::tempdir()?;
    write_inputs(scratch.path(), runner.spec)?;
    let arguments = arguments(sample).context("no command is known for this sample")?;
    let locate =
        |word: &str| word.strip_prefix("$/").map_or(word.into(), |it| scratch.path().join(it));
    let requests = File::open(runner.spec.join("samples").join(REQUESTS))?;
    let output =
        runner.in_spec().args(arguments.split('|').map(locate)).stdin(requests).output()?;
    let printed = String::from_utf8([output.stdout, output.stderr].concat())?;
    ensure!(matches!(output.status.code(), Some(0 | 1)), "{printed}");
    Ok(fs::read_to_string(scratch.path().join("out")).unwrap_or(printed))
}

fn write_inputs(folder: &Path, spec: &Path) -> Result<()> {
    let pack = std::path::absolute(spec.join("examples/coverage/pack"))?;
    let manifest = json!({"packs": [pack], "steps": [{"function": "demo:helper"}]});
    let world = json!({
        "scores": [{"target": "#a", "objective": "n", "value": 3}], "storage": {"demo:s": {"k": 1}},
        "entities": [{"type": "marker", "tags": ["a"]}],
        "blocks": [{"pos": [0, 64, 0], "id": "oak_log"}], "biomes": [{"pos": [0, 64, 0], "id": "desert"}],
        "players": [{"name": "Steve", "inventory": ["stick"]}], "teams": [{"name": "red", "members": ["Steve"]}],
        "bossbars": [{"id": "demo:bar"}], "gamerules": {"keep_inventory": true},
        "randomSequences": {"demo:r": 7}, "forcedChunks": [[0, 0]],
    });
    fs::write(folder.join("tiny.dps.json"), manifest.to_string())?;
    Ok(fs::write(folder.join("world.json"), world.to_string())?)
}

/// Every key of a sequence of JSON values, as `.a[].b: type`.
fn shape(text: &str) -> Result<BTreeSet<String>> {
    let mut keys = BTreeSet::new();
    for value in Deserializer::from_str(text).into_iter() {
        add_keys("", &value?, &mut keys);
    }
    Ok(keys)
}

fn add_keys(path: &str, value: &Value, keys: &mut BTreeSet<String>) {
    let kind = match value {
        // A diff covers state alone, as the documentation of Datapack Sandbox has it.
        _ if value["path"].as_str().is_some_and(|it| it.starts_with("/outputs/")) => return,
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "decimal",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Array(entries) => {
            entries.iter().for_each(|entry| add_keys(&format!("{path}[]"), entry, keys));
            "array"
        }
        Value::Object(members) => {
            members
                .iter()
                .for_each(|(key, member)| add_keys(&format!("{path}.{key}"), member, keys));
            "object"
        }
    };
    keys.insert(format!("{path}: {kind}"));
}
