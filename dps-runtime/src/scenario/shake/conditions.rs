//! Which conditions a test is tried under, and in what order.

use super::{Scratch, Shaker};
use crate::id::Id;
use crate::sim::Variation;
use crate::world::random::Random;

const FARTHEST: i32 = 29_000_000;
const CHUNK_DELAYS: [u32; 2] = [20, 60];
const OTHER_DIMENSIONS: [&str; 2] = ["the_nether", "the_end"];

/// What decides which conditions mean something to a test.
#[derive(Clone, Copy)]
pub struct Circumstances {
    /// Whether it runs in an area, which can be put anywhere. A manifest names its own places.
    pub has_area: bool,
    pub can_leave_overworld: bool,
    pub has_acting_player: bool,
    /// How many moments there are for a `/reload` after the test has begun.
    pub pauses: u32,
}

impl Circumstances {
    /// Every kind once, and then without end the kinds that have further values.
    pub(super) fn conditions(
        self,
        shaker: &Shaker,
        scratch: &Scratch,
    ) -> impl Iterator<Item = Variation> {
        let mut random = Random::new(shaker.seed, Id::parse("dps:shake"));
        (0..)
            .flat_map(move |round| self.round(round, shaker.tries_dimensions, scratch, &mut random))
    }

    fn round(
        &self,
        round: usize,
        dimensions: bool,
        scratch: &Scratch,
        random: &mut Random,
    ) -> Vec<Variation> {
        let dimension =
            OTHER_DIMENSIONS.get(round).filter(|_| dimensions && self.can_leave_overworld);
        let delay = CHUNK_DELAYS.get(round).filter(|_| self.has_area);
        let is_first = round == 0;
        let conditions = [
            dimension.and_then(|name| Id::parse(name)).map(Variation::Dimension),
            Some(Variation::Seed(random.between(1, i32::MAX - 1).into())),
            self.has_area.then(|| place(round, random)),
            (is_first && self.has_acting_player).then_some(Variation::SecondPlayer),
            scratch.leftovers(round).map(Variation::Leftover),
            self.pause(round).map(Variation::Reload),
            is_first.then_some(Variation::ExtraPlayer),
            is_first.then_some(Variation::ReversedOrder),
            is_first.then_some(Variation::Reload(0)),
            delay.copied().map(Variation::LateChunks),
        ];
        conditions.into_iter().flatten().collect()
    }

    /// From both ends toward the middle.
    fn pause(&self, round: usize) -> Option<u32> {
        let round = u32::try_from(round).ok().filter(|round| *round < self.pauses)?;
        Some(if round % 2 == 0 { 1 + round / 2 } else { self.pauses - round / 2 })
    }
}

/// The origin, the corner where signs and chunks change, and then anywhere.
fn place(round: usize, random: &mut Random) -> Variation {
    let mut far = || random.between(-FARTHEST, FARTHEST);
    match round {
        0 => Variation::Place(0, 0),
        1 => Variation::Place(-1, -1),
        _ => Variation::Place(far(), far()),
    }
}
