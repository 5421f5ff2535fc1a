//! The values in a board's cells and margins: which are the puzzle, which are the player's, and which are in doubt.

mod alphabet;
mod attribution;
mod clear;
mod handwriting;
mod notes;
mod outline;
mod tokens;
mod typed;

use std::collections::BTreeMap;

use alphabet::Alphabet;
use attribution::Attributions;
pub(crate) use attribution::{EntryOdds, Givens};
use unriddle_core::reasoning::Notation;
use unriddle_core::wording::{list, quoted};
use unriddle_core::{Cell, Error, Grid, Place, symbol, value_of};
use unriddle_grid::{Board, BoardKind, ClueKind};
use unriddle_raster::stats::argmax;

use crate::fix::Role;
use crate::layout::Zone;
use crate::reading::spell_entry;
use crate::{Correction, Fix, GridScan, Reading, Sign, Slot};

/// An entry that is less sure than this is shown to the user. Nothing can confirm it.
const SURE_ENTRY: f32 = 0.9;
/// Writing one particular wrong value is about this likely, so a reading with these odds rivals it.
const RIVAL: f32 = 0.005;
/// A place is shown to the user if it is this likely to hold some sign that the puzzle does not use.
const FOREIGN: f32 = 0.3;

/// What each cell of a board may hold, and each place around it if its genre has clues there.
pub(crate) struct Numbers<'a> {
    pub board: &'a GridScan<'a>,
    pub slots: Vec<Slot>,
    pub givens: Givens,
    pub ways: Attributions,
    notation: Notation,
    /// None where the values are pictures.
    alphabet: Option<Alphabet>,
    /// For each slot, the probability of no value and of each value. They may add up to less than 1.
    values: Vec<Vec<f32>>,
    /// For each slot, whether it is so clear that the rules may not change its value.
    clear: Vec<bool>,
    /// What the user has said that each slot holds.
    fixes: Vec<Option<(u8, Option<Role>)>>,
    /// The candidates that the user has said are noted.
    notes: BTreeMap<Cell, Vec<u8>>,
}

fn marked(values: &[Vec<f32>]) -> impl Iterator<Item = usize> {
    (0..values.len()).filter(|&index| values[index][1..].iter().sum::<f32>() > 0.5)
}

impl<'a> Numbers<'a> {
    /// Fails if a correction does not fit the board.
    pub fn of(
        board: &'a GridScan<'a>,
        kind: &BoardKind,
        givens: Givens,
        fixes: &[Fix],
    ) -> Result<Self, Error> {
        let (mut slots, notation) = (board.cells.clone(), kind.notation());
        if kind.has(ClueKind::Margin) {
            slots.extend(board.read_margins());
        }
        let alphabet = match notation {
            Notation::Numbers | Notation::Digits => {
                Some(Alphabet::of(&slots, notation.largest(board.extent()).into()))
            }
            Notation::Binary if !tokens::are_on(board) => Some(Alphabet::bits()),
            _ => None,
        };
        let (values, clear, ways) = if let Some(alphabet) = &alphabet {
            let values: Vec<_> = slots.iter().map(|slot| alphabet.values(&slot.odds)).collect();
            let ways = attribution::attributions(board, &slots, &marked(&values).collect::<Vec<_>>(), givens);
            let clear = clear::places(&slots, &values);
            (values, clear, ways)
        } else {
            let (values, ways) =
                if notation.has_marks() { tokens::fills(board) } else { tokens::pairs(board) };
            (values, vec![false; slots.len()], ways)
        };
        let (unfixed, notes) = (vec![None; slots.len()], BTreeMap::new());
        let mut numbers =
            Self { board, slots, givens, ways, notation, alphabet, values, clear, fixes: unfixed, notes };
        fixes.iter().filter(|fix| fix.clue.is_none()).try_for_each(|fix| numbers.correct(fix))?;
        Ok(numbers)
    }

    fn correct(&mut self, fix: &Fix) -> Result<(), Error> {
        let (extent, largest) = (self.board.extent(), self.values[0].len() as u8 - 1);
        let index =
            self.slots.iter().position(|slot| slot.place == fix.place).ok_or_else(|| match self.givens {
                Givens::None if fix.place.row.min(fix.place.column) < 0 => {
                    fix.refusal(format!("give a line's clue as in {}=2.1:runs", fix.place))
                }
                _ => fix.outside(extent),
            })?;
        let spelled = |value: u8| spell_entry(self.notation, value);
        let has_notes = matches!(self.notation, Notation::Numbers | Notation::Digits);
        let value = match has_notes {
            true => {
                value_of(fix.value).filter(|&value| value <= largest && !(largest > 9 && fix.value == '0'))
            }
            false => (0..=largest).find(|&value| spelled(value).eq_ignore_ascii_case(&fix.value)),
        };
        let value = value.ok_or_else(|| {
            let values = match has_notes {
                true => format!("from 1 to {}", symbol(largest)),
                false => list((1..=largest).map(spelled), "or"),
            };
            fix.refusal(format!(
                "{} is not {values}, as the reading writes values, or . for a blank",
                quoted(fix.value)
            ))
        })?;
        let role = match (fix.role, fix.place.cell(extent)) {
            (Some(Role::Entry), None) => return Err(fix.refusal("a clue cannot be an entry")),
            (Some(Role::Given), _) if self.givens == Givens::None => {
                return Err(fix.refusal("this puzzle has no givens"));
            }
            _ if self.givens == Givens::None => Some(Role::Entry),
            (role, _) => role,
        };
        self.fixes[index] = Some((value, role));
        match (fix.place.cell(extent), fix.candidates().last()) {
            (None, None) => {}
            (None, Some(_)) => return Err(fix.refusal("a clue has no candidates")),
            (_, Some(_)) if !has_notes => return Err(fix.refusal("this puzzle has no candidates")),
            (_, Some(last)) if last > largest => {
                return Err(fix.refusal(format!("candidates go up to {}", symbol(largest))));
            }
            (Some(cell), _) => drop(self.notes.insert(cell, fix.candidates().collect())),
        }
        Ok(())
    }

    /// Whether the user has said what a cell holds.
    pub fn is_fixed(&self, cell: Cell) -> bool {
        self.fixes[cell.row * self.board.extent().columns + cell.column].is_some()
    }

    /// Whether they could be a puzzle by themselves.
    ///
    /// With fewer, two values could be swapped: that is an empty grid, or some other puzzle. And while a few signs
    /// that are no values may be misread, more mean a crossword, or a corner of a larger grid.
    pub fn suffice(&self) -> bool {
        let count = self.count(|_| true);
        let strange = (0..self.values.len()).filter(|&index| self.foreign_odds(index) > 0.8).count();
        count + 1 >= self.board.size() && strange < count && self.count_foreign(|_| true) <= 1 + count / 12
    }

    /// How many of the places that `among` accepts probably hold a value.
    pub fn count(&self, among: impl Fn(Place) -> bool) -> usize {
        marked(&self.values).filter(|&index| among(self.slots[index].place)).count()
    }

    /// How many of the places that `among` accepts probably hold print that is no value.
    pub fn count_foreign(&self, among: impl Fn(Place) -> bool) -> usize {
        (0..self.values.len())
            .filter(|&index| {
                among(self.slots[index].place)
                    && self.foreign_odds(index) > 0.8
                    && self.slots[index].odds.hand < 0.0
            })
            .count()
    }

    fn foreign_odds(&self, index: usize) -> f32 {
        1.0 - self.values[index].iter().sum::<f32>()
    }

    fn is_cell(&self, index: usize) -> bool {
        index < self.board.cells.len()
    }

    /// For each slot, the probability that nothing is printed there, and that each value is.
    pub fn print(&self, by_player: &EntryOdds) -> Vec<Vec<f32>> {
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
        self.values.iter().enumerate().map(odds).collect()
    }

    /// A correction that names no role leaves the player's mark the player's, and makes anything else a given.
    fn is_fixed_entry(&self, index: usize, by_player: &EntryOdds) -> bool {
        let was_entry = || by_player[index] > 0.5 && self.values[index][0] < 0.5;
        self.fixes[index].is_some_and(|(_, role)| role.map_or_else(was_entry, |role| role == Role::Entry))
    }

    /// The entries that break a rule and are not clear, which may as well be misread as miswritten.
    pub fn unsure_clashes(
        &self,
        reading: &Reading<Board>,
        faults: impl Fn(Board) -> Option<Error>,
    ) -> Vec<Place> {
        let Reading { puzzle: Board { givens, clues }, entries, .. } = reading;
        let givens = Grid::from_fn(entries.extent(), |cell| givens[cell].max(entries[cell]));
        let error = self.alphabet.as_ref().and_then(|_| faults(Board { givens, clues: clues.clone() }));
        let is_unsure = |cell: &&Cell| {
            entries[**cell] != 0 && !self.is_fixed(**cell) && !self.clear[entries.offset(**cell)]
        };
        let cells = error.iter().flat_map(Error::faults).flat_map(|fault| &fault.cells);
        cells.filter(is_unsure).map(|&cell| cell.into()).collect()
    }

    /// Whether nearly every cell holds a value.
    pub fn is_filled(&self) -> bool {
        let open = self.board.sites().filter(|site| site.is(Zone::Block) < 0.5).count();
        self.givens != Givens::None
            && 10 * self.count(|place| place.cell(self.board.extent()).is_some()) >= 9 * open
    }

    /// The reading of a board with this `print`, and with these slots in doubt.
    pub fn reading(
        &self,
        puzzle: Board,
        by_player: &EntryOdds,
        print: &[u8],
        mut doubts: Vec<usize>,
    ) -> Reading<Board> {
        let (slots, extent, blocked) = (&self.slots, self.board.extent(), puzzle.blocked());
        let (mut reading, mut noted) = (Reading::sure(puzzle, self.board), Vec::new());
        let mut entries = Grid::blank(extent);
        let likeliest = self.print(by_player).into_iter().map(|odds| argmax(odds) as u8);
        for (index, (seen, &taken)) in likeliest.zip(print).enumerate() {
            let (slot, odds) = (&slots[index], &self.values[index]);
            if seen != taken {
                reading.corrections.push(Correction { place: slot.place, seen, taken });
                doubts.push(index);
            }
            let Some(cell) = slot.place.cell(extent).filter(|&cell| blocked[cell] == 0) else { continue };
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
        if let Some(alphabet) = self.alphabet.as_ref().filter(|_| self.notation != Notation::Binary) {
            reading.candidates = notes::read(self.board, alphabet, &noted, &mut reading.blurred);
        }
        reading.candidates.extend(self.notes.clone().into_iter().filter(|(_, values)| !values.is_empty()));
        reading.candidates.sort_unstable();
        reading.entries = entries;
        doubts.retain(|&index| self.fixes[index].is_none());
        reading.set_doubts(doubts.into_iter().map(|index| slots[index].place));
        if self.notation == Notation::Binary && self.alphabet.is_none() {
            let clearest = |value: usize| argmax(self.values.iter().map(|odds| odds[value]));
            let is_shown = |value: usize| self.values[clearest(value)][value] > 0.5;
            let samples = [1, 2].map(|value| Cell::nth(clearest(value), extent.columns));
            reading.samples.extend(samples.into_iter().filter(|_| is_shown(1) && is_shown(2)));
        }
        let size = self.values[0].len() - 1;
        if let Some(alphabet) =
            self.alphabet.as_ref().filter(|&own| size > 9 && *own != Alphabet::usual(size))
        {
            reading.spelling = alphabet.0.iter().map(Sign::to_string).collect();
            let (first, last, largest) =
                (&reading.spelling[0], &reading.spelling[size - 1], symbol(size as u8));
            reading.notes.push(
                format!(
                    "The picture's values {first} to {last} are written here as 1 to 9, then A to {largest}."
                )
                .into(),
            );
        }
        reading
    }
}

#[cfg(test)]
mod tests;
