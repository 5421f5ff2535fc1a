//! A maze as it is printed: with an opening and an arrow at each end on its outline, on a sheet with no margin.

use unriddle_core::Cell;
use unriddle_scene::geometry::{Point, point};
use unriddle_scene::{Area, Free, Scene, Shape};

use crate::Maze;
use crate::draw::{self, Extras};
use crate::outline::{Opening, Outline, bounds};

/// What rounding may add to a length, in cells.
const SLACK: f32 = 0.01;

/// The opening of the entry and of each exit, where it can have one.
fn openings(maze: &Maze, outline: &Outline<'_>) -> Vec<Option<Opening>> {
    let (middle, lengthwise) = (|cell| maze.walls.tiling().middle(cell), outline.lengthwise());
    let facing_away = |end: Cell, other: Cell| {
        let away = middle(end) - middle(other);
        // At a corner, the arrow keeps to the maze's length, so that the sheet need not be wider.
        let away = away + lengthwise * (2.0 * away.dot(lengthwise));
        let facing = |opening: &Opening| opening.outwards.dot(away);
        outline.openings_of(maze.slot(end)).max_by(|one, other| facing(one).total_cmp(&facing(other)))
    };
    let exits = maze.exits().iter().map(|&exit| facing_away(exit, maze.entry()));
    std::iter::once(facing_away(maze.entry(), maze.exits()[0])).chain(exits).collect()
}

pub(crate) fn scene(maze: &Maze, route: &[Cell]) -> Scene {
    let outline = Outline::of(maze.walls(), maze.is_matrix());
    let openings = openings(maze, &outline);
    let gaps = Vec::from_iter(openings.iter().flatten().map(|opening| (opening.slot, opening.side)));
    let mut shapes = draw::scene(maze, Extras { gaps: gaps.clone(), ..Extras::default() }).shapes;
    // A matrix may have open cells at its border, which would pass for ways out.
    for Opening { slot, side, .. } in maze.is_matrix().then(|| outline.openings()).into_iter().flatten() {
        if !maze.walls.is_masked(slot) && !gaps.contains(&(slot, side)) {
            shapes.push(Shape::Free(Free::Wall(maze.walls.tiling().edges(slot).swap_remove(side).1)));
        }
    }
    if let Some(&last) = route.last() {
        let way_out = openings.iter().flatten().find(|opening| opening.slot == maze.slot(last));
        let (start, end) = (openings[0].map(|opening| opening.at), way_out.map(|opening| opening.at));
        let course = start.into_iter().chain(draw::course(maze.walls(), route)).chain(end).collect();
        // It passes under the letter of an end that has no opening.
        let is_letter = |shape: &Shape| matches!(shape, Shape::Text(..) | Shape::Free(Free::Text(..)));
        let place = shapes.iter().position(is_letter).unwrap_or(shapes.len());
        shapes.insert(place, Shape::Free(Free::Route(course)));
    }
    let arrows = openings.iter().enumerate().filter_map(|(end, opening)| Some((end == 0, (*opening)?)));
    let arrows = Vec::from_iter(arrows.flat_map(|(is_entry, at)| arrow(at, outline.arrow_room(), is_entry)));
    let [low, high] = bounds(arrows.iter().flatten().copied().chain(outline.bounds));
    shapes.extend(arrows.into_iter().map(|line| Shape::Free(Free::Wall(line))));

    // Squares move by whole cells. Any other maze is centred.
    let is_square = maze.walls.layout.square().is_some();
    let low = if is_square { point((low.x + SLACK).floor(), (low.y + SLACK).floor()) } else { low };
    let size = point((high.x - low.x - SLACK).ceil(), (high.y - low.y - SLACK).ceil());
    let corner = if is_square { low } else { (low + high - size) * 0.5 };
    let mut scene = Scene::new(size.y as usize, size.x as usize);
    scene.shapes = shapes;
    scene.shapes.iter_mut().for_each(|shape| shift(shape, corner));
    scene
}

/// The shaft and the head of an arrow that points into an opening, or out of it.
fn arrow(Opening { at, outwards, .. }: Opening, room: f32, is_entry: bool) -> [Vec<Point>; 2] {
    let [near, far] = [0.25, 0.95].map(|share| at + outwards * (share * room));
    let (tail, tip) = if is_entry { (far, near) } else { (near, far) };
    let (neck, sideways) = (tip.towards(tail, 0.45), point(-outwards.y, outwards.x) * (0.24 * room));
    [vec![tail, tip], vec![neck + sideways, tip, neck - sideways]]
}

/// Moves a shape onto a sheet whose top left is at `corner`.
fn shift(shape: &mut Shape, corner: Point) {
    let move_cell = |cell: &mut Cell| {
        cell.row = cell.row.saturating_add_signed(-corner.y as isize);
        cell.column = cell.column.saturating_add_signed(-corner.x as isize);
    };
    match shape {
        Shape::Tint(Area { corner: cell, .. }, _) | Shape::Text(cell, ..) => move_cell(cell),
        Shape::Solid(areas) => areas.iter_mut().for_each(|area| move_cell(&mut area.corner)),
        Shape::Rule(from, to, _) => [from, to].into_iter().for_each(move_cell),
        Shape::Free(Free::Tint(points, _) | Free::Wall(points) | Free::Route(points)) => {
            points.iter_mut().for_each(|at| *at = *at - corner);
        }
        Shape::Free(Free::Text(at, ..)) => *at = *at - corner,
        _ => unreachable!("a maze with no advice has no other shapes"),
    }
}

#[cfg(test)]
mod tests;
