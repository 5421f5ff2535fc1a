//! A grid's rules as clauses, for a SAT solver that learns from its conflicts.

use std::cell::RefCell;

pub use batsat::Lit as Literal;
use batsat::{Callbacks, ClauseKind, Solver, SolverInterface, SolverOpts, lbool};
use unriddle_core::{Cell, Extent, Grid, OutOfBudget, Search};

use crate::Domain;
use crate::tutor::Claim;

/// About what the solver spends on a decision, and on a conflict.
const TICKS: [usize; 2] = [1, 10];
/// Up to this many literals exclude each other pair by pair. More go through helper variables.
const MOST_PAIRED: usize = 6;

/// Charges the solver's work to a search, and stops it when that is out of budget.
struct BudgetCheck<'a, 'b, 's>(&'a RefCell<&'b mut Search<'s>>);

impl Callbacks for BudgetCheck<'_, '_, '_> {
    fn on_new_clause(&mut self, _: &[Literal], kind: ClauseKind) {
        if kind == ClauseKind::Learnt {
            // A spent budget stays spent, so `stop` hears of it next.
            let _ = self.0.borrow_mut().spend(TICKS[1]);
        }
    }

    fn stop(&self) -> bool {
        self.0.borrow_mut().spend(TICKS[0]).is_err()
    }
}

/// Clauses about the cells of a grid. What is already known of a cell takes no variable.
pub struct Formula<'a, 'b, 's> {
    solver: Solver<BudgetCheck<'a, 'b, 's>>,
    extent: Extent,
    /// For each cell, that it has each value.
    values: Vec<[Literal; 32]>,
    truth: Literal,
    scratch: Vec<Literal>,
}

impl<'a, 'b, 's> Formula<'a, 'b, 's> {
    /// Says only that each cell has one value of its domain.
    pub(crate) fn new(extent: Extent, domains: &[Domain], search: &'a RefCell<&'b mut Search<'s>>) -> Self {
        let mut solver = Solver::new(SolverOpts::default(), BudgetCheck(search));
        let truth = Literal::new(solver.new_var_default(), true);
        solver.add_clause_reuse(&mut vec![truth]);
        let mut formula = Self { solver, extent, values: Vec::new(), truth, scratch: Vec::new() };
        for domain in domains {
            let options = match domain.len() {
                1 => vec![truth],
                2 => Some(formula.fresh()).iter().flat_map(|&second| [!second, second]).collect(),
                count => (0..count).map(|_| formula.fresh()).collect(),
            };
            formula.exactly(1, options.iter().copied());
            let mut literals = [!truth; 32];
            domain.values().zip(options).for_each(|(value, literal)| literals[usize::from(value)] = literal);
            formula.values.push(literals);
        }
        formula
    }

    /// That a cell has a value.
    pub fn has(&self, cell: Cell, value: u8) -> Literal {
        self.values[cell.row * self.extent.columns + cell.column][usize::from(value)]
    }

    /// A new variable.
    pub fn fresh(&mut self) -> Literal {
        Literal::new(self.solver.new_var_default(), true)
    }

    /// Requires one of some literals.
    pub fn clause(&mut self, literals: impl IntoIterator<Item = Literal>) {
        self.scratch.clear();
        self.scratch.extend(literals);
        self.solver.add_clause_reuse(&mut self.scratch);
    }

    /// A literal that is true just when one of these is.
    pub fn any(&mut self, literals: impl IntoIterator<Item = Literal>) -> Literal {
        match self.unknown(literals) {
            (1.., _) => self.truth,
            (0, open) if open.len() < 2 => open.first().copied().unwrap_or(!self.truth),
            (0, open) => {
                let any = self.fresh();
                open.iter().for_each(|&literal| self.clause([!literal, any]));
                self.clause(open.into_iter().chain([!any]));
                any
            }
        }
    }

    /// A literal that is true just when both of these are.
    pub fn both(&mut self, first: Literal, second: Literal) -> Literal {
        !self.any([!first, !second])
    }

    /// Forbids any two of some literals together.
    pub fn at_most_one(&mut self, literals: impl IntoIterator<Item = Literal>) {
        let literals: Vec<Literal> = literals.into_iter().filter(|&literal| literal != !self.truth).collect();
        if literals.len() > MOST_PAIRED {
            let groups =
                literals.chunks(literals.len().isqrt() + 1).map(|group| self.any_one(group.iter().copied()));
            let groups: Vec<Literal> = groups.collect();
            return self.at_most_one(groups);
        }
        for (index, &first) in literals.iter().enumerate() {
            literals[..index].iter().for_each(|&second| self.clause([!first, !second]));
        }
    }

    /// As [`Formula::any`], for literals of which at most one may be true.
    pub fn any_one(&mut self, literals: impl Iterator<Item = Literal>) -> Literal {
        let literals: Vec<Literal> = literals.collect();
        self.at_most_one(literals.iter().copied());
        self.any(literals)
    }

    /// Requires just so many of some literals.
    pub fn exactly(&mut self, count: usize, literals: impl IntoIterator<Item = Literal>) {
        let (known, open) = self.unknown(literals);
        match count.checked_sub(known) {
            None => self.clause([]),
            Some(0) => open.into_iter().for_each(|literal| self.clause([!literal])),
            Some(1) => {
                self.at_most_one(open.iter().copied());
                self.clause(open);
            }
            Some(count) => {
                // Among the literals so far, whether at least 0, 1, 2 and so on are true.
                let mut reached = vec![!self.truth; count + 1];
                reached[0] = self.truth;
                for literal in open {
                    self.clause([!reached[count], !literal]);
                    for level in (1..=count).rev() {
                        reached[level] = self.step(reached[level], reached[level - 1], literal);
                    }
                }
                self.clause([reached[count]]);
            }
        }
    }

    /// Whether a count reaches a level: it had before, or it was one short and `literal` adds one.
    fn step(&mut self, before: Literal, one_short: Literal, literal: Literal) -> Literal {
        if one_short == !self.truth {
            return one_short;
        }
        let after = self.fresh();
        self.clause([!before, after]);
        self.clause([!one_short, !literal, after]);
        self.clause([!after, before, literal]);
        self.clause([!after, one_short]);
        after
    }

    /// How many of some literals are known to be true, and those that are not known.
    fn unknown(&self, literals: impl IntoIterator<Item = Literal>) -> (usize, Vec<Literal>) {
        let mut known = 0;
        let literals = literals.into_iter().inspect(|&literal| known += usize::from(literal == self.truth));
        let open = literals.filter(|literal| literal.var() != self.truth.var()).collect();
        (known, open)
    }

    /// A solution in which some claims hold. What is learnt is kept for later questions.
    pub(crate) fn solve(&mut self, claims: &[Claim]) -> Result<Option<Grid>, OutOfBudget> {
        let assumed: Vec<Literal> =
            claims.iter().map(|claim| self.has(claim.cell, claim.value) ^ !claim.holds).collect();
        let holds = |solver: &Solver<_>, literal| solver.value_lit(literal) == lbool::TRUE;
        let value =
            |formula: &Self, cell| (0..32).find(|&value| holds(&formula.solver, formula.has(cell, value)));
        match self.solver.solve_limited(&assumed) {
            outcome if outcome == lbool::TRUE => {
                Ok(Some(Grid::from_fn(self.extent, |cell| value(self, cell).unwrap_or(0))))
            }
            outcome if outcome == lbool::FALSE => Ok(None),
            _ => Err(OutOfBudget),
        }
    }
}
