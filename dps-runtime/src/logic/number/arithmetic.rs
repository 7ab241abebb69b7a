//! The operations of number providers. `None` stands for an overflow or an undefined result.

use crate::world::geometry::floor;

pub type Operation<T> = fn(&[T]) -> Option<T>;
/// Each with its name and the keys of its operands.
pub type Operations<T> = &'static [(&'static str, &'static [&'static str], Operation<T>)];

pub const MANY: &[&str] = &["inputs"];
const ONE: &[&str] = &["input"];
const TWO: &[&str] = &["left", "right"];
const POWER: &[&str] = &["base", "exponent"];

pub const INT: Operations<i32> = &[
    ("add", MANY, |all| wide_sum(all).try_into().ok()),
    ("mul", MANY, |all| all.iter().fold(1_i64, |a, &b| a.saturating_mul(b.into())).try_into().ok()),
    ("min", MANY, |all| all.iter().min().copied()),
    ("max", MANY, |all| all.iter().max().copied()),
    ("avg", MANY, |all| wide_sum(all).checked_div(all.len() as i64)?.try_into().ok()),
    ("sub", TWO, |two| two[0].checked_sub(two[1])),
    ("div", TWO, |two| (two[1] != 0).then(|| two[0].wrapping_div(two[1]))),
    ("mod", TWO, |two| (two[1] != 0).then(|| two[0].wrapping_rem(two[1]))),
    ("floor_div", TWO, |two| floor_div(two[0], two[1])?.try_into().ok()),
    ("floor_mod", TWO, |two| {
        Some((i64::from(two[0]) - floor_div(two[0], two[1])? * i64::from(two[1])) as i32)
    }),
    ("pow", POWER, |two| two[0].checked_pow(two[1].try_into().ok()?).filter(|_| two != [0, 0])),
    ("abs", ONE, |one| one[0].checked_abs()),
    ("negate", ONE, |one| one[0].checked_neg()),
];

pub const FLOAT: Operations<f32> = &[
    ("add", MANY, sum),
    ("mul", MANY, |all| Some(all.iter().product())),
    ("min", MANY, |all| all.iter().copied().reduce(f32::min)),
    ("max", MANY, |all| all.iter().copied().reduce(f32::max)),
    ("avg", MANY, |all| Some(sum(all)? / all.len() as f32)),
    ("length", MANY, |all| Some(all.iter().map(|value| value * value).sum::<f32>().sqrt())),
    ("sub", TWO, |two| Some(two[0] - two[1])),
    ("div", TWO, |two| Some(two[0] / two[1])),
    ("mod", TWO, |two| Some(two[0] % two[1])),
    ("pow", POWER, |two| {
        (two != [0.0, 0.0]).then(|| libm::pow(two[0].into(), two[1].into()) as f32)
    }),
    ("abs", ONE, |one| Some(one[0].abs())),
    ("negate", ONE, |one| Some(-one[0])),
    ("ceil", ONE, |one| Some(one[0].ceil())),
    ("floor", ONE, |one| Some(one[0].floor())),
    ("round", ONE, |one| Some((f64::from(one[0]) + 0.5).floor() as f32)),
    ("truncate", ONE, |one| Some(one[0].trunc())),
    ("sqrt", ONE, |one| Some(one[0].sqrt())),
    ("sin", ONE, |one| Some(libm::sin(one[0].into()) as f32)),
    ("cos", ONE, |one| Some(libm::cos(one[0].into()) as f32)),
];

/// To the nearest int, with halves going up, as Java rounds.
pub fn round(value: f32) -> i32 {
    floor(f64::from(value) + 0.5)
}

pub fn truncate(value: f32) -> Option<i32> {
    (value as i64).try_into().ok().filter(|_| value.is_finite())
}

pub fn sum(all: &[f32]) -> Option<f32> {
    Some(all.iter().fold(0.0, |sum, value| sum + value))
}

fn wide_sum(all: &[i32]) -> i64 {
    all.iter().copied().map(i64::from).sum()
}

fn floor_div(left: i32, right: i32) -> Option<i64> {
    (i64::from(left) * i64::from(right.signum())).checked_div_euclid(i64::from(right).abs())
}
