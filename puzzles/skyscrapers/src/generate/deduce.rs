//! A quick solver that knows singles, and one way to use the clues of a line.

use unriddle_core::reasoning::Rating;
use unriddle_core::{Cell, OutOfBudget, Search};
use unriddle_csp::latin::is_single;
use unriddle_csp::probing::Memo;

use crate::Skyscrapers;
use crate::explain::{in_sight, packed};
use crate::orders::{Heights, Orders, Row};
use crate::puzzle::LARGEST_SIZE;
use crate::solve::{self, Node};

const MOST_REMEMBERED: usize = 20_000;

/// The hardest technique for a line's clues.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Skill {
    Sight,
    NotedSight,
    Orders,
    TwoClueOrders,
}

impl Skill {
    /// The best whose every use is rated no higher than a ceiling.
    fn up_to(ceiling: Rating) -> Option<Self> {
        match ceiling.tenths() {
            ..15 => None,
            15..22 => Some(Self::Sight),
            22..44 => Some(Self::NotedSight),
            44..59 => Some(Self::Orders),
            59.. => Some(Self::TwoClueOrders),
        }
    }

    /// What is left of a line that has a solution.
    fn allowed(self, mut row: Row, orders: &mut Orders) -> Heights {
        let size = row.size;
        if self == Self::TwoClueOrders || self == Self::Orders && row.clues.contains(&None) {
            return orders.allowed(&row).unwrap_or_default();
        }
        if let [Some(near), Some(far)] = row.clues.map(|clue| clue.map(usize::from))
            && near + far == size + 1
        {
            row.heights[near - 1] = 1 << (size - 1);
        }
        loop {
            let before = row.heights;
            for clue in row.clues {
                if let Some(seen) = clue {
                    let allowed =
                        self.seen_from_start(Row { clues: [clue, None], ..row }, seen.into(), orders);
                    row.heights.iter_mut().zip(allowed).for_each(|(heights, allowed)| *heights &= allowed);
                }
                row.heights[..size].reverse();
            }
            if row.heights == before {
                return before;
            }
        }
    }

    fn seen_from_start(self, mut row: Row, seen: usize, orders: &mut Orders) -> Heights {
        if self == Self::Orders {
            return orders.allowed(&row).unwrap_or_default();
        }
        let heights = &mut row.heights[..row.size];
        if self == Self::Sight {
            let standing =
                heights.iter().filter(|&&heights| is_single(heights)).fold(0, |all, one| all | one);
            heights
                .iter_mut()
                .filter(|heights| !is_single(**heights))
                .for_each(|heights| *heights = ((1 << row.size) - 1) & !standing);
        }
        let [few, many] = in_sight(heights, seen);
        std::array::from_fn(|at| few[at] & many[at])
    }
}

pub(super) struct Deducer {
    orders: Orders,
    /// With one clue less, most lines come up just as they did before.
    allowed: Memo<[u64; 2], [u16; LARGEST_SIZE]>,
}

impl Deducer {
    pub fn new(size: usize) -> Self {
        Self { orders: Orders::new(size), allowed: Memo::new(MOST_REMEMBERED) }
    }

    /// Whether techniques up to a ceiling fill one cell, or else all, of a puzzle that has a solution.
    pub fn fills(
        &mut self,
        puzzle: &Skyscrapers,
        ceiling: Rating,
        wanted: Option<Cell>,
        search: &mut Search<'_>,
    ) -> Result<bool, OutOfBudget> {
        let (size, Some(skill)) = (puzzle.size(), Skill::up_to(ceiling)) else { return Ok(false) };
        let is_full = |heights: &Heights| heights[..size].iter().all(|&heights| is_single(heights));
        let is_done = |node: &Node| match wanted {
            Some(cell) => is_single(node.line(cell.row)[cell.column]),
            None => (0..size).all(|row| is_full(node.line(row))),
        };
        let mut node = Node::of(puzzle);
        while let (Ok(Some(number)), false) = (node.next_line(size), is_done(&node)) {
            search.tick()?;
            let mut row = solve::row(puzzle, &node, number);
            if !is_full(&row.heights) {
                let [near, far] = row.clues.map(|clue| clue.unwrap_or(0));
                let question = packed(&row.heights, u32::from_le_bytes([near, far, skill as u8, 0]));
                let answer = || skill.allowed(row, &mut self.orders).map(|heights| heights as u16);
                row.heights = self.allowed.recall(question, answer).map(u32::from);
            }
            node.filter(number, &row.heights[..size]);
        }
        Ok(is_done(&node))
    }
}
