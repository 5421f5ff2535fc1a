//! The accelerator: each run keeps only the candidates of its fillings, and guesses go where runs have broken.

use unriddle_core::{Cell, Extent, Grid, OutOfBudget, Search, Visitor};
use unriddle_csp::Domain;
use unriddle_csp::rules::combinations;
use unriddle_csp::sat::{Formula, Literal};
use unriddle_csp::space::{self, Space};
use unriddle_grid::Board;

use crate::fillings;
use crate::network::Network;
use crate::rest::DIGITS;

/// The ticks after which the SAT solver is likely to be quicker, for any grid and for each of its runs.
const PATIENCE: [u64; 2] = [4000, 10];

pub fn each_solution(
    board: &Board,
    limits: &[(Cell, Domain)],
    search: &mut Search<'_>,
    visit: Visitor<'_, Grid>,
) -> Result<(), OutOfBudget> {
    space::each_solution(Sums::new(board), limits, search, visit)
}

pub struct Sums<'a> {
    givens: &'a Grid,
    network: Network,
    /// For each cell, one more than the times that one of its runs has broken.
    blame: Vec<u32>,
}

#[derive(Clone)]
pub struct Node {
    domains: Vec<Domain>,
    /// The cells that have changed since it was settled, or `None` if it never was.
    changed: Option<Vec<usize>>,
    is_broken: bool,
}

impl<'a> Sums<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self { givens: &board.givens, network: Network::new(board), blame: vec![1; board.extent().area()] }
    }

    fn cell(&self, number: usize) -> Cell {
        Cell::nth(number, self.network.extent.columns)
    }
}

impl Space for Sums<'_> {
    type Node = Node;

    fn patience(&self) -> u64 {
        PATIENCE[0] + PATIENCE[1] * self.network.strips.len() as u64
    }

    fn extent(&self, _: usize) -> Extent {
        self.network.extent
    }

    fn root(&self) -> Node {
        let mut domains = self.network.blank();
        for (domain, &given) in domains.iter_mut().zip(self.givens.values()).filter(|(_, given)| **given != 0)
        {
            *domain = Domain::only(given);
        }
        Node { domains, changed: None, is_broken: false }
    }

    fn restrict(&self, node: &mut Node, cell: Cell, values: Domain) {
        let number = self.givens.offset(cell);
        node.domains[number] = node.domains[number] & values;
        node.is_broken |= node.domains[number].is_empty();
        node.changed.iter_mut().for_each(|changed| changed.push(number));
    }

    fn settle(&mut self, node: &mut Node, search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        if node.is_broken {
            return Ok(false);
        }
        match node.changed.replace(Vec::new()) {
            Some(changed) => changed.into_iter().for_each(|cell| self.network.touch(cell)),
            None => self.network.touch_all(),
        }
        let broken = self.network.settle(&mut node.domains, fillings::used, search)?;
        for cell in broken.iter().flat_map(|strip| strip.cells()) {
            self.blame[cell] = self.blame[cell].saturating_add(1);
        }
        Ok(broken.is_none())
    }

    fn choose(&self, node: &Node) -> Option<(Cell, u8)> {
        let open = node.domains.iter().enumerate().filter(|(_, domain)| domain.single().is_none());
        let cost = |&(number, domain): &(usize, &Domain)| domain.len() as f32 / self.blame[number] as f32;
        let (number, domain) = open.min_by_key(|open| cost(open).to_bits())?;
        Some((self.cell(number), domain.lowest()))
    }

    fn domains(&self, node: &Node) -> Vec<Domain> {
        node.domains.clone()
    }

    fn count(&self, _: &mut [Domain]) -> Option<()> {
        Some(())
    }

    /// Each run has a variable for each of its combinations, and one for each number that it may hold.
    fn encode(&self, formula: &mut Formula<'_, '_, '_>) {
        for strip in &self.network.strips {
            let cells: Vec<Cell> = strip.cells().map(|number| self.cell(number)).collect();
            let sets = combinations(cells.len(), strip.sum);
            let chosen: Vec<Literal> = sets.iter().map(|_| formula.fresh()).collect();
            formula.exactly(1, chosen.iter().copied());
            for value in DIGITS.values() {
                let places: Vec<Literal> = cells.iter().map(|&cell| formula.has(cell, value)).collect();
                let is_held = formula.any_one(places.into_iter());
                let having = sets.iter().zip(&chosen).filter(|(set, _)| set.contains(value));
                having.clone().for_each(|(_, &is_chosen)| formula.clause([!is_chosen, is_held]));
                formula.clause(having.map(|(_, &is_chosen)| is_chosen).chain([!is_held]));
            }
            for (set, &is_chosen) in sets.iter().zip(&chosen) {
                for &cell in &cells {
                    let options: Vec<Literal> = set.values().map(|value| formula.has(cell, value)).collect();
                    formula.clause(options.into_iter().chain([!is_chosen]));
                }
            }
        }
    }
}
