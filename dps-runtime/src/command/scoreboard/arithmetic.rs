//! `scoreboard players set`, `add`, `remove` and `operation`.

use std::ops::RangeInclusive;

use crate::command::{Action, Effect, Parser, Shortcut};
use crate::failure::{Failure, Outcome};
use crate::id::Name;
use crate::logic::Context;
use crate::logic::holders::Holders;
use crate::syntax::{Parsed, Reader};
use crate::world::scores::{Row, Slot, Slots};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Operator {
    Assign,
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Min,
    Max,
    Swap,
}

const OPERATORS: &[(&str, Operator)] = &[
    ("=", Operator::Assign),
    ("+=", Operator::Add),
    ("-=", Operator::Subtract),
    ("*=", Operator::Multiply),
    ("/=", Operator::Divide),
    ("%=", Operator::Modulo),
    ("<", Operator::Min),
    (">", Operator::Max),
    ("><", Operator::Swap),
];

#[derive(Debug, Clone, Copy)]
enum Operand<S> {
    Constant(i32),
    Score(S),
}

struct Operation {
    targets: Holders,
    objective: Name,
    operator: Operator,
    operand: Operand<(Holders, Name)>,
    /// The operand again, unless it is a score without a slot.
    dense_operand: Option<Operand<Slot>>,
}

/// An `Operation` on `@s`, whose source is a number or has a slot.
#[derive(Debug, Clone, Copy)]
pub struct OwnOperation {
    objective: Name,
    operator: Operator,
    operand: Operand<Slot>,
}

/// An `Operation` whose holders are constants.
#[derive(Debug, Clone, Copy)]
pub struct SlotOperation {
    target: Slot,
    operator: Operator,
    operand: Operand<Slot>,
}

pub(super) fn parse(verb: &str, parser: &mut Parser<'_>) -> Parsed<Action> {
    let (targets, objective) = (parser.next()?, parser.objective()?);
    let (operator, operand) = match verb {
        "set" => (Operator::Assign, amount(Operator::Assign, parser)?),
        "add" => (Operator::Add, amount(Operator::Add, parser)?),
        "remove" => (Operator::Subtract, amount(Operator::Subtract, parser)?),
        _ => (
            parser.arg(|p| p.choice(OPERATORS))?,
            Operand::Score((parser.next()?, parser.objective()?)),
        ),
    };
    let dense_operand = match &operand {
        Operand::Constant(value) => Some(Operand::Constant(*value)),
        Operand::Score(_) if operator == Operator::Swap => None,
        Operand::Score((holders, objective)) => {
            parser.slot(holders, *objective).map(Operand::Score)
        }
    };
    Ok(match (parser.slot(&targets, objective), dense_operand) {
        (Some(target), Some(operand)) => Action::Score(SlotOperation { target, operator, operand }),
        _ => Action::Effect(Box::new(Operation {
            targets,
            objective,
            operator,
            operand,
            dense_operand,
        })),
    })
}

fn amount<S>(operator: Operator, parser: &mut Parser<'_>) -> Parsed<Operand<S>> {
    parser
        .last_argument(|parser| parser.within(Reader::int, operator.amounts()))
        .map(Operand::Constant)
}

impl Operator {
    /// The numbers that `set`, `add` or `remove` takes.
    #[inline(always)]
    fn amounts(self) -> RangeInclusive<i32> {
        if self == Operator::Assign { i32::MIN..=i32::MAX } else { 0..=i32::MAX }
    }

    #[inline(always)]
    fn update(self, score: &mut i32, source: i32) -> Option<i32> {
        *score = self.apply(*score, source)?;
        Some(*score)
    }

    /// The target's new value, or `None` for a division by zero.
    #[inline(always)]
    fn apply(self, target: i32, source: i32) -> Option<i32> {
        // Division rounds down, so a remainder takes the divisor's sign.
        let overshoots = |remainder: i32| remainder != 0 && (remainder ^ source) < 0;
        Some(match self {
            Operator::Assign | Operator::Swap => source,
            Operator::Add => target.wrapping_add(source),
            Operator::Subtract => target.wrapping_sub(source),
            Operator::Multiply => target.wrapping_mul(source),
            Operator::Modulo if target >= 0 && source > 0 => target % source,
            Operator::Divide | Operator::Modulo if source == 0 => return None,
            Operator::Divide => {
                target.wrapping_div(source) - i32::from(overshoots(target.wrapping_rem(source)))
            }
            Operator::Modulo => match target.wrapping_rem(source) {
                remainder if overshoots(remainder) => remainder + source,
                remainder => remainder,
            },
            Operator::Min => target.min(source),
            Operator::Max => target.max(source),
        })
    }
}

impl Operand<Slot> {
    #[inline(always)]
    fn value(self, slots: &Slots<'_>) -> Option<i32> {
        match self {
            Operand::Constant(value) => Some(value),
            Operand::Score(slot) => slots.get(slot),
        }
    }
}

impl OwnOperation {
    /// As [`SlotOperation::run_dense`].
    #[inline(always)]
    pub fn run(&self, slots: &Slots<'_>, own: &mut Row<'_>) -> Option<i32> {
        let value = self.operand.value(slots)?;
        self.operator.update(own.writable(self.objective)?, value)
    }
}

impl Effect for Operation {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        self.run_on_one(cx).map_or_else(|| self.run_on_all(cx), Ok)
    }

    fn shortcut(&self) -> Shortcut {
        match (&self.targets, self.dense_operand) {
            (Holders::Executor, Some(operand)) => Shortcut::OperateOwn(OwnOperation {
                objective: self.objective,
                operator: self.operator,
                operand,
            }),
            _ => Shortcut::None,
        }
    }

    fn reread(&mut self, parser: &mut Parser<'_>) -> Parsed<()> {
        amount(self.operator, parser)
            .map(|operand| (self.operand, self.dense_operand) = (operand, None))
    }
}

impl Operation {
    /// The common case: one target and at most one source, both set. On `None` nothing has changed.
    #[inline(always)]
    fn run_on_one(&self, cx: &mut Context<'_>) -> Option<i32> {
        let target = self.targets.obvious(cx)?;
        let value = match &self.operand {
            Operand::Constant(value) => *value,
            Operand::Score(_) if self.operator == Operator::Swap => return None,
            Operand::Score((source, objective)) => {
                cx.world.scores.get(source.obvious(cx)?, *objective)?
            }
        };
        self.operator.update(cx.world.scores.writable(target, self.objective)?, value)
    }

    #[inline(never)]
    fn run_on_all(&self, cx: &mut Context<'_>) -> Outcome {
        const BY_ZERO: Failure = Failure::Error("cannot divide by zero");
        let targets = self.targets.all(cx)?;
        cx.world.scores.require_writable(self.objective)?;
        let mut total = 0i32;
        match &self.operand {
            Operand::Constant(value) => {
                for &target in &targets {
                    let score = cx.world.scores.entry(target, self.objective);
                    *score = self.operator.apply(*score, *value).ok_or(BY_ZERO)?;
                    total = total.wrapping_add(*score);
                }
            }
            Operand::Score((sources, source_objective)) => {
                let sources = sources.all(cx)?;
                let scores = &mut cx.world.scores;
                scores.objective(*source_objective)?;
                for &target in &targets {
                    let mut after = 0;
                    for &source in &sources {
                        let value = scores
                            .get(source, *source_objective)
                            .unwrap_or_else(|| *scores.entry(source, *source_objective));
                        let score = scores.entry(target, self.objective);
                        after = self.operator.apply(*score, value).ok_or(BY_ZERO)?;
                        let before = std::mem::replace(score, after);
                        if self.operator == Operator::Swap {
                            scores.require_writable(*source_objective)?;
                            scores.set(source, *source_objective, before);
                        }
                    }
                    total = total.wrapping_add(after);
                }
            }
        }
        Ok(total)
    }
}

impl SlotOperation {
    /// The common case, in which both scores are set. On `None` nothing has changed, and [`Effect::run`] must do the work.
    #[inline(always)]
    pub fn run_dense(&self, slots: &mut Slots<'_>) -> Option<i32> {
        let (value, target) = (self.operand.value(slots)?, slots.writable(self.target)?);
        // Copies are common enough to spare them the jump.
        if self.operator == Operator::Assign {
            *target = value;
            return Some(value);
        }
        self.operator.update(target, value)
    }

    /// As [`Effect::reread`], for a number that needs no parsing. False if the command does not take it.
    #[inline(always)]
    pub fn set_amount(&mut self, amount: i32) -> bool {
        let is_taken = self.operator.amounts().contains(&amount);
        if is_taken {
            self.operand = Operand::Constant(amount);
        }
        is_taken
    }

    #[inline(never)]
    fn run_by_name(&self, cx: &mut Context<'_>) -> Outcome {
        let named = |slot| {
            let (holder, objective) = cx.world.scores.layout().key(slot);
            (Holders::Named(holder), objective)
        };
        let (targets, objective) = named(self.target);
        let operand = match self.operand {
            Operand::Constant(value) => Operand::Constant(value),
            Operand::Score(slot) => Operand::Score(named(slot)),
        };
        Operation { targets, objective, operator: self.operator, operand, dense_operand: None }
            .run_on_all(cx)
    }
}

impl Effect for SlotOperation {
    #[inline(always)]
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let result = if cx.world.scores.journal.is_on() {
            None
        } else {
            self.run_dense(&mut cx.world.scores.slots())
        };
        result.map_or_else(|| self.run_by_name(cx), Ok)
    }

    fn reread(&mut self, parser: &mut Parser<'_>) -> Parsed<()> {
        amount(self.operator, parser).map(|operand| self.operand = operand)
    }
}
