//! Block states as NBT, and their common properties.

use crate::game::{BlockState, Capability, Game};
use crate::id::{Name, name};
use crate::nbt::{Compound, Nbt};
use crate::world::block::Direction;

/// Reads any release's form. An unknown property or value is left at its default.
pub fn state_from_nbt(game: &Game, nbt: &Nbt) -> Option<BlockState> {
    let field = |old: Name, new: Name| nbt.as_compound().and_then(|it| it.get(old).or(it.get(new)));
    let id = field(name!("Name"), name!("id")).unwrap_or(nbt).as_id()?;
    let properties = field(name!("Properties"), name!("properties")).and_then(Nbt::as_compound);
    let mut state = game.block(id)?.default_state(game);
    for (key, value) in properties.into_iter().flat_map(Compound::iter) {
        state = value
            .as_str()
            .and_then(|value| state.with(game, key, Name::new(value)))
            .unwrap_or(state);
    }
    Some(state)
}

pub fn state_to_nbt(game: &Game, state: BlockState) -> Nbt {
    let is_compact = game.has(Capability::CompactBlockStateNbt);
    if is_compact && state == state.block(game).default_state(game) {
        return state.id(game).into();
    }
    let (id_key, properties_key) = if is_compact {
        (name!("id"), name!("properties"))
    } else {
        (name!("Name"), name!("Properties"))
    };
    let properties: Compound =
        state.properties(game).map(|(key, value)| (key, value.into())).collect();
    let properties = (!properties.is_empty()).then_some(properties);
    Compound::new().with(id_key, state.id(game)).with_some(properties_key, properties).into()
}

pub fn facing(game: &Game, state: BlockState) -> Option<Direction> {
    Direction::named(state.get(game, name!("facing"))?.as_str())
}

/// Whether a block that is placed or lands there takes its place.
pub fn gives_way(game: &Game, state: BlockState) -> bool {
    state.is_air(game) || state.block(game).is_replaceable(game)
}

pub(super) fn is_set(game: &Game, state: BlockState, property: Name) -> bool {
    state.get(game, property) == Some(name!("true"))
}

pub(super) fn with_flag(game: &Game, state: BlockState, property: Name, flag: bool) -> BlockState {
    state.with(game, property, if flag { name!("true") } else { name!("false") }).unwrap_or(state)
}
