//! Reads number providers.

use super::arithmetic::{MANY, truncate};
use super::{FloatProvider, IntProvider, LevelValue, Number, Provider, ScoreTarget, Source};
use crate::game::{Capability, Registry};
use crate::id::Id;
use crate::logic::Library;
use crate::logic::library::{BranchKind, Decoder, Definition, type_name};
use crate::logic::loot::Role;
use crate::logic::predicate::Predicate;
use crate::nbt::{DecodeError, Decoded, Node};
use crate::world::scores::Holder;

impl<T: Number> Definition for Provider<T> {
    const REGISTRY: Registry = T::REGISTRY;

    fn decode(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Self> {
        let branch = decoder.branch(BranchKind::Block, node);
        Ok(Provider(Source::Counted(branch, Box::new(Provider::read(node, decoder)?))))
    }

    fn find(library: &Library, id: Id) -> Option<&Self> {
        T::find(library, id)
    }
}

impl<T: Number> Provider<T> {
    /// In the format of the release.
    pub fn read(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Self> {
        if !decoder.has(Capability::SplitNumberProviders) {
            decoder.nested(node, |decoder| Self::read_legacy(node, decoder))
        } else if node.is_number() {
            Self::read_constant(node)
        } else if node.is_str() {
            Ok(Provider(Source::Named(decoder.reference(node, T::REGISTRY)?)))
        } else {
            decoder.nested(node, |decoder| Self::read_typed(node, decoder))
        }
    }

    pub fn field(node: Node<'_>, key: &str, decoder: &mut Decoder<'_>) -> Decoded<Self> {
        Self::read(node.field(key)?, decoder)
    }

    pub fn field_or_zero(node: Node<'_>, key: &str, decoder: &mut Decoder<'_>) -> Decoded<Self> {
        node.or(key, Self::constant(T::default()), |value| Self::read(value, decoder))
    }

    pub(super) fn is_int() -> bool {
        T::REGISTRY == Registry::IntProvider
    }

    pub(super) fn read_constant(node: Node<'_>) -> Decoded<Self> {
        Ok(if Self::is_int() {
            T::from_int(Provider::constant(node.int()?))
        } else {
            T::from_float(Provider::constant(node.float()?))
        })
    }

    fn read_typed(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Self> {
        let kind = node.field("type")?;
        Ok(match (type_name(kind)?, Self::is_int()) {
            ("constant", _) => Self::read_constant(node.field("value")?)?,
            ("uniform", _) => Self::uniform(node, decoder)?,
            ("storage", _) => {
                Self::storage(node, Self::field_or_zero(node, "fallback", decoder)?, decoder)?
            }
            ("environment_attribute", _) => Self::environment_attribute(node)?,
            ("conditional", _) => {
                let cases = vec![Self::case(node, "on_true", decoder)?];
                Provider(Source::Cases(
                    cases,
                    Box::new(Self::field_or_zero(node, "on_false", decoder)?),
                ))
            }
            ("number_dispatcher", _) => {
                let cases = node.field("cases")?.list(|case| Self::case(case, "value", decoder))?;
                Provider(Source::Cases(
                    cases,
                    Box::new(Self::field_or_zero(node, "default", decoder)?),
                ))
            }
            ("weighted_list", _) => Self::weighted(node.field("distribution")?, decoder)?,
            ("score", true) => T::from_int(score(
                node,
                Provider::field_or_zero(node, "fallback", decoder)?,
                decoder,
            )?),
            ("binomial", true) => T::from_int(binomial(node, decoder)?),
            ("from_float", true) => {
                T::from_int(FloatProvider::field(node, "input", decoder)?.map(truncate))
            }
            ("from_int", false) => T::from_int(Provider::field(node, "input", decoder)?),
            ("enchantment_level", false) => T::from_float(enchantment_level(node, decoder)?),
            (name, _) => {
                Self::operation(name, node, decoder)?.ok_or_else(|| Self::unknown(kind))?
            }
        })
    }

    fn operation(name: &str, node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Option<Self>> {
        let Some(&(_, keys, operation)) = T::OPERATIONS.iter().find(|(own, ..)| *own == name)
        else {
            return Ok(None);
        };
        let inputs: Vec<Self> = if keys == MANY {
            let named = |id| Provider(Source::Named(id));
            decoder.holders(node.field("inputs")?, T::REGISTRY, named, Self::read)?
        } else {
            keys.iter().map(|key| Self::field(node, key, decoder)).collect::<Decoded<_>>()?
        };
        if inputs.is_empty() {
            return Err(node.field("inputs")?.error("there must be at least one input"));
        }
        Ok(Some(Provider(Source::Apply(operation, inputs))))
    }

    #[cold]
    fn unknown(kind: Node<'_>) -> DecodeError {
        let shared =
            ["constant", "uniform", "storage", "conditional", "number_dispatcher", "weighted_list"];
        let own: &[&str] = if Self::is_int() {
            &["score", "binomial", "from_float"]
        } else {
            &["from_int", "enchantment_level"]
        };
        let operations = T::OPERATIONS.iter().map(|(name, ..)| *name);
        kind.not_one_of(shared.iter().chain(own).copied().chain(operations))
    }

    fn case(node: Node<'_>, key: &str, decoder: &mut Decoder<'_>) -> Decoded<(Predicate, Self)> {
        Ok((Predicate::read(node.field("condition")?, decoder)?, Self::field(node, key, decoder)?))
    }

    fn weighted(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Self> {
        let choices = node.list(|choice| {
            let weight = choice.field("weight")?.within(Node::int, 0..=i32::MAX)?;
            Ok((weight, Self::field(choice, "data", decoder)?))
        })?;
        if choices.iter().all(|(weight, _)| *weight == 0) {
            return Err(node.error("there must be at least one choice with a weight"));
        }
        Ok(Provider(Source::Weighted(choices)))
    }

    pub(super) fn uniform(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Self> {
        let ends = [Self::field(node, "min", decoder)?, Self::field(node, "max", decoder)?];
        Ok(Provider(Source::Uniform(Box::new(ends))))
    }

    pub(super) fn storage(node: Node<'_>, fallback: Self, decoder: &Decoder<'_>) -> Decoded<Self> {
        let path = decoder.path(node.field("path")?)?;
        Ok(Provider(Source::Storage(node.field("storage")?.id()?, Box::new((path, fallback)))))
    }

    pub(super) fn environment_attribute(node: Node<'_>) -> Decoded<Self> {
        node.field("attribute")?.id()?;
        Ok(Self::special(|context| {
            context.cx.unsupported("environment attributes");
            Some(T::default())
        }))
    }
}

pub(super) fn score(
    node: Node<'_>,
    fallback: IntProvider,
    decoder: &Decoder<'_>,
) -> Decoded<IntProvider> {
    let target = score_target(node.field("target")?, decoder)?;
    let objective = node.field("score")?.name()?;
    Ok(Provider::special(move |context| {
        target.score(context, objective).or_else(|| fallback.compute(context))
    }))
}

fn score_target(node: Node<'_>, decoder: &Decoder<'_>) -> Decoded<ScoreTarget> {
    if node.is_str() {
        return Role::decode(node, decoder).map(ScoreTarget::Entity);
    }
    let kind = node.field("type")?;
    match type_name(kind)? {
        "fixed" => Ok(ScoreTarget::Fixed(Holder::new(node.field("name")?.str()?))),
        "context" => Role::decode(node.field("target")?, decoder).map(ScoreTarget::Entity),
        _ => Err(kind.not_one_of(["fixed", "context"])),
    }
}

pub(super) fn binomial(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<IntProvider> {
    let trials = IntProvider::field(node, "n", decoder)?;
    let chance = FloatProvider::field(node, "p", decoder)?;
    Ok(Provider::special(move |context| {
        let (trials, chance) = (trials.compute(context)?, chance.compute(context)?);
        Some(context.successes(trials, chance))
    }))
}

pub(super) fn enchantment_level(
    node: Node<'_>,
    decoder: &mut Decoder<'_>,
) -> Decoded<FloatProvider> {
    let amount = LevelValue::decode(node.field("amount")?, decoder)?;
    Ok(Provider::special(move |context| Some(amount.at(context.parameters.enchantment_level?))))
}
