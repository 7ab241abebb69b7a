use std::collections::BTreeMap;

use super::shape::Codec;
use crate::game::{Capability, Game, Item, Registry};
use crate::id::Id;
use crate::nbt::Node;

/// A stack compares its components with the defaults, so both must be in the same form.
#[test]
fn default_components_are_in_their_saved_form() {
    let mut wrong = BTreeMap::new();
    for game in Game::all().iter().filter(|game| game.has(Capability::ItemComponents)) {
        for item in (1..game.ids(Registry::Item).len() as u16).map(Item) {
            for (key, value) in item.default_components(game).iter() {
                let id = Id::parse(key.as_str()).unwrap();
                let saved = Codec::strict(game, None).component(id, Node::root(value));
                if saved.as_ref().ok() != Some(value) {
                    let saved = saved.map_or_else(|error| error.to_string(), |it| it.to_string());
                    wrong.insert(id, format!("{game} {}: {value} became {saved}", item.id(game)));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}
