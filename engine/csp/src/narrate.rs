//! Puts what the search does into words.

use unriddle_core::reasoning::Style;
use unriddle_core::wording::list;
use unriddle_core::{Action, Cell, Reason, Search, Step};
use unriddle_scene::Sign;

use crate::sketch::Sketch;
use crate::store::Inference;
use crate::{Alphabet, Domain, Store};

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
        search.trace(|| inference(store.alphabet, group, depth));
    }
    if let Some(reason) = record.conflict {
        search.show(|changes| sketch.iter().for_each(|sketch| sketch.blame(changes, broken)));
        search.trace(|| Step::new(Action::Infer, depth, Reason::new("contradiction", reason.text)));
    }
}

fn inference(alphabet: Alphabet, group: &[Inference], depth: usize) -> Step {
    let mut step = Step::new(Action::Infer, depth, group[0].reason.clone());
    let mut effects: Vec<(String, Vec<Cell>)> = Vec::new();
    for &Inference { cell, before, after, .. } in group {
        note(&mut step, alphabet, cell, before, after);
        let effect = match after.single() {
            Some(1..) if alphabet.has_notes() && (before - after).len() == 1 => {
                format!(
                    "cannot be {} and must be {}",
                    named(alphabet, before - after),
                    named(alphabet, after)
                )
            }
            Some(1..) => format!("must be {}", named(alphabet, after)),
            _ => format!("cannot be {}", named(alphabet, before - after)),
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

/// Adds one cell's change to a step.
fn note(step: &mut Step, alphabet: Alphabet, cell: Cell, before: Domain, after: Domain) {
    let entry = |value: u8| alphabet.fact(cell, value);
    step.places.extend(after.single().and_then(entry));
    step.eliminates.extend((before - after).values().filter_map(entry));
}

fn named(alphabet: Alphabet, domain: Domain) -> String {
    list(domain.values().map(|value| alphabet.predicate(value, &Style::default())), "or")
}

/// What is tried or taken back: "5 in r1c2", "a star in r1c2" or "leaving r1c2 empty".
pub(crate) fn entry(alphabet: Alphabet, cell: Cell, value: u8) -> String {
    match (alphabet.mark(), value) {
        (_, 0) => format!("leaving {cell} empty"),
        (Some(Sign::Filled), _) => format!("filling {cell}"),
        _ => format!("{} in {cell}", named(alphabet, Domain::only(value))),
    }
}

pub(crate) fn guess(store: &Store, number: usize, value: u8, depth: usize) -> Step {
    let (cell, guess) = (Cell::nth(number, store.extent.columns), Domain::only(value));
    let text = match store.alphabet.mark() {
        None => {
            format!(
                "{cell} could be {}: try {}",
                named(store.alphabet, store[cell]),
                named(store.alphabet, guess)
            )
        }
        Some(_) => format!("nothing more follows: try {}", entry(store.alphabet, cell, value)),
    };
    let mut step = Step::new(Action::Guess, depth, Reason::new("guess", text));
    note(&mut step, store.alphabet, cell, store[cell], guess);
    step
}

pub(crate) fn retreat(store: &Store, number: usize, value: u8, was_broken: bool, depth: usize) -> Step {
    let (cell, guess) = (Cell::nth(number, store.extent.columns), Domain::only(value));
    let why = if was_broken { "it leads nowhere" } else { "look for another solution" };
    let text = format!("take back {}: {why}", entry(store.alphabet, cell, value));
    let mut step = Step::new(Action::Retreat, depth, Reason::new("retreat", text));
    note(&mut step, store.alphabet, cell, store[cell], store[cell] - guess);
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
