//! `data modify`, `data merge` and `data remove`.

use serde_json::{Value, json};

use super::source::{ValueSource, Values};
use super::{DataPlace, DataTarget};
use crate::command::{Effect, ParsedEffect, Parser};
use crate::failure::{Failure, Outcome};
use crate::logic::Context;
use crate::nbt::{Compound, Nbt, Path, Reach};
use crate::syntax::Parsed;
use crate::world::World;
use crate::world::output::Record;

struct Modify {
    target: DataTarget,
    path: Path,
    operation: Operation,
    source: ValueSource,
}

#[derive(Clone, Copy)]
enum Operation {
    Set,
    Merge,
    /// 0 is the start and -1 the end.
    Insert(i32),
}

struct Merge(DataTarget, Compound);
struct Remove(DataTarget, Path);

pub(super) fn parse(verb: &str, parser: &mut Parser<'_>) -> ParsedEffect {
    let target = DataTarget::parse(parser)?;
    match verb {
        "merge" => return Ok(Box::new(Merge(target, parser.next()?))),
        "remove" => return Ok(Box::new(Remove(target, parser.next()?))),
        _ => {}
    }
    let path = parser.next()?;
    let operation = match parser.literal(&["set", "append", "merge", "prepend", "insert"])? {
        "set" => Operation::Set,
        "merge" => Operation::Merge,
        "append" => Operation::Insert(-1),
        "prepend" => Operation::Insert(0),
        _ => Operation::Insert(parser.next()?),
    };
    Ok(Box::new(Modify { target, path, operation, source: ValueSource::parse(parser)? }))
}

impl Operation {
    fn name(self) -> &'static str {
        match self {
            Operation::Set => "set",
            Operation::Merge => "merge",
            Operation::Insert(-1) => "append",
            Operation::Insert(0) => "prepend",
            Operation::Insert(_) => "insert",
        }
    }
}

impl Effect for Modify {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let mut scratch = Values::new();
        let values = self.source.read(cx, &mut scratch)?;
        let (place, path) = (self.target.find(cx)?, &self.path);
        let before = sample(cx, place, Some(path));
        let reach = match self.operation {
            Operation::Set | Operation::Merge => Reach::Value(path),
            Operation::Insert(index) => Reach::Insertion(path, index),
        };
        let limits = cx.world.limits.nbt;
        let changed = place.edit(cx, path.first_key(), reach, |root| match self.operation {
            Operation::Set => values.last().map_or(Ok(0), |value| path.set(root, value, &limits)),
            Operation::Merge => path.merge(root, values, &limits),
            Operation::Insert(index) => path.insert(root, index, values, &limits),
        })?;
        finish(cx, changed, |world| {
            let details = json!({"operation": self.operation.name(), "path": path.to_string()});
            let extra = json!({"value": values.last().map(brief), "details": details});
            record("data modify", world, place, Some(path), before, changed, extra)
        })
    }

    fn reread(&mut self, parser: &mut Parser<'_>) -> Parsed<()> {
        ValueSource::parse_value(parser).map(|source| self.source = source)
    }
}

impl Effect for Merge {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let Merge(target, patch) = self;
        let place = target.find(cx)?;
        cx.world.limits.nbt.check(&patch.clone().into(), 0)?;
        let before = sample(cx, place, None);
        let only = patch.keys().next().filter(|_| patch.len() == 1);
        let changed = place.edit(cx, only, Reach::Root, |root| Ok(root.merge(patch).into()))?;
        finish(cx, changed, |world| {
            record(
                "data merge",
                world,
                place,
                None,
                before,
                changed,
                json!({"value": patch.to_json()}),
            )
        })
    }
}

impl Effect for Remove {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let Remove(target, path) = self;
        let place = target.find(cx)?;
        let before = sample(cx, place, Some(path));
        let changed =
            place.edit(cx, path.first_key(), Reach::Removal(path), |root| Ok(path.remove(root)))?;
        finish(cx, changed, |world| {
            record(
                "data remove",
                world,
                place,
                Some(path),
                before,
                changed,
                json!({"details": {"path": path.to_string()}}),
            )
        })
    }
}

#[inline(always)]
fn finish(cx: &mut Context<'_>, changed: usize, record: impl FnOnce(&World) -> Record) -> Outcome {
    if changed == 0 {
        return Err(Failure::Unchanged("nothing changed: the data already has these values"));
    }
    cx.record(record);
    Ok(changed as i32)
}

/// What a record shows of the data before an edit, if anyone reads records.
#[inline(always)]
fn sample(cx: &Context<'_>, place: DataPlace, path: Option<&Path>) -> Option<Box<Value>> {
    cx.world.outputs.is_on().then(|| Box::new(shown(cx.world, place, path)))
}

/// The root, cut down to the key that the path starts with.
#[cold]
fn shown(world: &World, place: DataPlace, path: Option<&Path>) -> Value {
    let only = path.and_then(Path::first_key);
    place.read(world, only, |root| match only {
        Some(key) => root.get(key).map(|tag| (key.to_string(), brief(tag))).into_iter().collect(),
        None => brief(&root.clone().into()),
    })
}

/// Records stay small however much a storage holds.
fn brief(tag: &Nbt) -> Value {
    const MAX_TAGS: usize = 256;
    let (mut waiting, mut seen) = (vec![tag], 0);
    while let Some(tag) = waiting.pop() {
        seen += 1 + tag.as_str().map_or(0, |text| text.len() / 64);
        let children =
            tag.as_compound().map(Compound::len).or_else(|| tag.element_count()).unwrap_or(0);
        if seen + waiting.len() + children > MAX_TAGS {
            return "<too large to record>".into();
        }
        waiting.extend(
            tag.as_compound()
                .into_iter()
                .flat_map(|compound| compound.iter().map(|(_, child)| child)),
        );
        waiting.extend(tag.as_list().into_iter().flat_map(|list| list.iter()));
    }
    tag.to_json()
}

fn record(
    label: &str,
    world: &World,
    place: DataPlace,
    path: Option<&Path>,
    before: Option<Box<Value>>,
    changed: usize,
    mut payload: Value,
) -> Record {
    let (kind, target) = place.describe(world);
    payload["targetKind"] = kind.into();
    payload["count"] = 1.into();
    payload["changed"] = changed.into();
    payload["targets"] = json!([target]);
    payload["results"] = json!([{"target": target, "before": before, "after": shown(world, place, path), "changed": true}]);
    Record::data(label, changed, payload).targets(vec![target])
}
