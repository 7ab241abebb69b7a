//! A structure file, as a structure block saves it.

use std::path::Path;

use super::chunk::list;
use super::folder::with_file;
use super::format::Format;
use super::{Imported, Parts};
use crate::id::Id;
use crate::logic::Context;
use crate::logic::block::{Placement, Structure, Updates, state_to_nbt};
use crate::nbt::{Compound, Nbt, Node};
use crate::world::geometry::BlockPos;

pub fn import_structure(
    cx: &mut Context<'_>,
    file: &Path,
    dimension: Id,
    origin: BlockPos,
    parts: Parts,
) -> Imported {
    with_file(file, |root| {
        let wanted = wanted_parts(cx, Node::root(&root), parts)?;
        let structure = Structure::decode(&wanted, cx.game())?;
        let placement = Placement { updates: Updates::None, ..Placement::default() };
        let bounds = structure.bounds(origin, &placement);
        if ![bounds.min, bounds.max].iter().all(|pos| cx.world.blocks.is_in_world(dimension, *pos))
        {
            return Err(format!("at {origin} it reaches outside the world"));
        }
        structure.place(cx, dimension, origin, &placement);
        Ok(())
    })
}

/// The same structure with its first palette and only the wanted parts, all of which the release reads as meant.
fn wanted_parts(cx: &Context<'_>, root: Node<'_>, parts: Parts) -> Imported<Compound> {
    let (game, format) = (cx.game(), Format::of(root, cx.game())?);
    let palette = list(root, "palettes")?.next().map_or_else(|| root.field("palette"), Ok)?;
    let palette = palette.items()?.map(|entry| Ok(state_to_nbt(game, format.block_state(entry)?)));
    let blocks = list(root, "blocks")?.filter(|_| parts.blocks).map(|block| {
        let mut block = block.compound()?.clone();
        if !parts.block_entities {
            block.remove("nbt");
        }
        Ok(Nbt::from(block))
    });
    let entities = list(root, "entities")?.filter(|_| parts.entities).map(|it| it.value().clone());
    let wanted = Compound::new()
        .with("size", root.field("size")?.value().clone())
        .with("palette", palette.collect::<Imported<Nbt>>()?)
        .with("blocks", blocks.collect::<Imported<Nbt>>()?)
        .with("entities", entities.collect::<Nbt>());
    format.check(&wanted.clone().into())?;
    Ok(wanted)
}
