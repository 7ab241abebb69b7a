//! Tests that apply to some types of entity only.

use super::entity::Subject;
use super::{Checks, EntityPredicate, player, variant};
use crate::game::{Capability, Registry};
use crate::id::{Id, id, name};
use crate::logic::library::Decoder;
use crate::nbt::{Decoded, Nbt, Node};
use crate::world::player::EquipmentSlot;

/// The `type` of a `type_specific`.
pub(super) fn kind<'a>(node: Node<'a>, decoder: &Decoder<'_>) -> Decoded<&'a str> {
    if decoder.has(Capability::IdSetPredicates) {
        Ok(decoder.library.decode_id(node, Registry::EntitySubPredicate)?.path())
    } else {
        node.str()
    }
}

pub(super) fn decode(
    kind: &str,
    node: Node<'_>,
    decoder: &mut Decoder<'_>,
) -> Decoded<Checks<Subject>> {
    let mut checks = Checks::<Subject>::new();
    match kind {
        "any" => {}
        "player" => return player::decode(node, decoder),
        "slime" | "cube_mob" => {
            require_type(&mut checks, &["slime", "magma_cube", "sulfur_cube"]);
            checks.int(node, "size", |probe, subject| subject.number(probe, name!("Size")) + 1)?;
        }
        "sheep" => {
            require_type(&mut checks, &["sheep"]);
            checks.flag(node, "sheared", |probe, subject| {
                subject.number(probe, name!("Sheared")) != 0
            })?;
            if !decoder.has(Capability::EntityComponents) && node.get("color").is_some() {
                add_variant(
                    &mut checks,
                    "color",
                    id!("sheep/color"),
                    node.field("color")?,
                    decoder,
                )?;
            }
        }
        "raider" => add_raider(&mut checks, node)?,
        "fishing_hook" => {
            checks.add(node, "in_open_water", Node::bool, |probe, &wanted, subject| {
                probe.equal("fishing_bobber", subject.entity(probe).type_name(probe.game()))?;
                probe.unsupported.set(Some("fishing"));
                probe.equal(wanted, true)
            })?
        }
        "lightning" => {
            require_type(&mut checks, &["lightning_bolt"]);
            // Lightning strikes nothing here.
            checks.int(node, "blocks_set_on_fire", |_, _| 0)?;
            let struck = |node| EntityPredicate::decode(node, decoder);
            checks.add(node, "entity_struck", struck, |probe, struck, subject| {
                struck.check(probe, None, subject.origin)
            })?;
        }
        _ => {
            let component = variant::component_of_kind(kind)
                .ok_or_else(|| node.error(format!("unknown kind of entity test `{kind}`")))?;
            add_variant(&mut checks, "variant", component, node.field("variant")?, decoder)?;
        }
    }
    Ok(checks)
}

fn require_type(checks: &mut Checks<Subject>, types: &'static [&str]) {
    checks.push("type", move |probe, subject| {
        let found = subject.entity(probe).type_name(probe.game());
        probe.expect(types.contains(&found), format_args!("{types:?}"), found)
    });
}

/// Both keys are false unless written. There are no raids.
fn add_raider(checks: &mut Checks<Subject>, node: Node<'_>) -> Decoded<()> {
    require_type(checks, &["evoker", "illusioner", "pillager", "ravager", "vindicator", "witch"]);
    let has_raid = node.or("has_raid", false, Node::bool)?;
    let is_captain = node.or("is_captain", false, Node::bool)?;
    checks.push("has_raid", move |probe, _| probe.equal(has_raid, false));
    checks.push("is_captain", move |probe, subject| {
        let head = subject.entity(probe).equipment(EquipmentSlot::Head);
        let has_banner =
            head.is_some_and(|stack| stack.item.id(probe.game()) == id!("white_banner"));
        probe.equal(is_captain, has_banner && subject.number(probe, name!("PatrolLeader")) != 0)
    });
    Ok(())
}

fn add_variant(
    checks: &mut Checks<Subject>,
    key: &'static str,
    component: Id,
    node: Node<'_>,
    decoder: &Decoder<'_>,
) -> Decoded<()> {
    let wanted = variant::decode_values(component, node, decoder)?;
    checks.push(key, move |probe, subject| {
        let found = probe
            .present(variant::entity_component(probe.world, subject.id, component), "a variant")?;
        let holds = wanted.contains(&found);
        probe.expect(
            holds,
            std::fmt::from_fn(|f| write!(f, "{}", Nbt::from(wanted.clone()))),
            found,
        )
    });
    Ok(())
}
