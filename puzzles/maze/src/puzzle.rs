//! A maze, and the unchecked matrix that one can be made from.

use std::sync::Arc;

use unriddle_core::{Cell, Code, Error, Fault, message, option_with};

use crate::Walls;
use crate::bits::Bits;
use crate::grid::{AnyTiling, Grid, Square, Tiling};
use crate::picture::Tracing;
use crate::walls::named;

/// A matrix as it was typed, whose ends may be missing or misplaced.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Draft {
    /// The width.
    pub columns: usize,
    /// For each cell in reading order, whether it is a wall.
    pub walls: Vec<bool>,
    /// Where the path starts.
    pub entry: Option<Cell>,
    /// Where the path ends.
    pub exit: Option<Cell>,
}

impl Draft {
    /// A draft with no ends yet.
    pub fn new(columns: usize, walls: Vec<bool>) -> Self {
        Self { columns, walls, entry: None, exit: None }
    }

    /// Makes a maze, or names every fault.
    pub fn validate(self) -> Result<Maze, Error> {
        let Self { columns, walls, entry, exit } = self;
        if walls.is_empty() || !walls.len().is_multiple_of(columns) {
            return Err(
                Code::Shape.error(format!("{} cells do not make whole rows of {columns}", walls.len()))
            );
        }
        let mut matrix = Matrix::new(columns, walls.len() / columns)?;
        for (row, cells) in walls.chunks(columns).enumerate() {
            matrix.fill(row, cells, |&is_wall| !is_wall);
        }
        Maze::checked(matrix.walls(), true, entry, Vec::from_iter(exit))
    }
}

/// A matrix being read, in which every cell is a wall until it is opened.
pub(crate) struct Matrix {
    square: Square,
    open: Bits,
}

impl Matrix {
    pub fn new(columns: usize, rows: usize) -> Result<Self, Error> {
        let slots = AnyTiling::new(Grid::Square, columns, rows)?.tiling().slots();
        Ok(Self { square: Square { columns, rows }, open: Bits::new(slots) })
    }

    /// Opens cells of a row, from its start.
    pub fn fill<T>(&mut self, row: usize, cells: &[T], is_open: impl Fn(&T) -> bool) {
        for (slot, cells) in self.square.row(row).step_by(64).zip(cells.chunks(64)) {
            self.open.set_word(
                slot,
                cells.iter().rev().fold(0, |word, cell| word << 1 | u64::from(is_open(cell))),
            );
        }
    }

    pub fn walls(self) -> Walls {
        Walls::of_blocks(self.square, self.open)
    }
}

/// Walls with an entry and at least one exit. There may be no path between them. A clone shares the walls.
#[derive(Clone, Debug, PartialEq)]
pub struct Maze {
    pub(crate) walls: Arc<Walls>,
    entry: Cell,
    exits: Vec<Cell>,
    is_matrix: bool,
    /// Whether it is drawn coloured by the distance from the entry.
    pub(crate) shows_distances: bool,
    /// Whether it is drawn with an opening and an arrow at each end on its outline.
    pub(crate) shows_arrows: bool,
    /// Whether its ends only stand in for those that a map lacks, so that a route between them would answer no question.
    pub(crate) lacks_ends: bool,
    /// Where it lies in the picture that it was read from.
    pub(crate) tracing: Option<Arc<Tracing>>,
}

impl Maze {
    /// A maze with thin walls. Fails unless its ends are two different cells of it.
    pub fn new(walls: Walls, entry: Cell, exit: Cell) -> Result<Self, Error> {
        Self::checked(walls, false, Some(entry), vec![exit])
    }

    pub(crate) fn checked(
        walls: impl Into<Arc<Walls>>,
        is_matrix: bool,
        entry: Option<Cell>,
        exits: Vec<Cell>,
    ) -> Result<Self, Error> {
        let walls = walls.into();
        let missing = |name, mark, end| {
            Code::Shape.fault(message!(
                "the maze has no {name}: mark one with {mark} or give ",
                option_with(end, "ROW,COLUMN")
            ))
        };
        let misplaced = |name, cell| misplaced(&walls, is_matrix, name, cell);
        let mut faults = Vec::from_iter(
            entry.map_or(Some(missing("entry", "S", "from")), |cell| misplaced("entry", cell)),
        );
        faults.extend(exits.is_empty().then(|| missing("exit", "E", "to")));
        faults.extend(exits.iter().filter_map(|&cell| misplaced("exit", cell)));
        Error::unless_empty(faults)?;
        let entry = entry.expect("a missing entry is a fault");
        if exits.contains(&entry) {
            return Err(Code::Rule.error(format!("the entry and the exit are both at {}", named(entry))));
        }
        Ok(Self {
            walls,
            entry,
            exits,
            is_matrix,
            shows_distances: false,
            shows_arrows: false,
            lacks_ends: false,
            tracing: None,
        })
    }

    /// Its cells and passages. In a matrix, a wall is a masked cell and every other side is open.
    pub fn walls(&self) -> &Walls {
        &self.walls
    }

    /// Whether its walls are whole cells, rather than lines between cells.
    pub fn is_matrix(&self) -> bool {
        self.is_matrix
    }

    /// Where the path starts.
    pub fn entry(&self) -> Cell {
        self.entry
    }

    /// Where the path may end. Most mazes have one exit.
    pub fn exits(&self) -> &[Cell] {
        &self.exits
    }

    /// The same maze, drawn with its cells coloured by their distance from the entry.
    pub fn with_distances(self) -> Self {
        Self { shows_distances: true, ..self }
    }

    /// The same maze, drawn with an opening and an arrow at each end that lies on its outline.
    pub fn with_arrows(self) -> Self {
        Self { shows_arrows: true, ..self }
    }

    /// The slot of a cell that is known to be part of the maze.
    pub(crate) fn slot(&self, cell: Cell) -> usize {
        self.walls.slot(cell).expect("the cell is in the maze")
    }
}

/// What is wrong with an end, unless it is a cell of the maze.
pub(crate) fn misplaced(walls: &Walls, is_matrix: bool, name: &str, cell: Cell) -> Option<Fault> {
    let last = Cell::new(walls.rows() - 1, walls.columns() - 1);
    let fault = match walls.tiling().slot(cell) {
        Some(slot) if !walls.is_masked(slot) => return None,
        Some(_) if is_matrix => "on a wall".to_owned(),
        Some(_) => "on a masked cell".to_owned(),
        None if walls.grid() == Grid::Circle => "outside the circle".to_owned(),
        None => format!("outside the maze, which ends at {}", named(last)),
    };
    Some(Code::Rule.fault(format!("the {name} {} is {fault}", named(cell))).in_cells([cell]))
}
