//! `data get` and `execute if data`.

use super::DataTarget;
use crate::command::{Condition, Effect, ParsedCondition, ParsedEffect, Parser, Shortcut};
use crate::failure::{Failure, Outcome};
use crate::game::Capability;
use crate::logic::Context;
use crate::nbt::{Compound, Nbt, Path, Snbt, utf16_len};
use crate::world::geometry::floor;
use crate::world::output::Record;

struct Get {
    target: DataTarget,
    path: Option<Path>,
    scale: Option<f64>,
    /// Older releases take 1 off a value below the range of ints, which wraps it round.
    saturates: bool,
}

struct Exists {
    target: DataTarget,
    path: Path,
}

pub(super) fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let saturates = parser.game.has(Capability::SaturatingDataGet);
    Ok(Box::new(Get {
        target: DataTarget::parse(parser)?,
        path: parser.optional()?,
        scale: parser.optional()?,
        saturates,
    }))
}

pub fn parse_if_data(parser: &mut Parser<'_>) -> ParsedCondition {
    Ok(Box::new(Exists { target: DataTarget::parse(parser)?, path: parser.next()? }))
}

impl Get {
    #[inline(always)]
    fn measure(&self, tag: &Nbt) -> Outcome {
        let size = match (tag.as_f64(), tag) {
            (_, Nbt::Int(whole)) if self.scale.is_none() => return Ok(*whole),
            (Some(number), _) => return Ok(self.floor(number * self.scale.unwrap_or(1.0))),
            _ if self.scale.is_some() => return Err(Failure::Error("only a number can be scaled")),
            (_, Nbt::String(text)) => utf16_len(text),
            (_, Nbt::Compound(compound)) => compound.len(),
            _ => tag.element_count().unwrap_or(0),
        };
        Ok(size as i32)
    }

    fn floor(&self, value: f64) -> i32 {
        if !self.saturates && value < i32::MIN.into() { i32::MAX } else { floor(value) }
    }
}

impl Effect for Get {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let place = self.target.find(cx)?;
        let result = match &self.path {
            Some(path) => place.read(
                cx.world,
                path.first_key(),
                #[inline(always)]
                |root| {
                    path.single(
                        root,
                        #[inline(always)]
                        |tag| self.measure(tag),
                    )
                },
            )??,
            None => 1,
        };
        if cx.world.outputs.is_on() {
            let tag = place.read_one(cx, self.path.as_ref())?;
            cx.record(|world| {
                Record::data("get", &tag, tag.to_json()).targets(vec![place.describe(world).1])
            });
        }
        Ok(result)
    }
}

impl Condition for Exists {
    fn holds(&self, cx: &mut Context<'_>) -> Outcome<bool> {
        let place = self.target.find(cx)?;
        Ok(place.read(cx.world, self.path.first_key(), |root| self.path.any(root, |_| true)))
    }

    fn shortcut(&self, _expected: bool) -> Shortcut {
        if matches!(self.target, DataTarget::Storage(_)) { Shortcut::Ask } else { Shortcut::None }
    }

    fn count(&self, cx: &mut Context<'_>) -> Outcome {
        let place = self.target.find(cx)?;
        Ok(place.read(cx.world, self.path.tested_key(), |root| self.path.count(root)) as i32)
    }

    fn found(&self, cx: &mut Context<'_>) -> String {
        match self.target.find(cx) {
            Ok(place) => place.read(cx.world, None, |root| describe(&self.path, root)),
            Err(failure) => failure.to_string(),
        }
    }
}

/// What the path leads to. If that is nothing, what stands where it last filters or where it breaks off.
fn describe(path: &Path, root: &Compound) -> String {
    let text = path.to_string();
    let cuts = text.rmatch_indices(['{', '[', '.']).map(|(cut, _)| &text[..cut]);
    for prefix in std::iter::once(text.as_str()).chain(cuts) {
        let tags = Path::parse_all(prefix, Snbt::Modern)
            .map(|shorter| shorter.get(root))
            .unwrap_or_default();
        let shown = tags.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
        match shown.is_empty() {
            true => {}
            false if prefix == text => return shown,
            false => return format!("{prefix}: {shown}"),
        }
    }
    match path.tested_key().map(|key| (key, root.get(key))) {
        Some((key, Some(tag))) => format!("{key}: {tag}"),
        Some((key, None)) => format!("no `{key}`"),
        None => Nbt::from(root.clone()).to_string(),
    }
}
