//! `ride`

use serde_json::json;

use super::targets_record;
use crate::command::{Effect, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Outcome};
use crate::logic::selector::OneEntity;
use crate::logic::{Context, entity};

pub const RIDE: Syntax =
    Syntax::new("ride", parse, "Mounts and dismounts. A rider takes its seat in the next tick.");

struct Ride {
    rider: OneEntity,
    /// `None` dismounts.
    vehicle: Option<OneEntity>,
}

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let rider = parser.next()?;
    let mounts = parser.literal(&["mount", "dismount"])? == "mount";
    Ok(Box::new(Ride { rider, vehicle: mounts.then(|| parser.next()).transpose()? }))
}

impl Effect for Ride {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let rider = self.rider.one(cx)?;
        let (action, vehicle) = if let Some(vehicle) = &self.vehicle {
            let vehicle = vehicle.one(cx)?;
            entity::start_riding(cx, rider, vehicle)?;
            ("mount", vehicle)
        } else {
            let vehicle = cx.world.entities.dismount(rider);
            ("dismount", vehicle.ok_or(Failure::Unchanged("the entity is not riding"))?)
        };
        cx.record(|world| {
            let vehicle = world.entities.get(vehicle).holder().to_string();
            let extra = json!({"action": action, "vehicle": vehicle});
            targets_record(world, &format!("ride {action}"), &[rider], extra)
        });
        Ok(1)
    }
}
