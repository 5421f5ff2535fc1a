//! The rule of a killer's cages and a Kakuro's runs.

use std::sync::LazyLock;

use unriddle_core::wording::{list, number_word};
use unriddle_core::{Cell, Grid, Reason};
use unriddle_grid::Site;

use crate::{Conflict, Constraint, Domain, Store, Unit, Usage, Violation};

const DIGITS: usize = 9;
const LARGEST_SUM: usize = 45;

/// The sum of a set of values.
pub fn sum_of(values: Domain) -> usize {
    values.values().map(usize::from).sum()
}

/// The sets of so many different numbers from 1 to 9 that have a sum, in the order in which people list them.
pub fn combinations(count: usize, sum: usize) -> &'static [Domain] {
    static ALL: LazyLock<Vec<Vec<Domain>>> = LazyLock::new(|| {
        let mut all = vec![Vec::new(); (DIGITS + 1) * (LARGEST_SUM + 1)];
        for set in
            (0..1u32 << DIGITS).rev().map(|bits| Domain::from_bits(bits.reverse_bits() >> (31 - DIGITS)))
        {
            all[set.len() * (LARGEST_SUM + 1) + sum_of(set)].push(set);
        }
        all
    });
    if count > DIGITS || sum > LARGEST_SUM { &[] } else { &ALL[count * (LARGEST_SUM + 1) + sum] }
}

/// If so many different numbers up to `largest` cannot make a sum, what they can make: "from 3 to 17".
pub fn sums_instead_of(count: usize, largest: usize, sum: u64) -> Option<String> {
    let least = (count * (count + 1) / 2) as u64;
    let most = least + (count * (largest - count)) as u64;
    let range = || if least == most { least.to_string() } else { format!("from {least} to {most}") };
    (!(least..=most).contains(&sum)).then(range)
}

/// The cells of a unit hold different numbers, of at most 9, that have a sum.
pub struct DistinctSum {
    /// The cells, and a name such as "the 23 cage at r1c2".
    pub unit: Unit,
    /// Their sum.
    pub sum: usize,
    /// Where that is written.
    pub site: Site,
    /// How the tutor uses it.
    pub usage: Option<Usage>,
}

impl Constraint for DistinctSum {
    fn cells(&self) -> &[Cell] {
        &self.unit.cells
    }

    fn name(&self) -> String {
        self.unit.name.clone()
    }

    fn forbids_repeats(&self) -> bool {
        true
    }

    fn sites(&self) -> Vec<Site> {
        vec![self.site]
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let Unit { name, cells } = &self.unit;
        let mut placed = Domain::EMPTY;
        for value in cells.iter().filter_map(|&cell| store[cell].single()) {
            if placed.contains(value) {
                return store.fail(|| Reason::new("repeat", format!("{name} would have {value} twice")));
            }
            placed |= Domain::only(value);
        }
        let at_hand = store.union(cells);
        let fits = |&&set: &&Domain| {
            (set - at_hand).is_empty() && cells.iter().all(|&cell| !(store[cell] & set).is_empty())
        };
        let usable = combinations(cells.len(), self.sum)
            .iter()
            .filter(fits)
            .fold(Domain::EMPTY, |all, &set| all | set);
        if usable.is_empty() {
            return store.fail(|| Reason::new("combinations", format!("no combination is left for {name}")));
        }
        let left = usable - placed;
        for &cell in cells {
            if store[cell].single().is_none() {
                let reason =
                    || format!("what is left of {name} can be made only of {}", list(left.values(), "or"));
                store.keep(cell, left, || Reason::new("combinations", reason()))?;
            }
        }
        Ok(())
    }

    fn violations(&self, entries: &Grid, _: bool) -> Vec<Violation> {
        let Unit { name, cells } = &self.unit;
        let filled: Vec<Cell> = cells.iter().copied().filter(|&cell| entries[cell] != 0).collect();
        let repeat = |value: u8| {
            let cells: Vec<Cell> = filled.iter().copied().filter(|&cell| entries[cell] == value).collect();
            let text =
                || format!("{} {value}s in {name} ({})", number_word(cells.len()), list(&cells, "and"));
            (cells.len() > 1).then(|| Violation { text: text(), cells: cells.clone() })
        };
        let mut found: Vec<Violation> = (1..=DIGITS as u8).filter_map(repeat).collect();
        let sum: usize = filled.iter().map(|&cell| usize::from(entries[cell])).sum();
        if filled.len() == cells.len() && sum != self.sum {
            found.push(Violation { text: format!("{name} adds up to {sum}"), cells: filled });
        } else if filled.len() < cells.len() && sum >= self.sum {
            found.push(Violation {
                text: format!("{name} has reached {sum} before it is full"),
                cells: filled,
            });
        }
        found
    }

    /// Without this, a wrong start would show only at the last cell, which may be rows away.
    fn violations_up_to(&self, entries: &Grid, _: Cell) -> Vec<Violation> {
        let Unit { name, cells } = &self.unit;
        let used: Domain = cells.iter().map(|&cell| entries[cell]).filter(|&value| value != 0).collect();
        let count = cells.iter().filter(|&&cell| entries[cell] != 0).count();
        let has_them = |&set: &Domain| (used - set).is_empty();
        if used.len() == count && combinations(cells.len(), self.sum).iter().any(has_them) {
            return Vec::new();
        }
        let mut found = self.violations(entries, false);
        if found.is_empty() {
            let text = format!("no combination for {name} has {}", list(used.values(), "and"));
            found.push(Violation { text, cells: cells.clone() });
        }
        found
    }

    fn usage(&self) -> Option<Usage> {
        self.usage
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn combinations_come_smallest_first() {
        let listed = |count, sum| {
            Vec::from_iter(combinations(count, sum).iter().map(|set| Vec::from_iter(set.values())))
        };
        assert_eq!(listed(3, 9), [[1, 2, 6], [1, 3, 5], [2, 3, 4]]);
        assert_eq!(listed(2, 17), [[8, 9]]);
        assert!(listed(2, 18).is_empty() && listed(10, 45).is_empty());
    }
}
