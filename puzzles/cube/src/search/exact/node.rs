//! A sequence that grows from both ends.
//!
//! The subgroup of an axis holds that axis's turns. So a solution that *ends* with one of them has reached the subgroup
//! a turn earlier, and cannot do so if the axis is *tight*: if its distance is all the turns that are left. Likewise the
//! inverse's tight axes cannot *begin* a solution. A turn of the inverse is a turn at the solution's far end, so each
//! node can go on from the end that has fewer choices. These ideas are from Tomas Rokicki's account of his solver nxopt.

use crate::pieces::{Turn, undoing};
use crate::search::coordinates::Coordinates;
use crate::search::path::Path;
use crate::search::places::Places;

/// For each axis, a bit for each of the turns that become `U` or `D` when it stands upright.
pub(super) const TURNS_ABOUT: [u32; 3] = [0o007_007, 0o700_700, 0o070_070];
/// How the nodes that follow grow with the turns that an axis has to spare. These were found by trial.
const GROWTH: [u32; 4] = [8, 10, 12, 13];

/// A position or its inverse, and the turns that have been made on it.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub path: Path,
    pub axes: [Coordinates; 3],
}

impl Side {
    pub fn distances(&self) -> [u8; 3] {
        self.axes.map(|coords| coords.distance)
    }

    /// A bit for each turn that may come next, given the other side.
    #[inline(always)]
    pub fn next_turns(&self, other: &Self, left: u8) -> u32 {
        let loose = (0..3).map(|axis| TURNS_ABOUT[axis] * u32::from(other.axes[axis].distance < left));
        self.path.followers() & loose.sum::<u32>()
    }

    /// An estimate of the search from this side.
    #[inline(always)]
    fn work(&self, other: &Self, left: u8) -> u32 {
        let [a, b, c] = self.distances().map(|distance| GROWTH[usize::from(left - distance).min(3)]);
        self.next_turns(other, left).count_ones() * a * b * c
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    /// The side that gets the next turn, and its pieces.
    pub ahead: Side,
    pub places: Places,
    pub behind: Side,
    /// Whether the side ahead is the inverse.
    pub is_inverse: bool,
}

impl Node {
    /// Goes on from the other end, if that promises less work.
    pub fn choose_side(&mut self, left: u8) {
        if self.behind.work(&self.ahead, left) < self.ahead.work(&self.behind, left) {
            std::mem::swap(&mut self.ahead, &mut self.behind);
            (self.places, self.is_inverse) = (self.places.inverse(), !self.is_inverse);
        }
    }

    /// Both ends as one sequence, with opposite faces in their usual order.
    pub fn turns(&self) -> Vec<Turn> {
        let [first, last] =
            if self.is_inverse { [self.behind, self.ahead] } else { [self.ahead, self.behind] };
        let mut turns: Vec<Turn> = first.path.turns().chain(last.path.turns().rev().map(undoing)).collect();
        for index in 1..turns.len() {
            if turns[index - 1] / 3 == turns[index] / 3 + 3 {
                turns.swap(index - 1, index);
            }
        }
        turns
    }
}
