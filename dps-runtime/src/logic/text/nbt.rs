//! The tags that an `nbt` component finds, and how they are shown.

use super::parsed;
use crate::game::{Capability, Game};
use crate::logic::coords::BlockPosition;
use crate::logic::selector::Selector;
use crate::logic::{self, Context};
use crate::nbt::{Compound, Nbt, Path, Token};
use crate::world::text::{NbtContent, NbtHolder, Text};

/// A path, selector or position that does not parse finds nothing.
pub(super) fn find(cx: &mut Context<'_>, nbt: &NbtContent) -> Vec<Nbt> {
    let Some(Ok(path)) = parsed::<Path>(&nbt.path, cx.library) else { return Vec::new() };
    let roots = roots(cx, &nbt.holder, path).unwrap_or_default();
    roots.iter().flat_map(|root| path.get(root)).collect()
}

fn roots(cx: &mut Context<'_>, holder: &NbtHolder, path: &Path) -> Option<Vec<Compound>> {
    Some(match holder {
        NbtHolder::Storage(id) => vec![cx.world.storage.get(*id).clone()],
        NbtHolder::Entity(selector) => {
            let found = parsed::<Selector>(selector, cx.library)?.as_ref().ok()?.select(cx);
            found.iter().for_each(|_| cx.world.meter.access_nbt());
            found.iter().map(|&id| logic::entity::save(cx.world, id, path.first_key())).collect()
        }
        NbtHolder::Block(position) => {
            let pos =
                parsed::<BlockPosition>(position, cx.library)?.as_ref().ok()?.loaded(cx).ok()?;
            vec![logic::block::save(cx.world, cx.source.dimension, pos)?]
        }
    })
}

/// The component that a tag holds. Before 1.21.5 the tag's text is read as JSON.
pub(super) fn interpret(tag: &Nbt, game: &'static Game) -> Option<Text> {
    if game.has(Capability::SnbtText) {
        Text::from_nbt(tag, game)
    } else {
        Text::from_nbt(&as_string(tag, game).into(), game)
    }
}

/// A tag that is not interpreted. Packs take the result apart by position, so each piece is a child of its own.
pub(super) fn show(tag: &Nbt, plain: bool, game: &Game) -> Text {
    if !game.has(Capability::PrettyNbtText) {
        return Text::literal(as_string(tag, game));
    }
    let mut shown = Text::default();
    tag.pretty_tokens(game.snbt(), &mut |token, text| {
        shown.edit().extra.push(piece(token, text, plain))
    });
    shown
}

fn piece(token: Token, text: &str, plain: bool) -> Text {
    let color = match token {
        Token::QuotedKey => {
            let (quote, key) = (Text::literal(&text[..1]), &text[1..text.len() - 1]);
            return quote.clone().append(piece(Token::Key, key, plain)).append(quote);
        }
        Token::Punctuation => return Text::literal(text),
        Token::Key => "aqua",
        Token::String => "green",
        Token::Number => "gold",
        Token::Type => "red",
        Token::Folded => "gray",
    };
    if plain { Text::literal(text) } else { Text::literal(text).styled("color", color) }
}

/// A string without its quotes, and anything else as SNBT.
fn as_string(tag: &Nbt, game: &Game) -> String {
    tag.as_str().map_or_else(|| tag.snbt(game.snbt()).to_string(), str::to_owned)
}
