//! The open dialog, book or container, as one list of widgets.

use std::fmt;

use serde::Serialize;

use super::inventory::slot_name;
use super::{Item, Line};
use crate::id::Id;
use crate::logic::Library;
use crate::logic::action::{self, OpenContainer, WindowSlot};
use crate::logic::dialog::{Button, Click, Control, Form, Input};
use crate::nbt::DecodeError;
use crate::scenario::assertion::State;
use crate::scenario::error::{Error, ErrorCode};
use crate::scenario::input::choices;
use crate::world::entity::EntityId;
use crate::world::item::ItemStack;
use crate::world::player::{self, Menu};
use crate::world::text::Text;

choices! {
    /// What a [`Window`] is. `waiting` follows a dialog whose `after_action` is `wait_for_response`.
    pub enum WindowKind { Dialog = "dialog", Waiting = "waiting", Book = "book", Container = "container", }

    /// What a [`Widget`] is. A `link` is the clickable part of the `text` before it.
    pub enum Role {
        Text = "text", Link = "link", Button = "button", TextField = "textField", Checkbox = "checkbox",
        Options = "options", Slider = "slider", Slot = "slot", InventorySlot = "inventorySlot",
    }
}

/// A dialog, a book or a container.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Window {
    /// Which of them it is.
    pub kind: WindowKind,
    /// The id of the dialog, the item, the block or the entity. An inline dialog has none.
    pub id: Option<&'static str>,
    /// Its title.
    pub title: Line,
    /// The page that a book is open at, from 1, and how many it has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub page: Option<(usize, usize)>,
    /// What it holds, from the top.
    pub widgets: Vec<Widget>,
    /// How many buttons or slots stand in a row.
    #[serde(skip)]
    pub(super) columns: usize,
}

/// One thing in a [`Window`].
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Widget {
    /// What it is.
    pub role: Role,
    /// Its text. That of a slot is the name of its item.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub label: Line,
    /// The key of an input, or the name of a slot: `container.0`, `hotbar.0`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// What an input holds: text, `true` or `false`, an option's id, or a number.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    /// The tooltip of a button.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tooltip: Option<Line>,
    /// The stack in a slot, or beside text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub item: Option<Item>,
    #[serde(skip)]
    pub(in crate::scenario) behaviour: Behaviour,
    #[serde(skip)]
    pub(super) setting: Option<Setting>,
}

/// How an input shows its value, if not as it is written.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Setting {
    /// What the chosen option says.
    Choice(Line),
    /// How far along a slider's handle stands, from 0 to 1.
    Handle(f32),
}

/// What a click on a widget reaches.
#[derive(Debug, Clone, PartialEq)]
pub(in crate::scenario) enum Behaviour {
    None,
    Press(Option<Click>),
    /// By its place among the dialog's inputs.
    Input(usize),
    Slot(WindowSlot),
}

/// The dialog that a player has open.
pub(in crate::scenario) fn open_form(
    state: State<'_>,
    player: EntityId,
) -> Result<Option<Form>, Error> {
    let Some(dialog) = &state.world.player(player).screen.dialog else { return Ok(None) };
    let missing = || {
        let message =
            "the open dialog is one of the game's own, which come from its jar (`game-jar`)";
        Error::new(ErrorCode::ResourceNotFound, message)
    };
    Form::of(dialog, state.library).map_err(refused)?.ok_or_else(missing).map(Some)
}

fn refused(error: DecodeError) -> Error {
    Error::input(format!("the dialog cannot be shown: {error}"))
}

impl Window {
    /// A dialog covers a book or a container.
    pub(in crate::scenario) fn of(state: State<'_>, id: EntityId) -> Result<Option<Window>, Error> {
        let State { world, library } = state;
        let player = world.player(id);
        if let Some(form) = open_form(state, id)? {
            return Window::dialog(form, &player.screen, library).map(Some);
        }
        if player.screen.awaits_response {
            let title = Text::literal("Waiting for Server");
            return Ok(Some(Window::new(WindowKind::Waiting, None, Line::of(&title, library))));
        }
        Ok(match &player.screen.menu {
            Some(Menu::Book(book)) => Some(Window::book(book, player.screen.page, library)),
            _ => action::open_container(world, id)
                .map(|open| Window::container(&open, &player.inventory, library)),
        })
    }

    fn new(kind: WindowKind, id: Option<Id>, title: Line) -> Window {
        Window { kind, id: id.map(Id::as_str), title, page: None, widgets: Vec::new(), columns: 1 }
    }

    fn dialog(form: Form, screen: &player::Screen, library: &Library) -> Result<Window, Error> {
        let id = screen.dialog.as_ref().and_then(player::Dialog::id);
        let mut window = Window::new(WindowKind::Dialog, id, Line::of(&form.title, library));
        window.columns = form.columns;
        for body in &form.body {
            let item = body.item.as_ref().and_then(|stack| Item::of("contents", stack, library));
            window.add_text(Line::of(&body.text, library), item);
        }
        let inputs = form.inputs.iter().enumerate();
        window.widgets.extend(inputs.map(|(index, it)| Widget::input(index, it, screen, library)));
        let listed = form.listed.iter().map(|dialog| Button::leading_to(dialog, library));
        let listed: Vec<Button> = listed.collect::<Result<_, _>>().map_err(refused)?;
        let buttons = form.buttons.into_iter().chain(listed).chain(form.exit);
        window.widgets.extend(buttons.map(|button| Widget::button(button, library)));
        Ok(window)
    }

    fn book(book: &ItemStack, page: usize, library: &Library) -> Window {
        let title = Item::of("", book, library).map(|item| item.name).unwrap_or_default();
        let mut window = Window::new(WindowKind::Book, Some(book.item.id(library.game)), title);
        let pages = action::book_pages(library.game, book);
        window.page = Some((page + 1, pages.len().max(1)));
        window.add_text(Line::of(&pages.get(page).cloned().unwrap_or_default(), library), None);
        window
    }

    fn container(open: &OpenContainer, own: &player::Inventory, library: &Library) -> Window {
        let title = Line::of(&open.title, library);
        let slots = open
            .slots
            .iter()
            .enumerate()
            .map(|(index, stack)| Widget::slot(WindowSlot::Container(index), stack, library));
        let carried = WindowSlot::inventory_order()
            .map(|index| Widget::slot(WindowSlot::Inventory(index), &own.main[index], library));
        Window {
            widgets: slots.chain(carried).collect(),
            columns: if open.slots.len() == 9 { 3 } else { 9 },
            ..Window::new(WindowKind::Container, Some(open.id), title)
        }
    }

    fn add_text(&mut self, text: Line, item: Option<Item>) {
        self.widgets
            .push(Widget { item, ..Widget::new(Role::Text, text.clone(), Behaviour::None) });
        self.widgets.extend(text.links().map(|(label, click)| {
            Widget::new(Role::Link, label, Behaviour::Press(Some(click.clone())))
        }));
    }

    /// The widgets that have a role.
    pub fn all(&self, role: Role) -> impl Iterator<Item = &Widget> {
        self.widgets.iter().filter(move |widget| widget.role == role)
    }
}

impl Widget {
    fn new(role: Role, label: Line, behaviour: Behaviour) -> Widget {
        Widget {
            role,
            label,
            key: None,
            value: None,
            tooltip: None,
            item: None,
            behaviour,
            setting: None,
        }
    }

    fn button(Button { label, tooltip, click }: Button, library: &Library) -> Widget {
        Widget {
            tooltip: tooltip.map(|text| Line::of(&text, library)),
            ..Widget::new(Role::Button, Line::of(&label, library), Behaviour::Press(click))
        }
    }

    fn input(index: usize, input: &Input, screen: &player::Screen, library: &Library) -> Widget {
        let value = input.value(screen);
        let (role, setting) = match &input.control {
            Control::Text { .. } => (Role::TextField, None),
            Control::Checkbox { .. } => (Role::Checkbox, None),
            Control::Options(options) => {
                let chosen = options.iter().find(|(id, _)| id == value);
                (Role::Options, chosen.map(|(_, text)| Setting::Choice(Line::of(text, library))))
            }
            Control::Slider { start, end, .. } => {
                let share = value.parse().ok().map(|value: f32| (value - start) / (end - start));
                (Role::Slider, share.filter(|it| it.is_finite()).map(Setting::Handle))
            }
        };
        Widget {
            key: Some(input.key.clone()),
            value: Some(value.to_owned()),
            setting,
            ..Widget::new(role, Line::of(&input.label, library), Behaviour::Input(index))
        }
    }

    fn slot(slot: WindowSlot, stack: &ItemStack, library: &Library) -> Widget {
        let (role, key) = match slot {
            WindowSlot::Container(index) => (Role::Slot, format!("container.{index}")),
            WindowSlot::Inventory(index) => (Role::InventorySlot, slot_name(index)),
        };
        let item = Item::of(&key, stack, library);
        let label = item.as_ref().map(|item| item.name.clone()).unwrap_or_default();
        Widget { key: Some(key), item, ..Widget::new(role, label, Behaviour::Slot(slot)) }
    }
}

/// One line, for a message: `dialog "Shop" with button "Buy", button "Leave"`.
impl fmt::Display for Window {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = self.widgets.iter().filter(|it| !it.label.is_empty() || it.value.is_some());
        let shown: Vec<String> = shown.map(Widget::to_string).collect();
        write!(f, "{} {:?}", self.kind, self.title)?;
        if shown.is_empty() { Ok(()) } else { write!(f, " with {}", shown.join(", ")) }
    }
}

impl fmt::Display for Widget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?}", self.role, self.label)?;
        self.key.iter().try_for_each(|key| write!(f, " ({key})"))
    }
}
