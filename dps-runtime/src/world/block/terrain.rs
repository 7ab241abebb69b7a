//! What a dimension is like before anything is built in it.

use std::sync::Arc;

use crate::game::{BlockState, Game, Registry};
use crate::id::{Id, id};
use crate::nbt::{Decoded, Node};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct DimensionType {
    pub min_y: i32,
    pub height: i32,
    pub coordinate_scale: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Terrain {
    pub kind: DimensionType,
    pub biome: Id,
    /// What fills each height, from the bottom of the world up. Empty for a void.
    pub layers: Arc<[BlockState]>,
}

impl DimensionType {
    pub const OVERWORLD: DimensionType =
        DimensionType { min_y: -64, height: 384, coordinate_scale: 1.0 };
    const NETHER: DimensionType = DimensionType { min_y: 0, height: 256, coordinate_scale: 8.0 };
    const END: DimensionType = DimensionType { min_y: 0, height: 256, coordinate_scale: 1.0 };

    pub fn vanilla(id: Id) -> Option<DimensionType> {
        match id.vanilla_path()? {
            "overworld" | "overworld_caves" => Some(DimensionType::OVERWORLD),
            "the_nether" => Some(DimensionType::NETHER),
            "the_end" => Some(DimensionType::END),
            _ => None,
        }
    }

    /// From a `dimension_type` file.
    pub fn decode(node: Node<'_>) -> Decoded<DimensionType> {
        let sections = |key, bounds| {
            let field = node.field(key)?;
            let value = field.within(Node::int, bounds)?;
            if value % 16 == 0 { Ok(value) } else { Err(field.error("must be a multiple of 16")) }
        };
        let min_y = sections("min_y", -2032..=2016)?;
        Ok(DimensionType {
            min_y,
            height: sections("height", 16..=2032 - min_y)?,
            coordinate_scale: node
                .field("coordinate_scale")?
                .within(Node::double, 0.00001..=30_000_000.0)?,
        })
    }
}

impl Terrain {
    /// The game's three dimensions, with nothing in them.
    pub(super) fn voids() -> [(Id, Terrain); 3] {
        let void = |kind, biome| Terrain { kind, biome, layers: Arc::default() };
        [
            (id!("overworld"), void(DimensionType::OVERWORLD, id!("plains"))),
            (id!("the_nether"), void(DimensionType::NETHER, id!("nether_wastes"))),
            (id!("the_end"), void(DimensionType::END, id!("the_end"))),
        ]
    }

    /// The game's three dimensions as a test server makes them: bedrock under three layers of ground.
    pub fn flats(game: &Game) -> [(Id, Terrain); 3] {
        let flat = |kind, biome, ground, top| {
            let state =
                |path| game.block(Id::vanilla(path)).unwrap_or_default().default_state(game);
            Terrain { kind, biome, layers: ["bedrock", ground, ground, top].map(state).into() }
        };
        [
            (
                id!("overworld"),
                flat(DimensionType::OVERWORLD, id!("plains"), "dirt", "grass_block"),
            ),
            (
                id!("the_nether"),
                flat(DimensionType::NETHER, id!("basalt_deltas"), "basalt", "basalt"),
            ),
            (id!("the_end"), flat(DimensionType::END, id!("the_end"), "end_stone", "end_stone")),
        ]
    }

    /// From a `dimension` file. `pack_type` finds the packs' own types. Any generator but `flat` gives a void.
    pub fn decode(
        node: Node<'_>,
        game: &Game,
        pack_type: impl Fn(Id) -> Option<DimensionType>,
    ) -> Decoded<Terrain> {
        let kind = match node.field("type")? {
            inline if inline.is_compound() => DimensionType::decode(inline)?,
            named => {
                let id = named.id()?;
                let kind = pack_type(id).or(DimensionType::vanilla(id));
                kind.ok_or_else(|| named.error(game.unknown(Registry::DimensionType, id)))?
            }
        };
        let generator = node.field("generator")?;
        let generators = ["flat", "noise", "debug"];
        let written = generator.field("type")?;
        if !written.id()?.vanilla_path().is_some_and(|path| generators.contains(&path)) {
            return Err(written.expected("`flat`, `noise` or `debug`"));
        }
        let settings = generator.get("settings").filter(|settings| settings.is_compound());
        let biome =
            generator.get("biome_source").or(settings).and_then(|source| source.get("biome"));
        let mut layers = Vec::new();
        for layer in settings
            .and_then(|settings| settings.get("layers"))
            .map(Node::items)
            .transpose()?
            .into_iter()
            .flatten()
        {
            let id = layer.or("block", id!("air"), Node::id)?;
            let state = game.block(id).unwrap_or_default().default_state(game);
            let height = layer.field("height")?.within(Node::int, 0..=4064)?;
            layers.resize((layers.len() + height as usize).min(kind.height as usize), state);
        }
        Ok(Terrain {
            kind,
            biome: biome.map_or(Ok(id!("plains")), Node::id)?,
            layers: layers.into(),
        })
    }
}
