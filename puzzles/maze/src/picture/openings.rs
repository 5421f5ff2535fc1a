//! The ways into a maze.

use unriddle_core::{IndirectSort, OutOfBudget, Search};
use unriddle_raster::{Component, Connectivity, Plane, steps};

use super::ink::{PALE, Widths};
use super::layout::WallLayout;
use super::passes::{components, distances};

/// A gap in the outer wall.
pub(super) struct Opening {
    pub cell: usize,
    pub width: f32,
}

impl Opening {
    /// Whether it is about as wide as a corridor. A narrower gap is a break in the wall, and a wider one a stretch that
    /// was not seen.
    pub fn fits(&self, widths: Widths) -> bool {
        (0.5 * widths.corridor..2.0 * widths.pitch()).contains(&self.width)
    }
}

/// The gaps that lead into `corridors`, widest first.
pub(super) fn openings<'a>(
    gaps: impl IntoIterator<Item = &'a Component>,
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
    let mut openings: Vec<Opening> = gaps.into_iter().filter_map(opening).collect();
    openings.indirect_sort_by(|a, b| b.width.total_cmp(&a.width));
    openings
}

/// The cells that a small ball rolls up to from the page. It does not pass a border that is only pale and patchy.
pub(super) fn in_the_clear(layout: &WallLayout, search: &mut Search<'_>) -> Result<Plane<bool>, OutOfBudget> {
    let is_ruled = layout.metrics.is_ruled();
    let lines = layout.firm.zip(&layout.faint, |firm, faint| firm || faint > PALE && !is_ruled);
    let radius = steps(0.22 * layout.widths.corridor);
    let room =
        distances(&lines, search)?.zip(&layout.inside, |distance, inside| distance > radius && !inside);
    let mut spaces = components(&room, Connectivity::Eight, search)?;
    spaces.retain(|space| !room.bounds().grown(-1.0).holds(&space.bounds));
    Ok(room.mask_of(&spaces))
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
