//! The container that a player has open, and clicks on its slots.

use std::mem;

use super::{give, inventory_changed, set_slot, slot};
use crate::game::Game;
use crate::id::{Id, Name, id, name};
use crate::logic::{Context, block};
use crate::world::World;
use crate::world::block::Direction;
use crate::world::entity::EntityId;
use crate::world::geometry::{BlockPos, Vec3};
use crate::world::item::{ItemStack, Slot};
use crate::world::player::{GameMode, Inventory, Menu};
use crate::world::text::Text;

/// A container closes when its user is further away than this.
const REACH: f64 = 8.0;

pub struct OpenContainer {
    /// The block or the type of entity.
    pub id: Id,
    pub title: Text,
    /// Empty for a workstation.
    pub slots: Vec<ItemStack>,
}

/// A slot of the open window.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WindowSlot {
    Container(usize),
    Inventory(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SlotClick {
    Left,
    Right,
    Shift,
}

impl WindowSlot {
    /// The inventory as a window lays it out: the three rows, then the hotbar.
    pub fn inventory_order() -> impl DoubleEndedIterator<Item = usize> {
        (Inventory::HOTBAR..36).chain(0..Inventory::HOTBAR)
    }
}

/// Whether what a player has open is still there, and within reach.
fn is_usable(world: &World, player: EntityId, menu: &Menu) -> bool {
    let user = world.entities.get(player);
    let is_near = |dimension, place: Vec3| {
        user.dimension() == dimension && user.position().distance_squared(place) <= REACH * REACH
    };
    match *menu {
        Menu::Book(_) | Menu::EnderChest => true,
        Menu::Entity(uuid) => {
            let entity = world.entities.by_uuid(uuid).map(|id| world.entities.get(id));
            entity.is_some_and(|entity| is_near(entity.dimension(), entity.position()))
        }
        Menu::Block(dimension, pos) => {
            is_near(dimension, pos.center())
                && super::use_block::has_menu(world.blocks.get(dimension, pos).id(world.game))
        }
    }
}

/// Whether a player has a container open that the next tick will close.
pub fn has_lost_menu(world: &World, player: EntityId) -> bool {
    world.player(player).screen.menu.as_ref().is_some_and(|menu| !is_usable(world, player, menu))
}

/// `None` also once the container is gone or out of reach.
pub fn open_container(world: &World, player: EntityId) -> Option<OpenContainer> {
    let game = world.game;
    let named = |id: Id| Text::translate(&format!("block.minecraft.{}", id.path()), Vec::new());
    match *world.player(player).screen.menu.as_ref().filter(|it| is_usable(world, player, it))? {
        Menu::Book(_) => None,
        Menu::EnderChest => {
            let (id, slots) = (id!("ender_chest"), &world.player(player).inventory.ender_chest);
            Some(OpenContainer { id, title: named(id), slots: slots.to_vec() })
        }
        Menu::Entity(uuid) => {
            let id = world.entities.by_uuid(uuid)?;
            let slots = (0..).map_while(|index| slot(world, id, Slot(index))).collect();
            Some(OpenContainer {
                id: world.type_of(id),
                title: world.entities.get(id).name(game),
                slots,
            })
        }
        Menu::Block(dimension, pos) => {
            let id = world.blocks.get(dimension, pos).id(game);
            let halves = halves(world, dimension, pos);
            let parts = halves.iter().filter_map(|&pos| world.blocks.entity(dimension, pos));
            let custom = parts.clone().find_map(|part| part.fields.get(name!("CustomName")));
            let usual = if halves.len() == 2 { Text::literal("Large Chest") } else { named(id) };
            let title = custom.and_then(|name| Text::from_nbt(name, game)).unwrap_or(usual);
            let slots = parts.flat_map(|part| part.items.clone()).collect();
            Some(OpenContainer { id, title, slots })
        }
    }
}

/// The blocks that one window shows, from the top.
pub(super) fn halves(world: &World, dimension: Id, pos: BlockPos) -> Vec<BlockPos> {
    let state = world.blocks.get(dimension, pos);
    let property = |name| state.get(world.game, name).map(Name::as_str);
    let Some(facing) = property(name!("facing")).and_then(Direction::named) else {
        return vec![pos];
    };
    let mut halves = match property(name!("type")) {
        Some("left") => vec![facing.turned(1).step(pos), pos],
        Some("right") => vec![pos, facing.turned(3).step(pos)],
        _ => vec![pos],
    };
    halves.retain(|&half| world.blocks.get(dimension, half).id(world.game) == state.id(world.game));
    halves
}

fn store(cx: &mut Context<'_>, player: EntityId, slots: &[ItemStack]) {
    match cx.world.player(player).screen.menu {
        Some(Menu::EnderChest) => {
            cx.world.player_mut(player).inventory.ender_chest.edit().clone_from_slice(slots);
        }
        Some(Menu::Entity(uuid)) => {
            let Some(entity) = cx.world.entities.by_uuid(uuid) else { return };
            for (index, stack) in (0..).zip(slots) {
                set_slot(cx, entity, Slot(index), stack.clone());
            }
        }
        Some(Menu::Block(dimension, pos)) => {
            let halves = halves(cx.world, dimension, pos);
            for (&half, part) in
                halves.iter().zip(slots.chunks((slots.len() / halves.len()).max(1)))
            {
                block::set_container(cx.world, dimension, half, part);
            }
        }
        Some(Menu::Book(_)) | None => {}
    }
}

pub fn click_slot(cx: &mut Context<'_>, player: EntityId, place: WindowSlot, click: SlotClick) {
    let Some(OpenContainer { id, mut slots, .. }) = open_container(cx.world, player) else {
        return;
    };
    if cx.world.player(player).game_mode == GameMode::Spectator {
        return;
    }
    if !matches!(slots.len(), 9 | 27 | 54) && !id.path().contains("hopper") {
        cx.unsupported("which items a workstation's slots take, and what it makes of them");
    }
    let game = cx.game();
    let is_shulker_box = |id: Id| id.path().ends_with("shulker_box");
    let fits = |stack: &ItemStack| !(is_shulker_box(id) && is_shulker_box(stack.item.id(game)));
    let Inventory { main, cursor, .. } = &mut cx.world.player_mut(player).inventory;
    let main = main.edit();
    match (place, click) {
        (WindowSlot::Container(index), SlotClick::Shift) => {
            spread(game, &mut slots[index], main, WindowSlot::inventory_order().rev().collect());
        }
        (WindowSlot::Inventory(index), SlotClick::Shift) if fits(&main[index]) => {
            let order = (0..slots.len()).collect();
            spread(game, &mut main[index], &mut slots, order);
        }
        (WindowSlot::Container(index), _) if fits(cursor) => {
            exchange(game, cursor, &mut slots[index], click);
        }
        (WindowSlot::Inventory(index), SlotClick::Left | SlotClick::Right) => {
            exchange(game, cursor, &mut main[index], click);
        }
        _ => {}
    }
    store(cx, player, &slots);
    inventory_changed(cx, player);
}

/// Tops up the stacks of its kind, and puts the rest in the first empty slot.
fn spread(game: &'static Game, stack: &mut ItemStack, slots: &mut [ItemStack], order: Vec<usize>) {
    for wants_empty in [false, true] {
        for &index in &order {
            if !stack.is_empty() && slots[index].is_empty() == wants_empty {
                slots[index].absorb(game, stack);
            }
        }
    }
}

fn exchange(game: &'static Game, cursor: &mut ItemStack, slot: &mut ItemStack, click: SlotClick) {
    let is_right = click == SlotClick::Right;
    if cursor.is_empty() {
        *cursor = slot.split(if is_right { (slot.count + 1) / 2 } else { slot.count });
    } else if slot.is_empty() || slot.stacks_with(cursor) {
        let mut offered = cursor.split(if is_right { 1 } else { cursor.count });
        slot.absorb(game, &mut offered);
        cursor.absorb(game, &mut offered);
    } else {
        mem::swap(cursor, slot);
    }
}

/// Puts what the cursor holds back into the inventory.
pub fn close_menu(cx: &mut Context<'_>, player: EntityId) {
    set_menu(cx.world, player, None);
    let held = mem::take(&mut cx.world.player_mut(player).inventory.cursor);
    give(cx, player, held);
}

/// A barrel's state shows whether anyone has it open.
pub(super) fn set_menu(world: &mut World, player: EntityId, menu: Option<Menu>) {
    let screen = world.player_mut(player).screen.edit();
    screen.page = 0;
    let before = mem::replace(&mut screen.menu, menu.clone());
    for menu in before.into_iter().chain(menu) {
        let Menu::Block(dimension, pos) = menu else { continue };
        let is_user = |&id: &EntityId| world.player(id).screen.menu.as_ref() == Some(&menu);
        let is_open = world.entities.players().iter().any(is_user);
        let (state, value) = (world.blocks.get(dimension, pos), Name::new(&is_open.to_string()));
        if state.id(world.game) == id!("barrel")
            && let Some(state) = state.with(world.game, name!("open"), value)
        {
            world.blocks.set(dimension, pos, state);
        }
    }
}
