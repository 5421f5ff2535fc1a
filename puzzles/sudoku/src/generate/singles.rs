//! The ladder's singles and direct pointing, as an accelerator for digging. Whatever they fill, the ladder fills too.

use unriddle_core::reasoning::Rating;

use crate::explain::{DIRECT_HIDDEN, DIRECT_POINTING, HIDDEN_SINGLE, IN_A_LINE, NAKED_SINGLE};

/// The rows of the largest grid that is made.
pub(super) const LARGEST_SIZE: usize = 16;

/// A set of values for each box, each row and each column.
pub(super) type HouseMasks = [[u16; LARGEST_SIZE]; 3];

/// A cell's number, and its box, row and column.
#[derive(Clone, Copy)]
pub(super) struct CellAddress {
    pub cell: u8,
    pub houses: [u8; 3],
}

impl CellAddress {
    #[inline]
    pub fn house(self, kind: usize) -> usize {
        usize::from(self.houses[kind]) % LARGEST_SIZE
    }

    /// All that the cell's houses have.
    #[inline]
    pub fn union(self, sets: &HouseMasks) -> u16 {
        sets[0][self.house(0)] | sets[1][self.house(1)] | sets[2][self.house(2)]
    }
}

/// Which singles may be used.
#[derive(Clone, Copy)]
pub(super) struct Singles {
    /// Masks that are all ones if hidden singles in lines count, and naked ones.
    in_lines: u16,
    naked: u16,
    /// Whether [`Self::fill`] uses direct pointing. Beside naked singles it would add little.
    has_pointing: bool,
}

impl Singles {
    /// Those that are rated no higher than a ceiling, if any are.
    pub fn up_to(ceiling: Rating) -> Option<Self> {
        let from = |rating| if ceiling >= rating { !0 } else { 0 };
        let (in_lines, naked) = (from(HIDDEN_SINGLE.plus(IN_A_LINE)), from(NAKED_SINGLE.rating));
        let has_pointing = (DIRECT_POINTING.rating..NAKED_SINGLE.rating).contains(&ceiling);
        (ceiling >= HIDDEN_SINGLE.rating).then_some(Self { in_lines, naked, has_pointing })
    }

    /// Whether they do nearly all that the ladder can up to a ceiling. The direct techniques, taken together, seldom do
    /// what naked singles cannot.
    pub fn match_the_ladder(ceiling: Rating) -> bool {
        (HIDDEN_SINGLE.rating..DIRECT_POINTING.rating).contains(&ceiling)
            || ceiling == DIRECT_HIDDEN[1].rating
    }

    pub fn has_naked(self) -> bool {
        self.naked != 0
    }

    /// The candidate that is a single, or 0, given the values with one place in the cell's box and in its other houses.
    #[inline]
    pub fn among(self, candidates: u16, in_box: u16, elsewhere: u16) -> u16 {
        let naked = if candidates & candidates.wrapping_sub(1) == 0 { self.naked } else { 0 };
        candidates & (in_box | elsewhere & self.in_lines | naked)
    }

    /// Fills cells, which leave `open`, until `is_done` or no single is left. Says which of those it was.
    pub fn fill(
        self,
        open: &mut Vec<(CellAddress, u16)>,
        mut placed: HouseMasks,
        all: u16,
        is_done: impl Fn(&[(CellAddress, u16)]) -> bool,
    ) -> bool {
        while !is_done(open) {
            let [mut once, mut twice] = [[[0; LARGEST_SIZE]; 3]; 2];
            for (address, candidates) in open.iter_mut() {
                *candidates = all & !address.union(&placed);
                for kind in 0..3 {
                    twice[kind][address.house(kind)] |= once[kind][address.house(kind)] & *candidates;
                    once[kind][address.house(kind)] |= *candidates;
                }
            }
            let mut kept = 0;
            for index in 0..open.len() {
                let (address, candidates) = open[index];
                let alone = |kind: usize| !twice[kind][address.house(kind)];
                let value = self.among(candidates, alone(0), alone(1) | alone(2));
                (0..3).for_each(|kind| placed[kind][address.house(kind)] |= value);
                open[kept] = (address, candidates);
                kept += usize::from(value == 0);
            }
            if kept < open.len() {
                open.truncate(kept);
                continue;
            }
            let pointed = || direct_pointing(open, 1).or_else(|| direct_pointing(open, 2));
            let Some((index, value)) = self.has_pointing.then(pointed).flatten() else { return false };
            let (address, _) = open.swap_remove(index);
            (0..3).for_each(|kind| placed[kind][address.house(kind)] |= value);
        }
        true
    }
}

/// An open cell that is the last place for a value in its box, once another box has claimed a line of this kind for it.
fn direct_pointing(open: &[(CellAddress, u16)], kind: usize) -> Option<(usize, u16)> {
    // The candidates where each box crosses each line.
    let mut crossings = [[0; LARGEST_SIZE]; LARGEST_SIZE];
    open.iter().for_each(|&(at, candidates)| crossings[at.house(0)][at.house(kind)] |= candidates);
    let in_one_line = crossings.map(|lines| just_once(lines.into_iter()));
    let mut claimed = [0; LARGEST_SIZE];
    open.iter()
        .for_each(|&(at, candidates)| claimed[at.house(kind)] |= candidates & in_one_line[at.house(0)]);
    open.iter().find_map(|&(at, candidates)| {
        let lost = candidates & claimed[at.house(kind)] & !in_one_line[at.house(0)];
        let is_left = |cell: CellAddress| cell.house(0) == at.house(0) && cell.house(kind) != at.house(kind);
        let left = || open.iter().filter(|(cell, _)| is_left(*cell)).map(|&(_, candidates)| candidates);
        let singles = if lost == 0 { 0 } else { lost & just_once(left()) };
        let value = Some(singles & singles.wrapping_neg()).filter(|&value| value != 0)?;
        Some((open.iter().position(|&(cell, candidates)| is_left(cell) && candidates & value != 0)?, value))
    })
}

/// The values that are in exactly one of some sets.
fn just_once(sets: impl Iterator<Item = u16>) -> u16 {
    let (once, twice) = sets.fold((0, 0), |(once, twice), set| (once | set, twice | once & set));
    once & !twice
}
