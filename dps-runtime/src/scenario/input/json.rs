//! Reading a JSON file into a type, with errors that give the file and the line.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::Deserializer;
use serde::de::{DeserializeOwned, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::unknown_key;
use crate::scenario::error::{Error, read_text};
use crate::syntax::JsonError;

#[derive(Debug)]
pub struct JsonFile {
    pub path: PathBuf,
    text: String,
}

impl JsonFile {
    pub fn read(path: &Path) -> Result<JsonFile, Error> {
        Ok(JsonFile { path: path.to_owned(), text: read_text(path)? })
    }

    /// The folder that the file's own paths start from.
    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Error> {
        serde_json::from_str(&self.text).map_err(|error| {
            let JsonError { cause, help, .. } = JsonError::new(&self.text, &error);
            let message = match error.is_data() {
                true => explain_unknown(&cause),
                false => {
                    help.iter().fold(format!("malformed JSON: {cause}"), |all, it| all + "; " + it)
                }
            };
            Error::input(message).at(&self.path, Some(error.line()))
        })
    }

    /// The line on which the value of a top-level key starts, or one entry of it if it is a list.
    pub fn line_of(&self, key: &str, index: Option<usize>) -> Option<usize> {
        // The parser tells its position only in an error, so the search ends in one.
        let search = StopAt { key, index };
        let stopped = serde_json::Deserializer::from_str(&self.text).deserialize_map(search);
        stopped.err().map(|error| error.line())
    }
}

/// Rewords serde's list of every field as a suggestion of the nearest.
pub fn explain_unknown(message: &str) -> String {
    let Some((written, expected)) =
        message.strip_prefix("unknown field `").and_then(|rest| rest.rsplit_once("`, expected"))
    else {
        return message.replace("missing field", "missing key");
    };
    let known: Vec<&str> = expected.split('`').skip(1).step_by(2).collect();
    unknown_key("key", written, &known)
}

#[derive(Clone, Copy)]
struct StopAt<'a> {
    key: &'a str,
    index: Option<usize>,
}

impl<'de> Visitor<'de> for StopAt<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list in an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key::<String>()? {
            if key == self.key {
                map.next_value_seed(self)?;
            } else {
                map.next_value::<IgnoredAny>()?;
            }
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        for _ in 0..self.index.unwrap_or(0) {
            list.next_element::<IgnoredAny>()?;
        }
        list.next_element::<bool>().map(drop)
    }
}

impl<'de> DeserializeSeed<'de> for StopAt<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        match self.index {
            Some(_) => deserializer.deserialize_seq(self),
            None => deserializer.deserialize_unit(self),
        }
    }
}
