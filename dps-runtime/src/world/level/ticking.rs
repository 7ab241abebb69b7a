//! The pace of the server.

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Ticking {
    /// Ticks in a second.
    pub rate: f32,
    pub is_frozen: bool,
    /// Ticks that run although the game is frozen.
    pub steps: i32,
    /// Ticks that run without a pause between them.
    pub sprint: i32,
    milliseconds: f64,
}

impl Default for Ticking {
    fn default() -> Ticking {
        Ticking { rate: 20.0, is_frozen: false, steps: 0, sprint: 0, milliseconds: 0.0 }
    }
}

impl Ticking {
    /// Starts a server tick, and says whether the world runs in it.
    pub fn advance(&mut self) -> bool {
        if self.sprint > 0 {
            self.sprint -= 1;
            return true;
        }
        self.milliseconds += 1000.0 / f64::from(self.rate);
        let is_step = self.steps > 0;
        self.steps -= i32::from(is_step);
        !self.is_frozen || is_step
    }

    /// Real time, on a server whose commands take none and which never lags.
    pub fn milliseconds(&self) -> i64 {
        self.milliseconds as i64
    }
}
