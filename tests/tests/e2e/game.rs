//! The embedded facts about each release. Expected values are model-labelled.

use dps::internal::game::{
    Block, BlockState, EntityType, Game, Gamerule, Item, Registry, TagEntry,
};
use dps::internal::id::{Id, Name};

fn game(release: &str) -> &'static Game {
    Game::get(release).unwrap()
}

fn indices(game: &Game, registry: Registry) -> std::ops::Range<u16> {
    0..game.ids(registry).len() as u16
}

#[test]
fn releases_are_chosen_by_list_and_range() {
    let names = |list| Game::select(list).unwrap().iter().map(|it| it.name()).collect::<Vec<_>>();
    assert_eq!(names("26.2, 1.21.9..1.21.11,1.21.10"), ["1.21.9", "1.21.10", "1.21.11", "26.2"]);
    assert_eq!(names("..1.20.5"), ["1.20.4", "1.20.5"]);
    assert_eq!(names("all").len(), Game::all().len());
    let error = |list| Game::select(list).unwrap_err().to_string();
    assert!(error("1.19").starts_with("unknown release `1.19`"));
    assert!(error("26.2..1.21").ends_with("write `1.21..26.2`"));
}

#[test]
fn every_table_of_every_release_has_a_row_for_each_id() {
    for game in Game::all() {
        assert_eq!(Block::AIR.default_state(game), BlockState::AIR);
        assert_eq!(Item::AIR.id(game).path(), "air");
        for block in indices(game, Registry::Block).map(Block) {
            let last = block.states(game).last().unwrap();
            assert_eq!((last.block(game), block.default_state(game).block(game)), (block, block));
            assert!(last.light(game) <= 15 && last.collision(game).len() < 40);
        }
        let max_health = game.modern_attribute(Id::vanilla("max_health")).unwrap();
        for kind in indices(game, Registry::EntityType).map(EntityType) {
            assert_eq!(kind.is_living(game), kind.base_value(game, max_health).is_some());
        }
        let all =
            |registry, known: &dyn Fn(Id) -> bool| game.ids(registry).iter().copied().all(known);
        assert!(all(Registry::Effect, &|id| game.effect(id).unwrap().id == id));
        assert!(all(Registry::Enchantment, &|id| game.enchantment(id).unwrap().id == id));
        assert!(all(Registry::DamageType, &|id| game.damage_type(id).is_some()));
    }
}

#[test]
fn default_components_parse_in_every_format() {
    for game in ["1.20.4", "1.21", "1.21.4", "26.3"].map(game) {
        for item in indices(game, Registry::Item).map(Item) {
            let stack = item.default_components(game).get("minecraft:max_stack_size");
            assert_eq!(stack.and_then(|it| it.as_i32()), Some(item.max_stack(game)));
        }
        let sword = game.item(Id::vanilla("netherite_sword")).unwrap();
        assert_eq!(sword.durability(game), Some(2031));
    }
}

/// With those of the tags inside it.
fn members_of(game: &Game, registry: Registry, tag: Id) -> Vec<Id> {
    let entries = game.tag(registry, tag).unwrap_or_else(|| panic!("no #{tag} in {game}"));
    let members = |entry: &TagEntry| match *entry {
        TagEntry::Id(id) => vec![id],
        TagEntry::Tag(inner) => members_of(game, registry, inner),
    };
    entries.iter().flat_map(members).collect()
}

#[test]
fn tags_hold_only_ids_of_their_release() {
    for game in Game::all() {
        for &registry in Registry::ALL {
            for tag in game.tag_ids(registry) {
                let members = members_of(game, registry, tag);
                let unknown = members.iter().find(|&&id| !game.contains(registry, id));
                assert_eq!(unknown, None, "in #{tag} of {game}");
            }
        }
        let axe = members_of(game, Registry::Block, Id::vanilla("mineable/axe"));
        assert!(axe.contains(&Id::vanilla("stripped_oak_log")), "in {game}");
    }
}

#[test]
fn block_states_have_defaults_and_shapes() {
    for game in Game::all() {
        let state = |path| game.block(Id::vanilla(path)).unwrap().default_state(game);
        assert_eq!(
            state("oak_stairs").describe(game),
            "minecraft:oak_stairs[facing=north,half=bottom,shape=straight,waterlogged=false]"
        );
        let top = state("stone_slab").with(game, Name::new("type"), Name::new("top")).unwrap();
        assert_eq!(top.collision(game)[0].min, [0.0, 0.5, 0.0], "in {game}");
        let lit = state("furnace").with(game, Name::new("lit"), Name::new("true")).unwrap();
        assert_eq!((state("furnace").light(game), lit.light(game)), (0, 13));
        assert!(state("stone").is_full_cube(game) && state("cave_air").is_air(game));
    }
}

#[test]
fn gamerules_are_those_of_the_command_tree() {
    use dps::internal::game::GameruleKind::{Bool, Int};
    for game in Game::all() {
        let tree = game.command_tree();
        let nodes = tree.children(tree.command("gamerule").unwrap());
        let nodes: Vec<_> = nodes.filter(|node| !node.name.contains(':')).collect();
        assert_eq!(nodes.len(), game.gamerules().count(), "in {game}");
        for node in nodes {
            let value = tree.children(node).next().unwrap().argument.as_ref().unwrap();
            let bound = |key, open| value.property(key).map_or(open, |it| it.parse().unwrap());
            let kind = match value.parser {
                "brigadier:bool" => Bool,
                _ => Int { min: bound("min", i32::MIN), max: bound("max", i32::MAX) },
            };
            let own = game.gamerule(node.name).map(|rule| rule.kind(game));
            assert_eq!(own, Some(kind), "{} in {game}", node.name);
        }
    }
    assert_eq!(Gamerule::by_any_name("disableRaids"), Some((Gamerule::Raids, true)));
}

#[test]
fn unknown_names_have_a_history() {
    let of_id = |release, registry, path| game(release).history(registry, Id::vanilla(path));
    let stories = [
        (of_id("26.2", Registry::Block, "chain"), "`chain` became `iron_chain` in 1.21.9"),
        (
            of_id("1.21", Registry::Item, "iron_chain"),
            "`iron_chain` is called `chain` before 1.21.9",
        ),
        (of_id("26.1", Registry::Block, "sulfur"), "`sulfur` was added in 26.2"),
        (
            of_id("26.2", Registry::Attribute, "generic.scale"),
            "`generic.scale` became `scale` in 1.21.2",
        ),
        (
            game("26.2").gamerule_history("disableRaids"),
            "`disableRaids` became `raids` in 1.21.11, with the opposite meaning",
        ),
        (
            game("26.2").gamerule_history("spawnChunkRadius"),
            "`spawnChunkRadius` was removed in 1.21.9",
        ),
    ];
    for (story, expected) in stories {
        assert_eq!(story.as_deref(), Some(expected));
    }
    assert_eq!(of_id("26.2", Registry::Block, "no_such_block"), None);
}
