//! Shortest paths in eight directions, as in the Moving AI benchmarks.
//!
//! Paths bend only at corners, so those make the graph (`terrain`). As many as pays are bridged by shortcuts
//! (`hierarchy`), and A* crosses the rest (`frontier`), led by `landmarks`.

mod buckets;
mod frontier;
mod hierarchy;
mod landmarks;
mod subgoals;
#[cfg(test)]
mod tests;

use frontier::{Frontier, Meeting};
use hierarchy::{Hierarchy, NO_NODE};
use landmarks::Landmarks;
use subgoals::{MapPoint, STRAIGHT, SubgoalMap, UNREACHABLE, octile_distance};
use unriddle_core::{Cell, OutOfBudget, Search};

/// Each landmark costs a search of the whole core, which fewer queries than this do not repay.
const QUERIES_FOR_LANDMARKS: usize = 500;

/// Answers many queries on one map. A diagonal step costs √2 and may not cut a corner.
pub struct Planner {
    terrain: SubgoalMap,
    graph: Hierarchy,
    landmarks: Option<Landmarks>,
    /// From the start and from the goal of the last query.
    frontiers: [Frontier; 2],
}

impl Planner {
    /// Prepares a map, whose cells are in reading order, as far as is worth it for this many queries.
    pub fn new(
        columns: usize,
        open: &[bool],
        queries: usize,
        search: &mut Search<'_>,
    ) -> Result<Self, OutOfBudget> {
        let terrain = SubgoalMap::new(columns, open, search)?;
        let graph = Hierarchy::new(&terrain, queries, search)?;
        let landmarks =
            (queries >= QUERIES_FOR_LANDMARKS).then(|| Landmarks::new(&graph, search)).transpose()?;
        let frontiers = [(); 2].map(|()| Frontier::new(graph.positions.len()));
        Ok(Self { terrain, graph, landmarks, frontiers })
    }

    /// The length of a shortest path, or `None` if there is none, as when an end is a wall or off the map.
    pub fn cost(
        &mut self,
        from: Cell,
        to: Cell,
        search: &mut Search<'_>,
    ) -> Result<Option<f64>, OutOfBudget> {
        Ok(self.join(from, to, search)?.map(|(_, meeting)| meeting.cost as f64 / STRAIGHT as f64))
    }

    /// Every cell of a shortest path, both ends included, or `None` if there is none.
    pub fn path(
        &mut self,
        from: Cell,
        to: Cell,
        search: &mut Search<'_>,
    ) -> Result<Option<Vec<Cell>>, OutOfBudget> {
        let Some(([start, goal], meeting)) = self.join(from, to, search)? else { return Ok(None) };
        let mut chain = Vec::new();
        if meeting.node != NO_NODE {
            chain.extend(self.frontiers[0].trail(meeting.node));
            chain.reverse();
            chain.extend(self.frontiers[1].trail(meeting.node).skip(1));
        }
        let (mut path, mut at) = (vec![from], start);
        for next in self.graph.unpack(chain).into_iter().chain([goal]) {
            search.tick()?;
            path.extend(self.terrain.walk(at, next).map(subgoals::cell));
            at = next;
        }
        Ok(Some(path))
    }

    /// The ends as positions, and how a shortest path joins them. It meets no node if it is a direct path.
    fn join(
        &mut self,
        from: Cell,
        to: Cell,
        search: &mut Search<'_>,
    ) -> Result<Option<([MapPoint; 2], Meeting)>, OutOfBudget> {
        let Self { terrain, graph, landmarks, frontiers } = self;
        let (Some(start), Some(goal)) = (terrain.position(from), terrain.position(to)) else {
            return Ok(None);
        };
        search.spend(1 + from.row.abs_diff(to.row).max(from.column.abs_diff(to.column)) / 64)?;
        if terrain.has_direct_path(start, goal) {
            return Ok(Some(([start, goal], Meeting { cost: octile_distance(start, goal), node: NO_NODE })));
        }
        for (frontier, end) in frontiers.iter_mut().zip([start, goal]) {
            frontier.clear();
            let mut link = |corner: u32| {
                let cost = octile_distance(end, terrain.corners[corner as usize]);
                frontier.offer(graph.node_of_corner[corner as usize], cost, NO_NODE);
            };
            match terrain.corner_at(end) {
                Some(corner) => link(corner),
                None => search.spend(terrain.in_sight(end, false, link))?,
            }
            frontier.climb(graph, search)?;
        }
        let [forward, backward] = frontiers;
        let meeting = |&node: &u32| Meeting {
            cost: forward.costs[node as usize] + backward.costs[node as usize],
            node,
        };
        let mut best = backward.reached.iter().map(meeting).fold(Meeting::NONE, Meeting::min);
        if backward.reached.iter().any(|&node| node as usize >= graph.core) {
            let bound = landmarks.as_ref().map(|landmarks| landmarks.towards(backward));
            let estimate = |node| {
                octile_distance(graph.positions[node], goal)
                    .max(bound.as_ref().map_or(0, |bound| bound(node)))
            };
            best = forward.cross(graph, &backward.costs, best, estimate, search)?;
        }
        Ok((best.cost < UNREACHABLE).then_some(([start, goal], best)))
    }
}
