//! The candidates at one point of the search, and the singles that follow from them.

use unriddle_csp::latin::bits;

use super::cells::Cells;
use super::layout::{Layout, MOST_CELLS};

/// Bit 0 of a word of values stands for 1.
#[derive(Clone)]
pub(in crate::solve) struct Node<const WORDS: usize> {
    pub values: [u16; MOST_CELLS],
    /// The same for each value, as the open cells that may have it.
    pub places: [Cells<WORDS>; 16],
    /// The cells whose value their peers have yet to lose.
    pub singles: Cells<WORDS>,
    /// The cells whose value they have not lost.
    pub open: Cells<WORDS>,
    /// The houses and the sums that have changed since they were last looked at.
    pub houses: u64,
    pub sums: u128,
    /// The cell of the latest guess.
    pub guessed: u8,
    pub is_broken: bool,
}

#[inline]
pub(super) fn is_open(values: u16) -> bool {
    values & values.wrapping_sub(1) != 0
}

impl<const WORDS: usize> Layout<WORDS> {
    pub fn blank(&self) -> Node<WORDS> {
        let open = Cells::of((0..self.size * self.size).map(|cell| cell as u8));
        Node {
            values: [self.all(); MOST_CELLS],
            places: [open; 16],
            singles: Cells::EMPTY,
            open,
            houses: 0,
            sums: !u128::MAX.unbounded_shl(self.sums.len() as u32),
            guessed: 0,
            is_broken: false,
        }
    }

    #[inline]
    fn all(&self) -> u16 {
        u16::MAX >> (16 - self.size)
    }

    /// Leaves a cell only some values. `None`, here and below, is a contradiction.
    #[inline]
    pub fn keep(&self, node: &mut Node<WORDS>, cell: u8, values: u16) -> Option<()> {
        let lost = node.values[usize::from(cell)] & !values;
        if lost == 0 {
            return Some(());
        }
        bits(lost.into()).for_each(|value| node.places[value % 16].flip(cell));
        self.lose(node, cell, lost)
    }

    /// Takes a value from those of some cells that have it.
    #[inline]
    pub fn clear(&self, node: &mut Node<WORDS>, cells: Cells<WORDS>, value: usize) -> Option<()> {
        for cell in cells & node.places[value % 16] {
            node.places[value % 16].flip(cell);
            self.lose(node, cell, 1 << value)?;
        }
        Some(())
    }

    #[inline]
    fn lose(&self, node: &mut Node<WORDS>, cell: u8, lost: u16) -> Option<()> {
        let (left, links) = (node.values[usize::from(cell)] & !lost, &self.links[usize::from(cell)]);
        node.values[usize::from(cell)] = left;
        node.houses |= links.houses;
        node.sums |= links.sums;
        if !is_open(left) {
            node.singles.flip(cell);
        }
        (left != 0).then_some(())
    }

    #[inline]
    pub fn naked_singles(&self, node: &mut Node<WORDS>) -> Option<()> {
        while let Some(cell) = node.singles.next() {
            node.open.flip(cell);
            let value = node.values[usize::from(cell)].trailing_zeros() as usize;
            self.clear(node, self.links[usize::from(cell)].peers, value)?;
        }
        Some(())
    }

    #[inline]
    pub fn hidden_singles(&self, node: &mut Node<WORDS>, cells: &[u8]) -> Option<()> {
        let [mut once, mut twice, mut placed] = [0; 3];
        for values in cells.iter().map(|&cell| node.values[usize::from(cell)]) {
            (once, twice) = (once | values, twice | once & values);
            placed |= if is_open(values) { 0 } else { values };
        }
        let hidden = once & !twice & !placed;
        for &cell in cells.iter().take_while(|_| hidden != 0) {
            match node.values[usize::from(cell)] & hidden {
                0 => {}
                own if is_open(own) => return None,
                own => self.keep(node, cell, own)?,
            }
        }
        (once == self.all()).then_some(())
    }
}
