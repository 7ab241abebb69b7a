//! What a test does as a player, and how it waits.

mod act;
mod chat;
mod gui;
mod wait;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::choices::GameMode;
use super::input::{OrId, Pos, Scalar, choices, records};
use super::screen::{Locator, Pattern};
pub(super) use wait::is_settled;
pub use wait::{Ticks, Wait};

records! {
    /// Some things that one player does, within one tick. A player who has never been there is created first.
    pub struct Play {
        required {
            /// The player's name.
            player: String,
        }
        lists {
            /// What the player does, in order.
            actions: PlayerAction => action,
        }
    }
}

choices! {
    /// A side of a block.
    pub enum Face { Down = "down", Up = "up", North = "north", South = "south", West = "west", East = "east", }
}

/// One thing that a player does, or that is done to one. Each is a method of [`Player`](crate::Player), which says more.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[non_exhaustive]
pub enum PlayerAction {
    /// Says something, or runs a `/command` at the player's own permission.
    Chat(String),
    /// Forgets the messages so far.
    ClearInbox,
    /// Becomes an operator, or stops being one.
    Op(bool),
    /// Changes game mode.
    GameMode(GameMode),
    /// Goes to an exact position.
    Teleport(Pos),
    /// Turns to a yaw and a pitch.
    Look([f32; 2]),
    /// Gets items.
    Give {
        /// The item, as `give` writes it.
        item: String,
        /// How many. One by default.
        count: Option<u32>,
    },
    /// Loses every item.
    ClearInventory,
    /// Loses the items that a predicate of `clear` matches.
    ClearItem(String),
    /// Is alive, whole, fed and in survival, with no items, effects, experience, window or messages.
    Reset,
    /// Comes online.
    Join,
    /// Goes offline.
    Leave,
    /// Comes back from death.
    Respawn,
    /// Jumps.
    Jump,
    /// Starts or stops sneaking.
    Sneak(bool),
    /// Starts or stops sprinting.
    Sprint(bool),
    /// Swaps what the hands hold.
    SwapHands,
    /// Selects a slot of the hotbar, from 0 to 8.
    SelectSlot(usize),
    /// Throws items.
    Drop {
        /// The slot, as commands name it. The main hand by default.
        from: Option<String>,
        /// Whether the whole stack goes, and not just one.
        #[serde(default)]
        all: bool,
    },
    /// Right-clicks the air.
    UseItem,
    /// Right-clicks a block.
    UseBlock {
        /// The block.
        pos: [i32; 3],
        /// The side. The top by default.
        face: Option<Face>,
    },
    /// Right-clicks the entity that a selector finds.
    UseEntity(String),
    /// Hits the entity that a selector finds.
    Attack(String),
    /// Breaks a block.
    Mine([i32; 3]),
    /// Clicks the latest clickable text in chat that matches.
    ClickChat(Pattern),
    /// Clicks a widget of the open window.
    Click(OrId<Locator>),
    /// Right-clicks a slot.
    RightClick(OrId<Locator>),
    /// Shift-clicks a slot.
    ShiftClick(OrId<Locator>),
    /// Sets an input of the open dialog.
    Fill {
        /// Its key, or its label.
        input: String,
        /// Text, `true` or `false`, an option, or a number.
        value: Scalar,
    },
    /// Opens the book at a page, from 1.
    TurnToPage(usize),
    /// Presses Escape.
    CloseGui,
    /// Presses the key that shows the dialogs of `#minecraft:quick_actions`.
    OpenQuickActions,
    /// Presses the pause menu's button for the dialogs of `#minecraft:pause_screen_additions`.
    OpenPauseMenu,
}
