//! The `attach` step.

use serde_json::Value;

use super::AttachmentKind::{Json, Svg, Text};
use crate::scenario::Sandbox;
use crate::scenario::assertion::JsonPath;
use crate::scenario::error::Error;
use crate::scenario::input::records;

records! {
    /// Evidence for the reports. It takes one of `text`, `json`, `state` and `screenshot`.
    pub struct Attach {
        required {
            /// What reports call it.
            name: String,
        }
        optional {
            /// Plain text.
            text: String,
            /// A value.
            json: Value,
            /// A path in the snapshot of the world, such as `players.Alex.inventory`.
            state: String,
            /// The player whose screen to draw.
            screenshot: String,
        }
    }
}

impl Attach {
    pub(in crate::scenario) fn keep(&self, sandbox: &mut Sandbox) -> Result<(), Error> {
        let name = &self.name;
        let mistake = |error: Error| error.within(format_args!("attachment `{name}`"));
        match (&self.text, &self.json, &self.state, &self.screenshot) {
            (Some(text), None, None, None) => sandbox.capture(name, Text, |_| Ok(text.clone())),
            (None, Some(json), None, None) => {
                sandbox.capture(name, Json, |_| Ok(format!("{json:#}")))
            }
            (None, None, Some(path), None) => {
                let path = JsonPath::parse(Some(path)).map_err(mistake)?;
                let read = |snapshot| format!("{:#}", path.find(&snapshot).unwrap_or(&Value::Null));
                sandbox.capture(name, Json, |it| it.snapshot().map(read))
            }
            (None, None, None, Some(player)) => {
                sandbox.capture(name, Svg, |it| Ok(it.screenshot(player)?.to_string()))
            }
            _ => {
                return Err(mistake(Error::input(
                    "give one of `text`, `json`, `state` and `screenshot`",
                )));
            }
        };
        Ok(())
    }
}
