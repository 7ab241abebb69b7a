//! A stack of items.

use super::legacy;
use crate::game::{Capability, Game, Item};
use crate::id::{Id, Name, id, name};
use crate::nbt::{Compound, Nbt};
use crate::world::text::Text;

/// Empty if it is air or its count is below 1.
#[derive(Debug, Clone, Default)]
pub struct ItemStack {
    pub item: Item,
    pub count: i32,
    /// The differences from the item's default components, in their saved form. `!id` marks a removed default.
    pub patch: Compound,
}

/// Each tick compares every slot of equipment with its earlier self, so that case makes no call.
impl PartialEq for ItemStack {
    #[inline]
    fn eq(&self, other: &ItemStack) -> bool {
        (self.item, self.count) == (other.item, other.count)
            && (self.patch.ptr_eq(&other.patch) || self.patch == other.patch)
    }
}

impl ItemStack {
    pub const fn new(item: Item, count: i32) -> ItemStack {
        ItemStack { item, count, patch: Compound::new() }
    }

    pub const fn empty() -> ItemStack {
        ItemStack::new(Item::AIR, 0)
    }

    pub fn is_empty(&self) -> bool {
        self.item == Item::AIR || self.count < 1
    }

    #[must_use]
    pub fn with_count(&self, count: i32) -> ItemStack {
        ItemStack { count, ..self.clone() }
    }

    /// Takes up to `count` items off the stack.
    pub fn split(&mut self, count: i32) -> ItemStack {
        let taken = self.with_count(count.min(self.count));
        self.count -= taken.count;
        if self.is_empty() {
            *self = ItemStack::empty();
        }
        taken
    }

    /// Moves into this slot as much of `other` as fits.
    pub fn absorb(&mut self, game: &'static Game, other: &mut ItemStack) {
        if self.is_empty() {
            *self = other.split(other.max_stack_size(game));
        } else if self.stacks_with(other) {
            self.count += other.split((self.max_stack_size(game) - self.count).max(0)).count;
        }
    }

    pub fn max_stack_size(&self, game: &'static Game) -> i32 {
        if self.patch.is_empty() {
            return self.item.max_stack(game);
        }
        self.number(game, id!("max_stack_size")).unwrap_or(1)
    }

    pub fn stacks_with(&self, other: &ItemStack) -> bool {
        self.item == other.item && self.patch == other.patch
    }

    /// Sees the defaults too.
    pub fn component(&self, game: &'static Game, id: Id) -> Option<&Nbt> {
        match self.patch.get(id.name()) {
            None if self.item == Item::AIR || self.removal_key(id).is_some() => None,
            None => self.item.default_components(game).get(id.name()),
            own => own,
        }
    }

    /// `value` is in its saved form.
    pub fn set_component(&mut self, game: &'static Game, id: Id, value: Nbt) {
        self.patch_component(game, id, Some(value));
        if !game.has(Capability::ItemComponents) {
            legacy::follow_change(self, game, id);
        }
    }

    pub fn remove_component(&mut self, game: &'static Game, id: Id) {
        self.patch_component(game, id, None);
        if !game.has(Capability::ItemComponents) {
            legacy::follow_change(self, game, id);
        }
    }

    /// Applies entries of the form that [`ItemStack::patch`] has.
    pub fn apply_patch(&mut self, game: &'static Game, patch: &Compound) {
        for (key, value) in patch.iter() {
            let removed = key.as_str().strip_prefix('!');
            match Id::parse(removed.unwrap_or(key.as_str())) {
                Some(id) if removed.is_some() => self.remove_component(game, id),
                Some(id) => self.set_component(game, id, value.clone()),
                None => {}
            }
        }
    }

    pub(super) fn patch_component(&mut self, game: &'static Game, id: Id, value: Option<Nbt>) {
        if let Some(key) = self.removal_key(id) {
            self.patch.remove(key);
        }
        match value {
            _ if value.as_ref() == self.item.default_components(game).get(id.name()) => {
                self.patch.remove(id.name());
            }
            Some(value) => {
                self.patch.insert(id.name(), value);
            }
            None => {
                self.patch.remove(id.name());
                self.patch.insert(format!("!{id}").as_str(), Compound::new());
            }
        }
    }

    fn removal_key(&self, id: Id) -> Option<Name> {
        self.patch.keys().find(|key| key.as_str().strip_prefix('!') == Some(id.as_str()))
    }

    fn number(&self, game: &'static Game, id: Id) -> Option<i32> {
        self.component(game, id)?.as_i32()
    }

    /// The name that it has until someone renames it.
    pub fn item_name(&self, game: &'static Game) -> Text {
        let own = self.component(game, id!("item_name"));
        own.and_then(|name| Text::from_nbt(name, game)).unwrap_or_else(|| {
            let id = self.item.id(game);
            let is_block = self.item.block(game).is_some_and(|block| block.id(game) == id);
            let kind = if is_block { "block" } else { "item" };
            Text::translate(&format!("{kind}.minecraft.{}", id.path()), Vec::new())
        })
    }

    pub fn damage(&self, game: &'static Game) -> i32 {
        self.number(game, id!("damage")).unwrap_or(0)
    }

    /// `None` if it does not wear out.
    pub fn max_damage(&self, game: &'static Game) -> Option<i32> {
        self.number(game, id!("max_damage"))
    }

    /// The levels in `enchantments` or `stored_enchantments`, whatever the release's format.
    pub fn enchantment_levels(&self, game: &'static Game, component: Id) -> Vec<(Id, i32)> {
        let mut value = self.component(game, component).and_then(Nbt::as_compound);
        if !game.has(Capability::TooltipDisplay) {
            value = value.and_then(|wrapper| wrapper.get(name!("levels"))?.as_compound());
        }
        let levels = value.into_iter().flat_map(Compound::iter);
        levels.filter_map(|(id, level)| Some((Id::parse(id.as_str())?, level.as_i32()?))).collect()
    }

    /// Sets one level in `enchantments` or `stored_enchantments`. Level 0 takes the enchantment away.
    pub fn set_enchantment(&mut self, game: &'static Game, component: Id, id: Id, level: i32) {
        let old = self.enchantment_levels(game, component).into_iter();
        let mut value: Compound = old.map(|(id, level)| (id.name(), level.into())).collect();
        match level {
            ..1 => value.remove(id.name()),
            _ => value.insert(id.name(), level.min(255)),
        };
        if !game.has(Capability::TooltipDisplay) {
            let wrapper = self.component(game, component).and_then(Nbt::as_compound);
            value = wrapper.cloned().unwrap_or_default().with(name!("levels"), value);
        }
        self.set_component(game, component, value.into());
    }

    /// The non-empty stacks in `container`, `bundle_contents` or `charged_projectiles`.
    pub fn contents(&self, game: &'static Game, component: Id) -> Vec<ItemStack> {
        let entries = self.component(game, component).into_iter().flat_map(Nbt::elements);
        let stack = |entry: Nbt| {
            let slotted = entry.as_compound().and_then(|entry| entry.get(name!("item")));
            ItemStack::from_nbt(game, slotted.unwrap_or(&entry))
        };
        entries.filter_map(stack).collect()
    }

    /// Why the game would refuse this mix of components, if it would.
    pub fn conflict(&self, game: &'static Game) -> Option<&'static str> {
        (!self.patch.is_empty() && self.max_damage(game).is_some() && self.max_stack_size(game) > 1)
            .then_some("an item cannot both wear out and stack")
    }
}
