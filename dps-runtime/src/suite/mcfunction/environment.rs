//! The game's `test_environment` files: what is set up before a batch of tests, and undone after it.

use std::collections::BTreeMap;

use crate::game::{Capability, Gamerule, GameruleKind, Registry};
use crate::id::{Id, id};
use crate::nbt::{DecodeError, Decoded, Node};
use crate::pack::{Kind, Loaded, Problem, Program};
use crate::sim::server_source;
use crate::vm::testing::Dialect;
use crate::vm::{Fault, Vm};
use crate::world::level::{Difficulty, Sky, Weather};
use crate::world::schedule::Callee;

/// Environments can name each other, so a few small files could stand for any number of parts.
const MAX_PARTS: usize = 256;
const WEATHER_TICKS: i32 = 100_000;

#[derive(Debug, Clone, Default)]
pub struct Environment(Vec<Setting>);

#[derive(Debug, Clone, Copy)]
enum Setting {
    Functions { setup: Option<Id>, teardown: Option<Id> },
    Rule(Gamerule, i32),
    Weather(Sky),
    DayTime(i64),
    Clock(Id, i64),
    Difficulty(Difficulty),
    Timelines,
}

/// What undoes an environment, in the order of its setting up.
#[derive(Debug, Clone, Default)]
pub struct Undo(Vec<Setting>);

/// One that a test instance holds in place goes by that test's id, with `/instance` after it.
pub struct Environments(BTreeMap<Id, Environment>);

impl Environments {
    pub fn read(loaded: &Loaded, dialect: Dialect, problems: &mut Vec<Problem>) -> Environments {
        let library = &loaded.program.library;
        let mut known = BTreeMap::from([(id!("default"), Environment::default())]);
        if !library.game.has(Capability::TestCommand) && dialect == Dialect::PackTest {
            return Environments(known);
        }
        for registry in [Registry::TestEnvironment, Registry::TestInstance] {
            // The loader has already reported the files that are not JSON.
            let files = loaded.active(Kind::Entry(registry)).filter(|it| !loaded.is_from_jar(it));
            for (id, document) in files.filter_map(|it| Some((it.id, loaded.document(it).ok()?))) {
                let (id, node) = match document.root().get("environment") {
                    _ if registry == Registry::TestEnvironment => (id, document.root()),
                    Some(inline) if inline.is_compound() => (inline_id(id), inline),
                    _ => continue,
                };
                let mut decoder = Decoder {
                    program: &loaded.program,
                    settings: Vec::new(),
                    parts: 0,
                    missing: Vec::new(),
                };
                match decoder.add(node) {
                    Ok(()) => drop(known.insert(id, Environment(decoder.settings))),
                    Err(error) => problems.push(document.problem(&error)),
                }
                if dialect == Dialect::Ward {
                    problems.extend(decoder.missing.iter().map(|error| document.problem(error)));
                }
            }
        }
        Environments(known)
    }

    pub fn ids(&self) -> Vec<Id> {
        self.0.keys().copied().collect()
    }

    pub fn get(&self, id: Id) -> Environment {
        self.0.get(&id).cloned().unwrap_or_default()
    }

    /// The environment that the `environment` key of a test's instance names or holds.
    pub fn named_by(&self, node: Node<'_>, test: Id) -> Decoded<Id> {
        let id = if node.is_compound() { inline_id(test) } else { node.id()? };
        match self.0.contains_key(&id) {
            true => Ok(id),
            false => Err(node.error("this test environment is unknown or did not load")),
        }
    }
}

fn inline_id(test: Id) -> Id {
    Id::parse(&format!("{test}/instance")).unwrap_or(test)
}

struct Decoder<'a> {
    program: &'a Program,
    settings: Vec<Setting>,
    parts: usize,
    /// Functions that do not exist. The tests run without them.
    missing: Vec<DecodeError>,
}

impl Decoder<'_> {
    fn add(&mut self, node: Node<'_>) -> Decoded<()> {
        self.parts += 1;
        if self.parts > MAX_PARTS {
            return Err(node.error(format!(
                "this environment contains itself, or has over {MAX_PARTS} parts"
            )));
        }
        if node.is_str() {
            return self.add_named(node);
        }
        let (library, kind) = (&self.program.library, node.field("type")?);
        let has_clocks = library.game.has(Capability::WorldClocks);
        let time = || node.field("time")?.within(Node::long, 0..=i32::MAX.into());
        let setting = match kind.id()?.vanilla_path() {
            Some("all_of") => {
                return node.field("definitions")?.items()?.try_for_each(|it| self.add(it));
            }
            Some("game_rules") => return self.add_rules(node),
            Some("function") => Setting::Functions {
                setup: node.opt("setup", |it| self.function(it))?,
                teardown: node.opt("teardown", |it| self.function(it))?,
            },
            Some("weather") => Setting::Weather(node.field("weather")?.choice(&Sky::NAMES)?),
            Some("difficulty") => {
                Setting::Difficulty(node.field("difficulty")?.choice(&Difficulty::NAMES)?)
            }
            Some("time_of_day") if !has_clocks => Setting::DayTime(time()?),
            Some("clock_time") if has_clocks => Setting::Clock(
                library.decode_id(node.field("clock")?, Registry::WorldClock)?,
                time()?,
            ),
            Some("timeline_attributes") if has_clocks => Setting::Timelines,
            _ => {
                let time = if has_clocks { "clock_time" } else { "time_of_day" };
                return Err(kind.not_one_of([
                    "all_of",
                    "function",
                    "game_rules",
                    "weather",
                    "difficulty",
                    time,
                ]));
            }
        };
        self.settings.push(setting);
        Ok(())
    }

    /// Errors inside the other file are reported there, and here only as this name.
    fn add_named(&mut self, name: Node<'_>) -> Decoded<()> {
        let (library, reported) = (&self.program.library, self.missing.len());
        let id = library.decode_id(name, Registry::TestEnvironment)?;
        let added = library
            .raw(Registry::TestEnvironment, id)
            .map_or(Ok(()), |it| self.add(Node::json_root(it)));
        self.missing.truncate(reported);
        added.map_err(|error| name.error(error.message))
    }

    fn function(&mut self, node: Node<'_>) -> Decoded<Id> {
        let id = node.id()?;
        if !self.program.library.is_declared(Registry::Function, id) {
            let known = self.program.function_index.keys().map(|id| id.as_str());
            self.missing
                .push(node.error(format!("unknown function `{id}`")).suggest(id.as_str(), known));
        }
        Ok(id)
    }

    fn add_rules(&mut self, node: Node<'_>) -> Decoded<()> {
        if self.program.game().has(Capability::SnakeCaseGamerules) {
            return node
                .field("rules")?
                .entries()?
                .try_for_each(|(name, value)| self.add_rule(name.as_str(), value));
        }
        let mut entries =
            node.field("bool_rules")?.items()?.chain(node.field("int_rules")?.items()?);
        entries
            .try_for_each(|entry| self.add_rule(entry.field("rule")?.str()?, entry.field("value")?))
    }

    fn add_rule(&mut self, name: &str, value: Node<'_>) -> Decoded<()> {
        let game = self.program.game();
        let Some(rule) = game.gamerule(name) else {
            let error = value.error(format!("unknown game rule `{name}`"));
            return Err(game.gamerule_history(name).into_iter().fold(error, DecodeError::help));
        };
        let value = match rule.kind(game) {
            GameruleKind::Bool => i32::from(value.bool()? != rule.is_inverted(game)),
            GameruleKind::Int { min, max } => value.within(Node::int, min..=max)?,
        };
        self.settings.push(Setting::Rule(rule, value));
        Ok(())
    }
}

impl Environment {
    pub fn set_up(&self, vm: &mut Vm<'_>) -> Result<Undo, Fault> {
        self.0.iter().map(|setting| setting.apply(vm)).collect::<Result<_, _>>().map(Undo)
    }
}

impl Undo {
    pub fn tear_down(&self, vm: &mut Vm<'_>) -> Result<(), Fault> {
        self.0.iter().rev().try_for_each(|setting| setting.apply(vm).map(drop))
    }
}

impl Setting {
    /// Gives the setting that undoes this one.
    fn apply(self, vm: &mut Vm<'_>) -> Result<Setting, Fault> {
        let before = self.reverse(vm);
        let source = server_source(vm.world);
        match self {
            Setting::Functions { setup: None, .. } => {}
            Setting::Functions { setup: Some(id), .. } => {
                drop(vm.call(Callee::Function(id), None, &source)?)
            }
            Setting::Rule(rule, value) => vm.world.rules.edit().set(rule, value),
            Setting::Weather(sky) => {
                vm.world.level.edit().weather = Weather::settled(sky, WEATHER_TICKS)
            }
            Setting::DayTime(ticks) => vm.world.level.edit().set_day_time(ticks),
            Setting::Clock(clock, ticks) => vm.world.level.edit().clocks.edit(clock).set(ticks),
            Setting::Difficulty(difficulty) => vm.world.level.edit().difficulty = difficulty,
            Setting::Timelines => {
                vm.act(&source, |cx| cx.unsupported("the attributes of timelines"))?
            }
        }
        Ok(before)
    }

    fn reverse(self, vm: &Vm<'_>) -> Setting {
        let level = &vm.world.level;
        match self {
            Setting::Functions { setup, teardown } => {
                Setting::Functions { setup: teardown, teardown: setup }
            }
            Setting::Rule(rule, _) => Setting::Rule(rule, vm.world.rules.get(rule)),
            Setting::Weather(_) => Setting::Weather(level.weather.sky),
            Setting::DayTime(_) => Setting::DayTime(level.day_time()),
            Setting::Clock(clock, _) => Setting::Clock(clock, level.clocks.get(clock).ticks),
            Setting::Difficulty(_) => Setting::Difficulty(level.difficulty),
            Setting::Timelines => Setting::Timelines,
        }
    }
}
