//! A clean page or screen, measured in cells from the grid's top left corner.

use std::f32::consts::FRAC_PI_2;

use unriddle_core::Random;
use unriddle_media::RgbImage;
use unriddle_render::{Canvas, Figure, Font};
use unriddle_scene::Rgb;
use unriddle_scene::geometry::{Point, point};

use crate::Result;

/// A page being drawn.
pub struct Page {
    canvas: Canvas,
    pub(super) layout: GridLayout,
}

/// Where the grid lies on its page.
#[derive(Clone, Copy, Debug)]
pub struct GridLayout {
    /// The grid's side, in cells.
    pub size: usize,
    /// The page's resolution.
    pub pixels_in_a_cell: f32,
    /// The space to the left of the grid and above it, and again beyond it, in cells.
    pub margin: Point,
}

impl GridLayout {
    pub(super) fn pixel(self, at: Point) -> Point {
        (at + self.margin) * self.pixels_in_a_cell
    }
}

impl Page {
    /// An empty page.
    pub fn new(layout: GridLayout, paper: Rgb) -> Result<Self> {
        let far = layout.pixel(point(1.0, 1.0) * layout.size as f32 + layout.margin);
        Ok(Self { canvas: Canvas::new(far.x.ceil() as u32, far.y.ceil() as u32, paper)?, layout })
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

pub(crate) fn scatter(random: &mut Random, reach: f32) -> Point {
    point(random.between(-reach..reach), random.between(-reach..reach))
}
