//! Hunger.

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Food {
    pub level: i32,
    pub saturation: f32,
    pub exhaustion: f32,
    /// Ticks towards the next point of healing or starving.
    pub timer: i32,
}

impl Food {
    pub const FULL: i32 = 20;

    pub fn eat(&mut self, nutrition: i32, saturation: f32) {
        self.level = self.level.saturating_add(nutrition).clamp(0, Food::FULL);
        self.saturation = (self.saturation + saturation).max(0.0).min(self.level as f32);
    }

    pub fn exhaust(&mut self, amount: f32) {
        self.exhaustion = (self.exhaustion + amount).min(40.0);
    }
}

impl Default for Food {
    fn default() -> Food {
        Food { level: Food::FULL, saturation: 5.0, exhaustion: 0.0, timer: 0 }
    }
}
