//! Reads what the cells of a grid, and the places of its clues, may hold.

use unriddle_core::{Cell, Place};
use unriddle_media::RgbImage;
use unriddle_raster::is_in_picture;
use unriddle_raster::stats::quantile;
use unriddle_scene::geometry::{Lattice, Point, middle, point, square};

use crate::appearance::Appearance;
use crate::glyphs::classify;
use crate::layout::{Content, Feature, Site, Zone};
use crate::lettering::Character;
use crate::tiles::{InkedPatch, Patch, cut_cells, cut_framed, usual_print};
use crate::{Colour, Degree, Frame, GridScan, Marking, Models, Odds, Sign, TILE, Tile};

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

/// The slots of some patches. The model is asked only about those that `is_wanted` accepts, by their index.
fn slots(
    models: &Models,
    patches: &[InkedPatch],
    places: impl Iterator<Item = (Place, Point)>,
    is_wanted: impl Fn(usize) -> bool,
) -> Vec<Slot> {
    let print = usual_print(patches);
    let is_marked = |index: usize| is_wanted(index) && patches[index].strongest > FAINTEST_MARK * print;
    let tiles: Vec<Tile> = patches.iter().map(|patch| patch.tile(print)).collect();
    let marked: Vec<Tile> =
        (0..tiles.len()).filter(|&index| is_marked(index)).map(|index| tiles[index]).collect();
    let mut classified = classify(models, &marked).into_iter();
    let slot = |(index, (place, centre)): (usize, (Place, Point))| {
        let (patch, seen) = (&patches[index], is_marked(index).then(|| classified.next()).flatten());
        let odds = seen.unwrap_or(Odds::of_print(&[(Sign::Blank, 1.0)]));
        Slot {
            place,
            odds,
            appearance: (odds.of(Sign::Blank) < 0.9).then(|| Appearance::of(patch)).flatten(),
            paper: patch.paper,
            rim: patch.rim,
            tile: Box::new(tiles[index]),
            centre,
            is_ink_light: patch.is_light,
        }
    };
    places.enumerate().map(slot).collect()
}

/// What the layout model says of a cell that holds no value.
fn without_a_value(site: &Site) -> Odds {
    let open = site.is(Zone::Open) / (site.is(Zone::Open) + site.is(Zone::Block)).max(f32::MIN_POSITIVE);
    let rest = (1.0 - site.holds(Content::Value)).max(0.5);
    let [notes, star, cross] =
        [Content::Notes, Content::Star, Content::Cross].map(|it| open * site.holds(it) / rest);
    Odds::of_print(&[
        (Sign::Notes, notes),
        (Sign::Star, star),
        (Sign::Cross, cross),
        (Sign::Blank, 1.0 - notes - star - cross),
    ])
}

impl GridScan<'_> {
    /// The cells, in reading order.
    pub(crate) fn read_cells(&self) -> Vec<Slot> {
        let (sites, is_crowded): (Vec<_>, _) = (self.sites().collect(), self.is_crowded());
        let patches = cut_cells(self.picture, &self.lattice, self.extent().cells().map(middle), 1.0);
        let is_wanted = |index: usize| !is_crowded && sites[index].holds(Content::Token) < 0.99;
        let places = self.extent().cells().map(|cell| (cell.into(), middle(cell)));
        let mut cells = slots(self.models, &patches, places, is_wanted);
        if is_crowded {
            self.read_framed_values(&mut cells);
        } else {
            look_closer_at_handwriting(self.picture, self.models, &self.lattice, &mut cells);
        }
        for slot in cells.iter_mut().filter(|slot| !is_in_frame(self.picture, &self.lattice, slot.centre)) {
            slot.odds = slot.odds.towards(&Odds::of_print(&[(Sign::Other, 1.0)]), 0.4);
        }
        cells
    }

    /// Whether a whole cell would confuse the glyph model: its value is small or off centre, or has clues beside it.
    fn is_crowded(&self) -> bool {
        let values = || self.sites().filter(|site| site.holds(Content::Value) > 0.5).map(|site| site.frame);
        let has_values = values().next().is_some();
        let is_small = quantile(values().map(|frame| frame.height), 0.5) < 0.33;
        let is_astray = quantile(values().map(|frame| frame.offset.length()), 0.5) > 0.11;
        let clues = [Marking::Cages, Marking::Labels, Marking::Blocks, Marking::Inequalities];
        let has_lines = self.sites().filter(|site| site.has(Feature::Diagonal) > 0.5).count() > 3;
        // Larger grids have values of two digits, which do not fit a frame.
        (self.extent().rows <= 9 && (has_lines || (has_values && (is_small || is_astray))))
            || self
                .seen_by_the_layout()
                .any(|(marking, degree)| clues.contains(&marking) && degree == Degree::Plain)
    }

    /// Takes the layout model's word on which cells have values and where, and reads each by itself.
    fn read_framed_values(&self, cells: &mut [Slot]) {
        let value =
            |cell: Cell| self.layout[cell].holds(Content::Value) * self.layout[cell].is(Zone::Open).sqrt();
        let marked: Vec<Cell> = self.extent().cells().filter(|&cell| value(cell) > 0.02).collect();
        let frames: Vec<_> = marked.iter().map(|&cell| (middle(cell), self.layout[cell].frame)).collect();
        let (patches, places) = (cut_framed(self.picture, &self.lattice, &frames), marked.iter());
        let mut framed =
            slots(self.models, &patches, places.map(|&cell| (cell.into(), middle(cell))), |_| true);
        for (cell, slot) in self.extent().cells().zip(cells) {
            let empty = without_a_value(&self.layout[cell]);
            let Some(own) = framed.iter_mut().find(|own| own.place == slot.place) else {
                slot.odds = empty;
                continue;
            };
            // A clear digit confirms a value that the layout model doubts.
            let is_clear = (0..=9).any(|digit| own.odds.of(Sign::Number(digit)) > 0.99);
            let odds = value(cell) * if is_clear { 5.0 } else { 1.0 };
            own.odds = own.odds.towards(&empty, (1.0 - value(cell)) / (1.0 - value(cell) + odds));
            let hand = self.layout[cell].has(Feature::Hand).clamp(1e-4, 1.0 - 1e-4);
            own.odds.hand = (own.odds.hand + (hand / (1.0 - hand)).ln()) / 2.0;
            *slot = Slot { rim: slot.rim, ..own.clone() };
        }
    }

    /// The places around a square grid, in the order of [`Place::around`]. Both models have their say on each number.
    pub(crate) fn read_margins(&self) -> Vec<Slot> {
        let places = || Place::around(self.extent().rows).zip(self.margins());
        let height = quantile(self.margins().iter().flatten().map(|seen| seen.height), 0.5).max(0.2);
        let frame = |(place, seen): (Place, &Option<Character>)| {
            let offset = seen.map_or(Point::default(), |seen| seen.centre - middle(place));
            (middle(place), Frame { offset, height })
        };
        let patches = cut_framed(self.picture, &self.lattice, &places().map(frame).collect::<Vec<_>>());
        let centres = places().map(|(place, _)| (place, middle(place)));
        let mut clues = slots(self.models, &patches, centres, |index| self.margins()[index].is_some());
        for (slot, seen) in clues.iter_mut().zip(self.margins()) {
            let Some(seen) = seen else { continue };
            let digits =
                (0..10).map(|digit| (Sign::Number(digit), seen.presence * seen.odds[usize::from(digit)]));
            let rest =
                [(Sign::Blank, 1.0 - seen.presence), (Sign::Other, seen.presence * (1.0 - seen.digit()))];
            slot.odds = slot.odds.towards(&Odds::of_print(&digits.chain(rest).collect::<Vec<_>>()), 0.6);
        }
        clues
    }
}

/// Small handwriting loses its loops in a tile, so each doubtful digit is read again, centred and enlarged.
fn look_closer_at_handwriting(picture: &RgbImage, models: &Models, lattice: &Lattice, slots: &mut [Slot]) {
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
    chosen.into_iter().zip(classify(models, &tiles)).for_each(|(slot, closer)| slot.odds.blend(&closer));
}

fn is_in_frame(picture: &RgbImage, lattice: &Lattice, centre: Point) -> bool {
    square(centre, 0.2).into_iter().all(|corner| is_in_picture(picture, lattice.map(corner)))
}
