//! `weather`

use serde_json::json;

use super::effect;
use crate::command::{Behavior, ParsedEffect, Parser, Syntax};
use crate::world::level::Sky;
use crate::world::output::Record;

pub const WEATHER: Syntax =
    Syntax::new("weather", parse, "Sets the weather. Without a duration it lasts for ever.")
        .behavior(Behavior::Modeled);

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let sky = parser.arg(|parser| parser.choice(&Sky::NAMES))?;
    let duration = parser.optional_arg(|parser| parser.time(1))?;
    effect(move |cx| {
        let weather = &mut cx.world.level.edit().weather;
        (weather.sky, weather.duration) = (sky, duration.unwrap_or(0));
        let payload = || json!({"weather": sky.name(), "duration": duration.unwrap_or(0)});
        cx.record(|_| Record::data("weather", sky.name(), payload()));
        Ok(duration.unwrap_or(-1))
    })
}
