//! Dialogs, books and containers.

use super::canvas::{Canvas, Pen, Rect, SLOT, wrapped};
use super::palette::Color;
use super::{HEIGHT, SCREEN_WIDTH};
use crate::scenario::screen::window::Setting;
use crate::scenario::screen::{Inventory, Role, Widget, Window, WindowKind};

const MIDDLE: f64 = SCREEN_WIDTH / 2.0;
const ROW: f64 = 17.0;
const CONTROL_WIDTH: f64 = 300.0;
const CONTROL_HEIGHT: f64 = 26.0;
const GAP: f64 = 8.0;
const BUTTON_WIDTH: f64 = 170.0;
const DIALOG_TOP: f64 = 44.0;
const DIALOG_WIDTH: f64 = 440.0;
const DIALOG_COLUMNS: usize = 52;
/// Of the text beside an item.
const CAPTION_COLUMNS: usize = 40;
const BOOK_COLUMNS: usize = 26;
const BOOK_ROWS: usize = 18;
const INK: Color = Color(0x303030);

pub fn draw(canvas: &mut Canvas, window: &Window, inventory: &Inventory) {
    match window.kind {
        WindowKind::Book => book(canvas, window),
        WindowKind::Container => container(canvas, window, inventory),
        WindowKind::Dialog | WindowKind::Waiting => {
            // A first pass measures it, for its panel, and to shrink one that the game would scroll.
            let bottom = dialog(&mut Canvas::new(SCREEN_WIDTH, HEIGHT), window) + GAP * 2.0;
            let buttons = window.all(Role::Button).count().min(window.columns);
            let width =
                (BUTTON_WIDTH * buttons as f64 + GAP * 4.0).clamp(DIALOG_WIDTH, SCREEN_WIDTH - GAP);
            let panel = Rect::centered(MIDDLE, DIALOG_TOP, width, bottom - DIALOG_TOP);
            canvas.scaled(MIDDLE, ((HEIGHT - GAP) / bottom).min(1.0), |canvas| {
                canvas.framed(panel, Color(0x181d24), Color::GRAY);
                dialog(canvas, window);
            });
        }
    }
}

/// Gives the height that it took.
fn dialog(canvas: &mut Canvas, window: &Window) -> f64 {
    let pen = Pen::MIDDLE.size(18.0);
    canvas.line(MIDDLE, DIALOG_TOP + 28.0, DIALOG_WIDTH - GAP * 2.0, pen, &window.title);
    let mut y = DIALOG_TOP + 46.0;
    for widget in window.widgets.iter().filter(|it| !matches!(it.role, Role::Link | Role::Button)) {
        y += GAP
            + if widget.role == Role::Text {
                body(canvas, y, widget)
            } else {
                input(canvas, y, widget)
            };
    }
    let buttons: Vec<&Widget> = window.all(Role::Button).collect();
    for row in buttons.chunks(window.columns) {
        let width = ((SCREEN_WIDTH - 40.0) / row.len() as f64).min(BUTTON_WIDTH);
        for (index, button) in (0..).zip(row) {
            let middle = MIDDLE + width * (f64::from(index) - (row.len() - 1) as f64 / 2.0);
            let rect = Rect::centered(middle, y + GAP, width - GAP, CONTROL_HEIGHT);
            canvas.framed(rect, Color(0x6a6a6a), Color::BLACK);
            canvas.line(middle, rect.y + 18.0, rect.width - GAP, Pen::MIDDLE, &button.label);
        }
        y += CONTROL_HEIGHT + GAP;
    }
    y
}

fn body(canvas: &mut Canvas, y: f64, widget: &Widget) -> f64 {
    let columns = if widget.item.is_some() { CAPTION_COLUMNS } else { DIALOG_COLUMNS };
    let rows = wrapped(&widget.label, columns);
    let left = MIDDLE - CONTROL_WIDTH / 2.0;
    let (x, top, pen) = match &widget.item {
        Some(item) => {
            canvas.slot(left, y, Color::BLACK, Some(item));
            (left + SLOT + GAP, y + 9.0, Pen::LEFT)
        }
        None => (MIDDLE, y, Pen::MIDDLE),
    };
    for (index, row) in (0..).zip(&rows) {
        canvas.spans(x, top + 13.0 + ROW * f64::from(index), pen, row);
    }
    (top - y) * 2.0 + ROW * rows.len() as f64
}

fn input(canvas: &mut Canvas, y: f64, widget: &Widget) -> f64 {
    let (left, value) = (MIDDLE - CONTROL_WIDTH / 2.0, widget.value.as_deref().unwrap_or_default());
    let field = Rect::new(left, y, CONTROL_WIDTH, CONTROL_HEIGHT);
    match widget.role {
        Role::Checkbox => {
            canvas.framed(Rect::new(left, y + 3.0, 20.0, 20.0), Color::BLACK, Color::GRAY);
            if value == "true" {
                canvas.fill(Rect::new(left + 5.0, y + 8.0, 10.0, 10.0), Color::WHITE, 1.0);
            }
            canvas.line(left + 28.0, y + 18.0, CONTROL_WIDTH, Pen::LEFT, &widget.label);
        }
        Role::TextField => {
            canvas.line(left, y + 13.0, CONTROL_WIDTH, Pen::LEFT, &widget.label);
            canvas.framed(Rect { y: y + ROW, ..field }, Color::BLACK, Color::GRAY);
            canvas.label(
                left + 6.0,
                y + ROW + 18.0,
                Pen::LEFT.fitting(value, field.width - 12.0),
                value,
            );
            return ROW + CONTROL_HEIGHT;
        }
        _ => {
            let shade = if widget.role == Role::Slider { 0x2c2c2c } else { 0x6a6a6a };
            canvas.framed(field, Color(shade), Color::GRAY);
            if let Some(Setting::Handle(share)) = widget.setting {
                let x = left + (CONTROL_WIDTH - GAP) * f64::from(share);
                canvas.fill(Rect { x, width: GAP, ..field }, Color(0x808080), 1.0);
            }
            let text = match &widget.setting {
                Some(Setting::Choice(chosen)) => format!("{}: {chosen}", widget.label),
                _ => format!("{}: {value}", widget.label),
            };
            canvas.label(MIDDLE, y + 18.0, Pen::MIDDLE.fitting(&text, field.width - GAP), &text);
        }
    }
    CONTROL_HEIGHT
}

fn book(canvas: &mut Canvas, window: &Window) {
    let page = Rect::centered(MIDDLE, DIALOG_TOP, 240.0, 360.0);
    canvas.framed(page, Color(0xf4ecd6), Color(0x7a5a34));
    canvas.line(
        page.x + 18.0,
        page.y + 22.0,
        150.0,
        Pen::LEFT.size(11.0).color(INK),
        &window.title,
    );
    let (number, count) = window.page.unwrap_or((1, 1));
    let corner = page.x + page.width - 16.0;
    canvas.label(
        corner,
        page.y + 22.0,
        Pen::RIGHT.size(11.0).color(INK),
        &format!("{number} / {count}"),
    );
    let rows = window.all(Role::Text).flat_map(|text| wrapped(&text.label, BOOK_COLUMNS));
    for (index, row) in (0..).zip(rows.take(BOOK_ROWS)) {
        let y = page.y + 46.0 + ROW * f64::from(index);
        canvas.spans(page.x + 18.0, y, Pen::LEFT.color(Color::BLACK), &row);
    }
}

fn container(canvas: &mut Canvas, window: &Window, inventory: &Inventory) {
    let slots: Vec<&Widget> = window.all(Role::Slot).collect();
    let carried: Vec<&Widget> = window.all(Role::InventorySlot).collect();
    let upper = SLOT * slots.len().div_ceil(window.columns) as f64;
    let height = upper + SLOT * 4.0 + 64.0;
    let panel = Rect::centered(MIDDLE, (HEIGHT - height) / 2.0, SLOT * 9.0 + 20.0, height);
    let (left, pen) = (panel.x + 10.0, Pen::LEFT.color(INK));
    canvas.framed(panel, Color(0xc4c4c4), Color::BLACK);
    canvas.line(left, panel.y + 20.0, SLOT * 9.0, pen, &window.title);
    grid(canvas, panel.y + 28.0, &slots, window.columns);
    canvas.label(left, panel.y + upper + 46.0, pen, "Inventory");
    grid(canvas, panel.y + upper + 54.0, &carried, 9);
    if let Some(held) = inventory.slot("player.cursor") {
        let x = panel.x + panel.width + 16.0;
        canvas.label(x, panel.y + 20.0, Pen::LEFT, "cursor");
        canvas.slot(x, panel.y + 28.0, Color::WHITE, Some(held));
    }
}

fn grid(canvas: &mut Canvas, top: f64, slots: &[&Widget], columns: usize) {
    for (row, slots) in (0..).zip(slots.chunks(columns)) {
        for (column, slot) in (0..).zip(slots) {
            let x = MIDDLE + SLOT * (f64::from(column) - slots.len() as f64 / 2.0);
            canvas.slot(x, top + SLOT * f64::from(row), Color(0x8a8a8a), slot.item.as_ref());
        }
    }
}
