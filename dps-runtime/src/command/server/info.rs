//! `help`, `list`, `seed` and `version`.

use serde_json::json;

use super::{ANYONE, effect, log};
use crate::command::{Behavior, ParsedEffect, Parser, Syntax, table};
use crate::failure::Failure;
use crate::game::{Capability, CommandNode, CommandTree};
use crate::logic::target_names;
use crate::world::output::Record;

pub const HELP: Syntax =
    Syntax::new("help", help, "Counts the commands, or the ways to go on from one.")
        .permission(ANYONE)
        .behavior(Behavior::Recorded);
pub const LIST: Syntax = Syntax::new("list", list, "Counts the players.").permission(ANYONE);
pub const SEED: Syntax = Syntax::new("seed", seed, "Gives the world seed.");
pub const VERSION: Syntax =
    Syntax::new("version", version, "Records the release.").since(Capability::VersionCommand);

fn help(parser: &mut Parser<'_>) -> ParsedEffect {
    let words = parser.optional_arg(|parser| Ok(parser.take_rest()))?.unwrap_or("");
    let tree = parser.game.command_tree();
    let may_run = |node: &&CommandNode| {
        let syntax = table::find(node.name);
        syntax.is_some_and(|syntax| parser.require_permission(syntax.permission, 0).is_ok())
    };
    let next: Option<Vec<_>> = match words.split_once(' ').unwrap_or((words, "")) {
        ("", _) => Some(tree.children(tree.root()).filter(may_run).collect()),
        (command, rest) => (tree.command(command).filter(may_run))
            .map(|node| tree.children(follow(tree, node, rest)).collect()),
    };
    effect(move |cx| {
        let next = next.as_ref().ok_or(Failure::Error("unknown command, or not permitted"))?;
        log(cx, "help", || json!({"usages": Vec::from_iter(next.iter().map(|node| node.name))}));
        Ok(next.len() as i32)
    })
}

/// Goes down the tree for as long as the words are keywords.
fn follow<'a>(tree: &'a CommandTree, mut node: &'a CommandNode, words: &str) -> &'a CommandNode {
    for word in words.split(' ') {
        match tree.next(node).find(|child| child.argument.is_none() && child.name == word) {
            Some(child) => node = child,
            None => break,
        }
    }
    node
}

fn list(parser: &mut Parser<'_>) -> ParsedEffect {
    parser.eat_literal("uuids");
    effect(|cx| {
        let count = cx.world.entities.players().len();
        cx.record(|world| {
            let names = target_names(world, world.entities.players());
            Record::data("list", names.join(", "), json!({"count": count, "players": names}))
        });
        Ok(count as i32)
    })
}

fn seed(_: &mut Parser<'_>) -> ParsedEffect {
    effect(|cx| {
        let seed = cx.world.random.seed();
        cx.record(|_| Record::data("seed", seed, json!({"seed": seed})));
        Ok(seed as i32)
    })
}

fn version(_: &mut Parser<'_>) -> ParsedEffect {
    effect(|cx| {
        let game = cx.game();
        let payload = || json!({"name": game.name(), "dataVersion": game.data_version()});
        cx.record(|_| Record::data("version", game, payload()));
        Ok(1)
    })
}
