//! The states that fences, panes, stairs and two-part blocks take from their neighbours.

use super::state::{facing, with_flag};
use crate::game::{BlockState, Game};
use crate::id::{Id, Name, name};
use crate::world::World;
use crate::world::block::{Behavior, Direction};
use crate::world::geometry::BlockPos;

/// The state that a block takes when it is placed. Half of a door or a bed is placed even without the other.
pub fn shaped(world: &World, dimension: Id, pos: BlockPos, state: BlockState) -> BlockState {
    match Behavior::of(state.block(world.game), world.game) {
        behavior @ (Behavior::Fence | Behavior::Pane | Behavior::Stairs) => Direction::HORIZONTAL
            .into_iter()
            .fold(state, |state, side| after_change(world, dimension, pos, state, behavior, side)),
        _ => state,
    }
}

/// The state that a block takes when its neighbour on one side has changed.
pub fn after_change(
    world: &World,
    dimension: Id,
    pos: BlockPos,
    state: BlockState,
    behavior: Behavior,
    side: Direction,
) -> BlockState {
    let game = world.game;
    let neighbour = |side: Direction| world.blocks.get(dimension, side.step(pos));
    let is_level = Direction::HORIZONTAL.contains(&side);
    match behavior {
        Behavior::Fence | Behavior::Pane if is_level => with_flag(
            game,
            state,
            Name::new(side.name()),
            connects(game, state, behavior, neighbour(side), side),
        ),
        Behavior::Stairs if is_level => stair_shape(game, state, neighbour)
            .and_then(|shape| state.with(game, name!("shape"), shape))
            .unwrap_or(state),
        Behavior::Tall | Behavior::Bed if other_half(game, state) == Some(side) => {
            let other = neighbour(side);
            let is_whole = other.block(game) == state.block(game)
                && other_half(game, other) == Some(side.opposite());
            if is_whole { state } else { BlockState::AIR }
        }
        _ => state,
    }
}

fn other_half(game: &Game, state: BlockState) -> Option<Direction> {
    match state.get(game, name!("half")).or(state.get(game, name!("part")))?.as_str() {
        "lower" => Some(Direction::Up),
        "upper" => Some(Direction::Down),
        "foot" => facing(game, state),
        _ => facing(game, state).map(Direction::opposite),
    }
}

fn connects(
    game: &Game,
    own: BlockState,
    behavior: Behavior,
    other: BlockState,
    side: Direction,
) -> bool {
    let path = other.id(game).path();
    let is_brick = |state: BlockState| state.id(game).path() == "nether_brick_fence";
    let is_kin = Behavior::of(other.block(game), game) == behavior;
    let joins = match behavior {
        Behavior::Fence if path.ends_with("fence_gate") => {
            [1, 3].iter().any(|&quarters| facing(game, other) == Some(side.turned(quarters)))
        }
        Behavior::Fence => is_kin && is_brick(own) == is_brick(other),
        _ => is_kin || path.ends_with("_wall"),
    };
    let repels = ["leaves", "barrier", "pumpkin", "jack_o_lantern", "melon", "shulker_box"];
    joins || (other.is_full_cube(game) && !repels.iter().any(|end| path.ends_with(end)))
}

/// Stairs turn a corner when those in front of them or behind them lie crosswise, unless the row goes on beside them.
fn stair_shape(
    game: &Game,
    state: BlockState,
    neighbour: impl Fn(Direction) -> BlockState,
) -> Option<Name> {
    let ahead = facing(game, state)?;
    let half = state.get(game, name!("half"));
    let stairs_at = |side| {
        let other = neighbour(side);
        let is_match = Behavior::of(other.block(game), game) == Behavior::Stairs
            && other.get(game, name!("half")) == half;
        facing(game, other).filter(|_| is_match)
    };
    let crosswise =
        |side| stairs_at(side).filter(|&turn| turn != ahead && turn != ahead.opposite());
    let outer = crosswise(ahead).filter(|turn| stairs_at(turn.opposite()) != Some(ahead));
    let inner = crosswise(ahead.opposite()).filter(|&turn| stairs_at(turn) != Some(ahead));
    let left = ahead.turned(3);
    Some(match (outer, inner) {
        (Some(turn), _) if turn == left => name!("outer_left"),
        (Some(_), _) => name!("outer_right"),
        (_, Some(turn)) if turn == left => name!("inner_left"),
        (_, Some(_)) => name!("inner_right"),
        (None, None) => name!("straight"),
    })
}
