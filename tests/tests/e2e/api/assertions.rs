//! Each assertion where it holds, and where it fails with its message.

use dps::Assertion;
use dps::prelude::*;
use serde_json::json;

use super::demo;

#[track_caller]
fn check(
    t: &mut Scenario,
    holds: impl Into<Assertion>,
    fails: impl Into<Assertion>,
    message: &str,
) {
    t.assert(holds).require_passed();
    assert_eq!(t.sandbox().check(&fails.into()).expect_err(message).message, message);
}

#[test]
fn scores() {
    let t = &mut demo();
    t.load()
        .command("scoreboard players set Alex coins 15")
        .command("scoreboard objectives setdisplay list coins");
    let coins = || score("Alex", "coins");
    check(t, coins().equals(15), coins().equals(5), "score Alex coins: expected 5, found 15");
    check(
        t,
        coins().equals(15..16),
        coins().equals(1..15),
        "score Alex coins: expected 1 to 14, found 15",
    );
    check(t, coins().min(15), coins().max(14), "score Alex coins: expected at most 14, found 15");
    check(
        t,
        score("Sam", "coins").equals(0),
        score("Sam", "coins").exists(true),
        "score Sam coins: expected a score, found no score",
    );
    check(
        t,
        coins().exists(true),
        score("Alex", "coin").equals(0),
        "score Alex coin: unknown objective `coin`; did you mean `coins`?",
    );
    check(
        t,
        coins().equals(1..),
        coins(),
        "score Alex coins: it tests nothing: give `equals`, `min`, `max` or `exists`",
    );
    check(
        t,
        objective("coins").criteria("dummy"),
        objective("coins").render_type("hearts"),
        "objective coins: renderType: expected hearts, found integer",
    );
    check(
        t,
        objective("gems").exists(false),
        objective("gems"),
        "objective gems: expected it to exist, but it does not",
    );
    check(
        t,
        display("list").objective("coins"),
        display("list").exists(false),
        "display list: expected it not to exist, but it does",
    );
}

#[test]
fn storages() {
    let t = &mut demo();
    t.command("data merge storage a:b {flag:1b,ratio:0.1f,list:[{k:1,v:one},{k:2,v:two}]}");
    let at = |path| storage("a:b").path(path);
    check(
        t,
        at("flag").equals("1b"),
        at("flag").equals("1"),
        "storage a:b flag: expected 1, found 1b",
    );
    check(
        t,
        at("flag").equals(true),
        at("flag").equals(false),
        "storage a:b flag: expected false, found 1b",
    );
    check(
        t,
        at("ratio").equals(0.1),
        at("ratio").equals("0.1d"),
        "storage a:b ratio: expected 0.1d, found 0.1f",
    );
    check(
        t,
        at("list[-1]").equals(json!({"v": "two", "k": 2.0})),
        at("list[0]").equals(json!({"k": 1})),
        r#"storage a:b list[0]: expected {"k":1}, found {k:1,v:"one"}"#,
    );
    check(
        t,
        at("list[{k:2}].v").matches("^t"),
        at("list[].v").contains("tw"),
        r#"storage a:b list[].v: expected to contain "tw", found "one""#,
    );
    check(
        t,
        at("gone").missing(true),
        at("gone").exists(true),
        "storage a:b gone: expected a value, found nothing",
    );
    check(
        t,
        storage("a:b").exists(true),
        storage("a:c").exists(true),
        "storage a:c: expected a value, found {}",
    );
}

#[test]
fn entities() {
    let t = &mut demo();
    let pig = fixture::Entity::new("pig")
        .tag("a")
        .health(8)
        .effect("speed")
        .equip("head", "stone")
        .attribute("max_health", 12);
    t.world(Fixture::new().entity(pig));
    let pig = || entity("pig");
    check(
        t,
        pig().tag("a").health(8).count(1),
        pig().tag("b"),
        r#"entity {type: "pig", tag: "b"}: expected at least 1, found 0"#,
    );
    check(
        t,
        any_entity().count(2),
        pig().exists(false),
        r#"entity {type: "pig"}: expected 0, found 1"#,
    );
    check(
        t,
        pig().nbt(path("Health").equals("8f")),
        entity("pigg").count(0),
        "unknown entity type `minecraft:pigg`; did you mean `minecraft:pig`?",
    );
    check(
        t,
        expect::EntityCount::new().tag("a").equals(1),
        expect::EntityCount::new().min(3),
        "entity: expected at least 3, found 2",
    );
    check(
        t,
        pig().equipment(equipment("head").id("stone")),
        pig().equipment(equipment("head").id("dirt")),
        r#"entity {type: "pig"}: armor.head id: expected dirt, found stone"#,
    );
    check(
        t,
        pig().effect(effect("speed").duration(-1)),
        pig().effect("luck"),
        r#"entity {type: "pig"}: effect minecraft:luck: expected one, found none"#,
    );
    check(
        t,
        pig().attribute(attribute("max_health").equals(12)),
        pig().attribute(attribute("max_health").min(20)),
        r#"entity {type: "pig"}: attribute max_health base: expected at least 20, found 12"#,
    );
}

#[test]
fn players() {
    let t = &mut demo();
    t.commands("give Steve stick[custom_data={magic:1b}] 2\nxp add Steve 5").key_input(
        "Steve",
        "key.jump",
        InputAction::Press,
    );
    let (steve, stick) = (|| player("Steve"), || item("Steve").id("stick"));
    check(
        t,
        steve().xp(5).inventory_count(1),
        steve().game_mode("creative").food(..10),
        "player Steve: gameMode: expected creative, found survival; food: expected at most 9, found 20",
    );
    check(
        t,
        player("Alex").exists(false),
        player("Stev"),
        "there is no player `Stev`; did you mean `Steve`?",
    );
    check(
        t,
        steve().last_input(expect::Input::new().code("key.jump")),
        steve().last_input(expect::Input::new().device("mouse")),
        "player Steve: lastInput device: expected mouse, found keyboard",
    );
    check(
        t,
        stick().count(2).slot(0).nbt(path("magic").equals(1)),
        stick().count(3..),
        r#"item {player: "Steve", id: "stick", count: at least 3}: expected at least 1, found 0"#,
    );
    check(
        t,
        stick().container(Container::EnderItems).exists(false),
        stick().exists(false),
        r#"item {player: "Steve", id: "stick"}: expected 0, found 1"#,
    );
}

#[test]
fn the_world() {
    let t = &mut demo();
    t.commands("setblock 0 64 0 oak_log[axis=x]\nweather rain\nforceload add 0 0\ngamerule keep_inventory true\nrandom reset a:b 7\nschedule function demo:main 5t");
    let log = || block([0, 64, 0]);
    check(
        t,
        log().id("oak_log").property("axis", "x"),
        log().property("axis", "y"),
        "block 0 64 0: axis: expected y, found x",
    );
    check(
        t,
        block([0, 65, 0]).id("air"),
        log().exists(false),
        "block 0 64 0: expected air, found minecraft:oak_log",
    );
    check(
        t,
        world().weather("rain").game_time(0),
        world().difficulty("hard"),
        "world: difficulty: expected hard, found normal",
    );
    check(
        t,
        gamerule("keepInventory").value(true),
        gamerule("keep_inventory").value(false),
        "gamerule keep_inventory: expected false, found true",
    );
    check(
        t,
        random_sequence("a:b").state(7),
        random_sequence("a:b").state(8),
        "random sequence a:b: expected 8, found 7",
    );
    check(
        t,
        forced_chunk(0, 0),
        forced_chunk(1, 0),
        "forced chunk 1 0: expected it to exist, but it does not",
    );
    check(
        t,
        scheduled("demo:main").due_tick(5),
        scheduled("demo:main").count(2),
        r#"scheduled {id: "demo:main"}: expected 2, found 1"#,
    );
}

#[test]
fn boards() {
    let t = &mut demo();
    t.commands(
        "team add red\nteam join red Steve\nbossbar add a:b \"Boss\"\nbossbar set a:b value 3",
    );
    check(
        t,
        team("red").member("Steve"),
        team("red").option(("color", "red")),
        r#"team red: color: expected "red", found "reset""#,
    );
    check(
        t,
        bossbar("a:b").name("Boss").value(3),
        bossbar("a:b").player("Steve"),
        r#"bossbar a:b: players: expected to include "Steve", found []"#,
    );
}

#[test]
fn resources() {
    let t = &mut demo();
    let (ate, gift) = (
        || advancement("Steve", "demo:eat_apple"),
        || loot("demo:gift").context(LootContext::Chest),
    );
    check(
        t,
        ate().done(false),
        ate(),
        "advancement demo:eat_apple of Steve: done: expected true, found false",
    );
    check(
        t,
        predicate("demo:raining").equals(false),
        predicate("demo:raining"),
        "predicate demo:raining: expected true, found false",
    );
    check(
        t,
        gift().item("diamond").count(1),
        gift().count(2),
        "loot demo:gift: stacks: expected 2, found 1",
    );
}

#[test]
fn records() {
    let t = &mut demo();
    t.load()
        .function("demo:main")
        .key_input("Steve", "key.jump", "press")
        .apply(Step::function("demo:nope").allow_failure());
    check(
        t,
        output().raw_text("hello").count(1),
        output().text("hello"),
        r#"output {text: "hello"}: expected at least 1, found 0"#,
    );
    check(
        t,
        output().command("say").payload_path("sender"),
        output().payload_path("nope"),
        r#"output {payloadPath: "nope"}: expected at least 1, found 0"#,
    );
    check(
        t,
        trace().function("demo:main").count(2),
        trace().root("say").count(0),
        r#"trace {root: "say"}: expected 0, found 1"#,
    );
    check(
        t,
        event_trace().input_code("key.jump"),
        event_trace().player("Alex"),
        r#"eventTrace {player: "Alex"}: expected at least 1, found 0"#,
    );
    check(
        t,
        diagnostic().step(4).code("resource_not_found"),
        diagnostic().count(0),
        "diagnostic: expected 0, found 1",
    );
    check(
        t,
        diff().path("/scores/ticks").kind(DiffKind::Added),
        diff().kind("removed"),
        r#"snapshotDiff {kind: "removed"}: expected at least 1, found 0"#,
    );
    check(
        t,
        state("storage.demo:env.ready").equals(true),
        state("scores.ticks.#clock").equals(4),
        "snapshot scores.ticks.#clock: expected 4, found 5",
    );
    check(
        t,
        state("entities[{type:'minecraft:player'}].x").equals(0),
        state("outputs[-1].text").missing(true),
        r#"snapshot outputs[-1].text: expected nothing, found "<Server> hello""#,
    );
}
