//! Number literals of SNBT.

use std::borrow::Cow;

use super::Nbt;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Width {
    Byte = 8,
    Short = 16,
    Int = 32,
    Long = 64,
}

impl Width {
    fn from_suffix(suffix: u8) -> Option<Width> {
        match suffix.to_ascii_lowercase() {
            b'b' => Some(Width::Byte),
            b's' => Some(Width::Short),
            b'i' => Some(Width::Int),
            b'l' => Some(Width::Long),
            _ => None,
        }
    }

    pub fn of(tag: &Nbt) -> Option<Width> {
        match tag {
            Nbt::Byte(_) => Some(Width::Byte),
            Nbt::Short(_) => Some(Width::Short),
            Nbt::Int(_) => Some(Width::Int),
            Nbt::Long(_) => Some(Width::Long),
            _ => None,
        }
    }

    fn tag(self, value: i128, signed: bool) -> Option<Nbt> {
        let limit = 1i128 << (self as u32 - u32::from(signed));
        let lowest = if signed { -limit } else { 0 };
        (lowest..limit).contains(&value).then_some(match self {
            Width::Byte => Nbt::Byte(value as i8),
            Width::Short => Nbt::Short(value as i16),
            Width::Int => Nbt::Int(value as i32),
            Width::Long => Nbt::Long(value as i64),
        })
    }
}

/// The most common literal by far, which both eras read alike: a short decimal with no suffix.
pub(super) fn plain_int(word: &str) -> Option<i32> {
    let digits = word.strip_prefix('-').unwrap_or(word).as_bytes();
    if !matches!(digits, [b'0'] | [b'1'..=b'9', ..]) || digits.len() > 9 {
        return None;
    }
    let push = |value: i32, &digit: &u8| {
        digit.is_ascii_digit().then(|| value * 10 + i32::from(digit - b'0'))
    };
    let value = digits.iter().try_fold(0, push)?;
    Some(if digits.len() < word.len() { -value } else { value })
}

/// Before 1.21.5. `None` means that the word is a string.
pub(super) fn legacy(word: &str) -> Option<Nbt> {
    let (body, suffix) = split_suffix(word, b"bslfd");
    let unsigned = body.strip_prefix(['+', '-']).unwrap_or(body);
    if !unsigned.starts_with(|first: char| first.is_ascii_digit() || first == '.') {
        return None;
    }
    match suffix {
        Some(b'f') => body.parse::<f32>().ok().map(Nbt::from),
        Some(b'd') => body.parse::<f64>().ok().map(Nbt::from),
        None if body.contains('.') => body.parse::<f64>().ok().map(Nbt::from),
        _ if unsigned.len() > 1 && unsigned.starts_with('0') => None,
        _ => {
            suffix.and_then(Width::from_suffix).unwrap_or(Width::Int).tag(body.parse().ok()?, true)
        }
    }
}

const MALFORMED: &str = "this is not a valid number";

/// From 1.21.5. A whole number with no suffix gets the width `default`.
pub(super) fn modern(word: &str, default: Width) -> Result<Nbt, &'static str> {
    let unsigned = word.strip_prefix(['+', '-']).unwrap_or(word);
    let (radix, rest) = match unsigned.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &unsigned[2..]),
        [b'0', b'b' | b'B', b'0' | b'1', ..] => (2, &unsigned[2..]),
        _ if unsigned.contains(['.', 'e', 'E', 'f', 'F', 'd', 'D']) => return modern_float(word),
        _ => (10, unsigned),
    };
    let is_digit = |digit: char| digit.is_digit(radix) || digit == '_';
    let (digits, suffix) = rest.split_at(rest.find(|c| !is_digit(c)).unwrap_or(rest.len()));
    let (signed, width) = match *suffix.as_bytes() {
        [] => (radix == 10, Some(default)),
        [width] => (radix == 10, Width::from_suffix(width)),
        [b's' | b'S', width] => (true, Width::from_suffix(width)),
        [b'u' | b'U', width] => (false, Width::from_suffix(width)),
        _ => return Err(MALFORMED),
    };
    let width = width.filter(|_| !digits.is_empty()).ok_or(MALFORMED)?;
    if radix == 10 && digits.len() > 1 && digits.starts_with('0') {
        return Err("a whole number cannot start with 0");
    }
    let negative = word.starts_with('-');
    if negative && !signed {
        return Err("an unsigned number cannot be negative");
    }
    i128::from_str_radix(&without_underscores(digits)?, radix)
        .ok()
        .and_then(|value| width.tag(if negative { -value } else { value }, signed))
        .ok_or("this number is out of range for its type")
}

fn modern_float(word: &str) -> Result<Nbt, &'static str> {
    let (body, suffix) = split_suffix(word, b"fd");
    let body = without_underscores(body)?;
    let tag = match suffix {
        Some(b'f') => body.parse::<f32>().map(Nbt::from),
        _ => body.parse::<f64>().map(Nbt::from),
    };
    let tag = tag.map_err(|_| MALFORMED)?;
    if tag.as_f64().is_some_and(f64::is_finite) {
        Ok(tag)
    } else {
        Err("this number is not finite")
    }
}

fn split_suffix<'a>(word: &'a str, suffixes: &[u8]) -> (&'a str, Option<u8>) {
    match word.bytes().last().map(|last| last.to_ascii_lowercase()) {
        Some(last) if suffixes.contains(&last) => (&word[..word.len() - 1], Some(last)),
        _ => (word, None),
    }
}

fn without_underscores(digits: &str) -> Result<Cow<'_, str>, &'static str> {
    if !digits.contains('_') {
        return Ok(digits.into());
    }
    if digits.split(['.', '+', '-']).any(|run| run.starts_with('_') || run.ends_with('_')) {
        return Err("`_` may only stand between digits");
    }
    Ok(digits.replace('_', "").into())
}
