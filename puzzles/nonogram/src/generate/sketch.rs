//! A picture on a grid, before it is a puzzle.

use unriddle_core::{Attachment, Cell, Code, Error, Extent, Grid, Place, message, option};
use unriddle_media::{decode, is_picture};
use unriddle_raster::Plane;
use unriddle_render::Stencil;
use unriddle_scene::geometry::{Point, point};

use super::SIDES;

/// The longer side of a puzzle that is made from a picture, unless the size is given.
const USUAL_SIDE: f32 = 25.0;
/// A picture with no more pixels along a side has a cell for each, unless the size is given.
const LARGEST_ICON: f32 = 50.0;
/// A capital's height in cells: unless the size is given, and at least.
const USUAL_CAPITAL: f32 = 9.0;
const LEAST_CAPITAL: f32 = 5.0;
/// The side of a puzzle that shows one letter, unless the size is given.
const LETTER_CELLS: f32 = 15.0;
/// The most points that are tried along a side of a cell.
const MOST_SAMPLES: f32 = 5.0;
/// How much of its difference from its neighbours is added to a cell.
const SHARPENING: f32 = 0.7;

pub(super) struct Sketch {
    pub extent: Extent,
    /// For each cell, by how much it has more ink than a filled cell needs. It is negative for an empty cell.
    pub darkness: Vec<f32>,
}

/// How a picture lies on a grid.
pub(super) struct Placing {
    /// The picture's pixels for each cell, across and down.
    pub dots: Point,
    /// How many cells its middle is from the grid's.
    pub shift: Point,
    /// The slope of its rows.
    pub tilt: f32,
}

impl Placing {
    /// How dark each cell is, from 0 to 1. Contrast with its neighbours is raised, so that thin strokes and gaps stay.
    pub fn cover(&self, ink: &Plane<bool>, extent: Extent) -> Vec<f32> {
        let shares = Plane::new(extent.columns, self.shares(ink, extent).collect());
        let sharpened = |(index, &share): (usize, &f32)| {
            let at = |step| shares.get(shares.centre_of(index) + step).unwrap_or(share);
            let around = [point(1.0, 0.0), point(0.0, 1.0)].map(|step| at(step) + at(step * -1.0));
            (share + SHARPENING * (share - (around[0] + around[1]) / 4.0)).clamp(0.0, 1.0)
        };
        shares.values.iter().enumerate().map(sharpened).collect()
    }

    /// The share of each cell that is ink.
    fn shares<'a>(&'a self, ink: &'a Plane<bool>, extent: Extent) -> impl Iterator<Item = f32> + 'a {
        let middle = point(extent.columns as f32, extent.rows as f32) * 0.5 + self.shift;
        // A sine would differ from one machine to another, and a square root does not.
        let cosine = 1.0 / (1.0 + self.tilt * self.tilt).sqrt();
        let across = point(self.dots.x, self.dots.y * self.tilt) * cosine;
        let down = point(-self.dots.x * self.tilt, self.dots.y) * cosine;
        let count = self.dots.y.ceil().min(MOST_SAMPLES) as usize;
        let (corner, step) =
            (ink.bounds().size() * 0.5 - across * middle.x - down * middle.y, 1.0 / count as f32);
        let offset =
            |spot: Cell| (across * (spot.column as f32 + 0.5) + down * (spot.row as f32 + 0.5)) * step;
        let offsets: Vec<Point> = Cell::all(count, count).map(offset).collect();
        extent.cells().map(move |cell| {
            let at = corner + across * cell.column as f32 + down * cell.row as f32;
            offsets.iter().filter(|&&offset| ink.get(at + offset) == Some(true)).count() as f32
                / offsets.len() as f32
        })
    }
}

impl Sketch {
    /// A picture file, or rows of `#` and dots.
    pub fn of_picture(picture: &Attachment, size: Option<Extent>) -> Result<Self, Error> {
        let bytes: &[u8] = picture.as_ref();
        if let Some(ink) = Stencil::marks_in(&unriddle_text::decode(bytes)).filter(|_| !is_picture(bytes)) {
            let longer = ink.width.max(ink.height) as f32;
            return Self::fitted(&ink, size, (longer / *SIDES.end() as f32).max(1.0));
        } else if !cfg!(feature = "pictures") {
            return Err(Code::Unsupported.error("this build takes a picture only as rows of # and dots"));
        } else if !is_picture(bytes) {
            let error = Code::BadOption
                .error(message!(option("picture"), " must be a picture file, or rows of # and dots"));
            return Err(error.with_advice(message!("for words, use ", option("text"))));
        }
        let Stencil { ink } = Stencil::of_any_picture(&decode(bytes)?, "picture")?;
        let longer = ink.width.max(ink.height) as f32;
        Self::fitted(&ink, size, if longer <= LARGEST_ICON { 1.0 } else { longer / USUAL_SIDE })
    }

    pub fn of_words(words: &str, size: Option<Extent>) -> Result<Self, Error> {
        if !cfg!(feature = "pictures") {
            return Err(Code::Unsupported.error("this build has no font for words"));
        }
        let (Stencil { ink }, capital) =
            (Stencil::of_words(words.trim(), "text")?, Stencil::CAPITAL_PIXELS as f32);
        let dots = dots_to_fit(&ink, size.unwrap_or((*SIDES.end()).into()));
        if capital / dots < LEAST_CAPITAL {
            let error = Code::Infeasible.error("the grid is too small for these words to be legible");
            return Err(error.with_advice(match size {
                Some(_) => message!("give fewer letters, or leave out ", option("size")),
                None => message!("give fewer letters, or break them into lines"),
            }));
        }
        // A single letter can be larger.
        let wanted = (ink.width as f32 / LETTER_CELLS).clamp(capital / LETTER_CELLS, capital / USUAL_CAPITAL);
        Self::fitted(&ink, size, dots.max(wanted))
    }

    /// Ink in the middle of a grid, which unless its size is given has a cell for so many pixels.
    fn fitted(ink: &Plane<bool>, size: Option<Extent>, dots: f32) -> Result<Self, Error> {
        let cells = |pixels: usize| ((pixels as f32 / dots).round() as usize).clamp(1, *SIDES.end());
        let extent = size.unwrap_or(Extent::new(cells(ink.height).max(2), cells(ink.width).max(2)));
        let fitting = dots_to_fit(ink, extent);
        // A grid that is cut to the ink has its edges on the ink's.
        let exact = point(ink.width as f32 / extent.columns as f32, ink.height as f32 / extent.rows as f32);
        let dots = if size.is_some() { point(fitting, fitting) } else { exact };
        let placing = Placing { dots, shift: point(0.0, 0.0), tilt: 0.0 };
        let shares = placing.cover(ink, extent);
        // Thin lines cover no cell, so what counts is the darkest that there is.
        let threshold = 0.45 * shares.iter().copied().fold(0.0, f32::max);
        if threshold == 0.0 {
            return Err(Code::BadOption.error("the picture is blank at this size"));
        }
        Ok(Self { extent, darkness: shares.into_iter().map(|share| share - threshold).collect() })
    }

    /// The background of what `draw` makes at a size. It has a margin, or strokes at the edge would be lost, and all of an I.
    pub fn inverted(
        size: Option<Extent>,
        draw: impl Fn(Option<Extent>) -> Result<Self, Error>,
    ) -> Result<Self, Error> {
        let sides =
            |extent: Extent, side: fn(usize) -> usize| Extent::new(side(extent.rows), side(extent.columns));
        let mut shape = draw(size.map(|size| sides(size, |side| side - 2)))?;
        let room = sides(shape.extent, |side| side.min(SIDES.end() - 2));
        if room != shape.extent {
            shape = draw(Some(room))?;
        }
        let extent = sides(room, |side| side + 2);
        let darkness = |cell: Cell| {
            let inner = Place::from(cell);
            Place::new(inner.row - 1, inner.column - 1).cell(room).map_or(1.0, |inner| -shape.darkness(inner))
        };
        Ok(Self { extent, darkness: extent.cells().map(darkness).collect() })
    }

    pub fn grid(&self) -> Grid {
        Grid::from_fn(self.extent, |cell| self.is_filled(cell).into())
    }

    pub fn is_filled(&self, cell: Cell) -> bool {
        self.darkness(cell) > 0.0
    }

    fn darkness(&self, cell: Cell) -> f32 {
        self.darkness[cell.row * self.extent.columns + cell.column]
    }

    /// How much it would show if a cell were changed. That is least on an outline, where the cell is half ink.
    pub fn cost(&self, cell: Cell) -> u32 {
        let (Place { row, column }, dark) = (cell.into(), self.darkness(cell));
        let neighbours = [(-1, 0), (0, -1), (0, 1), (1, 0)]
            .map(|(down, right)| Place::new(row + down, column + right).cell(self.extent));
        let is_alike =
            |other: &Option<Cell>| other.is_none_or(|other| (self.darkness(other) > 0.0) == (dark > 0.0));
        (100.0 * dark.abs()) as u32 + [0, 0, 0, 15, 100][neighbours.into_iter().filter(is_alike).count()]
    }
}

/// The pixels for each cell at which some ink just fits a grid.
fn dots_to_fit(ink: &Plane<bool>, extent: Extent) -> f32 {
    f32::max(ink.width as f32 / extent.columns as f32, ink.height as f32 / extent.rows as f32)
}
