//! Facts that no package holds. They are model-labelled: recalled, not read from the game.

pub const ADDITIONS: &str = include_str!("facts/additions.txt");
pub const ATTRIBUTES: &str = include_str!("facts/attributes.txt");
pub const BLOCKS: &str = include_str!("facts/blocks.txt");
pub const EFFECTS: &str = include_str!("facts/effects.txt");
pub const ENTITIES: &str = include_str!("facts/entities.txt");
pub const ITEMS: &str = include_str!("facts/items.txt");
pub const REGISTRIES: &str = include_str!("facts/registries.txt");

/// The words of each line that is not blank or a comment.
pub fn rows(facts: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    let lines = facts.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| line.split_whitespace().collect())
}

/// Rows of the form `fact value pattern...`. The first row with a matching pattern gives the value.
pub struct Rules(Vec<Vec<&'static str>>);

impl Rules {
    pub fn new(facts: &'static str) -> Rules {
        Rules(rows(facts).collect())
    }

    /// A `*` in the value becomes the text that the pattern's `*` matched.
    pub fn get(&self, fact: &str, name: &str) -> Option<String> {
        self.0.iter().filter(|row| row[0] == fact).find_map(|row| {
            let matched = row[2..].iter().find_map(|pattern| wildcard(pattern, name))?;
            Some(row[1].replace('*', matched))
        })
    }
}

/// What the `*` of a pattern matches, if the pattern matches.
pub fn wildcard<'a>(pattern: &str, name: &'a str) -> Option<&'a str> {
    match pattern.split_once('*') {
        Some((prefix, suffix)) => name.strip_prefix(prefix)?.strip_suffix(suffix),
        None => (pattern == name).then_some(""),
    }
}

/// Writes `0.2f` as the double that the game gets by widening the float.
pub fn double(number: &str) -> String {
    match number.strip_suffix('f').and_then(|float| float.parse::<f32>().ok()) {
        Some(float) => f64::from(float).to_string(),
        None => number.to_owned(),
    }
}
