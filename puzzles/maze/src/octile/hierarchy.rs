//! Takes corners out of the graph one by one, bridging each with shortcuts, for as long as that pays.
//!
//! A shortest path then climbs from each end through corners in the order of their removal, and crosses the
//! core that is left. Mazes and rooms leave little or no core, and scattered obstacles most of it.

use unriddle_core::{IndirectSort, OutOfBudget, Search};

use super::subgoals::{Cost, MapPoint, SubgoalMap, UNREACHABLE, octile_distance};

pub(super) const NO_NODE: u32 = u32::MAX;
/// Removing a corner spares each query about as much as looking at one edge in this many.
const QUERIES_FOR_AN_EDGE: u64 = 2;
/// Even the cheapest corners take more work to remove than so few queries repay.
const FEWEST_QUERIES: usize = 100;
/// A corner with more edges than this stays, as its pairs of neighbours are too many to weigh.
const MOST_EDGES: usize = 128;
/// The core is numbered in upright strips of this width, so that what is near on the map is near in memory.
const STRIP: i32 = 16;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub cost: Cost,
    pub to: u32,
    /// The node that a shortcut bridges, or [`NO_NODE`].
    pub via: u32,
}

/// The corners as nodes, numbered in the order of their removal and with the core last.
pub(super) struct Hierarchy {
    pub node_of_corner: Vec<u32>,
    pub positions: Vec<MapPoint>,
    /// The first node of the core.
    pub core: usize,
    starts: Vec<usize>,
    edges: Vec<Edge>,
}

impl Hierarchy {
    pub fn new(terrain: &SubgoalMap, queries: usize, search: &mut Search<'_>) -> Result<Self, OutOfBudget> {
        let mut graph = Graph::new(terrain, search)?;
        let (mut order, mut core) = graph.contract(queries, search)?;
        let first_of_core = order.len();
        core.sort_unstable_by_key(|&corner| {
            let [x, y] = terrain.corners[corner as usize];
            (x / STRIP, y, x)
        });
        order.extend(core);
        let mut node_of_corner = vec![0; order.len()];
        order.iter().zip(0..).for_each(|(&corner, node)| node_of_corner[corner as usize] = node);
        let node = |corner: u32| node_of_corner.get(corner as usize).copied().unwrap_or(NO_NODE);
        let (mut starts, mut edges) = (vec![0], Vec::new());
        for &corner in &order {
            search.tick()?;
            let own = graph.edges[corner as usize].iter();
            edges.extend(own.map(|edge| Edge { cost: edge.cost, to: node(edge.to), via: node(edge.via) }));
            starts.push(edges.len());
        }
        let positions = order.iter().map(|&corner| terrain.corners[corner as usize]).collect();
        Ok(Self { node_of_corner, positions, core: first_of_core, starts, edges })
    }

    /// A node's edges to later nodes, or within the core.
    #[inline]
    pub fn edges(&self, node: usize) -> &[Edge] {
        &self.edges[self.starts[node]..self.starts[node + 1]]
    }

    /// The positions of the corners along a chain of edges, with every shortcut spelt out.
    pub fn unpack(&self, mut chain: Vec<u32>) -> Vec<MapPoint> {
        let mut positions = Vec::new();
        chain.reverse();
        while let Some(from) = chain.pop() {
            let edge = chain.last().and_then(|&to| {
                self.edges(from.min(to) as usize).iter().find(|edge| edge.to == from.max(to))
            });
            match edge.filter(|edge| edge.via != NO_NODE) {
                Some(shortcut) => chain.extend([shortcut.via, from]),
                None => positions.push(self.positions[from as usize]),
            }
        }
        positions
    }
}

/// The graph of corners as it shrinks. A corner that is gone keeps the edges that it had at the time.
struct Graph {
    edges: Vec<Vec<Edge>>,
    /// The costs from one corner to those near it, and [`UNREACHABLE`] between uses.
    near: Vec<Cost>,
    shortcuts: Vec<(u32, Edge)>,
    /// How many edges have been looked at.
    work: u64,
}

impl Graph {
    fn new(terrain: &SubgoalMap, search: &mut Search<'_>) -> Result<Self, OutOfBudget> {
        let corners = &terrain.corners;
        let (mut pairs, mut degrees) = (Vec::new(), vec![0; corners.len()]);
        for (from, &position) in (0..).zip(corners) {
            search.spend(terrain.in_sight(position, true, |to| pairs.push([from, to])))?;
        }
        pairs.as_flattened().iter().for_each(|&corner| degrees[corner as usize] += 1);
        let mut edges: Vec<Vec<Edge>> = degrees.into_iter().map(Vec::with_capacity).collect();
        for [a, b] in pairs {
            search.tick()?;
            let cost = octile_distance(corners[a as usize], corners[b as usize]);
            edges[a as usize].push(Edge { cost, to: b, via: NO_NODE });
            edges[b as usize].push(Edge { cost, to: a, via: NO_NODE });
        }
        Ok(Self { edges, near: vec![UNREACHABLE; corners.len()], shortcuts: Vec::new(), work: 0 })
    }

    /// The corners that were removed, in order, and the rest.
    fn contract(
        &mut self,
        queries: usize,
        search: &mut Search<'_>,
    ) -> Result<(Vec<u32>, Vec<u32>), OutOfBudget> {
        let (mut removed, mut core) = (Vec::new(), Vec::from_iter(0..self.edges.len() as u32));
        // No two neighbours go in one round, which keeps the climbs short.
        let mut touched_in = vec![0; core.len()];
        let (mut round, mut allowed, mut pays) = (0, 0, queries >= FEWEST_QUERIES);
        while pays && !core.is_empty() {
            round += 1;
            let (before, work_before) = (core.len(), self.work);
            let mut waiting = Vec::new();
            core.indirect_sort_by_key(|&corner| self.edges[corner as usize].len());
            for corner in core {
                let work = self.work;
                if touched_in[corner as usize] != round && self.plan(corner, allowed) {
                    self.edges[corner as usize].iter().for_each(|edge| touched_in[edge.to as usize] = round);
                    self.remove(corner);
                    removed.push(corner);
                } else {
                    waiting.push(corner);
                }
                search.spend(1 + ((self.work - work) / 256) as usize)?;
            }
            core = waiting;
            let gone = before - core.len();
            let saving = (gone as u64).saturating_mul(queries as u64) / QUERIES_FOR_AN_EDGE;
            pays = saving > self.work - work_before + before as u64;
            if 4 * gone < before {
                allowed += 1 + allowed / 2;
            }
        }
        Ok((removed, core))
    }

    /// Lists the shortcuts that removing a corner needs, unless that adds more than `allowed` edges in all.
    fn plan(&mut self, corner: u32, allowed: usize) -> bool {
        let Self { edges, near, shortcuts, work } = self;
        let own = &edges[corner as usize];
        if own.len() > MOST_EDGES {
            return false;
        }
        shortcuts.clear();
        for (nth, first) in own.iter().enumerate().skip(1) {
            let around = &edges[first.to as usize];
            around.iter().for_each(|edge| near[edge.to as usize] = edge.cost);
            near[corner as usize] = UNREACHABLE;
            for second in &own[..nth] {
                // Another way of one or two edges makes a shortcut needless. Longer ones are not looked for.
                let cost = first.cost + second.cost;
                let onward = &edges[second.to as usize];
                let is_needless = near[second.to as usize] <= cost
                    || onward
                        .iter()
                        .fold(UNREACHABLE, |least, edge| least.min(near[edge.to as usize] + edge.cost))
                        <= cost;
                *work += onward.len() as u64;
                if !is_needless {
                    shortcuts.push((first.to, Edge { cost, to: second.to, via: corner }));
                }
            }
            around.iter().for_each(|edge| near[edge.to as usize] = UNREACHABLE);
            *work += 2 * around.len() as u64;
            if shortcuts.len() > own.len() + allowed {
                return false;
            }
        }
        true
    }

    /// Carries out the last plan.
    fn remove(&mut self, corner: u32) {
        for nth in 0..self.edges[corner as usize].len() {
            let neighbour = self.edges[corner as usize][nth].to;
            self.edges[neighbour as usize].retain(|edge| edge.to != corner);
        }
        for &(from, edge) in &self.shortcuts {
            for (from, edge) in [(from, edge), (edge.to, Edge { to: from, ..edge })] {
                let edges = &mut self.edges[from as usize];
                match edges.iter_mut().find(|old| old.to == edge.to) {
                    Some(longer) => *longer = edge,
                    None => edges.push(edge),
                }
            }
        }
    }
}
