//! Writes the bundle.

use std::collections::{BTreeSet, HashMap};
use std::io::Write;

use anyhow::Result;
use flate2::Compression;
use flate2::write::DeflateEncoder;

use super::Tables;
use super::edition::EDITIONS;

/// A table that holds each row once, for others to refer to by index.
#[derive(Default)]
pub struct Pool {
    pub rows: Vec<String>,
    indices: HashMap<String, usize>,
}

impl Pool {
    pub fn add(&mut self, row: String) -> usize {
        *self.indices.entry(row).or_insert_with_key(|row| {
            self.rows.push(row.clone());
            self.rows.len() - 1
        })
    }
}

pub fn text(rows: &[String]) -> String {
    rows.iter().flat_map(|row| [row, "\n"]).collect()
}

pub fn pack(editions: &[Tables]) -> Result<Vec<u8>> {
    let names: BTreeSet<&str> =
        editions.iter().flat_map(Tables::keys).map(String::as_str).collect();
    let names = Vec::from_iter(names);
    let index_length = names.len() * editions.len() * 3 * size_of::<u32>();
    let mut index = Vec::new();
    let mut streams = Vec::new();
    let mut locations = HashMap::new();
    for name in &names {
        for tables in editions {
            let text = text(tables.get(*name).map_or(&[], Vec::as_slice));
            if !locations.contains_key(&text) {
                let stream = deflate(&text)?;
                locations
                    .insert(text.clone(), [index_length + streams.len(), stream.len(), text.len()]);
                streams.extend(stream);
            }
            for number in locations[&text] {
                index.extend(u32::try_from(number)?.to_le_bytes());
            }
        }
    }
    let firsts: Vec<_> = EDITIONS.iter().map(|edition| edition.first).collect();
    let header = format!("{}\n{}\n", firsts.join(" "), names.join(" "));
    Ok([header.into_bytes(), index, streams].concat())
}

fn deflate(text: &str) -> Result<Vec<u8>> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(text.as_bytes())?;
    Ok(encoder.finish()?)
}
