//! Writes compact SNBT, and the arguments of macros.

use std::fmt::{self, Display, Write};

use super::{Compound, JavaFloat, Nbt, Snbt};

/// The most fraction digits that a macro argument shows.
const ARGUMENT_PRECISION: usize = 15;

impl Nbt {
    /// SNBT with sorted keys and no spaces. The eras differ in what they quote and escape; `Display` gives the modern.
    pub fn snbt(&self, syntax: Snbt) -> impl Display {
        fmt::from_fn(move |f| write_tag(f, self, syntax))
    }

    /// Appends the value as a macro argument shows it.
    pub fn write_as_argument(&self, out: &mut String, syntax: Snbt) {
        match *self {
            Nbt::String(ref text) => out.push_str(text),
            Nbt::Float(value) => push_decimal(out, value.into()),
            Nbt::Double(value) => push_decimal(out, value),
            _ => match self.as_i64() {
                Some(whole) => out.push_str(itoa::Buffer::new().format(whole)),
                None => write_tag(out, self, syntax).expect("a string takes any text"),
            },
        }
    }

    /// The digits and the type suffix of a number.
    pub(super) fn number_parts(&self) -> Option<(impl Display, &'static str)> {
        let suffix = match self {
            Nbt::Byte(_) => "b",
            Nbt::Short(_) => "s",
            Nbt::Int(_) => "",
            Nbt::Long(_) => "L",
            Nbt::Float(_) => "f",
            Nbt::Double(_) => "d",
            _ => return None,
        };
        let digits = fmt::from_fn(move |f| match *self {
            Nbt::Float(value) => JavaFloat(value).fmt(f),
            Nbt::Double(value) => JavaFloat(value).fmt(f),
            _ => f.write_str(itoa::Buffer::new().format(self.as_i64().unwrap_or_default())),
        });
        Some((digits, suffix))
    }
}

/// No exponent, no zero before the point and none at the end.
fn push_decimal(out: &mut String, value: f64) {
    if value.is_infinite() {
        return out.push_str(if value < 0.0 { "-∞" } else { "∞" });
    }
    let mut digits = value.abs().to_string();
    if digits.split_once('.').is_some_and(|(_, fraction)| fraction.len() > ARGUMENT_PRECISION) {
        digits = format!("{:.ARGUMENT_PRECISION$}", value.abs());
        digits.truncate(digits.trim_end_matches('0').trim_end_matches('.').len());
    }
    if value < 0.0 {
        out.push('-');
    }
    out.push_str(if digits.starts_with("0.") { &digits[1..] } else { &digits });
}

fn write_tag(out: &mut dyn Write, tag: &Nbt, syntax: Snbt) -> fmt::Result {
    match tag {
        Nbt::String(text) => write_quoted(out, text, syntax),
        Nbt::Compound(compound) => write_compound(out, compound, syntax),
        Nbt::List(list) => {
            write_joined(out, ["[", "]"], list, |out, tag| write_tag(out, tag, syntax))
        }
        Nbt::ByteArray(array) => write_array(out, "[B;", array, "B"),
        Nbt::IntArray(array) => write_array(out, "[I;", array, ""),
        Nbt::LongArray(array) => write_array(out, "[L;", array, "L"),
        _ => tag.number_parts().map_or(Ok(()), |(digits, suffix)| write!(out, "{digits}{suffix}")),
    }
}

fn write_array(
    out: &mut dyn Write,
    open: &str,
    array: &[impl Display],
    suffix: &str,
) -> fmt::Result {
    write_joined(out, [open, "]"], array, |out, number| write!(out, "{number}{suffix}"))
}

fn write_compound(out: &mut dyn Write, compound: &Compound, syntax: Snbt) -> fmt::Result {
    let mut entries: Vec<_> = compound.iter().map(|(key, value)| (key.as_str(), value)).collect();
    entries.sort_unstable_by(|(a, _), (b, _)| a.encode_utf16().cmp(b.encode_utf16()));
    write_joined(out, ["{", "}"], entries, |out, (key, value)| {
        if is_bare_key(key, syntax) { out.write_str(key) } else { write_quoted(out, key, syntax) }?;
        out.write_char(':')?;
        write_tag(out, value, syntax)
    })
}

fn write_joined<T>(
    out: &mut dyn Write,
    [open, close]: [&str; 2],
    items: impl IntoIterator<Item = T>,
    write_item: impl Fn(&mut dyn Write, T) -> fmt::Result,
) -> fmt::Result {
    out.write_str(open)?;
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            out.write_char(',')?;
        }
        write_item(out, item)?;
    }
    out.write_str(close)
}

pub(super) fn is_word(text: &str) -> bool {
    !text.is_empty() && crate::syntax::Reader::new(text).word().len() == text.len()
}

fn is_bare_key(key: &str, syntax: Snbt) -> bool {
    let looks_like_a_value = || {
        key.starts_with(|first: char| first.is_ascii_digit() || first == '+' || first == '-')
            || key.eq_ignore_ascii_case("true")
            || key.eq_ignore_ascii_case("false")
    };
    is_word(key) && (syntax == Snbt::Legacy || !looks_like_a_value())
}

/// Uses double quotes, unless the first quote inside the text is a double one.
pub(super) fn write_quoted(out: &mut dyn Write, text: &str, syntax: Snbt) -> fmt::Result {
    let first_quote = text.bytes().find(|byte| matches!(byte, b'"' | b'\''));
    let quote = if first_quote == Some(b'"') { '\'' } else { '"' };
    out.write_char(quote)?;
    for character in text.chars() {
        match character {
            _ if character == quote || character == '\\' => write!(out, "\\{character}"),
            _ if character >= ' ' || syntax == Snbt::Legacy => out.write_char(character),
            '\u{8}' => out.write_str("\\b"),
            '\t' => out.write_str("\\t"),
            '\n' => out.write_str("\\n"),
            '\u{c}' => out.write_str("\\f"),
            '\r' => out.write_str("\\r"),
            _ => write!(out, "\\x{:02X}", u32::from(character)),
        }?;
    }
    out.write_char(quote)
}

impl Display for Nbt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_tag(f, self, Snbt::Modern)
    }
}

impl Display for Compound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_compound(f, self, Snbt::Modern)
    }
}
