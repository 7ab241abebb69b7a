//! Short ways from an entity's id to its living and player parts.

use super::{EquipmentSlot, Living, Player};
use crate::id::{Id, Name};
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::item::ItemStack;

const NOT_LIVING: &str = "the caller knows that the entity is a living one";
const NOT_A_PLAYER: &str = "the caller knows that the entity is a player";

impl World {
    pub fn is_living(&self, entity: EntityId) -> bool {
        self.entities.get(entity).living.is_some()
    }

    pub fn is_player(&self, entity: EntityId) -> bool {
        self.entities.get(entity).player.is_some()
    }

    /// Whether a player of this name is online, or has been.
    pub fn knows_player(&self, name: &str) -> bool {
        let name = Name::new(name);
        let mut absent = self.absent_players.iter().filter_map(|entity| entity.player.as_ref());
        self.entities.player(name).is_some() || absent.any(|player| player.name == name)
    }

    pub fn living(&self, entity: EntityId) -> &Living {
        self.entities.get(entity).living.as_ref().expect(NOT_LIVING)
    }

    pub fn living_mut(&mut self, entity: EntityId) -> &mut Living {
        self.entities.edit(entity).living.as_mut().expect(NOT_LIVING)
    }

    pub fn player(&self, entity: EntityId) -> &Player {
        self.entities.get(entity).player.as_ref().expect(NOT_A_PLAYER)
    }

    pub fn player_mut(&mut self, entity: EntityId) -> &mut Player {
        self.entities.edit(entity).player.as_mut().expect(NOT_A_PLAYER)
    }

    pub fn equipment(&self, entity: EntityId, slot: EquipmentSlot) -> &ItemStack {
        self.entities.get(entity).equipment(slot).expect(NOT_LIVING)
    }

    pub fn equipment_mut(&mut self, entity: EntityId, slot: EquipmentSlot) -> &mut ItemStack {
        self.entities.edit(entity).equipment_mut(slot).expect(NOT_LIVING)
    }

    /// The id of the entity's type.
    pub fn type_of(&self, entity: EntityId) -> Id {
        self.entities.get(entity).kind.id(self.game)
    }

    /// Whether it is a player in creative mode.
    pub fn is_creative(&self, entity: EntityId) -> bool {
        let player = self.entities.get(entity).player.as_ref();
        player.is_some_and(|player| player.game_mode.has_endless_items())
    }
}
