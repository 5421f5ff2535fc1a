//! The description of a genre whose lines hold each number once, as probes.

use std::cell::RefCell;

use unriddle_core::Cell;
use unriddle_core::reasoning::{Attempt, Style};
use unriddle_grid::Board;

use super::asking::{rationale_of, run, standard_key};
use super::sets::Sets;
use crate::latin::{Family, Latin, LatinBoard, is_single};
use crate::probing::{Finding, Memo, RatedProbe, Rulebook};
use crate::tutor::{Claim, Phrasing, Rationale};
use crate::{Constraint, Constraints, Domain, Frame, Genre, Model, Store, Tier, Tiers, Usage};

const MOST_REMEMBERED: usize = 14_000;

#[derive(Clone, Copy)]
pub(super) enum Probe {
    /// A group of a line that has one empty cell.
    Last(usize),
    Single(usize),
    Set(Family, usize),
    /// One of the genre's constraints.
    Own(usize),
}

/// What a step settles, as candidates.
pub(super) enum Change {
    Place(usize),
    PlaceAll(Vec<usize>),
    Remove(Vec<usize>),
}

pub(super) struct LatinRulebook<'a> {
    genre: &'static Genre,
    board: &'a Board,
    latin: Latin<'a>,
    /// The standard number of each of the player's cells, in reading order. Constraints know only the player's.
    standard: Vec<usize>,
    /// In an order that depends only on the standard frame.
    constraints: RefCell<Constraints>,
    /// The standard numbers of each constraint's cells.
    scopes: Vec<Vec<usize>>,
    /// For a constraint and the state of its cells, whether it finds nothing. Most are asked the same again and again.
    is_quiet: Memo<(usize, u128), bool>,
    /// Where a constraint is shown its cells.
    store: RefCell<Store>,
}

impl<'a> LatinRulebook<'a> {
    pub fn new(genre: &'static Genre, board: &'a Board, style: &'a Style) -> Self {
        let size = board.size();
        let frame = Frame::standard(size, |frame| board.turned(frame));
        let mut constraints = genre.probes(board, style);
        constraints.sort_by_cached_key(|constraint| standard_key(&**constraint, frame));
        Self {
            genre,
            board,
            latin: Latin::new(&board.givens, frame, (1..=size as u8).collect(), &[], style),
            standard: board.givens.cells().map(|cell| frame.number(cell)).collect(),
            scopes: constraints
                .iter()
                .map(|it| it.cells().iter().map(|&cell| frame.number(cell)).collect())
                .collect(),
            is_quiet: Memo::new(MOST_REMEMBERED),
            constraints: constraints.into(),
            store: Store::for_the_tutor(board.extent(), genre.boards.alphabet(board, style)).into(),
        }
    }

    fn single(&self, board: &LatinBoard, group: usize) -> Finding<Change> {
        match board.groups[group] {
            0 if !self.latin.is_settled(board, group) => Finding::Broken,
            word if is_single(word) => Finding::Change(Change::Place(self.latin.first(group, word))),
            _ => Finding::Nothing,
        }
    }

    /// Shows a constraint its cells in a position, and asks it something.
    fn ask<T>(
        &self,
        index: usize,
        board: &LatinBoard,
        ask: impl FnOnce(&mut dyn Constraint, &mut Store) -> T,
    ) -> T {
        let (constraint, store) = (&mut *self.constraints.borrow_mut()[index], &mut *self.store.borrow_mut());
        for &cell in constraint.cells() {
            let number = store.number(cell);
            store.show(number, board.groups[self.standard[number]], board.filled[self.standard[number]]);
        }
        store.trail.clear();
        store.newly_entered.clear();
        ask(constraint, store)
    }

    fn deduce(&self, constraint: &mut dyn Constraint, store: &mut Store) -> Finding<Change> {
        let candidates =
            |number: usize, values: Domain| self.latin.members(self.standard[number], values.to_bits() >> 1);
        if run(constraint, store).is_err() {
            Finding::Broken
        } else if !store.newly_entered.is_empty() {
            let entered =
                store.newly_entered.iter().flat_map(|&number| candidates(number, store.domains[number]));
            Finding::Change(Change::PlaceAll(entered.collect()))
        } else if !store.trail.is_empty() {
            let gone = store
                .trail
                .iter()
                .flat_map(|&(number, before)| candidates(number, before - store.domains[number]));
            Finding::Change(Change::Remove(gone.collect()))
        } else {
            Finding::Nothing
        }
    }

    /// The candidates or the entry of each of some cells, if they fit in one number.
    fn packed(&self, board: &LatinBoard, cells: impl Iterator<Item = usize>) -> Option<u128> {
        let (width, mut bits) = (self.latin.size + 1, 0);
        let state = |cell: usize| {
            u128::from(
                board.groups[cell] << 1 | (1 << board.filled[cell]) & !1 | u32::from(board.filled[cell] != 0),
            )
        };
        let packed = cells.inspect(|_| bits += width).fold(0, |all: u128, cell| all << width | state(cell));
        (bits <= 128).then_some(packed)
    }

    /// The fewest lines that a change in any of some cells is sure to touch.
    fn lines_through(&self, cells: &[Cell]) -> u128 {
        let size = self.latin.size;
        let numbers = cells.iter().map(|&cell| self.latin.frame.number(cell));
        let [rows, columns] = numbers.fold([0u128; 2], |[rows, columns], number| {
            [rows | 1 << (number / size), columns | 1 << (size + number % size)]
        });
        if columns.count_ones() < rows.count_ones() { columns } else { rows }
    }
}

impl Rulebook for LatinRulebook<'_> {
    type State = LatinBoard;
    type Probe = Probe;
    type Change = Change;

    fn probes(&self) -> Vec<RatedProbe<Probe>> {
        let (size, houses, mut probes) = (self.latin.size, self.genre.houses, Vec::new());
        for (index, constraint) in self.constraints.borrow().iter().enumerate() {
            let Some(Usage { technique, tier, rating, .. }) = constraint.usage() else { continue };
            let watches = self.lines_through(constraint.cells());
            probes.push(RatedProbe { probe: Probe::Own(index), technique, rating, tier, watches });
        }
        let mut add = |probe, technique: &'static _, tier, line: usize| {
            probes.push(RatedProbe { probe, technique, rating: technique.rating, tier, watches: 1 << line });
        };
        (0..size * size)
            .for_each(|cell| add(Probe::Single(cell), houses.naked_single, Tier::Simple, cell / size));
        for (line, value) in (0..2 * size).flat_map(|line| (0..size).map(move |value| (line, value))) {
            let group = self.latin.group(line, value);
            add(Probe::Last(group), houses.last_value, Tier::Never, line);
            add(Probe::Single(group), houses.hidden_single, Tier::Simple, line);
        }
        probes.extend(Sets::all(size, houses).map(|Sets { family, members, technique, rating }| {
            RatedProbe {
                probe: Probe::Set(family, members),
                technique,
                rating,
                tier: if members == 2 { Tier::Hard } else { Tier::Never },
                watches: match family {
                    Family::Naked(line) | Family::Hidden(line) => 1 << line,
                    Family::Fish { .. } => u128::MAX,
                },
            }
        }));
        probes
    }

    fn start(&self, attempt: &Attempt) -> LatinBoard {
        self.latin.start(attempt)
    }

    fn position(&self, board: &LatinBoard) -> Attempt {
        self.latin.position(board)
    }

    fn left(&self, board: &LatinBoard) -> usize {
        board.left
    }

    fn find(&self, probe: Probe, board: &LatinBoard) -> Finding<Change> {
        match probe {
            Probe::Last(group) => match self.latin.house_and_value(group) {
                Some((line, _)) if self.latin.is_nearly_full(board, line) => self.single(board, group),
                _ => Finding::Nothing,
            },
            Probe::Single(group) => self.single(board, group),
            Probe::Set(family, count) => {
                family.first_set(&self.latin, &board.groups, count).map_or(Finding::Nothing, |set| {
                    Finding::Change(Change::Remove(set.removed(&self.latin, &board.groups).collect()))
                })
            }
            Probe::Own(index) => {
                let find = || self.ask(index, board, |constraint, store| self.deduce(constraint, store));
                let Some(state) = self.packed(board, self.scopes[index].iter().copied()) else {
                    return find();
                };
                let mut found = None;
                let is_quiet = self.is_quiet.recall((index, state), || !found.insert(find()).is_something());
                if is_quiet { Finding::Nothing } else { found.unwrap_or_else(find) }
            }
        }
    }

    fn fingerprint(&self, board: &LatinBoard, line: usize) -> Option<[u64; 2]> {
        let print = self.packed(board, self.latin.house(line))?;
        Some([print as u64, (print >> 64) as u64])
    }

    /// A fish of two lines has the number of its value among those of the rows, and then of the columns.
    fn key(&self, probe: &Probe) -> Option<usize> {
        let Probe::Set(Family::Fish { value, by_rows }, 2) = *probe else { return None };
        Some(usize::from(!by_rows) * self.latin.size + value)
    }

    /// Names the fish for which two parallel lines have the same two places.
    fn prefilter(&self, board: &LatinBoard, _touched: u128, tiers: Tiers, mut name: impl FnMut(usize)) {
        let (size, lines) = (self.latin.size, &board.groups[self.latin.area()..]);
        for (axis, lines) in lines.chunks_exact(size * size).enumerate().filter(|_| tiers.has(Tier::Hard)) {
            for value in 0..size {
                let places = lines[value..].iter().step_by(size);
                let mut pairs = places.filter(|&&word| is_single(word & word.wrapping_sub(1)));
                while let Some(pair) = pairs.next() {
                    if pairs.clone().any(|other| other == pair) {
                        name(axis * size + value);
                        break;
                    }
                }
            }
        }
    }

    fn surcharge(&self, probe: Probe, board: &LatinBoard) -> u16 {
        let Probe::Own(index) = probe else { return 0 };
        self.ask(index, board, |constraint, store| constraint.surcharge(store))
    }

    fn commit(&self, board: &mut LatinBoard, change: Change) {
        match change {
            Change::Place(candidate) => self.latin.place(board, candidate),
            Change::PlaceAll(candidates) => {
                candidates.into_iter().for_each(|candidate| self.latin.place(board, candidate))
            }
            Change::Remove(candidates) => {
                candidates.into_iter().for_each(|candidate| self.latin.remove(&mut board.groups, candidate))
            }
        }
    }

    fn touched(&self, before: &LatinBoard, after: &LatinBoard) -> u128 {
        // After the cells' groups come each line's.
        let [before, after] =
            [before, after].map(|board| board.groups[self.latin.area()..].chunks_exact(self.latin.size));
        let differs =
            |(one, other): (&[u32], &[u32])| one.iter().zip(other).fold(0, |any, (a, b)| any | a ^ b) != 0;
        let lines = before.zip(after).map(differs).enumerate();
        lines.fold(0, |lines, (line, differs)| lines | u64::from(differs) << line).into()
    }

    fn suppositions(&self, board: &LatinBoard) -> Vec<Claim> {
        self.latin.live(&board.groups).map(|candidate| self.latin.claim(candidate, true)).collect()
    }

    fn number(&self, claim: Claim) -> usize {
        self.latin.candidate_of(claim.cell, claim.value)
    }

    fn implied(&self, before: &LatinBoard, after: &LatinBoard) -> impl Iterator<Item = usize> {
        let values = before.filled.iter().zip(&after.filled).enumerate();
        values
            .filter(|(_, (before, after))| before < after)
            .map(|(cell, (_, &value))| self.latin.candidate(cell, usize::from(value) - 1))
    }

    fn merged(&self, one: &LatinBoard, other: &LatinBoard) -> Option<LatinBoard> {
        let mut merged = one.clone();
        for (cell, values) in one.filled.iter().zip(&other.filled).enumerate() {
            let is_possible = |board: &LatinBoard, value: u8| board.groups[cell] >> (value - 1) & 1 == 1;
            match values {
                (own, others) if own == others => {}
                (&value, 0) if is_possible(other, value) => {}
                (0, &value) if is_possible(&merged, value) => {
                    self.latin.place(&mut merged, self.latin.candidate(cell, usize::from(value) - 1));
                }
                _ => return None,
            }
        }
        merged.groups.iter_mut().zip(&other.groups).for_each(|(word, other)| *word &= other);
        Some(merged)
    }

    fn assume(&self, board: &mut LatinBoard, claim: Claim) -> bool {
        let candidate = self.latin.candidate_of(claim.cell, claim.value);
        let is_open = self.latin.is_live(&board.groups, candidate);
        if is_open {
            self.commit(
                board,
                if claim.holds { Change::Place(candidate) } else { Change::Remove(vec![candidate]) },
            );
        }
        is_open
    }

    fn tell(&self, probe: Probe, board: &LatinBoard) -> Rationale {
        match probe {
            Probe::Last(group) | Probe::Single(group) => self.latin.tell_single(board, group),
            Probe::Set(family, count) => {
                let Some(set) = family.first_set(&self.latin, &board.groups, count) else {
                    return Rationale::default();
                };
                let (mut rationale, mut crossing) =
                    (set.tell(&self.latin, &board.groups), set.crossing_cells(&self.latin));
                crossing.retain(|cell| !rationale.area.contains(cell));
                rationale.area.extend(crossing);
                rationale
            }
            Probe::Own(index) => self.ask(index, board, rationale_of),
        }
    }

    fn phrasing(&self) -> Phrasing<'_> {
        self.latin.phrasing()
    }

    fn model(&self) -> Model {
        self.genre.model(self.board)
    }
}
