//! Looks for signs that a route, or the lack of one, comes from a misreading.

use unriddle_core::{OutOfBudget, Search};
use unriddle_raster::{Bounds, Component, Connectivity, Plane, steps};

use super::hull::Hull;
use super::ink::{PALE, PALE_WALL};
use super::layout::{CRACK, WallLayout};
use super::passes::components;

/// The least share of a maze's corridors that one network has. Ends may hide in the rest.
const WHOLE: f32 = 0.8;
/// The same if it has both openings. The rest may be the insides of hollow walls, or a drawing.
pub(super) const WHOLE_WITH_OPENINGS: f32 = 0.4;
/// Lines that are this many pitches long in all are more than an arrow or a label, except by a vast maze.
const STRAY_WALLS: f32 = 6.0;
/// The corridors by a break in a wall are this many times wider than it.
const ROOMIER: u16 = 4;

/// Whether the layout is all of a maze. Where its border was lost, the corridors that were cut pass for openings.
pub(super) fn is_read_whole(layout: &WallLayout, search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
    if layout.is_of_paths {
        return Ok(layout.metrics.unity >= WHOLE);
    }
    let (pitch, deep) = (layout.widths.pitch(), layout.inside.shrunk());
    let is_torn = |space: &Component| {
        space.thickness() > 0.5 * layout.widths.corridor
            && space.indices().any(|cell| !deep[cell] && layout.corridors[cell] && !layout.network[cell])
    };
    let hull = Hull::around(components(&layout.inside, Connectivity::Eight, search)?.iter());
    let is_line = |cell: usize| layout.firm[cell] || layout.faint[cell] > PALE && !layout.metrics.is_ruled();
    let stray = hull.cells(deep.width).filter(|&cell| !layout.inside[cell] && is_line(cell)).count();
    Ok(layout.metrics.unity >= if layout.openings.len() == 2 { WHOLE_WITH_OPENINGS } else { WHOLE }
        && (stray as f32) < (STRAY_WALLS * pitch).max(0.01 * layout.metrics.perimeter) * layout.widths.wall
        && !spaces(layout, &layout.firm, search)?.iter().any(is_torn))
}

fn spaces(
    layout: &WallLayout,
    walls: &Plane<bool>,
    search: &mut Search<'_>,
) -> Result<Vec<Component>, OutOfBudget> {
    components(&layout.inside.zip(walls, |inside, wall| inside & !wall), Connectivity::Four, search)
}

/// The first cell at which a route crosses a line that is plainer than `faintest`, or slips through a break in one.
pub(super) fn crossing(layout: &WallLayout, route: &[usize], faintest: u8) -> Option<usize> {
    let line = route.iter().copied().find(|&cell| layout.faint[cell] > faintest);
    line.or_else(|| crack(layout, route))
}

/// A break is passed in about the thickness of its wall. A longer squeeze is a narrow corridor, between two walls.
fn crack(layout: &WallLayout, route: &[usize]) -> Option<usize> {
    let radius = CRACK * layout.widths.corridor;
    let is_tight = |cell: usize| layout.clearance[cell] <= steps(radius);
    let stretches: Vec<&[usize]> = route.chunk_by(|&a, &b| is_tight(a) == is_tight(b)).collect();
    let reach = layout.widths.corridor as usize;
    // An end may lie right beside a wall, so the first stretch and the last do not count.
    let mut cracks = stretches.windows(3).filter_map(|stretches| {
        let &[before, squeeze, after] = stretches else { return None };
        let tightest = squeeze.iter().copied().min_by_key(|&cell| layout.clearance[cell])?;
        let [first, last] = [squeeze[0], squeeze[squeeze.len() - 1]].map(|cell| layout.firm.centre_of(cell));
        let is_short = (last - first).length() < 1.5 * layout.widths.wall + 3.0 * radius;
        // Brushing past something is no break. Nor is a far corridor in perspective, where all are narrow.
        let is_roomy = |&cell: &usize| layout.clearance[cell] / ROOMIER > layout.clearance[tightest];
        let mut around = before.iter().rev().take(reach).chain(after.iter().take(reach));
        (layout.clearance[tightest] <= steps(0.7 * radius) && is_short && around.any(is_roomy))
            .then_some(tightest)
    });
    let is_by_a_sign = |cell: usize| {
        layout.signs.iter().any(|sign| sign.grown(2.0 * radius).has(layout.firm.centre_of(cell)))
    };
    cracks.find(|&cell| !is_by_a_sign(cell))
}

/// Whether a route follows a slit for several pitches, as it does between the outer wall and a frame.
pub(super) fn follows_a_slit(layout: &WallLayout, route: &[usize]) -> bool {
    let is_tight = |cell: usize| layout.clearance[cell] <= steps(CRACK * layout.widths.corridor);
    let mut slits = route.split(|&cell| !is_tight(cell));
    slits.any(|slit| slit.len() as f32 > 3.0 * layout.widths.pitch())
}

/// Whether a route is shorter than any that a maze would be drawn for, as that between two flaws in its border is.
/// From a labelled end, it may be as short as the way to the middle.
pub(super) fn is_trivial(layout: &WallLayout, route: &[usize], has_a_label: bool) -> bool {
    let share = if has_a_label { 0.4 } else { 0.75 };
    (route.len() as f32) < share * (layout.window.extent() - 2.5 * layout.widths.corridor)
}

/// Whether plain walls shut one end in, away from the other. A faint line may be no wall, and where an end reaches
/// the outside, the way may go on through a part that was missed.
pub(super) fn are_walled_apart(
    layout: &WallLayout,
    ends: [usize; 2],
    search: &mut Search<'_>,
) -> Result<bool, OutOfBudget> {
    let walls = layout.firm.zip(&layout.faint, |firm, faint| firm && !(PALE..=PALE_WALL).contains(&faint));
    let (spaces, deep) = (spaces(layout, &walls, search)?, layout.inside.shrunk());
    let is_shut_in = |end: usize, other: usize| {
        let doorway = Bounds::at(deep.centre_of(end)).grown(2.0 * layout.widths.pitch());
        let is_within = |cell: usize| cell != other && (deep[cell] || doorway.has(deep.centre_of(cell)));
        let space = spaces.iter().find(|space| space.indices().any(|cell| cell == end));
        space.is_some_and(|space| space.indices().all(is_within))
    };
    Ok(is_shut_in(ends[0], ends[1]) || is_shut_in(ends[1], ends[0]))
}
