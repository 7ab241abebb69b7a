//! Screenshots. They are drawn from shapes and text alone, and use nothing of the game's art.

mod canvas;
mod hud;
mod palette;
mod surroundings;
mod window;

use std::path::Path;
use std::{fmt, io};

use super::Screen;
use crate::scenario::assertion::State;
use crate::scenario::error::Error;
use crate::scenario::files::write_whole;
use crate::scenario::resolve;
use canvas::Canvas;

const SCREEN_WIDTH: f64 = 800.0;
const SURROUNDINGS_WIDTH: f64 = 400.0;
const HEIGHT: f64 = 480.0;

/// An SVG of a player's screen, beside the blocks and entities within six blocks. The same state gives the same bytes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Screenshot(String);

impl Screenshot {
    pub(in crate::scenario) fn of(state: State<'_>, name: &str) -> Result<Screenshot, Error> {
        let screen = Screen::of(state, name)?;
        let mut canvas = Canvas::new(SCREEN_WIDTH + SURROUNDINGS_WIDTH, HEIGHT);
        canvas.panel(0.0, SCREEN_WIDTH, HEIGHT, |canvas| {
            hud::draw(canvas, &screen);
            screen.window.iter().for_each(|open| window::draw(canvas, open, &screen.inventory));
        });
        let player = resolve::player(state.world, name)?;
        canvas.panel(SCREEN_WIDTH, SURROUNDINGS_WIDTH, HEIGHT, |canvas| {
            surroundings::draw(canvas, state.world, player);
        });
        Ok(Screenshot(canvas.finish()))
    }

    /// The text of the SVG file.
    pub fn svg(&self) -> &str {
        &self.0
    }

    /// Writes the SVG file.
    pub fn save(&self, path: impl AsRef<Path>) -> io::Result<()> {
        write_whole(path.as_ref(), &self.0)
    }
}

impl fmt::Display for Screenshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
