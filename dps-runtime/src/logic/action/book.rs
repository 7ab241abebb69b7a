//! Reading books.

use super::menu::set_menu;
use crate::game::Game;
use crate::id::id;
use crate::logic::{Context, text};
use crate::nbt::{List, Nbt, compound};
use crate::world::entity::EntityId;
use crate::world::item::ItemStack;
use crate::world::player::{EquipmentSlot, Menu};
use crate::world::source::Source;
use crate::world::text::Text;

/// The first reader's scores and selectors are written into a book for good.
pub(super) fn open_book(cx: &mut Context<'_>, player: EntityId, hand: EquipmentSlot) {
    let game = cx.game();
    let mut book = cx.world.equipment(player, hand).clone();
    let content = book.component(game, id!("written_book_content")).and_then(Nbt::as_compound);
    if let Some(content) =
        content.filter(|it| it.get("resolved").and_then(Nbt::as_bool) != Some(true))
    {
        let source = Source::of(player, cx.world.entities.get(player));
        let resolve = |page: Text| {
            let page = text::resolve(&mut cx.from(&source), &page, Some(player)).unwrap_or(page);
            Nbt::from(compound! { "raw" => page.to_nbt(game) })
        };
        let pages: List = book_pages(game, &book).into_iter().map(resolve).collect();
        let content = content.clone().with("resolved", true);
        let content = content.with_some("pages", (!pages.is_empty()).then_some(pages));
        book.set_component(game, id!("written_book_content"), content.into());
        *cx.world.equipment_mut(player, hand) = book.clone();
    }
    set_menu(cx.world, player, Some(Menu::Book(book)));
}

pub fn book_pages(game: &'static Game, book: &ItemStack) -> Vec<Text> {
    let pages = |component| {
        let pages = book.component(game, component).and_then(|it| it.as_compound()?.get("pages"));
        pages.into_iter().flat_map(Nbt::elements).map(|page| unfiltered(&page).clone())
    };
    let plain = |page: &Nbt| Text::literal(page.as_str().unwrap_or_default());
    let written = pages(id!("written_book_content"))
        .map(|page| Text::from_nbt(&page, game).unwrap_or_else(|| plain(&page)));
    written.chain(pages(id!("writable_book_content")).map(|page| plain(&page))).collect()
}

pub fn book_title<'a>(game: &'static Game, book: &'a ItemStack) -> Option<&'a str> {
    let content = book.component(game, id!("written_book_content"))?.as_compound()?;
    unfiltered(content.get("title")?).as_str()
}

fn unfiltered(text: &Nbt) -> &Nbt {
    text.as_compound().and_then(|it| it.get("raw")).unwrap_or(text)
}
