//! Breadth-first and depth-first search. Neither recurses, so a maze's size is limited only by memory.

use std::collections::VecDeque;

use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::wording::counted;
use unriddle_core::{Action, Cell, OutOfBudget, Outcome, Reason, Search, Step};

use crate::Maze;
use crate::puzzle::{Direction, named};

/// How to search a maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Method {
    /// breadth first, which gives a shortest path (default)
    #[default]
    Bfs,
    /// depth first, trying up, left, down, right
    Dfs,
}

/// The options of solving a maze.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct SolveOptions {
    /// How to search
    pub method: Method,
}

impl From<Method> for SolveOptions {
    fn from(method: Method) -> Self {
        Self { method }
    }
}

pub(crate) fn solve(
    maze: &Maze,
    method: Method,
    search: &mut Search<'_>,
) -> Result<Outcome<Vec<Cell>>, OutOfBudget> {
    let mut explored = Explored { maze, way_in: vec![None; maze.rows() * maze.columns()], count: 1 };
    match method {
        Method::Bfs => breadth_first(&mut explored, search)?,
        Method::Dfs => depth_first(&mut explored, search)?,
    }
    if explored.has(maze.exit()) {
        search.trace(|| {
            Step::new(
                Action::Solution,
                0,
                Reason::new("solution", format!("{} is the exit", named(maze.exit()))),
            )
        });
        return Ok(Outcome::solved(explored.path_to(maze.exit())));
    }
    let (entry, exit, reached) = (named(maze.entry()), named(maze.exit()), counted(explored.count, "cell"));
    Ok(Outcome::Unsolvable(format!(
        "no path leads from {entry} to {exit}: walls enclose the entry in {reached}"
    )))
}

/// The cells that a search has reached, each with the direction in which it was first entered.
struct Explored<'a> {
    maze: &'a Maze,
    way_in: Vec<Option<Direction>>,
    count: usize,
}

impl Explored<'_> {
    fn has(&self, cell: Cell) -> bool {
        cell == self.maze.entry() || self.way_in[self.maze.number(cell)].is_some()
    }

    /// Steps to a neighbour, if it is open and new.
    fn enter(&mut self, from: Cell, direction: Direction) -> Option<Cell> {
        let next = self.maze.step(from, direction).filter(|&next| !self.has(next))?;
        self.way_in[self.maze.number(next)] = Some(direction);
        self.count += 1;
        Some(next)
    }

    fn before(&self, cell: Cell) -> Option<Cell> {
        self.maze.step(cell, self.way_in[self.maze.number(cell)]?.opposite())
    }

    fn path_to(&self, cell: Cell) -> Vec<Cell> {
        let mut path: Vec<Cell> = std::iter::successors(Some(cell), |&cell| self.before(cell)).collect();
        path.reverse();
        path
    }
}

fn advance(technique: &'static str, from: Cell, direction: Direction, to: Cell) -> Step {
    Step::new(
        Action::Advance,
        0,
        Reason::new(technique, format!("{} {} to {}", named(from), direction.name(), named(to))),
    )
}

fn breadth_first(explored: &mut Explored<'_>, search: &mut Search<'_>) -> Result<(), OutOfBudget> {
    let mut frontier = VecDeque::from([explored.maze.entry()]);
    while let Some(cell) = frontier.pop_front() {
        search.tick()?;
        for direction in Direction::ALL {
            let Some(next) = explored.enter(cell, direction) else { continue };
            search.trace(|| advance("breadth first", cell, direction, next));
            if next == explored.maze.exit() {
                return Ok(());
            }
            frontier.push_back(next);
        }
    }
    Ok(())
}

/// The ways in serve as the stack: going back is following one in reverse.
fn depth_first(explored: &mut Explored<'_>, search: &mut Search<'_>) -> Result<(), OutOfBudget> {
    let mut cell = explored.maze.entry();
    while cell != explored.maze.exit() {
        search.tick()?;
        let onwards = Direction::ALL
            .into_iter()
            .find_map(|direction| Some((direction, explored.enter(cell, direction)?)));
        cell = if let Some((direction, next)) = onwards {
            search.trace(|| advance("depth first", cell, direction, next));
            next
        } else {
            let Some(previous) = explored.before(cell) else { break };
            let text = || format!("{} leads nowhere new: back to {}", named(cell), named(previous));
            search.trace(|| Step::new(Action::Retreat, 0, Reason::new("dead end", text())));
            previous
        };
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use unriddle_core::{Budget, Puzzle};

    use super::*;
    use crate::Draft;

    fn path(maze: &Maze, method: Method) -> Option<Vec<Cell>> {
        maze.solve_with(&method.into(), &mut Search::new(&Budget::unlimited())).solution()
    }

    fn corner_to_corner(side: usize, walls: Vec<bool>) -> Maze {
        let (entry, exit) = (Some(Cell::new(0, 0)), Some(Cell::new(side - 1, side - 1)));
        Draft { entry, exit, ..Draft::new(side, walls) }.validate().unwrap()
    }

    #[test]
    fn depth_first_tries_up_left_down_right_and_tells_of_its_retreats() {
        let mut told = Vec::new();
        let mut tracer = |step: Step| {
            told.push(step.text);
            ControlFlow::Continue(())
        };
        let maze: Maze = "maze/101/0SE/101".parse().unwrap();
        let found =
            maze.solve_with(&Method::Dfs.into(), &mut Search::new(&Budget::unlimited()).traced(&mut tracer));
        assert_eq!(found.solution(), Some(vec![Cell::new(1, 1), Cell::new(1, 2)]));
        let expected = [
            "(1, 1) up to (0, 1)",
            "(0, 1) leads nowhere new: back to (1, 1)",
            "(1, 1) left to (1, 0)",
            "(1, 0) leads nowhere new: back to (1, 1)",
            "(1, 1) down to (2, 1)",
            "(2, 1) leads nowhere new: back to (1, 1)",
            "(1, 1) right to (1, 2)",
            "(1, 2) is the exit",
        ];
        assert_eq!(told, expected);
    }

    #[test]
    fn a_path_of_millions_of_steps_needs_no_stack() {
        let maze = corner_to_corner(2000, vec![false; 2000 * 2000]);
        assert_eq!(path(&maze, Method::Dfs).unwrap().len(), 1999 * 2000 + 1);
        assert_eq!(path(&maze, Method::Bfs).unwrap().len(), 2 * 1999 + 1);
    }

    /// Shortens distances until nothing changes.
    fn distance_plainly(maze: &Maze) -> Option<usize> {
        let cells: Vec<Cell> =
            Cell::all(maze.rows(), maze.columns()).filter(|&cell| maze.is_open(cell)).collect();
        let mut reached = vec![maze.entry()];
        (1..=cells.len()).find(|_| {
            let is_near =
                |a: &Cell| reached.iter().any(|b| a.row.abs_diff(b.row) + a.column.abs_diff(b.column) <= 1);
            reached = cells.iter().copied().filter(is_near).collect();
            reached.contains(&maze.exit())
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

        #[test]
        fn both_methods_find_a_path_when_there_is_one(mut walls in prop::collection::vec(prop::bool::weighted(0.3), 64)) {
            (walls[0], walls[63]) = (false, false);
            let maze = corner_to_corner(8, walls);
            let (shortest, deep) = (path(&maze, Method::Bfs), path(&maze, Method::Dfs));
            prop_assert_eq!(shortest.as_ref().map(|path| path.len() - 1), distance_plainly(&maze));
            prop_assert_eq!(deep.is_some(), shortest.is_some());
            prop_assert!(shortest.iter().chain(&deep).all(|path| maze.check(path).is_ok()));
        }
    }
}
