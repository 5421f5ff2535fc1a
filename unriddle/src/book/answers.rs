//! Answers as the back of a book shows them: without the clues that would be too small to read there.

use unriddle_core::Cell;
use unriddle_scene::{Area, Scene, Shape, Sums, Weight};

/// `None` if the answer has no such clues.
pub(super) fn without_small_clues(answer: &Scene) -> Option<Scene> {
    if answer.has_runs() {
        return Some(picture_alone(answer));
    }
    if !answer.shapes.iter().any(|shape| matches!(shape, Shape::Label(..) | Shape::Block(..))) {
        return None;
    }
    let mut bare = answer.clone();
    bare.shapes.retain(|shape| !matches!(shape, Shape::Cage(_) | Shape::Label(..)));
    for shape in &mut bare.shapes {
        if let Shape::Block(_, sums) = shape {
            *sums = Sums::default();
        }
    }
    Some(bare)
}

/// The filled cells, in a frame.
fn picture_alone(answer: &Scene) -> Scene {
    let Area { corner, rows, columns } = answer.board();
    let mut picture = Scene::new(rows, columns);
    picture.rule(Area::new(picture.origin, rows, columns), |_| ());
    picture.shapes.retain(|shape| matches!(shape, Shape::Rule(.., Weight::Heavy)));
    let moved = |area: &Area| Area {
        corner: Cell::new(area.corner.row - corner.row, area.corner.column - corner.column),
        ..*area
    };
    for shape in &answer.shapes {
        if let Shape::Marks(areas, sign, ink) = shape {
            picture.add(Shape::Marks(areas.iter().map(moved).collect(), *sign, *ink));
        }
    }
    picture
}
