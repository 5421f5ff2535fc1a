//! Costs across the core from a few nodes on its rim. No path is shorter than the difference between its ends.

use unriddle_core::{OutOfBudget, Search};

use super::frontier::{Frontier, Meeting};
use super::hierarchy::{Hierarchy, NO_NODE};
use super::subgoals::{Cost, UNREACHABLE};

/// A landmark lies as far as can be in each of these directions.
const DIRECTIONS: [[i64; 2]; 8] = [[1, 1], [-1, -1], [1, -1], [-1, 1], [1, 0], [-1, 0], [0, 1], [0, -1]];

type Distances = [Cost; DIRECTIONS.len()];

pub(super) struct Landmarks {
    /// For each node of the core.
    distances: Vec<Distances>,
    core: usize,
}

impl Landmarks {
    pub fn new(graph: &Hierarchy, search: &mut Search<'_>) -> Result<Self, OutOfBudget> {
        let (core, nodes) = (graph.core, graph.positions.len());
        let mut distances = vec![[UNREACHABLE; DIRECTIONS.len()]; nodes - core];
        let (mut frontier, nowhere) = (Frontier::new(nodes), vec![UNREACHABLE; nodes]);
        let centre = [0, 1].map(|axis| {
            graph.positions[core..].iter().map(|position| i64::from(position[axis])).sum::<i64>()
                / (nodes - core).max(1) as i64
        });
        for (nth, [across, down]) in DIRECTIONS.into_iter().enumerate() {
            let reach = |&node: &usize| {
                let [x, y] = [0, 1].map(|axis| i64::from(graph.positions[node][axis]) - centre[axis]);
                4 * (x * across + y * down) - (x * down - y * across).abs()
            };
            let Some(landmark) = (core..nodes).max_by_key(reach) else { break };
            frontier.clear();
            frontier.offer(landmark as u32, 0, NO_NODE);
            frontier.cross(graph, &nowhere, Meeting::NONE, |_| 0, search)?;
            distances
                .iter_mut()
                .zip(&frontier.costs[core..])
                .for_each(|(distances, &cost)| distances[nth] = cost);
        }
        Ok(Self { distances, core })
    }

    /// A lower bound on the cost from a node of the core to the end that `goal` has climbed from.
    pub fn towards(&self, goal: &Frontier) -> impl Fn(usize) -> Cost {
        let mut of_goal = [UNREACHABLE; DIRECTIONS.len()];
        for node in goal.reached.iter().map(|&node| node as usize).filter(|&node| node >= self.core) {
            for (least, cost) in of_goal.iter_mut().zip(self.distances[node - self.core]) {
                *least = (*least).min(cost + goal.costs[node]);
            }
        }
        move |node| {
            let pairs = self.distances[node - self.core].iter().zip(&of_goal);
            pairs.fold(0, |most, (here, there)| most.max((here - there).abs()))
        }
    }
}
