//! A grid in a picture, turned the right way up, and what each of its places may hold.

use std::cell::OnceCell;

use unriddle_core::geometry::{Lattice, Point, middle, point};
use unriddle_core::{Cell, Error, Place};
use unriddle_media::RgbImage;

use crate::borders::{Border, measure_borders};
use crate::look::Look;
use crate::margin::clue_centres;
use crate::tiles::{Inked, cut_cells, usual_print};
use crate::upright::turns_to_upright;
use crate::{Colour, GlyphModel, Odds, Sign, Tile};

/// A cell with no stronger mark than this, as a share of the print, is blank without asking the model.
const FAINTEST_MARK: f32 = 0.12;

/// A cell, or the place of a clue.
#[derive(Clone, Debug)]
pub struct Slot {
    /// Which it is.
    pub place: Place,
    /// What it may show.
    pub odds: Odds,
    /// Its background.
    pub paper: Colour,
    /// The colour around its mark. A mark that covers most of the cell is mistaken for the paper, but not for this.
    pub rim: Colour,
    /// What the model saw.
    pub tile: Box<Tile>,
    pub(crate) look: Option<Look>,
    pub(crate) centre: Point,
    pub(crate) is_ink_light: bool,
}

/// A grid and its contents.
pub struct Board<'a> {
    /// Where it is.
    pub lattice: Lattice,
    /// Its cells in reading order, and then any places of clues in the order of [`Place::around`].
    pub slots: Vec<Slot>,
    pub(crate) picture: &'a RgbImage,
    pub(crate) model: &'a GlyphModel,
    borders: OnceCell<Vec<Border>>,
}

impl<'a> Board<'a> {
    pub(crate) fn read(
        picture: &'a RgbImage,
        model: &'a GlyphModel,
        mut lattice: Lattice,
        has_clues: bool,
    ) -> Result<Self, Error> {
        let read = |lattice: &Lattice| -> Result<Vec<Slot>, Error> {
            let cells = Cell::all(lattice.size(), lattice.size()).map(|cell| (cell.into(), middle(cell)));
            let mut slots = read_slots(picture, model, lattice, cells.collect())?;
            if has_clues {
                slots.extend(read_slots(picture, model, lattice, clue_centres(picture, lattice))?);
            }
            Ok(slots)
        };
        let mut slots = read(&lattice)?;
        if let turns @ 1.. = turns_to_upright(&slots, model)? {
            lattice = (0..turns).fold(lattice, |lattice, _| lattice.turned());
            slots = read(&lattice)?;
        }
        Ok(Self { lattice, slots, picture, model, borders: OnceCell::new() })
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
    pub fn with_clues(&self, corner: Cell, size: usize, fewest: usize) -> Result<Option<Self>, Error> {
        let lattice = self.lattice.window(corner, size);
        if count_clues(self.picture, self.model, &lattice)? < fewest {
            return Ok(None);
        }
        self.elsewhere(lattice).map(Some)
    }

    /// Another grid of the same picture, with the places around it.
    pub fn elsewhere(&self, lattice: Lattice) -> Result<Self, Error> {
        Self::read(self.picture, self.model, lattice, true)
    }

    pub(crate) fn has_handwriting(&self) -> bool {
        self.slots.iter().filter(|slot| slot.odds.hand > 2.0).count() >= self.size()
    }

    /// The line between each two neighbouring cells.
    pub fn borders(&self) -> &[Border] {
        self.borders.get_or_init(|| measure_borders(self.picture, &self.lattice))
    }
}

/// How many of the places around a grid hold something like a digit, whichever way up it is.
fn count_clues(picture: &RgbImage, model: &GlyphModel, lattice: &Lattice) -> Result<usize, Error> {
    let slots = read_slots(picture, model, lattice, clue_centres(picture, lattice))?;
    let is_digit =
        |odds: &Odds| (1..=9).any(|digit| odds.of(Sign::Number(digit)) > 0.5) || odds.turns[0] < 0.5;
    Ok(slots.iter().filter(|slot| is_digit(&slot.odds)).count())
}

fn read_slots(
    picture: &RgbImage,
    model: &GlyphModel,
    lattice: &Lattice,
    places: Vec<(Place, Point)>,
) -> Result<Vec<Slot>, Error> {
    let cells = cut_cells(picture, lattice, places.iter().map(|&(_, centre)| centre));
    let print = usual_print(&cells);
    let is_marked = |cell: &Inked| cell.strongest > FAINTEST_MARK * print;
    let tiles: Vec<Tile> = cells.iter().map(|cell| cell.tile(print)).collect();
    let marked: Vec<Tile> =
        cells.iter().zip(&tiles).filter(|(cell, _)| is_marked(cell)).map(|(_, tile)| *tile).collect();
    let mut classified = model.classify(&marked)?.into_iter();
    let slot = |((cell, tile), (place, centre)): ((&Inked, Tile), (Place, Point))| {
        let mut odds = is_marked(cell)
            .then(|| classified.next())
            .flatten()
            .unwrap_or(Odds::of_print(&[(Sign::Blank, 1.0)]));
        if place.cell(lattice.size()).is_some() && !is_in_frame(picture, lattice, centre) {
            odds = odds.unsure();
        }
        let look = (odds.of(Sign::Blank) < 0.9).then(|| Look::of(cell)).flatten();
        Slot {
            place,
            odds,
            look,
            paper: cell.paper,
            rim: cell.rim,
            tile: Box::new(tile),
            centre,
            is_ink_light: cell.is_light,
        }
    };
    Ok(cells.iter().zip(tiles).zip(places).map(slot).collect())
}

fn is_in_frame(picture: &RgbImage, lattice: &Lattice, centre: Point) -> bool {
    let mut corners = [(-0.2, -0.2), (0.2, -0.2), (0.2, 0.2), (-0.2, 0.2)].into_iter();
    corners.all(|(x, y)| {
        let at = lattice.map(centre + point(x, y));
        (0.0..picture.width() as f32).contains(&at.x) && (0.0..picture.height() as f32).contains(&at.y)
    })
}
