//! The accelerator: every technique short of a what-if, on whole lines at once. It solves, and it steers the generator.

use unriddle_core::reasoning::{Rating, Technique};
use unriddle_core::{Cell, Extent, Grid, OutOfBudget, Search};
use unriddle_grid::Board;

use super::bits::{Bits, Cause, MOST_LINES, Signs, each_bit};
use super::{COUNT, EQUAL_PAIR, GAP, LAST_CELL, PAIR, SIGN, UNLIKE_LINES, is_distinct, opposite};

/// The techniques that are rated no higher than some ceiling.
#[derive(Clone, Copy)]
pub struct Reach {
    pub ceiling: Rating,
    /// For each cause of a need, the most of a value that may be left.
    most_left: [(Cause, i32); 3],
}

impl Reach {
    pub fn new(ceiling: Rating) -> Self {
        Self {
            ceiling,
            most_left: [Cause::Signs, Cause::Triples, Cause::Both]
                .map(|cause| (cause, cause.most_left(ceiling))),
        }
    }

    fn has(self, technique: &Technique) -> bool {
        technique.rating <= self.ceiling
    }

    /// The cells of a line that cannot have a value, by the techniques that need no counting ahead.
    #[inline]
    fn plainly_barred(self, line: Bits, value: u8) -> u32 {
        let (own, Signs { same, differ }) = (line.with(value), line.signs);
        let across = |cells: u32, signs: u32| (cells & signs) << 1 | cells >> 1 & signs;
        let when = |technique, cells: u32| if self.has(technique) { cells } else { 0 };
        let (pairs, open) = (own & own >> 1, line.open());
        let counted = match line.left(value) {
            ..0 => own,
            0 => when(if open & open.wrapping_sub(1) == 0 { &LAST_CELL } else { &COUNT }, open),
            _ => 0,
        };
        let barred = when(&SIGN, across(own, differ) | across(line.with(opposite(value)), same))
            | when(&PAIR, pairs << 2 | pairs >> 1)
            | when(&GAP, own << 1 & own >> 1)
            | when(&EQUAL_PAIR, across(own, same << 1 | same >> 1));
        (barred | counted) & line.all()
    }

    /// The same by counting ahead. If the line cannot be finished, that is all its cells.
    fn barred_ahead(self, line: Bits, value: u8) -> u32 {
        let (left, has_signs) = (line.left(value), line.signs.same | line.signs.differ != 0);
        let mut barred = 0;
        for (cause, most) in self.most_left {
            if !(1..=most).contains(&left) || !(has_signs || cause == Cause::Triples) {
                continue;
            }
            let needs = line.needs(value, cause);
            if needs.exceed(left) {
                return line.all();
            }
            barred |= needs.confine(left).map_or(0, |sets| sets.fold(line.open(), |spare, set| spare & !set));
            let pairs = each_bit(if cause == Cause::Triples { 0 } else { line.signs.same & line.open() });
            for pair in pairs.map(|at| 0b11 << at).filter(|&pair| needs.without(pair).exceed(left - 2)) {
                barred |= pair;
            }
        }
        barred
    }
}

/// The cells with each value, in each row and then in each column.
#[derive(Clone)]
pub struct Position {
    held: [[u32; 2]; MOST_LINES],
    /// A bit for each line that is to be looked at again.
    changed: u64,
}

/// All of a board but its givens.
pub struct Rules {
    pub extent: Extent,
    pub signs: [Signs; MOST_LINES],
    pub is_distinct: bool,
}

impl Rules {
    pub fn of(board: &Board) -> Self {
        Self { extent: board.extent(), signs: Signs::of(board), is_distinct: is_distinct(board) }
    }

    pub fn lines(&self) -> usize {
        self.extent.rows + self.extent.columns
    }

    pub fn start(&self, givens: &Grid) -> Position {
        let mut position = Position { held: [[0; 2]; MOST_LINES], changed: 0 };
        let (rows, columns) = position.held.split_at_mut(self.extent.rows);
        for (row, values) in givens.values().chunks(self.extent.columns).enumerate() {
            let mut held = [0; 2];
            for (column, (&value, down)) in values.iter().zip(&mut *columns).enumerate() {
                let bits = [u32::from(value & 1), u32::from(value >> 1)];
                held = [held[0] | bits[0] << column, held[1] | bits[1] << column];
                *down = [down[0] | bits[0] << row, down[1] | bits[1] << row];
            }
            rows[row] = held;
        }
        self.look_again(&mut position);
        position
    }

    pub fn look_again(&self, position: &mut Position) {
        position.changed = (1 << self.lines()) - 1;
    }

    #[inline]
    pub fn line(&self, position: &Position, line: usize) -> Bits {
        let length = if line < self.extent.rows { self.extent.columns } else { self.extent.rows };
        Bits { held: position.held[line], length: length as u32, signs: self.signs[line] }
    }

    /// Whether a cell is filled, or else every cell.
    pub fn is_filled(&self, position: &Position, cell: Option<Cell>) -> bool {
        match cell {
            Some(Cell { row, column }) => self.line(position, row).open() >> column & 1 == 0,
            None => (0..self.extent.rows).all(|row| self.line(position, row).open() == 0),
        }
    }

    /// Gives some cells of a line a value, even if they have the other.
    #[inline]
    pub fn put(&self, position: &mut Position, line: usize, cells: u32, value: u8) {
        let (rows, side) = (self.extent.rows, usize::from(value == 2));
        let (first_across, bit) = if line < rows { (rows, 1 << line) } else { (0, 1 << (line - rows)) };
        let cells = cells & !position.held[line][side];
        position.held[line][side] |= cells;
        position.changed |= u64::from(cells) << first_across | u64::from(cells != 0) << line;
        each_bit(cells).for_each(|at| position.held[first_across + at][side] |= bit);
    }

    /// Keeps a line from copying the lines beside it, and those from copying it.
    fn keep_apart(&self, position: &mut Position, line: usize, value: u8) {
        let (own, rows) = (self.line(position, line), self.extent.rows);
        let beside = if line < rows { 0..rows } else { rows..self.lines() };
        for other in beside.filter(|&other| other != line && own.left(value) <= 1) {
            let both = [(line, own), (other, self.line(position, other))];
            for [(at, copy), (_, model)] in [both, [both[1], both[0]]] {
                let missing = model.with(value) & !copy.with(value);
                if missing & missing.wrapping_sub(1) == 0 && model.left(value) == 0 {
                    self.put(position, at, if missing == 0 { copy.all() } else { missing }, opposite(value));
                }
            }
        }
    }

    /// Infers all that it can, or until a cell that is `wanted` is filled. Says whether there may still be a solution.
    pub fn infer(
        &self,
        position: &mut Position,
        reach: Reach,
        wanted: Option<Cell>,
        search: &mut Search<'_>,
    ) -> Result<bool, OutOfBudget> {
        search.tick()?;
        let near = wanted.map_or(0, |cell| 1 << cell.row | 1 << (self.extent.rows + cell.column));
        let take = |lines: &mut u64| {
            let line = if *lines & near == 0 { *lines } else { *lines & near }.trailing_zeros();
            *lines &= !(1 << line);
            line as usize
        };
        // The lines that have changed since they were last counted ahead.
        let mut uncounted = 0;
        while position.changed | uncounted != 0 && !(wanted.is_some() && self.is_filled(position, wanted)) {
            let is_plain = position.changed != 0 && (position.changed & near != 0 || uncounted & near == 0);
            let at = take(if is_plain { &mut position.changed } else { &mut uncounted });
            let line = self.line(position, at);
            let barred = if is_plain {
                uncounted |= 1 << at;
                [reach.plainly_barred(line, 1), reach.plainly_barred(line, 2)]
            } else if line.open() == 0 {
                [0; 2]
            } else {
                [reach.barred_ahead(line, 1), reach.barred_ahead(line, 2)]
            };
            if (barred[0] | line.held[1]) & (barred[1] | line.held[0]) != 0 {
                return Ok(false);
            }
            self.put(position, at, barred[0], 2);
            self.put(position, at, barred[1], 1);
            if !is_plain && self.is_distinct && reach.has(&UNLIKE_LINES) {
                [1, 2].into_iter().for_each(|value| self.keep_apart(position, at, value));
            }
        }
        Ok(true)
    }
}
