//! `title`.

use serde_json::json;

use super::{edit_screen, text_record};
use crate::command::{Effect, ParsedEffect, Parser};
use crate::failure::Outcome;
use crate::logic::selector::Players;
use crate::logic::text::resolve;
use crate::logic::{Context, target_names};
use crate::world::entity::EntityId;
use crate::world::output::{Channel, Record};
use crate::world::player::{Screen, TitleTimes};
use crate::world::text::Text;

struct Title {
    players: Players,
    change: Change,
}

enum Change {
    Show(Place, Text),
    Times(TitleTimes),
    Clear,
    Reset,
}

#[derive(Clone, Copy)]
enum Place {
    Title,
    Subtitle,
    ActionBar,
}

pub fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let players = parser.next()?;
    let keywords = ["title", "subtitle", "actionbar", "times", "clear", "reset"];
    let change = match parser.literal(&keywords)? {
        "title" => Change::Show(Place::Title, parser.next()?),
        "subtitle" => Change::Show(Place::Subtitle, parser.next()?),
        "actionbar" => Change::Show(Place::ActionBar, parser.next()?),
        "times" => {
            let mut ticks = || parser.arg(|parser| parser.time(0));
            Change::Times(TitleTimes { fade_in: ticks()?, stay: ticks()?, fade_out: ticks()? })
        }
        "clear" => Change::Clear,
        _ => Change::Reset,
    };
    Ok(Box::new(Title { players, change }))
}

impl Effect for Title {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let players = self.players.require(cx)?;
        match self.change {
            Change::Show(place, ref text) => {
                players.iter().try_for_each(|&player| show(cx, player, place, text))?;
            }
            Change::Times(times @ TitleTimes { fade_in, stay, fade_out }) => {
                let record = || {
                    Record::new(
                        Channel::Title,
                        "title times",
                        format!("{fade_in} {stay} {fade_out}"),
                    )
                    .payload(json!({ "fadeIn": fade_in, "stay": stay, "fadeOut": fade_out }))
                };
                adjust(cx, &players, record, |screen| screen.title_times = times);
            }
            Change::Clear => {
                adjust(cx, &players, || Record::new(Channel::Title, "title clear", "clear"), clear);
            }
            Change::Reset => {
                let record = || Record::new(Channel::Title, "title reset", "reset");
                adjust(cx, &players, record, |screen| {
                    clear(screen);
                    screen.title_times = TitleTimes::default();
                });
            }
        }
        Ok(players.len() as i32)
    }
}

fn show(cx: &mut Context<'_>, player: EntityId, place: Place, text: &Text) -> Outcome<()> {
    let text = resolve(cx, text, Some(player))?;
    let command = match place {
        Place::Title => "title title",
        Place::Subtitle => "title subtitle",
        Place::ActionBar => "title actionbar",
    };
    cx.record(|world| text_record(world, Channel::Title, command, player, &text));
    let now = cx.world.time;
    edit_screen(cx.world, player, |screen| {
        // A title that fades takes its subtitle with it.
        if screen.title.is_some() && screen.title_at(now).is_none() {
            clear(screen);
        }
        match place {
            Place::Title => screen.title = Some((text, now)),
            Place::Subtitle => screen.subtitle = Some(text),
            Place::ActionBar => screen.action_bar = Some((text, now)),
        }
    });
    Ok(())
}

fn adjust(
    cx: &mut Context<'_>,
    players: &[EntityId],
    record: impl FnOnce() -> Record,
    edit: impl Fn(&mut Screen),
) {
    players.iter().for_each(|&player| edit_screen(cx.world, player, &edit));
    cx.record(|world| record().targets(target_names(world, players)));
}

fn clear(screen: &mut Screen) {
    screen.title = None;
    screen.subtitle = None;
}
