//! A cube as a scene.

use unriddle_core::Cell;
use unriddle_scene::{Area, Ink, Rgb, Scene, Shape};

use crate::Cube;

/// In the order of `Colour::ALL`.
pub(crate) const PAINTS: [Rgb; 6] =
    [[255, 255, 255], [255, 95, 95], [95, 215, 95], [255, 255, 0], [255, 175, 0], [95, 175, 255]];
/// Where each face of `Face::ALL` lies in the net, in faces.
const NET: [(usize, usize); 6] = [(0, 1), (1, 2), (1, 1), (2, 1), (1, 0), (1, 3)];

fn faces() -> [Area; 6] {
    NET.map(|(row, column)| Area::new(Cell::new(3 * row, 3 * column), 3, 3))
}

/// Where each sticker lies in the net.
pub(crate) fn cells() -> impl Iterator<Item = Cell> {
    faces().into_iter().flat_map(Area::cells)
}

/// The cube unfolded around its front face. Each sticker carries its colour's initial, and some have a ring.
pub(crate) fn net(cube: &Cube, highlighted: &[usize]) -> Scene {
    let mut scene = Scene::new(9, 12);
    for (cell, &colour) in cells().zip(cube.stickers()) {
        scene.add(Shape::Tint(cell.into(), PAINTS[colour as usize]));
        scene.text(cell, colour.letter(), Ink::Clue);
    }
    faces().into_iter().for_each(|face| scene.rule(face, |_| ()));
    let cells: Vec<Cell> = cells().collect();
    highlighted.iter().for_each(|&sticker| scene.add(Shape::Ring(cells[sticker])));
    scene
}
