//! A Sudoku as a scene.

use unriddle_core::scene::{Area, Ink, Scene, Shape, Spot};
use unriddle_core::{Grid, symbol};

use crate::Sudoku;

pub(crate) fn scene(sudoku: &Sudoku, solution: Option<&Grid>) -> Scene {
    let size = sudoku.size();
    let mut scene = Scene::new(size, size);
    scene.rule(Area::new(scene.origin, size, size), |cell| sudoku.boxes().number_of(cell));
    scene.numbers(sudoku.givens(), solution);
    for &(cell, values) in sudoku.limits().iter().filter(|_| solution.is_none()) {
        for value in values.values() {
            let spot = Spot { cell: scene.locate(cell), slot: value - 1, slots: size as u8 };
            scene.add(Shape::Note(spot, symbol(value).to_string(), Ink::Given));
        }
    }
    scene
}
