//! `cargo dps diff`

use std::path::{Path, PathBuf};

use dps::internal::observe::diff::{diff, state_diff};
use dps::internal::pack::display_path;
use dps::manifest::Manifest;
use dps::{Action, Step};
use serde_json::Value;

use crate::exit::{Exit, Result};
use crate::files;
use crate::listing::Format;
use crate::render::records::{difference_lines, line};

const EXAMPLES: &str = "Examples:
  cargo dps diff --snapshot --state --check old-report.json new-report.json
  cargo dps diff --script tests/shop.dps.json -o replay.mcfunction";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A JSON file, or with `--script` a manifest
    before: PathBuf,
    /// The JSON file to compare it with
    #[arg(required_unless_present = "script", conflicts_with = "script")]
    after: Option<PathBuf>,
    /// Compare the snapshots that two reports hold
    #[arg(long)]
    snapshot: bool,
    /// Leave out outputs and traces
    #[arg(long)]
    state: bool,
    /// Exit with 1 if they differ
    #[arg(long)]
    check: bool,
    /// Give a manifest's steps as a function, to run in the game
    #[arg(long, conflicts_with_all = ["snapshot", "state", "check", "json"])]
    script: bool,
    #[command(flatten)]
    format: Format,
}

impl Args {
    pub fn run(self) -> Result {
        let Some(after) = &self.after else {
            return self.format.destination.show(&script(&Manifest::load(&self.before)?)?);
        };
        let compare = if self.state { state_diff } else { diff };
        let differences = compare(&self.read(&self.before)?, &self.read(after)?);
        self.format.show(&differences, || difference_lines(&differences))?;
        Ok(if self.check && !differences.is_empty() { Exit::Failed } else { Exit::Passed })
    }

    fn read(&self, path: &Path) -> Result<Value> {
        let json = files::read_json(path)?;
        if !self.snapshot {
            return Ok(json);
        }
        match snapshots(&json)[..] {
            [snapshot] => Ok(snapshot.clone()),
            ref found => {
                let (name, count) = (display_path(path), found.len());
                Err(format!("`--snapshot` needs one snapshot, and `{name}` holds {count}").into())
            }
        }
    }
}

/// Those in a report of `run` or `check`, or the snapshot itself.
fn snapshots(json: &Value) -> Vec<&Value> {
    match (json, json.get("snapshot").or(json.get("attempts"))) {
        (Value::Array(entries), _) => entries.iter().flat_map(snapshots).collect(),
        (_, Some(inner)) => snapshots(inner),
        _ => json.get("scores").map(|_| json).into_iter().collect(),
    }
}

fn script(manifest: &Manifest) -> Result<String> {
    let releases = manifest.releases()?;
    let mut text = comment("The steps of a dps manifest, to replay in the game");
    text += &comment(&format!("manifest: {}", display_path(manifest.path())));
    text += &comment(&format!("versions: {}", releases.join(", ")));
    for release in releases {
        let packs: Vec<String> =
            manifest.packs(release).iter().map(|it| display_path(it)).collect();
        text += &comment(&format!("packs[{release}]: {}", packs.join(", ")));
    }
    for fixture in manifest.fixtures() {
        text += &without_command(fixture)?;
    }
    for (number, step) in (1..).zip(manifest.steps()) {
        text += &format!("\n# step {number}\n");
        text.extend(step.source.iter().map(|source| comment(&format!("source: {source}"))));
        text += &commands(step)?;
    }
    Ok(text)
}

fn commands(step: &Step) -> Result<String> {
    let text = match &step.action {
        Action::Load(true) => "function #minecraft:load".to_owned(),
        Action::Function(id) => format!("function {id}"),
        Action::Command(text) | Action::FunctionText(text) => text.clone(),
        Action::Commands(lines) => lines.join("\n"),
        Action::Mcfunction(path) => files::read_text(path)?,
        _ => return without_command(step),
    };
    Ok(text.lines().flat_map(|line| [line.trim().trim_start_matches('/'), "\n"]).collect())
}

fn without_command(step: &Step) -> Result<String> {
    Ok(comment(&format!("no command does this: {}", serde_json::to_string(step)?)))
}

fn comment(text: &str) -> String {
    line(&format!("# {text}"))
}
