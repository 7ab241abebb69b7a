//! What a player sees, apart from chat, the sidebar and boss bars.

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
    pub menu: Option<Menu>,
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

impl Default for TitleTimes {
    fn default() -> TitleTimes {
        TitleTimes { fade_in: 10, stay: 70, fade_out: 20 }
    }
}
