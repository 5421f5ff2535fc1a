//! Drawing a maze's walls, and moving its ends.

use unriddle_core::wording::list;
use unriddle_core::{Cell, Error};
use unriddle_play::{GameView, Target, Tool, ToolKind, Touch};
use unriddle_scene::geometry::Point;

use super::arrows::way_towards;
use super::{nearest, touched};
use crate::puzzle::Matrix;
use crate::{Maze, Side, Walls};

/// A dragged finger draws only the walls whose middles it comes this near, and not those that they meet.
const NEAR_A_WALL: f32 = 0.3;

pub(super) fn laid(maze: &Maze, view: GameView) -> GameView {
    let brushes =
        [("wall", "Wall", 'w'), ("open", "Opening", 'o'), ("entry", "Start", 's'), ("exit", "End", 'e')];
    let brushes = brushes.map(|(name, label, key)| Tool::new(ToolKind::Brush, name, label).on([key]));
    GameView {
        targets: cells(&maze.walls).map(|cell| target(maze, cell)).collect(),
        tools: brushes.into_iter().chain([Tool::new(ToolKind::Button, "clear", "Clear all walls")]).collect(),
        advice: "Choose a tool, then tap or drag. On a keyboard, Enter uses it, and Shift with an arrow picks a side.",
        ..view
    }
}

/// Every cell of the grid, masked or not.
fn cells(walls: &Walls) -> impl Iterator<Item = Cell> {
    (0..walls.rows()).flat_map(|row| walls.tiling().row(row)).map(|slot| walls.tiling().cell(slot))
}

fn target(maze: &Maze, cell: Cell) -> Target {
    let (walls, tiling) = (&maze.walls, maze.walls.tiling());
    let ways: Vec<Side> = walls.open_sides(cell).map(|way| way.0).collect();
    let what = match &ways[..] {
        _ if !walls.contains(cell) => "wall".to_owned(),
        [] => "closed".to_owned(),
        ways => format!("open {}", list(ways, "and")),
    };
    let end = if cell == maze.entry() { "start, " } else { "" };
    let end = if maze.exits().contains(&cell) { "end, " } else { end };
    let edges = tiling.slot(cell).filter(|_| walls.layout.square().is_none()).map(|slot| tiling.edges(slot));
    Target {
        place: cell.into(),
        centre: tiling.middle(cell),
        outline: edges.into_iter().flatten().flat_map(|edge| edge.1).collect(),
        label: format!("Row {}, column {}, {end}{what}", cell.row, cell.column),
    }
}

pub(super) fn edited(maze: &Maze, touch: &Touch) -> Result<Maze, Error> {
    let (mut walls, mut entry, mut exits) = (maze.walls().clone(), maze.entry(), maze.exits().to_vec());
    let is_end = |cell| cell == maze.entry() || maze.exits().contains(&cell);
    match (touch.tool.as_str(), touched(&walls, touch)) {
        ("clear", _) if maze.is_matrix() => walls = matrix(&walls, |_| true)?,
        ("clear", _) => {
            for cell in maze.walls.cells() {
                maze.walls.neighbours(cell).try_for_each(|(side, _)| walls.open(cell, side))?;
            }
        }
        ("entry" | "exit", Some(cell)) if is_end(cell) || !walls.contains(cell) => {}
        ("entry", Some(cell)) => entry = cell,
        ("exit", Some(cell)) => exits = vec![cell],
        (tool @ ("wall" | "open"), Some(cell)) if maze.is_matrix() => {
            walls = matrix(&walls, |other| {
                if other == cell { tool == "open" || is_end(cell) } else { walls.contains(other) }
            })?;
        }
        (tool @ ("wall" | "open"), Some(cell)) => {
            let change = if tool == "open" { Walls::open } else { Walls::close };
            touched_side(&walls, cell, touch).map(|side| change(&mut walls, cell, side)).transpose()?;
        }
        ("entry" | "exit" | "wall" | "open", None) => {}
        _ => return Err(touch.refusal()),
    }
    Maze::checked(walls, maze.is_matrix(), Some(entry), exits)
}

fn matrix(like: &Walls, is_open: impl Fn(Cell) -> bool) -> Result<Walls, Error> {
    let mut matrix = Matrix::new(like.columns(), like.rows())?;
    for (row, cells) in cells(like).collect::<Vec<_>>().chunks(like.columns()).enumerate() {
        matrix.fill(row, cells, |&cell| is_open(cell));
    }
    Ok(matrix.walls())
}

fn touched_side(walls: &Walls, cell: Cell, touch: &Touch) -> Option<Side> {
    if let Some(towards) = touch.towards {
        return way_towards(walls, cell, walls.neighbours(cell), towards).map(|way| way.0);
    }
    let (tiling, slot) = (walls.tiling(), walls.slot(cell)?);
    let distance = |line: &[Point]| (line[0].towards(line[line.len() - 1], 0.5) - touch.point()).length();
    let (side, line) = nearest(tiling.edges(slot).into_iter(), |edge| distance(&edge.1))?;
    let is_near = distance(&line) < if touch.is_dragged { NEAR_A_WALL } else { 0.48 };
    (is_near && walls.neighbour_sides(slot) >> side & 1 == 1).then(|| tiling.name(slot, side))
}
