//! A scene as pixels: on white paper, or on the photo that it was read from.

use unriddle_core::Error;
use unriddle_core::geometry::{Lattice, Point, point};
use unriddle_core::scene::{Scene, Shape};
use unriddle_media::RgbImage;

use crate::figure::{MARGIN, PAPER};
use crate::{Canvas, Figure};

const LARGEST_CELL: usize = 80;
const SMALLEST_CELL: usize = 2;
/// Cells shrink to keep a picture's longer side near this.
const USUAL_SIDE: usize = 2400;
const MOST_PIXELS: usize = 128_000_000;

/// Draws a scene on white.
pub fn pixels(scene: &Scene) -> Result<RgbImage, Error> {
    // An even cell keeps the half-cell margin, and so every edge, on whole pixels.
    let cell = (USUAL_SIDE / scene.rows.max(scene.columns).max(1)).clamp(SMALLEST_CELL, LARGEST_CELL) & !1;
    let [width, height] =
        [scene.columns, scene.rows].map(|cells| cells * cell + (2.0 * MARGIN * cell as f32) as usize);
    if width.saturating_mul(height) > MOST_PIXELS {
        let limit = MOST_PIXELS / 1_000_000;
        return Err(Error::new(format!(
            "the picture would be {width}×{height}, and the limit is {limit} megapixels"
        )));
    }
    let mut canvas = Canvas::new(width as u32, height as u32, PAPER)?;
    let place = |at: Point| (at + point(MARGIN, MARGIN)) * cell as f32;
    for shape in &scene.shapes {
        let mut figure = Figure::from(shape);
        if let (Shape::Route(_), Figure::Stroke(_, width, _)) = (shape, &mut figure) {
            // A route keeps the width of the smallest cell, or it would fade away in a vast maze.
            *width = width.max(SMALLEST_CELL as f32 / cell as f32);
        }
        canvas.draw(&figure, None, &place)?;
    }
    Ok(canvas.finish())
}

/// Draws what a scene adds to its puzzle into the photo of that puzzle, in the photo's perspective.
pub fn overlay(scene: &Scene, photo: &RgbImage, board: &Lattice) -> Result<RgbImage, Error> {
    let mut canvas = Canvas::over(photo)?;
    for shape in scene.shapes.iter().filter(|shape| shape.is_addition()) {
        canvas.draw(&Figure::from(shape), None, &|at| board.map(at))?;
    }
    Ok(canvas.finish())
}

#[cfg(test)]
mod tests {
    use unriddle_core::Cell;
    use unriddle_core::scene::Ink;

    use super::*;

    #[test]
    fn an_overlay_adds_answers_in_place_and_leaves_the_print() {
        let mut scene = Scene::new(2, 2);
        scene.text(Cell::new(0, 0), 8, Ink::Given);
        scene.add(Shape::Star(Cell::new(1, 1)));
        let slanted =
            Lattice::from_fn(2, |row, column| point((40 * column + 10 * row) as f32, (30 * row) as f32));
        let photo = RgbImage::from_pixel(100, 60, [200; 3].into());
        let drawn = overlay(&scene, &photo, &slanted).unwrap();
        assert_eq!(drawn.get_pixel(75, 45).0, [18, 82, 204]);
        assert!(drawn.enumerate_pixels().all(|(x, y, pixel)| pixel.0 == [200; 3] || (x > 50 && y > 30)));
    }

    #[test]
    fn a_missing_glyph_and_a_vast_scene_are_errors() {
        let mut scene = Scene::new(1, 1);
        scene.text(Cell::new(0, 0), "猫", Ink::Clue);
        assert!(pixels(&scene).unwrap_err().to_string().contains("no '猫'"));
        assert!(pixels(&Scene::new(20_000, 20_000)).unwrap_err().to_string().contains("limit"));
    }
}
