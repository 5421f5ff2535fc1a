//! Reads a board of numbers: which are the puzzle, which are the player's, and which are in doubt.
//!
//! The rules, which the kind supplies, may settle doubtful print. They never change what the player wrote: that
//! mistake is what the user came to find.

mod alphabet;
mod candidates;
mod hands;
mod settle;
mod typed;

use alphabet::Alphabet;
use settle::{Print, cost_of};
use unriddle_core::wording::quoted;
use unriddle_core::{Enumerate, Error, Grid, Place, Search, symbol, value_of};

use crate::reading::{IMPROPER, Proof, Role, Standing};
use crate::stats::greatest;
use crate::{Board, Correction, Fix, Guess, Reading, Sign, Slot};

/// An entry that is less sure than this is shown to the user. Nothing can confirm it.
const SURE_ENTRY: f32 = 0.9;
/// A place is shown to the user if it is this likely to hold some sign that the puzzle does not use.
const STRANGE: f32 = 0.3;
/// How much less likely each way to tell givens from entries is than the one before.
const NEXT_SPLIT: f32 = 0.2;
/// The solver's ticks for one reading, and how many readings it is asked about.
const PROOF_TICKS: u64 = 150_000;
const MOST_PROOFS: usize = 60;
/// What the search may spend in all, where a reading with one fault costs 1.
const MOST_EFFORT: usize = 1500;

/// Makes a puzzle from the places that have print, and their values.
pub type Build<'a, P> = &'a dyn Fn(&[(Place, u8)]) -> Result<P, Error>;

/// What each place of a board may hold.
pub struct Numbers<'a> {
    board: &'a Board<'a>,
    alphabet: Alphabet,
    /// For each slot, the probability of no value and of each value. They may add up to less than 1.
    values: Vec<Vec<f32>>,
    /// What the user has said that each slot holds.
    fixes: Vec<Option<(u8, Option<Role>)>>,
}

/// One way to tell givens from entries.
struct Authors {
    /// For each slot, the probability that its mark is the player's.
    player: Vec<f32>,
    /// Whether it goes against the look of the marks, for the sake of the rules.
    is_fallback: bool,
}

impl<'a> Numbers<'a> {
    /// Fails if a correction does not fit the board.
    pub fn of(board: &'a Board<'a>, fixes: &[Fix]) -> Result<Self, Error> {
        let (size, alphabet) = (board.size(), Alphabet::of(&board.slots, board.size()));
        let values = board.slots.iter().map(|slot| alphabet.values(&slot.odds)).collect();
        let mut numbers = Self { board, alphabet, values, fixes: vec![None; board.slots.len()] };
        for fix in fixes {
            let index = board
                .slots
                .iter()
                .position(|slot| slot.place == fix.place)
                .ok_or_else(|| fix.outside(size))?;
            let value = value_of(fix.value).filter(|&value| usize::from(value) <= size).ok_or_else(|| {
                fix.refusal(format!(
                    "{} is not from 1 to {}, or . for a blank",
                    quoted(fix.value),
                    symbol(size as u8)
                ))
            })?;
            if fix.role == Some(Role::Entry) && fix.place.cell(size).is_none() {
                return Err(fix.refusal("a clue cannot be an entry"));
            }
            numbers.fixes[index] = Some((value, fix.role));
        }
        Ok(numbers)
    }

    /// How many of the places that `among` accepts probably hold a value.
    pub fn count(&self, among: impl Fn(Place) -> bool) -> usize {
        self.marked().filter(|&index| among(self.board.slots[index].place)).count()
    }

    /// How many of the places that `among` accepts probably hold print that is no value.
    pub fn strangers(&self, among: impl Fn(Place) -> bool) -> usize {
        (0..self.values.len())
            .filter(|&index| {
                among(self.board.slots[index].place)
                    && self.strangeness(index) > 0.8
                    && self.board.slots[index].odds.hand < 0.0
            })
            .count()
    }

    fn strangeness(&self, index: usize) -> f32 {
        1.0 - self.values[index].iter().sum::<f32>()
    }

    fn marked(&self) -> impl Iterator<Item = usize> {
        (0..self.values.len()).filter(|&index| self.values[index][1..].iter().sum::<f32>() > 0.5)
    }

    fn is_cell(&self, index: usize) -> bool {
        index < self.board.cells().len()
    }

    /// The ways to tell givens from entries, the likeliest first, and which of them to keep if none is proper.
    fn authors(&self) -> (Vec<Authors>, usize) {
        let (slots, size) = (&self.board.slots, self.board.size());
        let of = |indices: &[usize]| -> Vec<&Slot> { indices.iter().map(|&index| &slots[index]).collect() };
        let written: Vec<usize> = self.marked().filter(|&index| self.is_cell(index)).collect();
        let mut by_hand: Vec<f32> = (0..slots.len())
            .map(|index| f32::from(self.is_cell(index)) / (1.0 + (-slots[index].odds.hand).exp()))
            .collect();
        written
            .iter()
            .zip(hands::handwriting(&of(&written)))
            .for_each(|(&index, odds)| by_hand[index] = odds);
        let mut printed: Vec<usize> = self.marked().filter(|&index| by_hand[index] < 0.5).collect();
        let has_clues = slots.len() > size * size;
        if !has_clues && printed.len() < size.max(written.len() / 6).min(written.len() / 2) {
            // The puzzle was copied out by hand, or is set in a font that imitates that.
            (by_hand, printed) = (vec![0.0; slots.len()], written.clone());
        }
        // Nobody types on paper. On a screen, a few odd digits are a font's whims, and the rest may still be typed.
        let fewest = if typed::is_photo(&of(&written)) { 3 } else { 3 + written.len() / 5 };
        if written.iter().filter(|&&index| by_hand[index] > 0.9).count() >= fewest {
            return (vec![Authors { player: by_hand, is_fallback: false }], 0);
        }
        let blanks =
            (0..size * size).filter(|index| !written.contains(index)).map(|index| slots[index].paper);
        let mut splits = typed::splits(&of(&printed), &blanks.collect::<Vec<_>>(), size);
        if has_clues {
            self.allow_for_clues_alone(&printed, &mut splits);
        }
        let plain = splits.within_a_colour.len();
        let authors =
            splits.within_a_colour.into_iter().chain(splits.by_colour).enumerate().map(|(rank, split)| {
                let mut player = by_hand.clone();
                printed
                    .iter()
                    .zip(split)
                    .for_each(|(&index, typed)| player[index] = player[index].max(typed));
                Authors { player, is_fallback: rank > plain }
            });
        (authors.collect(), plain)
    }

    /// Where clues can be the whole puzzle, numbers inside that all look like them may still be the player's.
    fn allow_for_clues_alone(&self, printed: &[usize], splits: &mut typed::Splits) {
        let all_inside = |odds: f32| -> Vec<f32> {
            printed.iter().map(|&index| if self.is_cell(index) { odds } else { 0.0 }).collect()
        };
        if splits.by_colour[0].iter().all(|&typed| typed == 0.0) {
            let inside = printed.iter().filter(|&&index| self.is_cell(index)).count();
            splits.by_colour = vec![all_inside(0.001), all_inside(0.95)];
            splits.by_colour.rotate_left(usize::from(inside > self.board.size()));
        }
    }

    fn print(&self, authors: &Authors) -> Print {
        let odds = |(index, values): (usize, &Vec<f32>)| -> Vec<f32> {
            if let Some((value, _)) = self.fixes[index] {
                let printed = if self.is_fixed_entry(index, authors) { 0 } else { usize::from(value) };
                return (0..values.len()).map(|value| f32::from(value == printed)).collect();
            }
            // Anything may stand around a grid, but a strange mark inside it is a misread value.
            let nothing = values[0] + if self.is_cell(index) { 0.0 } else { self.strangeness(index) };
            let (player, any) = (authors.player[index], values[1..].iter().sum::<f32>());
            let each = values[1..].iter().map(|odds| odds * (1.0 - player));
            std::iter::once(nothing + any * player + f32::MIN_POSITIVE).chain(each).collect()
        };
        Print(self.values.iter().enumerate().map(odds).collect())
    }

    /// A correction that names no role leaves the player's mark the player's, and makes anything else a given.
    fn is_fixed_entry(&self, index: usize, authors: &Authors) -> bool {
        let was_entry = || authors.player[index] > 0.5 && self.values[index][0] < 0.5;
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
    pub fn read<P: Enumerate>(
        &self,
        build: Build<'_, P>,
        spell: &dyn Fn(&[(Place, u8)]) -> String,
        search: &mut Search<'_>,
    ) -> Result<Guess<P>, Error> {
        let (mut effort, (ways, plain)) = (0, self.authors());
        let mut judge = |values: &[u8], search: &mut Search<'_>| {
            if effort >= MOST_EFFORT {
                return Ok(false);
            }
            let proof = match build(&self.placed(values)) {
                Ok(puzzle) => Proof::of(&puzzle, PROOF_TICKS, search)?,
                Err(error) => {
                    // A reading with many faults is far from any puzzle, and so are its neighbours.
                    effort += error.faults().len().pow(2);
                    return Ok(false);
                }
            };
            effort += if proof == Proof::Undecided { MOST_EFFORT / 3 } else { MOST_EFFORT / MOST_PROOFS };
            Ok(proof == Proof::Unique)
        };
        // Each way is first taken as it stands, and only then with ever less likely changes.
        let mut found = None;
        'rounds: for dearest in [0, cost_of(0.01), u32::MAX] {
            for (rank, authors) in ways.iter().enumerate() {
                let handicap = cost_of(NEXT_SPLIT) * rank.saturating_sub(plain) as u32;
                let dearest = if rank < plain { dearest.min(cost_of(0.05)) } else { dearest };
                let Some(dearest) = dearest.checked_sub(handicap) else { break };
                if let Some((values, _)) =
                    self.print(authors).likeliest_proper(dearest, &mut judge, search)?
                {
                    found = Some((authors, values));
                    break 'rounds;
                }
            }
        }
        let is_proper = found.is_some();
        let (authors, values) = found.unwrap_or_else(|| (&ways[plain], self.print(&ways[plain]).likeliest()));
        let (print, placed) = (self.print(authors), self.placed(&values));
        let puzzle = match build(&placed) {
            Ok(puzzle) => puzzle,
            Err(error) => return Ok(Guess::broken(error, &spell(&placed), self.board, self.is_filled())),
        };
        let mut rivals = |values: &[u8], search: &mut Search<'_>| match build(&self.placed(values)) {
            Ok(puzzle) => Ok(Proof::of(&puzzle, PROOF_TICKS, search)? != Proof::Improper),
            Err(_) => Ok(false),
        };
        let mut doubts =
            if is_proper { print.contested(&values, &mut rivals, search)? } else { print.weakest(&values) };
        let is_overruled =
            |&index: &usize| (authors.player[index] > 0.5) != (ways[plain].player[index] > 0.5);
        doubts.extend((0..values.len()).filter(is_overruled).filter(|_| authors.is_fallback));
        let mut reading = self.reading(puzzle, authors, &values, doubts)?;
        reading.warning = (!is_proper).then(|| IMPROPER.to_owned());
        Ok(Guess::new(reading, if is_proper { Standing::Proper } else { Standing::Legal }, self.is_filled()))
    }

    fn is_filled(&self) -> bool {
        let size = self.board.size();
        10 * self.count(|place| place.cell(size).is_some()) >= 9 * size * size
    }

    fn reading<P>(
        &self,
        puzzle: P,
        authors: &Authors,
        print: &[u8],
        mut doubts: Vec<usize>,
    ) -> Result<Reading<P>, Error> {
        let (slots, size) = (&self.board.slots, self.board.size());
        let (mut reading, mut noted) = (Reading::sure(puzzle, self.board), Vec::new());
        let mut entries = Grid::blank(size);
        for (index, (&seen, &taken)) in self.print(authors).likeliest().iter().zip(print).enumerate() {
            let (slot, odds) = (&slots[index], &self.values[index]);
            if seen != taken {
                reading.corrections.push(Correction { place: slot.place, seen, taken });
                doubts.push(index);
            }
            let Some(cell) = slot.place.cell(size) else { continue };
            let value = greatest(odds.iter().copied());
            let is_players =
                taken == 0 && (authors.player[index] > 0.01 || self.is_fixed_entry(index, authors));
            entries[cell] = self.fixes[index].map_or(value as u8, |(value, _)| value) * u8::from(is_players);
            let is_unsure = is_players && odds[value] < SURE_ENTRY * odds.iter().sum::<f32>();
            doubts.extend((is_unsure || self.strangeness(index) > STRANGE).then_some(index));
            noted.extend((value == 0 && slot.odds.of(Sign::Notes) > 0.5).then_some((cell, slot)));
        }
        noted.retain(|&(cell, _)| entries[cell] == 0);
        reading.candidates = candidates::read(self.board, &self.alphabet, &noted)?;
        reading.entries = entries;
        doubts.retain(|&index| self.fixes[index].is_none());
        reading.set_doubts(doubts.into_iter().map(|index| slots[index].place));
        if self.alphabet != Alphabet::usual(size) {
            reading.spelling = self.alphabet.0.iter().map(Sign::to_string).collect();
            let (first, last, largest) =
                (&reading.spelling[0], &reading.spelling[size - 1], symbol(size as u8));
            reading.notes.push(format!(
                "The picture's values {first} to {last} are written here as 1 to 9, then A to {largest}."
            ));
        }
        Ok(reading)
    }
}
