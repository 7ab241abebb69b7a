//! The families that read the snapshot: `snapshot`, `snapshotDiff` and `matchesSnapshot`.

use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::compare::{Comparison, Search, describe};
use super::json::JsonPath;
use super::{CheckRecords, Verdict};
use crate::observe::Wanted;
use crate::observe::diff::{DiffKind, Difference};
use crate::pack::display_path;
use crate::scenario::Sandbox;
use crate::scenario::error::Error;
use crate::scenario::input::{Bounds, JsonFile, choices, path_from, records};
use crate::scenario::sandbox::{OUTPUTS, TRACES};
use crate::scenario::snapshot::{self, SnapshotFile};

records! {
    /// A path in the snapshot of the world.
    #[derive(Default)]
    pub struct Snapshot {
        optional {
            /// Such as `scores.coins.Alex`. By default the root.
            path: String,
            /// The value.
            equals: Value,
            /// A JSON file that holds the value.
            equals_file: PathBuf,
            /// Whether there is a value.
            exists: bool,
            /// Whether there is no value.
            missing: bool,
        }
    }

    /// Entries of the diff from the starting state. One must match, unless `count` says otherwise.
    #[derive(Default)]
    pub struct Diff {
        optional {
            /// The JSON Pointer, such as `/scores/coins/Alex`.
            path: String,
            /// Part of the pointer.
            path_contains: String,
            /// How it changed.
            kind: DiffKind,
            /// The value before.
            before: Value,
            /// The value after.
            after: Value,
            /// Part of the entry's text form.
            contains: String,
            /// How many entries match.
            count: Bounds,
        }
    }
}

choices! {
    /// What a snapshot file records: the changes since the start, the whole world, or the outputs.
    pub enum Subject { Changes = "changes", World = "world", Outputs = "outputs", }
}

/// A snapshot file, in a `snapshots` folder beside the manifest. A Rust test has
/// [`assert_snapshot`](crate::Scenario::assert_snapshot) for this.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Recorded {
    /// The name of the snapshot.
    pub name: String,
    /// What it records. By default the changes, or the world if there is a `path`.
    pub of: Option<Subject>,
    /// Records only this path of the world.
    pub path: Option<String>,
    /// The file that asks for it.
    #[serde(skip)]
    pub(in crate::scenario) owner: PathBuf,
}

/// The value at `path`, which replays only if it leads into the records.
fn find(sandbox: &mut Sandbox, path: Option<&str>) -> Result<Option<Value>, Error> {
    let root =
        if reads_records(path) { sandbox.snapshot_with_records()? } else { sandbox.snapshot()? };
    Ok(JsonPath::parse(path)?.find(&root).cloned())
}

fn reads_records(path: Option<&str>) -> bool {
    path.is_some_and(|path| {
        ["outputs", "traces", "playerEventTraces"].iter().any(|key| path.starts_with(key))
    })
}

impl Snapshot {
    pub(super) fn rebase(&mut self, folder: &Path) {
        self.equals_file = self.equals_file.as_ref().map(|file| path_from(folder, file));
    }
}

impl CheckRecords for Snapshot {
    fn needs(&self) -> Wanted {
        if reads_records(self.path.as_deref()) { TRACES } else { Wanted::default() }
    }

    fn check(&self, sandbox: &mut Sandbox) -> Verdict {
        let from_file = self
            .equals_file
            .as_deref()
            .map(|path| JsonFile::read(path)?.parse::<Value>())
            .transpose()?;
        let exists = self.exists.or(self.missing.map(|missing| !missing));
        if self.equals.is_none() && from_file.is_none() && exists.is_none() {
            return Err(Error::input(
                "snapshot: it tests nothing: give `equals`, `equalsFile`, `exists` or `missing`",
            ));
        }
        let (found, mut c) = (find(sandbox, self.path.as_deref())?, Comparison::explaining());
        c.json("", self.equals.as_ref(), found.as_ref());
        c.json("", from_file.as_ref(), found.as_ref());
        match (exists, &found) {
            (Some(true), None) => c.expect(false, "", &"a value", &"nothing"),
            (Some(false), Some(found)) => c.expect(false, "", &"nothing", found),
            _ => {}
        }
        c.verdict(format_args!("snapshot {}", self.path.as_deref().unwrap_or("of the world")))
    }
}

impl Comparison {
    pub fn change(&mut self, kind: Option<DiffKind>, contains: Option<&str>, change: &Difference) {
        let name = |kind: DiffKind| format!("{kind:?}").to_lowercase();
        if let Some(kind) = kind.filter(|kind| *kind != change.kind) {
            self.expect(false, "kind", &name(kind), &name(change.kind));
        }
        if contains.is_some() {
            self.contains("text", contains, &change.to_string());
        }
    }
}

impl CheckRecords for Diff {
    fn check(&self, sandbox: &mut Sandbox) -> Verdict {
        let search = Search {
            candidates: &sandbox.snapshot_diffs(),
            compare: &|c, change| {
                c.text("path", self.path.as_deref(), &change.path);
                c.contains("path", self.path_contains.as_deref(), &change.path);
                c.change(self.kind, self.contains.as_deref(), change);
                c.json("before", self.before.as_ref(), change.before.as_ref());
                c.json("after", self.after.as_ref(), change.after.as_ref());
            },
            label: &ToString::to_string,
        };
        search.require(self.count, || describe("snapshotDiff", self, &["count"])).map(drop)
    }
}

impl Recorded {
    /// What the file should hold.
    pub(in crate::scenario) fn text(&self, sandbox: &mut Sandbox) -> Result<String, Error> {
        match (self.of, self.path.as_deref()) {
            (None | Some(Subject::Changes), None) => {
                Ok(snapshot::render_changes(&sandbox.baseline(), &sandbox.snapshot()?))
            }
            (Some(Subject::Outputs), None) => Ok(snapshot::render_outputs(sandbox.outputs())),
            (None | Some(Subject::World), path) => match find(sandbox, path)? {
                Some(value) => Ok(format!("{value:#}")),
                None => Err(Error::failed(format!(
                    "snapshot {}: nothing is at `{}`",
                    self.name,
                    path.unwrap_or_default()
                ))),
            },
            (Some(subject), Some(_)) => {
                Err(Error::input(format!("a snapshot of the {subject} takes no `path`")))
            }
        }
    }
}

impl CheckRecords for Recorded {
    fn needs(&self) -> Wanted {
        if self.of == Some(Subject::Outputs) { OUTPUTS } else { Wanted::default() }
    }

    fn check(&self, sandbox: &mut Sandbox) -> Verdict {
        let name = snapshot::name(&snapshot::stem(&self.owner), &self.name, sandbox.version());
        let file = SnapshotFile::new(
            &self.owner.with_file_name(snapshot::FOLDER),
            &name,
            &display_path(&self.owner),
        );
        file.check(&self.text(sandbox)?).map_err(|message| snapshot::mismatch(&self.name, &message))
    }
}
