//! What a player sees, as data and as a picture.

mod boards;
mod inventory;
mod locator;
mod picture;
mod text;
mod window;

use serde::Serialize;

use super::assertion::State;
use super::choices::GameMode;
use super::error::Error;
use super::{Sandbox, resolve};
use crate::world::entity::EntityId;
use crate::world::output::Message;
use crate::world::{World, text::Text};
pub use boards::{BossBar, Sidebar, SidebarLine};
pub use inventory::{Inventory, Item};
pub use locator::Locator;
pub use picture::Screenshot;
pub use text::{Line, Pattern, Span, regex};
pub(super) use window::{Behaviour, open_form};
pub use window::{Role, Widget, Window, WindowKind};

/// How many messages a client keeps.
const CHAT_LINES: usize = 100;
const ACTION_BAR_TICKS: i64 = 60;

/// Everything that one player sees at one moment.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Screen {
    /// The player's name.
    pub player: String,
    /// The game time.
    pub tick: i64,
    /// The game mode.
    pub game_mode: GameMode,
    /// Health, where 20 is ten hearts.
    pub health: f32,
    /// The food level, up to 20.
    pub food: i32,
    /// The experience level.
    pub level: i32,
    /// The latest 100 messages, oldest first.
    pub chat: Vec<Line>,
    /// The title, until it has faded.
    pub title: Option<Line>,
    /// The subtitle, while there is a title.
    pub subtitle: Option<Line>,
    /// The action bar, for 60 ticks.
    pub action_bar: Option<Line>,
    /// The sidebar of the player's team colour, or else everyone's.
    pub sidebar: Option<Sidebar>,
    /// The boss bars, by id.
    pub boss_bars: Vec<BossBar>,
    /// What the player carries.
    pub inventory: Inventory,
    /// The open dialog, book or container.
    pub window: Option<Window>,
}

/// The text in the middle of a screen that has not faded yet.
pub(super) struct Titles {
    pub title: Option<Line>,
    pub subtitle: Option<Line>,
    pub action_bar: Option<Line>,
}

impl Titles {
    pub fn of(State { world, library }: State<'_>, id: EntityId) -> Titles {
        let (screen, line) = (&world.player(id).screen, |text: &Text| Line::of(text, library));
        let title = screen.title_at(world.time);
        let action_bar = screen.action_bar.as_ref();
        Titles {
            title: title.map(line),
            subtitle: title.and(screen.subtitle.as_ref()).map(line),
            action_bar: action_bar
                .filter(|(_, shown)| world.time < shown + ACTION_BAR_TICKS)
                .map(|(text, _)| line(text)),
        }
    }
}

impl Screen {
    pub(super) fn of(state: State<'_>, name: &str) -> Result<Screen, Error> {
        let (world, id) = (state.world, resolve::player(state.world, name)?);
        let player = world.player(id);
        let Titles { title, subtitle, action_bar } = Titles::of(state, id);
        Ok(Screen {
            player: name.to_owned(),
            tick: world.time,
            game_mode: player.game_mode.name().into(),
            health: world.living(id).health,
            food: player.food.level,
            level: player.experience.level,
            chat: chat(state, id),
            title,
            subtitle,
            action_bar,
            sidebar: Sidebar::of(state, id),
            boss_bars: BossBar::all(state, id),
            inventory: Inventory::of(state, id),
            window: Window::of(state, id)?,
        })
    }
}

/// What a player has received since joining, or since the inbox was cleared.
pub(super) fn messages(world: &World, id: EntityId) -> impl Iterator<Item = &Message> {
    let player = world.player(id);
    let recent = world.chat.since(player.screen.first_message);
    recent.filter(|message| message.receivers.contains(&player.name))
}

/// The last `count` of those.
pub(super) fn inbox(state: State<'_>, id: EntityId, count: usize) -> Vec<Line> {
    let all: Vec<&Message> = messages(state.world, id).collect();
    let latest = &all[all.len().saturating_sub(count)..];
    latest.iter().map(|message| Line::of(&message.text, state.library)).collect()
}

pub(super) fn chat(state: State<'_>, id: EntityId) -> Vec<Line> {
    inbox(state, id, CHAT_LINES)
}

impl Sandbox {
    /// The names of the players who are online, in the order of joining.
    pub fn players(&self) -> Vec<String> {
        let world = &self.session.world;
        world.entities.players().iter().map(|&id| world.player(id).name.to_string()).collect()
    }

    /// What a player sees.
    pub fn screen(&self, player: &str) -> Result<Screen, Error> {
        Screen::of(self.session.state(), player)
    }

    /// A picture of what a player sees, beside one of the blocks and entities nearby.
    pub fn screenshot(&self, player: &str) -> Result<Screenshot, Error> {
        Screenshot::of(self.session.state(), player)
    }
}
