//! A grid in a picture, turned the right way up, and what each of its places may hold.

use std::cell::OnceCell;

use unriddle_core::Cell;
use unriddle_media::RgbImage;
use unriddle_raster::stats::quantile;
use unriddle_scene::geometry::{Lattice, middle};

use crate::borders::{Border, measure_borders};
use crate::margin::clue_centres;
use crate::slots::{count_digits, look_closer_at_handwriting, read_clues, read_numbers};
use crate::upright::turns_to_upright;
use crate::{Degree, GlyphModel, Marking, Sign, Slot};

/// A grid and its contents.
pub struct GridScan<'a> {
    /// Where it is.
    pub lattice: Lattice,
    /// Its cells in reading order, and then any places of clues in the order of [`Place::around`](unriddle_core::Place::around).
    pub slots: Vec<Slot>,
    pub(crate) picture: &'a RgbImage,
    pub(crate) model: &'a GlyphModel,
    borders: OnceCell<Vec<Border>>,
    pub(crate) markings: OnceCell<Vec<(Marking, Degree)>>,
}

impl<'a> GridScan<'a> {
    pub(crate) fn read(
        picture: &'a RgbImage,
        model: &'a GlyphModel,
        mut lattice: Lattice,
        has_clues: bool,
    ) -> Self {
        let read = |lattice: &Lattice| -> Vec<Slot> {
            let cells = Cell::all(lattice.size(), lattice.size()).map(|cell| (cell.into(), middle(cell)));
            // With clues around it, a grid may well hold nothing but notes.
            let must_have = if has_clues { 0 } else { lattice.size() };
            let mut slots = read_numbers(picture, model, lattice, &cells.collect::<Vec<_>>(), must_have);
            if has_clues {
                slots.extend(read_clues(picture, model, lattice));
            }
            slots
        };
        let mut slots = read(&lattice);
        if let turns @ 1.. = turns_to_upright(&slots, model) {
            lattice = (0..turns).fold(lattice, |lattice, _| lattice.turned());
            slots = read(&lattice);
        }
        look_closer_at_handwriting(picture, model, &lattice, &mut slots);
        Self { lattice, slots, picture, model, borders: OnceCell::new(), markings: OnceCell::new() }
    }

    /// The number of cells along a side.
    pub fn size(&self) -> usize {
        self.lattice.size()
    }

    /// The slots inside the grid.
    pub fn cells(&self) -> &[Slot] {
        &self.slots[..self.size() * self.size()]
    }

    /// One of those.
    pub fn cell(&self, cell: Cell) -> &Slot {
        &self.slots[cell.row * self.size() + cell.column]
    }

    /// A square part of the grid, with the places around it. `None` if fewer than `fewest` of those hold a digit.
    pub fn with_clues(&self, corner: Cell, size: usize, fewest: usize) -> Option<Self> {
        let lattice = self.lattice.window(corner, size);
        if count_digits(&read_clues(self.picture, self.model, &lattice)) < fewest {
            return None;
        }
        Some(self.elsewhere(lattice))
    }

    /// Another grid of the same picture, with the places around it.
    pub fn elsewhere(&self, lattice: Lattice) -> Self {
        Self::read(self.picture, self.model, lattice, true)
    }

    pub(crate) fn has_handwriting(&self) -> bool {
        self.slots.iter().filter(|slot| slot.odds.hand > 2.0).count() >= self.size()
    }

    /// The line between each two neighbouring cells.
    pub fn borders(&self) -> &[Border] {
        self.borders.get_or_init(|| measure_borders(self.picture, &self.lattice))
    }

    /// Whether those lines are of two different weights.
    pub fn has_heavy_lines(&self) -> bool {
        let weight = |share| quantile(self.borders().iter().map(|border| border.weight + 0.003), share);
        weight(0.85) > 1.5 * weight(0.5) && weight(0.5) < 1.5 * weight(0.1)
    }

    /// For the top, the bottom, the left and the right, how many lines have a printed number `beyond` cells past the
    /// place of a clue. Numbers that only count the lines, or are all the same, are left out.
    pub fn numbers_beside(&self, beyond: f32) -> Vec<usize> {
        let places = clue_centres(self.picture, &self.lattice, beyond);
        let slots = read_numbers(self.picture, self.model, &self.lattice, &places, usize::MAX);
        let number = |(line, slot): (isize, &Slot)| {
            let is_read = |&number: &u8| slot.odds.hand < 0.0 && slot.odds.of(Sign::Number(number)) > 0.9;
            Some((line, isize::from((0..=16).find(is_read)?)))
        };
        let count = |side: &[Slot]| {
            let numbers: Vec<(isize, isize)> = (0..).zip(side).filter_map(number).collect();
            let has_slope = |slope: isize| {
                numbers.windows(2).all(|two| two[1].1 - two[0].1 == slope * (two[1].0 - two[0].0))
            };
            if numbers.len() > 3 && (-1..=1).any(has_slope) { 0 } else { numbers.len() }
        };
        slots.chunks(self.size()).map(count).collect()
    }
}
