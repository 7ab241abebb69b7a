//! A valid value for each type of argument.

use dps::internal::game::{Capability, CommandArgument, CommandNode, Game};

pub fn sample(
    game: &Game,
    before: &[&CommandNode],
    name: &str,
    argument: &CommandArgument,
) -> String {
    let (_, parser) = argument.parser.split_once(':').unwrap();
    let sample = match parser {
        "integer" | "float" | "double" | "time" => return number(argument),
        "resource" | "resource_key" | "resource_or_tag" | "resource_or_tag_key" => {
            resource(game, argument.property("registry").unwrap())
        }
        "entity" if argument.property("type") == Some("players") => "@p",
        "entity" => "@e[type=pig,limit=1]",
        "resource_location" if name == "timemarker" => "noon",
        "resource_location" if before[0].name == "playsound" => "block.bell.use",
        "resource_location" | "function" | "loot_table" | "loot_predicate" | "loot_modifier" => {
            "sample:it"
        }
        "string" if before[0].name == "ban-ip" => "Alex",
        "string" | "message" | "objective" | "team" | "nbt_path" => "sample",
        "game_profile" | "score_holder" => "Alex",
        "block_pos" | "vec3" => "1 2 3",
        "column_pos" | "vec2" | "rotation" => "1 2",
        "angle" | "nbt_tag" => "1",
        "context_float_provider" | "context_int_provider" => r#"{type:"constant",value:1}"#,
        "block_state" | "block_predicate" => "stone",
        "item_stack" | "item_predicate" => "stick",
        "item_slot" | "item_slots" | "slot_source" => "container.0",
        "int_range" | "float_range" => "1..5",
        "color" | "team_color" => "red",
        "bool" => "true",
        "component" => r#"{"text":"sample"}"#,
        "dialog" => "server_links",
        "dimension" => "overworld",
        "entity_anchor" => "eyes",
        "feature" => "oak",
        "gamemode" => "creative",
        "heightmap" => "world_surface",
        "hex_color" => "ff8800",
        "nbt_compound_tag" => "{sample:1}",
        "objective_criteria" => "dummy",
        "operation" => "+=",
        "particle" => "flame",
        "resource_selector" => "*",
        "scoreboard_slot" => "sidebar",
        "style" => r#"{"bold":true}"#,
        "swing_animation" => "stab",
        "swizzle" => "xz",
        "template_mirror" => "left_right",
        "template_rotation" => "clockwise_90",
        "uuid" => "1-2-3-4-5",
        _ => panic!("add a sample for the parser {parser} of {game}"),
    };
    sample.to_owned()
}

/// 1, or the nearest number that is allowed.
fn number(argument: &CommandArgument) -> String {
    let bound = |key| argument.property(key).map(|bound| bound.parse::<f64>().unwrap());
    1f64.max(bound("min").unwrap_or(f64::MIN)).min(bound("max").unwrap_or(f64::MAX)).to_string()
}

fn resource(game: &Game, registry: &str) -> &'static str {
    match registry.trim_start_matches("minecraft:") {
        "attribute" if game.has(Capability::UnprefixedAttributes) => "max_health",
        "attribute" => "generic.max_health",
        "advancement" | "recipe" => "sample:it",
        "damage_type" => "generic",
        "enchantment" => "sharpness",
        "entity_type" => "pig",
        "mob_effect" => "speed",
        "point_of_interest_type" => "home",
        "timeline" => "day",
        "world_clock" => "overworld",
        "worldgen/biome" => "desert",
        "worldgen/configured_feature" => "oak",
        "worldgen/structure" => "igloo",
        "worldgen/template_pool" => "empty",
        _ => panic!("add a sample for the registry {registry} of {game}"),
    }
}
