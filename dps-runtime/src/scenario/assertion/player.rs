//! The `player` and `advancement` families.

use super::compare::{Comparison, check_one};
use super::data::{DataCheck, DataTest};
use super::entity::Effect;
use super::{Check, State, Verdict};

use crate::id::Name;
use crate::logic::{self, advancement};
use crate::scenario::choices::{GameMode, InputDevice};
use crate::scenario::error::Error;
use crate::scenario::fixture::Spawn;
use crate::scenario::input::{Bounds, OrId, Pos, records};
use crate::scenario::resolve;
use crate::world::item::ItemStack;
use crate::world::player::{self, SpawnPoint};

records! {
    /// A player.
    pub struct Player {
        required {
            /// The player's name.
            name: String,
        }
        optional {
            /// Whether the player is in the world. By default they must be.
            exists: bool,
            /// The total of experience points.
            xp: Bounds,
            /// The experience level.
            xp_levels | "xpLevel": Bounds,
            /// How many stacks are in the inventory.
            inventory_count: Bounds,
            /// How many stacks are in the ender chest.
            ender_item_count: Bounds,
            /// The dimension.
            dimension: String,
            /// The game mode.
            game_mode | "gamemode": GameMode,
            /// The health.
            health: f64,
            /// The food level.
            food: Bounds,
            /// The selected slot of the hotbar, from 0 to 8.
            selected_slot: i32,
            /// A recipe that the player knows.
            recipe: String,
            /// An active effect.
            effect: OrId<Effect>,
            /// A statistic.
            stat: Stat,
            /// A test of the player's NBT.
            nbt: DataCheck,
            /// The exact position.
            pos | "position": Pos,
            /// The latest key or mouse input.
            last_input: Input,
            /// The spawn point.
            spawn: Spawn,
        }
    }

    /// One of a player's statistics.
    pub struct Stat {
        required {
            /// Its criterion, such as `minecraft.used:minecraft.stick`, or the id of a custom statistic.
            id: String,
            /// Its value, or a range of values.
            equals: Bounds,
        }
    }

    /// A key or mouse input.
    #[derive(Default)]
    pub struct Input {
        optional {
            /// Where it came from.
            device: InputDevice,
            /// The key or the button.
            code: String,
            /// What was done with it.
            action: String,
        }
    }

    /// A player's progress in an advancement. With no other field, it must be done.
    pub struct Advancement {
        required {
            /// The player.
            player: String,
            /// The advancement.
            id: String,
        }
        optional {
            /// Whether it is complete.
            done: bool,
            /// One of its criteria.
            criterion: String,
            /// Whether that criterion is met. By default it must be.
            criterion_done: bool,
        }
    }
}

impl Check for Player {
    fn check(&self, state: State<'_>) -> Verdict {
        let (world, subject) = (state.world, format_args!("player {}", self.name));
        if self.exists == Some(false) {
            return check_one(
                subject,
                self.exists,
                world.entities.player(Name::new(&self.name)),
                |_, _| {},
            );
        }
        let id = resolve::expected_player(world, &self.name)?;
        let entity = world.entities.get(id);
        let mut c = Comparison::explaining();
        c.equal("pos", self.pos.map(Pos::vector), entity.position());
        c.id("dimension", self.dimension.as_deref(), Some(entity.dimension().as_str()));
        c.optional(
            "health",
            self.health.map(|health| health as f32),
            entity.living.as_ref().map(|living| living.health),
        );
        if let Some(effect) = &self.effect {
            effect.compare(&mut c, world.game, &[entity])?;
        }
        if let Some(test) = DataTest::parse_optional(self.nbt.as_ref(), world.game)? {
            test.compare(&mut c, "nbt", &logic::entity::save(world, id, None));
        }
        if let Some(player) = &entity.player {
            self.compare_state(&mut c, player);
            self.compare_records(&mut c, state, player)?;
        }
        c.verdict(subject)
    }
}

impl Player {
    fn compare_state(&self, c: &mut Comparison, player: &player::Player) {
        let stacks =
            |slots: &[ItemStack]| slots.iter().filter(|stack| !stack.is_empty()).count() as i64;
        c.bounds("xp", self.xp, player.experience.total.into());
        c.bounds("xpLevels", self.xp_levels, player.experience.level.into());
        c.bounds("inventoryCount", self.inventory_count, stacks(&player.inventory.main[..]));
        c.bounds(
            "enderItemCount",
            self.ender_item_count,
            stacks(&player.inventory.ender_chest[..]),
        );
        c.equal("gameMode", self.game_mode.map(GameMode::as_str), player.game_mode.name());
        c.bounds("food", self.food, player.food.level.into());
        c.equal("selectedSlot", self.selected_slot, player.inventory.selected as i32);
        if let Some(expected) = &self.last_input {
            c.some("lastInput", None, player.last_input().as_slice(), &|c, input| {
                c.equal("device", expected.device.map(InputDevice::as_str), input.device);
                c.text("code", expected.code.as_deref(), &input.code);
                c.text("action", expected.action.as_deref(), &input.action);
            });
        }
        if let Some(expected) = &self.spawn {
            c.some("spawn", None, player.spawn.as_slice(), &|c, spawn| {
                compare_spawn(c, expected, spawn)
            });
        }
    }

    fn compare_records(
        &self,
        c: &mut Comparison,
        state: State<'_>,
        player: &player::Player,
    ) -> Result<(), Error> {
        if let Some(recipe) = &self.recipe {
            let known: Vec<&str> = player.recipes.iter().map(|id| id.as_str()).collect();
            c.includes("recipes", Some(resolve::id(recipe)?.as_str()), &known);
        }
        if let Some(Stat { id, equals }) = &self.stat {
            let statistic = resolve::statistic(state.world.game, id)?;
            c.bounds(id, Some(*equals), player.statistics.get(statistic).into());
        }
        Ok(())
    }
}

pub(super) fn compare_spawn(c: &mut Comparison, expected: &Spawn, spawn: &SpawnPoint) {
    c.equal("pos", expected.pos.map(|pos| pos.vector().block()), spawn.pos);
    c.id("dimension", expected.dimension.as_deref(), Some(spawn.dimension.as_str()));
    c.equal("angle", expected.angle.map(|angle| angle as f32), spawn.rotation.yaw);
    c.equal("forced", expected.forced, spawn.forced);
}

impl Check for Advancement {
    fn check(&self, state: State<'_>) -> Verdict {
        let (id, definition) = resolve::advancement(state.library, &self.id)?;
        let met = advancement::progress(
            state.world,
            resolve::expected_player(state.world, &self.player)?,
            id,
        );
        let subject = format_args!("advancement {id} of {}", self.player);
        let mut c = Comparison::explaining();
        c.equal(
            "done",
            self.done.or(self.criterion.is_none().then_some(true)),
            definition.is_done(met),
        );
        if let Some(criterion) = &self.criterion {
            let is_met = met.contains(&resolve::criterion(definition, criterion)?);
            c.equal(&format!("criterion {criterion}"), self.criterion_done.or(Some(true)), is_met);
        }
        c.verdict(subject).map_err(|miss| miss.note(format!("criteria met: {met:?}")))
    }
}
