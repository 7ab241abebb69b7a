use super::{ItemInput, ItemPredicate, Slots};
use crate::game::Game;
use crate::logic::block::BlockInput;
use crate::logic::{Argument, Library};
use crate::syntax::Reader;

#[track_caller]
fn refuses<T: Argument + std::fmt::Debug>(release: &str, text: &str, message: &str) {
    let library = Library::new(Game::get(release).unwrap());
    let error = T::parse(&mut Reader::new(text), &library).unwrap_err().to_string();
    assert!(error.contains(message), "{error}");
}

#[test]
fn bad_items_say_how_to_write_them() {
    refuses::<ItemInput>("26.2", "stick{a:1}", "became components in 1.20.5");
    refuses::<ItemInput>("1.20.4", "stick[damage=1]", "were added in 1.20.5");
    refuses::<ItemInput>("1.20.5", "apple[!food]", "was added in 1.21");
    refuses::<ItemInput>("1.21.4", "stick[custom_name={text:'a'}]", "JSON in a string");
    refuses::<ItemInput>("1.21.4", "stick[max_damage=5]", "max_stack_size=1");
    refuses::<ItemInput>("26.2", "stick[max_stack_size=100]", "more than 99");
    refuses::<ItemInput>("26.2", "stick[food={nutrition:1}]", "`saturation` is missing");
    refuses::<ItemInput>("26.2", "stick[enchantments={sharpnes:1}]", "minecraft:sharpness");
    refuses::<ItemInput>("26.2", "stick[damage=1,damage=2]", "given twice");
    refuses::<ItemPredicate>("1.21.5", "*[lore~{}]", "unknown component predicate");
    refuses::<ItemPredicate>("26.2", "*[damage lore]", "expected `,`, `|` or `]`");
}

#[test]
fn bad_slots_tell_their_history() {
    refuses::<Slots>("26.2", "villager.3", "became `mob.inventory.3` in 26.1");
    refuses::<Slots>("1.21.4", "saddle", "added in 1.21.5");
    refuses::<Slots>("26.2", "weapon.mainhnd", "did you mean `weapon.mainhand`");
}

#[test]
fn bad_blocks_list_what_is_allowed() {
    refuses::<BlockInput>("26.2", "oak_log[facing=up]", "it has `axis`");
    refuses::<BlockInput>("26.2", "oak_log[axis=w]", "one of `x`, `y`, `z`");
    refuses::<BlockInput>("26.2", "#logs", "a tag cannot be placed");
}
