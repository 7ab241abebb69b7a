//! `time`

use serde_json::json;

use super::effect;
use super::timeline::{DAY_LENGTH, Marker, Timeline, default_clock, time_of_day};
use crate::command::{Effect, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Outcome};
use crate::game::{Capability, Registry};
use crate::id::{Id, id};
use crate::logic::Context;
use crate::syntax::{Parsed, Reader};
use crate::world::level::Clock;
use crate::world::output::Record;

pub const TIME: Syntax = Syntax::new("time", parse, "Sets and reads the time of day and clocks.");

struct Time {
    /// `None` for the default clock of the dimension.
    clock: Option<Id>,
    action: &'static str,
    operation: Operation,
}

enum Operation {
    Set(i64),
    Add(i64),
    SkipTo(Id, Vec<Marker>),
    Pause(bool),
    Rate(f32),
    Total,
    TimeOn(Timeline),
    RepetitionsOf(Timeline),
}

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let start = parser.cursor() - "time".len();
    let has_clocks = parser.game.has(Capability::WorldClocks);
    let mut clock = (!has_clocks).then(|| id!("overworld"));
    let names_clock = parser.eat_literal("of");
    if names_clock {
        parser.require(Capability::WorldClocks, start)?;
        clock = Some(registered(parser, Registry::WorldClock)?);
    }
    let action = parser.literal(&["set", "add", "query", "pause", "resume", "rate"])?;
    let operation = match action {
        "query" if !names_clock && parser.eat_literal("gametime") => return effect(game_time),
        "query" if has_clocks => query(parser)?,
        "query" => query_day(parser)?,
        "set" => parser.arg(set)?,
        "add" => {
            let minimum = if has_clocks { i32::MIN } else { 0 };
            Operation::Add(parser.arg(|parser| parser.time(minimum))?.into())
        }
        _ => {
            parser.require(Capability::WorldClocks, start)?;
            match action {
                "rate" => {
                    Operation::Rate(parser.arg(|it| it.within(Reader::float, 1e-5..=1000.0))?)
                }
                _ => Operation::Pause(action == "pause"),
            }
        }
    };
    Ok(Box::new(Time { clock, action, operation }))
}

fn registered(parser: &mut Parser<'_>, registry: Registry) -> Parsed<Id> {
    let library = parser.library;
    parser.arg(|parser| library.read_id(parser, registry))
}

fn set(parser: &mut Parser<'_>) -> Parsed<Operation> {
    if parser.peek().is_some_and(|first| first.is_ascii_digit() || b".-".contains(&first)) {
        return Ok(Operation::Set(parser.time(0)?.into()));
    }
    if parser.game.has(Capability::WorldClocks) {
        let name = parser.id()?;
        return Ok(Operation::SkipTo(name, Marker::named(parser.library, name)));
    }
    let name = parser.keyword(&["day", "noon", "night", "midnight"])?;
    Ok(Operation::Set(time_of_day(name).unwrap_or(0)))
}

fn query(parser: &mut Parser<'_>) -> Parsed<Operation> {
    if parser.eat_literal("time") {
        return Ok(Operation::Total);
    }
    let start = parser.cursor() + 1;
    if parser.eat_literal("daytime") {
        let since = Capability::WorldClocks.since();
        let error = parser.error_since(start, "unknown timeline `minecraft:daytime`");
        return Err(error.help(format!("`time query daytime` became `time query day` in {since}")));
    }
    let timeline = Timeline::of(parser.library, registered(parser, Registry::Timeline)?);
    Ok(if parser.eat_literal("repetition") {
        Operation::RepetitionsOf(timeline)
    } else {
        Operation::TimeOn(timeline)
    })
}

fn query_day(parser: &mut Parser<'_>) -> Parsed<Operation> {
    let day = Timeline { clock: id!("overworld"), period: Some(DAY_LENGTH) };
    Ok(match parser.literal(&["daytime", "day", "gametime"])? {
        "daytime" => Operation::TimeOn(day),
        _ => Operation::RepetitionsOf(day),
    })
}

fn game_time(cx: &mut Context<'_>) -> Outcome {
    let time = wrap(cx.world.time);
    cx.record(|_| Record::data("time query", time, json!({"action": "query", "value": time})));
    Ok(time)
}

fn wrap(ticks: i64) -> i32 {
    (ticks % i64::from(i32::MAX)) as i32
}

impl Effect for Time {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let id = self.clock.or_else(|| default_clock(cx.library, cx.source.dimension));
        let id = id.ok_or(Failure::Error("this dimension has no default clock"))?;
        let before = *cx.world.level.clocks.get(id);
        let mut clock = before;
        let mut value = self.operation.apply(id, &mut clock)?;
        if clock != before {
            *cx.world.level.edit().clocks.edit(id) = clock;
        }
        if self.action != "query" && !cx.game().has(Capability::WorldClocks) {
            value %= DAY_LENGTH;
        }
        cx.record(|_| {
            let payload = json!({
                "action": self.action, "clock": id.as_str(), "before": before.ticks, "dayTime": clock.ticks, "value": value,
            });
            Record::data(format!("time {}", self.action), value, payload)
        });
        Ok(wrap(value))
    }
}

impl Operation {
    fn apply(&self, id: Id, clock: &mut Clock) -> Outcome<i64> {
        let period_of = |timeline: &Timeline| match timeline.clock == id {
            true => Ok(timeline.period),
            false => Err(Failure::Error("the timeline belongs to another clock")),
        };
        let now = clock.ticks;
        match self {
            Operation::Set(ticks) => clock.set(*ticks),
            Operation::Add(ticks) => clock.ticks = now.saturating_add(*ticks).max(0),
            Operation::SkipTo(name, markers) => {
                let marker = markers.iter().find(|marker| marker.timeline.clock == id);
                let unknown = || Failure::message(format!("`{id}` has no time marker `{name}`"));
                clock.set(marker.ok_or_else(unknown)?.next_after(now));
            }
            Operation::Pause(is_paused) => {
                clock.is_paused = *is_paused;
                return Ok(1);
            }
            Operation::Rate(rate) => {
                clock.rate = *rate;
                return Ok(1);
            }
            Operation::Total => {}
            Operation::TimeOn(timeline) => {
                return Ok(period_of(timeline)?.map_or(now, |it| now % it));
            }
            Operation::RepetitionsOf(timeline) => {
                return Ok(period_of(timeline)?.map_or(0, |period| now / period));
            }
        }
        Ok(clock.ticks)
    }
}
