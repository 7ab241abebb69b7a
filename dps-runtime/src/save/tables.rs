//! The scoreboard and the command storage of a save.

use super::chunk::list;
use super::folder::with_file;
use super::format::Format;
use super::{Imported, SaveFolder};
use crate::id::{Id, name};
use crate::nbt::Node;
use crate::world::World;
use crate::world::scores::Holder;
use crate::world::text::Text;

pub fn import_scores(world: &mut World, folder: &SaveFolder) -> Imported {
    with_file(&folder.scoreboard(), |root| {
        let root = Node::root(&root);
        let (format, data) = (Format::of(root, world.game)?, root.field("data")?);
        list(data, "Objectives")?.try_for_each(|saved| add_objective(world, saved, format))?;
        list(data, "PlayerScores")?.try_for_each(|saved| set_score(world, saved))
    })
}

fn add_objective(world: &mut World, saved: Node<'_>, format: Format) -> Imported {
    let name = saved.field("Name")?.name()?;
    world.scores.add_objective(name, saved.or("CriteriaName", name!("dummy"), Node::name)?);
    let objective = world.scores.objective_mut(name).map_err(|failure| failure.to_string())?;
    objective.hearts = saved.opt("RenderType", Node::str)? == Some("hearts");
    let shown = saved.get("DisplayName").and_then(|it| Text::from_nbt(it.value(), format.writer()));
    if let Some(shown) = shown {
        objective.display_name = shown;
    }
    Ok(())
}

fn set_score(world: &mut World, saved: Node<'_>) -> Imported {
    let holder = Holder::new(saved.field("Name")?.str()?);
    let objective = saved.field("Objective")?.name()?;
    // The game skips a score whose objective is gone.
    let Ok(criterion) = world.scores.objective(objective).map(|it| it.criterion) else {
        return Ok(());
    };
    world.scores.set(holder, objective, saved.or("Score", 0, Node::int)?);
    if criterion == name!("trigger") {
        world.scores.set_enabled(holder, objective, !saved.or("Locked", false, Node::bool)?);
    }
    Ok(())
}

/// The game never converts what is in storage, so that of any release will do.
pub fn import_storage(world: &mut World, folder: &SaveFolder) -> Imported {
    folder.storages()?.iter().try_for_each(|(namespace, file)| {
        with_file(file, |root| {
            for (path, value) in Node::root(&root).field("data")?.field("contents")?.entries()? {
                let text = format!("{namespace}:{path}");
                let id = Id::parse(&text).ok_or_else(|| format!("`{text}` is not an id"))?;
                world.storage.replace(id, value.compound()?.clone());
            }
            Ok(())
        })
    })
}
