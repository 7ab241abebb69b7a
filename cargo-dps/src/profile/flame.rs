//! The call tree as a flame graph: each function is as wide as its cost, beneath its caller.

use askama::Template;
use dps::internal::nbt::java_hash;
use dps::internal::observe::profile::Metric;

use super::Survey;

/// In pixels.
const WIDTH: f64 = 1200.0;
const ROW_HEIGHT: usize = 18;
const CHARACTER_WIDTH: f64 = 7.3;
const NARROWEST: f64 = 0.2;

#[derive(Template)]
#[template(path = "flame.svg")]
pub struct Flame {
    noun: &'static str,
    bars: Vec<Bar>,
    height: usize,
}

struct Bar {
    x: f64,
    y: usize,
    width: f64,
    hue: u32,
    /// As much of the name as fits.
    label: String,
    tooltip: String,
}

impl Flame {
    pub fn new(survey: &Survey, metric: Metric) -> Flame {
        let (tree, noun) = (&survey.profile.tree, metric.noun());
        let totals = tree.totals();
        let share = |node: usize| totals[node][metric] as f64 / totals[0][metric].max(1) as f64;
        let (mut bars, mut pending) = (Vec::new(), vec![(0, 0.0, 2 * ROW_HEIGHT)]);
        while let Some((index, x, y)) = pending.pop() {
            let (node, width) = (&tree.nodes[index], share(index) * WIDTH);
            if width < NARROWEST {
                continue;
            }
            let name = node.function.map_or("everything", |id| id.as_str());
            let (count, percent) = (totals[index][metric], share(index) * 100.0);
            let tooltip = format!(
                "{name}: {count} {noun} ({percent:.1}%), {} of them its own",
                node.own[metric]
            );
            let hue = java_hash(name).unsigned_abs() % 55;
            bars.push(Bar { x, y, width, hue, label: fitted(name, width), tooltip });
            let mut left = x;
            for &child in node.children.values() {
                pending.push((child, left, y + ROW_HEIGHT));
                left += share(child) * WIDTH;
            }
        }
        let height = bars.iter().map(|bar| bar.y).max().unwrap_or(ROW_HEIGHT) + ROW_HEIGHT;
        Flame { noun, bars, height }
    }
}

/// The end of a function's name says more than its start.
fn fitted(name: &str, width: f64) -> String {
    match ((width / CHARACTER_WIDTH) as usize).saturating_sub(1) {
        room if name.len() <= room => name.to_owned(),
        ..4 => String::new(),
        room => format!("…{}", &name[name.ceil_char_boundary(name.len() - room + 1)..]),
    }
}
