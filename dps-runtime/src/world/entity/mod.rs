//! Entities, and the indexes that find them.

mod group;
mod index;
mod shape;
mod store;
mod uuid;

use std::num::NonZeroU32;

use smallvec::SmallVec;

use super::geometry::{Rotation, Vec3};
use super::item::ItemStack;
use super::player::{Living, Player};
use super::scores::Holder;
use super::text::Text;
use crate::game::{Capability, EntityType, Game};
use crate::id::{Id, Name, name};
use crate::nbt::{Compound, Nbt};
pub use group::Group;
pub use index::Sections;
pub use store::Entities;
pub use uuid::Uuid;

/// Ids sort in the order of addition, and none is given out twice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct EntityId {
    serial: NonZeroU32,
    slot: u32,
}

/// Position, dimension and tags are indexed, so they change through [`Entities`].
#[derive(Debug, Clone)]
pub struct Entity {
    pub kind: EntityType,
    pub uuid: Uuid,
    pub rotation: Rotation,
    pub motion: Vec3,
    pub on_ground: bool,
    pub fall_distance: f64,
    pub living: Option<Box<Living>>,
    pub player: Option<Box<Player>>,
    /// The stack of an item entity, item display, item frame or thrown item.
    pub item: Option<ItemStack>,
    /// The type's other saved fields, in their saved form, defaults included.
    pub fields: Compound,
    position: Vec3,
    section: index::Section,
    dimension: Id,
    tags: SmallVec<[Name; 4]>,
    vehicle: Option<EntityId>,
    passengers: Vec<EntityId>,
    /// When it entered its chunk section, counted in arrivals.
    arrival: u64,
    is_removed: bool,
}

impl Entity {
    pub const MAX_TAGS: usize = 1024;

    pub fn new(kind: EntityType, uuid: Uuid, dimension: Id, position: Vec3) -> Entity {
        Entity {
            kind,
            uuid,
            rotation: Rotation::default(),
            motion: Vec3::ZERO,
            on_ground: false,
            fall_distance: 0.0,
            living: None,
            player: None,
            item: None,
            fields: Compound::new(),
            position,
            section: index::Section::of(position),
            dimension,
            tags: SmallVec::new(),
            vehicle: None,
            passengers: Vec::new(),
            arrival: 0,
            is_removed: false,
        }
    }

    pub fn position(&self) -> Vec3 {
        self.position
    }

    pub fn dimension(&self) -> Id {
        self.dimension
    }

    /// In the order of addition.
    pub fn tags(&self) -> &[Name] {
        &self.tags
    }

    pub fn has_tag(&self, tag: Name) -> bool {
        self.tags.contains(&tag)
    }

    pub fn vehicle(&self) -> Option<EntityId> {
        self.vehicle
    }

    pub fn passengers(&self) -> &[EntityId] {
        &self.passengers
    }

    pub fn is_removed(&self) -> bool {
        self.is_removed
    }

    pub fn is_alive(&self) -> bool {
        !self.is_removed && self.living.as_ref().is_none_or(|living| living.health > 0.0)
    }

    /// A player's name, or the UUID. It prints as outputs name a target.
    #[inline]
    pub fn holder(&self) -> Holder {
        match &self.player {
            Some(player) => Holder::Name(player.name),
            None => Holder::Uuid(self.uuid),
        }
    }

    /// The path of its type's id. Made for `match`.
    pub fn type_name(&self, game: &Game) -> &'static str {
        self.kind.id(game).vanilla_path().unwrap_or_default()
    }

    pub fn name(&self, game: &'static Game) -> Text {
        if let Some(player) = &self.player {
            return Text::literal(player.name.as_str());
        }
        let custom = self.fields.get(name!("CustomName"));
        custom.and_then(|name| Text::from_nbt(name, game)).unwrap_or_else(|| {
            match (self.type_name(game), &self.item) {
                ("item", Some(stack)) if game.has(Capability::DroppedItemNames) => {
                    stack.item_name(game)
                }
                ("item", Some(stack)) => ItemStack::new(stack.item, 1).item_name(game),
                (kind, _) => Text::translate(&format!("entity.minecraft.{kind}"), Vec::new()),
            }
        })
    }

    /// A field that is a boolean. False if the entity lacks it.
    pub fn flag(&self, key: Name) -> bool {
        self.fields.get(key).and_then(Nbt::as_bool).unwrap_or(false)
    }

    /// A field that is a whole number. Zero if the entity lacks it.
    pub fn int(&self, key: Name) -> i32 {
        self.fields.get(key).and_then(Nbt::as_i32).unwrap_or(0)
    }

    pub fn float(&self, key: Name) -> f32 {
        self.fields.get(key).and_then(Nbt::as_f32).unwrap_or(0.0)
    }

    /// Sets a field that is a whole number, keeping its type. Does nothing if the entity lacks it.
    pub fn set_int(&mut self, key: Name, value: i32) {
        match self.fields.get_mut(key) {
            Some(Nbt::Byte(field)) => *field = value as i8,
            Some(Nbt::Short(field)) => *field = value as i16,
            Some(Nbt::Int(field)) => *field = value,
            _ => {}
        }
    }

    /// Turns it as the game does: a pitch is clamped, and an angle that is not finite is ignored.
    pub fn turn_to(&mut self, game: &Game, Rotation { yaw, pitch }: Rotation) {
        if yaw.is_finite() {
            self.rotation.yaw = yaw;
        }
        if pitch.is_finite() {
            let is_clamped = pitch.abs() > 90.0 && game.has(Capability::ClampedPitch);
            self.rotation.pitch =
                if is_clamped { (pitch % 360.0).clamp(-90.0, 90.0) } else { pitch };
        }
    }

    /// Sorts entities as a search of a box meets them: by chunk section, then by arrival in it.
    pub fn search_order(&self) -> impl Ord + use<> {
        (self.section.search_order(), self.arrival)
    }
}
