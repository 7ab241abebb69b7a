//! An entity's attributes and their modifiers.

use crate::game::{Attribute, AttributeOperation, EntityType, Game};
use crate::id::{Id, Name};
use crate::world::entity::Uuid;

/// In the order of the numbers that they were once saved as.
pub const OPERATIONS: [(&str, AttributeOperation); 3] = [
    ("add_value", AttributeOperation::AddValue),
    ("add_multiplied_base", AttributeOperation::AddMultipliedBase),
    ("add_multiplied_total", AttributeOperation::AddMultipliedTotal),
];

/// Holds only the attributes that something has touched, since those are the ones that the game saves.
#[derive(Debug, Clone, PartialEq)]
pub struct Attributes {
    kind: EntityType,
    touched: Vec<AttributeInstance>,
    /// Whether something has changed since health was last held against its maximum.
    pub is_unsettled: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct AttributeInstance {
    pub attribute: Attribute,
    pub base: f64,
    pub modifiers: Vec<Modifier>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Modifier {
    /// Before 1.21, the path is the modifier's UUID.
    pub id: Id,
    /// Only before 1.21.
    pub name: Option<Name>,
    pub amount: f64,
    pub operation: AttributeOperation,
    /// Those of equipment and of sprinting are not saved.
    pub is_saved: bool,
}

impl Modifier {
    pub fn new(id: Id, amount: f64, operation: AttributeOperation) -> Modifier {
        Modifier { id, name: None, amount, operation, is_saved: true }
    }

    pub fn id_of_uuid(uuid: Uuid) -> Id {
        Id::vanilla(&uuid.to_string())
    }

    #[must_use]
    pub fn unsaved(self) -> Modifier {
        Modifier { is_saved: false, ..self }
    }
}

impl Attributes {
    pub fn new(kind: EntityType) -> Attributes {
        Attributes { kind, touched: Vec::new(), is_unsettled: false }
    }

    pub fn touched(&self) -> &[AttributeInstance] {
        &self.touched
    }

    pub fn instance(&self, attribute: Attribute) -> Option<&AttributeInstance> {
        self.touched.iter().find(|instance| instance.attribute == attribute)
    }

    /// `None` if the entity lacks the attribute, as for the methods below.
    pub fn base(&self, game: &Game, attribute: Attribute) -> Option<f64> {
        let own = self.instance(attribute).map(|instance| instance.base);
        own.or_else(|| self.kind.base_value(game, attribute))
    }

    pub fn value(&self, game: &Game, attribute: Attribute) -> Option<f64> {
        match self.instance(attribute) {
            Some(instance) => Some(instance.value(game)),
            None => self.kind.base_value(game, attribute),
        }
    }

    /// By the id without a prefix, in any release.
    pub fn get(&self, game: &Game, id: Id) -> Option<f64> {
        self.value(game, game.modern_attribute(id)?)
    }

    pub fn edit(&mut self, game: &Game, attribute: Attribute) -> Option<&mut AttributeInstance> {
        if self.instance(attribute).is_none() {
            let base = self.kind.base_value(game, attribute)?;
            self.touched.push(AttributeInstance { attribute, base, modifiers: Vec::new() });
        }
        self.is_unsettled = true;
        self.touched.iter_mut().find(|instance| instance.attribute == attribute)
    }

    pub fn set_base(&mut self, game: &Game, attribute: Attribute, base: f64) {
        if let Some(instance) = self.edit(game, attribute) {
            instance.base = base;
        }
    }

    pub fn modifier(&self, attribute: Attribute, id: Id) -> Option<&Modifier> {
        self.instance(attribute)?.modifiers.iter().find(|modifier| modifier.id == id)
    }

    /// Replaces any modifier with the same id.
    pub fn put_modifier(&mut self, game: &Game, attribute: Attribute, modifier: Modifier) {
        if let Some(instance) = self.edit(game, attribute) {
            instance.remove(modifier.id);
            instance.modifiers.push(modifier);
        }
    }

    pub fn remove_modifier(&mut self, game: &Game, attribute: Attribute, id: Id) -> bool {
        self.edit(game, attribute).is_some_and(|instance| instance.remove(id))
    }
}

impl AttributeInstance {
    fn remove(&mut self, id: Id) -> bool {
        self.modifiers.extract_if(.., |modifier| modifier.id == id).count() > 0
    }

    pub fn value(&self, game: &Game) -> f64 {
        let amounts = |operation| {
            let modifiers = self.modifiers.iter();
            modifiers.filter(move |own| own.operation == operation).map(|own| own.amount)
        };
        let base = amounts(AttributeOperation::AddValue).fold(self.base, |sum, add| sum + add);
        let scaled = amounts(AttributeOperation::AddMultipliedBase)
            .fold(base, |sum, share| sum + base * share);
        let total = amounts(AttributeOperation::AddMultipliedTotal)
            .fold(scaled, |product, share| product * (1.0 + share));
        total.max(self.attribute.min_value(game)).min(self.attribute.max_value(game))
    }
}
