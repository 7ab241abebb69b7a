//! Manifests and mcfunction tests under `cargo test` and nextest.
//!
//! A test's name leads back to its file, so that a process that runs one test opens nothing else:
//! `cases/a.dps.json@26.2`, `cases/shop::shop:buy@26.2`, and `cases/shop::load@26.2` for whether the pack loads.

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use libtest_mimic::{Arguments, Completion, Failed, Trial};

use super::discover::{Plan, discover};
use super::manifest::ManifestTest;
use super::options::{Filter, Options, Releases};
use super::report::{TestResult, Verdict};
use super::stack::PackStack;
use crate::game::Game;
use crate::pack::{LoadError, Problem, display_path};
use crate::wording::harmless;

/// Runs every manifest and mcfunction test under these folders, each release of each as a test of its own.
///
/// It is the whole body of a test target with `harness = false`. Paths start from the folder of `Cargo.toml`. Packs and
/// releases are chosen as `cargo dps test` chooses them, and a file that does not load is a failing test.
///
/// ```no_run
/// dps::harness!("tests/cases");
/// ```
#[macro_export]
macro_rules! harness {
    ($($path:expr),+ $(,)?) => {
        fn main() -> ::std::process::ExitCode {
            $crate::internal::suite::run_harness(&[$($path),+])
        }
    };
}

/// The variable in which `cargo dps test` names the folder whose files it runs itself.
pub const ALREADY_TESTED: &str = "DPS_ALREADY_TESTED";

pub fn run_harness(roots: &[&str]) -> ExitCode {
    let tested = env::var_os(ALREADY_TESTED).and_then(|folder| discover(&[folder.into()]).ok());
    let is_left = |root: &&str| !tested.as_ref().is_some_and(|tested| covers(tested, root));
    let roots: &[&str] = &roots.iter().copied().filter(is_left).collect::<Vec<_>>();
    if roots.is_empty() {
        return ExitCode::SUCCESS;
    }
    let (arguments, names) = arguments_and_exact_names();
    let trials = if names.is_empty() {
        roots.iter().flat_map(|root| all_trials(root)).collect()
    } else {
        names.iter().filter_map(|name| named_trial(name, roots)).collect()
    };
    libtest_mimic::run(&arguments, trials).exit_code()
}

/// Whether a run has all that is under `root`. A search leaves out `target`, hidden folders and packs within packs.
fn covers(run: &Plan, root: &str) -> bool {
    let paths = |plan: &Plan| -> BTreeSet<PathBuf> {
        let packs = plan.stacks.iter().flat_map(|stack| &stack.packs);
        packs.chain(&plan.manifests).filter_map(|path| path.canonicalize().ok()).collect()
    };
    let own = discover(&[root.into()]).map(|plan| paths(&plan)).unwrap_or_default();
    !own.is_empty() && own.is_subset(&paths(run))
}

/// libtest takes several names after `--exact`, where libtest-mimic takes one.
fn arguments_and_exact_names() -> (Arguments, Vec<String>) {
    let mut words: Vec<String> = env::args().collect();
    let start = words.iter().position(|word| word == "--exact").map_or(words.len(), |at| at + 1);
    let count = words[start..].iter().take_while(|word| !word.starts_with('-')).count();
    let mut names: Vec<String> = words.drain(start..start + count).collect();
    let mut arguments = Arguments::from_iter(words);
    if arguments.exact {
        names.extend(arguments.filter.take());
    }
    (arguments, names)
}

/// A mistyped or empty folder must not pass.
fn all_trials(root: &str) -> Vec<Trial> {
    match trials(Path::new(root), &Options::default()) {
        Ok(trials) if trials.is_empty() => {
            vec![failing(root, format!("no test found in `{root}`"))]
        }
        Ok(trials) => trials,
        Err(error) => vec![failing(root, error.to_string())],
    }
}

/// `None` if the name is of a test in another target.
fn named_trial(name: &str, roots: &[&str]) -> Option<Trial> {
    if roots.contains(&name) {
        return all_trials(name).into_iter().find(|trial| trial.name() == name);
    }
    let (test, release) = name.rsplit_once('@')?;
    let (path, id) = test.rsplit_once("::").map_or((test, None), |(path, id)| (path, Some(id)));
    roots.iter().find(|root| is_under(path, root))?;
    let exact = id.filter(|id| *id != "load").map(str::to_owned);
    let found = Filter::new(&[], exact.as_slice()).and_then(|filter| {
        let releases = release.parse().unwrap_or(Releases::Listed(Vec::new()));
        trials(Path::new(path), &Options { filter, releases, ..Options::default() })
    });
    Some(match found.map(|trials| trials.into_iter().find(|trial| trial.name() == name)) {
        Ok(Some(trial)) => trial,
        Ok(None) => failing(name, "there is no such test, or it does not load".to_owned()),
        Err(error) => failing(name, error.to_string()),
    })
}

fn is_under(path: &str, root: &str) -> bool {
    let root = display_path(Path::new(root));
    root == "." || Path::new(path).starts_with(root)
}

fn trials(path: &Path, options: &Options) -> Result<Vec<Trial>, LoadError> {
    let plan = discover(&[PathBuf::from(path)])?;
    let mut trials = Vec::new();
    for stack in &plan.stacks {
        for game in stack.releases(options)? {
            trials.extend(pack_trials(stack, game, options)?);
        }
    }
    for path in &plan.manifests {
        let test = Arc::new(ManifestTest::read(path, options));
        trials.extend(test.releases.iter().map(|&game| manifest_trial(test.clone(), game)));
    }
    Ok(trials)
}

fn pack_trials(
    stack: &PackStack,
    game: &'static Game,
    options: &Options,
) -> Result<Vec<Trial>, LoadError> {
    let (suite, root) = (Arc::new(stack.open(game, options)?), display_path(stack.root()));
    let loading = suite.clone();
    let load =
        Trial::test(format!("{root}::load@{game}"), move || check_problems(&loading.problems));
    let tests = suite.tests.iter().enumerate().map(|(index, test)| {
        let suite = suite.clone();
        let run = move || completion(&suite.verdict(&suite.tests[index]));
        Trial::ignorable_test(format!("{root}::{}@{game}", test.id), run)
    });
    Ok([load].into_iter().chain(tests).collect())
}

fn manifest_trial(test: Arc<ManifestTest>, game: &'static Game) -> Trial {
    // nextest shows a skip at run time as a pass.
    let is_skipped = test.is_skipped(game);
    Trial::ignorable_test(format!("{}@{game}", test.name), move || {
        let run = test.run(game, &Options::default());
        check_problems(&run.problems)?;
        completion(&run.results[0])
    })
    .with_ignored_flag(is_skipped)
}

fn failing(name: &str, message: String) -> Trial {
    Trial::test(name, move || Err(message.into()))
}

fn check_problems(problems: &[Problem]) -> Result<(), Failed> {
    let (errors, warnings): (Vec<_>, Vec<_>) = problems.iter().partition(|it| it.is_error());
    warnings.iter().for_each(|warning| eprintln!("{warning}"));
    let errors: Vec<String> = errors.iter().map(ToString::to_string).collect();
    if errors.is_empty() { Ok(()) } else { Err(errors.join("\n\n").into()) }
}

fn completion(result: &TestResult) -> Result<Completion, Failed> {
    match &result.verdict {
        Verdict::Passed => {
            for what in &result.unsupported {
                eprintln!("warning: {}: dps does not model {what}", result.name);
            }
            Ok(Completion::Completed)
        }
        Verdict::Skipped(failure) => Ok(Completion::ignored_with(harmless(&failure.message))),
        Verdict::Failed(_) => Err(result.details().unwrap_or_default().into()),
    }
}
