//! The rule of a clue: its line must be in an order in which it sees so many buildings.

use std::cell::RefCell;
use std::rc::Rc;

use unriddle_core::reasoning::Technique;
use unriddle_core::wording::number_word;
use unriddle_core::{Cell, Grid, Reason};
use unriddle_csp::probing::Memo;
use unriddle_csp::{Conflict, Constraint, Store, Tier, Usage, Violation};
use unriddle_grid::{Board, Site};

use crate::argument::Clues;
use crate::orders::{Heights, LARGEST_SIZE, Orders, Row};
use crate::view::View;

pub(crate) const LINE_ORDERS: Technique = Technique::new(
    "line orders",
    30,
    "Try a height in a cell, and fill in the rest of its line from the candidates. If a clue cannot then see its number, in any order, that height is ruled out.",
);
pub(crate) const TWO_CLUE_ORDERS: Technique = Technique::new(
    "two-clue orders",
    45,
    "Try a height in a cell. If every order of its line that suits the clue at one end fails the clue at the other, that height is ruled out.",
);

/// More orders than this make a step no harder.
const MOST_ORDERS_COUNTED: usize = 128;
const MOST_REMEMBERED: usize = 50_000;

/// What all the lines of a board share.
struct Workspace {
    orders: RefCell<Orders>,
    /// For a line's heights and clues, the heights that its orders have.
    allowed: Memo<u128, [u16; LARGEST_SIZE]>,
}

/// One clue, or the two of a line together.
pub(crate) struct Skyline {
    view: View,
    facing: Option<View>,
    /// Whether another skyline has this clue together with the one that faces it.
    is_covered: bool,
    workspace: Rc<Workspace>,
}

pub(crate) fn all(board: &Board) -> impl Iterator<Item = Skyline> {
    let orders = Orders::new(board.size()).into();
    let workspace = Rc::new(Workspace { orders, allowed: Memo::new(MOST_REMEMBERED) });
    View::all(board).flat_map(move |(view, facing)| {
        let skyline = |facing, is_covered| Skyline { view, facing, is_covered, workspace: workspace.clone() };
        // Beside a clue of 1, which places the tallest, the other clue says all by itself.
        let facing = facing.filter(|far| far.seen > 1 && view.seen > 1);
        let both = facing.filter(|_| view.is_forwards()).map(|far| skyline(Some(far), false));
        std::iter::once(skyline(None, facing.is_some())).chain(both)
    })
}

impl Skyline {
    fn row(&self, store: &Store) -> Row {
        let clues = [Some(&self.view), self.facing.as_ref()].map(|view| view.map(|view| view.seen as u8));
        Row { size: self.view.size, heights: self.view.heights(store), clues }
    }

    fn reason(&self, heights: Heights, allowed: Heights, is_broken: bool) -> Reason {
        let (clues, struck) = (
            Clues(&self.view, self.facing.as_ref()),
            std::array::from_fn(|cell| heights[cell] & !allowed[cell]),
        );
        Reason::new(
            "skyline",
            if is_broken { clues.contradiction(heights) } else { clues.argument(heights, struck) },
        )
    }
}

impl Constraint for Skyline {
    fn cells(&self) -> &[Cell] {
        self.view.cells()
    }

    fn name(&self) -> String {
        self.view.say_line()
    }

    fn sites(&self) -> Vec<Site> {
        std::iter::once(&self.view).chain(&self.facing).map(View::site).collect()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let (row, Workspace { orders, allowed }) = (self.row(store), &*self.workspace);
        let clues = row.clues.iter().fold(0, |all, clue| all << 8 | u128::from(clue.unwrap_or(0)));
        let question = row.heights.iter().fold(clues, |all, &own| all << LARGEST_SIZE | u128::from(own));
        let answer = || orders.borrow_mut().allowed(&row).unwrap_or_default().map(|own| own as u16);
        let allowed = allowed.recall(question, answer).map(u32::from);
        self.view.keep(store, &allowed, |is_broken| self.reason(row.heights, allowed, is_broken))
    }

    fn is_costly(&self) -> bool {
        true
    }

    fn violations(&self, entries: &Grid, _: bool) -> Vec<Violation> {
        let (view, mut violations) = (&self.view, Vec::new());
        let violation = |count: String, cells: &[Cell]| {
            let text = format!("the clue {} is {}, but it {count}", view.side.beside(view.line), view.seen);
            Violation { text, cells: cells.to_vec() }
        };
        if self.facing.is_some() {
            return violations;
        }
        // The entries next to the clue, up to the first gap or the tallest building.
        let (mut known, mut tallest, mut seen) = (0, 0, 0);
        while known < view.size && tallest < view.size && entries[view.cells()[known]] != 0 {
            let height = usize::from(entries[view.cells()[known]]);
            (known, tallest, seen) = (known + 1, tallest.max(height), seen + usize::from(height > tallest));
        }
        // The tallest of all is seen wherever it stands.
        let least = seen + usize::from(tallest < view.size);
        let most = seen + view.size.saturating_sub(tallest).min(view.size - known);
        let count = match view.seen {
            clue if (least..=most).contains(&clue) => None,
            _ if tallest >= view.size => Some(format!("sees {}", number_word(seen))),
            clue if clue < least => Some(format!("will see at least {}", number_word(least))),
            _ => Some(format!("can see at most {}", number_word(most))),
        };
        violations.extend(count.map(|count| violation(count, &view.cells()[..known])));
        for (distance, &cell) in view.cells().iter().enumerate().skip(known).filter(|_| tallest < view.size) {
            let most = (distance + 1 + view.size).saturating_sub(entries[cell].into());
            if most < view.seen {
                violations.push(violation(format!("can see at most {}", number_word(most)), &[cell]));
            }
        }
        violations
    }

    /// The other clues have simpler steps that do all of this.
    fn usage(&self) -> Option<Usage> {
        let technique = if self.facing.is_some() { &TWO_CLUE_ORDERS } else { &LINE_ORDERS };
        let probe = Usage::new(technique, if self.is_covered { Tier::Covered } else { Tier::Hard });
        (self.view.is_middling() || self.facing.is_some())
            .then_some(Usage { most_surcharge: surcharge(MOST_ORDERS_COUNTED), ..probe })
    }

    fn surcharge(&mut self, store: &Store) -> u16 {
        surcharge(self.workspace.orders.borrow_mut().count(&self.row(store), MOST_ORDERS_COUNTED))
    }
}

/// Two tenths for each doubling of the orders to be listed.
fn surcharge(orders: usize) -> u16 {
    2 * orders.max(1).ilog2() as u16
}
