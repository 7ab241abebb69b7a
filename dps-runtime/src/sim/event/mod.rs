//! Things that a test says a player has done.

mod change;
mod description;
mod kind;
mod subjects;
mod trace;

use super::server_source;
use crate::failure::Outcome;
use crate::id::Name;
use crate::logic::advancement::{self, Verdict};
use crate::logic::{Context, action};
use crate::vm::{Fault, Vm};
use crate::world::source::Source;
pub use description::PlayerEvent;
use kind::Kind;
use subjects::Subjects;
pub use trace::{EventTrace, MetCriterion, MissedCriterion, TracedInput, TracedPosition};

/// Makes the event's change, fires its triggers and runs the rewards. An event that makes no sense gives a trace with an error.
pub fn apply(vm: &mut Vm<'_>, event: &PlayerEvent) -> Result<EventTrace, Fault> {
    let mut trace = EventTrace {
        tick: vm.world.time,
        player: event.player.clone(),
        kind: event.type_name(),
        ..EventTrace::default()
    };
    match vm.act(&server_source(vm.world), |cx| happen(cx, event, &mut trace))? {
        Ok(()) => trace.success = true,
        Err(failure) => {
            trace.error_code = Some("INPUT_FORMAT");
            trace.error_message = Some(failure.to_string());
        }
    }
    Ok(trace)
}

fn happen(cx: &mut Context<'_>, event: &PlayerEvent, trace: &mut EventTrace) -> Outcome<()> {
    let name = Name::new(&event.player);
    let player = match cx.world.entities.player(name) {
        Some(player) => player,
        None => action::join(cx, name, false)?,
    };
    let source = Source::of(player, cx.world.entities.get(player));
    let cx = &mut cx.from(&source);
    let kind = Kind::named(&trace.kind);
    let subjects = Subjects::find(cx, player, kind, event, trace)?;
    let changed = change::make(cx, kind, &subjects);
    if changed.is_ok() {
        let facts = subjects.facts(cx, kind);
        for trigger in kind.triggers() {
            for verdict in advancement::fire_explained(cx, player, trigger, &facts) {
                note(trace, verdict);
            }
        }
    }
    subjects.dismiss(cx);
    changed
}

fn note(trace: &mut EventTrace, verdict: Verdict) {
    let (id, criterion) = (verdict.advancement.to_string(), verdict.criterion.to_string());
    match verdict.outcome {
        Ok(completed) => trace.advancements.push(MetCriterion { id, criterion, completed }),
        Err(reason) => trace.advancement_failures.push(MissedCriterion { id, criterion, reason }),
    }
}
