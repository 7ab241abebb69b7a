//! Turns a pack's files into what the library holds.

use super::{BranchNode, Decoder, Definition, Library, raw};
use crate::game::{Capability, Registry};
use crate::id::Id;
use crate::logic::advancement::Advancement;
use crate::logic::enchantment::Enchantment;
use crate::logic::loot::{LootTable, Modifier, SlotSource};
use crate::logic::number::{FloatProvider, IntProvider};
use crate::logic::predicate::Predicate;
use crate::logic::recipe::Recipe;
use crate::nbt::{DecodeError, Decoded, Nbt, Node};

/// One decoded file.
pub struct Resource {
    registry: Registry,
    id: Id,
    content: Content,
    references: Vec<(Registry, Id)>,
    warnings: Vec<DecodeError>,
}

enum Content {
    Predicate(Predicate),
    LootTable(LootTable),
    Modifier(Modifier),
    IntProvider(IntProvider),
    FloatProvider(FloatProvider),
    SlotSource(SlotSource),
    Advancement(Advancement),
    Recipe(Recipe),
    Enchantment(Box<Enchantment>),
    Raw(Nbt),
}

impl Content {
    fn decode(registry: Registry, node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Content> {
        let is_one_object =
            matches!(registry, Registry::Predicate | Registry::ItemModifier | Registry::SlotSource);
        if is_one_object && decoder.has(Capability::TypedLoot) {
            let since = Capability::TypedLoot.since();
            node.compound()
                .map_err(|error| error.help(format!("from {since} a file holds one object")))?;
        }
        Ok(match registry {
            Registry::Predicate => Content::Predicate(Definition::decode(node, decoder)?),
            Registry::LootTable => Content::LootTable(Definition::decode(node, decoder)?),
            Registry::ItemModifier => Content::Modifier(Definition::decode(node, decoder)?),
            Registry::IntProvider => Content::IntProvider(Definition::decode(node, decoder)?),
            Registry::FloatProvider => Content::FloatProvider(Definition::decode(node, decoder)?),
            Registry::SlotSource => Content::SlotSource(Definition::decode(node, decoder)?),
            Registry::Advancement => Content::Advancement(Definition::decode(node, decoder)?),
            Registry::Recipe => Content::Recipe(Definition::decode(node, decoder)?),
            Registry::Enchantment => {
                Content::Enchantment(Box::new(Enchantment::decode(node, decoder)?))
            }
            _ => {
                raw::check(registry, node, decoder)?;
                Content::Raw(node.value().clone())
            }
        })
    }
}

impl Library {
    /// Decodes one JSON file, and lists the places in it that coverage counts, in the order of their numbers. Every id
    /// and tag must have been added before.
    pub fn decode(
        &self,
        registry: Registry,
        id: Id,
        node: Node<'_>,
    ) -> Result<(Resource, Vec<BranchNode>), Vec<DecodeError>> {
        let mut decoder = Decoder::new(self, Some((registry, id)));
        let content = Content::decode(registry, node, &mut decoder);
        let Some(content) = decoder.go_past(content).filter(|_| decoder.refusals.is_empty()) else {
            return Err(decoder.refusals);
        };
        let warnings = decoder.unmet_needs.take();
        // The game only logs a missing parameter, except in an enchantment.
        if registry == Registry::Enchantment && !warnings.is_empty() {
            return Err(warnings);
        }
        let Decoder { references, branches, .. } = decoder;
        Ok((Resource { registry, id, content, references, warnings }, branches))
    }

    pub fn insert(&mut self, Resource { registry, id, content, references, warnings }: Resource) {
        self.references.extend((!references.is_empty()).then_some(((registry, id), references)));
        self.warnings.extend(warnings.into_iter().map(|warning| (registry, id, warning)));
        match content {
            Content::Predicate(value) => drop(self.predicates.insert(id, value)),
            Content::LootTable(value) => drop(self.loot_tables.insert(id, value)),
            Content::Modifier(value) => drop(self.modifiers.insert(id, value)),
            Content::IntProvider(value) => drop(self.int_providers.insert(id, value)),
            Content::FloatProvider(value) => drop(self.float_providers.insert(id, value)),
            Content::SlotSource(value) => drop(self.slot_sources.insert(id, value)),
            Content::Advancement(value) => self.advancements.insert(id, value),
            Content::Recipe(value) => drop(self.recipes.insert(id, value)),
            Content::Enchantment(value) => self.enchantments.insert(id, *value),
            Content::Raw(value) => drop(self.raw.entry(registry).or_default().insert(id, value)),
        }
    }

    /// Links the resources after the last insert, and gives the errors that no single file shows.
    pub fn finish(&mut self) -> Vec<(Registry, Id, DecodeError)> {
        let orphans = self.advancements.link(self.game).into_iter();
        let mut errors: Vec<_> =
            orphans.map(|(id, error)| (Registry::Advancement, id, error)).collect();
        let cycles = self.references.keys().filter(|&&start| self.leads_back(start));
        let cycles: Vec<_> = cycles
            .map(|&(registry, id)| {
                (registry, id, DecodeError::new(format!("`{id}` refers to itself")))
            })
            .collect();
        // Older releases only log a cycle, and skip what is already running.
        match self.game.has(Capability::TypedLoot) {
            true => errors.extend(cycles),
            false => self.warnings.extend(cycles),
        }
        self.references.clear();
        errors
    }

    /// What the game would log about the files that it loaded.
    pub fn take_warnings(&mut self) -> Vec<(Registry, Id, DecodeError)> {
        std::mem::take(&mut self.warnings)
    }

    fn leads_back(&self, start: (Registry, Id)) -> bool {
        let mut met = rustc_hash::FxHashSet::default();
        let mut waiting = vec![start];
        while let Some(resource) = waiting.pop() {
            let held = self.references.get(&resource).into_iter().flatten();
            waiting.extend(held.filter(|&&next| met.insert(next)));
        }
        met.contains(&start)
    }
}
