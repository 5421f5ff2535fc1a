//! Steers through cells of up to six sides with four arrow keys.
//!
//! Each way out of a cell belongs to the arrow that points most nearly along it. No arrow gets more than two. Where it
//! has two, the walker waits at that fork, and an arrow across the first picks one.

use unriddle_core::Cell;
use unriddle_scene::geometry::{Point, point};

use super::nearest;
use crate::{Side, Walls};

/// The cosine of a little over 45°, so that a way which lies between two arrows belongs to both.
const ALONG: f32 = 0.68;
/// An arrow with no way of its own takes one whose angle to it has at least this cosine, as a hexagon's 60° has.
const LOOSELY_ALONG: f32 = 0.45;

/// What an arrow key does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Move {
    Blocked,
    Step(Cell),
    Fork([Cell; 2]),
}

fn heading(walls: &Walls, from: Cell, to: Cell) -> Point {
    let step = walls.tiling().middle(to) - walls.tiling().middle(from);
    step * step.length().recip()
}

/// The way out of a cell that lies nearest to a direction, and not across it.
pub(super) fn way_towards(
    walls: &Walls,
    from: Cell,
    ways: impl Iterator<Item = (Side, Cell)>,
    [x, y]: [f32; 2],
) -> Option<(Side, Cell)> {
    let slant = |way: &(Side, Cell)| -heading(walls, from, way.1).dot(point(x, y)) / point(x, y).length();
    nearest(ways, slant).filter(|way| slant(way) < -0.55)
}

/// `waiting` is the arrow that last met a fork in this cell. A diagonal key takes the nearest way at once.
pub(super) fn steer(walls: &Walls, from: Cell, towards: [f32; 2], waiting: Option<[f32; 2]>) -> Move {
    let arrow = point(towards[0], towards[1]);
    if arrow.x != 0.0 && arrow.y != 0.0 {
        let way = way_towards(walls, from, walls.open_sides(from), towards);
        return way.map_or(Move::Blocked, |way| Move::Step(way.1));
    }
    let along = |to: &Cell| heading(walls, from, *to).dot(arrow);
    let crossed = waiting.filter(|&[x, y]| point(x, y).dot(arrow) == 0.0);
    if let Some(Move::Fork([first, second])) = crossed.map(|earlier| steer(walls, from, earlier, None)) {
        return Move::Step(if along(&first) > along(&second) { first } else { second });
    }
    let is_own = |to: &Cell| along(to) > ALONG;
    let mut ways: Vec<Cell> =
        walls.open_sides(from).map(|way| way.1).filter(|to| along(to) > LOOSELY_ALONG).collect();
    if ways.iter().any(is_own) {
        ways.retain(is_own);
    }
    match ways[..] {
        [] => Move::Blocked,
        [only] => Move::Step(only),
        [first, second, ..] => Move::Fork([first, second]),
    }
}
