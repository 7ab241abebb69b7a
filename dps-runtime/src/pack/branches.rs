//! Where in a JSON file's text the branches that coverage counts stand.

use std::ops::Range;

use super::function::physical_lines;
use super::json::Document;
use super::openings::openings;
use crate::logic::library::{BranchKind, BranchNode};

/// A file that has branches.
pub struct Branching {
    pub text: String,
    /// In the order of their numbers.
    pub branches: Vec<BranchSite>,
}

pub struct BranchSite {
    /// From 1.
    pub line: u32,
    /// From the start of that line.
    pub span: Range<usize>,
    pub kind: BranchKind,
}

impl Branching {
    /// The nodes come from decoding this document, which must not have moved since.
    pub(super) fn locate(document: &Document, nodes: &[BranchNode]) -> Option<Branching> {
        if nodes.is_empty() {
            return None;
        }
        let text = document.text();
        let starts: Vec<_> =
            physical_lines(text).map(|it| it.as_ptr().addr() - text.as_ptr().addr()).collect();
        let addresses: Vec<_> = nodes.iter().map(|node| node.address).collect();
        let sites = nodes.iter().zip(openings(document, &addresses)).map(|(node, span)| {
            let line = starts.partition_point(|start| *start <= span.start);
            let start = starts[line - 1];
            BranchSite {
                line: line as u32,
                span: span.start - start..span.end - start,
                kind: node.kind,
            }
        });
        Some(Branching { text: text.to_owned(), branches: sites.collect() })
    }
}
