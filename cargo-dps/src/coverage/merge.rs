//! Adds up fragments. The result does not depend on their order.

use std::collections::HashMap;
use std::sync::Arc;

use dps::CoverageRules;
use dps::internal::observe::counter::{BranchCounts, Counts, LineCounts, Outcomes};
use dps::internal::scenario::fragment::Fragment;

use super::inventory::{BranchPlace, Index, Inventory};
use super::model::{File, Fork, Line, Measured, Test};

pub fn merge(mut fragments: Vec<Fragment>, rules: &CoverageRules) -> Measured {
    fragments.sort_by(|a, b| (identity(a), &a.test.part).cmp(&(identity(b), &b.test.part)));
    let (mut inventory, mut indexes) = (Inventory::default(), HashMap::new());
    let mut tests = Vec::new();
    for parts in fragments.chunk_by(|a, b| identity(a) == identity(b)) {
        for Fragment { loaded, counts, .. } in parts {
            let index =
                indexes.entry(Arc::as_ptr(loaded)).or_insert_with(|| inventory.add(loaded, rules));
            add_counts(&mut inventory.files, index, counts, tests.len());
        }
        let records = parts.iter().map(|part| part.test.clone()).collect();
        let test = Test { release: Some(parts[0].loaded.program.game().name()), records };
        // A fragment with no name only says that its packs count.
        tests.extend(Some(test).filter(|test| !test.name().is_empty()));
    }
    let mut files = inventory.files;
    files.sort_by(|a, b| (a.id, &a.path).cmp(&(b.id, &b.path)));
    Measured { files, tests, problems: Vec::new() }
}

fn identity(Fragment { loaded, test, .. }: &Fragment) -> impl Ord + '_ {
    (!test.is_setup, &test.name, &test.file, loaded.program.game())
}

fn add_counts(files: &mut [File], index: &Index, counts: &Counts, test: usize) {
    for (id, function) in &counts.functions {
        let Some(entry) = index.functions.get(id.as_str()) else { continue };
        let file = &mut files[entry.file];
        add(&mut file.calls, function.calls);
        for (place, counts) in entry.places.iter().zip(&function.lines) {
            if let Some(place) = place.filter(|_| counts.reached > 0) {
                add_command(&mut file.lines[place.line], counts, place.ends_in_condition);
                file.lines[place.line].tests.insert(test);
            }
        }
    }
    for BranchCounts { registry, id, number, outcomes } in &counts.branches {
        if let Some(entry) = index.data.get(&(registry.as_str(), id.as_str()))
            && let Some(place) = entry.places.get(*number as usize)
        {
            add_branch(&mut files[entry.file], place, *outcomes, test);
        }
    }
}

fn add_command(line: &mut Line, counts: &LineCounts, ends_in_condition: bool) {
    add(&mut line.hits, counts.reached);
    add(&mut line.acted, counts.acted);
    // No context meets a condition before it has passed those in front, so the stages with counts are the first ones.
    let met = counts.conditions.iter().filter(|outcomes| **outcomes != [0; 2]);
    let mut forks = line.forks.iter_mut();
    met.zip(&mut forks).for_each(|(outcomes, fork)| add_outcomes(fork, *outcomes));
    if let Some(last) = forks.next_back().filter(|_| ends_in_condition) {
        add_outcomes(last, [counts.succeeded, counts.acted.saturating_sub(counts.succeeded)]);
    }
}

fn add_branch(file: &mut File, place: &BranchPlace, outcomes: Outcomes, test: usize) {
    let at = file.lines.partition_point(|line| line.number < place.line);
    let line = &mut file.lines[at];
    let at = line.forks.partition_point(|fork| fork.key() < place.fork);
    add_outcomes(&mut line.forks[at], outcomes);
    line.hits = line.hits.max(line.forks[at].reached());
    line.tests.insert(test);
}

fn add_outcomes(fork: &mut Fork, outcomes: Outcomes) {
    fork.outcomes.iter_mut().zip(outcomes).for_each(|(sum, count)| add(sum, count));
}

fn add(sum: &mut u64, count: u64) {
    *sum = sum.saturating_add(count);
}
