//! Commands of the server and of the level as a whole.

mod ban;
mod connection;
mod datapack;
mod difficulty;
mod fetchprofile;
mod info;
mod locate;
mod op;
mod profiler;
mod profiles;
mod save;
mod setworldspawn;
mod stopwatch;
mod test;
mod tick;
mod time;
mod timeline;
mod weather;
mod whitelist;
mod worldborder;

use serde_json::{Value, json};

use super::{Effect, ParsedEffect, Syntax};
use crate::failure::{Failure, Outcome};
use crate::logic::Context;
use crate::world::level::Server;
use crate::world::output::{Channel, Record};
pub use setworldspawn::SpawnAngles;
pub use stopwatch::parse_if_stopwatch;

pub const COMMANDS: &[Syntax] = &[
    ban::BAN,
    ban::BAN_IP,
    ban::BANLIST,
    datapack::DATAPACK,
    profiler::DEBUG,
    difficulty::DEFAULTGAMEMODE,
    op::DEOP,
    difficulty::DIFFICULTY,
    fetchprofile::FETCHPROFILE,
    info::HELP,
    profiler::JFR,
    connection::KICK,
    info::LIST,
    locate::LOCATE,
    op::OP,
    ban::PARDON,
    ban::PARDON_IP,
    profiler::PERF,
    connection::PUBLISH,
    datapack::RELOAD,
    save::SAVE_ALL,
    save::SAVE_OFF,
    save::SAVE_ON,
    info::SEED,
    connection::SETIDLETIMEOUT,
    setworldspawn::SETWORLDSPAWN,
    save::STOP,
    stopwatch::STOPWATCH,
    test::TEST,
    tick::TICK,
    time::TIME,
    connection::TRANSFER,
    connection::UNPUBLISH,
    info::VERSION,
    weather::WEATHER,
    whitelist::WHITELIST,
    worldborder::WORLDBORDER,
];

const ANYONE: u8 = 0;
const ADMIN: u8 = 3;
const OWNER: u8 = 4;

/// A command whose typed form is what a closure has captured.
struct Closure<F>(F);

impl<F: Fn(&mut Context<'_>) -> Outcome + Send + Sync> Effect for Closure<F> {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        self.0(cx)
    }
}

fn effect(run: impl Fn(&mut Context<'_>) -> Outcome + Send + Sync + 'static) -> ParsedEffect {
    Ok(Box::new(Closure(run)))
}

fn server<'a>(cx: &'a mut Context<'_>) -> &'a mut Server {
    &mut cx.world.level.edit().server
}

/// Leaves the record of a command that only an operator would notice.
fn log(cx: &mut Context<'_>, command: &str, arguments: impl FnOnce() -> Value) {
    cx.record(|_| Record::new(Channel::Debug, command, command).payload(arguments()));
}

/// A command that turns a setting on or off, and fails if it already is.
fn switch(
    command: &'static str,
    setting: fn(&mut Server) -> &mut bool,
    value: bool,
    unchanged: &'static str,
) -> ParsedEffect {
    effect(move |cx| {
        if std::mem::replace(setting(server(cx)), value) == value {
            return Err(Failure::Unchanged(unchanged));
        }
        log(cx, command, || json!({"enabled": value}));
        Ok(1)
    })
}
