//! Names in JSON files that nothing defines.

use dps::internal::pack::{Loaded, Problem};

use super::{Finding, missing};

pub fn check(loaded: &Loaded) -> Vec<Problem> {
    let mut problems = Vec::new();
    loaded.each_mention(|named, id, document, node| {
        if let Some(Finding { message, help }) = missing(loaded, named, id) {
            let mut problem = Problem { help, ..document.problem(&node.error(message)) };
            problem.allow();
            problems.push(problem);
        }
    });
    problems
}
