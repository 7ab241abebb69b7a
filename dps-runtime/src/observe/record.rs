//! The records that a run leaves, in the shapes of the report files.

use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;

use super::diff::Difference;
use crate::failure::Failure;
use crate::logic::Context;
use crate::vm::FaultKind;
use crate::world::geometry::Vec3;

/// The most stack frames, and the most outputs and differences of a call's body, that one record keeps.
pub const KEPT_PER_RECORD: usize = 16;

/// Where a command was written.
#[derive(Debug, Clone, PartialEq, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CommandSource {
    /// The function's file, or a name for where a top-level command came from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// The line in that file, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// The command, with its macro arguments filled in.
    pub command: String,
    /// The innermost calls, outermost first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub function_stack: Vec<StackFrame>,
    /// How many outer calls were left out.
    #[serde(skip_serializing_if = "is_zero")]
    pub omitted_frames: usize,
}

/// One function on the call stack.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct StackFrame {
    /// The function's id.
    pub id: &'static str,
    /// Its file.
    pub file: String,
}

/// Something that a command showed or did.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Output {
    /// The game time.
    pub tick: i64,
    /// A label such as `say` or `data modify`.
    pub command: String,
    /// `chat`, `title`, `sound`, `visual`, `worldgen`, `warning`, `debug` or `data`.
    pub channel: &'static str,
    /// The plain text.
    pub text: String,
    /// The message without its decoration.
    pub raw_text: String,
    /// Who received it or was affected, sorted.
    pub targets: Vec<String>,
    /// The details, which differ by command.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub payload: Option<Value>,
    /// The command that made it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<Arc<CommandSource>>,
    /// The runs of styled text.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub segments: Vec<Segment>,
}

/// A run of text in one style.
#[derive(Debug, Clone, PartialEq, Default, Serialize)]
pub struct Segment {
    /// The text.
    pub text: String,
    /// A colour's name, or `#RRGGBB`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<String>,
    /// Whether it is bold.
    #[serde(skip_serializing_if = "is_false")]
    pub bold: bool,
    /// Whether it is italic.
    #[serde(skip_serializing_if = "is_false")]
    pub italic: bool,
    /// Whether it is underlined.
    #[serde(skip_serializing_if = "is_false")]
    pub underlined: bool,
    /// Whether it is struck through.
    #[serde(skip_serializing_if = "is_false")]
    pub strikethrough: bool,
    /// Whether it is obfuscated.
    #[serde(skip_serializing_if = "is_false")]
    pub obfuscated: bool,
}

/// One line that ran. Traces come in the order of completion, so a call follows its body.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Trace {
    /// The game time.
    pub tick: i64,
    /// The command, with its macro arguments filled in.
    pub command: String,
    /// Its first word.
    pub root: String,
    /// False if it failed, or its final condition did not hold.
    pub success: bool,
    /// The last result that it reported.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<i32>,
    /// The line itself, each branch of an `execute`, and the lines of the functions that it called.
    pub commands_executed: u64,
    /// How many outputs it and its body left.
    pub outputs: usize,
    /// The first of those outputs.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub output_events: Vec<Arc<Output>>,
    /// What it and its body changed.
    pub snapshot_diffs: Vec<Arc<Difference>>,
    /// Whether outputs or differences were left out.
    #[serde(skip_serializing_if = "is_false")]
    pub truncated: bool,
    /// `Server`, a player's name or a UUID.
    pub executor: String,
    /// Where it ran.
    pub position: Point,
    /// Where it was written.
    pub source: Arc<CommandSource>,
    /// The kind of error, such as `RESOURCE_NOT_FOUND`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error_code: Option<&'static str>,
    /// What went wrong.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error_message: Option<String>,
}

/// A position in a record.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Point {
    /// East.
    pub x: f64,
    /// Up.
    pub y: f64,
    /// South.
    pub z: f64,
}

/// A line that raised an error.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Diagnostic {
    /// The release.
    pub version: &'static str,
    /// The kind of error, such as `COMMAND_ERROR`.
    pub code: &'static str,
    /// What went wrong.
    pub message: String,
    /// The command.
    pub command: String,
    /// Its first word.
    pub root: String,
    /// Its file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// Its line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// Always false.
    pub success: bool,
    /// As in its trace.
    pub commands_executed: u64,
}

impl Trace {
    /// Its error, if it raised one.
    pub fn diagnostic(&self, version: &'static str) -> Option<Diagnostic> {
        Some(Diagnostic {
            version,
            code: self.error_code?,
            message: self.error_message.clone()?,
            command: self.command.clone(),
            root: self.root.clone(),
            file: self.source.file.clone(),
            line: self.source.line,
            success: false,
            commands_executed: self.commands_executed,
        })
    }
}

impl Point {
    pub(super) fn of(Vec3 { x, y, z }: Vec3) -> Point {
        Point { x, y, z }
    }
}

/// How records name whoever runs a command.
pub(super) fn executor(cx: &Context<'_>) -> String {
    let holder = |id| cx.world.entities.get(id).holder().to_string();
    cx.source.entity.map_or_else(|| "Server".to_owned(), holder)
}

/// The code of a failure in reports, or `None` if it is no error.
pub fn error_code(failure: &Failure) -> Option<&'static str> {
    match failure {
        Failure::False | Failure::Unchanged(_) => None,
        Failure::Unknown(..) | Failure::NothingToRemove(..) => Some("RESOURCE_NOT_FOUND"),
        Failure::Unsupported(_) => Some(fault_code(FaultKind::Unsupported)),
        _ => Some("COMMAND_ERROR"),
    }
}

/// The code of a fault in reports.
pub fn fault_code(kind: FaultKind) -> &'static str {
    match kind {
        FaultKind::Unsupported => "UNSUPPORTED_FEATURE",
        FaultKind::Limit | FaultKind::Fatal => "COMMAND_ERROR",
    }
}

fn is_false(flag: &bool) -> bool {
    !flag
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}
