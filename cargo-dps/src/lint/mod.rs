//! What a pack gets wrong although the game loads it: names that nothing defines, and NBT keys that are dropped.

mod functions;
mod json;
mod keys;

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
    let library = &loaded.program.library;
    let (mark, known): (_, Vec<Id>) = match named {
        Named::FunctionTag => {
            let kind = Kind::Tag(Registry::Function);
            if loaded.find(kind, id).is_some() {
                return None;
            }
            ("#", loaded.active(kind).map(|tag| tag.id).collect())
        }
        _ => {
            let registry = Registry::of(named).filter(|it| !library.contains(*it, id))?;
            ("", library.ids(registry).collect())
        }
    };
    let near = nearest(id.as_str(), known.iter().map(|id| id.as_str()));
    Some(Finding {
        message: format!("unknown {named} `{mark}{id}`"),
        help: near.map(|near| format!("did you mean `{mark}{near}`?")),
    })
}
