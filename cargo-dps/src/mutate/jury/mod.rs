//! The tests that judge a mutant.

mod rust;
mod solo;
mod suite;

use std::iter::successors;

use dps::internal::observe::stack::LineId;
use dps::internal::pack::{Function, Program, map_in_order};
use dps::internal::scenario::fragment::{Fragment, collector};
use dps::internal::suite::Cases;

use crate::exit::Result;
use crate::project::Project;
use solo::SoloJury;
use suite::SuiteJury;

/// A mutant may run this many times the commands that its test needs, before it counts as a runaway.
const LENIENCE: u64 = 10;
/// Room for a longer loop in a short test, yet less than an endless one runs before the game cuts it off.
const SPARE_COMMANDS: u64 = 10_000;
const MAX_DOUBLINGS: usize = 20;

/// Passing tests that run one program.
pub trait Jury: Sync {
    fn program(&self) -> &Program;

    /// The functions that its tests are there to test.
    fn functions(&self) -> Vec<&Function>;

    /// The tests that reach a line, quickest first.
    fn tests_at(&self, line: LineId) -> Vec<usize>;

    fn name(&self, test: usize) -> &str;

    /// Whether the test ends as it did, in a program in which that line has changed.
    fn still_passes(&self, test: usize, line: LineId, mutated: &Program) -> bool;
}

/// What came of running every test as it is.
#[derive(Default)]
pub struct Panel<'a> {
    pub juries: Vec<Box<dyn Jury + 'a>>,
    /// The names of the tests that do not pass, and so cannot judge.
    pub failing: Vec<String>,
    /// What the tests cover.
    pub fragments: Vec<Fragment>,
}

impl<'a> Panel<'a> {
    pub fn new(cases: &'a Cases, project: Option<&Project>) -> Result<Panel<'a>> {
        let (mut panel, options) = (Panel::default(), &cases.options);
        for suite in &cases.suites {
            collector::start();
            let jury = SuiteJury::new(suite, options);
            panel.fragments.extend(collector::finish());
            panel.failing.extend(jury.failing());
            panel.juries.push(Box::new(jury));
        }
        let scripts = cases.scripts();
        let juries = map_in_order(&scripts, options.jobs, |(test, script)| {
            SoloJury::of_script(&test.name, script.clone()?)
        });
        for ((test, _), seated) in scripts.iter().zip(juries) {
            match seated {
                Some((jury, fragment)) => {
                    panel.juries.push(Box::new(jury));
                    panel.fragments.push(fragment);
                }
                None => panel.failing.push(test.name.clone()),
            }
        }
        project.map_or(Ok(()), |project| rust::seat(project, options, &mut panel))?;
        Ok(panel)
    }
}

/// How many commands a mutant may run, in a test that runs this many lines. Forks count toward a limit too, so the lines
/// only say where to start looking for one that the test keeps within.
fn budget(lines: u64, passes_within: impl Fn(u64) -> bool) -> Option<u64> {
    let limits = successors(Some(lines + 1), |limit| limit.checked_mul(2));
    let needed = limits.take(MAX_DOUBLINGS).find(|&limit| passes_within(limit))?;
    Some(needed * LENIENCE + SPARE_COMMANDS)
}
