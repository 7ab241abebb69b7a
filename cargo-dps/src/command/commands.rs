//! `cargo dps commands`

use dps::internal::command::Behavior;
use dps::internal::command::table::GROUPS;
use dps::internal::game::Game;
use serde::Serialize;
use serde_json::json;

use crate::exit::Result;
use crate::flags::VersionFlag;
use crate::listing::{Format, ManualFlags};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  cargo dps commands -v 1.21.4 --json")]
pub struct Args {
    #[command(flatten)]
    version: VersionFlag,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    manual: ManualFlags,
}

#[derive(Serialize)]
struct Row {
    command: &'static str,
    behavior: &'static str,
    description: &'static str,
    group: &'static str,
}

impl Args {
    pub fn run(self) -> Result {
        self.manual.refuse()?;
        let game = self.version.game()?;
        let rows = rows(game);
        let line =
            |row: &Row| format!("{:<16} {:<14} {}\n", row.command, row.behavior, row.description);
        self.format.show(&json!({"version": game.name(), "commands": rows}), || {
            rows.iter().map(line).collect()
        })
    }
}

fn rows(game: &Game) -> Vec<Row> {
    let mut rows = Vec::new();
    for (group, commands) in GROUPS {
        rows.extend(commands.iter().filter(|it| it.exists_in(game)).map(|it| Row {
            command: it.name,
            behavior: behavior_name(it.behavior),
            description: it.summary,
            group,
        }));
    }
    rows.sort_by_key(|row| row.command);
    rows
}

pub fn behavior_name(behavior: Behavior) -> &'static str {
    match behavior {
        Behavior::Exact => "exact",
        Behavior::Modeled => "modeled",
        Behavior::Recorded => "observed-noop",
        Behavior::Unsupported => "unsupported",
    }
}
