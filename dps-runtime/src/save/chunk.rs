//! Copies a chunk's blocks, biomes, block entities and entities into the world.

use super::format::{FLAT_CHUNKS, Format};
use super::region::StoredChunk;
use super::{Imported, Importer, in_file};
use crate::logic::{self, Context};
use crate::nbt::{Nbt, Node};
use crate::world::block::{ChunkPos, Region};
use crate::world::geometry::{BlockPos, Vec3};

/// A cube of values, each an index into a palette, packed into longs.
struct Paletted<T> {
    palette: Vec<T>,
    longs: Vec<i64>,
    bits: usize,
    /// The cube has `1 << side_bits` cells along each edge, and spans a section.
    side_bits: usize,
}

impl<T: Copy> Paletted<T> {
    fn decode(
        node: Node<'_>,
        side_bits: usize,
        min_bits: usize,
        entry: impl Fn(Node<'_>) -> Imported<T>,
    ) -> Imported<Paletted<T>> {
        let palette: Vec<T> =
            node.field("palette")?.items()?.map(entry).collect::<Imported<_>>()?;
        let bits = (palette.len().next_power_of_two().ilog2() as usize).max(min_bits);
        let longs = match palette.len() {
            0 => return Err("a palette is empty".to_owned()),
            1 => Vec::new(),
            _ => node.field("data")?.value().elements().filter_map(|it| it.as_i64()).collect(),
        };
        let needed = (1_usize << (3 * side_bits)).div_ceil(64 / bits);
        if palette.len() > 1 && longs.len() != needed {
            return Err(format!("a section has {} longs of data, not {needed}", longs.len()));
        }
        Ok(Paletted { palette, longs, bits, side_bits })
    }

    fn get(&self, pos: BlockPos) -> Imported<T> {
        let cell = |coordinate: i32| (coordinate & 15) as usize >> (4 - self.side_bits);
        let at = (((cell(pos.y) << self.side_bits) | cell(pos.z)) << self.side_bits) | cell(pos.x);
        let per_long = 64 / self.bits;
        let long = self.longs.get(at / per_long).map_or(0, |long| *long as u64);
        let index = (long >> (at % per_long * self.bits)) & ((1 << self.bits) - 1);
        let value = self.palette.get(index as usize).copied();
        value.ok_or_else(|| format!("the data at {pos} points past the end of its palette"))
    }
}

impl Importer<'_> {
    /// Imports what lies within `bounds`. False if the save does not have the chunk.
    pub(super) fn chunk(
        &self,
        cx: &mut Context<'_>,
        chunk: ChunkPos,
        bounds: Region,
    ) -> Imported<bool> {
        let has_terrain =
            self.stored("region", chunk, |root| self.terrain(cx, chunk, root, bounds))?;
        let has_entities = self.parts.entities
            && self
                .stored("entities", chunk, |root| self.entities(cx, root, bounds).map(|()| true))?;
        Ok(has_terrain || has_entities)
    }

    fn stored(
        &self,
        kind: &str,
        chunk: ChunkPos,
        import: impl FnOnce(Node<'_>) -> Imported<bool>,
    ) -> Imported<bool> {
        let stored = StoredChunk::new(&self.folder.regions(self.dimension, kind), chunk);
        let name = format!("chunk [{}, {}]", chunk.x, chunk.z);
        let imported = match stored.read() {
            Ok(None) => Ok(false),
            Ok(Some(root)) => {
                import(Node::root(&root.into())).map_err(|it| format!("{name}: {it}"))
            }
            Err(error) => Err(format!("{name} is damaged: {error}")),
        };
        imported.map_err(|error| in_file(&stored.file, error))
    }

    /// False if the game has not finished generating it.
    fn terrain(
        &self,
        cx: &mut Context<'_>,
        chunk: ChunkPos,
        root: Node<'_>,
        bounds: Region,
    ) -> Imported<bool> {
        let format = Format::of(root, cx.game())?;
        if format.data_version < FLAT_CHUNKS {
            return Err(
                "it was saved before 1.18; open and save the world in a newer release".into()
            );
        }
        let status = root.get("status").map_or_else(|| root.field("Status"), Ok)?;
        if status.id()?.vanilla_path() != Some("full") {
            return Ok(false);
        }
        let (x, z) = (root.field("xPos")?.int()?, root.field("zPos")?.int()?);
        if (ChunkPos { x, z }) != chunk {
            return Err(format!("its place holds the data of chunk [{x}, {z}]"));
        }
        for section in list(root, "sections")?.filter(|_| self.parts.blocks) {
            let y = section.field("Y")?.within(Node::int, -128..=127)?;
            let min = BlockPos::new(x << 4, y << 4, z << 4);
            if let Some(part) = overlap(Region { min, max: min.offset(15, 15, 15) }, bounds) {
                self.section(cx, section, part, format)?;
            }
        }
        for saved in list(root, "block_entities")?.filter(|_| self.parts.block_entities) {
            let [x, y, z] = ["x", "y", "z"].map(|axis| saved.field(axis).and_then(Node::int));
            let pos = BlockPos::new(x?, y?, z?);
            if bounds.contains(pos) {
                format.check(saved.value()).map_err(|it| format!("the block at {pos}: {it}"))?;
                logic::block::load(cx, self.dimension, pos, saved.compound()?);
            }
        }
        Ok(true)
    }

    fn section(
        &self,
        cx: &mut Context<'_>,
        section: Node<'_>,
        part: Region,
        format: Format,
    ) -> Imported {
        let (game, blocks, dimension) = (cx.game(), &mut cx.world.blocks, self.dimension);
        // The sections just above and below the world hold only light.
        let Some(states) = section.get("block_states") else { return Ok(()) };
        let states = Paletted::decode(states, 4, 4, |entry| format.block_state(entry))?;
        if !blocks.is_in_world(dimension, part.min) {
            return match states.palette.iter().all(|state| state.is_air(game)) {
                true => Ok(()),
                false => Err(format!("it has blocks at {}, outside {dimension}", part.min)),
            };
        }
        for pos in part.positions() {
            blocks.set(dimension, pos, states.get(pos)?);
        }
        let Some(biomes) = section.get("biomes") else { return Ok(()) };
        let biomes = Paletted::decode(biomes, 2, 1, |entry| Ok(entry.id()?))?;
        for cell in part.coarse(2).positions() {
            let pos = BlockPos::new(cell.x << 2, cell.y << 2, cell.z << 2);
            let biome = biomes.get(pos)?;
            if blocks.biome(dimension, pos) != biome {
                blocks.set_biome(dimension, pos, biome);
            }
        }
        Ok(())
    }

    fn entities(&self, cx: &mut Context<'_>, root: Node<'_>, bounds: Region) -> Imported {
        let format = Format::of(root, cx.game())?;
        for saved in list(root, "Entities")? {
            let [x, y, z] = saved.field("Pos")?.numbers(|it| it.double())?[..] else {
                return Err("an entity's `Pos` is not three numbers".to_owned());
            };
            let pos = Vec3::new(x, y, z).block();
            if bounds.contains(pos) {
                self.entity(cx, saved.value(), format)
                    .map_err(|error| format!("the entity at {pos}: {error}"))?;
            }
        }
        Ok(())
    }

    fn entity(&self, cx: &mut Context<'_>, saved: &Nbt, format: Format) -> Imported {
        format.check(saved)?;
        let restored = logic::entity::restore(cx, self.dimension, Node::root(saved).compound()?);
        restored.map(drop).map_err(|failure| failure.to_string())
    }
}

/// The game leaves out some lists that are empty.
pub(super) fn list<'a>(
    node: Node<'a>,
    key: &str,
) -> Imported<impl Iterator<Item = Node<'a>> + use<'a>> {
    Ok(node.get(key).map(Node::items).transpose()?.into_iter().flatten())
}

fn overlap(a: Region, b: Region) -> Option<Region> {
    let pick = |a: BlockPos, b: BlockPos, pick: fn(i32, i32) -> i32| {
        BlockPos::new(pick(a.x, b.x), pick(a.y, b.y), pick(a.z, b.z))
    };
    a.intersects(b)
        .then(|| Region { min: pick(a.min, b.min, i32::max), max: pick(a.max, b.max, i32::min) })
}
