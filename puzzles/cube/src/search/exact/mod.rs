//! Every sequence of one length, pruned by the distances for all three axes of a position and of its inverse.

mod expansion;
mod node;

use std::ops::Range;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use expansion::{BATCH, Expander};
use node::{Node, Side};
use unriddle_core::{Clock, OutOfBudget};

use super::coordinates::Coordinates;
use super::path::Path;
use super::places::Places;
use super::symmetry::UPRIGHT;
use super::{Bounds, in_parallel};
use crate::pieces::{Pieces, Turn};

/// A search this long is shared among the cores, by its first turns.
const SHARED_FROM: u8 = 13;
const SHARED_TURNS: u8 = 3;
/// The openings in each share.
const SHARE: usize = 16;

struct DepthFirst<'a> {
    expander: Expander,
    clock: Clock<'a>,
}

impl DepthFirst<'_> {
    /// Adds every solution with just as many more turns as there are levels.
    fn descend(
        &mut self,
        nodes: &mut [Node],
        levels: &mut [Vec<Node>],
        is_beaten: &dyn Fn() -> bool,
        solutions: &mut Vec<Vec<Turn>>,
    ) -> Result<(), OutOfBudget> {
        let left = levels.len() as u8;
        let Some((children, deeper)) = levels.split_first_mut() else {
            let solved = Places::of(&Pieces::solved());
            solutions.extend(nodes.iter().filter(|node| node.places == solved).map(Node::turns));
            return Ok(());
        };
        for batch in nodes.chunks_mut(BATCH).take_while(|_| !is_beaten()) {
            self.clock.check()?;
            batch.iter_mut().for_each(|node| node.choose_side(left));
            self.expander.expand(batch, left - 1, children);
            self.descend(children, deeper, is_beaten, solutions)?;
        }
        Ok(())
    }
}

/// The first of the shortest solutions with a length in a range, given that none is shorter.
pub(crate) fn shortest(
    pieces: &Pieces,
    lengths: Range<u8>,
    bounds: Bounds,
    clock: Clock<'_>,
) -> Result<Option<Vec<Turn>>, OutOfBudget> {
    let [ahead, behind] = [*pieces, pieces.inverse()].map(|pieces| {
        let mut axes = UPRIGHT.each_ref().map(|way| Coordinates::of(&way.carry(&pieces)));
        bounds.look_up(&mut axes, 0, &mut Vec::new());
        Side { path: Path::default(), axes }
    });
    let root = Node { ahead, places: Places::of(pieces), behind, is_inverse: false };
    let lengths = lengths.filter(|&length| {
        [ahead, behind].iter().all(|side| side.distances().iter().all(|&distance| distance <= length))
    });
    lengths.map(|length| of_length(root, length, bounds, clock)).find_map(Result::transpose).transpose()
}

/// The tables decide in which order a share finds its solutions, so it finds them all and gives the first in the order
/// of the turns. A later share gives up once an earlier one has any, so the threads do not change the answer either.
fn of_length(
    root: Node,
    length: u8,
    bounds: Bounds,
    clock: Clock<'_>,
) -> Result<Option<Vec<Turn>>, OutOfBudget> {
    let (mut starts, opening) = (vec![root], if length >= SHARED_FROM { SHARED_TURNS } else { 0 });
    for made in 1..=opening {
        let mut children = Vec::new();
        for batch in std::mem::take(&mut starts).chunks(BATCH) {
            Expander::new(bounds).expand(batch, length - made, &mut children);
            starts.append(&mut children);
        }
    }
    let (shares, earliest) = (starts.chunks(SHARE).collect::<Vec<_>>(), AtomicUsize::new(usize::MAX));
    let share = |index: usize| {
        let (mut levels, mut solutions) = (vec![Vec::new(); usize::from(length - opening)], Vec::new());
        let is_beaten = || earliest.load(Relaxed) < index;
        let mut search = DepthFirst { expander: Expander::new(bounds), clock };
        search.descend(&mut shares[index].to_vec(), &mut levels, &is_beaten, &mut solutions)?;
        (!solutions.is_empty()).then(|| earliest.fetch_min(index, Relaxed));
        Ok(solutions.into_iter().min())
    };
    let (found, failures): (Vec<_>, Vec<_>) =
        in_parallel(shares.len(), share).into_iter().filter_map(Result::transpose).partition(Result::is_ok);
    found.into_iter().chain(failures).next().transpose()
}
