//! Items and slots as commands write them.

use super::decode_component;
use crate::failure::{Failure, Outcome};
use crate::game::{Capability, Game, Registry};
use crate::id::Id;
use crate::logic::{Argument, Library};
use crate::nbt::{Compound, Decoded, Nbt, Node};
use crate::syntax::{Parsed, Reader, SyntaxError};
use crate::world::item::{ItemStack, Slot, SlotName};

/// `stick[custom_data={...}]`, as a stack of one.
#[derive(Debug, Clone)]
pub struct ItemInput(pub ItemStack);

/// `container.*` and the like.
#[derive(Debug, Clone)]
pub struct Slots(pub Vec<Slot>);

impl ItemInput {
    /// Fails if that many do not fit in one stack.
    pub fn stack(&self, game: &'static Game, count: i32) -> Outcome<ItemStack> {
        let limit = self.0.max_stack_size(game);
        if let Some(conflict) = self.0.conflict(game) {
            return Err(Failure::Error(conflict));
        }
        if count > limit {
            return Err(Failure::message(format!(
                "`{}` can only stack up to {limit}",
                self.0.item.id(game)
            )));
        }
        Ok(self.0.with_count(count))
    }
}

impl Argument for ItemInput {
    fn parse(reader: &mut Reader<'_>, library: &Library) -> Parsed<Self> {
        let (game, start) = (library.game, reader.cursor());
        let item = game.item(library.read_id(reader, Registry::Item)?).unwrap_or_default();
        let mut stack = ItemStack::new(item, 1);
        if let Some(tag) = read_legacy_tag(reader, game)? {
            stack.set_legacy_tag(game, tag);
        } else if reader.eat(b'[') {
            read_components(reader, library, &mut stack)?;
        }
        match stack.conflict(game).filter(|_| !game.has(Capability::ItemTemplates)) {
            Some(conflict) => {
                Err(reader.error_since(start, conflict).help("add `max_stack_size=1`"))
            }
            None => Ok(ItemInput(stack)),
        }
    }
}

/// The `{...}` after an item's id. Refuses the brackets that the release does not use there.
pub(super) fn read_legacy_tag(reader: &mut Reader<'_>, game: &Game) -> Parsed<Option<Compound>> {
    let since = Capability::ItemComponents.since();
    match (reader.peek(), game.has(Capability::ItemComponents)) {
        (Some(b'{'), false) => Compound::parse(reader, game.snbt()).map(Some),
        (Some(b'{'), true) => Err(reader
            .error(format!("an item's NBT became components in {since}"))
            .help("write them in `[]`, and your own data as `[custom_data={...}]`")),
        (Some(b'['), false) => Err(reader
            .error(format!("item components were added in {since}"))
            .help("write the item's NBT in `{}`")),
        _ => Ok(None),
    }
}

fn read_components(
    reader: &mut Reader<'_>,
    library: &Library,
    stack: &mut ItemStack,
) -> Parsed<()> {
    let (game, mut seen) = (library.game, Vec::<Id>::new());
    reader.skip_whitespace();
    while !reader.eat(b']') {
        let start = reader.cursor();
        let is_removal = reader.eat(b'!');
        reader.skip_whitespace();
        let id = library.read_id(reader, Registry::DataComponent)?;
        if seen.contains(&id) {
            return Err(reader.error_since(start, format!("the component `{id}` is given twice")));
        }
        seen.push(id);
        reader.skip_whitespace();
        if !is_removal {
            reader.expect(b'=')?;
            stack.set_component(
                game,
                id,
                read_value(reader, game, |node| decode_component(library, id, node))?,
            );
        } else if game.has(Capability::ComponentRemoval) {
            stack.remove_component(game, id);
        } else {
            let since = Capability::ComponentRemoval.since();
            return Err(reader.error_since(
                start,
                format!("removing a component with `!` was added in {since}"),
            ));
        }
        if !reader.eat(b',') && reader.peek() != Some(b']') {
            return Err(reader.expected("`,` or `]`"));
        }
        reader.skip_whitespace();
    }
    Ok(())
}

/// Reads SNBT, with any space around it, and decodes it.
pub(super) fn read_value<T>(
    reader: &mut Reader<'_>,
    game: &Game,
    decode: impl FnOnce(Node<'_>) -> Decoded<T>,
) -> Parsed<T> {
    reader.skip_whitespace();
    let start = reader.cursor();
    let value = Nbt::parse(reader, game.snbt())?;
    let decoded = decode(Node::root(&value)).map_err(|error| error.over(start..reader.cursor()))?;
    reader.skip_whitespace();
    Ok(decoded)
}

impl Argument for Slot {
    fn parse(reader: &mut Reader<'_>, library: &Library) -> Parsed<Self> {
        let start = reader.cursor();
        match Slots::parse(reader, library)?.0[..] {
            [slot] => Ok(slot),
            _ => Err(reader.error_since(start, "only a single slot is allowed here")),
        }
    }
}

impl Argument for Slots {
    fn parse(reader: &mut Reader<'_>, library: &Library) -> Parsed<Self> {
        let start = reader.cursor();
        let name = reader.token();
        match Slot::named(library.game, name) {
            Some(slots) => Ok(Slots(slots.to_vec())),
            None => Err(explain_slot(
                reader.error_since(start, format!("unknown slot `{name}`")),
                library.game,
                name,
            )),
        }
    }
}

#[cold]
fn explain_slot(error: SyntaxError, game: &Game, name: &str) -> SyntaxError {
    match SlotName::find(name) {
        Some(SlotName { since: Some(change), .. }) if !game.has(*change) => {
            error.help(format!("it was added in {}", change.since()))
        }
        Some(SlotName { until: Some(change), .. }) => {
            let mut current =
                SlotName::all().iter().filter(|it| it.exists_in(game) && it.since == Some(*change));
            let slots = SlotName::find(name).map(|old| &old.slots);
            let new = current.find(|it| Some(&it.slots) == slots).map_or("another", |it| &it.name);
            error.help(format!("`{name}` became `{new}` in {}", change.since()))
        }
        _ => error.suggest(
            name,
            SlotName::all().iter().filter(|it| it.exists_in(game)).map(|it| &*it.name),
        ),
    }
}
