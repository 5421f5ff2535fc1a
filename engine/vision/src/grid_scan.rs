//! A board in a picture, turned the right way up, and all that is seen on it.

use std::cell::OnceCell;

use unriddle_core::{Cell, Extent};
use unriddle_grid::Boxes;
use unriddle_media::RgbImage;

use unriddle_raster::stats::quantile;
use unriddle_scene::geometry::Lattice;

use crate::borders::{Border, measure_borders};
use crate::layout::{Layout, Site};
use crate::lettering::Character;
use crate::survey::Survey;
use crate::upright::turns_by_values;
use crate::{Degree, Marking, Models, Slot};

/// A board and its contents. What only some genres need is read when first asked for.
pub struct GridScan<'a> {
    /// Where it is.
    pub lattice: Lattice,
    /// What its cells are, and what they and their lines bear.
    pub layout: Layout,
    /// Its cells, in reading order.
    pub cells: Vec<Slot>,
    /// Whether it was seen to end on every side.
    pub is_whole: bool,
    pub(crate) picture: &'a RgbImage,
    pub(crate) models: &'a Models,
    borders: OnceCell<Vec<Border>>,
    pub(crate) boxes: OnceCell<Option<Boxes>>,
    pub(crate) markings: OnceCell<Vec<(Marking, Degree)>>,
    pub(crate) labels: OnceCell<Vec<(Cell, Vec<Character>)>>,
    pub(crate) margins: OnceCell<Vec<Option<Character>>>,
}

impl<'a> GridScan<'a> {
    pub(crate) fn read(picture: &'a RgbImage, models: &'a Models, survey: Survey) -> Self {
        let turned = |lattice: Lattice, turns: usize, is_whole: bool| Survey {
            is_whole,
            ..Survey::within(picture, models, (0..turns).fold(lattice, |lattice, _| lattice.turned()))
        };
        let board = Self::as_it_lies(picture, models, survey);
        // Small print has settled it, and tokens cannot.
        let is_settled = board
            .seen_by_the_layout()
            .any(|(seen, _)| matches!(seen, Marking::Labels | Marking::Blocks | Marking::Tokens));
        match if is_settled { 0 } else { turns_by_values(&board.cells, models) } {
            0 => board,
            turns => Self::as_it_lies(picture, models, turned(board.lattice, turns, board.is_whole)),
        }
    }

    fn as_it_lies(picture: &'a RgbImage, models: &'a Models, survey: Survey) -> Self {
        let mut board = Self {
            lattice: survey.lattice,
            layout: survey.layout,
            cells: Vec::new(),
            is_whole: survey.is_whole,
            picture,
            models,
            borders: OnceCell::new(),
            boxes: OnceCell::new(),
            markings: OnceCell::new(),
            labels: OnceCell::new(),
            margins: OnceCell::new(),
        };
        board.cells = board.read_cells();
        board
    }

    /// The number of rows and the number of columns.
    pub fn extent(&self) -> Extent {
        self.lattice.extent()
    }

    /// The number of rows, which is the side of a square board.
    pub(crate) fn size(&self) -> usize {
        self.extent().rows
    }

    /// "a 9×9 grid", or "an 8×8 grid".
    pub fn described(&self) -> String {
        let article = if matches!(self.extent().columns, 8 | 11 | 18) { "an" } else { "a" };
        format!("{article} {} grid", self.extent())
    }

    /// One of its cells.
    pub(crate) fn cell(&self, cell: Cell) -> &Slot {
        &self.cells[cell.row * self.extent().columns + cell.column]
    }

    /// What the layout model says of each cell, in reading order.
    pub(crate) fn sites(&self) -> impl Iterator<Item = &Site> + Clone {
        self.extent().cells().map(|cell| &self.layout[cell])
    }

    pub(crate) fn has_handwriting(&self) -> bool {
        self.cells.iter().filter(|slot| slot.odds.hand > 2.0).count() >= self.size()
    }

    /// The line between each two neighbouring cells.
    pub fn borders(&self) -> &[Border] {
        self.borders.get_or_init(|| measure_borders(self.picture, &self.lattice))
    }

    /// Whether those lines are of two different weights.
    pub(crate) fn has_heavy_lines(&self) -> bool {
        let weight = |share| quantile(self.borders().iter().map(|border| border.weight + 0.003), share);
        weight(0.85) > 1.5 * weight(0.5) && weight(0.5) < 1.5 * weight(0.1)
    }
}
