//! What a click on a button or on text does.

use super::input::is_key;
use super::reference;
use crate::game::Capability;
use crate::logic::Library;
use crate::logic::library::{Decoder, type_name};
use crate::nbt::{Compound, Decoded, Node};
use crate::world::player::Dialog;

#[derive(Debug, Clone, PartialEq)]
pub enum Click {
    Run(String),
    /// A command with `$(key)` in place of each input's value.
    RunTemplate(String),
    ShowDialog(Dialog),
    /// From 1.
    ChangePage(i32),
    /// An action that a vanilla server's world never hears of, with its address, text or id.
    Outside(&'static str, String),
}

const ACTIONS: [&str; 9] = [
    "run_command",
    "dynamic/run_command",
    "show_dialog",
    "change_page",
    "open_url",
    "suggest_command",
    "copy_to_clipboard",
    "custom",
    "dynamic/custom",
];

impl Click {
    pub(super) fn of_button(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Click> {
        Click::decode(node, node.field("type")?, decoder)
    }

    /// The click event in a text's style, if it has one that means something.
    pub fn of_style(style: &Compound, library: &Library) -> Option<Click> {
        let event = Node::root(style.get("click_event").or(style.get("clickEvent"))?);
        Click::decode(event, event.get("action")?, &mut Decoder::new(library, None)).ok()
    }

    fn decode(node: Node<'_>, kind: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Click> {
        let has_named_keys = decoder.has(Capability::SnakeCaseTextEvents);
        let field = |key| node.field(if has_named_keys { key } else { "value" });
        let string = |key| field(key)?.str().map(str::to_owned);
        Ok(match type_name(kind)? {
            "run_command" => Click::Run(string("command")?),
            "dynamic/run_command" => Click::RunTemplate(template(field("template")?)?),
            "show_dialog" => Click::ShowDialog(reference(field("dialog")?, decoder)?),
            "change_page" if has_named_keys => Click::ChangePage(field("page")?.int()?),
            "change_page" => Click::ChangePage(string("page")?.parse().unwrap_or(0)),
            "open_url" => Click::Outside("open_url", string("url")?),
            "suggest_command" => Click::Outside("suggest_command", string("command")?),
            "copy_to_clipboard" => Click::Outside("copy_to_clipboard", string("value")?),
            "custom" | "dynamic/custom" => Click::Outside("custom", field("id")?.id()?.to_string()),
            _ => return Err(kind.not_one_of(ACTIONS)),
        })
    }

    /// Fills in a template. A key that names no input becomes nothing.
    pub fn fill(template: &str, value: impl Fn(&str) -> Option<String>) -> String {
        let mut pieces = template.split("$(");
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces
            .filter_map(|piece| piece.split_once(')'))
            .fold(start, |filled, (key, rest)| filled + &value(key).unwrap_or_default() + rest)
    }
}

fn template(node: Node<'_>) -> Decoded<String> {
    let text = node.str()?;
    let is_variable = |piece: &str| piece.split_once(')').is_some_and(|(key, _)| is_key(key));
    if !text.contains("$(") {
        return Err(node
            .error("the template has no `$(key)`")
            .help("a fixed command is `{\"type\": \"run_command\", \"command\": ...}`"));
    }
    if !text.split("$(").skip(1).all(is_variable) {
        return Err(node.expected("`$(key)`, where a key has only letters, digits and `_`"));
    }
    Ok(text.to_owned())
}
