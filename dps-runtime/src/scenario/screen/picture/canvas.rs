//! The few SVG shapes that screenshots are made of.

use std::fmt::Write;

use super::palette::{self, Color};
use crate::scenario::screen::{Item, Line, Span};

/// The width of a letter of a monospaced font, as a share of its size.
pub const LETTER_WIDTH: f64 = 0.6;
pub const SLOT: f64 = 36.0;

pub struct Canvas(String);

#[derive(Clone, Copy)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

/// How text is set, where it does not say otherwise itself.
#[derive(Clone, Copy)]
pub struct Pen {
    pub size: f64,
    pub color: Color,
    /// `start`, `middle` or `end`.
    pub anchor: &'static str,
}

impl Rect {
    pub fn new(x: f64, y: f64, width: f64, height: f64) -> Rect {
        Rect { x, y, width, height }
    }

    pub fn centered(middle: f64, y: f64, width: f64, height: f64) -> Rect {
        Rect::new(middle - width / 2.0, y, width, height)
    }
}

impl Pen {
    pub const LEFT: Pen = Pen { size: 13.0, color: Color::WHITE, anchor: "start" };
    pub const MIDDLE: Pen = Pen { anchor: "middle", ..Pen::LEFT };
    pub const RIGHT: Pen = Pen { anchor: "end", ..Pen::LEFT };

    pub fn size(self, size: f64) -> Pen {
        Pen { size, ..self }
    }

    pub fn color(self, color: Color) -> Pen {
        Pen { color, ..self }
    }

    /// The same, but small enough for `text` to fit in `width`.
    pub fn fitting(self, text: &str, width: f64) -> Pen {
        self.size(self.size.min(width / LETTER_WIDTH / text.chars().count().max(1) as f64))
    }
}

impl Canvas {
    pub fn new(width: f64, height: f64) -> Canvas {
        Canvas(format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"monospace\" xml:space=\"preserve\">\n"
        ))
    }

    pub fn finish(self) -> String {
        self.0 + "</svg>\n"
    }

    /// Draws from a new origin, and cuts off what does not fit.
    pub fn panel(&mut self, x: f64, width: f64, height: f64, draw: impl FnOnce(&mut Canvas)) {
        _ = writeln!(self.0, "<svg x=\"{x}\" width=\"{width}\" height=\"{height}\">");
        draw(self);
        self.0 += "</svg>\n";
    }

    /// Draws larger or smaller, around the point at the top of `middle`.
    pub fn scaled(&mut self, middle: f64, scale: f64, draw: impl FnOnce(&mut Canvas)) {
        let shift = middle * (1.0 - scale);
        _ = writeln!(self.0, "<g transform=\"translate({shift:.1}) scale({scale:.3})\">");
        draw(self);
        self.0 += "</g>\n";
    }

    pub fn fill(&mut self, rect: Rect, color: Color, opacity: f64) {
        self.rect(rect, format_args!("fill=\"{color}\" opacity=\"{opacity}\""));
    }

    pub fn framed(&mut self, rect: Rect, color: Color, frame: Color) {
        self.rect(rect, format_args!("fill=\"{color}\" stroke=\"{frame}\" stroke-width=\"1.5\""));
    }

    fn rect(&mut self, Rect { x, y, width, height }: Rect, style: std::fmt::Arguments<'_>) {
        _ = writeln!(
            self.0,
            "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" {style}/>"
        );
    }

    /// Gives a faint outline to the polygons that `draw` makes.
    pub fn outlined(&mut self, draw: impl FnOnce(&mut Canvas)) {
        self.0 += "<g stroke=\"#000\" stroke-opacity=\".2\">\n";
        draw(self);
        self.0 += "</g>\n";
    }

    pub fn polygon(&mut self, corners: &[(f64, f64)], color: Color) {
        self.0 += "<polygon points=\"";
        corners.iter().for_each(|(x, y)| _ = write!(self.0, "{x:.0},{y:.0} "));
        _ = writeln!(self.0, "\" fill=\"{color}\"/>");
    }

    /// `y` is the baseline.
    pub fn label(&mut self, x: f64, y: f64, pen: Pen, text: &str) {
        self.text(x, y, pen, &escaped(text));
    }

    pub fn spans(&mut self, x: f64, y: f64, pen: Pen, spans: &[Span]) {
        self.text(x, y, pen, &spans.iter().map(styled).collect::<String>());
    }

    /// On one row, at a size that fits in `width`.
    pub fn line(&mut self, x: f64, y: f64, width: f64, pen: Pen, line: &Line) {
        self.spans(x, y, pen.fitting(line, width), line.spans());
    }

    fn text(&mut self, x: f64, y: f64, Pen { size, color, anchor }: Pen, markup: &str) {
        _ = writeln!(
            self.0,
            "<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size:.1}\" fill=\"{color}\" \
             text-anchor=\"{anchor}\">{markup}</text>"
        );
    }

    /// An item is a tile with the last two words of its name, and its count.
    pub fn slot(&mut self, x: f64, y: f64, frame: Color, item: Option<&Item>) {
        self.framed(Rect::new(x + 1.0, y + 1.0, SLOT - 2.0, SLOT - 2.0), Color(0x3a3a3a), frame);
        let Some(item) = item else { return };
        _ = writeln!(
            self.0,
            "<g><title>{}: {}</title>",
            escaped(&item.name),
            escaped(&item.to_string())
        );
        let color = palette::of_id(item.id);
        self.fill(Rect::new(x + 3.0, y + 3.0, SLOT - 6.0, SLOT - 6.0), color, 1.0);
        let pen = Pen::MIDDLE.size(8.0).color(color.contrast());
        let words: Vec<&str> = item.name.split_whitespace().collect();
        for (row, word) in (0..).zip(&words[words.len().saturating_sub(2)..]) {
            let word: String = word.chars().take(7).collect();
            let pen = pen.fitting(&word, SLOT - 7.0);
            self.label(x + SLOT / 2.0, y + 12.0 + 8.0 * f64::from(row), pen, &word);
        }
        if item.count > 1 {
            let pen = Pen { anchor: "end", size: 11.0, ..pen };
            self.label(x + SLOT - 4.0, y + SLOT - 5.0, pen, &item.count.to_string());
        }
        self.0 += "</g>\n";
    }
}

/// Breaks a line at line feeds, and at a space wherever it grows past `columns` letters.
pub fn wrapped(line: &Line, columns: usize) -> Vec<Vec<Span>> {
    let (mut rows, mut row, mut used) = (Vec::new(), Vec::new(), 0);
    for span in line.spans() {
        for word in span.text.split_inclusive([' ', '\n']) {
            let letters: Vec<char> = word.trim_end_matches('\n').chars().collect();
            for part in letters.chunks(columns) {
                if used + part.len() > columns + usize::from(part.last() == Some(&' ')) {
                    rows.push(std::mem::take(&mut row));
                    used = 0;
                }
                used += part.len();
                row.push(Span { text: part.iter().collect(), ..span.clone() });
            }
            if word.ends_with('\n') {
                rows.push(std::mem::take(&mut row));
                used = 0;
            }
        }
    }
    rows.push(row);
    rows
}

fn styled(span: &Span) -> String {
    let color = span.color.as_deref().and_then(palette::of_text);
    let color = color.map(|color| format!(" fill=\"{color}\"")).unwrap_or_default();
    let flags = [
        (span.bold, " font-weight=\"bold\""),
        (span.italic, " font-style=\"italic\""),
        (span.underlined, " text-decoration=\"underline\""),
        (span.strikethrough && !span.underlined, " text-decoration=\"line-through\""),
    ];
    let flags: String = flags.iter().filter(|(is_on, _)| *is_on).map(|(_, it)| *it).collect();
    match color + &flags {
        style if style.is_empty() => escaped(&span.text),
        style => format!("<tspan{style}>{}</tspan>", escaped(&span.text)),
    }
}

/// XML has no way to write most control characters.
fn escaped(text: &str) -> String {
    let is_refused =
        |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(is_refused, " ")
}
