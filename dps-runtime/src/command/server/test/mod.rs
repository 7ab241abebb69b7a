//! `test`, which manages the game's own test instances.

mod site;

use globset::{Glob, GlobMatcher};
use serde_json::json;

use super::{effect, log};
use crate::command::{Behavior, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Outcome};
use crate::game::{Capability, Registry};
use crate::id::{Id, is_namespace_byte};
use crate::logic::Context;
use crate::syntax::{Parsed, Reader};
use crate::world::geometry::BlockPos;
use site::{RADIUS, Rows, Site};

pub const TEST: Syntax = Syntax::new(
    "test",
    parse,
    "Creates, lays out, finds, resets and clears test instances. One that needs redstone or an environment does not finish.",
)
.since(Capability::TestCommand)
.behavior(Behavior::Modeled);

const SUBCOMMANDS: &[&str] = &[
    "clearall",
    "clearthat",
    "clearthese",
    "create",
    "locate",
    "pos",
    "resetclosest",
    "resetthat",
    "resetthese",
    "run",
    "runclosest",
    "runfailed",
    "runmultiple",
    "runthat",
    "runthese",
    "stop",
    "verify",
];

const LONGEST_SIDE: i32 = 48;
const TESTS_PER_ROW: i32 = 8;
const NO_TESTS: Failure = Failure::Error("no test was found");

type Finder = fn(&Context<'_>) -> Vec<Site>;

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let subcommand = parser.literal(SUBCOMMANDS)?;
    let find: Finder = match subcommand {
        _ if subcommand.ends_with("closest") => |cx| Site::closest(cx).into_iter().collect(),
        _ if subcommand.ends_with("that") => |cx| Site::looked_at(cx).into_iter().collect(),
        _ => |cx| Site::within(cx, RADIUS),
    };
    match subcommand {
        "clearall" => {
            let radius = parser.optional()?.unwrap_or(RADIUS).clamp(0, 1024);
            effect(move |cx| each(cx, subcommand, Site::within(cx, radius), Site::clear))
        }
        "clearthat" | "clearthese" => effect(move |cx| each(cx, subcommand, find(cx), Site::clear)),
        "resetclosest" | "resetthat" | "resetthese" => {
            effect(move |cx| each(cx, subcommand, find(cx), Site::reset))
        }
        "runclosest" | "runthat" | "runthese" => {
            repetition(parser)?;
            effect(move |cx| each(cx, subcommand, find(cx), Site::start).map(|_| 1))
        }
        "create" => create(parser),
        "locate" => {
            let pattern = parser.arg(pattern)?;
            effect(move |cx| {
                let (tests, mut sites) = (matching(cx, &pattern)?, Site::within(cx, 1024));
                sites.retain(|site| site.test.is_some_and(|test| tests.contains(&test)));
                each(cx, subcommand, sites, |_, _| Ok(()))
            })
        }
        "pos" => {
            parser.optional_arg(|parser| Ok(parser.word()))?;
            effect(relative_position)
        }
        "stop" => effect(|cx| {
            log(cx, "test stop", || json!({}));
            Ok(1)
        }),
        "runfailed" => {
            if !parser.eat_literal("true") {
                parser.eat_literal("false");
            }
            repetition(parser)?;
            layout(parser)?;
            // The only tests that finish are those that pass.
            effect(|_| Err(Failure::Unchanged("no test has failed")))
        }
        _ => run(parser, subcommand),
    }
}

/// An id in which `*` and `?` are wildcards.
fn pattern(parser: &mut Parser<'_>) -> Parsed<GlobMatcher> {
    let text = parser.take_while(|byte| is_namespace_byte(byte) || b":/*?".contains(&byte));
    let namespace = if text.contains(':') { "" } else { "minecraft:" };
    match Glob::new(&[namespace, text].concat()) {
        Ok(glob) if !text.is_empty() => Ok(glob.compile_matcher()),
        _ => Err(parser.expected("the id of a test")),
    }
}

fn matching(cx: &Context<'_>, pattern: &GlobMatcher) -> Outcome<Vec<Id>> {
    let ids = cx.library.ids(Registry::TestInstance);
    let tests: Vec<_> = ids.filter(|id| pattern.is_match(id.as_str())).collect();
    if tests.is_empty() { Err(NO_TESTS) } else { Ok(tests) }
}

/// Acts on each site, and counts them.
fn each(
    cx: &mut Context<'_>,
    subcommand: &str,
    sites: Vec<Site>,
    act: impl Fn(&Site, &mut Context<'_>) -> Outcome<()>,
) -> Outcome {
    sites.iter().try_for_each(|site| act(site, cx))?;
    let places = || Vec::from_iter(sites.iter().map(|site| site.block.to_string()));
    log(cx, &format!("test {subcommand}"), || json!({"positions": places()}));
    if sites.is_empty() { Err(NO_TESTS) } else { Ok(sites.len() as i32) }
}

/// An id, then no size, a width, or a width, height and depth.
fn create(parser: &mut Parser<'_>) -> ParsedEffect {
    let (test, width) = (parser.next::<Id>()?, parser.optional()?.unwrap_or(5));
    let size = match parser.optional()? {
        Some(height) => BlockPos::new(width, height, parser.next()?),
        None => BlockPos::new(width, width, width),
    };
    effect(move |cx| {
        if size.x.max(size.y).max(size.z) > LONGEST_SIDE {
            return Err(Failure::Error("a side of a test is at most 48 blocks"));
        }
        let site = Rows::new(cx, 1)?.reserve(test, size, 0);
        each(cx, "create", vec![site], Site::create)
    })
}

/// `run`, `runmultiple` and `verify`.
fn run(parser: &mut Parser<'_>, subcommand: &'static str) -> ParsedEffect {
    let pattern = parser.arg(pattern)?;
    let (copies, (turns, per_row)) = match subcommand {
        "run" => (1, repetition(parser).and_then(|()| layout(parser))?),
        "runmultiple" => (parser.optional()?.unwrap_or(1), (0, TESTS_PER_ROW)),
        _ => (1, (0, TESTS_PER_ROW)),
    };
    effect(move |cx| {
        let turns = usize::try_from(turns).ok().filter(|turns| *turns < 4);
        let turns = turns.ok_or(Failure::Error("a test turns by 0 to 3 steps"))?;
        let (mut rows, mut sites) = (Rows::new(cx, per_row)?, Vec::new());
        for test in matching(cx, &pattern)? {
            for _ in 0..copies {
                let site = rows.reserve(test, site::size_of_test(cx, test)?, turns);
                site.start(cx)?;
                sites.push(site);
            }
        }
        each(cx, subcommand, sites, |_, _| Ok(())).map(|_| 1)
    })
}

fn relative_position(cx: &mut Context<'_>) -> Outcome {
    if !cx.source.entity.is_some_and(|entity| cx.world.is_player(entity)) {
        return Err(Failure::Error("only a player can run this command"));
    }
    let pos = site::line_of_sight(cx, 10)
        .find(|&pos| !cx.world.blocks.get(cx.source.dimension, pos).is_air(cx.game()));
    let pos = pos.ok_or(NO_TESTS)?;
    let mut areas = Site::within(cx, RADIUS).into_iter().map(|site| site.area());
    let origin = areas.find(|area| area.contains(pos)).ok_or(NO_TESTS)?.min;
    let relative = pos.offset(-origin.x, -origin.y, -origin.z);
    log(cx, "test pos", || json!({"position": relative.to_string()}));
    Ok(1)
}

/// How many times, and whether to stop at a failure.
fn repetition(parser: &mut Parser<'_>) -> Parsed<()> {
    parser.optional_arg(|parser| parser.within(Reader::int, 0..=i32::MAX))?;
    parser.optional::<bool>().map(drop)
}

/// Quarter turns, and tests in a row.
fn layout(parser: &mut Parser<'_>) -> Parsed<(i32, i32)> {
    Ok((parser.optional()?.unwrap_or(0), parser.optional()?.unwrap_or(TESTS_PER_ROW)))
}
