//! A board with the lengths of runs beside it. It is too large for lines round every cell, so each takes two characters.

use std::ops::Range;

use unriddle_core::Cell;
use unriddle_scene::{Area, Ink, Scene, Shape, Sign};

use super::painter::Painter;
use super::square::Square;
use super::squares::Squares;
use crate::window;

/// Rows are numbered on the right and columns below, away from the clues.
pub(super) fn draw(scene: &Scene, cells: Area, grid: &Squares, colour: bool) -> String {
    let sheet = Sheet::of(scene, cells, grid, colour);
    let (start, end, mut text) = (sheet.start, sheet.end, sheet.column_clues());
    for row in start.row..=end.row {
        if sheet.has_rule(row, start.row..end.row, grid.at(row, start.column).top) {
            text += &sheet.rule(row);
        }
        text.extend((row < end.row).then(|| sheet.row(row)));
    }
    text.extend(scene.is_numbered.then(|| sheet.column_numbers()));
    text
}

struct Sheet<'a> {
    scene: &'a Scene,
    /// The corners of the puzzle's own cells that are shown.
    start: Cell,
    end: Cell,
    grid: &'a Squares,
    colour: bool,
    /// A finished picture has neither lines across it nor dots in its empty cells.
    is_solved: bool,
    /// The room for the rows' clues.
    indent: usize,
    /// The width of each of the puzzle's own columns.
    widths: Vec<usize>,
}

impl<'a> Sheet<'a> {
    fn of(scene: &'a Scene, cells: Area, grid: &'a Squares, colour: bool) -> Self {
        let is_solved =
            scene.shapes.iter().any(|shape| matches!(shape, Shape::Marks(_, Sign::Filled, Ink::Answer)));
        let (start, end) = (cells.corner, window::end(cells));
        let mut sheet = Self { scene, start, end, grid, colour, is_solved, indent: 0, widths: Vec::new() };
        let widest = |column| (0..scene.rows).map(|row| grid.at(row, column).width()).fold(2, usize::max);
        sheet.widths = (start.column..end.column).map(widest).collect();
        sheet.indent = (start.row..end.row).map(|row| sheet.clue_width(row)).max().unwrap_or(0);
        sheet
    }

    fn has_rule(&self, line: usize, lines: Range<usize>, weight: usize) -> bool {
        line == lines.start || line == lines.end || (weight == 2 && !self.is_solved)
    }

    fn has_upright(&self, column: usize) -> bool {
        let start = self.start;
        self.has_rule(column, start.column..self.end.column, self.grid.at(start.row, column).left)
    }

    /// Writes the part of a line that is level with the puzzle's own columns. `cell` gets a column and its width.
    fn across(
        &self,
        line: &mut Painter,
        joint: impl Fn(usize) -> [usize; 4],
        mut cell: impl FnMut(&mut Painter, usize, usize),
    ) {
        for (index, column) in (self.start.column..=self.end.column).enumerate() {
            if self.has_upright(column) {
                line.rule(joint(column), 1);
            }
            self.widths.get(index).into_iter().for_each(|&width| cell(line, column, width));
        }
    }

    fn indented(&self, spaces: usize) -> Painter {
        let mut line = Painter::new(self.colour);
        line.write(&" ".repeat(spaces), "", None);
        line
    }

    /// The frame is heavy, and the lines inside it are thin.
    fn upright_weight(&self, column: usize) -> usize {
        1 + usize::from(column == self.start.column || column == self.end.column)
    }

    fn clue(&self, row: usize) -> impl Iterator<Item = &Square> {
        let squares = (0..self.scene.origin.column).map(move |column| self.grid.at(row, column));
        squares.filter(|square| square.width() > 0)
    }

    fn clue_width(&self, row: usize) -> usize {
        self.clue(row).map(|square| square.width() + 1).sum()
    }

    /// A number that fills its column would run into one to its left, so that one moves up a line.
    fn column_clues(&self) -> String {
        let start = self.start;
        let mut stacks: Vec<Vec<Option<&Square>>> = vec![Vec::new(); self.widths.len() + 1];
        for (index, column) in (start.column..self.end.column).enumerate().rev() {
            let squares = (0..self.scene.origin.row).rev().map(|row| self.grid.at(row, column));
            for square in squares.filter(|square| square.width() > 0) {
                let touches = |right: &Option<&Square>| {
                    right.is_some_and(|right| right.width() == self.widths[index + 1])
                        && !self.has_upright(column + 1)
                };
                while stacks[index + 1].get(stacks[index].len()).is_some_and(touches) {
                    stacks[index].push(None);
                }
                stacks[index].push(Some(square));
            }
        }
        let tier = |height: usize| {
            let mut line = self.indented(self.indent);
            self.across(
                &mut line,
                |_| [1, 0, 1, 0],
                |line, column, width| {
                    let square = stacks[column - start.column].get(height).copied().flatten();
                    line.write(&" ".repeat(width - square.map_or(0, Square::width)), "", None);
                    square.into_iter().for_each(|square| square.draw(line, square.width()));
                },
            );
            line.finish()
        };
        (0..stacks.iter().map(Vec::len).max().unwrap_or(0)).rev().map(tier).collect()
    }

    fn rule(&self, row: usize) -> String {
        let (start, mut line) = (self.start, self.indented(self.indent));
        let level = 1 + usize::from(row == start.row || row == self.end.row);
        let joint = |column: usize| {
            let upright = self.upright_weight(column);
            [
                if row == start.row { 1 } else { upright },
                if column == self.end.column { 0 } else { level },
                if row == self.end.row { 0 } else { upright },
                if column == start.column { 0 } else { level },
            ]
        };
        self.across(&mut line, joint, |line, _, width| line.rule([0, level, 0, level], width));
        line.finish()
    }

    fn row(&self, row: usize) -> String {
        let mut line = self.indented(self.indent - self.clue_width(row));
        for square in self.clue(row) {
            square.draw(&mut line, square.width());
            line.write(" ", "", square.tint);
        }
        let joint = |column| [self.upright_weight(column), 0, self.upright_weight(column), 0];
        self.across(&mut line, joint, |line, column, width| {
            let square = self.grid.at(row, column);
            if square.width() == 0 {
                return line.write(
                    &format!("{:>width$}", if self.is_solved { "" } else { "·" }),
                    "2",
                    square.tint,
                );
            }
            let own = if square.is_filled { width } else { square.width() };
            line.write(&" ".repeat(width - own), "", square.tint);
            square.draw(line, own);
        });
        if self.scene.is_numbered {
            line.write(&format!(" r{}", row + 1 - self.scene.origin.row), "2", None);
        }
        line.finish()
    }

    /// There is room to number only the first column after each line.
    fn column_numbers(&self) -> String {
        let mut text = String::new();
        let mut reach = self.indent;
        for (index, width) in self.widths.iter().enumerate() {
            if self.has_upright(self.start.column + index) {
                reach += 1;
                text = format!("{text:reach$}c{}", self.start.column + index + 1 - self.scene.origin.column);
            }
            reach += width;
        }
        let mut line = Painter::new(self.colour);
        line.write(&text, "2", None);
        line.finish()
    }
}
