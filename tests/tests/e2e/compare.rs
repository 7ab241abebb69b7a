//! `cargo dps compare`

use crate::support::Project;

fn pack() -> Project {
    Project::pack(
        r#"--- data/demo/test/same.mcfunction
        summon pig
        assert entity @e[type=pig,distance=..2]
        --- data/demo/test/verdict.mcfunction
        summon zombie ~ ~ ~ {HandItems:[{id:"stick"},{}]}
        assert items entity @n[type=zombie] weapon.mainhand stick
        --- data/demo/test/state.mcfunction
        summon marker ~ ~ ~ {FallDistance:2f}
        data modify storage demo:out fall set from entity @n[type=marker] FallDistance"#,
    )
}

#[test]
fn verdicts_and_final_states_that_differ_are_shown() {
    pack()
        .run("compare 1.21.4 1.21.5")
        .exits(1)
        .says("demo:verdict\n  PASS on 1.21.4\n  FAIL on 1.21.5")
        .says("- /storage/demo:out was")
        .says("3 tests, 1 with another verdict, 1 with another final state only")
        .never_says("demo:same");
}

#[test]
fn releases_that_agree_pass() {
    pack().run("compare 1.21.4 1.21.5 . --filter same").exits(0);
    pack().run("compare 1.21.4 1.21.5 --filter same --all-state").exits(1).says("/nbt/variant");
}

#[test]
fn a_test_that_fails_on_both_is_counted() {
    pack().run("compare 26.1 26.1.2").exits(0).says("failing on both releases: 1 test");
}

#[test]
fn a_test_that_does_not_parse_has_no_state_to_compare() {
    let pack = Project::pack("--- data/demo/test/rule.mcfunction\ngamerule doDaylightCycle false");
    pack.run("compare 1.21.10 1.21.11").exits(1).says("FAIL on 1.21.11").never_says("barrier");
}

#[test]
fn manifests_are_compared_too() {
    let project = Project::pack(
        r#"--- fall.dps.json
        {"packs": ["."], "steps": [{"command": "summon pig 0 0 0"}, {"command": "data modify storage demo:out pig set from entity @n[type=pig]"}]}"#,
    );
    project.run("compare 1.21.4 1.21.5").exits(1).says("+ /storage/demo:out/pig/fall_distance");
}

#[test]
fn it_takes_two_known_releases() {
    pack().run("compare 26.2 26.2").exits(2).says("two different releases");
    pack().run("compare 26.2 1.19").exits(2).says("1.19");
    pack().run("compare 26.1 26.2 --version all").exits(2);
}
