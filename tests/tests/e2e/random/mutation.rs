//! Small random changes to valid input.

use fastrand::Rng;

use super::programs::pick;

const NUMBERS: &[&str] = &[
    "0",
    "1",
    "-1",
    "2",
    "16",
    "99",
    "127",
    "128",
    "255",
    "256",
    "32767",
    "-32768",
    "29999999",
    "2147483647",
    "-2147483647",
    "-2147483648",
    "2147483648",
    "9223372036854775807",
    "0.5",
    "-0.0",
    "1e39",
    "1e308",
    "99999999999999999999999999999999999999999",
];

/// Changes that often leave a command valid.
pub fn values(rng: &mut Rng, original: &str, donor: &str) -> String {
    let mut text = original.to_owned();
    for _ in 0..rng.usize(..3) {
        match rng.u8(..3) {
            0 => swap_run(rng, &mut text, donor, |it| it != ' '),
            _ => extreme_number(rng, &mut text),
        }
    }
    text
}

/// A random one of the longest runs of such characters.
fn run_of(rng: &mut Rng, text: &str, is_part: fn(char) -> bool) -> Option<std::ops::Range<usize>> {
    let runs: Vec<&str> = text.split(|it| !is_part(it)).filter(|run| !run.is_empty()).collect();
    let run = rng.choice(runs)?;
    let start = run.as_ptr().addr() - text.as_ptr().addr();
    Some(start..start + run.len())
}

fn swap_run(rng: &mut Rng, text: &mut String, donor: &str, is_part: fn(char) -> bool) {
    if let Some((own, lent)) = run_of(rng, text, is_part).zip(run_of(rng, donor, is_part)) {
        text.replace_range(own, &donor[lent]);
    }
}

fn extreme_number(rng: &mut Rng, text: &mut String) {
    if let Some(digits) = run_of(rng, text, |it| it.is_ascii_digit()) {
        text.replace_range(digits, pick::<&str>(rng, NUMBERS));
    }
}
