//! What a second thread gains, for suites of several sizes.

use std::fs::{self, File};
use std::io::read_to_string;
use std::path::Path;

use anyhow::Result;
use tempfile::TempDir;
use zip::ZipArchive;

use super::{Bench, PACK_MCMETA, project};

pub fn run(bench: &Bench) -> Result<()> {
    println!("\nsuite                      1 thread  2 threads     ratio (target 1.7 if large)");
    let compare = |name: String, paths: &[&Path]| {
        let test = |jobs| {
            let mut command = bench.dps(&format!("test --jobs {jobs}"), paths[0]);
            command.args(&paths[1..]);
            command
        };
        let [one, two] = bench.in_turns(test(1), test(2))?;
        println!("{name:25}{one:>10.0}{two:>11.0}{:>10.2}", one / two);
        anyhow::Ok(())
    };
    for scale in [10.0, 50.0] {
        let folder = bench.generate(scale)?;
        compare(format!("`suite` at {scale}x"), &[&folder.path().join("suite")])?;
    }
    let library = bench.bookshelf();
    for times in [1, 10, 50] {
        let copies = copies_of_tests(&library, times - 1)?;
        compare(format!("Bookshelf's tests {times}x"), &[&library, copies.path()])?;
    }
    Ok(())
}

/// A pack that has each test of the zip under further names.
fn copies_of_tests(zip: &Path, copies: usize) -> Result<TempDir> {
    let pack = project(&[("pack.mcmeta", PACK_MCMETA)])?;
    let mut zip = ZipArchive::new(File::open(zip)?)?;
    for index in 0..zip.len() {
        let entry = zip.by_index(index)?;
        let Some(path) = entry.enclosed_name() else { continue };
        if entry.is_file() && path.iter().nth(2).is_some_and(|folder| folder == "test") {
            let (path, text) = (pack.path().join(path), read_to_string(entry)?);
            fs::create_dir_all(path.parent().unwrap_or(&path))?;
            for copy in 0..copies {
                fs::write(path.with_extension(format!("{copy}.mcfunction")), &text)?;
            }
        }
    }
    Ok(pack)
}
