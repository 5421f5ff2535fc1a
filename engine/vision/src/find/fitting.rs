//! From a mesh, or from a frame, to the whole board.

use unriddle_core::Cell;
use unriddle_raster::{Homography, Warp};
use unriddle_scene::geometry::{Point, middle, point, square};

use super::edge_map::{EdgeMap, Fit, FittedWindow, SIZES, Window};
use super::edges::Separator;
use super::line_style::LineStyle;
use super::mesh::Mesh;
use super::pyramid::Pyramid;

const FAINTEST_FIT: f32 = 0.35;
/// The least clarity of a board that a frame vouches for.
const FRAMED: f32 = 0.7;
const MOST_ROUNDS: usize = 8;

/// The whole boards that a mesh may be part of.
pub(super) fn fit_boards(grey: &Pyramid, mesh: &Mesh) -> Vec<Fit> {
    // Where only the heavy lines closed their quads, those are boxes of cells rather than cells.
    let most_parts = if mesh.places.len() <= 16 { 4 } else { 1 };
    let fits = (1..=most_parts).filter(|&parts| mesh.pitch() > 9.0 * parts as f32).filter_map(|parts| {
        let view = |at: Point| mesh.view.map(at * (parts as f32).recip());
        let rough = EdgeMap::of(grey, &view, &mesh.divided(parts), None).best(&view, 0);
        refine(
            grey,
            rough.filter(|rough| {
                parts == 1 || (rough.fit.clarity > 0.55 && rough.style.separator != Separator::Rim)
            })?,
        )
    });
    fits.collect()
}

/// The board that fills a frame, whose lines may be too faint to find from the inside.
pub(super) fn fit_frame(grey: &Pyramid, corners: [Point; 4]) -> Option<Fit> {
    const LARGEST: i32 = 16;
    let frame = Homography::fit(square(point(0.5, 0.5), 0.5).into_iter().zip(corners))?;
    let sizes =
        (*SIZES.start()..=LARGEST).filter(|&size| (corners[1] - corners[0]).length() > 10.0 * size as f32);
    let style = Some(LineStyle::FAINT_DARK_LINES);
    let fits = sizes.map(|size| {
        let (view, window) =
            (|at: Point| frame.map(at * (size as f32).recip()), Window { corner: [0, 0], size });
        let map = EdgeMap::around(grey, &view, &window.cells(), style, 0);
        (map.inner_score(window), map.found(&view, window))
    });
    let (score, found) = fits.max_by(|a, b| a.0.total_cmp(&b.0))?;
    let fit = Fit { clarity: found.fit.clarity.max(FRAMED), ..found.fit };
    (score > 0.0).then_some(fit)
}

fn refine(grey: &Pyramid, mut found: FittedWindow) -> Option<Fit> {
    // A few quads in one corner predict the far lines poorly. The lines found so far predict them better.
    for round in 0..MOST_ROUNDS {
        let (known, size) = (found.fit.lattice, found.window.size);

        // A smooth fit to the inner crossings, so that a border which has strayed onto a rule beside it comes back.
        let inner =
            Cell::all(size as usize - 1, size as usize - 1).map(|cell| middle(cell) + point(0.5, 0.5));
        let smooth = Warp::fit(&inner.map(|at| (at, known.map(at))).collect::<Vec<_>>())?;
        let view = |at: Point| smooth.map(at);
        found = EdgeMap::of(grey, &view, &found.window.cells(), Some(found.style)).best(&view, size - 3)?;
        if found.window == (Window { corner: [0, 0], size })
            || found.fit.clarity < FAINTEST_FIT + 0.07 * round as f32
        {
            break;
        }
    }
    Some(found.fit).filter(|fit| fit.clarity >= FAINTEST_FIT && fit.lattice.pitch() > 6.0)
}
