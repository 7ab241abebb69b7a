//! Writes packs into a temporary folder, and runs the real `cargo-dps` there.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use dps::Scenario;
use tempfile::TempDir;
use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// A `pack.mcmeta` that every release accepts.
pub const ANY_RELEASE: &str = r#"{"pack": {"description": "", "pack_format": 26, "supported_formats": [26, 999], "min_format": 26, "max_format": 999}}"#;

pub struct Project(TempDir);

pub struct Output {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

/// Splits text in which each file starts with a line `--- path`. Lines lose the indentation of that line, and an empty
/// `pack.mcmeta` becomes [`ANY_RELEASE`].
fn files(text: &str) -> Vec<(&str, String)> {
    let (mut files, mut indent) = (Vec::<(&str, String)>::new(), "");
    for line in text.trim().lines() {
        if let Some(path) = line.trim_start().strip_prefix("--- ") {
            files.push((path, String::new()));
            continue;
        }
        let content = &mut files.last_mut().expect("the text starts with `--- path`").1;
        if content.is_empty() {
            indent = &line[..line.len() - line.trim_start().len()];
        }
        content.extend([line.strip_prefix(indent).unwrap_or(line), "\n"]);
    }
    for (path, content) in &mut files {
        if path.ends_with("pack.mcmeta") && content.is_empty() {
            content.push_str(ANY_RELEASE);
        }
    }
    files
}

pub fn zip_of<'a>(entries: impl IntoIterator<Item = (&'a str, Vec<u8>)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (path, content) in entries {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(&content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn zip(text: &str) -> Vec<u8> {
    zip_of(files(text).into_iter().map(|(path, content)| (path, content.into_bytes())))
}

impl Project {
    /// A folder with these files; see [`files`].
    pub fn new(text: &str) -> Project {
        let project = Project(TempDir::new().unwrap());
        project.add(text);
        project
    }

    /// A folder that is itself a pack.
    pub fn pack(text: &str) -> Project {
        Project::new(&format!("--- pack.mcmeta\n{}", text.trim_start()))
    }

    pub fn add(&self, text: &str) {
        files(text).into_iter().for_each(|(path, content)| self.write(path, content));
    }

    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        let path = self.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path().join(path)).unwrap()
    }

    /// The text of each file in a folder.
    pub fn read_all(&self, folder: &str) -> impl Iterator<Item = String> {
        let entries = fs::read_dir(self.path().join(folder)).unwrap();
        entries.map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap())
    }

    /// Copies what is in `from` to `folder`, except build output.
    pub fn copy(&self, from: &Path, folder: &str) {
        let entries = WalkDir::new(from).into_iter().filter_entry(|it| it.file_name() != "target");
        for entry in entries.map(Result::unwrap).filter(|entry| entry.file_type().is_file()) {
            let path = Path::new(folder).join(entry.relative_path());
            self.write(path.to_str().unwrap(), fs::read(entry.path()).unwrap());
        }
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Runs `cargo dps` in the folder. Spaces separate the arguments.
    pub fn run(&self, arguments: &str) -> Output {
        Output::of(cargo_dps(self.path()).args(arguments.split_whitespace()))
    }
}

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The files under a folder of the repository whose names end so, each with its text.
pub fn files_in(folder: &str, ending: &str) -> Vec<(PathBuf, String)> {
    let walk = WalkDir::new(repository().join(folder)).sort_by_file_name().into_iter();
    let paths = walk.map(|entry| entry.unwrap().path().to_owned());
    let wanted = paths.filter(|path| path.to_string_lossy().ends_with(ending));
    wanted.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

pub fn cargo_dps(folder: &Path) -> Command {
    let mut command = Command::new(executable());
    command.current_dir(folder).arg("dps").env("NO_COLOR", "1").env_remove("GITHUB_ACTIONS");
    command
}

fn executable() -> PathBuf {
    let profile = env::current_exe().unwrap().ancestors().nth(2).unwrap().to_owned();
    let path = profile.join("cargo-dps").with_extension(env::consts::EXE_EXTENSION);
    assert!(path.exists(), "run these tests with `cargo test --workspace`, which builds cargo-dps");
    path
}

impl Output {
    pub fn of(command: &mut Command) -> Output {
        let output = command.output().unwrap();
        Output {
            code: output.status.code().expect("no signal ended it"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Standard output, then standard error.
    pub fn text(&self) -> String {
        [self.stdout.as_str(), &self.stderr].concat()
    }

    #[track_caller]
    pub fn exits(&self, code: i32) -> &Output {
        assert_eq!(self.code, code, "wrong exit status:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn says(&self, part: &str) -> &Output {
        assert!(self.text().contains(part), "`{part}` is missing from:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn never_says(&self, part: &str) -> &Output {
        assert!(!self.text().contains(part), "`{part}` is in:\n{}", self.text());
        self
    }
}

/// The message of each failure so far.
pub fn failures(t: &mut Scenario) -> Vec<String> {
    t.report().failures.iter().map(|failure| failure.message.clone()).collect()
}

/// Runs one test of this binary in a process of its own.
pub fn own_test(name: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--exact", name]);
    command
}
