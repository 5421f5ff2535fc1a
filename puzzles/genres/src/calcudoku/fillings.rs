//! The ways to fill one cage.

use std::cell::OnceCell;

use unriddle_core::wording::list;
use unriddle_core::{Cell, Reason};
use unriddle_csp::{Conflict, Domain, Store};
use unriddle_grid::{Cage, Label, Line, Operation, Site};

/// How many partial fillings are tried for the table of a cage, and for a larger cage each time that it is asked.
const TRIALS: [usize; 2] = [20_000, 3_000];

/// A reason lists no more combinations or arrangements than this.
pub(super) const MOST_SHOWN: usize = 6;

/// The numbers of a filling without their order: four bits for how often each stands in it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Combination(u64);

impl Combination {
    pub fn of(filling: &[u8]) -> Self {
        Self(filling.iter().map(|value| 1 << (4 * value)).sum())
    }

    fn values(self) -> Vec<u8> {
        (1..16).flat_map(|value| std::iter::repeat_n(value, (self.0 >> (4 * value) & 15) as usize)).collect()
    }
}

const PACKED_CELLS: usize = 8;

/// The candidates of the first few cells, in 16 bits each.
fn packed(cells: impl Iterator<Item = Domain>) -> u128 {
    cells.take(PACKED_CELLS).fold(0, |all, values| all << 16 | u128::from(values.to_bits() as u16))
}

pub(super) struct Fillings {
    pub cage: Cage,
    pub size: usize,
    /// Every filling in turn, unless there are too many.
    table: OnceCell<Option<Vec<u8>>>,
    /// The first numbers of each of those, [`packed`], so that one comparison passes over most that do not fit.
    packed: OnceCell<Vec<u128>>,
}

impl Fillings {
    pub fn new(cage: Cage, size: usize) -> Self {
        Self { cage, size, table: OnceCell::new(), packed: OnceCell::new() }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cage.cells
    }

    pub fn sites(&self) -> Vec<Site> {
        self.cells().iter().copied().map(Site::Cell).collect()
    }

    fn table(&self) -> Option<&[u8]> {
        self.table.get_or_init(|| self.list(&|_| Domain::up_to(self.size), TRIALS[0])).as_deref()
    }

    /// False only if no numbers make the label.
    pub fn is_possible(&self) -> bool {
        // Most labels are made by one of the first fillings, and the table is then not needed.
        let mut found = Vec::new();
        self.extend(
            &|_| Domain::up_to(self.size),
            (&mut Vec::new(), Totals::NONE),
            &mut (2 * self.cells().len()),
            &mut found,
        );
        let is_within_reach = || self.operations().iter().any(|&it| self.is_within_reach(it));
        !found.is_empty() || self.table().map_or_else(is_within_reach, |table| !table.is_empty())
    }

    /// Whether the label lies between the least and the most that the cage can make, with no number twice in a line.
    fn is_within_reach(&self, operation: Operation) -> bool {
        [true, false].into_iter().all(|is_row| {
            let lines = (0..self.size).map(|index| Line { is_row, index });
            let counts = lines.map(|line| self.cells().iter().filter(|&&cell| line.has(cell)).count() as u8);
            let total = |value: &dyn Fn(u8) -> u8| {
                counts.clone().flat_map(|count| 0..count).map(value).fold(Totals::NONE, Totals::with)
            };
            let (least, most, target) =
                (total(&|rank| rank + 1), total(&|rank| self.size as u8 - rank), self.cage.label.target);
            match operation {
                Operation::Sum => (least.sum..=most.sum).contains(&target),
                Operation::Product => {
                    let rest = (2..=self.size as u64).fold(target, |mut rest, factor| {
                        while rest > 1 && rest.is_multiple_of(factor) {
                            rest /= factor;
                        }
                        rest
                    });
                    rest == 1
                        && least.product.is_some_and(|it| it <= target)
                        && most.product.is_none_or(|it| it >= target)
                }
                Operation::Difference | Operation::Quotient => {
                    least.may_make(operation, target, 0, self.size as u64)
                }
            }
        })
    }

    /// Visits each filling that fits the candidates. Gives `None`, having visited none, if there are too many.
    pub fn each(&self, store: &Store, mut visit: impl FnMut(&[u8])) -> Option<()> {
        let cells = self.cells();
        let Some(table) = self.table() else {
            return self
                .list(&|cell| store[cell], TRIALS[1])
                .map(|all| all.chunks_exact(cells.len()).for_each(visit));
        };
        let pack = |filling: &[u8]| packed(filling.iter().copied().map(Domain::only));
        let all = self.packed.get_or_init(|| table.chunks_exact(cells.len()).map(pack).collect());
        let barred = !packed(cells.iter().map(|&cell| store[cell]));
        for (index, _) in all.iter().enumerate().filter(|&(_, numbers)| numbers & barred == 0) {
            let filling = &table[index * cells.len()..][..cells.len()];
            if filling.iter().zip(cells).skip(PACKED_CELLS).all(|(&value, &cell)| store[cell].contains(value))
            {
                visit(filling);
            }
        }
        Some(())
    }

    /// Leaves each cell only the numbers that it has in the fillings that pass a test, unless there are too many.
    pub fn keep(
        &self,
        store: &mut Store,
        passes: impl Fn(&[u8]) -> bool,
        reason: impl Fn(&Store) -> Reason,
    ) -> Option<Result<(), Conflict>> {
        let mut allowed = [Domain::EMPTY; 81];
        self.each(store, |filling| {
            if passes(filling) {
                allowed.iter_mut().zip(filling).for_each(|(allowed, &value)| *allowed |= Domain::only(value));
            }
        })?;
        Some(store.keep_all(self.cells().iter().copied().zip(allowed.iter().copied()), reason))
    }

    /// The combinations of the fillings that fit and pass a test.
    pub fn combinations(&self, store: &Store, passes: impl Fn(&[u8]) -> bool) -> Option<Vec<Combination>> {
        let mut all = Vec::new();
        self.each(store, |filling| {
            let combination = Combination::of(filling);
            if !all.contains(&combination) && passes(filling) {
                all.push(combination);
            }
        })?;
        Some(all)
    }

    /// "the 12× cage at r1c1 can only be 2×6 or 3×4", if it has few combinations left.
    pub fn say_what_is_left(&self, store: &Store) -> Option<String> {
        let (name, left) = (self.cage.name(), self.combinations(store, |_| true)?);
        let is_left = |filling: &[u8]| left.contains(&Combination::of(filling));
        let has_lost_none =
            self.table().is_some_and(|table| table.chunks_exact(self.cells().len()).all(is_left));
        match left.len() {
            0 => Some(format!("nothing that is left can make {name}")),
            1..=MOST_SHOWN => Some(format!(
                "{name} can {}only be {}",
                if has_lost_none { "" } else { "now " },
                self.say(&left)
            )),
            _ => None,
        }
    }

    /// "the cells r1c1 and r1c2 must be (2, 6) or (6, 2)", if few of the fillings that fit pass a test, but some do.
    pub fn say_arrangements(&self, store: &Store, passes: impl Fn(&[u8]) -> bool) -> Option<String> {
        let mut ways = Vec::new();
        self.each(store, |filling| {
            if ways.len() <= MOST_SHOWN && passes(filling) {
                ways.push(format!("({})", Vec::from_iter(filling.iter().map(u8::to_string)).join(", ")));
            }
        })?;
        let is_short = (1..=MOST_SHOWN).contains(&ways.len());
        is_short.then(|| format!("the cells {} must be {}", list(self.cells(), "and"), list(ways, "or")))
    }

    /// "2×6 or 3×4".
    pub fn say(&self, combinations: &[Combination]) -> String {
        let mut sorted: Vec<Vec<u8>> = combinations.iter().map(|combination| combination.values()).collect();
        sorted.sort_unstable();
        let spell = |mut values: Vec<u8>| {
            let totals = values.iter().fold(Totals::NONE, |totals, &value| totals.with(value));
            let operation = self.operations().iter().find(|&&it| totals.make(it, self.cage.label.target));
            if matches!(operation, Some(Operation::Difference | Operation::Quotient)) {
                values.reverse();
            }
            let sign = String::from_iter(operation.map(|operation| operation.printed()));
            values.iter().map(u8::to_string).collect::<Vec<_>>().join(&sign)
        };
        list(sorted.into_iter().map(spell), "or")
    }

    fn operations(&self) -> &[Operation] {
        match &self.cage.label {
            Label { operation: Some(operation), .. } => std::slice::from_ref(operation),
            Label { operation: None, .. } => &Operation::ALL,
        }
    }

    fn list(&self, domain: &dyn Fn(Cell) -> Domain, mut trials: usize) -> Option<Vec<u8>> {
        let mut all = Vec::new();
        self.extend(domain, (&mut Vec::new(), Totals::NONE), &mut trials, &mut all).map(|()| all)
    }

    fn extend(
        &self,
        domain: &dyn Fn(Cell) -> Domain,
        (start, totals): (&mut Vec<u8>, Totals),
        trials: &mut usize,
        all: &mut Vec<u8>,
    ) -> Option<()> {
        *trials = trials.checked_sub(1)?;
        let (cells, target) = (self.cells(), self.cage.label.target);
        let (cell, left) = (cells[start.len()], cells.len() - start.len() - 1);
        let in_line = cells
            .iter()
            .zip(&*start)
            .filter(|(other, _)| other.row == cell.row || other.column == cell.column);
        for value in in_line.fold(domain(cell), |free, (_, &taken)| free - Domain::only(taken)).values() {
            let totals = totals.with(value);
            start.push(value);
            if left == 0 && self.operations().iter().any(|&it| totals.make(it, target)) {
                all.extend_from_slice(start);
            } else if left > 0
                && self
                    .operations()
                    .iter()
                    .any(|&it| totals.may_make(it, target, left as u64, self.size as u64))
            {
                self.extend(domain, (start, totals), trials, all)?;
            }
            start.pop();
        }
        Some(())
    }
}

/// What the operations need to know of some numbers. A product that is too large for any label stays so.
#[derive(Clone, Copy)]
struct Totals {
    sum: u64,
    product: Option<u64>,
    largest: u64,
}

impl Totals {
    const NONE: Self = Self { sum: 0, product: Some(1), largest: 0 };

    fn with(self, value: u8) -> Self {
        let value = u64::from(value);
        let product = self.product.and_then(|product| product.checked_mul(value));
        Self { sum: self.sum + value, product, largest: self.largest.max(value) }
    }

    fn make(self, operation: Operation, target: u64) -> bool {
        let Self { sum, product, largest } = self;
        match operation {
            Operation::Sum => sum == target,
            Operation::Difference => (2 * largest).checked_sub(sum) == Some(target),
            Operation::Product => product == Some(target),
            Operation::Quotient => {
                product.and_then(|product| product.checked_mul(target)) == Some(largest * largest)
            }
        }
    }

    /// False only if no `left` more numbers up to `size` could make the target.
    fn may_make(self, operation: Operation, target: u64, left: u64, size: u64) -> bool {
        match (operation, self.product) {
            (Operation::Sum, _) => (self.sum + left..=self.sum + left * size).contains(&target),
            (Operation::Difference, _) => target.saturating_add(self.sum + left) <= 2 * size,
            (Operation::Product, Some(product)) => {
                target.is_multiple_of(product)
                    && (1..=size.saturating_pow(left as u32)).contains(&(target / product))
            }
            (Operation::Quotient, Some(product)) => {
                (1..=size * size).contains(&target.saturating_mul(product))
            }
            (_, None) => false,
        }
    }
}
