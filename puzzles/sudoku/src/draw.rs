//! A Sudoku as a scene.

use unriddle_core::{Grid, symbol};
use unriddle_scene::{Area, Ink, Scene, Shape, Spot};

use crate::{Boxes, Sudoku};

/// Without pencil marks, for a step that shows its own.
pub(crate) fn board(sudoku: &Sudoku, solution: Option<&Grid>) -> Scene {
    grid(sudoku.givens(), sudoku.boxes(), solution)
}

/// The givens may break the rules.
pub(crate) fn grid(givens: &Grid, boxes: Boxes, solution: Option<&Grid>) -> Scene {
    let size = givens.size();
    let mut scene = Scene::new(size, size);
    scene.rule(Area::new(scene.origin, size, size), |cell| boxes.number_of(cell));
    scene.numbers(givens, solution);
    scene
}

pub(crate) fn scene(sudoku: &Sudoku, solution: Option<&Grid>) -> Scene {
    let (mut scene, size) = (board(sudoku, solution), sudoku.size());
    for &(cell, values) in sudoku.limits().iter().filter(|_| solution.is_none()) {
        for value in values.values() {
            let spot = Spot { cell: scene.locate(cell), slot: value - 1, slots: size as u8 };
            scene.add(Shape::Note(spot, symbol(value).to_string(), Ink::Faint));
        }
    }
    scene
}
