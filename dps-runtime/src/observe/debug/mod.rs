//! Steps through a test in both directions.
//!
//! One replay lists every line that runs. To stand before one of them is to replay once more and fork the world there,
//! so a step backwards costs the same as a step forwards.

mod marks;
mod pause;
mod timeline;

use super::{Lead, Replayable};
use marks::Mark;
pub use pause::Pause;
use timeline::{Direction, Stride, Timeline};

pub const HELP: &str = "\
Type any command of the game to run it on a fork of the paused world, or one of these. A leading / always means the game's.
  step, next, out, continue      go into, over or out of a call, or to the next mark (s, n, o, c)
  back step|next|out|continue    the same, backwards (bs, bn, bo, bc)
  start, end, failure            go there
  break FUNCTION[:LINE]          mark a line; FILE:LINE and `tick N` do as well
  watch score HOLDER OBJECTIVE   mark each line that changes a score
  watch data storage ID PATH     the same for a path, or for any other condition of `execute if`
  marks, delete [N]              list the marks, or remove one or all
  stack                          the open calls, each with its executor and position
  source                         the lines around this one
  help, exit
";

pub struct Debugger<'a> {
    test: &'a dyn Replayable,
    timeline: Timeline,
    /// How many lines have begun before the pause, and before the failure.
    at: usize,
    failure: Option<usize>,
    pause: Pause,
    /// A deleted mark leaves a gap, so the others keep their numbers.
    marks: Vec<Option<Mark>>,
}

impl<'a> Debugger<'a> {
    pub const PROMPT: &'static str = "debug> ";

    pub fn is_exit(line: &str) -> bool {
        matches!(line, "exit" | "quit")
    }

    /// Stops at the failure, or at the end of a test that passes. Also gives what to say first.
    pub fn open(test: &'a dyn Replayable) -> Result<(Debugger<'a>, String), String> {
        let (timeline, lead) = (Timeline::of(test)?, test.lead());
        let failure = lead.as_ref().map(|lead| timeline.find_failure(lead));
        let at = failure.unwrap_or(timeline.end());
        let pause = Pause::before(at, test)?;
        let mut debugger = Debugger { test, timeline, at, failure, pause, marks: Vec::new() };
        let mut greeting = "the test passes\n".to_owned();
        if let Some(Lead { message, probe, .. }) = lead {
            greeting = format!("{}\n\n", message.trim_end());
            if let Some(probe) = probe {
                greeting += &debugger.add(Mark::watching("what was asserted", probe, test));
            }
        }
        greeting += "`back continue` goes to the previous mark, and `help` lists the rest\n";
        let position = debugger.position();
        Ok((debugger, greeting + &position))
    }

    pub fn pause(&self) -> &Pause {
        &self.pause
    }

    /// What to print for one line of input. It holds text from the packs as they wrote it.
    pub fn answer(&mut self, line: &str) -> Result<String, String> {
        if let Some((direction, stride)) = movement(line) {
            return self.go(direction, stride);
        }
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        match (word, rest.trim()) {
            _ if line.is_empty() || line.starts_with('#') => Ok(String::new()),
            ("help", "") => Ok(HELP.to_owned()),
            ("start", "") => self.jump(0),
            ("end", "") => self.jump(self.timeline.end()),
            ("failure", "") => self.jump(self.failure.ok_or("the test passes")?),
            ("back", _) => Err("write `back` with `step`, `next`, `out` or `continue`".to_owned()),
            ("break" | "b", place) => Ok(self.add(Mark::at(place, &self.timeline)?)),
            ("watch" | "w", what) => {
                let probe = self.pause.probe(what)?;
                Ok(self.add(Mark::watching(what, probe, self.test)))
            }
            ("marks", "") => Ok(self.list_marks()),
            ("delete", number) => self.delete(number),
            ("stack" | "bt", "") => Ok(self.pause.stack()),
            ("source", "") => Ok(self.pause.listing()),
            _ => self.pause.run(line.strip_prefix('/').unwrap_or(line)),
        }
    }

    /// A mark on the way ends any stride.
    fn go(&mut self, direction: Direction, stride: Stride) -> Result<String, String> {
        let is_marked = |at| self.marks().any(|(_, mark)| mark.hit(at).is_some());
        self.jump(self.timeline.walk(self.at, direction, stride, is_marked))
    }

    fn jump(&mut self, to: usize) -> Result<String, String> {
        (self.at, self.pause) = (to, Pause::before(to, self.test)?);
        Ok(self.position())
    }

    fn position(&self) -> String {
        let (tick, end) = (self.timeline.tick_of(self.pause.world.time), self.timeline.end());
        let heading = match self.at {
            at if at == end => format!("tick {tick}, at the end\n"),
            at => format!("tick {tick}, before command {} of {end}\n", at + 1),
        };
        let hits = self.marks().filter_map(|(number, mark)| {
            Some(format!("     mark {number}: {}\n", mark.hit(self.at)?))
        });
        heading + &self.pause.line() + &hits.collect::<String>()
    }

    fn marks(&self) -> impl Iterator<Item = (usize, &Mark)> {
        (1..).zip(&self.marks).filter_map(|(number, mark)| Some((number, mark.as_ref()?)))
    }

    fn add(&mut self, mark: Mark) -> String {
        let text = format!("mark {}: {mark}\n", self.marks.len() + 1);
        self.marks.push(Some(mark));
        text
    }

    fn list_marks(&self) -> String {
        let list: String = self.marks().map(|(at, mark)| format!("mark {at}: {mark}\n")).collect();
        if list.is_empty() { "no marks\n".to_owned() } else { list }
    }

    fn delete(&mut self, number: &str) -> Result<String, String> {
        if number.is_empty() {
            self.marks.clear();
        } else {
            let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            let deleted = index.and_then(|index| self.marks.get_mut(index)?.take());
            deleted.ok_or_else(|| format!("there is no mark `{number}`"))?;
        }
        Ok(self.list_marks())
    }
}

fn movement(line: &str) -> Option<(Direction, Stride)> {
    let (direction, word) = match line {
        "back" => (Direction::Back, "step"),
        "bs" | "bn" | "bo" | "bc" => (Direction::Back, &line[1..]),
        _ => match line.strip_prefix("back ") {
            Some(word) => (Direction::Back, word.trim()),
            None => (Direction::Forward, line),
        },
    };
    let stride = match word {
        "step" | "s" => Stride::Into,
        "next" | "n" => Stride::Over,
        "out" | "o" => Stride::Out,
        "continue" | "c" => Stride::ToMark,
        _ => return None,
    };
    Some((direction, stride))
}
