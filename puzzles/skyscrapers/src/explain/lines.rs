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
pub(crate) enum Miss {
    TooFew,
    TooMany,
}

/// A line's heights and a few more bits, in two words.
pub(crate) fn packed(heights: &Heights, more: u32) -> [u64; 2] {
    let pack = |start: u32, heights: &[u32]| {
        heights.iter().fold(start.into(), |all: u64, &own| all << LARGEST_SIZE | u64::from(own))
    };
    [pack(0, &heights[..6]), pack(more, &heights[6..])]
}

/// The heights with which a clue need not miss its count one way. It walks the line knowing only the tallest building
/// so far, as a person does who does not list the orders.
pub(crate) fn in_sight(heights: &[u32], seen: usize, miss: Miss) -> Heights {
    const NO_WAY: i8 = -50;
    // The most that can be seen is sought, or else the most of its negative.
    let (size, gain): (_, i8) = (heights.len(), if miss == Miss::TooFew { 1 } else { -1 });
    let has = |distance: usize, height: usize| heights[distance] << 1 >> height & 1 == 1;
    // For each cell, the least that the tallest so far can be if this is it, and if this is hidden.
    let (mut least, mut nearer) = ([(0, 0); LARGEST_SIZE], 0);
    for (distance, &own) in heights.iter().enumerate() {
        nearer |= own;
        // The cells so far are all different.
        let tallest = bits(nearer).nth(distance).map_or(size + 1, |height| height + 1);
        least[distance] = (tallest, tallest.max(own.trailing_zeros() as usize + 2));
    }
    let mut onwards = [[NO_WAY; LARGEST_SIZE + 1]; LARGEST_SIZE + 1];
    onwards[size][size] = 0;
    for (distance, &(rising, hiding)) in least[..size].iter().enumerate().rev() {
        let mut by_rising = NO_WAY;
        for tallest in (0..=size).rev() {
            let next = onwards[distance + 1][tallest];
            onwards[distance][tallest] = by_rising.max(if tallest >= hiding { next } else { NO_WAY });
            by_rising = by_rising.max(if (tallest >= rising) & has(distance, tallest) {
                next + gain
            } else {
                NO_WAY
            });
        }
    }
    let (mut so_far, mut allowed) = ([NO_WAY; LARGEST_SIZE + 1], Heights::default());
    so_far[0] = 0;
    for (distance, &(rising, hiding)) in least[..size].iter().enumerate() {
        let mut lower = std::mem::replace(&mut so_far[0], NO_WAY);
        for tallest in 1..=size {
            let (enough, bit) = (gain * seen as i8 - onwards[distance + 1][tallest], 1 << (tallest - 1));
            let risen = if (tallest >= rising) & has(distance, tallest) { lower + gain } else { NO_WAY };
            let hidden = if tallest >= hiding { so_far[tallest] } else { NO_WAY };
            allowed[distance] |= u32::from(risen >= enough) * bit + u32::from(hidden >= enough) * (bit - 1);
            lower = lower.max(so_far[tallest]);
            so_far[tallest] = risen.max(hidden);
        }
        allowed[distance] &= heights[distance];
    }
    allowed
}

impl City<'_> {
    fn recall(&self, question: [u64; 2], answer: impl FnOnce() -> Heights) -> Heights {
        self.allowed.recall(question, || answer().map(|heights| heights as u16)).map(u32::from)
    }

    pub fn sight(&self, board: &Board, view: View, miss: Miss, uses_candidates: bool) -> Found {
        let heights = self.heights(board, view);
        let mut known = heights;
        for distance in (0..self.size)
            .filter(|&distance| !uses_candidates && board.filled[self.cell(view, distance)] == 0)
        {
            known[distance] = !board.present[view.line] & ((1 << self.size) - 1);
        }
        let question = packed(&known, u32::from_le_bytes([view.seen as u8, 0, 1 + miss as u8, 0]));
        let allowed = self.recall(question, || in_sight(&known[..self.size], view.seen, miss));
        self.keeping(view, &heights, &allowed)
    }

    pub fn tell_sight(&self, board: &Board, view: View, miss: Miss, uses_candidates: bool) -> Telling {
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

    fn row(&self, board: &Board, view: View, facing: Option<View>) -> Row {
        Row {
            size: self.size,
            heights: self.heights(board, view),
            clues: [Some(view), facing].map(|view| view.map(|view| view.seen as u8)),
        }
    }

    pub fn orders(&self, board: &Board, view: View, facing: Option<View>) -> Found {
        let row = self.row(board, view, facing);
        let [near, far] = row.clues.map(|clue| clue.unwrap_or(0));
        let question = packed(&row.heights, u32::from_le_bytes([near, far, 0, 0]));
        let allowed = self.recall(question, || self.orders.borrow_mut().allowed(&row).unwrap_or_default());
        self.keeping(view, &row.heights, &allowed)
    }

    /// Two tenths for each doubling of the orders to be listed.
    pub fn orders_surcharge(&self, board: &Board, view: View, facing: Option<View>) -> u16 {
        let count = self.orders.borrow_mut().count(&self.row(board, view, facing), MOST_ORDERS_COUNTED);
        2 * count.max(1).ilog2() as u16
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
