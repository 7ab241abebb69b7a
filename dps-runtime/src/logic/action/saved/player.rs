//! The fields that only players have. Commands can read them, but never write them.

use super::Writer;
use crate::game::{Capability, Game};
use crate::id::name;
use crate::nbt::{Compound, Nbt, compound};
use crate::world::entity::Entity;
use crate::world::geometry::BlockPos;
use crate::world::item::ItemStack;
use crate::world::player::{EquipmentSlot, Player, SpawnPoint};

/// The slot numbers of what was part of `Inventory` before 1.21.5.
const OLD_WORN_SLOTS: [(i8, EquipmentSlot); 5] = [
    (100, EquipmentSlot::Feet),
    (101, EquipmentSlot::Legs),
    (102, EquipmentSlot::Chest),
    (103, EquipmentSlot::Head),
    (-106, EquipmentSlot::OffHand),
];

pub(super) fn save(game: &'static Game, entity: &Entity, player: &Player, writer: &mut Writer<'_>) {
    let Player { experience, food, .. } = player;
    writer.put(name!("DataVersion"), || game.data_version());
    writer.put(name!("Dimension"), || entity.dimension());
    writer.put(name!("playerGameType"), || player.game_mode as i32);
    writer.put_some(name!("previousPlayerGameType"), || {
        player.previous_game_mode.map(|mode| mode as i32)
    });
    writer.put(name!("XpLevel"), || experience.level);
    writer.put(name!("XpP"), || experience.progress);
    writer.put(name!("XpTotal"), || experience.total);
    writer.put(name!("XpSeed"), || 0_i32);
    writer.put(name!("Score"), || experience.score);
    writer.put(name!("foodLevel"), || food.level);
    writer.put(name!("foodSaturationLevel"), || food.saturation);
    writer.put(name!("foodExhaustionLevel"), || food.exhaustion);
    writer.put(name!("foodTickTimer"), || food.timer);
    writer.put(name!("SleepTimer"), || 0_i16);
    writer.put(name!("seenCredits"), || false);
    writer.put(name!("abilities"), || abilities(player));
    writer.put(name!("recipeBook"), || {
        let recipes: Nbt = player.recipes.iter().copied().collect();
        compound! { "recipes" => recipes.clone(), "toBeDisplayed" => recipes }
    });
    writer.put_some(name!("LastDeathLocation"), || {
        let (dimension, pos) = player.last_death?;
        Some(compound! { "dimension" => dimension, "pos" => int_array(pos) })
    });
    save_items(game, entity, player, writer);
    if let Some(spawn) = player.spawn {
        save_spawn(game, spawn, writer);
    }
}

fn abilities(player: &Player) -> Compound {
    let mode = player.game_mode;
    compound! {
        "invulnerable" => mode.is_invulnerable(),
        "flying" => player.is_flying,
        "mayfly" => mode.may_fly(),
        "instabuild" => mode.has_endless_items(),
        "mayBuild" => mode.may_build(),
        "flySpeed" => 0.05_f32,
        "walkSpeed" => 0.1_f32,
    }
}

fn save_items(game: &'static Game, entity: &Entity, player: &Player, writer: &mut Writer<'_>) {
    let inventory = &player.inventory;
    writer.put(name!("Inventory"), || {
        let worn = if game.has(Capability::EquipmentNbt) { &[][..] } else { &OLD_WORN_SLOTS };
        let worn =
            worn.iter().filter_map(|&(number, slot)| Some((number, entity.equipment(slot)?)));
        slotted(game, (0..).zip(inventory.main.iter()).chain(worn))
    });
    writer.put(name!("EnderItems"), || slotted(game, (0..).zip(inventory.ender_chest.iter())));
    writer.put(name!("SelectedItemSlot"), || inventory.selected as i32);
    writer.put_some(name!("SelectedItem"), || {
        Some(inventory.held()).filter(|held| !held.is_empty()).map(|held| held.to_nbt(game))
    });
}

fn slotted<'a>(game: &'static Game, stacks: impl Iterator<Item = (i8, &'a ItemStack)>) -> Nbt {
    let filled = stacks.filter(|(_, stack)| !stack.is_empty());
    filled.map(|(slot, stack)| stack.to_nbt(game).with(name!("Slot"), slot)).collect()
}

fn save_spawn(game: &Game, spawn: SpawnPoint, writer: &mut Writer<'_>) {
    let SpawnPoint { dimension, pos, rotation, forced } = spawn;
    if game.has(Capability::RespawnNbt) {
        writer.put(name!("respawn"), || {
            let place = compound! { "pos" => int_array(pos), "dimension" => dimension }
                .with_some(name!("forced"), forced.then_some(true));
            if game.has(Capability::SpawnPitch) {
                place.with(name!("yaw"), rotation.yaw).with(name!("pitch"), rotation.pitch)
            } else {
                place.with_some(name!("angle"), (rotation.yaw != 0.0).then_some(rotation.yaw))
            }
        });
        return;
    }
    writer.put(name!("SpawnX"), || pos.x);
    writer.put(name!("SpawnY"), || pos.y);
    writer.put(name!("SpawnZ"), || pos.z);
    writer.put(name!("SpawnAngle"), || rotation.yaw);
    writer.put(name!("SpawnForced"), || forced);
    writer.put(name!("SpawnDimension"), || dimension);
}

fn int_array(pos: BlockPos) -> Vec<i32> {
    vec![pos.x, pos.y, pos.z]
}
