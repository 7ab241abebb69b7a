//! The scoreboard. Scores that the program names outright lie in dense slots, and all others in a map by holder.

mod layout;
mod objective;
mod sparse;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::entity::Uuid;
use super::shared::{Journal, Shared};
use crate::failure::{Failure, Named, Outcome};
use crate::id::Name;
pub use layout::{Layout, Slot};
pub use objective::{NumberFormat, Objective, ScoreDisplay};
use sparse::Sparse;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Holder {
    Name(Name),
    Uuid(Uuid),
}

#[derive(Debug, Clone, Copy, Default)]
struct Cell {
    value: i32,
    state: State,
    /// Whether `trigger` may change it.
    enabled: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
enum State {
    #[default]
    Unset,
    Writable,
    ReadOnly,
}

#[derive(Clone)]
pub struct Scoreboard {
    layout: Arc<Layout>,
    /// A cell is set only while its objective exists, so reading or writing a set cell needs no other check.
    slots: Vec<Cell>,
    others: Sparse,
    pub objectives: Shared<IndexMap<Name, Objective, FxBuildHasher>>,
    /// The objectives of each criterion.
    tracking: Shared<FxHashMap<Name, Vec<Name>>>,
    /// The objective in each display slot.
    pub displays: Shared<BTreeMap<Name, Name>>,
    /// The holder and objective of each write, with the score that it found.
    pub journal: Journal<(Holder, Name, Option<i32>)>,
}

impl Holder {
    /// Text that is a UUID in full is the holder of the entity with that UUID.
    pub fn new(text: &str) -> Holder {
        let uuid = if text.len() == 36 {
            Uuid::parse(text).filter(|uuid| uuid.to_string() == text)
        } else {
            None
        };
        uuid.map_or_else(|| Holder::Name(Name::new(text)), Holder::Uuid)
    }
}

impl fmt::Display for Holder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Holder::Name(name) => name.fmt(f),
            Holder::Uuid(uuid) => uuid.fmt(f),
        }
    }
}

/// The scores in slots, borrowed for a run of arithmetic.
pub struct Slots<'a>(&'a mut [Cell]);

impl Slots<'_> {
    #[inline(always)]
    pub fn get(&self, slot: Slot) -> Option<i32> {
        self.0.get(slot.0 as usize)?.get()
    }

    /// The score, if it is set and commands may change it.
    #[inline(always)]
    pub fn writable(&mut self, slot: Slot) -> Option<&mut i32> {
        self.0.get_mut(slot.0 as usize)?.writable()
    }
}

/// One holder's scores, but for those in slots.
pub struct Row<'a>(&'a mut [(Name, Cell)]);

impl Row<'_> {
    #[inline(always)]
    pub fn get(&self, objective: Name) -> Option<i32> {
        self.0.iter().find(|(name, _)| *name == objective)?.1.get()
    }

    /// As [`Slots::writable`].
    #[inline(always)]
    pub fn writable(&mut self, objective: Name) -> Option<&mut i32> {
        self.0.iter_mut().find(|(name, _)| *name == objective)?.1.writable()
    }
}

impl Cell {
    #[inline(always)]
    fn get(self) -> Option<i32> {
        (self.state != State::Unset).then_some(self.value)
    }

    #[inline(always)]
    fn writable(&mut self) -> Option<&mut i32> {
        (self.state == State::Writable).then_some(&mut self.value)
    }
}

impl Scoreboard {
    pub fn new(layout: Arc<Layout>) -> Scoreboard {
        Scoreboard {
            slots: vec![Cell::default(); layout.slot_count()],
            layout,
            others: Sparse::default(),
            objectives: Shared::default(),
            tracking: Shared::default(),
            displays: Shared::default(),
            journal: Journal::default(),
        }
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Keeps every score while moving to the slots of another program.
    pub fn rebind(&mut self, layout: Arc<Layout>) {
        let cells: Vec<_> = self.cells().collect();
        self.slots = vec![Cell::default(); layout.slot_count()];
        self.layout = layout;
        self.others = Sparse::default();
        for (holder, objective, cell) in cells {
            *self.create(holder, objective) = cell;
        }
    }

    /// A score, if it is set, commands may change it, and the journal has no need to see the write.
    #[inline(always)]
    pub fn writable(&mut self, holder: Holder, objective: Name) -> Option<&mut i32> {
        if self.journal.is_on() {
            return None;
        }
        match self.find_slot(holder, objective) {
            Some(slot) => self.slots[slot].writable(),
            None => self.others.get_mut(holder, objective)?.writable(),
        }
    }

    /// Direct access to the slots. The journal does not see what is written through it.
    #[inline(always)]
    pub fn slots(&mut self) -> Slots<'_> {
        Slots(&mut self.slots)
    }

    /// As [`slots`](Self::slots), and the other scores of one holder.
    #[inline(always)]
    pub fn slots_and_row(&mut self, holder: Holder) -> (Slots<'_>, Row<'_>) {
        let row = self.others.row_mut(holder).map_or(&mut [][..], Vec::as_mut_slice);
        (Slots(&mut self.slots), Row(row))
    }

    /// Fails if the objective is unknown or read-only.
    #[inline(always)]
    pub fn write_slot(&mut self, slot: Slot, value: i32) -> Outcome<()> {
        if !self.journal.is_on()
            && let Some(score) = self.slots().writable(slot)
        {
            *score = value;
            return Ok(());
        }
        let (holder, objective) = self.layout.key(slot);
        self.require_writable(objective).map(|()| self.set(Holder::Name(holder), objective, value))
    }

    pub fn objective(&self, name: Name) -> Outcome<&Objective> {
        self.objectives.get(&name).ok_or_else(|| unknown_objective(name))
    }

    pub fn objective_mut(&mut self, name: Name) -> Outcome<&mut Objective> {
        self.objectives.edit().get_mut(&name).ok_or_else(|| unknown_objective(name))
    }

    pub fn require_writable(&self, name: Name) -> Outcome<()> {
        if self.objective(name)?.read_only {
            Err(Failure::Error("this objective is read-only"))
        } else {
            Ok(())
        }
    }

    /// False if the name is taken.
    pub fn add_objective(&mut self, name: Name, criterion: Name) -> bool {
        if self.objectives.contains_key(&name) {
            return false;
        }
        self.objectives.edit().insert(name, Objective::new(name, criterion));
        self.tracking.edit().entry(criterion).or_default().push(name);
        true
    }

    pub fn remove_objective(&mut self, name: Name) {
        for (holder, _) in self.scores_in(name) {
            self.reset(holder, name);
        }
        if let Some(removed) = self.objectives.edit().shift_remove(&name) {
            self.tracking
                .edit()
                .entry(removed.criterion)
                .or_default()
                .retain(|other| *other != name);
        }
        self.displays.edit().retain(|_, shown| *shown != name);
    }

    #[inline(always)]
    pub fn get(&self, holder: Holder, objective: Name) -> Option<i32> {
        self.cell(holder, objective)?.get()
    }

    /// As [`get`](Self::get), but an unknown objective is a failure.
    #[inline(always)]
    pub fn read(&self, holder: Holder, objective: Name) -> Outcome<Option<i32>> {
        self.get(holder, objective)
            .map_or_else(|| self.objective(objective).map(|_| None), |value| Ok(Some(value)))
    }

    #[inline(always)]
    pub fn read_slot(&self, slot: Slot) -> Outcome<Option<i32>> {
        self.slots.get(slot.0 as usize).and_then(|cell| cell.get()).map_or_else(
            || self.objective(self.layout.key(slot).1).map(|_| None),
            |value| Ok(Some(value)),
        )
    }

    /// The score, created as 0 if it is unset. The objective must exist.
    pub fn entry(&mut self, holder: Holder, objective: Name) -> &mut i32 {
        &mut self.create(holder, objective).value
    }

    pub fn set(&mut self, holder: Holder, objective: Name, value: i32) {
        *self.entry(holder, objective) = value;
    }

    pub fn is_enabled(&self, holder: Holder, objective: Name) -> bool {
        self.cell(holder, objective).is_some_and(|cell| cell.enabled)
    }

    pub fn set_enabled(&mut self, holder: Holder, objective: Name, enabled: bool) {
        self.create(holder, objective).enabled = enabled;
    }

    pub fn reset(&mut self, holder: Holder, objective: Name) {
        let Some(before) = self.get(holder, objective) else { return };
        self.journal.note(|| (holder, objective, Some(before)));
        if let Some(slot) = self.find_slot(holder, objective) {
            self.slots[slot] = Cell::default();
        } else {
            self.others.remove(holder, objective);
        }
        if self.objectives.get(&objective).is_some_and(|found| found.lines.contains_key(&holder)) {
            self.objectives.edit()[&objective].lines.remove(&holder);
        }
    }

    pub fn reset_all(&mut self, holder: Holder) {
        for (objective, _) in self.scores_of(holder) {
            self.reset(holder, objective);
        }
    }

    pub fn tracks(&self, criterion: Name) -> bool {
        self.tracking.get(&criterion).is_some_and(|objectives| !objectives.is_empty())
    }

    /// Updates the holder's score in every objective of a criterion, as the game does for statistics.
    pub fn update_criterion(
        &mut self,
        criterion: Name,
        holder: Holder,
        update: impl Fn(i32) -> i32,
    ) {
        if self.tracks(criterion) {
            for objective in &self.tracking.clone()[&criterion] {
                let score = self.entry(holder, *objective);
                *score = update(*score);
            }
        }
    }

    /// Every holder that has a score, sorted.
    pub fn holders(&self) -> Vec<Holder> {
        let mut holders: Vec<Holder> = self.cells().map(|(holder, ..)| holder).collect();
        holders.sort_unstable();
        holders.dedup();
        holders
    }

    pub fn scores_of(&self, holder: Holder) -> Vec<(Name, i32)> {
        match holder {
            Holder::Uuid(_) => {
                self.others.row(holder).iter().map(|(name, cell)| (*name, cell.value)).collect()
            }
            Holder::Name(_) => self
                .objectives
                .keys()
                .filter_map(|&name| Some((name, self.get(holder, name)?)))
                .collect(),
        }
    }

    /// Sorted by holder.
    pub fn scores_in(&self, objective: Name) -> Vec<(Holder, i32)> {
        let in_objective = self.cells().filter(|(_, name, _)| *name == objective);
        let mut scores: Vec<_> =
            in_objective.map(|(holder, _, cell)| (holder, cell.value)).collect();
        scores.sort_unstable();
        scores
    }

    /// Every score as objective, holder and value, sorted in that order.
    pub fn sorted(&self) -> Vec<(Name, Holder, i32)> {
        let mut scores: Vec<_> =
            self.cells().map(|(holder, objective, cell)| (objective, holder, cell.value)).collect();
        scores.sort_unstable();
        scores
    }

    fn cells(&self) -> impl Iterator<Item = (Holder, Name, Cell)> {
        let slots = self
            .layout
            .keys()
            .zip(&self.slots)
            .map(|((holder, objective), cell)| (Holder::Name(holder), objective, *cell));

        slots.filter(|(.., cell)| cell.state != State::Unset).chain(self.others.cells())
    }

    #[inline(always)]
    fn find_slot(&self, holder: Holder, objective: Name) -> Option<usize> {
        let Holder::Name(name) = holder else { return None };
        self.layout.find(name, objective).map(|slot| slot.0 as usize)
    }

    #[inline(always)]
    fn cell(&self, holder: Holder, objective: Name) -> Option<Cell> {
        match self.find_slot(holder, objective) {
            Some(slot) => Some(self.slots[slot]),
            None => self.others.get(holder, objective),
        }
    }

    fn create(&mut self, holder: Holder, objective: Name) -> &mut Cell {
        let cell = if let Some(slot) = self.find_slot(holder, objective) {
            &mut self.slots[slot]
        } else {
            self.others.entry(holder, objective)
        };
        self.journal.note(|| (holder, objective, cell.get()));
        if cell.state == State::Unset {
            let read_only = self.objectives.get(&objective).is_some_and(|found| found.read_only);
            cell.state = if read_only { State::ReadOnly } else { State::Writable };
        }
        cell
    }
}

#[cold]
fn unknown_objective(name: Name) -> Failure {
    Failure::Unknown(Named::Objective, name)
}
