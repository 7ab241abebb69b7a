//! Reading packs: what loads, what is refused, and what the messages say.

use crate::support::{Project, zip, zip_of};

const PASSING: &str = "--- pack.mcmeta\n--- data/t/test/ok.mcfunction\nsucceed";

#[test]
fn every_bad_line_is_reported_and_the_other_tests_run() {
    let project = Project::pack(
        r#"
        --- data/t/function/bad.mcfunction
        # Two mistakes
        scorebord players set a b 1
        /return 1
        --- data/minecraft/tags/function/tick.json
        {"values": ["t:bad"]}
        --- data/t/test/ok.mcfunction
        assert not run function t:bad
        "#,
    );
    insta::assert_snapshot!(project.run("test").exits(3).text());
    project.run("test --allow-load-errors").exits(0).says("1 passed, 0 failed, 3 warnings");
}

#[test]
fn json_errors_point_at_their_place() {
    let project = Project::pack(
        r##"
        --- data/t/tags/block/comma.json
        {"values": ["stone",]}
        --- data/t/tags/block/typo.json
        {
          "values": ["stone", "dirtt"]
        }
        --- data/t/tags/function/cycle.json
        {"values": ["#t:cycle"]}
        "##,
    );
    project
        .run("test")
        .exits(3)
        .says("malformed JSON: trailing comma")
        .says("typo.json:2:23")
        .says("did you mean `minecraft:dirt`?")
        .says("`#t:cycle` contains itself");
}

#[test]
fn text_that_is_not_json_is_refused_at_its_fault() {
    let project =
        Project::pack("--- data/t/function/f.mcfunction\ntellraw @a [\"é\", {text: \"a\"}]");
    project.run("lint --version 1.21.5").exits(0);
    let output = project.run("lint --version 1.21.4");
    output.exits(3).says("key must be a string\n").says("f.mcfunction:1:19");
}

#[test]
fn a_long_line_is_cut_around_the_error() {
    let project = Project::new(PASSING);
    let stages = "if score a b matches 1 ".repeat(5000);
    project.write("data/t/function/long.mcfunction", format!("execute {stages}oops {stages}"));
    let output = project.run("test");
    output.exits(3).says("long.mcfunction:1:115009");
    assert!(output.text().len() < 2000);
}

#[test]
fn higher_packs_and_later_overlays_win_and_tags_add_up() {
    let project = Project::new(
        r#"
        --- low/pack.mcmeta
        --- low/data/t/function/a.mcfunction
        return 1
        --- low/data/t/function/b.mcfunction
        return 10
        --- low/data/t/function/hidden.mcfunction
        return 1
        --- low/data/t/tags/function/all.json
        {"values": ["t:a"]}
        --- high/pack.mcmeta
        {"pack": {"description": "", "min_format": 107, "max_format": [121, 0]},
         "filter": {"block": [{"namespace": "t", "path": "function/hid.*"}]},
         "overlays": {"entries": [
           {"directory": "z", "min_format": 107, "max_format": 107},
           {"directory": "y", "min_format": [107, 1], "max_format": 999},
           {"directory": "off", "min_format": 108, "max_format": 999}]}}
        --- high/data/t/tags/function/all.json
        {"values": ["t:b", {"id": "t:absent", "required": false}]}
        --- high/z/data/t/function/a.mcfunction
        return 2
        --- high/y/data/t/function/a.mcfunction
        return 3
        --- high/off/data/t/function/a.mcfunction
        return 4
        --- high/data/t/test/stack.mcfunction
        assert result 13 run function #t:all
        assert not run function t:hidden
        "#,
    );
    project.run("test low high").exits(0).never_says("warning");
    project.run("test high low").exits(1).says("found 11");
}

#[test]
fn pack_mcmeta_chooses_the_release_and_a_mismatch_only_warns() {
    let forms = [
        (r#""pack_format": 48"#, "[1.21.1]"),
        (r#""pack_format": 48, "supported_formats": 61"#, "[1.21.4]"),
        (r#""pack_format": 48, "supported_formats": [48, 71]"#, "[1.21.5]"),
        (
            r#""pack_format": 48, "supported_formats": {"min_inclusive": 48, "max_inclusive": 57}"#,
            "[1.21.3]",
        ),
        (r#""min_format": [88], "max_format": [94, 0]"#, "[1.21.10]"),
        (r#""min_format": 88, "max_format": 999"#, "[26.2]"),
        (r#""min_format": 121, "max_format": 121"#, "[26.3]"),
    ];
    let project = Project::new(PASSING);
    for (formats, release) in forms {
        project.write("pack.mcmeta", format!(r#"{{"pack": {{"description": "", {formats}}}}}"#));
        project.run("test").exits(0).says(release).never_says("warning");
    }
    let output = project.run("test -v 26.1.2,26.2");
    output.exits(0).says("is for format 121, which").says("on 26.1.2, 26.2").says("1 warning");
    output.never_says("is for another release");
    project.write("data/t/function/new.mcfunction", "nope");
    project.run("test -v 26.2").exits(3).says("`pack.mcmeta` is for another release");
}

#[test]
fn ignored_files_say_why() {
    let project = Project::new(PASSING);
    project.add(
        "
        --- data/t/functions/old.mcfunction
        --- data/t/function/Upper.mcfunction
        --- data/t/function/two words.mcfunction
        --- data/t/function/notepad.mcfunction.txt
        --- data/t/function/._upper.mcfunction
        --- data/t/function/.DS_Store
        --- data/t/function/README.md
        ",
    );
    insta::assert_snapshot!(project.run("test").exits(0).text());
    project.run("test --version 1.20.6").exits(2).says("the game ignores `test/` before 1.21");
}

#[test]
fn zips_load_unless_the_pack_is_in_a_folder() {
    let project = Project::new("");
    project.write("good.zip", zip(&format!("{PASSING}\n--- __MACOSX/data/t/._test")));
    project.write("wrapped.zip", zip(&PASSING.replace("--- ", "--- pack/")));
    project.write("broken.zip", "not a zip");
    project.run("test good.zip").exits(0).never_says("warning");
    project.run("test wrapped.zip").exits(2).says("because the pack is inside `pack/`");
    project.run("test broken.zip").exits(2).says("neither a folder nor a zip");
}

#[test]
fn the_limits_on_size_name_their_flags() {
    let project = Project::new("");
    let lines = "return 1\n".repeat(10_000);
    project
        .write("big.zip", zip(&format!("{PASSING}\n--- data/t/function/big.mcfunction\n{lines}")));
    project.run("test big.zip").exits(0);
    project.run("test big.zip --max-unpacked-bytes 50000").exits(2).says("`--max-unpacked-bytes`");
    project.run("test big.zip --max-lines 500").exits(2).says("`--max-lines`");
}

#[test]
fn nothing_outside_a_pack_is_read() {
    let project = Project::new(
        r#"
        --- outside/data/t/test/leak.mcfunction
        succeed
        --- pack/pack.mcmeta
        {"pack": {"description": "", "min_format": 107, "max_format": 107},
         "overlays": {"entries": [{"directory": "../outside", "min_format": 1, "max_format": 999}]}}
        "#,
    );
    project.run("test pack").exits(3).says("expected a folder's name").never_says("leak");
    project.write(
        "up.zip",
        zip("--- pack.mcmeta\n--- ../outside/data/t/test/leak.mcfunction\nsucceed"),
    );
    project.run("test up.zip").exits(2).never_says("leak");
}

#[cfg(unix)]
#[test]
fn links_in_a_pack_are_not_followed() {
    let project =
        Project::new("--- outside/test/leak.mcfunction\n--- pack/pack.mcmeta\n--- pack/data/keep");
    std::os::unix::fs::symlink("../../outside", project.path().join("pack/data/t")).unwrap();
    project.run("test pack").exits(2).says("this symbolic link is not followed").never_says("leak");
}

#[test]
fn a_client_or_server_jar_is_the_lowest_pack() {
    let project = Project::pack(
        r#"
        --- data/t/test/jar.mcfunction
        assert predicate minecraft:never_mind
        setblock ~ ~ ~ stone
        assert block ~ ~ ~ #minecraft:logs
        setblock ~ ~ ~ oak_log
        assert not block ~ ~ ~ #minecraft:logs
        "#,
    );
    let client = zip(r#"
        --- data/minecraft/predicate/never_mind.json
        []
        --- data/minecraft/tags/block/logs.json
        {"values": ["stone"]}
        --- assets/minecraft/lang/en_us.json
        {"greeting": "Hello"}
        "#);
    project.write("client.jar", &client);
    project.write("server.jar", zip_of([("META-INF/versions/26.2/server-26.2.jar", client)]));
    project.write("other.jar", zip("--- Main.class"));
    project.run("test").exits(3);
    project.run("test --game-jar client.jar").exits(0);
    project.run("test --game-jar server.jar").exits(0);
    project.run("test --game-jar other.jar").exits(2).says("it has no data that 26.2 reads");
}

#[test]
fn the_jar_of_the_settings_gives_loot_recipes_advancements_and_translations() {
    let project = Project::pack(
        r#"
        --- data/t/test/jar.mcfunction
        # @dummy
        loot give @s loot minecraft:chests/igloo_chest
        assert items entity @s container.* minecraft:apple
        assert run recipe give @s minecraft:stick
        assert entity @s[advancements={minecraft:story/root=true}]
        tellraw @s {translate: "greeting", with: ["Alex"]}
        assert chat "Hello, Alex"
        "#,
    );
    let jar = zip(r#"
        --- data/minecraft/loot_table/chests/igloo_chest.json
        {"pools": [{"rolls": 1, "entries": [{"type": "item", "name": "apple"}]}]}
        --- data/minecraft/recipe/stick.json
        {"type": "crafting_shapeless", "ingredients": ["bamboo"], "result": {"id": "stick"}}
        --- data/minecraft/advancement/story/root.json
        {"criteria": {"learnt": {"trigger": "recipe_unlocked", "conditions": {"recipe": "stick"}}}}
        --- assets/minecraft/lang/en_us.json
        {"greeting": "Hello, %s"}
        "#);
    project.write("game/client.jar", jar);
    project.run("test").exits(1).says("--game-jar");
    project.write("dps.toml", r#"game-jar = "game/client.jar""#);
    project.run("test").exits(0);
}
