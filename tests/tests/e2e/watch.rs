//! `cargo dps test --watch`

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crate::support::{Project, cargo_dps};

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

const PACK: &str = r##"
    --- data/demo/function/one.mcfunction
    return 1
    --- data/demo/function/two.mcfunction
    return 2
    --- data/demo/test/one.mcfunction
    assert result 1 run function demo:one
    --- data/demo/test/two.mcfunction
    assert result 2 run function demo:two
    --- two.dps.json
    {
      "packs": ["."],
      "steps": [
        {"command": "scoreboard objectives add n dummy"},
        {"command": "execute store result score #two n run function demo:two"}
      ],
      "assertions": [{"score": {"target": "#two", "objective": "n", "equals": 2}}]
    }
"##;

struct Watch {
    project: Project,
    process: Child,
    lines: Receiver<String>,
}

impl Watch {
    fn start() -> Watch {
        let project = Project::pack(PACK);
        let mut command = cargo_dps(project.path());
        let mut process = command.args(["test", "--watch"]).stdout(Stdio::piped()).spawn().unwrap();
        let (stdout, (sender, lines)) = (process.stdout.take().unwrap(), mpsc::channel());
        thread::spawn(move || {
            BufReader::new(stdout).lines().try_for_each(|it| sender.send(it.unwrap()))
        });
        let watch = Watch { project, process, lines };
        watch.shows(&["3 passed, 0 failed"]);
        watch
    }

    /// Replaces the file in one step, as editors do.
    fn save(&self, path: &str, text: &str) {
        self.project.write(".draft", text);
        fs::rename(self.project.path().join(".draft"), self.project.path().join(path)).unwrap();
    }

    /// What it prints until it waits again has these parts, in this order.
    #[track_caller]
    fn shows(&self, parts: &[&str]) {
        let mut text = String::new();
        while !text.contains("watching for changes") {
            text += &(self.lines.recv_timeout(PATIENCE).expect(&text) + "\n");
        }
        let rest =
            parts.iter().try_fold(text.as_str(), |rest, part| Some(rest.split_once(part)?.1));
        assert!(rest.is_some(), "{parts:?} are not all in:\n{text}");
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

#[test]
fn the_tests_that_reach_a_change_run_first() {
    let watch = Watch::start();
    watch.save("data/demo/function/two.mcfunction", "return 3");
    watch.shows(&[
        "changed: data/demo/function/two.mcfunction",
        "FAIL demo:two",
        "two.dps.json",
        "0 passed, 2 failed",
        "now the others",
        "1 passed, 0 failed",
    ]);
    watch.save("data/demo/function/two.mcfunction", "return 2");
    watch.shows(&["PASS demo:two", "2 passed, 0 failed", "now the others"]);
}

#[test]
fn it_goes_on_through_a_line_that_does_not_parse() {
    let watch = Watch::start();
    watch.save("data/demo/function/one.mcfunction", "retrun 1");
    watch.shows(&["retrun", "FAIL demo:one", "1 load error"]);
    watch.save("data/demo/function/one.mcfunction", "return 1");
    watch.shows(&["3 passed, 0 failed\n"]);
}

#[test]
fn tests_may_come_change_and_go() {
    let watch = Watch::start();
    watch.save("data/demo/test/new.mcfunction", "fail 'not yet'");
    watch.shows(&["FAIL demo:new", "not yet"]);
    watch.save("data/demo/test/new.mcfunction", "succeed");
    watch.shows(&["PASS demo:new", "now the others", "3 passed"]);
    fs::remove_file(watch.project.path().join("data/demo/test/one.mcfunction")).unwrap();
    watch.shows(&["one.mcfunction\n3 passed, 0 failed"]);
}
