//! Functions that run other functions.

use super::{Change, Modifier, change};
use crate::game::{Capability, Registry};
use crate::logic::item::ItemPredicate;
use crate::logic::library::{Decoder, Definition};
use crate::nbt::{Decoded, Node};

fn run(modifier: Modifier) -> Change {
    change(move |context, stack| modifier.modify(context, stack))
}

pub fn sequence(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    Modifier::decode(node.field("functions")?, decoder).map(run)
}

pub fn reference(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    Ok(run(Modifier::named(decoder.reference(node.field("name")?, Registry::ItemModifier)?)))
}

pub fn filtered(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Change> {
    let filter = ItemPredicate::decode(node.field("item_filter")?, decoder.library)?;
    let has_branches = decoder.has(Capability::FilteredBranches);
    let mut decode = |node| Modifier::decode(node, decoder);
    let (on_pass, on_fail) = if has_branches {
        (node.opt("on_pass", &mut decode)?, node.opt("on_fail", &mut decode)?)
    } else {
        (Some(decode(node.field("modifier")?)?), None)
    };
    Ok(change(move |context, stack| {
        if let Some(modifier) =
            if filter.test(stack, context.cx.library) { &on_pass } else { &on_fail }
        {
            modifier.modify(context, stack);
        }
    }))
}
