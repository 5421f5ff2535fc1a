//! Compares the shapes of marks that show the same sign.

use std::ops::Range;

use crate::{Sign, Slot, TILE};

/// The unlikeness of two prints of one sign. No hand repeats a digit so exactly, but a font that imitates one does.
pub(super) const COPY: f32 = 0.03;
const INNER: Range<usize> = TILE / 6..TILE - TILE / 6;

/// A mark's outline, which a shadow across its cell hardly changes.
pub(super) struct Outline {
    pub sign: Sign,
    edges: Vec<f32>,
}

impl Outline {
    pub fn of(slot: &Slot) -> Self {
        const REACH: usize = 3;
        let at = |index: usize, step: usize| {
            slot.tile[index.saturating_sub(step)] + slot.tile[(index + step).min(TILE * TILE - 1)]
        };
        let edges = (0..TILE * TILE)
            .map(|index| slot.tile[index] - (at(index, REACH) + at(index, REACH * TILE)) / 4.0);
        Self { sign: slot.odds.ranked()[0].0, edges: edges.collect() }
    }

    /// From 0, for a copy, to 1, at the best of nine shifts by a pixel.
    pub fn unlikeness(&self, other: &Self) -> f32 {
        let likeness = |shift: usize| {
            let mut sums = [0.0; 3];
            for y in INNER {
                let theirs = &other.edges[(y + shift / 3 - 1) * TILE + shift % 3 + INNER.start - 1..];
                for (a, b) in self.edges[y * TILE..][INNER].iter().zip(theirs) {
                    sums = [sums[0] + a * b, sums[1] + a * a, sums[2] + b * b];
                }
            }
            sums[0] / (sums[1] * sums[2]).sqrt().max(1e-6)
        };
        1.0 - (0..9).map(likeness).fold(0.0, f32::max)
    }
}

/// For each outline, how unlike it is to the likest other of its sign that `is_model` accepts, if there is one.
pub(super) fn to_nearest(outlines: &[Outline], is_model: impl Fn(usize) -> bool) -> Vec<Option<f32>> {
    let nearest = |(index, own): (usize, &Outline)| {
        let others = outlines
            .iter()
            .enumerate()
            .filter(|&(at, other)| at != index && other.sign == own.sign && is_model(at));
        others.map(|(_, other)| own.unlikeness(other)).min_by(f32::total_cmp)
    };
    outlines.iter().enumerate().map(nearest).collect()
}
