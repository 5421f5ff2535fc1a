//! Joins quads into grids.

use std::collections::BTreeMap;
use std::ops::Range;

use unriddle_core::IndirectSort;
use unriddle_raster::Warp;
use unriddle_raster::stats::mean;
use unriddle_scene::geometry::{Lattice, Point, point};

use super::Fit;
use super::quads::Quad;

/// How many of its own sides lie between a quad's middle and the next one's: across a line or a gap, and then, for
/// those that are left, across the wide gaps between small tiles.
const STRIDES: [Range<f32>; 3] = [0.9..1.75, 1.6..2.7, 2.5..3.9];
const FEWEST_QUADS: usize = 4;
/// A mesh reaches this many cells from its first, which covers the largest board from any corner.
const REACH: i32 = 26;
/// Bounds the work on a picture full of little squares, such as a tiled wall. The largest are kept.
const MOST_QUADS: usize = 1500;

/// A column and a row of a mesh, counted from its first quad.
pub(super) type MeshIndex = [i32; 2];

/// Quads that lie on one grid, of an extent not yet known.
pub(super) struct Mesh {
    /// From the grid, where cell `[x, y]` has its top left corner at `(x, y)`, to the picture.
    pub view: Warp,
    pub places: Vec<MeshIndex>,
}

impl Mesh {
    fn of(quads: &[Quad], members: &BTreeMap<MeshIndex, usize>) -> Option<Self> {
        let pairs: Vec<_> =
            members.iter().map(|(&place, &quad)| (middle(place), quads[quad].centre)).collect();
        Some(Self { view: Warp::fit(&pairs)?, places: members.keys().copied().collect() })
    }

    /// The square of cells in its middle, if it has enough to be surveyed from.
    pub fn as_a_fit(&self) -> Option<Fit> {
        const FEWEST: usize = 9;
        const CLARITY: f32 = 0.5;
        let along = |axis: usize| self.places.iter().map(move |place| place[axis]);
        let (low, high) = ([along(0).min()?, along(1).min()?], [along(0).max()?, along(1).max()?]);
        let size = (high[0] - low[0]).min(high[1] - low[1]) + 1;
        let [x, y] = [0, 1].map(|axis| ((low[axis] + high[axis] + 1 - size) / 2) as f32);
        let crossing = |row: usize, column: usize| self.view.map(point(x + column as f32, y + row as f32));
        let fit =
            Fit { lattice: Lattice::from_fn(size as usize, crossing), clarity: CLARITY, is_fragment: true };
        (self.places.len() >= FEWEST && (3..=REACH).contains(&size)).then_some(fit)
    }

    /// Its places when each cell is cut into `parts`×`parts`.
    pub fn divided(&self, parts: i32) -> Vec<MeshIndex> {
        let within = |[x, y]: MeshIndex| {
            (0..parts * parts).map(move |part| [x * parts + part % parts, y * parts + part / parts])
        };
        self.places.iter().copied().flat_map(within).collect()
    }

    pub fn middles(&self) -> impl Iterator<Item = Point> {
        self.places.iter().map(|&place| self.view.map(middle(place)))
    }

    /// Drops the places that `is_known` accepts, given each one's middle and the side of a cell.
    pub fn leave_out(&mut self, is_known: impl Fn(Point, f32) -> bool) {
        let (pitch, view) = (self.pitch(), &self.view);
        self.places.retain(|&place| !is_known(view.map(middle(place)), pitch));
    }

    /// Whether enough places are left, and not just a row beside a board.
    pub fn is_worth_fitting(&self) -> bool {
        let is_broad = |axis: usize| self.places.iter().any(|place| place[axis] != self.places[0][axis]);
        self.places.len() >= FEWEST_QUADS && is_broad(0) && is_broad(1)
    }

    /// The side of a cell, in pixels.
    pub fn pitch(&self) -> f32 {
        cell_area(&self.view, self.places[self.places.len() / 2]).abs().sqrt()
    }
}

/// The grids that the quads form.
pub(super) fn find_meshes(mut quads: Vec<Quad>) -> Vec<Mesh> {
    quads.indirect_sort_by(|a, b| b.area().total_cmp(&a.area()));
    quads.truncate(MOST_QUADS);
    let mut taken = vec![false; quads.len()];
    let mut meshes = Vec::new();
    for (stride, seed) in STRIDES.iter().flat_map(|stride| (0..quads.len()).map(move |seed| (stride, seed))) {
        if taken[seed] {
            continue;
        }
        let mut members = join_neighbours(&quads, seed, &taken, stride);
        if members.len() >= FEWEST_QUADS {
            members.values().for_each(|&quad| taken[quad] = true);
            let whole = spread(&quads, &mut members);
            let parts = large_parts(&quads, &members);
            if parts.len() > 1 {
                meshes.extend(parts)
            } else {
                meshes.extend(whole)
            }
            members.values().for_each(|&quad| taken[quad] = true);
        }
    }
    meshes
}

/// The large islands of a mesh, each with its own view. Boards that stand in line are seldom whole cells apart.
fn large_parts(quads: &[Quad], members: &BTreeMap<MeshIndex, usize>) -> Vec<Mesh> {
    const LARGE: usize = 16;
    let (mut left, mut parts) = (members.clone(), Vec::new());
    while let Some(first) = left.pop_first() {
        let (mut part, mut next) = (vec![first], 0);
        while let Some(&([x, y], _)) = part.get(next) {
            part.extend(
                [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]
                    .iter()
                    .filter_map(|place| left.remove_entry(place)),
            );
            next += 1;
        }
        parts.extend(
            Some(part)
                .filter(|part| part.len() >= LARGE)
                .and_then(|part| Mesh::of(quads, &part.into_iter().collect())),
        );
    }
    parts
}

/// Walks from quad to like quad, straight or diagonally, and numbers them on the way.
fn join_neighbours(
    quads: &[Quad],
    seed: usize,
    taken: &[bool],
    stride: &Range<f32>,
) -> BTreeMap<MeshIndex, usize> {
    let mut members = BTreeMap::from([([0, 0], seed)]);
    let mut queue = vec![([0, 0], quads[seed])];
    while let Some((place, from)) = queue.pop() {
        for (index, quad) in quads.iter().enumerate().filter(|(index, _)| !taken[*index]) {
            let Some((step, quad)) = neighbour(&from, quad, stride) else { continue };
            let next = [place[0] + step[0], place[1] + step[1]];
            let is_new = !members.contains_key(&next) && !members.values().any(|&member| member == index);
            if is_new && next.iter().all(|along| along.abs() < REACH) {
                members.insert(next, index);
                queue.push((next, quad));
            }
        }
    }
    members
}

/// The step from one quad to another if that is the cell beside it, and the other with matching sides.
fn neighbour(from: &Quad, to: &Quad, stride: &Range<f32>) -> Option<(MeshIndex, Quad)> {
    let offset = to.centre - from.centre;
    let along = [offset.cross(from.down), from.across.cross(offset)].map(|spanned| spanned / from.area());
    let [x, y] = along.map(|sides| match sides.abs() {
        ..0.22 => Some(0),
        steps if stride.contains(&steps) => Some(sides.signum() as i32),
        _ => None,
    });
    let step = [x?, y?];
    let turns = [(to.across, to.down), (to.down, to.across * -1.0), (to.down * -1.0, to.across)];
    let is_like = |a: Point, b: Point| (a - b).length() < 0.25 * a.length();
    let (across, down) =
        turns.into_iter().find(|&(across, down)| is_like(from.across, across) && is_like(from.down, down))?;
    Some((step, Quad { across, down, ..*to }))
}

/// Fits the perspective, and with it takes in quads beyond gaps, ring by ring.
fn spread(quads: &[Quad], members: &mut BTreeMap<MeshIndex, usize>) -> Option<Mesh> {
    const GAP: i32 = 2;
    loop {
        let Mesh { view, places } = Mesh::of(quads, members)?;
        let fill = mean(members.iter().map(|(&place, &quad)| quads[quad].area() / cell_area(&view, place)));
        let span = |axis: usize| {
            let along = members.keys().map(|place| place[axis]);
            (along.clone().min().unwrap_or(0) - GAP).max(-REACH)..=(along.max().unwrap_or(0) + GAP).min(REACH)
        };
        let (columns, rows) = (span(0), span(1));
        for place in columns.flat_map(|x| rows.clone().map(move |y| [x, y])) {
            if !members.contains_key(&place) {
                members.extend(quad_at(quads, &view, place, fill).map(|quad| (place, quad)));
            }
        }
        if members.len() == places.len() {
            return Some(Mesh { view, places });
        }
    }
}

fn middle([x, y]: MeshIndex) -> Point {
    point(x as f32 + 0.5, y as f32 + 0.5)
}

fn cell_area(view: &Warp, place: MeshIndex) -> f32 {
    let side = |step: Point| view.map(middle(place) + step) - view.map(middle(place) - step);
    side(point(0.5, 0.0)).cross(side(point(0.0, 0.5)))
}

/// The quad that lies in a place and covers about the share `fill` of it.
fn quad_at(quads: &[Quad], view: &Warp, place: MeshIndex, fill: f32) -> Option<usize> {
    let (centre, area) = (view.map(middle(place)), cell_area(view, place));
    quads.iter().position(|quad| {
        let offset = quad.centre - centre;
        offset.dot(offset) < 0.03 * area && (0.7..1.35).contains(&(quad.area() / (fill * area)))
    })
}
