//! Subsets and fish: some groups whose members all lie in as many other groups, which then have room for no more.

use std::ops::ControlFlow;

use unriddle_core::Cell;
use unriddle_core::wording::number_word;

use super::{Latin, bits};
use crate::tutor::Rationale;

/// A square table of candidates, whose rows are groups and whose columns are groups too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// The cells of a house, against its values.
    Naked(usize),
    /// The values of a house, against its cells.
    Hidden(usize),
    /// One value's places in each line, against the lines that cross those.
    Fish {
        /// The value.
        value: usize,
        /// Whether the lines are rows.
        by_rows: bool,
    },
}

impl Family {
    /// Every family of fish in a grid of this size.
    pub fn fish(size: usize) -> impl Iterator<Item = Self> {
        [true, false]
            .into_iter()
            .flat_map(move |by_rows| (0..size).map(move |value| Self::Fish { value, by_rows }))
    }

    #[inline]
    fn base(self, latin: &Latin<'_>, index: usize) -> usize {
        match self {
            Self::Naked(house) => latin.cell_at(house, index),
            Self::Hidden(house) => latin.group(house, index),
            Self::Fish { value, by_rows } => {
                latin.group(if by_rows { index } else { latin.size + index }, value)
            }
        }
    }

    fn transposed(self) -> Self {
        match self {
            Self::Naked(house) => Self::Hidden(house),
            Self::Hidden(house) => Self::Naked(house),
            Self::Fish { value, by_rows } => Self::Fish { value, by_rows: !by_rows },
        }
    }

    /// Visits each set of `count` rows, with two members or more in each, that is confined to `count` columns.
    pub fn each_set<B>(
        self,
        latin: &Latin<'_>,
        groups: &[u32],
        count: usize,
        mut visit: impl FnMut(Confinement) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (mut rows, mut length) = ([(0, 0); 32], 0);
        for index in 0..latin.size {
            let word = groups[self.base(latin, index)];
            rows[length] = (1 << index, word);
            length += usize::from(word & word.wrapping_sub(1) != 0 && has_at_most(word, count));
        }
        unions(&rows[..length], count, count, (0, 0), &mut |bases, covers| {
            if covers.count_ones() as usize == count {
                visit(Confinement { family: self, bases, covers })
            } else {
                ControlFlow::Continue(())
            }
        })
    }

    /// The first such set that rules something out.
    pub fn first_set(self, latin: &Latin<'_>, groups: &[u32], count: usize) -> Option<Confinement> {
        let useful = |set: Confinement| {
            set.removed(latin, groups).next().map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(set))
        };
        self.each_set(latin, groups, count, useful).break_value()
    }
}

/// Whether a word has no more than `count` bits. For a small count this beats counting them.
#[inline]
pub fn has_at_most(word: u32, count: usize) -> bool {
    (0..count).fold(word, |rest, _| rest & rest.wrapping_sub(1)) == 0
}

/// Visits each choice of `count` more rows, given as (bit, word), whose words have at most `most` bits in all.
pub fn unions<B>(
    rows: &[(u32, u32)],
    count: usize,
    most: usize,
    (chosen, union): (u32, u32),
    visit: &mut impl FnMut(u32, u32) -> ControlFlow<B>,
) -> ControlFlow<B> {
    if count == 0 {
        return visit(chosen, union);
    }
    for (index, &(bit, word)) in rows.iter().enumerate().take((rows.len() + 1).saturating_sub(count)) {
        if has_at_most(union | word, most) {
            unions(&rows[index + 1..], count - 1, most, (chosen | bit, union | word), visit)?;
        }
    }
    ControlFlow::Continue(())
}

/// Some rows of a [`Family`] that are confined to as many columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Confinement {
    /// The table.
    pub family: Family,
    /// A bit for each of the rows.
    pub bases: u32,
    /// A bit for each of the columns.
    pub covers: u32,
}

impl Confinement {
    /// The groups that are confined.
    pub fn premises(self, latin: &Latin<'_>) -> impl Iterator<Item = usize> + Clone {
        bits(self.bases).map(move |index| self.family.base(latin, index))
    }

    /// The candidates that it rules out.
    pub fn removed(self, latin: &Latin<'_>, groups: &[u32]) -> impl Iterator<Item = usize> {
        let covers = bits(self.covers).map(move |index| self.family.transposed().base(latin, index));
        covers.flat_map(move |group| latin.members(group, groups[group] & !self.bases))
    }

    /// The cells of the lines that a fish clears.
    pub fn crossing_cells(self, latin: &Latin<'_>) -> Vec<Cell> {
        let Family::Fish { by_rows, .. } = self.family else { return Vec::new() };
        let lines = bits(self.covers).map(|line| if by_rows { latin.size + line } else { line });
        latin.cells(lines.flat_map(|line| latin.house(line)))
    }

    /// The premises, as a clause.
    pub fn reason(self, latin: &Latin<'_>) -> String {
        let offsets = |house: usize, offsets: u32| {
            latin.say_cells(bits(offsets).map(|offset| latin.cell_at(house, offset)), "and")
        };
        let count = number_word(self.bases.count_ones() as usize);
        match self.family {
            Family::Naked(house) => {
                let (cells, values) = (offsets(house, self.bases), latin.say_values(self.covers, "and"));
                format!(
                    "{cells} have only {values} between them, and use up those {count} in {}",
                    latin.say_house(house)
                )
            }
            Family::Hidden(house) => {
                let (cells, values) = (offsets(house, self.covers), latin.say_values(self.bases, "and"));
                format!(
                    "in {}, the numbers {values} fit only in {cells}, and fill those {count} cells",
                    latin.say_house(house)
                )
            }
            Family::Fish { value, by_rows } => {
                let [bases, covers] = [(self.bases, by_rows), (self.covers, !by_rows)]
                    .map(|(lines, are_rows)| say_parallel(latin, lines, are_rows));
                let value = latin.say_value(value);
                format!(
                    "{bases} each need the number {value}, and have room for it only in {covers}. Their {count} {value}s must go one in each of {covers}, which leaves none for the other cells there"
                )
            }
        }
    }

    /// Why it holds.
    pub fn tell(self, latin: &Latin<'_>, groups: &[u32]) -> Rationale {
        let rationale = match self.family {
            Family::Naked(house) | Family::Hidden(house) => latin.about_house(house, self.reason(latin)),
            Family::Fish { by_rows, .. } => {
                let cells = bits(self.bases)
                    .flat_map(|line| latin.house(if by_rows { line } else { latin.size + line }));
                Rationale::new(
                    say_parallel(latin, self.bases, by_rows),
                    latin.cells(cells),
                    self.reason(latin),
                )
            }
        };
        latin.citing(rationale, self.premises(latin), groups).with_candidates()
    }
}

fn say_parallel(latin: &Latin<'_>, lines: u32, are_rows: bool) -> String {
    latin.say_lines(bits(lines).map(|line| if are_rows { line } else { latin.size + line }))
}
