//! Joined patches of cells, and their convex hulls.

use std::ops::Range;

use unriddle_core::{OutOfBudget, Search};

use super::plane::{Bounds, CELLS_IN_A_TICK, Plane};

/// Cells side by side in one row.
#[derive(Clone)]
struct Run {
    row: usize,
    columns: Range<usize>,
}

/// Which cells count as joined. Ink joins at corners, so that paper cannot slip through there.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Touch {
    Sides,
    Corners,
}

#[derive(Clone)]
pub(super) struct Patch {
    runs: Vec<Run>,
    /// The width of the plane that it lies in.
    width: usize,
    pub area: usize,
    /// The length of its boundary, inner ones included.
    pub edge: usize,
    pub bounds: Bounds,
}

impl Patch {
    pub fn cells(&self) -> impl Iterator<Item = usize> + Clone {
        self.runs.iter().flat_map(|run| {
            let start = run.row * self.width;
            start + run.columns.start..start + run.columns.end
        })
    }

    pub fn paint<T: Copy>(&self, plane: &mut Plane<T>, value: T) {
        self.runs.iter().for_each(|run| plane.cells[run.row * self.width..][run.columns.clone()].fill(value));
    }

    /// Whether it is a line with nothing that reaches inwards from it, such as a frame.
    pub fn is_bare(&self) -> bool {
        let depth = 2.0 * self.thickness() + 0.04 * self.bounds.extent();
        40 * Hull::around([self].into_iter()).overlap(self, depth as usize) < self.area
    }

    /// Its width, if it is a line.
    pub fn thickness(&self) -> f32 {
        2.0 * self.area as f32 / self.edge as f32
    }
}

/// The patches of true cells, longest boundary first.
pub(super) fn patches(
    plane: &Plane<bool>,
    touch: Touch,
    search: &mut Search<'_>,
) -> Result<Vec<Patch>, OutOfBudget> {
    let slack = usize::from(touch == Touch::Corners);
    // Each run points to an earlier one of its patch, or to itself.
    let (mut runs, mut links, mut edges) = (Vec::<Run>::new(), Vec::new(), Vec::new());
    let mut above = 0..0;
    for (row, cells) in plane.cells.chunks(plane.width).enumerate() {
        let mut end = 0;
        while let Some(gap) = cells[end..].iter().position(|&is_set| is_set) {
            let start = end + gap;
            end = start + cells[start..].iter().position(|&is_set| !is_set).unwrap_or(cells.len() - start);
            let (this, mut shared) = (runs.len(), 0);
            links.push(this);
            while !above.is_empty() && runs[above.start].columns.end + slack <= start {
                above.start += 1;
            }
            for other in above.clone().take_while(|&other| runs[other].columns.start < end + slack) {
                let columns = &runs[other].columns;
                shared += (columns.start.max(start)..columns.end.min(end)).len();
                let (a, b) = (root(&mut links, this), root(&mut links, other));
                links[a.max(b)] = a.min(b);
            }
            runs.push(Run { row, columns: start..end });
            edges.push(2 + 2 * (end - start - shared));
        }
        above = above.end..runs.len();
        search.spend(1 + plane.width / CELLS_IN_A_TICK)?;
    }
    let mut found: Vec<Patch> = Vec::new();
    for (index, (run, edge)) in runs.into_iter().zip(edges).enumerate() {
        search.tick()?;
        let (columns, row) = (&run.columns, run.row as isize);
        let bounds = Bounds { x: columns.start as isize..columns.end as isize, y: row..row + 1 };
        // From here on, the links of the runs that are done name their patches.
        links[index] = if links[index] == index { found.len() } else { links[links[index]] };
        if links[index] == found.len() {
            let bounds = bounds.clone();
            found.push(Patch { runs: Vec::new(), width: plane.width, area: 0, edge: 0, bounds });
        }
        let patch = &mut found[links[index]];
        patch.bounds = patch.bounds.joined(&bounds);
        patch.area += columns.len();
        patch.edge += edge;
        patch.runs.push(run);
    }
    found.sort_by_key(|patch| std::cmp::Reverse(patch.edge));
    Ok(found)
}

/// The ink without its pieces that are no longer than `extent`.
pub(super) fn longer_than(
    extent: f32,
    ink: &Plane<bool>,
    search: &mut Search<'_>,
) -> Result<Plane<bool>, OutOfBudget> {
    let mut long = ink.map(|_| false);
    for piece in patches(ink, Touch::Corners, search)?.iter().filter(|piece| piece.bounds.extent() > extent) {
        piece.paint(&mut long, true);
    }
    Ok(long)
}

fn root(links: &mut [usize], mut index: usize) -> usize {
    while links[index] != index {
        links[index] = links[links[index]];
        index = links[index];
    }
    index
}

/// A convex shape, as the columns that it covers in each row.
pub(super) struct Hull {
    top: usize,
    spans: Vec<Range<usize>>,
}

impl Hull {
    pub fn around<'a>(patches: impl Iterator<Item = &'a Patch> + Clone) -> Self {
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
    pub fn overlap(&self, patch: &Patch, depth: usize) -> usize {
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
