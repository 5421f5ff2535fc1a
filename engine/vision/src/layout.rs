//! What each cell of a lattice is, and what it and its lines bear, by the layout model.
//!
//! The model sees each cell with some three cells all round it. It reads no numbers.

use std::ops::Index;

use unriddle_core::{Cell, Extent, Place};
use unriddle_media::RgbImage;
use unriddle_raster::stats::mean;
use unriddle_scene::geometry::{Lattice, Point, point};

use crate::models::{Model, logistic, softmax};
use crate::rectify::{detail, evened, rectified};
use crate::{Colour, Frame, Models};

/// The pixels along a cell's side.
pub const SCALE: usize = 32;
/// The model gives offsets in these units of a cell, and heights as logarithms of multiples of the other.
pub const OFFSET_UNIT: f32 = 0.2;
/// See [`OFFSET_UNIT`].
pub const HEIGHT_UNIT: f32 = 0.45;
const OUTPUTS: usize = 44;

/// What part a cell of the lattice plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    /// None: it is beside the board, or the lattice does not fit.
    Outside,
    /// A cell that takes a value.
    Open,
    /// A cell of the board that takes none.
    Block,
    /// It has clues, beside the board.
    Clue,
}

/// The large mark in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// None.
    Blank,
    /// A number or a letter.
    Value,
    /// None, but small notes.
    Notes,
    /// A fill or a disc, whose colour alone says what it is.
    Token,
    /// A sun, a white disc or a ring.
    Sun,
    /// A moon or a black disc.
    Moon,
    /// A star or a crown.
    Star,
    /// A cross or a dot.
    Cross,
    /// A word, or some other picture.
    Other,
}

/// The sign between two cells, of which the first is the upper or the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Between {
    /// None.
    Nothing,
    /// The first is the smaller.
    Less,
    /// The first is the larger.
    Greater,
    /// An equals sign.
    Same,
    /// A cross.
    Differ,
    /// A dot, or some other sign.
    Other,
}

/// What a cell has or has not, in the order of the model's outputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// Small print that names a cage.
    Label,
    /// A line from corner to corner.
    Diagonal,
    /// A tint that most cells lack.
    Shade,
    /// Part of a thermometer, an arrow or some other figure.
    Figure,
    /// The look of a board that is none of ours.
    Foreign,
    /// A mark that was made by hand.
    Hand,
}

/// The probabilities for the line between two cells.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    /// That it parts two boxes or regions, by its weight or by their colours.
    pub border: f32,
    /// That a cage's outline runs beside it.
    pub cage: f32,
    /// Of each [`Between`].
    pub signs: [f32; 6],
}

/// The probabilities for one cell.
#[derive(Clone, Copy, Debug)]
pub struct Site {
    zones: [f32; 4],
    contents: [f32; 9],
    features: [f32; 6],
    /// That its print lies 0, 1, 2 or 3 [turns](Lattice::turned) from upright.
    pub(crate) turns: [f32; 4],
    /// Above it, and to its left.
    edges: [Edge; 2],
    /// How far the nearest crossing of the board lies from its top left corner.
    pub(crate) shift: Point,
    /// Where its value stands, if it has one.
    pub(crate) frame: Frame,
}

impl Site {
    fn from_logits(logits: &[f32; OUTPUTS]) -> Self {
        let flags: [f32; 10] = std::array::from_fn(|flag| logistic(logits[29 + flag]));
        let edge = |side: usize| Edge {
            border: flags[6 + 2 * side],
            cage: flags[7 + 2 * side],
            signs: softmax(&logits[17 + 6 * side..]),
        };
        let offset = |first: usize| point(logits[first], logits[first + 1]) * OFFSET_UNIT;
        Self {
            zones: softmax(logits),
            contents: softmax(&logits[4..]),
            turns: softmax(&logits[13..]),
            features: std::array::from_fn(|feature| flags[feature]),
            edges: [0, 1].map(edge),
            shift: offset(39),
            frame: Frame { offset: offset(41), height: HEIGHT_UNIT * logits[43].clamp(-1.0, 0.8).exp() },
        }
    }

    /// The probability that it plays this part.
    pub fn is(&self, zone: Zone) -> f32 {
        self.zones[zone as usize]
    }

    /// The probability of this mark.
    pub fn holds(&self, content: Content) -> f32 {
        self.contents[content as usize]
    }

    /// The probability of a feature.
    pub fn has(&self, feature: Feature) -> f32 {
        self.features[feature as usize]
    }
}

/// A [`Site`] for each cell of a board, and for those around it that were looked at too.
#[derive(Clone, Debug)]
pub struct Layout {
    sites: Vec<Site>,
    /// How many cells were looked at.
    seen: Extent,
    /// Which of those is the board's first.
    pub(crate) origin: Cell,
    /// The usual strength of the board's detail, in levels of brightness.
    pub(crate) contrast: f32,
}

/// What the model sees of a lattice, and its contrast. Each pixel has its detail, its brightness and two for its hue.
pub fn input(picture: &RgbImage, lattice: &Lattice) -> (Vec<f32>, f32) {
    const STROKE: usize = 4;
    const SURROUNDINGS: usize = SCALE + SCALE / 4;
    let size = [lattice.extent().rows, lattice.extent().columns].map(|cells| cells * SCALE);
    let colours = rectified(picture, lattice, Point::default(), SCALE as f32, size);
    let light = colours.map(|colour| colour.light);
    let (fine, coarse) = (detail(&light, STROKE), detail(&light, SURROUNDINGS));
    let contrast = mean(fine.values.iter().step_by(3).map(|value| value * value)).sqrt();
    let usual = Colour::mean(colours.values.iter().step_by(7).copied());
    let softened = |value: f32, unit: f32| 3.0 * value / (value.abs() + unit);
    let pixel = |((colour, fine), coarse): ((&Colour, f32), f32)| {
        let (hue, unit) = (*colour - usual, 0.5 * contrast + 15.0);
        [fine, softened(coarse, 3.0 * contrast + 10.0), softened(hue.warmth, unit), softened(hue.green, unit)]
    };
    let pixels: Vec<_> =
        colours.values.iter().zip(evened(&fine, contrast).values).zip(coarse.values).map(pixel).collect();
    (pixels.into_flattened(), contrast)
}

impl Layout {
    /// Looks at every cell of a lattice.
    pub(crate) fn of(picture: &RgbImage, models: &Models, lattice: &Lattice) -> Self {
        let ((pixels, contrast), seen) = (input(picture, lattice), lattice.extent());
        let logits = models.run(Model::Layout, &pixels, [seen.rows, seen.columns].map(|cells| cells * SCALE));
        let sites = logits.as_chunks().0.iter().map(Site::from_logits).collect();
        Self { sites, seen, origin: Cell::new(0, 0), contrast }
    }

    /// Measures each value's place from the board's own crossings, for a lattice that has been moved onto them.
    pub(crate) fn follow_the_crossings(&mut self) {
        self.sites.iter_mut().for_each(|site| site.frame.offset = site.frame.offset - site.shift);
    }

    /// The site at a place, if that was looked at.
    pub fn get(&self, Place { row, column }: Place) -> Option<&Site> {
        let place = Place::new(row + self.origin.row as isize, column + self.origin.column as isize);
        place.cell(self.seen).map(|cell| &self.sites[cell.row * self.seen.columns + cell.column])
    }

    /// The line between a cell and the one below it or to its right.
    pub fn edge(&self, [first, second]: [Cell; 2]) -> &Edge {
        &self[second].edges[usize::from(first.row == second.row)]
    }
}

impl Index<Cell> for Layout {
    type Output = Site;

    fn index(&self, cell: Cell) -> &Site {
        &self.sites[(cell.row + self.origin.row) * self.seen.columns + cell.column + self.origin.column]
    }
}

/// Each cell with the one to its right, and with the one below it.
pub fn neighbours(extent: Extent) -> impl Iterator<Item = [Cell; 2]> + Clone {
    let after = |cell: Cell| [Cell { column: cell.column + 1, ..cell }, Cell { row: cell.row + 1, ..cell }];
    extent
        .cells()
        .flat_map(move |cell| after(cell).map(|next| [cell, next]))
        .filter(move |pair| extent.has(pair[1]))
}
