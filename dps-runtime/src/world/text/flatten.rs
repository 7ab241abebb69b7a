//! A component as the text that a player reads.

use super::{Content, Parameter, Text, Translation, english};
use crate::nbt::{Compound, Nbt, Snbt};

type Emit<'a> = &'a mut dyn FnMut(&str, &Compound);

/// A translation may repeat its parameters, so a small component could flatten to any size.
const MAX_RUNS: usize = 1 << 20;

impl Text {
    pub fn plain(&self) -> String {
        let mut text = String::new();
        self.runs(|run, _| text.push_str(run));
        text
    }

    /// Calls `emit` with each piece of text, in order, and the style that it has or inherits.
    pub fn runs(&self, mut emit: impl FnMut(&str, &Compound)) {
        self.visit(&Compound::new(), &mut { MAX_RUNS }, &mut |run, style| {
            if !run.is_empty() {
                emit(run, style);
            }
        });
    }

    fn visit(&self, inherited: &Compound, runs_left: &mut usize, emit: Emit<'_>) {
        let Some(left) = runs_left.checked_sub(1) else { return };
        *runs_left = left;
        let style = self
            .style
            .iter()
            .fold(inherited.clone(), |style, (key, value)| style.with(key, value.clone()));
        match &self.content {
            Content::Literal(text) | Content::Keybind(text) => emit(text, &style),
            Content::Translate(translation) => translation.visit(&style, runs_left, emit),
            Content::Selector { selector, .. } => emit(&selector.text, &style),
            Content::Object(object) => emit(
                &format!("[{}]", object.get("sprite").and_then(Nbt::as_str).unwrap_or("head")),
                &style,
            ),
            Content::Score { .. } | Content::Nbt(_) => {}
        }
        self.extra.iter().for_each(|child| child.visit(&style, runs_left, emit));
    }
}

enum Piece<'a> {
    Text(&'a str),
    Parameter(&'a Parameter),
}

impl Translation {
    /// A wording that is malformed, or lacks a parameter, is shown as it stands.
    fn visit(&self, style: &Compound, runs_left: &mut usize, emit: Emit<'_>) {
        let built_in = english::wording(&self.key, self.fallback.is_some());
        let wording = self
            .wording
            .as_deref()
            .or(built_in.as_deref())
            .or(self.fallback.as_deref())
            .unwrap_or(&self.key);
        for piece in self.split(wording).unwrap_or_else(|| vec![Piece::Text(wording)]) {
            match piece {
                Piece::Text(text) => emit(text, style),
                Piece::Parameter(Parameter::Text(text)) => text.visit(style, runs_left, emit),
                Piece::Parameter(Parameter::Number(number)) => {
                    emit(
                        number
                            .snbt(Snbt::Modern)
                            .to_string()
                            .trim_end_matches(['b', 's', 'L', 'f', 'd']),
                        style,
                    );
                }
            }
        }
    }

    /// Cuts a wording at `%s`, `%2$s` and `%%`.
    fn split<'a>(&'a self, mut wording: &'a str) -> Option<Vec<Piece<'a>>> {
        let (mut pieces, mut in_order) = (Vec::new(), self.with.iter());
        while let Some((before, after)) = wording.split_once('%') {
            let (piece, rest) = if let Some(rest) = after.strip_prefix('%') {
                (Piece::Text("%"), rest)
            } else if let Some(rest) = after.strip_prefix('s') {
                (Piece::Parameter(in_order.next()?), rest)
            } else {
                let (number, rest) = after.split_once("$s")?;
                (
                    Piece::Parameter(self.with.get(number.parse::<usize>().ok()?.checked_sub(1)?)?),
                    rest,
                )
            };
            pieces.extend([Piece::Text(before), piece]);
            wording = rest;
        }
        pieces.push(Piece::Text(wording));
        Some(pieces)
    }
}
