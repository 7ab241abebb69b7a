//! Fills in the scores, selectors and NBT of a component.

use super::parsed;
use crate::failure::{Failure, Outcome};
use crate::game::Capability;
use crate::id::Name;
use crate::logic::coords::BlockPosition;
use crate::logic::selector::Selector;
use crate::logic::{self, Context};
use crate::nbt::{Nbt, Node, Path, Token};
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::scores::Holder;
use crate::world::text::{Content, NbtContent, NbtHolder, Parameter, Source, Text};

/// The game leaves deeper components as they are.
const MAX_DEPTH: usize = 100;
/// Interpreted NBT can name itself more than once, and so grow without bound.
const MAX_COMPONENTS: usize = 1_000_000;

struct Resolver<'a, 'b> {
    cx: &'a mut Context<'b>,
    reader: Option<EntityId>,
    components: usize,
}

/// `reader` is who the score name `*` stands for.
pub fn resolve(cx: &mut Context<'_>, text: &Text, reader: Option<EntityId>) -> Outcome<Text> {
    Resolver { cx, reader, components: 0 }.text(text, 0)
}

/// An entity's name, as its team dresses it.
pub fn display_name(world: &World, id: EntityId) -> Text {
    let entity = world.entities.get(id);
    entity.name(world.game)
}

/// The names of what a selector finds.
pub(super) fn names(cx: &mut Context<'_>, selector: &Selector, separator: Option<Text>) -> Text {
    let names = selector.select(cx).iter().map(|&id| display_name(cx.world, id)).collect();
    Text::join(names, &separator.unwrap_or_else(|| Text::literal(", ").styled("color", "gray")))
}

impl Resolver<'_, '_> {
    fn text(&mut self, text: &Text, depth: usize) -> Outcome<Text> {
        self.components += 1;
        if self.components > MAX_COMPONENTS {
            return Err(Failure::fatal(format!(
                "stopped at the limit of {MAX_COMPONENTS} components in one text"
            )));
        }
        if depth > MAX_DEPTH || text.as_literal().is_some() {
            return Ok(text.clone());
        }
        let mut resolved = self.content(&text.content, depth + 1)?;
        for child in &text.extra {
            resolved = resolved.append(self.text(child, depth + 1)?);
        }
        for (key, value) in text.style.iter() {
            let value = if matches!(key.as_str(), "hover_event" | "hoverEvent") {
                self.hover(value, depth + 1)?
            } else {
                value.clone()
            };
            resolved.edit().style.insert(key, value);
        }
        Ok(resolved)
    }

    fn hover(&mut self, event: &Nbt, depth: usize) -> Outcome<Nbt> {
        let mut event = event.as_compound().cloned().unwrap_or_default();
        let shows_text = event.get("action").and_then(Nbt::as_str) == Some("show_text");
        for key in ["value", "contents"].into_iter().filter(|_| shows_text) {
            if let Some(Ok(text)) =
                event.get(key).map(|value| Text::decode(Node::root(value), self.cx.game()))
            {
                event.insert(key, self.text(&text, depth)?.structure());
            }
        }
        Ok(event.into())
    }

    fn content(&mut self, content: &Content, depth: usize) -> Outcome<Text> {
        match content {
            Content::Translate(translation) => {
                let mut resolved = translation.clone();
                resolved.wording = self.cx.library.translation(&resolved.key).map(Into::into);
                for parameter in &mut resolved.with {
                    if let Parameter::Text(text) = parameter {
                        *text = self.text(text, depth)?;
                    }
                }
                Ok(Content::Translate(resolved).into())
            }
            Content::Score { name, objective } => self.score(name, *objective),
            Content::Selector { selector, separator } => {
                let separator =
                    separator.as_ref().map(|separator| self.text(separator, depth)).transpose()?;
                let selector =
                    parsed(selector, self.cx.library).and_then(|selector| selector.as_ref().ok());
                Ok(selector.map(|selector| names(self.cx, selector, separator)).unwrap_or_default())
            }
            Content::Nbt(nbt) => self.nbt(nbt, depth),
            Content::Literal(_) | Content::Keybind(_) | Content::Object(_) => {
                Ok(content.clone().into())
            }
        }
    }

    fn score(&mut self, name: &Source, objective: Name) -> Outcome<Text> {
        let found = match parsed::<Selector>(name, self.cx.library) {
            _ if name.text.as_str() == "*" => self.reader.into_iter().collect(),
            Some(Ok(selector))
                if !name.text.contains(['.', '#', '$']) || name.text.starts_with('@') =>
            {
                selector.select(self.cx)
            }
            _ => Default::default(),
        };
        let holder = match found[..] {
            [] => Holder::new(&name.text),
            [id] => self.cx.world.entities.get(id).holder(),
            _ => {
                return Err(Failure::Error(
                    "the selector of a score in text found more than one entity",
                ));
            }
        };
        Ok(self
            .cx
            .world
            .scores
            .get(holder, objective)
            .map(|score| Text::literal(score.to_string()))
            .unwrap_or_default())
    }

    fn nbt(&mut self, nbt: &NbtContent, depth: usize) -> Outcome<Text> {
        let game = self.cx.game();
        let separator = match &nbt.separator {
            Some(separator) => self.text(separator, depth)?,
            None => Text::literal(", "),
        };
        let mut parts = Vec::new();
        for tag in self.tags(nbt) {
            if !nbt.interpret {
                parts.push(show(&tag, nbt.plain, self.cx.world));
            } else if let Some(text) = Text::from_nbt(
                &if game.has(Capability::SnbtText) {
                    tag
                } else {
                    as_string(&tag, self.cx.world).into()
                },
                game,
            ) {
                match self.text(&text, depth) {
                    Err(fatal @ Failure::Fatal(_)) => return Err(fatal),
                    resolved => parts.extend(resolved),
                }
            }
        }
        if game.has(Capability::PrettyNbtText) {
            return Ok(Text::join(parts, &separator));
        }
        if !nbt.interpret && nbt.separator.is_none() {
            return Ok(Text::literal(parts.iter().map(Text::plain).collect::<Vec<_>>().join(", ")));
        }
        Ok(parts
            .into_iter()
            .reduce(|text, next| text.append(separator.clone()).append(next))
            .unwrap_or_default())
    }

    fn tags(&mut self, nbt: &NbtContent) -> Vec<Nbt> {
        let (library, cx) = (self.cx.library, &mut *self.cx);
        let Some(Ok(path)) = parsed::<Path>(&nbt.path, library) else { return Vec::new() };
        let roots = match &nbt.holder {
            NbtHolder::Storage(id) => vec![cx.world.storage.get(*id).clone()],
            NbtHolder::Entity(selector) => match parsed::<Selector>(selector, library) {
                Some(Ok(selector)) => selector
                    .select(cx)
                    .iter()
                    .map(|&id| logic::entity::save(cx.world, id, path.first_key()))
                    .collect(),
                _ => Vec::new(),
            },
            NbtHolder::Block(position) => {
                let pos = parsed::<BlockPosition>(position, library)
                    .and_then(|position| position.as_ref().ok()?.loaded(cx).ok());
                pos.and_then(|pos| logic::block::save(cx.world, cx.source.dimension, pos))
                    .into_iter()
                    .collect()
            }
        };
        roots.iter().flat_map(|root| path.get(root)).collect()
    }
}

/// A string without its quotes, and anything else as SNBT.
fn as_string(tag: &Nbt, world: &World) -> String {
    tag.as_str().map_or_else(|| tag.snbt(world.game.snbt()).to_string(), str::to_owned)
}

/// A tag that is not interpreted.
fn show(tag: &Nbt, plain: bool, world: &World) -> Text {
    if !world.game.has(Capability::PrettyNbtText) {
        return Text::literal(as_string(tag, world));
    }
    let mut shown = Text::default();
    tag.pretty_tokens(world.game.snbt(), &mut |token, piece| {
        let color = match token {
            Token::Punctuation => None,
            Token::Key => Some("aqua"),
            Token::String => Some("green"),
            Token::Number => Some("gold"),
            Token::Type => Some("red"),
            Token::Folded => Some("gray"),
        };
        shown.edit().extra.push(
            color
                .filter(|_| !plain)
                .into_iter()
                .fold(Text::literal(piece), |text, color| text.styled("color", color)),
        );
    });
    shown
}
