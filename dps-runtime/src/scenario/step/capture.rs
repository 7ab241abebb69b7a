//! The `snapshot` and `trace` steps.

use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Action, Step};
use crate::observe::record::Trace;
use crate::scenario::error::Error;
use crate::scenario::files::write_whole;
use crate::scenario::input::{path_from, records};
use crate::scenario::session::Session;

/// Where a `snapshot` or `trace` step puts what it takes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected `true`, a path, or an object with `file` and `output`")]
pub enum Capture {
    /// In a `debug` output, if true.
    Output(bool),
    /// In a file.
    File(PathBuf),
    /// In either or both.
    Both(CaptureOptions),
}

records! {
    /// The long form of a [`Capture`].
    #[derive(Default)]
    pub struct CaptureOptions {
        optional {
            /// The file to write.
            file: PathBuf,
            /// Whether to leave a `debug` output.
            output: bool,
        }
    }
}

impl Capture {
    pub(super) fn rebase(&mut self, folder: &Path) {
        if let Capture::File(file) | Capture::Both(CaptureOptions { file: Some(file), .. }) = self {
            *file = path_from(folder, &file);
        }
    }

    fn file(&self) -> Option<&Path> {
        match self {
            Capture::Output(_) => None,
            Capture::File(file) => Some(file),
            Capture::Both(options) => options.file.as_deref(),
        }
    }

    fn is_output(&self, session: &Session) -> bool {
        let is_asked = matches!(
            self,
            Capture::Output(true) | Capture::Both(CaptureOptions { output: Some(true), .. })
        );
        is_asked && session.recorder().is_some()
    }

    pub(super) fn output_snapshot(&self, session: &mut Session) -> Result<(), Error> {
        if self.is_output(session) {
            let snapshot = session.snapshot()?;
            session.add_output("debug", "manifest snapshot", format!("{snapshot:#}"), snapshot);
        }
        Ok(())
    }

    pub(super) fn output_traces(&self, session: &mut Session) -> Result<(), Error> {
        if self.is_output(session) {
            let (count, payload) = (traces(session).len(), json!(traces(session)));
            session.add_output("debug", "manifest trace", count.to_string(), payload);
        }
        Ok(())
    }
}

impl Step {
    /// The same step, except that it writes no file.
    pub(in crate::scenario) fn without_file(mut self) -> Step {
        match &mut self.action {
            Action::Snapshot(Capture::Both(it)) | Action::Trace(Capture::Both(it)) => {
                it.file = None
            }
            Action::Snapshot(it @ Capture::File(_)) | Action::Trace(it @ Capture::File(_)) => {
                *it = Capture::Output(false);
            }
            _ => {}
        }
        self
    }

    /// Writes the step's file, if it has one. A replay leaves this out.
    pub(in crate::scenario) fn write_file(&self, session: &Session) -> Result<(), Error> {
        let (Action::Snapshot(capture) | Action::Trace(capture)) = &self.action else {
            return Ok(());
        };
        let Some(path) = capture.file() else { return Ok(()) };
        let text = match self.action {
            Action::Snapshot(_) => format!("{:#}\n", session.snapshot()?),
            _ => traces(session).iter().map(|trace| format!("{}\n", json!(trace))).collect(),
        };
        write_whole(path, text).map_err(|cause| Error::io(path, &cause))
    }
}

fn traces(session: &Session) -> &[Trace] {
    session.recorder().map_or(&[], |recorder| &recorder.traces)
}
