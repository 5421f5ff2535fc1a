//! A maze, and the unchecked draft that it is made from.

use unriddle_core::{Cell, Error, Fault};

/// How a maze's cell is written for people: `(row, column)`, from 0.
pub(crate) fn named(cell: Cell) -> String {
    format!("({}, {})", cell.row, cell.column)
}

/// A way to leave a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Left,
    Down,
    Right,
}

impl Direction {
    /// The order in which searches try them.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    pub fn name(self) -> &'static str {
        ["up", "left", "down", "right"][self as usize]
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

/// A maze as it was typed, whose ends may be missing or misplaced.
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
            return Err(Error::new(format!("{} cells do not make whole rows of {columns}", walls.len())));
        }
        let nowhere = Cell::new(0, 0);
        let maze = Maze { columns, walls, entry: entry.unwrap_or(nowhere), exit: exit.unwrap_or(nowhere) };
        let ends = [(entry, "entry", "S or give --from"), (exit, "exit", "E or give --to")];
        let faults = ends.into_iter().filter_map(|(end, name, remedy)| match end {
            None => Some(Fault::new(format!("the maze has no {name}: mark one with {remedy} ROW,COLUMN"))),
            Some(cell) if !maze.contains(cell) => {
                let last = named(Cell::new(maze.rows() - 1, columns - 1));
                Some(Fault::new(format!(
                    "the {name} {} is outside the maze, which ends at {last}",
                    named(cell)
                )))
            }
            Some(cell) => (!maze.is_open(cell))
                .then(|| Fault::new(format!("the {name} {} is on a wall", named(cell))).in_cells([cell])),
        });
        Error::unless_empty(faults.collect())?;
        if entry == exit {
            return Err(Error::new(format!("the entry and the exit are both at {}", named(maze.entry))));
        }
        Ok(maze)
    }
}

/// A maze whose entry and exit are open cells. There may be no path between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    columns: usize,
    walls: Vec<bool>,
    entry: Cell,
    exit: Cell,
}

impl Maze {
    /// The height.
    pub fn rows(&self) -> usize {
        self.walls.len() / self.columns
    }

    /// The width.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Where the path starts.
    pub fn entry(&self) -> Cell {
        self.entry
    }

    /// Where the path ends.
    pub fn exit(&self) -> Cell {
        self.exit
    }

    /// Whether a cell is inside the maze and not a wall.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.contains(cell) && !self.walls[self.number(cell)]
    }

    fn contains(&self, cell: Cell) -> bool {
        cell.column < self.columns && cell.row.saturating_mul(self.columns) < self.walls.len()
    }

    /// A cell's place in reading order.
    pub(crate) fn number(&self, cell: Cell) -> usize {
        cell.row * self.columns + cell.column
    }

    /// Where a step from `cell` leads, unless a wall or the border is in the way.
    pub(crate) fn step(&self, Cell { row, column }: Cell, direction: Direction) -> Option<Cell> {
        let next = match direction {
            Direction::Up => Cell::new(row.checked_sub(1)?, column),
            Direction::Left => Cell::new(row, column.checked_sub(1)?),
            Direction::Down => Cell::new(row + 1, column),
            Direction::Right => Cell::new(row, column + 1),
        };
        self.is_open(next).then_some(next)
    }
}
