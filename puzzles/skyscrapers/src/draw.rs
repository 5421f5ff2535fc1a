//! A Skyscrapers puzzle as a scene.

use unriddle_core::{Cell, Grid};
use unriddle_scene::{Area, Ink, Scene};

use crate::{Side, Skyscrapers};

pub(crate) fn scene(puzzle: &Skyscrapers, solution: Option<&Grid>) -> Scene {
    board(puzzle.givens(), puzzle.clues(), solution)
}

pub(crate) fn board(
    givens: &Grid,
    clues: impl Iterator<Item = (Side, usize, u8)>,
    solution: Option<&Grid>,
) -> Scene {
    let size = givens.size();
    let mut scene = Scene::new(size + 2, size + 2);
    scene.origin = Cell::new(1, 1);
    scene.rule(Area::new(scene.origin, size, size), |_| ());
    scene.numbers(givens, solution);
    clues.for_each(|(side, line, seen)| scene.text(side.in_border(line, size), seen, Ink::Clue));
    scene
}
