//! The `trace`, `eventTrace` and `diagnostic` families.

use super::compare::{Comparison, Search, bare_id, describe};
use super::{CheckRecords, Verdict};
use crate::observe::diff::DiffKind;
use crate::observe::{Wanted, record};
use crate::scenario::Sandbox;
use crate::scenario::choices::InputDevice;
use crate::scenario::error::Error;
use crate::scenario::input::{Bounds, records};
use crate::scenario::sandbox::TRACES;
use crate::sim::event;

records! {
    /// Lines that ran and meet every field. One must, unless `count` says otherwise.
    #[derive(Default)]
    pub struct Trace {
        optional {
            /// The whole command, with its macro arguments filled in.
            command: String,
            /// Its first word.
            root: String,
            /// Part of the command.
            contains: String,
            /// Whether it succeeded.
            success: bool,
            /// Part of the path of its file.
            file_contains: String,
            /// A function anywhere on the stack.
            function: String,
            /// How many outputs it and its body left.
            outputs: Bounds,
            /// Part of the text of one of those outputs.
            output_contains | "output": String,
            /// A target of that output.
            output_target | "target": String,
            /// Whether it changed the state.
            has_diff: bool,
            /// The JSON Pointer of one change.
            diff_path: String,
            /// The kind of that change.
            diff_kind: DiffKind,
            /// Part of that change's text form.
            diff_contains: String,
            /// How many traces match.
            count: Bounds,
        }
    }

    /// Player events that meet every field. One must, unless `count` says otherwise.
    #[derive(Default)]
    pub struct EventTrace {
        optional {
            /// The player.
            player: String,
            /// The event's type.
            kind as "type": String,
            /// Whether it could happen.
            success: bool,
            /// An advancement with a criterion that it met.
            advancement: String,
            /// That criterion.
            criterion: String,
            /// An advancement with a criterion that it missed.
            failed_advancement: String,
            /// That criterion.
            failed_criterion: String,
            /// Part of the reason why it missed.
            failure_contains | "failureReasonContains": String,
            /// The item.
            item: String,
            /// The type of the other entity.
            entity: String,
            /// The selector or UUID that the event was given.
            target: String,
            /// The UUID of the other entity.
            target_uuid: String,
            /// The `response` of an interaction entity.
            response: bool,
            /// The block.
            block: String,
            /// The block's x.
            block_x: i32,
            /// The block's y.
            block_y: i32,
            /// The block's z.
            block_z: i32,
            /// The recipe.
            recipe: String,
            /// The dimension that was left.
            from: String,
            /// The dimension that was entered.
            to: String,
            /// The damage type.
            damage_source | "damageType": String,
            /// The damage.
            damage_amount | "amount" | "damage": f64,
            /// Where an input came from.
            input_device | "device": InputDevice,
            /// The key or the button.
            input_code | "key" | "button" | "mouseButton": String,
            /// What was done with it.
            input_action | "action": String,
            /// How many events match.
            count: Bounds,
        }
    }

    /// Errors of steps that allow failure or, if there are none, errors that functions went on from.
    #[derive(Default)]
    pub struct Diagnostic {
        optional {
            /// The number of the step, from 1.
            step: i64,
            /// The release.
            version: String,
            /// The kind of error, in any case, such as `COMMAND_ERROR`.
            code: String,
            /// The whole command.
            command: String,
            /// Its first word.
            root: String,
            /// The whole message.
            message: String,
            /// Part of the message or of the command.
            contains: String,
            /// How many errors match.
            count: Bounds,
        }
    }
}

impl Trace {
    /// Those of `traces` that match. Fails unless their number is within `count`.
    pub(in crate::scenario) fn select<'a>(
        &self,
        traces: &'a [record::Trace],
        count: Option<Bounds>,
    ) -> Result<Vec<&'a record::Trace>, Error> {
        let search = Search {
            candidates: traces,
            compare: &|c, trace| self.compare(c, trace),
            label: &summary,
        };
        search.require(count, || describe("trace", self, &["count"]))
    }

    fn compare(&self, c: &mut Comparison, trace: &record::Trace) {
        c.text("command", self.command.as_deref(), &trace.command);
        c.text("root", self.root.as_deref(), &trace.root);
        c.contains("command", self.contains.as_deref(), &trace.command);
        c.equal("success", self.success, trace.success);
        c.contains(
            "file",
            self.file_contains.as_deref(),
            trace.source.file.as_deref().unwrap_or_default(),
        );
        if let Some(function) = &self.function {
            let stack: Vec<&str> =
                trace.source.function_stack.iter().map(|frame| bare_id(frame.id)).collect();
            c.includes("stack", Some(bare_id(function)), &stack);
        }
        c.bounds("outputs", self.outputs, trace.outputs as i64);
        if self.output_contains.is_some() || self.output_target.is_some() {
            c.some("output", None, &trace.output_events, &|c, output| {
                c.contains("text", self.output_contains.as_deref(), &output.text);
                c.includes("targets", self.output_target.clone(), &output.targets);
            });
        }
        c.equal("hasDiff", self.has_diff, !trace.snapshot_diffs.is_empty());
        if self.diff_path.is_some() || self.diff_kind.is_some() || self.diff_contains.is_some() {
            c.some("diff", None, &trace.snapshot_diffs, &|c, change| {
                c.text("path", self.diff_path.as_deref(), &change.path);
                c.change(self.diff_kind, self.diff_contains.as_deref(), change);
            });
        }
    }
}

/// One line about a trace, for a message.
pub fn summary(trace: &record::Trace) -> String {
    let status = if trace.success { "ok" } else { "failed" };
    let file = trace.source.file.as_deref().unwrap_or_default();
    let line = trace.source.line.map(|line| format!(":{line}")).unwrap_or_default();
    format!("{file}{line}   {}   ({status})", trace.command)
}

impl CheckRecords for Trace {
    fn needs(&self) -> Wanted {
        TRACES
    }

    fn check(&self, sandbox: &mut Sandbox) -> Verdict {
        self.select(sandbox.traces(), self.count).map(drop)
    }
}

impl EventTrace {
    /// Those of `traces` that match. Fails unless their number is within `count`.
    pub(in crate::scenario) fn select<'a>(
        &self,
        traces: &'a [event::EventTrace],
        count: Option<Bounds>,
    ) -> Result<Vec<&'a event::EventTrace>, Error> {
        let search = Search {
            candidates: traces,
            compare: &|c, trace| {
                self.compare_facts(c, trace);
                self.compare_criteria(c, trace);
            },
            label: &|trace| format!("{} by {} at tick {}", trace.kind, trace.player, trace.tick),
        };
        search.require(count, || describe("eventTrace", self, &["count"]))
    }

    fn compare_facts(&self, c: &mut Comparison, trace: &event::EventTrace) {
        c.text("player", self.player.as_deref(), &trace.player);
        c.text(
            "type",
            self.kind.as_ref().map(|kind| kind.replace('-', "_")).as_deref(),
            &trace.kind,
        );
        c.equal("success", self.success, trace.success);
        let ids = [
            ("item", &self.item, &trace.item),
            ("entity", &self.entity, &trace.entity),
            ("target", &self.target, &trace.target),
            ("targetUuid", &self.target_uuid, &trace.target_uuid),
            ("block", &self.block, &trace.block),
            ("recipe", &self.recipe, &trace.recipe),
            ("from", &self.from, &trace.from),
            ("to", &self.to, &trace.to),
            ("damageSource", &self.damage_source, &trace.damage_source),
        ];
        for (name, expected, found) in ids {
            c.id(name, expected.as_deref(), found.as_deref());
        }
        c.optional("response", self.response, trace.response);
        c.optional("blockX", self.block_x, trace.block_pos.map(|pos| pos.x));
        c.optional("blockY", self.block_y, trace.block_pos.map(|pos| pos.y));
        c.optional("blockZ", self.block_z, trace.block_pos.map(|pos| pos.z));
        c.optional("damageAmount", self.damage_amount, trace.damage_amount);
        let input = trace.input.as_ref();
        c.optional(
            "inputDevice",
            self.input_device.map(InputDevice::as_str),
            input.map(|input| input.device),
        );
        c.optional("inputCode", self.input_code.as_ref(), input.map(|input| &input.code));
        c.optional("inputAction", self.input_action.as_ref(), input.map(|input| &input.action));
    }

    fn compare_criteria(&self, c: &mut Comparison, trace: &event::EventTrace) {
        if self.advancement.is_some() || self.criterion.is_some() {
            let is_wanted = |id: &str, criterion: &str| {
                self.advancement.as_deref().is_none_or(|wanted| bare_id(wanted) == bare_id(id))
                    && self.criterion.as_deref().is_none_or(|wanted| wanted == criterion)
            };
            c.require(
                trace.advancements.iter().any(|met| is_wanted(&met.id, &met.criterion)),
                || match trace
                    .advancement_failures
                    .iter()
                    .find(|missed| is_wanted(&missed.id, &missed.criterion))
                {
                    Some(missed) => format!(
                        "it missed `{}` of {}: {}",
                        missed.criterion, missed.id, missed.reason
                    ),
                    None => "it met no such criterion".to_owned(),
                },
            );
        }
        if self.failed_advancement.is_some()
            || self.failed_criterion.is_some()
            || self.failure_contains.is_some()
        {
            c.some("missed criterion", None, &trace.advancement_failures, &|c, missed| {
                c.id("advancement", self.failed_advancement.as_deref(), Some(&missed.id));
                c.text("name", self.failed_criterion.as_deref(), &missed.criterion);
                c.contains("reason", self.failure_contains.as_deref(), &missed.reason);
            });
        }
    }
}

impl CheckRecords for EventTrace {
    fn check(&self, sandbox: &mut Sandbox) -> Verdict {
        self.select(sandbox.event_traces(), self.count).map(drop)
    }
}

impl CheckRecords for Diagnostic {
    fn check(&self, sandbox: &mut Sandbox) -> Verdict {
        let search = Search {
            candidates: &sandbox.numbered_diagnostics(),
            compare: &|c, (step, found)| {
                c.optional("step", self.step, step.map(|step| step as i64));
                c.text("version", self.version.as_deref(), found.version);
                c.text("code", self.code.as_deref().map(str::to_uppercase).as_deref(), found.code);
                c.text("command", self.command.as_deref(), &found.command);
                c.text("root", self.root.as_deref(), &found.root);
                c.text("message", self.message.as_deref(), &found.message);
                c.contains(
                    "message",
                    self.contains.as_deref().filter(|part| !found.command.contains(part)),
                    &found.message,
                );
            },
            label: &|(_, found)| format!("{}: {}   {}", found.code, found.message, found.command),
        };
        search.require(self.count, || describe("diagnostic", self, &["count"])).map(drop)
    }
}
