//! Runs the Rust tests of a Cargo project.

use std::ffi::OsStr;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fmt};

use cargo_metadata::Message;
use dps::internal::game::Game;
use dps::internal::scenario::{DEBUG_VARIABLE, shake};
use dps::internal::suite::{ALREADY_TESTED, Filter, Options};

use crate::exit::{Exit, Result};
use crate::project::Project;
use crate::terminal::{self, BAD, GOOD};

/// What `cargo test` said.
#[derive(Default)]
pub struct RustTests {
    pub results: Vec<RustTest>,
    /// A test failed, or the tests did not build.
    pub has_failed: bool,
    /// The folder that the compiler names files from.
    pub workspace: PathBuf,
}

pub struct RustTest {
    pub name: String,
    pub outcome: Outcome,
    /// What it printed, or why it was ignored.
    pub output: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Passed,
    Failed,
    Ignored,
}

/// Where a line is in the runner's output.
#[derive(Default)]
struct Place {
    /// The test whose output it is.
    speaker: Option<usize>,
    is_among_successes: bool,
}

impl RustTests {
    /// Shows cargo's output as it comes. A `harness!` leaves out the project's own files, which the caller runs.
    /// With `is_for_report`, it also keeps what the tests that pass print, such as their steps.
    pub fn run(
        project: &Project,
        options: &Options,
        variables: &[(&str, &OsStr)],
        is_for_report: bool,
    ) -> Result<Self> {
        let (mut command, filter) = (cargo_test(project), &options.filter);
        command.args(is_for_report.then_some("--show-output"));
        command.envs(options.variation.as_ref().map(|it| (shake::VARIABLE, it.to_string())));
        if !filter.is_empty() {
            let Some(names) = matching(project, filter)? else {
                return Ok(RustTests { has_failed: true, ..RustTests::default() });
            };
            if names.is_empty() {
                return Ok(RustTests::default());
            }
            command.arg("--exact").args(names);
        }
        command.envs(variables.iter().copied()).stdout(Stdio::piped());
        let mut cargo = command.spawn().map_err(without_cargo)?;
        let (mut tests, mut place) = (RustTests::default(), Place::default());
        tests.workspace.clone_from(&project.workspace);
        for line in BufReader::new(cargo.stdout.take().expect("it is piped")).split(b'\n') {
            let line = String::from_utf8_lossy(&line?).trim_end().to_owned();
            tests.read_line(&line, &mut place);
            if !place.is_among_successes {
                terminal::print(format_args!("{line}\n"));
            }
        }
        tests.has_failed = !cargo.wait()?.success();
        Ok(tests)
    }

    pub fn have_run(&self) -> bool {
        self.has_failed || !self.results.is_empty()
    }

    pub fn exit(&self) -> Exit {
        if self.has_failed { Exit::Failed } else { Exit::Passed }
    }

    fn read_line(&mut self, line: &str, place: &mut Place) {
        if let Some(name) =
            line.strip_prefix("---- ").and_then(|it| it.strip_suffix(" stdout ----"))
        {
            place.speaker = self.results.iter().rposition(|test| test.name == name);
        } else if line == "successes:" || line == "failures:" {
            *place = Place { speaker: None, is_among_successes: line == "successes:" };
        } else if let Some(index) = place.speaker {
            self.results[index].output.extend([line, "\n"]);
        } else if line.starts_with("test result: ") {
            *place = Place::default();
        } else {
            self.results.extend(RustTest::of_line(line));
        }
    }
}

/// A line of totals, if any test ran.
impl fmt::Display for RustTests {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = |outcome| self.results.iter().filter(|test| test.outcome == outcome).count();
        let (passed, failed) = (count(Outcome::Passed), count(Outcome::Failed));
        let style = if self.has_failed { BAD } else { GOOD };
        match (self.has_failed, passed, failed) {
            (false, 0, _) => Ok(()),
            (true, _, 0) => {
                writeln!(f, "{BAD}Rust tests: they did not build, or ended early{BAD:#}")
            }
            _ => writeln!(f, "{style}Rust tests: {passed} passed, {failed} failed{style:#}"),
        }
    }
}

impl RustTest {
    /// The file in which it panicked, with the line of its first failed assertion or else of the panic.
    pub fn place(&self) -> Option<(&str, u32)> {
        let after =
            |mark: &'static str| self.output.lines().filter_map(move |line| line.split_once(mark));
        let places = |mark| after(mark).filter_map(|(_, rest)| file_and_line(rest));
        let (file, line) = places(" panicked at ").next_back()?;
        let assertion = places("--> ").find(|(own, _)| Path::new(file).ends_with(own));
        Some((file, assertion.map_or(line, |(_, line)| line)))
    }

    pub fn of_line(line: &str) -> Option<RustTest> {
        let (name, word) = line.strip_prefix("test ")?.split_once(" ... ")?;
        let outcome = match word {
            "ok" => Outcome::Passed,
            "FAILED" => Outcome::Failed,
            _ if word.starts_with("ignored") => Outcome::Ignored,
            _ => return None,
        };
        let name = name.trim_end().trim_end_matches(" - should panic").to_owned();
        let output = word.strip_prefix("ignored, ").unwrap_or_default().to_owned();
        Some(RustTest { name, outcome, output })
    }
}

/// Reads the start of `tests/shop.rs:9:5`.
fn file_and_line(text: &str) -> Option<(&str, u32)> {
    let (file, rest) = text.split_at(text.find(".rs:")? + ".rs".len());
    Some((file, rest[1..].split([':', ' ']).next()?.parse().ok()?))
}

/// Runs one test with the terminal as its own. It opens the debugger itself, if it fails.
pub fn debug(project: &Project, filter: &Filter) -> Result {
    let names = matching(project, filter)?.ok_or("the Rust tests do not build")?;
    let wanted = filter.texts().collect::<Vec<_>>().join("` or `");
    let name = match &names[..] {
        [name] => name,
        [] => return Err(format!("no test is called `{wanted}`").into()),
        _ => return Err(format!("name one test: {}", names.join(", ")).into()),
    };
    let mut command = cargo_test(project);
    command.args(["--exact", name, "--include-ignored", "--nocapture"]).env(DEBUG_VARIABLE, "1");
    let status = command.status().map_err(without_cargo)?;
    Ok(if status.success() { Exit::Passed } else { Exit::Failed })
}

/// A file of tests that cargo has built.
#[derive(Clone)]
pub struct Executable {
    path: PathBuf,
    package: PathBuf,
    project: PathBuf,
}

impl Executable {
    pub fn build(project: &Project) -> Result<Vec<Executable>> {
        let mut command =
            cargo_test_with(project, &["--no-run", "--message-format=json-render-diagnostics"]);
        let output = command.stderr(Stdio::inherit()).output();
        let output = output.map_err(without_cargo)?;
        if !output.status.success() {
            return Err("the Rust tests do not build; `--no-rust` leaves them out".into());
        }
        let executable = |message| match message {
            Message::CompilerArtifact(built) if built.profile.test => Some(Executable {
                path: built.executable?.into(),
                package: built.manifest_path.parent()?.into(),
                project: project.folder.clone(),
            }),
            _ => None,
        };
        let messages = Message::parse_stream(&output.stdout[..]).map_while(Result::ok);
        let mut executables: Vec<_> = messages.filter_map(executable).collect();
        executables.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(executables)
    }

    /// Runs it as cargo does, except that no snapshot is written.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.current_dir(&self.package).env("CARGO_MANIFEST_DIR", &self.package);
        command.env(ALREADY_TESTED, &self.project).env("INSTA_UPDATE", "no").stdin(Stdio::null());
        command
    }
}

/// The arguments that are added to it go to the tests.
fn cargo_test(project: &Project) -> Command {
    cargo_test_with(project, &[])
}

fn cargo_test_with(project: &Project, flags: &[&str]) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(&project.folder).env(ALREADY_TESTED, &project.folder);
    command.args(["test", "--tests", "--no-fail-fast"]).args(flags);
    command
        .args(project.users().flat_map(|package| ["--package", package.name.as_str()]))
        .arg("--");
    command
}

/// The names that the filter takes, or `None` if the tests do not build.
fn matching(project: &Project, filter: &Filter) -> Result<Option<Vec<String>>> {
    let mut command = cargo_test(project);
    let listing = command.args(["--list", "--format", "terse"]).stderr(Stdio::inherit()).output();
    let listing = listing.map_err(without_cargo)?;
    let text = String::from_utf8_lossy(&listing.stdout);
    let names = text.lines().filter_map(|line| line.strip_suffix(": test"));
    let taken = names.filter(|name| filter.takes(name, Game::default_release()));
    Ok(listing.status.success().then(|| taken.map(str::to_owned).collect()))
}

fn without_cargo(error: io::Error) -> String {
    format!("cannot run cargo: {error}")
}
