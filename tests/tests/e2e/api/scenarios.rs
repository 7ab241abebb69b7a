//! Making scenarios, taking steps, and reading what happened.

use std::sync::mpsc;

use dps::ErrorCode;
use dps::prelude::*;

use super::{PACK, demo, failures};
use crate::support::Project;

#[test]
fn one_function_from_a_file_or_text() {
    let text = "scoreboard objectives add runs dummy\r\nscoreboard players set #single runs 1";
    let project = Project::new("");
    project.write("one.mcfunction", text);
    Scenario::from_function_file(project.path().join("one.mcfunction"))
        .run()
        .assert_score("#single", "runs", 1);
    Scenario::from_function_text(text).run().assert_score("#single", "runs", 1);
}

#[test]
fn functions_on_a_release_with_a_shared_fixture() {
    let (fixture, add) =
        (Fixture::new().score("#n", "runs", 1), "scoreboard players add #n runs 1");
    let several = Scenario::functions([("a:main", "function a:add"), ("a:add", add)], "1.21");
    for mut t in [several, Scenario::single_function_text(add, "1.21")] {
        assert_eq!(t.setup_world(&fixture).run().assert_score("#n", "runs", 2).version(), "1.21");
    }
}

#[test]
fn inline_functions_call_dependency_packs() {
    let setup = Setup::new()
        .pack(PACK)
        .function("a:main", "function demo:load\nschedule function a:later 5t append");
    setup
        .function("a:later", "function demo:main")
        .start()
        .run()
        .assert_scheduled_function(scheduled("a:later").due_tick(5).count(1))
        .ticks(5)
        .assert_scheduled_function(scheduled("a:later").exists(false))
        .assert_score("#clock", "ticks", 10);
}

#[test]
fn the_scoreboard_display() {
    Scenario::empty()
        .commands(
            "scoreboard objectives add health dummy
             scoreboard objectives modify health displayname \"Health Points\"
             scoreboard objectives modify health rendertype hearts
             scoreboard objectives setdisplay sidebar.team.red health",
        )
        .assert_scoreboard_objective(
            objective("health").render_type(RenderType::Hearts).display_name("Health Points"),
        )
        .assert_scoreboard_display("sidebar.team.red", "health");
}

#[test]
fn outputs_by_text_segment_and_payload() {
    let mut t = Scenario::from_function_text(
        "say hello\ntellraw @a \"generated   output\"\ntellraw @a {text:gold,color:yellow}\ntick query\nplace structure demo:ruin 1 64 2",
    );
    t.run()
        .assert_output(
            output()
                .channel(OutputChannel::Chat)
                .target("Steve")
                .text("<Server> hello")
                .raw_text("hello")
                .order(1),
        )
        .assert_output(output().command("tellraw").normalized_text("generated output"))
        .assert_output(output().segment(segment().text("gold").color("yellow")).count(1))
        .assert_output(output().command("tick query").payload(("rate", 20.0)))
        .assert_output(
            output().command("place structure").channel("worldgen").payload(("placed", false)),
        );
    assert_eq!(t.matching_outputs(output().command("tellraw")).len(), 2);
}

#[test]
fn traces_show_side_effects() {
    let mut t = Scenario::from_function_text("scoreboard players set #gen runs 1");
    t.world(Fixture::new().score("#other", "runs", 0))
        .run()
        .assert_trace(
            trace()
                .root(CommandRoot::Scoreboard)
                .outputs(0)
                .diff_path("/scores/runs/#gen")
                .diff_kind(DiffKind::Added),
        )
        .assert_snapshot_diff(diff().after(1).count(1));
    assert_eq!(t.traces()[0].command, "scoreboard players set #gen runs 1");
    assert!(t.matching_traces(trace().success(false)).is_empty());
}

#[test]
fn an_event_trace_says_why_a_criterion_missed() {
    let eat = |food| PlayerEvent::new("Steve", EventType::ItemConsumed).item(food);
    let mut t = demo();
    t.event(eat("bread"))
        .assert_player_event_trace(
            event_trace().failed_advancement("demo:eat_apple").failure_contains("bread"),
        )
        .assert_advancement_done("Steve", "demo:eat_apple", false)
        .event(eat("apple"))
        .assert_advancement_done("Steve", "demo:eat_apple", true);
    assert_eq!(t.matching_player_event_traces(event_trace().criterion("ate")).len(), 1);
}

#[test]
fn input_and_block_events() {
    Scenario::empty()
        .player("Alex")
        .key_input("Alex", "key.jump", InputAction::Press)
        .mouse_input("Alex", "left", InputAction::Click, [12.0, 8.0])
        .assert_player_last_input("Alex", InputDevice::Mouse, "left", InputAction::Click)
        .block_event("Alex", EventType::PlacedBlock, "stone", [2, 64, 3])
        .assert_block(block([2, 64, 3]).id("stone"));
}

#[test]
fn a_replay_gives_the_same_world() {
    let mut t = demo();
    t.load()
        .command("summon pig")
        .command("execute store result score #r ticks run random value 1..999999")
        .ticks(3);
    let before = t.snapshot();
    assert!(!t.traces().is_empty());
    assert_eq!(t.snapshot(), before);
}

#[test]
fn listeners_and_coverage_outlast_a_replay() -> Result<(), dps::Error> {
    let mut sandbox = Setup::new().pack(PACK).sandbox()?;
    sandbox.apply(Step::load())?;
    assert_eq!(sandbox.coverage().covered_functions, 1);
    sandbox.reset_coverage();
    let (sender, heard) = mpsc::channel();
    sandbox.on_output(move |output| sender.send(output.raw_text.clone()).unwrap());
    sandbox.apply(Step::function("demo:main"))?;
    sandbox.traces();
    sandbox.apply(Step::command("/say again"))?;
    assert_eq!(heard.try_iter().collect::<Vec<_>>(), ["hello", "again"]);
    assert_eq!(sandbox.coverage().covered_lines, 2);
    Ok(())
}

#[test]
fn only_errors_fail_a_step() {
    let mut t = Scenario::empty();
    t.command("execute if entity @e[type=pig]").command("tag Steve remove absent").require_passed();
    t.command("scoreboard players set a nope 1").command("sya hi").function("a:b");
    let codes: Vec<_> = t.report().failures.iter().map(|failure| failure.code).collect();
    assert_eq!(
        codes,
        [ErrorCode::ResourceNotFound, ErrorCode::InputFormat, ErrorCode::ResourceNotFound]
    );
}

#[test]
fn the_three_unsupported_modes() {
    let run = |mode| {
        Setup::new().unsupported(mode).start().command("locate structure minecraft:igloo").report()
    };
    let (warn, ignore, error) = (run("warn"), run("ignore"), run("error"));
    assert_eq!((warn.passed(), warn.warnings.len()), (true, 1));
    assert_eq!((ignore.passed(), ignore.warnings.len()), (true, 0));
    assert_eq!(error.failures[0].code, ErrorCode::UnsupportedFeature);
}

#[test]
fn each_limit_stops_the_test() {
    let limits = Limits::new;
    let cases = [
        limits().max_commands(3),
        limits().max_ticks_per_run(9),
        limits().max_output_events(0),
        limits().max_snapshot_bytes(9),
    ];
    for limit in cases {
        let mut t = Setup::new().pack(PACK).limits(limit).start();
        t.outputs();
        t.load().ticks(10).function("demo:main").assert(state("seed").equals(0));
        let found = failures(&mut t);
        assert!(found.len() == 1 && found[0].contains("limit"), "{limit:?}: {found:?}");
    }
}

#[test]
fn a_format_that_does_not_fit_is_a_warning() {
    let report = Setup::new()
        .version("26.1")
        .pack(PACK)
        .start()
        .assert_output(output().channel("warning").command("datapack load"))
        .report();
    assert!(report.passed() && report.warnings[0].contains("format"), "{report}");
}

#[test]
fn a_function_that_the_game_refuses_fails_the_test() {
    let setup = Setup::new().function_text("/say hi");
    assert!(!setup.start().report().passed() && setup.sandbox().is_err());
    assert!(setup.allow_load_errors(true).start().report().passed());
}

#[test]
fn a_matrix_reports_each_release() {
    let matrix = Scenario::matrix([("1.20.4", vec![]), ("26.2", vec![PACK])]);
    let reports = matrix.reports(|t| _ = t.load().assert_score("#clock", "ticks", 0));
    let verdicts: Vec<_> = reports.iter().map(|report| (report.version, report.passed())).collect();
    assert_eq!(verdicts, [("1.20.4", false), ("26.2", true)]);
}

#[test]
fn settings_come_from_either_file() {
    for file in ["dps.toml\n", "Cargo.toml\n[package.metadata.dps]\n"] {
        let project = Project::new(&format!(
            "--- {file}version = '1.21'\nseed = 4\nlimits = {{ max-commands = 1 }}"
        ));
        let mut t = Setup::new().folder(project.path()).start();
        assert_eq!(t.assert_world(world().seed(4)).require_passed().version(), "1.21");
        assert!(!t.commands("say 1\nsay 2\nsay 3").report().passed());
    }
    let project = Project::new("--- dps.toml\nseed = 1\nverison = '1.21'");
    let error = dps::Settings::discover(project.path()).unwrap_err();
    assert_eq!(
        (&*error.message, error.line),
        ("unknown key `verison`; did you mean `version`?", Some(2))
    );
}

#[test]
#[should_panic(expected = "1 failure")]
fn a_failure_that_nobody_read_panics() {
    Scenario::empty().assert_output_contains("nothing was said");
}

#[test]
fn outputs_that_only_a_listener_wanted_come_back_on_request_and_are_heard_once() {
    let (mut sandbox, (sender, heard)) = (Setup::new().sandbox().unwrap(), mpsc::channel());
    sandbox.stream(|it| it.on_output(move |output| sender.send(output.raw_text.clone()).unwrap()));
    sandbox.apply(Step::command("say a")).unwrap();
    assert_eq!(sandbox.outputs().len(), 1);
    sandbox.apply(Step::command("say b")).unwrap();
    assert_eq!(sandbox.outputs().len(), 2);
    assert_eq!(heard.try_iter().collect::<Vec<_>>(), ["a", "b"]);
}
