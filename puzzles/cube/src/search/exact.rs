//! Every sequence of one length, pruned by the distances for all three axes.

use std::ops::Range;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use unriddle_core::{Clock, OutOfBudget};

use super::coordinates::Coordinates;
use super::path::{Path, each_turn};
use super::{Heuristic, in_parallel};
use crate::Face;
use crate::pieces::{Pieces, Symmetry, TURNS, Turn};

/// Nodes are expanded this many at a time, so that their look-ups overlap.
pub(super) const BATCH: usize = 24;
/// A search this long is shared among the cores, by its first turns.
const SHARED_FROM: u8 = 13;
const SHARED_TURNS: u8 = 3;

/// The rotation that brings each axis to stand upright, as it acts on faces. It takes U to R, and R to F.
pub(super) fn upright(axis: usize) -> Symmetry {
    std::array::from_fn(|face| Face::ALL[face / 3 * 3 + (face + axis) % 3])
}

/// A turn, carried through that rotation.
pub(super) const fn carried(turn: Turn, axis: usize) -> Turn {
    turn / 9 * 9 + (turn + 3 * axis) % 9
}

#[derive(Clone, Copy)]
struct ExactNode {
    path: Path,
    axes: [Coordinates; 3],
}

struct DepthFirst<'a> {
    pieces: &'a Pieces,
    heuristic: &'a Heuristic,
    clock: Clock<'a>,
    addresses: Vec<u64>,
    nodes: u64,
}

impl DepthFirst<'_> {
    /// The nodes one turn on, from which `left` more may solve the cube.
    fn expand(&mut self, parents: &[ExactNode], left: u8, children: &mut Vec<ExactNode>) {
        children.clear();
        for parent in parents {
            children.extend(
                each_turn(parent.path.followers())
                    .map(|turn| ExactNode { path: parent.path.then(turn), ..*parent }),
            );
        }
        self.sift::<0>(children, left);
        self.sift::<1>(children, left);
        self.sift::<2>(children, left);
        self.nodes += parents.len() as u64;
    }

    fn sift<const AXIS: usize>(&mut self, nodes: &mut Vec<ExactNode>, left: u8) {
        let turns: [u8; 32] = std::array::from_fn(|turn| carried(turn % TURNS, AXIS) as u8);
        let is_wanted = |node: &ExactNode| {
            // A solution's last turn is about some axis, and leaves that axis's distance at 0. So not all three are tight.
            let is_tight = AXIS == 2
                && left > 0
                && node.axes.iter().fold(true, |all, coords| all & (coords.distance == left));
            (node.axes[AXIS].distance <= left) & !is_tight
        };
        self.heuristic.sift(
            nodes,
            &mut self.addresses,
            |node| (&mut node.axes[AXIS], turns[node.path.last() % 32].into()),
            is_wanted,
        );
    }

    /// The first solution with just as many more turns as there are levels.
    fn descend(
        &mut self,
        nodes: &[ExactNode],
        levels: &mut [Vec<ExactNode>],
        is_beaten: &dyn Fn() -> bool,
    ) -> Result<Option<Path>, OutOfBudget> {
        let Some((children, deeper)) = levels.split_first_mut() else {
            return Ok(nodes
                .iter()
                .map(|node| node.path)
                .find(|path| self.pieces.after(path.turns()) == Pieces::solved()));
        };
        for batch in nodes.chunks(BATCH).take_while(|_| !is_beaten()) {
            self.clock.check()?;
            self.expand(batch, deeper.len() as u8, children);
            if let found @ Some(_) = self.descend(children, deeper, is_beaten)? {
                return Ok(found);
            }
        }
        Ok(None)
    }
}

/// The first of the shortest solutions with a length in a range, given that none is shorter.
pub(crate) fn shortest(
    pieces: &Pieces,
    lengths: Range<u8>,
    heuristic: &Heuristic,
    clock: Clock<'_>,
) -> Result<Option<Vec<Turn>>, OutOfBudget> {
    let axes: [Coordinates; 3] =
        std::array::from_fn(|axis| heuristic.coords(&pieces.carried(&upright(axis))));
    let lengths = lengths.filter(|&length| axes.iter().all(|coords| coords.distance <= length));
    lengths
        .map(|length| of_length(pieces, axes, length, heuristic, clock))
        .find_map(Result::transpose)
        .transpose()
}

fn of_length(
    pieces: &Pieces,
    axes: [Coordinates; 3],
    length: u8,
    heuristic: &Heuristic,
    clock: Clock<'_>,
) -> Result<Option<Vec<Turn>>, OutOfBudget> {
    let search = || DepthFirst { pieces, heuristic, clock, addresses: Vec::new(), nodes: 0 };
    let (mut starts, opening) = (
        vec![ExactNode { path: Path::default(), axes }],
        if length >= SHARED_FROM { SHARED_TURNS } else { 0 },
    );
    for made in 1..=opening {
        search().expand(&starts.clone(), length - made, &mut starts);
    }
    // A later share gives up once an earlier one has a solution, so the threads do not change which is found.
    let (shares, earliest) = (starts.chunks(4).collect::<Vec<_>>(), AtomicUsize::new(usize::MAX));
    let share = |index: usize| {
        let (mut search, mut levels) = (search(), vec![Vec::new(); usize::from(length - opening)]);
        let found = search.descend(shares[index], &mut levels, &|| earliest.load(Relaxed) < index);
        heuristic.note_nodes(search.nodes);
        matches!(found, Ok(Some(_))).then(|| earliest.fetch_min(index, Relaxed));
        found
    };
    let results = in_parallel(shares.len(), share);
    match results.iter().find_map(|result| result.ok()?) {
        Some(path) => Ok(Some(path.turns().collect())),
        None => results.into_iter().try_for_each(|result| result.map(drop)).map(|()| None),
    }
}
