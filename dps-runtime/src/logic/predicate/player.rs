//! Tests of a player.

use super::entity::Subject;
use super::{Checks, EntityPredicate, Match, Probe, Under};
use crate::game::{Capability, Registry};
use crate::id::{Id, Name};
use crate::logic::coords::local_offset;
use crate::logic::library::Decoder;
use crate::nbt::{Decoded, Node};
use crate::syntax::IntRange;
use crate::world::entity::EntityId;
use crate::world::geometry::{Aabb, Vec3};
use crate::world::player::{GameMode, Input, Player, Statistic};

pub(super) fn decode(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Checks<Subject>> {
    let own = decode_own(node, decoder)?;
    let mut checks = Checks::<Subject>::new();
    checks.push("player", move |probe, subject| {
        own.check(probe, probe.present(subject.entity(probe).player.as_deref(), "a player")?)
    });
    checks.add(
        node,
        "looking_at",
        |node| EntityPredicate::decode(node, decoder),
        |probe, other, subject| {
            other.check(probe, looked_at(probe, subject), Some(subject.entity(probe).position()))
        },
    )?;
    Ok(checks)
}

fn decode_own(node: Node<'_>, decoder: &Decoder<'_>) -> Decoded<Checks<Player>> {
    let mut checks = Checks::<Player>::new();
    checks.int(node, "level", |_, player| player.experience.level)?;
    let mode = |node: Node<'_>| node.choice(&GameMode::NAMES).map(GameMode::name);
    let modes = |node: Node<'_>| match decoder.has(Capability::GameModeLists) {
        true => node.list(mode),
        false => Ok(vec![mode(node)?]),
    };
    checks.add(node, "gamemode", modes, |probe, modes, player| {
        let found = player.game_mode.name();
        probe.expect(modes.contains(&found), format_args!("{modes:?}"), found)
    })?;
    checks.add(
        node,
        "stats",
        |node| node.list(|stat| decode_statistic(stat, decoder)),
        |probe, stats, player| {
            stats.iter().try_for_each(|&(stat, bounds)| {
                probe.within(bounds, player.statistics.get(stat)).under(stat.0)
            })
        },
    )?;
    checks.add(
        node,
        "recipes",
        |node| by_id(node, Node::bool),
        |probe, recipes, player| {
            recipes.iter().try_for_each(|(id, wanted)| {
                probe.equal(*wanted, player.recipes.contains(id)).under(id)
            })
        },
    )?;
    checks.add(
        node,
        "advancements",
        |node| by_id(node, Standing::decode),
        |probe, advancements, player| {
            advancements
                .iter()
                .try_for_each(|(id, wanted)| wanted.check(probe, *id, player).under(id))
        },
    )?;
    if decoder.has(Capability::PlayerInputPredicate) {
        checks.add(node, "input", decode_input, |probe, input, player| {
            input.check(probe, &player.input)
        })?;
    }
    if decoder.has(Capability::FoodPredicate) {
        checks.group(node, "food", decode_food)?;
    }
    Ok(checks)
}

fn by_id<'n, T>(node: Node<'n>, decode: impl Fn(Node<'n>) -> Decoded<T>) -> Decoded<Vec<(Id, T)>> {
    let entry = |(key, value): (Name, Node<'n>)| {
        let id = Id::parse(key.as_str())
            .ok_or_else(|| value.error(format!("`{key}` is not a valid id")))?;
        Ok((id, decode(value)?))
    };
    node.entries()?.map(entry).collect()
}

fn decode_statistic(node: Node<'_>, decoder: &Decoder<'_>) -> Decoded<(Statistic, IntRange)> {
    let kind = decoder.library.decode_id(node.field("type")?, Registry::StatType)?.path();
    let registry = match kind {
        "mined" => Registry::Block,
        "killed" | "killed_by" => Registry::EntityType,
        "custom" => Registry::CustomStat,
        _ => Registry::Item,
    };
    let subject = decoder.library.decode_id(node.field("stat")?, registry)?;
    Ok((Statistic::new(kind, subject), node.or("value", IntRange::ANY, Node::int_range)?))
}

fn decode_input(node: Node<'_>) -> Decoded<Checks<Input>> {
    let mut checks = Checks::<Input>::new();
    checks.flag(node, "forward", |_, input| input.forward)?;
    checks.flag(node, "backward", |_, input| input.backward)?;
    checks.flag(node, "left", |_, input| input.left)?;
    checks.flag(node, "right", |_, input| input.right)?;
    checks.flag(node, "jump", |_, input| input.jump)?;
    checks.flag(node, "sneak", |_, input| input.sneak)?;
    checks.flag(node, "sprint", |_, input| input.sprint)?;
    Ok(checks)
}

fn decode_food(node: Node<'_>) -> Decoded<Checks<Player>> {
    let mut checks = Checks::<Player>::new();
    checks.int(node, "level", |_, player| player.food.level)?;
    checks.float(node, "saturation", |_, player| player.food.saturation.into())?;
    Ok(checks)
}

/// How far a player should be with an advancement.
enum Standing {
    Done(bool),
    Criteria(Vec<(Name, bool)>),
}

impl Standing {
    fn decode(node: Node<'_>) -> Decoded<Standing> {
        if !node.is_compound() {
            return node.bool().map(Standing::Done);
        }
        let criteria = node.entries()?.map(|(name, met)| Ok((name, met.bool()?)));
        criteria.collect::<Decoded<_>>().map(Standing::Criteria)
    }

    fn check(&self, probe: Probe<'_>, id: Id, player: &Player) -> Match {
        if probe.library.is_withheld(Registry::Advancement, id) {
            probe.unsupported.set(Some("the game's own advancements without `--game-jar FILE`"));
        }
        let advancement =
            probe.present(probe.library.advancements.get(id), "an advancement with that id")?;
        let met = player.advancements.get(&id).map_or(&[][..], Vec::as_slice);
        match self {
            Standing::Done(wanted) => probe.equal(*wanted, advancement.is_done(met)),
            Standing::Criteria(criteria) => criteria.iter().try_for_each(|(name, wanted)| {
                probe
                    .expect(advancement.has_criterion(*name), "a criterion with that name", "none")
                    .under(name)?;
                probe.equal(*wanted, met.contains(name)).under(name)
            }),
        }
    }
}

const SIGHT: f64 = 100.0;

/// The nearest entity on the line of sight, unless a block hides its eyes.
fn looked_at(probe: Probe<'_>, subject: &Subject) -> Option<EntityId> {
    let (game, entities) = (probe.game(), &probe.world.entities);
    let eyes =
        |id| entities.get(id).position() + Vec3::new(0.0, entities.get(id).eye_height(game), 0.0);
    let player = subject.entity(probe);
    let (from, reach) =
        (eyes(subject.id), local_offset(game, player.rotation, Vec3::new(0.0, 0.0, SIGHT)));
    let nearby = entities.overlapping(player.dimension(), &around(from, from + reach));
    let visible = |&id: &EntityId| {
        id != subject.id
            && entities
                .get(id)
                .player
                .as_ref()
                .is_none_or(|other| other.game_mode != GameMode::Spectator)
    };
    let hits = nearby.into_iter().filter(visible);
    let hits =
        hits.filter_map(|id| Some((entry(&entities.get(id).bounds(game), from, reach)?, id)));
    let (_, nearest) = hits.min_by(|a, b| a.0.total_cmp(&b.0))?;
    (!is_hidden(probe, from, eyes(nearest))).then_some(nearest)
}

fn around(a: Vec3, b: Vec3) -> Aabb {
    let corner =
        |pick: fn(f64, f64) -> f64| Vec3::new(pick(a.x, b.x), pick(a.y, b.y), pick(a.z, b.z));
    Aabb { min: corner(f64::min), max: corner(f64::max) }.grown(Vec3::new(1.0, 1.0, 1.0))
}

/// The share of `reach` at which the segment enters the box. One that starts inside does not.
fn entry(bounds: &Aabb, from: Vec3, reach: Vec3) -> Option<f64> {
    let (low, high) = (bounds.min - from, bounds.max - from);
    let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
    for (low, high, step) in
        [(low.x, high.x, reach.x), (low.y, high.y, reach.y), (low.z, high.z, reach.z)]
    {
        let (a, b) = (low / step, high / step);
        (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
    }
    (0.0 < enters && enters < leaves).then_some(enters)
}

/// Walks the line in tenths of a block, looking for a full one.
fn is_hidden(probe: Probe<'_>, from: Vec3, to: Vec3) -> bool {
    let steps = (from.distance_squared(to).sqrt().min(2.0 * SIGHT) * 10.0) as i32;
    (1..steps).any(|step| {
        let point = from + (to - from) * (f64::from(step) / f64::from(steps));
        probe.world.blocks.get(probe.dimension, point.block()).is_full_cube(probe.game())
    })
}
