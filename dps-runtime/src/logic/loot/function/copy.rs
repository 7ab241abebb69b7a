//! Functions that copy from the context to the item.

use super::data::edit_custom_data;
use super::{Change, change, fields, put};
use crate::failure::Outcome;
use crate::game::{Capability, Registry};
use crate::id::{Id, id, name};
use crate::logic::library::{Decoder, type_name};
use crate::logic::loot::{LootContext, Role};
use crate::logic::predicate::entity_component;
use crate::logic::{block, entity};
use crate::nbt::{Compound, Decoded, Nbt, Node, Path, SizeLimits};

#[derive(Clone, Copy)]
enum Origin {
    Entity(Role),
    BlockEntity,
    Storage(Id),
    Tool,
}

impl Origin {
    fn decode(node: Node<'_>, decoder: &Decoder<'_>) -> Decoded<Origin> {
        match node.str()? {
            "block_entity" => Ok(Origin::BlockEntity),
            _ => Role::decode(node, decoder).map(Origin::Entity),
        }
    }

    fn decode_provider(node: Node<'_>, decoder: &Decoder<'_>) -> Decoded<Origin> {
        if node.is_str() {
            return Origin::decode(node, decoder);
        }
        let kind = node.field("type")?;
        match type_name(kind)? {
            "storage" => node.field("source")?.id().map(Origin::Storage),
            "context" => Origin::decode(node.field("target")?, decoder),
            _ => Err(kind.not_one_of(["storage", "context"])),
        }
    }

    fn nbt(self, context: &LootContext<'_>) -> Option<Compound> {
        let world = &*context.cx.world;
        match self {
            Origin::Entity(role) => {
                let id = context.parameters.entity(role)?;
                world.meter.access_nbt();
                Some(entity::save(world, id, None))
            }
            Origin::BlockEntity => {
                block::save(world, context.dimension, context.parameters.block_entity?)
            }
            Origin::Storage(id) => Some(world.storage.get(id).clone()),
            Origin::Tool => None,
        }
    }

    /// Its components, by id.
    fn components(self, context: &LootContext<'_>) -> Option<Compound> {
        let (game, world) = (context.game(), &*context.cx.world);
        let each = |get: &dyn Fn(Id) -> Option<Nbt>| {
            game.ids(Registry::DataComponent)
                .iter()
                .filter_map(|&id| Some((id.name(), get(id)?)))
                .collect()
        };
        match self {
            Origin::BlockEntity => {
                Some(block::components(world, context.dimension, context.parameters.block_entity?))
            }
            Origin::Entity(role) => context
                .parameters
                .entity(role)
                .map(|own| each(&|id| entity_component(world, own, id))),
            Origin::Tool => context
                .parameters
                .tool
                .as_ref()
                .map(|tool| each(&|id| tool.component(game, id).cloned())),
            Origin::Storage(_) => None,
        }
    }
}

pub fn copy_name(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let source = node.field("source")?;
    let has_own_names =
        decoder.has(Capability::LootAttacker) && !decoder.has(Capability::InteractionLoot);
    let origin = match source.str()? {
        "attacking_entity" if has_own_names => Origin::Entity(Role::Attacker),
        "last_damage_player" if has_own_names => Origin::Entity(Role::AttackingPlayer),
        _ => Origin::decode(source, decoder)?,
    };
    Ok(change(move |context, stack| {
        match origin.nbt(context).map(|mut nbt| nbt.remove(name!("CustomName"))) {
            Some(Some(name)) => stack.set_component(context.game(), id!("custom_name"), name),
            Some(None) => stack.remove_component(context.game(), id!("custom_name")),
            None => {}
        }
    }))
}

/// A write that the path refuses is skipped, as in the game.
type Write = fn(&Path, &mut Compound, &[Nbt], &SizeLimits) -> Outcome<usize>;

const WRITES: &[(&str, Write)] = &[
    ("replace", |path, data, values, limits| {
        values.last().map_or(Ok(0), |last| path.set(data, last, limits))
    }),
    ("append", |path, data, values, limits| path.insert(data, -1, values, limits)),
    ("merge", Path::merge),
];

pub fn copy_custom_data(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let origin = Origin::decode_provider(node.field("source")?, decoder)?;
    let operations = node.field("ops")?.list(|op| {
        Ok((
            decoder.path(op.field("source")?)?,
            decoder.path(op.field("target")?)?,
            op.field("op")?.choice(WRITES)?,
        ))
    })?;
    Ok(change(move |context, stack| {
        let Some(source) = origin.nbt(context) else { return };
        let world = &mut *context.cx.world;
        edit_custom_data(world.game, stack, |data| {
            for (from, to, write) in &operations {
                if let Ok(values) = from.at_least_one(&source) {
                    world.stop_if_fatal(write(to, data, &values, &world.limits.nbt).map(drop));
                }
            }
        });
    }))
}

pub fn copy_components(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let source = node.field("source")?;
    let origin = match decoder.has(Capability::InteractionLoot) {
        true if source.str()? == "tool" => Origin::Tool,
        true => Origin::decode(source, decoder)?,
        false => source.choice(&[("block_entity", Origin::BlockEntity)])?,
    };
    let ids = |list: Node<'_>| {
        list.list(|id| decoder.library.decode_id(id, Registry::DataComponent).map(Id::name))
    };
    let (included, excluded) = (node.opt("include", ids)?, node.or("exclude", Vec::new(), ids)?);
    Ok(change(move |context, stack| {
        let Some(components) = origin.components(context) else { return };
        let is_wanted =
            |id| included.as_ref().is_none_or(|ids| ids.contains(&id)) && !excluded.contains(&id);
        let wanted = components
            .iter()
            .filter(|&(id, _)| is_wanted(id))
            .map(|(id, value)| (id, value.clone()));
        stack.apply_patch(context.game(), &wanted.collect());
    }))
}

pub fn copy_state(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let game = decoder.game;
    let block = game.block(decoder.library.decode_id(node.field("block")?, Registry::Block)?);
    let mut properties = node.field("properties")?.list(Node::name)?;
    properties.retain(|&name| block.is_some_and(|block| block.property(game, name).is_some()));
    Ok(change(move |context, stack| {
        let Some(state) = context.parameters.block else { return };
        let mut saved = fields(game, stack, id!("block_state"));
        saved.extend(
            properties.iter().filter_map(|&name| Some((name, state.get(game, name)?.into()))),
        );
        put(game, stack, id!("block_state"), saved);
    }))
}

pub fn fill_player_head(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let role = Role::decode(node.field("entity")?, decoder)?;
    Ok(change(move |context, stack| {
        let (game, world) = (context.game(), &*context.cx.world);
        let Some(id) = context.parameters.entity(role) else { return };
        let Some(player) = &world.entities.get(id).player else { return };
        if stack.item.id(game) == id!("player_head") {
            let uuid = entity::saved_field(world, id, name!("UUID"));
            put(
                game,
                stack,
                id!("profile"),
                Compound::new().with(name!("name"), player.name).with_some(name!("id"), uuid),
            );
        }
    }))
}
