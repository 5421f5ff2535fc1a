//! Kociemba's two phases: into the subgroup in every cheap way, and from each of those to the end within it.
//!
//! What is cheap is up to a [`MoveCost`]: the fewest turns, or the least work for a robot.

use std::ops::RangeInclusive;

use unriddle_core::{Clock, OutOfBudget};

use super::Heuristic;
use super::coordinates::{Coordinates, ORDERS, SUBGROUP, rank};
use super::cost::{MoveCost, PathCost, TurnCount};
use super::path::{Path, each_turn};
use super::slopes::Slopes;
use super::symmetry::{KEEPING_AXIS, UPRIGHT, upright_turn};
use crate::pieces::{Pieces, TURNED, TURNS, Turn, undoing};

/// Leaving the subgroup and coming back to it takes at least this many turns.
const DETOUR: u32 = 5;
/// A longer second phase takes more time than finding another first phase.
const LONGEST_ENDING: u32 = 11;

/// One of six ways to look at a position: with each axis upright, and each as it is or inverted.
#[derive(Clone, Copy)]
pub(crate) struct View {
    axis: usize,
    pub is_inverse: bool,
}

impl View {
    pub fn all() -> [Self; 6] {
        std::array::from_fn(|index| Self { axis: index % 3, is_inverse: index >= 3 })
    }

    /// Those in which a position looks different. A symmetric one would be searched several times over.
    pub fn distinct(pieces: &Pieces) -> Vec<Self> {
        let (all, seen) = (Self::all(), Self::all().map(|view| view.of(pieces)));
        (0..all.len())
            .filter(|&index| !seen[..index].contains(&seen[index]))
            .map(|index| all[index])
            .collect()
    }

    fn of(self, pieces: &Pieces) -> Pieces {
        UPRIGHT[self.axis].carry(&if self.is_inverse { pieces.inverse() } else { *pieces })
    }

    /// A turn in this view, as the cube itself gets it. For an inverse, those come in reverse order.
    pub fn real(self, turn: Turn) -> Turn {
        upright_turn(if self.is_inverse { undoing(turn) } else { turn }, 3 - self.axis)
    }
}

#[derive(Clone, Copy)]
struct Node {
    path: Path,
    coords: Coordinates,
    spent: PathCost,
    start: u16,
    /// The order of the corners.
    corners: u16,
}

/// A position to search from. Turns made *before* a scramble solve it when made *after* the rest, so each such tail
/// gives further openings of the same total length. More of those are short, and a short one is likelier to succeed.
struct Start {
    tail: Path,
    pieces: Pieces,
}

/// The search in one view.
pub(crate) struct TwoPhase<T> {
    view: View,
    /// By the length of their tails, from none.
    starts: Vec<Start>,
    roots: Vec<Node>,
    /// Whether the roots' distances come from a large table.
    are_exact: bool,
    move_cost: T,
    /// A bit for each turn that may start a tail, or an opening that has none.
    first_turns: u32,
    /// Only a solution that costs less than this is wanted. It falls with each that is found.
    pub to_beat: u32,
    /// The search stops at a solution that costs no more than this.
    pub enough: u32,
    /// The last solution that was found, for the cube itself.
    pub best: Option<Vec<Turn>>,
    /// The first phases that have been tried. This does not depend on the tables.
    pub openings: u64,
    /// The nodes that have been expanded, in both phases.
    pub nodes: u64,
    /// The search stops when it has had this many openings, or this many nodes.
    pub limits: [u64; 2],
    // These are kept only to spare allocations.
    levels: Vec<Vec<Node>>,
    entries: Vec<u32>,
    slopes: Vec<Slopes>,
}

impl TwoPhase<TurnCount> {
    /// Of the first turns that the position's own symmetries make alike, keeps one. That spares up to 16 times the work.
    pub fn skip_symmetric_turns(&mut self) {
        let pieces = self.starts[0].pieces;
        let own: Vec<_> = KEEPING_AXIS.iter().filter(|way| way.carry(&pieces) == pieces).collect();
        let is_first = |&turn: &Turn| own.iter().all(|way| way.turn(turn) >= turn);
        self.first_turns = (0..TURNS).filter(is_first).map(|turn| 1 << turn).sum();
    }
}

impl<T: MoveCost> TwoPhase<T> {
    fn longest_tail(&self) -> usize {
        self.starts.last().map_or(0, |start| start.tail.turns().len())
    }

    /// Adds the starts whose tails are one turn longer.
    fn lengthen_tails(&mut self) {
        let longest = self.longest_tail();
        let tails = self.starts.iter().map(|start| start.tail).filter(|tail| tail.turns().len() == longest);
        let first_turns = self.first_turns;
        // A tail that began with one of the subgroup's turns would only be part of an ending.
        let longer = tails.flat_map(|tail| {
            each_turn(tail.followers())
                .filter(|turn| longest > 0 || (!SUBGROUP.contains(turn) && first_turns >> turn & 1 == 1))
                .map(move |turn| tail.then(turn))
        });
        let start = |tail: Path| Start {
            tail,
            pieces: tail.turns().rfold(self.starts[0].pieces, |pieces, turn| TURNED[turn].then(&pieces)),
        };
        self.starts.extend(longer.map(start).collect::<Vec<_>>());
    }

    pub fn new(pieces: &Pieces, view: View, move_cost: T) -> Self {
        Self {
            view,
            starts: vec![Start { tail: Path::default(), pieces: view.of(pieces) }],
            roots: Vec::new(),
            are_exact: false,
            move_cost,
            first_turns: u32::MAX,
            to_beat: u32::MAX,
            enough: 0,
            best: None,
            openings: 0,
            nodes: 0,
            limits: [u64::MAX; 2],
            levels: vec![Vec::new(); Path::LONGEST - LONGEST_ENDING as usize + 4],
            entries: Vec::new(),
            slopes: Vec::new(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.to_beat <= self.enough || self.openings >= self.limits[0] || self.nodes >= self.limits[1]
    }

    /// Tries the first phases whose cost is in one range, and the length of whose tail is in another.
    ///
    /// If each range is one number of turns, they are tried in an order that the tables have no part in.
    pub fn try_openings(
        &mut self,
        costs: RangeInclusive<u32>,
        tails: RangeInclusive<usize>,
        heuristic: &Heuristic,
        clock: Clock<'_>,
    ) -> Result<(), OutOfBudget> {
        while self.longest_tail() < *tails.end() {
            self.lengthen_tails();
        }
        self.plant_roots(heuristic);
        let is_wanted = |root: &&Node| {
            root.spent.cost + self.move_cost.rate() * u32::from(root.coords.distance) <= *costs.end()
                && tails.contains(&self.starts[usize::from(root.start)].tail.turns().len())
        };
        let (roots, before) = (self.roots.iter().filter(is_wanted).copied().collect::<Vec<_>>(), self.nodes);
        for root in roots.iter().filter(|root| root.coords.distance == 0 && costs.contains(&root.spent.cost))
        {
            self.finish(root, heuristic);
        }
        let mut levels = std::mem::take(&mut self.levels);
        let result = self.descend(&roots, &mut levels, &costs, (heuristic, clock));
        self.levels = levels;
        Heuristic::note_nodes(self.nodes - before);
        result
    }

    /// Gives each start its node.
    fn plant_roots(&mut self, heuristic: &Heuristic) {
        if std::mem::replace(&mut self.are_exact, heuristic.is_exact()) != heuristic.is_exact() {
            self.roots.clear();
        }
        let starts = &self.starts[self.roots.len()..];
        let mut positions: Vec<_> = starts.iter().map(|start| Coordinates::of(&start.pieces)).collect();
        heuristic.measure(&mut positions);
        for (Start { tail, pieces }, coords) in starts.iter().zip(positions) {
            self.roots.push(Node {
                path: Path::default(),
                coords,
                spent: PathCost { cost: self.tail_estimate(*tail), ..PathCost::default() },
                start: self.roots.len() as u16,
                corners: rank(&pieces.corners.homes) as u16,
            });
        }
    }

    /// What a tail is charged at the start, before its true cost can be known.
    fn tail_estimate(&self, tail: Path) -> u32 {
        tail.turns().len() as u32 * self.move_cost.rate()
    }

    fn followers(path: Path) -> u32 {
        if T::MINDS_ORDER { path.followers_in_any_order() } else { path.followers() }
    }

    fn descend(
        &mut self,
        nodes: &[Node],
        levels: &mut [Vec<Node>],
        costs: &RangeInclusive<u32>,
        (heuristic, clock): (&Heuristic, Clock<'_>),
    ) -> Result<(), OutOfBudget> {
        let (Some((children, deeper)), most, rate) =
            (levels.split_first_mut(), *costs.end(), self.move_cost.rate())
        else {
            return Ok(());
        };
        for batch in nodes.chunks(T::BATCH) {
            if self.is_over() {
                break;
            }
            clock.check()?;
            self.expand(batch, most, heuristic, children);
            children.retain(|node| {
                // After one of the subgroup's own turns, it is an earlier opening with a longer ending.
                if node.coords.distance == 0
                    && costs.contains(&node.spent.cost)
                    && !SUBGROUP.contains(&node.path.last())
                    && !self.is_over()
                {
                    self.finish(node, heuristic);
                }
                node.coords.distance > 0 || node.spent.cost + rate * DETOUR <= most
            });
            self.descend(children, deeper, costs, (heuristic, clock))?;
        }
        Ok(())
    }

    /// The nodes one turn on, from which the subgroup may be reached at a cost of `most`.
    fn expand(&mut self, parents: &[Node], most: u32, heuristic: &Heuristic, children: &mut Vec<Node>) {
        let (small, rate, first_turns) = (heuristic.small, self.move_cost.rate(), self.first_turns);
        let turns = |parent: &Node| {
            let is_first = parent.start == 0 && parent.path.is_empty();
            Self::followers(parent.path) & if is_first { first_turns } else { u32::MAX }
        };
        let positions = parents.iter().map(|parent| (parent.coords, turns(parent)));
        heuristic.slopes(positions, &mut self.entries, &mut self.slopes);
        children.clear();
        for (parent, slopes) in parents.iter().zip(&self.slopes) {
            let Some(spare) = most.checked_sub(parent.spent.cost + T::LEAST) else { continue };
            for turn in each_turn(turns(parent) & slopes.within(parent.coords.distance, spare / rate)) {
                let distance = slopes.after(parent.coords.distance, turn);
                let is_cheap = |spent: &PathCost| spent.cost + rate * u32::from(distance) <= most;
                if let Some(spent) = self.move_cost.after(parent.spent, turn).filter(is_cheap) {
                    children.push(Node {
                        path: parent.path.then(turn),
                        coords: Coordinates { distance, ..small.turned(parent.coords, turn) },
                        spent,
                        start: parent.start,
                        corners: small.corners[usize::from(parent.corners)][turn],
                    });
                }
            }
        }
        self.nodes += parents.len() as u64;
    }

    fn finish(&mut self, node: &Node, heuristic: &Heuristic) {
        self.openings += 1;
        let (small, rate, order) = (heuristic.small, self.move_cost.rate(), usize::from(node.coords.slice));
        let (start, corners) = (&self.starts[usize::from(node.start)], usize::from(node.corners));
        let affordable = self.to_beat.saturating_sub(node.spent.cost + 1) / rate;
        let longest = LONGEST_ENDING.min((Path::LONGEST - node.path.turns().len()) as u32).min(affordable);
        let distance = u32::from(small.by_corners[corners * ORDERS + order]);
        if distance <= longest {
            let edges = rank(
                &node.path.turns().fold(start.pieces.edges.homes, |homes, turn| {
                    TURNED[turn].edges.homes.map(|from| homes[usize::from(from)])
                })[..8],
            );
            if heuristic
                .endings()
                .is_none_or(|endings| u32::from(endings.distance(corners, edges)) <= longest)
            {
                self.end([corners, edges, order], node, longest, heuristic);
            }
        }
    }

    /// The second phase, from the orders of the corners, the edges and the slice.
    fn end(
        &mut self,
        orders @ [corners, edges, slice]: [usize; 3],
        node @ &Node { path, spent, .. }: &Node,
        left: u32,
        heuristic: &Heuristic,
    ) {
        if orders == [0; 3] {
            return self.accept(node);
        }
        self.nodes += 1;
        let (small, rate, followers) = (&heuristic.small, self.move_cost.rate(), Self::followers(path));
        let rows = (&small.corners[corners], &small.edges[edges], &small.slices[slice]);
        let next = |index: usize| {
            [rows.0[SUBGROUP[index]].into(), rows.1[index].into(), rows.2[SUBGROUP[index]].into()]
        };
        // All are looked up before any is judged, so that the look-ups overlap.
        let mut distances = [0; SUBGROUP.len()];
        for (index, distance) in distances.iter_mut().enumerate() {
            let [corners, edges, slice]: [usize; 3] = next(index);
            *distance =
                small.by_corners[corners * ORDERS + slice].max(small.by_edges[edges * ORDERS + slice]);
        }
        if let Some(endings) = heuristic.endings() {
            for (index, distance) in distances.iter_mut().enumerate() {
                let [corners, edges, _]: [usize; 3] = next(index);
                *distance = endings.distance(corners, edges).max(*distance);
            }
        }
        let near: u32 = (0..)
            .zip(distances)
            .map(|(index, distance)| u32::from(u32::from(distance) < left) << index)
            .sum();
        for index in each_turn(near).filter(|&index| followers >> SUBGROUP[index] & 1 == 1) {
            let is_cheap = |spent: &PathCost| spent.cost + rate * u32::from(distances[index]) < self.to_beat;
            if let Some(spent) = self.move_cost.after(spent, SUBGROUP[index]).filter(is_cheap)
                && self.to_beat > self.enough
                && self.nodes < self.limits[1]
            {
                self.end(
                    next(index),
                    &Node { path: path.then(SUBGROUP[index]), spent, ..*node },
                    left - 1,
                    heuristic,
                );
            }
        }
    }

    fn accept(&mut self, &Node { path, spent, start, .. }: &Node) {
        let tail = self.starts[usize::from(start)].tail;
        let spent = PathCost { cost: spent.cost - self.tail_estimate(tail), ..spent };
        let total = tail
            .turns()
            .try_fold(spent, |spent, turn| self.move_cost.after(spent, turn))
            .map_or(u32::MAX, |spent| self.move_cost.total(spent));
        if total < self.to_beat {
            let turns = path.turns().chain(tail.turns()).map(|turn| self.view.real(turn));
            (self.to_beat, self.best) =
                (total, Some(if self.view.is_inverse { turns.rev().collect() } else { turns.collect() }));
        }
    }
}
