//! Reads recipes of every type.

use super::Recipe;
use crate::game::{Capability, Item, Registry};
use crate::id::{Id, id};
use crate::logic::Library;
use crate::logic::item::decode_patch;
use crate::logic::library::{Decoder, Definition, IdSet};
use crate::nbt::{Decoded, Node};
use crate::world::item::ItemStack;

const GRID: usize = 3;

/// The keys that hold one ingredient each. Special recipes had none until packs could configure them.
fn ingredient_keys(kind: &str, decoder: &Decoder<'_>) -> &'static [&'static str] {
    match kind {
        "smelting" | "blasting" | "smoking" | "campfire_cooking" | "stonecutting" => {
            &["ingredient"]
        }
        "smithing_transform" if decoder.has(Capability::StringIngredients) => &["base"],
        "smithing_transform" | "smithing_trim" => &["template", "base", "addition"],
        "crafting_transmute" => &["input", "material"],
        _ if !decoder.has(Capability::ConfigurableSpecialRecipes) => &[],
        "crafting_dye" | "crafting_special_firework_star_fade" => &["target", "dye"],
        "crafting_imbue" | "crafting_special_bookcloning" => &["source", "material"],
        "crafting_decorated_pot" => &["back", "left", "right", "front"],
        "crafting_special_bannerduplicate" => &["banner"],
        "crafting_special_firework_rocket" => &["shell", "fuel", "star"],
        "crafting_special_firework_star" => &["trail", "twinkle", "fuel", "dye"],
        "crafting_special_mapextending" => &["map", "material"],
        "crafting_special_shielddecoration" => &["target", "banner"],
        _ => &[],
    }
}

impl Definition for Recipe {
    const REGISTRY: Registry = Registry::Recipe;

    fn decode(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Recipe> {
        let kind =
            decoder.library.decode_id(node.field("type")?, Registry::RecipeSerializer)?.path();
        let each = |keys: &[&str]| {
            keys.iter()
                .map(|key| ingredient(node.field(key)?, decoder))
                .collect::<Decoded<Vec<_>>>()
        };
        let mut ingredients = match kind {
            "crafting_shaped" => shaped(node, decoder)?,
            "crafting_shapeless" => shapeless(node.field("ingredients")?, decoder)?,
            "brewing" => {
                let part = |key| ingredient(node.field(key)?.field("item")?, decoder);
                vec![part("input")?, part("reagent")?]
            }
            _ => each(ingredient_keys(kind, decoder))?,
        };
        if kind == "smithing_transform" && ingredients.len() == 1 {
            for key in ["template", "addition"] {
                ingredients.extend(node.opt(key, |node| ingredient(node, decoder))?);
            }
        }
        let result = match kind {
            "brewing" => Some(decode_stack(node.field("output")?, decoder)?),
            _ if kind == "smithing_trim" || ingredients.is_empty() => None,
            // Such a result keeps the item that went in.
            "crafting_transmute" | "crafting_special_mapextending"
                if decoder.has(Capability::TypedLoot)
                    && node
                        .field("result")?
                        .compound()
                        .is_ok_and(|result| !result.contains("id")) =>
            {
                None
            }
            _ => Some(result(kind, node.field("result")?, decoder)?),
        };
        node.opt("group", Node::str)?;
        node.opt("experience", Node::float)?;
        node.opt("cookingtime", Node::int)?;
        Ok(Recipe { kind, ingredients, result })
    }

    fn find(library: &Library, id: Id) -> Option<&Recipe> {
        library.recipes.get(&id)
    }
}

fn shaped(node: Node<'_>, decoder: &Decoder<'_>) -> Decoded<Vec<IdSet>> {
    let (pattern, key) = (node.field("pattern")?, node.field("key")?);
    let rows = pattern.list(Node::str)?;
    let width = rows.first().map_or(0, |row| row.chars().count());
    if !(1..=GRID).contains(&rows.len())
        || width > GRID
        || rows.iter().any(|row| row.chars().count() != width)
    {
        return Err(
            pattern.error("a pattern has 1 to 3 rows of the same width, which is at most 3")
        );
    }
    let symbols: Vec<String> =
        rows.concat().chars().filter(|&symbol| symbol != ' ').map(String::from).collect();
    if let Some((name, unused)) =
        key.entries()?.find(|(name, _)| !symbols.iter().any(|own| own == name.as_str()))
    {
        return Err(unused.error(format!("the pattern does not use the symbol `{name}`")));
    }
    symbols.iter().map(|symbol| ingredient(key.field(symbol)?, decoder)).collect()
}

fn shapeless(list: Node<'_>, decoder: &Decoder<'_>) -> Decoded<Vec<IdSet>> {
    match list.list(|node| ingredient(node, decoder))? {
        ingredients if (1..=GRID * GRID).contains(&ingredients.len()) => Ok(ingredients),
        _ => Err(list.error("a shapeless recipe has 1 to 9 ingredients")),
    }
}

fn ingredient(node: Node<'_>, decoder: &Decoder<'_>) -> Decoded<IdSet> {
    let is_plain = decoder.has(Capability::StringIngredients);
    let history = || {
        format!(
            r##"{{"item": "stick"}} became "stick" in {}"##,
            Capability::StringIngredients.since()
        )
    };
    if node.is_str() != is_plain && !node.is_list() {
        return Err(node.expected("an ingredient").help(history()));
    }
    let set = if is_plain {
        decoder.library.decode_set(node, Registry::Item)?
    } else {
        let choices = node.one_or_list(|choice| match choice.get("tag") {
            Some(tag) => decoder.bare_tag(tag, Registry::Item),
            None => decoder.single(choice.field("item")?, Registry::Item),
        })?;
        IdSet::of(
            decoder.game,
            Registry::Item,
            choices.iter().flat_map(IdSet::ids).copied().collect(),
        )
    };
    if set.has(id!("air")) { Err(node.error("an ingredient cannot be air")) } else { Ok(set) }
}

fn result(kind: &str, node: Node<'_>, decoder: &Decoder<'_>) -> Decoded<ItemStack> {
    let is_crafted = kind.starts_with("crafting") || kind.starts_with("smithing");
    let may_be_bare =
        kind == "crafting_transmute" || !(is_crafted || decoder.has(Capability::ItemComponents));
    if node.is_str() && may_be_bare { one_of(node, decoder) } else { decode_stack(node, decoder) }
}

fn one_of(id: Node<'_>, decoder: &Decoder<'_>) -> Decoded<ItemStack> {
    match decoder.game.item(decoder.library.decode_id(id, Registry::Item)?) {
        None | Some(Item::AIR) if decoder.has(Capability::ItemComponents) => {
            Err(id.error("the item must not be air"))
        }
        item => Ok(ItemStack::new(item.unwrap_or(Item::AIR), 1)),
    }
}

/// A stack as a pack's JSON writes it: a recipe's result, or an advancement's icon.
pub fn decode_stack(node: Node<'_>, decoder: &Decoder<'_>) -> Decoded<ItemStack> {
    if node.is_str() && decoder.has(Capability::BareItemTemplates) {
        return one_of(node, decoder);
    }
    let key = decoder.key("item", Capability::ItemComponents, "id");
    let id = node.field(key).map_err(|error| match node.get("item").or(node.get("id")) {
        Some(_) => {
            error.help(format!("`item` became `id` in {}", Capability::ItemComponents.since()))
        }
        None => error,
    })?;
    let mut stack = one_of(id, decoder)?
        .with_count(node.or("count", 1, |count| count.within(Node::int, 1..=99))?);
    if let Some(components) =
        node.get("components").filter(|_| decoder.has(Capability::ItemComponents))
    {
        stack.apply_patch(decoder.game, &decode_patch(decoder.library, components)?);
    }
    Ok(stack)
}
