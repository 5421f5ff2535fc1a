//! A clean page or screen, measured in cells from the grid's top left corner.

use std::collections::BTreeMap;
use std::f32::consts::FRAC_PI_2;

use unriddle_core::{Cell, Extent, Random};
use unriddle_media::RgbImage;
use unriddle_render::{Canvas, Figure, Font};
use unriddle_scene::Rgb;
use unriddle_scene::geometry::{Point, middle, point};

use super::{BoardSpec, Family, Printed, Style, Truth};
use crate::Result;

/// A page being drawn.
pub struct Page {
    canvas: Canvas,
    pub(super) layout: GridLayout,
    pub(super) truth: Truth,
    /// The cells whose colour is not the paper's.
    pub(super) tints: BTreeMap<Cell, Rgb>,
    /// The cells whose numbers stand on ink.
    pub(super) dark_cells: Vec<Cell>,
}

/// Where the grid lies on its page.
#[derive(Clone, Copy, Debug)]
pub struct GridLayout {
    /// The grid's size.
    pub extent: Extent,
    /// The page's resolution.
    pub pixels_in_a_cell: f32,
    /// The space to the left of the grid and above it, and then that beyond it, in cells.
    pub margins: [Point; 2],
}

impl GridLayout {
    /// With room for a board's clues, and this margin beyond them.
    pub fn of(board: &BoardSpec, style: &Style<'_>, pixels_in_a_cell: f32, margin: Point) -> Self {
        let [above, left] = board.longest_clues().map(|count| style.depth_of_runs(count));
        let around = if board.family == Family::Margins { style.clue_distance + 0.5 } else { 0.0 };
        let margin = margin + point(around, around);
        Self { extent: board.extent(), pixels_in_a_cell, margins: [margin + point(left, above), margin] }
    }

    pub(super) fn pixel(self, at: Point) -> Point {
        (at + self.margins[0]) * self.pixels_in_a_cell
    }

    /// The grid's bottom right corner.
    pub(super) fn far(self) -> Point {
        point(self.extent.columns as f32, self.extent.rows as f32)
    }
}

/// How some print is set.
#[derive(Clone, Copy)]
pub(super) struct Type<'a> {
    pub font: &'a Font<'static>,
    pub colour: Rgb,
    pub height: f32,
    pub stretch: f32,
    /// The space that is added between characters, and the width that is added to strokes, in heights.
    pub tracking: f32,
    pub weight: f32,
}

impl Type<'_> {
    fn advance(&self, character: char) -> f32 {
        (self.font.width(character.encode_utf8(&mut [0; 4])) * self.stretch + self.tracking) * self.height
    }

    pub fn width(&self, text: &str) -> f32 {
        text.chars().map(|character| self.advance(character)).sum()
    }

    /// Narrowed, if need be, so that a text is no wider than this.
    pub fn within(self, text: &str, width: f32) -> Self {
        let share = (width / self.width(text)).min(1.0);
        Self { stretch: self.stretch * share.powf(0.7), height: self.height * share.powf(0.3), ..self }
    }
}

impl Page {
    /// An empty page.
    pub fn new(layout: GridLayout, paper: Rgb) -> Result<Self> {
        let far = layout.pixel(layout.far() + layout.margins[1]);
        let canvas = Canvas::new(far.x.ceil() as u32, far.y.ceil() as u32, paper)?;
        Ok(Self { canvas, layout, truth: Truth::default(), tints: BTreeMap::new(), dark_cells: Vec::new() })
    }

    /// Sets a line of print around a point, and notes where each character is. Those that the font lacks are left out.
    pub(super) fn print(&mut self, text: &str, look: &Type<'_>, centre: Point) -> Result<()> {
        let (mut left, mut starts) = (centre.x - look.width(text) / 2.0, true);
        for character in text.chars().filter(|&character| look.font.width(&character.to_string()) > 0.0) {
            let centre = point(left + look.advance(character) / 2.0, centre.y);
            left += look.advance(character);
            for shift in
                if look.weight > 0.0 { &[(-0.5, -0.3), (0.5, -0.3), (0.0, 0.4)][..] } else { &[(0.0, 0.0)] }
            {
                let place = |at: Point| {
                    centre
                        + (point(at.x * look.stretch, at.y) + point(shift.0, shift.1) * look.weight)
                            * look.height
                };
                self.text(&character.to_string(), look.font, look.colour, &place)?;
            }
            let is_gap = " ,.".contains(character);
            let [near, far] =
                [centre + self.layout.margins[0], self.layout.far() + self.layout.margins[1] - centre];
            let is_seen = !is_gap && near.x.min(near.y).min(far.x).min(far.y) > 0.0;
            self.truth.characters.extend(is_seen.then_some(Printed {
                character,
                centre,
                height: look.height,
                starts,
            }));
            starts = is_gap;
        }
        Ok(())
    }

    /// Fills a circle.
    pub(super) fn disc(&mut self, centre: Point, radius: f32, colour: Rgb) -> Result<()> {
        self.rounded(centre, point(radius, radius), radius, colour)
    }

    /// Fills the box between two corners.
    pub(super) fn oblong(&mut self, from: Point, to: Point, colour: Rgb) -> Result<()> {
        self.draw(&Figure::Polygon(vec![from, point(to.x, from.y), to, point(from.x, to.y)], colour))
    }

    /// Draws a straight line.
    pub(super) fn line(&mut self, from: Point, to: Point, (width, colour): (f32, Rgb)) -> Result<()> {
        self.draw(&Figure::Stroke(vec![from, to], width, colour))
    }

    /// Draws a line with so many dashes to a cell, each this share of its period. With none, it is unbroken.
    pub(super) fn dashed(
        &mut self,
        [from, to]: [Point; 2],
        pen: (f32, Rgb),
        (dashes, share): (f32, f32),
    ) -> Result<()> {
        if dashes == 0.0 {
            return self.line(from, to, pen);
        }
        let count = ((to - from).length() * dashes).round().max(1.0);
        let length = (share - pen.0 * dashes).max(0.03);
        (0..count as usize).try_for_each(|dash| {
            let [start, end] = [0.5 - length / 2.0, 0.5 + length / 2.0]
                .map(|at| from.towards(to, (dash as f32 + at) / count));
            self.line(start, end, pen)
        })
    }

    /// Draws a figure, with any text in the built-in font.
    pub fn draw(&mut self, figure: &Figure<'_>) -> Result<()> {
        let layout = self.layout;
        Ok(self.canvas.draw(figure, None, &|at| layout.pixel(at))?)
    }

    /// Sets text. `place` gets points in capital heights from the text's centre.
    pub(super) fn text(
        &mut self,
        text: &str,
        font: &Font<'_>,
        colour: Rgb,
        place: &dyn Fn(Point) -> Point,
    ) -> Result<()> {
        let figure = Figure::Text { text, centre: Point::default(), height: 1.0, bold: false, colour };
        let layout = self.layout;
        Ok(self.canvas.draw(&figure, Some(font), &|at| layout.pixel(place(at)))?)
    }

    /// Fills a box that reaches `reach` from its centre, with corners of this radius.
    pub(super) fn rounded(&mut self, centre: Point, reach: Point, radius: f32, colour: Rgb) -> Result<()> {
        let corner = |step: usize| {
            let (x, y) = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)][step / 5];
            let arc = Point::heading(((step / 5) as f32 + (step % 5) as f32 / 4.0) * FRAC_PI_2);
            centre + point(x * (reach.x - radius), y * (reach.y - radius)) + arc * radius
        };
        self.draw(&Figure::Polygon((0..20).map(corner).collect(), colour))
    }

    /// The finished page.
    pub fn finish(self) -> RgbImage {
        self.canvas.finish()
    }
}

/// The colour that lies `share` of the way between two.
pub(super) fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|part| {
        (f32::from(from[part]) * (1.0 - share) + f32::from(to[part]) * share).round() as u8
    })
}

pub(super) fn any_colour(random: &mut Random, low: f32, high: f32) -> Rgb {
    [(); 3].map(|()| random.between(low..high) as u8)
}

pub(super) fn brightness(colour: Rgb) -> f32 {
    (f32::from(colour[0]) + 2.0 * f32::from(colour[1]) + f32::from(colour[2])) / 4.0
}

/// An ink that shows on a ground: mostly near black or white, and sometimes of any colour.
pub(super) fn ink_on(ground: Rgb, random: &mut Random) -> Rgb {
    let is_light = brightness(ground) < random.between(105.0..150.0);
    let plain = if is_light { [255; 3] } else { [0; 3] };
    let share = if random.chance(0.25) { random.between(0.2..0.9) } else { random.between(0.0..0.15) };
    let ink = mix(plain, any_colour(random, 0.0, 255.0), share);
    if (brightness(ink) - brightness(ground)).abs() > 70.0 { ink } else { plain }
}

/// A cell's top left corner.
pub(super) fn corner(cell: Cell) -> Point {
    middle(cell) - point(0.5, 0.5)
}

pub(crate) fn scatter(random: &mut Random, reach: f32) -> Point {
    point(random.between(-reach..reach), random.between(-reach..reach))
}
