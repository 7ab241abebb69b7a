//! `advancement`

use serde_json::json;

use crate::command::{Effect, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Named, Outcome};
use crate::id::{Id, Name};
use crate::logic::advancement::{self, Advancement};
use crate::logic::selector::Players;
use crate::logic::{Context, Library, target_names};
use crate::wording::suggestion;
use crate::world::entity::EntityId;
use crate::world::output::Record;

pub const ADVANCEMENT: Syntax = Syntax::new(
    "advancement",
    parse,
    "Grants and revokes, with rewards. The game's own advancements need its jar.",
);

struct ChangeProgress {
    action: &'static str,
    players: Players,
    mode: &'static str,
    /// `None` for `everything`.
    advancement: Option<Id>,
    criterion: Option<Name>,
}

/// A player, an advancement and a criterion that changed.
type Update = (EntityId, Id, Name);

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let (action, players) = (parser.literal(&["grant", "revoke"])?, parser.next()?);
    let mode = parser.literal(&["only", "from", "until", "through", "everything"])?;
    let start = parser.cursor() + 1;
    let advancement: Option<Id> = (mode != "everything").then(|| parser.next()).transpose()?;
    if let Some(id) = advancement {
        parser.note_reference(Named::Advancement, id.name(), start);
    }
    let criterion = match mode {
        "only" => parser.optional_arg(|parser| Ok(Name::new(parser.take_rest())))?,
        _ => None,
    };
    Ok(Box::new(ChangeProgress { action, players, mode, advancement, criterion }))
}

impl Effect for ChangeProgress {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let players = self.players.require(cx)?;
        let chosen = self.chosen(cx.library)?;
        let (mut updates, mut changed) = (Vec::new(), 0);
        for &player in &players {
            for &id in &chosen {
                changed += i32::from(self.change(cx, player, id, &mut updates)?);
            }
        }
        if changed == 0 {
            return Err(Failure::Unchanged("no player's advancements changed"));
        }
        cx.record(|world| {
            let targets = target_names(world, &players);
            let ids: Vec<&str> = chosen.iter().map(|id| id.as_str()).collect();
            let update = |&(player, id, criterion): &Update| {
                let player = world.entities.get(player).holder().to_string();
                json!({"player": player, "advancement": id.as_str(), "criterion": criterion.as_str()})
            };
            let updates: Vec<_> = updates.iter().map(update).collect();
            let payload = json!({"action": self.action, "mode": self.mode, "targets": targets, "advancements": ids, "changed": changed, "updates": updates});
            Record::data(format!("advancement {}", self.action), changed, payload).targets(targets)
        });
        Ok(changed)
    }
}

impl ChangeProgress {
    fn chosen(&self, library: &Library) -> Outcome<Vec<Id>> {
        let all = &library.advancements;
        let Some(id) = self.advancement else { return Ok(all.iter().map(|(id, _)| id).collect()) };
        let advancement: &Advancement = library.require(id)?;
        if let Some(name) = self.criterion.filter(|&name| !advancement.has_criterion(name)) {
            let hint = suggestion(name.as_str(), advancement.criteria().map(Name::as_str));
            return Err(Failure::message(format!(
                "the advancement `{id}` has no criterion `{name}`{hint}"
            )));
        }
        let mut chosen =
            if matches!(self.mode, "until" | "through") { all.ancestors(id) } else { Vec::new() };
        chosen.push(id);
        if matches!(self.mode, "from" | "through") {
            chosen.extend(all.descendants(id));
        }
        Ok(chosen)
    }

    /// Tells whether anything changed.
    fn change(
        &self,
        cx: &mut Context<'_>,
        player: EntityId,
        id: Id,
        updates: &mut Vec<Update>,
    ) -> Outcome<bool> {
        let definition: &Advancement = cx.library.require(id)?;
        let grants = self.action == "grant";
        if grants && self.criterion.is_none() && advancement::is_done(cx, player, id) == Some(true)
        {
            return Ok(false);
        }
        let before = updates.len();
        for name in
            definition.criteria().filter(|&name| self.criterion.is_none_or(|wanted| wanted == name))
        {
            if advancement::set_criterion(cx, player, id, name, grants) {
                updates.push((player, id, name));
            }
        }
        Ok(updates.len() > before)
    }
}
