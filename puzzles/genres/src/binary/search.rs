//! The fast search, which guesses where inferring ends.

use unriddle_core::reasoning::Rating;
use unriddle_core::{Cell, Extent, Grid, OutOfBudget, Search, Visitor};
use unriddle_csp::sat::Formula;
use unriddle_csp::space::{Space, each_solution};
use unriddle_csp::{Domain, Unit};
use unriddle_grid::Board;

use super::infer::{Position, Reach, Rules};
use super::opposite;

pub fn each_completion(
    board: &Board,
    limits: &[(Cell, Domain)],
    search: &mut Search<'_>,
    visit: Visitor<'_, Grid>,
) -> Result<(), OutOfBudget> {
    each_solution(Searcher::new(board), limits, search, visit)
}

/// The search of one board.
pub struct Searcher<'a> {
    board: &'a Board,
    rules: Rules,
    reach: Reach,
}

impl<'a> Searcher<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self { board, rules: Rules::of(board), reach: Reach::new(Rating::MAX) }
    }
}

impl Space for Searcher<'_> {
    type Node = Position;

    fn patience(&self) -> u64 {
        20_000
    }

    fn extent(&self, _: usize) -> Extent {
        self.rules.extent
    }

    fn root(&self) -> Position {
        self.rules.start(&self.board.givens)
    }

    fn restrict(&self, node: &mut Position, cell: Cell, values: Domain) {
        for barred in [1, 2].into_iter().filter(|&value| !values.contains(value)) {
            self.rules.put(node, cell.row, 1 << cell.column, opposite(barred));
        }
    }

    fn settle(&mut self, node: &mut Position, search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        self.rules.infer(node, self.reach, None, search)
    }

    /// In the line that is nearest to having all of one value, it tries the other.
    fn choose(&self, node: &Position) -> Option<(Cell, u8)> {
        let lines = (0..self.rules.lines()).map(|at| (at, self.rules.line(node, at)));
        let (at, line) =
            lines.filter(|(_, line)| line.open() != 0).min_by_key(|(_, line)| line.left(1) * line.left(2))?;
        let (along, rows) = (line.open().trailing_zeros() as usize, self.rules.extent.rows);
        let cell = if at < rows { Cell::new(at, along) } else { Cell::new(along, at - rows) };
        Some((cell, if line.left(1) >= line.left(2) { 1 } else { 2 }))
    }

    fn domains(&self, node: &Position) -> Vec<Domain> {
        let domain = |Cell { row, column }| {
            let [has_one, has_two] = self.rules.line(node, row).held.map(|cells| cells >> column & 1);
            Domain::from_bits((1 - has_two) << 1 | (1 - has_one) << 2)
        };
        self.rules.extent.cells().map(domain).collect()
    }

    fn count(&self, _: &mut [Domain]) -> Option<()> {
        Some(())
    }

    fn encode(&self, formula: &mut Formula<'_, '_, '_>) {
        let literals = |line: Unit| Vec::from_iter(line.cells.iter().map(|&cell| formula.has(cell, 1)));
        let lines = Vec::from_iter(Unit::lines(self.rules.extent).map(literals));
        for line in &lines {
            formula.exactly(line.len() / 2, line.iter().copied());
            for three in line.array_windows::<3>() {
                formula.clause(*three);
                formula.clause(three.map(|literal| !literal));
            }
        }
        for ([one, other], is_same) in self.board.likenesses() {
            let (one, other) = (formula.has(one, 1), formula.has(other, if is_same { 1 } else { 2 }));
            formula.clause([one, !other]);
            formula.clause([!one, other]);
        }
        let (rows, columns) = lines.split_at(self.rules.extent.rows);
        for lines in [rows, columns].into_iter().filter(|_| self.rules.is_distinct) {
            for (one, other) in (0..lines.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
                // Two lines with equal counts differ just when the first has a 1 where the second has none.
                let cells = lines[one].iter().zip(&lines[other]);
                let differences = Vec::from_iter(cells.map(|(&one, &other)| formula.both(one, !other)));
                formula.clause(differences);
            }
        }
    }
}
