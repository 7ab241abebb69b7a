//! Readers of files, which get theirs in a temporary folder.

use std::fs;
use std::hint::black_box;
use std::path::PathBuf;
use std::sync::LazyLock;

use dps::fixture::Save;
use dps::internal::game::Game;
use dps::manifest::{Manifest, RunOptions};
use dps::{Fixture, Limits, Setup, Step};
use tempfile::TempDir;

const SECTOR: usize = 4096;

static FOLDER: LazyLock<TempDir> = LazyLock::new(|| TempDir::new().expect("a temporary folder"));

fn write(path: &str, content: &[u8]) -> PathBuf {
    let path = FOLDER.path().join(path);
    fs::create_dir_all(path.parent().expect("it is in the folder")).expect("it is writable");
    // Some file systems wait for the disk when a file is written over.
    _ = fs::remove_file(&path);
    fs::write(&path, content).expect("it is writable");
    path
}

pub fn manifest(game: &'static Game, input: &[u8]) {
    // A manifest names files to read and write. With no separator, they stay in the temporary folder.
    let confine = |byte: &u8| if b"/\\".contains(byte) { b'_' } else { *byte };
    let path = write("pack/t.dps.json", &input.iter().map(confine).collect::<Vec<u8>>());
    write("pack/pack.mcmeta", br#"{"pack": {"pack_format": 26, "description": ""}}"#);
    let limits = Limits::new().max_commands(1000_i64).max_ticks_per_run(50_i64);
    let setup = Setup::new().limits(limits).allow_load_errors(true);
    let options = RunOptions { setup, ..RunOptions::default() };
    black_box(match Manifest::load(&path) {
        Ok(manifest) => manifest.attempt(game.name(), &options).report.to_string(),
        Err(error) => error.to_string(),
    });
}

/// After a zero comes a whole region file. Any other byte is a compression type, and a chunk follows it.
pub fn region(game: &'static Game, input: &[u8]) {
    let file = match input {
        [0, whole @ ..] => whole.to_vec(),
        chunk => lone_chunk(chunk),
    };
    write("save/region/r.0.0.mca", &file);
    write("save/entities/r.0.0.mca", &file);
    let save = Save::new(FOLDER.path().join("save")).from([0_i32, 0, 0]).to([3_i32, 3, 3]);
    let mut sandbox = Setup::new().version(game.name()).no_player().sandbox().expect("no packs");
    let imported = sandbox.apply(Step::world(Fixture::new().save(save)));
    _ = black_box(imported.and_then(|()| sandbox.apply(Step::ticks(1))));
}

fn lone_chunk(chunk: &[u8]) -> Vec<u8> {
    let mut file = vec![0, 0, 2, u8::MAX];
    file.resize(2 * SECTOR, 0);
    file.extend((chunk.len() as u32).to_be_bytes());
    file.extend(chunk);
    file
}
