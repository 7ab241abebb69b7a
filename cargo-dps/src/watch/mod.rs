//! `cargo dps test --watch`: runs the tests again after each save, first those that reach it.

mod callers;
mod saves;

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;
use std::{env, thread};

use dps::internal::pack::{STACK_BYTES, display_path, refresh_loads};
use dps::internal::suite::{Cases, Report};
use dps::internal::wording::{count, harmless};

use crate::exit::Result;
use crate::project::Project;
use crate::render::Console;
use crate::rust_tests::RustTests;
use crate::selection::Selection;
use crate::terminal::{self, FAINT, STRONG};
use callers::Callers;
use saves::Saves;

struct Watch<'a> {
    selection: &'a Selection,
    project: Option<Project>,
    quiet: bool,
    saves: Saves,
    /// `None` if the packs could not be read.
    open: Option<Arc<Cases>>,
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
    let cases = watch.reload(&[])?;
    watch.show(&cases.run(&|_| true), quiet);
    if cases.tests().is_empty() && watch.project.is_none() {
        terminal::warning(&cases.why_empty());
    }
    watch.finish(cases)?;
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
        let mut first =
            self.callers.lock().unwrap_or_else(PoisonError::into_inner).reaching(changed);
        let cases = self.reload(changed)?;
        let names: HashSet<&str> = cases.tests().into_iter().map(|(name, _)| name).collect();
        first.retain(|name| names.contains(name.as_str()));
        if !first.is_empty() {
            let Some(report) = run_some(&cases, |name| first.contains(name), &pending) else {
                return Ok(());
            };
            self.show(&report, self.quiet);
            let elapsed = started.elapsed().as_millis();
            terminal::print(format!(
                "{FAINT}those reach the change ({elapsed} ms); now the others{FAINT:#}\n\n"
            ));
        }
        let Some(mut rest) = run_some(&cases, |name| !first.contains(name), &pending) else {
            return Ok(());
        };
        if !first.is_empty() {
            rest.runs.iter_mut().for_each(|run| run.problems.clear());
        }
        if first.is_empty() || rest.results().next().is_some() {
            self.show(&rest, true);
        }
        self.finish(cases)
    }

    /// Compiles only what changed, if that is all functions and tests. Otherwise it looks for the packs again.
    fn reload(&mut self, changed: &[PathBuf]) -> Result<Arc<Cases>> {
        refresh_loads(changed);
        let is_function = |path: &PathBuf| path.extension().is_some_and(|it| it == "mcfunction");
        let kept = self.open.take().filter(|_| changed.iter().all(is_function));
        let cases = match kept.and_then(|old| old.refreshed(changed)) {
            Some(cases) => cases,
            None => {
                let cases = Cases::open(&self.selection.plan()?, &self.selection.options()?)?;
                self.watch_packs(&cases)?;
                cases
            }
        };
        Ok(self.open.insert(Arc::new(cases)).clone())
    }

    /// Settings and manifests may name packs outside the given paths.
    fn watch_packs(&mut self, cases: &Cases) -> Result<()> {
        let mut of_suites = cases.suites.iter().flat_map(|suite| suite.loaded.packs());
        of_suites.try_for_each(|pack| self.saves.watch(pack))?;
        let packs =
            cases.manifests.iter().filter_map(|(it, game)| Some(it.manifest()?.packs(game.name())));
        packs.flatten().try_for_each(|pack| self.saves.watch(&pack))
    }

    fn show(&self, report: &Report, quiet: bool) {
        terminal::print(Console { report, rerun: &self.selection.rerun_arguments(), quiet });
    }

    /// Runs the Rust tests, which take as long as cargo does, and then learns what each of the others reaches.
    fn finish(&self, cases: Arc<Cases>) -> Result<()> {
        if let Some(project) = &self.project {
            terminal::print(RustTests::run(project, &cases.options, &[], false)?);
        }
        let callers = self.callers.clone();
        thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            let learnt = Callers::of(&cases);
            *callers.lock().unwrap_or_else(PoisonError::into_inner) = learnt;
            terminal::print(format!("{FAINT}watching for changes; Ctrl-C ends it{FAINT:#}\n"));
        })?;
        Ok(())
    }
}

/// `None` if another save came first.
fn run_some(
    cases: &Cases,
    is_wanted: impl Fn(&str) -> bool + Sync,
    pending: &AtomicBool,
) -> Option<Report> {
    let goes_on = || !pending.load(Ordering::Relaxed);
    Some(cases.run(&|name| is_wanted(name) && goes_on())).filter(|_| goes_on())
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
