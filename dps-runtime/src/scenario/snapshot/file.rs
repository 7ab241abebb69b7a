//! Snapshot files in insta's format, for tests that have no Cargo project or no macro to call insta from.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use similar::TextDiff;

use crate::scenario::files::write_whole;

/// One `NAME.snap` file, and the `NAME.snap.new` that waits beside it for review.
///
/// It obeys the variables that `cargo insta` sets, so either tool reviews its files.
#[derive(Debug, Clone)]
pub struct SnapshotFile {
    path: PathBuf,
    source: String,
}

enum Update {
    No,
    Pending,
    InPlace,
}

impl SnapshotFile {
    /// The snapshot called `name` in `folder`. `source` is the file that asks for it.
    pub fn new(folder: &Path, name: &str, source: &str) -> SnapshotFile {
        let path = folder.join(format!("{}.snap", file_name(name)));
        SnapshotFile { path, source: source.replace('\\', "/") }
    }

    /// Compares `text` with the accepted snapshot. If they differ, writes it for review and gives the message to show.
    pub fn check(&self, text: &str) -> Result<(), String> {
        self.compare(text).unwrap_or_else(|error| Err(format!("{}: {error}", self.path.display())))
    }

    /// The text of a snapshot file, without its header and with its line ends made alike.
    pub fn body(content: &str) -> String {
        let content = content.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let body = content.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---\n"));
        body.map_or(&*content, |(_, body)| body).trim_end().to_owned()
    }

    /// What is wrong with `text`, as a difference from the accepted snapshot.
    pub(crate) fn mismatch(&self, text: &str) -> String {
        let accepted = self.accepted().ok().flatten();
        let headline = if accepted.is_some() { "differs from" } else { "has not been accepted as" };
        let (old, new) =
            (accepted.map_or(String::new(), |old| old + "\n"), normalized(text) + "\n");
        let diff = TextDiff::from_lines(&old, &new).unified_diff().to_string();
        let name = self.path.file_name().unwrap_or_default().display();
        format!(
            "{headline} {name}\n{diff}review it with `cargo dps review` or `cargo insta review`"
        )
    }

    fn compare(&self, text: &str) -> io::Result<Result<(), String>> {
        self.note_reference()?;
        let pending = self.path.with_extension("snap.new");
        // Snapshots lie in a pack, whose links could lead anywhere.
        let mut touched = [&*self.path, &pending].into_iter().chain(self.path.parent());
        if let Some(link) = touched.find(|path| path.is_symlink()) {
            return Ok(Err(format!("cannot use `{}`, which is a symbolic link", link.display())));
        }
        if self.accepted()?.is_some_and(|accepted| accepted == normalized(text)) {
            return missing_as_none(fs::remove_file(&pending)).map(|_| Ok(()));
        }
        let message = self.mismatch(text);
        match update_mode() {
            Update::No => {}
            Update::Pending => self.write(&pending, text)?,
            Update::InPlace => return self.write(&self.path, text).map(Ok),
        }
        Ok(if is_set("INSTA_FORCE_PASS") { Ok(()) } else { Err(message) })
    }

    fn accepted(&self) -> io::Result<Option<String>> {
        Ok(missing_as_none(fs::read_to_string(&self.path))?
            .map(|content| SnapshotFile::body(&content)))
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        let source = serde_json::Value::from(self.source.as_str());
        write_whole(path, format!("---\nsource: {source}\n---\n{}\n", normalized(text)))
    }

    /// Tells `cargo insta test --unreferenced` that the file is in use.
    fn note_reference(&self) -> io::Result<()> {
        let Some(list) = std::env::var_os("INSTA_SNAPSHOT_REFERENCES_FILE") else { return Ok(()) };
        let line = format!("{}\n", std::path::absolute(&self.path)?.display());
        OpenOptions::new().append(true).create(true).open(list)?.write_all(line.as_bytes())
    }
}

/// `name` as every file system can hold it.
pub(super) fn file_name(name: &str) -> String {
    name.replace("::", "__")
        .replace(['/', '\\', ':'], "__")
        .replace(['<', '>', '"', '|', '?', '*'], "_")
}

fn normalized(text: &str) -> String {
    text.replace("\r\n", "\n").trim_end().to_owned()
}

fn update_mode() -> Update {
    match std::env::var("INSTA_UPDATE").as_deref() {
        Ok("always" | "force" | "1") => Update::InPlace,
        Ok("new") => Update::Pending,
        Ok("no") => Update::No,
        _ if is_set("CI") => Update::No,
        _ => Update::Pending,
    }
}

fn is_set(variable: &str) -> bool {
    std::env::var(variable).is_ok_and(|value| !matches!(&*value, "" | "0" | "false"))
}

fn missing_as_none<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}
