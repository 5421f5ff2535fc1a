//! The solver for any size. It sweeps a shrinking list of the open cells.

use unriddle_core::{Cell, Grid, OutOfBudget, Search};
use unriddle_csp::Domain;
use unriddle_csp::sat::Formula;
use unriddle_csp::space::Space;

use super::encode;
use crate::{Boxes, Sudoku};

/// Room for the rows, the columns or the boxes.
const LINES: usize = 32;

/// A set of values for each row, each column and each box.
type Houses = [[u32; LINES]; 3];

#[derive(Clone, Copy)]
struct Open {
    candidates: u32,
    /// Its row, column and box.
    houses: [u8; 3],
    /// Which box it is in along its row, and along its column.
    segments: [u8; 2],
}

impl Open {
    fn house(self, kind: usize) -> usize {
        usize::from(self.houses[kind]) % LINES
    }

    fn cell(self) -> Cell {
        Cell::new(self.house(0), self.house(1))
    }

    fn union(self, sets: &Houses) -> u32 {
        sets[0][self.house(0)] | sets[1][self.house(1)] | sets[2][self.house(2)]
    }
}

#[derive(Clone)]
pub(super) struct SweepState {
    open: Vec<Open>,
    placed: Houses,
    values: Grid,
}

pub(super) struct Sweeps<'a>(pub &'a Sudoku);

impl SweepState {
    /// Places naked singles and marks hidden ones. Says whether anything changed, or `None` on a contradiction.
    fn singles(&mut self, size: usize) -> Option<bool> {
        let ([mut once, mut twice], mut kept) = ([[[0; LINES]; 3]; 2], 0);
        for index in 0..self.open.len() {
            let mut open = self.open[index];
            open.candidates &= !open.union(&self.placed);
            if open.candidates & open.candidates.wrapping_sub(1) == 0 {
                self.values[open.cell()] = Domain::from_bits(open.candidates).single()?;
                (0..3).for_each(|kind| self.placed[kind][open.house(kind)] |= open.candidates);
                continue;
            }
            for kind in 0..3 {
                twice[kind][open.house(kind)] |= once[kind][open.house(kind)] & open.candidates;
                once[kind][open.house(kind)] |= open.candidates;
            }
            self.open[kept] = open;
            kept += 1;
        }
        let mut is_changed = kept < self.open.len();
        self.open.truncate(kept);

        let mut missing = 0;
        for kind in 0..3 {
            for house in 0..size {
                missing |= !(once[kind][house] | self.placed[kind][house]);
                once[kind][house] &= !(twice[kind][house] | self.placed[kind][house]);
            }
        }
        for open in &mut self.open {
            let hidden = open.candidates & open.union(&once);
            // If there are two, the next sweep finds that the other has no place.
            open.candidates = if hidden == 0 { open.candidates } else { hidden & hidden.wrapping_neg() };
            is_changed |= hidden != 0;
        }
        (missing & Domain::up_to(size).to_bits() == 0).then_some(is_changed)
    }

    /// Applies locked candidates along rows (axis 0) or columns (1), and says whether anything changed.
    fn locked(&mut self, axis: usize, size: usize, lines_in_a_box: usize) -> bool {
        /// The most boxes along a line.
        const SEGMENTS: usize = 12;
        let mut present = [[0; SEGMENTS]; LINES];
        let segment = |open: &Open| usize::from(open.segments[axis]);
        self.open.iter().for_each(|open| present[open.house(axis)][segment(open)] |= open.candidates);
        let once = |sets: &mut dyn Iterator<Item = u32>| {
            let (once, twice) = sets.fold((0, 0), |(once, twice), set| (once | set, twice | once & set));
            once & !twice
        };
        // What is confined to one segment of its line is banned from the rest of that box, and the reverse.
        let mut banned = [[0; SEGMENTS]; LINES];
        for (band, banned) in present[..size].chunks(lines_in_a_box).zip(banned.chunks_mut(lines_in_a_box)) {
            let mut by_line = [0; SEGMENTS];
            by_line
                .iter_mut()
                .zip(band)
                .for_each(|(alone, line)| *alone = once(&mut line[..lines_in_a_box].iter().copied()));
            let (mut pointing, mut pointed) = ([0; SEGMENTS], [0; SEGMENTS]);
            for segment in 0..lines_in_a_box {
                pointing[segment] = once(&mut band.iter().map(|line| line[segment]));
                let claimed =
                    band.iter().zip(by_line).fold(0, |all, (line, alone)| all | line[segment] & alone);
                for (index, line) in band.iter().enumerate() {
                    banned[index][segment] = claimed & !by_line[index];
                    pointed[index] |= line[segment] & pointing[segment];
                }
            }
            for (banned, pointed) in banned.iter_mut().zip(pointed) {
                banned.iter_mut().zip(pointing).for_each(|(banned, pointing)| *banned |= pointed & !pointing);
            }
        }
        let mut removed = 0;
        for open in &mut self.open {
            let banned = banned[open.house(axis)][segment(open)];
            removed |= open.candidates & banned;
            open.candidates &= !banned;
        }
        removed != 0
    }
}

impl Space for Sweeps<'_> {
    type Node = SweepState;

    fn patience(&self) -> u64 {
        1_000
    }

    fn root(&self) -> SweepState {
        let (givens, boxes) = (self.0.givens(), self.0.boxes());
        let mut node = SweepState { open: Vec::new(), placed: [[0; LINES]; 3], values: givens.clone() };
        for (row, values) in givens.values().chunks(givens.size()).enumerate() {
            for (stack, values) in values.chunks(boxes.columns).enumerate() {
                let band = row / boxes.rows;
                for (column, &value) in (stack * boxes.columns..).zip(values) {
                    let open = Open {
                        candidates: Domain::up_to(givens.size()).to_bits(),
                        houses: [row, column, band * boxes.rows + stack].map(|house| house as u8),
                        segments: [stack as u8, band as u8],
                    };
                    (0..3).for_each(|kind| node.placed[kind][open.house(kind)] |= 1 << value);
                    node.open.extend((value == 0).then_some(open));
                }
            }
        }
        node
    }

    fn restrict(&self, node: &mut SweepState, cell: Cell, values: Domain) {
        match node.open.binary_search_by_key(&cell, |open| open.cell()) {
            Ok(index) => node.open[index].candidates &= values.to_bits(),
            Err(_) if values.contains(node.values[cell]) => {}
            Err(index) => node.open.insert(
                index,
                Open { candidates: 0, houses: [cell.row as u8, cell.column as u8, 0], segments: [0; 2] },
            ),
        }
    }

    fn settle(&mut self, node: &mut SweepState, search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        let (size, Boxes { rows, columns }) = (self.0.size(), self.0.boxes());
        loop {
            search.spend(1 + node.open.len() / 128)?;
            let Some(is_changed) = node.singles(size) else { return Ok(false) };
            if node.open.is_empty()
                || !(is_changed || node.locked(0, size, rows) | node.locked(1, size, columns))
            {
                return Ok(true);
            }
        }
    }

    /// Of the cells with the fewest candidates, the one that sees the most open cells.
    fn choose(&self, node: &SweepState) -> Option<(Cell, u8)> {
        let mut counts = [[0u8; LINES]; 3];
        node.open.iter().for_each(|open| (0..3).for_each(|kind| counts[kind][open.house(kind)] += 1));
        let cost = |open: &&Open| {
            (open.candidates.count_ones() << 8)
                - (0..3).map(|kind| u32::from(counts[kind][open.house(kind)])).sum::<u32>()
        };
        node.open.iter().min_by_key(cost).map(|open| (open.cell(), open.candidates.trailing_zeros() as u8))
    }

    fn domains(&self, node: &SweepState) -> Vec<Domain> {
        let mut domains: Vec<Domain> =
            node.values.values().iter().map(|&value| Domain::only(value)).collect();
        for open in &node.open {
            domains[open.house(0) * self.0.size() + open.house(1)] = Domain::from_bits(open.candidates);
        }
        domains
    }

    fn count(&self, domains: &mut [Domain]) -> Option<()> {
        encode::count(self.0.boxes(), domains)
    }

    fn encode(&self, formula: &mut Formula<'_, '_, '_>) {
        encode::rules(self.0.boxes(), formula);
    }
}
