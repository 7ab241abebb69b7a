//! The fields of a dialog. A value is kept as the text that a test gives: `true`, `2.5`, an option's id.

use super::{check_width, one_or_more, text};
use crate::logic::library::{Decoder, type_name};
use crate::nbt::{Decoded, Node};
use crate::world::player::Screen;
use crate::world::text::Text;

pub struct Input {
    pub key: String,
    pub label: Text,
    pub initial: String,
    pub control: Control,
}

pub enum Control {
    Text {
        max_length: usize,
        max_lines: usize,
    },
    Checkbox {
        on_true: String,
        on_false: String,
    },
    /// Each id, with what the button says.
    Options(Vec<(String, Text)>),
    Slider {
        start: f32,
        end: f32,
        step: Option<f32>,
    },
}

/// How far from a step a slider's value may be written, as a share of one step.
const STEP_TOLERANCE: f32 = 1e-3;

pub(super) fn is_key(key: &str) -> bool {
    key.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
}

impl Input {
    pub(super) fn decode(node: Node<'_>, decoder: &Decoder<'_>) -> Decoded<Input> {
        let (kind, key) = (node.field("type")?, node.field("key")?);
        if !is_key(key.str()?) {
            return Err(key.expected("only letters, digits and `_`"));
        }
        check_width(node)?;
        let (control, initial) = match type_name(kind)? {
            "text" => text_field(node)?,
            "boolean" => checkbox(node)?,
            "single_option" => options(node.field("options")?, decoder)?,
            "number_range" => slider(node)?,
            _ => return Err(kind.not_one_of(["text", "boolean", "single_option", "number_range"])),
        };
        let label = text(node.field("label")?, decoder)?;
        Ok(Input { key: key.str()?.to_owned(), label, initial, control })
    }

    pub fn value<'a>(&'a self, screen: &'a Screen) -> &'a str {
        screen.inputs.get(&self.key).unwrap_or(&self.initial)
    }

    /// The value that a player gets by entering `written`, or what the field takes instead.
    pub fn accept(&self, written: &str) -> Result<String, String> {
        match &self.control {
            Control::Text { max_length, .. } if length(written) > *max_length => {
                Err(format!("at most {max_length} characters"))
            }
            Control::Text { max_lines, .. } if written.split('\n').count() > *max_lines => {
                Err(format!("at most {max_lines} line(s)"))
            }
            Control::Text { .. } => Ok(written.to_owned()),
            Control::Checkbox { .. } => match written {
                "true" | "false" => Ok(written.to_owned()),
                _ => Err("`true` or `false`".to_owned()),
            },
            Control::Options(options) => {
                let by_id = options.iter().find(|(id, _)| id == written);
                let found = by_id.or_else(|| options.iter().find(|(_, it)| it.plain() == written));
                let ids = || options.iter().map(|(id, _)| id.as_str()).collect::<Vec<_>>();
                found
                    .map(|(id, _)| id.clone())
                    .ok_or_else(|| format!("one of {}", ids().join(", ")))
            }
            &Control::Slider { start, end, step } => {
                let initial = self.initial.parse().unwrap_or(start);
                let is_on_step = |value: f32, step: f32| {
                    let steps = (value - initial) / step;
                    (steps - steps.round()).abs() < STEP_TOLERANCE
                };
                let value = written.parse::<f32>().ok().filter(|&value| {
                    is_between(value, start, end) && step.is_none_or(|step| is_on_step(value, step))
                });
                value.map(|value| value.to_string()).ok_or_else(|| {
                    let steps = step.map(|step| format!(", in steps of {step} from {initial}"));
                    format!("a number from {start} to {end}{}", steps.unwrap_or_default())
                })
            }
        }
    }

    /// What a click makes of `value`. Text and sliders stay as they are.
    pub fn after_click(&self, value: &str) -> String {
        match &self.control {
            Control::Checkbox { .. } => (value != "true").to_string(),
            Control::Options(options) => {
                let index = options.iter().position(|(id, _)| id == value).unwrap_or(0);
                options[(index + 1) % options.len()].0.clone()
            }
            _ => value.to_owned(),
        }
    }

    /// `value`, as a command's template gets it.
    pub fn in_template(&self, value: &str) -> String {
        match &self.control {
            Control::Checkbox { on_true, .. } if value == "true" => on_true.clone(),
            Control::Checkbox { on_false, .. } => on_false.clone(),
            Control::Text { .. } => value
                .replace('\\', "\\\\")
                .replace('"', "\\\"")
                .replace('\'', "\\'")
                .replace('\n', "\\n"),
            _ => value.to_owned(),
        }
    }
}

fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

fn is_between(value: f32, start: f32, end: f32) -> bool {
    (start.min(end)..=start.max(end)).contains(&value)
}

fn positive(node: Node<'_>) -> Decoded<usize> {
    Ok(node.within(Node::int, 1..=i32::MAX)? as usize)
}

fn text_field(node: Node<'_>) -> Decoded<(Control, String)> {
    let max_length = node.or("max_length", 32, positive)?;
    let max_lines = node.or("multiline", 1, |it| it.or("max_lines", usize::MAX, positive))?;
    let initial = node.or("initial", "", Node::str)?;
    if length(initial) > max_length {
        return Err(node.error(format!("`initial` is longer than `max_length`, {max_length}")));
    }
    Ok((Control::Text { max_length, max_lines }, initial.to_owned()))
}

fn checkbox(node: Node<'_>) -> Decoded<(Control, String)> {
    let control = Control::Checkbox {
        on_true: node.or("on_true", "true", Node::str)?.to_owned(),
        on_false: node.or("on_false", "false", Node::str)?.to_owned(),
    };
    Ok((control, node.or("initial", false, Node::bool)?.to_string()))
}

fn options(node: Node<'_>, decoder: &Decoder<'_>) -> Decoded<(Control, String)> {
    let mut initial = None;
    let options = one_or_more(node, |option| {
        let id = if option.is_str() { option } else { option.field("id")? }.str()?;
        let is_initial = option.get("initial").map(Node::bool).transpose()? == Some(true);
        if is_initial && initial.replace(id).is_some() {
            return Err(option.error("only one option can be the initial one"));
        }
        let display = option.get("display").map(|it| text(it, decoder)).transpose()?;
        Ok((id.to_owned(), display.unwrap_or_else(|| Text::literal(id))))
    })?;
    let initial = initial.unwrap_or(&options[0].0).to_owned();
    Ok((Control::Options(options), initial))
}

fn slider(node: Node<'_>) -> Decoded<(Control, String)> {
    let (start, end) = (node.field("start")?.float()?, node.field("end")?.float()?);
    let step = node.opt("step", |it| match it.float()? {
        step if step > 0.0 => Ok(step),
        _ => Err(it.expected("a number above 0")),
    })?;
    let initial = node.or("initial", (start + end) / 2.0, Node::float)?;
    if !is_between(initial, start, end) {
        return Err(node.error(format!("`initial` is not between {start} and {end}")));
    }
    Ok((Control::Slider { start, end, step }, initial.to_string()))
}
