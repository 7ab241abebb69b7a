//! Reads the generated Rust source of the azalea crates.

use std::collections::HashMap;

use anyhow::{Context, Result};

use super::edition::Edition;
use super::expression::Expression;
use super::sources::Sources;

/// The id of each variant of each registry enum.
pub struct Enums(HashMap<String, HashMap<String, String>>);

impl Enums {
    pub fn read(sources: &Sources, edition: &Edition) -> Result<Enums> {
        let mut enums = HashMap::new();
        for file in ["src/lib.rs", "src/builtin.rs", "src/data.rs"] {
            let text = sources.text_if_present(edition.azalea("azalea-registry"), file)?;
            for declaration in text.unwrap_or_default().split("\nenum ").skip(1) {
                let (name, body) = declaration.split_once(" {").context("an enum has no body")?;
                let lines = body.lines().take_while(|line| *line != "}");
                enums.insert(name.to_owned(), lines.filter_map(variant).collect());
            }
        }
        Ok(Enums(enums))
    }

    pub fn ids(&self, name: &str) -> Option<Vec<String>> {
        Some(self.0.get(name)?.values().cloned().collect())
    }

    /// The id that a word such as `ItemKind::OakLog` stands for.
    pub fn id(&self, word: &str) -> Option<&str> {
        let mut parts = word.rsplit("::");
        let (variant, name) = (parts.next()?, parts.next()?);
        self.0.get(name)?.get(variant).map(String::as_str)
    }
}

fn variant(line: &str) -> Option<(String, String)> {
    let (variant, id) = line.trim().split_once(" => \"")?;
    Some((variant.to_owned(), id.trim_end_matches("\",").replace("minecraft:", "")))
}

/// The arms of the `match` in `text` whose patterns start with `prefix`, each with its pattern.
pub fn match_arms<'a>(text: &'a str, prefix: &str) -> Result<Vec<(&'a str, Expression)>> {
    let mut arms = Vec::new();
    for (arrow, _) in text.match_indices(" => ") {
        let pattern = text[..arrow].rsplit(' ').next().unwrap_or("");
        if pattern.starts_with(prefix) {
            arms.push((pattern, Expression::parse(&text[arrow + " => ".len()..])?));
        }
    }
    Ok(arms)
}

/// The id of the tag that a constant such as `MINEABLE_AXE` holds.
pub fn tag_path(constant: &str) -> String {
    let path = constant.to_lowercase().replace("convertible", "convertable");
    let in_folder = |folder: &str| {
        let name = path.strip_prefix(folder)?.strip_prefix('_')?;
        Some(format!("{folder}/{name}"))
    };
    ["mineable", "enchantable"].into_iter().find_map(in_folder).unwrap_or(path)
}

pub fn snake_case(name: &str) -> String {
    let mut text = String::new();
    for letter in name.chars() {
        if letter.is_ascii_uppercase() && !text.is_empty() {
            text.push('_');
        }
        text.push(letter.to_ascii_lowercase());
    }
    text
}
