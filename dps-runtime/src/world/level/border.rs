//! The world border.

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Border {
    pub center_x: f64,
    pub center_z: f64,
    pub damage_per_block: f64,
    pub damage_buffer: f64,
    pub warning_distance: i32,
    pub warning_ticks: i64,
    start_size: f64,
    target_size: f64,
    duration: i64,
    remaining: i64,
}

impl Default for Border {
    fn default() -> Border {
        Border {
            center_x: 0.0,
            center_z: 0.0,
            damage_per_block: 0.2,
            damage_buffer: 5.0,
            warning_distance: 5,
            warning_ticks: 300,
            start_size: Border::MAX_SIZE,
            target_size: Border::MAX_SIZE,
            duration: 0,
            remaining: 0,
        }
    }
}

impl Border {
    pub const MAX_SIZE: f64 = 59_999_968.0;

    /// The length of a side, now.
    pub fn size(&self) -> f64 {
        if self.remaining == 0 {
            return self.target_size;
        }
        let progress = (self.duration - self.remaining) as f64 / self.duration as f64;
        self.start_size + progress * (self.target_size - self.start_size)
    }

    pub fn target_size(&self) -> f64 {
        self.target_size
    }

    pub fn remaining_ticks(&self) -> i64 {
        self.remaining
    }

    /// Moves to `size` over that many ticks, or at once for 0.
    pub fn resize(&mut self, size: f64, ticks: i64) {
        let ticks = ticks.max(0);
        *self = Border {
            start_size: self.size(),
            target_size: size,
            duration: ticks,
            remaining: ticks,
            ..*self
        };
    }

    pub(super) fn tick(&mut self) {
        self.remaining = (self.remaining - 1).max(0);
    }
}
