//! A filled grid whose numbers are changed, a cell or two at a time, until its sums give them away.

use unriddle_core::reasoning::Rating;
use unriddle_core::{Cell, Grid, OutOfBudget, Random, Search};
use unriddle_csp::Domain;
use unriddle_grid::{Board, Clue, Sums};

use super::deduce::deduce;
use crate::network::Network;
use crate::rest::DIGITS;
use crate::runs::{LONGEST, following};

/// So many changes for each cell leave no trace of the first filling.
const SHUFFLES: usize = 12;
/// A change is judged by the cells within so many rows and columns of it.
const REACH: usize = 3;
/// So many changes are tried around a cell before the next is taken up.
const TRIES: usize = 24;
/// So many rounds with no new best end the repair.
const IDLE_ROUNDS: usize = 150;

/// The cells that a change wrote, each with its number before that.
pub type Change = Vec<(usize, u8)>;

pub struct Draft {
    /// A block has 0.
    solution: Grid,
    network: Network,
    pub white: Vec<usize>,
}

/// The board whose sums are those of a solution, in which a block has 0.
fn board_of(solution: &Grid) -> Board {
    let blocked = Grid::from_fn(solution.extent(), |cell| u8::from(solution[cell] == 0));
    let block = |cell: Cell| {
        let sum =
            |is_across| following(&blocked, cell, is_across).map(|cell| solution[cell]).reduce(|a, b| a + b);
        Clue::Block(cell, Sums { down: sum(false), across: sum(true) })
    };
    let clues = solution.cells().filter(|&cell| solution[cell] == 0).map(block).collect();
    Board { givens: Grid::blank(solution.extent()), clues }
}

/// How far some cells are from being settled. The first candidates to go count for least.
fn doubt(domains: &[Domain], cells: &[usize]) -> usize {
    const BY_CANDIDATES: [usize; LONGEST + 1] = [0, 0, 10, 16, 20, 23, 26, 28, 30, 32];
    cells.iter().map(|&cell| BY_CANDIDATES[domains[cell].len()]).sum()
}

impl Draft {
    /// Fills a pattern, which has 1 in each block, at random.
    pub fn new(pattern: &Grid, random: &mut Random) -> Self {
        let diagonal = |cell: Cell| 1 + ((cell.row + cell.column) % LONGEST) as u8;
        let solution =
            Grid::from_fn(pattern.extent(), |cell| if pattern[cell] == 1 { 0 } else { diagonal(cell) });
        let white = Vec::from_iter((0..solution.values().len()).filter(|&cell| solution.values()[cell] != 0));
        let mut draft = Self { network: Network::new(&board_of(&solution)), solution, white };
        for _ in 0..SHUFFLES * draft.white.len() {
            draft.change(*random.pick(&draft.white), random);
        }
        draft
    }

    pub fn board(&self) -> Board {
        board_of(&self.solution)
    }

    /// The other cells of a cell's runs.
    fn peers(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        let strips = self.network.through[cell].into_iter().flatten();
        strips.flat_map(|strip| self.network.strips[strip].cells()).filter(move |&peer| peer != cell)
    }

    fn write(&mut self, cell: usize, value: u8) -> (usize, u8) {
        let before = std::mem::replace(&mut self.solution.values_mut()[cell], value);
        for strip in self.network.through[cell].into_iter().flatten() {
            let sum = &mut self.network.strips[strip].sum;
            *sum = *sum + usize::from(value) - usize::from(before);
        }
        (cell, before)
    }

    /// Gives a cell another number. A peer that had it takes the cell's old one. Nothing changes if a number would repeat.
    pub fn change(&mut self, cell: usize, random: &mut Random) -> Change {
        let old = self.solution.values()[cell];
        let new = 1 + (old + random.below(LONGEST - 1) as u8) % LONGEST as u8;
        let rivals = Vec::from_iter(self.peers(cell).filter(|&peer| self.solution.values()[peer] == new));
        let mut change = vec![self.write(cell, new)];
        change.extend(rivals.iter().map(|&rival| self.write(rival, old)));
        if rivals.iter().any(|&rival| self.peers(rival).any(|peer| self.solution.values()[peer] == old)) {
            self.undo(std::mem::take(&mut change));
        }
        change
    }

    pub fn undo(&mut self, change: Change) {
        for (cell, value) in change {
            self.write(cell, value);
        }
    }

    /// The candidates that the patterns up to a rating leave.
    fn settled(&mut self, ceiling: Rating, search: &mut Search<'_>) -> Result<Vec<Domain>, OutOfBudget> {
        let mut domains = self.network.blank();
        self.network.touch_all();
        self.network.settle(&mut domains, |rest| deduce(rest, ceiling), search)?;
        Ok(domains)
    }

    /// The cells that the patterns up to a rating leave open.
    pub fn open_cells(
        &mut self,
        ceiling: Rating,
        search: &mut Search<'_>,
    ) -> Result<Vec<usize>, OutOfBudget> {
        let domains = self.settled(ceiling, search)?;
        Ok(self.white.iter().copied().filter(|&cell| domains[cell].len() > 1).collect())
    }

    /// Changes numbers until the patterns up to a rating fill the grid. Says whether they do.
    pub fn repair(
        &mut self,
        ceiling: Rating,
        random: &mut Random,
        search: &mut Search<'_>,
    ) -> Result<bool, OutOfBudget> {
        let (mut best, mut idle, mut order) = (usize::MAX, 0, self.white.clone());
        while idle < IDLE_ROUNDS {
            let mut domains = self.settled(ceiling, search)?;
            match doubt(&domains, &self.white) {
                0 => return Ok(true),
                doubt if doubt < best => (best, idle) = (doubt, 0),
                _ => idle += 1,
            }
            random.shuffle(&mut order);
            for &cell in &order {
                if domains[cell].len() > 1 {
                    self.improve(cell, &mut domains, ceiling, random, search)?;
                }
            }
        }
        Ok(false)
    }

    /// Tries changes in a cell and its peers, and keeps those that leave no more doubt near it. What is known further
    /// away is taken on trust, though it may rest on the old sums. The next round finds that out.
    fn improve(
        &mut self,
        cell: usize,
        domains: &mut [Domain],
        ceiling: Rating,
        random: &mut Random,
        search: &mut Search<'_>,
    ) -> Result<(), OutOfBudget> {
        let near = self.near(cell);
        let mut movable = Vec::from_iter(self.peers(cell).filter(|peer| near.contains(peer)));
        movable.push(cell);
        let mut kept = domains.to_vec();
        let mut least = usize::MAX;
        for attempt in 0..TRIES {
            let change = if attempt == 0 { Vec::new() } else { self.change(*random.pick(&movable), random) };
            if attempt > 0 && change.is_empty() {
                continue;
            }
            for cell in near.iter().copied().chain(change.iter().map(|&(cell, _)| cell)) {
                domains[cell] = DIGITS;
                self.network.touch(cell);
            }
            self.network.settle(domains, |rest| deduce(rest, ceiling), search)?;
            let doubt = doubt(domains, &near);
            if doubt <= least {
                least = doubt;
                kept.copy_from_slice(domains);
            } else {
                self.undo(change);
                domains.copy_from_slice(&kept);
            }
            if domains[cell].len() == 1 {
                break;
            }
        }
        Ok(())
    }

    fn near(&self, cell: usize) -> Vec<usize> {
        let extent = self.solution.extent();
        let Cell { row, column } = Cell::nth(cell, extent.columns);
        let span = |middle: usize, count: usize| middle.saturating_sub(REACH)..count.min(middle + REACH + 1);
        let cells = span(row, extent.rows)
            .flat_map(|row| span(column, extent.columns).map(move |column| row * extent.columns + column));
        cells.filter(|&cell| self.solution.values()[cell] != 0).collect()
    }
}
