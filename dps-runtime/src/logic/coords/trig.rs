//! The game's trigonometry, with its roundings: packs read these results back digit by digit.

use std::cell::Cell;
use std::f64::consts::{FRAC_PI_2, PI};
use std::sync::atomic::{AtomicU32, Ordering};

use crate::game::{Capability, Game};
use crate::world::geometry::{Rotation, Vec3};

const STEPS: usize = 1 << 16;
const QUARTER_TURN: usize = STEPS / 4;
const STEPS_PER_RADIAN: f64 = STEPS as f64 / (2.0 * PI);
const RADIANS_PER_DEGREE: f32 = std::f32::consts::PI / 180.0;
const DEGREES_PER_RADIAN: f64 = (180.0 / std::f32::consts::PI) as f64;

/// The bits of each entry of the sine table, or zero until it is first read.
static SINES: [AtomicU32; STEPS] = [const { AtomicU32::new(0) }; STEPS];

#[inline]
fn sine(step: i64) -> f32 {
    let step = step as usize % STEPS;
    match SINES[step].load(Ordering::Relaxed) {
        0 => compute_sine(step),
        bits => f32::from_bits(bits),
    }
}

#[cold]
fn compute_sine(step: usize) -> f32 {
    let value = libm::sin(step as f64 * PI * 2.0 / STEPS as f64) as f32;
    SINES[step].store(value.to_bits(), Ordering::Relaxed);
    value
}

#[inline]
pub fn sin_cos(game: &Game, degrees: f32) -> (f32, f32) {
    let radians = degrees * RADIANS_PER_DEGREE;
    if game.has(Capability::DoubleSineIndex) {
        let step = f64::from(radians) * STEPS_PER_RADIAN;
        (sine(step as i64), sine((step + QUARTER_TURN as f64) as i64))
    } else {
        let step = radians * STEPS_PER_RADIAN as f32;
        (sine((step as i32).into()), sine(((step + QUARTER_TURN as f32) as i32).into()))
    }
}

/// Turns an offset to the left, up and forward into one along the world's axes.
#[inline(always)]
pub fn local_offset(game: &Game, rotation: Rotation, offset: Vec3) -> Vec3 {
    if offset.x == 0.0 && offset.y == 0.0 {
        forward(game, rotation) * offset.z
    } else {
        sideways(game, rotation, offset)
    }
}

/// A ray steps along one rotation many times in a row, so the last answer is kept.
#[inline(always)]
fn forward(game: &Game, rotation: Rotation) -> Vec3 {
    thread_local!(static LAST: Cell<((usize, u32, u32), Vec3)> = const { Cell::new(((0, 0, 0), Vec3::ZERO)) });
    let key = (std::ptr::from_ref(game).addr(), rotation.yaw.to_bits(), rotation.pitch.to_bits());
    let (known, mut answer) = LAST.get();
    if known != key {
        answer = direction(game, rotation.yaw, -rotation.pitch);
        LAST.set((key, answer));
    }
    answer
}

#[inline(never)]
fn direction(game: &Game, yaw: f32, elevation: f32) -> Vec3 {
    let ((yaw_sin, yaw_cos), (sin, cos)) = (sin_cos(game, yaw + 90.0), sin_cos(game, elevation));
    Vec3::new((yaw_cos * cos).into(), sin.into(), (yaw_sin * cos).into())
}

#[inline(never)]
fn sideways(game: &Game, rotation: Rotation, offset: Vec3) -> Vec3 {
    let forward = forward(game, rotation);
    let up = direction(game, rotation.yaw, -rotation.pitch + 90.0);
    let left = Vec3::new(
        up.y * forward.z - up.z * forward.y,
        up.z * forward.x - up.x * forward.z,
        up.x * forward.y - up.y * forward.x,
    );
    forward * offset.z + up * offset.y + left * offset.x
}

/// The rotation that looks along `direction`.
pub fn facing(direction: Vec3) -> Rotation {
    let Vec3 { x, y, z } = direction;
    Rotation {
        yaw: wrap_degrees(atan2_degrees(z, x) - 90.0),
        pitch: wrap_degrees(-atan2_degrees(y, (x * x + z * z).sqrt())),
    }
}

/// Into -180 to just below 180.
pub fn wrap_degrees(degrees: f32) -> f32 {
    let degrees = if degrees.abs() < 360.0 { degrees } else { degrees % 360.0 };
    match degrees {
        180.0.. => degrees - 360.0,
        ..-180.0 => degrees + 360.0,
        _ => degrees,
    }
}

pub fn atan2_degrees(y: f64, x: f64) -> f32 {
    let scale = rough_inverse_sqrt(x * x + y * y);
    let (across, up) = (x.abs() * scale, y.abs() * scale);
    let is_steep = y.abs() > x.abs();
    let angle = if is_steep { FRAC_PI_2 - flat_angle(across, up) } else { flat_angle(up, across) };
    let angle = if x < 0.0 { PI - angle } else { angle };
    ((if y < 0.0 { -angle } else { angle }) * DEGREES_PER_RADIAN) as f32
}

/// An angle of at most 45 degrees: the nearest of 257 known arcsines, and a series for the rest.
fn flat_angle(sin: f64, cos: f64) -> f64 {
    let known_sin = (sin * 256.0).round_ties_even() / 256.0;
    let known = libm::asin(known_sin);
    let rest = sin * libm::cos(known) - cos * known_sin;
    known + (6.0 + rest * rest) * rest * (1.0 / 6.0)
}

/// A guess from the bits, improved by one Newton step.
fn rough_inverse_sqrt(value: f64) -> f64 {
    let guess = f64::from_bits(0x5FE6_EB50_C7B5_37AA_u64.wrapping_sub(value.to_bits() >> 1));
    guess * (1.5 - 0.5 * value * guess * guess)
}
