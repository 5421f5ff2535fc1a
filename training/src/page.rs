//! A clean page with a 9×9 grid on it.

use unriddle_core::Cell;
use unriddle_core::geometry::{Point, point};
use unriddle_core::scene::Rgb;
use unriddle_media::RgbImage;
use unriddle_render::{Canvas, Figure, Font};

use crate::Result;

pub const SIZE: usize = 9;

/// A page that is measured in cells, from the grid's top left corner.
pub struct Page {
    canvas: Canvas,
    pub layout: Layout,
}

/// Where the grid lies on its page.
#[derive(Clone, Copy)]
pub struct Layout {
    pub pixels_in_a_cell: f32,
    /// The space to the left of the grid and above it, and again beyond it, in cells.
    pub margin: Point,
}

impl Layout {
    pub fn pixel(self, at: Point) -> Point {
        (at + self.margin) * self.pixels_in_a_cell
    }
}

impl Page {
    pub fn new(layout: Layout, paper: Rgb) -> Result<Self> {
        let far = layout.pixel(point(SIZE as f32, SIZE as f32) + layout.margin);
        Ok(Self { canvas: Canvas::new(far.x as u32, far.y as u32, paper)?, layout })
    }

    pub fn draw(&mut self, figure: &Figure<'_>) -> Result<()> {
        self.draw_with(figure, None, &|at| at)
    }

    /// Draws a figure after `distort` has moved its points.
    pub fn draw_with(
        &mut self,
        figure: &Figure<'_>,
        font: Option<&Font<'_>>,
        distort: &dyn Fn(Point) -> Point,
    ) -> Result<()> {
        let layout = self.layout;
        Ok(self.canvas.draw(figure, font, &|at| layout.pixel(distort(at)))?)
    }

    /// Rules the grid, with a width and a colour for thin lines and for those around boxes.
    pub fn rule(&mut self, thin: (f32, Rgb), heavy: (f32, Rgb)) -> Result<()> {
        for ((width, colour), step) in [(thin, 1), (heavy, 3)] {
            for line in (0..=SIZE).step_by(step).map(|line| line as f32) {
                self.draw(&Figure::Stroke(vec![point(0.0, line), point(SIZE as f32, line)], width, colour))?;
                self.draw(&Figure::Stroke(vec![point(line, 0.0), point(line, SIZE as f32)], width, colour))?;
            }
        }
        Ok(())
    }

    pub fn finish(self) -> RgbImage {
        self.canvas.finish()
    }
}

pub fn middle(cell: Cell) -> Point {
    point(cell.column as f32 + 0.5, cell.row as f32 + 0.5)
}

/// The colour that lies `share` of the way between two.
pub fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|channel| {
        (f32::from(from[channel]) * (1.0 - share) + f32::from(to[channel]) * share) as u8
    })
}
