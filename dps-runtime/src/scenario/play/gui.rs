//! Clicks in chat, dialogs, books and containers.

use super::act::Actor;
use crate::game::Registry;
use crate::id::Id;
use crate::logic::action::{self, SlotClick};
use crate::logic::dialog::{AfterAction, Click, Form};
use crate::logic::target_names;
use crate::nbt::compound;
use crate::scenario::error::Error;
use crate::scenario::screen::{self, Behaviour, Locator, Pattern, Window, open_form};
use crate::wording::suggestion;
use crate::world::output::{Channel, Record};
use crate::world::player::Dialog;

impl Actor<'_> {
    fn window(&self) -> Result<Window, Error> {
        Window::of(self.state(), self.id)?
            .ok_or_else(|| Error::failed("no dialog, book or container is open"))
    }

    /// Text that can be clicked is found by its own words, or else by those of its message.
    pub(super) fn click_chat(&mut self, pattern: &Pattern) -> Result<(), Error> {
        let (chat, matches) = (screen::chat(self.state(), self.id), pattern.compile()?);
        let found = chat.iter().rev().find_map(|line| {
            let own = line.links().find(|(text, _)| matches(text));
            own.or_else(|| line.links().next().filter(|_| matches(line)))
        });
        let Some((_, click)) = found else {
            let links: Vec<_> =
                chat.iter().flat_map(|it| it.links()).map(|(text, _)| text).collect();
            return Err(Error::failed(format!("no clickable text in chat matches {pattern}"))
                .note(format!("clickable: {links:?}")));
        };
        self.follow(click.clone())
    }

    pub(super) fn click(&mut self, locator: &Locator, how: SlotClick) -> Result<(), Error> {
        let window = self.window()?;
        let widget = locator.find(&window)?;
        match (widget.behaviour.clone(), open_form(self.state(), self.id)?) {
            (Behaviour::Slot(slot), _) => {
                self.always(|cx, id| action::click_slot(cx, id, slot, how))
            }
            _ if how != SlotClick::Left => Err(Error::failed(format!("{widget} is not a slot"))),
            (Behaviour::Input(index), Some(form)) => {
                let input = &form.inputs[index];
                let value = input.after_click(input.value(&self.player().screen));
                self.screen_mut().inputs.insert(input.key.clone(), value);
                Ok(())
            }
            (Behaviour::Press(click), Some(form)) => self.press(&form, click, form.after_action),
            (Behaviour::Press(Some(click)), None) => {
                if matches!(click, Click::Run(_)) {
                    self.always(action::close_menu)?;
                }
                self.follow(click)
            }
            _ => Err(Error::failed(format!("{widget} cannot be clicked"))),
        }
    }

    fn press(
        &mut self,
        form: &Form,
        click: Option<Click>,
        after: AfterAction,
    ) -> Result<(), Error> {
        let screen = self.screen_mut();
        let value = |key: &str| {
            let input = form.inputs.iter().rfind(|input| input.key == key)?;
            Some(input.in_template(input.value(screen)))
        };
        let click = click.map(|click| match click {
            Click::RunTemplate(template) => Click::Run(Click::fill(&template, value)),
            other => other,
        });
        if after != AfterAction::Stay {
            screen.show_dialog(None);
            screen.awaits_response = after == AfterAction::WaitForResponse;
        }
        click.map_or(Ok(()), |click| self.follow(click))
    }

    fn follow(&mut self, click: Click) -> Result<(), Error> {
        match click {
            Click::Run(command) | Click::RunTemplate(command) => return self.run_clicked(&command),
            Click::ShowDialog(dialog) => self.screen_mut().show_dialog(Some(dialog)),
            Click::ChangePage(page) => {
                if let Some((_, count)) = Window::of(self.state(), self.id)?.and_then(|it| it.page)
                {
                    self.screen_mut().page = (page.max(1) as usize).min(count) - 1;
                }
            }
            Click::Outside(action, value) => self.always(|cx, id| {
                cx.record(|world| {
                    Record::new(Channel::Visual, format!("click {action}"), value)
                        .targets(target_names(world, &[id]))
                });
            })?,
        }
        Ok(())
    }

    pub(super) fn fill(&mut self, name: &str, value: &str) -> Result<(), Error> {
        let form = open_form(self.state(), self.id)?;
        let inputs = form.ok_or_else(|| Error::failed("no dialog is open"))?.inputs;
        let by_key = inputs.iter().find(|input| input.key == name);
        let input = by_key.or_else(|| inputs.iter().find(|input| input.label.plain() == name));
        let input = input.ok_or_else(|| {
            let hint = suggestion(name, inputs.iter().map(|input| input.key.as_str()));
            Error::failed(format!("the dialog has no input `{name}`{hint}"))
        })?;
        let value = input.accept(value).map_err(|takes| {
            Error::failed(format!("the input `{}` takes {takes}, not {value:?}", input.key))
        })?;
        self.screen_mut().inputs.insert(input.key.clone(), value);
        Ok(())
    }

    pub(super) fn turn_to_page(&mut self, page: usize) -> Result<(), Error> {
        let (_, count) = self.window()?.page.ok_or_else(|| Error::failed("no book is open"))?;
        if !(1..=count).contains(&page) {
            return Err(Error::failed(format!("the book has pages 1 to {count}, not {page}")));
        }
        self.screen_mut().page = page - 1;
        Ok(())
    }

    /// Escape presses a dialog's exit button, and closes it whatever its `after_action`.
    pub(super) fn close(&mut self) -> Result<(), Error> {
        match open_form(self.state(), self.id)? {
            Some(form) if form.closes_with_escape => {
                let click = form.exit.as_ref().and_then(|button| button.click.clone());
                self.press(&form, click, AfterAction::Close)
            }
            Some(_) => Err(Error::failed("this dialog cannot be closed with Escape")),
            None if self.player().screen.awaits_response => {
                self.screen_mut().show_dialog(None);
                Ok(())
            }
            None => self.always(action::close_menu),
        }
    }

    /// One dialog opens at once, and several are listed.
    pub(super) fn open_tagged(&mut self, tag: Id, title: &str) -> Result<(), Error> {
        let tagged = self.state().library.tag(Registry::Dialog, tag);
        let dialog = match tagged.as_ref().map_or(&[][..], |set| set.ids()) {
            [] => return Err(Error::failed(format!("no dialog has the tag #{tag}"))),
            [only] => Dialog::Named(*only),
            _ => Dialog::Inline(compound! {
                "type" => "dialog_list", "title" => title, "dialogs" => format!("#{tag}"), "columns" => 1
            }),
        };
        self.follow(Click::ShowDialog(dialog))
    }
}
