//! Finds square grids in a picture. Each is a whole board, or enough of one to survey it from.
//!
//! 1. `maps`: map what parts cells from each other: dark lines, and changes of colour.
//! 2. `quads`: find the four-sided patches that those enclose. Some are cells. Where that finds no board,
//!    `crossings` finds cells by their corners.
//! 3. `mesh`: join like quads into a grid, and fit its perspective and its bend. A handful of cells is enough.
//! 4. `fitting`: measure the grid's `edges` outwards, in an `edge_map`, to learn its size and each line's course. As a last resort,
//!    it tries every size inside any large square frame.
//!
//! In a camera's later frames, `follow` keeps up with a board that was found once.

mod crossings;
mod edge_map;
mod edges;
mod fitting;
pub mod follow;
mod line_style;
mod maps;
mod mesh;
mod pyramid;
mod quads;

use crossings::quads_by_corners;
pub use edge_map::Fit;
use fitting::{fit_boards, fit_frame};
use mesh::{Mesh, find_meshes};
use pyramid::Pyramid;
use quads::{find_frames, find_quads};
use unriddle_core::IndirectSort;
use unriddle_media::RgbImage;
use unriddle_raster::Plane;
use unriddle_scene::geometry::{Lattice, Point};

/// Boards are looked for in a copy with about this many pixels along the side of a square.
const SEARCH_SIDE: f32 = 620.0;
/// Faint lines close their cells only at a low threshold, and grainy paper is clean only at a high one.
const INK_THRESHOLDS: [f32; 3] = [0.008, 0.02, 0.06];
const FRAME_THRESHOLDS: [f32; 2] = [0.06, 0.15];
const CHANGE_THRESHOLDS: [f32; 2] = [0.012, 0.05];
/// Where cells have fewer pixels than this, some boards are found and others not.
const TINY_CELL: f32 = 17.0;
/// Bounds the work on meshes that lead to no clear board.
const MOST_WASTED_EDGES: usize = 5000;
/// A fit with this share of its lines leaves no need for another in its place.
const CLEAR: f32 = 0.8;
const PASSABLE: f32 = 0.55;

impl Fit {
    fn is_clear(&self) -> bool {
        self.clarity > CLEAR && !self.is_fragment
    }
}

/// The square boards in a picture, the likeliest first. They may overlap.
pub fn find_boards(picture: &RgbImage) -> Vec<Fit> {
    let shrink = usual_shrink(picture);
    let mut fits = search(picture, shrink, true);
    // A coarser copy closes dashed lines and quiets grain.
    for coarser in [2 * shrink, 4 * shrink] {
        if !fits.iter().any(Fit::is_clear) {
            fits.extend(search(picture, coarser, false));
        }
    }
    // A finer one shows a board that is a small part of the whole.
    let is_too_small = |fit: &Fit| fit.lattice.pitch() < TINY_CELL * shrink as f32;
    if shrink > 1 && fits.iter().filter(|fit| fit.clarity > PASSABLE).all(is_too_small) {
        fits.extend(search(picture, shrink / 2, false));
    }
    let score = |fit: &Fit| fit.clarity.powi(4) * fit.lattice.area();
    fits.indirect_sort_by(|a, b| score(b).total_cmp(&score(a)));
    let mut distinct: Vec<Fit> = Vec::new();
    for fit in fits {
        if !distinct.iter().any(|known| is_same_board(&known.lattice, &fit.lattice)) {
            distinct.push(fit);
        }
    }
    distinct
}

fn usual_shrink(picture: &RgbImage) -> usize {
    ((picture.width() as f32 * picture.height() as f32).sqrt() / SEARCH_SIDE).round().max(1.0) as usize
}

/// The grey picture, a smoother one, and the two maps that cells are looked for in.
fn maps(picture: &RgbImage, shrink: usize) -> Option<[Plane<f32>; 4]> {
    let [grey, warmth, green] = maps::split(picture, shrink)?;
    let smooth = grey.averaged(1);
    let changes = maps::changes(&smooth, [&warmth, &green]);
    let ink = maps::ink(&smooth, 7);
    Some([grey, smooth, ink, changes])
}

fn meshes(ink: &Plane<f32>, changes: &Plane<f32>) -> Vec<Mesh> {
    let cuts = INK_THRESHOLDS
        .map(|level| (ink, level))
        .into_iter()
        .chain(CHANGE_THRESHOLDS.map(|level| (changes, level)));
    cuts.flat_map(|(map, level)| find_meshes(find_quads(map, level))).collect()
}

fn meshes_by_corners(smooth: &Plane<f32>) -> Vec<Mesh> {
    quads_by_corners(smooth).into_iter().flat_map(find_meshes).collect()
}

fn fit_all(grey: &Pyramid, mut meshes: Vec<Mesh>, fits: &mut Vec<Fit>) {
    meshes.indirect_sort_by_key(|mesh| std::cmp::Reverse(mesh.places.len()));
    let mut wasted = 0;
    for mut mesh in meshes {
        mesh.leave_out(|at, pitch| {
            fits.iter()
                .any(|fit| fit.is_clear() && fit.lattice.pitch() < 1.3 * pitch && fit.lattice.contains(at))
        });
        // Boards that stand in line on a page share a mesh, and are taken from it one by one.
        while wasted < MOST_WASTED_EDGES && mesh.is_worth_fitting() {
            let (before, places) = (grey.edges_measured(), mesh.places.len());
            let found = fit_boards(grey, &mesh);
            wasted += if found.iter().any(Fit::is_clear) { 0 } else { grey.edges_measured() - before };
            mesh.leave_out(|at, _| found.iter().any(|fit| fit.lattice.contains(at)));
            fits.extend(found);
            if mesh.places.len() == places {
                break;
            }
        }
    }
}

/// Only a thorough search looks for crossings and frames.
fn search(picture: &RgbImage, shrink: usize, is_thorough: bool) -> Vec<Fit> {
    let Some([grey, smooth, ink, changes]) = maps(picture, shrink) else { return Vec::new() };
    let (pyramid, mut fits) = (Pyramid::down_to(grey, 64), Vec::<Fit>::new());
    let meshes = meshes(&ink, &changes);
    let largest =
        meshes.iter().max_by_key(|mesh| mesh.places.len()).and_then(Mesh::as_a_fit).filter(|_| is_thorough);
    fit_all(&pyramid, meshes, &mut fits);
    if is_thorough && !fits.iter().any(Fit::is_clear) {
        fit_all(&pyramid, meshes_by_corners(&smooth), &mut fits);
    }
    if is_thorough && !fits.iter().any(Fit::is_clear) {
        let mut frames: Vec<_> =
            FRAME_THRESHOLDS.iter().flat_map(|&level| find_frames(&ink, level).into_iter().take(2)).collect();
        frames.indirect_sort_by(|a, b| a[0].x.total_cmp(&b[0].x));
        frames.dedup_by(|a, b| a.iter().zip(b).all(|(a, b)| (*a - *b).length() < 4.0));
        fits.extend(frames.into_iter().filter_map(|corners| fit_frame(&pyramid, corners)));
    }
    // Small tiles with wide gaps have no lines to follow.
    fits.extend(largest.filter(|_| !fits.iter().any(Fit::is_clear)));
    fits.into_iter().map(|fit| Fit { lattice: fit.lattice.scaled(shrink as f32), ..fit }).collect()
}

pub(crate) fn is_same_board(a: &Lattice, b: &Lattice) -> bool {
    a.extent().area() == b.extent().area() && (a.centre() - b.centre()).length() < a.pitch() / 3.0
}

/// What the search for boards works from, for people who want to see why it failed.
pub struct SearchMaps {
    /// The map of dark lines.
    pub ink: RgbImage,
    /// The map of changes of colour.
    pub changes: RgbImage,
    /// For each mesh, the middles of its cells in the picture.
    pub meshes: Vec<Vec<Point>>,
}

impl SearchMaps {
    /// Repeats the first steps of the search. `None` for a picture that is too thin to search.
    pub fn of(picture: &RgbImage) -> Option<Self> {
        let shrink = usual_shrink(picture);
        let [_, smooth, ink, changes] = maps(picture, shrink)?;
        let middles = |mesh: &Mesh| mesh.middles().map(|at| at * shrink as f32).collect();
        let meshes = meshes_by_corners(&smooth).iter().chain(&meshes(&ink, &changes)).map(middles).collect();
        Some(Self { ink: maps::picture(&ink, 0.15), changes: maps::picture(&changes, 0.15), meshes })
    }
}
