//! Stacks as NBT.

use super::ItemStack;
use super::shape::Codec;
use crate::game::{Capability, Game, Item, Registry};
use crate::id::{Id, name};
use crate::nbt::{Compound, Decoded, Nbt, Node};

impl ItemStack {
    /// `None` for an empty stack, or one that the game could not read.
    pub fn from_nbt(game: &'static Game, nbt: &Nbt) -> Option<ItemStack> {
        nbt.as_compound()?.get(name!("id"))?;
        Codec::lenient(game).stack(Node::root(nbt)).ok().filter(|stack| !stack.is_empty())
    }

    /// An empty stack is `{}`.
    pub fn to_nbt(&self, game: &'static Game) -> Compound {
        if self.is_empty() {
            return Compound::new();
        }
        let saved = Compound::new().with(name!("id"), self.item.id(game));
        if game.has(Capability::ItemComponents) {
            let patch = (!self.patch.is_empty()).then(|| self.patch.clone());
            saved.with(name!("count"), self.count).with_some(name!("components"), patch)
        } else {
            let tag = Some(self.legacy_tag(game)).filter(|tag| !tag.is_empty());
            saved.with(name!("Count"), self.count as i8).with_some(name!("tag"), tag)
        }
    }

    /// The form that a stack has inside another's component.
    pub fn to_nested_nbt(&self, game: &'static Game) -> Compound {
        let mut saved = self.to_nbt(game);
        if self.count == 1 && game.has(Capability::ItemTemplates) {
            saved.remove(name!("count"));
        }
        saved
    }
}

impl Codec<'_> {
    /// `{id, count, components}`, or `{id, Count, tag}` before components.
    pub fn stack(self, node: Node<'_>) -> Decoded<ItemStack> {
        let id = node.field("id")?;
        let item = self.item(id)?;
        if !self.game.has(Capability::ItemComponents) {
            let mut stack = ItemStack::new(item, node.or("Count", 0, Node::int)? as i8 as i32);
            if let Some(Nbt::Compound(tag)) = node.get("tag").map(Node::value) {
                stack.set_legacy_tag(self.game, tag.clone());
            }
            return Ok(stack);
        }
        if item == Item::AIR {
            return Err(id.error("the item must not be air"));
        }
        let count = node.or("count", 1, |count| count.within(Node::int, 1..=99));
        let mut stack = ItemStack::new(item, count.unwrap_or(1));
        if let Some(components) = node.get("components") {
            self.patch_stack(&mut stack, components)?;
        }
        Ok(stack)
    }

    pub(super) fn item(self, node: Node<'_>) -> Decoded<Item> {
        let id = node.id()?;
        self.game.item(id).ok_or_else(|| node.error(self.game.unknown(Registry::Item, id)))
    }

    fn patch_stack(self, stack: &mut ItemStack, components: Node<'_>) -> Decoded<()> {
        for (key, value) in components.entries()? {
            match self.patch_entry(key.as_str(), value) {
                Ok((id, value)) => stack.patch_component(self.game, id, value),
                Err(_) if self.is_lenient => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// Components by id, and `"!id": {}` for those to remove, in the form that [`ItemStack::apply_patch`] takes.
    pub fn patch(self, node: Node<'_>) -> Decoded<Compound> {
        let mut patch = Compound::new();
        for (key, value) in node.entries()? {
            match self.patch_entry(key.as_str(), value)? {
                (id, Some(value)) => patch.insert(id.name(), value),
                (id, None) => patch.insert(format!("!{id}").as_str(), Compound::new()),
            };
        }
        Ok(patch)
    }

    fn patch_entry(self, key: &str, value: Node<'_>) -> Decoded<(Id, Option<Nbt>)> {
        match key.strip_prefix('!') {
            Some(removed) => Ok((self.key_id(removed, Registry::DataComponent, value)?, None)),
            None => {
                let id = self.key_id(key, Registry::DataComponent, value)?;
                Ok((id, Some(self.component(id, value)?)))
            }
        }
    }
}

/// A list of the non-empty stacks, each with its `Slot`.
pub fn save_slots(game: &'static Game, slots: &[ItemStack]) -> Nbt {
    let filled = slots.iter().enumerate().filter(|(_, stack)| !stack.is_empty());
    filled.map(|(slot, stack)| stack.to_nbt(game).with(name!("Slot"), slot as i8)).collect()
}

/// Reads what [`save_slots`] wrote. Slots that the list leaves out become empty.
pub fn load_slots(game: &'static Game, list: Option<&Nbt>, slots: &mut [ItemStack]) {
    slots.fill(ItemStack::empty());
    for entry in list.into_iter().flat_map(Nbt::elements) {
        let index = entry.as_compound().and_then(|entry| entry.get(name!("Slot"))?.as_i32());
        let slot = slots.get_mut(usize::from(index.unwrap_or(0) as u8));
        if let Some((slot, stack)) = slot.zip(ItemStack::from_nbt(game, &entry)) {
            *slot = stack;
        }
    }
}
