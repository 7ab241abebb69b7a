//! Attributes and their bounds.

use rustc_hash::FxHashMap;

use super::bundle::Fields;
use super::{Game, Registry};
use crate::id::Id;

/// An index into [`Registry::Attribute`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Attribute(pub u16);

/// How a modifier combines with a base value, in the order they apply.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum AttributeOperation {
    AddValue,
    AddMultipliedBase,
    AddMultipliedTotal,
}

pub(super) struct Table {
    rows: Vec<Row>,
    by_modern_id: FxHashMap<Id, Attribute>,
}

struct Row {
    default: f64,
    min: f64,
    max: f64,
}

impl Game {
    /// By this release's id, which before 1.21.2 has a prefix: `generic.max_health`.
    pub fn attribute(&self, id: Id) -> Option<Attribute> {
        self.index(Registry::Attribute, id).map(Attribute)
    }

    /// By the id without a prefix, in any release: `max_health`.
    pub fn modern_attribute(&self, id: Id) -> Option<Attribute> {
        self.attribute_table().by_modern_id.get(&id).copied()
    }

    fn attribute_table(&self) -> &Table {
        let entry = |(mut row, index): (Fields, u16)| {
            let id = row.id();
            (
                (id, Attribute(index)),
                Row { default: row.number(), min: row.number(), max: row.number() },
            )
        };
        self.tables.attributes.get_or_init(|| {
            let (by_modern_id, rows) = self.rows("attribute.traits").zip(0..).map(entry).unzip();
            Table { rows, by_modern_id }
        })
    }
}

impl Attribute {
    pub fn id(self, game: &Game) -> Id {
        game.id(Registry::Attribute, self.0)
    }

    pub fn default_value(self, game: &Game) -> f64 {
        self.row(game).default
    }

    pub fn min_value(self, game: &Game) -> f64 {
        self.row(game).min
    }

    pub fn max_value(self, game: &Game) -> f64 {
        self.row(game).max
    }

    fn row(self, game: &Game) -> &Row {
        &game.attribute_table().rows[usize::from(self.0)]
    }
}
