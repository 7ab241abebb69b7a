//! The `item` family, and the test of one stack that equipment shares with it.

use super::compare::{Comparison, Search, count_or_exists, describe};
use super::data::{DataCheck, DataTest};
use super::{Check, State, Verdict};
use crate::game::Game;
use crate::id::id;
use crate::nbt::{Compound, Nbt};
use crate::scenario::choices::{Container, EquipmentSlot};
use crate::scenario::error::Error;
use crate::scenario::input::{Bounds, records};
use crate::scenario::resolve;
use crate::world::item::ItemStack;

records! {
    /// A stack that a player has. One stack must meet every field.
    pub struct Item {
        required {
            /// The player.
            player: String,
        }
        optional {
            /// The item.
            id: String,
            /// The size of the stack, or a range of sizes.
            count: Bounds,
            /// The smallest size.
            min_count: i64,
            /// The largest size.
            max_count: i64,
            /// The slot, from 0.
            slot: i32,
            /// Where to look. By default the inventory.
            container: Container,
            /// Whether there is such a stack. By default there must be.
            exists: bool,
            /// A test of the components that differ from the item's defaults.
            components: DataCheck,
            /// A test of the custom data.
            nbt: DataCheck,
        }
    }

    /// What an entity holds or wears in one slot.
    pub struct Equipment {
        required {
            /// The slot.
            slot: EquipmentSlot,
        }
        optional {
            /// The item.
            id: String,
            /// The size of the stack, or a range of sizes.
            count: Bounds,
            /// The smallest size.
            min_count: i64,
            /// The largest size.
            max_count: i64,
            /// Whether there is such a stack. By default there must be.
            exists: bool,
            /// A test of the components that differ from the item's defaults.
            components: DataCheck,
            /// A test of the custom data.
            nbt: DataCheck,
        }
    }
}

pub struct StackTest<'a> {
    game: &'static Game,
    id: Option<&'a str>,
    counts: [Option<Bounds>; 2],
    components: Option<DataTest<'a>>,
    nbt: Option<DataTest<'a>>,
}

impl<'a> StackTest<'a> {
    fn parse(
        game: &'static Game,
        id: Option<&'a str>,
        counts: [Option<Bounds>; 2],
        [components, nbt]: [Option<&'a DataCheck>; 2],
    ) -> Result<StackTest<'a>, Error> {
        id.map(|id| resolve::item(game, id)).transpose()?;
        let components = DataTest::parse_optional(components, game)?;
        Ok(StackTest { game, id, counts, components, nbt: DataTest::parse_optional(nbt, game)? })
    }

    pub fn compare(&self, c: &mut Comparison, stack: &ItemStack) {
        c.id("id", self.id, Some(stack.item.id(self.game).as_str()));
        for count in self.counts {
            c.bounds("count", count, stack.count.into());
        }
        if let Some(test) = &self.components {
            test.compare(c, "components", &stack.patch);
        }
        if let Some(test) = &self.nbt {
            let data = stack.component(self.game, id!("custom_data")).and_then(Nbt::as_compound);
            test.compare(c, "nbt", data.unwrap_or(&Compound::new()));
        }
    }
}

impl Equipment {
    pub(super) fn stack_test(&self, game: &'static Game) -> Result<StackTest<'_>, Error> {
        let counts = [self.count, Bounds::between(self.min_count, self.max_count)];
        StackTest::parse(
            game,
            self.id.as_deref(),
            counts,
            [self.components.as_ref(), self.nbt.as_ref()],
        )
    }
}

impl Check for Item {
    fn check(&self, state: State<'_>) -> Verdict {
        let (world, game) = (state.world, state.world.game);
        let counts = [self.count, Bounds::between(self.min_count, self.max_count)];
        let test = StackTest::parse(
            game,
            self.id.as_deref(),
            counts,
            [self.components.as_ref(), self.nbt.as_ref()],
        )?;
        let owner = world.entities.get(resolve::expected_player(world, &self.player)?);
        let slots = owner.player.as_ref().map_or(&[][..], |player| match self.container {
            Some(Container::EnderItems) => &player.inventory.ender_chest[..],
            _ => &player.inventory.main[..],
        });
        let stacks: Vec<(i32, &ItemStack)> =
            (0..).zip(slots).filter(|(_, stack)| !stack.is_empty()).collect();
        let search = Search {
            candidates: &stacks,
            compare: &|c, (slot, stack)| {
                c.equal("slot", self.slot, *slot);
                test.compare(c, stack);
            },
            label: &|(slot, stack)| {
                format!("{} {} in slot {slot}", stack.count, stack.item.id(game))
            },
        };
        let found = search
            .require(count_or_exists(None, self.exists), || describe("item", self, &["exists"]));
        found.map(drop)
    }
}
