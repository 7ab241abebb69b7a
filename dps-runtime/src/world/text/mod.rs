//! Text components, as values.

use crate::game::Game;
use crate::nbt::{Decoded, Nbt, Node};

#[derive(Debug, Clone, PartialEq, Default)]
pub struct Text(String);

impl Text {
    pub fn literal(text: impl Into<String>) -> Text {
        Text(text.into())
    }
    /// One of the game's own messages.
    pub fn translate(_key: &str, _with: Vec<Text>) -> Text {
        todo!()
    }
    /// From a component's structure, as in a pack's JSON.
    pub fn decode(_node: Node<'_>, _game: &'static Game) -> Decoded<Text> {
        todo!()
    }
    /// From a field of an entity, block or item: a JSON string before 1.21.5.
    pub fn from_nbt(_nbt: &Nbt, _game: &'static Game) -> Option<Text> {
        todo!()
    }
    pub fn to_nbt(&self, _game: &'static Game) -> Nbt {
        todo!()
    }
    pub fn plain(&self) -> String {
        self.0.clone()
    }
}
