//! A grid in a picture, turned the right way up, and what each of its places may hold.

use std::cell::OnceCell;

use unriddle_core::{Cell, Error, Place};
use unriddle_media::RgbImage;
use unriddle_raster::is_in_picture;
use unriddle_raster::stats::quantile;
use unriddle_scene::geometry::{Lattice, Point, middle, point, square};

use crate::borders::{Border, measure_borders};
use crate::look::Look;
use crate::margin::clue_centres;
use crate::markings::{self, Degree, Marking};
use crate::tiles::{Inked, Patch, cut_cells, usual_print};
use crate::upright::turns_to_upright;
use crate::{Colour, GlyphModel, Odds, Sign, TILE, Tile};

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
    markings: OnceCell<Vec<(Marking, Degree)>>,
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
            // With clues around it, a grid may well hold nothing but notes.
            let must_have = if has_clues { 0 } else { lattice.size() };
            let mut slots = read_numbers(picture, model, lattice, &cells.collect::<Vec<_>>(), must_have)?;
            if has_clues {
                slots.extend(read_clues(picture, model, lattice)?);
            }
            Ok(slots)
        };
        let mut slots = read(&lattice)?;
        if let turns @ 1.. = turns_to_upright(&slots, model)? {
            lattice = (0..turns).fold(lattice, |lattice, _| lattice.turned());
            slots = read(&lattice)?;
        }
        look_closer_at_handwriting(picture, model, &lattice, &mut slots)?;
        Ok(Self { lattice, slots, picture, model, borders: OnceCell::new(), markings: OnceCell::new() })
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
        if count_digits(&read_clues(self.picture, self.model, &lattice)?) < fewest {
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

    /// Whether those lines are of two different weights.
    pub fn has_heavy_lines(&self) -> bool {
        let weight = |share| quantile(self.borders().iter().map(|border| border.weight + 0.003), share);
        weight(0.85) > 1.5 * weight(0.5) && weight(0.5) < 1.5 * weight(0.1)
    }

    pub(crate) fn markings(&self) -> &[(Marking, Degree)] {
        self.markings.get_or_init(|| markings::inside(self))
    }

    /// For the top, the bottom, the left and the right, how many lines have a printed number `beyond` cells past the
    /// place of a clue. Numbers that only count the lines, or are all the same, are left out.
    pub fn numbers_beside(&self, beyond: f32) -> Result<Vec<usize>, Error> {
        let places = clue_centres(self.picture, &self.lattice, beyond);
        let slots = read_numbers(self.picture, self.model, &self.lattice, &places, usize::MAX)?;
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
        Ok(slots.chunks(self.size()).map(count).collect())
    }
}

/// How many of the slots hold something like a digit, whichever way up it is.
pub(crate) fn count_digits(slots: &[Slot]) -> usize {
    let is_digit =
        |odds: &Odds| (1..=9).any(|digit| odds.of(Sign::Number(digit)) > 0.5) || odds.turns[0] < 0.5;
    slots.iter().filter(|slot| is_digit(&slot.odds)).count()
}

fn read_clues(picture: &RgbImage, model: &GlyphModel, lattice: &Lattice) -> Result<Vec<Slot>, Error> {
    read_numbers(picture, model, lattice, &clue_centres(picture, lattice, 0.0), usize::MAX)
}

/// Numbers can be set so small that they pass for notes. If fewer than `must_have` are seen, this looks closer.
fn read_numbers(
    picture: &RgbImage,
    model: &GlyphModel,
    lattice: &Lattice,
    places: &[(Place, Point)],
    must_have: usize,
) -> Result<Vec<Slot>, Error> {
    const CLOSER: f32 = 0.6;
    let slots = read_slots(picture, model, lattice, places, 1.0)?;
    let (digits, notes) =
        (count_digits(&slots), slots.iter().filter(|slot| slot.odds.of(Sign::Notes) > 0.3).count());
    let stars =
        slots.iter().filter(|slot| slot.odds.of(Sign::Star) + slot.odds.of(Sign::Cross) > 0.9).count();
    if digits >= must_have || 3 * notes <= digits.max(3) || stars > notes {
        return Ok(slots);
    }
    let closer = read_slots(picture, model, lattice, places, CLOSER)?;
    Ok(if 2 * count_digits(&closer) >= 2 * digits + notes { closer } else { slots })
}

fn read_slots(
    picture: &RgbImage,
    model: &GlyphModel,
    lattice: &Lattice,
    places: &[(Place, Point)],
    width: f32,
) -> Result<Vec<Slot>, Error> {
    let mut cells = cut_cells(picture, lattice, places.iter().map(|&(_, centre)| centre), width);
    let clues = cells.iter_mut().zip(places).filter(|(_, (place, _))| place.cell(lattice.size()).is_none());
    clues.for_each(|(clue, _)| clue.drop_frame());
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
    Ok(cells.iter().zip(tiles).zip(places.iter().copied()).map(slot).collect())
}

/// Small handwriting loses its loops in a tile, so each doubtful digit is read again, centred and enlarged.
fn look_closer_at_handwriting(
    picture: &RgbImage,
    model: &GlyphModel,
    lattice: &Lattice,
    slots: &mut [Slot],
) -> Result<(), Error> {
    const HEIGHT_IN_THE_TILE: f32 = 0.62;
    const SURE: f32 = 0.999;
    let is_doubtful = |slot: &Slot| {
        let digits = || (1..=9).map(|digit| slot.odds.of(Sign::Number(digit)));
        slot.odds.hand > 0.0 && digits().sum::<f32>() > 0.5 && digits().all(|odds| odds < SURE)
    };
    let enlarge = |slot: &Slot| {
        let look = slot.look.filter(|look| is_doubtful(slot) && look.height < HEIGHT_IN_THE_TILE)?;
        let (centre, width) =
            (slot.centre + look.centre - point(0.5, 0.5), (look.height / HEIGHT_IN_THE_TILE).max(0.55));
        let cell = Patch::cut(picture, lattice, centre, width, TILE).inked(slot.is_ink_light);
        Some(cell.tile(usual_print(std::slice::from_ref(&cell))))
    };
    let (chosen, tiles): (Vec<&mut Slot>, Vec<Tile>) =
        slots.iter_mut().filter_map(|slot| enlarge(slot).map(|tile| (slot, tile))).unzip();
    chosen.into_iter().zip(model.classify(&tiles)?).for_each(|(slot, closer)| slot.odds.blend(&closer));
    Ok(())
}

fn is_in_frame(picture: &RgbImage, lattice: &Lattice, centre: Point) -> bool {
    square(centre, 0.2).into_iter().all(|corner| is_in_picture(picture, lattice.map(corner)))
}
