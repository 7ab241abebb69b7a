//! Holds the entities, and keeps the indexes and the journal in step with them.

use std::num::NonZeroU32;

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::index::{Index, Section, Sections};
use super::{Entity, EntityId, Group, Uuid};
use crate::game::{EntityCategory, EntityType, Game};
use crate::id::{Id, Name, id};
use crate::world::geometry::{Aabb, Vec3};
use crate::world::shared::{Journal, Shared};

/// Each part is shared with forks on its own, so a write copies only what it touches.
#[derive(Clone)]
pub struct Entities {
    game: &'static Game,
    slots: Shared<Vec<Slot>>,
    roster: Shared<Roster>,
    by_tag: Shared<Index<Name>>,
    by_place: Shared<Index<(Id, Section)>>,
    arrivals: u64,
    /// Whether a newcomer goes before the others, and not after them.
    is_reversed: bool,
    outside_overworld: usize,
    /// What an id reads as once its entity is forgotten.
    forgotten: Shared<Entity>,
    /// Each entity as it was before `edit`, a move or its removal; `None` before it was added.
    pub journal: Journal<(EntityId, Option<Shared<Entity>>)>,
}

#[derive(Clone)]
struct Slot {
    /// `None` while the slot is free.
    serial: Option<NonZeroU32>,
    entity: Shared<Entity>,
}

/// What changes when entities come and go.
#[derive(Clone, Default)]
struct Roster {
    added: u32,
    all: Group,
    ticking: Group,
    /// Those of a kind that a projectile can hit.
    solid: Group,
    players: Vec<EntityId>,
    by_uuid: FxHashMap<Uuid, EntityId>,
    by_type: Index<EntityType>,
    /// The slots of entities that were removed since the last sweep, and before it.
    removed: Vec<u32>,
    expiring: Vec<u32>,
    free: Vec<u32>,
}

impl Entities {
    pub fn new(game: &'static Game) -> Entities {
        let nobody = Entity::new(EntityType(0), Uuid(0), id!("overworld"), Vec3::ZERO);
        Entities {
            game,
            slots: Shared::default(),
            roster: Shared::default(),
            by_tag: Shared::default(),
            by_place: Shared::default(),
            arrivals: 0,
            is_reversed: false,
            outside_overworld: 0,
            forgotten: Shared::new(Entity { is_removed: true, ..nobody }),
            journal: Journal::default(),
        }
    }

    /// A removed entity can still be read, as `@s` can in the game, until the tick ends. Later it reads as a blank.
    #[inline]
    pub fn get(&self, id: EntityId) -> &Entity {
        self.find(id).unwrap_or(&self.forgotten)
    }

    /// As [`get`](Self::get), for the members of a group, which are never stale.
    #[inline(always)]
    pub fn getter<'a>(&'a self) -> impl Fn(EntityId) -> &'a Entity {
        let slots = self.slots.as_slice();
        move |id| &slots[id.slot as usize].entity
    }

    /// `None` if it was removed in an earlier tick and is forgotten.
    #[inline]
    pub fn find(&self, id: EntityId) -> Option<&Entity> {
        let slot = self.slots.get(id.slot as usize)?;
        (slot.serial == Some(id.serial)).then_some(&slot.entity)
    }

    #[inline(always)]
    pub fn edit(&mut self, id: EntityId) -> &mut Entity {
        match self.slots.edit().get_mut(id.slot as usize) {
            Some(slot) if slot.serial == Some(id.serial) => {
                self.journal.note(|| (id, Some(slot.entity.clone())));
                slot.entity.edit()
            }
            _ => self.forgotten.edit(),
        }
    }

    pub fn by_uuid(&self, uuid: Uuid) -> Option<EntityId> {
        self.roster.by_uuid.get(&uuid).copied()
    }

    /// Ignores case, as the game does.
    pub fn player(&self, name: Name) -> Option<EntityId> {
        self.players().iter().copied().find(|&id| {
            let player = self.get(id).player.as_ref();
            player.is_some_and(|player| player.name.as_str().eq_ignore_ascii_case(name.as_str()))
        })
    }

    /// In the order of joining.
    pub fn players(&self) -> &[EntityId] {
        &self.roster.players
    }

    /// In the order of addition.
    pub fn all(&self) -> Vec<EntityId> {
        self.roster.all.iter().copied().collect()
    }

    pub fn everyone(&self) -> &Group {
        &self.roster.all
    }

    pub fn of_type(&self, kind: EntityType) -> &Group {
        self.roster.by_type.get(&kind)
    }

    pub fn tagged(&self, tag: Name) -> &Group {
        self.by_tag.get(&tag)
    }

    /// Those that have something to do in a tick.
    pub fn ticking(&self) -> &Group {
        &self.roster.ticking
    }

    pub fn are_all_in_overworld(&self) -> bool {
        self.outside_overworld == 0
    }

    /// The entities in these sections, or else `fallback` if that is less to look through.
    pub fn narrowed<'a>(
        &'a self,
        dimension: Id,
        sections: Sections,
        fallback: &'a Group,
    ) -> SmallVec<[&'a Group; 8]> {
        if sections.count() < fallback.len() {
            let groups = sections.iter().map(|section| self.by_place.get(&(dimension, section)));
            let groups: SmallVec<[&Group; 8]> = groups.filter(|group| !group.is_empty()).collect();
            if groups.iter().map(|group| group.len()).sum::<usize>() < fallback.len() {
                return groups;
            }
        }
        smallvec![fallback]
    }

    /// In the order in which the game finds them.
    pub fn overlapping(&self, dimension: Id, bounds: &Aabb) -> Vec<EntityId> {
        self.overlapping_among(self.everyone(), dimension, bounds)
    }

    /// The same, of those that a projectile can hit. A swarm of projectiles does not search through itself.
    pub fn solid_overlapping(&self, dimension: Id, bounds: &Aabb) -> Vec<EntityId> {
        let mut found = self.overlapping_among(&self.roster.solid, dimension, bounds);
        found.retain(|&id| is_solid(self.game, self.get(id)));
        found
    }

    /// It may also give some from outside the group.
    fn overlapping_among(&self, group: &Group, dimension: Id, bounds: &Aabb) -> Vec<EntityId> {
        let sections = Sections::around(bounds);
        let near = self.narrowed(dimension, sections, group);
        let mut found: Vec<EntityId> = near.into_iter().flat_map(Group::iter).copied().collect();
        found.retain(|&id| {
            let entity = self.get(id);
            entity.dimension == dimension
                && sections.contains(entity)
                && entity.bounds(self.game).overlaps(bounds)
        });
        found.sort_by_key(|&id| self.get(id).search_order());
        found
    }

    /// Lists those added from now on last to first, as a chunk that loads again or players who rejoin might.
    pub fn reverse_order(&mut self) {
        self.is_reversed = true;
    }

    /// Its UUID must not be in use.
    pub fn add(&mut self, mut entity: Entity) -> EntityId {
        let roster = self.roster.edit();
        let rank = if self.is_reversed { !roster.added - 1 } else { roster.added };
        let serial = NonZeroU32::MIN.saturating_add(rank);
        let id = EntityId { serial, slot: roster.free.pop().unwrap_or(self.slots.len() as u32) };
        roster.added += 1;
        roster.all.insert(id);
        roster.by_uuid.insert(entity.uuid, id);
        roster.by_type.insert(entity.kind, id);
        if is_solid(self.game, &entity) {
            roster.solid.insert(id);
        }
        if entity.player.is_some() {
            roster.players.insert(if self.is_reversed { 0 } else { roster.players.len() }, id);
        }
        entity.arrival = self.enter(id, entity.dimension, entity.section);
        let slot = Slot { serial: Some(serial), entity: Shared::new(entity) };
        match self.slots.edit().get_mut(id.slot as usize) {
            Some(free) => *free = slot,
            None => self.slots.edit().push(slot),
        }
        self.journal.note(|| (id, None));
        id
    }

    /// Its riders stay, dismounted.
    pub fn remove(&mut self, id: EntityId) {
        if self.get(id).is_removed {
            return;
        }
        self.dismount(id);
        for rider in self.get(id).passengers.clone() {
            self.dismount(rider);
        }
        let entity = self.edit(id);
        entity.is_removed = true;
        let Entity { kind, uuid, dimension, section, .. } = *entity;
        for tag in entity.tags.clone() {
            self.by_tag.edit().remove(&tag, id);
        }
        self.leave(id, dimension, section);
        let roster = self.roster.edit();
        roster.all.remove(&id);
        roster.ticking.remove(&id);
        roster.solid.remove(&id);
        roster.players.retain(|&player| player != id);
        roster.by_uuid.remove(&uuid);
        roster.by_type.remove(&kind, id);
        roster.removed.push(id.slot);
    }

    /// Forgets the entities that were removed before the last sweep. Once a tick, this bounds memory.
    pub fn sweep(&mut self) {
        if self.roster.removed.is_empty() && self.roster.expiring.is_empty() {
            return;
        }
        let roster = self.roster.edit();
        for slot in roster.expiring.drain(..) {
            self.slots.edit()[slot as usize] =
                Slot { serial: None, entity: self.forgotten.clone() };
            roster.free.push(slot);
        }
        std::mem::swap(&mut roster.removed, &mut roster.expiring);
    }

    pub fn set_ticking(&mut self, id: EntityId, is_ticking: bool) {
        if self.roster.ticking.contains(&id) == is_ticking || self.get(id).is_removed {
            return;
        }
        let ticking = &mut self.roster.edit().ticking;
        if is_ticking {
            ticking.insert(id);
        } else {
            ticking.remove(&id);
        }
    }

    /// Moves it alone: its riders stay where they are.
    #[inline]
    pub fn move_to(&mut self, id: EntityId, dimension: Id, position: Vec3) {
        let entity = self.edit(id);
        let from = (entity.dimension, entity.section);
        let to = (dimension, Section::of(position));
        (entity.dimension, entity.section, entity.position) = (dimension, to.1, position);
        if from != to && !entity.is_removed {
            self.change_section(id, from, to);
        }
    }

    #[inline(never)]
    fn change_section(&mut self, id: EntityId, from: (Id, Section), to: (Id, Section)) {
        self.leave(id, from.0, from.1);
        self.edit(id).arrival = self.enter(id, to.0, to.1);
    }

    fn enter(&mut self, id: EntityId, dimension: Id, section: Section) -> u64 {
        self.by_place.edit().insert((dimension, section), id);
        self.outside_overworld += usize::from(dimension != id!("overworld"));
        self.arrivals += 1;
        if self.is_reversed { !self.arrivals } else { self.arrivals }
    }

    fn leave(&mut self, id: EntityId, dimension: Id, section: Section) {
        self.by_place.edit().remove(&(dimension, section), id);
        self.outside_overworld -= usize::from(dimension != id!("overworld"));
    }

    /// False if it has the tag already, or too many.
    pub fn add_tag(&mut self, id: EntityId, tag: Name) -> bool {
        let entity = self.get(id);
        if entity.has_tag(tag) || entity.tags.len() >= Entity::MAX_TAGS {
            return false;
        }
        if !entity.is_removed {
            self.by_tag.edit().insert(tag, id);
        }
        self.edit(id).tags.push(tag);
        true
    }

    /// False if it lacks the tag.
    pub fn remove_tag(&mut self, id: EntityId, tag: Name) -> bool {
        let Some(index) = self.get(id).tags.iter().position(|&own| own == tag) else {
            return false;
        };
        self.edit(id).tags.remove(index);
        self.by_tag.edit().remove(&tag, id);
        true
    }

    /// The caller rules out cycles. A player takes the front seat from anyone else.
    pub fn mount(&mut self, rider: EntityId, vehicle: EntityId) {
        self.dismount(rider);
        let is_player = |id| self.get(id).player.is_some();
        let riders = &self.get(vehicle).passengers;
        let goes_first = is_player(rider) && !riders.first().copied().is_some_and(is_player);
        let seat = if goes_first { 0 } else { riders.len() };
        self.edit(vehicle).passengers.insert(seat, rider);
        self.edit(rider).vehicle = Some(vehicle);
        self.set_ticking(vehicle, true);
    }

    /// Gives the vehicle that it left.
    pub fn dismount(&mut self, rider: EntityId) -> Option<EntityId> {
        let vehicle = self.get(rider).vehicle?;
        self.edit(rider).vehicle = None;
        self.edit(vehicle).passengers.retain(|&other| other != rider);
        Some(vehicle)
    }
}

fn is_solid(game: &Game, entity: &Entity) -> bool {
    use EntityCategory::{Boat, Hanging, Minecart};
    entity.living.is_some() || matches!(entity.kind.category(game), Boat | Hanging | Minecart)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::id::name;

    fn add(entities: &mut Entities, uuid: u128) -> EntityId {
        entities.add(Entity::new(EntityType(0), Uuid(uuid), id!("overworld"), Vec3::ZERO))
    }

    #[test]
    fn a_removed_entity_is_readable_for_a_tick_and_its_id_never_returns() {
        let mut entities = Entities::new(Game::default_release());
        let first = add(&mut entities, 1);
        entities.remove(first);
        entities.sweep();
        assert_eq!(entities.get(first).uuid, Uuid(1));
        for uuid in 2..1000 {
            entities.sweep();
            let id = add(&mut entities, uuid);
            assert!(entities.find(first).is_none());
            entities.remove(id);
        }
        assert!(entities.slots.len() <= 2);
    }

    #[test]
    fn a_fork_keeps_its_own_entities_and_indexes() {
        let mut entities = Entities::new(Game::default_release());
        let id = add(&mut entities, 1);
        let mut fork = entities.clone();
        fork.add_tag(id, name!("moved"));
        fork.move_to(id, id!("the_end"), Vec3::new(100.0, 0.0, 0.0));
        assert_eq!(fork.tagged(name!("moved")).len(), 1);
        assert!(entities.tagged(name!("moved")).is_empty());
        assert_eq!(entities.get(id).position(), Vec3::ZERO);
        assert!(entities.are_all_in_overworld() && !fork.are_all_in_overworld());
    }
}
