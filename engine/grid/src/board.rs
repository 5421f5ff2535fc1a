//! A grid puzzle as it is printed.

use unriddle_core::{Cell, Grid, Place};

use crate::{Boxes, Cage, Clue, Frame, Side};

/// Givens and clues, which may break the rules. Each clue lies on the grid.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Board {
    /// The values that are given. 0 is blank.
    pub givens: Grid,
    /// The clues.
    pub clues: Vec<Clue>,
}

/// The contents of the clues of one kind.
macro_rules! each {
    ($board:ident, $clue:pat => $contents:expr) => {
        $board.clues.iter().filter_map(|clue| if let $clue = clue { Some($contents) } else { None })
    };
}

impl Board {
    /// The number of rows, and of columns.
    pub fn size(&self) -> usize {
        self.givens.size()
    }

    /// The shape of its boxes.
    pub fn boxes(&self) -> Option<Boxes> {
        each!(self, Clue::Boxes(boxes) => *boxes).next()
    }

    /// The number of marks in each row, column and region.
    pub fn stars(&self) -> Option<usize> {
        each!(self, Clue::Stars(stars) => *stars).next()
    }

    /// Each cell's region.
    pub fn regions(&self) -> Option<&Grid> {
        each!(self, Clue::Regions(regions) => regions).next()
    }

    /// The numbers around it, each with its side and line.
    pub fn margins(&self) -> impl Iterator<Item = (Side, usize, u8)> + Clone {
        each!(self, Clue::Margin(side, line, number) => (*side, *line, *number))
    }

    /// Its cages.
    pub fn cages(&self) -> impl Iterator<Item = &Cage> + Clone {
        each!(self, Clue::Cage(cage) => cage)
    }

    /// The smaller and the larger cell of each sign.
    pub fn inequalities(&self) -> impl Iterator<Item = [Cell; 2]> + Clone {
        each!(self, Clue::Less(smaller, larger) => [*smaller, *larger])
    }

    /// How many values or marks a solution has.
    pub fn total(&self) -> usize {
        self.size() * self.stars().unwrap_or(self.size())
    }

    /// The givens inside a border that holds the margins' numbers.
    pub fn bordered(&self) -> Grid {
        let mut bordered = Grid::blank(self.size() + 2);
        for cell in self.givens.cells() {
            bordered[Cell::new(cell.row + 1, cell.column + 1)] = self.givens[cell];
        }
        for (side, line, number) in self.margins() {
            bordered[side.in_border(line, self.size())] = number;
        }
        bordered
    }

    /// The board that is [`bordered`](Self::bordered) so. The corners are passed over.
    pub fn in_border(bordered: &Grid) -> Self {
        let size = bordered.size().saturating_sub(2);
        let clue = |(side, line): (Side, usize)| {
            let number = bordered[side.in_border(line, size)];
            (number != 0).then_some(Clue::Margin(side, line, number))
        };
        Self {
            givens: Grid::from_fn(size, |cell| bordered[Cell::new(cell.row + 1, cell.column + 1)]),
            clues: Side::places(size).filter_map(clue).collect(),
        }
    }

    /// The same with its clues in one standard order, so that two ways to list them give one text.
    pub fn sorted(mut self) -> Self {
        for clue in &mut self.clues {
            if let Clue::Cage(cage) = clue {
                cage.cells.sort_unstable();
            }
        }
        self.clues.sort_unstable();
        self
    }

    /// The board as it reads through a frame, sorted.
    pub fn turned(&self, frame: Frame) -> Self {
        let size = self.size();
        let moved = |cell: Cell| Cell::nth(frame.number(cell), size);
        let read = |grid: &Grid| Grid::from_values(frame.read(grid).collect()).expect("it stays square");
        let margin_at = |Place { row, column }: Place| match () {
            () if row < 0 => (Side::Top, column),
            () if column < 0 => (Side::Left, row),
            () if row > column => (Side::Bottom, column),
            () => (Side::Right, row),
        };
        let turned = |clue: &Clue| match *clue {
            Clue::Boxes(Boxes { rows, columns }) if frame.is_transposed() => {
                Clue::Boxes(Boxes { rows: columns, columns: rows })
            }
            Clue::Boxes(_) | Clue::Stars(_) => clue.clone(),
            Clue::Regions(ref regions) => Clue::Regions(read(regions)),
            Clue::Candidates(cell, values) => Clue::Candidates(moved(cell), values),
            Clue::Margin(side, line, number) => {
                let (side, line) = margin_at(frame.standard_place(side.place(line, size)));
                Clue::Margin(side, line as usize, number)
            }
            Clue::Cage(Cage { ref cells, label }) => {
                Clue::Cage(Cage { cells: cells.iter().copied().map(moved).collect(), label })
            }
            Clue::Less(smaller, larger) => Clue::Less(moved(smaller), moved(larger)),
        };
        Self { givens: read(&self.givens), clues: self.clues.iter().map(turned).collect() }.sorted()
    }
}
