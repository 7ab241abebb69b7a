//! What `time` needs to know of timelines and dimension types, the game's own and those of packs.

use crate::game::Registry;
use crate::id::{Id, id};
use crate::logic::Library;
use crate::nbt::Node;

pub const DAY_LENGTH: i64 = 24_000;

/// The markers of the `day` timeline.
const DAY_MARKERS: [(&str, i64); 6] = [
    ("wake_up_from_sleep", 0),
    ("day", 1000),
    ("noon", 6000),
    ("night", 13_000),
    ("midnight", 18_000),
    ("roll_village_siege", 18_000),
];

#[derive(Clone, Copy)]
pub struct Timeline {
    pub clock: Id,
    pub period: Option<i64>,
}

/// A named moment of a timeline.
#[derive(Clone, Copy)]
pub struct Marker {
    pub timeline: Timeline,
    pub ticks: i64,
}

impl Timeline {
    pub fn of(library: &Library, id: Id) -> Timeline {
        if let Some(file) = file(library, Registry::Timeline, id) {
            return Timeline {
                clock: id_field(file, "clock").unwrap_or(id!("overworld")),
                period: ticks_field(file, "period_ticks").filter(|&period| period > 0),
            };
        }
        let period = match id.path() {
            "early_game" => None,
            "moon" => Some(8 * DAY_LENGTH),
            _ => Some(DAY_LENGTH),
        };
        Timeline { clock: id!("overworld"), period }
    }
}

impl Marker {
    /// Each clock can have a marker of the same name.
    pub fn named(library: &Library, name: Id) -> Vec<Marker> {
        let in_timeline = |timeline: Id| {
            let ticks = match file(library, Registry::Timeline, timeline) {
                Some(file) => marker_in_file(file, name)?,
                None if timeline == id!("day") => time_of_day(name.vanilla_path()?)?,
                None => return None,
            };
            Some(Marker { timeline: Timeline::of(library, timeline), ticks })
        };
        library.ids(Registry::Timeline).filter_map(in_timeline).collect()
    }

    /// When it next comes round. One that does not repeat may be in the past.
    pub fn next_after(self, now: i64) -> i64 {
        match self.timeline.period {
            Some(period) => now + (self.ticks - now - 1).rem_euclid(period) + 1,
            None => self.ticks,
        }
    }
}

pub fn time_of_day(marker: &str) -> Option<i64> {
    DAY_MARKERS.iter().find(|(name, _)| *name == marker).map(|&(_, ticks)| ticks)
}

/// The clock that `time` means in a dimension.
pub fn default_clock(library: &Library, dimension: Id) -> Option<Id> {
    let kind = match file(library, Registry::Dimension, dimension).and_then(|it| it.get("type")) {
        Some(inline) if inline.is_compound() => return id_field(inline, "default_clock"),
        Some(named) => named.id().ok()?,
        None => dimension,
    };
    match (file(library, Registry::DimensionType, kind), kind.path()) {
        (Some(file), _) => id_field(file, "default_clock"),
        (None, "the_nether") => None,
        (None, "the_end") => Some(id!("the_end")),
        (None, _) => Some(id!("overworld")),
    }
}

fn marker_in_file(file: Node<'_>, name: Id) -> Option<i64> {
    let mut markers = file.get("time_markers")?.entries().ok()?;
    let (_, marker) = markers.find(|(key, _)| Id::parse(key.as_str()) == Some(name))?;
    marker.long().ok().or_else(|| ticks_field(marker, "ticks"))
}

fn file(library: &Library, registry: Registry, id: Id) -> Option<Node<'_>> {
    library.raw(registry, id).map(Node::json_root)
}

fn id_field(node: Node<'_>, key: &str) -> Option<Id> {
    node.get(key)?.id().ok()
}

fn ticks_field(node: Node<'_>, key: &str) -> Option<i64> {
    node.get(key)?.long().ok()
}
