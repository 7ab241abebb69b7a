//! Number providers. Those of every release are held as the int and float providers of the latest.

mod arithmetic;
mod decode;
mod legacy;
mod level;
mod range;

use crate::game::Registry;
use crate::id::{Id, Name};
use crate::logic::Library;
use crate::logic::loot::{LootContext, Role};
use crate::logic::predicate::Predicate;
use crate::nbt::{Nbt, Path};
use crate::world::branch::Branch;
use crate::world::random::Random;
use crate::world::scores::Holder;
pub use arithmetic::round;
use arithmetic::{Operation, Operations};
pub use level::LevelValue;
pub use range::Range;

pub type IntProvider = Provider<i32>;
pub type FloatProvider = Provider<f32>;

pub struct Provider<T>(Source<T>);

enum Source<T> {
    Constant(T),
    Named(Id),
    /// The root of a file.
    Counted(Option<Branch>, Box<Provider<T>>),
    Uniform(Box<[Provider<T>; 2]>),
    Storage(Id, Box<(Path, Provider<T>)>),
    /// The value of the first case that holds, or else the last provider.
    Cases(Vec<(Predicate, Provider<T>)>, Box<Provider<T>>),
    Weighted(Vec<(i32, Provider<T>)>),
    Apply(Operation<T>, Vec<Provider<T>>),
    /// What only one of the two types has.
    Special(Box<Special<T>>),
}

type Special<T> = dyn Fn(&mut LootContext<'_>) -> Option<T> + Send + Sync;

/// `i32` or `f32`.
pub trait Number: Copy + Default + PartialOrd + std::fmt::Display + Send + Sync + 'static {
    const REGISTRY: Registry;
    const OPERATIONS: Operations<Self>;

    fn find(library: &Library, id: Id) -> Option<&Provider<Self>>;
    fn from_nbt(value: &Nbt) -> Option<Self>;
    fn between(random: &mut Random, min: Self, max: Self) -> Self;
    fn from_int(provider: IntProvider) -> Provider<Self>;
    /// An int is rounded.
    fn from_float(provider: FloatProvider) -> Provider<Self>;
}

impl Number for i32 {
    const REGISTRY: Registry = Registry::IntProvider;
    const OPERATIONS: Operations<i32> = arithmetic::INT;

    fn find(library: &Library, id: Id) -> Option<&IntProvider> {
        library.int_providers.get(&id)
    }

    fn from_nbt(value: &Nbt) -> Option<i32> {
        value.as_i32()
    }

    fn between(random: &mut Random, min: i32, max: i32) -> i32 {
        random.between(min, max)
    }

    fn from_int(provider: IntProvider) -> IntProvider {
        provider
    }

    fn from_float(provider: FloatProvider) -> IntProvider {
        provider.map(|value| Some(round(value)))
    }
}

impl Number for f32 {
    const REGISTRY: Registry = Registry::FloatProvider;
    const OPERATIONS: Operations<f32> = arithmetic::FLOAT;

    fn find(library: &Library, id: Id) -> Option<&FloatProvider> {
        library.float_providers.get(&id)
    }

    fn from_nbt(value: &Nbt) -> Option<f32> {
        value.as_f32()
    }

    fn between(random: &mut Random, min: f32, max: f32) -> f32 {
        if min >= max { min } else { random.float() * (max - min) + min }
    }

    fn from_int(provider: IntProvider) -> FloatProvider {
        provider.map(|value| Some(value as f32))
    }

    fn from_float(provider: FloatProvider) -> FloatProvider {
        provider
    }
}

impl<T: Number> Provider<T> {
    pub fn constant(value: T) -> Self {
        Provider(Source::Constant(value))
    }

    fn special(run: impl Fn(&mut LootContext<'_>) -> Option<T> + Send + Sync + 'static) -> Self {
        Provider(Source::Special(Box::new(run)))
    }

    fn map<U: Number>(
        self,
        convert: impl Fn(T) -> Option<U> + Send + Sync + 'static,
    ) -> Provider<U> {
        match self.as_constant().and_then(&convert) {
            Some(value) => Provider::constant(value),
            None => Provider::special(move |context| convert(self.compute(context)?)),
        }
    }

    fn as_constant(&self) -> Option<T> {
        if let Source::Constant(value) = self.0 { Some(value) } else { None }
    }

    /// The value as loot uses it: 0 if the arithmetic fails.
    #[inline]
    pub fn get(&self, context: &mut LootContext<'_>) -> T {
        self.as_constant().or_else(|| self.compute(context)).unwrap_or_default()
    }

    /// `None` after an overflow or a division by zero.
    pub fn compute(&self, context: &mut LootContext<'_>) -> Option<T> {
        context.nested(|context| self.0.compute(context))?
    }
}

impl<T: Number> Source<T> {
    fn compute(&self, context: &mut LootContext<'_>) -> Option<T> {
        match self {
            Source::Constant(value) => Some(*value),
            Source::Named(id) => {
                context.enter(*id, |context, named: &Provider<T>| named.compute(context))?
            }
            Source::Counted(branch, provider) => {
                context.note(*branch, true);
                provider.compute(context)
            }
            Source::Uniform(ends) => {
                let (min, max) = (ends[0].compute(context)?, ends[1].compute(context)?);
                Some(T::between(context.random(), min, max))
            }
            Source::Storage(id, place) => {
                let (path, fallback) = &**place;
                let stored = path.single(context.cx.world.storage.get(*id), T::from_nbt);
                stored.ok().flatten().or_else(|| fallback.compute(context))
            }
            Source::Cases(cases, default) => {
                let case = cases.iter().find(|(condition, _)| condition.test(context));
                case.map_or(&**default, |(_, value)| value).compute(context)
            }
            Source::Weighted(choices) => {
                pick_weighted(context.random(), choices, |(weight, _)| *weight)?.1.compute(context)
            }
            Source::Apply(operation, inputs) => {
                let values = inputs.iter().map(|input| input.compute(context));
                operation(&values.collect::<Option<smallvec::SmallVec<[T; 4]>>>()?)
            }
            Source::Special(run) => run(context),
        }
    }
}

/// Makes one draw, unless the weights add up to nothing.
pub fn pick_weighted<'a, T>(
    random: &mut Random,
    choices: &'a [T],
    weight: impl Fn(&T) -> i32,
) -> Option<&'a T> {
    let total = choices.iter().map(&weight).fold(0, i32::wrapping_add);
    let mut left = (total > 0).then(|| random.below(total))?;
    choices.iter().find(|choice| {
        left = left.wrapping_sub(weight(choice));
        left < 0
    })
}

/// Whose score a provider reads.
#[derive(Clone, Copy)]
enum ScoreTarget {
    Fixed(Holder),
    Entity(Role),
}

impl ScoreTarget {
    fn score(self, context: &LootContext<'_>, objective: Name) -> Option<i32> {
        let world = &*context.cx.world;
        let holder = match self {
            ScoreTarget::Fixed(holder) => holder,
            ScoreTarget::Entity(role) => {
                world.entities.get(context.parameters.entity(role)?).holder()
            }
        };
        world.scores.get(holder, objective)
    }
}
