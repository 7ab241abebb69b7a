//! The scores that have no slot, by holder.

use rustc_hash::FxHashMap;

use super::{Cell, Holder};
use crate::id::Name;
use crate::world::entity::Uuid;

/// One holder's scores, by objective. There are seldom more than a few.
type Row = Vec<(Name, Cell)>;

#[derive(Clone, Default)]
pub(super) struct Sparse {
    named: FxHashMap<Name, Row>,
    entities: FxHashMap<Uuid, Row>,
}

impl Sparse {
    #[inline(always)]
    pub fn row(&self, holder: Holder) -> &[(Name, Cell)] {
        let row = match holder {
            Holder::Name(name) => self.named.get(&name),
            Holder::Uuid(uuid) => self.entities.get(&uuid),
        };
        row.map_or(&[], Vec::as_slice)
    }

    #[inline(always)]
    pub fn row_mut(&mut self, holder: Holder) -> Option<&mut Row> {
        match holder {
            Holder::Name(name) => self.named.get_mut(&name),
            Holder::Uuid(uuid) => self.entities.get_mut(&uuid),
        }
    }

    #[inline(always)]
    pub fn get(&self, holder: Holder, objective: Name) -> Option<Cell> {
        self.row(holder).iter().find(|(name, _)| *name == objective).map(|(_, cell)| *cell)
    }

    #[inline(always)]
    pub fn get_mut(&mut self, holder: Holder, objective: Name) -> Option<&mut Cell> {
        self.row_mut(holder)?.iter_mut().find(|(name, _)| *name == objective).map(|(_, cell)| cell)
    }

    /// The cell, which is unset if it is new.
    pub fn entry(&mut self, holder: Holder, objective: Name) -> &mut Cell {
        let row = match holder {
            Holder::Name(name) => self.named.entry(name).or_default(),
            Holder::Uuid(uuid) => self.entities.entry(uuid).or_default(),
        };
        let index = row.iter().position(|(name, _)| *name == objective).unwrap_or_else(|| {
            row.push((objective, Cell::default()));
            row.len() - 1
        });
        &mut row[index].1
    }

    pub fn remove(&mut self, holder: Holder, objective: Name) {
        let Some(row) = self.row_mut(holder) else { return };
        row.retain(|(name, _)| *name != objective);
        match holder {
            _ if !row.is_empty() => {}
            Holder::Name(name) => drop(self.named.remove(&name)),
            Holder::Uuid(uuid) => drop(self.entities.remove(&uuid)),
        }
    }

    /// In no particular order.
    pub fn cells(&self) -> impl Iterator<Item = (Holder, Name, Cell)> {
        let named = self.named.iter().map(|(name, row)| (Holder::Name(*name), row));
        let rows = named.chain(self.entities.iter().map(|(uuid, row)| (Holder::Uuid(*uuid), row)));
        rows.flat_map(|(holder, row)| row.iter().map(move |(name, cell)| (holder, *name, *cell)))
    }
}
