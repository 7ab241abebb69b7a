//! The families about blocks and the whole world.

use super::compare::{Comparison, Search, check_one, count_or_exists, describe};
use super::data::{DataCheck, DataTest};
use super::player::compare_spawn;
use super::{Check, State, Verdict};
use crate::game::GameruleKind;
use crate::id::{Name, id};
use crate::logic;
use crate::scenario::choices::{Difficulty, GameMode, Weather};
use crate::scenario::error::Error;
use crate::scenario::fixture::{Biome, Border, Spawn};
use crate::scenario::input::{Bounds, Scalar, records};
use crate::scenario::resolve;
use crate::world::block::ChunkPos;
use crate::world::level::{self, Level};
use crate::world::player::SpawnPoint;

records! {
    /// The block at a position. With no other field, it must not be air.
    pub struct Block {
        required {
            /// The position.
            pos: [i32; 3],
        }
        optional {
            /// The block.
            id: String,
            /// Whether it is anything but air.
            exists: bool,
            /// A test of its block entity's NBT.
            nbt: DataCheck,
            /// The dimension. By default the Overworld.
            dimension: String,
        }
        maps {
            /// Block state properties that it has.
            properties: Scalar => property,
        }
    }

    /// Settings of the whole world.
    #[derive(Default)]
    pub struct World {
        optional {
            /// Ticks since the world began.
            game_time: Bounds,
            /// The time of day, in ticks.
            day_time | "time": Bounds,
            /// The world seed.
            seed: i64,
            /// The weather.
            weather: Weather,
            /// The ticks until the weather changes.
            weather_duration: Bounds,
            /// The difficulty.
            difficulty: Difficulty,
            /// The game mode of players who join.
            default_game_mode | "defaultGamemode": GameMode,
            /// A chunk that is force-loaded, as `[x, z]`.
            forced_chunk: [i32; 2],
            /// The biome at one position.
            biome: Biome,
            /// The world spawn. The game has no `forced` for it, so that is not compared.
            world_spawn: Spawn,
            /// The Overworld's border.
            world_border: Border,
        }
        maps {
            /// Random sequences, each with the seed that it started from.
            random_sequences: i64 => random_sequence,
        }
    }

    /// A game rule.
    pub struct Gamerule {
        required {
            /// Its name in any release.
            name: String,
        }
        optional {
            /// Its value.
            value: Scalar,
            /// False asserts that the release has no such rule, or that it has its default value.
            exists: bool,
        }
    }

    /// A random sequence.
    pub struct RandomSequence {
        required {
            /// Its id.
            name: String,
        }
        optional {
            /// The seed that it started from.
            state: i64,
            /// Whether it has been made. By default it must have been.
            exists: bool,
        }
    }

    /// A force-loaded chunk of the Overworld.
    pub struct ForcedChunk {
        required {
            /// The chunk's x.
            x: i32,
            /// The chunk's z.
            z: i32,
        }
        optional {
            /// Whether it is force-loaded. By default it must be.
            exists: bool,
        }
    }

    /// A function that waits for a later tick.
    pub struct Scheduled {
        required {
            /// The function, or a `#tag`.
            id: String,
        }
        optional {
            /// The game time at which it runs.
            due_tick: Bounds,
            /// How many such entries there are.
            count: Bounds,
            /// Whether there is one. By default there must be.
            exists: bool,
        }
    }
}

impl Check for Block {
    fn check(&self, State { world, .. }: State<'_>) -> Verdict {
        let (game, pos) = (world.game, resolve::block_pos(self.pos));
        let dimension = resolve::dimension(world, self.dimension.as_deref())?;
        let state = world.blocks.get(dimension, pos);
        let mut c = Comparison::explaining();
        self.id.as_deref().map(|id| resolve::block(game, id)).transpose()?;
        c.id("", self.id.as_deref(), Some(state.id(game).as_str()));
        if let Some(exists) = self.exists.or(self.id.is_none().then_some(true)) {
            c.expect(
                exists != state.is_air(game),
                "",
                &if exists { "a block" } else { "air" },
                &state.id(game),
            );
        }
        for (name, Scalar(value)) in &self.properties {
            c.optional(
                name,
                Some(value.as_str()),
                state.get(game, Name::new(name)).map(Name::as_str),
            );
        }
        if let Some(test) = DataTest::parse_optional(self.nbt.as_ref(), game)? {
            test.compare(
                &mut c,
                "nbt",
                &logic::block::save(world, dimension, pos).unwrap_or_default(),
            );
        }
        c.verdict(format_args!("block {pos}"))
    }
}

impl Check for World {
    fn check(&self, state: State<'_>) -> Verdict {
        let (world, mut c) = (state.world, Comparison::explaining());
        c.bounds("gameTime", self.game_time, world.time);
        c.equal("seed", self.seed, world.random.seed());
        self.compare_level(&mut c, &world.level);
        if let Some([x, z]) = self.forced_chunk {
            c.require(is_forced(state, x, z), || format!("chunk {x} {z} is not force-loaded"));
        }
        if let Some(Biome { pos, id }) = &self.biome {
            c.id(
                "biome",
                Some(id),
                Some(world.blocks.biome(id!("overworld"), resolve::block_pos(*pos)).as_str()),
            );
        }
        for (name, &salt) in &self.random_sequences {
            c.optional(&format!("random sequence {name}"), Some(salt), sequence_seed(state, name)?);
        }
        c.verdict("world")
    }
}

impl World {
    fn compare_level(&self, c: &mut Comparison, level: &Level) {
        c.bounds("dayTime", self.day_time, level.day_time());
        c.equal("weather", self.weather.map(Weather::as_str), level.weather.sky.name());
        c.bounds("weatherDuration", self.weather_duration, level.weather.duration.into());
        c.equal("difficulty", self.difficulty.map(Difficulty::as_str), level.difficulty.name());
        c.equal(
            "defaultGameMode",
            self.default_game_mode.map(GameMode::as_str),
            level.default_game_mode.name(),
        );
        if let Some(expected) = &self.world_spawn {
            let (dimension, pos, rotation) =
                (level.spawn_dimension, level.spawn, level.spawn_rotation);
            let spawn =
                SpawnPoint { dimension, pos, rotation, forced: expected.forced.unwrap_or(false) };
            c.some("worldSpawn", None, &[spawn], &|c, spawn| compare_spawn(c, expected, spawn));
        }
        if let Some(expected) = &self.world_border {
            c.some("worldBorder", None, &[level.border(id!("overworld"))], &|c, border| {
                compare_border(c, expected, border)
            });
        }
    }
}

fn compare_border(c: &mut Comparison, expected: &Border, border: &level::Border) {
    c.equal("centerX", expected.center_x, border.center_x);
    c.equal("centerZ", expected.center_z, border.center_z);
    c.equal("size", expected.size, border.size());
    c.equal("targetSize", expected.target_size, border.target_size());
    c.equal("lerpTimeSeconds", expected.lerp_time_seconds, border.remaining_ticks() / 20);
    c.equal(
        "damageBuffer",
        expected.damage_buffer.map(|blocks| blocks as f32),
        border.damage_buffer as f32,
    );
    c.equal(
        "damageAmount",
        expected.damage_amount.map(|damage| damage as f32),
        border.damage_per_block as f32,
    );
    c.equal("warningDistance", expected.warning_distance, border.warning_distance);
    c.equal("warningTime", expected.warning_time.map(i64::from), border.warning_ticks / 20);
}

fn is_forced(state: State<'_>, x: i32, z: i32) -> bool {
    state.world.blocks.is_forced(id!("overworld"), ChunkPos { x, z })
}

fn sequence_seed(state: State<'_>, name: &str) -> Result<Option<i64>, Error> {
    Ok(state.world.random.sequences.get(&resolve::id(name)?).map(|sequence| sequence.salt))
}

impl Check for Gamerule {
    fn check(&self, State { world, .. }: State<'_>) -> Verdict {
        let must_be_unset = self.exists == Some(false);
        let (rule, is_inverted) = match resolve::gamerule(world.game, &self.name) {
            Err(_) if must_be_unset => return Ok(()),
            found => found?,
        };
        let text = |value: i32| match rule.kind(world.game) {
            GameruleKind::Bool => ((value != 0) != is_inverted).to_string(),
            GameruleKind::Int { .. } => value.to_string(),
        };
        let (found, mut c) = (text(world.rules.get(rule)), Comparison::explaining());
        c.equal("", self.value.as_ref().map(|Scalar(value)| value), &found);
        c.equal("", must_be_unset.then(|| text(rule.default_value(world.game))), found);
        c.verdict(format_args!("gamerule {}", self.name))
    }
}

impl Check for RandomSequence {
    fn check(&self, state: State<'_>) -> Verdict {
        let found = sequence_seed(state, &self.name)?;
        check_one(format_args!("random sequence {}", self.name), self.exists, found, |c, salt| {
            c.equal("", self.state, salt)
        })
    }
}

impl Check for ForcedChunk {
    fn check(&self, state: State<'_>) -> Verdict {
        let ForcedChunk { x, z, exists } = *self;
        check_one(
            format_args!("forced chunk {x} {z}"),
            exists,
            is_forced(state, x, z).then_some(()),
            |_, ()| {},
        )
    }
}

impl Check for Scheduled {
    fn check(&self, state: State<'_>) -> Verdict {
        let expected = resolve::callee(&self.id)?;
        let search = Search {
            candidates: &state.world.schedule.iter().collect::<Vec<_>>(),
            compare: &|c, &(due, callee)| {
                c.equal("id", Some(expected), callee);
                c.bounds("dueTick", self.due_tick, due);
            },
            label: &|(due, callee)| format!("{callee} at tick {due}"),
        };
        let count = count_or_exists(self.count, self.exists);
        search.require(count, || describe("scheduled", self, &["count", "exists"])).map(drop)
    }
}
