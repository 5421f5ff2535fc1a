//! The accelerator: singles first, and then the orders of one changed line, the narrowest first.

use unriddle_core::{Cell, OutOfBudget, Search};
use unriddle_csp::Domain;
use unriddle_csp::latin::bits;
use unriddle_csp::matching::keep_latin;
use unriddle_csp::sat::{Formula, Literal};
use unriddle_csp::space::Space;
use unriddle_grid::{Board, Side};

use crate::orders::{Heights, LARGEST_SIZE, Orders, Row};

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
    fn of(board: &Board) -> Self {
        let size = board.size();
        let (all, every_line) = ((1 << size) - 1, ((1 << size) - 1) * (1 | 1 << LARGEST_SIZE));
        let mut rows = [Heights::default(); LARGEST_SIZE];
        for (row, givens) in rows.iter_mut().zip(board.givens.values().chunks(size)) {
            row.iter_mut()
                .zip(givens)
                .for_each(|(cell, &given)| *cell = if given == 0 { all } else { 1 << (given - 1) });
        }
        for (side, line, seen) in board.margins() {
            let seen = usize::from(seen);
            for (Cell { row, column }, most) in side.cells(line, size).zip(size + 1 - seen..=size) {
                rows[row][column] &= if seen == 1 { 1 << (size - 1) } else { (1 << most) - 1 };
            }
        }
        let columns = std::array::from_fn(|column| rows.map(|row| row[column]));
        Self { lines: [rows, columns], unswept: every_line, unfiltered: every_line }
    }

    /// Applies singles, and then gives the narrowest line that has changed. An error is a line that is broken.
    fn next_line(&mut self, size: usize) -> Result<Option<usize>, usize> {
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

    fn line(&self, number: usize) -> &Heights {
        &self.lines.as_flattened()[number]
    }

    /// Takes in all that a line's clues say.
    fn filter(&mut self, number: usize, allowed: &[u32]) {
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
    board: &'a Board,
    /// For each line, how many buildings are seen from its start and from its end.
    clues: [[Option<u8>; 2]; 2 * LARGEST_SIZE],
    orders: Orders,
    /// How often each line has been found broken, plus one.
    blame: [u32; 2 * LARGEST_SIZE],
}

impl<'a> Lines<'a> {
    pub fn new(board: &'a Board) -> Self {
        let mut clues = [[None; 2]; 2 * LARGEST_SIZE];
        for (side, line, seen) in board.margins() {
            let axis = usize::from(matches!(side, Side::Top | Side::Bottom));
            clues[LARGEST_SIZE * axis + line][usize::from(matches!(side, Side::Right | Side::Bottom))] =
                Some(seen);
        }
        Self { board, clues, orders: Orders::new(board.size()), blame: [1; 2 * LARGEST_SIZE] }
    }
}

fn split(number: usize) -> (usize, usize) {
    (number / LARGEST_SIZE, number % LARGEST_SIZE)
}

impl Space for Lines<'_> {
    type Node = Node;

    fn patience(&self) -> u64 {
        50_000
    }

    fn root(&self) -> Node {
        Node::of(self.board)
    }

    fn restrict(&self, node: &mut Node, cell: Cell, values: Domain) {
        node.keep(0, cell.row, cell.column, values.to_bits() >> 1);
    }

    fn settle(&mut self, node: &mut Node, search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        let size = self.board.size();
        let broken = loop {
            let number = match node.next_line(size) {
                Ok(Some(number)) => number,
                Ok(None) => return Ok(true),
                Err(broken) => break broken,
            };
            search.tick()?;
            let row = Row { size, heights: *node.line(number), clues: self.clues[number] };
            let Some(allowed) = self.orders.allowed(&row) else { break number };
            node.filter(number, &allowed[..size]);
        };
        self.blame[broken] = self.blame[broken].saturating_add(1);
        Ok(false)
    }

    /// The tallest candidate of the cell that has the fewest for its lines' share of the conflicts.
    fn choose(&self, node: &Node) -> Option<(Cell, u8)> {
        let heights = |cell: Cell| node.lines[0][cell.row][cell.column];
        let open = self.board.givens.cells().filter(|&cell| !heights(cell).is_power_of_two());
        let promise = |&cell: &Cell| {
            let blame = u64::from(self.blame[cell.row]) + u64::from(self.blame[LARGEST_SIZE + cell.column]);
            (blame << 16) / u64::from(heights(cell).count_ones())
        };
        open.max_by_key(promise).map(|cell| (cell, heights(cell).ilog2() as u8 + 1))
    }

    fn domains(&self, node: &Node) -> Vec<Domain> {
        self.board
            .givens
            .cells()
            .map(|cell| Domain::from_bits(node.lines[0][cell.row][cell.column] << 1))
            .collect()
    }

    fn count(&self, domains: &mut [Domain]) -> Option<()> {
        keep_latin(domains)
    }

    fn encode(&self, formula: &mut Formula<'_, '_, '_>) {
        let size = self.board.size();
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
        for (side, line, clue) in self.board.margins() {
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

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use unriddle_core::{Budget, Enumerate, Grid, Puzzle, Search};
    use unriddle_csp::space;

    use super::*;
    use crate::genre::GENRE;
    use crate::{Draft, Skyscrapers};

    fn solutions(puzzle: &Skyscrapers) -> Vec<Grid> {
        let mut found = Vec::new();
        let mut keep = |solution: &Grid| {
            found.push(solution.clone());
            ControlFlow::Continue(())
        };
        puzzle.each_solution(&mut Search::new(&Budget::unlimited()), &mut keep).unwrap();
        found.sort();
        found
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default() })]

        #[test]
        fn solutions_are_the_latin_squares_that_pass_the_check(clues in prop::collection::btree_map(0..16usize, 1..=4u8, 1..5)) {
            let mut draft = Draft::new(Grid::blank(4));
            let mut latin_squares = solutions(&draft.clone().validate().unwrap());
            let places: Vec<_> = Side::places(4).collect();
            draft.clues = clues.into_iter().map(|(place, seen)| (places[place].0, places[place].1, seen)).collect();
            let puzzle = draft.validate().unwrap();
            latin_squares.retain(|square| puzzle.check(square).is_ok());
            prop_assert_eq!(solutions(&puzzle), latin_squares);
        }

        #[test]
        fn the_fast_solver_lists_what_the_plain_one_lists(size in 4..=7usize, clues in prop::collection::btree_map(0..28usize, 2..=4u8, 4..16)) {
            let (mut draft, places) = (Draft::new(Grid::blank(size)), Side::places(size).collect::<Vec<_>>());
            draft.clues = clues.into_iter().filter_map(|(place, seen)| places.get(place).map(|&(side, line)| (side, line, seen))).collect();
            if let Ok(puzzle) = draft.validate() {
                space::assert_agrees(|| Lines::new(&puzzle.0), GENRE.model(&puzzle.0), |grid| puzzle.check(grid).is_ok());
            }
        }
    }
}
