//! The parameters of a request.

use std::path::PathBuf;

use dps::internal::scenario::MAIN_FUNCTION;
use dps::{Setup, Unsupported};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::exit::Result;
use crate::shorthand::from_json;

#[derive(Clone, Copy)]
pub struct Params<'a>(pub &'a Value);

/// A function that belongs to no pack.
#[derive(Clone, Deserialize)]
pub struct FunctionSource {
    pub id: String,
    #[serde(alias = "content")]
    text: Option<String>,
    #[serde(alias = "file")]
    path: Option<PathBuf>,
}

impl Params<'_> {
    pub fn get<T: DeserializeOwned>(self, key: &str) -> Result<Option<T>> {
        Ok(from_json(self.0[key].clone()).map_err(|error| format!("in `{key}`: {error}"))?)
    }

    pub fn require<T: DeserializeOwned>(self, key: &str) -> Result<T> {
        Ok(self.get(key)?.ok_or(format!("missing parameter `{key}`"))?)
    }

    /// All of them, as one value.
    pub fn whole<T: DeserializeOwned>(self) -> Result<T> {
        Ok(from_json(self.0.as_object().cloned().unwrap_or_default().into())?)
    }

    /// All that `createSandbox` takes but the functions.
    pub fn setup(self) -> Result<Setup> {
        let packs: Vec<PathBuf> = self.get("packs")?.unwrap_or_default();
        let mut setup = Setup::new().uncached().no_player().packs(packs);
        setup = self.get::<String>("version")?.iter().fold(setup, |setup, it| setup.version(it));
        setup = self
            .get::<String>("defaultPlayerName")?
            .iter()
            .fold(setup, |setup, it| setup.player(it));
        setup = self.get::<Unsupported>("unsupported")?.into_iter().fold(setup, Setup::unsupported);
        setup = self.get("allowLoadErrors")?.into_iter().fold(setup, Setup::allow_load_errors);
        setup = self.get("seed")?.into_iter().fold(setup, Setup::seed);
        Ok(setup.limits(self.get("limits")?.unwrap_or_default()))
    }

    pub fn functions(self) -> Result<Vec<FunctionSource>> {
        let mut functions: Vec<FunctionSource> = self.get("functionSources")?.unwrap_or_default();
        let (text, path) = (self.get("mcfunctionText")?, self.get("mcfunction")?);
        if text.is_some() || path.is_some() {
            let id = self.get("mcfunctionId")?.unwrap_or(MAIN_FUNCTION.to_owned());
            functions.push(FunctionSource { id, text, path });
        }
        Ok(functions)
    }

    pub fn checkpoint_name(self) -> Result<String> {
        let name = self.get("name")?.unwrap_or("default".to_owned());
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || "._-".contains(c);
        if !(1..=64).contains(&name.len()) || !name.chars().all(is_allowed) {
            return Err("a checkpoint's name is 1 to 64 of A-Z, a-z, 0-9, `.`, `_` and `-`".into());
        }
        Ok(name)
    }
}

impl FunctionSource {
    pub fn add_to(&self, setup: Setup) -> Result<Setup> {
        match (&self.text, &self.path) {
            (Some(text), None) => Ok(setup.function(&self.id, text)),
            (None, Some(path)) => Ok(setup.function_from(&self.id, path)),
            _ => Err(format!("give function `{}` either a `text` or a `path`", self.id).into()),
        }
    }
}
