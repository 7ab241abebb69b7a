//! `say`, `me`, `msg`, `teammsg` and `tellraw`.

use serde_json::json;

use super::text_record;
use crate::command::{Effect, ParsedEffect, Parser};
use crate::failure::{Failure, Outcome};
use crate::id::Name;
use crate::logic::selector::Players;
use crate::logic::text::{Message, display_name, resolve};
use crate::logic::{Context, target_names};
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::output::{Channel, MessageKind, Record};
use crate::world::text::Text;

struct Speak {
    manner: Manner,
    message: Message,
}

enum Manner {
    Say,
    Emote,
    Whisper(Players),
    Team,
}

struct Tellraw {
    players: Players,
    text: Text,
}

pub fn parse_say(parser: &mut Parser<'_>) -> ParsedEffect {
    speak(Manner::Say, parser)
}

pub fn parse_me(parser: &mut Parser<'_>) -> ParsedEffect {
    speak(Manner::Emote, parser)
}

pub fn parse_msg(parser: &mut Parser<'_>) -> ParsedEffect {
    speak(Manner::Whisper(parser.next()?), parser)
}

pub fn parse_teammsg(parser: &mut Parser<'_>) -> ParsedEffect {
    speak(Manner::Team, parser)
}

fn speak(manner: Manner, parser: &mut Parser<'_>) -> ParsedEffect {
    Ok(Box::new(Speak { manner, message: parser.next()? }))
}

pub fn parse_tellraw(parser: &mut Parser<'_>) -> ParsedEffect {
    Ok(Box::new(Tellraw { players: parser.next()?, text: parser.next()? }))
}

impl Effect for Speak {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let receivers = self.manner.receivers(cx)?;
        let sender = match cx.source.entity {
            Some(id) => display_name(cx.world, id),
            None => Text::literal("Server"),
        };
        let message = self.message.resolve(cx);
        let team = sender_team(cx).ok();
        cx.record(|world| {
            let targets = target_names(world, &receivers);
            self.manner.record(&sender.plain(), message.plain(), team, targets)
        });
        let mut with = vec![sender, message];
        let (kind, key) = match self.manner {
            Manner::Say => (MessageKind::Broadcast, "chat.type.announcement"),
            Manner::Emote => (MessageKind::Broadcast, "chat.type.emote"),
            Manner::Whisper(_) => (MessageKind::Private, "commands.message.display.incoming"),
            Manner::Team => {
                let title = cx.world.boards.team(sender_team(cx)?)?.display_name.clone();
                with.insert(0, Text::translate("chat.square_brackets", vec![title]));
                (MessageKind::Private, "chat.type.team.text")
            }
        };
        send_chat(cx.world, kind, Text::translate(key, with), &receivers);
        Ok(if kind == MessageKind::Broadcast { 1 } else { receivers.len() as i32 })
    }
}

impl Manner {
    fn receivers(&self, cx: &mut Context<'_>) -> Outcome<Vec<EntityId>> {
        let mut online = cx.world.entities.players().to_vec();
        match self {
            Manner::Say | Manner::Emote => {}
            Manner::Whisper(players) => return Ok(players.require(cx)?.to_vec()),
            Manner::Team => {
                let team = Some(sender_team(cx)?);
                online.retain(|&id| team_of(cx.world, id) == team);
            }
        }
        Ok(online)
    }

    fn record(
        &self,
        sender: &str,
        message: String,
        team: Option<Name>,
        targets: Vec<String>,
    ) -> Record {
        let (command, chat_type, lead) = match self {
            Manner::Say => ("say", "say_command", format!("<{sender}>")),
            Manner::Emote => ("me", "emote_command", format!("* {sender}")),
            Manner::Whisper(_) => {
                ("msg", "msg_command_incoming", format!("[{sender} -> {}]", targets.join(", ")))
            }
            Manner::Team => {
                let team = team.map_or("", Name::as_str);
                ("teammsg", "team_msg_command_incoming", format!("[{team}] <{sender}>"))
            }
        };
        let chat_type = format!("minecraft:{chat_type}");
        let record = Record::new(Channel::Chat, command, format!("{lead} {message}"))
            .payload(json!({ "sender": sender, "message": message, "chatType": chat_type }))
            .targets(targets);
        Record { raw_text: Some(message), ..record }
    }
}

fn team_of(world: &World, id: EntityId) -> Option<Name> {
    world.boards.team_of(world.entities.get(id).holder())
}

fn sender_team(cx: &Context<'_>) -> Outcome<Name> {
    let sender = cx.source.entity.ok_or(Failure::Error("only an entity can message its team"))?;
    team_of(cx.world, sender).ok_or(Failure::Error("the sender is on no team"))
}

pub fn send_chat(world: &mut World, kind: MessageKind, text: Text, players: &[EntityId]) {
    let name = |&id: &EntityId| Some(world.entities.get(id).player.as_ref()?.name);
    let receivers = players.iter().filter_map(name).collect();
    world.chat.send(world.time, kind, text, receivers);
}

impl Effect for Tellraw {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let players = self.players.require(cx)?;
        for &player in &players {
            let text = resolve(cx, &self.text, Some(player))?;
            cx.record(|world| text_record(world, Channel::Chat, "tellraw", player, &text));
            send_chat(cx.world, MessageKind::System, text, &[player]);
        }
        Ok(players.len() as i32)
    }
}
