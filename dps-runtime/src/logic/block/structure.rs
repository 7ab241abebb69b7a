//! Structure templates.

use super::placing::{Updates, place, update_around};
use super::state::state_from_nbt;
use super::transform::{Mirror, Transform};
use crate::game::{BlockState, Game};
use crate::id::{Id, name};
use crate::logic::{Context, entity};
use crate::nbt::{Compound, Decoded, Nbt, Node};
use crate::world::block::Region;
use crate::world::geometry::{BlockPos, Vec3};
use crate::world::random::Random;

#[derive(Debug, Clone)]
pub struct Structure {
    pub size: BlockPos,
    /// One of them is drawn each time. An unknown block is air.
    palettes: Vec<Vec<BlockState>>,
    blocks: Vec<TemplateBlock>,
    entities: Vec<(Vec3, Compound)>,
}

#[derive(Debug, Clone)]
struct TemplateBlock {
    pos: BlockPos,
    state: usize,
    nbt: Option<Compound>,
}

#[derive(Debug, Clone, Copy)]
pub struct Placement {
    /// Clockwise.
    pub quarter_turns: usize,
    pub mirror: Mirror,
    /// The chance that each block is placed.
    pub integrity: f32,
    /// For `integrity` and the choice of palette. With 0, the world's generator gives one.
    pub seed: i64,
    pub updates: Updates,
}

impl Default for Placement {
    fn default() -> Placement {
        Placement {
            quarter_turns: 0,
            mirror: Mirror::None,
            integrity: 1.0,
            seed: 0,
            updates: Updates::All,
        }
    }
}

impl Placement {
    fn transform(&self) -> Transform {
        Transform { mirror: self.mirror, quarter_turns: self.quarter_turns }
    }
}

fn vector(node: Node<'_>) -> Decoded<Vec3> {
    match node.numbers(|number| number.within(Node::double, -30_000_000.0..=30_000_000.0))?[..] {
        [x, y, z] => Ok(Vec3::new(x, y, z)),
        _ => Err(node.expected("three numbers")),
    }
}

impl Structure {
    pub fn decode(file: &Compound, game: &Game) -> Decoded<Structure> {
        let root = Nbt::from(file.clone());
        let node = Node::root(&root);
        let palette = |list: Node<'_>| {
            list.list(|state| Ok(state_from_nbt(game, state.value()).unwrap_or_default()))
        };
        let palettes = match node.get("palettes") {
            Some(palettes) => palettes.list(palette)?,
            None => vec![node.or("palette", Vec::new(), palette)?],
        };
        let block = |block: Node<'_>| {
            let nbt = block.opt("nbt", Node::compound)?.cloned();
            Ok(TemplateBlock {
                pos: vector(block.field("pos")?)?.block(),
                state: block.field("state")?.int()? as usize,
                nbt,
            })
        };
        let entity =
            |it: Node<'_>| Ok((vector(it.field("pos")?)?, it.field("nbt")?.compound()?.clone()));
        Ok(Structure {
            size: vector(node.field("size")?)?.block(),
            palettes,
            blocks: node.or("blocks", Vec::new(), |blocks| blocks.list(block))?,
            entities: node.or("entities", Vec::new(), |entities| entities.list(entity))?,
        })
    }

    /// The box that it takes up when it is placed at `origin`.
    pub fn bounds(&self, origin: BlockPos, placement: &Placement) -> Region {
        let far = placement.transform().block(self.size.offset(-1, -1, -1));
        Region::between(origin, origin.offset(far.x, far.y, far.z))
    }

    /// Mirrors and turns it about `origin`, where its first block goes. False if there is nothing in it.
    pub fn place(
        &self,
        cx: &mut Context<'_>,
        dimension: Id,
        origin: BlockPos,
        placement: &Placement,
    ) -> bool {
        if self.palettes.is_empty() || (self.blocks.is_empty() && self.entities.is_empty()) {
            return false;
        }
        self.place_blocks(cx, dimension, origin, placement);
        for (position, saved) in &self.entities {
            let at = placement.transform().point(*position) + origin.corner();
            // Like the game, go on past an entity that cannot be made.
            entity::restore(cx, dimension, &placed_entity(saved, at, placement.transform())).ok();
        }
        true
    }

    /// Turns it about the corner that leaves it inside `area`.
    pub fn place_inside(
        &self,
        cx: &mut Context<'_>,
        dimension: Id,
        Region { min, max }: Region,
        quarter_turns: usize,
    ) {
        let corners = [(min.x, min.z), (max.x, min.z), (max.x, max.z), (min.x, max.z)];
        let (x, z) = corners[quarter_turns];
        let placement = Placement { quarter_turns, ..Placement::default() };
        self.place(cx, dimension, BlockPos::new(x, min.y, z), &placement);
    }

    fn place_blocks(
        &self,
        cx: &mut Context<'_>,
        dimension: Id,
        origin: BlockPos,
        placement: &Placement,
    ) {
        let (game, transform) = (cx.game(), placement.transform());
        let mut random = Random::legacy(if placement.seed == 0 {
            cx.world.random.general.long()
        } else {
            placement.seed
        });
        let palette = &self.palettes[random.below(self.palettes.len() as i32) as usize];
        let palette: Vec<_> = palette.iter().map(|&state| transform.state(game, state)).collect();
        let mut placed = Vec::new();
        for block in self
            .blocks
            .iter()
            .filter(|_| placement.integrity >= 1.0 || random.float() <= placement.integrity)
        {
            let offset = transform.block(block.pos);
            let pos = origin.offset(offset.x, offset.y, offset.z);
            let state = palette.get(block.state).copied().unwrap_or_default();
            if block.nbt.is_some() {
                cx.world.blocks.set(dimension, pos, BlockState::AIR);
            }
            place(cx, dimension, pos, state, block.nbt.as_ref(), Updates::None);
            placed.push(pos);
        }
        if placement.updates == Updates::All {
            placed.into_iter().for_each(|pos| update_around(cx.world, dimension, pos));
        }
    }
}

fn placed_entity(saved: &Compound, at: Vec3, transform: Transform) -> Compound {
    let angle = |index| {
        saved.get(name!("Rotation")).and_then(|it| it.element(index)?.as_f32()).unwrap_or(0.0)
    };
    let mut placed = saved
        .clone()
        .with(name!("Pos"), Nbt::from_iter([at.x, at.y, at.z]))
        .with(name!("Rotation"), Nbt::from_iter([transform.yaw(angle(0)), angle(1)]));
    // A hanging entity takes its block from `Pos` when it is not told one.
    for key in ["UUID", "block_pos", "TileX", "TileY", "TileZ"] {
        placed.remove(key);
    }
    placed
}
