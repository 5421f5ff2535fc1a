//! Kociemba's two phases: into the subgroup in every cheap way, and from each of those to the end within it.
//!
//! What is cheap is up to a [`MoveCost`]: the fewest turns, or the least work for a robot.

use std::ops::RangeInclusive;

use unriddle_core::{Clock, OutOfBudget};

use super::Heuristic;
use super::coordinates::{Coordinates, ORDERS, SUBGROUP, rank};
use super::cost::{MoveCost, PathCost, TurnCount};
use super::exact::{BATCH, carried, upright};
use super::layout::symmetries;
use super::path::{Path, each_turn};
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
        if self.is_inverse { pieces.inverse() } else { *pieces }.carried(&upright(self.axis))
    }

    /// A turn in this view, as the cube itself gets it. For an inverse, those come in reverse order.
    pub fn real(self, turn: Turn) -> Turn {
        carried(if self.is_inverse { undoing(turn) } else { turn }, 3 - self.axis)
    }
}

#[derive(Clone, Copy)]
struct Node {
    path: Path,
    coords: Coordinates,
    spent: PathCost,
    start: u32,
}

/// A position to search from. Turns made *before* a scramble solve it when made *after* the rest, so each such tail
/// gives further openings of the same total length. More of those are short, and a short one is likelier to succeed.
struct Start {
    tail: Path,
    pieces: Pieces,
    corners: u16,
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
    addresses: Vec<u64>,
}

impl TwoPhase<TurnCount> {
    /// Of the first turns that the position's own symmetries make alike, keeps one. That spares up to 16 times the work.
    pub fn skip_symmetric_turns(&mut self) {
        let pieces = self.starts[0].pieces;
        let own: Vec<_> = symmetries().into_iter().filter(|way| pieces.carried(way) == pieces).collect();
        let is_first =
            |&turn: &Turn| !own.iter().any(|way| TURNED[..turn].contains(&TURNED[turn].carried(way)));
        self.first_turns = (0..TURNS).filter(is_first).map(|turn| 1 << turn).sum();
    }
}

impl<T: MoveCost> TwoPhase<T> {
    /// Adds the starts whose tails are one turn longer.
    pub fn lengthen_tails(&mut self) {
        let longest = self.starts.last().map_or(0, |start| start.tail.turns().len());
        let tails = self.starts.iter().map(|start| start.tail).filter(|tail| tail.turns().len() == longest);
        let first_turns = self.first_turns;
        // A tail that began with one of the subgroup's turns would only be part of an ending.
        let longer = tails.flat_map(|tail| {
            each_turn(tail.followers())
                .filter(|turn| longest > 0 || (!SUBGROUP.contains(turn) && first_turns >> turn & 1 == 1))
                .map(move |turn| tail.then(turn))
        });
        let start = |tail: Path| {
            let pieces = Pieces::solved().after(tail.turns()).then(&self.starts[0].pieces);
            Start { tail, pieces, corners: rank(&pieces.corners.homes) as u16 }
        };
        self.starts.extend(longer.map(start).collect::<Vec<_>>());
    }

    pub fn new(pieces: &Pieces, view: View, move_cost: T) -> Self {
        let pieces = view.of(pieces);
        let starts =
            vec![Start { tail: Path::default(), pieces, corners: rank(&pieces.corners.homes) as u16 }];
        let (roots, limits, addresses) = (Vec::new(), [u64::MAX; 2], Vec::new());
        Self {
            view,
            starts,
            roots,
            are_exact: false,
            move_cost,
            first_turns: u32::MAX,
            to_beat: u32::MAX,
            enough: 0,
            best: None,
            openings: 0,
            nodes: 0,
            limits,
            addresses,
        }
    }

    pub fn is_over(&self) -> bool {
        self.to_beat <= self.enough || self.openings >= self.limits[0] || self.nodes >= self.limits[1]
    }

    /// Tries the first phases whose cost is in a range.
    pub fn try_openings(
        &mut self,
        costs: RangeInclusive<u32>,
        heuristic: &Heuristic,
        clock: Clock<'_>,
    ) -> Result<(), OutOfBudget> {
        if std::mem::replace(&mut self.are_exact, heuristic.is_exact()) != heuristic.is_exact() {
            self.roots.clear();
        }
        for (index, Start { tail, pieces, .. }) in self.starts.iter().enumerate().skip(self.roots.len()) {
            let spent = PathCost { cost: self.tail_estimate(*tail), ..PathCost::default() };
            self.roots.push(Node {
                path: Path::default(),
                coords: heuristic.coords(pieces),
                spent,
                start: index as u32,
            });
        }
        let is_near = |root: &&Node| {
            root.spent.cost + self.move_cost.rate() * u32::from(root.coords.distance) <= *costs.end()
        };
        let (roots, before) = (self.roots.iter().filter(is_near).copied().collect::<Vec<_>>(), self.nodes);
        for root in roots.iter().filter(|root| root.coords.distance == 0 && costs.contains(&root.spent.cost))
        {
            self.finish(root, heuristic);
        }
        let result = self.descend(
            &roots,
            &mut vec![Vec::new(); Path::LONGEST - LONGEST_ENDING as usize + 4],
            &costs,
            (heuristic, clock),
        );
        heuristic.note_nodes(self.nodes - before);
        result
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
        for batch in nodes.chunks(BATCH) {
            if self.is_over() {
                break;
            }
            clock.check()?;
            children.clear();
            for parent in batch {
                let needed = rate * u32::from(parent.coords.distance.saturating_sub(1));
                let is_first = parent.start == 0 && parent.path.turns().len() == 0;
                let turns = if is_first { self.first_turns } else { u32::MAX } & Self::followers(parent.path);
                children.extend(each_turn(turns).filter_map(|turn| {
                    let spent = self
                        .move_cost
                        .after(parent.spent, turn)
                        .filter(|spent| spent.cost + needed <= most)?;
                    Some(Node { path: parent.path.then(turn), spent, ..*parent })
                }));
            }
            self.nodes += batch.len() as u64;
            let is_wanted = |node: &Node| node.spent.cost + rate * u32::from(node.coords.distance) <= most;
            heuristic.sift(
                children,
                &mut self.addresses,
                |node| (&mut node.coords, node.path.last()),
                is_wanted,
            );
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

    fn finish(&mut self, node: &Node, heuristic: &Heuristic) {
        self.openings += 1;
        let (small, rate, order) = (&heuristic.small, self.move_cost.rate(), usize::from(node.coords.slice));
        let start = &self.starts[node.start as usize];
        let corners = node
            .path
            .turns()
            .fold(usize::from(start.corners), |corners, turn| small.corners[corners][turn].into());
        let affordable = self.to_beat.saturating_sub(node.spent.cost + 1) / rate;
        let longest = LONGEST_ENDING.min((Path::LONGEST - node.path.turns().len()) as u32).min(affordable);
        let distance = u32::from(small.by_corners[corners * ORDERS + order]);
        if distance <= longest {
            let edges = rank(
                &node.path.turns().fold(start.pieces.edges.homes, |homes, turn| {
                    TURNED[turn].edges.homes.map(|from| homes[usize::from(from)])
                })[..8],
            );
            self.end([corners, edges, order], node, longest, heuristic);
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
        let tail = self.starts[start as usize].tail;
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
