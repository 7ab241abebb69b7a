//! Reads the number providers of releases in which each one is a float, and is rounded where an int is wanted.

use super::arithmetic::sum;
use super::decode::{binomial, enchantment_level, score};
use super::{FloatProvider, Number, Provider, Source};
use crate::game::Capability;
use crate::logic::library::{Decoder, type_name};
use crate::nbt::{Decoded, Node};

const KINDS: &[(&str, Option<Capability>)] = &[
    ("constant", None),
    ("uniform", None),
    ("binomial", None),
    ("score", None),
    ("storage", Some(Capability::StorageProvider)),
    ("enchantment_level", Some(Capability::DataDrivenEnchantments)),
    ("sum", Some(Capability::SumProvider)),
    ("environment_attribute", Some(Capability::EnvironmentProvider)),
];

impl<T: Number> Provider<T> {
    pub(super) fn read_legacy(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Self> {
        if !node.is_compound() {
            return Ok(T::from_float(Provider::constant(node.float()?)));
        }
        Ok(match node.or("type", "uniform", |kind| known_kind(kind, decoder))? {
            "constant" => T::from_float(Provider::constant(node.field("value")?.float()?)),
            "uniform" => Self::uniform(node, decoder)?,
            "binomial" => T::from_int(binomial(node, decoder)?),
            "score" => {
                let scale = node.or("scale", 1.0, Node::float)?;
                let score = score(node, Provider::constant(0), decoder)?;
                T::from_float(score.map(move |score| Some(score as f32 * scale)))
            }
            "storage" => Self::storage(node, Self::constant(T::default()), decoder)?,
            "enchantment_level" => T::from_float(enchantment_level(node, decoder)?),
            "sum" => {
                let summands =
                    node.field("summands")?.list(|term| FloatProvider::read(term, decoder))?;
                let total = Provider(Source::Apply(sum, summands));
                // Unlike the others, a sum is rounded down.
                T::from_float(if Self::is_int() {
                    total.map(|total| Some(total.floor()))
                } else {
                    total
                })
            }
            _ => Self::environment_attribute(node)?,
        })
    }
}

fn known_kind<'a>(node: Node<'a>, decoder: &Decoder<'_>) -> Decoded<&'a str> {
    let name = type_name(node)?;
    match KINDS.iter().find(|(own, _)| *own == name) {
        Some((_, Some(since))) if !decoder.has(*since) => {
            Err(node.error(format!("the number provider `{name}` was added in {}", since.since())))
        }
        Some(_) => Ok(name),
        None => Err(node.not_one_of(KINDS.iter().map(|(name, _)| *name))),
    }
}
