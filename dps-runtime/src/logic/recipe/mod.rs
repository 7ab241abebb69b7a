//! Recipes, and the recipe book.

mod decode;

use crate::game::Registry;
use crate::id::{Id, id};
use crate::logic::Context;
use crate::logic::advancement::{self, Facts};
use crate::logic::library::IdSet;
use crate::world::entity::EntityId;
use crate::world::item::ItemStack;
pub use decode::decode_stack;

pub struct Recipe {
    /// The path of its type, such as `smelting`.
    pub kind: &'static str,
    pub ingredients: Vec<IdSet>,
    pub result: Option<ItemStack>,
}

impl Recipe {
    /// The recipe book never holds such a recipe.
    pub fn is_special(&self) -> bool {
        self.kind.starts_with("crafting_special_")
            || matches!(self.kind, "crafting_decorated_pot" | "brewing")
    }
}

/// What a furnace makes of one such item.
pub fn smelt(cx: &mut Context<'_>, stack: &ItemStack) -> Option<ItemStack> {
    let takes = |recipe: &&Recipe| {
        recipe.kind == "smelting" && recipe.ingredients[0].has_index(stack.item.0)
    };
    let result = cx.library.recipes.values().find(takes).and_then(|recipe| recipe.result.clone());
    if result.is_none()
        && !stack.is_empty()
        && cx.library.is_withheld(Registry::Recipe, id!("charcoal"))
    {
        cx.unsupported("the game's own smelting recipes without `--game-jar FILE`");
    }
    result.filter(|_| !stack.is_empty())
}

/// Adds a recipe to a player's book, and tells whether it was new.
pub fn unlock(cx: &mut Context<'_>, player: EntityId, recipe: Id) -> bool {
    let is_listed = match cx.library.recipes.get(&recipe) {
        Some(definition) => !definition.is_special(),
        None => cx.library.is_withheld(Registry::Recipe, recipe),
    };
    let book = cx.world.entities.edit(player).player.as_mut().map(|player| &mut player.recipes);
    let is_new = is_listed && book.is_some_and(|book| book.edit().insert(recipe));
    if is_new {
        advancement::fire(
            cx,
            player,
            id!("recipe_unlocked"),
            &Facts { recipe: Some(recipe), ..Facts::default() },
        );
    }
    is_new
}

/// Takes a recipe out of a player's book, and tells whether it was there.
pub fn forget(cx: &mut Context<'_>, player: EntityId, recipe: Id) -> bool {
    let player = cx.world.entities.edit(player).player.as_mut();
    player.is_some_and(|player| player.recipes.edit().remove(&recipe))
}
