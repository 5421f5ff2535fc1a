//! What every search starts from, and the steps of its trace.

use unriddle_core::{Action, Cell, Reason, Step};

use crate::Maze;
use crate::walls::named;

/// A search's maze and ends, in slots.
pub(super) struct Task<'a> {
    pub maze: &'a Maze,
    pub entry: usize,
    pub exits: Vec<usize>,
}

impl<'a> Task<'a> {
    pub fn new(maze: &'a Maze, from: Cell) -> Self {
        Self {
            maze,
            entry: maze.slot(from),
            exits: maze.exits().iter().map(|&exit| maze.slot(exit)).collect(),
        }
    }

    pub fn cell(&self, slot: usize) -> Cell {
        self.maze.walls.tiling().cell(slot)
    }

    /// A step of a trace, about one cell.
    pub fn step(&self, action: Action, technique: &'static str, slot: usize, text: String) -> Step {
        let mut step = Step::new(action, 0, Reason::new(technique, text));
        step.premises.push(self.cell(slot).into());
        step
    }

    pub fn advance(&self, technique: &'static str, from: usize, side: usize) -> Step {
        let tiling = self.maze.walls.tiling();
        let to = tiling.across(from, side);
        let text =
            format!("{} {} to {}", named(self.cell(from)), tiling.name(from, side), named(self.cell(to)));
        self.step(Action::Advance, technique, to, text)
    }
}
