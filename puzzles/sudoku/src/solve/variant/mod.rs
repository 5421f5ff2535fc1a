//! The solver for a board with any houses and cages. It guesses where contradictions have been most frequent.

mod adding;
mod cells;
mod layout;
mod node;
#[cfg(test)]
mod tests;

use layout::{Layout, MOST_CELLS};
use node::Node;
use unriddle_core::{Cell, Grid, OutOfBudget, Random, Search};
use unriddle_csp::Domain;
use unriddle_csp::matching::{keep_different, keep_latin};
use unriddle_csp::rules::combinations;
use unriddle_csp::sat::{Formula, Literal};
use unriddle_csp::space::Space;
use unriddle_grid::Board;

/// How much more each contradiction weighs than the last.
const GROWTH: f32 = 1.005;
/// Beyond this, all the weights are scaled down.
const HEAVIEST: f32 = 1e12;

/// `WORDS` words have a bit for each cell.
pub(super) struct Variant<'a, const WORDS: usize> {
    givens: &'a Grid,
    layout: Layout<WORDS>,
    /// For each cell, how much it has had to do with contradictions.
    weights: [f32; MOST_CELLS],
    /// What the next contradiction adds. It grows, so that early ones fade.
    bump: f32,
    /// For each cell, the value from which its candidates are tried.
    firsts: [u8; MOST_CELLS],
}

impl<'a, const WORDS: usize> Variant<'a, WORDS> {
    pub fn new(board: &'a Board) -> Self {
        let layout = Layout::new(board);
        let mut weights = [1.0; MOST_CELLS];
        // Before any contradiction, the cells of short sums are the best guesses.
        for sum in &layout.sums {
            sum.cells
                .iter()
                .for_each(|&cell| weights[usize::from(cell)] += 8.0 / sum.cells.len().pow(2) as f32);
        }
        Self { givens: &board.givens, layout, weights, bump: 1.0, firsts: [0; MOST_CELLS] }
    }

    /// The same, but that each cell starts from a value of its own.
    pub fn shuffled(mut self, random: &mut Random) -> Self {
        self.firsts.fill_with(|| random.below(self.layout.size) as u8);
        self
    }

    /// Runs the rules, sums before houses, and counts the runs. A contradiction gives the cells of the rule that met it.
    fn propagate<'l>(
        layout: &'l Layout<WORDS>,
        node: &mut Node<WORDS>,
        runs: &mut usize,
    ) -> Result<(), &'l [u8]> {
        let mut latest: &[u8] = &[];
        loop {
            layout.naked_singles(node).ok_or(latest)?;
            *runs += 1;
            if node.sums != 0 {
                let index = node.sums.trailing_zeros() as usize;
                let sum = &layout.sums[index];
                node.sums &= node.sums - 1;
                latest = &sum.cells;
                layout.add_up(node, sum).ok_or(latest)?;
            } else if node.houses != 0 {
                latest = &layout.houses[node.houses.trailing_zeros() as usize * layout.size..][..layout.size];
                node.houses &= node.houses - 1;
                layout.hidden_singles(node, latest).ok_or(latest)?;
            } else {
                return Ok(());
            }
        }
    }

    fn cell(&self, number: u8) -> Cell {
        Cell::nth(number.into(), self.layout.size)
    }
}

/// Shares the weight of a contradiction between the latest guess and the cells of the rule that met it.
fn blame(weights: &mut [f32; MOST_CELLS], bump: &mut f32, guessed: u8, cells: &[u8]) {
    weights[usize::from(guessed)] += *bump;
    cells.iter().for_each(|&cell| weights[usize::from(cell)] += *bump / cells.len() as f32);
    *bump *= GROWTH;
    if *bump > HEAVIEST {
        weights.iter_mut().for_each(|weight| *weight = (*weight / HEAVIEST).max(HEAVIEST.recip()));
        *bump /= HEAVIEST;
    }
}

impl<const WORDS: usize> Space for Variant<'_, WORDS> {
    type Node = Node<WORDS>;

    fn patience(&self) -> u64 {
        if self.layout.sums.is_empty() { 5_000 } else { 2_000_000 }
    }

    fn root(&self) -> Node<WORDS> {
        let mut node = self.layout.blank();
        for (cell, &given) in self.givens.values().iter().enumerate().filter(|&(_, &given)| given != 0) {
            self.layout.keep(&mut node, cell as u8, 1 << (given - 1));
        }
        node
    }

    fn restrict(&self, node: &mut Node<WORDS>, cell: Cell, values: Domain) {
        node.guessed = self.givens.offset(cell) as u8;
        node.is_broken |= self.layout.keep(node, node.guessed, (values.to_bits() >> 1) as u16).is_none();
    }

    fn settle(&mut self, node: &mut Node<WORDS>, search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        let mut runs = 0;
        if !node.is_broken
            && let Err(cells) = Self::propagate(&self.layout, node, &mut runs)
        {
            node.is_broken = true;
            blame(&mut self.weights, &mut self.bump, node.guessed, cells);
        }
        search.spend(1 + runs / 16).map(|()| !node.is_broken)
    }

    fn choose(&self, node: &Node<WORDS>) -> Option<(Cell, u8)> {
        let (mut best, mut most) = (None, 0.0);
        for cell in node.open {
            let values = node.values[usize::from(cell)];
            let score = self.weights[usize::from(cell)] / values.count_ones() as f32;
            if score > most {
                (best, most) = (Some((cell, values)), score);
            }
        }
        best.map(|(cell, values)| {
            let later = values & u16::MAX << self.firsts[usize::from(cell)];
            (self.cell(cell), if later == 0 { values } else { later }.trailing_zeros() as u8 + 1)
        })
    }

    fn domains(&self, node: &Node<WORDS>) -> Vec<Domain> {
        let values = &node.values[..self.givens.values().len()];
        values.iter().map(|&values| Domain::from_bits(u32::from(values) << 1)).collect()
    }

    fn count(&self, domains: &mut [Domain]) -> Option<()> {
        let mut named = self.layout.houses.chunks(self.layout.size).skip(2 * self.layout.size);
        named.try_for_each(|house| keep_different(domains, house.iter().map(|&cell| cell.into())))?;
        keep_latin(domains)
    }

    /// Each sum of different values takes one combination. The cages are among those, and the rest only help.
    fn encode(&self, formula: &mut Formula<'_, '_, '_>) {
        let values = 1..=self.layout.size as u8;
        let places = |formula: &Formula<'_, '_, '_>, cells: &[u8], value: u8| -> Vec<Literal> {
            cells.iter().map(|&cell| formula.has(self.cell(cell), value)).collect()
        };
        for house in self.layout.houses.chunks(self.layout.size) {
            values.clone().for_each(|value| formula.exactly(1, places(formula, house, value)));
        }
        for sum in self.layout.sums.iter().filter(|sum| sum.are_distinct) {
            let sets = combinations(sum.cells.len(), sum.total as usize);
            let chosen: Vec<Literal> = sets.iter().map(|_| formula.fresh()).collect();
            formula.exactly(1, chosen.iter().copied());
            for value in values.clone() {
                let without = sets.iter().zip(&chosen).filter(|(set, _)| !set.contains(value));
                let places = places(formula, &sum.cells, value);
                formula.exactly(1, places.into_iter().chain(without.map(|(_, &literal)| literal)));
            }
        }
    }
}
