//! The game's `test_instance` files, whose settings replace a test's directives.

use super::directives::Directives;
use super::environment::Environments;
use crate::game::Registry;
use crate::id::Id;
use crate::logic::Library;
use crate::nbt::{Decoded, Node};
use crate::world::geometry::ROTATIONS;

pub fn decode(
    node: Node<'_>,
    library: &Library,
    environments: &Environments,
    test: Id,
) -> Decoded<Directives> {
    let defaults = Directives::default();
    let at_least = |least| move |node: Node<'_>| node.within(Node::int, least..=i32::MAX);
    Ok(Directives {
        timeout: at_least(1)(node.field("max_ticks")?)?,
        optional: !node.or("required", true, Node::bool)?,
        template: node.field("structure")?.id()?,
        sky_access: node.or("sky_access", false, Node::bool)?,
        environment: environments.named_by(node.field("environment")?, test)?,
        dimension: node
            .or("dimension", defaults.dimension, |it| library.decode_id(it, Registry::Dimension))?,
        setup_ticks: node.or("setup_ticks", 0, at_least(0))?,
        quarter_turns: node.or("rotation", 0, |it| it.choice(&ROTATIONS))? as u8,
        padding: node.or("padding", 0, |it| it.within(Node::int, 0..=128))?,
        max_attempts: node.or("max_attempts", 1, at_least(1))?,
        required_successes: node.or("required_successes", 1, at_least(1))?,
        manual: node.or("manual_only", false, Node::bool)?,
        ..defaults
    })
}
