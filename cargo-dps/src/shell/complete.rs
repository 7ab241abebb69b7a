//! Completes a command from the release's command tree, the packs and the world.

use std::ptr;

use dps::internal::game::{CommandArgument, CommandNode, CommandTree, Registry};
use dps::internal::pack::Program;
use dps::internal::world::World;

use crate::scan::word_spans;

pub struct Vocabulary<'a> {
    pub program: &'a Program,
    pub world: &'a World,
}

pub struct Completion {
    /// Where the word that the suggestions replace starts, in bytes.
    pub start: usize,
    pub suggestions: Vec<Suggestion>,
    /// The arguments that may come here, such as `<targets>`.
    pub arguments: Vec<String>,
}

pub struct Suggestion {
    pub value: String,
    /// `commands`, `keywords`, or the name of the argument.
    pub group: &'static str,
}

impl Vocabulary<'_> {
    /// `line` ends at the cursor.
    pub fn complete(&self, line: &str) -> Completion {
        let tree = self.program.game().command_tree();
        let command = line.strip_prefix('/').unwrap_or(line);
        let mut words: Vec<&str> = word_spans(command).map(|word| &command[word]).collect();
        let typed = words.pop().unwrap_or_default();
        words.retain(|word| !word.is_empty());
        let (mut suggestions, mut arguments) = (Vec::new(), Vec::new());
        for node in next_nodes(tree, &words) {
            let is_command = tree.command(node.name).is_some_and(|root| ptr::eq(root, node));
            let (group, values) = match &node.argument {
                None => {
                    (if is_command { "commands" } else { "keywords" }, vec![node.name.to_owned()])
                }
                Some(argument) => (node.name, self.values(argument)),
            };
            arguments.extend(node.argument.iter().map(|_| format!("<{}>", node.name)));
            let fits = |value: &String| {
                value.starts_with(typed)
                    || value.trim_start_matches("minecraft:").starts_with(typed)
            };
            suggestions
                .extend(values.into_iter().filter(fits).map(|value| Suggestion { value, group }));
        }
        suggestions.sort_by(|a, b| a.value.cmp(&b.value));
        suggestions.dedup_by(|a, b| a.value == b.value);
        arguments.dedup();
        Completion { start: line.len() - typed.len(), suggestions, arguments }
    }

    fn values(&self, argument: &CommandArgument) -> Vec<String> {
        let world = self.world;
        match argument.parser.trim_start_matches("minecraft:") {
            "brigadier:bool" => texts(["true", "false"]),
            "gamemode" => texts(["survival", "creative", "adventure", "spectator"]),
            "entity_anchor" => texts(["eyes", "feet"]),
            "operation" => texts(["=", "+=", "-=", "*=", "/=", "%=", "<", ">", "><"]),
            "vec3" | "block_pos" => texts(["~ ~ ~"]),
            "objective" => texts(world.scores.objectives.keys()),
            "team" => texts(world.boards.teams().keys()),
            "entity" | "game_profile" => self.selectors(),
            "score_holder" => [self.selectors(), texts(world.scores.holders())].concat(),
            "function" => {
                let tags = self.program.function_tags.keys().map(|tag| format!("#{tag}"));
                texts(self.program.function_index.keys()).into_iter().chain(tags).collect()
            }
            "resource_location" => texts(world.storage.sorted().into_iter().map(|(id, _)| id)),
            parser => registry(parser, argument)
                .map(|it| texts(self.program.library.ids(it)))
                .unwrap_or_default(),
        }
    }

    fn selectors(&self) -> Vec<String> {
        let entities = &self.world.entities;
        let players = entities.players().iter().map(|id| entities.get(*id).holder());
        [texts(["@a", "@e", "@p", "@r", "@s"]), texts(players)].concat()
    }
}

fn texts(values: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

fn registry(parser: &str, argument: &CommandArgument) -> Option<Registry> {
    let key = match parser {
        "item_stack" | "item_predicate" => "item",
        "block_state" | "block_predicate" => "block",
        "particle" => "particle_type",
        "loot_predicate" => "predicate",
        "loot_modifier" => "item_modifier",
        _ => argument.property("registry").unwrap_or(parser).trim_start_matches("minecraft:"),
    };
    Registry::ALL.iter().copied().find(|registry| registry.key() == key)
}

/// Everything that may follow these words, by any reading of them.
fn next_nodes<'a>(tree: &'a CommandTree, words: &[&str]) -> Vec<&'a CommandNode> {
    // For each count of words, the nodes that can end there.
    let mut reached: Vec<Vec<&CommandNode>> = vec![Vec::new(); words.len() + 1];
    reached[0].push(tree.root());
    for (at, word) in words.iter().enumerate() {
        for node in reached[at].clone() {
            // The game tries no argument where a literal word fits.
            let literal =
                tree.next(node).find(|next| next.argument.is_none() && next.name == *word);
            let arguments =
                tree.next(node).filter(|next| next.argument.is_some() && literal.is_none());
            for next in arguments.chain(literal) {
                let width =
                    next.argument.as_ref().map_or(Some(1), |argument| width(argument, word));
                let nodes = width.and_then(|width| reached.get_mut(at + width));
                if let Some(nodes) =
                    nodes.filter(|nodes| !nodes.iter().any(|it| ptr::eq(*it, next)))
                {
                    nodes.push(next);
                }
            }
        }
    }
    reached[words.len()].iter().flat_map(|node| tree.next(node)).collect()
}

/// How many words an argument takes, or `None` if it takes the rest of the line or cannot start with `first`.
fn width(argument: &CommandArgument, first: &str) -> Option<usize> {
    let is_coordinate = first.starts_with(|c: char| c.is_ascii_digit() || "~^-.".contains(c));
    match argument.parser {
        "minecraft:vec3" | "minecraft:block_pos" => is_coordinate.then_some(3),
        "minecraft:vec2" | "minecraft:column_pos" | "minecraft:rotation" => {
            is_coordinate.then_some(2)
        }
        "minecraft:message" => None,
        _ => (argument.property("type") != Some("greedy")).then_some(1),
    }
}
