//! What the operators of a server manage.

use std::collections::BTreeSet;

use crate::id::Name;

#[derive(Debug, Clone, PartialEq)]
pub struct Server {
    /// Lowest first, as the `datapack` command names them: `vanilla`, `file/shop.zip`.
    pub enabled_packs: Vec<Name>,
    pub disabled_packs: Vec<Name>,
    /// Whether `enabled_packs` may differ from what was loaded at the start.
    pub has_changed_packs: bool,
    /// The next tick starts with `#minecraft:load`.
    pub is_reloading: bool,
    /// Players are held by their names in lower case.
    pub operators: BTreeSet<Name>,
    pub banned_players: BTreeSet<Name>,
    pub banned_addresses: BTreeSet<Name>,
    pub whitelist: BTreeSet<Name>,
    pub uses_whitelist: bool,
    pub saves_automatically: bool,
    pub is_published: bool,
    /// `debug`, `perf` and `jfr`, while they record.
    pub profilers: BTreeSet<&'static str>,
}

impl Default for Server {
    fn default() -> Server {
        Server {
            enabled_packs: vec![Name::new("vanilla")],
            disabled_packs: Vec::new(),
            has_changed_packs: false,
            is_reloading: false,
            operators: BTreeSet::new(),
            banned_players: BTreeSet::new(),
            banned_addresses: BTreeSet::new(),
            whitelist: BTreeSet::new(),
            uses_whitelist: false,
            saves_automatically: true,
            is_published: false,
            profilers: BTreeSet::new(),
        }
    }
}
