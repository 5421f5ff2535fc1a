//! Reads a board of numbers: which are the puzzle, which are the player's, and which are in doubt.
//!
//! The rules, which the kind supplies, may settle doubtful print, but not clear print. They never change what the player wrote: that
//! mistake is what the user came to find.

mod alphabet;
mod attribution;
mod clear;
mod handwriting;
mod notes;
mod outline;
mod print_odds;
mod typed;
mod verifier;

use std::collections::BTreeMap;

use alphabet::Alphabet;
use attribution::{Attributions, EntryOdds};
use print_odds::{PrintOdds, cost_of};
use unriddle_core::wording::quoted;
use unriddle_core::{Cell, Enumerate, Error, Grid, Place, Search, symbol, value_of};
use unriddle_raster::stats::argmax;
use verifier::Verifier;

use crate::reading::{IMPROPER, Proof, Validity};
use crate::{Correction, Fix, GridScan, Guess, Reading, Role, Sign};

/// An entry that is less sure than this is shown to the user. Nothing can confirm it.
const SURE_ENTRY: f32 = 0.9;
/// Writing one particular wrong value is about this likely, so a reading with these odds rivals it.
const RIVAL: f32 = 0.005;
/// A place is shown to the user if it is this likely to hold some sign that the puzzle does not use.
const FOREIGN: f32 = 0.3;
/// How much less likely each way to tell givens from entries is than the one before.
const NEXT_SPLIT: f32 = 0.2;
const SWAPPED: &str =
    "The plainer digits are no proper puzzle, so those of the other colour are taken for the givens.";
const UNPROVED: &str =
    "This puzzle is too hard to solve while it is read, so the rules could not confirm the reading.";

/// Makes a puzzle from the places that have print, and their values.
pub type Build<'a, P> = &'a dyn Fn(&[(Place, u8)]) -> Result<P, Error>;

/// Writes those in the text form.
pub type Spell<'a> = &'a dyn Fn(&[(Place, u8)]) -> String;

/// What each place of a board may hold.
pub struct Numbers<'a> {
    board: &'a GridScan<'a>,
    alphabet: Alphabet,
    /// For each slot, the probability of no value and of each value. They may add up to less than 1.
    values: Vec<Vec<f32>>,
    /// For each slot, whether it is so clear that the rules may not change its value.
    clear: Vec<bool>,
    /// What the user has said that each slot holds.
    fixes: Vec<Option<(u8, Option<Role>)>>,
    /// The candidates that the user has said are noted.
    notes: BTreeMap<Cell, Vec<u8>>,
}

impl<'a> Numbers<'a> {
    /// Fails if a correction does not fit the board.
    pub fn of(board: &'a GridScan<'a>, fixes: &[Fix]) -> Result<Self, Error> {
        let (size, alphabet) = (board.size(), Alphabet::of(&board.slots, board.size()));
        let values: Vec<_> = board.slots.iter().map(|slot| alphabet.values(&slot.odds)).collect();
        let clear = clear::places(&board.slots, &values);
        let mut numbers = Self {
            board,
            alphabet,
            values,
            clear,
            fixes: vec![None; board.slots.len()],
            notes: BTreeMap::new(),
        };
        for fix in fixes {
            let index = board
                .slots
                .iter()
                .position(|slot| slot.place == fix.place)
                .ok_or_else(|| fix.outside(size))?;
            let value = value_of(fix.value)
                .filter(|&value| usize::from(value) <= size && !(size > 9 && fix.value == '0'))
                .ok_or_else(|| {
                    fix.refusal(format!(
                        "{} is not from 1 to {}, as the reading writes values, or . for a blank",
                        quoted(fix.value),
                        symbol(size as u8)
                    ))
                })?;
            if fix.role == Some(Role::Entry) && fix.place.cell(size).is_none() {
                return Err(fix.refusal("a clue cannot be an entry"));
            }
            numbers.fixes[index] = Some((value, fix.role));
            match (fix.place.cell(size), fix.candidates().last()) {
                (None, None) => {}
                (None, Some(_)) => return Err(fix.refusal("a clue has no candidates")),
                (_, Some(last)) if usize::from(last) > size => {
                    return Err(fix.refusal(format!("candidates go up to {}", symbol(size as u8))));
                }
                (Some(cell), _) => drop(numbers.notes.insert(cell, fix.candidates().collect())),
            }
        }
        Ok(numbers)
    }

    /// How many of the places that `among` accepts probably hold a value.
    pub fn count(&self, among: impl Fn(Place) -> bool) -> usize {
        self.marked().filter(|&index| among(self.board.slots[index].place)).count()
    }

    /// How many of the places that `among` accepts probably hold print that is no value.
    pub fn count_foreign(&self, among: impl Fn(Place) -> bool) -> usize {
        (0..self.values.len())
            .filter(|&index| {
                among(self.board.slots[index].place)
                    && self.foreign_odds(index) > 0.8
                    && self.board.slots[index].odds.hand < 0.0
            })
            .count()
    }

    fn foreign_odds(&self, index: usize) -> f32 {
        1.0 - self.values[index].iter().sum::<f32>()
    }

    fn marked(&self) -> impl Iterator<Item = usize> {
        (0..self.values.len()).filter(|&index| self.values[index][1..].iter().sum::<f32>() > 0.5)
    }

    fn is_cell(&self, index: usize) -> bool {
        index < self.board.cells().len()
    }

    fn print(&self, by_player: &EntryOdds) -> PrintOdds {
        let odds = |(index, values): (usize, &Vec<f32>)| -> Vec<f32> {
            if let Some((value, _)) = self.fixes[index] {
                let printed = if self.is_fixed_entry(index, by_player) { 0 } else { usize::from(value) };
                return (0..values.len()).map(|value| f32::from(value == printed)).collect();
            }
            let likeliest = argmax(values.iter().copied());
            let is_open = |value: usize| !self.clear[index] || value == likeliest;
            let values: Vec<f32> =
                (0..).zip(values).map(|(value, odds)| odds * f32::from(is_open(value))).collect();
            // Anything may stand around a grid, but a strange mark inside it is a misread value.
            let nothing = values[0]
                + if self.is_cell(index) || self.clear[index] { 0.0 } else { self.foreign_odds(index) };
            let (player, any) = (by_player[index], values[1..].iter().sum::<f32>());
            // What looks like the player's may turn out to be print, but only as it stands.
            let clearest = argmax(values[1..].iter().copied());
            let each = values[1..].iter().enumerate().map(|(value, odds)| {
                if player > 0.5 && value != clearest { 0.0 } else { odds * (1.0 - player) }
            });
            std::iter::once(nothing + any * player + f32::MIN_POSITIVE).chain(each).collect()
        };
        PrintOdds(self.values.iter().enumerate().map(odds).collect())
    }

    /// A correction that names no role leaves the player's mark the player's, and makes anything else a given.
    fn is_fixed_entry(&self, index: usize, by_player: &EntryOdds) -> bool {
        let was_entry = || by_player[index] > 0.5 && self.values[index][0] < 0.5;
        self.fixes[index].is_some_and(|(_, role)| role.map_or_else(was_entry, |role| role == Role::Entry))
    }

    fn placed(&self, values: &[u8]) -> Vec<(Place, u8)> {
        self.board
            .slots
            .iter()
            .zip(values)
            .filter(|(_, value)| **value != 0)
            .map(|(slot, &value)| (slot.place, value))
            .collect()
    }

    /// Reads the board as the puzzle that `build` makes. `spell` gives the text form of one that breaks the rules.
    ///
    /// The solver gets about `ticks` in all.
    pub fn read<P: Enumerate>(
        &self,
        build: Build<'_, P>,
        spell: Spell<'_>,
        ticks: u64,
        search: &mut Search<'_>,
    ) -> Result<Guess<P>, Error> {
        let ways = attribution::attributions(self.board, &self.marked().collect::<Vec<_>>());
        let mut verifier = Verifier::new(|values: &[u8]| build(&self.placed(values)), ticks);
        let found = self.likeliest_proper(&ways, &mut verifier, search)?;
        let (is_proper, plain) = (found.is_some(), &ways.all[ways.plain]);
        let (rank, values) = found.unwrap_or_else(|| (ways.plain, self.print(plain).likeliest()));
        let (by_player, placed) = (&ways.all[rank], self.placed(&values));
        let puzzle = match build(&placed) {
            Ok(puzzle) => puzzle,
            Err(error) => {
                let reading = self.reading(spell(&placed), by_player, &values, Vec::new())?;
                return Ok(Guess::broken(error, reading, self.is_filled()));
            }
        };
        let print = self.print(by_player);
        let mut doubts =
            if is_proper { print.disputed(&values, &mut verifier, search)? } else { print.weakest(&values) };
        let is_overruled =
            |&index: &usize| rank > ways.plain && (by_player[index] > 0.5) != (plain[index] > 0.5);
        let overruled: Vec<usize> = (0..values.len()).filter(is_overruled).collect();
        // Two whole colours that change places are one decision, not a doubt about each cell.
        let is_swap =
            overruled.iter().any(|&index| by_player[index] > 0.5) && overruled.len() > 2 * self.board.size();
        doubts.extend(overruled.into_iter().filter(|_| !is_swap));

        let mut reading = self.reading(puzzle, by_player, &values, doubts)?;
        let clashes = self.unsure_clashes(&reading.entries, &placed, build);
        reading.set_doubts([clashes, reading.doubts.clone()].concat());
        reading.notes.extend(
            ways.is_copied_out
                .then(|| "Nothing here looks printed, so the handwriting is taken for the givens.".into()),
        );
        reading.notes.extend(is_swap.then(|| SWAPPED.into()));
        reading.warning = match is_proper {
            true => None,
            false if verifier.proof(&values, search)? == Proof::Undecided => Some(UNPROVED.to_owned()),
            false => Some(IMPROPER.to_owned()),
        };
        let mut guess =
            Guess::new(reading, if is_proper { Validity::Proper } else { Validity::Legal }, self.is_filled());
        guess.claim.numbers = placed.len();
        Ok(guess)
    }

    /// The entries that break a rule and are not clear, which may as well be misread as miswritten.
    fn unsure_clashes<P>(&self, entries: &Grid, print: &[(Place, u8)], build: Build<'_, P>) -> Vec<Place> {
        let written =
            entries.cells().filter(|&cell| entries[cell] != 0).map(|cell| (cell.into(), entries[cell]));
        let Err(error) = build(&print.iter().copied().chain(written).collect::<Vec<_>>()) else {
            return Vec::new();
        };
        let is_unsure = |cell: &&Cell| {
            let (index, value) = (cell.row * entries.size() + cell.column, usize::from(entries[**cell]));
            value != 0 && self.fixes[index].is_none() && !self.clear[index]
        };
        error
            .faults()
            .iter()
            .flat_map(|fault| &fault.cells)
            .filter(is_unsure)
            .map(|&cell| cell.into())
            .collect()
    }

    /// The first way that gives a proper puzzle, and its print. Each is taken as it stands, and only then changed.
    fn likeliest_proper<P: Enumerate>(
        &self,
        ways: &Attributions,
        verifier: &mut Verifier<'_, P>,
        search: &mut Search<'_>,
    ) -> Result<Option<(usize, Vec<u8>)>, Error> {
        // Each round's dearest change, and whether it takes in the less likely ways.
        let rounds = [(0, false), (cost_of(0.25), false), (0, true), (cost_of(0.01), true), (u32::MAX, true)];
        for (dearest, is_wide) in rounds {
            for (rank, by_player) in
                ways.all.iter().enumerate().filter(|&(rank, _)| is_wide || rank <= ways.plain)
            {
                let handicap = cost_of(NEXT_SPLIT) * rank.saturating_sub(ways.plain) as u32;
                let dearest = if rank < ways.plain {
                    dearest.min(cost_of(0.05))
                } else {
                    dearest.saturating_sub(handicap)
                };
                if let Some(values) = self.print(by_player).likeliest_proper(dearest, verifier, search)? {
                    return Ok(Some((rank, values)));
                }
            }
        }
        Ok(None)
    }

    /// Whether nearly every cell holds a value.
    pub fn is_filled(&self) -> bool {
        let size = self.board.size();
        10 * self.count(|place| place.cell(size).is_some()) >= 9 * size * size
    }

    fn reading<P>(
        &self,
        puzzle: P,
        by_player: &EntryOdds,
        print: &[u8],
        mut doubts: Vec<usize>,
    ) -> Result<Reading<P>, Error> {
        let (slots, size) = (&self.board.slots, self.board.size());
        let (mut reading, mut noted) = (Reading::sure(puzzle, self.board), Vec::new());
        let mut entries = Grid::blank(size);
        for (index, (&seen, &taken)) in self.print(by_player).likeliest().iter().zip(print).enumerate() {
            let (slot, odds) = (&slots[index], &self.values[index]);
            if seen != taken {
                reading.corrections.push(Correction { place: slot.place, seen, taken });
                doubts.push(index);
            }
            let Some(cell) = slot.place.cell(size) else { continue };
            let value = argmax(odds.iter().copied());
            let is_players = taken == 0
                && (by_player[index] > if seen == 0 { 0.01 } else { 1e-4 }
                    || self.is_fixed_entry(index, by_player));
            entries[cell] = self.fixes[index].map_or(value as u8, |(value, _)| value) * u8::from(is_players);
            if entries[cell] != 0 && self.fixes[index].is_none() {
                let rivals =
                    (1..odds.len()).filter(|&other| other != value && odds[other] > RIVAL * odds[value]);
                reading.rivals.extend(rivals.map(|other| (cell, other as u8)));
            }
            let is_unsure = is_players && odds[value] < SURE_ENTRY * odds.iter().sum::<f32>();
            doubts.extend((is_unsure || self.foreign_odds(index) > FOREIGN).then_some(index));
            noted.extend((value == 0 && slot.odds.of(Sign::Notes) > 0.5).then_some((cell, slot)));
        }
        noted.retain(|(cell, _)| entries[*cell] == 0 && !self.notes.contains_key(cell));
        reading.candidates = notes::read(self.board, &self.alphabet, &noted, &mut reading.blurred);
        reading.candidates.extend(self.notes.clone().into_iter().filter(|(_, values)| !values.is_empty()));
        reading.candidates.sort_unstable();
        reading.entries = entries;
        doubts.retain(|&index| self.fixes[index].is_none());
        reading.set_doubts(doubts.into_iter().map(|index| slots[index].place));
        if self.alphabet != Alphabet::usual(size) {
            reading.spelling = self.alphabet.0.iter().map(Sign::to_string).collect();
            let (first, last, largest) =
                (&reading.spelling[0], &reading.spelling[size - 1], symbol(size as u8));
            reading.notes.push(
                format!(
                    "The picture's values {first} to {last} are written here as 1 to 9, then A to {largest}."
                )
                .into(),
            );
        }
        Ok(reading)
    }
}

#[cfg(test)]
mod tests;
