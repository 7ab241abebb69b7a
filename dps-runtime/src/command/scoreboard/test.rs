//! `execute if score`

use std::cmp::Ordering;

use crate::command::{Condition, ParsedCondition, Parser, Shortcut};
use crate::failure::Outcome;
use crate::id::Name;
use crate::logic::Context;
use crate::logic::holders::{Holders, OneHolder};
use crate::syntax::{IntRange, Parsed, SyntaxError};
use crate::world::scores::{Slot, Slots};

/// A test of scores that are found through `S`.
#[derive(Debug, Clone, Copy)]
pub struct Test<S> {
    score: S,
    against: Against<S>,
}

pub type ScoreTest = Test<(Holders, Name)>;
/// A test whose holders are constants.
pub type SlotTest = Test<Slot>;

#[derive(Debug, Clone, Copy)]
enum Against<S> {
    Range(IntRange),
    /// Holds if the scores compare in either of these two ways.
    Score([Ordering; 2], S),
}

const RELATIONS: &[(&str, Option<[Ordering; 2]>)] = &[
    ("matches", None),
    ("=", Some([Ordering::Equal, Ordering::Equal])),
    ("<", Some([Ordering::Less, Ordering::Less])),
    ("<=", Some([Ordering::Less, Ordering::Equal])),
    (">", Some([Ordering::Greater, Ordering::Greater])),
    (">=", Some([Ordering::Greater, Ordering::Equal])),
];

pub fn parse_if_score(parser: &mut Parser<'_>) -> ParsedCondition {
    Ok(Box::new(ScoreTest::parse(parser)?))
}

impl<S> Test<S> {
    #[inline(always)]
    fn decide<E>(&self, mut read: impl FnMut(&S) -> Result<Option<i32>, E>) -> Result<bool, E> {
        let score = read(&self.score)?;
        Ok(match &self.against {
            Against::Range(range) => score.is_some_and(|score| range.contains(score)),
            Against::Score(accepted, other) => score
                .zip(read(other)?)
                .is_some_and(|(score, other)| accepted.contains(&score.cmp(&other))),
        })
    }

    fn map<T>(&self, convert: impl Fn(&S) -> Option<T>) -> Option<Test<T>> {
        let against = match &self.against {
            Against::Range(range) => Against::Range(*range),
            Against::Score(accepted, other) => Against::Score(*accepted, convert(other)?),
        };
        Some(Test { score: convert(&self.score)?, against })
    }

    fn describe(&self, mut read: impl FnMut(&S) -> Outcome<Option<i32>>) -> String {
        let mut show = |score| match read(score) {
            Ok(value) => value.map_or_else(|| "no score".to_owned(), |value| value.to_string()),
            Err(failure) => failure.to_string(),
        };
        match &self.against {
            Against::Range(_) => show(&self.score),
            Against::Score(_, other) => format!("{} and {}", show(&self.score), show(other)),
        }
    }
}

impl ScoreTest {
    pub fn parse(parser: &mut Parser<'_>) -> Parsed<ScoreTest> {
        let read_score = |parser: &mut Parser<'_>| -> Parsed<_> {
            Ok((parser.next::<OneHolder>()?.0, parser.objective()?))
        };
        let score = read_score(parser)?;
        let against = match parser.arg(|p| p.choice(RELATIONS))? {
            Some(accepted) => {
                let rest = parser.remaining();
                let other = read_score(parser).map_err(|error| suggest_range(error, rest));
                Against::Score(accepted, other?)
            }
            None => Against::Range(parser.next()?),
        };
        Ok(Test { score, against })
    }

    pub fn in_slots(&self, parser: &Parser<'_>) -> Option<SlotTest> {
        self.map(|(holder, objective)| parser.slot(holder, *objective))
    }
}

/// For a score that is compared with a number, as in `= 5`.
#[cold]
fn suggest_range(error: SyntaxError, rest: &str) -> SyntaxError {
    match rest.trim().parse::<i32>() {
        Ok(n) => error.help(format!(
            "to compare with a number, write `matches {n}`, `matches {n}..` or `matches ..{n}`"
        )),
        Err(_) => error,
    }
}

impl SlotTest {
    /// The answer in the common case, in which the scores are set.
    #[inline(always)]
    pub fn holds_dense(&self, slots: &Slots<'_>) -> Option<bool> {
        self.decide(|slot| slots.get(*slot).map(Some).ok_or(())).ok()
    }
}

#[inline(always)]
fn read_named(cx: &mut Context<'_>, (holder, objective): &(Holders, Name)) -> Outcome<Option<i32>> {
    let holder = holder.one(cx)?;
    cx.world.scores.read(holder, *objective)
}

impl Condition for ScoreTest {
    fn count(&self, cx: &mut Context<'_>) -> Outcome {
        self.holds(cx).map(i32::from)
    }

    fn holds(&self, cx: &mut Context<'_>) -> Outcome<bool> {
        self.decide(
            #[inline(always)]
            |score| read_named(cx, score),
        )
    }

    fn shortcut(&self, expected: bool) -> Shortcut {
        match (&self.score, &self.against) {
            ((Holders::Executor, objective), Against::Range(range)) => {
                Shortcut::RequireOwn(*objective, *range, expected)
            }
            _ => Shortcut::None,
        }
    }

    fn found(&self, cx: &mut Context<'_>) -> String {
        self.describe(|score| read_named(cx, score))
    }
}

impl Condition for SlotTest {
    fn count(&self, cx: &mut Context<'_>) -> Outcome {
        self.holds(cx).map(i32::from)
    }

    #[inline(always)]
    fn holds(&self, cx: &mut Context<'_>) -> Outcome<bool> {
        self.decide(|slot| cx.world.scores.read_slot(*slot))
    }

    fn found(&self, cx: &mut Context<'_>) -> String {
        self.describe(|slot| cx.world.scores.read_slot(*slot))
    }
}
