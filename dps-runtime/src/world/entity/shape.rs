//! How much room an entity takes.

use super::Entity;
use crate::game::{EntityCategory, Game};
use crate::id::{id, name};
use crate::nbt::Nbt;
use crate::world::geometry::{Aabb, Vec3};

#[derive(Clone, Copy)]
struct Size {
    width: f32,
    height: f32,
    eye_height: f32,
}

impl Size {
    const CROUCHING: Size = Size { width: 0.6, height: 1.5, eye_height: 1.27 };
    const PRONE: Size = Size { width: 0.6, height: 0.6, eye_height: 0.4 };
    const SLEEPING: Size = Size { width: 0.2, height: 0.2, eye_height: 0.2 };

    fn new(width: f32, height: f32) -> Size {
        Size { width, height, eye_height: height * 0.85 }
    }

    fn scaled(self, factor: f32) -> Size {
        let Size { width, height, eye_height } = self;
        Size { width: width * factor, height: height * factor, eye_height: eye_height * factor }
    }
}

impl Entity {
    pub fn bounds(&self, game: &'static Game) -> Aabb {
        if self.kind.category(game) == EntityCategory::Hanging
            && let Some(bounds) = self.hanging_bounds(game)
        {
            return bounds;
        }
        let Size { width, height, .. } = self.size(game);
        let half = f64::from(width / 2.0);
        Aabb {
            min: self.position - Vec3::new(half, 0.0, half),
            max: self.position + Vec3::new(half, height.into(), half),
        }
    }

    pub fn height(&self, game: &'static Game) -> f64 {
        self.size(game).height.into()
    }

    pub fn eye_height(&self, game: &'static Game) -> f64 {
        self.size(game).eye_height.into()
    }

    pub fn is_baby(&self, game: &Game) -> bool {
        let is_young = self.int(name!("Age")) < 0 && self.type_name(game) != "tadpole";
        self.living.is_some()
            && (is_young || self.flag(name!("IsBaby")) || self.flag(name!("Small")))
    }

    /// Frames and paintings are thin, and centred on their position.
    fn hanging_bounds(&self, game: &Game) -> Option<Aabb> {
        const HALF_DEPTH: f64 = 1.0 / 32.0;
        let (center, half) = if self.type_name(game) == "painting" {
            let (width, height) = painting_size(self.fields.get(name!("variant"))?.as_id()?.path());
            // Of an even number of blocks, the odd one is above and to the viewer's right.
            let (aside, up) = (f64::from((width + 1) % 2) / 2.0, f64::from((height + 1) % 2) / 2.0);
            let facing = self.int(name!("facing")).unsigned_abs() as usize % 4;
            let (x, z) = [(aside, 0.0), (0.0, aside), (-aside, 0.0), (0.0, -aside)][facing];
            let (across, tall) = (f64::from(width) / 2.0, f64::from(height) / 2.0);
            let halves = [Vec3::new(across, tall, HALF_DEPTH), Vec3::new(HALF_DEPTH, tall, across)];
            (self.position + Vec3::new(x, up, z), halves[facing % 2])
        } else {
            let facing = self.fields.get(name!("Facing"))?.as_i32()?.unsigned_abs() as usize % 6;
            let thin = [1, 2, 0][facing / 2];
            let [x, y, z] = [0, 1, 2].map(|axis| if axis == thin { HALF_DEPTH } else { 0.375 });
            (self.position, Vec3::new(x, y, z))
        };
        Some(Aabb { min: center, max: center }.grown(half))
    }

    fn size(&self, game: &Game) -> Size {
        let kind = self.kind;
        let usual = Size {
            width: kind.width(game),
            height: kind.height(game),
            eye_height: kind.eye_height(game),
        };
        let Some(living) = &self.living else {
            return match self.type_name(game) {
                "interaction" => Size::new(self.float(name!("width")), self.float(name!("height"))),
                "area_effect_cloud" => Size::new(self.float(name!("Radius")) * 2.0, 0.5),
                _ => usual,
            };
        };
        let size = match self.type_name(game) {
            "player" if living.is_swimming || living.is_gliding => Size::PRONE,
            "player" if living.is_sneaking => Size::CROUCHING,
            "player" => usual,
            "mannequin" => match self.fields.get(name!("pose")).and_then(Nbt::as_str) {
                Some("swimming" | "fall_flying") => Size::PRONE,
                Some("crouching") => Size::CROUCHING,
                // A sleeper is this small at any scale.
                Some("sleeping") => return Size::SLEEPING,
                _ => usual,
            },
            "armor_stand" if self.flag(name!("Marker")) => Size::new(0.0, 0.0),
            "armor_stand" if self.is_baby(game) => Size { eye_height: 0.9875, ..usual.scaled(0.5) },
            "slime" | "magma_cube" => {
                usual.scaled(self.int(name!("Size")).clamp(0, 126) as f32 + 1.0)
            }
            "phantom" => {
                let size = self.int(name!("Size")) + self.int(name!("size"));
                usual.scaled(1.0 + 0.15 * size.clamp(0, 64) as f32)
            }
            "pufferfish" => {
                usual.scaled([0.5, 0.7, 1.0][self.int(name!("PuffState")).clamp(0, 2) as usize])
            }
            name if self.is_baby(game) => usual.scaled(baby_scale(name)),
            _ => usual,
        };
        size.scaled(living.attributes.get(game, id!("scale")).unwrap_or(1.0) as f32)
    }
}

/// Width and height in blocks.
fn painting_size(variant: &str) -> (u8, u8) {
    match variant {
        "pool" | "courbet" | "sea" | "sunset" | "creebet" => (2, 1),
        "wanderer" | "graham" | "prairie_ride" => (1, 2),
        "match" | "bust" | "stage" | "void" | "skull_and_roses" | "wither" | "earth" | "wind"
        | "water" | "fire" | "baroque" | "humble" => (2, 2),
        "bouquet" | "cavebird" | "cotan" | "endboss" | "fern" | "owlemons" | "sunflowers"
        | "tides" | "dennis" => (3, 3),
        "backyard" | "pond" => (3, 4),
        "fighters" | "changing" | "finding" | "lowmist" | "passage" => (4, 2),
        "skeleton" | "donkey_kong" => (4, 3),
        "pointer" | "pigscene" | "burning_skull" | "unpacked" | "orb" => (4, 4),
        _ => (1, 1),
    }
}

fn baby_scale(type_name: &str) -> f32 {
    match type_name {
        "happy_ghast" => 0.2375,
        "turtle" => 0.3,
        "camel" => 0.45,
        "armadillo" => 0.6,
        "dolphin" => 0.65,
        _ => 0.5,
    }
}
