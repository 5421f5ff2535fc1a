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

/// What is inferred from the clues of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Skill {
    /// Only how tall each cell may be for its distance.
    Distance,
    /// The orders that fit each clue by itself.
    OneClue,
    /// The orders that fit both. Only this is exact, as a search needs.
    BothClues,
}

pub(crate) struct Lines<'a> {
    puzzle: &'a Skyscrapers,
    /// By axis and line, from its start and from its end.
    clues: [[[Option<u8>; 2]; LARGEST_SIZE]; 2],
    orders: Orders,
    skill: Skill,
    /// How often each line has been found broken, plus one.
    blame: [u32; 2 * LARGEST_SIZE],
}

impl<'a> Lines<'a> {
    pub fn new(puzzle: &'a Skyscrapers) -> Self {
        let clues = |sides: [Side; 2]| {
            std::array::from_fn(|line| {
                sides.map(|side| (line < puzzle.size()).then(|| puzzle.clue(side, line))?)
            })
        };
        Self {
            puzzle,
            clues: [[Side::Left, Side::Right], [Side::Top, Side::Bottom]].map(clues),
            orders: Orders::new(puzzle.size()),
            skill: Skill::BothClues,
            blame: [1; 2 * LARGEST_SIZE],
        }
    }

    /// Whether singles and a skill solve a puzzle without a guess.
    pub fn solves(
        puzzle: &'a Skyscrapers,
        skill: Skill,
        search: &mut Search<'_>,
    ) -> Result<bool, OutOfBudget> {
        let mut lines = Self { skill, ..Self::new(puzzle) };
        let mut node = lines.root();
        Ok(lines.settle(&mut node, search)? && lines.choose(&node).is_none())
    }

    fn allowed(&mut self, mut row: Row) -> Option<Heights> {
        match (self.skill, row.clues) {
            (Skill::Distance, _) => Some(row.heights),
            (Skill::OneClue, [start @ Some(_), end @ Some(_)]) => loop {
                let heights = self.orders.allowed(&Row { clues: [start, None], ..row })?;
                row.heights = self.orders.allowed(&Row { heights, clues: [None, end], ..row })?;
                if row.heights == heights {
                    break Some(heights);
                }
            },
            _ => self.orders.allowed(&row),
        }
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
        let (size, givens) = (self.puzzle.size(), self.puzzle.givens());
        let (all, every_line) = ((1 << size) - 1, ((1 << size) - 1) * (1 | 1 << LARGEST_SIZE));
        let heights = std::array::from_fn(|at| if at < size { all } else { 0 });
        let mut node =
            Node { lines: [[heights; LARGEST_SIZE]; 2], unswept: every_line, unfiltered: every_line };
        for cell in givens.cells().filter(|&cell| givens[cell] != 0) {
            self.restrict(&mut node, cell, Domain::only(givens[cell]));
        }
        // The orders would show this too, but they cost less once it is known.
        for (side, line, seen) in self.puzzle.clues() {
            for cell in side.cells(line, size).take(usize::from(seen == 1)) {
                self.restrict(&mut node, cell, Domain::only(size as u8));
            }
            for (cell, most) in side.cells(line, size).zip(size + 1 - usize::from(seen)..size) {
                self.restrict(&mut node, cell, Domain::up_to(most));
            }
        }
        node
    }

    fn restrict(&self, node: &mut Node, cell: Cell, values: Domain) {
        node.keep(0, cell.row, cell.column, values.to_bits() >> 1);
    }

    fn settle(&mut self, node: &mut Node, search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        let size = self.puzzle.size();
        let broken = loop {
            if let Some(number) = bits(node.unswept).next() {
                node.unswept &= !(1 << number);
                if node.singles(split(number).0, split(number).1, size) {
                    continue;
                }
                break number;
            }
            let width = |&number: &usize| {
                node.lines.as_flattened()[number].iter().map(|heights| heights.count_ones()).sum::<u32>()
            };
            let Some(number) = bits(node.unfiltered).min_by_key(width) else { return Ok(true) };
            let (axis, line) = split(number);
            search.tick()?;
            let row = Row { size, heights: node.lines[axis][line], clues: self.clues[axis][line] };
            let Some(allowed) = self.allowed(row) else { break number };
            (0..size).for_each(|at| node.keep(axis, line, at, allowed[at]));
            node.unfiltered &= !(1 << number);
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
