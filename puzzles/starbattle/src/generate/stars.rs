//! Stars that fill the rows and columns without touching.

use unriddle_core::{Cell, OutOfBudget, Random, Search};
use unriddle_csp::latin::bits;

/// The rows that are tried before starting afresh, which is quicker than mending a bad start.
const PATIENCE: usize = 200;

pub(super) fn scatter(
    size: usize,
    stars: usize,
    random: &mut Random,
    search: &mut Search<'_>,
) -> Result<Vec<Cell>, OutOfBudget> {
    let mut patterns = vec![0u32];
    for _ in 0..stars {
        let longer = |&pattern: &u32| {
            (pattern.checked_ilog2().map_or(0, |last| last + 2)..size as u32)
                .map(move |column| pattern | 1 << column)
        };
        patterns = patterns.iter().flat_map(longer).collect();
    }
    let mut rows = Rows { patterns, rows: Vec::new(), missing: vec![stars; size], patience: 0 };
    while !rows.finish(random) {
        search.spend(PATIENCE)?;
        rows.patience = PATIENCE;
    }
    Ok(rows
        .rows
        .iter()
        .enumerate()
        .flat_map(|(row, &pattern)| bits(pattern).map(move |column| Cell::new(row, column)))
        .collect())
}

struct Rows {
    /// The ways to fill one row.
    patterns: Vec<u32>,
    rows: Vec<u32>,
    /// For each column, the stars that it still needs.
    missing: Vec<usize>,
    patience: usize,
}

impl Rows {
    fn finish(&mut self, random: &mut Random) -> bool {
        let (left, last) = (self.missing.len() - self.rows.len(), self.rows.last().copied().unwrap_or(0));
        // Two neighbouring columns can share only one star in every two rows.
        let fits = |(column, pair): (usize, &[usize])| {
            2 * (pair[0] + pair[1]) + usize::from(last >> column & 3 != 0) <= left + 1
        };
        if left == 0 || self.patience == 0 || !self.missing.windows(2).enumerate().all(fits) {
            return left == 0;
        }
        self.patience -= 1;
        let full = self.missing.iter().rev().fold(0, |full, &missing| full << 1 | u32::from(missing == 0));
        let barred = full | last | last << 1 | last >> 1;
        let mut choices: Vec<u32> =
            self.patterns.iter().copied().filter(|pattern| pattern & barred == 0).collect();
        while !choices.is_empty() && self.patience > 0 {
            let pattern = choices.swap_remove(random.below(choices.len()));
            self.rows.push(pattern);
            bits(pattern).for_each(|column| self.missing[column] -= 1);
            if self.finish(random) {
                return true;
            }
            self.rows.pop();
            bits(pattern).for_each(|column| self.missing[column] += 1);
        }
        false
    }
}
