//! Commands that show something to players.

mod bossbar;
mod chat;
mod dialog;
mod particle;
mod particle_options;
mod posteffect;
mod sound;
mod team;
mod title;
mod waypoint;

use super::{Behavior, Syntax};
use crate::failure::{Failure, Outcome};
use crate::game::Capability;
use crate::logic::target_names;
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::output::{Channel, Record};
use crate::world::player::Screen;
use crate::world::text::Text;
pub use bossbar::store_bossbar;
pub(super) use chat::send_chat;

pub const COMMANDS: &[Syntax] = &[
    Syntax::new("say", chat::parse_say, "Sends a message to everyone."),
    Syntax::new("me", chat::parse_me, "Tells everyone what the sender does.").permission(0),
    Syntax::new("msg", chat::parse_msg, "Sends a private message.").permission(0),
    Syntax::new("tell", chat::parse_msg, "The same as `msg`.").permission(0),
    Syntax::new("w", chat::parse_msg, "The same as `msg`.").permission(0),
    Syntax::new("teammsg", chat::parse_teammsg, "Sends a message to the sender's team.")
        .permission(0),
    Syntax::new("tm", chat::parse_teammsg, "The same as `teammsg`.").permission(0),
    Syntax::new("tellraw", chat::parse_tellraw, "Resolves text for each player, and sends it."),
    Syntax::new("title", title::parse, "Puts a title or the action bar on each player's screen."),
    Syntax::new("team", team::parse, "Teams, their members and their options."),
    Syntax::new("bossbar", bossbar::parse, "Boss bars, and who sees them."),
    Syntax::new(
        "dialog",
        dialog::parse,
        "Opens or closes a dialog, which a test can fill in and click.",
    )
    .behavior(Behavior::Modeled)
    .since(Capability::Dialogs),
    Syntax::new("particle", particle::parse, "Counts the players near enough to see it.")
        .behavior(Behavior::Recorded),
    Syntax::new("playsound", sound::parse_play, "Counts the players near enough to hear it.")
        .behavior(Behavior::Recorded),
    Syntax::new("stopsound", sound::parse_stop, "Counts its players.").behavior(Behavior::Recorded),
    Syntax::new("waypoint", waypoint::parse, "Lists waypoints and changes their icons.")
        .since(Capability::Waypoints),
    Syntax::new(
        "posteffect",
        posteffect::parse,
        "Keeps each player's list. Its results are assumed.",
    )
    .behavior(Behavior::Modeled)
    .since(Capability::PostEffectCommand),
];

fn edit_screen(world: &mut World, player: EntityId, edit: impl FnOnce(&mut Screen)) {
    if let Some(player) = &mut world.entities.edit(player).player {
        edit(player.screen.edit());
    }
}

/// The record of text that one player was shown.
fn text_record(
    world: &World,
    channel: Channel,
    command: &str,
    player: EntityId,
    text: &Text,
) -> Record {
    let record = Record::new(channel, command, text.plain())
        .payload(text.to_json())
        .targets(target_names(world, &[player]));
    Record { component: Some(text.clone()), ..record }
}

/// Sets an option, and fails if it had that value already.
fn change<T: PartialEq>(option: &mut T, value: T) -> Outcome<()> {
    if *option == value {
        return Err(Failure::Unchanged("nothing changed: the option has that value already"));
    }
    *option = value;
    Ok(())
}
