//! Finding a widget.

use super::{Behaviour, Pattern, Role, Widget, Window};
use crate::scenario::assertion::describe;
use crate::scenario::error::Error;
use crate::scenario::input::{OrId, records};

records! {
    /// The widget of the open window that meets every field. It is looked for anew at each use.
    ///
    /// A string stands for a `label`. Among several matches, one whose whole label is given wins, then one that can be
    /// clicked, then the first.
    #[derive(Default)]
    pub struct Locator {
        optional {
            /// Its text, or the name of its item.
            label: Pattern,
            /// What it is.
            role: Role,
            /// The key of an input, or the name of a slot: `container.0`, `inventory.5`, `hotbar.0`.
            key: String,
            /// The id of its item.
            item: String,
            /// Its place among all the window's widgets, from 0.
            index: usize,
        }
    }
}

impl Locator {
    /// The slot of the container that has this number, from 0.
    pub fn slot(number: usize) -> Locator {
        Locator::new().key(format!("container.{number}"))
    }

    pub(in crate::scenario) fn find<'a>(&self, window: &'a Window) -> Result<&'a Widget, Error> {
        let has_label = self.label.as_ref().map(Pattern::compile).transpose()?;
        let matches = window.widgets.iter().enumerate().filter(|(index, widget)| {
            has_label.as_ref().is_none_or(|test| test(&widget.label))
                && self.role.is_none_or(|role| role == widget.role)
                && (self.key.is_none() || self.key == widget.key)
                && self.item.as_ref().is_none_or(|id| widget.item.iter().any(|item| item.is(id)))
                && self.index.is_none_or(|own| own == *index)
        });
        let best = matches.map(|(_, widget)| widget).min_by_key(|widget| {
            let is_exact = self.label.as_ref().is_some_and(|it| it.is_exactly(&widget.label));
            (!is_exact, widget.behaviour == Behaviour::None)
        });
        best.ok_or_else(|| {
            Error::failed(format!("{}: expected one, found none", describe("widget", self, &[])))
                .note(format!("open: {window}"))
        })
    }
}

impl From<Pattern> for Locator {
    fn from(label: Pattern) -> Locator {
        Locator::new().label(label)
    }
}

impl From<&str> for Locator {
    fn from(label: &str) -> Locator {
        Locator::new().label(label)
    }
}

impl From<&Locator> for Locator {
    fn from(locator: &Locator) -> Locator {
        locator.clone()
    }
}

impl From<&str> for OrId<Locator> {
    fn from(label: &str) -> OrId<Locator> {
        OrId(label.into())
    }
}
