//! Default item components: azalea's Rust values for the reference edition, rewritten as each edition's SNBT.

use std::collections::HashMap;

use anyhow::Result;

use super::azalea::{self, Enums, snake_case};
use super::edition::{Edition, REFERENCE};
use super::expression::Expression;
use super::facts::Rules;
use super::registries::Ids;
use super::sources::Sources;

/// What every item has. `$` stands for the item's path.
const COMMON: &[(&str, &str)] = &[
    ("lore", "[]"),
    ("enchantments", "{}"),
    ("repair_cost", "0"),
    ("attribute_modifiers", "[]"),
    ("rarity", "\"common\""),
    ("item_model", "\"minecraft:$\""),
    ("break_sound", "\"minecraft:entity.item.break\""),
    ("tooltip_display", "{}"),
    ("swing_animation", "{}"),
    ("attack_animation", "{}"),
    ("interact_animation", "{}"),
    ("use_effects", "{}"),
];

/// The first edition in which a component is a default, or a field exists, where that is not the first to know it.
const LATE: &[(&str, &str)] = &[
    ("entity_data", "1.21.9"),
    ("instrument", "26.1"),
    ("can_be_sheared", "1.21.6"),
    ("shearing_sound", "1.21.6"),
    ("equip_on_interact", "1.21.5"),
    ("can_destroy_blocks_in_creative", "1.21.5"),
];

/// Fields that the source spells out and the game leaves out.
const UNSAVED_DEFAULTS: &[(&str, &str)] = &[("probability", "1.0"), ("diameter", "16.0")];

/// What 1.20.5 already had. An edition from before components gets these, so that armor and tools work alike in all.
const FIRST_COMPONENTS: &[&str] = &["attribute_modifiers", "food", "rarity", "tool"];

pub struct Defaults<'a> {
    edition: &'a Edition,
    ids: &'a Ids,
    rules: &'a Rules,
    enums: Enums,
    by_item: HashMap<String, Vec<(String, Expression)>>,
}

impl<'a> Defaults<'a> {
    pub fn read(
        sources: &Sources,
        edition: &'a Edition,
        ids: &'a Ids,
        rules: &'a Rules,
    ) -> Result<Defaults<'a>> {
        let enums = Enums::read(sources, &REFERENCE)?;
        let package = REFERENCE.azalea("azalea-inventory");
        let text = sources.text(package, "src/default_components/generated.rs")?;
        let mut by_item = HashMap::<_, Vec<_>>::new();
        for block in text.split("impl DefaultableComponent for ").skip(1) {
            let component = match snake_case(block.split(' ').next().unwrap_or("")).as_str() {
                "damage" | "max_damage" => continue,
                "chicken_variant" => "chicken/variant".to_owned(),
                "swing_animation" if edition.since("26.3") => "attack_animation".to_owned(),
                name => name.to_owned(),
            };
            for (kind, value) in azalea::match_arms(block, "ItemKind::")? {
                let item = enums.id(kind).unwrap_or(kind).to_owned();
                by_item.entry(item).or_default().push((component.clone(), value));
            }
        }
        Ok(Defaults { edition, ids, rules, enums, by_item })
    }

    pub fn common(&self) -> String {
        let entries = COMMON.iter().filter_map(|&(component, value)| self.entry(component, value));
        entries.collect::<Vec<_>>().join(",")
    }

    /// The entries that an item has besides the common ones, taken from those of `model`.
    pub fn own(&self, item: &str, model: &str) -> Vec<String> {
        let mut entries = Vec::new();
        if self.edition.since("1.21.2") {
            let is_block = self.ids.contains("block", item) && item != "wheat";
            let name = format!(
                "{{translate:\"{}.minecraft.$\"}}",
                if is_block { "block" } else { "item" }
            );
            entries.extend(self.entry("item_name", &name));
        }
        for (component, value) in self.by_item.get(model).into_iter().flatten() {
            let value = self.rules.get(component, item).unwrap_or_else(|| self.snbt(value));
            entries.extend(self.entry(component, &value));
        }
        entries
    }

    fn entry(&self, component: &str, value: &str) -> Option<String> {
        let wrapped = !self.edition.since("1.21.5");
        let (component, value) = match component {
            "damage_resistant" if !self.edition.since("1.21.2") => {
                value.contains("is_fire").then(|| ("fire_resistant", "{}".to_owned()))?
            }
            "enchantable" => (component, format!("{{value:{value}}}")),
            "repairable" => (component, format!("{{items:{value}}}")),
            "death_protection" => (component, format!("{{death_effects:{value}}}")),
            "pot_decorations" if self.edition.since("26.3") => (component, "{}".into()),
            "use_remainder" if self.edition.since("26.1") => (component, format!("{{id:{value}}}")),
            "use_remainder" => (component, format!("{{id:{value},count:1}}")),
            "attribute_modifiers" if wrapped => (component, format!("{{modifiers:{value}}}")),
            "enchantments" | "stored_enchantments" if wrapped => (component, "{levels:{}}".into()),
            "jukebox_playable" if wrapped => (component, format!("{{song:{value}}}")),
            "item_name" if wrapped => {
                (component, format!("'{}'", value.replace("translate", "\"translate\"")))
            }
            _ => (component, value.to_owned()),
        };
        let known = self.ids.contains("data_component_type", component);
        let exists = known || FIRST_COMPONENTS.contains(&component);
        (exists && !self.is_late(component)).then(|| format!("\"minecraft:{component}\":{value}"))
    }

    fn is_late(&self, name: &str) -> bool {
        LATE.iter().any(|&(own, first)| own == name && !self.edition.since(first))
    }

    fn snbt(&self, value: &Expression) -> String {
        match value {
            Expression::Text(text) => format!("\"{text}\""),
            Expression::Word(word) => self.word(word),
            Expression::List(elements) => {
                let known = elements.iter().filter(|element| !self.has_unknown_attribute(element));
                format!("[{}]", known.map(|it| self.snbt(it)).collect::<Vec<_>>().join(","))
            }
            Expression::Call(name, fields) => self.call(name, fields),
        }
    }

    fn word(&self, word: &str) -> String {
        let last = word.rsplit("::").next().unwrap_or(word);
        match self.enums.id(word) {
            Some(id) if word.starts_with("Attribute::") => {
                let own = self.ids.attribute(id).map(|index| &self.ids.of("attribute")[index]);
                format!("\"minecraft:{}\"", own.map_or(id, String::as_str))
            }
            Some(id) => format!("\"minecraft:{id}\""),
            None if word.contains("::tags::") => {
                format!("\"#minecraft:{}\"", azalea::tag_path(last))
            }
            None if word.contains("::") => format!("\"{}\"", snake_case(last)),
            None if word.contains('.') => format!("{word}f"),
            None if word.starts_with(char::is_uppercase) => "{}".to_owned(),
            None => word.to_owned(),
        }
    }

    fn call(&self, name: &str, fields: &[(String, Expression)]) -> String {
        match (name, fields) {
            ("Vec::new", _) => "[]".to_owned(),
            ("HashMap::from_iter" | "NbtCompound::from_values", [(_, pairs)]) => {
                let pair = |pair: &Expression| {
                    pair.elements().iter().map(|it| self.snbt(it)).collect::<Vec<_>>().join(":")
                };
                format!("{{{}}}", pairs.elements().iter().map(pair).collect::<Vec<_>>().join(","))
            }
            ("HolderSet::Direct", [(_, contents)]) => match contents.elements() {
                [single] => self.snbt(single),
                _ => self.snbt(contents),
            },
            (_, [(key, inner)]) if key.is_empty() => self.snbt(inner),
            _ => {
                let kind = name.strip_prefix("ConsumeEffect::").map(snake_case);
                let kind = kind.map(|kind| format!("type:\"minecraft:{kind}\""));
                let entries: Vec<_> = kind.into_iter().chain(self.fields(fields)).collect();
                format!("{{{}}}", entries.join(","))
            }
        }
    }

    fn fields(&self, fields: &[(String, Expression)]) -> Vec<String> {
        let field = |(key, value): &(String, Expression)| match (key.as_str(), value) {
            (key, _) if self.is_late(key) => vec![],
            ("modifier" | "details", Expression::Call(_, inner)) => self.fields(inner),
            ("display", _) if value.as_str().ends_with("Default") => vec![],
            ("display", _) => vec![format!("display:{{type:{}}}", self.snbt(value))],
            ("amount", _) => vec![format!("amount:{}d", value.as_str())],
            ("amplifier" | "flight_duration", _) => vec![format!("{key}:{}b", value.as_str())],
            (key, _) if UNSAVED_DEFAULTS.contains(&(key, value.as_str())) => vec![],
            ("id", Expression::Text(id)) if !self.edition.since("1.21") => {
                let uuid = self.rules.get("modifier_uuid", id).unwrap_or_default();
                let name = if id.contains("armor") { "Armor" } else { "Weapon" };
                vec![format!("uuid:[I;{uuid}],name:\"{name} modifier\"")]
            }
            ("kind", _) => vec![format!("type:{}", self.snbt(value))],
            ("asset_id", _) if !self.edition.since("1.21.4") => {
                vec![format!("model:{}", self.snbt(value))]
            }
            (key, _) => vec![format!("{key}:{}", self.snbt(value))],
        };
        fields.iter().flat_map(field).collect()
    }

    fn has_unknown_attribute(&self, modifier: &Expression) -> bool {
        let attribute = modifier.field("kind").and_then(|kind| self.enums.id(kind.as_str()));
        attribute.is_some_and(|attribute| self.ids.attribute(attribute).is_none())
    }
}
