//! The flags of the subcommands that list something, as text or as JSON.

use std::path::PathBuf;

use serde::Serialize;

use crate::exit::{Exit, Result};
use crate::{files, terminal};

#[derive(clap::Args)]
pub struct Destination {
    /// Write to this file, and not to standard output
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Format {
    /// Give JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub destination: Destination,
}

/// Datapack Sandbox makes its own manual with these. They are known only to be refused clearly.
#[derive(clap::Args)]
pub struct ManualFlags {
    #[arg(long, hide = true)]
    docs: bool,
    #[arg(long, hide = true)]
    locale: Option<String>,
    #[arg(long, hide = true)]
    check: Option<PathBuf>,
}

impl Destination {
    pub fn show(&self, text: &str) -> Result {
        match &self.output {
            Some(path) => files::write_whole(path, text)?,
            None => terminal::print(text),
        }
        Ok(Exit::Passed)
    }
}

impl Format {
    pub fn show(&self, json: &impl Serialize, text: impl FnOnce() -> String) -> Result {
        self.destination.show(&if self.json { pretty(json)? } else { text() })
    }
}

impl ManualFlags {
    pub fn refuse(&self) -> Result<()> {
        if self.docs || self.locale.is_some() || self.check.is_some() {
            let message = "`--docs`, `--locale` and `--check` are left out: dps does not generate a manual; use `--json`";
            return Err(message.into());
        }
        Ok(())
    }
}

pub fn pretty(json: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string_pretty(json)? + "\n")
}
