//! Kinds of entity.

use super::bundle::{Fields, number};
use super::{Attribute, Game, Registry};
use crate::id::Id;

/// A kind of entity: an index into [`Registry::EntityType`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct EntityType(pub u16);

/// The family that decides how an entity moves and what it saves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum EntityCategory {
    Player,
    /// A mob that cannot stay in a peaceful world, or is otherwise an enemy.
    Monster,
    /// A mob that grows up and breeds, villagers included.
    Animal,
    /// Any other mob: golems, fish, bats, allays.
    Mob,
    /// Alive but no mob: armor stands and mannequins.
    Living,
    Projectile,
    Display,
    Boat,
    Minecart,
    /// Item frames, paintings and leash knots.
    Hanging,
    Other,
}

pub(super) struct Row {
    width: f32,
    height: f32,
    eye_height: f32,
    category: EntityCategory,
    summonable: bool,
    fire_immune: bool,
    /// The base values, by the index of the attribute.
    bases: Vec<Option<f64>>,
}

impl Game {
    pub fn entity_type(&self, id: Id) -> Option<EntityType> {
        self.index(Registry::EntityType, id).map(EntityType)
    }
}

impl EntityType {
    pub fn id(self, game: &Game) -> Id {
        game.id(Registry::EntityType, self.0)
    }

    /// Of a standing adult at scale 1. A slime's is that of size 1.
    pub fn width(self, game: &Game) -> f32 {
        self.row(game).width
    }

    pub fn height(self, game: &Game) -> f32 {
        self.row(game).height
    }

    pub fn eye_height(self, game: &Game) -> f32 {
        self.row(game).eye_height
    }

    pub fn category(self, game: &Game) -> EntityCategory {
        self.row(game).category
    }

    pub fn is_mob(self, game: &Game) -> bool {
        use EntityCategory::{Animal, Mob, Monster};
        matches!(self.category(game), Monster | Animal | Mob)
    }

    pub fn is_living(self, game: &Game) -> bool {
        use EntityCategory::{Living, Player};
        self.is_mob(game) || matches!(self.category(game), Player | Living)
    }

    pub fn is_summonable(self, game: &Game) -> bool {
        self.row(game).summonable
    }

    pub fn is_fire_immune(self, game: &Game) -> bool {
        self.row(game).fire_immune
    }

    /// `None` if it lacks the attribute.
    pub fn base_value(self, game: &Game, attribute: Attribute) -> Option<f64> {
        *self.row(game).bases.get(usize::from(attribute.0))?
    }

    fn row(self, game: &Game) -> &Row {
        let unpack = || game.rows("entity.traits").map(|row| Row::of(game, row)).collect();
        &game.tables.entities.get_or_init(unpack)[usize::from(self.0)]
    }
}

impl Row {
    fn of(game: &Game, mut row: Fields) -> Row {
        let attribute = |word: &str| match word.split_once('=') {
            Some((index, base)) => (Attribute(number(index)), number(base)),
            None => (Attribute(number(word)), Attribute(number(word)).default_value(game)),
        };
        let mut own = Row {
            width: row.number(),
            height: row.number(),
            eye_height: row.number(),
            category: EntityCategory::named(row.word()),
            summonable: row.flag(),
            fire_immune: row.flag(),
            bases: Vec::new(),
        };
        for (Attribute(index), base) in row.map(attribute) {
            let index = usize::from(index);
            own.bases.resize(own.bases.len().max(index + 1), None);
            own.bases[index] = Some(base);
        }
        own
    }
}

impl EntityCategory {
    fn named(name: &str) -> EntityCategory {
        match name {
            "player" => EntityCategory::Player,
            "monster" => EntityCategory::Monster,
            "animal" => EntityCategory::Animal,
            "mob" => EntityCategory::Mob,
            "living" => EntityCategory::Living,
            "projectile" => EntityCategory::Projectile,
            "display" => EntityCategory::Display,
            "boat" => EntityCategory::Boat,
            "minecart" => EntityCategory::Minecart,
            "hanging" => EntityCategory::Hanging,
            _ => EntityCategory::Other,
        }
    }
}
