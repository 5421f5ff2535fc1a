//! A scene as pixels, on white paper.

use unriddle_core::{Code, Error};
use unriddle_media::RgbImage;
use unriddle_scene::geometry::{Point, point};
use unriddle_scene::{Scene, Shape};

use crate::figure::{PAPER, PRINT};
use crate::sheet::{CaptionLine, Sheet};
use crate::{Canvas, Caption, Figure, Font};

const LARGEST_CELL: usize = 80;
const SMALLEST_CELL: usize = 2;
/// Cells shrink to keep a picture's longer side near this.
const USUAL_SIDE: usize = 2400;
const MOST_PIXELS: usize = 128_000_000;

/// Draws a scene on white.
pub fn pixels(scene: &Scene) -> Result<RgbImage, Error> {
    captioned_pixels(scene, &Caption::default())
}

/// The same, with words below it.
pub fn captioned_pixels(scene: &Scene, caption: &Caption) -> Result<RgbImage, Error> {
    let sheet = Sheet::of(scene, caption);
    // An even cell keeps the half-cell margin, and so every edge, on whole pixels.
    let cell = (USUAL_SIDE / scene.rows.max(scene.columns).max(1)).clamp(SMALLEST_CELL, LARGEST_CELL) & !1;
    let [left, top, width, height] = [-sheet.corner.x, -sheet.corner.y, sheet.size.x, sheet.size.y]
        .map(|cells| (cells * cell as f32).round());
    let [width, height] = [width as usize, height as usize];
    if width.saturating_mul(height) > MOST_PIXELS {
        let limit = MOST_PIXELS / 1_000_000;
        return Err(Code::Limit
            .error(format!("the picture would be {width}×{height}, and the limit is {limit} megapixels")));
    }
    let mut canvas = Canvas::new(width as u32, height as u32, PAPER)?;
    let place = |at: Point| at * cell as f32 + point(left, top);
    for (shape, mut figure) in Figure::all(scene) {
        if let (Shape::Route(_), Figure::Stroke(_, width, _)) = (shape, &mut figure) {
            // A route keeps the width of the smallest cell, or it would fade away in a vast maze.
            *width = width.max(SMALLEST_CELL as f32 / cell as f32);
        }
        canvas.draw(&figure, None, &place)?;
    }
    sheet.numbering.figures().try_for_each(|figure| canvas.draw(&figure, None, &place))?;
    for &CaptionLine { ref text, start, bold } in &sheet.lines {
        let (font, height) = (Font::usual(bold)?, sheet.capital);
        let centre = start + point(font.width(text), -1.0) * (height / 2.0);
        canvas.draw(&Figure::Text { text, centre, height, bold, colour: PRINT }, Some(&font), &place)?;
    }
    Ok(canvas.finish())
}

#[cfg(all(test, feature = "font"))]
mod tests {
    use std::collections::BTreeSet;

    use unriddle_core::Cell;
    use unriddle_scene::{Area, Ink, Relation, Spot};

    use super::*;

    #[test]
    fn a_missing_glyph_and_a_vast_scene_are_errors() {
        let mut scene = Scene::new(1, 1);
        scene.text(Cell::new(0, 0), "猫", Ink::Clue);
        assert_eq!(pixels(&scene).unwrap_err().code(), Code::Font);
        assert_eq!(pixels(&Scene::new(20_000, 20_000)).unwrap_err().code(), Code::Limit);
    }

    const PIXELS: u32 = 200;
    const CELLS: [Cell; 2] = [Cell::new(0, 0), Cell::new(0, 1)];

    /// The pixels that some of a scene's shapes touch.
    fn inked(scene: &Scene, is_chosen: impl Fn(&Shape) -> bool) -> BTreeSet<(u32, u32)> {
        let mut canvas = Canvas::new(2 * PIXELS, PIXELS, PAPER).unwrap();
        for (_, figure) in Figure::all(scene).filter(|(shape, _)| is_chosen(shape)) {
            canvas.draw(&figure, None, &|at| at * PIXELS as f32).unwrap();
        }
        canvas
            .finish()
            .enumerate_pixels()
            .filter(|(.., pixel)| pixel.0 != PAPER)
            .map(|(x, y, _)| (x, y))
            .collect()
    }

    /// Whether a clue shows, and touches nothing, when its cells hold all that a step or a check can put there.
    fn is_clear(mut scene: Scene, clue: &Shape, slots: u8) -> bool {
        scene.add(clue.clone());
        for cell in CELLS {
            let notes = [Ink::Premise, Ink::Struck].into_iter().flat_map(|ink| {
                (0..slots).map(move |slot| Shape::Note(Spot { cell, slot, slots }, "8".into(), ink))
            });
            scene.shapes.extend(notes);
            scene.text(cell, 8, Ink::Given);
            scene.text(cell, 8, Ink::Answer);
            scene.shapes.extend([Shape::Outline(vec![cell]), Shape::Highlight(cell), Shape::Ring(cell)]);
        }
        let pixels = inked(&scene, |shape| shape == clue);
        !pixels.is_empty() && pixels.is_disjoint(&inked(&scene, |shape| shape != clue))
    }

    #[test]
    fn nothing_touches_a_label() {
        let mut scene = Scene::new(1, 2);
        scene.rule(Area::new(scene.origin, 1, 2), |cell| cell);
        for (text, slots) in [("?", 3), ("3−", 4), ("2÷", 9), ("120+", 6), ("1440×", 9), ("362880×", 9)]
        {
            assert!(is_clear(scene.clone(), &Shape::Label(CELLS[0], text.into()), slots), "{text}");
        }
    }

    #[test]
    fn a_cages_dashes_touch_neither_its_label_nor_a_number() {
        let (mut scene, cage) = (Scene::new(1, 2), Shape::Cage(CELLS.into()));
        scene.rule(Area::new(scene.origin, 1, 2), |cell| cell);
        scene.shapes.extend([cage.clone(), Shape::Label(CELLS[0], "45".into())]);
        scene.text(CELLS[0], 8, Ink::Given);
        let spots = (0..9).map(|slot| Spot { cell: CELLS[1], slot, slots: 9 });
        scene.shapes.extend(spots.map(|spot| Shape::Note(spot, "8".into(), Ink::Faint)));
        let dashes = inked(&scene, |shape| *shape == cage);
        assert!(!dashes.is_empty() && dashes.is_disjoint(&inked(&scene, |shape| *shape != cage)));
    }

    #[test]
    fn nothing_touches_a_sign() {
        let (mut scene, area) = (Scene::new(1, 2), Area::new(CELLS[0], 1, 2));
        scene.shapes.extend([Shape::Tint(area, [0; 3]), Shape::Squares(area)]);
        assert!(is_clear(scene, &Shape::Between(CELLS, Relation::Less), 9));
    }
}
