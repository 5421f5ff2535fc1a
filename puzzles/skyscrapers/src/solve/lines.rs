//! The fast solver: singles first, and then the orders of one changed line, the narrowest first.

use unriddle_core::{Cell, OutOfBudget, Search};
use unriddle_csp::Domain;
use unriddle_csp::latin::bits;
use unriddle_csp::matching::keep_latin;
use unriddle_csp::sat::{Formula, Literal};
use unriddle_csp::space::Space;

use crate::orders::{Heights, Orders, Row};
use crate::puzzle::LARGEST_SIZE;
use crate::{Side, Skyscrapers};

#[derive(Clone)]
pub(crate) struct Node {
    /// The rows, and then the same cells as columns.
    lines: [[Heights; LARGEST_SIZE]; 2],
    /// A bit for each line, `LARGEST_SIZE * axis + index`, that has changed since its singles were looked for.
    unswept: u32,
    /// Likewise, since its orders were.
    unfiltered: u32,
}

impl Node {
    /// The givens, and what each clue says at a glance. The orders would show that too, but cost less once it is known.
    pub fn of(puzzle: &Skyscrapers) -> Self {
        let size = puzzle.size();
        let (all, every_line) = ((1 << size) - 1, ((1 << size) - 1) * (1 | 1 << LARGEST_SIZE));
        let mut rows = [Heights::default(); LARGEST_SIZE];
        for (row, givens) in rows.iter_mut().zip(puzzle.givens().values().chunks(size)) {
            row.iter_mut()
                .zip(givens)
                .for_each(|(cell, &given)| *cell = if given == 0 { all } else { 1 << (given - 1) });
        }
        for (side, line, seen) in puzzle.clues() {
            let seen = usize::from(seen);
            for (Cell { row, column }, most) in side.cells(line, size).zip(size + 1 - seen..=size) {
                rows[row][column] &= if seen == 1 { 1 << (size - 1) } else { (1 << most) - 1 };
            }
        }
        let columns = std::array::from_fn(|column| rows.map(|row| row[column]));
        Self { lines: [rows, columns], unswept: every_line, unfiltered: every_line }
    }

    /// Applies singles, and then gives the narrowest line that has changed. An error is a line that is broken.
    pub fn next_line(&mut self, size: usize) -> Result<Option<usize>, usize> {
        while let Some(number) = bits(self.unswept).next() {
            self.unswept &= !(1 << number);
            if !self.singles(split(number).0, split(number).1, size) {
                return Err(number);
            }
        }
        let width =
            |&number: &usize| self.line(number).iter().map(|heights| heights.count_ones()).sum::<u32>();
        Ok(bits(self.unfiltered).min_by_key(width))
    }

    pub fn line(&self, number: usize) -> &Heights {
        &self.lines.as_flattened()[number]
    }

    /// Takes in all that a line's clues say.
    pub fn filter(&mut self, number: usize, allowed: &[u32]) {
        let (axis, line) = split(number);
        allowed.iter().enumerate().for_each(|(at, &heights)| self.keep(axis, line, at, heights));
        self.unfiltered &= !(1 << number);
    }

    fn keep(&mut self, axis: usize, line: usize, at: usize, heights: u32) {
        let before = self.lines[axis][line][at];
        if before & !heights != 0 {
            self.lines[axis][line][at] = before & heights;
            self.lines[1 - axis][at][line] = before & heights;
            let changed = 1 << (LARGEST_SIZE * axis + line) | 1 << (LARGEST_SIZE * (1 - axis) + at);
            self.unswept |= changed;
            self.unfiltered |= changed;
        }
    }

    /// Applies a line's naked and hidden singles, and says whether it can still hold each height once.
    fn singles(&mut self, axis: usize, line: usize, size: usize) -> bool {
        let (cells, is_single) =
            (self.lines[axis][line], |heights: u32| heights & heights.wrapping_sub(1) == 0);
        let [mut once, mut twice, mut placed, mut faults] = [0; 4];
        for &heights in &cells[..size] {
            let single = if is_single(heights) { heights } else { 0 };
            faults |= placed & single | u32::from(heights == 0);
            (once, twice, placed) = (once | heights, twice | once & heights, placed | single);
        }
        for (at, &heights) in cells[..size].iter().enumerate().filter(|&(_, &heights)| !is_single(heights)) {
            let hidden = heights & !twice;
            self.keep(axis, line, at, if hidden == 0 { !placed } else { hidden & hidden.wrapping_neg() });
        }
        faults == 0 && once == (1 << size) - 1
    }
}

pub(crate) struct Lines<'a> {
    puzzle: &'a Skyscrapers,
    orders: Orders,
    /// How often each line has been found broken, plus one.
    blame: [u32; 2 * LARGEST_SIZE],
}

impl<'a> Lines<'a> {
    pub fn new(puzzle: &'a Skyscrapers) -> Self {
        Self { puzzle, orders: Orders::new(puzzle.size()), blame: [1; 2 * LARGEST_SIZE] }
    }
}

fn split(number: usize) -> (usize, usize) {
    (number / LARGEST_SIZE, number % LARGEST_SIZE)
}

/// A line of a node, with its clues.
pub(crate) fn row(puzzle: &Skyscrapers, node: &Node, number: usize) -> Row {
    let (axis, line) = split(number);
    let sides = [[Side::Left, Side::Right], [Side::Top, Side::Bottom]][axis];
    Row { size: puzzle.size(), heights: *node.line(number), clues: sides.map(|side| puzzle.clue(side, line)) }
}

impl Space for Lines<'_> {
    type Node = Node;

    fn patience(&self) -> u64 {
        50_000
    }

    fn root(&self) -> Node {
        Node::of(self.puzzle)
    }

    fn restrict(&self, node: &mut Node, cell: Cell, values: Domain) {
        node.keep(0, cell.row, cell.column, values.to_bits() >> 1);
    }

    fn settle(&mut self, node: &mut Node, search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        let size = self.puzzle.size();
        let broken = loop {
            let number = match node.next_line(size) {
                Ok(Some(number)) => number,
                Ok(None) => return Ok(true),
                Err(broken) => break broken,
            };
            search.tick()?;
            let Some(allowed) = self.orders.allowed(&row(self.puzzle, node, number)) else { break number };
            node.filter(number, &allowed[..size]);
        };
        self.blame[broken] = self.blame[broken].saturating_add(1);
        Ok(false)
    }

    /// The tallest candidate of the cell that has the fewest for its lines' share of the conflicts.
    fn choose(&self, node: &Node) -> Option<(Cell, u8)> {
        let heights = |cell: Cell| node.lines[0][cell.row][cell.column];
        let open = self.puzzle.givens().cells().filter(|&cell| !heights(cell).is_power_of_two());
        let promise = |&cell: &Cell| {
            let blame = u64::from(self.blame[cell.row]) + u64::from(self.blame[LARGEST_SIZE + cell.column]);
            (blame << 16) / u64::from(heights(cell).count_ones())
        };
        open.max_by_key(promise).map(|cell| (cell, heights(cell).ilog2() as u8 + 1))
    }

    fn domains(&self, node: &Node) -> Vec<Domain> {
        self.puzzle
            .givens()
            .cells()
            .map(|cell| Domain::from_bits(node.lines[0][cell.row][cell.column] << 1))
            .collect()
    }

    fn count(&self, domains: &mut [Domain]) -> Option<()> {
        keep_latin(domains)
    }

    fn encode(&self, formula: &mut Formula<'_, '_, '_>) {
        let size = self.puzzle.size();
        for (side, line) in
            [Side::Left, Side::Top].into_iter().flat_map(|side| (0..size).map(move |line| (side, line)))
        {
            for height in 1..=size as u8 {
                formula.exactly(
                    1,
                    side.cells(line, size).map(|cell| formula.has(cell, height)).collect::<Vec<_>>(),
                );
            }
        }
        for (side, line, clue) in self.puzzle.clues() {
            // For each height, whether a taller building stands before the cell at hand.
            let (mut hidden, mut seen) = (vec![formula.any([]); size], Vec::new());
            for cell in side.cells(line, size) {
                let heights: Vec<Literal> =
                    (1..=size as u8).map(|height| formula.has(cell, height)).collect();
                let ways: Vec<Literal> =
                    heights.iter().zip(&hidden).map(|(&has, &hidden)| formula.both(has, !hidden)).collect();
                seen.push(formula.any(ways));
                for (height, hidden) in hidden.iter_mut().enumerate() {
                    *hidden = formula.any(heights[height + 1..].iter().copied().chain([*hidden]));
                }
            }
            formula.exactly(clue.into(), seen);
        }
    }
}
