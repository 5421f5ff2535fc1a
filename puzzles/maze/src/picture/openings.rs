//! The ways into a maze.

use unriddle_core::{IndirectSort, OutOfBudget, Search};
use unriddle_raster::{Component, Connectivity, Plane, steps};

use super::ink::Widths;
use super::passes::components;

/// A gap in the outer wall.
pub(super) struct Opening {
    pub cell: usize,
    pub width: f32,
}

/// The gaps that lead into `corridors`, widest first.
pub(super) fn openings(
    gaps: &[Component],
    corridors: &Plane<bool>,
    clearance: &Plane<u16>,
    widths: Widths,
) -> Vec<Opening> {
    let opening = |gap: &Component| {
        let centre = gap.bounds.centre();
        let off_centre = |cell: usize| steps((corridors.centre_of(cell) - centre).length());
        let cells = gap.indices().filter(|&cell| corridors[cell]);
        let cell = cells.max_by_key(|&cell| 2 * i32::from(clearance[cell]) - i32::from(off_centre(cell)))?;
        let width = gap.bounds.size().length();
        (width > 0.35 * widths.corridor).then_some(Opening { cell, width })
    };
    let mut openings: Vec<Opening> = gaps.iter().filter_map(opening).collect();
    openings.indirect_sort_by(|a, b| b.width.total_cmp(&a.width));
    openings
}

/// The cells next to the open page outside. A pocket behind a faint stretch of wall is no part of that.
pub(super) fn by_the_page(
    inside: &Plane<bool>,
    passable: &Plane<bool>,
    widths: Widths,
    search: &mut Search<'_>,
) -> Result<Plane<bool>, OutOfBudget> {
    let mut spaces =
        components(&inside.zip(passable, |inside, passable| !inside & passable), Connectivity::Four, search)?;
    let away_from_the_edge = inside.bounds().grown(-1.0);
    spaces.retain(|space| {
        space.area as f32 > widths.corridor.powi(2) || !away_from_the_edge.holds(&space.bounds)
    });
    Ok(inside.mask_of(&spaces).grown())
}
