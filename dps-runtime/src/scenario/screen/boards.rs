//! The sidebar and boss bars.

use std::cmp::Reverse;

use serde::Serialize;

use super::Line;
use crate::id::{Name, name};
use crate::scenario::assertion::State;
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::scores::{Holder, NumberFormat};
use crate::world::text::Text;

const SIDEBAR_LINES: usize = 15;

/// The scores at the right of the screen.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Sidebar {
    /// The objective's display name.
    pub title: Line,
    /// The 15 highest scores, from the top. Holders whose names start with `#` are hidden.
    pub lines: Vec<SidebarLine>,
}

/// One row of the sidebar.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SidebarLine {
    /// The holder's display name, with its team's prefix and suffix.
    pub name: Line,
    /// The score.
    pub score: i32,
    /// What the number format makes of the score.
    pub shown: Line,
}

/// A bar at the top of the screen.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BossBar {
    /// Its id.
    pub id: &'static str,
    /// The text above it.
    pub name: Line,
    /// Its value.
    pub value: i32,
    /// The value at which it is full.
    pub max: i32,
    /// Its colour.
    pub color: &'static str,
}

impl Sidebar {
    pub(in crate::scenario) fn of(
        State { world, library }: State<'_>,
        player: EntityId,
    ) -> Option<Sidebar> {
        let color = world.boards.color_of(world.entities.get(player).holder());
        let own = color.map(|color| Name::new(&format!("sidebar.team.{color}")));
        let shown = |slot| world.scores.displays.get(&slot).copied();
        let name = own.and_then(shown).or_else(|| shown(name!("sidebar")))?;
        let objective = world.scores.objective(name).ok()?;
        let mut scores = world.scores.scores_in(name);
        scores.retain(|(holder, _)| !holder.to_string().starts_with('#'));
        scores.sort_by_cached_key(|(it, score)| (Reverse(*score), it.to_string().to_lowercase()));
        let lines = scores.into_iter().take(SIDEBAR_LINES).map(|(holder, score)| {
            let own = objective.lines.get(&holder).cloned().unwrap_or_default();
            let format = own.number_format.as_ref().or(objective.number_format.as_ref());
            SidebarLine {
                name: Line::of(&holder_name(world, holder, own.name), library),
                score,
                shown: Line::of(&formatted(score, format), library),
            }
        });
        Some(Sidebar { title: Line::of(&objective.display_name, library), lines: lines.collect() })
    }
}

fn holder_name(world: &World, holder: Holder, own: Option<Text>) -> Text {
    let name = own.unwrap_or_else(|| Text::literal(holder.to_string()));
    match world.boards.team_options_of(holder) {
        Some(team) => team.dress(name),
        None => name,
    }
}

fn formatted(score: i32, format: Option<&NumberFormat>) -> Text {
    let mut number = Text::literal(score.to_string());
    match format {
        None => number.styled("color", "red"),
        Some(NumberFormat::Blank) => Text::default(),
        Some(NumberFormat::Fixed(text)) => text.clone(),
        Some(NumberFormat::Styled(style)) => {
            number.edit().style = style.clone();
            number
        }
    }
}

impl BossBar {
    pub(in crate::scenario) fn all(
        State { world, library }: State<'_>,
        player: EntityId,
    ) -> Vec<BossBar> {
        let uuid = world.entities.get(player).uuid;
        let bars = world.boards.bossbars.iter();
        bars.filter(|(_, bar)| bar.visible && bar.players.contains(&uuid))
            .map(|(id, bar)| BossBar {
                id: id.as_str(),
                name: Line::of(&bar.name, library),
                value: bar.value,
                max: bar.max,
                color: bar.color.as_str(),
            })
            .collect()
    }
}
