//! `dialog`.

use serde_json::{Value, json};

use super::edit_screen;
use crate::command::{Effect, ParsedEffect, Parser};
use crate::failure::Outcome;
use crate::game::{Game, Registry};
use crate::logic::selector::Players;
use crate::logic::{Context, target_names};
use crate::nbt::{Compound, Decoded, Nbt, Node};
use crate::syntax::Parsed;
use crate::world::output::{Channel, Record};
use crate::world::player::Dialog;
use crate::world::text::Text;

/// Each type of dialog, with the keys that it needs beside its title.
const TYPES: [(&str, &[&str]); 5] = [
    ("notice", &[]),
    ("confirmation", &["yes", "no"]),
    ("multi_action", &["actions"]),
    ("server_links", &[]),
    ("dialog_list", &["dialogs"]),
];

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
    let inline = Compound::parse(&mut parser.reader, parser.game.snbt())?;
    check_outline(Node::root(&Nbt::Compound(inline.clone())), parser.game)
        .map_err(|error| error.over(start..parser.cursor()))?;
    Ok(Dialog::Inline(inline))
}

fn check_outline(node: Node<'_>, game: &'static Game) -> Decoded<()> {
    let kind = node.field("type")?;
    let name = kind.id()?.vanilla_path();
    let Some((_, keys)) = TYPES.iter().find(|(known, _)| Some(*known) == name) else {
        return Err(kind.not_one_of(TYPES.map(|(known, _)| known)));
    };
    Text::decode(node.field("title")?, game)?;
    keys.iter().try_for_each(|key| node.field(key).map(drop))
}

impl Effect for SetDialog {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let players = self.players.require(cx)?;
        for &player in &players {
            edit_screen(cx.world, player, |screen| screen.dialog.clone_from(&self.dialog));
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
