//! Playing numbers, and keeping the notes of their candidates.

use unriddle_core::Cell;
use unriddle_core::reasoning::Attempt;
use unriddle_play::Touch;

use super::marks::mark;
use super::position::Position;
use super::rules::Rules;
use crate::Domain;

/// Uses a tool on the chosen cells.
pub(super) fn apply(rules: &Rules, position: &mut Position<'_>, touch: &Touch, cells: &[Cell]) {
    let before = keeps_candidates(position).then(|| position.attempt.entries.clone());
    match touch.parts() {
        ("candidates", _) => fill_in(rules, position),
        ("note", value) => note(position, cells, value.parse().unwrap_or(0)),
        ("put", value) if !touch.also.is_empty() => note(position, cells, value.parse().unwrap_or(0)),
        _ => {
            for &cell in cells {
                mark(&mut position.attempt, touch, cell);
                clear_from_peers(rules, position, cell);
            }
        }
    }
    for (cell, old) in before.iter().flat_map(|before| cells.iter().map(|&cell| (cell, before[cell]))) {
        if old != 0 && old != position.attempt.entries[cell] {
            return_to_peers(rules, position, cell, old);
        }
    }
}

/// What a check or a hint may go by. Notes that may be partial say nothing, but what hints have ruled out does.
pub(super) fn claims(rules: &Rules, position: &Position<'_>) -> Attempt {
    if !position.alphabet().has_notes() || are_complete(position) {
        return position.attempt.clone();
    }
    let (mut claims, mut entries) = (Attempt::from(position.attempt.entries.clone()), position.entries());
    for &(cell, _) in &position.ruled_out {
        claims.note(cell, (rules.options(&mut entries, cell) - ruled_out(position, cell)).values());
    }
    claims
}

/// Takes a number out of a cell's notes.
pub(super) fn strike(position: &mut Position<'_>, cell: Cell, value: u8) {
    set_notes(position, cell, notes(position, cell) - Domain::only(value));
}

/// Strikes a number for a hint that places nothing, so that the hint does not come again. No other note changes, but
/// a cell that has none shows what is left.
pub(super) fn rule_out(rules: &Rules, position: &mut Position<'_>, cell: Cell, value: u8) {
    if !are_complete(position) && !ruled_out(position, cell).contains(value) {
        position.ruled_out.push((cell, value));
    }
    strike(position, cell, value);
    if notes(position, cell).is_empty() {
        let left = rules.options(&mut position.entries(), cell) - ruled_out(position, cell);
        set_notes(position, cell, left - Domain::only(value));
    }
}

/// Takes a cell's number out of its peers' notes. A number that clashes is a slip, which should cost no notes.
pub(super) fn clear_from_peers(rules: &Rules, position: &mut Position<'_>, cell: Cell) {
    let entries = position.entries();
    if rules.candidates(&entries, cell).contains(entries[cell]) {
        rules.peers(cell).for_each(|peer| strike(position, peer, entries[cell]));
    }
}

/// Gives a number that was taken back to the peers that can have it again, or Check would blame their notes.
fn return_to_peers(rules: &Rules, position: &mut Position<'_>, cell: Cell, value: u8) {
    let entries = position.entries();
    // One that clashed took no notes away.
    if rules.candidates(&entries, cell).contains(value) {
        for peer in rules.peers(cell) {
            let returned =
                (rules.candidates(&entries, peer) & Domain::only(value)) - ruled_out(position, peer);
            set_notes(position, peer, notes(position, peer) | returned);
        }
    }
}

/// Notes the candidates of each empty cell. Lists of candidates hold the player's eliminations, so they are only
/// narrowed.
fn fill_in(rules: &Rules, position: &mut Position<'_>) {
    let (mut entries, narrows) = (position.entries(), keeps_candidates(position));
    for cell in position.empty_cells().collect::<Vec<_>>() {
        let possible = rules.options(&mut entries, cell) - ruled_out(position, cell);
        let kept = possible & notes(position, cell);
        set_notes(position, cell, if narrows && !kept.is_empty() { kept } else { possible });
    }
    position.ruled_out.clear();
}

/// Notes a value in some cells, or takes it away if they all have it. A note replaces an entry only in a lone cell.
fn note(position: &mut Position<'_>, cells: &[Cell], value: u8) {
    if let &[cell] = cells {
        position.attempt.entries[cell] = 0;
    }
    let open: Vec<Cell> = cells.iter().copied().filter(|&cell| position.attempt.entries[cell] == 0).collect();
    let is_everywhere = open.iter().all(|&cell| notes(position, cell).contains(value));
    for cell in open {
        let (noted, value) = (notes(position, cell), Domain::only(value));
        set_notes(position, cell, if is_everywhere { noted - value } else { noted | value });
    }
}

/// Many people note only some of a cell's candidates. Those who note something everywhere mean them all, unless it
/// was a hint that filled the gaps.
fn are_complete(position: &Position<'_>) -> bool {
    position.ruled_out.is_empty()
        && position.empty_cells().all(|cell| position.attempt.candidates(cell).is_some())
}

/// Whether the notes are lists of all the candidates, though a few cells may have lost theirs to Erase.
fn keeps_candidates(position: &Position<'_>) -> bool {
    let noted = position.empty_cells().filter(|&cell| position.attempt.candidates(cell).is_some()).count();
    noted > 0 && 4 * noted >= 3 * position.empty_cells().count()
}

fn ruled_out(position: &Position<'_>, cell: Cell) -> Domain {
    position.ruled_out.iter().filter(|(at, _)| *at == cell).map(|&(_, value)| value).collect()
}

fn notes(position: &Position<'_>, cell: Cell) -> Domain {
    position.attempt.candidates(cell).into_iter().flatten().collect()
}

/// It leaves a cell with an entry alone.
fn set_notes(position: &mut Position<'_>, cell: Cell, values: Domain) {
    match position.attempt.entries[cell] {
        0 if values.is_empty() => position.attempt.clear(cell),
        0 => position.attempt.note(cell, values.values()),
        _ => {}
    }
}
