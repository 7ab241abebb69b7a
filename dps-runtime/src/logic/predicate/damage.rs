//! Tests of damage and of where it came from.

use super::{Checks, EntityPredicate, Match, Probe};
use crate::game::{Capability, Registry};
use crate::logic::action::Damage;
use crate::logic::library::{Decoder, IdSet};
use crate::nbt::{Decoded, Node};
use crate::world::geometry::Vec3;

pub struct DamageSourcePredicate(Checks<(Damage, Vec3)>);

impl DamageSourcePredicate {
    pub fn decode(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<DamageSourcePredicate> {
        let mut checks = Checks::<(Damage, Vec3)>::new();
        checks.add(
            node,
            "tags",
            |node| node.list(|tag| decode_tag(tag, decoder)),
            |probe, tags, (damage, _)| {
                tags.iter().try_for_each(|(kinds, expected)| {
                    let not = if *expected { "" } else { "anything but " };
                    probe.expect(
                        kinds.has(damage.kind) == *expected,
                        format_args!("{not}{kinds}"),
                        damage.kind,
                    )
                })
            },
        )?;
        let mut entity = |node| EntityPredicate::decode(node, decoder);
        checks.add(node, "direct_entity", &mut entity, |probe, entity, (damage, origin)| {
            entity.check(probe, damage.direct, Some(*origin))
        })?;
        checks.add(node, "source_entity", &mut entity, |probe, entity, (damage, origin)| {
            entity.check(probe, damage.cause, Some(*origin))
        })?;
        if decoder.has(Capability::DataDrivenEnchantments) {
            checks.flag(node, "is_direct", |_, (damage, _)| damage.direct == damage.cause)?;
        }
        Ok(DamageSourcePredicate(checks))
    }

    pub fn check(&self, probe: Probe<'_>, damage: Damage, origin: Vec3) -> Match {
        self.0.check(probe, &(damage, origin))
    }
}

fn decode_tag(node: Node<'_>, decoder: &Decoder<'_>) -> Decoded<(IdSet, bool)> {
    let kinds = if decoder.has(Capability::TypedLoot) {
        decoder.library.decode_set(node.field("id")?, Registry::DamageType)?
    } else {
        decoder.bare_tag(node.field("id")?, Registry::DamageType)?
    };
    Ok((kinds, node.field("expected")?.bool()?))
}

/// Damage as an advancement sees it, from where its player stands.
pub struct Blow {
    pub dealt: Damage,
    pub taken: f32,
    pub is_blocked: bool,
    pub origin: Vec3,
}

pub struct DamagePredicate(Checks<Blow>);

impl DamagePredicate {
    pub fn decode(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<DamagePredicate> {
        let mut checks = Checks::<Blow>::new();
        checks.float(node, "dealt", |_, blow| blow.dealt.amount.into())?;
        checks.float(node, "taken", |_, blow| blow.taken.into())?;
        checks.add(
            node,
            "source_entity",
            |node| EntityPredicate::decode(node, decoder),
            |probe, entity, blow| entity.check(probe, blow.dealt.cause, Some(blow.origin)),
        )?;
        checks.flag(node, "blocked", |_, blow| blow.is_blocked)?;
        checks.add(
            node,
            "type",
            |node| DamageSourcePredicate::decode(node, decoder),
            |probe, source, blow| source.check(probe, blow.dealt, blow.origin),
        )?;
        Ok(DamagePredicate(checks))
    }

    pub fn check(&self, probe: Probe<'_>, blow: &Blow) -> Match {
        self.0.check(probe, blow)
    }
}
