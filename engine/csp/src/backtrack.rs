//! The textbook search: the first empty cell, each value in order, and no inference.
//!
//! It asks of a rule only whether some entries break it, so it shares no code with the solvers that infer.

use unriddle_core::reasoning::Style;
use unriddle_core::{Action, Cell, Grid, OutOfBudget, Reason, Search, Step, Visitor};
use unriddle_grid::{Alphabet, Board};

use crate::sketch::{self, Sketch};
use crate::{Constraint, Constraints, Domain, Genre, Violation, effort, narrate};

/// A cell to be filled.
struct Slot<'a> {
    cell: Cell,
    /// The rules that read it, each with whether it is the last of that rule's cells to be filled.
    rules: Vec<(&'a dyn Constraint, bool)>,
}

impl Slot<'_> {
    fn violation(&self, entries: &Grid) -> Option<Violation> {
        let mut each = self.rules.iter().flat_map(|&(rule, is_last)| match is_last {
            true => rule.violations(entries, true),
            false => rule.violations_up_to(entries, self.cell),
        });
        each.next()
    }
}

fn slots<'a>(board: &Board, rules: &'a Constraints) -> Vec<Slot<'a>> {
    let (givens, blocked) = (&board.givens, board.blocked());
    let is_empty = |cell: &Cell| givens[*cell] == 0 && blocked[*cell] == 0;
    let mut slots: Vec<Slot<'_>> = givens.cells().map(|cell| Slot { cell, rules: Vec::new() }).collect();
    for rule in rules {
        let cells = rule.judged_cells().into_iter().filter(is_empty);
        let last = cells.clone().max();
        cells.for_each(|cell| slots[givens.offset(cell)].rules.push((&**rule, Some(cell) == last)));
    }
    slots.retain(|slot| is_empty(&slot.cell));
    slots
}

/// Hands each solution to `visit`, in the order of their cells' values. A mark comes before an empty cell.
pub(crate) fn each_solution(
    genre: &Genre,
    board: &Board,
    search: &mut Search<'_>,
    visit: Visitor<'_, Grid>,
) -> Result<(), OutOfBudget> {
    let (rules, mut entries) = ((genre.constraints)(board, &Style::default()), board.givens.clone());
    let (slots, mut sketch) = (slots(board, &rules), Sketch::new(genre, board));
    let alphabet = genre.boards.alphabet(board, &Style::default());
    let values: Vec<u8> = (1..=alphabet.largest()).chain(alphabet.mark().map(|_| 0)).collect();
    let words = Words(alphabet);
    search.show(sketch::new_stack);
    let is_given = |rule: &dyn Constraint| rule.judged_cells().iter().all(|&cell| entries[cell] != 0);
    let mut broken = rules.iter().flat_map(|rule| rule.violations(&entries, is_given(&**rule)));
    if let Some(Violation { text, cells }) = broken.next() {
        search.show(|changes| sketch.blame(changes, &cells));
        search.trace(|| Step::new(Action::Infer, 0, Reason::new("contradiction", text)));
        return Ok(());
    }
    // For each slot that is filled, the place of its value among `values`; and the next to try in the slot after those.
    let (mut chosen, mut next, mut is_solved) = (Vec::<usize>::new(), 0, false);
    loop {
        search.tick()?;
        let (depth, slot) = (chosen.len(), slots.get(chosen.len()));
        if let Some((slot, &value)) = slot.zip(values.get(next)) {
            let cell = slot.cell;
            entries[cell] = value;
            if let Some(Violation { text, cells }) = slot.violation(&entries) {
                search.show(|changes| {
                    sketch.blame(changes, &cells);
                    sketch.refuse(changes, cell, value);
                });
                search.trace(|| words.clash(cell, value, &text, depth));
                (entries[cell], next) = (0, next + 1);
            } else {
                effort::node(search);
                search.show(|changes| sketch.guess(changes, cell, value));
                search.trace(|| words.guess(cell, value, depth));
                chosen.push(std::mem::take(&mut next));
            }
            continue;
        }
        if slot.is_none() {
            if !std::mem::replace(&mut is_solved, true) {
                effort::first_solution(search);
            }
            search.trace(|| narrate::solution(depth));
            search.found();
            if visit(&entries).is_break() {
                return Ok(());
            }
        }
        let Some(last) = chosen.pop() else { return Ok(()) };
        let cell = slots[depth - 1].cell;
        effort::retreat(search);
        search.show(|changes| sketch.retreat(changes, cell, Domain::EMPTY));
        search.trace(|| words.retreat(cell, values[last], slot.map(|stuck| stuck.cell), depth - 1));
        (entries[cell], next) = (0, last + 1);
    }
}

/// The steps of the trace.
struct Words(Alphabet);

impl Words {
    fn guess(&self, cell: Cell, value: u8, depth: usize) -> Step {
        let text = format!("{} breaks no rule so far: go on", narrate::entry(self.0, cell, value));
        let mut step = Step::new(Action::Guess, depth, Reason::new("guess", text));
        step.places.extend(self.0.fact(cell, value));
        step
    }

    fn clash(&self, cell: Cell, value: u8, violation: &str, depth: usize) -> Step {
        let text = format!("{} breaks a rule: {violation}", narrate::entry(self.0, cell, value));
        let mut step = Step::new(Action::Infer, depth, Reason::new("clash", text));
        step.eliminates.extend(self.0.fact(cell, value));
        step
    }

    /// `stuck` is the cell that has no value left, unless the grid is full.
    fn retreat(&self, cell: Cell, value: u8, stuck: Option<Cell>, depth: usize) -> Step {
        let why = stuck.map_or_else(
            || "look for another solution".to_owned(),
            |stuck| format!("{stuck} has nothing left to try"),
        );
        let text = format!("take back {}: {why}", narrate::entry(self.0, cell, value));
        let mut step = Step::new(Action::Retreat, depth, Reason::new("retreat", text));
        step.eliminates.extend(self.0.fact(cell, value));
        step
    }
}
