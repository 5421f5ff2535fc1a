//! Joins pockets into grids.

use std::collections::BTreeMap;

use unriddle_core::Cell;
use unriddle_core::geometry::{Homography, Lattice, Point, point};

use crate::pockets::Pocket;

const FEWEST_POCKETS: usize = 5;
/// A mesh reaches this many cells from its first, which covers the largest board from any corner.
const REACH: i32 = 26;
/// Bounds the work on a picture full of little squares, such as a tiled wall. The largest are kept.
const MOST_POCKETS: usize = 1500;

/// A column and a row of a mesh, counted from its first pocket.
pub(crate) type Place = [i32; 2];

/// Pockets that lie on one grid, of an extent not yet known.
pub(crate) struct Mesh {
    /// From the grid, where cell `[x, y]` has its top left corner at `(x, y)`, to the picture.
    pub view: Homography,
    pub places: Vec<Place>,
    /// The area of all its pockets, in square pixels.
    pub area: f32,
}

impl Mesh {
    /// The flat grid nearest to a lattice.
    pub fn covering(lattice: &Lattice) -> Option<Self> {
        let size = lattice.size();
        let crossings = Cell::all(size + 1, size + 1);
        let pairs =
            crossings.map(|at| (point(at.column as f32, at.row as f32), lattice.crossing(at.row, at.column)));
        let places = Cell::all(size, size).map(|cell| [cell.column as i32, cell.row as i32]).collect();
        Some(Self { view: Homography::fit(pairs)?, places, area: lattice.area() })
    }

    /// The same grid with each cell cut into `parts`×`parts`.
    pub fn divided(&self, parts: i32) -> Self {
        let within = |[x, y]: Place| {
            (0..parts * parts).map(move |part| [x * parts + part % parts, y * parts + part / parts])
        };
        let places = self.places.iter().copied().flat_map(within).collect();
        Self { view: self.view.with_unit(1.0 / parts as f32), places, area: self.area }
    }
}

/// The grids that the pockets form, those that cover most of the picture first.
pub(crate) fn find_meshes(mut pockets: Vec<Pocket>) -> Vec<Mesh> {
    pockets.sort_by(|a, b| b.area().total_cmp(&a.area()));
    pockets.truncate(MOST_POCKETS);
    let mut taken = vec![false; pockets.len()];
    let mut meshes = Vec::new();
    for seed in 0..pockets.len() {
        if taken[seed] {
            continue;
        }
        let mut members = join_neighbours(&pockets, seed, &taken);
        if members.len() >= FEWEST_POCKETS {
            members.values().for_each(|&pocket| taken[pocket] = true);
            meshes.extend(spread(&pockets, &mut members));
            members.values().for_each(|&pocket| taken[pocket] = true);
        }
    }
    meshes.sort_by(|a, b| b.area.total_cmp(&a.area));
    meshes
}

/// Walks from pocket to like pocket, straight or diagonally, and numbers them on the way.
fn join_neighbours(pockets: &[Pocket], seed: usize, taken: &[bool]) -> BTreeMap<Place, usize> {
    let mut members = BTreeMap::from([([0, 0], seed)]);
    let mut queue = vec![([0, 0], pockets[seed])];
    while let Some((place, from)) = queue.pop() {
        for (index, pocket) in pockets.iter().enumerate().filter(|(index, _)| !taken[*index]) {
            let Some((step, pocket)) = neighbour(&from, pocket) else { continue };
            let next = [place[0] + step[0], place[1] + step[1]];
            let is_new = !members.contains_key(&next) && !members.values().any(|&member| member == index);
            if is_new && next.iter().all(|along| along.abs() < REACH) {
                members.insert(next, index);
                queue.push((next, pocket));
            }
        }
    }
    members
}

/// The step from one pocket to another if that is the cell beside it, and the other with matching sides.
fn neighbour(from: &Pocket, to: &Pocket) -> Option<(Place, Pocket)> {
    let offset = to.centre - from.centre;
    let along = [offset.cross(from.down), from.across.cross(offset)].map(|spanned| spanned / from.area());
    // Pockets are smaller than their cells by the width of a line, so a step is a little over one side.
    let [x, y] = along.map(|sides| match sides.abs() {
        ..0.22 => Some(0),
        0.9..1.5 => Some(sides.signum() as i32),
        _ => None,
    });
    let step = [x?, y?];
    let turns = [(to.across, to.down), (to.down, to.across * -1.0), (to.down * -1.0, to.across)];
    let is_like = |a: Point, b: Point| (a - b).length() < 0.25 * a.length();
    let (across, down) =
        turns.into_iter().find(|&(across, down)| is_like(from.across, across) && is_like(from.down, down))?;
    Some((step, Pocket { across, down, ..*to }))
}

/// Fits the perspective, and with it takes in pockets beyond gaps, ring by ring.
fn spread(pockets: &[Pocket], members: &mut BTreeMap<Place, usize>) -> Option<Mesh> {
    const GAP: i32 = 2;
    loop {
        let view = fit(pockets, members)?;
        let known = members.len();
        let span = |axis: usize| {
            let along = members.keys().map(|place| place[axis]);
            (along.clone().min().unwrap_or(0) - GAP).max(-REACH)..=(along.max().unwrap_or(0) + GAP).min(REACH)
        };
        let (columns, rows) = (span(0), span(1));
        for place in columns.flat_map(|x| rows.clone().map(move |y| [x, y])) {
            if !members.contains_key(&place) {
                members.extend(pocket_at(pockets, &view, place).map(|pocket| (place, pocket)));
            }
        }
        if members.len() == known {
            let area = members.values().map(|&pocket| pockets[pocket].area()).sum();
            return Some(Mesh { view, places: members.keys().copied().collect(), area });
        }
    }
}

fn middle([x, y]: Place) -> Point {
    point(x as f32 + 0.5, y as f32 + 0.5)
}

fn fit(pockets: &[Pocket], members: &BTreeMap<Place, usize>) -> Option<Homography> {
    Homography::fit(members.iter().map(|(&place, &pocket)| (middle(place), pockets[pocket].centre)))
}

fn pocket_at(pockets: &[Pocket], view: &Homography, place: Place) -> Option<usize> {
    let centre = view.map(middle(place));
    let side = |step: Point| view.map(middle(place) + step) - view.map(middle(place) - step);
    let area = side(point(0.5, 0.0)).cross(side(point(0.0, 0.5)));
    pockets.iter().position(|pocket| {
        let offset = pocket.centre - centre;
        offset.dot(offset) < 0.03 * area && (0.5 * area..1.1 * area).contains(&pocket.area())
    })
}
