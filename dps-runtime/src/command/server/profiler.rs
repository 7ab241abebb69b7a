//! `debug`, `jfr` and `perf`.

use serde_json::json;

use super::{ADMIN, OWNER, effect, log, server};
use crate::command::function::{Arguments, Call, Target};
use crate::command::table::Read;
use crate::command::{Action, Behavior, ParsedEffect, Parser, Syntax};
use crate::failure::Failure;
use crate::syntax::Parsed;

pub const DEBUG: Syntax = Syntax::reading(
    "debug",
    Read::Action(debug),
    "Notes that the profiler runs, or calls a function. No report is written.",
)
.permission(ADMIN)
.behavior(Behavior::Recorded);
pub const JFR: Syntax = Syntax::new("jfr", |parser| start_or_stop(parser, "jfr", 1), SUMMARY)
    .permission(OWNER)
    .behavior(Behavior::Recorded);
pub const PERF: Syntax = Syntax::new("perf", |parser| start_or_stop(parser, "perf", 0), SUMMARY)
    .permission(OWNER)
    .behavior(Behavior::Recorded);

const SUMMARY: &str = "Notes that the profiler runs. No report is written.";

fn debug(parser: &mut Parser<'_>) -> Parsed<Action> {
    match parser.literal(&["start", "stop", "function"])? {
        "function" => {
            let call = Call { target: Target::parse(parser)?, arguments: Arguments::None };
            Ok(Action::Call(Box::new(call)))
        }
        "start" => toggle("debug", true, 0).map(Action::Effect),
        // The result is the ticks in a second that it measured.
        _ => toggle("debug", false, 20).map(Action::Effect),
    }
}

fn start_or_stop(parser: &mut Parser<'_>, profiler: &'static str, result: i32) -> ParsedEffect {
    toggle(profiler, parser.literal(&["start", "stop"])? == "start", result)
}

fn toggle(profiler: &'static str, starts: bool, result: i32) -> ParsedEffect {
    effect(move |cx| {
        let running = &mut server(cx).profilers;
        if starts && !running.insert(profiler) {
            return Err(Failure::Unchanged("the profiler is already running"));
        }
        if !starts && !running.remove(profiler) {
            return Err(Failure::Unchanged("the profiler is not running"));
        }
        log(
            cx,
            profiler,
            || json!({"noOp": true, "action": if starts { "start" } else { "stop" }}),
        );
        Ok(result)
    })
}
