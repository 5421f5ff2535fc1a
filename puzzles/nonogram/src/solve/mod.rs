//! The fast solver: whole lines first, then each open cell supposed both ways, and only then a guess.

mod clauses;
mod position;
mod probing;

pub(crate) use position::Position;
use unriddle_core::{Cell, Extent, Grid, OutOfBudget, Search, Visitor};
use unriddle_csp::Domain;
use unriddle_csp::sat::Formula;
use unriddle_csp::space::{self, Space};
use unriddle_grid::Board;

use crate::fit::Fitter;
use crate::marks::Word;

/// How many lines are fitted in the time of a tick.
const LINES_IN_A_TICK: usize = 8;
const PATIENCE: u64 = 30_000;

/// Evaluates an expression with a name for the narrowest word that holds the lines of a grid.
macro_rules! with_word {
    ($extent:expr, $word:ident => $work:expr) => {
        match $extent.rows.max($extent.columns) {
            longest if longest <= <u32 as $crate::marks::Word>::LONGEST => {
                type $word = u32;
                $work
            }
            longest if longest <= <u64 as $crate::marks::Word>::LONGEST => {
                type $word = u64;
                $work
            }
            _ => {
                type $word = u128;
                $work
            }
        }
    };
}
pub(crate) use with_word;

/// Hands `visit` each solution in which some cells have one of the values that go with them.
pub(crate) fn each_solution(
    board: &Board,
    limits: &[(Cell, Domain)],
    search: &mut Search<'_>,
    visit: Visitor<'_, Grid>,
) -> Result<(), OutOfBudget> {
    with_word!(board.extent(), W => space::each_solution(Solver::<W>::of(board), limits, search, visit))
}

pub(crate) struct Solver<'a, W> {
    extent: Extent,
    /// By the number of the line.
    runs: Vec<&'a [u8]>,
    fitter: Fitter<W>,
    /// How many lines have been fitted and not yet counted as ticks.
    fitted: usize,
    /// The best guess in the position that was probed last.
    guess: Option<(Cell, u8)>,
}

impl<'a, W: Word> Solver<'a, W> {
    /// `runs` has those of the rows, and then those of the columns.
    pub fn new(extent: Extent, runs: Vec<&'a [u8]>) -> Self {
        Self { extent, runs, fitter: Fitter::new(), fitted: 0, guess: None }
    }

    pub fn of(board: &'a Board) -> Self {
        let extent = board.extent();
        let mut all = vec![&[][..]; extent.rows + extent.columns];
        board.runs().for_each(|(line, runs)| all[position::number(line, extent)] = runs);
        Self::new(extent, all)
    }

    /// Marks all that single lines show, and says whether none is broken.
    pub fn fit_lines(
        &mut self,
        position: &mut Position<W>,
        search: &mut Search<'_>,
    ) -> Result<bool, OutOfBudget> {
        let is_sound = position.settle(|line, length, marks| {
            self.fitted += 1;
            self.fitter.fit(self.runs[line], length, marks)
        });
        search.spend(self.fitted / LINES_IN_A_TICK)?;
        self.fitted %= LINES_IN_A_TICK;
        Ok(is_sound)
    }
}

impl<W: Word> Space for Solver<'_, W> {
    type Node = Position<W>;

    fn patience(&self) -> u64 {
        PATIENCE
    }

    fn extent(&self, _: usize) -> Extent {
        self.extent
    }

    fn root(&self) -> Position<W> {
        Position::blank(self.extent)
    }

    fn restrict(&self, position: &mut Position<W>, cell: Cell, values: Domain) {
        for lost in [0, 1].into_iter().filter(|&value| !values.contains(value)) {
            position.mark(cell, lost == 0);
        }
    }

    fn settle(&mut self, position: &mut Position<W>, search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        search.tick()?;
        Ok(self.fit_lines(position, search)? && self.probe(position, search)?)
    }

    fn choose(&self, position: &Position<W>) -> Option<(Cell, u8)> {
        self.guess.filter(|_| position.open > 0)
    }

    fn domains(&self, position: &Position<W>) -> Vec<Domain> {
        let mut domains = Vec::with_capacity(self.extent.area());
        for row in &position.lines[..self.extent.rows] {
            domains.extend((0..self.extent.columns).map(|column| {
                Domain::from_bits(u32::from(!row.filled.has(column)) | u32::from(!row.empty.has(column)) << 1)
            }));
        }
        domains
    }

    fn count(&self, _: &mut [Domain]) -> Option<()> {
        Some(())
    }

    fn encode(&self, formula: &mut Formula<'_, '_, '_>) {
        clauses::encode(self.extent, &self.runs, formula);
    }
}
