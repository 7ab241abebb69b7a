//! The arguments of a selector that test one entity.

use crate::game::EntityType;
use crate::id::{Id, Name};
use crate::logic::coords::wrap_degrees;
use crate::logic::library::IdSet;
use crate::logic::{Context, advancement, entity};
use crate::nbt::Compound;
use crate::syntax::IntRange;
use crate::world::entity::{Entity, EntityId};
use crate::world::player::GameMode;

#[derive(Debug, Clone)]
pub(super) struct Filter {
    pub test: Test,
    /// False after a `!`.
    pub expected: bool,
}

#[derive(Debug, Clone)]
#[repr(u8)]
pub(super) enum Test {
    Tag(Name),
    Untagged,
    Type(EntityType),
    /// The game takes an unknown tag as an empty one.
    TypeTag(Option<Box<IdSet>>),
    Name(Box<str>),
    Team(Option<Name>),
    GameMode(GameMode),
    Level(IntRange),
    Yaw(Arc),
    Pitch(Arc),
    Score(Name, IntRange),
    Nbt(Compound),
    Advancement(Id),
    Criterion(Id, Name),
}

/// The angles from one to another, which may pass through 180.
#[derive(Debug, Clone, Copy)]
pub(super) struct Arc {
    pub from: f32,
    pub to: f32,
}

impl Arc {
    fn contains(self, angle: f32) -> bool {
        let [from, to, angle] = [self.from, self.to, angle].map(wrap_degrees);
        if from > to { angle >= from || angle <= to } else { angle >= from && angle <= to }
    }
}

/// A filter that needs nothing but an entity's tags or scores.
#[derive(Debug, Clone, Copy)]
pub enum Precondition {
    /// The `bool` is false after a `!`.
    Tag(Name, bool),
    Score(Name, IntRange),
}

impl Filter {
    pub fn as_precondition(&self) -> Option<Precondition> {
        match self.test {
            Test::Tag(tag) => Some(Precondition::Tag(tag, self.expected)),
            Test::Score(objective, range) => Some(Precondition::Score(objective, range)),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn passes(&self, cx: &Context<'_>, id: EntityId, entity: &Entity) -> bool {
        let answer = match &self.test {
            Test::Tag(tag) => entity.has_tag(*tag),
            Test::Type(kind) => entity.kind == *kind,
            Test::Score(objective, range) => cx
                .world
                .scores
                .get(entity.holder(), *objective)
                .is_some_and(|score| range.contains(score)),
            rare => return rare.answer(cx, id, entity) == Some(self.expected),
        };
        answer == self.expected
    }
}

impl Test {
    /// `None` if the question does not apply, which fails with or without a `!`.
    #[inline(never)]
    fn answer(&self, cx: &Context<'_>, id: EntityId, entity: &Entity) -> Option<bool> {
        let (world, player) = (&*cx.world, entity.player.as_ref());
        Some(match self {
            Test::Tag(_) | Test::Type(_) | Test::Score(..) => return None,
            Test::Untagged => entity.tags().is_empty(),
            Test::TypeTag(types) => {
                types.as_ref().is_some_and(|types| types.has_index(entity.kind.0))
            }
            Test::Name(name) => entity.name(world.game).plain() == **name,
            Test::Team(team) => world.boards.team_of(entity.holder()) == *team,
            Test::GameMode(mode) => player?.game_mode == *mode,
            Test::Level(range) => range.contains(player?.experience.level),
            Test::Yaw(arc) => arc.contains(entity.rotation.yaw),
            Test::Pitch(arc) => arc.contains(entity.rotation.pitch),
            Test::Nbt(pattern) => entity::matches(world, id, pattern),
            Test::Advancement(wanted) => advancement::is_done(cx, id, *wanted)?,
            Test::Criterion(wanted, criterion) => {
                advancement::is_done(cx, id, *wanted)?;
                player?.advancements.get(wanted).is_some_and(|met| met.contains(criterion))
            }
        })
    }
}
