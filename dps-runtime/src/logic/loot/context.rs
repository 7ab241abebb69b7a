//! What a predicate, a loot table or a number provider can see while it runs.

use std::cell::Cell;

use smallvec::SmallVec;

use super::{Need, SlotHolder};
use crate::failure::Failure;
use crate::game::{BlockState, Capability, Game, Registry};
use crate::id::Id;
use crate::logic::Context;
use crate::logic::action::Damage;
use crate::logic::library::{Decoder, Definition, Reference};
use crate::logic::predicate::{Match, Probe};
use crate::nbt::{Decoded, Node};
use crate::world::Request;
use crate::world::branch::Branch;
use crate::world::entity::EntityId;
use crate::world::geometry::{BlockPos, Vec3};
use crate::world::item::ItemStack;
use crate::world::random::Random;
use crate::world::source::Source;

/// How deep resources may hold one another, counting each level inside them.
const MAX_DEPTH: u32 = 256;
/// How many rolls, trials and look-ups one context may make.
const MAX_STEPS: u32 = 1 << 22;

/// The parameters of a loot context. Whatever needs one that is missing is false, or does nothing.
#[derive(Debug, Clone, Default)]
pub struct Parameters {
    pub origin: Option<Vec3>,
    pub this: Option<EntityId>,
    pub attacking_player: Option<EntityId>,
    pub target: Option<EntityId>,
    pub interacting: Option<EntityId>,
    /// It supplies the attacker and the direct attacker too.
    pub damage: Option<Damage>,
    pub block: Option<BlockState>,
    pub block_entity: Option<BlockPos>,
    pub tool: Option<ItemStack>,
    pub container: Option<SlotHolder>,
    pub explosion_radius: Option<f32>,
    pub enchantment_level: Option<i32>,
    pub enchantment_active: Option<bool>,
    pub luck: f32,
}

impl Parameters {
    pub fn at(origin: Vec3, this: Option<EntityId>) -> Parameters {
        Parameters { origin: Some(origin), this, ..Parameters::default() }
    }

    /// What a command supplies.
    pub fn of(source: &Source) -> Parameters {
        Parameters::at(source.position, source.entity)
    }

    pub fn entity(&self, role: Role) -> Option<EntityId> {
        match role {
            Role::This => self.this,
            Role::Attacker => self.damage?.cause,
            Role::DirectAttacker => self.damage?.direct,
            Role::AttackingPlayer => self.attacking_player,
            Role::Target => self.target,
            Role::Interacting => self.interacting,
        }
    }
}

/// One of the entities of a context.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    This,
    Attacker,
    DirectAttacker,
    AttackingPlayer,
    Target,
    Interacting,
}

impl Role {
    pub fn decode(node: Node<'_>, decoder: &Decoder<'_>) -> Decoded<Role> {
        let renamed = |old, new| decoder.key(old, Capability::LootAttacker, new);
        let roles = [
            ("this", Role::This),
            (renamed("killer", "attacker"), Role::Attacker),
            (renamed("direct_killer", "direct_attacker"), Role::DirectAttacker),
            (renamed("killer_player", "attacking_player"), Role::AttackingPlayer),
            ("target_entity", Role::Target),
            ("interacting_entity", Role::Interacting),
        ];
        let count = if decoder.has(Capability::InteractionLoot) { 6 } else { 4 };
        let written = node.str()?;
        let role = node.choice(&roles[..count]).map_err(|error| {
            if written.contains("killer") || written.contains("attack") {
                error.help(format!(
                    "`killer` became `attacker` in {}",
                    Capability::LootAttacker.since()
                ))
            } else {
                error
            }
        })?;
        decoder.need(node, Need::Entity(role));
        Ok(role)
    }
}

pub struct LootContext<'a> {
    pub cx: Context<'a>,
    pub parameters: Parameters,
    pub dimension: Id,
    /// Whether a condition that fails says why.
    pub explains: bool,
    sequence: Option<Id>,
    /// Takes the place of the world's generators.
    own_random: Option<Random>,
    /// The resources that are running, outermost first.
    open: SmallVec<[(Registry, Id); 4]>,
    depth: u32,
    steps: u32,
}

impl<'a> LootContext<'a> {
    /// In the source's dimension, drawing from the world's general generator.
    pub fn new(cx: &'a mut Context<'_>, parameters: Parameters) -> LootContext<'a> {
        LootContext {
            dimension: cx.source.dimension,
            cx: Context { world: cx.world, library: cx.library, source: cx.source },
            parameters,
            explains: false,
            sequence: None,
            own_random: None,
            open: SmallVec::new(),
            depth: 0,
            steps: 0,
        }
    }

    #[must_use]
    pub fn in_dimension(self, dimension: Id) -> Self {
        LootContext { dimension, ..self }
    }

    /// For a run that starts with this resource, which it then does not enter again.
    #[must_use]
    pub fn inside<D: Definition>(mut self, resource: &Reference<D>) -> Self {
        if let Reference::Named(id) = resource {
            self.open.push((D::REGISTRY, *id));
        }
        self
    }

    /// A seed of 0 is no seed, as in a container's `LootTableSeed`.
    #[must_use]
    pub fn seeded(self, seed: i64) -> Self {
        self.drawing_from((seed != 0).then(|| Random::legacy(seed)))
    }

    #[must_use]
    pub fn drawing_from(self, own_random: Option<Random>) -> Self {
        LootContext { own_random, ..self }
    }

    pub(super) fn use_sequence(&mut self, sequence: Option<Id>) {
        self.sequence = sequence;
        // The game starts the sequence even if nothing is drawn from it.
        self.random();
    }

    pub fn game(&self) -> &'static Game {
        self.cx.world.game
    }

    pub fn random(&mut self) -> &mut Random {
        match &mut self.own_random {
            Some(random) => random,
            None => self.cx.world.random.source(self.sequence),
        }
    }

    /// How many of `trials` draws fall below `chance`.
    pub fn successes(&mut self, trials: i32, chance: f32) -> i32 {
        let mut count = 0;
        for _ in 0..self.afford(trials) {
            count += i32::from(self.random().float() < chance);
        }
        count
    }

    /// Gives `steps` back, or ends the test and gives 0 if they would never end.
    pub fn afford(&mut self, steps: i32) -> i32 {
        let had_room = self.steps <= MAX_STEPS;
        self.steps = self.steps.saturating_add(steps.max(0) as u32);
        if self.steps <= MAX_STEPS {
            return steps;
        }
        if had_room {
            self.end_test(format!("loot took more than {MAX_STEPS} rolls").into());
        }
        0
    }

    #[inline]
    pub fn note(&mut self, branch: Option<Branch>, outcome: bool) {
        if let Some(branch) = branch {
            self.cx.world.branches.note(|| (branch, outcome));
        }
    }

    /// Runs a test that only reads the world.
    pub fn probe(&mut self, test: impl FnOnce(Probe<'_>, &Parameters) -> Match) -> Match {
        let unsupported = Cell::new(None);
        let probe = Probe {
            world: self.cx.world,
            library: self.cx.library,
            dimension: self.dimension,
            explains: self.explains,
            unsupported: &unsupported,
        };
        let outcome = test(probe, &self.parameters);
        if let Some(what) = unsupported.get() {
            self.cx.unsupported(what);
        }
        outcome
    }

    /// Runs one level further down. `None` if that is too deep, which ends the test.
    #[inline]
    pub fn nested<T>(&mut self, run: impl FnOnce(&mut Self) -> T) -> Option<T> {
        if self.depth >= MAX_DEPTH {
            self.end_test(format!("loot nests more than {MAX_DEPTH} deep").into());
            return None;
        }
        self.depth += 1;
        let value = run(self);
        self.depth -= 1;
        Some(value)
    }

    /// Runs the resource with this id. As in the game, one that is missing or already running is skipped.
    pub fn enter<D: Definition, T>(
        &mut self,
        id: Id,
        run: impl FnOnce(&mut Self, &D) -> T,
    ) -> Option<T> {
        if let Err(Failure::Fatal(message)) = self.cx.library.require::<D>(id) {
            self.end_test(message);
        }
        self.enter_loaded(id, run)
    }

    /// The same, but the lack of the game's own content does not end the test.
    pub fn enter_loaded<D: Definition, T>(
        &mut self,
        id: Id,
        run: impl FnOnce(&mut Self, &D) -> T,
    ) -> Option<T> {
        let definition = D::find(self.cx.library, id)?;
        if self.open.contains(&(D::REGISTRY, id)) || self.afford(1) == 0 {
            return None;
        }
        self.open.push((D::REGISTRY, id));
        let value = self.nested(|context| run(context, definition));
        self.open.pop();
        value
    }

    #[cold]
    fn end_test(&mut self, message: Box<str>) {
        self.cx.world.requests.push(Request::Fatal(message));
    }
}
