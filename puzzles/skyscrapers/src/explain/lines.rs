//! What a clue says, given the heights that its line's cells may still have.

use unriddle_core::reasoning::Technique;
use unriddle_core::wording::list;
use unriddle_csp::latin::{Board, bits};
use unriddle_csp::probing::Finding;
use unriddle_csp::tutor::Telling;

use super::city::{Change, City, Found, View};
use crate::orders::{Heights, Row};
use crate::puzzle::LARGEST_SIZE;

pub(super) const SIGHT_LINE: Technique = Technique::new(
    "sight line",
    15,
    "Given the buildings that stand in a line, a height is ruled out if it would make a clue see too many or too few.",
);
pub(super) const NOTED_SIGHT_LINE: Technique = Technique::new(
    "sight line with candidates",
    22,
    "A sight line that also uses what the other cells' candidates allow.",
);
pub(super) const LINE_ORDERS: Technique = Technique::new(
    "line orders",
    30,
    "List the orders of a line that fit one clue and the candidates. A height that a cell has in none of them is ruled out.",
);
pub(super) const TWO_CLUE_ORDERS: Technique = Technique::new(
    "two-clue orders",
    45,
    "List the orders of a line that fit the clues at both its ends. A height that a cell has in none of them is ruled out.",
);

const MOST_ORDERS_SHOWN: usize = 8;
/// More orders than this make a step no harder.
const MOST_ORDERS_COUNTED: usize = 128;

/// Which way a clue's count could be missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Miss {
    TooFew,
    TooMany,
}

impl City<'_> {
    /// Walks a line knowing only the tallest building so far, as a person does who does not list its orders.
    pub fn sight(&self, board: &Board, view: View, miss: Miss, uses_candidates: bool) -> Found {
        const NO_WAY: i8 = -60;
        let (size, mut heights) = (self.size, self.heights(board, view));
        for distance in
            (0..size).filter(|&distance| !uses_candidates && board.filled[self.cell(view, distance)] == 0)
        {
            heights[distance] = !board.present[view.line] & ((1 << size) - 1);
        }
        // The most that can be seen is sought, or else the most of its negative.
        let gain: i8 = if miss == Miss::TooFew { 1 } else { -1 };
        let steps = |distance: usize| {
            let nearer = heights[..=distance].iter().fold(0, |all, heights| all | heights);
            // The cells so far are all different, which sets a least for the tallest of them.
            let least = bits(nearer).nth(distance).map_or(size + 1, |height| height + 1);
            let pairs = (0..=size)
                .flat_map(move |tallest| bits(heights[distance]).map(move |height| (tallest, height + 1)));
            pairs.filter(move |&(tallest, height)| height != tallest && height.max(tallest) >= least)
        };
        let mut onwards = [[NO_WAY; LARGEST_SIZE + 1]; LARGEST_SIZE + 1];
        onwards[size][size] = 0;
        for distance in (0..size).rev() {
            for (tallest, height) in steps(distance) {
                let best = onwards[distance + 1][height.max(tallest)] + gain * i8::from(height > tallest);
                onwards[distance][tallest] = onwards[distance][tallest].max(best);
            }
        }
        let (mut so_far, mut allowed) = ([NO_WAY; LARGEST_SIZE + 1], Heights::default());
        so_far[0] = 0;
        for distance in 0..size {
            let mut next = [NO_WAY; LARGEST_SIZE + 1];
            for (tallest, height) in steps(distance) {
                let seen = so_far[tallest] + gain * i8::from(height > tallest);
                next[height.max(tallest)] = next[height.max(tallest)].max(seen);
                allowed[distance] |=
                    u32::from(seen + onwards[distance + 1][height.max(tallest)] >= gain * view.seen as i8)
                        << (height - 1);
            }
            so_far = next;
        }
        self.keeping(board, view, allowed)
    }

    pub fn tell_sight(&self, board: &Board, view: View, miss: Miss, uses_candidates: bool) -> Telling {
        let (clue, amount) = (self.say_clue(view), if miss == Miss::TooFew { "few" } else { "many" });
        let reason = match self.sight(board, view, miss, uses_candidates) {
            Finding::Change(Change::Remove(mut culprits)) => {
                culprits.sort_by_key(|&culprit| self.latin.fact(culprit));
                let cells = culprits.chunk_by(|&a, &b| self.latin.split(a).0 == self.latin.split(b).0).map(
                    |culprits| {
                        format!(
                            "{} in {}",
                            list(culprits.iter().map(|&culprit| self.latin.fact(culprit).1), "or"),
                            self.latin.fact(culprits[0]).0
                        )
                    },
                );
                format!(
                    "{clue} would see too {amount} buildings with {}",
                    cells.collect::<Vec<_>>().join(", or with ")
                )
            }
            _ => format!("{clue} is bound to see too {amount} buildings"),
        };
        self.about(&[view], reason).with_candidates()
    }

    fn row(&self, board: &Board, view: View, facing: Option<View>) -> Row {
        Row {
            size: self.size,
            heights: self.heights(board, view),
            clues: [Some(view), facing].map(|view| view.map(|view| view.seen as u8)),
        }
    }

    pub fn orders(&self, board: &Board, view: View, facing: Option<View>) -> Found {
        self.orders
            .borrow_mut()
            .allowed(&self.row(board, view, facing))
            .map_or(Finding::Broken, |allowed| self.keeping(board, view, allowed))
    }

    /// Two tenths for each doubling of the orders to be listed.
    pub fn orders_surcharge(&self, board: &Board, view: View, facing: Option<View>) -> u16 {
        2 * self
            .orders
            .borrow_mut()
            .list(&self.row(board, view, facing), MOST_ORDERS_COUNTED)
            .len()
            .max(1)
            .ilog2() as u16
    }

    pub fn tell_orders(&self, board: &Board, view: View, facing: Option<View>) -> Telling {
        let views: Vec<View> = std::iter::once(view).chain(facing).collect();
        let (line, clues) =
            (self.latin.say_house(view.line), list(views.iter().map(|&view| self.say_clue(view)), "and"));
        let is_as_read = self.latin.frame.cell(self.cell(view, 0))
            <= self.latin.frame.cell(self.cell(view, self.size - 1));
        let spell = |order: Vec<u8>| {
            (0..self.size)
                .map(|index| order[if is_as_read { index } else { self.size - 1 - index }].to_string())
                .collect()
        };
        let mut orders: Vec<String> = self
            .orders
            .borrow_mut()
            .list(&self.row(board, view, facing), MOST_ORDERS_COUNTED)
            .into_iter()
            .map(spell)
            .collect();
        orders.sort_unstable();
        let reason = match orders.len() {
            0 => format!("no order of {line} fits {clues}"),
            1..=MOST_ORDERS_SHOWN => format!("to fit {clues}, {line} must read {}", list(orders, "or")),
            MOST_ORDERS_COUNTED => {
                format!("many orders of {line} fit {clues}, but some candidates are in none of them")
            }
            count => format!("{count} orders of {line} fit {clues}, and some candidates are in none of them"),
        };
        self.about(&views, reason).with_candidates()
    }
}
