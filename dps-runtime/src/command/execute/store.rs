//! `execute store`

use crate::command::data::{DataPlace, DataTarget};
use crate::command::{Parser, display};
use crate::failure::Outcome;
use crate::id::{Id, Name};
use crate::logic::Context;
use crate::logic::holders::{HolderList, Holders};
use crate::nbt::{Nbt, Path};
use crate::syntax::Parsed;
use crate::world::scores::Slot;

pub struct Store {
    /// `result`, as against `success`.
    takes_result: bool,
    target: Target,
}

enum Target {
    Slot(Slot),
    Scores(Box<(Holders, Name)>),
    Data(Box<NbtTarget>),
    Bossbar { id: Id, is_max: bool },
}

struct NbtTarget {
    holder: DataTarget,
    path: Path,
    cast: Cast,
    scale: f64,
}

type Cast = fn(f64) -> Nbt;

/// As Java casts: toward zero and saturating, but bytes and shorts go through an int and wrap.
const CASTS: &[(&str, Cast)] = &[
    ("int", |value| Nbt::Int(value as i32)),
    ("double", Nbt::from),
    ("float", |value| Nbt::from(value as f32)),
    ("byte", |value| Nbt::Byte(value as i32 as i8)),
    ("short", |value| Nbt::Short(value as i32 as i16)),
    ("long", |value| Nbt::Long(value as i64)),
];

/// What a store found at its own stage, where the game resolves it.
pub enum Destination {
    /// The store names it outright.
    Fixed,
    Holders(HolderList),
    Data(DataPlace),
}

impl Store {
    pub(super) fn parse(parser: &mut Parser<'_>) -> Parsed<Store> {
        let takes_result = parser.literal(&["result", "success"])? == "result";
        let before_kind = parser.cursor();
        let target = match parser.literal(&["score", "storage", "entity", "block", "bossbar"])? {
            "score" => {
                let (holders, objective): (Holders, _) = (parser.next()?, parser.objective()?);
                parser
                    .slot(&holders, objective)
                    .map_or_else(|| Target::Scores(Box::new((holders, objective))), Target::Slot)
            }
            "bossbar" => Target::Bossbar {
                id: parser.next()?,
                is_max: parser.literal(&["value", "max"])? == "max",
            },
            _ => {
                parser.seek(before_kind);
                let (holder, path) = (DataTarget::parse(parser)?, parser.next()?);
                Target::Data(Box::new(NbtTarget {
                    holder,
                    path,
                    cast: parser.arg(|p| p.choice(CASTS))?,
                    scale: parser.next()?,
                }))
            }
        };
        Ok(Store { takes_result, target })
    }

    #[inline(always)]
    pub fn find(&self, cx: &mut Context<'_>) -> Outcome<Destination> {
        match &self.target {
            Target::Slot(slot) => _ = cx.world.scores.read_slot(*slot)?,
            Target::Scores(scores) => {
                let holders = scores.0.all(cx)?;
                cx.world.scores.objective(scores.1)?;
                return Ok(Destination::Holders(holders));
            }
            Target::Data(data) => return data.holder.find(cx).map(Destination::Data),
            Target::Bossbar { id, is_max } => display::store_bossbar(cx, *id, *is_max, None)?,
        }
        Ok(Destination::Fixed)
    }

    /// Stores a command's result, or `None` for its failure. The game is silent about a write that fails.
    #[inline(always)]
    pub fn write(
        &self,
        destination: &Destination,
        cx: &mut Context<'_>,
        result: Option<i32>,
    ) -> Outcome<()> {
        let value = if self.takes_result { result.unwrap_or(0) } else { result.is_some().into() };
        let scores = &mut cx.world.scores;
        match (&self.target, destination) {
            (Target::Slot(slot), _) => scores.write_slot(*slot, value)?,
            (Target::Scores(target), Destination::Holders(holders)) => {
                scores.require_writable(target.1)?;
                holders.iter().for_each(|holder| scores.set(*holder, target.1, value));
            }
            (Target::Data(data), Destination::Data(place)) => {
                _ = place.set(cx, &data.path, &(data.cast)(f64::from(value) * data.scale))?
            }
            (Target::Bossbar { id, is_max }, _) => {
                display::store_bossbar(cx, *id, *is_max, Some(value))?
            }
            _ => unreachable!("a store is written to the destination that it found"),
        }
        Ok(())
    }
}
