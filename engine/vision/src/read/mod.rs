//! The one reader of all genres. It goes by the kinds of clue that a genre says it has.
//!
//! Each kind of clue gives a choice for each of its sites (`clues`), and each cell one of values (`numbers`). `settle`
//! takes the likeliest reading, and `repair` the next likeliest until one is a proper puzzle. This file decides
//! whether to believe it.

mod clues;
mod regions;
mod repair;
mod rules;
mod settle;
mod stars;
mod verifier;

use clues::Clues;
pub(crate) use rules::Rules;
use unriddle_core::{Error, Search};
use unriddle_grid::{Board, ClueKind, Values};

use crate::numbers::{Givens, Numbers};
use crate::{Candidate, Degree, Fix, GridScan, Guess, Marking, Reading, Validity};

/// A board that looks more like none of ours than this is believed only if the rules vouch for it.
const FOREIGN: f32 = 0.45;
const TOO_MANY_GIVENS: &str =
    "That is a lot of givens. If some are the player's, they look just like the rest.";

/// What a genre makes of a grid, or `None` if it is not one of its boards.
pub(crate) fn read(
    rules: &Rules,
    grid: &Candidate<'_>,
    fixes: &[Fix],
    search: &mut Search<'_>,
) -> Result<Option<Guess<Board>>, Error> {
    let (board, kind) = (grid.board(), rules.kind);
    let has_outer_clues = kind.has(ClueKind::Margin) || kind.has(ClueKind::Runs);
    if !rules.allows(board.extent()) || (grid.is_inner && !has_outer_clues) || board.is_cut_off() {
        return Ok(None);
    }
    if let Values::Marks(_) = kind.values {
        return stars::read(rules, grid, fixes, search);
    }
    let Some(mut clues) = Clues::of(kind, board) else { return Ok(None) };
    let plain = board.unexplained(Degree::Plain, &clues.explains);
    if !plain.is_empty() && !kind.has(ClueKind::Boxes) {
        return Ok(None);
    }
    let numbers = Numbers::of(board, kind, clues.givens, fixes)?;
    // A grid with boxes is worth an error. Any other may be a table, or a crossword beside the puzzle.
    let refusal = |markings: &[Marking]| {
        let is_named =
            kind.has(ClueKind::Boxes) && board.is_whole && (board.has(Marking::Boxes) || numbers.suffice());
        is_named.then(|| Guess::foreign(board, kind.kind.title, markings, numbers.is_filled()))
    };
    if !plain.is_empty() {
        return Ok(refusal(&plain).filter(|_| board.has(Marking::Boxes) || board.foreignness() < FOREIGN));
    }
    if clues.givens == Givens::Many && !numbers.suffice() {
        return Ok(None);
    }
    fixes
        .iter()
        .filter(|fix| fix.clue.is_some())
        .try_for_each(|fix| clues.correct(fix, kind, board.extent()))?;
    let mut guess = settle::settle(rules, &numbers, &clues, search)?;

    let blocked = guess.reading.as_ref().map(|reading| reading.puzzle.blocked());
    let is_on_a_block = |fix: &&Fix| {
        fix.value != '.'
            && fix
                .place
                .cell(board.extent())
                .is_some_and(|cell| blocked.as_ref().is_ok_and(|it| it[cell] != 0))
    };
    if let Some(fix) = fixes.iter().find(is_on_a_block) {
        return Err(fix.refusal(format!(
            r"{0} is read as a block: correct its sums as in {0}=17\23:block, or open it with {0}=.:block",
            fix.place
        )));
    }
    let is_proper = guess.claim.validity == Validity::Proper;
    let is_believed = match kind.has(ClueKind::Margin) {
        true => clues::margins::judge(board, &numbers, &mut guess),
        false => judge(board, &numbers, &clues, &mut guess),
    };
    if !is_believed && fixes.is_empty() {
        return Ok(None);
    }
    // A variant is seldom a proper puzzle by the plain rules, so without that a faint marking counts.
    if !(is_proper && guess.claim.is_typical) {
        let faint = board.unexplained(Degree::Faint, &clues.explains);
        if !faint.is_empty() {
            return Ok(refusal(&faint).filter(|_| board.has(Marking::Boxes) || board.size() >= 9));
        }
    }
    if let Ok(reading) = &mut guess.reading {
        let has_too_many = clues.givens != Givens::Few && has_too_many_givens(reading);
        reading.notes.extend(has_too_many.then(|| TOO_MANY_GIVENS.into()));
    }
    Ok(Some(guess))
}

/// Says whether the board is typical of the genre, and gives whether the guess stands.
fn judge(board: &GridScan<'_>, numbers: &Numbers<'_>, clues: &Clues, guess: &mut Guess<Board>) -> bool {
    let (size, is_proper) = (board.size(), guess.claim.validity == Validity::Proper);
    let is_familiar = board.foreignness() < FOREIGN || board.has(Marking::Boxes);
    // Part of a grid, or another puzzle's answers, can be proper by chance, but not at this size.
    let is_beyond_chance = is_proper
        && size >= 9
        && (board.is_whole || !clues.are_small())
        && (is_familiar || !guess.claim.is_filled);
    // With a few changes, almost any small board is proper.
    let is_as_seen = is_proper && guess.reading.as_ref().is_ok_and(|reading| reading.doubts.is_empty());
    let is_vouched_for = is_familiar || (is_as_seen && size > 4 && !guess.claim.is_filled);
    guess.claim.is_typical = is_beyond_chance
        || (clues.are_telling && is_vouched_for)
        || (is_proper && is_familiar && clues.are_small());
    let faults = guess.reading.as_ref().err().map_or(0, |error| error.faults().len());
    let is_near = size >= 9 && numbers.count(|_| true) + 1 >= 2 * size && faults <= size && is_familiar;
    is_beyond_chance
        || (board.is_whole && (guess.claim.is_typical || (is_proper && is_vouched_for) || is_near))
}

fn has_too_many_givens(Reading { puzzle, entries, .. }: &Reading<Board>) -> bool {
    let filled = |values: &[u8]| values.iter().filter(|&&value| value != 0).count();
    let cells = puzzle.extent().area();
    cells >= 36 && filled(entries.values()) == 0 && 5 * filled(puzzle.givens.values()) > 3 * cells
}
