//! `cargo dps review`, `accept` and `reject`

use std::path::{Path, PathBuf};
use std::{fs, io};

use dps::internal::pack::{LoadError, display_path};
use dps::internal::scenario::snapshot::SnapshotFile;
use dps::internal::suite::is_searched;
use dps::internal::wording::{count, harmless};
use similar::TextDiff;
use walkdir::WalkDir;

use crate::exit::{Exit, Result};
use crate::files;
use crate::project::Project;
use crate::terminal::{BAD, FAINT, GOOD, STRONG, print};

const PENDING: &str = ".snap.new";

const EXAMPLES: &str = "Examples:
  cargo dps review
  cargo dps accept my-pack";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Folders to search, or `.snap.new` files [default: the Cargo project, or .]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Decision {
    Accept,
    Reject,
    Skip,
}

impl Args {
    /// Without a decision for all, it asks about each.
    pub fn run(mut self, for_all: Option<Decision>) -> Result {
        Project::tested(&mut self.paths)?;
        if self.paths.is_empty() {
            self.paths.push(".".into());
        }
        let pending = pending_files(&self.paths)?;
        if pending.is_empty() {
            print("no snapshot is waiting for review\n");
            return Ok(Exit::Passed);
        }
        let mut waiting = 0;
        for path in &pending {
            let decision = for_all.map_or_else(|| ask(path), Ok)?;
            decision.apply(path)?;
            waiting += usize::from(decision == Decision::Skip);
        }
        if waiting > 0 {
            print(format_args!("{} left for later\n", count(waiting, "snapshot")));
        }
        Ok(Exit::Passed)
    }
}

impl Decision {
    fn apply(self, pending: &Path) -> Result<()> {
        let (accepted, name) = (pending.with_extension(""), display_path(pending));
        let word = match self {
            Decision::Skip => return Ok(()),
            Decision::Reject => "rejected",
            Decision::Accept => {
                files::write_whole(&accepted, without_line_number(&files::read_text(pending)?))?;
                "accepted"
            }
        };
        fs::remove_file(pending).map_err(|error| format!("cannot remove `{name}`: {error}"))?;
        print(format_args!("{word} {}\n", harmless(&display_path(&accepted))));
        Ok(())
    }
}

fn pending_files(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for folder in paths {
        for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_searched)
        {
            let path = entry.map_err(|error| LoadError::walking(folder, &error))?.into_path();
            if path.to_string_lossy().ends_with(PENDING) && !found.contains(&path) {
                found.push(path);
            }
        }
    }
    Ok(found)
}

/// insta notes the assertion's line in a pending file only, since it would change with every edit.
fn without_line_number(content: &str) -> String {
    let (header, body) = content.split_at(content.find("\n---").unwrap_or(0));
    let kept: Vec<&str> =
        header.split('\n').filter(|line| !line.starts_with("assertion_line:")).collect();
    kept.join("\n") + body
}

/// The end of the input skips.
fn ask(pending: &Path) -> Result<Decision> {
    print(describe(pending)?);
    loop {
        print(format_args!(
            "{STRONG}a{STRONG:#}ccept, {STRONG}r{STRONG:#}eject or {STRONG}s{STRONG:#}kip?\n"
        ));
        let Some(answer) = io::stdin().lines().next().transpose()? else {
            return Ok(Decision::Skip);
        };
        match answer.trim() {
            "a" | "accept" => return Ok(Decision::Accept),
            "r" | "reject" => return Ok(Decision::Reject),
            "s" | "skip" => return Ok(Decision::Skip),
            _ => {}
        }
    }
}

fn describe(pending: &Path) -> Result<String> {
    let body = |path: &Path| files::read_text(path).map(|text| SnapshotFile::body(&text) + "\n");
    let accepted = pending.with_extension("");
    let (old, kind) =
        if accepted.exists() { (body(&accepted)?, "changed") } else { (String::new(), "new") };
    let mut text = format!("{STRONG}{}{STRONG:#} ({kind})\n", harmless(&display_path(&accepted)));
    for line in TextDiff::from_lines(&old, &body(pending)?).unified_diff().to_string().lines() {
        let style = match line.chars().next() {
            Some('+') => GOOD,
            Some('-') => BAD,
            _ => FAINT,
        };
        text += &format!("{style}{}{style:#}\n", harmless(line));
    }
    Ok(text)
}
