//! A Star Battle as a scene.

use unriddle_core::scene::{Area, Ink, Rgb, Scene, Shape};
use unriddle_core::{Cell, Grid};

use crate::StarBattle;

/// Light colours that a 256-colour terminal shows exactly.
const TINTS: [Rgb; 13] = [
    [255, 215, 215],
    [175, 215, 255],
    [255, 255, 175],
    [175, 255, 215],
    [215, 175, 255],
    [255, 215, 175],
    [215, 255, 255],
    [255, 175, 215],
    [215, 255, 175],
    [215, 215, 255],
    [215, 215, 175],
    [255, 215, 255],
    [175, 215, 215],
];

pub(crate) fn scene(puzzle: &StarBattle, solution: Option<&Grid>) -> Scene {
    let size = puzzle.size();
    let mut scene = Scene::new(size, size);
    for ((name, cells), &tint) in puzzle.cells_by_region().iter().zip(TINTS.iter().cycle()) {
        cells.iter().for_each(|&cell| scene.add(Shape::Tint(cell.into(), tint)));
        // Borders cannot show that two pieces belong together, and not every reader sees the colours.
        let is_split = !is_connected(cells);
        for &cell in cells {
            match solution.map(|solution| solution[cell]) {
                Some(1) => scene.add(Shape::Star(cell)),
                _ if is_split => scene.text(cell, name, Ink::Faint),
                _ => {}
            }
        }
    }
    scene.rule(Area::new(scene.origin, size, size), |cell| puzzle.regions()[cell]);
    scene
}

fn is_connected(cells: &[Cell]) -> bool {
    let mut unreached = cells.to_vec();
    let mut frontier = Vec::from_iter(unreached.pop());
    while let Some(from) = frontier.pop() {
        frontier.extend(
            unreached.extract_if(.., |to| from.row.abs_diff(to.row) + from.column.abs_diff(to.column) == 1),
        );
    }
    unreached.is_empty()
}
