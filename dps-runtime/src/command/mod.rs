//! The commands: for each its syntax, its typed form and its effect. Control flow has its effect in `vm`.

pub mod block;
pub mod condition;
pub mod content;
pub mod data;
pub mod display;
pub mod entity;
pub mod execute;
pub mod function;
mod gamerule;
pub mod item;
mod parser;
pub mod player;
mod random;
pub mod schedule;
pub mod scoreboard;
pub mod server;
mod shortcut;
pub mod table;
pub mod testing;

use crate::failure::Outcome;
use crate::logic::Context;
use crate::syntax::Parsed;
pub use parser::{Outline, Parser, Reference, Slots, Symbols};
pub use shortcut::Shortcut;
pub use table::{Behavior, Syntax};

/// One line: the stages of `execute` and `return run`, flattened, and what they lead to.
pub struct Command {
    pub stages: Box<[execute::Stage]>,
    pub action: Action,
    /// What the stages count toward the game's limit on a chain of commands.
    pub cost: u32,
    pub shortcut: Shortcut,
}

impl Command {
    pub fn new(stages: Vec<execute::Stage>, action: Action) -> Command {
        let is_charged = |stage: &&execute::Stage| {
            !matches!(stage, execute::Stage::ReturnRun | execute::Stage::IfFunction(..))
        };
        Command {
            shortcut: Shortcut::of(&stages, &action),
            cost: stages.iter().filter(is_charged).count() as u32,
            stages: stages.into(),
            action,
        }
    }

    /// As [`Effect::reread`].
    pub fn reread(&mut self, parser: &mut Parser<'_>) -> Parsed<()> {
        match &mut self.action {
            Action::Score(operation) => operation.reread(parser),
            Action::Effect(effect) => effect.reread(parser),
            Action::Return(value) => function::return_value(parser).map(|read| *value = Some(read)),
            Action::Call(_) | Action::Schedule(_) | Action::Test(_) => {
                Err(parser.error("only a whole line can be read again"))
            }
        }?;
        self.refresh_shortcut();
        Ok(())
    }

    /// As [`reread`](Self::reread), if the last argument is now this number. False if it must be parsed after all.
    #[inline(always)]
    pub fn set_amount(&mut self, amount: i32) -> bool {
        let Action::Score(operation) = &mut self.action else { return false };
        let is_set = operation.set_amount(amount);
        self.refresh_shortcut();
        is_set
    }

    #[inline(always)]
    fn refresh_shortcut(&mut self) {
        match (&mut self.shortcut, &self.action) {
            (Shortcut::Operate(old), Action::Score(new)) => *old = *new,
            (own @ Shortcut::OperateOwn(_), action) => *own = Shortcut::of(&[], action),
            // The other kinds do not depend on the last argument.
            _ => {}
        }
    }
}

#[repr(u8)]
pub enum Action {
    /// Arithmetic on constant holders, which is most of what packs run.
    Score(scoreboard::SlotOperation),
    Effect(Box<dyn Effect>),
    Call(Box<function::Call>),
    Schedule(Box<schedule::Later>),
    /// `return <value>`, or `return fail` for `None`.
    Return(Option<i32>),
    Test(Box<testing::TestCommand>),
}

/// A command that needs nothing but the world.
pub trait Effect: Send + Sync {
    fn run(&self, cx: &mut Context<'_>) -> Outcome;

    /// For a line that is nothing but this command.
    fn shortcut(&self) -> Shortcut {
        Shortcut::None
    }

    /// Replaces what it read with [`Parser::last_argument`], so that a macro line need not be parsed again.
    fn reread(&mut self, parser: &mut Parser<'_>) -> Parsed<()> {
        Err(parser.error("this command has no last argument to read again"))
    }
}

/// What `execute if` and `assert` test.
pub trait Condition: Send + Sync {
    /// The number of matches, or 1 and 0 for a condition that does not count.
    fn count(&self, cx: &mut Context<'_>) -> Outcome;

    /// For conditions that can stop at their first match.
    fn holds(&self, cx: &mut Context<'_>) -> Outcome<bool> {
        Ok(self.count(cx)? > 0)
    }

    /// For a line that starts with this condition.
    fn shortcut(&self, _expected: bool) -> Shortcut {
        Shortcut::None
    }

    /// What is there now, to follow "found" in a message: `15`, `no score`, `minecraft:stone`.
    fn found(&self, cx: &mut Context<'_>) -> String;
}

pub type ParsedEffect = Parsed<Box<dyn Effect>>;
pub type ParsedCondition = Parsed<Box<dyn Condition>>;
