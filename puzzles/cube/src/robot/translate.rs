//! The cheapest actions that make some given turns.

use std::collections::BTreeMap;

use super::machine::Machine;
use super::routes::{IMPOSSIBLE, Leg};
use crate::pieces::Turn;

/// For each stance that can be reached, the cheapest cost and its actions.
type Ways = BTreeMap<usize, (u32, Vec<usize>)>;

fn offer(ways: &mut Ways, (cost, actions): &(u32, Vec<usize>), leg: &Leg) {
    let rank = (cost + leg.cost, actions.len() + leg.actions.len());
    if ways.get(&leg.to).is_none_or(|(cost, actions)| rank < (*cost, actions.len())) {
        ways.insert(leg.to, (rank.0, [&actions[..], &leg.actions].concat()));
    }
}

impl Machine {
    /// The cost and the actions, or `None` if the robot cannot make these turns.
    pub fn translate(&self, turns: &[Turn]) -> Option<(u32, Vec<usize>)> {
        let after = |ways: Ways, &turn: &Turn| {
            let mut next = Ways::new();
            ways.iter().for_each(|(&from, way)| {
                self.forwards.legs[from][turn].iter().for_each(|leg| offer(&mut next, way, leg))
            });
            next
        };
        let mut ways = Ways::from([(0, (0, Vec::new()))]);
        // Turns of opposite faces may come in either order.
        for run in turns.chunk_by(|one, other| one / 3 % 3 == other / 3 % 3) {
            let reversed = run.iter().rev().fold(ways.clone(), after);
            ways = run.iter().fold(ways, after);
            reversed
                .into_iter()
                .for_each(|(to, way)| offer(&mut ways, &way, &Leg { to, cost: 0, actions: Vec::new() }));
        }
        let mut ends = Ways::new();
        ways.iter().for_each(|(&from, way)| {
            self.ends.iter().for_each(|&to| offer(&mut ends, way, &self.forwards.drifts[from][to]))
        });
        ends.into_values()
            .min_by_key(|(cost, actions)| (*cost, actions.len()))
            .filter(|&(cost, _)| cost < IMPOSSIBLE)
    }
}
