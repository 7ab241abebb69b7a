//! Things that a test says a player has done.

mod description;
mod kind;
mod trace;

use crate::vm::{Fault, Vm};
pub use description::PlayerEvent;
pub use trace::{EventTrace, MetCriterion, MissedCriterion, TracedInput, TracedPosition};

/// Makes the event's change, fires its triggers and runs the rewards. An event that makes no sense gives a trace with an error.
pub fn apply(_vm: &mut Vm<'_>, _event: &PlayerEvent) -> Result<EventTrace, Fault> {
    todo!()
}
