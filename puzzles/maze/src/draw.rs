//! A maze as a scene.

use unriddle_core::Cell;
use unriddle_core::scene::{Area, Ink, Scene, Shape};

use crate::Maze;

pub(crate) fn scene(maze: &Maze, path: Option<&Vec<Cell>>) -> Scene {
    let mut scene = Scene::new(maze.rows(), maze.columns());
    let mut walls: Vec<Area> = Vec::new();
    for cell in Cell::all(maze.rows(), maze.columns()).filter(|&cell| !maze.is_open(cell)) {
        match walls.last_mut() {
            Some(wall) if Cell::new(wall.corner.row, wall.corner.column + wall.columns) == cell => {
                wall.columns += 1
            }
            _ => walls.push(cell.into()),
        }
    }
    scene.add(Shape::Solid(walls));
    scene.shapes.extend(path.cloned().map(Shape::Route));
    for (cell, letter, tint) in [(maze.entry(), 'S', [135, 215, 135]), (maze.exit(), 'E', [255, 175, 135])] {
        scene.add(Shape::Tint(cell.into(), tint));
        scene.text(cell, letter, Ink::Clue);
    }
    scene
}
