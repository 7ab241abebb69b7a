//! Resources that functions name and no pack defines.

use crate::command::{Outline, Reference};
use crate::failure::Named;
use crate::game::Registry;
use crate::id::Id;
use crate::pack::{Location, Program};
use crate::scenario::error::Error;

/// A line that names something which does not exist, and so fails when it runs.
#[derive(Debug, Clone)]
pub struct MissingReference {
    /// The line.
    pub location: Location,
    /// The kind of thing that it names.
    pub kind: Named,
    /// The name.
    pub id: Id,
}

impl MissingReference {
    pub(super) fn to_error(&self) -> Error {
        let Location { file, line, command, .. } = &self.location;
        Error::failed(format!("missing {} `{}`", self.kind, self.id)).edit(|error| {
            (error.file, error.line, error.command) =
                (Some(file.to_string()), Some(*line), Some(command.to_string()));
        })
    }
}

/// By function and then by line. What a macro line names is not known until it runs.
pub fn missing_references(program: &Program) -> Vec<MissingReference> {
    let mut missing = Vec::new();
    for function in program.sorted_functions() {
        for (index, line) in
            function.sources().iter().enumerate().filter(|(_, line)| !line.text.starts_with('$'))
        {
            let mut parser = program.parser(&line.text, function.permission);
            parser.outline = Some(Outline::default());
            _ = parser.command();
            for Reference { kind, name, .. } in parser.outline.unwrap_or_default().references {
                let id = Id::parse(name.as_str()).filter(|id| !exists(program, kind, *id));
                missing.extend(id.map(|id| MissingReference {
                    location: function.location(index),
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
