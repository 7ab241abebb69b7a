//! Slots, by the numbers and the names that commands use.

use std::sync::LazyLock;

use crate::game::{Capability, Game};

/// One slot of a container or an entity: `container.3`, `weapon.mainhand`, `contents`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Slot(pub u16);

/// What a slot's number means. Some numbers mean one thing for a player and another for a horse.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SlotKind {
    /// `container.N`. `contents` is 0, the hotbar 0 to 8 and `inventory.N` 9 to 35.
    Container(usize),
    /// From 0 to 7: main hand, off hand, feet, legs, chest, head, body, saddle.
    Equipment(usize),
    EnderChest(usize),
    /// `mob.inventory.N`, once `villager.N`.
    MobInventory(usize),
    /// `player.cursor` or `horse.chest`.
    CursorOrChest,
    /// `player.crafting.N` or `horse.N`.
    CraftingOrHorse(usize),
}

impl Slot {
    pub const CONTENTS: Slot = Slot(0);
    pub const MAINHAND: Slot = Slot(98);
    pub const OFFHAND: Slot = Slot(99);
    pub const FEET: Slot = Slot(100);
    pub const LEGS: Slot = Slot(101);
    pub const CHEST: Slot = Slot(102);
    pub const HEAD: Slot = Slot(103);
    /// Also `horse.armor`.
    pub const BODY: Slot = Slot(105);
    /// Also `horse.saddle`.
    pub const SADDLE: Slot = Slot(106);
    pub const CURSOR: Slot = Slot(499);

    /// In the order of [`SlotKind::Equipment`], with the names that NBT and JSON use.
    pub const EQUIPMENT: [(&str, Slot); 8] = [
        ("mainhand", Slot::MAINHAND),
        ("offhand", Slot::OFFHAND),
        ("feet", Slot::FEET),
        ("legs", Slot::LEGS),
        ("chest", Slot::CHEST),
        ("head", Slot::HEAD),
        ("body", Slot::BODY),
        ("saddle", Slot::SADDLE),
    ];

    pub fn kind(self) -> SlotKind {
        match usize::from(self.0) {
            index @ ..98 => SlotKind::Container(index),
            index @ 98..105 => SlotKind::Equipment(index - 98),
            index @ 105..200 => SlotKind::Equipment(index - 99),
            index @ 200..300 => SlotKind::EnderChest(index - 200),
            index @ 300..499 => SlotKind::MobInventory(index - 300),
            499 => SlotKind::CursorOrChest,
            index => SlotKind::CraftingOrHorse(index - 500),
        }
    }

    /// The slots that a name such as `hotbar.3` or `armor.*` stands for.
    pub fn named(game: &Game, name: &str) -> Option<&'static [Slot]> {
        SlotName::find(name).filter(|known| known.exists_in(game)).map(|known| &*known.slots)
    }
}

/// A name that some release has.
pub struct SlotName {
    pub name: String,
    pub slots: Vec<Slot>,
    pub since: Option<Capability>,
    pub until: Option<Capability>,
}

type Change = Option<Capability>;

/// The prefix, first slot and length of each numbered run, and the changes that added and removed it.
const RUNS: &[(&str, u16, u16, Change, Change)] = &[
    ("container", 0, 54, None, None),
    ("hotbar", 0, 9, None, None),
    ("inventory", 9, 27, None, None),
    ("enderchest", 200, 27, None, None),
    ("villager", 300, 8, None, Some(Capability::MobInventorySlots)),
    ("mob.inventory", 300, 8, Some(Capability::MobInventorySlots), None),
    ("horse", 500, 15, None, None),
    ("player.crafting", 500, 4, Some(Capability::ExecuteIfItems), None),
];

const NAMES: &[(&str, &[Slot], Change, Change)] = &[
    ("contents", &[Slot::CONTENTS], Some(Capability::ExecuteIfItems), None),
    ("weapon", &[Slot::MAINHAND], None, None),
    ("weapon.mainhand", &[Slot::MAINHAND], None, None),
    ("weapon.offhand", &[Slot::OFFHAND], None, None),
    ("weapon.*", &[Slot::MAINHAND, Slot::OFFHAND], Some(Capability::ExecuteIfItems), None),
    ("armor.head", &[Slot::HEAD], None, None),
    ("armor.chest", &[Slot::CHEST], None, None),
    ("armor.legs", &[Slot::LEGS], None, None),
    ("armor.feet", &[Slot::FEET], None, None),
    ("armor.body", &[Slot::BODY], Some(Capability::BodySlot), None),
    (
        "armor.*",
        &[Slot::HEAD, Slot::CHEST, Slot::LEGS, Slot::FEET, Slot::BODY],
        Some(Capability::ExecuteIfItems),
        None,
    ),
    ("saddle", &[Slot::SADDLE], Some(Capability::SaddleSlot), None),
    ("horse.saddle", &[Slot::SADDLE], None, Some(Capability::SaddleSlot)),
    ("horse.armor", &[Slot::BODY], None, Some(Capability::BodySlot)),
    ("horse.chest", &[Slot::CURSOR], None, None),
    ("player.cursor", &[Slot::CURSOR], Some(Capability::ExecuteIfItems), None),
];

impl SlotName {
    /// Sorted by name.
    pub fn all() -> &'static [SlotName] {
        static ALL: LazyLock<Vec<SlotName>> = LazyLock::new(|| {
            let mut all = Vec::new();
            let mut add =
                |name, slots, since, until| all.push(SlotName { name, slots, since, until });
            for &(name, slots, since, until) in NAMES {
                add(name.to_owned(), slots.to_vec(), since, until);
            }
            for &(prefix, first, count, since, until) in RUNS {
                for index in 0..count {
                    add(format!("{prefix}.{index}"), vec![Slot(first + index)], since, until);
                }
                let slots = (first..first + count).map(Slot).collect();
                add(
                    format!("{prefix}.*"),
                    slots,
                    since.or(Some(Capability::ExecuteIfItems)),
                    until,
                );
            }
            all.sort_by(|a, b| a.name.cmp(&b.name));
            all
        });
        &ALL
    }

    pub fn find(name: &str) -> Option<&'static SlotName> {
        let all = SlotName::all();
        all.binary_search_by_key(&name, |known| &known.name).ok().map(|index| &all[index])
    }

    pub fn exists_in(&self, game: &Game) -> bool {
        self.since.is_none_or(|it| game.has(it)) && !self.until.is_some_and(|it| game.has(it))
    }
}
