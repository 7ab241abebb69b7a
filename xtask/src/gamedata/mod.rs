//! Builds `dps-runtime/data/game.bin`, whose README describes the tables and credits their sources.

mod azalea;
mod blocks;
mod bundle;
mod commands;
mod components;
mod edition;
mod entities;
mod expression;
mod facts;
mod items;
mod mcdoc;
mod numbers;
mod registries;
mod sources;
mod tags;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use edition::{EDITIONS, Edition};
use registries::Ids;
use sources::Sources;

#[derive(clap::Args)]
pub struct Options {
    /// Use the package archives in this folder, and download only those that it lacks
    #[arg(long, value_name = "DIR")]
    sources: Option<PathBuf>,
    /// Write nothing, and fail if the committed bundle is out of date
    #[arg(long)]
    check: bool,
    /// Also write every table as a text file under this folder
    #[arg(long, value_name = "DIR")]
    dump: Option<PathBuf>,
}

/// The rows of each table of one edition, by table name.
type Tables = BTreeMap<String, Vec<String>>;

pub fn run(options: &Options) -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let sources = Sources::new(root.join("target/game-data"), options.sources.clone());
    let editions = build(&sources)?;
    if let Some(folder) = &options.dump {
        dump(&editions, folder)?;
    }
    let bundle = bundle::pack(&editions)?;
    let path = root.join("dps-runtime/data/game.bin");
    if options.check {
        ensure!(fs::read(&path)? == bundle, "game.bin is out of date; run `cargo xtask game-data`");
    } else {
        fs::write(&path, &bundle)?;
    }
    println!("game.bin: {} editions in {} bytes", editions.len(), bundle.len());
    Ok(())
}

/// Works from the newest edition back, because an edition fills its gaps from the one after it.
fn build(sources: &Sources) -> Result<Vec<Tables>> {
    let mut newer_ids = Ids::default();
    let mut newer_tags = tags::Tags::default();
    let mut editions = Vec::new();
    for edition in EDITIONS.iter().rev() {
        let ids = registries::read(sources, edition, &newer_ids)?;
        let tags = tags::read(sources, edition, &ids, &newer_tags)?;
        let tables = tables(sources, edition, &ids, &tags);
        editions.insert(0, tables.with_context(|| format!("in edition {}", edition.first))?);
        (newer_ids, newer_tags) = (ids, tags);
    }
    Ok(editions)
}

fn tables(sources: &Sources, edition: &Edition, ids: &Ids, tags: &tags::Tags) -> Result<Tables> {
    let mut tables = ids.tables();
    tables.extend(tags.tables());
    tables.extend(blocks::tables(sources, edition, ids, tags)?);
    tables.extend(items::tables(sources, edition, ids)?);
    tables.extend(entities::tables(sources, edition, ids)?);
    tables.extend(numbers::tables(sources, edition, ids, tags)?);
    tables.extend(commands::tables(sources, edition)?);
    Ok(tables)
}

fn dump(editions: &[Tables], folder: &Path) -> Result<()> {
    for (edition, tables) in EDITIONS.iter().zip(editions) {
        let folder = folder.join(edition.first);
        fs::create_dir_all(&folder)?;
        for (name, rows) in tables {
            fs::write(folder.join(name.replace('/', ".")), bundle::text(rows))?;
        }
    }
    Ok(())
}
