//! Resources that functions and JSON files name and no pack defines.

use super::{Loaded, Program};
use crate::command::Reference;
use crate::failure::Named;
use crate::game::Registry;
use crate::id::Id;

/// A line that names something which does not exist, and so fails when it runs.
#[derive(Debug, Clone)]
pub struct MissingReference {
    /// Its file.
    pub file: String,
    /// Its number, from 1.
    pub line: Option<u32>,
    /// Its text, if it is a function's.
    pub command: Option<String>,
    /// The kind of thing that it names.
    pub kind: Named,
    /// The name.
    pub id: Id,
}

impl Loaded {
    /// Those of functions, and then those of JSON files. What a macro line names is not known until it runs.
    pub fn missing_references(&self) -> &[MissingReference] {
        self.missing.get_or_init(|| {
            let mut missing = missing_in_functions(&self.program);
            self.each_mention(|kind, id, document, node| {
                if !exists(&self.program, kind, id) {
                    let problem = document.problem(&node.error(""));
                    let (file, line) = (problem.file.to_string(), problem.line());
                    missing.push(MissingReference { file, line, command: None, kind, id });
                }
            });
            missing
        })
    }
}

fn missing_in_functions(program: &Program) -> Vec<MissingReference> {
    let mut missing = Vec::new();
    for function in program.sorted_functions() {
        for line in function.sources().iter().filter(|line| !line.text.starts_with('$')) {
            let outline = program.outline(&line.text, function.permission);
            for Reference { kind, name, .. } in outline.references {
                let id = Id::parse(name.as_str()).filter(|id| !exists(program, kind, *id));
                missing.extend(id.map(|id| MissingReference {
                    file: function.file.to_string(),
                    line: Some(line.number),
                    command: Some(line.text.to_string()),
                    kind,
                    id,
                }));
            }
        }
    }
    missing
}

/// What commands make at run time, such as an objective, counts as existing.
fn exists(program: &Program, kind: Named, id: Id) -> bool {
    match kind {
        Named::Function => program.function(id).is_some(),
        Named::FunctionTag => program.function_tags.contains_key(&id),
        _ => Registry::of(kind).is_none_or(|registry| program.library.contains(registry, id)),
    }
}
