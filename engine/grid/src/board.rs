//! A grid puzzle as it is printed.

use unriddle_core::{Cell, Extent, Grid, Place};

use crate::{Boxes, Cage, Clue, Frame, Line, Side, Sums};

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
    /// The number of rows of a square board.
    pub fn size(&self) -> usize {
        self.givens.size()
    }

    /// The number of rows and the number of columns.
    pub fn extent(&self) -> Extent {
        self.givens.extent()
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

    /// The cells of each sign of likeness, and whether it says that they are the same.
    pub fn likenesses(&self) -> impl Iterator<Item = ([Cell; 2], bool)> + Clone {
        self.clues.iter().filter_map(|clue| match *clue {
            Clue::Same(one, other) => Some(([one, other], true)),
            Clue::Differ(one, other) => Some(([one, other], false)),
            _ => None,
        })
    }

    /// Its blocks.
    pub fn blocks(&self) -> impl Iterator<Item = (Cell, Sums)> + Clone {
        each!(self, Clue::Block(cell, sums) => (*cell, *sums))
    }

    /// A grid with 1 in each block.
    pub fn blocked(&self) -> Grid {
        let mut blocked = Grid::blank(self.extent());
        self.blocks().for_each(|(cell, _)| blocked[cell] = 1);
        blocked
    }

    /// The cells that are for the player to decide: neither givens nor blocks.
    pub fn open_cells(&self) -> impl Iterator<Item = Cell> {
        let blocked = self.blocked();
        self.givens.cells().filter(move |&cell| self.givens[cell] == 0 && blocked[cell] == 0)
    }

    /// The lengths of the runs of each line.
    pub fn runs(&self) -> impl Iterator<Item = (Line, &[u8])> + Clone {
        each!(self, Clue::Runs(line, lengths) => (*line, &lengths[..]))
    }

    /// How many values or marks a solution has.
    pub fn total(&self) -> usize {
        let in_rows = self.runs().filter(|(line, _)| line.is_row);
        let filled = in_rows.map(|(_, lengths)| lengths.iter().copied().map(usize::from).sum::<usize>());
        let marks = filled.reduce(|all, row| all + row).or(self.stars().map(|stars| stars * self.size()));
        marks.unwrap_or_else(|| self.extent().area() - self.blocks().count())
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
            match clue {
                Clue::Cage(cage) => cage.cells.sort_unstable(),
                Clue::Same(one, other) | Clue::Differ(one, other) if *one > *other => {
                    std::mem::swap(one, other)
                }
                _ => {}
            }
        }
        self.clues.sort_unstable();
        self
    }

    /// The frames through which it is still such a board. A block's sums only point down and across.
    pub fn frames(&self) -> impl Iterator<Item = Frame> + use<> {
        let has_blocks = self.blocks().next().is_some();
        Frame::all(self.extent()).filter(move |frame| !has_blocks || !frame.is_flipped())
    }

    /// The one of its frames through which it reads first in order.
    pub fn standard_frame(&self) -> Frame {
        self.frames().min_by_key(|&frame| self.turned(frame)).expect("one changes nothing")
    }

    /// The board as it reads through one of its [frames](Self::frames), sorted.
    pub fn turned(&self, frame: Frame) -> Self {
        let size = frame.extent().columns;
        let moved = |cell: Cell| Cell::nth(frame.number(cell), size);
        let read =
            |grid: &Grid| Grid::from_fn(frame.extent(), |at| grid[frame.cell(at.row * size + at.column)]);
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
            Clue::Boxes(_) | Clue::Stars(_) | Clue::Diagonals | Clue::Windows | Clue::Distinct => {
                clue.clone()
            }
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
            Clue::Same(one, other) => Clue::Same(moved(one), moved(other)),
            Clue::Differ(one, other) => Clue::Differ(moved(one), moved(other)),
            Clue::Block(cell, Sums { down, across }) if frame.is_transposed() => {
                Clue::Block(moved(cell), Sums { down: across, across: down })
            }
            Clue::Block(..) => clue.clone(),
            Clue::Runs(line, ref lengths) => {
                let Place { row, column } = frame.standard_place(line.head());
                let (is_row, mut lengths) = (line.is_row != frame.is_transposed(), lengths.clone());
                let (index, along) = if is_row { (row, column) } else { (column, row) };
                if along >= 0 {
                    lengths.reverse();
                }
                Clue::Runs(Line { is_row, index: index as usize }, lengths)
            }
        };
        Self { givens: read(&self.givens), clues: self.clues.iter().map(turned).collect() }.sorted()
    }
}
