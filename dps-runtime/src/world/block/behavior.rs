//! Which blocks react to being placed, or to their neighbours.

use crate::game::{Block, Game};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Behavior {
    Inert,
    Falls,
    CommandBlock,
    Hopper,
    Fence,
    /// Glass panes and bars.
    Pane,
    Stairs,
    /// Doors and tall plants, which are gone once their other half is.
    Tall,
    Bed,
}

impl Behavior {
    pub fn of(block: Block, game: &Game) -> Behavior {
        let path = block.id(game).path();
        match path.rsplit('_').next().unwrap_or(path) {
            "sand" | "gravel" | "anvil" | "powder" if path != "soul_sand" => Behavior::Falls,
            "egg" if path == "dragon_egg" => Behavior::Falls,
            "block" if path.ends_with("command_block") => Behavior::CommandBlock,
            "hopper" => Behavior::Hopper,
            "fence" => Behavior::Fence,
            "pane" | "bars" => Behavior::Pane,
            "stairs" => Behavior::Stairs,
            "bed" => Behavior::Bed,
            "door" | "sunflower" | "lilac" | "peony" => Behavior::Tall,
            _ if matches!(path, "tall_grass" | "large_fern" | "rose_bush" | "pitcher_plant") => {
                Behavior::Tall
            }
            _ => Behavior::Inert,
        }
    }
}
