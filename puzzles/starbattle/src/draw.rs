//! A Star Battle as a scene.

use unriddle_core::reasoning::Style;
use unriddle_core::{Cell, Grid};
use unriddle_grid::Palette;
use unriddle_scene::{Area, Ink, Scene, Shape, Sign};

use crate::StarBattle;

pub(crate) fn scene(puzzle: &StarBattle, solution: Option<&Grid>) -> Scene {
    let mut scene = board(puzzle, &Palette::of(puzzle.regions(), &Style::default()), &[]);
    let stars: Vec<Cell> =
        solution.iter().flat_map(|solution| solution.cells().filter(|&cell| solution[cell] == 1)).collect();
    scene.shapes.retain(|shape| !matches!(shape, Shape::Text(cell, ..) if stars.contains(cell)));
    scene.shapes.extend(stars.into_iter().map(|star| Shape::Mark(star, Sign::Star, Ink::Answer)));
    scene
}

/// The bare puzzle. Cells in `focus` show their region's letter and the others are paler, unless the regions go by
/// the player's colours.
pub(crate) fn board(puzzle: &StarBattle, palette: &Palette, focus: &[Cell]) -> Scene {
    let size = puzzle.size();
    let mut scene = Scene::new(size, size);
    for (&name, cells) in &puzzle.cells_by_region() {
        let colour = palette.colour(name as u8);
        // Borders cannot show that two pieces belong together, and not every reader sees the colours.
        let is_split = !is_connected(cells);
        for &cell in cells {
            let is_in_focus = focus.contains(&cell);
            let pale = colour.map(|level| 255 - (255 - level) / 3);
            scene.add(Shape::Tint(
                cell.into(),
                if is_in_focus || focus.is_empty() || palette.is_the_players() { colour } else { pale },
            ));
            if is_split || (is_in_focus && !palette.is_the_players()) {
                scene.text(cell, name, Ink::Faint);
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
