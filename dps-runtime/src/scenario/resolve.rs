//! Turns the names and data that a test writes into the release's own values, or says what is wrong with them.

use super::choices::EquipmentSlot;
use super::error::Error;
use super::input::Data;
use crate::game::{Attribute, BlockState, EntityType, Game, Gamerule, Registry};
use crate::id::{Id, Name, id};
use crate::logic::Library;
use crate::logic::advancement::Advancement;
use crate::nbt::{Compound, Nbt};
use crate::syntax::Reader;
use crate::wording::suggestion;
use crate::world::World;
use crate::world::entity::{EntityId, Uuid};
use crate::world::geometry::BlockPos;
use crate::world::player::{self, Statistic};
use crate::world::schedule::Callee;

pub fn id(text: &str) -> Result<Id, Error> {
    Id::parse(text).ok_or_else(|| {
        Error::input(format!(
            "`{text}` is not an id: ids are made of a-z, 0-9, `_`, `-`, `.` and `/`"
        ))
    })
}

/// An id that the release or a pack defines.
pub fn known(library: &Library, registry: Registry, text: &str) -> Result<Id, Error> {
    id(text)?;
    Ok(library.read_id(&mut Reader::new(text), registry)?)
}

fn entry<T>(
    game: &Game,
    registry: Registry,
    text: &str,
    find: impl Fn(Id) -> Option<T>,
) -> Result<T, Error> {
    let id = id(text)?;
    find(id).ok_or_else(|| Error::input(game.unknown(registry, id)))
}

pub fn entity_type(game: &Game, text: &str) -> Result<EntityType, Error> {
    entry(game, Registry::EntityType, text, |id| game.entity_type(id))
}

pub fn item(game: &Game, text: &str) -> Result<crate::game::Item, Error> {
    entry(game, Registry::Item, text, |id| game.item(id))
}

pub fn effect(game: &Game, text: &str) -> Result<Id, Error> {
    entry(game, Registry::Effect, text, |id| game.effect(id).map(|effect| effect.id))
}

/// By this release's id, or by the one without a prefix.
pub fn attribute(game: &Game, text: &str) -> Result<Attribute, Error> {
    entry(game, Registry::Attribute, text, |id| {
        game.attribute(id).or_else(|| game.modern_attribute(id))
    })
}

/// The block's default state.
pub fn block(game: &Game, text: &str) -> Result<BlockState, Error> {
    entry(game, Registry::Block, text, |id| game.block(id)).map(|block| block.default_state(game))
}

/// The Overworld if none is named.
pub fn dimension(world: &World, text: Option<&str>) -> Result<Id, Error> {
    let dimension = text.map_or(Ok(id!("overworld")), id)?;
    match world.blocks.has_dimension(dimension) {
        true => Ok(dimension),
        false => Err(Error::input(format!("unknown dimension `{dimension}`"))),
    }
}

/// A rule by its name in any release, and whether that name means the opposite of the modern one.
pub fn gamerule(game: &Game, name: &str) -> Result<(Gamerule, bool), Error> {
    let bare = name.strip_prefix("minecraft:").unwrap_or(name);
    Gamerule::by_any_name(bare).filter(|(rule, _)| rule.exists_in(game)).ok_or_else(|| {
        let hint = game.gamerule_history(name).map(|history| format!("; {history}"));
        let hint =
            hint.unwrap_or_else(|| suggestion(name, game.gamerules().map(|rule| rule.name(game))));
        Error::input(format!("{game} has no game rule `{name}`{hint}"))
    })
}

/// `minecraft.used:minecraft.stick`, or the id of a custom statistic such as `jump`.
pub fn statistic(game: &Game, text: &str) -> Result<Statistic, Error> {
    if text.starts_with("minecraft.") && text.contains(':') {
        return Ok(Statistic(Name::new(text)));
    }
    let custom = |id| game.contains(Registry::CustomStat, id).then(|| Statistic::new("custom", id));
    entry(game, Registry::CustomStat, text, custom)
}

/// A function, or a `#tag`.
pub fn callee(text: &str) -> Result<Callee, Error> {
    match text.strip_prefix('#') {
        Some(tag) => id(tag).map(Callee::Tag),
        None => id(text).map(Callee::Function),
    }
}

/// An advancement that a pack or the game jar supplied.
pub fn advancement<'a>(library: &'a Library, text: &str) -> Result<(Id, &'a Advancement), Error> {
    let id = known(library, Registry::Advancement, text)?;
    let missing = || {
        Error::input(format!(
            "the advancement {id} is not loaded; the game's own come from its jar (`game-jar`)"
        ))
    };
    Ok((id, library.advancements.get(id).ok_or_else(missing)?))
}

pub fn criterion(advancement: &Advancement, text: &str) -> Result<Name, Error> {
    advancement.criteria().find(|name| name.as_str() == text).ok_or_else(|| {
        let hint = suggestion(text, advancement.criteria().map(Name::as_str));
        Error::input(format!("the advancement has no criterion `{text}`{hint}"))
    })
}

pub fn uuid(text: &str) -> Result<Uuid, Error> {
    Uuid::parse(text).ok_or_else(|| Error::input(format!("`{text}` is not a UUID")))
}

pub fn player_name(name: &str) -> Result<Name, Error> {
    if (1..=16).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Ok(Name::new(name));
    }
    Err(Error::input(format!(
        "`{name}` is not a player's name: 1 to 16 ASCII characters, with no space"
    )))
}

pub fn player(world: &World, name: &str) -> Result<EntityId, Error> {
    world.entities.player(Name::new(name)).ok_or_else(|| {
        if world.knows_player(name) {
            return Error::input(format!("the player `{name}` has left the game"));
        }
        let players = world
            .entities
            .players()
            .iter()
            .filter_map(|&id| world.entities.get(id).player.as_ref());
        let hint = suggestion(name, players.map(|player| player.name.as_str()));
        Error::input(format!("there is no player `{name}`{hint}"))
    })
}

/// For an assertion, which fails if its player is not there.
pub fn expected_player(world: &World, name: &str) -> Result<EntityId, Error> {
    player(world, name).map_err(|error| Error::failed(&error.message))
}

pub fn block_pos([x, y, z]: [i32; 3]) -> BlockPos {
    BlockPos::new(x, y, z)
}

pub fn equipment_slot(slot: EquipmentSlot) -> player::EquipmentSlot {
    match slot {
        EquipmentSlot::Mainhand => player::EquipmentSlot::MainHand,
        EquipmentSlot::Offhand => player::EquipmentSlot::OffHand,
        EquipmentSlot::Head => player::EquipmentSlot::Head,
        EquipmentSlot::Chest => player::EquipmentSlot::Chest,
        EquipmentSlot::Legs => player::EquipmentSlot::Legs,
        EquipmentSlot::Feet => player::EquipmentSlot::Feet,
        EquipmentSlot::Body => player::EquipmentSlot::Body,
        EquipmentSlot::Saddle => player::EquipmentSlot::Saddle,
    }
}

pub fn snbt(game: &Game, text: &str) -> Result<Nbt, Error> {
    Nbt::parse_all(text, game.snbt())
        .map_err(|error| Error::input(format!("`{text}` is not SNBT: {error}")))
}

pub fn compound(game: &Game, data: &Data) -> Result<Compound, Error> {
    let nbt = match data {
        Data::Snbt(text) => snbt(game, text)?,
        Data::Json(json) => Nbt::from_json(json),
    };
    match nbt {
        Nbt::Compound(compound) => Ok(compound),
        other => Err(Error::input(format!("expected a compound, found {}", other.type_name()))),
    }
}

/// Fails if the release would drop any key of some NBT. Each such key comes with a hint, if there is one.
pub fn require_read(game: &Game, ignored: Vec<(Name, Option<String>)>) -> Result<(), Error> {
    let Some((key, hint)) = ignored.into_iter().next() else { return Ok(()) };
    let hint = hint.map(|hint| format!("; {hint}")).unwrap_or_default();
    Err(Error::input(format!("{game} does not read `{key}`{hint}")))
}
