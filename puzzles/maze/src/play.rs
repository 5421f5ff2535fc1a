//! A maze under the player's finger: walking it, drawing its walls and moving its ends.

use std::collections::VecDeque;

use unriddle_core::wording::list;
use unriddle_core::{Cell, Code, Error};
use unriddle_play::{Game, GameView, Play, Target, Tool, ToolKind, Touch};
use unriddle_scene::geometry::{Point, point};
use unriddle_scene::{Scene, Shape, Weight};

use crate::attempt::walk;
use crate::draw::{self, Extras};
use crate::puzzle::Matrix;
use crate::{Maze, Side, Walls};

/// In a larger maze, a cell is smaller than any finger.
const MOST_CELLS_TOUCHED: usize = 4_000;
const MOST_CELLS_SHOWN: usize = 250_000;
/// A finger cuts corners, so the walker goes round this many steps to reach it.
const REACH: usize = 3;
/// A dragged finger draws only the walls whose middles it comes this near, and not those that they meet.
const NEAR_A_WALL: f32 = 0.3;

impl Play for Maze {
    fn play(mut game: Game, is_editing: bool, touch: Option<&Touch>) -> Result<GameView, Error> {
        let mut maze: Self = game.puzzle.parse()?;
        let size = maze.walls.rows() * maze.walls.columns();
        if size > MOST_CELLS_SHOWN {
            return Err(
                Code::Limit.error("this maze is too large to show: the unriddle command can solve it")
            );
        }
        if size > MOST_CELLS_TOUCHED {
            return Ok(GameView::new(game, scene(&maze, Extras::default())));
        }
        let mut route = walk(&maze, &game.attempt)?.cells;
        match touch {
            Some(touch) if is_editing => {
                maze = edited(&maze, touch)?;
                (game.puzzle, route) = (maze.to_draft(), vec![maze.entry()]);
            }
            Some(touch) if touch.tool == "walk" => go(&maze, &mut route, touch),
            Some(touch) => return Err(touch.refusal()),
            None => {}
        }
        let steps = route[1..].iter().map(|cell| format!("{},{}", cell.row, cell.column));
        game.attempt = steps.collect::<Vec<_>>().join(" ");
        let here = route[route.len() - 1];
        let extras = Extras { route, ..Extras::default() };
        let mut table =
            GameView::new(game, scene(&maze, if is_editing { Extras::default() } else { extras }));
        table.facts.extend((!is_editing).then(|| ("here".to_owned(), serde_json::json!(here))));
        Ok(GameView {
            targets: cells(&maze.walls).map(|cell| target(&maze, cell)).collect(),
            tools: tools(is_editing),
            advice: if is_editing {
                "Choose a tool, then tap or drag. On a keyboard, Enter uses it, and Shift with an arrow picks a side."
            } else {
                "Drag from S, or use the arrow keys. Touch your route to go back."
            },
            is_finished: maze.exits().contains(&here),
            ..table
        })
    }
}

/// A matrix has no border of its own, and would run into the page.
fn scene(maze: &Maze, extras: Extras) -> Scene {
    let mut scene = draw::scene(maze, extras);
    let corners = [(0, 0), (0, scene.columns), (scene.rows, 0), (scene.rows, scene.columns)]
        .map(|(row, column)| Cell::new(row, column));
    let sides = [(0, 1), (0, 2), (1, 3), (2, 3)]
        .map(|(from, to)| Shape::Rule(corners[from], corners[to], Weight::Thin));
    scene.shapes.extend(sides.into_iter().filter(|_| maze.is_matrix()));
    scene
}

fn tools(is_editing: bool) -> Vec<Tool> {
    if !is_editing {
        return vec![Tool::new(ToolKind::Pawn, "walk", "Walk")];
    }
    let brushes =
        [("wall", "Wall", 'w'), ("open", "Opening", 'o'), ("entry", "Start", 's'), ("exit", "End", 'e')];
    let brushes = brushes.map(|(name, label, key)| Tool::new(ToolKind::Brush, name, label).on([key]));
    brushes.into_iter().chain([Tool::new(ToolKind::Button, "clear", "Clear all walls")]).collect()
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

fn nearest<T>(items: impl Iterator<Item = T>, distance: impl Fn(&T) -> f32) -> Option<T> {
    items.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

fn touched(walls: &Walls, touch: &Touch) -> Option<Cell> {
    let distance = |cell: &Cell| (walls.tiling().middle(*cell) - touch.point()).length();
    nearest(cells(walls), distance).filter(|cell| distance(cell) < 1.0)
}

/// The way out of a cell that lies nearest to a direction, and not across it.
fn way_towards(
    walls: &Walls,
    from: Cell,
    ways: impl Iterator<Item = (Side, Cell)>,
    [x, y]: [f32; 2],
) -> Option<(Side, Cell)> {
    let slant = |way: &(Side, Cell)| {
        let step = walls.tiling().middle(way.1) - walls.tiling().middle(from);
        -step.dot(point(x, y)) / step.length() / point(x, y).length()
    };
    nearest(ways, slant).filter(|way| slant(way) < -0.55)
}

fn go(maze: &Maze, route: &mut Vec<Cell>, touch: &Touch) {
    let (walls, here) = (&*maze.walls, route[route.len() - 1]);
    let steps = match (touch.towards, touched(walls, touch)) {
        (Some(towards), _) => {
            Vec::from_iter(way_towards(walls, here, walls.open_sides(here), towards).map(|way| way.1))
        }
        (None, Some(goal)) if !touch.is_dragged && route.contains(&goal) => vec![goal],
        (None, Some(goal)) => approach(walls, here, goal),
        (None, None) => Vec::new(),
    };
    for cell in steps {
        match route.iter().position(|&passed| passed == cell) {
            Some(index) => route.truncate(index + 1),
            None if maze.exits().contains(&route[route.len() - 1]) => break,
            None => route.push(cell),
        }
    }
}

/// The steps to a cell that is near, or in plain sight. There are none to any other: finding those is the puzzle.
fn approach(walls: &Walls, from: Cell, goal: Cell) -> Vec<Cell> {
    let is_in_line = |cell: Cell| {
        walls.layout.square().is_some()
            && ([from.row, cell.row] == [goal.row; 2] || [from.column, cell.column] == [goal.column; 2])
    };
    let mut paths = VecDeque::from([vec![from]]);
    while let Some(path) = paths.pop_front() {
        let last = path[path.len() - 1];
        if last == goal {
            return path[1..].to_vec();
        }
        for (_, next) in walls.open_sides(last).filter(|way| !path.contains(&way.1)) {
            if path.len() <= REACH || path.iter().copied().chain([next]).all(is_in_line) {
                paths.push_back([&path[..], &[next]].concat());
            }
        }
    }
    Vec::new()
}

fn edited(maze: &Maze, touch: &Touch) -> Result<Maze, Error> {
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
