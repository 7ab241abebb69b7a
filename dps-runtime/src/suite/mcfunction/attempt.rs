//! One run of a test from its first line, a turn in each tick.

use std::mem;
use std::ops::Range;

use super::area::{Area, Grid};
use super::batch::guarded;
use super::directives::Dummy;
use super::test::Test;
use crate::game::Capability;
use crate::id::Name;
use crate::logic::action;
use crate::nbt::java_hash;
use crate::observe::snapshot;
use crate::scenario::snapshot::render_changes;
use crate::sim::Variation;
use crate::vm::testing::{ActiveTest, Dialect, Ending, Log, TestFailure};
use crate::vm::{Event, Fault, Notice, Vm};
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::source::Source;

pub struct Attempt<'a> {
    test: &'a Test,
    variation: Option<&'a Variation>,
    area: Area,
    source: Source,
    /// A player who does whatever the dummy does.
    second_player: Option<Source>,
    /// Ticks to go before the first line.
    delay: i32,
    next_line: usize,
    has_started: bool,
    /// Whether any test runs in this world afterwards. If none does, the world stays as the test left it.
    has_successors: bool,
    /// The machine holds it during the test's turn.
    state: Box<ActiveTest>,
    /// The players that joined during its turns.
    dummies: Vec<EntityId>,
    notices: Vec<Notice>,
    /// For a test that asks for a snapshot: the world before its first line, and at its end what it changed.
    before: Option<World>,
    changes: Option<String>,
}

pub struct Ended {
    pub changes: Option<String>,
    pub failure: Option<TestFailure>,
    pub logs: Vec<Log>,
    pub notices: Vec<Notice>,
}

impl<'a> Attempt<'a> {
    /// Builds the test's area.
    pub fn new(
        test: &'a Test,
        variation: Option<&'a Variation>,
        vm: &mut Vm<'_>,
        grid: &mut Grid,
    ) -> Attempt<'a> {
        let area = grid.reserve(&test.directives, vm);
        let mut state = Box::new(ActiveTest::new(area.bounds(), test.directives.timeout.into(), 0));
        if let Some(bad) = &test.bad_line {
            state.line = Some(bad.line.number);
            state.fail(TestFailure::new(format!("this line does not parse: {}", bad.error)));
        } else if let Err(failure) = guarded(vm, |vm| area.build(&test.directives, vm)) {
            state.fail(*failure);
        }
        Attempt {
            test,
            variation,
            area,
            source: area.source(),
            second_player: None,
            delay: test.directives.setup_ticks,
            next_line: 0,
            has_started: false,
            has_successors: grid.is_shared || test.directives.max_attempts > 1,
            state,
            dummies: Vec::new(),
            notices: Vec::new(),
            before: None,
            changes: None,
        }
    }

    pub fn is_running(&self) -> bool {
        self.state.ending.is_none()
    }

    /// Ends a running attempt for a reason outside its own lines.
    pub fn fail(&mut self, vm: &mut Vm<'_>, failure: &TestFailure) {
        if self.is_running() {
            self.state.fail(failure.clone());
            self.clean_up(vm);
        }
    }

    /// Ward hides from a test what the lines of other tests say.
    pub fn overhear(&mut self, messages: Range<u64>) {
        self.state.foreign_chat.push(messages);
    }

    pub fn take_turn(&mut self, vm: &mut Vm<'_>) {
        if !self.is_running() {
            return;
        }
        if self.delay > 0 {
            self.delay -= 1;
            return;
        }
        let players_before = self.has_successors.then(|| vm.world.entities.players().to_vec());
        let stand_in = Box::new(ActiveTest::new(self.state.area, 0, 0));
        vm.machine.test.active = Some(mem::replace(&mut self.state, stand_in));
        mem::swap(&mut vm.machine.notices, &mut self.notices);
        if let Err(failure) = guarded(vm, |vm| self.run_lines(vm)) {
            vm.active_test().fail(*failure);
        }
        mem::swap(&mut vm.machine.notices, &mut self.notices);
        self.state =
            vm.machine.test.active.take().expect("only a turn takes the test off the machine");

        self.variation.inspect(|variation| variation.after_turn(vm.world, self.state.tick));
        if let Some(before) = players_before {
            self.dummies
                .extend(vm.world.entities.players().iter().filter(|it| !before.contains(it)));
        }
        if vm.machine.test.dialect == Dialect::PackTest {
            self.state.chat_from = vm.world.chat.sent();
            self.state.foreign_chat.clear();
        }
        if !self.is_running() {
            self.clean_up(vm);
        }
    }

    /// Goes on until the test ends or has to wait.
    fn run_lines(&mut self, vm: &mut Vm<'_>) -> Result<(), Fault> {
        if mem::replace(&mut self.has_started, true) {
            vm.active_test().tick += 1;
            vm.poll_waits()?;
        } else {
            vm.active_test().chat_from = vm.world.chat.sent();
            self.spawn_dummy(vm)?;
            if let Some(variation) = self.variation {
                self.second_player = variation.at_start(vm, &self.source)?;
            }
            self.before = self.test.directives.snapshot.as_ref().map(|_| vm.world.clone());
        }
        while vm.active_test().ending.is_none() && !vm.active_test().is_waiting() {
            let Some(line) = self.test.lines.get(self.next_line) else {
                vm.active_test().ending = Some(Ending::Succeeded);
                break;
            };
            self.next_line += 1;
            vm.active_test().line = Some(line.number);
            let report = vm.run_command(&line.command, &line.text, &self.source)?;
            if let Some(second) = self.second_player.filter(|_| line.is_players_act(vm.world)) {
                vm.run_command(&line.command, &line.text, &second)?;
            }
            let is_ward = vm.machine.test.dialect == Dialect::Ward;
            if report.cut_off && is_ward && vm.world.game.has(Capability::WardCutOffFails) {
                vm.active_test().fail(TestFailure::new(
                    "this line was cut off at the game's limit on a chain of commands (`max_command_sequence_length`)",
                ));
            }
        }
        let test = vm.active_test();
        if test.ending.is_none() && test.tick >= test.limit {
            vm.time_out();
        }
        if let Some(before) =
            self.before.take_if(|_| vm.active_test().ending == Some(Ending::Succeeded))
        {
            self.changes = Some(render_changes(&snapshot(&before), &snapshot(vm.world)));
        }
        Ok(())
    }

    fn spawn_dummy(&mut self, vm: &mut Vm<'_>) -> Result<(), Fault> {
        let position = match &self.test.directives.dummy {
            None => return Ok(()),
            Some(Dummy::AtOrigin) => self.source.position,
            Some(Dummy::At(position)) => position.resolve(&vm.context(&self.source)),
        };
        let name = dummy_name(self.test, vm.world, vm.machine.test.dialect);
        let source = Source { position: position.block().bottom_center(), ..self.source };
        match vm.act(&source, |cx| action::join(cx, name, true))? {
            Ok(dummy) => self.source.entity = Some(dummy),
            Err(error) => {
                vm.active_test().fail(TestFailure::new(format!("the dummy cannot join: {error}")))
            }
        }
        vm.notify(&source, || Event::Pause);
        Ok(())
    }

    /// Takes away what the mods take away when a test ends.
    fn clean_up(&mut self, vm: &mut Vm<'_>) {
        if !self.has_successors {
            return;
        }
        let has_passed = self.state.ending == Some(Ending::Succeeded);
        let cleaned = guarded(vm, |vm| {
            let dialect = vm.machine.test.dialect;
            let dummies = if dialect == Dialect::Ward { &self.dummies[..] } else { &[] };
            vm.act(&self.source, |cx| self.area.clear(cx, dummies, has_passed, dialect))
        });
        if let Some(failure) = cleaned.err().filter(|_| has_passed) {
            self.state.ending = None;
            self.state.fail(*failure);
        }
    }

    pub fn end(self, vm: &Vm<'_>) -> Ended {
        let failure = match self.state.ending {
            Some(Ending::Failed(failure)) => Some(*failure),
            _ => None,
        };
        Ended {
            changes: self.changes,
            failure,
            logs: self.state.logs,
            notices: [&vm.machine.notices[..], &self.notices].concat(),
        }
    }
}

/// The mods draw the digits at random. Here they follow from the test's id.
fn dummy_name(test: &Test, world: &World, dialect: Dialect) -> Name {
    let first = u64::from(java_hash(test.id.as_str()).unsigned_abs());
    let name = |number: u64| match dialect {
        Dialect::PackTest => Name::new(&format!("Dummy{:03}", number % 1000)),
        Dialect::Ward => Name::new(&format!("dummy-{number:010}")),
    };
    let mut candidates = (first..first + 1000).map(name);
    candidates.find(|name| world.entities.player(*name).is_none()).unwrap_or(name(first))
}
