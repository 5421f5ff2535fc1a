//! Settles on one reading of a board, and says which places are in doubt.
//!
//! The rules may settle doubtful print, but not clear print. They never change what the player wrote: that mistake
//! is what the user came to find.

use unriddle_core::{Error, Grid, Place, Search};
use unriddle_grid::{Board, Clue, Side};

use super::clues::Clues;
use super::repair::{SiteOdds, cost_of};
use super::rules::{Proof, Rules};
use super::verifier::Verifier;
use crate::numbers::{EntryOdds, Givens, Numbers};
use crate::reading::IMPROPER;
use crate::{Guess, Reading, Validity};

/// How much less likely each way to tell givens from entries is than the one before.
const NEXT_SPLIT: f32 = 0.2;
const COPIED_OUT: &str = "Nothing here looks printed, so the handwriting is taken for the givens.";
const SWAPPED: &str =
    "The plainer digits are no proper puzzle, so those of the other colour are taken for the givens.";
const UNPROVED: &str =
    "This puzzle is too hard to solve while it is read, so the rules could not confirm the reading.";

/// Every site of a board: first those of its numbers, and then those of its other clues.
struct Sites<'a> {
    numbers: &'a Numbers<'a>,
    clues: &'a Clues,
}

impl Sites<'_> {
    fn odds(&self, by_player: &EntryOdds) -> SiteOdds {
        SiteOdds(self.numbers.print(by_player).into_iter().chain(self.clues.odds()).collect())
    }

    fn board(&self, reading: &[u8]) -> Board {
        let ((values, taken), extent) =
            (reading.split_at(self.numbers.slots.len()), self.numbers.board.extent());
        let (cells, margins) = values.split_at(extent.area());
        let mut clues = self.clues.taken(taken, extent);
        let numbers = Side::places(extent.rows).zip(margins).filter(|(_, number)| **number != 0);
        clues.extend(numbers.map(|((side, line), &number)| Clue::Margin(side, line, number)));
        let mut givens = Grid::from_fn(extent, |cell| cells[cell.row * extent.columns + cell.column]);
        for clue in &clues {
            if let &Clue::Block(cell, _) = clue {
                givens[cell] = 0;
            }
        }
        Board { givens, clues }
    }

    /// The first way to tell the player's marks that gives a proper puzzle, and its reading. Each way is taken as it
    /// stands, and only then changed.
    fn likeliest_proper(
        &self,
        verifier: &mut Verifier<'_>,
        search: &mut Search<'_>,
    ) -> Result<Option<(usize, Vec<u8>)>, Error> {
        let ways = &self.numbers.ways;
        // With clues, a finer way may need the same repairs as any other.
        let by_look_alone = self.numbers.givens == Givens::Many;
        let mended = |(rank, by_player)| match self.numbers.givens == Givens::Many || rank > ways.plain + 1 {
            true => self.odds(by_player),
            false => self.odds(by_player).without_faults(verifier),
        };
        let all: Vec<SiteOdds> = ways.all.iter().enumerate().map(mended).collect();
        // Each round's dearest change, and whether it takes in the less likely ways.
        let rounds = [(0, false), (cost_of(0.25), false), (0, true), (cost_of(0.01), true), (u32::MAX, true)];
        for (dearest, is_wide) in rounds {
            for (rank, odds) in all.iter().enumerate().filter(|&(rank, _)| is_wide || rank <= ways.plain) {
                let handicap = cost_of(NEXT_SPLIT) * rank.saturating_sub(ways.plain) as u32;
                let dearest = if rank < ways.plain && by_look_alone {
                    dearest.min(cost_of(0.05))
                } else {
                    dearest.saturating_sub(handicap)
                };
                if let Some(reading) = odds.likeliest_proper(dearest, verifier, search)? {
                    return Ok(Some((rank, reading)));
                }
            }
        }
        Ok(None)
    }

    /// A reading with the player's marks, and with these sites in doubt.
    fn reading(&self, taken: &[u8], by_player: &EntryOdds, doubts: Vec<usize>) -> Reading<Board> {
        let first = self.numbers.slots.len();
        let (of_numbers, of_clues): (Vec<usize>, Vec<usize>) =
            doubts.into_iter().partition(|&site| site < first);
        let mut reading = self.numbers.reading(self.board(taken), by_player, &taken[..first], of_numbers);
        self.clues.report(&taken[first..], of_clues.into_iter().map(|site| site - first), &mut reading);
        reading
    }
}

/// The likeliest reading that is a proper puzzle, or else the likeliest.
pub(super) fn settle(
    rules: &Rules,
    numbers: &Numbers<'_>,
    clues: &Clues,
    search: &mut Search<'_>,
) -> Result<Guess<Board>, Error> {
    let (sites, ways, size) = (Sites { numbers, clues }, &numbers.ways, numbers.board.size());
    let board = |reading: &[u8]| sites.board(reading);
    let mut verifier = Verifier::new(rules, size, &board);
    let found = sites.likeliest_proper(&mut verifier, search)?;
    let (is_proper, plain) = (found.is_some(), &ways.all[ways.plain]);
    let (rank, taken) = found.unwrap_or_else(|| (ways.plain, sites.odds(plain).likeliest()));
    let (by_player, odds) = (&ways.all[rank], sites.odds(&ways.all[rank]));
    // A puzzle of givens alone may well be misprinted. Among many small clues, one is likelier to be misread.
    let weakest = || odds.weakest(&taken, if clues.are_small() { 1e-9 } else { 1e-3 });
    if let Err(error) = (rules.build)(board(&taken)) {
        let reading =
            sites.reading(&taken, by_player, if clues.are_small() { weakest() } else { Vec::new() });
        return Ok(Guess::broken(error, rules.kind, reading, numbers.is_filled()));
    }
    let mut doubts = if is_proper { odds.disputed(&taken, &mut verifier, search)? } else { weakest() };
    let is_overruled = |&index: &usize| rank > ways.plain && (by_player[index] > 0.5) != (plain[index] > 0.5);
    let overruled: Vec<usize> = (0..by_player.len()).filter(is_overruled).collect();
    // Two whole colours that change places are one decision, not a doubt about each cell.
    let is_swap = overruled.iter().any(|&index| by_player[index] > 0.5) && overruled.len() > 2 * size;
    doubts.extend(overruled.into_iter().filter(|_| !is_swap));

    let mut reading = sites.reading(&taken, by_player, doubts);
    let mut doubts = numbers.unsure_clashes(&reading, |board| (rules.build)(board).err());
    doubts.extend(needless_givens(rules, numbers, &reading, search)?);
    reading.set_doubts([doubts, reading.doubts.clone()].concat());
    reading.notes.extend(ways.is_copied_out.then(|| COPIED_OUT.into()));
    reading.notes.extend(is_swap.then(|| SWAPPED.into()));
    reading.warning = match is_proper {
        true => None,
        false if verifier.proof(&taken, search)? == Proof::Undecided => Some(UNPROVED.to_owned()),
        false => Some(IMPROPER.to_owned()),
    };
    let is_printed = |clue: &&Clue| !matches!(clue, Clue::Boxes(_) | Clue::Regions(_));
    let printed = reading.puzzle.clues.iter().filter(is_printed).count()
        + reading.puzzle.givens.values().iter().filter(|&&given| given != 0).count();
    let mut guess =
        Guess::new(reading, if is_proper { Validity::Proper } else { Validity::Legal }, numbers.is_filled());
    guess.claim.numbers = printed;
    Ok(guess)
}

/// Where the clues alone are a proper puzzle and no mark is plainly the player's, the givens may be the player's too.
fn needless_givens(
    rules: &Rules,
    numbers: &Numbers<'_>,
    Reading { puzzle, entries, .. }: &Reading<Board>,
    search: &mut Search<'_>,
) -> Result<Vec<Place>, Error> {
    const PROOF_TICKS: u64 = 2_000;
    let givens = puzzle.givens.cells().filter(|&cell| puzzle.givens[cell] != 0);
    let places: Vec<Place> = givens.filter(|&cell| !numbers.is_fixed(cell)).map(Place::from).collect();
    if numbers.givens != Givens::Few || places.is_empty() || entries.values().iter().any(|&entry| entry != 0)
    {
        return Ok(Vec::new());
    }
    let bare = (rules.build)(Board { givens: Grid::blank(puzzle.extent()), clues: puzzle.clues.clone() });
    let proof = bare.ok().map(|bare| Proof::of(&*bare, PROOF_TICKS, search)).transpose()?;
    Ok(if proof == Some(Proof::Unique) { places } else { Vec::new() })
}
