//! Stars that fill the rows and columns without touching.

use unriddle_core::{Cell, OutOfBudget, Random, Search};
use unriddle_csp::latin::bits;

use super::Plan;

/// The rows that are tried before starting afresh, which is quicker than mending a bad start.
const PATIENCE: usize = 200;

/// The stars, in reading order.
pub(super) fn scatter(
    plan: Plan,
    random: &mut Random,
    search: &mut Search<'_>,
) -> Result<Vec<Cell>, OutOfBudget> {
    let mut patterns = vec![0u32];
    for _ in 0..plan.stars {
        let longer = |&pattern: &u32| {
            (pattern.checked_ilog2().map_or(0, |last| last + 2)..plan.size as u32)
                .map(move |column| pattern | 1 << column)
        };
        patterns = patterns.iter().flat_map(longer).collect();
    }
    let (rows, missing) = (vec![0; plan.size], vec![plan.stars as isize; plan.size]);
    let mut state = RowSearch { plan, patterns, rows, missing, patience: PATIENCE };
    while !state.finish(0, random) {
        search.spend(PATIENCE)?;
        state.patience = PATIENCE;
    }
    let stars = |(row, &pattern): (usize, &u32)| bits(pattern).map(move |column| Cell::new(row, column));
    Ok(state.rows.iter().enumerate().flat_map(stars).collect())
}

struct RowSearch {
    plan: Plan,
    /// The ways to fill one row.
    patterns: Vec<u32>,
    rows: Vec<u32>,
    /// For each column, the stars that it still needs.
    missing: Vec<isize>,
    patience: usize,
}

impl RowSearch {
    fn put(&mut self, row: usize, pattern: u32) {
        bits(std::mem::replace(&mut self.rows[row], pattern)).for_each(|column| self.missing[column] += 1);
        bits(pattern).for_each(|column| self.missing[column] -= 1);
    }

    /// Fills or clears a row, with the opposite one if the plan is symmetric. Says whether the row has stayed as put.
    fn put_both(&mut self, row: usize, pattern: u32) -> bool {
        self.put(row, pattern);
        if self.plan.is_symmetric {
            self.put(self.plan.size - 1 - row, pattern.reverse_bits() >> (32 - self.plan.size));
        }
        self.rows[row] == pattern
    }

    fn finish(&mut self, row: usize, random: &mut Random) -> bool {
        let (left, last) =
            (self.rows.iter().filter(|&&row| row == 0).count(), self.rows[row.saturating_sub(1)]);
        let touched = last | last << 1 | last >> 1;
        if left == 0 {
            return self.missing.iter().all(|&missing| missing == 0)
                && self.rows.get(row).is_none_or(|next| next & touched == 0);
        }
        // Two neighbouring columns can share only one star in every two rows.
        let fits = |(column, pair): (usize, &[isize])| {
            pair[0] >= 0
                && 2 * (pair[0] + pair[1]) + isize::from(last >> column & 3 != 0) <= left as isize + 1
        };
        if self.patience == 0 || !self.missing.windows(2).enumerate().all(fits) {
            return false;
        }
        self.patience -= 1;
        let full = self.missing.iter().rev().fold(0, |full, &missing| full << 1 | u32::from(missing == 0));
        let mut choices: Vec<u32> =
            self.patterns.iter().copied().filter(|pattern| pattern & (full | touched) == 0).collect();
        while !choices.is_empty() && self.patience > 0 {
            if self.put_both(row, choices.swap_remove(random.below(choices.len())))
                && self.finish(row + 1, random)
            {
                return true;
            }
            self.put_both(row, 0);
        }
        false
    }
}
