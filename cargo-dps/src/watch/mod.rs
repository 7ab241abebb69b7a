//! `cargo dps test --watch`: runs the tests again after each save, first those that reach it.

mod callers;
mod saves;

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;
use std::{env, thread};

use dps::internal::pack::{STACK_BYTES, display_path, harmless, map_in_order, refresh_loads};
use dps::internal::suite::{Plan, Report, Run};

use crate::exit::Result;
use crate::project::Project;
use crate::render::Console;
use crate::roster::Roster;
use crate::rust_tests::RustTests;
use crate::selection::Selection;
use crate::terminal::{self, FAINT, STRONG, count};
use callers::Callers;
use saves::Saves;

struct Watch<'a> {
    selection: &'a Selection,
    project: Option<Project>,
    quiet: bool,
    saves: Saves,
    /// `None` if the packs could not be read.
    open: Option<(Plan, Arc<Roster>)>,
    /// As of the last whole run. Another thread brings it up to date, so that no save waits for it.
    callers: Arc<Mutex<Callers>>,
}

/// Goes on until the process is interrupted.
pub fn run(selection: &Selection, project: Option<Project>, quiet: bool) -> Result {
    let mut watch = Watch {
        selection,
        project,
        quiet,
        saves: Saves::new()?,
        open: None,
        callers: Arc::default(),
    };
    let here = [PathBuf::from(".")];
    let paths = if selection.paths.is_empty() { &here } else { &selection.paths[..] };
    paths.iter().try_for_each(|path| watch.saves.watch(path))?;
    let roster = watch.reload(&[])?;
    watch.show(&run_some(&roster, &|_| true, &AtomicBool::new(false)).unwrap_or_default(), quiet);
    watch.finish(roster)?;
    loop {
        let changed = watch.saves.next()?;
        if let Err(error) = watch.rerun(&changed) {
            terminal::error(&error);
        }
    }
}

impl Watch<'_> {
    fn rerun(&mut self, changed: &[PathBuf]) -> Result<()> {
        let (started, pending) = (Instant::now(), self.saves.pending());
        terminal::print(heading(changed));
        let first = self.callers.lock().unwrap_or_else(PoisonError::into_inner).reaching(changed);
        let roster = self.reload(changed)?;
        if !first.is_empty() {
            let Some(report) = run_some(&roster, &|name| first.contains(name), &pending) else {
                return Ok(());
            };
            self.show(&report, self.quiet);
            let elapsed = started.elapsed().as_millis();
            terminal::print(format!(
                "{FAINT}those reach the change ({elapsed} ms); now the others{FAINT:#}\n\n"
            ));
        }
        let Some(mut rest) = run_some(&roster, &|name| !first.contains(name), &pending) else {
            return Ok(());
        };
        if !first.is_empty() {
            rest.runs.iter_mut().for_each(|run| run.problems.clear());
        }
        if first.is_empty() || rest.results().next().is_some() {
            self.show(&rest, true);
        }
        self.finish(roster)
    }

    /// Compiles only what changed, if that is all functions and tests. Otherwise it looks for the packs again.
    fn reload(&mut self, changed: &[PathBuf]) -> Result<Arc<Roster>> {
        refresh_loads(changed);
        let is_function = |path: &PathBuf| path.extension().is_some_and(|it| it == "mcfunction");
        let kept = self.open.take().filter(|_| changed.iter().all(is_function));
        let (plan, roster) = match kept.and_then(|(plan, old)| refreshed(plan, &old, changed)) {
            Some(open) => open,
            None => {
                let plan = self.selection.plan()?;
                let roster = Roster::open(&plan, self.selection.options()?)?;
                self.watch_packs(&roster)?;
                (plan, roster)
            }
        };
        Ok(self.open.insert((plan, Arc::new(roster))).1.clone())
    }

    /// Settings and manifests may name packs outside the given paths.
    fn watch_packs(&mut self, roster: &Roster) -> Result<()> {
        let mut of_suites = roster.suites.iter().flat_map(|(_, suite)| suite.loaded.packs());
        of_suites.try_for_each(|pack| self.saves.watch(pack))?;
        let packs = roster
            .manifests
            .iter()
            .filter_map(|(it, game)| Some(it.manifest()?.packs(game.name())));
        packs.flatten().try_for_each(|pack| self.saves.watch(&pack))
    }

    fn show(&self, report: &Report, quiet: bool) {
        terminal::print(Console { report, rerun: &self.selection.rerun_arguments(), quiet });
    }

    /// Runs the Rust tests, which take as long as cargo does, and then learns what each of the others reaches.
    fn finish(&self, roster: Arc<Roster>) -> Result<()> {
        if let Some(project) = &self.project {
            terminal::print(RustTests::run(project, &roster.options, &[], false)?);
        }
        let callers = self.callers.clone();
        thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            let learnt = Callers::of(&roster);
            *callers.lock().unwrap_or_else(PoisonError::into_inner) = learnt;
            terminal::print(format!("{FAINT}watching for changes; Ctrl-C ends it{FAINT:#}\n"));
        })?;
        Ok(())
    }
}

fn refreshed(plan: Plan, old: &Roster, changed: &[PathBuf]) -> Option<(Plan, Roster)> {
    let suites = old.suites.iter().map(|(subject, suite)| {
        Some((subject.clone(), suite.reopen(Arc::new(suite.loaded.refreshed(changed)?), |_| {})))
    });
    let roster = Roster::with_suites(suites.collect::<Option<_>>()?, &plan, old.options.clone());
    Some((plan, roster))
}

/// `None` if another save came first.
fn run_some(
    roster: &Roster,
    is_wanted: &dyn Fn(&str) -> bool,
    pending: &AtomicBool,
) -> Option<Report> {
    let (jobs, goes_on) = (roster.options.jobs, || !pending.load(Ordering::Relaxed));
    let mut runs = Vec::new();
    for (subject, suite) in &roster.suites {
        let tests: Vec<_> = suite.tests.iter().filter(|test| is_wanted(test.id.as_str())).collect();
        let results = map_in_order(&tests, jobs, |test| goes_on().then(|| suite.verdict(test)));
        let (game, results) =
            (suite.loaded.program.game(), results.into_iter().collect::<Option<_>>()?);
        runs.push(Run::new(subject.clone(), game, suite.problems.clone(), results));
    }
    let manifests: Vec<_> =
        roster.manifests.iter().filter(|(test, _)| is_wanted(&test.name)).collect();
    let singles = map_in_order(&manifests, jobs, |(test, game)| {
        goes_on().then(|| test.run(game, &roster.options))
    });
    runs.extend(Run::by_release(singles.into_iter().collect::<Option<Vec<_>>>()?));
    Some(Report { runs, ..Report::default() })
}

fn heading(changed: &[PathBuf]) -> String {
    let here = env::current_dir().and_then(|here| here.canonicalize()).unwrap_or_default();
    let what = match changed {
        [] => "saved again".to_owned(),
        [path] => format!("changed: {}", display_path(path.strip_prefix(here).unwrap_or(path))),
        _ => format!("changed: {}", count(changed.len(), "file")),
    };
    format!("\n{STRONG}{}{STRONG:#}\n", harmless(&what))
}
