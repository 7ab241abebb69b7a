//! Functions that write books.

use super::list::ListOperation;
use super::{Change, change, fields, put};
use crate::game::Game;
use crate::id::{Id, id, name};
use crate::logic::library::Decoder;
use crate::nbt::{Compound, Decoded, Nbt, Node, utf16_len};
use crate::world::item::ItemStack;
use crate::world::text::Text;

const MAX_TITLE: usize = 32;
const MAX_WRITABLE_PAGES: usize = 100;

/// A value, or `raw` and `filtered` values, in the saved form.
fn filterable(node: Node<'_>, decode: impl Fn(Node<'_>) -> Decoded<Nbt>) -> Decoded<Nbt> {
    let saved = match node.get("raw") {
        Some(raw) => Compound::new()
            .with(name!("raw"), decode(raw)?)
            .with_some(name!("filtered"), node.opt("filtered", &decode)?),
        None => Compound::new().with(name!("raw"), decode(node)?),
    };
    Ok(saved.into())
}

fn content(game: &'static Game, stack: &ItemStack, component: Id) -> Compound {
    let mut content = Compound::new();
    if component == id!("written_book_content") {
        content = content.with(name!("title"), "").with(name!("author"), "");
        content.insert(name!("resolved"), stack.component(game, component).is_none());
    }
    content.merge(&fields(game, stack, component));
    content
}

pub fn set_book_cover(node: Node<'_>, _: &mut Decoder<'_>) -> Decoded<Change> {
    let title = |node: Node<'_>| match node.str()? {
        text if utf16_len(text) > MAX_TITLE => {
            Err(node.error(format!("a title has at most {MAX_TITLE} characters")))
        }
        text => Ok(text.into()),
    };
    let cover = Compound::new()
        .with_some(name!("title"), node.opt("title", |node| filterable(node, title))?)
        .with_some(name!("author"), node.opt("author", Node::str)?)
        .with_some(
            name!("generation"),
            node.opt("generation", |node| node.within(Node::int, 0..=3))?,
        );
    Ok(change(move |context, stack| {
        let mut book = content(context.game(), stack, id!("written_book_content"));
        book.extend(cover.iter().map(|(key, value)| (key, value.clone())));
        put(context.game(), stack, id!("written_book_content"), book);
    }))
}

pub fn set_writable_book_pages(node: Node<'_>, _: &mut Decoder<'_>) -> Decoded<Change> {
    set_pages(node, id!("writable_book_content"), MAX_WRITABLE_PAGES, |page| {
        page.str().map(Nbt::from)
    })
}

pub fn set_written_book_pages(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let game = decoder.game;
    set_pages(node, id!("written_book_content"), usize::MAX, |page| {
        Ok(Text::decode(page, game)?.to_nbt(game))
    })
}

fn set_pages(
    node: Node<'_>,
    component: Id,
    limit: usize,
    decode: impl Fn(Node<'_>) -> Decoded<Nbt>,
) -> Decoded<Change> {
    let pages = node.field("pages")?.list(|page| filterable(page, &decode))?;
    let operation = ListOperation::decode(node)?;
    Ok(change(move |context, stack| {
        let mut book = content(context.game(), stack, component);
        book.remove(name!("resolved"));
        book.insert(
            name!("pages"),
            operation.apply(book.get(name!("pages")), pages.clone(), limit),
        );
        put(context.game(), stack, component, book);
    }))
}
