//! Feeds libFuzzer's inputs to the parser that `DPS_FUZZ` names. The first byte of an input picks the release.

#![no_main]

mod arguments;
mod files;

use std::sync::LazyLock;
use std::{env, fs};

use dps::internal::game::Game;
use dps::internal::pack::catch_panic;

type Target = fn(&'static Game, &[u8]);

const TARGETS: [(&str, Target); 7] = [
    ("commands", arguments::commands),
    ("snbt", arguments::snbt),
    ("paths", arguments::path),
    ("selectors", arguments::selector),
    ("text", arguments::text),
    ("manifests", files::manifest),
    ("regions", files::region),
];

static TARGET: LazyLock<(&str, Target)> = LazyLock::new(|| {
    let wanted = env::var("DPS_FUZZ").unwrap_or_default();
    let found = TARGETS.into_iter().find(|(name, _)| *name == wanted);
    found.unwrap_or_else(|| panic!("set DPS_FUZZ to one of {:?}", TARGETS.map(|(name, _)| name)))
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (name, target) = *TARGET;
    if let Some((release, content)) = input.split_first() {
        let game = &Game::all()[usize::from(*release) % Game::all().len()];
        if let Err(message) = catch_panic(|| target(game, content)) {
            keep_finding(name, &message, input);
        }
    }
});

/// Keeps the shortest input for each place that panics, so that a shallow fault does not hide the others.
fn keep_finding(target: &str, message: &str, input: &[u8]) {
    let place = message.split(": ").next().unwrap_or_default();
    let tail: Vec<&str> = place.rsplit([' ', '/', '\\', ':']).take(4).collect();
    let file = tail.iter().rev().fold(format!("panic-{target}"), |file, part| file + "-" + part);
    if fs::metadata(&file).is_ok_and(|kept| kept.len() < input.len() as u64) {
        return;
    }
    eprintln!("{file}: {message}");
    fs::write(&file, input).expect("the current folder is writable");
}
