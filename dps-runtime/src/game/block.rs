//! Blocks, their states and their shapes.

use super::bundle::{Fields, number};
use super::{Game, Item, Registry};
use crate::id::{Id, Name};

/// A kind of block: an index into [`Registry::Block`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Default)]
pub struct Block(pub u16);

/// A block with a value for each of its properties.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Default)]
pub struct BlockState(pub u16);

/// A property of one block. Use it only on that block's states.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BlockProperty {
    pub name: Name,
    pub values: &'static [Name],
    /// How far apart two states are that differ by one step of this property.
    stride: u16,
}

/// Part of a block's shape, measured from the block's lowest corner.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct CollisionBox {
    pub min: [f64; 3],
    pub max: [f64; 3],
}

pub(super) struct StateTable {
    blocks: Vec<StateRange>,
    layouts: Vec<Vec<BlockProperty>>,
    block_of_state: Vec<Block>,
}

struct StateRange {
    first: u16,
    default: u16,
    layout: u16,
    is_air: bool,
}

pub(super) struct Traits {
    hardness: f32,
    light: u8,
    friction: f32,
    replaceable: bool,
    block_entity: Option<Id>,
    item: Option<Item>,
}

pub(super) struct ShapeTable {
    shapes: Vec<Vec<CollisionBox>>,
    /// For each block, one shape, or one for each state.
    of_block: Vec<Vec<u16>>,
}

impl Game {
    pub fn block(&self, id: Id) -> Option<Block> {
        self.index(Registry::Block, id).map(Block)
    }

    #[inline]
    fn state_table(&self) -> &StateTable {
        self.tables.block_states.get_or_init(|| StateTable::unpack(self))
    }
}

impl Block {
    pub const AIR: Block = Block(0);

    pub fn id(self, game: &Game) -> Id {
        game.id(Registry::Block, self.0)
    }

    pub fn default_state(self, game: &Game) -> BlockState {
        BlockState(self.range(game).default)
    }

    pub fn states(self, game: &Game) -> impl Iterator<Item = BlockState> + use<> {
        let first = self.range(game).first;
        (first..first + state_count(self.properties(game))).map(BlockState)
    }

    /// Sorted by name.
    pub fn properties(self, game: &Game) -> &[BlockProperty] {
        &game.state_table().layouts[usize::from(self.range(game).layout)]
    }

    pub fn property(self, game: &Game, name: Name) -> Option<&BlockProperty> {
        self.properties(game).iter().find(|property| property.name == name)
    }

    /// The type of block entity that it holds, such as `minecraft:sign`.
    pub fn block_entity(self, game: &Game) -> Option<Id> {
        self.traits(game).block_entity
    }

    /// The item that places it.
    pub fn item(self, game: &Game) -> Option<Item> {
        self.traits(game).item
    }

    /// Negative if it cannot be mined.
    pub fn hardness(self, game: &Game) -> f32 {
        self.traits(game).hardness
    }

    pub fn friction(self, game: &Game) -> f32 {
        self.traits(game).friction
    }

    /// Whether placing a block on it takes its place, as with grass and water.
    pub fn is_replaceable(self, game: &Game) -> bool {
        self.traits(game).replaceable
    }

    #[inline]
    fn range(self, game: &Game) -> &StateRange {
        &game.state_table().blocks[usize::from(self.0)]
    }

    fn traits(self, game: &Game) -> &Traits {
        let unpack = || game.rows("block.traits").map(Traits::of).collect();
        &game.tables.block_traits.get_or_init(unpack)[usize::from(self.0)]
    }
}

impl BlockState {
    pub const AIR: BlockState = BlockState(0);

    #[inline]
    pub fn block(self, game: &Game) -> Block {
        game.state_table().block_of_state[usize::from(self.0)]
    }

    pub fn id(self, game: &Game) -> Id {
        self.block(game).id(game)
    }

    /// Air, cave air or void air.
    #[inline]
    pub fn is_air(self, game: &Game) -> bool {
        self == BlockState::AIR || self.block(game).range(game).is_air
    }

    /// The value of a property, if the block has it.
    pub fn get(self, game: &Game, name: Name) -> Option<Name> {
        let property = self.block(game).property(game, name)?;
        Some(property.values[self.value_index(game, property)])
    }

    /// The state with one property changed, if the block has that property and value.
    pub fn with(self, game: &Game, name: Name, value: Name) -> Option<BlockState> {
        let property = self.block(game).property(game, name)?;
        Some(self.with_value_index(game, property, property.index_of(value)?))
    }

    /// Each property's name and value, sorted by name.
    pub fn properties(self, game: &Game) -> impl Iterator<Item = (Name, Name)> {
        let properties = self.block(game).properties(game).iter();
        properties.map(move |it| (it.name, it.values[self.value_index(game, it)]))
    }

    /// Where this state's value is in `property.values`.
    pub fn value_index(self, game: &Game, property: &BlockProperty) -> usize {
        usize::from(self.offset(game) / property.stride) % property.values.len()
    }

    pub fn with_value_index(self, game: &Game, property: &BlockProperty, index: usize) -> Self {
        let cleared = self.0 - self.value_index(game, property) as u16 * property.stride;
        BlockState(cleared + index as u16 * property.stride)
    }

    /// The state as a command writes it: `minecraft:oak_log[axis=y]`.
    pub fn describe(self, game: &Game) -> String {
        let pairs: Vec<_> = self.properties(game).map(|(k, v)| format!("{k}={v}")).collect();
        match pairs.as_slice() {
            [] => self.id(game).to_string(),
            pairs => format!("{}[{}]", self.id(game), pairs.join(",")),
        }
    }

    pub fn collision(self, game: &Game) -> &[CollisionBox] {
        let table = game.tables.shapes.get_or_init(|| ShapeTable::unpack(game));
        let shapes = &table.of_block[usize::from(self.block(game).0)];
        let shape = shapes.get(usize::from(self.offset(game))).unwrap_or(&shapes[0]);
        &table.shapes[usize::from(*shape)]
    }

    pub fn is_full_cube(self, game: &Game) -> bool {
        self.collision(game) == [CollisionBox { min: [0.0; 3], max: [1.0; 3] }]
    }

    /// The light level that it gives off.
    pub fn light(self, game: &Game) -> u8 {
        let value = |name| self.get(game, Name::new(name)).map(Name::as_str);
        let count = |name| value(name).map_or(0, number::<u8>);
        let brightest = self.block(game).traits(game).light;
        match self.id(game).path() {
            _ if brightest == 0 || value("lit") == Some("false") => 0,
            _ if value("berries") == Some("false") => 0,
            "light" => count("level"),
            "respawn_anchor" => count("charges") * 15 / 4,
            "sea_pickle" if value("waterlogged") == Some("false") => 0,
            "sea_pickle" => 3 + 3 * count("pickles"),
            path if path.ends_with("candle") => 3 * count("candles"),
            _ => brightest,
        }
    }

    fn offset(self, game: &Game) -> u16 {
        self.0 - self.block(game).range(game).first
    }
}

impl BlockProperty {
    pub fn index_of(&self, value: Name) -> Option<usize> {
        self.values.iter().position(|&known| known == value)
    }
}

fn state_count(properties: &[BlockProperty]) -> u16 {
    properties.first().map_or(1, |slowest| slowest.stride * slowest.values.len() as u16)
}

impl StateTable {
    fn unpack(game: &Game) -> StateTable {
        let layouts = unpack_layouts(game);
        let mut block_of_state = Vec::with_capacity(1 << 15);
        let mut blocks = Vec::new();
        for (mut row, block) in game.rows("block.states").zip(0..) {
            let first = block_of_state.len() as u16;
            let (layout, default): (u16, u16) = (row.number(), row.number());
            let end = first + state_count(&layouts[usize::from(layout)]);
            block_of_state.resize(usize::from(end), Block(block));
            blocks.push(StateRange { first, default: first + default, layout, is_air: row.flag() });
        }
        StateTable { blocks, layouts, block_of_state }
    }
}

fn unpack_layouts(game: &Game) -> Vec<Vec<BlockProperty>> {
    let property = |mut row: Fields| BlockProperty {
        name: Name::new(row.word()),
        values: row.map(Name::new).collect::<Vec<_>>().leak(),
        stride: 1,
    };
    let properties: Vec<_> = game.rows("block.properties").map(property).collect();
    let layout = |row: Fields| {
        let mut layout: Vec<_> = row.map(|index| properties[number::<usize>(index)]).collect();
        for index in (1..layout.len()).rev() {
            layout[index - 1].stride = state_count(&layout[index..]);
        }
        layout
    };
    game.rows("block.layouts").map(layout).collect()
}

impl Traits {
    fn of(mut row: Fields) -> Traits {
        Traits {
            hardness: row.number(),
            light: row.number(),
            friction: row.number(),
            replaceable: row.flag(),
            block_entity: row.optional().map(Id::vanilla),
            item: row.optional().map(|index| Item(number(index))),
        }
    }
}

impl ShapeTable {
    fn unpack(game: &Game) -> ShapeTable {
        let shape = |row: Fields| {
            let bounds: Vec<f64> = row.map(number).collect();
            let (corners, _) = bounds.as_chunks();
            corners.chunks(2).map(|pair| CollisionBox { min: pair[0], max: pair[1] }).collect()
        };
        let shapes = game.rows("block.shapes").map(shape).collect();
        let of_block = game.rows("block.collision").map(|row| row.map(number).collect()).collect();
        ShapeTable { shapes, of_block }
    }
}
