//! What is attached at a test's first failure: what each player sees and carries, and a log.

use std::mem;

use serde_json::json;

use super::AttachmentKind;
use crate::observe::log::{GameLog, Level};
use crate::scenario::assertion::brief;
use crate::scenario::error::Error;
use crate::scenario::report::MOST_COMMANDS_EXPLAINED;
use crate::scenario::session::Watcher;
use crate::scenario::{Action, Sandbox};

const PLAYERS_CAPTURED: usize = 8;

type Capture = fn(&Sandbox, &str) -> Result<String, Error>;

const OF_EACH_PLAYER: [(&str, AttachmentKind, Capture); 3] = [
    ("screenshot", AttachmentKind::Svg, |it, name| Ok(it.screenshot(name)?.to_string())),
    ("inventory", AttachmentKind::Json, |it, name| {
        Ok(format!("{:#}", json!(it.screen(name)?.inventory)))
    }),
    ("screen", AttachmentKind::Json, |it, name| Ok(format!("{:#}", json!(it.screen(name)?)))),
];

impl Sandbox {
    /// Attaches the state as it is now, unless an earlier failure has done so.
    pub(in crate::scenario) fn capture_failure(&mut self, failure: &Error) {
        if self.has_capture() {
            return;
        }
        for name in self.players().iter().take(PLAYERS_CAPTURED) {
            for (noun, kind, capture) in OF_EACH_PLAYER {
                self.capture(&format!("{noun} of {name}"), kind, |it| capture(it, name))
                    .automatic = true;
            }
        }
        self.capture("latest.log", AttachmentKind::Text, |it| Ok(it.log(Some(failure))))
            .automatic = true;
    }

    pub(in crate::scenario) fn has_capture(&self) -> bool {
        self.artifacts.attachments.iter().any(|attachment| attachment.automatic)
    }

    /// For a failure that does not count.
    pub(in crate::scenario) fn discard_capture(&mut self) {
        self.artifacts.attachments.retain(|attachment| !attachment.automatic);
    }

    /// The latest lines of a log in the game's style: load problems, steps, chat and failed commands.
    pub fn game_log(&self) -> String {
        self.log(None)
    }

    fn log(&self, failure: Option<&Error>) -> String {
        let mut log = GameLog::default();
        for problem in self.problems() {
            let level = if problem.is_error() { Level::Error } else { Level::Warn };
            log.add(0, "Server", level, &format!("{} ({})", problem.message, problem.file));
        }
        if self.commands_run() <= MOST_COMMANDS_EXPLAINED {
            log = self.replay_into(log);
        } else {
            log.add(0, "Test", Level::Warn, "too many commands to replay; only the chat follows");
            log.read_chat(&self.session.world);
        }
        if let Some(failure) = failure {
            log.add(self.game_time(), "Test", Level::Error, &failure.message);
        }
        log.to_string()
    }

    fn replay_into(&self, log: GameLog) -> GameLog {
        let mut session =
            self.replay(0, |session| session.watcher = Watcher::Witness(Box::new(log)));
        let mut previous = None;
        for step in &self.history {
            // A wait is the same step many times over.
            let is_repeated = previous.replace(&step.action) == Some(&step.action);
            let tick = session.world.time;
            if let Some(log) = session.witness::<GameLog>()
                && !(is_repeated && step.action == Action::Ticks(1))
            {
                log.add(tick, "Test", Level::Info, &brief(&json!(step.action)));
            }
            _ = step.run(&mut session);
        }
        session.witness().map(mem::take).unwrap_or_default()
    }
}
