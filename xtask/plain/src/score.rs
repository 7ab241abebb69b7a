//! A random number generator, some tallies, and Euclid's algorithm.

use std::hint::black_box;

use crate::{Result, Workload};

pub fn run(workload: &Workload) -> Result<i32> {
    let calls = |line| match line {
        "function bench:step_x10" => 10,
        "function bench:step" => 1,
        _ => 0,
    };
    let steps = workload.initial("rounds")? * workload.round.lines().map(calls).sum::<i32>();
    let (mut x, multiplier) = (workload.initial("x")?, workload.initial("mul")?);
    let [mut hash, mut sum, mut negative, mut hits, mut min, mut max] = [0i32; 6];
    for _ in 0..steps {
        x = x.wrapping_mul(multiplier).wrapping_add(12345);
        let (mut a, mut b) = ((x >> 16).rem_euclid(1000) + 1, (x >> 16).rem_euclid(97));
        negative += i32::from(x < 0);
        sum = sum.wrapping_add(if b < a && a < 900 { a } else { 0 });
        (min, max) = (min.min(x), max.max(x));
        hits += i32::from(b <= 47);
        while b != 0 {
            (a, b) = (b, a % b);
        }
        hash = hash.wrapping_mul(31).wrapping_add(a);
    }
    black_box([sum, negative, hits, min, max]);
    Ok(hash)
}
