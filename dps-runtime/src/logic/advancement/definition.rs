//! An advancement's file.

use super::criterion::Criterion;
use crate::game::{Capability, Registry};
use crate::id::{Id, Name};
use crate::logic::Library;
use crate::logic::library::{Decoder, Definition};
use crate::logic::loot::LootTableRef;
use crate::logic::recipe::decode_stack;
use crate::nbt::{Decoded, Node};
use crate::world::text::Text;

pub struct Advancement {
    pub parent: Option<Id>,
    pub(super) criteria: Vec<Criterion>,
    /// One criterion of each group must be met.
    requirements: Vec<Vec<Name>>,
    pub(super) announcement: Option<Announcement>,
    pub(super) rewards: Rewards,
}

pub(super) struct Announcement {
    /// The translation key of the message.
    pub key: &'static str,
    pub title: Text,
}

#[derive(Default)]
pub(super) struct Rewards {
    pub experience: i32,
    pub loot: Vec<LootTableRef>,
    pub recipes: Vec<Id>,
    pub function: Option<Id>,
}

impl Definition for Advancement {
    const REGISTRY: Registry = Registry::Advancement;

    fn decode(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Advancement> {
        let written = node.field("criteria")?;
        let criteria =
            written.entries()?.map(|(name, node)| Criterion::decode(name, node, decoder));
        let criteria = criteria.collect::<Decoded<Vec<_>>>()?;
        if criteria.is_empty() {
            return Err(written.error("an advancement needs at least one criterion"));
        }
        let names: Vec<Name> = criteria.iter().map(|criterion| criterion.name).collect();
        let requirements = node.opt("requirements", |node| decode_requirements(node, &names))?;
        Ok(Advancement {
            parent: node.opt("parent", Node::id)?,
            criteria,
            requirements: requirements
                .unwrap_or_else(|| names.iter().map(|&name| vec![name]).collect()),
            announcement: node.opt("display", |node| decode_display(node, decoder))?.flatten(),
            rewards: node
                .opt("rewards", |node| Rewards::decode(node, decoder))?
                .unwrap_or_default(),
        })
    }

    fn find(library: &Library, id: Id) -> Option<&Advancement> {
        library.advancements.get(id)
    }
}

impl Advancement {
    pub fn criteria(&self) -> impl Iterator<Item = Name> {
        self.criteria.iter().map(|criterion| criterion.name)
    }

    pub fn has_criterion(&self, name: Name) -> bool {
        self.criteria().any(|own| own == name)
    }

    /// Whether these criteria complete it.
    pub fn is_done(&self, met: &[Name]) -> bool {
        self.requirements.iter().all(|group| group.iter().any(|name| met.contains(name)))
    }
}

fn decode_requirements(node: Node<'_>, criteria: &[Name]) -> Decoded<Vec<Vec<Name>>> {
    const MISMATCH: &str = "the requirements did not exactly match the criteria";
    let criterion = |node: Node<'_>| match node.name()? {
        name if criteria.contains(&name) => Ok(name),
        name => Err(node
            .error(format!("{MISMATCH}: there is no criterion `{name}`"))
            .suggest(name.as_str(), criteria.iter().map(|own| own.as_str()))),
    };
    let groups = node.list(|group| match group.list(criterion)? {
        names if names.is_empty() => Err(group.error("a group of requirements cannot be empty")),
        names => Ok(names),
    })?;
    match criteria.iter().find(|name| !groups.iter().any(|group| group.contains(name))) {
        Some(name) => Err(node.error(format!("{MISMATCH}: `{name}` is in no group"))),
        None => Ok(groups),
    }
}

/// Checks the display, and gives what chat shows of it.
fn decode_display(node: Node<'_>, decoder: &Decoder<'_>) -> Decoded<Option<Announcement>> {
    decode_stack(node.field("icon")?, decoder)?;
    let title = Text::decode(node.field("title")?, decoder.game)?;
    Text::decode(node.field("description")?, decoder.game)?;
    let frames = [
        ("task", "chat.type.advancement.task"),
        ("goal", "chat.type.advancement.goal"),
        ("challenge", "chat.type.advancement.challenge"),
    ];
    let key = node.or("frame", frames[0].1, |frame| frame.choice(&frames))?;
    Ok(node.or("announce_to_chat", true, Node::bool)?.then_some(Announcement { key, title }))
}

impl Rewards {
    fn decode(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Rewards> {
        let loot = |node: Node<'_>| match decoder.has(Capability::TypedLoot) {
            true => decoder.holders(
                node,
                Registry::LootTable,
                LootTableRef::Named,
                LootTableRef::decode,
            ),
            false => node.list(|table| table.id().map(LootTableRef::Named)),
        };
        Ok(Rewards {
            experience: node.or("experience", 0, Node::int)?,
            loot: node.or("loot", Vec::new(), loot)?,
            recipes: node.or("recipes", Vec::new(), |recipes| recipes.list(Node::id))?,
            function: node.opt("function", Node::id)?,
        })
    }
}
