//! The part of a scene that a picture shows.

use unriddle_core::Cell;
use unriddle_scene::{Area, Scene, Shape};

/// All of it, unless it is a step's close-up, in which only some of the board is ruled.
pub(crate) fn shown(scene: &Scene) -> Area {
    let ends = scene.shapes.iter().filter_map(|shape| match shape {
        Shape::Rule(from, to, _) if scene.is_numbered => Some((*from, *to)),
        _ => None,
    });
    let ruled = ends.reduce(|(start, end), (from, to)| (least(start, from), most(end, to)));
    let ruled = ruled.map(|(start, end)| between(start, end));
    let close_up = ruled.filter(|&ruled| overlap(ruled, scene.board()) != scene.board());
    close_up.unwrap_or(Area::new(Cell::new(0, 0), scene.rows, scene.columns))
}

/// The cells that two areas share.
pub(crate) fn overlap(one: Area, other: Area) -> Area {
    between(most(one.corner, other.corner), least(end(one), end(other)))
}

/// The cell that touches an area's bottom right corner from outside.
pub(crate) fn end(area: Area) -> Cell {
    Cell::new(area.corner.row + area.rows, area.corner.column + area.columns)
}

fn between(start: Cell, end: Cell) -> Area {
    Area::new(start, end.row.saturating_sub(start.row), end.column.saturating_sub(start.column))
}

fn least(one: Cell, other: Cell) -> Cell {
    Cell::new(one.row.min(other.row), one.column.min(other.column))
}

fn most(one: Cell, other: Cell) -> Cell {
    Cell::new(one.row.max(other.row), one.column.max(other.column))
}
