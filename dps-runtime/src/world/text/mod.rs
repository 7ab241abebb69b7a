//! Text components, as values.

mod decode;
mod english;
mod flatten;
mod saved;
mod style;

use std::any::Any;
use std::fmt;
use std::sync::{Arc, OnceLock};

use crate::id::{Id, Name};
use crate::nbt::{Compound, Nbt, Str};
pub use style::COLORS;

/// Cloning is O(1).
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Text(Arc<Component>);

#[derive(Debug, Clone, PartialEq, Default)]
pub struct Component {
    pub content: Content,
    /// In its saved form: `color`, `bold`, `click_event` and so on.
    pub style: Compound,
    pub extra: Vec<Text>,
    /// The text of a `show_text` hover event, which `style` holds only in its saved form.
    pub tooltip: Option<Text>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Content {
    Literal(Str),
    Keybind(Str),
    Translate(Box<Translation>),
    Score {
        name: Source,
        objective: Name,
    },
    Selector {
        selector: Source,
        separator: Option<Text>,
    },
    Nbt(Box<NbtContent>),
    /// A sprite or a player's head, in its saved form.
    Object(Compound),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Translation {
    pub key: Str,
    pub fallback: Option<Str>,
    pub with: Vec<Parameter>,
    /// The wording in the user's game jar. It is not saved.
    pub wording: Option<Str>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Parameter {
    Number(Nbt),
    Text(Text),
}

#[derive(Debug, Clone, PartialEq)]
pub struct NbtContent {
    pub path: Source,
    pub holder: NbtHolder,
    pub interpret: bool,
    pub plain: bool,
    pub separator: Option<Text>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum NbtHolder {
    Storage(Id),
    Entity(Source),
    Block(Source),
}

/// Command syntax inside a component: a selector, a path or a position. Whoever resolves it keeps the parsed form here.
#[derive(Clone)]
pub struct Source {
    pub text: Str,
    parsed: Arc<OnceLock<Box<dyn Any + Send + Sync>>>,
}

impl Text {
    pub fn new(component: Component) -> Text {
        Text(Arc::new(component))
    }

    pub fn literal(text: impl Into<String>) -> Text {
        Content::Literal(text.into().into()).into()
    }

    /// One of the game's own messages.
    pub fn translate(key: &str, with: Vec<Text>) -> Text {
        let with = with.into_iter().map(Parameter::Text).collect();
        Content::Translate(Box::new(Translation {
            key: key.into(),
            fallback: None,
            with,
            wording: None,
        }))
        .into()
    }

    /// One text stays as it is, and several become the children of an empty one.
    pub fn join(mut parts: Vec<Text>, separator: &Text) -> Text {
        if parts.len() <= 1 {
            return parts.pop().unwrap_or_default();
        }
        let extra = parts.into_iter().flat_map(|part| [separator.clone(), part]).skip(1).collect();
        Text::new(Component { extra, ..Component::default() })
    }

    #[must_use]
    pub fn append(mut self, child: Text) -> Text {
        self.edit().extra.push(child);
        self
    }

    /// Sets one key of the style, such as `color`.
    #[must_use]
    pub fn styled(mut self, key: &str, value: impl Into<Nbt>) -> Text {
        self.edit().style.insert(key, value);
        self
    }

    pub fn edit(&mut self) -> &mut Component {
        Arc::make_mut(&mut self.0)
    }

    /// The text, if that is all there is to it.
    pub fn as_literal(&self) -> Option<&Str> {
        match &self.content {
            Content::Literal(text) if self.style.is_empty() && self.extra.is_empty() => Some(text),
            _ => None,
        }
    }
}

impl std::ops::Deref for Text {
    type Target = Component;

    fn deref(&self) -> &Component {
        &self.0
    }
}

impl From<Content> for Text {
    fn from(content: Content) -> Text {
        Text::new(Component { content, ..Component::default() })
    }
}

impl Default for Content {
    fn default() -> Content {
        Content::Literal(Str::default())
    }
}

impl Source {
    pub fn new(text: &str) -> Source {
        Source { text: text.into(), parsed: Arc::default() }
    }

    /// What `parse` gave the first time that this was called. Every call must ask for the same type.
    pub fn parsed<T: Any + Send + Sync>(&self, parse: impl FnOnce(&str) -> T) -> Option<&T> {
        self.parsed.get_or_init(|| Box::new(parse(&self.text))).downcast_ref()
    }
}

impl PartialEq for Source {
    fn eq(&self, other: &Source) -> bool {
        self.text == other.text
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}
