//! Handles on a player's open window and on its widgets. They hold no copy, so they always show it as it is now.

use std::ops::{Deref, DerefMut};

use super::queries::or_panic;
use super::{Player, Scenario};
use crate::scenario::error::Error;
use crate::scenario::input::{OrId, Scalar};
use crate::scenario::play::{PlayerAction, Ticks};
use crate::scenario::screen::{Locator, Pattern, Widget, Window};
use crate::scenario::{assertion as expect, resolve};

/// The dialog, book or container that a player has open, from [`Player::gui`]. It also has the player's methods.
///
/// ```
/// use dps::prelude::*;
///
/// let mut t = Scenario::empty();
/// t.command(r#"setblock 1 0 0 chest{CustomName: "Vault", Items: [{Slot: 4b, id: "diamond", count: 3}]}"#);
/// t.player("Alex").use_block([1, 0, 0]).gui("Vault").shift_click("Diamond").assert_carries("diamond", 3);
/// ```
pub struct Gui<'a> {
    player: Player<'a>,
    /// If it never opened, the test has failed already, and clicks on whatever else is open would only hide why.
    has_opened: bool,
}

/// The first widget that passes a test, from [`Gui::locator`]. It also has the player's methods.
pub struct LiveLocator<'a, F> {
    gui: Gui<'a>,
    test: F,
}

impl Player<'_> {
    /// Waits up to five seconds for a dialog, a book or a container with such a title. After a timeout, clicks do nothing.
    #[track_caller]
    pub fn gui(&mut self, title: impl Into<Pattern>) -> Gui<'_> {
        self.gui_within(title, Ticks::DEFAULT_TIMEOUT)
    }

    /// The same, for another length of time.
    #[track_caller]
    pub fn gui_within(&mut self, title: impl Into<Pattern>, timeout: impl Into<Ticks>) -> Gui<'_> {
        let is_open = expect::Screen::new(self.name()).gui(title);
        let has_opened = self.await_assertion(timeout.into(), is_open.into());
        Gui { player: self.reborrow(), has_opened }
    }
}

impl Gui<'_> {
    /// The window as it is now, or `None` once it has closed.
    #[track_caller]
    pub fn window(&self) -> Option<Window> {
        or_panic(window_of(self, self.name()))
    }

    /// Its title, or nothing once it has closed.
    #[track_caller]
    pub fn title(&self) -> String {
        self.window().map(|window| window.title.to_string()).unwrap_or_default()
    }

    /// The widget that a label or a [`Locator`] finds now.
    #[track_caller]
    pub fn find(&self, locator: impl Into<Locator>) -> Option<Widget> {
        locator.into().find(&self.window()?).ok().cloned()
    }

    /// A handle on the first widget that passes `test`, whichever that is at each use.
    pub fn locator<F: Fn(&Widget) -> bool>(&mut self, test: F) -> LiveLocator<'_, F> {
        LiveLocator {
            gui: Gui { player: self.player.reborrow(), has_opened: self.has_opened },
            test,
        }
    }

    /// Presses a button, follows a link, toggles a checkbox, picks the next option, or takes or puts down a stack.
    #[track_caller]
    pub fn click(&mut self, locator: impl Into<Locator>) -> &mut Self {
        self.perform(PlayerAction::Click(OrId(locator.into())))
    }

    /// Takes half of a stack, or puts down one item.
    #[track_caller]
    pub fn right_click(&mut self, locator: impl Into<Locator>) -> &mut Self {
        self.perform(PlayerAction::RightClick(OrId(locator.into())))
    }

    /// Sends a stack from the container to the inventory, or the other way.
    #[track_caller]
    pub fn shift_click(&mut self, locator: impl Into<Locator>) -> &mut Self {
        self.perform(PlayerAction::ShiftClick(OrId(locator.into())))
    }

    /// Clicks one slot and then another. What the second held is then on the cursor.
    #[track_caller]
    pub fn move_item(&mut self, from: impl Into<Locator>, to: impl Into<Locator>) -> &mut Self {
        self.click(from).click(to)
    }

    /// Sets an input, named by its key or its label. A value that no player could enter fails the test.
    #[track_caller]
    pub fn fill(&mut self, input: &str, value: impl Into<Scalar>) -> &mut Self {
        self.perform(PlayerAction::Fill { input: input.to_owned(), value: value.into() })
    }

    /// Opens the book at a page, from 1.
    #[track_caller]
    pub fn turn_to_page(&mut self, page: usize) -> &mut Self {
        self.perform(PlayerAction::TurnToPage(page))
    }

    #[track_caller]
    fn perform(&mut self, action: PlayerAction) -> &mut Self {
        if self.has_opened {
            self.player.act(action);
        }
        self
    }
}

impl<F: Fn(&Widget) -> bool> LiveLocator<'_, F> {
    /// The widget, if there is one now.
    #[track_caller]
    pub fn widget(&self) -> Option<Widget> {
        self.gui.window()?.widgets.into_iter().find(|widget| (self.test)(widget))
    }

    /// Waits until there is one. A timeout shows the window.
    #[track_caller]
    pub fn wait(&mut self, timeout: impl Into<Ticks>) -> &mut Self {
        let (name, test) = (self.name().to_owned(), &self.test);
        let attempt = |t: &mut Scenario| position(window_of(t, &name)?, test);
        if self.gui.has_opened {
            self.gui.retry(timeout.into(), attempt, |last| last);
        }
        self
    }

    /// As [`Gui::click`].
    #[track_caller]
    pub fn click(&mut self) -> &mut Self {
        self.perform(PlayerAction::Click)
    }

    /// As [`Gui::right_click`].
    #[track_caller]
    pub fn right_click(&mut self) -> &mut Self {
        self.perform(PlayerAction::RightClick)
    }

    /// As [`Gui::shift_click`].
    #[track_caller]
    pub fn shift_click(&mut self) -> &mut Self {
        self.perform(PlayerAction::ShiftClick)
    }

    /// The step names the widget by its place, so a replay needs no closure.
    #[track_caller]
    fn perform(&mut self, action: fn(OrId<Locator>) -> PlayerAction) -> &mut Self {
        match position(self.gui.window(), &self.test) {
            Ok(index) => _ = self.gui.perform(action(OrId(Locator::new().index(index)))),
            Err(error) if self.gui.has_opened => self.fail(error),
            Err(_) => {}
        }
        self
    }
}

fn window_of(t: &Scenario, player: &str) -> Result<Option<Window>, Error> {
    let state = t.sandbox.session.state();
    Window::of(state, resolve::player(state.world, player)?)
}

fn position(window: Option<Window>, test: &dyn Fn(&Widget) -> bool) -> Result<usize, Error> {
    window.iter().find_map(|window| window.widgets.iter().position(test)).ok_or_else(|| {
        let open = window.map_or_else(|| "nothing".to_owned(), |window| window.to_string());
        Error::failed("no widget passes the locator's test").note(format!("open: {open}"))
    })
}

impl<'a> Deref for Gui<'a> {
    type Target = Player<'a>;

    fn deref(&self) -> &Player<'a> {
        &self.player
    }
}

impl<'a> DerefMut for Gui<'a> {
    fn deref_mut(&mut self) -> &mut Player<'a> {
        &mut self.player
    }
}

impl<'a, F> Deref for LiveLocator<'a, F> {
    type Target = Player<'a>;

    fn deref(&self) -> &Player<'a> {
        &self.gui
    }
}

impl<'a, F> DerefMut for LiveLocator<'a, F> {
    fn deref_mut(&mut self) -> &mut Player<'a> {
        &mut self.gui
    }
}
