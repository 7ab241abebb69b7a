//! `recipe`

use serde_json::json;

use crate::command::{Effect, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Named, Outcome};
use crate::game::Registry;
use crate::id::Id;
use crate::logic::recipe::{self, Recipe};
use crate::logic::selector::Players;
use crate::logic::{Context, target_names};
use crate::world::output::Record;

pub const RECIPE: Syntax =
    Syntax::new("recipe", parse, "Changes the recipe book. The game's own recipes need its jar.");

struct ChangeBook {
    action: &'static str,
    players: Players,
    /// `None` stands for all.
    recipe: Option<Id>,
}

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let (action, players) = (parser.literal(&["give", "take"])?, parser.next()?);
    let start = parser.cursor() + 1;
    let recipe: Option<Id> = if parser.eat_literal("*") { None } else { Some(parser.next()?) };
    if let Some(id) = recipe {
        parser.note_reference(Named::Recipe, id.name(), start);
    }
    Ok(Box::new(ChangeBook { action, players, recipe }))
}

impl Effect for ChangeBook {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let players = self.players.require(cx)?;
        let recipes = match self.recipe {
            Some(id) => cx.library.require::<Recipe>(id).map(|_| vec![id])?,
            None => cx.library.ids(Registry::Recipe).collect(),
        };
        let change = if self.action == "give" { recipe::unlock } else { recipe::forget };
        let mut changed = 0;
        for &player in &players {
            changed += recipes.iter().filter(|&&id| change(cx, player, id)).count() as i32;
        }
        if changed == 0 {
            return Err(Failure::Unchanged("no recipe book changed"));
        }
        cx.record(|world| {
            let targets = target_names(world, &players);
            let recipe = self.recipe.map_or("*", Id::as_str);
            let payload = json!({"action": self.action, "targets": targets, "recipe": recipe, "changed": changed});
            Record::data(format!("recipe {}", self.action), changed, payload).targets(targets)
        });
        Ok(changed)
    }
}
