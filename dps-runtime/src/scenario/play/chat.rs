//! What a player types, and the commands that clicks send.

use serde_json::json;

use super::act::Actor;
use crate::failure::Failure;
use crate::game::Capability;
use crate::logic::text::display_name;
use crate::logic::{Context, target_names};
use crate::scenario::error::Error;
use crate::world::entity::EntityId;
use crate::world::output::{Channel, MessageKind, Record};
use crate::world::source::{CONSOLE_LEVEL, FUNCTION_LEVEL};
use crate::world::text::Text;

const LONGEST_MESSAGE: usize = 256;
/// The commands whose message a client signs, which it does only for what the player typed.
const SIGNED: [&str; 7] = ["say", "me", "msg", "tell", "w", "teammsg", "tm"];

impl Actor<'_> {
    pub(super) fn chat(&mut self, typed: &str) -> Result<(), Error> {
        if typed.encode_utf16().count() > LONGEST_MESSAGE {
            return Err(Error::input(format!("chat takes at most {LONGEST_MESSAGE} characters")));
        }
        require_typable(typed)?;
        let text = typed.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
        match text.strip_prefix('/') {
            Some(command) => self.send_command(command),
            None if text.is_empty() => Ok(()),
            None => self.always(|cx, id| speak(cx, id, &text)),
        }
    }

    /// The command of a button or of clickable text. A client's request for confirmation counts as granted.
    pub(super) fn run_clicked(&mut self, text: &str) -> Result<(), Error> {
        let refuse = |why: &str| Err(Error::input(format!("a click cannot run `{text}`: {why}")));
        let needs_slash = !self.session.world.game.has(Capability::SnakeCaseTextEvents);
        if needs_slash && !text.starts_with('/') {
            let since = Capability::SnakeCaseTextEvents.since();
            return refuse(&format!("before {since} it must start with `/`"));
        }
        let command = text.strip_prefix('/').unwrap_or(text);
        let is_signed = |part: &str| part.split_once(' ').is_some_and(|it| SIGNED.contains(&it.0));
        let chained = command.strip_prefix("execute ").and_then(|rest| rest.split_once("run "));
        if is_signed(chained.map_or(command, |(_, last)| last)) {
            return refuse("it sends a message in the player's name; use `trigger`");
        }
        require_typable(command)?;
        self.send_command(command)
    }

    /// What the game refuses this player is told to them in red. What it would refuse anyone fails the test.
    fn send_command(&mut self, text: &str) -> Result<(), Error> {
        let (program, permission) = (self.session.program(), self.player().permission);
        let command = match program.parse(text, permission) {
            Ok(command) => command,
            Err(refusal) => {
                program.parse(text, CONSOLE_LEVEL).map_err(|error| {
                    Error::from(error).edit(|error| error.command = Some(text.to_owned()))
                })?;
                return self.refuse(format!("Unknown or incomplete command: {refusal}"));
            }
        };
        if permission < FUNCTION_LEVEL && whispers_to_selector(text) {
            return self.refuse("only an operator can use a selector".to_owned());
        }
        let source = self.source();
        match self.session.vm().run_command(&command, text, &source)?.failure {
            None | Some(Failure::Unsupported(_)) => Ok(()),
            Some(failure) => self.refuse(failure.to_string()),
        }
    }

    fn refuse(&mut self, reason: String) -> Result<(), Error> {
        let Some(entity) = self.session.world.entities.find(self.id) else { return Ok(()) };
        let receivers = entity.player.iter().map(|player| player.name).collect();
        self.always(|cx, id| {
            cx.record(|world| {
                Record::new(Channel::Chat, "feedback", &reason).targets(target_names(world, &[id]))
            });
            let text = Text::literal(reason).styled("color", "red");
            cx.world.chat.send(cx.world.time, MessageKind::System, text, receivers);
        })
    }
}

fn require_typable(text: &str) -> Result<(), Error> {
    match text.chars().find(|&letter| letter == '§' || letter.is_ascii_control()) {
        Some(letter) => Err(Error::input(format!("the game allows no {letter:?} in chat"))),
        None => Ok(()),
    }
}

fn whispers_to_selector(command: &str) -> bool {
    let (name, rest) = command.split_once(' ').unwrap_or_default();
    matches!(name, "msg" | "tell" | "w") && rest.starts_with('@')
}

fn speak(cx: &mut Context<'_>, id: EntityId, message: &str) {
    let sender = display_name(cx.world, id);
    let text = Text::translate("chat.type.text", vec![sender.clone(), Text::literal(message)]);
    cx.record(|world| Record {
        raw_text: Some(message.to_owned()),
        ..Record::new(Channel::Chat, "chat", text.plain())
            .payload(
                json!({"sender": sender.plain(), "message": message, "chatType": "minecraft:chat"}),
            )
            .targets(target_names(world, world.entities.players()))
    });
    let online = cx.world.entities.players().iter().map(|&id| cx.world.player(id).name).collect();
    cx.world.chat.send(cx.world.time, MessageKind::Broadcast, text, online);
}
