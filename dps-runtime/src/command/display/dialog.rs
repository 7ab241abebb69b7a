//! `dialog`.

use serde_json::{Value, json};

use super::edit_screen;
use crate::command::{Effect, ParsedEffect, Parser};
use crate::failure::Outcome;
use crate::game::Registry;
use crate::logic::dialog::Form;
use crate::logic::selector::Players;
use crate::logic::{Context, target_names};
use crate::nbt::Compound;
use crate::syntax::Parsed;
use crate::world::output::{Channel, Record};
use crate::world::player::Dialog;

struct SetDialog {
    players: Players,
    dialog: Option<Dialog>,
}

pub fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let shows = parser.literal(&["show", "clear"])? == "show";
    let players = parser.next()?;
    let dialog = shows.then(|| parser.arg(dialog)).transpose()?;
    Ok(Box::new(SetDialog { players, dialog }))
}

fn dialog(parser: &mut Parser<'_>) -> Parsed<Dialog> {
    if parser.peek() != Some(b'{') {
        return parser.library.read_id(&mut parser.reader, Registry::Dialog).map(Dialog::Named);
    }
    let start = parser.cursor();
    let inline = Dialog::Inline(Compound::parse(&mut parser.reader, parser.game.snbt())?);
    Form::of(&inline, parser.library).map_err(|error| error.over(start..parser.cursor()))?;
    Ok(inline)
}

impl Effect for SetDialog {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let players = self.players.require(cx)?;
        for &player in &players {
            edit_screen(cx.world, player, |screen| screen.show_dialog(self.dialog.clone()));
        }
        cx.record(|world| {
            let (command, text, dialog) = match &self.dialog {
                Some(Dialog::Named(id)) => ("dialog show", id.as_str(), id.as_str().into()),
                Some(Dialog::Inline(inline)) => ("dialog show", "inline", inline.to_json()),
                None => ("dialog clear", "clear", Value::Null),
            };
            Record::new(Channel::Visual, command, text)
                .payload(json!({ "dialog": dialog }))
                .targets(target_names(world, &players))
        });
        Ok(players.len() as i32)
    }
}
