//! Bounds whose ends are number providers.

use std::fmt;

use super::{Number, Provider};
use crate::game::Capability;
use crate::logic::library::Decoder;
use crate::logic::loot::LootContext;
use crate::nbt::{Decoded, Node};

pub enum Range<T> {
    Exactly(Provider<T>),
    Between(Option<Provider<T>>, Option<Provider<T>>),
}

/// The ends of a [`Range`], once computed.
pub struct Ends<T>(Option<T>, Option<T>);

impl<T: Number> Range<T> {
    pub fn decode(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Self> {
        let takes_provider = decoder.has(Capability::SplitNumberProviders);
        if node.is_number() {
            return Provider::read_constant(node).map(Range::Exactly);
        }
        if takes_provider && (node.is_str() || node.get("type").is_some()) {
            return Provider::read(node, decoder).map(Range::Exactly);
        }
        let mut end = |key| node.opt(key, |end| Provider::read(end, decoder));
        Ok(Range::Between(end("min")?, end("max")?))
    }

    pub fn ends(&self, context: &mut LootContext<'_>) -> Ends<T> {
        match self {
            Range::Exactly(value) => {
                let value = value.get(context);
                Ends(Some(value), Some(value))
            }
            Range::Between(min, max) => {
                let min = min.as_ref().map(|min| min.get(context));
                Ends(min, max.as_ref().map(|max| max.get(context)))
            }
        }
    }
}

impl<T: Number> Ends<T> {
    pub fn contain(&self, value: T) -> bool {
        self.0.is_none_or(|min| min <= value) && self.1.is_none_or(|max| value <= max)
    }

    pub fn clamp(&self, value: T) -> T {
        let value = self.0.filter(|&min| value < min).unwrap_or(value);
        self.1.filter(|&max| value > max).unwrap_or(value)
    }
}

impl<T: Number> fmt::Display for Ends<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = |end: Option<T>| end.map(|end| end.to_string()).unwrap_or_default();
        match self {
            Ends(Some(min), Some(max)) if min == max => write!(f, "{min}"),
            Ends(min, max) => write!(f, "{}..{}", text(*min), text(*max)),
        }
    }
}
