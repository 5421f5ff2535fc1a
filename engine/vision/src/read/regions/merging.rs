//! Joins cells into ever fewer pieces, always across the faintest boundary.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

/// Cells by their index in reading order.
pub(super) type Piece = Vec<usize>;

/// The order in which cells are joined. A boundary counts by its mean weight, so one gap in a border does little.
pub(super) struct Merging {
    cells: usize,
    /// The piece that is kept, the piece that joins it, and the weight between them.
    steps: Vec<(usize, usize, f32)>,
}

impl Merging {
    /// `links` are pairs of neighbouring cells, with the weight between them, which is never negative.
    pub fn of(cells: usize, links: impl Iterator<Item = (usize, usize, f32)>) -> Self {
        // For each piece and each of its neighbours: the sum of the weights between them, and their number.
        let mut boundaries = vec![BTreeMap::<usize, (f32, f32)>::new(); cells];
        // Such floats sort as their bits do.
        let mut queue = BinaryHeap::new();
        for (a, b, weight) in links {
            boundaries[a].insert(b, (weight, 1.0));
            boundaries[b].insert(a, (weight, 1.0));
            queue.push(Reverse((weight.to_bits(), a, b)));
        }
        let mut steps = Vec::new();
        while let Some(Reverse((weight, kept, joining))) = queue.pop() {
            if boundaries[kept].get(&joining).is_none_or(|(sum, count)| (sum / count).to_bits() != weight) {
                continue;
            }
            steps.push((kept, joining, f32::from_bits(weight)));
            for (other, (sum, count)) in std::mem::take(&mut boundaries[joining]) {
                boundaries[other].remove(&joining);
                if other != kept {
                    let before = boundaries[kept].get(&other).copied().unwrap_or_default();
                    let joint = (before.0 + sum, before.1 + count);
                    boundaries[kept].insert(other, joint);
                    boundaries[other].insert(kept, joint);
                    queue.push(Reverse(((joint.0 / joint.1).to_bits(), kept, other)));
                }
            }
        }
        Self { cells, steps }
    }

    /// The pieces when there are this many.
    pub fn pieces(&self, count: usize) -> Vec<Piece> {
        let mut pieces: Vec<Piece> = (0..self.cells).map(|cell| vec![cell]).collect();
        for &(kept, joining, _) in &self.steps[..self.cells - count] {
            let joining = std::mem::take(&mut pieces[joining]);
            pieces[kept].extend(joining);
        }
        pieces.retain(|piece| !piece.is_empty());
        pieces
    }

    /// How many times heavier the faintest boundary between this many pieces is than the last that was crossed.
    pub fn margin(&self, count: usize, noise: f32) -> f32 {
        let done = self.cells - count;
        (self.steps[done].2 + noise) / (self.steps[done - 1].2 + noise)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_boundary_counts_by_its_mean() {
        // Two rows of three, with a border between them that is faint in one place.
        let links =
            [(0, 1, 1.0), (1, 2, 1.0), (3, 4, 1.0), (4, 5, 3.0), (0, 3, 2.0), (1, 4, 8.0), (2, 5, 8.0)];
        let merging = Merging::of(6, links.into_iter());
        assert_eq!(merging.pieces(2), [[0, 1, 2], [3, 4, 5]]);
        assert_eq!(merging.margin(2, 0.0), 2.0);
    }
}
