//! The arguments of a selector that say where to look.

use crate::game::Game;
use crate::syntax::FloatRange;
use crate::world::entity::Entity;
use crate::world::geometry::{Aabb, Vec3};

/// Having any of these keeps a selector to one dimension.
#[derive(Debug, Clone, Default)]
pub(super) struct Place {
    /// `x`, `y` and `z`
    pub origin: [Option<f64>; 3],
    /// `dx`, `dy` and `dz`
    pub size: [Option<f64>; 3],
    pub distance: Option<FloatRange>,
}

/// A [`Place`] as seen from one position.
pub(super) struct Region {
    pub origin: Vec3,
    pub bounds: Option<Aabb>,
    distance_squared: FloatRange,
}

impl Place {
    pub fn around(&self, position: Vec3) -> Region {
        let [x, y, z] = self.origin;
        let origin =
            Vec3::new(x.unwrap_or(position.x), y.unwrap_or(position.y), z.unwrap_or(position.z));
        let FloatRange { min, max } = self.distance.unwrap_or(FloatRange::ANY);
        let one = Vec3::new(1.0, 1.0, 1.0);
        let reach = if self.size.iter().any(Option::is_some) {
            let [x, y, z] = self.size.map(Option::unwrap_or_default);
            let low = Vec3::new(x.min(0.0), y.min(0.0), z.min(0.0));
            Some((low, Vec3::new(x.max(0.0), y.max(0.0), z.max(0.0))))
        } else {
            max.is_finite().then(|| (one * -max, one * max))
        };
        let min = min.max(0.0);
        Region {
            origin,
            bounds: reach.map(|(low, high)| Aabb { min: origin + low, max: origin + (high + one) }),
            distance_squared: FloatRange { min: min * min, max: max * max },
        }
    }
}

impl Region {
    #[inline]
    pub fn holds(&self, game: &'static Game, entity: &Entity) -> bool {
        let feet = entity.position();
        // A box that has the feet inside it overlaps the hitbox, whatever its size.
        let overlaps = |bounds: &Aabb| {
            bounds.overlaps(&Aabb { min: feet, max: feet }) || bounds.overlaps(&entity.bounds(game))
        };
        self.distance_squared.contains(feet.distance_squared(self.origin))
            && self.bounds.as_ref().is_none_or(overlaps)
    }
}
