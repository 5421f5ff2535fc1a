//! The rule of a cage, and what a person sees in one cage by itself.

use std::rc::Rc;

use unriddle_core::reasoning::Technique;
use unriddle_core::wording::list;
use unriddle_core::{Cell, Grid, Reason};
use unriddle_csp::{Conflict, Constraint, Domain, Store, Tier, Usage, Violation};
use unriddle_grid::{Label, Operation, Site};

use super::fillings::Fillings;

pub(super) const ONE_CELL: Technique =
    Technique::new("one-cell cage", 10, "A cage of one cell holds the number on its label.");
pub(super) const LAST_CELL: Technique = Technique::new(
    "last cell of a cage",
    11,
    "A cage has one empty cell, and only one number there makes its label.",
);
pub(super) const ONLY_COMBINATION: Technique = Technique::new(
    "only combination",
    12,
    "Only one set of numbers makes a cage's label, so its cells can hold no others.",
);
pub(super) const COMBINATIONS: Technique = Technique::new(
    "cage combinations",
    13,
    "List the sets of numbers that make a cage's label. A number that is in none of them is ruled out of the cage.",
);
pub(super) const ARRANGEMENTS: Technique = Technique::new(
    "cage arrangements",
    17,
    "Try each combination of a cage in its cells, in every order. A number that a cell has in none of those is ruled out.",
);

/// In tenths: one for each combination beyond two, or two for each doubling of the arrangements beyond two.
const MOST_SURCHARGE: u16 = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CageTechnique {
    /// As the arrangements, for the solver and the check.
    Rule,
    LastCell,
    OnlyCombination,
    Combinations,
    Arrangements,
}

pub(super) struct CageStep {
    pub fillings: Rc<Fillings>,
    pub technique: CageTechnique,
}

pub(super) fn of(fillings: &Rc<Fillings>) -> impl Iterator<Item = CageStep> {
    let techniques = [
        CageTechnique::LastCell,
        CageTechnique::OnlyCombination,
        CageTechnique::Combinations,
        CageTechnique::Arrangements,
    ];
    let count = if fillings.cells().len() == 1 { 1 } else { techniques.len() };
    techniques.into_iter().take(count).map(|technique| CageStep { fillings: fillings.clone(), technique })
}

impl CageStep {
    fn reason(&self, text: String) -> Reason {
        Reason::new("cage", text)
    }

    fn enter_last(&self, store: &mut Store) -> Result<(), Conflict> {
        let (cells, name) = (self.cells(), || self.name());
        if let &[cell] = cells {
            let target = self.fillings.cage.label.target;
            return store.enter(cell, target as u8, || {
                self.reason(format!("{cell} is a cage by itself, labelled {target}"))
            });
        }
        let mut open = (0..cells.len()).filter(|&index| store.entry(cells[index]).is_none());
        let (Some(last), None) = (open.next(), open.next()) else { return Ok(()) };
        let mut values = Domain::EMPTY;
        self.fillings.each(store, |filling| values |= Domain::only(filling[last]));
        let Some(value) = values.single() else { return Ok(()) };
        let said = store.is_recorded().then(|| self.fillings.combinations(store, |_| true)).flatten();
        store.enter(cells[last], value, || {
            let sum = self.fillings.say(&said.unwrap_or_default());
            self.reason(format!("{} has one empty cell, and can only be {sum}", name()))
        })
    }

    /// Leaves the empty cells only the numbers that any of them has in any filling.
    fn keep_combinations(&self, store: &mut Store) -> Result<(), Conflict> {
        let cells = self.cells();
        let open = (0..cells.len())
            .filter(|&index| store.entry(cells[index]).is_none())
            .fold(0u128, |all, index| all | 1 << index);
        let is_open = move |index: &usize| open >> index & 1 == 1;
        let mut values = Domain::EMPTY;
        let mut gather = |filling: &[u8]| {
            (0..filling.len()).filter(is_open).for_each(|index| values |= Domain::only(filling[index]))
        };
        if open == 0 || self.fillings.each(store, &mut gather).is_none() {
            return Ok(());
        }
        let limits = (0..cells.len()).filter(is_open).map(|index| (cells[index], values));
        let finds_nothing = || limits.clone().all(|(cell, _)| (store[cell] - values).is_empty());
        if self.technique == CageTechnique::OnlyCombination
            && (finds_nothing() || self.count_combinations(store) > 1)
        {
            return Ok(());
        }
        store.keep_all(limits, |store| {
            let entries: Vec<u8> = cells.iter().filter_map(|&cell| store.entry(cell)).collect();
            self.reason(match self.fillings.say_what_is_left(store) {
                Some(left) if entries.is_empty() => left,
                Some(left) => format!("{left}, and has its {}", list(entries, "and")),
                None => format!(
                    "the combinations of {} leave only {} for its empty cells",
                    self.name(),
                    list(values.values(), "and")
                ),
            })
        })
    }

    fn count_combinations(&self, store: &Store) -> usize {
        self.fillings.combinations(store, |_| true).map_or(usize::MAX, |all| all.len())
    }

    fn keep_arrangements(&self, store: &mut Store) -> Result<(), Conflict> {
        let reason = |store: &Store| {
            let (name, mut ways) = (self.name(), 0usize);
            if let Some(arrangements) = self.fillings.say_arrangements(store, |_| true) {
                return self.reason(format!(
                    "to make {name} from its candidates, with no number twice in a line, {arrangements}"
                ));
            }
            self.fillings.each(store, |_| ways += 1);
            self.reason(match (ways, self.fillings.say_what_is_left(store)) {
                (0, Some(nothing)) => nothing,
                (_, Some(left)) => format!("{left}, and some candidates fit no order of those numbers"),
                (count, None) => {
                    format!("{name} can be filled in {count} ways, and some candidates are in none of them")
                }
            })
        };
        self.fillings.keep(store, |_| true, reason).unwrap_or_else(|| self.keep_within_reach(store))
    }

    /// All that is quick to say of a cage with very many fillings.
    fn keep_within_reach(&self, store: &mut Store) -> Result<(), Conflict> {
        let (cells, Label { target, operation }) = (self.cells(), self.fillings.cage.label);
        let [least, most] = [Domain::lowest, Domain::highest]
            .map(|end| cells.iter().map(|&cell| u64::from(end(store[cell]))).sum::<u64>());
        let limit = |&cell: &Cell| {
            let own = store[cell];
            let others = [least - u64::from(own.lowest()), most - u64::from(own.highest())];
            let fits = |&value: &u8| match operation {
                Some(Operation::Sum) => {
                    (others[0] + u64::from(value)..=others[1] + u64::from(value)).contains(&target)
                }
                Some(Operation::Product) => target.is_multiple_of(value.into()),
                _ => true,
            };
            (cell, own.values().filter(fits).collect())
        };
        let limits: Vec<(Cell, Domain)> = cells.iter().map(limit).collect();
        store.keep_all(limits.into_iter(), |_| {
            self.reason(format!("some numbers would leave {} out of reach", self.name()))
        })
    }
}

impl Constraint for CageStep {
    fn cells(&self) -> &[Cell] {
        self.fillings.cells()
    }

    fn name(&self) -> String {
        self.fillings.cage.name()
    }

    fn sites(&self) -> Vec<Site> {
        self.fillings.sites()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        match self.technique {
            CageTechnique::LastCell => self.enter_last(store),
            CageTechnique::OnlyCombination | CageTechnique::Combinations => self.keep_combinations(store),
            CageTechnique::Rule | CageTechnique::Arrangements => self.keep_arrangements(store),
        }
    }

    fn is_costly(&self) -> bool {
        self.cells().len() > 3
    }

    fn violations(&self, entries: &Grid, _: bool) -> Vec<Violation> {
        let cells: Vec<Cell> = self.cells().iter().copied().filter(|&cell| entries[cell] != 0).collect();
        let mut values: Vec<u64> = cells.iter().map(|&cell| entries[cell].into()).collect();
        values.sort_unstable();
        let (Label { target, operation }, open) =
            (self.fillings.cage.label, (self.cells().len() - cells.len()) as u64);
        let Some((&largest, others)) = values.split_last() else { return Vec::new() };
        let product =
            |values: &[u64]| values.iter().try_fold(1u64, |product, &value| product.checked_mul(value));
        let holds = |operation: Operation| match (operation, open) {
            (Operation::Sum, 0) => values.iter().sum::<u64>() == target,
            (Operation::Sum, _) => values.iter().sum::<u64>() + open <= target,
            (Operation::Product, 0) => product(&values) == Some(target),
            (Operation::Product, _) => product(&values).is_some_and(|product| target.is_multiple_of(product)),
            (Operation::Difference, 0) => largest.checked_sub(others.iter().sum()) == Some(target),
            (Operation::Quotient, 0) => {
                product(others).and_then(|by| by.checked_mul(target)) == Some(largest)
            }
            (Operation::Difference | Operation::Quotient, _) => true,
        };
        if operation.map_or_else(|| Operation::ALL.into_iter().any(holds), holds) {
            return Vec::new();
        }
        vec![Violation {
            text: format!("{} cannot be made with {}", self.name(), list(values, "and")),
            cells,
        }]
    }

    fn usage(&self) -> Option<Usage> {
        // In a what-if, the arrangements do all that the simpler steps do.
        let (technique, tier, most_surcharge) = match self.technique {
            CageTechnique::Rule => return None,
            CageTechnique::LastCell if self.cells().len() == 1 => (&ONE_CELL, Tier::Simple, 0),
            CageTechnique::LastCell => (&LAST_CELL, Tier::Never, 0),
            CageTechnique::OnlyCombination => (&ONLY_COMBINATION, Tier::Never, 0),
            CageTechnique::Combinations => (&COMBINATIONS, Tier::Never, MOST_SURCHARGE),
            CageTechnique::Arrangements => (&ARRANGEMENTS, Tier::Simple, MOST_SURCHARGE),
        };
        Some(Usage { most_surcharge, ..Usage::new(technique, tier) })
    }

    fn surcharge(&mut self, store: &Store) -> u16 {
        let mut ways = 0usize;
        let tenths = match self.technique {
            CageTechnique::Combinations => self.count_combinations(store).saturating_sub(2),
            CageTechnique::Arrangements => self
                .fillings
                .each(store, |_| ways += 1)
                .map_or(usize::MAX, |()| 2 * (ways / 2).max(1).ilog2() as usize),
            _ => 0,
        };
        tenths.min(MOST_SURCHARGE.into()) as u16
    }
}
