use std::fmt;
use std::str::FromStr;

use super::{Parsed, Reader};

/// Inclusive bounds, written `1`, `1..`, `..5` or `1..5`. An open end is the type's extreme.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Bounds<T> {
    pub min: T,
    pub max: T,
}

pub type IntRange = Bounds<i32>;
pub type FloatRange = Bounds<f64>;

pub trait Bound: Copy + PartialOrd + FromStr + fmt::Display {
    const LOWEST: Self;
    const HIGHEST: Self;
    const DESCRIPTION: &str;
}

impl Bound for i32 {
    const LOWEST: i32 = i32::MIN;
    const HIGHEST: i32 = i32::MAX;
    const DESCRIPTION: &str = "a range of whole numbers, such as `1..5`";
}

impl Bound for f64 {
    const LOWEST: f64 = f64::NEG_INFINITY;
    const HIGHEST: f64 = f64::INFINITY;
    const DESCRIPTION: &str = "a range, such as `..2.5`";
}

impl<T: Bound> Bounds<T> {
    pub const ANY: Self = Bounds { min: T::LOWEST, max: T::HIGHEST };

    pub fn new(min: Option<T>, max: Option<T>) -> Self {
        Bounds { min: min.unwrap_or(T::LOWEST), max: max.unwrap_or(T::HIGHEST) }
    }

    pub fn contains(&self, value: T) -> bool {
        self.min <= value && value <= self.max
    }

    pub fn parse(reader: &mut Reader<'_>) -> Parsed<Self> {
        let start = reader.cursor();
        let range = Self::parse_wrapping(reader)?;
        if range.min > range.max {
            let help = format!("write `{}..{}`", range.max, range.min);
            return Err(reader.error_since(start, "the minimum is above the maximum").help(help));
        }
        Ok(range)
    }

    /// Allows a minimum above the maximum, as ranges of angles do.
    pub fn parse_wrapping(reader: &mut Reader<'_>) -> Parsed<Self> {
        let start = reader.cursor();
        let text = reader.take_while(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'-'));
        let (min, max) = match text.as_bytes().windows(2).position(|pair| pair == b"..") {
            Some(dots) => (&text[..dots], &text[dots + 2..]),
            None => (text, text),
        };
        let end = |digits: &str, open: T| {
            if digits.is_empty() { Some(open) } else { digits.parse().ok() }
        };
        match (end(min, T::LOWEST), end(max, T::HIGHEST)) {
            (Some(low), Some(high)) if !(min.is_empty() && max.is_empty()) => {
                Ok(Bounds { min: low, max: high })
            }
            _ => Err(reader.expected_at(start, T::DESCRIPTION)),
        }
    }
}

impl<T: Bound> fmt::Display for Bounds<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.min == T::LOWEST, self.max == T::HIGHEST) {
            _ if self.min == self.max => write!(f, "{}", self.min),
            (true, false) => write!(f, "..{}", self.max),
            (false, true) => write!(f, "{}..", self.min),
            _ => write!(f, "{}..{}", self.min, self.max),
        }
    }
}
