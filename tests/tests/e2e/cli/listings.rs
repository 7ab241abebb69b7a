//! The subcommands that answer one question.

use serde_json::{Value, json};

use super::{demo, each, list, parse};
use crate::support::Project;

fn json_of(project: &Project, arguments: &str) -> Value {
    parse(&project.dps(arguments).exits(0).stdout)
}

#[test]
fn diff_compares_any_two_json_files() {
    let project = Project::new(
        "--- a.json\n{\"n\": 1, \"gone\": [1]}\n--- b.json\n{\"n\": 2, \"a/b\": true}\n--- bad.json\n{",
    );
    let text = "+ /a~1b = true\n- /gone was [1]\n~ /n: 1 -> 2\n";
    assert_eq!(project.dps("diff a.json b.json").exits(0).stdout, text);
    project.dps("diff a.json b.json --check --json -o out/diff.json").exits(1);
    assert_eq!(
        each(list(&project.json("out/diff.json")), "kind"),
        json!(["added", "removed", "changed"])
    );
    project.dps("diff a.json a.json --check").exits(0).says("<no snapshot changes>");
    project.dps("diff a.json bad.json").exits(2).says("bad.json");
}

#[test]
fn diff_takes_the_snapshots_out_of_reports() {
    let project = demo("--- a.dps.json\n{\"packs\": [\"pack\"]}");
    project.dps("run -c 'say hi' --report-file run.json").exits(0);
    project.dps("check . --report-file check.json").exits(0);
    project.dps("diff --snapshot --check check.json run.json").exits(1).says("+ /outputs/0");
    project.dps("diff --snapshot --state --check check.json run.json").exits(0);
    project.dps("diff --snapshot a.dps.json run.json").exits(2).says("`a.dps.json` holds 0");
}

#[test]
fn a_script_replays_the_steps_of_a_manifest() {
    let project = demo(
        r#"
        --- a.dps.json
        {"packs": ["pack"], "steps": [{"load": true}, {"ticks": 2}, {"commands": ["/say a"]}, {"function": "demo:tick"}]}
        "#,
    );
    project.dps("diff --script a.dps.json -o replay.mcfunction").exits(0);
    let script = project.read("replay.mcfunction");
    let commands: Vec<_> =
        script.lines().filter(|it| !it.is_empty() && !it.starts_with('#')).collect();
    assert_eq!(commands, ["function #minecraft:load", "say a", "function demo:tick"]);
    assert!(script.contains("# no command does this: {\"ticks\":2}"), "{script}");
    project.dps("run -p pack --mcfunction replay.mcfunction --assert score:#ticks:n=1").exits(0);
}

#[test]
fn loot_follows_the_seed() {
    let project = demo("");
    let roll = |seed| json_of(&project, &format!("loot -p pack --table demo:gift --seed {seed}"));
    assert_eq!(roll(1)[0]["id"], "minecraft:diamond");
    assert_eq!(roll(1), roll(1));
    assert_ne!(roll(1), roll(-2));
    project.dps("loot -p pack --table demo:gfit").exits(3).says("unknown loot table `demo:gfit`");
}

#[test]
fn advancements_are_listed_granted_and_revoked() {
    let project = demo("");
    let run = |action| project.dps(&format!("advancement -p pack {action}"));
    assert_eq!(run("list").exits(0).stdout, "demo:apple\n");
    run("progress Alex").exits(0).says("demo:apple done=false eat=false");
    run("grant Alex demo:apple eat").exits(0).says("demo:apple done=true eat=true");
    run("revoke Alex demo:apple").exits(0).says("done=false");
    run("grant Alex demo:aple").says("did you mean `demo:apple`?");
    run("grant").exits(2);
}

#[test]
fn an_event_shows_the_criteria_and_the_world() {
    let project = demo("");
    let event = |item| project.dps(&format!("event -p pack player Alex item_consumed {item}"));
    event("bread").exits(0).says("missed demo:apple eat: ");
    let output = event("apple");
    let (criteria, snapshot) = output.exits(0).stdout.split_once("\n{").unwrap();
    assert!(criteria.contains("met demo:apple eat, which completes it"), "{criteria}");
    let players = &parse(&format!("{{{snapshot}"))["players"];
    assert_eq!(players["Alex"]["advancements"]["demo:apple"]["eat"], true);
    project.dps("event -p pack Alex").exits(2).says("player NAME TYPE");
}

#[test]
fn resources_are_filtered_and_show_what_overrides_what() {
    let project = demo("--- top/pack.mcmeta\n--- top/data/demo/function/main.mcfunction\nsay top");
    let listing =
        |filters| json_of(&project, &format!("resources -p pack -p top --json {filters}"));
    let found = |filters, key| each(list(&listing(filters)["resources"]), key);
    assert_eq!(found("--id demo:main", "active"), json!([false, true]));
    assert_eq!(
        found("--overridden-only", "overriddenBy"),
        json!(["top/data/demo/function/main.mcfunction"])
    );
    assert_eq!(found("--active-only --id demo:main", "pack"), json!(["top"]));
    assert_eq!(
        found("--type predicate --type loot_table", "id"),
        json!(["demo:gift", "demo:always"])
    );
    assert_eq!(found("--namespace minecraft", "path"), json!(["load", "tick"]));
    assert_eq!(found("--source-pack top", "id"), json!(["demo:main"]));
    assert_eq!(found("--order-min 1 --order-max 2", "order"), json!([1, 2]));
    assert_eq!(listing("")["summary"]["overriddenResources"], 1);
    project.dps("resources -v 1.20.4").exits(0).says("loot_tables/");
    project.dps("resources --registry-group effects").exits(0).says("effects minecraft:speed\n");
}

#[test]
fn releases_and_their_commands_are_listed() {
    let project = demo("");
    project.dps("version").exits(0).says("(default)");
    assert_eq!(json_of(&project, "version --json")["profiles"][0]["id"], "1.20.4");
    project.dps("version 1.20.6 1.21").exits(0).says("functions added: function\n");
    let changes = json_of(&project, "version 1.21.1 1.21.2 --json");
    assert_eq!(changes["commandRoots"]["added"], json!(["rotate"]));
    project.dps("commands -v 1.21.1").exits(0).says("\nscoreboard ").never_says("\nrotate ");
    let commands = json_of(&project, "commands -v 1.21.2 --json");
    assert!(list(&commands["commands"]).iter().any(|it| it["command"] == "rotate"));
}

#[test]
fn what_is_left_out_says_so() {
    let project = demo("");
    for arguments in
        ["version --docs", "commands --check a.md", "resources --locale en", "viewport -p pack"]
    {
        project.dps(arguments).exits(2).says("left out");
    }
}

#[test]
fn the_schema_is_written_and_checked() {
    let project = demo("--- old.json\n{}");
    project.dps("schema -o out/schema.json").exits(0);
    assert_eq!(project.json("out/schema.json"), dps::manifest::schema());
    project.dps("schema --check out/schema.json").exits(0).says("up to date");
    project.dps("schema --check old.json").exits(1).says("out of date");
}

#[test]
fn the_benchmark_does_the_work_that_it_times() {
    let project = demo("");
    project.dps("benchmark --scale 3 -p pack --loot-table demo:gift -o b.json").exits(0);
    let scenarios = &project.json("b.json")["scenarios"];
    assert_eq!(each(list(scenarios), "commands"), json!([4, 1, 5, 4, null, null]));
    assert_eq!((&scenarios[2]["score"], &scenarios[5]["items"]), (&json!(1), &json!(3)));
    project
        .dps("benchmark --scale 2 -p pack --loaded-world")
        .exits(0)
        .says("forks=2")
        .says("ticks=2");
}

#[test]
fn completion_scripts_know_the_flags() {
    let project = demo("");
    for shell in ["zsh", "fish", "powershell"] {
        project
            .dps(&format!("completions {shell}"))
            .exits(0)
            .says("cargo-dps")
            .says("trace-filter");
    }
    // The script finds a subcommand's flags under the name that it gave the subcommand.
    let bash = project.dps("completions bash");
    let name = bash
        .stdout
        .split("cmd=\"")
        .find_map(|it| it.split('"').next().filter(|it| it.ends_with("_run")));
    bash.says(&format!("  {})\n", name.unwrap())).says(" cargo-dps\n");
}
