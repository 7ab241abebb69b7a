//! What lies over the world: chat, titles, bars and the hotbar.

use super::canvas::{Canvas, LETTER_WIDTH, Pen, Rect, SLOT, wrapped};
use super::palette::{self, Color};
use super::{HEIGHT, SCREEN_WIDTH};
use crate::scenario::screen::{BossBar, Inventory, Line, Screen, Sidebar};

const MIDDLE: f64 = SCREEN_WIDTH / 2.0;
const ROW: f64 = 16.0;
const CHAT_COLUMNS: usize = 56;
const CHAT_ROWS: usize = 10;
const HOTBAR_TOP: f64 = HEIGHT - SLOT - 4.0;
const BOSS_BARS: usize = 5;
const BACKPACK_COLUMNS: usize = 6;

pub fn draw(canvas: &mut Canvas, screen: &Screen) {
    let sky = Color(0x46607c).dimmed(if screen.window.is_some() { 55 } else { 100 });
    canvas.fill(Rect::new(0.0, 0.0, SCREEN_WIDTH, HEIGHT), sky, 1.0);
    let caption = format!("{}, {}, tick {}", screen.player, screen.game_mode, screen.tick);
    canvas.label(8.0, 16.0, Pen::LEFT.size(11.0), &caption);
    for (index, bar) in (0..).zip(screen.boss_bars.iter().take(BOSS_BARS)) {
        boss_bar(canvas, 20.0 + 28.0 * f64::from(index), bar);
    }
    let centered = [
        (&screen.title, 190.0, 44.0),
        (&screen.subtitle, 224.0, 22.0),
        (&screen.action_bar, HOTBAR_TOP - 28.0, 14.0),
    ];
    for (line, y, size) in centered {
        let Some(line) = line else { continue };
        canvas.line(MIDDLE, y, SCREEN_WIDTH - 20.0, Pen::MIDDLE.size(size), line);
    }
    screen.sidebar.iter().for_each(|board| sidebar(canvas, board));
    chat(canvas, &screen.chat);
    vitals(canvas, screen);
    hotbar(canvas, &screen.inventory);
    backpack(canvas, &screen.inventory);
}

fn boss_bar(canvas: &mut Canvas, y: f64, bar: &BossBar) {
    let color = palette::of_id(bar.color);
    let whole = Rect::centered(MIDDLE, y + 4.0, 320.0, 8.0);
    let share = (f64::from(bar.value) / f64::from(bar.max.max(1))).clamp(0.0, 1.0);
    canvas.line(MIDDLE, y, 400.0, Pen::MIDDLE, &bar.name);
    canvas.fill(whole, color.dimmed(35), 1.0);
    canvas.fill(Rect { width: whole.width * share, ..whole }, color, 1.0);
}

fn sidebar(canvas: &mut Canvas, Sidebar { title, lines }: &Sidebar) {
    let lengths = lines.iter().map(|row| row.name.chars().count() + row.shown.chars().count() + 2);
    let letters = lengths.chain([title.chars().count()]).max().unwrap_or(0);
    let width = (letters as f64 * Pen::LEFT.size * LETTER_WIDTH).min(260.0);
    let (right, height) = (SCREEN_WIDTH - 8.0, ROW * (lines.len() + 1) as f64);
    let top = (HEIGHT - height) / 2.0 - 30.0;
    canvas.fill(Rect::new(right - width - 4.0, top, width + 8.0, height + 4.0), Color::BLACK, 0.45);
    canvas.line(right - width / 2.0, top + 13.0, width, Pen::MIDDLE, title);
    for (index, row) in (1..).zip(lines) {
        let y = top + 13.0 + ROW * f64::from(index);
        canvas.line(right - width, y, width, Pen::LEFT, &row.name);
        canvas.line(right, y, width, Pen::RIGHT, &row.shown);
    }
}

fn chat(canvas: &mut Canvas, messages: &[Line]) {
    let pen = Pen::LEFT.size(12.0);
    let rows = messages.iter().rev().flat_map(|line| wrapped(line, CHAT_COLUMNS).into_iter().rev());
    for (index, row) in (0..).zip(rows.take(CHAT_ROWS)) {
        let y = HOTBAR_TOP - 52.0 - ROW * f64::from(index);
        let letters: usize = row.iter().map(|span| span.text.chars().count()).sum();
        let width = letters as f64 * pen.size * LETTER_WIDTH + 12.0;
        canvas.fill(Rect::new(0.0, y - 12.0, width, ROW), Color::BLACK, 0.5);
        canvas.spans(6.0, y, pen, &row);
    }
}

fn vitals(canvas: &mut Canvas, screen: &Screen) {
    let (y, half, pen) = (HOTBAR_TOP - 6.0, SLOT * 4.5, Pen::LEFT.size(12.0));
    canvas.label(
        MIDDLE - half,
        y,
        pen.color(Color(0xff9a9a)),
        &format!("health {}", screen.health),
    );
    let level = Pen { anchor: "middle", ..pen }.color(Color(0x9aff7a));
    canvas.label(MIDDLE, y, level, &format!("level {}", screen.level));
    let food = Pen { anchor: "end", ..pen }.color(Color(0xffcf8a));
    canvas.label(MIDDLE + half, y, food, &format!("food {}", screen.food));
}

fn hotbar(canvas: &mut Canvas, inventory: &Inventory) {
    let left = MIDDLE - SLOT * 4.5;
    for index in 0..9 {
        let frame = if index == inventory.selected { Color::WHITE } else { Color(0x202020) };
        let item = inventory.slot(&format!("hotbar.{index}"));
        canvas.slot(left + SLOT * index as f64, HOTBAR_TOP, frame, item);
    }
    let worn = ["weapon.offhand", "armor.feet", "armor.legs", "armor.chest", "armor.head"];
    for (place, item) in (1..).zip(worn.iter().filter_map(|slot| inventory.slot(slot))) {
        canvas.slot(left - 8.0 - SLOT * f64::from(place), HOTBAR_TOP, Color(0x202020), Some(item));
    }
}

/// The stacks of the three rows, which the game shows only on request, packed into the corner.
fn backpack(canvas: &mut Canvas, inventory: &Inventory) {
    let stacks = inventory.items.iter().filter(|item| item.slot.starts_with("inventory."));
    for (index, item) in stacks.enumerate() {
        let x = MIDDLE + SLOT * (4.5 + (index % BACKPACK_COLUMNS) as f64) + 12.0;
        let y = HOTBAR_TOP - SLOT * (index / BACKPACK_COLUMNS) as f64;
        canvas.slot(x, y, Color(0x202020), Some(item));
    }
}
