//! A log in the style of a server's `latest.log`: chat, and the commands that failed.

use std::collections::VecDeque;
use std::fmt;

use super::Witness;
use super::stack::{Origin, Stack};
use crate::failure::Failure;
use crate::logic::Context;
use crate::pack::Program;
use crate::vm::{Event, Observer};
use crate::wording::harmless;
use crate::world::World;
use crate::world::output::MessageKind;

const KEPT_LINES: usize = 200;
const TICKS_PER_SECOND: i64 = 20;

#[derive(Debug, Clone, Copy)]
pub enum Level {
    Info,
    Warn,
    Error,
}

/// `Display` gives its latest lines. Their clock is the game time.
#[derive(Default)]
pub struct GameLog {
    origin: Origin,
    lines: VecDeque<String>,
    dropped: usize,
    /// The index of the first chat message that is not logged yet.
    next_message: u64,
    stack: Stack,
}

impl GameLog {
    pub fn add(&mut self, tick: i64, thread: &str, level: Level, text: &str) {
        if self.lines.len() == KEPT_LINES {
            self.lines.pop_front();
            self.dropped += 1;
        }
        let level = match level {
            Level::Info => "INFO",
            Level::Warn => "WARN",
            Level::Error => "ERROR",
        };
        let seconds = tick / TICKS_PER_SECOND;
        let (hours, minutes, seconds) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
        let hundredths = tick % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND;
        self.lines.push_back(format!(
            "[{hours:02}:{minutes:02}:{seconds:02}.{hundredths:02}] [{thread} thread/{level}]: {}",
            harmless(text)
        ));
    }

    /// Logs the chat since the last call.
    pub fn read_chat(&mut self, world: &World) {
        for message in world.chat.since(self.next_message) {
            let text = message.text.plain();
            let receivers: Vec<&str> = message.receivers.iter().map(|name| name.as_str()).collect();
            let line = match message.kind {
                MessageKind::Broadcast => text,
                _ => format!("[to {}] {text}", receivers.join(", ")),
            };
            self.add(message.tick, "Server", Level::Info, &line);
        }
        self.next_message = world.chat.sent();
    }

    fn warn(&mut self, what: &dyn fmt::Display, program: &Program, world: &World) {
        let place = match self.stack.current().and_then(|line| line.location(program)) {
            Some(location) => location.to_string(),
            None => self.origin.to_string(),
        };
        self.add(world.time, "Server", Level::Warn, &format!("{what} ({place})"));
    }
}

impl Observer for GameLog {
    fn observe(&mut self, event: Event<'_>, program: &Program, cx: &mut Context<'_>) {
        if cx.world.chat.sent() != self.next_message {
            self.read_chat(cx.world);
        }
        match event {
            Event::Failed(Failure::Unsupported(_)) => {}
            Event::Failed(failure) if failure.is_error() => self.warn(failure, program, cx.world),
            Event::Unsupported(what) => self.warn(&Failure::Unsupported(what), program, cx.world),
            Event::CutOff => {
                self.warn(&"the chain reached `max_command_sequence_length`", program, cx.world)
            }
            _ => self.stack.follow(event),
        }
    }
}

impl Witness for GameLog {
    fn set_origin(&mut self, origin: Origin) {
        self.origin = origin;
    }

    fn catch_up(&mut self, _: &Program, world: &mut World) {
        self.read_chat(world);
    }
}

impl fmt::Display for GameLog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.dropped > 0 {
            writeln!(f, "... {} earlier lines", self.dropped)?;
        }
        self.lines.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}
