//! The ways in which one server differs from the next, which a pack should not notice.

use std::fmt;
use std::str::FromStr;

use crate::id::{Id, Name};
use crate::world::block::WORLD_SPAN;

/// The name of the player that a variation adds.
pub const BYSTANDER: &str = "Bystander";

/// The server gives up on a tick long before a chunk takes this many.
const MAX_CHUNK_DELAY: u32 = 1200;
/// Room for a test's area inside the edge of the world.
const MARGIN: i32 = 1000;

const FORMS: &str = "`seed=N`, `place=X,Z`, `dimension=the_nether`, `reversed-order`, `extra-player`, `second-player`, `reload`, \
                     `reload=N`, `late-chunks=TICKS` or `leftover=HOLDER OBJECTIVE VALUE`";

#[derive(Debug, Clone, PartialEq)]
pub enum Variation {
    /// Another seed for the world, with the test in the same place.
    Seed(i64),
    /// The x and z of the test's origin.
    Place(i32, i32),
    Dimension(Id),
    /// Players and entities are listed last to first.
    ReversedOrder,
    /// Another player joins first, and stands some way off.
    ExtraPlayer,
    /// Another player does what the test's dummy does, in the same tick.
    SecondPlayer,
    /// `/reload` before this tick of an mcfunction test, or this many steps after another test's `load`.
    Reload(u32),
    /// Forced chunks take this many more ticks to load.
    LateChunks(u32),
    /// Scores that an earlier call left behind.
    Leftover(Vec<Leftover>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Leftover {
    pub holder: Name,
    pub objective: Name,
    pub value: i32,
}

impl Variation {
    /// What a test with no area says of a condition that needs one.
    pub const NO_AREA: &str = "place, dimension and chunk loading vary only for mcfunction tests";

    /// Whether it means something only to a test that runs in an area.
    pub fn needs_area(&self) -> bool {
        matches!(self, Variation::Place(..) | Variation::Dimension(_) | Variation::LateChunks(_))
    }

    /// Words that follow "the test fails".
    pub fn describe(&self) -> String {
        match self {
            Variation::Seed(seed) => format!("with the seed {seed}"),
            Variation::Place(x, z) => format!("when it runs at x {x}, z {z}"),
            Variation::Dimension(dimension) => format!("in {dimension}"),
            Variation::ReversedOrder => "with players and entities in the opposite order".into(),
            Variation::ExtraPlayer => "with another player online".into(),
            Variation::SecondPlayer => "when a second player does the same in the same tick".into(),
            Variation::Reload(0) => "after a `/reload`".into(),
            Variation::Reload(_) => "with a `/reload` partway through".into(),
            Variation::LateChunks(ticks) => {
                format!("when forced chunks take {ticks} more ticks to load")
            }
            Variation::Leftover(scores) => {
                let show = |Leftover { holder, objective, value }: &Leftover| {
                    format!("{value} in the score {holder} {objective}")
                };
                let scores: Vec<_> = scores.iter().map(show).collect();
                format!("when an earlier call has left {}", scores.join(" and "))
            }
        }
    }
}

/// As `--under` takes it.
impl fmt::Display for Variation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Variation::Seed(seed) => write!(f, "seed={seed}"),
            Variation::Place(x, z) => write!(f, "place={x},{z}"),
            Variation::Dimension(id) => write!(f, "dimension={id}"),
            Variation::ReversedOrder => f.write_str("reversed-order"),
            Variation::ExtraPlayer => f.write_str("extra-player"),
            Variation::SecondPlayer => f.write_str("second-player"),
            Variation::Reload(0) => f.write_str("reload"),
            Variation::Reload(moment) => write!(f, "reload={moment}"),
            Variation::LateChunks(ticks) => write!(f, "late-chunks={ticks}"),
            Variation::Leftover(scores) => {
                let show = |it: &Leftover| format!("{} {} {}", it.holder, it.objective, it.value);
                write!(f, "leftover={}", scores.iter().map(show).collect::<Vec<_>>().join(" "))
            }
        }
    }
}

impl FromStr for Variation {
    type Err = String;

    fn from_str(text: &str) -> Result<Variation, String> {
        let read = match text.split_once('=').unwrap_or((text, "")) {
            ("seed", seed) => seed.parse().ok().map(Variation::Seed),
            ("place", place) => read_place(place),
            ("dimension", id) => {
                Id::parse(id).filter(is_vanilla_dimension).map(Variation::Dimension)
            }
            ("reversed-order", "") => Some(Variation::ReversedOrder),
            ("extra-player", "") => Some(Variation::ExtraPlayer),
            ("second-player", "") => Some(Variation::SecondPlayer),
            ("reload", "") => Some(Variation::Reload(0)),
            ("reload", moment) => moment.parse().ok().map(Variation::Reload),
            ("late-chunks", ticks) => {
                ticks.parse().ok().filter(|it| *it <= MAX_CHUNK_DELAY).map(Variation::LateChunks)
            }
            ("leftover", scores) => read_leftovers(scores).map(Variation::Leftover),
            _ => None,
        };
        read.ok_or_else(|| format!("this is no condition, or it is out of range; write {FORMS}"))
    }
}

fn is_vanilla_dimension(id: &Id) -> bool {
    matches!(id.vanilla_path(), Some("overworld" | "the_nether" | "the_end"))
}

fn read_place(text: &str) -> Option<Variation> {
    let inside = WORLD_SPAN.start + MARGIN..WORLD_SPAN.end - MARGIN;
    let axis = |text: &str| text.parse().ok().filter(|it| inside.contains(it));
    let (x, z) = text.split_once(',')?;
    Some(Variation::Place(axis(x)?, axis(z)?))
}

fn read_leftovers(text: &str) -> Option<Vec<Leftover>> {
    let read = |words: &[&str]| {
        let [holder, objective, value] = words else { return None };
        let (holder, objective) = (Name::new(holder), Name::new(objective));
        Some(Leftover { holder, objective, value: value.parse().ok()? })
    };
    text.split(' ').collect::<Vec<_>>().chunks(3).map(read).collect()
}
