//! A cube as a scene.

use unriddle_core::Cell;
use unriddle_scene::{Area, Ink, Rgb, Scene, Shape};

use crate::{Colour, Cube};

/// In the order of `Colour::ALL`.
pub(crate) const PAINTS: [Rgb; 6] =
    [[255, 255, 255], [255, 95, 95], [95, 215, 95], [255, 255, 0], [255, 175, 0], [95, 175, 255]];
const UNPAINTED: Rgb = [190, 190, 196];
/// Where each face of `Face::ALL` lies in the net, in faces.
const NET: [(usize, usize); 6] = [(0, 1), (1, 2), (1, 1), (2, 1), (1, 0), (1, 3)];

/// Not initials, since R and B would pass for moves.
pub(crate) fn short_name(colour: Colour) -> &'static str {
    ["wht", "red", "grn", "yel", "org", "blu"][colour as usize]
}

fn faces() -> [Area; 6] {
    NET.map(|(row, column)| Area::new(Cell::new(3 * row, 3 * column), 3, 3))
}

/// Where each sticker lies in the net.
pub(crate) fn cells() -> impl Iterator<Item = Cell> {
    faces().into_iter().flat_map(Area::cells)
}

/// The cube unfolded around its front face. Each sticker carries its colour's name, and some stand out.
pub(crate) fn net(cube: &Cube, highlighted: &[usize]) -> Scene {
    partial_net(&cube.stickers.map(Some), highlighted)
}

/// The same while some stickers have no colour yet.
pub(crate) fn partial_net(stickers: &[Option<Colour>; 54], highlighted: &[usize]) -> Scene {
    let mut scene = Scene::new(9, 12);
    for (sticker, (cell, &colour)) in cells().zip(stickers).enumerate() {
        let Some(colour) = colour else {
            scene.add(Shape::Tint(cell.into(), UNPAINTED));
            continue;
        };
        scene.add(Shape::Tint(cell.into(), PAINTS[colour as usize]));
        // A terminal shows a ring as a tint, which would hide the sticker's own.
        let [before, after] = if highlighted.contains(&sticker) { ["(", ")"] } else { ["", ""] };
        scene.text(cell, format!("{before}{}{after}", short_name(colour)), Ink::Clue);
    }
    faces().into_iter().for_each(|face| scene.rule(face, |_| ()));
    let cells: Vec<Cell> = cells().collect();
    for cell in highlighted.iter().map(|&sticker| cells[sticker]) {
        scene.rule(cell.into(), |_| ());
        scene.add(Shape::Outline(vec![cell]));
    }
    scene
}
