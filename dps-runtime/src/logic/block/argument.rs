//! `stone[axis=x]{...}` and `#logs[axis=x]{...}`.

use std::fmt;

use super::placing::{Updates, place};
use super::shape::shaped;
use crate::game::{Block, BlockState, Capability, Game, Registry};
use crate::id::{Id, Name};
use crate::logic::library::IdSet;
use crate::logic::{Argument, Context, Library};
use crate::nbt::Compound;
use crate::syntax::{Parsed, Reader};
use crate::world::World;
use crate::world::geometry::BlockPos;

type Properties = Vec<(Name, Name)>;

/// A block to place.
#[derive(Debug, Clone)]
pub struct BlockInput {
    pub state: BlockState,
    /// The properties that were written out.
    properties: Properties,
    pub nbt: Option<Compound>,
}

/// A block or a tag to test. Properties that it leaves out may have any value.
#[derive(Debug, Clone)]
pub struct BlockPredicate {
    blocks: Blocks,
    properties: Properties,
    nbt: Option<Compound>,
}

#[derive(Debug, Clone)]
enum Blocks {
    One(Block, Id),
    Tag(IdSet),
}

impl From<BlockState> for BlockInput {
    fn from(state: BlockState) -> BlockInput {
        BlockInput { state, properties: Vec::new(), nbt: None }
    }
}

impl BlockInput {
    /// Places it as commands do, and tells whether anything changed.
    pub fn place(
        &self,
        cx: &mut Context<'_>,
        dimension: Id,
        pos: BlockPos,
        updates: Updates,
    ) -> bool {
        let game = cx.game();
        let mut state = self.state;
        if updates == Updates::All {
            state = shaped(cx.world, dimension, pos, state);
        }
        if state != self.state && game.has(Capability::StrictPlacement) {
            state = with_properties(game, state, &self.properties);
        }
        if !game.has(Capability::KeptBlockEntityData) {
            super::container::clear(cx.world, dimension, pos);
            if cx.world.blocks.get(dimension, pos) == state {
                return false;
            }
        }
        place(cx, dimension, pos, state, self.nbt.as_ref(), updates)
    }
}

fn with_properties(game: &Game, state: BlockState, properties: &Properties) -> BlockState {
    properties
        .iter()
        .fold(state, |state, &(key, value)| state.with(game, key, value).unwrap_or(state))
}

impl BlockPredicate {
    #[inline(always)]
    pub fn test(&self, world: &World, dimension: Id, pos: BlockPos) -> bool {
        self.test_state(world, dimension, pos, world.blocks.get(dimension, pos))
    }

    /// As [`test`](Self::test), given the state that is there.
    #[inline(always)]
    pub fn test_state(
        &self,
        world: &World,
        dimension: Id,
        pos: BlockPos,
        state: BlockState,
    ) -> bool {
        let block = state.block(world.game);
        let is_block = match &self.blocks {
            Blocks::One(wanted, _) => block == *wanted,
            Blocks::Tag(tag) => tag.has_index(block.0),
        };
        is_block
            && (self.properties.is_empty() && self.nbt.is_none()
                || self.test_details(world, dimension, pos, state))
    }

    #[inline(never)]
    fn test_details(&self, world: &World, dimension: Id, pos: BlockPos, state: BlockState) -> bool {
        let has_data = |pattern| {
            super::save(world, dimension, pos).is_some_and(|saved| saved.matches(pattern))
        };
        self.properties.iter().all(|&(key, value)| state.get(world.game, key) == Some(value))
            && self.nbt.as_ref().is_none_or(has_data)
    }

    pub fn tests_data(&self) -> bool {
        self.nbt.is_some()
    }
}

impl fmt::Display for BlockPredicate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.blocks {
            Blocks::One(_, id) => id.fmt(f)?,
            Blocks::Tag(tag) => tag.fmt(f)?,
        }
        let pairs: Vec<_> =
            self.properties.iter().map(|(key, value)| format!("{key}={value}")).collect();
        if !pairs.is_empty() {
            write!(f, "[{}]", pairs.join(","))?;
        }
        self.nbt.iter().try_for_each(|nbt| nbt.fmt(f))
    }
}

impl Argument for BlockInput {
    fn parse(reader: &mut Reader<'_>, library: &Library) -> Parsed<Self> {
        if reader.peek() == Some(b'#') {
            return Err(reader.error("a tag cannot be placed").help("name one block"));
        }
        let (game, block) = (library.game, read_block(reader, library)?);
        let properties = read_properties(reader, game, Some(block))?;
        let state = with_properties(game, block.default_state(game), &properties);
        Ok(BlockInput { state, properties, nbt: read_nbt(reader, game)? })
    }
}

impl Argument for BlockPredicate {
    fn parse(reader: &mut Reader<'_>, library: &Library) -> Parsed<Self> {
        let game = library.game;
        let (blocks, only) = if reader.peek() == Some(b'#') {
            (Blocks::Tag(library.read_set(reader, Registry::Block)?), None)
        } else {
            let block = read_block(reader, library)?;
            (Blocks::One(block, block.id(game)), Some(block))
        };
        Ok(BlockPredicate {
            blocks,
            properties: read_properties(reader, game, only)?,
            nbt: read_nbt(reader, game)?,
        })
    }
}

fn read_block(reader: &mut Reader<'_>, library: &Library) -> Parsed<Block> {
    Ok(library.game.block(library.read_id(reader, Registry::Block)?).unwrap_or_default())
}

fn read_nbt(reader: &mut Reader<'_>, game: &Game) -> Parsed<Option<Compound>> {
    (reader.peek() == Some(b'{')).then(|| Compound::parse(reader, game.snbt())).transpose()
}

/// After a tag there is no `block`, and any name and value pass.
fn read_properties(
    reader: &mut Reader<'_>,
    game: &Game,
    block: Option<Block>,
) -> Parsed<Properties> {
    let mut properties = Properties::new();
    if !reader.eat(b'[') {
        return Ok(properties);
    }
    reader.skip_whitespace();
    while !reader.eat(b']') {
        let start = reader.cursor();
        let (key, value) = read_property(reader, game, block)?;
        if properties.iter().any(|&(earlier, _)| earlier == key) {
            return Err(reader.error_since(start, format!("the property `{key}` is given twice")));
        }
        properties.push((key, value));
        reader.skip_whitespace();
        if !reader.eat(b',') && reader.peek() != Some(b']') {
            return Err(reader.expected("`,` or `]`"));
        }
        reader.skip_whitespace();
    }
    Ok(properties)
}

fn read_property(
    reader: &mut Reader<'_>,
    game: &Game,
    block: Option<Block>,
) -> Parsed<(Name, Name)> {
    let start = reader.cursor();
    let key = Name::new(&reader.string()?);
    let unknown = |block: Block| {
        let names: Vec<_> = block.properties(game).iter().map(|it| it.name.as_str()).collect();
        let help = if names.is_empty() {
            "it has none".into()
        } else {
            format!("it has `{}`", names.join("`, `"))
        };
        reader
            .error_since(start, format!("`{}` has no property `{key}`", block.id(game)))
            .help(help)
    };
    let property =
        block.map(|block| block.property(game, key).ok_or_else(|| unknown(block))).transpose()?;
    reader.skip_whitespace();
    reader.expect(b'=')?;
    reader.skip_whitespace();
    let start = reader.cursor();
    let value = Name::new(&reader.string()?);
    if let Some(property) = property.filter(|property| property.index_of(value).is_none()) {
        let values: Vec<_> = property.values.iter().map(|value| value.as_str()).collect();
        let error = reader.error_since(start, format!("`{key}` cannot be `{value}`"));
        return Err(error.help(format!("it is one of `{}`", values.join("`, `"))));
    }
    Ok((key, value))
}
