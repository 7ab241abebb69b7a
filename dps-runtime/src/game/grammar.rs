//! The game's own command tree: the source of completions, and the oracle of the parsers' tests.

use super::Game;
use super::bundle::{Fields, number};

/// Equal branches are held once, so a node can have several parents.
#[derive(Debug)]
pub struct CommandTree {
    nodes: Vec<CommandNode>,
}

#[derive(Debug)]
pub struct CommandNode {
    /// The word itself, or the name of the argument.
    pub name: &'static str,
    /// `None` for a literal word.
    pub argument: Option<CommandArgument>,
    /// Whether a command may end here.
    pub executable: bool,
    /// The command whose syntax follows this node; empty for any command.
    redirect: Option<&'static str>,
    children: Vec<u16>,
}

#[derive(Debug)]
pub struct CommandArgument {
    /// Such as `brigadier:integer` or `minecraft:entity`.
    pub parser: &'static str,
    properties: Vec<(&'static str, &'static str)>,
}

impl Game {
    pub fn command_tree(&self) -> &CommandTree {
        let unpack = || CommandTree { nodes: self.rows("commands").map(CommandNode::of).collect() };
        self.tables.commands.get_or_init(unpack)
    }
}

impl CommandTree {
    pub fn root(&self) -> &CommandNode {
        &self.nodes[self.nodes.len() - 1]
    }

    pub fn command(&self, name: &str) -> Option<&CommandNode> {
        self.children(self.root()).find(|node| node.name == name)
    }

    /// The nodes directly below, without following a redirect.
    pub fn children<'a>(&'a self, node: &'a CommandNode) -> impl Iterator<Item = &'a CommandNode> {
        node.children.iter().map(|&index| &self.nodes[usize::from(index)])
    }

    /// The node whose children come next, as `execute` does after `execute as <targets>`.
    pub fn redirect(&self, node: &CommandNode) -> Option<&CommandNode> {
        match node.redirect? {
            "" => Some(self.root()),
            name => self.command(name),
        }
    }

    /// Everything that may come after a node.
    pub fn next<'a>(&'a self, node: &'a CommandNode) -> impl Iterator<Item = &'a CommandNode> {
        self.children(self.redirect(node).unwrap_or(node))
    }
}

impl CommandNode {
    fn of(mut row: Fields) -> CommandNode {
        let (name, parser) = (row.word(), row.optional());
        let properties = row.list().filter_map(|pair| pair.split_once('=')).collect();
        CommandNode {
            name,
            argument: parser.map(|parser| CommandArgument { parser, properties }),
            executable: row.flag(),
            redirect: row.optional().map(|target| target.trim_start_matches('/')),
            children: row.map(number).collect(),
        }
    }
}

impl CommandArgument {
    /// A setting of the parser, such as `min`, `amount` or `registry`.
    pub fn property(&self, key: &str) -> Option<&'static str> {
        self.properties.iter().find(|(own, _)| *own == key).map(|&(_, value)| value)
    }
}
