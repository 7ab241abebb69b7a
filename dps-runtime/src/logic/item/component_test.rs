//! Tests of the components of an item, an entity or a block.

use super::matcher::Matcher;
use super::{ItemPredicate, codec, decode_component};
use crate::game::{Capability, Registry};
use crate::id::{Id, id};
use crate::logic::Library;
use crate::nbt::{Compound, Decoded, Nbt, Node};
use crate::syntax::IntRange;
use crate::world::item::common::{FIREWORK_SHAPE, OPERATION, SLOT_GROUP, UUID};
use crate::world::item::shape::Shape;

/// The `components` and `predicates` of a predicate.
#[derive(Debug, Clone, Default)]
pub struct ComponentTests(pub(super) Vec<ComponentTest>);

#[derive(Debug, Clone)]
pub(super) enum ComponentTest {
    /// Fails if the component is missing.
    Value(Id, Matcher),
    Damage {
        damage: IntRange,
        durability: IntRange,
    },
}

impl ComponentTests {
    /// `node` is the object that holds the two keys.
    pub fn decode(node: Node<'_>, library: &Library) -> Decoded<ComponentTests> {
        let mut tests = Vec::new();
        for key in ["components", "predicates"] {
            let decode = if key == "components" {
                ComponentTest::exact
            } else {
                ComponentTest::sub_predicate
            };
            for (name, value) in node.opt(key, Node::entries)?.into_iter().flatten() {
                let id = Id::parse(name.as_str())
                    .ok_or_else(|| value.error(format!("the key `{name}` is not an id")))?;
                tests.push(decode(id, value, library)?);
            }
        }
        Ok(ComponentTests(tests))
    }

    /// `get` gives a component in its saved form.
    pub fn test(&self, get: &dyn Fn(Id) -> Option<Nbt>, library: &Library) -> bool {
        self.0.iter().all(|test| test.test(get, library))
    }
}

impl ComponentTest {
    pub fn presence(id: Id) -> ComponentTest {
        ComponentTest::Value(id, Matcher::ANYTHING)
    }

    pub fn exact(id: Id, node: Node<'_>, library: &Library) -> Decoded<ComponentTest> {
        Ok(ComponentTest::Value(id, Matcher::Equals(decode_component(library, id, node)?)))
    }

    pub fn sub_predicate(id: Id, node: Node<'_>, library: &Library) -> Decoded<ComponentTest> {
        if id == id!("damage") {
            let range = |key| node.or(key, IntRange::ANY, Node::int_range);
            return Ok(ComponentTest::Damage {
                damage: range("damage")?,
                durability: range("durability")?,
            });
        }
        Ok(ComponentTest::Value(id, SubPredicates(library).decode(id, node)?))
    }

    pub fn test(&self, get: &dyn Fn(Id) -> Option<Nbt>, library: &Library) -> bool {
        match self {
            ComponentTest::Value(id, matcher) => match get(*id) {
                Some(value) => matcher.test(&value, library),
                None => matches!(matcher, Matcher::Contains(pattern) if pattern.is_empty()),
            },
            ComponentTest::Damage { damage, durability } => {
                let number = |id| get(id)?.as_i32();
                let max = number(id!("max_damage")).unwrap_or(0);
                number(id!("damage")).is_some_and(|worn| {
                    damage.contains(worn) && durability.contains(max.wrapping_sub(worn))
                })
            }
        }
    }
}

/// Turns each kind of sub-predicate into a test of the saved value.
#[derive(Clone, Copy)]
struct SubPredicates<'a>(&'a Library);

fn all<const N: usize>(parts: [Option<Matcher>; N]) -> Matcher {
    Matcher::All(parts.into_iter().flatten().collect())
}

fn within(node: Node<'_>, key: &str) -> Decoded<Option<Matcher>> {
    Ok(node.opt(key, Node::float_range)?.map(|range| Matcher::Within(range).at_or(key, 0)))
}

fn flag(node: Node<'_>, key: &str) -> Decoded<Option<Matcher>> {
    Ok(node.opt(key, Node::bool)?.map(|flag| Matcher::Equals(flag.into()).at_or(key, false)))
}

fn each(
    node: Node<'_>,
    key: &str,
    element: impl Fn(Node<'_>) -> Decoded<Matcher>,
) -> Decoded<Option<Matcher>> {
    node.opt(key, |collection| Matcher::collection(collection, element))
}

impl SubPredicates<'_> {
    fn decode(self, id: Id, node: Node<'_>) -> Decoded<Matcher> {
        let (library, game) = (self.0, self.0.game);
        let stack = |node: Node<'_>| ItemPredicate::decode(node, library).map(Matcher::Stack);
        let page = |shape| {
            move |page: Node<'_>| Ok(Matcher::Equals(codec(library).decode(shape, page)?).at("raw"))
        };
        Ok(match id.vanilla_path().unwrap_or_default() {
            "custom_data" => Matcher::Contains(codec(library).data(node)?),
            "enchantments" | "stored_enchantments" => {
                self.unwrapped(Matcher::All(node.list(|it| self.enchantment(it))?), "levels")
            }
            "potion_contents" => self.potion(node)?,
            "container" => all([each(node, "items", |it| Ok(stack(it)?.at("item")))?]),
            "bundle_contents" => all([each(node, "items", stack)?]),
            "firework_explosion" => self.explosion(node)?,
            "fireworks" => all([
                each(node, "explosions", |it| self.explosion(it))?
                    .map(|it| it.in_list("explosions")),
                within(node, "flight_duration")?,
            ]),
            "writable_book_content" => {
                all([each(node, "pages", page(&Shape::String))?.map(|it| it.in_list("pages"))])
            }
            "written_book_content" => all([
                each(node, "pages", page(&Shape::Text))?.map(|it| it.in_list("pages")),
                self.equal(node, "author", &Shape::String)?.map(|it| it.at("author")),
                self.equal(node, "title", &Shape::String)?.map(|it| it.at("raw").at("title")),
                within(node, "generation")?,
                flag(node, "resolved")?,
            ]),
            "attribute_modifiers" => {
                self.unwrapped(all([each(node, "modifiers", |it| self.modifier(it))?]), "modifiers")
            }
            "trim" => all([
                self.one_of(node, "material", Registry::TrimMaterial)?.map(|it| it.at("material")),
                self.one_of(node, "pattern", Registry::TrimPattern)?.map(|it| it.at("pattern")),
            ]),
            "jukebox_playable" => {
                self.unwrapped(all([self.one_of(node, "song", Registry::JukeboxSong)?]), "song")
            }
            "villager/variant" if game.contains(Registry::ComponentPredicate, id) => {
                Matcher::OneOf(library.decode_set(node, Registry::VillagerType)?)
            }
            _ if game.has(Capability::ComponentExistenceTests)
                && game.contains(Registry::DataComponent, id) =>
            {
                node.compound().map(|_: &Compound| Matcher::ANYTHING)?
            }
            _ => return Err(node.error(game.unknown(Registry::ComponentPredicate, id))),
        })
    }

    /// Older releases keep the value under a key, beside `show_in_tooltip`.
    fn unwrapped(self, matcher: Matcher, key: &str) -> Matcher {
        if self.0.game.has(Capability::TooltipDisplay) { matcher } else { matcher.in_list(key) }
    }

    fn equal(self, node: Node<'_>, key: &str, shape: &Shape) -> Decoded<Option<Matcher>> {
        node.opt(key, |value| codec(self.0).decode(shape, value).map(Matcher::Equals))
    }

    fn one_of(self, node: Node<'_>, key: &str, registry: Registry) -> Decoded<Option<Matcher>> {
        node.opt(key, |ids| self.0.decode_set(ids, registry).map(Matcher::OneOf))
    }

    fn enchantment(self, node: Node<'_>) -> Decoded<Matcher> {
        let key = if self.0.game.has(Capability::DataDrivenEnchantments) {
            "enchantments"
        } else {
            "enchantment"
        };
        let ids = node.opt(key, |ids| self.0.decode_set(ids, Registry::Enchantment))?;
        Ok(Matcher::Enchanted(ids, node.or("levels", IntRange::ANY, Node::int_range)?))
    }

    fn potion(self, node: Node<'_>) -> Decoded<Matcher> {
        if !self.0.game.has(Capability::PotionEffectTests) {
            return Ok(Matcher::OneOf(self.0.decode_set(node, Registry::Potion)?).at("potion"));
        }
        Ok(all([
            self.one_of(node, "potions", Registry::Potion)?.map(|it| it.at("potion")),
            each(node, "effects", |it| self.effect(it))?.map(|it| it.in_list("custom_effects")),
        ]))
    }

    /// A map from an effect's id to what its instance must be like.
    fn effect(self, node: Node<'_>) -> Decoded<Matcher> {
        let instance = |(name, test): (crate::id::Name, Node<'_>)| {
            let id = codec(self.0).key_id(name.as_str(), Registry::Effect, test)?;
            let visible = test
                .opt("visible", Node::bool)?
                .map(|it| Matcher::Equals(it.into()).at_or("show_particles", true));
            let id = Some(Matcher::Equals(id.into()).at("id"));
            Ok(all([
                id,
                within(test, "amplifier")?,
                within(test, "duration")?,
                flag(test, "ambient")?,
                visible,
            ]))
        };
        node.entries()?.map(instance).collect::<Decoded<_>>().map(Matcher::All)
    }

    fn explosion(self, node: Node<'_>) -> Decoded<Matcher> {
        let shape = self.equal(node, "shape", &FIREWORK_SHAPE)?.map(|it| it.at("shape"));
        Ok(all([shape, flag(node, "has_twinkle")?, flag(node, "has_trail")?]))
    }

    fn modifier(self, node: Node<'_>) -> Decoded<Matcher> {
        let same = |key, shape| self.equal(node, key, shape).map(|it| it.map(|it| it.at(key)));
        Ok(all([
            self.one_of(node, "attribute", Registry::Attribute)?.map(|it| it.at("type")),
            same("id", &Shape::Id)?,
            same("uuid", &UUID)?,
            same("name", &Shape::String)?,
            same("operation", &OPERATION)?,
            within(node, "amount")?,
            self.equal(node, "slot", &SLOT_GROUP)?.map(|it| it.at_or("slot", "any")),
        ]))
    }
}
