//! Arithmetic that the game carries out without a word, and that is seldom meant: a score that wraps around, and a
//! random number that `%=` makes uneven.

use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::{Moment, Remark};
use crate::id::Name;
use crate::logic::holders::Holders;
use crate::logic::{Argument, Context};
use crate::observe::probe::undisturbed;
use crate::observe::trail::{Place, Trail};
use crate::pack::Program;
use crate::syntax::{IntRange, Reader};
use crate::vm::Event;
use crate::world::scores::Holder;
use crate::world::source::CONSOLE_LEVEL;

/// With more values than this for each remainder, the bias is below one part in a hundred.
const EVEN_ENOUGH: i64 = 100;
/// Macro lines never stop being new.
const MAX_REMEMBERED_LINES: usize = 10_000;

type Score = (Holder, Name);

#[derive(Default)]
pub(super) struct Arithmetic {
    lines: FxHashMap<String, Arc<Meaning>>,
    /// The scores that were last given a random number.
    rolled: FxHashMap<Score, Rolled>,
    doubts: IndexMap<Place, Remark>,
}

#[derive(Clone)]
struct Rolled {
    value: i32,
    range: IntRange,
    place: String,
}

enum Meaning {
    Operation { targets: Scores, operator: String, operand: Operand },
    Roll { range: IntRange, stores: Vec<Scores> },
    Other,
}

enum Operand {
    Constant(i32),
    Scores(Scores),
}

struct Scores(Holders, Name);

impl Arithmetic {
    pub fn observe(
        &mut self,
        event: Event<'_>,
        trail: &Trail,
        program: &Program,
        cx: &mut Context<'_>,
    ) {
        let Some(line) = trail.open.last() else { return };
        match event {
            Event::Act => {
                let Some(message) = self.doubt(&line.text, program, cx) else { return };
                if let Some(known) = self.doubts.get_mut(&line.place) {
                    known.times += 1;
                } else if let Some(at) = Moment::now(trail, program, cx.world) {
                    self.doubts.insert(line.place.clone(), Remark::new(at, message));
                }
            }
            Event::Result(Some(value)) if line.text.contains("random ") => {
                let place = line.place.origin(program).to_string();
                self.note_roll(&line.text, value, &place, program, cx);
            }
            _ => {}
        }
    }

    pub fn finish(self) -> Vec<Remark> {
        self.doubts.into_values().collect()
    }

    /// What is wrong with the operation that this line is about to carry out.
    fn doubt(&mut self, line: &str, program: &Program, cx: &mut Context<'_>) -> Option<String> {
        let meaning = line.contains("scoreboard players ").then(|| self.meaning(line, program))?;
        let Meaning::Operation { targets, operator, operand } = &*meaning else { return None };
        let (source, right) = match operand {
            Operand::Constant(value) => (None, *value),
            Operand::Scores(scores) => {
                let source = *scores.find(cx).first()?;
                (Some(source), value(source, cx))
            }
        };
        let mut doubt = None;
        for target in targets.find(cx) {
            let left = value(target, cx);
            let rolled = self.rolled.remove(&target).filter(|rolled| rolled.value == left);
            let copied = source.and_then(|source| self.rolled.get(&source).cloned());
            match &**operator {
                "=" => self.rolled.extend(copied.map(|rolled| (target, rolled))),
                "%=" => doubt = doubt.or(rolled.and_then(|rolled| bias(&rolled, right))),
                _ => doubt = doubt.or_else(|| overflow(target, left, operator, right)),
            }
        }
        doubt
    }

    /// Notes where the result of a `random` line goes.
    fn note_roll(
        &mut self,
        line: &str,
        value: i32,
        place: &str,
        program: &Program,
        cx: &mut Context<'_>,
    ) {
        if let Meaning::Roll { range, stores } = &*self.meaning(line, program) {
            for score in stores.iter().flat_map(|scores| scores.find(cx)) {
                self.rolled.insert(score, Rolled { value, range: *range, place: place.to_owned() });
            }
        }
    }

    fn meaning(&mut self, line: &str, program: &Program) -> Arc<Meaning> {
        if let Some(known) = self.lines.get(line) {
            return known.clone();
        }
        if self.lines.len() >= MAX_REMEMBERED_LINES {
            self.lines.clear();
        }
        let meaning = Arc::new(Meaning::of(line, program).unwrap_or(Meaning::Other));
        self.lines.insert(line.to_owned(), meaning.clone());
        meaning
    }
}

impl Meaning {
    fn of(line: &str, program: &Program) -> Option<Meaning> {
        let outline = program.outline(line, CONSOLE_LEVEL);
        let action = line[outline.action..].trim_start();
        if let Some(operation) = action.strip_prefix("scoreboard players ") {
            return Meaning::of_operation(operation, program);
        }
        let range = action.strip_prefix("random value ").or(action.strip_prefix("random roll "))?;
        let stages = outline.stages.iter().map(|span| &line[span.clone()]);
        let stores = stages.filter_map(|stage| stage.strip_prefix("store result score "));
        Some(Meaning::Roll {
            range: Argument::parse(&mut Reader::new(range), &program.library).ok()?,
            stores: stores
                .filter_map(|text| Scores::read(&mut Reader::new(text), program))
                .collect(),
        })
    }

    fn of_operation(text: &str, program: &Program) -> Option<Meaning> {
        let (verb, rest) = text.split_once(' ')?;
        let reader = &mut Reader::new(rest);
        let targets = Scores::read(reader, program)?;
        let (operator, operand) = match verb {
            "add" => ("+=", Operand::Constant(reader.int().ok()?)),
            "remove" => ("-=", Operand::Constant(reader.int().ok()?)),
            "operation" => (word(reader), Operand::Scores(Scores::read(reader, program)?)),
            _ => return None,
        };
        Some(Meaning::Operation { targets, operator: operator.to_owned(), operand })
    }
}

impl Scores {
    fn read(reader: &mut Reader<'_>, program: &Program) -> Option<Scores> {
        let holders = Holders::parse(reader, &program.library).ok()?;
        reader.eat(b' ');
        Some(Scores(holders, Name::new(word(reader))))
    }

    fn find(&self, cx: &mut Context<'_>) -> Vec<Score> {
        let (library, source) = (cx.library, cx.source);
        let holders =
            undisturbed(cx.world, |world| self.0.all(&mut Context { world, library, source }));
        holders.into_iter().flatten().map(|holder| (holder, self.1)).collect()
    }
}

fn word<'a>(reader: &mut Reader<'a>) -> &'a str {
    let word = reader.token();
    reader.eat(b' ');
    word
}

fn value((holder, objective): Score, cx: &Context<'_>) -> i32 {
    cx.world.scores.get(holder, objective).unwrap_or(0)
}

fn overflow((holder, objective): Score, left: i32, operator: &str, right: i32) -> Option<String> {
    let (wide, right) = (i64::from(left), i64::from(right));
    let (sign, exact) = match operator {
        "+=" => ('+', wide + right),
        "-=" => ('-', wide - right),
        "*=" => ('*', wide * right),
        _ => return None,
    };
    let wrapped = exact as i32;
    (i64::from(wrapped) != exact).then(|| {
        format!(
            "{holder} {objective} overflowed: {left} {sign} {right} is {exact}, which a score wraps to {wrapped}"
        )
    })
}

fn bias(Rolled { range, place, .. }: &Rolled, modulus: i32) -> Option<String> {
    let values = i64::from(range.max) - i64::from(range.min) + 1;
    let remainders = i64::from(modulus).abs();
    let (each, extra) = (values.checked_div(remainders)?, values % remainders);
    (extra > 0 && (1..EVEN_ENOUGH).contains(&each)).then(|| {
        format!(
            "this is biased: the {values} values of {range} (drawn at {place}) do not divide by {remainders}, so {extra} of \
             the results come {} times in {values} and the others {each}; draw `random value 0..{}`",
            each + 1,
            remainders - 1
        )
    })
}
