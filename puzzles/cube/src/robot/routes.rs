//! The cheapest ways between a robot's stances, that make one turn or none.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::pieces::{TURNS, Turn};

pub(super) const IMPOSSIBLE: u32 = u32::MAX / 4;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub to: usize,
    pub action: usize,
    pub cost: u32,
    /// What it turns, by the face where that side of the cube started.
    pub turn: Option<Turn>,
}

/// The cheapest way from one stance to another that makes one turn.
#[derive(Clone)]
pub(super) struct Leg {
    pub to: usize,
    pub cost: u32,
    pub actions: Vec<usize>,
}

/// The ways between stances, forwards or backwards in time.
pub(super) struct Routes {
    /// For each stance and turn, the legs that end with that turn, less those that are another leg and then a drift.
    pub legs: Vec<[Vec<Leg>; TURNS]>,
    /// From each stance to each, the cheapest way that turns nothing.
    pub drifts: Vec<Vec<Leg>>,
}

impl Routes {
    /// Stances are numbered `state * ways + way`. Those of one state have the same edges in the same order, so the
    /// routes from one serve for all.
    pub fn new(edges: &[Vec<Edge>], ways: usize) -> Self {
        let mut routes = Self { legs: Vec::new(), drifts: Vec::new() };
        for first in (0..edges.len()).step_by(ways) {
            let paths = paths_from(first, edges);
            for from in first..first + ways {
                let mut legs = <[Vec<Leg>; TURNS]>::default();
                let mut drifts: Vec<Leg> =
                    (0..edges.len()).map(|to| Leg { to, cost: IMPOSSIBLE, actions: Vec::new() }).collect();
                for (leg, turn) in paths.iter().map(|path| follow(from, path, edges)) {
                    match turn {
                        Some(turn) => legs[turn].push(leg),
                        None => drifts[leg.to] = leg.clone(),
                    }
                }
                routes.legs.push(legs);
                routes.drifts.push(drifts);
            }
        }
        let all = std::mem::take(&mut routes.legs).into_iter();
        routes.legs =
            all.map(|legs| legs.map(|legs| routes.without_drifts(legs, |leg| (leg.to, leg.cost)))).collect();
        routes
    }

    /// Of some stances with their costs, cheapest first, those that cannot be had as cheaply by drifting from another.
    pub fn without_drifts<T>(&self, items: Vec<T>, split: impl Fn(&T) -> (usize, u32)) -> Vec<T> {
        let mut kept: Vec<T> = Vec::new();
        for item in items {
            let (to, cost) = split(&item);
            if kept.iter().map(&split).all(|(from, before)| before + self.drifts[from][to].cost > cost) {
                kept.push(item);
            }
        }
        kept
    }
}

/// Two turns as one, unless they are of different faces or cancel.
fn together(made: Option<Turn>, turn: Turn) -> Option<Turn> {
    let Some(made) = made else { return Some(turn) };
    let quarters = (made % 3 + turn % 3 + 2) % 4;
    (made / 3 == turn / 3 && quarters > 0).then(|| made / 3 * 3 + quarters - 1)
}

/// The leg along some edges, each given by its place among those of its stance, and the turn that it makes.
fn follow(from: usize, path: &[usize], edges: &[Vec<Edge>]) -> (Leg, Option<Turn>) {
    let (mut leg, mut made) = (Leg { to: from, cost: 0, actions: Vec::with_capacity(path.len()) }, None);
    for &index in path {
        let edge = edges[leg.to][index];
        (leg.to, leg.cost, made) =
            (edge.to, leg.cost + edge.cost, edge.turn.map_or(made, |turn| together(made, turn)));
        leg.actions.push(edge.action);
    }
    (leg, made)
}

/// The cheapest paths that turn nothing or that end in turning, cheapest first, by Dijkstra's search over a stance and
/// the one turn so far, which may take several actions.
fn paths_from(from: usize, edges: &[Vec<Edge>]) -> Vec<Vec<usize>> {
    let (mut paths, mut is_settled) = (Vec::new(), vec![[false; TURNS + 1]; edges.len()]);
    // Among equal costs, fewer actions win.
    let mut queue = BinaryHeap::from([Reverse((0, 0, true, from, None, Vec::new()))]);
    while let Some(Reverse((cost, length, is_leg, stance, made, path))) = queue.pop() {
        if std::mem::replace(&mut is_settled[stance][made.unwrap_or(TURNS)], true) {
            continue;
        }
        for (index, edge) in edges[stance].iter().enumerate() {
            let Some(sum) = edge.turn.map_or(Some(made), |turn| together(made, turn).map(Some)) else {
                continue;
            };
            if !is_settled[edge.to][sum.unwrap_or(TURNS)] {
                let is_leg = sum.is_none() || edge.turn.is_some();
                queue.push(Reverse((
                    cost + edge.cost,
                    length + 1,
                    is_leg,
                    edge.to,
                    sum,
                    [&path[..], &[index]].concat(),
                )));
            }
        }
        paths.extend(is_leg.then_some(path));
    }
    paths
}
