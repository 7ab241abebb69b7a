//! `forceload`

use serde_json::{Value, json};

use crate::command::{Behavior, Effect, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Outcome};
use crate::logic::Context;
use crate::logic::coords::ColumnPosition;
use crate::world::block::{ChunkArea, ChunkPos, Region, WORLD_SPAN};
use crate::world::geometry::BlockPos;
use crate::world::output::Record;

pub const FORCELOAD: Syntax = Syntax::new(
    "forceload",
    parse,
    "A chunk's blocks are there at once, and `if loaded` passes two ticks later.",
)
.behavior(Behavior::Modeled);

const MAX_CHUNKS: i64 = 256;

enum Forceload {
    Change { force: bool, from: ColumnPosition, to: Option<ColumnPosition> },
    RemoveAll,
    Query(Option<ColumnPosition>),
}

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    Ok(Box::new(match parser.literal(&["add", "remove", "query"])? {
        "query" => Forceload::Query(parser.optional()?),
        "remove" if parser.eat_literal("all") => Forceload::RemoveAll,
        action => Forceload::Change {
            force: action == "add",
            from: parser.next()?,
            to: parser.optional()?,
        },
    }))
}

fn column(cx: &Context<'_>, position: &ColumnPosition) -> BlockPos {
    let (x, z) = position.resolve(cx);
    BlockPos::new(x, 0, z)
}

impl Effect for Forceload {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let dimension = cx.source.dimension;
        match self {
            Forceload::Change { force, from, to } => {
                let region =
                    Region::between(column(cx, from), column(cx, to.as_ref().unwrap_or(from)));
                change(cx, region, *force)
            }
            Forceload::RemoveAll => {
                let chunks: Vec<_> = cx.world.blocks.forced_chunks(dimension).collect();
                for &chunk in &chunks {
                    cx.world.blocks.set_forced(dimension, chunk, false);
                }
                record(cx, "remove", &chunks);
                Ok(0)
            }
            Forceload::Query(position) => {
                let wanted = position.as_ref().map(|position| ChunkPos::of(column(cx, position)));
                let forced = cx.world.blocks.forced_chunks(dimension);
                let chunks: Vec<_> =
                    forced.filter(|&chunk| wanted.is_none_or(|it| it == chunk)).collect();
                record(cx, "query", &chunks);
                if wanted.is_some() && chunks.is_empty() {
                    return Err(Failure::Unchanged("that chunk is not marked for force loading"));
                }
                Ok(chunks.len() as i32)
            }
        }
    }
}

fn change(cx: &mut Context<'_>, region: Region, force: bool) -> Outcome {
    if ![region.min.x, region.min.z, region.max.x, region.max.z]
        .iter()
        .all(|it| WORLD_SPAN.contains(it))
    {
        return Err(Failure::Error("that position is out of this world"));
    }
    let count = region.coarse(4).volume();
    if count > MAX_CHUNKS {
        return Err(Failure::message(format!(
            "too many chunks in the area: {count}, and the most is {MAX_CHUNKS}"
        )));
    }
    let (dimension, blocks) = (cx.source.dimension, &mut cx.world.blocks);
    let changed: Vec<_> = ChunkArea::of(region)
        .chunks()
        .filter(|&it| blocks.set_forced(dimension, it, force))
        .collect();
    record(cx, if force { "add" } else { "remove" }, &changed);
    match changed.len() {
        0 if force => Err(Failure::Unchanged("no chunks were marked for force loading")),
        0 => Err(Failure::Unchanged("no chunks were removed from force loading")),
        count => Ok(count as i32),
    }
}

fn record(cx: &mut Context<'_>, action: &str, chunks: &[ChunkPos]) {
    let dimension = cx.source.dimension;
    cx.record(|world| {
        let payload = json!({
            "action": action,
            "dimension": dimension.as_str(),
            "count": chunks.len(),
            "chunks": chunks.iter().map(|chunk| json!({"x": chunk.x, "z": chunk.z})).collect::<Value>(),
            "forcedCount": world.blocks.forced_chunks(dimension).count(),
        });
        Record::data(format!("forceload {action}"), chunks.len(), payload)
    });
}
