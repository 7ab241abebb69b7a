//! `save-all`, `save-on`, `save-off` and `stop`.

use serde_json::json;

use super::{OWNER, effect, log, switch};
use crate::command::{Behavior, ParsedEffect, Parser, Syntax};

pub const SAVE_ALL: Syntax =
    recorded("save-all", save_all, "Records the request. Nothing is written.");
pub const SAVE_ON: Syntax = recorded("save-on", save_on, "Notes that saving is on.");
pub const SAVE_OFF: Syntax = recorded("save-off", save_off, "Notes that saving is off.");
pub const STOP: Syntax = recorded("stop", stop, "Records the request. The test goes on.");

const fn recorded(
    name: &'static str,
    read: fn(&mut Parser<'_>) -> ParsedEffect,
    summary: &'static str,
) -> Syntax {
    Syntax::new(name, read, summary).permission(OWNER).behavior(Behavior::Recorded)
}

fn save_all(parser: &mut Parser<'_>) -> ParsedEffect {
    let flush = parser.eat_literal("flush");
    effect(move |cx| {
        log(cx, "save-all", || json!({"noOp": true, "flush": flush}));
        Ok(1)
    })
}

fn save_on(_: &mut Parser<'_>) -> ParsedEffect {
    switch("save-on", |server| &mut server.saves_automatically, true, "saving is already on")
}

fn save_off(_: &mut Parser<'_>) -> ParsedEffect {
    switch("save-off", |server| &mut server.saves_automatically, false, "saving is already off")
}

fn stop(_: &mut Parser<'_>) -> ParsedEffect {
    effect(|cx| {
        log(cx, "stop", || json!({"noOp": true}));
        Ok(1)
    })
}
