//! A step as JSON: one action's key, with `name`, `allowFailure` and `source` beside it.

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::json;

use super::{Action, Step};
use crate::scenario::input::{Family, read_family};

const ALLOW_FAILURE: &str = "allowFailure";
const NAME: &str = "name";
const SOURCE: &str = "source";

struct StepVisitor;

impl<'de> Visitor<'de> for StepVisitor {
    type Value = Step;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a step, such as {\"ticks\": 20}")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Step, A::Error> {
        let (mut actions, mut allow_failure, mut source) = (Vec::<Action>::new(), false, None);
        let mut name = None;
        while let Some(key) = map.next_key::<String>()? {
            match key.as_str() {
                ALLOW_FAILURE => allow_failure = map.next_value()?,
                NAME => name = map.next_value()?,
                SOURCE => source = map.next_value()?,
                key => actions.push(read_family(key, &[NAME, ALLOW_FAILURE, SOURCE], &mut map)?),
            }
        }
        // Of several actions, the format takes the one that is listed first.
        let action = actions
            .into_iter()
            .min_by_key(|action| Action::KEYS.iter().position(|key| *key == action.key()));
        let action = action.ok_or_else(|| {
            A::Error::custom(format!("a step needs one of {}", Action::KEYS.join(", ")))
        })?;
        Ok(Step { name, allow_failure, source, ..action.into() })
    }
}

impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Step, D::Error> {
        deserializer.deserialize_map(StepVisitor)
    }
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut step = serde_json::to_value(&self.action).map_err(serde::ser::Error::custom)?;
        if let Some(name) = &self.name {
            step[NAME] = name.as_str().into();
        }
        if self.allow_failure {
            step[ALLOW_FAILURE] = true.into();
        }
        if let Some(source) = &self.source {
            step[SOURCE] = source.as_str().into();
        }
        step.serialize(serializer)
    }
}

impl JsonSchema for Step {
    fn schema_name() -> Cow<'static, str> {
        "Step".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut properties = Action::properties(generator);
        let allow_failure =
            "Makes an error in this step a diagnostic, and goes on with the next step.";
        properties
            .insert(ALLOW_FAILURE.into(), json!({"type": "boolean", "description": allow_failure}));
        let source = "What traces call the place that the commands came from.";
        properties.insert(SOURCE.into(), json!({"type": "string", "description": source}));
        let name = "What reports call the step. They show its verdict, ticks and time.";
        properties.insert(NAME.into(), json!({"type": "string", "description": name}));
        let one_action: Vec<_> =
            Action::KEYS.iter().map(|key| json!({"required": [key]})).collect();
        json_schema!({"type": "object", "properties": properties, "additionalProperties": false, "anyOf": one_action})
    }
}
