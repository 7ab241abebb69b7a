//! The habits of Java's strings and numbers that show through in NBT.

use std::borrow::Cow;
use std::fmt;

/// Prints an `f32` or `f64` as Java does: `1.0`, `0.001`, `1.0E-4`, `1.0E7`.
pub struct JavaFloat<T>(pub T);

impl<T: Copy + Into<f64> + fmt::Display + fmt::LowerExp> fmt::Display for JavaFloat<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value: f64 = self.0.into();
        if value.is_nan() {
            f.write_str("NaN")
        } else if value.is_infinite() {
            f.write_str(if value < 0.0 { "-Infinity" } else { "Infinity" })
        } else if value == 0.0 || (1e-3..1e7).contains(&value.abs()) {
            write!(f, "{}{}", self.0, if value.fract() == 0.0 { ".0" } else { "" })
        } else {
            let shortest = format!("{:e}", self.0);
            let digits = if shortest.contains('.') { shortest } else { format!("{:.1e}", self.0) };
            f.write_str(&digits.replace('e', "E"))
        }
    }
}

/// Java's `String.hashCode`.
pub fn java_hash(text: &str) -> i32 {
    text.encode_utf16().fold(0, |hash: i32, unit| hash.wrapping_mul(31).wrapping_add(unit.into()))
}

/// The bucket that a key has in a Java `HashMap` of `len` entries, which is the order that they are walked in.
pub(super) fn hash_map_bucket(key: &str, len: usize) -> usize {
    let capacity = (len * 4).div_ceil(3).next_power_of_two().max(16);
    let hash = java_hash(key) as u32;
    (hash ^ (hash >> 16)) as usize & (capacity - 1)
}

pub fn utf16_len(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.encode_utf16().count() }
}

/// Cuts by UTF-16 units, which must be in range. Half of a surrogate pair becomes U+FFFD.
pub fn utf16_slice(text: &str, start: usize, end: usize) -> Cow<'_, str> {
    if text.is_ascii() {
        return text[start..end].into();
    }
    let units: Vec<u16> = text.encode_utf16().take(end).skip(start).collect();
    String::from_utf16_lossy(&units).into()
}

/// Reads five hexadecimal groups, which may lack leading zeros, into the four ints of a UUID.
pub fn parse_uuid(text: &str) -> Option<[i32; 4]> {
    let mut groups = text.split('-');
    let mut bits = 0u128;
    for width in [32, 16, 16, 16, 48] {
        let group = i64::from_str_radix(groups.next()?, 16).ok()?;
        bits = (bits << width) | (group as u128 & ((1 << width) - 1));
    }
    (groups.next().is_none() && text.len() <= 36)
        .then(|| [96, 64, 32, 0].map(|shift| (bits >> shift) as i32))
}
