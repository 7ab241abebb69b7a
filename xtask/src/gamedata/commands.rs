//! The command tree.

use anyhow::Result;
use serde_json::Value;

use super::Tables;
use super::bundle::Pool;
use super::edition::Edition;
use super::sources::{Json, MECHA, Sources};

pub fn tables(sources: &Sources, edition: &Edition) -> Result<Tables> {
    let tree = sources.json(MECHA, &format!("resources/{}.json", edition.tree))?;
    let mut nodes = Pool::default();
    add("root", &tree, &mut nodes);
    Ok(Tables::from([("commands".into(), nodes.rows)]))
}

fn add(name: &str, node: &Value, nodes: &mut Pool) -> usize {
    let entries = |key| {
        let mut entries: Vec<_> = node[key].as_object().into_iter().flatten().collect();
        entries.sort_by_key(|&(name, _)| name);
        entries.into_iter()
    };
    let children: String =
        entries("children").map(|(name, child)| format!(" {}", add(name, child, nodes))).collect();
    let properties: Vec<_> = entries("properties")
        .map(|(key, value)| format!("{key}={value}").replace('"', ""))
        .collect();
    let properties = if properties.is_empty() { "-".into() } else { properties.join(",") };
    let executable = node["executable"] == true;
    let redirect = match node["redirect"].items() {
        [target, ..] => format!("/{}", target.text()),
        // The source cannot express a redirect to the root, so `run` is a dead end there.
        [] if children.is_empty() && !executable => "/".into(),
        [] => "-".into(),
    };
    let parser = node["parser"].as_str().unwrap_or("-");
    nodes.add(format!("{name} {parser} {properties} {} {redirect}{children}", u8::from(executable)))
}
