//! A scene as pixels, on white paper.

use unriddle_core::{Code, Error};
use unriddle_media::RgbImage;
use unriddle_scene::geometry::{Point, point};
use unriddle_scene::{Scene, Shape};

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
        return Err(Code::Limit
            .error(format!("the picture would be {width}×{height}, and the limit is {limit} megapixels")));
    }
    let mut canvas = Canvas::new(width as u32, height as u32, PAPER)?;
    let place = |at: Point| (at + point(MARGIN, MARGIN)) * cell as f32;
    for (shape, mut figure) in Figure::all(scene) {
        if let (Shape::Route(_), Figure::Stroke(_, width, _)) = (shape, &mut figure) {
            // A route keeps the width of the smallest cell, or it would fade away in a vast maze.
            *width = width.max(SMALLEST_CELL as f32 / cell as f32);
        }
        canvas.draw(&figure, None, &place)?;
    }
    Ok(canvas.finish())
}

#[cfg(all(test, feature = "font"))]
mod tests {
    use unriddle_core::Cell;
    use unriddle_scene::Ink;

    use super::*;

    #[test]
    fn a_missing_glyph_and_a_vast_scene_are_errors() {
        let mut scene = Scene::new(1, 1);
        scene.text(Cell::new(0, 0), "猫", Ink::Clue);
        assert_eq!(pixels(&scene).unwrap_err().code(), Code::Font);
        assert_eq!(pixels(&Scene::new(20_000, 20_000)).unwrap_err().code(), Code::Limit);
    }
}
