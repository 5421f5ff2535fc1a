//! What a rulebook asks of a constraint.

use unriddle_core::{Place, Reason};
use unriddle_grid::Site;

use crate::store::Record;
use crate::tutor::Rationale;
use crate::{Conflict, Constraint, Frame, Store};

/// A constraint's cells and sites in the standard frame, which tell it from the others of its technique.
pub(super) fn standard_key(constraint: &dyn Constraint, frame: Frame) -> [Vec<usize>; 2] {
    let size = frame.extent().columns;
    let standard =
        |site: Site| Site::number_between(site.places().map(|place| frame.standard_place(place)), size);
    let cells = constraint.cells().iter().map(|&cell| frame.number(cell));
    [cells.collect(), constraint.sites().into_iter().map(standard).collect()].map(
        |mut numbers: Vec<usize>| {
            numbers.sort_unstable();
            numbers
        },
    )
}

/// Under a supposition, a cell may have lost all its candidates, which no constraint expects.
pub(super) fn run(constraint: &mut dyn Constraint, store: &mut Store) -> Result<(), Conflict> {
    match constraint.cells().iter().find(|&&cell| store[cell].is_empty()) {
        Some(cell) => store.fail(|| Reason::new("naked single", format!("nothing is left for {cell}"))),
        None => constraint.propagate(store),
    }
}

/// The reason that a constraint gives for what it finds.
pub(super) fn rationale_of(constraint: &mut dyn Constraint, store: &mut Store) -> Rationale {
    store.record = Some(Record::default());
    // The record has the outcome.
    let _ = run(constraint, store);
    let Record { inferences, conflict } = store.record.take().unwrap_or_default();
    let reason = conflict.or(inferences.into_iter().next().map(|inference| inference.reason));
    let (cells, text) = (constraint.premises(), reason.map(|reason| reason.text).unwrap_or_default());
    let mut keys: Vec<Place> = constraint.sites().into_iter().flat_map(Site::places).collect();
    keys.dedup();
    if cells.iter().all(|&cell| keys.contains(&cell.into())) {
        keys.clear();
    }
    let rationale = Rationale::new(constraint.name(), cells, text).with_keys(keys);
    let shows_candidates = store.newly_entered.is_empty() || constraint.cites_candidates();
    Rationale { shows_candidates, ..rationale }
}
