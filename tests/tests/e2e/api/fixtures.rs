//! Fixtures set what they say, and refuse what the release would not have.

use dps::fixture::{
    Biome, Block, Border, Bossbar, Effect, Entity, Item, Player, Region, Spawn, Structure, Team,
};
use dps::prelude::*;

use super::{PACK, failures};

const PIG: &str = "00000000-0000-0000-0000-000000000101";
const COW: &str = "00000000-0000-0000-0000-000000000102";

fn apply(fixture: Fixture) -> Scenario {
    let mut t = Setup::new().pack(PACK).no_player().start();
    t.world(fixture);
    t
}

#[test]
fn settings_of_the_world() {
    let spawn = Spawn::new().pos([4, 70, 5]).angle(90);
    let border = Border::new().center_x(5).center_z(-6).size(100).warning_distance(8);
    let plains = Biome::new([0, 64, 0], "desert");
    let fixture = Fixture::new()
        .seed(123)
        .day_time(6000)
        .difficulty("hard")
        .default_game_mode("creative")
        .weather("thunder")
        .random_sequence("demo:seq", 42)
        .forced_chunk([0, 0])
        .gamerule("doDaylightCycle", false)
        .world_spawn(spawn.clone())
        .world_border(border.clone())
        .biome(plains.clone())
        .score("#fixture", "ready", 1)
        .storage("demo:env", "{ready:true}");
    apply(fixture)
        .assert_world(
            world()
                .seed(123)
                .day_time(6000)
                .difficulty(Difficulty::Hard)
                .default_game_mode(GameMode::Creative),
        )
        .assert_world(
            world().weather(Weather::Thunder).world_spawn(spawn).world_border(border).biome(plains),
        )
        .assert_random_sequence("demo:seq", 42)
        .assert_forced_chunk(0, 0)
        .assert_gamerule("advance_time", false)
        .assert_score_range("#fixture", "ready", 1..=3)
        .assert_score_at_least("#fixture", "ready", 1)
        .assert_score_at_most("#fixture", "ready", 1)
        .assert_storage_exists("demo:env", "ready")
        .assert_storage_missing("demo:env", "debug.last");
}

#[test]
fn blocks_and_structures() {
    let hut = Structure::new([10, 64, 10])
        .block(Block::new([1, 0, 0], "stone"))
        .entity(Entity::new("pig").pos([0.5, 1.0, 0.5]));
    let floor = Region::new([0, 63, 0], [3, 63, 3], "oak_log").property("axis", "z");
    apply(
        Fixture::new()
            .region(floor)
            .structure(hut)
            .block(Block::new([0, 64, 0], "chest").nbt("{Items:[]}")),
    )
    .assert_block(block([3, 63, 3]).id("oak_log").property("axis", "z"))
    .assert_block(block([0, 64, 0]).id("chest").nbt(path("Items").equals("[]")))
    .assert_block(block([11, 64, 10]).id("stone"))
    .assert_entity(entity("pig").pos([10.5, 65.0, 10.5]));
}

#[test]
fn entities_with_riders() {
    let pig = Entity::new("pig")
        .uuid(PIG)
        .vehicle(COW)
        .dimension("the_nether")
        .health(8)
        .tag("fixture")
        .equip(EquipmentSlot::Mainhand, "iron_sword")
        .effect(Effect::new("strength").duration(80).amplifier(2))
        .attribute("max_health", 12);
    let cow = Entity::new("cow").uuid(COW).passenger(PIG).dimension("the_nether");
    let pigs = || entity("pig").tag("fixture").dimension("minecraft:the_nether");
    apply(Fixture::new().entity(pig).entity(cow))
        .assert_entity(pigs().health(8).vehicle(COW).nbt(path("Health").equals(8.0)))
        .assert_entity(entity("cow").passenger(PIG).passenger_count(1))
        .assert_entity_equipment(pigs(), equipment(EquipmentSlot::Mainhand).id("iron_sword"))
        .assert_entity_effect(pigs(), effect("strength").duration(80).amplifier(2))
        .assert_entity_attribute(pigs(), attribute("max_health").equals(12))
        .assert_entity_count_range(pigs(), 1..=3)
        .assert_entity_count_at_least(any_entity(), 2)
        .assert_entity_count_at_most(any_entity(), 2);
}

#[test]
fn players_teams_and_bars() {
    let bed = Spawn::new().pos([2, 66, 3]).angle(90).forced(false);
    let alex = Player::new("Alex")
        .pos([2, 65, 3])
        .xp(5)
        .xp_levels(4)
        .item(("stick", 2))
        .ender_item(("ender_pearl", 4))
        .item(Item::new("bow").components("{damage:3}"))
        .effect("speed")
        .recipe("bread")
        .stat("jump", 9)
        .spawn(bed.clone());
    let fixture = Fixture::new()
        .player(alex)
        .team(Team::new("red").member("Alex").option(TeamOption::Color, "red"))
        .bossbar(Bossbar::new("demo:bar").name("Demo").value(3).max(10).player("Alex"));
    apply(fixture)
        .player_advancement_criterion("Alex", "demo:eat_apple", "ate", true)
        .assert_player(
            player("Alex")
                .pos([2, 65, 3])
                .game_mode(GameMode::Survival)
                .recipe("bread")
                .effect("speed")
                .spawn(bed),
        )
        .assert_player(
            player("Alex")
                .ender_item_count(1)
                .stat(expect::Stat::new("jump", 9))
                .nbt(path("Health").equals(20)),
        )
        .assert_player_xp("Alex", 5)
        .assert_player_xp_levels("Alex", 4)
        .assert_item(item("Alex").id("stick").count(1..=3))
        .assert_item(item("Alex").slot(1).components(path("minecraft:damage").equals(3)))
        .assert_advancement_done("Alex", "demo:eat_apple", true)
        .assert_team(team("red").member("Alex").member_count(1).option((TeamOption::Color, "red")))
        .assert_bossbar(bossbar("demo:bar").name("Demo").value(3).max(10).player("Alex"))
        .assert_output(output().count(0));
}

#[test]
fn mistakes_are_refused() {
    let cases = [
        (
            Fixture::new().entity(Entity::new("pig").nbt("{Helth:1f}")),
            "does not read `Helth`; did you mean `Health`?",
        ),
        (Fixture::new().entity(Entity::new("marker").health(1)), "only living entities have"),
        (Fixture::new().entity(Entity::new("pig").vehicle(COW)), "no entity has the UUID"),
        (
            Fixture::new().block(Block::new([0, 0, 0], "chest").nbt("{Itemz:[]}")),
            "did you mean `Items`?",
        ),
        (Fixture::new().block(Block::new([0, 0, 0], "oak_log").property("axis", "w")), "not `w`"),
        (Fixture::new().block(Block::new([0, 999, 0], "stone")), "outside the world"),
        (
            Fixture::new().region(Region::new([0, 0, 0], [99_999, 9, 99_999], "stone")),
            "blocks at once (`max-blocks`)",
        ),
        (Fixture::new().gamerule("keep_inventori", true), "did you mean `keep_inventory`?"),
        (Fixture::new().storage("a:b", "[1]"), "expected a compound"),
        (Fixture::new().player(Player::new("two words")), "is not a player's name"),
        (Fixture::from_file("nowhere.json"), "nowhere.json"),
    ];
    for (fixture, part) in cases {
        let found = failures(&mut apply(fixture));
        assert!(found.len() == 1 && found[0].contains(part), "{part}: {found:?}");
    }
}
