//! The methods that work on the sandbox.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use dps::internal::observe;
use dps::internal::world::World;
use dps::manifest::{Manifest, RunOptions};
use dps::{Action, CoverageRules, ErrorCode, Fixture, Sandbox, Setup, Step, Wanted};
use serde::Serialize;
use serde_json::{Value, json};

use super::params::{FunctionSource, Params};
use super::{Refusal, editing};
use crate::artifact::resources;
use crate::exit::Result;
use crate::shorthand;

const MOST_CHECKPOINTS: usize = 32;

pub struct Session {
    pub sandbox: Sandbox,
    /// What the last request did before its error.
    pub partial: Option<Value>,
    setup: Setup,
    functions: Vec<FunctionSource>,
    checkpoints: BTreeMap<String, World>,
    resources: Value,
}

type Handler = fn(&mut Session, Params<'_>) -> Result<Value>;

pub fn handler(method: &str) -> Option<Handler> {
    Some(match method {
        "load" => |it, _| it.take(Step::load()),
        "tick" | "ticks" => |it, params| it.take(Step::ticks(params.get("count")?.unwrap_or(1))),
        "runFunction" | "function" => {
            |it, params| it.take(Step::function(&params.require::<String>("id")?))
        }
        "runCommand" | "command" => {
            |it, params| it.run_commands(&[params.require("command")?], params)
        }
        "runCommands" | "commands" => {
            |it, params| it.run_commands(&params.require::<Vec<_>>("commands")?, params)
        }
        "injectPlayerEvent" | "event" => Session::inject_event,
        "applyWorldFixture" | "world" => Session::apply_fixture,
        "runManifest" => Session::run_manifest,
        "reload" => Session::reload,
        "resetWorld" => |it, _| it.reset(),
        "upsertFunctionSource" => Session::upsert_function,
        "outputs" => |it, params| page("outputs", it.sandbox.outputs(), params),
        "traces" => |it, params| page("traces", it.sandbox.traces(), params),
        "eventTraces" => |it, params| page("eventTraces", it.sandbox.event_traces(), params),
        "saveCheckpoint" => Session::save_checkpoint,
        "restoreCheckpoint" => Session::restore_checkpoint,
        "deleteCheckpoint" => Session::delete_checkpoint,
        "checkpoints" => |it, _| Ok(json!({"names": it.checkpoint_names()})),
        "checkCommand" => {
            |it, params| Ok(editing::check(&it.sandbox, &params.require::<String>("command")?))
        }
        "checkCommands" => |it, params| editing::check_all(&it.sandbox, params),
        "completions" => |it, params| editing::completions(&it.sandbox, params),
        "functionSource" => |it, params| editing::function_source(&it.sandbox, params),
        "coverage" => Session::coverage,
        "resetCoverage" => |it, _| {
            it.sandbox.reset_coverage();
            Ok(json!({"reset": true}))
        },
        "state" => |it, _| Ok(it.state()),
        "snapshot" => |it, _| Ok(it.sandbox.snapshot_with_records()?),
        "snapshotString" => {
            |it, _| Ok(json!({"snapshot": format!("{:#}", it.sandbox.snapshot_with_records()?)}))
        }
        "resources" => |it, _| {
            Ok(
                json!({"summary": it.resources, "resources": resources::entries(it.sandbox.loaded())}),
            )
        },
        _ => return None,
    })
}

fn page(key: &str, records: &[impl Serialize], params: Params<'_>) -> Result<Value> {
    let from = params.get("from")?.unwrap_or(0);
    Ok(json!({"from": from, "total": records.len(), key: since(records, from)}))
}

fn since<T>(records: &[T], from: usize) -> &[T] {
    records.get(from..).unwrap_or_default()
}

fn load(setup: &Setup, functions: &[FunctionSource]) -> Result<Sandbox> {
    Ok(functions.iter().try_fold(setup.clone(), |setup, it| it.add_to(setup))?.sandbox()?)
}

impl Session {
    pub fn open(params: Params<'_>, interrupt: Arc<AtomicBool>) -> Result<Session> {
        let (setup, functions) = (params.setup()?, params.functions()?);
        let mut sandbox = load(&setup, &functions)?;
        sandbox.record(Wanted { outputs: true, traces: true, coverage: true });
        sandbox.interrupt_on(interrupt);
        let resources = resources::summary(sandbox.loaded());
        Ok(Session {
            sandbox,
            partial: None,
            setup,
            functions,
            checkpoints: BTreeMap::new(),
            resources,
        })
    }

    pub fn state(&mut self) -> Value {
        let (outputs, traces, event_traces) = self.record_counts();
        let entities = &self.sandbox.world().entities;
        json!({
            "version": self.sandbox.version(), "gameTime": self.sandbox.game_time(),
            "entities": entities.all().len(), "players": entities.players().len(),
            "outputs": outputs, "traces": traces, "eventTraces": event_traces,
            "functions": self.resources["functions"], "checkpoints": self.checkpoint_names(),
            "resources": self.resources,
        })
    }

    fn record_counts(&mut self) -> (usize, usize, usize) {
        (
            self.sandbox.outputs().len(),
            self.sandbox.traces().len(),
            self.sandbox.event_traces().len(),
        )
    }

    /// What `work` did. After an error that is [`Session::partial`].
    fn track(
        &mut self,
        work: impl FnOnce(&mut Sandbox) -> Result<(), dps::Error>,
    ) -> Result<Value> {
        let (before, commands) = (self.sandbox.world().clone(), self.sandbox.commands_run());
        let (outputs, traces, event_traces) = self.record_counts();
        let outcome = work(&mut self.sandbox);
        self.sandbox.forget_interrupt();
        let count_key = if outcome.is_ok() { "commands" } else { "commandsCompleted" };
        let done = json!({
            count_key: self.sandbox.commands_run() - commands,
            "outputs": since(self.sandbox.outputs(), outputs),
            "traces": since(self.sandbox.traces(), traces),
            "eventTraces": since(self.sandbox.event_traces(), event_traces),
            "snapshotDiffs": observe::world_diff(&before, self.sandbox.world()),
            "state": self.state(),
        });
        let Err(error) = outcome else { return Ok(done) };
        self.partial = Some(done);
        Err(error.into())
    }

    fn take(&mut self, step: Step) -> Result<Value> {
        self.track(|sandbox| sandbox.apply(step))
    }

    fn run_commands(&mut self, commands: &[String], params: Params<'_>) -> Result<Value> {
        let file = params.get("file")?.unwrap_or("<serve>".to_owned());
        let first_line = params.get::<u32>("line")?.or((commands.len() > 1).then_some(1));
        let allow_failure = params.get("allowFailure")?.unwrap_or(false);
        let is_command = |text: &str| !text.is_empty() && !text.starts_with('#');
        let lines = (0..).zip(commands).filter(|(_, text)| is_command(text.trim()));
        let steps = lines.map(|(offset, text)| {
            let line = first_line.map(|first| first.saturating_add(offset));
            let mut step = Step::command(text).written_at(&file, line);
            step.allow_failure = allow_failure;
            step
        });
        self.track(|sandbox| steps.into_iter().try_for_each(|step| sandbox.apply(step)))
    }

    fn inject_event(&mut self, params: Params<'_>) -> Result<Value> {
        let event = match params.get("event")? {
            Some(Value::String(text)) => shorthand::event(&text)?,
            Some(_) => params.require("event")?,
            None => params.whole()?,
        };
        self.take(Step::event(event))
    }

    fn apply_fixture(&mut self, params: Params<'_>) -> Result<Value> {
        let file = params.get::<PathBuf>("path")?.map(Fixture::from_file);
        self.take(Step::world(file.map_or_else(|| params.require("world"), Ok)?))
    }

    /// In this sandbox, whatever release and packs the manifest names.
    fn run_manifest(&mut self, params: Params<'_>) -> Result<Value> {
        let manifest = Manifest::load(&params.require::<PathBuf>("path")?)?;
        let options =
            RunOptions { strict: params.get("strict")?.unwrap_or(false), ..RunOptions::default() };
        let mut failures = Vec::new();
        let mut result = self.track(|sandbox| {
            failures = manifest.failures_in(sandbox, &options);
            let stop = failures.iter().find(|error| error.code != ErrorCode::AssertionFailed);
            stop.cloned().map_or(Ok(()), Err)
        })?;
        result["passed"] = failures.is_empty().into();
        result["messages"] = failures.iter().map(|error| error.message.as_str()).collect();
        Ok(result)
    }

    fn reload(&mut self, params: Params<'_>) -> Result<Value> {
        let keeps_world = params.get("keepWorld")?.unwrap_or(true);
        self.load_functions(self.functions.clone())?;
        if keeps_world { Ok(self.state()) } else { self.reset() }
    }

    fn reset(&mut self) -> Result<Value> {
        self.sandbox.apply(Action::Reset(true).into())?;
        Ok(self.state())
    }

    fn upsert_function(&mut self, params: Params<'_>) -> Result<Value> {
        let (new, mut functions) = (params.whole::<FunctionSource>()?, self.functions.clone());
        functions.retain(|old| old.id != new.id);
        functions.push(new);
        self.load_functions(functions)?;
        Ok(self.state())
    }

    /// Nothing changes if they do not load.
    fn load_functions(&mut self, functions: Vec<FunctionSource>) -> Result<()> {
        self.sandbox.take_packs_of(&load(&self.setup, &functions)?);
        (self.functions, self.resources) = (functions, resources::summary(self.sandbox.loaded()));
        Ok(())
    }

    fn coverage(&mut self, params: Params<'_>) -> Result<Value> {
        let rules: CoverageRules = params.whole()?;
        let coverage = self.sandbox.coverage_of(&rules);
        let (failures, mut result) = (rules.shortfalls(&coverage), json!(coverage));
        result["passed"] = failures.is_empty().into();
        result["failures"] = failures.into();
        Ok(result)
    }

    fn save_checkpoint(&mut self, params: Params<'_>) -> Result<Value> {
        let name = params.checkpoint_name()?;
        if self.checkpoints.len() == MOST_CHECKPOINTS && !self.checkpoints.contains_key(&name) {
            let message = format!("there are {MOST_CHECKPOINTS} checkpoints already; delete one");
            return Err(Refusal::new("COMMAND_ERROR", message).into());
        }
        self.checkpoints.insert(name.clone(), self.sandbox.world().clone());
        Ok(self.checkpoint_result(&name, "saved", true))
    }

    fn restore_checkpoint(&mut self, params: Params<'_>) -> Result<Value> {
        let name = params.checkpoint_name()?;
        let missing =
            || Refusal::new("RESOURCE_NOT_FOUND", format!("there is no checkpoint `{name}`"));
        self.sandbox.restore(self.checkpoints.get(&name).ok_or_else(missing)?.clone());
        Ok(self.checkpoint_result(&name, "restored", true))
    }

    fn delete_checkpoint(&mut self, params: Params<'_>) -> Result<Value> {
        let name = params.checkpoint_name()?;
        let was_there = self.checkpoints.remove(&name).is_some();
        Ok(self.checkpoint_result(&name, "deleted", was_there))
    }

    fn checkpoint_result(&mut self, name: &str, action: &str, changed: bool) -> Value {
        let names = self.checkpoint_names();
        json!({"names": names, "name": name, "action": action, "changed": changed, "state": self.state()})
    }

    fn checkpoint_names(&self) -> Value {
        self.checkpoints.keys().map(String::as_str).collect()
    }
}
