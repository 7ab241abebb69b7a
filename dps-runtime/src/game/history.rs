//! Why a name that another release knows is unknown in this one.

use super::{Game, Gamerule, Registry};
use crate::id::Id;
use crate::wording::correction;

/// The old and the new path of each id that was renamed or replaced.
const RENAMES: &[(Registry, &str, &str)] = &[
    (Registry::Block, "chain", "iron_chain"),
    (Registry::Item, "chain", "iron_chain"),
    (Registry::Item, "scute", "turtle_scute"),
    (Registry::EntityType, "boat", "oak_boat"),
    (Registry::EntityType, "chest_boat", "oak_chest_boat"),
    (Registry::EntityType, "potion", "splash_potion"),
    (Registry::Enchantment, "sweeping", "sweeping_edge"),
    (Registry::DataComponent, "fire_resistant", "damage_resistant"),
    (Registry::DataComponent, "hide_tooltip", "tooltip_display"),
    (Registry::DataComponent, "hide_additional_tooltip", "tooltip_display"),
    (Registry::LootCondition, "random_chance_with_looting", "random_chance_with_enchanted_bonus"),
    (Registry::LootCondition, "block_state_property", "match_block"),
    (Registry::LootCondition, "value_check", "int_value_check"),
    (Registry::LootFunction, "looting_enchant", "enchanted_count_increase"),
    (Registry::LootFunction, "set_nbt", "set_custom_data"),
    (Registry::LootFunction, "copy_nbt", "copy_custom_data"),
];

impl Game {
    /// For an id that this release lacks: "`chain` became `iron_chain` in 1.21.9", or when it was added or removed.
    pub fn history(&self, registry: Registry, id: Id) -> Option<String> {
        let path = id.vanilla_path()?;
        let knows = |game: &Game| game.contains(registry, id);
        self.explain(path, self.other_path(registry, path), knows)
    }

    pub fn tag_history(&self, registry: Registry, id: Id) -> Option<String> {
        let name = format!("#{}", id.vanilla_path()?);
        self.explain(&name, None, |game| game.tag(registry, id).is_some())
    }

    pub fn gamerule_history(&self, name: &str) -> Option<String> {
        let (rule, inverted) = Gamerule::by_any_name(name)?;
        let here = match rule {
            Gamerule::DoFireTick => Gamerule::FireSpreadRadiusAroundPlayer,
            rule => rule,
        };
        let other = here.exists_in(self).then(|| here.name(self));
        let story = self.explain(name, other, |game| game.gamerule(name).is_some())?;
        let flipped = other.is_some() && inverted != rule.is_inverted(self);
        Some(if flipped { format!("{story}, with the opposite meaning") } else { story })
    }

    /// The message for an id that is not in a registry, with its history or a likely spelling.
    pub fn unknown(&self, registry: Registry, id: Id) -> String {
        let message = format!("unknown {} `{id}`", registry.noun());
        match self.hint(registry, id) {
            Some(hint) => format!("{message}; {hint}"),
            None => message,
        }
    }

    /// The history of an unknown id, or else "did you mean ...?".
    pub fn hint(&self, registry: Registry, id: Id) -> Option<String> {
        self.history(registry, id).or_else(|| {
            let known = self.ids(registry).iter().map(|id| id.as_str());
            correction(id.as_str(), known)
        })
    }

    /// What this release calls the thing that another one calls `path`.
    fn other_path(&self, registry: Registry, path: &str) -> Option<&'static str> {
        if registry == Registry::Attribute {
            let attribute = self.modern_attribute(Id::vanilla(path.rsplit('.').next()?))?;
            return Some(attribute.id(self).path());
        }
        RENAMES
            .iter()
            .filter(|&&(own, old, new)| own == registry && (old == path || new == path))
            .map(|&(_, old, new)| if old == path { new } else { old })
            .find(|other| self.contains(registry, Id::vanilla(other)))
    }

    fn explain(
        &self,
        name: &str,
        name_here: Option<&str>,
        knows: impl Fn(&Game) -> bool,
    ) -> Option<String> {
        if knows(self) {
            return None;
        }
        if let Some(last) = self.earlier().iter().rfind(|game| knows(game)) {
            let change = &last.later()[0];
            return Some(match name_here {
                Some(new) => format!("`{name}` became `{new}` in {change}"),
                None => format!("`{name}` was removed in {change}"),
            });
        }
        let change = self.later().iter().find(|game| knows(game))?;
        Some(match name_here {
            Some(old) => format!("`{name}` is called `{old}` before {change}"),
            None => format!("`{name}` was added in {change}"),
        })
    }
}
