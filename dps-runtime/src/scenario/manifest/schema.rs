//! The JSON Schema of a manifest.

use schemars::{SchemaGenerator, json_schema};
use serde_json::Value;

use super::source::Source;
use crate::scenario::input::add_aliases;

/// The JSON Schema of a manifest, made from the types that read one.
pub fn schema() -> Value {
    let mut schema = SchemaGenerator::default().into_root_schema_for::<Source>().to_value();
    // The derive leaves out other spellings, and these two types are not declared with a macro that adds them.
    schema["$defs"]["DiffKind"] =
        json_schema!({"enum": ["added", "removed", "changed", "ADDED", "REMOVED", "CHANGED"]})
            .into();
    if let Ok(event) = (&mut schema["$defs"]["PlayerEvent"]).try_into() {
        let aliases = [
            ("block_pos", "pos"),
            ("damage_source", "damageType"),
            ("amount", "damage"),
            ("button", "mouseButton"),
        ];
        add_aliases(event, &aliases);
    }
    schema
}
