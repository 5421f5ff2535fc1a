//! Reads what the cells of a grid, and the places of its clues, may hold.

use unriddle_core::Place;
use unriddle_media::RgbImage;
use unriddle_raster::is_in_picture;
use unriddle_scene::geometry::{Lattice, Point, point, square};

use crate::appearance::Appearance;
use crate::margin::clue_centres;
use crate::tiles::{InkedPatch, Patch, cut_cells, usual_print};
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
    pub(crate) appearance: Option<Appearance>,
    pub(crate) centre: Point,
    pub(crate) is_ink_light: bool,
}

/// How many of the slots hold something like a digit, whichever way up it is.
pub(crate) fn count_digits(slots: &[Slot]) -> usize {
    let is_digit =
        |odds: &Odds| (1..=9).any(|digit| odds.of(Sign::Number(digit)) > 0.5) || odds.turns[0] < 0.5;
    slots.iter().filter(|slot| is_digit(&slot.odds)).count()
}

pub(crate) fn read_clues(picture: &RgbImage, model: &GlyphModel, lattice: &Lattice) -> Vec<Slot> {
    read_numbers(picture, model, lattice, &clue_centres(picture, lattice, 0.0), usize::MAX)
}

/// Numbers can be set so small that they pass for notes. If fewer than `must_have` are seen, this looks closer.
pub(crate) fn read_numbers(
    picture: &RgbImage,
    model: &GlyphModel,
    lattice: &Lattice,
    places: &[(Place, Point)],
    must_have: usize,
) -> Vec<Slot> {
    const CLOSER: f32 = 0.6;
    let slots = read_slots(picture, model, lattice, places, 1.0);
    let (digits, notes) =
        (count_digits(&slots), slots.iter().filter(|slot| slot.odds.of(Sign::Notes) > 0.3).count());
    let stars =
        slots.iter().filter(|slot| slot.odds.of(Sign::Star) + slot.odds.of(Sign::Cross) > 0.9).count();
    if digits >= must_have || 3 * notes <= digits.max(3) || stars > notes {
        return slots;
    }
    let closer = read_slots(picture, model, lattice, places, CLOSER);
    if 2 * count_digits(&closer) >= 2 * digits + notes { closer } else { slots }
}

fn read_slots(
    picture: &RgbImage,
    model: &GlyphModel,
    lattice: &Lattice,
    places: &[(Place, Point)],
    width: f32,
) -> Vec<Slot> {
    let mut cells = cut_cells(picture, lattice, places.iter().map(|&(_, centre)| centre), width);
    let clues = cells.iter_mut().zip(places).filter(|(_, (place, _))| place.cell(lattice.size()).is_none());
    clues.for_each(|(clue, _)| clue.drop_frame());
    let print = usual_print(&cells);
    let is_marked = |cell: &InkedPatch| cell.strongest > FAINTEST_MARK * print;
    let tiles: Vec<Tile> = cells.iter().map(|cell| cell.tile(print)).collect();
    let marked: Vec<Tile> =
        cells.iter().zip(&tiles).filter(|(cell, _)| is_marked(cell)).map(|(_, tile)| *tile).collect();
    let mut classified = model.classify(&marked).into_iter();
    let slot = |((cell, tile), (place, centre)): ((&InkedPatch, Tile), (Place, Point))| {
        let mut odds = is_marked(cell)
            .then(|| classified.next())
            .flatten()
            .unwrap_or(Odds::of_print(&[(Sign::Blank, 1.0)]));
        if place.cell(lattice.size()).is_some() && !is_in_frame(picture, lattice, centre) {
            odds = odds.unsure();
        }
        let appearance = (odds.of(Sign::Blank) < 0.9).then(|| Appearance::of(cell)).flatten();
        Slot {
            place,
            odds,
            appearance,
            paper: cell.paper,
            rim: cell.rim,
            tile: Box::new(tile),
            centre,
            is_ink_light: cell.is_light,
        }
    };
    cells.iter().zip(tiles).zip(places.iter().copied()).map(slot).collect()
}

/// Small handwriting loses its loops in a tile, so each doubtful digit is read again, centred and enlarged.
pub(crate) fn look_closer_at_handwriting(
    picture: &RgbImage,
    model: &GlyphModel,
    lattice: &Lattice,
    slots: &mut [Slot],
) {
    const HEIGHT_IN_THE_TILE: f32 = 0.62;
    const SURE: f32 = 0.999;
    let is_doubtful = |slot: &Slot| {
        let digits = || (1..=9).map(|digit| slot.odds.of(Sign::Number(digit)));
        slot.odds.hand > 0.0 && digits().sum::<f32>() > 0.5 && digits().all(|odds| odds < SURE)
    };
    let enlarge = |slot: &Slot| {
        let look = slot.appearance.filter(|look| is_doubtful(slot) && look.height < HEIGHT_IN_THE_TILE)?;
        let (centre, width) =
            (slot.centre + look.centre - point(0.5, 0.5), (look.height / HEIGHT_IN_THE_TILE).max(0.55));
        let cell = Patch::cut(picture, lattice, centre, width, TILE).inked(slot.is_ink_light);
        Some(cell.tile(usual_print(std::slice::from_ref(&cell))))
    };
    let (chosen, tiles): (Vec<&mut Slot>, Vec<Tile>) =
        slots.iter_mut().filter_map(|slot| enlarge(slot).map(|tile| (slot, tile))).unzip();
    chosen.into_iter().zip(model.classify(&tiles)).for_each(|(slot, closer)| slot.odds.blend(&closer));
}

fn is_in_frame(picture: &RgbImage, lattice: &Lattice, centre: Point) -> bool {
    square(centre, 0.2).into_iter().all(|corner| is_in_picture(picture, lattice.map(corner)))
}
