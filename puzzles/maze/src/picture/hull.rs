//! Convex hulls of components.

use std::ops::Range;

use unriddle_raster::{Component, Run};

/// Whether a component is a line with nothing that reaches inwards from it, such as a frame.
pub(super) fn is_bare(line: &Component) -> bool {
    let depth = 2.0 * line.thickness() + 0.04 * line.bounds.extent();
    40 * Hull::around([line].into_iter()).overlap(line, depth as usize) < line.area
}

/// A convex shape, as the columns that it covers in each row.
pub(super) struct Hull {
    top: usize,
    spans: Vec<Range<usize>>,
}

impl Hull {
    pub fn around<'a>(patches: impl Iterator<Item = &'a Component> + Clone) -> Self {
        let runs = patches.flat_map(|patch| &patch.runs);
        let top = runs.clone().map(|run| run.row).min().unwrap_or(0);
        let rows = runs.clone().map(|run| run.row + 1 - top).max().unwrap_or(0);
        let [mut left, mut right] = [(); 2].map(|()| vec![f32::INFINITY; rows]);
        for run in runs {
            left[run.row - top] = left[run.row - top].min(run.columns.start as f32);
            right[run.row - top] = right[run.row - top].min(-(run.columns.end as f32));
        }
        make_convex(&mut left);
        make_convex(&mut right);
        let spans =
            left.iter().zip(right).map(|(left, right)| left.round() as usize..-right.round() as usize);
        Self { top, spans: spans.collect() }
    }

    /// How many cells of a patch lie at least `depth` inside.
    pub fn overlap(&self, patch: &Component, depth: usize) -> usize {
        let span = |row: usize| self.spans.get(row.checked_sub(self.top)?);
        let inside = |run: &Run| {
            let (above, below) = (span(run.row.checked_sub(depth)?)?, span(run.row + depth)?);
            let start = (above.start.max(below.start) + depth).max(run.columns.start);
            Some((start..above.end.min(below.end).saturating_sub(depth).min(run.columns.end)).len())
        };
        patch.runs.iter().filter_map(inside).sum()
    }

    pub fn area(&self) -> usize {
        self.spans.iter().map(ExactSizeIterator::len).sum()
    }

    /// Its cells, in a plane of this width.
    pub fn cells(&self, width: usize) -> impl Iterator<Item = usize> + Clone {
        let rows = self.spans.iter().zip(self.top..);
        rows.flat_map(move |(span, row)| row * width + span.start..row * width + span.end)
    }
}

/// Lowers values to their lower convex envelope. The first and the last must be finite.
fn make_convex(values: &mut [f32]) {
    let slope = |values: &[f32], from: usize, to: usize| (values[to] - values[from]) / (to - from) as f32;
    let mut corners: Vec<usize> = Vec::new();
    for next in (0..values.len()).filter(|&index| values[index].is_finite()) {
        while let [.., a, b] = corners[..]
            && slope(values, a, b) >= slope(values, b, next)
        {
            corners.pop();
        }
        corners.push(next);
    }
    for side in corners.windows(2) {
        let (start, slope) = (values[side[0]], slope(values, side[0], side[1]));
        values[side[0]..side[1]]
            .iter_mut()
            .zip(0..)
            .for_each(|(value, step)| *value = start + slope * step as f32);
    }
}
