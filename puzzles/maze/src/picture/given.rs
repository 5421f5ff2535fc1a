//! Finds the corridor that the user points at.

use unriddle_core::{OutOfBudget, Search};
use unriddle_raster::{Bounds, Connectivity, Plane};
use unriddle_scene::geometry::Point;

use super::ink::PALE;
use super::layout::WallLayout;
use super::passes::components;

/// How many pitches from an opening its arrow or its label may stand.
const LABEL_REACH: f32 = 3.0;

/// The cell for an end at this point, or where the point is instead of in a corridor.
pub(super) fn cell(
    layout: &mut WallLayout,
    at: Point,
    search: &mut Search<'_>,
) -> Result<Result<usize, &'static str>, OutOfBudget> {
    layout.uncover(at, search)?;
    let layout = &*layout;
    let is = |plane: &Plane<bool>| layout.nearest(at, 0.0, |cell| plane[cell]).is_some();
    let opening = if is(&layout.inside) { None } else { opening_by(layout, at, search)? };
    // A finger is wider than a line, and a scribbled line has slivers of paper in it.
    let slip = (0.25 * layout.widths.corridor).max(1.5);
    let cell = opening
        .or_else(|| layout.nearest(at, 0.0, |cell| layout.corridors[cell]))
        .or_else(|| layout.nearest(at, slip, |cell| layout.network[cell]))
        .or_else(|| layout.nearest(at, slip, |cell| layout.corridors[cell]));
    Ok(cell.ok_or(match (is(&layout.inside), is(&layout.firm)) {
        (false, _) => "outside the maze",
        (true, true) => "on a wall",
        (true, false) => "in a closed shape",
    }))
}

/// The nearest opening that is reached from a point outside without crossing a line.
fn opening_by(layout: &WallLayout, at: Point, search: &mut Search<'_>) -> Result<Option<usize>, OutOfBudget> {
    let near = Bounds::at(at).grown(LABEL_REACH * layout.widths.pitch());
    let is_ruled = layout.metrics.is_ruled();
    let clear = layout.firm.zip(&layout.faint, |firm, faint| !firm && (faint < PALE || is_ruled));
    let page = clear.zip(&layout.inside, |clear, inside| clear && !inside).window(&near, true);
    // The point may be on an arrow, or in a letter.
    let mut spaces = components(&page, Connectivity::Four, search)?;
    spaces.retain(|space| space.area as f32 > layout.widths.corridor.powi(2) / 2.0);
    let distance = |cell: usize| (near.corner() + page.centre_of(cell) - at).length() as usize;
    let Some(space) = spaces.iter().min_by_key(|space| space.indices().map(distance).min()) else {
        return Ok(None);
    };
    let reached = page.mask_of([space]);
    let is_reached = |&cell: &usize| {
        let doorstep = Bounds::at(layout.firm.centre_of(cell) - near.corner()).grown(1.0);
        reached.indices(&doorstep).any(|cell| reached[cell])
    };
    let openings = layout.openings.iter().map(|opening| opening.cell).filter(is_reached);
    Ok(openings.min_by_key(|&cell| (layout.firm.centre_of(cell) - at).length() as usize))
}
