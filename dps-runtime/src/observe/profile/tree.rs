//! Who calls whom, and at what cost.

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::Costs;
use crate::id::Id;

/// A call of a function that is already on the stack counts toward that earlier call, so no loop makes it deep.
#[derive(Debug, Clone)]
pub struct CallTree {
    /// The root is first, and each node comes after its parent.
    pub nodes: Vec<CallNode>,
    reached: FxHashMap<(usize, Id), usize>,
}

/// One function, called by one chain of others.
#[derive(Debug, Clone, Default)]
pub struct CallNode {
    /// `None` for the root, which stands for the tests and the server.
    pub function: Option<Id>,
    /// The cost of its own lines.
    pub own: Costs,
    /// The nodes of the functions that it calls.
    pub children: IndexMap<Id, usize>,
    parent: Option<usize>,
}

impl Default for CallTree {
    fn default() -> CallTree {
        CallTree { nodes: vec![CallNode::default()], reached: FxHashMap::default() }
    }
}

impl CallTree {
    /// The node that a call from `caller` counts toward.
    pub(super) fn descend(&mut self, caller: usize, function: Id) -> usize {
        if let Some(&node) = self.reached.get(&(caller, function)) {
            return node;
        }
        let earlier = std::iter::successors(Some(caller), |&node| self.nodes[node].parent)
            .find(|&node| self.nodes[node].function == Some(function));
        let node = earlier.unwrap_or_else(|| {
            let (node, parent) = (self.nodes.len(), Some(caller));
            self.nodes.push(CallNode { function: Some(function), parent, ..CallNode::default() });
            self.nodes[caller].children.insert(function, node);
            node
        });
        self.reached.insert((caller, function), node);
        node
    }

    /// The cost of each node with all that is beneath it.
    pub fn totals(&self) -> Vec<Costs> {
        let mut totals: Vec<Costs> = self.nodes.iter().map(|node| node.own).collect();
        for (index, node) in self.nodes.iter().enumerate().rev() {
            if let Some(parent) = node.parent {
                let total = totals[index];
                totals[parent] += total;
            }
        }
        totals
    }
}
