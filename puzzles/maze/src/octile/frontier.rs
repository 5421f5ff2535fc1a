//! The costs from one end of a query, and the searches that spread them.

use unriddle_core::{OutOfBudget, Search};

use super::buckets::Buckets;
use super::hierarchy::{Edge, Hierarchy, NO_NODE};
use super::subgoals::{Cost, UNREACHABLE};

/// Where the searches from the two ends meet, and what the path costs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Meeting {
    pub cost: Cost,
    pub node: u32,
}

impl Meeting {
    pub const NONE: Self = Self { cost: UNREACHABLE, node: NO_NODE };
}

pub(super) struct Frontier {
    pub costs: Vec<Cost>,
    parents: Vec<u32>,
    /// The nodes that have a cost.
    pub reached: Vec<u32>,
    /// A bit for each node that has yet to pass on its cost.
    pending: Vec<u64>,
    queue: Buckets,
}

impl Frontier {
    pub fn new(nodes: usize) -> Self {
        Self {
            costs: vec![UNREACHABLE; nodes],
            parents: vec![NO_NODE; nodes],
            reached: Vec::new(),
            pending: vec![0; nodes.div_ceil(64)],
            queue: Buckets::new(),
        }
    }

    pub fn clear(&mut self) {
        for node in self.reached.drain(..) {
            (self.costs[node as usize], self.pending[node as usize / 64]) = (UNREACHABLE, 0);
        }
    }

    /// Notes a way to a node, if it is the best so far.
    #[inline]
    pub fn offer(&mut self, node: u32, cost: Cost, parent: u32) {
        let known = self.costs[node as usize];
        if cost < known {
            (self.costs[node as usize], self.parents[node as usize]) = (cost, parent);
            self.pending[node as usize / 64] |= 1 << (node % 64);
            if known == UNREACHABLE {
                self.reached.push(node);
            }
        }
    }

    /// Spreads up to the core. Edges lead only to later nodes, so their order needs no queue.
    pub fn climb(&mut self, graph: &Hierarchy, search: &mut Search<'_>) -> Result<(), OutOfBudget> {
        let mut word = 0;
        while let Some(skipped) =
            self.pending[word..graph.core.div_ceil(64)].iter().position(|&bits| bits != 0)
        {
            word += skipped;
            let node = 64 * word + self.pending[word].trailing_zeros() as usize;
            if node >= graph.core {
                break;
            }
            search.tick()?;
            self.pending[word] &= self.pending[word] - 1;
            let cost = self.costs[node];
            graph.edges(node).iter().for_each(|edge| self.offer(edge.to, cost + edge.cost, node as u32));
        }
        Ok(())
    }

    /// Spreads over the core by A*, until nothing can better the meeting with `goal`'s costs.
    /// `estimate` must never fall by more than an edge costs.
    pub fn cross(
        &mut self,
        graph: &Hierarchy,
        goal: &[Cost],
        mut best: Meeting,
        estimate: impl Fn(usize) -> Cost,
        search: &mut Search<'_>,
    ) -> Result<Meeting, OutOfBudget> {
        let starts = self.reached.iter().filter(|&&node| node as usize >= graph.core);
        self.queue.restart(starts.map(|&node| (self.costs[node as usize] + estimate(node as usize), node)));
        // The order is rough, so a node may be bettered, and go round again, after its turn.
        while let Some(node) = self.queue.pop(best.cost) {
            let (word, bit) = (node as usize / 64, 1 << (node % 64));
            if self.pending[word] & bit == 0 {
                continue;
            }
            search.tick()?;
            self.pending[word] ^= bit;
            let cost = self.costs[node as usize];
            best = best.min(Meeting { cost: cost + goal[node as usize], node });
            // Which edges better a cost is unpredictable, so they are sifted without branches first.
            for edges in graph.edges(node as usize).chunks(64) {
                let betters = |edge: &Edge| u64::from(cost + edge.cost < self.costs[edge.to as usize]);
                let mut sifted = edges.iter().rev().fold(0, |bits, edge| bits << 1 | betters(edge));
                while sifted != 0 {
                    let edge = edges[sifted.trailing_zeros() as usize];
                    sifted &= sifted - 1;
                    self.offer(edge.to, cost + edge.cost, node);
                    self.queue.push(cost + edge.cost + estimate(edge.to as usize), edge.to);
                }
            }
        }
        Ok(best)
    }

    /// The nodes from one that was reached back to the first.
    pub fn trail(&self, node: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(node), |&node| {
            Some(self.parents[node as usize]).filter(|&node| node != NO_NODE)
        })
    }
}
