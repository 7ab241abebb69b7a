//! How `cargo dps mutate` puts a mutant into the Rust tests of another process.

use std::sync::LazyLock;
use std::{env, fs};

use serde::{Deserialize, Serialize};

use super::session::Start;
use crate::id::Id;
use crate::pack::Program;

/// Names a JSON file with a [`Trial`].
pub const VARIABLE: &str = "DPS_MUTANT";

/// It applies to every sandbox of the process.
#[derive(Serialize, Deserialize)]
pub struct Trial {
    pub max_commands: u64,
    pub edit: Option<Edit>,
}

/// Another text for a function, wherever it has the original one.
#[derive(Serialize, Deserialize)]
pub struct Edit {
    pub function: String,
    pub original: String,
    pub mutated: String,
}

static TRIAL: LazyLock<Option<Trial>> = LazyLock::new(|| {
    let trial =
        fs::read(env::var_os(VARIABLE)?).ok().and_then(|it| serde_json::from_slice(&it).ok());
    Some(trial.unwrap_or_else(|| panic!("`{VARIABLE}` names no file of `cargo dps mutate`")))
});

impl Start {
    pub(super) fn on_trial(mut self) -> Start {
        let Some(Trial { max_commands, edit }) = &*TRIAL else { return self };
        let most = i64::try_from(*max_commands).unwrap_or(i64::MAX);
        self.limits.max_commands = Some(self.limits.max_commands.map_or(most, |own| own.min(most)));
        if let Some(program) = edit.as_ref().and_then(|edit| edit.apply(&self.loaded.program)) {
            self.loaded = self.loaded.with_program(program).into();
        }
        self
    }
}

impl Edit {
    fn apply(&self, program: &Program) -> Option<Program> {
        let function = program.function(Id::parse(&self.function)?)?;
        (*function.text == *self.original).then(|| program.with_text(function, &self.mutated))?
    }
}
