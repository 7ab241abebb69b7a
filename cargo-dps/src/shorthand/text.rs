//! The pieces that the forms of shorthand share.

use serde_json::{Value, json};

/// What follows the subject of an assertion.
pub enum Ending<'a> {
    Nothing,
    /// `?` or `!`.
    Exists(bool),
    Equals(&'a str),
}

/// Splits at the first `=` that no bracket encloses, or before a final `?` or `!`.
pub fn ending(text: &str) -> (&str, Ending<'_>) {
    let mut depth = 0;
    for (at, c) in text.char_indices() {
        match c {
            '[' | '{' => depth += 1,
            ']' | '}' => depth -= 1,
            '=' if depth <= 0 => return (&text[..at], Ending::Equals(&text[at + 1..])),
            _ => {}
        }
    }
    match (text.strip_suffix('?'), text.strip_suffix('!')) {
        (Some(subject), _) => (subject, Ending::Exists(true)),
        (_, Some(subject)) => (subject, Ending::Exists(false)),
        _ => (text, Ending::Nothing),
    }
}

/// Splits `SUBJECT=N`, `SUBJECT>=N` or `SUBJECT<=N`, and gives the numbers that it accepts.
pub fn comparison(text: &str) -> Option<(&str, Value)> {
    let (left, number) = counted(text)?;
    Some(match (left.strip_suffix('>'), left.strip_suffix('<')) {
        (Some(subject), _) => (subject, json!({"min": number})),
        (_, Some(subject)) => (subject, json!({"max": number})),
        _ => (left, number.into()),
    })
}

/// Splits `TEXT=N`.
pub fn counted(text: &str) -> Option<(&str, i64)> {
    let (left, number) = text.rsplit_once('=')?;
    Some((left, number.trim().parse().ok()?))
}

/// Splits `TEXT[=N]`.
pub fn maybe_counted(text: &str) -> (&str, Option<i64>) {
    counted(text).map_or((text, None), |(left, count)| (left, Some(count)))
}

/// Splits `TEXT[@SUFFIX]`.
pub fn at_suffix(text: &str) -> (&str, Option<&str>) {
    text.rsplit_once('@').map_or((text, None), |(left, suffix)| (left, Some(suffix)))
}

/// `1,2,3`
pub fn numbers<const N: usize>(text: &str) -> Option<[i32; N]> {
    let numbers: Option<Vec<i32>> = text.split(',').map(|it| it.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}

/// JSON, or else a string.
pub fn value(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_else(|_| text.into())
}

/// Sets a field of an assertion. A name stays text even if it looks like a number.
pub fn with(mut fields: Value, key: &str, text: &str) -> Value {
    let is_name = matches!(key, "name" | "displayName" | "player" | "criterion" | "objective");
    fields[key] = if is_name { text.into() } else { value(text) };
    fields
}

/// Splits `SUBJECT[:KEY=VALUE]...`, where the subject and the values may hold colons of their own.
pub fn options<'a>(mut text: &'a str, keys: &[&str]) -> (&'a str, Value) {
    let mut fields = json!({});
    let last = |text: &str| keys.iter().filter_map(|key| text.rfind(&format!(":{key}="))).max();
    while let Some(at) = last(text) {
        if let Some((key, value)) = text[at + 1..].split_once('=') {
            fields = with(fields, key, value);
        }
        text = &text[..at];
    }
    (text, fields)
}
