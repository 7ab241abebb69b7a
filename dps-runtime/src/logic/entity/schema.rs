//! The fields of a kind of entity in one release, and how a written value comes back from each.

use std::sync::{LazyLock, OnceLock};

use rustc_hash::FxHashMap;

use super::transformation;
use crate::game::{EntityField, EntityType, Game, Registry};
use crate::id::{Name, name};
use crate::logic::block::{state_from_nbt, state_to_nbt};
use crate::nbt::{Compound, List, Nbt, Snbt, compound};
use crate::wording::correction;
use crate::world::entity::Uuid;
use crate::world::item::ItemStack;
use crate::world::text::Text;

pub(super) struct Schema {
    fields: FxHashMap<Name, Field>,
    /// What a new entity has in its `fields`.
    pub defaults: Compound,
    /// The key of the stack that `Entity::item` holds.
    pub item_key: Option<Name>,
    pub core_keys: Vec<Name>,
}

pub(super) struct Field {
    pub form: Form,
    default: Option<Nbt>,
    omits_default: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// Held in a field of `Entity` itself.
    Core,
    /// Held in `Living`.
    Living,
    /// Held in `Entity::item`.
    Item,
    /// Read, but never saved.
    Unsaved,
    Any,
    Bool,
    Byte,
    Short,
    Int,
    Long,
    Float,
    Double,
    String,
    /// The choices, with `|` between them.
    OneOf(&'static str),
    Id,
    Uuid,
    Position,
    Text,
    List,
    Compound,
    /// A compound whose missing keys take their defaults.
    Record,
    Block,
    Stack,
    Stacks,
    Slots,
    Offers,
    Pose,
    Transformation,
}

impl Schema {
    pub fn of(game: &'static Game, kind: EntityType) -> &'static Schema {
        type ByKind = Box<[OnceLock<Schema>]>;
        static SCHEMAS: LazyLock<Box<[OnceLock<ByKind>]>> =
            LazyLock::new(|| cells(Game::all().len()));
        let release = Game::all().element_offset(game).unwrap_or_default();
        let by_kind = SCHEMAS[release].get_or_init(|| cells(game.ids(Registry::EntityType).len()));
        by_kind[usize::from(kind.0)].get_or_init(|| Schema::new(game, kind))
    }

    fn new(game: &'static Game, kind: EntityType) -> Schema {
        let mut schema = Schema {
            fields: FxHashMap::default(),
            defaults: Compound::new(),
            item_key: None,
            core_keys: Vec::new(),
        };
        for described in kind.fields(game).iter().filter(|field| field.exists_in(game)) {
            let (key, field) = (Name::new(described.key), Field::new(game, described));
            if field.form == Form::Core {
                schema.core_keys.push(key);
            } else if field.form == Form::Item {
                schema.item_key = Some(key);
            } else if let Some(default) = field.read(game, None) {
                schema.defaults.insert(key, default);
            }
            schema.fields.insert(key, field);
        }
        schema
    }

    pub fn field(&self, key: Name) -> Option<&Field> {
        self.fields.get(&key)
    }
}

fn cells<T>(count: usize) -> Box<[OnceLock<T>]> {
    (0..count).map(|_| OnceLock::new()).collect()
}

impl Field {
    fn new(game: &'static Game, described: &EntityField) -> Field {
        let form = Form::named(described.value_type);
        let written = described.default.and_then(|text| Nbt::parse_all(text, Snbt::Legacy).ok());
        let default = written.and_then(|written| match form {
            Form::Item => Some(compound! {"id" => written, "count" => 1, "Count" => 1i8}.into()),
            Form::Block => {
                Some(state_to_nbt(game, game.block(written.as_id()?)?.default_state(game)))
            }
            Form::Text => Some(written),
            _ => form.coerce(game, &written),
        });
        Field { form, default, omits_default: described.omits_default }
    }

    /// What the entity saves once it has loaded `written`. A value of the wrong type counts as missing.
    pub fn read(&self, game: &'static Game, written: Option<&Nbt>) -> Option<Nbt> {
        let mut value = written.and_then(|written| self.form.coerce(game, written));
        if let (Form::Record, Some(Nbt::Compound(given)), Some(Nbt::Compound(default))) =
            (self.form, &mut value, &self.default)
        {
            let keep = |(key, default): (Name, &Nbt)| (key, like(default, given.get(key)));
            *given = default.iter().map(keep).collect();
        }
        let value = value.or_else(|| self.default.clone());
        value.filter(|value| !self.omits_default || self.default.as_ref() != Some(value))
    }
}

/// `given` as a whole number or an id, whichever `default` is.
fn like(default: &Nbt, given: Option<&Nbt>) -> Nbt {
    let given = given.and_then(|given| match default {
        Nbt::Int(_) => given.as_i32().map(Nbt::from),
        _ => given.as_id().map(Nbt::from),
    });
    given.unwrap_or_else(|| default.clone())
}

impl Form {
    fn named(name: &'static str) -> Form {
        match name {
            "core" => Form::Core,
            "living" => Form::Living,
            "item" => Form::Item,
            "unsaved" => Form::Unsaved,
            "any" => Form::Any,
            "bool" => Form::Bool,
            "byte" => Form::Byte,
            "short" => Form::Short,
            "int" => Form::Int,
            "long" => Form::Long,
            "float" => Form::Float,
            "double" => Form::Double,
            "string" => Form::String,
            "id" => Form::Id,
            "uuid" => Form::Uuid,
            "position" => Form::Position,
            "text" => Form::Text,
            "list" => Form::List,
            "compound" => Form::Compound,
            "record" => Form::Record,
            "block" => Form::Block,
            "stack" => Form::Stack,
            "stacks" => Form::Stacks,
            "slots" => Form::Slots,
            "offers" => Form::Offers,
            "pose" => Form::Pose,
            "transformation" => Form::Transformation,
            choices => Form::OneOf(choices),
        }
    }

    fn coerce(self, game: &'static Game, value: &Nbt) -> Option<Nbt> {
        Some(match self {
            Form::Core | Form::Living | Form::Unsaved => return None,
            Form::Any | Form::Item => value.clone(),
            Form::Bool => value.as_bool()?.into(),
            Form::Byte => Nbt::Byte(value.as_i32()? as i8),
            Form::Short => Nbt::Short(value.as_i32()? as i16),
            Form::Int => value.as_i32()?.into(),
            Form::Long => value.as_i64()?.into(),
            Form::Float => value.as_f32()?.into(),
            Form::Double => value.as_f64()?.into(),
            Form::String => value.as_str().and(Some(value))?.clone(),
            Form::OneOf(choices) => {
                choices.split('|').find(|&own| value.as_str() == Some(own))?.into()
            }
            Form::Id => value.as_id()?.into(),
            Form::Uuid => Uuid::from_nbt(value)?.to_nbt(),
            Form::Position => {
                let ints: Vec<i32> =
                    value.elements().filter_map(|number| number.as_i32()).collect();
                (ints.len() == 3).then(|| Nbt::IntArray(ints.into()))?
            }
            Form::Text => Text::from_nbt(value, game)?.to_nbt(game),
            Form::List => value.as_list()?.clone().into(),
            Form::Compound | Form::Record => value.as_compound()?.clone().into(),
            Form::Block => state_to_nbt(game, state_from_nbt(game, value)?),
            Form::Stack => stack(game, value)?.into(),
            Form::Stacks => value.as_list()?.iter().filter_map(|item| stack(game, item)).collect(),
            Form::Slots => slots(game, value.as_list()?),
            Form::Offers => offers(game, value.as_compound()?).into(),
            Form::Pose => pose(value.as_compound()?).into(),
            Form::Transformation => transformation::normalize(value)?.into(),
        })
    }
}

fn stack(game: &'static Game, value: &Nbt) -> Option<Compound> {
    ItemStack::from_nbt(game, value)
        .filter(|stack| !stack.is_empty())
        .map(|stack| stack.to_nbt(game))
}

/// In the order of the slots. Of two stacks in one slot the later stays.
fn slots(game: &'static Game, items: &List) -> Nbt {
    let by_slot: std::collections::BTreeMap<i8, Compound> = items
        .iter()
        .filter_map(|item| {
            let slot = item.as_compound()?.get(name!("Slot")).and_then(Nbt::as_i32).unwrap_or(0);
            Some((slot as i8, stack(game, item)?))
        })
        .collect();
    by_slot.into_iter().map(|(slot, stack)| stack.with(name!("Slot"), slot)).collect()
}

/// A merchant's trades, with their stacks in the saved form.
fn offers(game: &'static Game, written: &Compound) -> Compound {
    let trade = |written: &Nbt| {
        let trade = written.as_compound()?;
        let saved = |key: Name| (key, trade.get(key).and_then(|item| stack(game, item)));
        let stacks = [name!("buy"), name!("buyB"), name!("sell")].map(saved);
        Some(
            stacks.into_iter().fold(trade.clone(), |trade, (key, item)| trade.with_some(key, item)),
        )
    };
    let trades = written.get(name!("Recipes")).and_then(Nbt::as_list).into_iter().flatten();
    compound! {"Recipes" => trades.filter_map(trade).collect::<Nbt>()}
}

/// An armor stand saves only the limbs that are out of their usual pose.
fn pose(written: &Compound) -> Compound {
    const USUAL: [(&str, [f32; 3]); 6] = [
        ("Head", [0.0; 3]),
        ("Body", [0.0; 3]),
        ("LeftArm", [-10.0, 0.0, -10.0]),
        ("RightArm", [-15.0, 0.0, 10.0]),
        ("LeftLeg", [-1.0, 0.0, -1.0]),
        ("RightLeg", [1.0, 0.0, 1.0]),
    ];
    let limb = |(key, value): (Name, &Nbt)| {
        let (_, usual) = USUAL.iter().find(|(limb, _)| *limb == key.as_str())?;
        let angles = transformation::floats::<3>(value)?.map(|angle| angle % 360.0);
        (angles != *usual).then(|| (key, angles.into_iter().collect()))
    };
    written.iter().filter_map(limb).collect()
}

/// The keys of `nbt` that this kind of entity drops, each with its history or a likely spelling.
pub fn ignored_keys(
    game: &'static Game,
    kind: EntityType,
    nbt: &Compound,
) -> Vec<(Name, Option<String>)> {
    let schema = Schema::of(game, kind);
    let hint = |key: Name| {
        let all = kind.fields(game);
        if let Some(field) = all.iter().find(|field| field.key == key.as_str()) {
            return field.history(game, &all);
        }
        let known = all.iter().filter(|field| field.exists_in(game)).map(|field| field.key);
        correction(key.as_str(), known)
    };
    let ignored = nbt.keys().filter(|&key| key != name!("id") && schema.field(key).is_none());
    ignored.map(|key| (key, hint(key))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_every_release_has_readable_defaults() {
        for game in Game::all() {
            for (index, id) in game.ids(Registry::EntityType).iter().enumerate() {
                let fields = EntityType(index as u16).fields(game);
                assert!(fields.iter().any(|field| field.key == "Pos"), "{id} in {game}");
                for described in fields.iter().filter(|field| field.exists_in(game)) {
                    let field = Field::new(game, described);
                    assert_eq!(
                        field.default.is_some(),
                        described.default.is_some(),
                        "{described:?}"
                    );
                    assert!(
                        !matches!(field.form, Form::OneOf(only) if !only.contains('|')),
                        "{described:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn a_dropped_key_is_explained() {
        let game = Game::default_release();
        let zombie = game.entity_type(crate::id::id!("zombie")).unwrap();
        let nbt = compound! {"HandItems" => 1, "NoAi" => 1, "Health" => 1};
        let hints: Vec<_> =
            ignored_keys(game, zombie, &nbt).into_iter().filter_map(|(_, hint)| hint).collect();
        assert_eq!(hints, ["`HandItems` became `equipment` in 1.21.5", "did you mean `NoAI`?"]);
    }
}
