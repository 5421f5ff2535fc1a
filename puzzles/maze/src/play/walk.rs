//! The player's route. Its work grows with the route, and not with the maze.

use std::collections::VecDeque;

use serde::Serialize;
use unriddle_core::wording::{capitalised, list};
use unriddle_core::{Cell, Error};
use unriddle_play::Touch;
use unriddle_render::web::{path, rounded};

use super::arrows::{Move, steer};
use super::touched;
use crate::attempt::walk;
use crate::draw::course;
use crate::{Maze, Walls};

/// A finger cuts corners, so the walker goes round this many steps to reach it.
const REACH: usize = 3;

/// A route, as a page draws it over the walls. Points are `[x, y]`, in cells.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Walk {
    /// The route as `check` reads it.
    pub attempt: String,
    /// Its line, as SVG path data.
    pub course: String,
    /// Where the walker stands.
    pub here: [f64; 2],
    /// The ways on from there, for somebody who cannot see them.
    pub label: String,
    /// The arrow that has two ways here, and waits for another to pick one.
    pub waiting: Option<[f32; 2]>,
    /// Where those two lead.
    pub fork: Vec<[f64; 2]>,
    /// Whether the walker is at an exit.
    pub is_finished: bool,
}

/// The route after some touches. `waiting` is that of the last [`Walk`].
pub fn walked(
    maze: &Maze,
    attempt: &str,
    mut waiting: Option<[f32; 2]>,
    touches: &[Touch],
) -> Result<Walk, Error> {
    let (walls, mut route) = (maze.walls(), walk(maze, attempt)?.cells);
    for touch in touches {
        let (here, earlier) = (route[route.len() - 1], waiting.take());
        let steps = match (touch.towards, touched(walls, touch)) {
            _ if touch.tool != "walk" => return Err(touch.refusal()),
            (Some(towards), _) => match steer(walls, here, towards, earlier) {
                Move::Step(cell) => vec![cell],
                other => {
                    waiting = (other != Move::Blocked).then_some(towards);
                    Vec::new()
                }
            },
            (None, Some(goal)) if !touch.is_dragged && route.contains(&goal) => vec![goal],
            (None, Some(goal)) => approach(walls, here, goal),
            (None, None) => Vec::new(),
        };
        extend(maze, &mut route, steps);
    }
    let here = route[route.len() - 1];
    let centre = |cell| {
        let at = walls.tiling().middle(cell);
        [at.x, at.y].map(rounded)
    };
    let fork = match waiting.map(|towards| steer(walls, here, towards, None)) {
        Some(Move::Fork(cells)) => cells.map(centre).to_vec(),
        _ => Vec::new(),
    };
    let steps: Vec<String> = route[1..].iter().map(|cell| format!("{},{}", cell.row, cell.column)).collect();
    Ok(Walk {
        attempt: steps.join(" "),
        course: path(&course(walls, &route)),
        here: centre(here),
        label: label(maze, here),
        waiting,
        fork,
        is_finished: maze.exits().contains(&here),
    })
}

/// A step onto the route cuts it back to there. None goes on from an exit.
fn extend(maze: &Maze, route: &mut Vec<Cell>, steps: Vec<Cell>) {
    for cell in steps {
        match route.iter().rposition(|&passed| passed == cell) {
            Some(index) => route.truncate(index + 1),
            None if maze.exits().contains(&route[route.len() - 1]) => break,
            None => route.push(cell),
        }
    }
}

fn label(maze: &Maze, here: Cell) -> String {
    let ways: Vec<_> = maze.walls.open_sides(here).map(|way| way.0).collect();
    let ways = if ways.is_empty() { "closed".to_owned() } else { format!("open {}", list(&ways, "and")) };
    let end = if here == maze.entry() { "start, " } else { "" };
    let end = if maze.exits().contains(&here) { "end, " } else { end };
    capitalised(&format!("{end}{ways}"))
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
