//! The fast search: backtracking over a puzzle's own compact state, with a SAT solver for whatever stalls it.
//!
//! Backtracking wins on most puzzles, but it does not learn, so now and then it is lost for hours below one bad guess.
//! After a while without a solution it therefore asks the SAT solver, of each branch that is still open, for any
//! solution there. It drops the branch or follows that solution, and so still lists each once, in little memory.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ops::ControlFlow;

use unriddle_core::{Budget, Cell, Extent, Grid, OutOfBudget, Random, Search, Visitor};

use crate::sat::Formula;
use crate::tutor::Claim;
use crate::{Domain, Model, first_solutions};

/// The states of one puzzle.
pub trait Space {
    /// The candidates of every cell.
    type Node: Clone;

    /// The ticks without a solution after which the SAT solver is likely to be quicker.
    fn patience(&self) -> u64;

    /// The size of a grid with so many cells.
    fn extent(&self, cells: usize) -> Extent {
        cells.isqrt().into()
    }

    /// The state of the givens.
    fn root(&self) -> Self::Node;

    /// Removes all of a cell's candidates but these. [`Space::settle`] notices if that leaves none.
    fn restrict(&self, node: &mut Self::Node, cell: Cell, values: Domain);

    /// Infers what it can, and says whether there may still be a solution. Of a full grid that must be exact.
    fn settle(&mut self, node: &mut Self::Node, search: &mut Search<'_>) -> Result<bool, OutOfBudget>;

    /// An open cell and a value to try in it, for the node that was settled last, or `None` if that is full.
    fn choose(&self, node: &Self::Node) -> Option<(Cell, u8)>;

    /// The candidates of each cell, in reading order.
    fn domains(&self, node: &Self::Node) -> Vec<Domain>;

    /// Narrows domains by the [counting arguments](crate::matching) that are too slow for every node, or gives `None`
    /// if they show that there is no solution.
    fn count(&self, domains: &mut [Domain]) -> Option<()>;

    /// States the rules.
    fn encode(&self, formula: &mut Formula<'_, '_, '_>);
}

/// Hands `visit` each solution in which some cells have one of the values that go with them.
pub fn each_solution<S: Space>(
    space: S,
    limits: &[(Cell, Domain)],
    search: &mut Search<'_>,
    visit: Visitor<'_, Grid>,
) -> Result<(), OutOfBudget> {
    let patience = space.patience();
    with_patience(space, limits, patience, search, visit)
}

/// One of very many solutions. It guesses at random, and starts afresh rather than backtrack.
pub fn random_solution<S: Space>(
    mut space: S,
    random: &mut Random,
    search: &mut Search<'_>,
) -> Result<Grid, OutOfBudget> {
    loop {
        let mut node = space.root();
        while space.settle(&mut node, search)? {
            let domains = space.domains(&node);
            let Some((cell, _)) = space.choose(&node) else {
                return Ok(filled(&space, domains).expect("the node is full"));
            };
            let values: Vec<u8> =
                domains[cell.row * space.extent(domains.len()).columns + cell.column].values().collect();
            space.restrict(&mut node, cell, Domain::only(*random.pick(&values)));
        }
    }
}

/// The grid of some domains, if each has one value.
fn filled(space: &impl Space, domains: Vec<Domain>) -> Option<Grid> {
    Grid::with_extent(space.extent(domains.len()), domains.into_iter().flat_map(Domain::single).collect())
}

/// As [`each_solution`]. With no patience, the SAT solver is asked about every branch.
fn with_patience<S: Space>(
    mut space: S,
    limits: &[(Cell, Domain)],
    patience: u64,
    search: &mut Search<'_>,
    visit: Visitor<'_, Grid>,
) -> Result<(), OutOfBudget> {
    let mut root = space.root();
    limits.iter().for_each(|&(cell, values)| space.restrict(&mut root, cell, values));
    if !space.settle(&mut root, search)? {
        return Ok(());
    }
    let (stalls_at, search) = (search.ticks().saturating_add(patience), &RefCell::new(search));
    let mut backtracker = Backtracker {
        space,
        search,
        root,
        path: Vec::new(),
        branches: Vec::new(),
        formula: None,
        stalls_at,
        patience,
        has_listed: false,
    };
    backtracker.run(visit)
}

/// The other side of a guess.
struct Branch<N> {
    node: N,
    /// The number of claims before it.
    depth: usize,
    claim: Claim,
}

struct Backtracker<'a, 'b, 's, S: Space> {
    space: S,
    search: &'a RefCell<&'b mut Search<'s>>,
    root: S::Node,
    /// What has been guessed on the way to the present node.
    path: Vec<Claim>,
    branches: Vec<Branch<S::Node>>,
    formula: Option<Formula<'a, 'b, 's>>,
    patience: u64,
    /// The tick from which the SAT solver is asked.
    stalls_at: u64,
    has_listed: bool,
}

impl<S: Space> Backtracker<'_, '_, '_, S> {
    fn run(&mut self, visit: Visitor<'_, Grid>) -> Result<(), OutOfBudget> {
        let mut found = self.descend(self.root.clone(), None)?;
        loop {
            if let Some(solution) = found.take() {
                self.search.borrow_mut().found();
                if visit(&solution) == ControlFlow::Break(()) {
                    return Ok(());
                }
                self.stalls_at = self.search.borrow().ticks().saturating_add(self.patience);
                self.has_listed = true;
            }
            let Some(Branch { mut node, depth, claim }) = self.branches.pop() else { return Ok(()) };
            let is_stalled = self.search.borrow().ticks() >= self.stalls_at;
            self.path.truncate(depth);
            if is_stalled && !self.has_listed {
                // With nothing listed yet, the guesses so far need not be respected, and they are probably bad.
                self.path.clear();
                self.branches.clear();
                node = self.root.clone();
            } else {
                self.assume(&mut node, claim);
            }
            if self.settle(&mut node)? {
                let guide = if is_stalled { Some(self.ask()?) } else { None };
                if guide != Some(None) {
                    found = self.descend(node, guide.flatten())?;
                }
            }
        }
    }

    /// Guesses from a settled node until it is full or broken. With a guide, each guess agrees with that.
    fn descend(&mut self, mut node: S::Node, guide: Option<Grid>) -> Result<Option<Grid>, OutOfBudget> {
        while let Some((cell, value)) = self.space.choose(&node) {
            let claim = Claim { cell, value, holds: guide.as_ref().is_none_or(|guide| guide[cell] == value) };
            self.branches.push(Branch { node: node.clone(), depth: self.path.len(), claim: !claim });
            self.assume(&mut node, claim);
            if !self.settle(&mut node)? {
                return Ok(None);
            }
        }
        Ok(filled(&self.space, self.space.domains(&node)))
    }

    fn assume(&mut self, node: &mut S::Node, claim: Claim) {
        let only = Domain::only(claim.value);
        self.space.restrict(node, claim.cell, if claim.holds { only } else { Domain::from_bits(!0) - only });
        self.path.push(claim);
    }

    fn settle(&mut self, node: &mut S::Node) -> Result<bool, OutOfBudget> {
        self.space.settle(node, &mut self.search.borrow_mut())
    }

    /// Any solution at the end of the path.
    fn ask(&mut self) -> Result<Option<Grid>, OutOfBudget> {
        if self.formula.is_none() {
            self.formula = self
                .counted_root()?
                .map(|domains| Formula::new(self.space.extent(domains.len()), &domains, self.search));
            self.formula.iter_mut().for_each(|formula| self.space.encode(formula));
        }
        self.formula.as_mut().map_or(Ok(None), |formula| formula.solve(&self.path))
    }

    /// The root's domains, once neither counting nor settling has more to say, unless it has no solution.
    fn counted_root(&mut self) -> Result<Option<Vec<Domain>>, OutOfBudget> {
        let mut node = self.root.clone();
        loop {
            let before = self.space.domains(&node);
            let mut domains = before.clone();
            match self.space.count(&mut domains) {
                None => return Ok(None),
                Some(()) if domains == before => return Ok(Some(domains)),
                Some(()) => {}
            }
            self.space
                .extent(domains.len())
                .cells()
                .zip(domains)
                .for_each(|(cell, values)| self.space.restrict(&mut node, cell, values));
            if !self.settle(&mut node)? {
                return Ok(None);
            }
        }
    }
}

/// Panics unless a space lists the same solutions as a model, each once, however soon it turns to the SAT solver.
/// Of a puzzle with very many, only the first are checked.
pub fn assert_agrees<S: Space>(space: impl Fn() -> S, model: Model, is_solution: impl Fn(&Grid) -> bool) {
    const MOST: usize = 60;
    let budget = Budget::unlimited();
    let plain = first_solutions(MOST, |visit| model.each_solution(&mut Search::new(&budget), visit));
    for patience in [0, 30, space().patience()] {
        let found = first_solutions(MOST, |visit| {
            with_patience(space(), &[], patience, &mut Search::new(&budget), visit)
        });
        let distinct: BTreeSet<&Grid> = found.iter().flatten().collect();
        assert_eq!(
            [Ok(distinct.len()), found.as_ref().map(Vec::len)],
            [plain.as_ref().map(Vec::len); 2],
            "{patience}"
        );
        assert!(distinct.into_iter().all(&is_solution));
    }
}
