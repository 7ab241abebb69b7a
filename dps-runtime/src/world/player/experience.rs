//! Levels and points, in the game's 32-bit float arithmetic.

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Experience {
    pub level: i32,
    /// The share of the way to the next level: `XpP`.
    pub progress: f32,
    /// Points gained since the last death: `XpTotal`.
    pub total: i32,
    /// What the death screen shows: `Score`.
    pub score: i32,
}

impl Experience {
    pub fn points_for_next_level(&self) -> i32 {
        match self.level {
            30.. => (self.level - 30).wrapping_mul(9).wrapping_add(112),
            15.. => 37 + (self.level - 15) * 5,
            _ => self.level.wrapping_mul(2).wrapping_add(7),
        }
    }

    fn span(&self) -> f32 {
        self.points_for_next_level() as f32
    }

    /// The points towards the next level.
    pub fn points(&self) -> i32 {
        (self.progress * self.span()) as i32
    }

    pub fn add_points(&mut self, points: i32) {
        self.score = self.score.wrapping_add(points);
        self.progress += points as f32 / self.span();
        self.total = self.total.wrapping_add(points).max(0);
        // The span wraps to a negative number at levels in the hundreds of millions.
        while self.progress < 0.0 && self.span() > 0.0 {
            let owed = self.progress * self.span();
            let had_levels = self.level > 0;
            self.add_levels(-1);
            self.progress = if had_levels { 1.0 + owed / self.span() } else { 0.0 };
        }
        while self.progress >= 1.0 {
            let spare = (self.progress - 1.0) * self.span();
            self.add_levels(1);
            self.progress = spare / self.span();
        }
    }

    pub fn add_levels(&mut self, levels: i32) {
        self.level = self.level.saturating_add(levels);
        if self.level < 0 {
            *self = Experience { score: self.score, ..Experience::default() };
        }
    }

    /// False if that many points would reach the next level.
    pub fn set_points(&mut self, points: i32) -> bool {
        let fits = points < self.points_for_next_level();
        if fits {
            self.progress = (points as f32 / self.span()).min((self.span() - 1.0) / self.span());
        }
        fits
    }
}
