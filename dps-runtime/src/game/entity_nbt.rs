//! The keys that each kind of entity saves, read from `entity_nbt.txt`.

use super::{EntityType, Game};

const TABLE: &str = include_str!("entity_nbt.txt");

/// One key, as the table describes it.
#[derive(Debug, Clone, Copy)]
pub struct EntityField {
    pub key: &'static str,
    pub value_type: &'static str,
    /// As SNBT.
    pub default: Option<&'static str>,
    pub omits_default: bool,
    since: Option<&'static Game>,
    until: Option<&'static Game>,
    successor: Option<&'static str>,
}

impl EntityType {
    /// Its keys in every release. A later one overrides an earlier one of the same name.
    pub fn fields(self, game: &Game) -> Vec<EntityField> {
        let mut fields = Vec::new();
        if !collect(self.id(game).path(), &mut fields) {
            collect(&format!("{:?}", self.category(game)).to_uppercase(), &mut fields);
        }
        fields
    }
}

/// False if the table has no such group.
fn collect(group: &str, fields: &mut Vec<EntityField>) -> bool {
    let found = memchr::memmem::find_iter(TABLE.as_bytes(), "\n[").find_map(|start| {
        let (header, body) = TABLE[start + 2..].split_once(']')?;
        let (names, parents) = header.split_once('<').unwrap_or((header, ""));
        names.split(' ').any(|name| name == group).then_some((parents, body))
    });
    let Some((parents, body)) = found else { return false };
    for parent in parents.split_ascii_whitespace() {
        collect(parent, fields);
    }
    let lines = body.lines().take_while(|line| !line.starts_with(['[', '#']));
    fields.extend(lines.flat_map(str::split_ascii_whitespace).filter_map(EntityField::parse));
    true
}

impl EntityField {
    fn parse(text: &'static str) -> Option<EntityField> {
        let cut = |text: &'static str, marks: &[char]| match text.split_once(marks) {
            Some((before, after)) => (before, Some(after)),
            None => (text, None),
        };
        let (key, rest) = text.split_once(':')?;
        let (rest, successor) = cut(rest, &['>']);
        let (rest, releases) = cut(rest, &['@']);
        let (value_type, default) = cut(rest, &['=', '~']);
        let releases = releases.and_then(|releases| releases.split_once(".."));
        Some(EntityField {
            key,
            value_type,
            default,
            omits_default: rest.contains('~'),
            since: releases.and_then(|(since, _)| Game::get(since)),
            until: releases.and_then(|(_, until)| Game::get(until)),
            successor,
        })
    }

    pub fn exists_in(&self, game: &Game) -> bool {
        self.since.is_none_or(|since| game >= since) && self.until.is_none_or(|until| game < until)
    }

    /// For a release that lacks the key: when it came or went, and what to write instead.
    pub fn history(&self, game: &Game, all: &[EntityField]) -> Option<String> {
        let key = self.key;
        if let Some(since) = self.since.filter(|&since| game < since) {
            let earlier = all.iter().find(|old| old.successor == Some(key) && old.exists_in(game));
            return Some(match earlier {
                Some(earlier) => format!("`{key}` replaced `{}` in {since}", earlier.key),
                None => format!("`{key}` was added in {since}"),
            });
        }
        let until = self.until?;
        Some(match self.successor {
            Some(successor) => format!("`{key}` became `{successor}` in {until}"),
            None => format!("`{key}` was removed in {until}"),
        })
    }
}
