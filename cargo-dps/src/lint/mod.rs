//! What a pack gets wrong although the game loads it: names that nothing defines, and NBT keys that are dropped.

mod functions;
mod json;
mod keys;

use std::fmt::Display;

use dps::internal::failure::Named;
use dps::internal::game::Registry;
use dps::internal::id::{Id, nearest};
use dps::internal::pack::{Kind, Loaded, Problem};

/// Only warnings. The loader has already reported what the game would refuse.
pub fn warnings(loaded: &Loaded) -> Vec<Problem> {
    [functions::check(loaded), json::check(loaded)].concat()
}

/// A mistake, before it is given a place.
struct Finding {
    message: String,
    help: Option<String>,
}

/// A file that is there and does not load has an error of its own, and does not count as missing.
fn missing(loaded: &Loaded, named: Named, id: Id) -> Option<Finding> {
    if named == Named::FunctionTag {
        return missing_tag(loaded, Registry::Function, id);
    }
    let library = &loaded.program.library;
    let registry = Registry::of(named).filter(|it| !library.contains(*it, id))?;
    Some(unknown(named, "", id, library.ids(registry)))
}

fn missing_tag(loaded: &Loaded, registry: Registry, id: Id) -> Option<Finding> {
    let kind = Kind::Tag(registry);
    let mut known = loaded.program.library.tag_ids(registry);
    known.extend(loaded.active(kind).map(|tag| tag.id));
    (!known.contains(&id)).then(|| unknown(kind, "#", id, known.into_iter()))
}

fn unknown(what: impl Display, mark: &str, id: Id, known: impl Iterator<Item = Id>) -> Finding {
    let near = nearest(id.as_str(), known.map(|id| id.as_str()));
    Finding {
        message: format!("unknown {what} `{mark}{id}`"),
        help: near.map(|near| format!("did you mean `{mark}{near}`?")),
    }
}
