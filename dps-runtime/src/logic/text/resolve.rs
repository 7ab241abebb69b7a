//! Fills in the scores, selectors and NBT of a component.

use super::names::names;
use super::{nbt, parsed};
use crate::failure::{Failure, Outcome};
use crate::game::Capability;
use crate::id::Name;
use crate::logic::Context;
use crate::logic::selector::Selector;
use crate::world::entity::EntityId;
use crate::world::scores::{Holder, NumberFormat, Scoreboard};
use crate::world::text::{Content, NbtContent, Parameter, Source, Text};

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
            if matches!(key.as_str(), "hover_event" | "hoverEvent") {
                resolved.edit().tooltip = None;
            }
            resolved.edit().style.insert(key, value.clone());
        }
        Ok(match &text.tooltip {
            Some(tooltip) => resolved.with_tooltip(self.text(tooltip, depth + 1)?, self.cx.game()),
            None => resolved,
        })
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
        Ok(formatted_score(&self.cx.world.scores, holder, objective).unwrap_or_default())
    }

    fn nbt(&mut self, content: &NbtContent, depth: usize) -> Outcome<Text> {
        let game = self.cx.game();
        let separator = match &content.separator {
            Some(separator) => self.text(separator, depth)?,
            None => Text::literal(", "),
        };
        let mut parts = Vec::new();
        for tag in nbt::find(self.cx, content) {
            if !content.interpret {
                parts.push(nbt::show(&tag, content.plain, game));
            } else if let Some(text) = nbt::interpret(&tag, game) {
                match self.text(&text, depth) {
                    Err(fatal @ Failure::Fatal(_)) => return Err(fatal),
                    resolved => parts.extend(resolved),
                }
            }
        }
        if game.has(Capability::PrettyNbtText) {
            return Ok(Text::join(parts, &separator));
        }
        if !content.interpret && content.separator.is_none() {
            return Ok(Text::literal(parts.iter().map(Text::plain).collect::<Vec<_>>().join(", ")));
        }
        let append = |text: Text, next| text.append(separator.clone()).append(next);
        Ok(parts.into_iter().reduce(append).unwrap_or_default())
    }
}

/// A score in the number format of its own line, or else of its objective.
fn formatted_score(scores: &Scoreboard, holder: Holder, objective: Name) -> Option<Text> {
    let mut digits = Text::literal(scores.get(holder, objective)?.to_string());
    let objective = scores.objective(objective).ok()?;
    let own = objective.lines.get(&holder).and_then(|line| line.number_format.as_ref());
    match own.or(objective.number_format.as_ref()) {
        Some(NumberFormat::Blank) => return None,
        Some(NumberFormat::Fixed(text)) => return Some(text.clone()),
        Some(NumberFormat::Styled(style)) => digits.edit().style.clone_from(style),
        None => {}
    }
    Some(digits)
}
