//! Cells, and which of the sides between them are open.

use unriddle_core::{Cell, Code, Error};

use crate::bits::{Bits, ones};
use crate::grid::{AnyTiling, EAST, Grid, SOUTH, Side, Square, Tiling};

/// How a maze's cell is written for people: `(row, column)`, from 0.
pub(crate) fn named(cell: Cell) -> String {
    format!("({}, {})", cell.row, cell.column)
}

/// A grid of cells whose sides are open or closed. A square grid takes two bits a cell, and a third if it has a mask.
///
/// A masked cell is no part of the maze, just as what lies beyond the border is not: it is nobody's neighbour, and no
/// passage leads there. In a circle, a cell's row is its ring, from the middle, and columns count clockwise from the top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walls {
    pub(crate) layout: AnyTiling,
    /// The slots that are part of the maze, unless all are.
    members: Option<Bits>,
    /// Never set for a side without a neighbour.
    pub(crate) passages: Bits,
}

impl Walls {
    /// A grid of squares with every side closed.
    pub fn square(columns: usize, rows: usize) -> Result<Self, Error> {
        AnyTiling::new(Grid::Square, columns, rows).map(Self::closed)
    }

    /// A grid of hexagons with every side closed.
    pub fn hex(columns: usize, rows: usize) -> Result<Self, Error> {
        AnyTiling::new(Grid::Hex, columns, rows).map(Self::closed)
    }

    /// A circle with every side closed. The middle cell counts as a ring.
    pub fn circle(rings: usize) -> Result<Self, Error> {
        AnyTiling::new(Grid::Circle, 0, rings).map(Self::closed)
    }

    pub(crate) fn closed(layout: AnyTiling) -> Self {
        let passages = Bits::new(layout.tiling().slots() * layout.tiling().own_sides().len());
        Self { layout, members: None, passages }
    }

    /// A matrix, in which a wall is a masked cell and every other side is open.
    pub(crate) fn of_blocks(square: Square, open: Bits) -> Self {
        let mut walls = Self::closed(AnyTiling::Square(square));
        for slot in (square.row(0).start..square.row(square.rows - 1).end).step_by(64) {
            let here = open.word(slot);
            for side in [EAST, SOUTH].into_iter().filter(|_| here != 0) {
                walls
                    .passages
                    .set_word(square.passage(slot, side), here & open.word(square.across(slot, side)));
            }
        }
        Self { members: (open.count() < square.columns * square.rows).then_some(open), ..walls }
    }

    /// The shape of its cells.
    pub fn grid(&self) -> Grid {
        self.layout.grid()
    }

    /// The height, or the number of rings.
    pub fn rows(&self) -> usize {
        self.tiling().rows()
    }

    /// The width, or the cells in the outermost ring.
    pub fn columns(&self) -> usize {
        self.tiling().row(self.rows() - 1).len()
    }

    /// Whether a cell is part of the maze: inside the grid, and not masked.
    pub fn contains(&self, cell: Cell) -> bool {
        self.slot(cell).is_some()
    }

    /// The cells that are part of the maze, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let slots = (0..self.rows()).flat_map(|row| self.tiling().row(row));
        slots.filter(|&slot| !self.is_masked(slot)).map(|slot| self.tiling().cell(slot))
    }

    /// A cell's neighbours, each with the side that it lies on, whether that is open or not.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = (Side, Cell)> {
        self.beyond(cell, |slot| self.neighbour_sides(slot))
    }

    /// A cell's open sides, each with the cell that it leads to.
    pub fn open_sides(&self, cell: Cell) -> impl Iterator<Item = (Side, Cell)> {
        self.beyond(cell, |slot| self.ways(slot))
    }

    /// Opens a passage, from both its sides. Fails where there is no neighbour.
    pub fn open(&mut self, cell: Cell, side: Side) -> Result<(), Error> {
        self.passages.set(self.passage(cell, side)?);
        Ok(())
    }

    /// Closes a passage, from both its sides. Fails where there is no neighbour.
    pub fn close(&mut self, cell: Cell, side: Side) -> Result<(), Error> {
        self.passages.clear(self.passage(cell, side)?);
        Ok(())
    }

    /// Takes a cell out of the maze, with its passages. One outside the grid is out already.
    pub fn mask(&mut self, cell: Cell) {
        self.slot(cell).into_iter().for_each(|slot| self.mask_slot(slot));
    }

    pub(crate) fn mask_slot(&mut self, slot: usize) {
        ones(self.ways(slot).into())
            .for_each(|side| self.passages.clear(self.layout.tiling().passage(slot, side)));
        self.members.get_or_insert_with(|| self.layout.all()).clear(slot);
    }

    pub(crate) fn tiling(&self) -> &dyn Tiling {
        self.layout.tiling()
    }

    pub(crate) fn has_mask(&self) -> bool {
        self.members.is_some()
    }

    /// The slots that are part of the maze.
    pub(crate) fn members(&self) -> Bits {
        self.members.clone().unwrap_or_else(|| self.layout.all())
    }

    #[inline]
    pub(crate) fn is_masked(&self, slot: usize) -> bool {
        self.members.as_ref().is_some_and(|members| !members.has(slot))
    }

    pub(crate) fn slot(&self, cell: Cell) -> Option<usize> {
        self.tiling().slot(cell).filter(|&slot| !self.is_masked(slot))
    }

    /// A slot's open sides, as bits.
    pub(crate) fn ways(&self, slot: usize) -> u8 {
        self.tiling().open_sides(&self.passages, slot)
    }

    /// The sides on which a slot has a neighbour, as bits.
    pub(crate) fn neighbour_sides(&self, slot: usize) -> u8 {
        let (tiling, row) = (self.tiling(), self.tiling().cell(slot).row);
        let near = row.saturating_sub(1)..self.rows().min(row + 2);
        let is_member =
            |other| near.clone().any(|row| tiling.row(row).contains(&other)) && !self.is_masked(other);
        (0..tiling.sides())
            .fold(0, |sides, side| sides | u8::from(is_member(tiling.across(slot, side))) << side)
    }

    /// Takes out of `unseen` the slots that `start` is joined to by the sides that `ways` gives, breadth first.
    pub(crate) fn take_part(&self, unseen: &mut Bits, start: usize, ways: impl Fn(usize) -> u8) -> Vec<u32> {
        let (tiling, mut part, mut next) = (self.tiling(), vec![start as u32], 0);
        unseen.clear(start);
        while let Some(slot) = part.get(next).map(|&slot| slot as usize) {
            for side in ones((ways(slot) & tiling.sides_into(unseen, slot)).into()) {
                unseen.clear(tiling.across(slot, side));
                part.push(tiling.across(slot, side) as u32);
            }
            next += 1;
        }
        part
    }

    fn beyond(&self, cell: Cell, sides: impl Fn(usize) -> u8) -> impl Iterator<Item = (Side, Cell)> {
        let tiling = self.tiling();
        self.slot(cell).into_iter().flat_map(move |slot| {
            ones(sides(slot).into())
                .map(move |side| (tiling.name(slot, side), tiling.cell(tiling.across(slot, side))))
        })
    }

    fn passage(&self, cell: Cell, side: Side) -> Result<usize, Error> {
        let passage = self.slot(cell).and_then(|slot| {
            let number = ones(self.neighbour_sides(slot).into())
                .find(|&other| self.tiling().name(slot, other) == side);
            Some(self.tiling().passage(slot, number?))
        });
        passage.ok_or_else(|| {
            Code::Shape.fault(format!("{} has no neighbour {side}", named(cell))).in_cells([cell]).into()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_border_and_the_mask_are_alike() {
        let (mut walls, cell) = (Walls::square(9, 7).unwrap().with_42().unwrap(), Cell::new(1, 0));
        let neighbours: Vec<_> = walls.neighbours(cell).collect();
        assert_eq!(neighbours, [(Side::North, Cell::new(0, 0)), (Side::South, Cell::new(2, 0))]);
        assert_eq!((walls.open_sides(cell).count(), walls.cells().count()), (0, 63 - 18));
        for side in [Side::East, Side::West, Side::Inward] {
            assert_eq!(walls.open(cell, side).unwrap_err().code(), Code::Shape);
        }
        walls.open(cell, Side::North).unwrap();
        assert_eq!(walls.open_sides(Cell::new(0, 0)).collect::<Vec<_>>(), [(Side::South, cell)]);
        walls.mask(cell);
        assert_eq!(walls.open_sides(Cell::new(0, 0)).count(), 0);
    }
}
