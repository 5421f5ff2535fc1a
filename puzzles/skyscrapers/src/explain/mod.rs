//! Reasoning about a Skyscrapers puzzle as a person would.

mod clues;
mod layout;
mod lines;
mod rulebook;
mod sight;

use layout::Layout;
pub(crate) use lines::packed;
pub(crate) use sight::in_sight;
use unriddle_core::reasoning::{Explain, Style, Technique, Tutor};
use unriddle_core::wording::number_word;
use unriddle_core::{Cell, Grid, OutOfBudget, Place, Search, Visitor};
use unriddle_csp::Domain;
use unriddle_csp::probing::{DEEP_WHAT_IF, LONG_WHAT_IF, Ladder, WHAT_IF};
use unriddle_csp::tutor::{GridTutor, Teachable, Violation};

use crate::{Side, Skyscrapers, solve};

impl Explain for Skyscrapers {
    const TECHNIQUES: &[&Technique] = &[
        &clues::CLUE_OF_ONE,
        &clues::STAIRCASE,
        &rulebook::LAST_HEIGHT,
        &clues::FACING_CLUES,
        &clues::DISTANCE,
        &rulebook::HIDDEN_SINGLE,
        &rulebook::NAKED_SINGLE,
        &lines::SIGHT_LINE,
        &lines::NOTED_SIGHT_LINE,
        &rulebook::NAKED_SUBSET,
        &lines::LINE_ORDERS,
        &rulebook::HIDDEN_SUBSET,
        &lines::TWO_CLUE_ORDERS,
        &rulebook::FISH,
        &WHAT_IF,
        &LONG_WHAT_IF,
        &DEEP_WHAT_IF,
    ];

    fn tutor<'a>(&'a self, style: &'a Style) -> Box<dyn Tutor + 'a> {
        Box::new(GridTutor::new(self, style, |puzzle, style| Ladder::new(Layout::new(puzzle, style))))
    }
}

impl Teachable for Skyscrapers {
    fn given(&self) -> Grid {
        self.givens().clone()
    }

    fn border(&self) -> Vec<(Place, u8)> {
        self.clues().map(|(side, line, clue)| (side.place(line, self.size()), clue)).collect()
    }

    fn total(&self) -> usize {
        self.size() * self.size()
    }

    fn each_completion(
        &self,
        limits: &[(Cell, Domain)],
        search: &mut Search<'_>,
        visit: Visitor<'_, Grid>,
    ) -> Result<(), OutOfBudget> {
        solve::each_solution(self, limits, search, visit)
    }

    fn violations(&self, entries: &Grid, cell: Cell, style: &Style) -> Vec<Violation> {
        let mut violations = Layout::new(self, style).latin.repeats(entries, cell);
        violations.extend(self.clues().filter_map(|(side, line, clue)| {
            miscount(entries, cell, side, line, clue.into())
                .or_else(|| too_tall(entries, cell, side, line, clue.into()))
        }));
        violations
    }
}

/// How an entry by itself hides too much from a clue.
fn too_tall(entries: &Grid, cell: Cell, side: Side, line: usize, clue: usize) -> Option<Violation> {
    let size = entries.size();
    let most = side.cells(line, size).position(|at| at == cell)? + 1 + size - usize::from(entries[cell]);
    let text = format!("{} is {clue}, but it can see at most {}", side.describe(line), number_word(most));
    (most < clue).then(|| Violation { text, places: vec![side.place(line, size)] })
}

/// How the entries next to a clue, up to the first gap, already give it the wrong count, if `cell` is one of them.
fn miscount(entries: &Grid, cell: Cell, side: Side, line: usize, clue: usize) -> Option<Violation> {
    let size = entries.size();
    let (mut in_view, mut tallest, mut seen) = (Vec::new(), 0, 0);
    for at in side.cells(line, size) {
        if entries[at] == 0 || tallest == size {
            break;
        }
        seen += usize::from(usize::from(entries[at]) > tallest);
        tallest = tallest.max(entries[at].into());
        in_view.push(at);
    }
    // The tallest of all is seen wherever it stands.
    let (least, most) =
        (seen + usize::from(tallest < size), seen + (size - tallest).min(size - in_view.len()));
    let count = match clue {
        _ if !in_view.contains(&cell) || (least..=most).contains(&clue) => return None,
        _ if tallest == size => format!("sees {}", number_word(seen)),
        _ if clue < least => format!("will see at least {}", number_word(least)),
        _ => format!("can see at most {}", number_word(most)),
    };
    let places = in_view.into_iter().map(Place::from).chain([side.place(line, size)]).collect();
    Some(Violation { text: format!("{} is {clue}, but it {count}", side.describe(line)), places })
}
