//! Checks a component's style and its click and hover events.

use super::Text;
use super::decode::Decoder;
use crate::game::{Capability, Game};
use crate::nbt::{Compound, Decoded, Nbt, Node, compound};

pub const COLORS: [&str; 16] = [
    "black",
    "dark_blue",
    "dark_green",
    "dark_aqua",
    "dark_red",
    "dark_purple",
    "gold",
    "gray",
    "dark_gray",
    "blue",
    "green",
    "aqua",
    "red",
    "light_purple",
    "yellow",
    "white",
];

/// Each action, and the key of its value once events have named keys.
const CLICK_ACTIONS: [(&str, &str); 7] = [
    ("open_url", "url"),
    ("run_command", "command"),
    ("suggest_command", "command"),
    ("change_page", "page"),
    ("copy_to_clipboard", "value"),
    ("show_dialog", "dialog"),
    ("custom", "id"),
];

/// Gives the style and the text of its tooltip. Keys that the release does not know are dropped, as the game drops them.
pub(super) fn decode(node: Node<'_>, decoder: Decoder) -> Decoded<(Compound, Option<Text>)> {
    let snake_case = decoder.game.has(Capability::SnakeCaseTextEvents);
    let (mut style, mut tooltip) = (Compound::new(), None);
    for (key, value) in node.entries()? {
        let saved: Nbt = match (key.as_str(), snake_case) {
            ("color", _) => color(value)?,
            ("bold" | "italic" | "underlined" | "strikethrough" | "obfuscated", _) => {
                value.bool()?.into()
            }
            ("insertion", _) => value.str()?.into(),
            ("font", _) => value.id()?.into(),
            ("shadow_color", _) if decoder.game.has(Capability::TextShadowColor) => {
                shadow(value)?.into()
            }
            ("click_event", true) | ("clickEvent", false) => {
                click_event(value, decoder, snake_case)?.into()
            }
            ("hover_event", true) | ("hoverEvent", false) => {
                let event;
                (event, tooltip) = hover_event(value, decoder, snake_case)?;
                event.into()
            }
            _ => continue,
        };
        style.insert(key, saved);
    }
    Ok((style, tooltip))
}

fn color(node: Node<'_>) -> Decoded<Nbt> {
    let name = node.str()?;
    match name.strip_prefix('#').and_then(|digits| u32::from_str_radix(digits, 16).ok()) {
        Some(rgb) if rgb <= 0xFF_FFFF => Ok(format!("#{rgb:06X}").into()),
        _ if COLORS.contains(&name) => Ok(node.value().clone()),
        _ => Err(node.expected("the name of a colour, or `#RRGGBB`").suggest(name, COLORS)),
    }
}

/// ARGB, from that or from a list of red, green, blue and alpha.
fn shadow(node: Node<'_>) -> Decoded<i32> {
    if node.is_number() {
        return Ok(node.long()? as i32);
    }
    match node.numbers(|part| part.float())?[..] {
        [red, green, blue, alpha] => {
            Ok(i32::from_be_bytes([alpha, red, green, blue].map(|part| (part * 255.0) as u8)))
        }
        _ => Err(node.expected("a number or a list of four")),
    }
}

fn click_event(node: Node<'_>, decoder: Decoder, snake_case: bool) -> Decoded<Compound> {
    let known = if decoder.game.has(Capability::Dialogs) {
        &CLICK_ACTIONS[..]
    } else {
        &CLICK_ACTIONS[..5]
    };
    let action = node.field("action")?;
    let key = action.choice(known).map(|key| if snake_case { key } else { "value" })?;
    let value = node.field(key)?;
    let saved: Nbt = match key {
        "page" => value.within(Node::int, 1..=i32::MAX)?.into(),
        "id" => value.id()?.into(),
        "dialog" => value.data(),
        "url"
            if !matches!(
                value.str()?.to_ascii_lowercase().split_once(':'),
                Some(("http" | "https", _))
            ) =>
        {
            return Err(value.expected("an `http` or `https` address"));
        }
        _ => value.str()?.into(),
    };
    let payload = node.get("payload").filter(|_| key == "id").map(Node::data);
    Ok(Compound::new().with("action", action.data()).with(key, saved).with_some("payload", payload))
}

fn hover_event(
    node: Node<'_>,
    decoder: Decoder,
    snake_case: bool,
) -> Decoded<(Compound, Option<Text>)> {
    let action = node.field("action")?;
    if !action.choice(&[("show_text", true), ("show_item", false), ("show_entity", false)])? {
        if snake_case {
            node.field("id")?.id()?;
        }
        return Ok((node.entries()?.map(|(key, value)| (key, value.data())).collect(), None));
    }
    let contents = node.get("contents").filter(|_| !snake_case);
    let tooltip = decoder.text(contents.map_or_else(|| node.field("value"), Ok)?)?;
    Ok((show_text(&tooltip, snake_case), Some(tooltip)))
}

fn show_text(tooltip: &Text, snake_case: bool) -> Compound {
    compound! { "action" => "show_text" }
        .with(if snake_case { "value" } else { "contents" }, tooltip.structure())
}

impl Text {
    /// Gives it a `show_text` hover event.
    #[must_use]
    pub fn with_tooltip(mut self, tooltip: Text, game: &Game) -> Text {
        let snake_case = game.has(Capability::SnakeCaseTextEvents);
        let event = show_text(&tooltip, snake_case);
        self.edit().tooltip = Some(tooltip);
        self.styled(if snake_case { "hover_event" } else { "hoverEvent" }, event)
    }
}
