//! A pack reaches no file outside itself, and a fault leaves good files and other tests alone.

use std::collections::BTreeSet;
use std::path::PathBuf;

use dps::internal::game::Game;
use dps::internal::logic::Context;
use dps::internal::pack::Program;
use dps::internal::suite::mcfunction::Replay;
use dps::internal::suite::{Options, Verdict, discover};
use dps::internal::vm::{Event, Observer};
use walkdir::WalkDir;

use crate::support::{Project, zip};

const SNAPSHOT_TEST: &str = "# @snapshot\ndata merge storage t:s {a:1}";

fn listing(project: &Project) -> BTreeSet<PathBuf> {
    let entries = WalkDir::new(project.path()).into_iter().map(Result::unwrap);
    entries.map(|entry| entry.relative_path().to_owned()).collect()
}

#[test]
fn ids_that_climb_write_nothing_outside_the_given_folder() {
    let project = Project::new("--- a/b/c/d/given/keep");
    let before = listing(&project);
    let pack = format!(
        "--- pack.mcmeta
        --- data/t/function/../../../../../up.mcfunction\nseed
        --- data/../function/../../up.mcfunction\nseed
        --- /data/t/function/root.mcfunction\nseed
        --- data/t/test/../../../../../up.mcfunction\n{SNAPSHOT_TEST}\nfunction t:../../../../../up
        --- data/t/test/named.mcfunction\n# @snapshot ../../../up\nseed"
    );
    project.write("a/b/c/d/given/pack.zip", zip(&pack));
    let mut command = crate::support::cargo_dps(&project.path().join("a/b/c/d/given"));
    command.env("INSTA_UPDATE", "always").args(["coverage", "pack.zip", "--html", "report"]);
    crate::support::Output::of(&mut command).says("../../up");
    let written: Vec<_> = listing(&project).difference(&before).cloned().collect();
    assert!(written.iter().any(|path| path.extension().is_some_and(|it| it == "snap")));
    assert!(written.iter().any(|path| path.extension().is_some_and(|it| it == "html")));
    assert!(written.iter().all(|path| path.starts_with("a/b/c/d/given")), "{written:?}");
}

#[test]
fn ids_that_climb_read_nothing() {
    let project = Project::new(
        "
        --- outside.mcfunction
        return 1
        --- pack/pack.mcmeta
        --- pack/data/t/function/inside.mcfunction
        return 1
        --- pack/data/t/test/a.mcfunction
        assert run function t:inside
        assert not run function t:../../../../outside
        assert not run function t:../function/inside
        assert not run datapack enable \"file/..\"
        ",
    );
    project.run("test pack").exits(0);
}

struct Panics;

impl Observer for Panics {
    fn observe(&mut self, event: Event<'_>, _: &Program, _: &mut Context<'_>) {
        assert!(!matches!(event, Event::Enter { .. }), "on purpose");
    }
}

#[test]
fn a_panic_fails_only_its_own_test() {
    let project = Project::pack(
        "--- data/t/function/f.mcfunction\nseed\n--- data/t/test/a.mcfunction\nfunction t:f",
    );
    let plan = discover(&[project.path().to_owned()]).unwrap();
    let suite = plan.stacks[0].open(Game::default_release(), &Options::default()).unwrap();
    let mut panics = Panics;
    let replay = Replay { observer: Some(&mut panics), ..Replay::default() };
    let Verdict::Failed(failure) = suite.run(&suite.tests[0], replay).result.verdict else {
        panic!("the test did not fail");
    };
    assert!(failure.message.contains("internal error in dps"), "{}", failure.message);
    assert_eq!(suite.verdict(&suite.tests[0]).verdict, Verdict::Passed);
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::symlink;
    use std::process::Command;

    use super::*;
    use crate::support::{Output, cargo_dps};

    fn accept(project: &Project, arguments: &[&str]) -> Output {
        Output::of(cargo_dps(project.path()).env("INSTA_UPDATE", "always").args(arguments))
    }

    #[test]
    fn snapshots_follow_no_link() {
        let project = Project::new("--- outside/secret\nhidden\n--- pack/pack.mcmeta");
        project.write("pack/data/t/test/a.mcfunction", SNAPSHOT_TEST);
        accept(&project, &["test", "pack"]).exits(0);
        let is_snapshot = |path: &PathBuf| path.extension().is_some_and(|it| it == "snap");
        let file = project.path().join(listing(&project).into_iter().find(is_snapshot).unwrap());
        let (folder, outside) = (file.parent().unwrap(), project.path().join("outside"));

        std::fs::remove_file(&file).unwrap();
        symlink(outside.join("secret"), &file).unwrap();
        project.run("test pack").exits(1).says("symbolic link").never_says("hidden");

        std::fs::remove_dir_all(folder).unwrap();
        symlink(&outside, folder).unwrap();
        accept(&project, &["test", "pack"]).exits(1).says("symbolic link");
        assert_eq!(std::fs::read_dir(outside).unwrap().count(), 1);
    }

    #[test]
    fn links_that_circle_end_the_search() {
        let project = Project::new("--- pack/pack.mcmeta\n--- pack/data/t/test/a.mcfunction\nseed");
        symlink("..", project.path().join("pack/data/t/function")).unwrap();
        symlink(".", project.path().join("again")).unwrap();
        project.run("test").exits(0).says("1 passed").says("symbolic link is not followed");
    }

    /// With no room for files, a write either fails or its signal kills the process.
    #[test]
    fn a_failed_or_interrupted_write_leaves_the_good_file() {
        let project = Project::pack(
            r#"--- m.dps.json
            {"packs": ["."], "steps": [{"snapshot": "state.json"}]}"#,
        );
        project.write("data/t/test/a.mcfunction", SNAPSHOT_TEST);
        accept(&project, &["test", "--junit", "report.xml"]).exits(0);
        project.write("data/t/test/a.mcfunction", SNAPSHOT_TEST.replace('1', "2"));
        let mut good = listing(&project);
        good.retain(|path| project.path().join(path).is_file());
        let contents = || Vec::from_iter(good.iter().map(|it| project.read(it.to_str().unwrap())));
        let before = contents();

        for (trap, filter) in [("trap '' XFSZ", "*"), (":", "t:a"), (":", "m.dps.json")] {
            let script = format!(r#"{trap}; ulimit -c 0; ulimit -f 0; exec "$0" "$@""#);
            let mut command = Command::new("sh");
            command.args(["-c", &script]).arg(cargo_dps(project.path()).get_program());
            command.args(["test", "--junit", "report.xml", "--filter", filter]);
            command.current_dir(project.path()).env("INSTA_UPDATE", "always");
            assert!(!command.output().unwrap().status.success());
            assert_eq!(contents(), before);
        }
    }
}
