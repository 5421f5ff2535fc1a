//! The description of any genre as probes: one for each constraint, and one for each cell's last candidate.

use std::cell::RefCell;

use unriddle_core::reasoning::{Attempt, Style};
use unriddle_core::{Cell, IndirectSort};
use unriddle_grid::Board;

use super::asking::{rationale_of, run, standard_key};
use super::candidates::{Candidates, Known};
use crate::probing::{Finding, Memo, RatedProbe, Rulebook};
use crate::tutor::{Claim, Phrasing, Rationale, allowed};
use crate::{Alphabet, Constraint, Constraints, Domain, Genre, Model, Store, Tier, Usage};

const MOST_REMEMBERED: usize = 56_000;
/// Rows have the lower half of a word of units, and columns the upper. On a larger board, lines share a bit.
const UNITS_EACH_WAY: usize = 64;

#[derive(Clone, Copy)]
pub(super) enum Probe {
    Single(Cell),
    Own(usize),
}

pub(super) struct ConstraintRulebook<'a> {
    genre: &'static Genre,
    board: &'a Board,
    style: &'a Style,
    alphabet: Alphabet,
    total: usize,
    /// Whether the standard order of the values is from the largest.
    is_relabelled: bool,
    /// The cells that are neither givens nor blocks, in standard order.
    open: Vec<Cell>,
    /// For each cell in reading order, the cells that cannot have its value.
    peers: Vec<Vec<Cell>>,
    /// In an order that depends only on the standard frame.
    constraints: RefCell<Constraints>,
    /// For a constraint and the fingerprint of its cells, whether it finds nothing.
    is_quiet: Memo<(usize, u128), bool>,
    /// Where a constraint is shown its cells.
    store: RefCell<Store>,
}

impl<'a> ConstraintRulebook<'a> {
    pub fn new(genre: &'static Genre, board: &'a Board, style: &'a Style) -> Self {
        let (frame, is_relabelled) = genre.standard_view(board);
        let (mut constraints, mut open) = (genre.probes(board, style), Vec::from_iter(board.open_cells()));
        constraints.sort_by_cached_key(|constraint| standard_key(&**constraint, frame));
        open.indirect_sort_by_key(|&cell| frame.number(cell));
        let mut peers = vec![Vec::new(); board.extent().area()];
        for rule in (genre.constraints)(board, style).iter().filter(|rule| rule.forbids_repeats()) {
            for &cell in rule.cells() {
                peers[board.givens.offset(cell)].extend(rule.cells().iter().filter(|&&peer| peer != cell));
            }
        }
        let alphabet = genre.boards.alphabet(board, style);
        Self {
            genre,
            board,
            style,
            alphabet,
            total: board.total(),
            is_relabelled,
            open,
            peers,
            constraints: constraints.into(),
            is_quiet: Memo::new(MOST_REMEMBERED),
            store: Store::for_the_tutor(board.extent(), alphabet).into(),
        }
    }

    fn enter(&self, state: &mut Candidates, cell: Cell, value: u8) {
        let is_possible = state.get(cell).candidates().contains(value);
        state.set(cell, if is_possible { Known::entered(value) } else { Known::open(Domain::EMPTY) });
        for &peer in &self.peers[self.board.givens.offset(cell)] {
            if state.get(peer).entry().is_none() {
                state.set(peer, Known::open(state.get(peer).candidates() - Domain::only(value)));
            }
        }
    }

    /// Where a cell has only two possibilities, to rule one out is to write in the other.
    fn narrowed(&self, candidates: Domain) -> Known {
        candidates
            .single()
            .filter(|_| !self.alphabet.has_notes())
            .map_or(Known::open(candidates), Known::entered)
    }

    /// Shows a constraint its cells in a position, and asks it something.
    fn ask<T>(
        &self,
        index: usize,
        state: &Candidates,
        ask: impl FnOnce(&mut dyn Constraint, &mut Store) -> T,
    ) -> T {
        let (constraint, store) = (&mut *self.constraints.borrow_mut()[index], &mut *self.store.borrow_mut());
        for &cell in constraint.cells() {
            let known = state.get(cell);
            store.show_domain(store.number(cell), known.candidates(), known.entry().is_some());
        }
        store.trail.clear();
        store.newly_entered.clear();
        ask(constraint, store)
    }

    fn deduce(&self, constraint: &mut dyn Constraint, store: &mut Store) -> Finding<Vec<(Cell, Known)>> {
        if run(constraint, store).is_err() {
            return Finding::Broken;
        }
        let now = |number: usize| (Cell::nth(number, store.extent.columns), store.domains[number]);
        let entered = store.newly_entered.iter().map(|&number| now(number));
        let mut change: Vec<_> = entered.map(|(cell, left)| (cell, Known::entered(left.lowest()))).collect();
        if change.is_empty() || !self.alphabet.has_notes() {
            let narrowed = store.trail.iter().map(|&(number, _)| now(number));
            change.extend(narrowed.map(|(cell, left)| (cell, self.narrowed(left))));
        }
        if change.is_empty() { Finding::Nothing } else { Finding::Change(change) }
    }

    fn single(state: &Candidates, cell: Cell) -> Finding<Vec<(Cell, Known)>> {
        let known = state.get(cell);
        match known.candidates().single() {
            Some(value) if known.entry().is_none() => Finding::Change(vec![(cell, Known::entered(value))]),
            None if known.candidates().is_empty() => Finding::Broken,
            _ => Finding::Nothing,
        }
    }

    /// The claim by which a what-if supposes a value. Its denial must be what the step then writes.
    fn supposition(&self, cell: Cell, value: u8) -> Claim {
        match self.alphabet {
            Alphabet::Numbers(_) => Claim { cell, value, holds: true },
            Alphabet::Marks(_) => Claim { cell, value: 1, holds: value == 1 },
            Alphabet::Bits | Alphabet::SunsAndMoons => Claim { cell, value: 3 - value, holds: false },
        }
    }
}

/// A hash of what is known of some cells, so long that no two positions will share one.
fn fingerprint(state: &Candidates, cells: &[Cell]) -> u128 {
    const ODD: u128 = 0x2360_ED05_1FC6_5DA4_4385_DF64_9FCC_F645;
    cells.chunks(8).fold(0, |print: u128, cells| {
        let packed =
            cells.iter().fold(0, |all: u128, &cell| all << 16 | u128::from(state.get(cell).to_bits()));
        (print.wrapping_mul(ODD).rotate_left(64).wrapping_mul(ODD)) ^ packed
    })
}

/// The bits of a cell's row and of its column.
fn units(cell: Cell) -> [u128; 2] {
    [1 << (cell.row % UNITS_EACH_WAY), 1 << (UNITS_EACH_WAY + cell.column % UNITS_EACH_WAY)]
}

/// The fewest lines that a change in any of some cells is sure to touch.
fn lines_through(cells: &[Cell]) -> u128 {
    let [rows, columns] = [0, 1].map(|axis| cells.iter().fold(0, |all: u128, &cell| all | units(cell)[axis]));
    if columns.count_ones() < rows.count_ones() { columns } else { rows }
}

impl Rulebook for ConstraintRulebook<'_> {
    type State = Candidates;
    type Probe = Probe;
    type Change = Vec<(Cell, Known)>;

    fn probes(&self) -> Vec<RatedProbe<Probe>> {
        let mut probes = Vec::new();
        for (index, constraint) in self.constraints.borrow().iter().enumerate() {
            let Some(Usage { technique, tier, rating, .. }) = constraint.usage() else { continue };
            let watches = lines_through(constraint.cells());
            probes.push(RatedProbe { probe: Probe::Own(index), technique, rating, tier, watches });
        }
        let technique = self.genre.houses.naked_single;
        probes.extend(self.open.iter().filter(|_| self.alphabet.has_notes()).map(|&cell| RatedProbe {
            probe: Probe::Single(cell),
            technique,
            rating: technique.rating,
            tier: Tier::Simple,
            watches: units(cell)[0],
        }));
        probes
    }

    fn start(&self, attempt: &Attempt) -> Candidates {
        let (givens, all) = (&self.board.givens, self.alphabet.domain());
        let mut state = Candidates::new(givens.extent(), Known::open(all));
        self.board.blocks().for_each(|(cell, _)| state.set(cell, Known::entered(0)));
        for &cell in self.open.iter().filter(|&&cell| attempt.entries[cell] == 0) {
            state.set(cell, self.narrowed(allowed(attempt, cell).map_or(all, |noted| noted & all)));
        }
        for cell in givens.cells() {
            match givens[cell].max(attempt.entries[cell]) {
                0 => {}
                value => self.enter(&mut state, cell, value),
            }
        }
        state
    }

    fn position(&self, state: &Candidates) -> Attempt {
        let mut position = Attempt::from(self.board.givens.clone());
        for &cell in &self.open {
            match state.get(cell).entry() {
                Some(value @ 1..) => position.entries[cell] = value,
                _ => position.note(cell, (state.get(cell).candidates() - Domain::only(0)).values()),
            }
        }
        position
    }

    fn left(&self, state: &Candidates) -> usize {
        self.total.saturating_sub(state.placed())
    }

    fn find(&self, probe: Probe, state: &Candidates) -> Finding<Self::Change> {
        let index = match probe {
            Probe::Single(cell) => return Self::single(state, cell),
            Probe::Own(index) => index,
        };
        let find = || self.ask(index, state, |constraint, store| self.deduce(constraint, store));
        let (print, mut found) = (fingerprint(state, self.constraints.borrow()[index].cells()), None);
        let is_quiet = self.is_quiet.recall((index, print), || !found.insert(find()).is_something());
        if is_quiet { Finding::Nothing } else { found.unwrap_or_else(find) }
    }

    fn surcharge(&self, probe: Probe, state: &Candidates) -> u16 {
        let Probe::Own(index) = probe else { return 0 };
        self.ask(index, state, |constraint, store| constraint.surcharge(store))
    }

    fn commit(&self, state: &mut Candidates, change: Self::Change) {
        for (cell, known) in change {
            match known.entry() {
                Some(value) => self.enter(state, cell, value),
                None => state.set(cell, known),
            }
        }
    }

    fn touched(&self, before: &Candidates, after: &Candidates) -> u128 {
        before.differences(after).flat_map(units).fold(0, |all, unit| all | unit)
    }

    fn suppositions(&self, state: &Candidates) -> Vec<Claim> {
        let open = self.open.iter().filter(|&&cell| state.get(cell).entry().is_none());
        open.flat_map(|&cell| {
            let mut values = Vec::from_iter(state.get(cell).candidates().values());
            if self.is_relabelled {
                values.reverse();
            }
            values.into_iter().map(move |value| self.supposition(cell, value))
        })
        .collect()
    }

    fn number(&self, Claim { cell, value, holds }: Claim) -> usize {
        let each = usize::from(self.alphabet.largest()) + 1;
        self.board.givens.offset(cell) * each + usize::from(value) - usize::from(!holds)
    }

    fn implied(&self, before: &Candidates, after: &Candidates) -> impl Iterator<Item = usize> {
        let entered = before.differences(after).filter_map(|cell| Some((cell, after.get(cell).entry()?)));
        entered
            .map(|(cell, value)| self.number(self.supposition(cell, value)))
            .collect::<Vec<_>>()
            .into_iter()
    }

    fn merged(&self, one: &Candidates, other: &Candidates) -> Option<Candidates> {
        let mut merged = one.clone();
        for cell in one.differences(other) {
            let [own, others] = [one, other].map(|state| state.get(cell));
            let left = Some(own.candidates() & others.candidates()).filter(|left| !left.is_empty())?;
            merged.set(cell, own.entry().or(others.entry()).map_or(Known::open(left), Known::entered));
        }
        Some(merged)
    }

    fn assume(&self, state: &mut Candidates, Claim { cell, value, holds }: Claim) -> bool {
        let known = state.get(cell);
        let is_open = known.entry().is_none() && known.candidates().contains(value);
        if is_open {
            let rest = known.candidates() - Domain::only(value);
            self.commit(state, vec![(cell, if holds { Known::entered(value) } else { self.narrowed(rest) })]);
        }
        is_open
    }

    fn tell(&self, probe: Probe, state: &Candidates) -> Rationale {
        let cell = match probe {
            Probe::Own(index) => return self.ask(index, state, rationale_of),
            Probe::Single(cell) => cell,
        };
        let reason = if state.get(cell).candidates().is_empty() {
            format!("nothing is left for {cell}")
        } else {
            format!("every other number is ruled out in {cell}")
        };
        Rationale::new(cell, [cell], reason).with_candidates()
    }

    fn phrasing(&self) -> Phrasing<'_> {
        Phrasing { style: self.style, alphabet: self.alphabet }
    }

    fn model(&self) -> Model {
        self.genre.model(self.board)
    }
}
