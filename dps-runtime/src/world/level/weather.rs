//! Rain and thunder. The weather never starts by itself.

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Sky {
    #[default]
    Clear,
    Rain,
    Thunder,
}

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Weather {
    pub sky: Sky,
    /// Ticks until the sky clears, or 0 if it stays as it is.
    pub duration: i32,
    /// From 0 to 1. Rain and thunder fade in and out over 100 ticks.
    rain: f32,
    thunder: f32,
}

impl Sky {
    pub const NAMES: [(&'static str, Sky); 3] =
        [("clear", Sky::Clear), ("rain", Sky::Rain), ("thunder", Sky::Thunder)];

    pub fn named(name: &str) -> Option<Sky> {
        Sky::NAMES.iter().find(|(own, _)| *own == name).map(|&(_, sky)| sky)
    }

    pub fn name(self) -> &'static str {
        Sky::NAMES[self as usize].0
    }
}

impl Weather {
    /// Weather that has already set in, as in a world that was just loaded.
    pub fn settled(sky: Sky, duration: i32) -> Weather {
        let level = |on: bool| f32::from(u8::from(on));
        Weather {
            sky,
            duration,
            rain: level(sky != Sky::Clear),
            thunder: level(sky == Sky::Thunder),
        }
    }

    /// What predicates see, which lags behind a change of the sky.
    pub fn is_raining(&self) -> bool {
        f64::from(self.rain) > 0.2
    }

    pub fn is_thundering(&self) -> bool {
        f64::from(self.thunder * self.rain) > 0.9
    }

    pub(super) fn tick(&mut self, advance: bool) {
        if advance && self.duration > 0 {
            self.duration -= 1;
            if self.duration == 0 {
                self.sky = Sky::Clear;
            }
        }
        let fade = |level: f32, on: bool| (level + if on { 0.01 } else { -0.01 }).clamp(0.0, 1.0);
        self.rain = fade(self.rain, self.sky != Sky::Clear);
        self.thunder = fade(self.thunder, self.sky == Sky::Thunder);
    }
}
