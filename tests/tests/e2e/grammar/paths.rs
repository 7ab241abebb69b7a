//! Walks a command tree.

use std::fmt;

use dps::internal::game::{CommandNode, CommandTree, Game};

use super::samples::sample;

/// The nodes from a command's name to some point in its syntax.
#[derive(Clone)]
pub struct Path {
    nodes: Vec<&'static CommandNode>,
    /// What completes a path that leads back into `execute` or to any command.
    ending: &'static str,
}

/// Every path of a release, complete or not.
pub fn paths(game: &'static Game) -> Vec<Path> {
    let tree = game.command_tree();
    let mut found = Vec::new();
    extend(tree, tree.root(), &mut Vec::new(), &mut found);
    found
}

fn extend(
    tree: &'static CommandTree,
    parent: &'static CommandNode,
    nodes: &mut Vec<&'static CommandNode>,
    found: &mut Vec<Path>,
) {
    for node in tree.next(parent) {
        nodes.push(node);
        found.push(Path { nodes: nodes.clone(), ending: "" });
        match tree.redirect(node).map(|target| target.name) {
            Some("root") => found.push(Path { nodes: nodes.clone(), ending: " seed" }),
            Some("execute") => found.push(Path { nodes: nodes.clone(), ending: " run seed" }),
            _ => extend(tree, node, nodes, found),
        }
        nodes.pop();
    }
}

impl Path {
    pub fn is_complete(&self) -> bool {
        !self.ending.is_empty() || self.nodes.last().is_some_and(|node| node.executable)
    }

    /// The path with a sample for each argument.
    pub fn line(&self, game: &Game) -> String {
        let word = |(index, node): (usize, &&CommandNode)| match &node.argument {
            Some(argument) => sample(game, &self.nodes[..index], node.name, argument),
            None => node.name.to_owned(),
        };
        self.nodes.iter().enumerate().map(word).collect::<Vec<_>>().join(" ") + self.ending
    }

    /// Whether it has a keyword at a place where the release has neither that keyword nor an argument that could be it.
    pub fn has_keyword_unknown_to(&self, game: &Game) -> bool {
        let tree = game.command_tree();
        let mut place = tree.root();
        for node in &self.nodes {
            let is_same = |other: &&CommandNode| match (&node.argument, &other.argument) {
                (Some(own), Some(other)) => own.parser == other.parser,
                (None, None) => node.name == other.name,
                _ => false,
            };
            match tree.next(place).find(is_same) {
                Some(same) => place = same,
                None => {
                    return node.argument.is_none()
                        && tree.next(place).all(|it| it.argument.is_none());
                }
            }
        }
        false
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for node in &self.nodes {
            write!(f, "{} ", node.argument.as_ref().map_or(node.name, |argument| argument.parser))?;
        }
        f.write_str(self.ending)
    }
}
