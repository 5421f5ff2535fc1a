//! Single numbers around a grid. Any page has numbers near its grids, so it takes more than a few to be believed.

use unriddle_core::Place;
use unriddle_grid::Board;

use super::Clues;
use crate::numbers::{Givens, Numbers};
use crate::read::FOREIGN;
use crate::{Degree, GridScan, Guess, Marking, Sign, Slot, Validity};

/// One number beside a grid is more likely a page number than a clue.
const FEWEST_CLUES: usize = 2;
/// With more clues that cannot be, the numbers around a grid are text, or the edges of its tiles.
const MOST_MISREAD: usize = 2;

/// `None` if there are too few. They are read with the numbers in the cells, since they show the print's ink.
pub(super) fn find(board: &GridScan<'_>, clues: &mut Clues) -> Option<()> {
    clues.explains.extend([Marking::Margins, Marking::Shading]);
    clues.givens = Givens::Few;
    let is_bare = board.unexplained(Degree::Plain, &clues.explains).is_empty();
    (is_bare && board.margins().iter().flatten().count() >= FEWEST_CLUES).then_some(())
}

/// Says whether the board is typical, and gives whether the guess stands.
pub(crate) fn judge(board: &GridScan<'_>, numbers: &Numbers<'_>, guess: &mut Guess<Board>) -> bool {
    let (size, is_proper) = (board.size(), guess.claim.validity == Validity::Proper);
    let is_outside = |place: Place| place.cell(size).is_none();
    let (places, clues): (Vec<Place>, _) = (Place::around(size).collect(), numbers.count(is_outside));
    let sides: Vec<usize> =
        places.chunks(size).map(|side| numbers.count(|place| side.contains(&place))).collect();
    let around = &numbers.slots[size * size..];
    if is_numbered(around, size)
        || clues < FEWEST_CLUES
        || board.numbers_beside().iter().all(|&count| count == 0)
        || numbers.count_foreign(|place| !is_outside(place)) > 1
        || numbers.count_foreign(is_outside) > clues.min(size)
    {
        return false;
    }
    // A few stray numbers, with some dropped to suit the rules, are a proper puzzle too often.
    let is_as_seen = guess.reading.as_ref().is_ok_and(|reading| {
        // Many givens are all in doubt, as they might be the player's. That says nothing against a few clear clues.
        let doubts = reading.doubts.iter().filter(|&&place| is_outside(place) || clues == FEWEST_CLUES);
        reading.corrections.is_empty() && doubts.count() < clues
    });
    // Numbers along one side alone may be a keypad. Puzzles that count things in each line have them at only one end.
    let is_one_ended = sides[0].min(sides[1]) + sides[2].min(sides[3]) <= 1;
    guess.claim.is_typical = (is_proper && (is_as_seen || (clues > size && !is_one_ended)))
        || (clues > size && !is_one_ended && numbers.count_foreign(is_outside) <= 1);
    guess.claim.is_typical
        && (is_proper
            || (impossible_clues(around, size) <= MOST_MISREAD
                && !board.has_heavy_lines()
                && board.foreignness() < FOREIGN))
}

/// How many of the numbers around the grid must be misread, if they are clues.
fn impossible_clues(around: &[Slot], size: usize) -> usize {
    let clues: Vec<usize> = around.iter().map(clue).collect();
    // Only one line of a side starts with the tallest building, and only that one is seen from both ends.
    let ones =
        clues.chunks(size).map(|side| side.iter().filter(|&&clue| clue == 1).count().saturating_sub(1));
    let ends = clues.chunks(2 * size).flat_map(|sides| sides[..size].iter().zip(&sides[size..]));
    ones.sum::<usize>() + ends.filter(|&(one, other)| one.max(&1) + other.max(&1) > size + 1).count()
}

/// Whether a side counts up or down, as those of a chessboard or a keypad do.
fn is_numbered(around: &[Slot], size: usize) -> bool {
    const RUN: usize = 5;
    let counts = |run: &[isize]| {
        [-1, 1].iter().any(|step| run.windows(2).all(|two| two[0] != 0 && two[1] - two[0] == *step))
    };
    let numbers: Vec<isize> = around.iter().map(|slot| clue(slot) as isize).collect();
    size > RUN
        && numbers.chunks(size).any(|side| side.windows(RUN).any(|run| counts(run) && run[RUN - 1] != 0))
}

/// The number that a place probably has, or 0.
fn clue(slot: &Slot) -> usize {
    (1..=9).find(|&digit| slot.odds.of(Sign::Number(digit)) > 0.5).map_or(0, usize::from)
}
