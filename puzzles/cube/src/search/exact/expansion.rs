//! From a batch of nodes to their children, with as few look-ups as will rule out the rest.

use super::node::{Node, TURNS_ABOUT};
use crate::pieces::{TURNS, Turn};
use crate::search::Bounds;
use crate::search::coordinates::Coordinates;
use crate::search::path::each_turn;
use crate::search::places::{PLACE_TABLES, Places};
use crate::search::small::SmallTables;
use crate::search::symmetry::upright_turn;

/// Nodes are expanded this many at a time, so that their look-ups overlap. A byte must be enough to number them.
pub(super) const BATCH: usize = 128;

/// Each turn, as it is seen with each axis upright.
const SEEN: [[u8; 32]; 4] = {
    let (mut seen, mut index) = ([[0; 32]; 4], 0);
    while index < 3 * TURNS {
        seen[index / TURNS][index % TURNS] = upright_turn(index % TURNS, index / TURNS) as u8;
        index += 1;
    }
    seen
};

/// A turn of a node, while its own side is being looked up. Most go no further.
#[derive(Clone, Copy)]
#[repr(align(8))]
struct Candidate {
    parent: u8,
    turn: u8,
    /// Two bits for each axis that is still to be looked up, with the next lowest.
    order: u8,
    /// A bit for each axis that the last turn may yet be about.
    hopes: u8,
    /// A byte for each axis.
    distances: u32,
}

impl Candidate {
    /// Its coordinates for the next axis.
    #[inline(always)]
    fn position(&self, parents: &[Node], small: &SmallTables) -> Coordinates {
        let axis = usize::from(self.order % 4);
        small.turned(
            parents[usize::from(self.parent)].ahead.axes[axis],
            SEEN[axis][usize::from(self.turn % 32)].into(),
        )
    }
}

pub(super) struct Expander {
    bounds: Bounds,
    // These are kept only to spare allocations.
    candidates: Vec<Candidate>,
    positions: Vec<Coordinates>,
    places: Vec<Places>,
    entries: Vec<u32>,
}

impl Expander {
    pub fn new(bounds: Bounds) -> Self {
        Self {
            bounds,
            candidates: Vec::new(),
            positions: Vec::new(),
            places: Vec::new(),
            entries: Vec::new(),
        }
    }

    /// The nodes one turn on, from which `left` more may solve the cube.
    pub fn expand(&mut self, parents: &[Node], left: u8, children: &mut Vec<Node>) {
        self.propose(parents, left);
        (0..3).for_each(|_| self.sift(parents, left));
        self.complete(parents, left, children);
    }

    /// Makes a candidate of each turn that may come next.
    fn propose(&mut self, parents: &[Node], left: u8) {
        self.candidates.clear();
        for (parent, node) in (0..=u8::MAX).zip(parents) {
            let distances = node.ahead.distances();
            let last_turns = node.behind.next_turns(&node.ahead, left + 1);
            let hopes: u8 = (0..3).map(|axis| u8::from(last_turns & TURNS_ABOUT[axis] != 0) << axis).sum();
            // The likeliest to fail comes first: the only hope, or else the farthest.
            let urgency = |axis: u8| if hopes == 1 << axis { 63 } else { distances[usize::from(axis)] };
            let [a, b, c] = [0, 1, 2].map(|axis| urgency(axis) << 2 | axis);
            let (first, last) = (a.max(b).max(c) % 4, a.min(b).min(c) % 4);
            let order = first | (3 - first - last) << 2 | last << 4;
            let candidate = |turn| Candidate { parent, turn: turn as u8, order, hopes, distances: 0 };
            self.candidates.extend(each_turn(node.ahead.next_turns(&node.behind, left + 1)).map(candidate));
        }
    }

    /// Looks up one more axis of each candidate, and drops those that it rules out.
    fn sift(&mut self, parents: &[Node], left: u8) {
        let small = self.bounds.small;
        self.positions.clear();
        self.positions.extend(self.candidates.iter().map(|candidate| candidate.position(parents, small)));
        self.bounds.look_up(&mut self.positions, left, &mut self.entries);
        let (candidates, mut kept) = (&mut self.candidates[..], 0);
        for (index, &Coordinates { distance, .. }) in self.positions.iter().enumerate() {
            let Candidate { order, hopes, distances, .. } = candidates[index];
            let hopes = hopes & !(u8::from(distance >= left.max(1)) << (order % 4));
            let distances = distances | u32::from(distance) << (order % 4 * 8);
            // Without a branch, which could not be predicted.
            candidates[kept] = Candidate { order: order / 4, hopes, distances, ..candidates[index] };
            kept += usize::from((distance <= left) & (hopes > 0));
        }
        self.candidates.truncate(kept);
    }

    /// Makes nodes of the candidates, and keeps those that their other side allows too.
    fn complete(&mut self, parents: &[Node], left: u8, children: &mut Vec<Node>) {
        let (small, tables) = (self.bounds.small, &*PLACE_TABLES);
        // A turn before a position leaves the coordinates for its own axis as they were.
        let changed = |turn: Turn| [[1, 2], [0, 1], [0, 2]][turn / 3 % 3];
        self.places.clear();
        self.places
            .extend(self.candidates.iter().map(|candidate| parents[usize::from(candidate.parent)].places));
        self.positions.clear();
        for (places, candidate) in self.places.iter_mut().zip(&self.candidates) {
            let turn = usize::from(candidate.turn);
            self.positions.extend_from_slice(&places.turn(turn, changed(turn), tables, small));
        }
        self.bounds.look_up(&mut self.positions, left, &mut self.entries);

        children.clear();
        for ((candidate, &places), looked_up) in
            self.candidates.iter().zip(&self.places).zip(self.positions.chunks_exact(2))
        {
            let (parent, turn) = (&parents[usize::from(candidate.parent)], usize::from(candidate.turn));
            let [one, other] = changed(turn);
            let [first, second, same] = [looked_up[0], looked_up[1], parent.behind.axes[3 - one - other]]
                .map(|coords| coords.distance);
            // After `D`, `L` or `B`, the next turn is about another axis.
            let has_next_turn =
                (first.min(second) < left) | ((same < left) & (turn < TURNS / 2)) | (left == 0);
            if (first.max(second) <= left) & has_next_turn {
                let mut child = Node { places, ..*parent };
                child.ahead.path = parent.ahead.path.then(turn);
                for (axis, distance) in (0..3).zip(candidate.distances.to_le_bytes()) {
                    let turned = small.turned(parent.ahead.axes[axis], SEEN[axis][turn].into());
                    child.ahead.axes[axis] = Coordinates { distance, ..turned };
                }
                (child.behind.axes[one], child.behind.axes[other]) = (looked_up[0], looked_up[1]);
                children.push(child);
            }
        }
    }
}
