//! `tag`

use std::collections::BTreeSet;

use crate::command::{Effect, ParsedEffect, Parser, Shortcut, Syntax};
use crate::failure::{Failure, Outcome};
use crate::id::Name;
use crate::logic::Context;
use crate::logic::selector::Selector;

pub const TAG: Syntax =
    Syntax::new("tag", parse, "Adds, removes and counts tags, at most 1,024 an entity.");

struct Change {
    targets: Selector,
    tag: Name,
    adds: bool,
}

struct List(Selector);

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let targets = parser.next()?;
    let adds = match parser.literal(&["add", "remove", "list"])? {
        "list" => return Ok(Box::new(List(targets))),
        action => action == "add",
    };
    parser.space()?;
    Ok(Box::new(Change { targets, tag: Name::new(parser.word()), adds }))
}

impl Effect for Change {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let targets = self.targets.require(cx)?;
        let entities = &mut cx.world.entities;
        let change = |&&id: &&_| {
            if self.adds {
                entities.add_tag(id, self.tag)
            } else {
                entities.remove_tag(id, self.tag)
            }
        };
        match targets.iter().filter(change).count() {
            0 if self.adds => {
                Err(Failure::Unchanged("the target has this tag already, or too many"))
            }
            0 => Err(Failure::Unchanged("the target does not have this tag")),
            count => Ok(count as i32),
        }
    }

    fn shortcut(&self) -> Shortcut {
        Shortcut::needing(&self.targets)
    }
}

impl Effect for List {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let targets = self.0.require(cx)?;
        let tags = targets.iter().flat_map(|&id| cx.world.entities.get(id).tags());
        Ok(tags.collect::<BTreeSet<_>>().len() as i32)
    }
}
