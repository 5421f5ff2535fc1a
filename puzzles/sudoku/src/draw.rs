//! A Sudoku as a scene.

use unriddle_core::Grid;
use unriddle_core::scene::{Area, Scene};

use crate::{Boxes, Sudoku};

pub(crate) fn scene(sudoku: &Sudoku, solution: Option<&Grid>) -> Scene {
    board(sudoku.givens(), sudoku.boxes(), solution)
}

pub(crate) fn board(givens: &Grid, boxes: Boxes, solution: Option<&Grid>) -> Scene {
    let size = givens.size();
    let mut scene = Scene::new(size, size);
    scene.rule(Area::new(scene.origin, size, size), |cell| boxes.number_of(cell));
    scene.numbers(givens, solution);
    scene
}
