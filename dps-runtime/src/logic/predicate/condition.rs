//! The kinds of condition. Each function reads one and gives its test.

use std::fmt::Display;

use super::block::{self, Placed};
use super::{
    DamageSourcePredicate, EntityPredicate, ItemTest, LocationPredicate, Match, Miss, Predicate,
    Test, Under, chance, test,
};
use crate::game::{Capability, Registry};
use crate::id::Id;
use crate::logic::library::Decoder;
use crate::logic::loot::{LootContext, Role};
use crate::logic::number::{Number, Provider, Range};
use crate::nbt::{Decoded, Node};
use crate::world::geometry::Vec3;

pub(super) fn decode(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Test> {
    match decoder.kind(node, "condition", Registry::LootCondition)? {
        "location_check" => location_check(node, decoder),
        "all_of" => terms(node, decoder).map(all_of),
        "any_of" => terms(node, decoder).map(any_of),
        "inverted" => inverted(node, decoder),
        "reference" => decoder.reference(node.field("name")?, Registry::Predicate).map(reference),
        "entity_properties" => {
            let role = Role::decode(node.field("entity")?, decoder)?;
            Ok(entity_properties(
                role,
                node.opt("predicate", |node| EntityPredicate::decode(node, decoder))?,
            ))
        }
        "entity_scores" => entity_scores(node, decoder),
        "killed_by_player" => Ok(test(|context| {
            context.probe(|probe, given| {
                probe.present(given.attacking_player, "an attacking player").map(drop)
            })
        })),
        "block_state_property" => block::decode_state_property(node, decoder).map(match_block),
        "match_block" => block::decode(node, decoder).map(match_block),
        "match_tool" => match_tool(node, decoder),
        "damage_source_properties" => damage_source_properties(node, decoder),
        "weather_check" => weather_check(node),
        "time_check" => time_check(node, decoder),
        "value_check" => value_check::<i32>(node, "range", decoder),
        "int_value_check" => value_check::<i32>(node, "test", decoder),
        "float_value_check" => value_check::<f32>(node, "test", decoder),
        "enchantment_active_check" => enchantment_active_check(node),
        "random_chance" => chance::plain(node, decoder),
        "random_chance_with_looting" => chance::with_looting(node),
        "random_chance_with_enchanted_bonus" => chance::with_enchanted_bonus(node, decoder),
        "table_bonus" => chance::table_bonus(node, decoder),
        "survives_explosion" => Ok(chance::survives_explosion()),
        "environment_attribute_check" => environment_attribute_check(node),
        other => Err(node.error(format!("dps does not know the condition `{other}`"))),
    }
}

fn terms(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Vec<Predicate>> {
    let terms = node.field("terms")?;
    if decoder.has(Capability::TypedLoot) {
        decoder.holders(terms, Registry::Predicate, Predicate::named, Predicate::read)
    } else {
        terms.list(|term| Predicate::read(term, decoder))
    }
}

pub(super) fn all_of(terms: Vec<Predicate>) -> Test {
    test(move |context| {
        let mut numbered = terms.iter().enumerate();
        numbered.try_for_each(|(index, term)| term.check(context).under(format_args!("[{index}]")))
    })
}

fn any_of(terms: Vec<Predicate>) -> Test {
    test(move |context| {
        let holds = terms.iter().any(|term| term.test(context));
        expect(context, holds, "a term that holds", "none").under("terms")
    })
}

fn inverted(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Test> {
    let term = Predicate::read(node.field("term")?, decoder)?;
    Ok(test(move |context| {
        let holds = term.test(context);
        expect(context, !holds, "it to fail", "that it holds").under("term")
    }))
}

pub(super) fn reference(id: Id) -> Test {
    test(move |context| {
        match context.enter(id, |context, named: &Predicate| named.check(context)) {
            Some(outcome) => outcome.under(format_args!("({id})")),
            None => {
                expect(context, false, format_args!("the predicate `{id}`"), "none, or a cycle")
            }
        }
    })
}

pub(super) fn entity_properties(role: Role, predicate: Option<EntityPredicate>) -> Test {
    test(move |context| {
        let Some(predicate) = &predicate else { return Ok(()) };
        context.probe(|probe, given| predicate.check(probe, given.entity(role), given.origin))
    })
}

fn entity_scores(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Test> {
    let role = Role::decode(node.field("entity")?, decoder)?;
    let scores = node.field("scores")?.entries()?;
    let scores =
        scores.map(|(objective, range)| Ok((objective, Range::<i32>::decode(range, decoder)?)));
    let scores = scores.collect::<Decoded<Vec<_>>>()?;
    Ok(test(move |context| {
        let Some(entity) = context.parameters.entity(role) else {
            return expect(context, false, "an entity", "none");
        };
        let holder = context.cx.world.entities.get(entity).holder();
        scores.iter().try_for_each(|(objective, range)| {
            let outcome = match context.cx.world.scores.get(holder, *objective) {
                Some(score) => in_range(context, range, score),
                None => expect(context, false, "a score", "none"),
            };
            outcome.under(objective).under("scores")
        })
    }))
}

fn location_check(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Test> {
    let offset = |key| node.or(key, 0, Node::int).map(f64::from);
    let offset = Vec3::new(offset("offsetX")?, offset("offsetY")?, offset("offsetZ")?);
    let predicate = node.opt("predicate", |node| LocationPredicate::decode(node, decoder))?;
    Ok(test(move |context| {
        context.probe(|probe, given| {
            let position = probe.present(given.origin, "an origin")? + offset;
            predicate.as_ref().map_or(Ok(()), |predicate| predicate.check(probe, position))
        })
    }))
}

fn match_block(checks: super::Checks<Placed>) -> Test {
    test(move |context| {
        context.probe(|probe, given| {
            checks.check(
                probe,
                &Placed { state: probe.present(given.block, "a block")?, pos: given.block_entity },
            )
        })
    })
}

fn match_tool(node: Node<'_>, decoder: &Decoder<'_>) -> Decoded<Test> {
    let predicate = node.opt("predicate", |node| ItemTest::decode(node, decoder.library))?;
    Ok(test(move |context| {
        context.probe(|probe, given| {
            let tool = probe.present(given.tool.as_ref(), "a tool")?;
            predicate.as_ref().map_or(Ok(()), |predicate| predicate.check(probe, tool))
        })
    }))
}

fn damage_source_properties(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Test> {
    let predicate = node.opt("predicate", |node| DamageSourcePredicate::decode(node, decoder))?;
    Ok(test(move |context| {
        context.probe(|probe, given| {
            let damage = probe.present(given.damage, "a source of damage")?;
            let origin = probe.present(given.origin, "an origin")?;
            predicate.as_ref().map_or(Ok(()), |predicate| predicate.check(probe, damage, origin))
        })
    }))
}

fn weather_check(node: Node<'_>) -> Decoded<Test> {
    let raining = node.opt("raining", Node::bool)?;
    let thundering = node.opt("thundering", Node::bool)?;
    Ok(test(move |context| {
        context.probe(|probe, _| {
            let weather = &probe.world.level.weather;
            let has_weather = super::light::has_weather(probe);
            let compare = |wanted: Option<bool>, found| {
                wanted.map_or(Ok(()), |wanted| probe.equal(wanted, found))
            };
            compare(raining, has_weather && weather.is_raining()).under("raining")?;
            compare(thundering, has_weather && weather.is_thundering()).under("thundering")
        })
    }))
}

fn time_check(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Test> {
    let read_clock = || decoder.library.decode_id(node.field("clock")?, Registry::WorldClock);
    let clock = decoder.has(Capability::WorldClocks).then(read_clock).transpose()?;
    let period = node.opt("period", Node::long)?;
    let range = Range::<i32>::decode(node.field("value")?, decoder)?;
    Ok(test(move |context| {
        let level = &context.cx.world.level;
        let time = clock.map_or_else(|| level.day_time(), |clock| level.clocks.get(clock).ticks);
        let time = period.and_then(|period| time.checked_rem(period)).unwrap_or(time);
        in_range(context, &range, time as i32).under("value")
    }))
}

fn value_check<T: Number>(
    node: Node<'_>,
    key: &'static str,
    decoder: &mut Decoder<'_>,
) -> Decoded<Test> {
    let value = Provider::<T>::field(node, "value", decoder)?;
    let range = Range::decode(node.field(key)?, decoder)?;
    Ok(test(move |context| {
        let value = value.get(context);
        in_range(context, &range, value).under(key)
    }))
}

fn enchantment_active_check(node: Node<'_>) -> Decoded<Test> {
    let wanted = node.field("active")?.bool()?;
    Ok(test(move |context| {
        context.probe(|probe, given| {
            let active =
                probe.present(given.enchantment_active, "an enchantment that can be active")?;
            probe.equal(wanted, active).under("active")
        })
    }))
}

fn environment_attribute_check(node: Node<'_>) -> Decoded<Test> {
    node.field("attribute")?.id()?;
    node.field("value")?;
    Ok(test(|context| {
        context.cx.unsupported("environment attributes");
        Err(Miss::SILENT)
    }))
}

fn in_range<T: Number>(context: &mut LootContext<'_>, range: &Range<T>, value: T) -> Match {
    let ends = range.ends(context);
    expect(context, ends.contain(value), ends, value)
}

pub(super) fn expect(
    context: &LootContext<'_>,
    holds: bool,
    expected: impl Display,
    found: impl Display,
) -> Match {
    if holds { Ok(()) } else { Err(Miss::new(context.explains, expected, found)) }
}
