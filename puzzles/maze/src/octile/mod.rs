//! Shortest paths in eight directions, as in the Moving AI benchmarks.

use unriddle_core::{Cell, OutOfBudget, Search};

/// Answers many queries on one map. A diagonal step costs √2 and may not cut a corner.
pub struct Planner;

impl Planner {
    /// Prepares a map as far as is worth it for this many queries.
    pub fn new(
        _columns: usize,
        _open: &[bool],
        _queries: usize,
        _search: &mut Search<'_>,
    ) -> Result<Self, OutOfBudget> {
        Ok(Self)
    }

    /// The length of a shortest path, or `None` if there is none.
    pub fn cost(&mut self, _from: Cell, _to: Cell, _: &mut Search<'_>) -> Result<Option<f64>, OutOfBudget> {
        Err(OutOfBudget)
    }

    /// Every cell of a shortest path, both ends included, or `None` if there is none.
    pub fn path(
        &mut self,
        _from: Cell,
        _to: Cell,
        _: &mut Search<'_>,
    ) -> Result<Option<Vec<Cell>>, OutOfBudget> {
        Err(OutOfBudget)
    }
}
