//! The algorithms that make a grid of squares one row at a time, and remember no more than a row.

use super::split_mix::SplitMix;
use crate::Algorithm;
use crate::bits::{lowest, ones};
use crate::grid::PassageRow;

#[derive(Clone)]
pub(super) enum RowAlgorithm {
    BinaryTree,
    Sidewinder,
    /// The cells that are joined so far form rings: each cell's next to the left, and to the right.
    Eller(Vec<[u32; 2]>),
}

#[derive(Clone)]
pub(super) struct RowCarver {
    pub rule: RowAlgorithm,
    pub columns: usize,
    pub rng: SplitMix,
}

impl RowAlgorithm {
    /// An algorithm's rule, if it goes row by row.
    pub fn of(algorithm: Algorithm, columns: usize) -> Option<Self> {
        match algorithm {
            Algorithm::BinaryTree => Some(Self::BinaryTree),
            Algorithm::Sidewinder => Some(Self::Sidewinder),
            Algorithm::Eller => Some(Self::Eller((0..columns as u32).map(|column| [column; 2]).collect())),
            _ => None,
        }
    }
}

impl RowCarver {
    pub fn next(&mut self, row: &mut PassageRow, is_last: bool) {
        let Self { rule, columns, rng } = self;
        let mut run_start = 0;
        row.south.fill(0);
        for (word, start) in (0..*columns).step_by(64).enumerate() {
            let (cells, have_east) = (lowest(*columns - start), lowest(*columns - 1 - start));
            row.east[word] = if is_last { have_east } else { have_east & rng.word() };
            let run_ends = cells & !row.east[word];
            match rule {
                RowAlgorithm::Eller(rings) => {
                    let may_close = if is_last { 0 } else { rng.word() };
                    let (east, closed) = eller(rings, start, cells, row.east[word], may_close);
                    (row.east[word], row.south[word]) = (east, if is_last { 0 } else { cells & !closed });
                }
                _ if is_last => {}
                RowAlgorithm::BinaryTree => row.south[word] = run_ends,
                RowAlgorithm::Sidewinder => {
                    for end in ones(run_ends).map(|bit| start + bit + 1) {
                        let door = run_start + rng.below(end - run_start);
                        row.south[door / 64] |= 1 << (door % 64);
                        run_start = end;
                    }
                }
            }
        }
    }
}

/// Of 64 cells, which join their right neighbour and which are closed below, among those that may.
///
/// Passages do not cross, so two cells side by side are joined already just when they are next in their ring.
#[inline]
fn eller(rings: &mut [[u32; 2]], start: usize, cells: u64, may_join: u64, may_close: u64) -> (u64, u64) {
    const LEFT: usize = 0;
    const RIGHT: usize = 1;
    let link = |rings: &mut [[u32; 2]], left: u32, right: u32| {
        rings[left as usize][RIGHT] = right;
        rings[right as usize][LEFT] = left;
    };
    let (mut joined, mut closed) = (0, 0);
    for bit in ones(cells & (may_join | may_close)) {
        let (here, cell) = (start + bit, (start + bit) as u32);
        if may_join >> bit & 1 == 1 && rings[here][RIGHT] != cell + 1 {
            link(rings, rings[here + 1][LEFT], rings[here][RIGHT]);
            link(rings, cell, cell + 1);
            joined |= 1 << bit;
        }
        if may_close >> bit & 1 == 1 && rings[here][RIGHT] != cell {
            link(rings, rings[here][LEFT], rings[here][RIGHT]);
            link(rings, cell, cell);
            closed |= 1 << bit;
        }
    }
    (joined, closed)
}
