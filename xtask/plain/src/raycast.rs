//! Rays that step through an array of blocks.

use std::hint::black_box;

use crate::{Result, Workload};

const ORIGIN: [i32; 3] = [0, 200, 0];
const SIDE: usize = 32;
const REACH: i32 = 48;
const SOLID: [&str; 3] = ["stone", "oak_planks", "gold_block"];

/// By x, y and z. Each cell is a place in [`SOLID`], or `None` for a block that rays pass.
type Grid = [Option<u8>];

pub fn run(workload: &Workload) -> Result<i32> {
    let grid = build(&workload.start);
    let rays: Vec<[f64; 5]> = workload.round.lines().filter_map(numbers).collect();
    let (mut hash, mut hits) = (0i32, [0; SOLID.len()]);
    for _ in 0..workload.initial("rounds")? {
        for &ray in black_box(&rays) {
            let (samples, hit) = cast(&grid, ray);
            hit.into_iter().for_each(|block| hits[usize::from(block)] += 1);
            hash = hash.wrapping_mul(31).wrapping_add(samples);
        }
    }
    black_box(hits);
    Ok(hash)
}

/// The words of a line that are numbers, if there are just so many.
fn numbers<T: std::str::FromStr, const N: usize>(line: &str) -> Option<[T; N]> {
    line.split(' ').filter_map(|word| word.parse().ok()).collect::<Vec<T>>().try_into().ok()
}

fn build(start: &str) -> Box<Grid> {
    let mut grid = vec![None; SIDE.pow(3)].into_boxed_slice();
    for line in start.lines() {
        let Some(corners) = numbers::<i32, 6>(line) else { continue };
        let block = SOLID.iter().position(|name| line.ends_with(name)).map(|index| index as u8);
        let span = |axis: usize| {
            (corners[axis] - ORIGIN[axis]) as usize..=(corners[axis + 3] - ORIGIN[axis]) as usize
        };
        for x in span(0) {
            for y in span(1) {
                grid[(x * SIDE + y) * SIDE..][span(2)].fill(block);
            }
        }
    }
    grid
}

/// How many samples the ray took, and what it hit.
fn cast(grid: &Grid, [x, y, z, yaw, pitch]: [f64; 5]) -> (i32, Option<u8>) {
    let (yaw, pitch) = (yaw.to_radians(), pitch.to_radians());
    let forward = [-yaw.sin() * pitch.cos(), -pitch.sin(), yaw.cos() * pitch.cos()];
    let mut point = [x, y, z];
    for sample in 1..=REACH {
        let [x, y, z] = [0, 1, 2].map(|axis| (point[axis].floor() as i32 - ORIGIN[axis]) as usize);
        let hit = if x.max(y).max(z) < SIDE { grid[(x * SIDE + y) * SIDE + z] } else { None };
        if hit.is_some() {
            return (sample, hit);
        }
        point = [0, 1, 2].map(|axis| point[axis] + forward[axis] * 0.5);
    }
    (REACH, None)
}
