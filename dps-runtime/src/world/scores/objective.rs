//! Objectives, and how they are displayed.

use std::collections::BTreeMap;

use super::Holder;
use crate::id::Name;
use crate::nbt::Compound;
use crate::world::text::Text;

#[derive(Debug, Clone, PartialEq)]
pub struct Objective {
    /// As the game saves it: `dummy`, `minecraft.used:minecraft.stick`.
    pub criterion: Name,
    pub read_only: bool,
    pub display_name: Text,
    pub hearts: bool,
    pub display_auto_update: bool,
    pub number_format: Option<NumberFormat>,
    pub lines: BTreeMap<Holder, ScoreDisplay>,
}

/// How one holder's line looks in the sidebar.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct ScoreDisplay {
    pub name: Option<Text>,
    pub number_format: Option<NumberFormat>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum NumberFormat {
    Blank,
    Fixed(Text),
    Styled(Compound),
}

impl Objective {
    pub fn new(name: Name, criterion: Name) -> Objective {
        Objective {
            criterion,
            read_only: matches!(
                criterion.as_str(),
                "health" | "food" | "air" | "armor" | "xp" | "level"
            ),
            display_name: Text::literal(name.as_str()),
            hearts: criterion.as_str() == "health",
            display_auto_update: false,
            number_format: None,
            lines: BTreeMap::new(),
        }
    }
}
