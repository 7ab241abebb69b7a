//! Checks the command syntax inside a component, in the releases that parse it as they read the component.

use super::parsed;
use crate::game::Capability;
use crate::logic::coords::BlockPosition;
use crate::logic::selector::Selector;
use crate::logic::{Argument, Library};
use crate::nbt::Path;
use crate::world::text::{Content, NbtHolder, Parameter, Source, Text};

pub(super) fn check(text: &Text, library: &Library) -> Result<(), String> {
    let has = |capability| library.game.has(capability);
    match &text.content {
        Content::Selector { selector, .. } if has(Capability::CheckedTextSelectors) => {
            valid::<Selector>("selector", selector, library)?;
        }
        Content::Nbt(nbt) if has(Capability::PrettyNbtText) => {
            valid::<Path>("path", &nbt.path, library)?;
            match &nbt.holder {
                NbtHolder::Entity(selector) => valid::<Selector>("selector", selector, library)?,
                NbtHolder::Block(position) => {
                    valid::<BlockPosition>("position", position, library)?
                }
                NbtHolder::Storage(_) => {}
            }
        }
        Content::Translate(translation) => {
            for parameter in &translation.with {
                if let Parameter::Text(text) = parameter {
                    check(text, library)?;
                }
            }
        }
        _ => {}
    }
    text.extra.iter().chain(&text.tooltip).try_for_each(|child| check(child, library))
}

fn valid<T: Argument + Send + Sync + 'static>(
    what: &str,
    source: &Source,
    library: &Library,
) -> Result<(), String> {
    match parsed::<T>(source, library) {
        Some(Err(error)) => Err(format!("the {what} `{}` is invalid: {error}", source.text)),
        _ => Ok(()),
    }
}
