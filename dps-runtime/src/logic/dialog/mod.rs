//! Dialogs, as packs define them and as clients read them.

mod action;
mod input;

use super::Library;
use super::library::{Decoder, type_name};
use crate::game::Registry;
use crate::id::Id;
use crate::nbt::{Decoded, Nbt, Node};
use crate::world::item::ItemStack;
use crate::world::player::Dialog;
use crate::world::text::Text;
pub use action::Click;
pub use input::{Control, Input};

pub struct Form {
    pub title: Text,
    /// What a button that leads here says.
    external_title: Text,
    pub body: Vec<Body>,
    pub inputs: Vec<Input>,
    pub buttons: Vec<Button>,
    /// The dialogs that a `dialog_list` leads to.
    pub listed: Vec<Dialog>,
    /// The button of the footer that Escape presses.
    pub exit: Option<Button>,
    pub columns: usize,
    pub closes_with_escape: bool,
    pub after_action: AfterAction,
}

pub struct Body {
    pub text: Text,
    pub item: Option<ItemStack>,
}

pub struct Button {
    pub label: Text,
    pub tooltip: Option<Text>,
    pub click: Option<Click>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AfterAction {
    Close,
    Stay,
    WaitForResponse,
}

const TYPES: [&str; 5] = ["notice", "confirmation", "multi_action", "server_links", "dialog_list"];

impl Form {
    /// `None` for one of the game's own dialogs, which only its jar has.
    pub fn of(dialog: &Dialog, library: &Library) -> Decoded<Option<Form>> {
        let decode = |node: Node<'_>| Form::decode(node, &mut Decoder::new(library, None));
        match dialog {
            Dialog::Inline(inline) => decode(Node::root(&Nbt::Compound(inline.clone()))).map(Some),
            Dialog::Named(id) => {
                library.raw(Registry::Dialog, *id).map(Node::json_root).map(decode).transpose()
            }
        }
    }

    pub fn decode(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Form> {
        let kind = node.field("type")?;
        let title = text(node.field("title")?, decoder)?;
        let mut form = Form {
            external_title: node.or("external_title", title.clone(), |it| text(it, decoder))?,
            title,
            body: node.or("body", Vec::new(), |it| it.one_or_list(|it| body(it, decoder)))?,
            inputs: node.or("inputs", Vec::new(), |it| it.list(|it| Input::decode(it, decoder)))?,
            buttons: Vec::new(),
            listed: Vec::new(),
            exit: None,
            columns: node.or("columns", 2, |it| it.within(Node::int, 1..=i32::MAX))? as usize,
            closes_with_escape: node.or("can_close_with_escape", true, Node::bool)?,
            after_action: after_action(node)?,
        };
        let mut button = |node: Node<'_>| Button::decode(node, decoder);
        match type_name(kind)? {
            "notice" => form.exit = Some(node.or("action", Button::ok(), button)?),
            "confirmation" => {
                form.buttons.push(button(node.field("yes")?)?);
                form.exit = Some(button(node.field("no")?)?);
            }
            "multi_action" => {
                form.buttons = one_or_more(node.field("actions")?, &mut button)?;
                form.exit = node.opt("exit_action", button)?;
            }
            "server_links" => form.exit = node.opt("exit_action", button)?,
            "dialog_list" => {
                form.exit = node.opt("exit_action", button)?;
                let dialogs = node.field("dialogs")?;
                form.listed =
                    decoder.holders(dialogs, Registry::Dialog, Dialog::Named, reference)?;
            }
            _ => return Err(kind.not_one_of(TYPES)),
        }
        Ok(form)
    }
}

impl Button {
    fn decode(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Button> {
        check_width(node)?;
        Ok(Button {
            label: text(node.field("label")?, decoder)?,
            tooltip: node.opt("tooltip", |it| text(it, decoder))?,
            click: node.opt("action", |it| Click::of_button(it, decoder))?,
        })
    }

    fn ok() -> Button {
        Button { label: Text::literal("Ok"), tooltip: None, click: None }
    }

    /// The button of a `dialog_list` that opens `dialog`.
    pub fn leading_to(dialog: &Dialog, library: &Library) -> Decoded<Button> {
        let label = Form::of(dialog, library)?.map(|form| form.external_title);
        Ok(Button {
            label: label.unwrap_or_else(|| Text::literal(dialog.id().map_or("", Id::as_str))),
            tooltip: None,
            click: Some(Click::ShowDialog(dialog.clone())),
        })
    }
}

/// An id, or a whole dialog.
fn reference(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Dialog> {
    if node.is_str() {
        return decoder.library.decode_id(node, Registry::Dialog).map(Dialog::Named);
    }
    decoder.nested(node, |decoder| Form::decode(node, decoder))?;
    Ok(Dialog::Inline(node.data().as_compound().cloned().unwrap_or_default()))
}

fn text(node: Node<'_>, decoder: &Decoder<'_>) -> Decoded<Text> {
    Text::decode(node, decoder.game)
}

fn body(node: Node<'_>, decoder: &Decoder<'_>) -> Decoded<Body> {
    let kind = node.field("type")?;
    let message = |node: Node<'_>| text(node.get("contents").unwrap_or(node), decoder);
    match type_name(kind)? {
        "plain_message" => {
            check_width(node)?;
            Ok(Body { text: text(node.field("contents")?, decoder)?, item: None })
        }
        "item" => {
            let item = node.field("item")?;
            decoder.library.decode_id(item.get("id").unwrap_or(item), Registry::Item)?;
            Ok(Body {
                text: node.or("description", Text::default(), message)?,
                item: ItemStack::from_nbt(decoder.game, &item.data()),
            })
        }
        _ => Err(kind.not_one_of(["plain_message", "item"])),
    }
}

fn after_action(node: Node<'_>) -> Decoded<AfterAction> {
    let choices = [
        ("close", AfterAction::Close),
        ("none", AfterAction::Stay),
        ("wait_for_response", AfterAction::WaitForResponse),
    ];
    let after = node.or("after_action", AfterAction::Close, |it| it.choice(&choices))?;
    if after == AfterAction::Stay && node.or("pause", true, Node::bool)? {
        let error = node.field("after_action")?.error("this would leave the game paused");
        return Err(error.help("set `pause` to `false`"));
    }
    Ok(after)
}

fn check_width(node: Node<'_>) -> Decoded<()> {
    node.opt("width", |it| it.within(Node::int, 1..=1024)).map(drop)
}

fn one_or_more<'a, T>(
    node: Node<'a>,
    decode: impl FnMut(Node<'a>) -> Decoded<T>,
) -> Decoded<Vec<T>> {
    let entries = node.list(decode)?;
    if entries.is_empty() { Err(node.expected("at least one entry")) } else { Ok(entries) }
}
