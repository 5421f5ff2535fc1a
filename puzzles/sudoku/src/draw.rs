//! A Sudoku as a scene.

use unriddle_core::Grid;
use unriddle_core::scene::{Area, Scene};

use crate::Sudoku;

pub(crate) fn scene(sudoku: &Sudoku, solution: Option<&Grid>) -> Scene {
    let size = sudoku.size();
    let mut scene = Scene::new(size, size);
    scene.rule(Area::new(scene.origin, size, size), |cell| sudoku.boxes().number_of(cell));
    scene.numbers(sudoku.givens(), solution);
    scene
}
