//! The item `tag` of releases before components.
//!
//! The whole tag is kept as `custom_data`, exactly as it was written. The keys that the game understands are mirrored
//! into components, so that the rest of dps reads and writes one model.

use super::ItemStack;
use super::common::OPERATION_NAMES;
use crate::game::Game;
use crate::id::{Id, Name, id, name};
use crate::nbt::{Compound, Nbt, compound};

struct Mirror {
    component: &'static str,
    /// Whether the key is inside `display`.
    in_display: bool,
    key: &'static str,
    to_component: fn(&Nbt) -> Option<Nbt>,
    to_tag: fn(&Nbt) -> Option<Nbt>,
}

impl Mirror {
    const fn same(component: &'static str, key: &'static str) -> Mirror {
        let copy = |value: &Nbt| Some(value.clone());
        Mirror { component, in_display: false, key, to_component: copy, to_tag: copy }
    }

    const fn number(component: &'static str, key: &'static str) -> Mirror {
        Mirror {
            to_component: |value| value.as_i32().map(Nbt::Int),
            ..Mirror::same(component, key)
        }
    }

    const fn levels(component: &'static str, key: &'static str) -> Mirror {
        Mirror {
            to_component: levels_of_list,
            to_tag: list_of_levels,
            ..Mirror::same(component, key)
        }
    }
}

const MIRRORS: &[Mirror] = &[
    Mirror::number("damage", "Damage"),
    Mirror::number("repair_cost", "RepairCost"),
    Mirror::number("custom_model_data", "CustomModelData"),
    Mirror::levels("enchantments", "Enchantments"),
    Mirror::levels("stored_enchantments", "StoredEnchantments"),
    Mirror::same("block_entity_data", "BlockEntityTag"),
    Mirror::same("block_state", "BlockStateTag"),
    Mirror::same("entity_data", "EntityTag"),
    Mirror::same("instrument", "instrument"),
    Mirror::same("trim", "Trim"),
    Mirror {
        to_component: modifiers_of_list,
        to_tag: list_of_modifiers,
        ..Mirror::same("attribute_modifiers", "AttributeModifiers")
    },
    Mirror { in_display: true, ..Mirror::same("custom_name", "Name") },
    Mirror { in_display: true, ..Mirror::same("lore", "Lore") },
    Mirror {
        to_component: |flag| flag.as_bool()?.then(|| Compound::new().into()),
        to_tag: |_| Some(true.into()),
        ..Mirror::same("unbreakable", "Unbreakable")
    },
    Mirror {
        to_component: |potion| Some(compound! { "potion" => potion.as_id()? }.into()),
        to_tag: |contents| contents.as_compound()?.get("potion").cloned(),
        ..Mirror::same("potion_contents", "Potion")
    },
];

fn levels_of_list(list: &Nbt) -> Option<Nbt> {
    let level = |entry: &Nbt| {
        let entry = entry.as_compound()?;
        Some((entry.get("id")?.as_id()?.name(), entry.get("lvl")?.as_i32()?.clamp(0, 255).into()))
    };
    let levels: Compound = list.as_list()?.iter().filter_map(level).collect();
    Some(compound! { "levels" => levels }.into())
}

fn list_of_levels(component: &Nbt) -> Option<Nbt> {
    let levels = component.as_compound()?.get("levels")?.as_compound()?;
    let entry =
        |(id, level): (Name, &Nbt)| Some(compound! { "id" => id, "lvl" => level.as_i32()? as i16 });
    (!levels.is_empty()).then(|| levels.iter().filter_map(entry).collect())
}

fn modifiers_of_list(list: &Nbt) -> Option<Nbt> {
    let modifier = |entry: &Nbt| {
        let entry = entry.as_compound()?;
        let operation = entry.get("Operation").and_then(Nbt::as_i32).unwrap_or(0);
        let modifier = compound! {
            "type" => entry.get("AttributeName")?.as_id()?,
            "uuid" => entry.get("UUID")?.clone(),
            "name" => entry.get("Name").and_then(Nbt::as_str).unwrap_or_default(),
            "amount" => entry.get("Amount").and_then(Nbt::as_f64).unwrap_or(0.0),
            "operation" => *OPERATION_NAMES.get(operation as usize)?,
        };
        Some(modifier.with_some("slot", entry.get("Slot").cloned()))
    };
    let modifiers: Nbt = list.as_list()?.iter().filter_map(modifier).collect();
    Some(compound! { "modifiers" => modifiers }.into())
}

fn list_of_modifiers(component: &Nbt) -> Option<Nbt> {
    let entry = |modifier: &Nbt| {
        let modifier = modifier.as_compound()?;
        let operation = modifier.get("operation")?.as_str()?;
        let mut entry = compound! { "Operation" => OPERATION_NAMES.iter().position(|&it| it == operation)? as i32 };
        for (old, new) in [
            ("AttributeName", "type"),
            ("UUID", "uuid"),
            ("Name", "name"),
            ("Amount", "amount"),
            ("Slot", "slot"),
        ] {
            entry = entry.with_some(old, modifier.get(new).cloned());
        }
        Some(entry)
    };
    Some(component.as_compound()?.get("modifiers")?.as_list()?.iter().filter_map(entry).collect())
}

impl ItemStack {
    /// The `tag` that a release without components saves.
    pub fn legacy_tag(&self, game: &'static Game) -> Compound {
        let tag = self.patch.get(id!("custom_data").name()).and_then(Nbt::as_compound);
        let mut tag = tag.cloned().unwrap_or_default();
        if self.item.durability(game).is_some() {
            tag.insert(name!("Damage"), self.damage(game).max(0));
        }
        tag
    }

    pub fn set_legacy_tag(&mut self, game: &'static Game, mut tag: Compound) {
        for mirror in MIRRORS {
            let parent = if mirror.in_display {
                tag.get("display").and_then(Nbt::as_compound)
            } else {
                Some(&tag)
            };
            let id = Id::vanilla(mirror.component);
            match parent.and_then(|parent| parent.get(mirror.key)).and_then(mirror.to_component) {
                Some(value) => self.patch_component(game, id, Some(value)),
                None => drop(self.patch.remove(id.name())),
            }
        }
        if self.item.durability(game).is_some() && self.damage(game) == 0 {
            tag.remove(name!("Damage"));
        }
        self.patch_component(game, id!("custom_data"), (!tag.is_empty()).then(|| tag.into()));
    }
}

/// Brings the tag and its mirrors back into step after a component changed.
pub(super) fn follow_change(stack: &mut ItemStack, game: &'static Game, changed: Id) {
    let tag = stack.patch.get(id!("custom_data").name()).and_then(Nbt::as_compound);
    let mut tag = tag.cloned().unwrap_or_default();
    if let Some(mirror) = MIRRORS.iter().find(|mirror| mirror.component == changed.path()) {
        let value = stack.patch.get(changed.name()).and_then(mirror.to_tag);
        let parent = match mirror.in_display {
            true => tag
                .get_or_insert_with(name!("display"), || Compound::new().into())
                .as_compound_mut(),
            false => Some(&mut tag),
        };
        match (parent, value) {
            (Some(parent), Some(value)) => drop(parent.insert(mirror.key, value)),
            (Some(parent), None) => drop(parent.remove(mirror.key)),
            (None, _) => {}
        }
    }
    stack.set_legacy_tag(game, tag);
}
