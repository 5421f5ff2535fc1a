//! What a sequence of turns costs a robot at best, worked out one turn at a time.
//!
//! All that matters about the turns so far is how much dearer each stance is than the cheapest. Few such *frontiers*
//! occur, so each gets a number, and what a turn does to it is worked out once.

use std::collections::HashMap;

use super::machine::{Frame, Machine};
use super::routes::{IMPOSSIBLE, Routes};
use crate::pieces::{TURNS, Turn};
use crate::search::cost::{MoveCost, PathCost};
use crate::search::two_phase::View;

/// Stances, cheapest first, each after its cost above the first.
type Frontier = Vec<(u32, usize)>;

/// The most stances in a frontier.
const WIDEST: usize = 6;
/// A path cost's state is this many times a frontier's number, plus a frame's. Frontiers that differ only in the names of the
/// cube's sides share a number.
const FRAMES: u32 = 32;

fn split(state: u32) -> (usize, usize) {
    ((state / FRAMES) as usize, (state % FRAMES) as usize)
}

const UNKNOWN: PathCost = PathCost { state: u32::MAX, cost: 0 };

pub(super) struct RobotCost<'a> {
    routes: &'a Routes,
    frames: &'a [Frame],
    /// For each frame and each turn in the view, that turn before the frame's renaming.
    turns: Vec<[u8; TURNS]>,
    /// The stances to end in.
    goals: Vec<usize>,
    frontiers: Vec<Frontier>,
    numbers: HashMap<Frontier, u32>,
    /// For each frontier and turn, the next frontier and the added cost.
    steps: Vec<[PathCost; TURNS]>,
    rate: u32,
}

impl<'a> RobotCost<'a> {
    /// In an inverse view the turns come last first, so the robot is run backwards.
    pub fn new(machine: &'a Machine, view: View, rate: u32) -> Self {
        let (routes, starts, goals) = match view.is_inverse {
            false => (&machine.forwards, vec![0], machine.ends.clone()),
            true => (&machine.backwards, machine.ends.clone(), vec![0]),
        };
        let frontiers = vec![starts.into_iter().map(|stance| (0, stance)).collect()];
        let turns = machine
            .frames
            .iter()
            .map(|frame| std::array::from_fn(|turn| frame.old_turns[view.real(turn)] as u8))
            .collect();
        Self {
            routes,
            frames: &machine.frames,
            turns,
            goals,
            frontiers,
            numbers: HashMap::new(),
            steps: vec![[UNKNOWN; TURNS]],
            rate,
        }
    }

    #[cold]
    fn work_out(&mut self, frontier: usize, turn: Turn) -> PathCost {
        let legs = |&(extra, from): &(u32, usize)| {
            self.routes.legs[from][turn].iter().map(move |leg| (extra + leg.cost, leg.to))
        };
        let mut next: Frontier = self.frontiers[frontier].iter().flat_map(legs).collect();
        next.sort_unstable();
        let cost = next.first().map_or(IMPOSSIBLE, |&(cost, _)| cost);
        // A stance that is dearer by half a turn's work is hardly ever worth it, and keeping it would multiply frontiers.
        next.retain_mut(|(extra, _)| {
            *extra -= cost;
            2 * *extra <= self.rate
        });
        let mut next = self.routes.without_drifts(next, |&(extra, stance)| (stance, extra));
        next.truncate(WIDEST);
        let ways = self.frames.len();
        let frame = next.first().map_or(0, |&(_, stance)| stance % ways);
        next.iter_mut().for_each(|(_, stance)| {
            *stance = *stance / ways * ways + self.frames[frame].old_ways[*stance % ways]
        });
        next.sort_unstable();
        let number = *self.numbers.entry(next).or_insert_with_key(|next| {
            self.frontiers.push(next.clone());
            self.steps.push([UNKNOWN; TURNS]);
            self.frontiers.len() as u32 - 1
        });
        let state = number * FRAMES + frame as u32;
        self.steps[frontier][turn] = PathCost { state, cost };
        PathCost { state, cost }
    }
}

impl MoveCost for RobotCost<'_> {
    const MINDS_ORDER: bool = true;
    const LEAST: u32 = 0;
    const BATCH: usize = 24;

    fn rate(&self) -> u32 {
        self.rate
    }

    #[inline]
    fn after(&mut self, spent: PathCost, turn: Turn) -> Option<PathCost> {
        let (frontier, frame) = split(spent.state);
        let turn = usize::from(self.turns[frame][turn]);
        let known = self.steps[frontier][turn];
        let step = if known.state == UNKNOWN.state { self.work_out(frontier, turn) } else { known };
        let state = step.state / FRAMES * FRAMES + self.frames[frame].ways[split(step.state).1] as u32;
        (step.cost < IMPOSSIBLE).then_some(PathCost { state, cost: spent.cost + step.cost })
    }

    fn total(&mut self, spent: PathCost) -> u32 {
        let ((frontier, frame), ways) = (split(spent.state), self.frames.len());
        let real = |&(extra, stance): &(u32, usize)| {
            (extra, stance / ways * ways + self.frames[frame].ways[stance % ways])
        };
        let closed = self.frontiers[frontier]
            .iter()
            .map(real)
            .flat_map(|(extra, from)| self.goals.iter().map(move |&to| (extra, from, to)))
            .map(|(extra, from, to)| extra + self.routes.drifts[from][to].cost);
        closed.min().filter(|&cost| cost < IMPOSSIBLE).map_or(u32::MAX, |cost| spent.cost + cost)
    }
}
