//! The costly passes over a whole plane, each charged to the budget.

use unriddle_core::{IndirectSort, OutOfBudget, Search};
use unriddle_raster::{Component, Connectivity, Plane};

/// About how many cells a pass gets through in one tick of the budget.
pub(super) const CELLS_IN_A_TICK: usize = 64;

/// The components of the true cells, longest perimeter first.
pub(super) fn components(
    plane: &Plane<bool>,
    connectivity: Connectivity,
    search: &mut Search<'_>,
) -> Result<Vec<Component>, OutOfBudget> {
    search.spend(plane.values.len() / CELLS_IN_A_TICK)?;
    let mut found = plane.components(connectivity, |is_set| is_set, |_| true);
    search.spend(found.len())?;
    found.indirect_sort_by_key(|component| std::cmp::Reverse(component.perimeter));
    Ok(found)
}

/// How far each cell is from the nearest true one.
pub(super) fn distances(plane: &Plane<bool>, search: &mut Search<'_>) -> Result<Plane<u16>, OutOfBudget> {
    search.spend(2 * plane.values.len() / CELLS_IN_A_TICK)?;
    Ok(plane.distances())
}
