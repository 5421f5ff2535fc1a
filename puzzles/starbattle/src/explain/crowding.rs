//! Crowding in a row or a column, worked out from the runs of its open cells.
//!
//! A run has room for a star in every other cell. With none to spare, a run of odd length has one way to hold them,
//! and one of even length leaves no cell beside it free. With one to spare, only a star that costs two is ruled out.

use unriddle_csp::probing::Finding;

use super::cells::Cells;
use super::layout::{Found, Layout, State, settling};
use super::tiling::block_starts;

/// What follows from a line's need of room, as a bit for each place along it.
#[derive(Default)]
pub(super) struct LineCrowding {
    stars: u32,
    /// The open cells that are ruled out in the line before, in the line itself, and in the line after.
    empty: [u32; 3],
}

impl LineCrowding {
    pub fn settles_anything(&self) -> bool {
        self.stars | self.empty[0] | self.empty[1] | self.empty[2] != 0
    }
}

impl<const WORDS: usize> Layout<'_, WORDS> {
    /// `None` if the line has no room for its stars.
    #[inline]
    pub fn crowding_masks(&self, state: &State<WORDS>, line: usize) -> Option<LineCrowding> {
        let (places, needs) = (state.places[line], state.needs(line));
        let starts = block_starts(places);
        let spare = (starts.count_ones() as usize).checked_sub(needs)?;
        if spare > 1 || needs == 0 {
            return Some(LineCrowding::default());
        }
        // Taking every other cell from both ends of a run agrees just where its length is odd.
        let fixed = starts & block_starts(places.reverse_bits()).reverse_bits();
        let (stars, beside) =
            if spare == 0 { (fixed, places | fixed << 1 | fixed >> 1) } else { (0, fixed << 1 & fixed >> 1) };
        let [before, after] = self.beside(state, line);
        Some(LineCrowding { stars, empty: [before & beside, places & stars << 1, after & beside] })
    }

    pub fn line_crowding(&self, state: &State<WORDS>, line: usize) -> Found<WORDS> {
        let Some(LineCrowding { stars, empty: [before, own, after] }) = self.crowding_masks(state, line)
        else {
            return Finding::Broken;
        };
        let cells = |line, places| self.along(line, places).collect::<Cells<WORDS>>();
        settling(
            cells(line, stars),
            cells(line.saturating_sub(1), before) | cells(line, own) | cells(line + 1, after),
        )
    }
}
