//! A component as the game saves it.

use serde_json::Value;

use super::{Content, NbtHolder, Parameter, Text};
use crate::game::{Capability, Game};
use crate::nbt::{Compound, List, Nbt, compound};

const FLAGS: [&str; 8] =
    ["bold", "italic", "underlined", "strikethrough", "obfuscated", "interpret", "plain", "hat"];

impl Text {
    /// For a field of an entity, block or item: a JSON string before 1.21.5.
    pub fn to_nbt(&self, game: &'static Game) -> Nbt {
        if game.has(Capability::SnbtText) {
            return self.structure();
        }
        let mut json = self.to_json();
        json.sort_all_objects();
        json.to_string().into()
    }

    pub fn to_json(&self) -> Value {
        let mut json = self.structure().to_json();
        restore_booleans(&mut json);
        json
    }

    /// Text with no style and no children is a bare string.
    pub fn structure(&self) -> Nbt {
        if let Some(text) = self.as_literal() {
            return Nbt::String(text.clone());
        }
        let mut saved = content(&self.content);
        saved.merge(&self.style);
        let extra: List = self.extra.iter().map(Text::structure).collect();
        saved.with_some("extra", (!extra.is_empty()).then_some(extra)).into()
    }
}

fn content(content: &Content) -> Compound {
    match content {
        Content::Literal(text) => compound! { "text" => Nbt::String(text.clone()) },
        Content::Keybind(key) => compound! { "keybind" => key.as_str() },
        Content::Translate(translation) => {
            let parameter = |parameter: &Parameter| match parameter {
                Parameter::Number(number) => number.clone(),
                Parameter::Text(text) => text.structure(),
            };
            let with: List = translation.with.iter().map(parameter).collect();
            compound! { "translate" => translation.key.as_str() }
                .with_some("fallback", translation.fallback.as_deref())
                .with_some("with", (!with.is_empty()).then_some(with))
        }
        Content::Score { name, objective } => {
            compound! { "score" => compound! { "name" => name.text.as_str(), "objective" => *objective } }
        }
        Content::Selector { selector, separator } => {
            compound! { "selector" => selector.text.as_str() }
                .with_some("separator", separator.as_ref().map(Text::structure))
        }
        Content::Nbt(nbt) => {
            let (key, holder) = match &nbt.holder {
                NbtHolder::Storage(id) => ("storage", id.as_str()),
                NbtHolder::Entity(selector) => ("entity", selector.text.as_str()),
                NbtHolder::Block(position) => ("block", position.text.as_str()),
            };
            compound! { "nbt" => nbt.path.text.as_str() }
                .with(key, holder)
                .with_some("interpret", nbt.interpret.then_some(true))
                .with_some("plain", nbt.plain.then_some(true))
                .with_some("separator", nbt.separator.as_ref().map(Text::structure))
        }
        Content::Object(saved) => saved.clone(),
    }
}

/// NBT has only bytes for them.
fn restore_booleans(json: &mut Value) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(restore_booleans),
        Value::Object(entries) => {
            for (key, value) in entries {
                match value.as_i64() {
                    Some(number) if FLAGS.contains(&key.as_str()) => *value = (number != 0).into(),
                    _ => restore_booleans(value),
                }
            }
        }
        _ => {}
    }
}
