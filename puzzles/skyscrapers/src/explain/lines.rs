//! What a clue says, given the heights that its line's cells may still have.

use unriddle_core::reasoning::Technique;
use unriddle_core::wording::list;
use unriddle_csp::latin::LatinBoard;
use unriddle_csp::probing::Finding;
use unriddle_csp::tutor::Rationale;

use super::layout::{Change, Found, Layout, View};
use super::sight::{Miss, in_sight};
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

/// A line's heights and a few more bits, in two words.
pub(crate) fn packed(heights: &Heights, more: u32) -> [u64; 2] {
    let pack = |start: u32, heights: &[u32]| {
        heights.iter().fold(start.into(), |all: u64, &own| all << LARGEST_SIZE | u64::from(own))
    };
    [pack(0, &heights[..6]), pack(more, &heights[6..])]
}

impl Layout<'_> {
    pub fn sight(&self, board: &LatinBoard, view: View, miss: Miss, uses_candidates: bool) -> Found {
        let heights = self.heights(board, view);
        let mut known = heights;
        if !uses_candidates {
            for distance in (0..self.size).filter(|&distance| board.filled[self.cell(view, distance)] == 0) {
                known[distance] = !board.present[view.line] & ((1 << self.size) - 1);
            }
        }
        let mut latest = self.latest_sight.borrow_mut();
        if (latest.0, latest.1) != (view.seen, known) {
            *latest = (view.seen, known, in_sight(&known[..self.size], view.seen));
        }
        self.keeping(view, &heights, &latest.2[miss as usize])
    }

    pub fn tell_sight(&self, board: &LatinBoard, view: View, miss: Miss, uses_candidates: bool) -> Rationale {
        let (clue, amount) = (self.say_clue(view), if miss == Miss::TooFew { "few" } else { "many" });
        let reason = match self.sight(board, view, miss, uses_candidates) {
            Finding::Change(Change::Strike(_, struck)) => {
                let mut culprits: Vec<usize> = self.candidates(view, struck).collect();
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

    fn row(&self, board: &LatinBoard, view: View, facing: Option<View>) -> Row {
        Row {
            size: self.size,
            heights: self.heights(board, view),
            clues: [Some(view), facing].map(|view| view.map(|view| view.seen as u8)),
        }
    }

    pub fn orders(&self, board: &LatinBoard, view: View, facing: Option<View>) -> Found {
        let row = self.row(board, view, facing);
        let [near, far] = row.clues.map(|clue| clue.unwrap_or(0));
        let question = packed(&row.heights, u32::from_le_bytes([near, far, 0, 0]));
        let answer = || self.orders.borrow_mut().allowed(&row).unwrap_or_default().map(|own| own as u16);
        self.keeping(view, &row.heights, &self.allowed.recall(question, answer).map(u32::from))
    }

    /// Two tenths for each doubling of the orders to be listed.
    pub fn orders_surcharge(&self, board: &LatinBoard, view: View, facing: Option<View>) -> u16 {
        let count = self.orders.borrow_mut().count(&self.row(board, view, facing), MOST_ORDERS_COUNTED);
        2 * count.max(1).ilog2() as u16
    }

    pub fn tell_orders(&self, board: &LatinBoard, view: View, facing: Option<View>) -> Rationale {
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
