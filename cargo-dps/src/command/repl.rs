//! `cargo dps repl`

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use dps::internal::observe;
use dps::internal::scenario::snapshot::render_changes;
use dps::internal::world::World;
use dps::{Action, Sandbox, Setup, Step, fixture};
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use crate::artifact::resources;
use crate::exit::{Exit, Result};
use crate::flags::PackFlags;
use crate::render::records;
use crate::shell::editor::{Editor, Words};
use crate::shell::inspect::{self, inspect};
use crate::terminal::print;
use crate::{files, shorthand};

const HELP: &str =
    "Type any command of the game, or one of these. A leading / always means the game's.
  load                         run #minecraft:load
  tick [N]                     advance N ticks
  player NAME                  add a player
  event player NAME TYPE ...   say that a player did something
  assert TEST                  such as score:Alex:coins>=5
  inspect KIND [NAME]          show a part of the world, or the outputs or resources
  snapshot [FILE]              print or write the whole state
  trace on|off|status          print each command that runs
  diff last                    what the last step changed
  rerun last                   take the last step again
  reload                       read the packs again, and keep the world
  reset world                  start again with an empty world
  status, help, exit
";

const WORDS: Words = &[
    ("load", &[]),
    ("player", &[]),
    ("event", &["player"]),
    ("assert", &[]),
    ("inspect", inspect::KINDS),
    ("snapshot", &[]),
    ("trace", &["on", "off", "status"]),
    ("diff", &["last"]),
    ("rerun", &["last"]),
    ("reset", &["world"]),
    ("status", &[]),
    ("exit", &[]),
];

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Args {
    #[command(flatten)]
    packs: PackFlags,
    /// Reload before the next line whenever a pack has changed
    #[arg(long)]
    watch: bool,
}

struct Repl {
    setup: Setup,
    sandbox: Sandbox,
    /// The last step, and the world before it.
    last: Option<(Step, World)>,
    /// Whether traces are printed. `None` until they are first asked for, since recording them costs time.
    tracing: Option<Arc<AtomicBool>>,
}

impl Args {
    pub fn run(self) -> Result {
        let setup = self.packs.setup()?.uncached();
        let mut repl = Repl { sandbox: setup.sandbox()?, setup, last: None, tracing: None };
        repl.sandbox.stream_outputs(|output| print(records::output_line(output)));
        let has_changed = Arc::new(AtomicBool::new(false));
        let _watcher =
            self.watch.then(|| watch(&self.packs.packs, has_changed.clone())).transpose()?;
        let mut editor = Editor::new("repl", WORDS)?;
        print(repl.status());
        while let Some(line) =
            editor.read("dps> ", &repl.sandbox.loaded().program, repl.sandbox.world())?
        {
            if matches!(&*line, "exit" | "quit") {
                break;
            }
            let reload = has_changed.swap(false, Ordering::Relaxed).then_some("reload");
            for line in reload.into_iter().chain([&*line]) {
                print(repl.answer(line).unwrap_or_else(|error| describe(&*error)));
            }
        }
        Ok(Exit::Passed)
    }
}

fn watch(packs: &[PathBuf], has_changed: Arc<AtomicBool>) -> Result<RecommendedWatcher> {
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        if event.is_ok_and(|event| !matches!(event.kind, EventKind::Access(_))) {
            has_changed.store(true, Ordering::Relaxed);
        }
    })?;
    packs.iter().try_for_each(|pack| watcher.watch(pack, RecursiveMode::Recursive))?;
    Ok(watcher)
}

fn describe(error: &(dyn std::error::Error + 'static)) -> String {
    let plain = || records::indented(&format!("error: {error}"), "");
    error.downcast_ref().map_or_else(plain, records::error_lines)
}

impl Repl {
    /// What to print for one line.
    fn answer(&mut self, line: &str) -> Result<String> {
        let (word, rest) =
            line.split_once(' ').map_or((line, ""), |(word, rest)| (word, rest.trim()));
        let is_count = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        match (word, rest) {
            _ if line.is_empty() || line.starts_with('#') => Ok(String::new()),
            ("help", "") => Ok(HELP.to_owned()),
            ("status", "") => Ok(self.status()),
            ("load", "") => self.take(Step::load()),
            ("tick", "") => self.take(Step::ticks(1)),
            ("tick", count) if is_count(count) => self.take(Step::ticks(count.parse()?)),
            ("player", name) => {
                self.take(Action::Player(Box::new(fixture::Player::new(name))).into())
            }
            ("event", event) => self.event(event),
            ("assert", test) => self.check(test),
            ("inspect", request) => self.inspect(request),
            ("snapshot", file) => self.snapshot(file),
            ("trace", mode) => self.trace(mode),
            ("diff", "last" | "") => self.last_changes(),
            ("rerun", "last" | "") => self.take(self.last()?.0.clone()),
            ("reload", "") => self.reload(),
            ("reset", "world" | "") => self.take(Action::Reset(true).into()),
            _ => self.take(Step::command(line)),
        }
    }

    fn take(&mut self, step: Step) -> Result<String> {
        self.last = Some((step.clone(), self.sandbox.world().clone()));
        let (commands, errors) = (self.sandbox.commands_run(), self.sandbox.command_errors());
        self.sandbox.apply(step.written_at("<repl>", None))?;
        let (time, commands) = (self.sandbox.game_time(), self.sandbox.commands_run() - commands);
        let errors = match self.sandbox.command_errors() - errors {
            0 => String::new(),
            count => format!(" errors={count} (`trace on` shows them)"),
        };
        Ok(format!("OK gameTime={time} commands={commands}{errors}\n"))
    }

    fn last(&self) -> Result<&(Step, World)> {
        Ok(self.last.as_ref().ok_or("no step has been taken yet")?)
    }

    fn last_changes(&self) -> Result<String> {
        let before = observe::snapshot(&self.last()?.1);
        Ok(records::indented(&render_changes(&before, &self.sandbox.snapshot()?), ""))
    }

    fn event(&mut self, text: &str) -> Result<String> {
        let status = self.take(Step::event(shorthand::event(text)?))?;
        Ok(self.sandbox.event_traces().last().map(records::event_lines).unwrap_or_default()
            + &status)
    }

    fn check(&mut self, test: &str) -> Result<String> {
        self.sandbox.check(&shorthand::assertion(test)?)?;
        Ok("OK\n".to_owned())
    }

    fn inspect(&mut self, request: &str) -> Result<String> {
        match request {
            "outputs" => {
                Ok(self.sandbox.outputs().iter().map(|it| records::output_line(it)).collect())
            }
            "resources" => Ok(records::resource_lines(&resources::summary(self.sandbox.loaded()))),
            _ => inspect(self.sandbox.world(), request),
        }
    }

    fn snapshot(&self, file: &str) -> Result<String> {
        let snapshot = self.sandbox.snapshot()?;
        if file.is_empty() {
            return Ok(format!("{snapshot:#}\n"));
        }
        files::write_json(Path::new(file), &snapshot)?;
        Ok(records::line(&format!("wrote {file}")))
    }

    fn trace(&mut self, mode: &str) -> Result<String> {
        if !matches!(mode, "on" | "off" | "status" | "") {
            return Err("write `trace on`, `trace off` or `trace status`".into());
        }
        if mode == "on" && self.tracing.is_none() {
            let is_on = self.tracing.insert(Arc::default()).clone();
            self.sandbox.on_trace(move |trace| {
                if is_on.load(Ordering::Relaxed) {
                    print(records::trace_line(trace));
                }
            });
        }
        if let Some(is_on) = self.tracing.as_ref().filter(|_| matches!(mode, "on" | "off")) {
            is_on.store(mode == "on", Ordering::Relaxed);
        }
        let is_on = self.tracing.as_ref().is_some_and(|is_on| is_on.load(Ordering::Relaxed));
        Ok(format!("trace is {}\n", if is_on { "on" } else { "off" }))
    }

    fn reload(&mut self) -> Result<String> {
        self.sandbox.take_packs_of(&self.setup.sandbox()?);
        Ok(format!("reloaded; {}", self.status()))
    }

    fn status(&self) -> String {
        let (world, program) = (self.sandbox.world(), &self.sandbox.loaded().program);
        format!(
            "version={} gameTime={} functions={} entities={} players={}\n",
            world.game,
            world.time,
            program.function_index.len(),
            world.entities.all().len(),
            world.entities.players().len(),
        )
    }
}
