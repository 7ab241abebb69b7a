//! Reads a component from its structure, refusing what the game refuses.

use super::{
    Component, Content, NbtContent, NbtHolder, Parameter, Source, Text, Translation, style,
};
use crate::game::{Capability, Game};
use crate::nbt::{Decoded, Nbt, Node, Snbt, Str};

/// Resolving, saving and flattening all recurse on the native stack.
pub const MAX_DEPTH: usize = 128;

/// Each kind of content, and the keys that give it away when `type` is left out.
const KINDS: [(&str, &[&str]); 7] = [
    ("text", &["text"]),
    ("translatable", &["translate"]),
    ("keybind", &["keybind"]),
    ("score", &["score"]),
    ("selector", &["selector"]),
    ("nbt", &["nbt"]),
    ("object", &["sprite", "player"]),
];

#[derive(Clone, Copy)]
pub(super) struct Decoder {
    pub game: &'static Game,
    depth: usize,
}

impl Text {
    /// From a component's structure, as in a pack's JSON.
    pub fn decode(node: Node<'_>, game: &'static Game) -> Decoded<Text> {
        Decoder { game, depth: 0 }.text(node)
    }

    /// From a style alone, as an empty text that has it.
    pub fn decode_style(node: Node<'_>, game: &'static Game) -> Decoded<Text> {
        let (style, tooltip) = style::decode(node, Decoder { game, depth: 0 })?;
        Ok(Text::new(Component { style, tooltip, ..Component::default() }))
    }

    /// From a field of an entity, block or item: a JSON string before 1.21.5.
    pub fn from_nbt(nbt: &Nbt, game: &'static Game) -> Option<Text> {
        if game.has(Capability::SnbtText) {
            return Text::decode(Node::root(nbt), game).ok();
        }
        let text = nbt.as_str()?;
        // The game's reader also takes bare keys and single quotes here, as SNBT does.
        let structure = match serde_json::from_str(text) {
            Ok(json) => Nbt::from_json(&json),
            Err(_) => Nbt::parse_all(text, Snbt::Modern).ok()?,
        };
        Text::decode(Node::json_root(&structure), game).ok()
    }
}

impl Decoder {
    pub fn text(self, node: Node<'_>) -> Decoded<Text> {
        let inner = Decoder { depth: self.depth + 1, ..self };
        match node.value() {
            _ if self.depth > MAX_DEPTH => {
                Err(node.error(format!("the text nests more than {MAX_DEPTH} deep")))
            }
            Nbt::String(text) => Ok(Content::Literal(text.clone()).into()),
            Nbt::List(_) => {
                let mut parts = inner.children(node)?.into_iter();
                let first = parts.next().unwrap_or_default();
                Ok(parts.fold(first, Text::append))
            }
            Nbt::Compound(_) => {
                let content = inner.content(node)?;
                let (style, tooltip) = style::decode(node, inner)?;
                let extra = node.opt("extra", |extra| inner.children(extra))?.unwrap_or_default();
                Ok(Text::new(Component { content, style, extra, tooltip }))
            }
            _ => Err(node.expected("a text component").help("write it as a string, in quotes")),
        }
    }

    fn children(self, node: Node<'_>) -> Decoded<Vec<Text>> {
        let children = node.list(|child| self.text(child))?;
        if children.is_empty() {
            Err(node.error("a list of text components must not be empty"))
        } else {
            Ok(children)
        }
    }

    /// Without `type`, the first kind that decodes wins.
    fn content(self, node: Node<'_>) -> Decoded<Content> {
        if let Some(kind) =
            node.opt("type", |kind| kind.choice(&KINDS.map(|(name, _)| (name, name))))?
        {
            return self.content_of(kind, node);
        }
        let mut first_error = None;
        for (kind, _) in
            KINDS.iter().filter(|(_, keys)| keys.iter().any(|key| node.get(key).is_some()))
        {
            match self.content_of(kind, node) {
                Ok(content) => return Ok(content),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        Err(first_error.unwrap_or_else(|| node.error("a text component needs `text`, `translate`, `score`, `selector`, `keybind` or `nbt`")))
    }

    fn content_of(self, kind: &str, node: Node<'_>) -> Decoded<Content> {
        let separator = || node.opt("separator", |separator| self.text(separator));
        Ok(match kind {
            "text" => Content::Literal(string(node.field("text")?)?),
            "keybind" => Content::Keybind(string(node.field("keybind")?)?),
            "translatable" => Content::Translate(Box::new(Translation {
                key: string(node.field("translate")?)?,
                fallback: node.get("fallback").and_then(|fallback| string(fallback).ok()),
                with: node.opt("with", |with| self.parameters(with))?.unwrap_or_default(),
                wording: None,
            })),
            "score" => {
                let score = node.field("score")?;
                Content::Score {
                    name: source(score.field("name")?)?,
                    objective: score.field("objective")?.name()?,
                }
            }
            "selector" => Content::Selector {
                selector: source(node.field("selector")?)?,
                separator: separator()?,
            },
            "nbt" => {
                let flag = |key| node.get(key).and_then(|flag| flag.bool().ok()).unwrap_or(false);
                let (interpret, plain) =
                    (flag("interpret"), flag("plain") && self.game.has(Capability::PrettyNbtText));
                if interpret && plain {
                    return Err(node.error("`interpret` and `plain` exclude each other"));
                }
                let (path, holder) = (source(node.field("nbt")?)?, nbt_holder(node)?);
                Content::Nbt(Box::new(NbtContent {
                    path,
                    holder,
                    interpret,
                    plain,
                    separator: separator().ok().flatten(),
                }))
            }
            _ if self.game.has(Capability::ObjectText) => {
                let is_part = |key: &str| {
                    matches!(key, "object" | "atlas" | "sprite" | "player" | "hat" | "fallback")
                };
                Content::Object(
                    node.entries()?
                        .filter(|(key, _)| is_part(key.as_str()))
                        .map(|(key, value)| (key, value.data()))
                        .collect(),
                )
            }
            _ => {
                return Err(node.error(format!(
                    "sprites and heads in text were added in {}",
                    Capability::ObjectText.since()
                )));
            }
        })
    }

    fn parameters(self, node: Node<'_>) -> Decoded<Vec<Parameter>> {
        if node.is_list() && node.value().as_list().is_none() {
            return Ok(node.value().elements().map(Parameter::Number).collect());
        }
        node.list(|item| {
            if item.is_number() {
                Ok(Parameter::Number(item.data()))
            } else {
                self.text(item).map(Parameter::Text)
            }
        })
    }
}

fn string(node: Node<'_>) -> Decoded<Str> {
    match node.value() {
        Nbt::String(text) => Ok(text.clone()),
        _ => Err(node.expected("a string")),
    }
}

fn source(node: Node<'_>) -> Decoded<Source> {
    node.str().map(Source::new)
}

fn nbt_holder(node: Node<'_>) -> Decoded<NbtHolder> {
    const KEYS: [&str; 3] = ["entity", "block", "storage"];
    let named = node.opt("source", |kind| kind.choice(&KEYS.map(|key| (key, key))))?;
    match named.or_else(|| KEYS.into_iter().find(|key| node.get(key).is_some())) {
        Some("entity") => source(node.field("entity")?).map(NbtHolder::Entity),
        Some("block") => source(node.field("block")?).map(NbtHolder::Block),
        Some(_) => node.field("storage")?.id().map(NbtHolder::Storage),
        None => Err(node.error("an `nbt` component needs `storage`, `entity` or `block`")),
    }
}
