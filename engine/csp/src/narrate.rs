//! Puts what the search does into words.

use unriddle_core::wording::list;
use unriddle_core::{Action, Cell, Reason, Search, Step, symbol};

use crate::sketch::Sketch;
use crate::store::Inference;
use crate::{Domain, Store};

/// Reports what has been inferred since the last call: a step for each reason, then any contradiction,
/// which is in a rule about the cells `broken`.
pub(crate) fn inferences(
    store: &mut Store,
    broken: &[Cell],
    depth: usize,
    sketch: &mut Option<Sketch>,
    search: &mut Search<'_>,
) {
    let Some(record) = store.record.as_mut().map(std::mem::take) else { return };
    for group in record.inferences.chunk_by(|a, b| a.reason == b.reason) {
        search.show(|changes| sketch.iter_mut().for_each(|sketch| sketch.infer(changes, group)));
        search.trace(|| inference(store.mark, group, depth));
    }
    if let Some(reason) = record.conflict {
        search.show(|changes| sketch.iter().for_each(|sketch| sketch.blame(changes, broken)));
        search.trace(|| Step::new(Action::Infer, depth, Reason::new("contradiction", reason.text)));
    }
}

fn inference(mark: Option<&str>, group: &[Inference], depth: usize) -> Step {
    let mut step = Step::new(Action::Infer, depth, group[0].reason.clone());
    let mut effects: Vec<(String, Vec<Cell>)> = Vec::new();
    for &Inference { cell, before, after, .. } in group {
        note(&mut step, cell, before, after);
        let effect = match (after.single(), mark) {
            (Some(value @ 1..), None) if (before - after).len() == 1 => {
                format!("cannot be {} and must be {}", named(mark, before - after), symbol(value))
            }
            (Some(1..), _) => format!("must be {}", named(mark, after)),
            _ => format!("cannot be {}", named(mark, before - after)),
        };
        match effects.iter_mut().find(|(known, _)| *known == effect) {
            Some((_, cells)) => cells.push(cell),
            None => effects.push((effect, vec![cell])),
        }
    }
    let effects: Vec<String> =
        effects.iter().map(|(effect, cells)| format!("{} {effect}", list(cells, "and"))).collect();
    step.text = format!("{}, so {}", step.text, effects.join("; "));
    step
}

/// Adds one cell's change to a step. The value 0 is the absence of a mark, which is never placed or ruled out.
fn note(step: &mut Step, cell: Cell, before: Domain, after: Domain) {
    let entry = |value: u8| (value > 0).then_some([cell.row, cell.column, usize::from(value)]);
    step.places.extend(after.single().and_then(entry));
    step.eliminates.extend((before - after).values().filter_map(entry));
}

fn named(mark: Option<&str>, domain: Domain) -> String {
    match mark {
        None => list(domain.values().map(symbol), "or"),
        Some(mark) => mark.to_owned(),
    }
}

pub(crate) fn guess(store: &Store, number: usize, value: u8, depth: usize) -> Step {
    let (cell, guess) = (Cell::nth(number, store.size), Domain::only(value));
    let text = match store.mark {
        None => {
            format!("{cell} could be {}: try {}", named(store.mark, store[cell]), symbol(value))
        }
        Some(mark) => format!("nothing more follows: try {mark} in {cell}"),
    };
    let mut step = Step::new(Action::Guess, depth, Reason::new("guess", text));
    note(&mut step, cell, store[cell], guess);
    step
}

pub(crate) fn retreat(store: &Store, number: usize, value: u8, was_broken: bool, depth: usize) -> Step {
    let (cell, guess) = (Cell::nth(number, store.size), Domain::only(value));
    let why = if was_broken { "it leads nowhere" } else { "look for another solution" };
    let text = format!("take back {} in {cell}: {why}", named(store.mark, guess));
    let mut step = Step::new(Action::Retreat, depth, Reason::new("retreat", text));
    note(&mut step, cell, store[cell], store[cell] - guess);
    step
}

pub(crate) fn restart() -> Step {
    Step::new(
        Action::Retreat,
        0,
        Reason::new("restart", "take back every guess, and start with the cells that keep failing"),
    )
}

pub(crate) fn solution(depth: usize) -> Step {
    Step::new(Action::Solution, depth, Reason::new("solution", "every cell is settled"))
}
