//! What a player sees, apart from chat, the sidebar and boss bars.

use std::collections::BTreeMap;

use crate::id::Id;
use crate::nbt::Compound;
use crate::world::entity::Uuid;
use crate::world::geometry::BlockPos;
use crate::world::item::ItemStack;
use crate::world::text::Text;

#[derive(Debug, Clone, PartialEq, Default)]
pub struct Screen {
    /// With the game time at which it was shown.
    pub title: Option<(Text, i64)>,
    pub subtitle: Option<Text>,
    pub action_bar: Option<(Text, i64)>,
    pub title_times: TitleTimes,
    pub dialog: Option<Dialog>,
    /// What the player has entered in the dialog, by key.
    pub inputs: BTreeMap<String, String>,
    /// Whether a dialog has left its "waiting for response" screen behind.
    pub awaits_response: bool,
    pub menu: Option<Menu>,
    /// The page that a book is open at, from 0.
    pub page: usize,
    /// The index in the world's chat at which the player's inbox starts.
    pub first_message: u64,
}

/// In ticks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TitleTimes {
    pub fade_in: i32,
    pub stay: i32,
    pub fade_out: i32,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Dialog {
    Named(Id),
    Inline(Compound),
}

/// What a player has opened by using it.
#[derive(Debug, Clone, PartialEq)]
pub enum Menu {
    /// A container or a workstation.
    Block(Id, BlockPos),
    /// A chest minecart or the like.
    Entity(Uuid),
    EnderChest,
    Book(ItemStack),
}

impl Screen {
    /// The title, unless it has faded by the game time `now`.
    pub fn title_at(&self, now: i64) -> Option<&Text> {
        let TitleTimes { fade_in, stay, fade_out } = self.title_times;
        let duration: i64 = [fade_in, stay, fade_out].map(i64::from).iter().sum();
        self.title.as_ref().filter(|(_, shown)| now < shown + duration).map(|(text, _)| text)
    }

    pub fn show_dialog(&mut self, dialog: Option<Dialog>) {
        self.dialog = dialog;
        self.inputs.clear();
        self.awaits_response = false;
    }
}

impl Dialog {
    pub fn id(&self) -> Option<Id> {
        match self {
            Dialog::Named(id) => Some(*id),
            Dialog::Inline(_) => None,
        }
    }
}

impl Default for TitleTimes {
    fn default() -> TitleTimes {
        TitleTimes { fade_in: 10, stay: 70, fade_out: 20 }
    }
}
