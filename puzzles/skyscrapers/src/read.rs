//! From a grid in a picture to a Skyscrapers puzzle.

use unriddle_core::{Cell, Error, Grid, Place, Search};
use unriddle_vision::{
    Candidate, Degree, Fix, GridScan, Guess, Marking, Numbers, Proof, ReadPicture, Reading, Sign, Slot,
    Validity,
};

use crate::orders::LARGEST_SIZE;
use crate::{Draft, Format, Skyscrapers};

/// One number beside a grid is more likely a page number than a clue.
const FEWEST_CLUES: usize = 2;

/// With more clues that cannot be, the numbers around a grid are text, or the edges of its tiles.
const MOST_MISREAD: usize = 2;

impl ReadPicture for Skyscrapers {
    const LIMITS: &'static str = "to 9×9";

    fn read_grid(
        grid: &Candidate<'_>,
        format: &Format,
        fixes: &[Fix],
        search: &mut Search<'_>,
    ) -> Result<Option<Guess<Self>>, Error> {
        if grid.size() > LARGEST_SIZE + 2 {
            return Ok(None);
        }
        let (whole, mut best) = (grid.board(), None);
        if whole.cells().iter().filter(|slot| is_foreign(slot)).count() > whole.size() {
            return Ok(None);
        }
        for (corner, size) in
            windows(whole).filter(|&(_, size)| format.size.is_none_or(|wanted| wanted == size))
        {
            let Some(board) = whole.with_clues(corner, size, FEWEST_CLUES) else { continue };
            let Some(mut guess) = read_board(&board, &[], search)? else { continue };
            let is_proper = guess.claim.validity == Validity::Proper;
            // Any grid with numbers in its outer cells looks like boxed clues, so only the rules can vouch for those.
            guess.claim.is_typical &= is_proper || size == whole.size();
            if !guess.claim.is_typical && size + 2 != whole.size() {
                continue;
            }
            let clues = guess.reading.as_ref().map_or(0, |reading| reading.puzzle.0.margins().count());
            let score = (guess.claim.validity, guess.claim.is_typical, clues);
            if best.as_ref().is_none_or(|(best, _, _)| score > *best) {
                best = Some((score, guess, board));
            }
            if is_proper && clues > 3 * size {
                break;
            }
        }
        match best {
            Some((_, _, board)) if !fixes.is_empty() => read_board(&board, fixes, search),
            best => Ok(best.map(|(_, guess, _)| guess)),
        }
    }
}

/// Whether a cell plainly has a printed letter or a 0, as those of a crossword do.
fn is_foreign(slot: &Slot) -> bool {
    let foreign = Sign::all().filter(|sign| matches!(sign, Sign::Letter(_) | Sign::Number(0)));
    slot.odds.hand < 0.0 && foreign.map(|sign| slot.odds.of(sign)).sum::<f32>() > 0.9
}

/// Where the puzzle's own cells may lie. Clues in boxes look like more rows, on all sides or on some.
fn windows(whole: &GridScan<'_>) -> impl Iterator<Item = (Cell, usize)> {
    let (size, last) = (whole.size(), whole.size() - 1);
    let is_blank = |row: usize, column: usize| {
        (1..=9).all(|digit| whole.cell(Cell::new(row, column)).odds.of(Sign::Number(digit)) < 0.7)
    };
    let corners = [(0, 0), (0, last), (last, 0), (last, last)];
    let mut windows = vec![(Cell::new(0, 0), size)];
    if corners.iter().all(|&(row, column)| is_blank(row, column)) {
        windows.push((Cell::new(1, 1), size - 2));
    }
    let bare = corners.into_iter().filter(|&(row, column)| is_blank(row, column));
    windows
        .extend(bare.map(|(row, column)| (Cell::new(usize::from(row == 0), usize::from(column == 0)), last)));
    let is_outer =
        |slot: &&Slot| [slot.place.row, slot.place.column].iter().any(|&at| at == 0 || at == last as isize);
    let is_digit = |slot: &&Slot| (1..=9).any(|digit| slot.odds.of(Sign::Number(digit)) > 0.8);
    if whole.cells().iter().filter(is_outer).filter(is_digit).count() < FEWEST_CLUES {
        windows.truncate(1);
    }
    let is_too_tall =
        |size: usize, slot: &Slot| (size + 1..=9).any(|digit| slot.odds.of(Sign::Number(digit as u8)) > 0.9);
    windows.retain(|&(_, size)| whole.cells().iter().filter(|slot| is_too_tall(size, slot)).count() <= 1);
    windows.into_iter().filter(|(_, size)| (3..=LARGEST_SIZE).contains(size))
}

fn read_board(
    board: &GridScan<'_>,
    fixes: &[Fix],
    search: &mut Search<'_>,
) -> Result<Option<Guess<Skyscrapers>>, Error> {
    let (size, numbers) = (board.size(), Numbers::of(board, fixes)?);
    let is_outside = |place: Place| place.cell(size).is_none();
    let clues = numbers.count(is_outside);
    // Numbers along one side alone are a keypad, or the next puzzle.
    let places: Vec<Place> = Place::around(size).collect();
    let sides: Vec<usize> =
        places.chunks(size).map(|side| numbers.count(|place| side.contains(&place))).collect();
    if is_numbered(board)
        || sides.iter().filter(|&&count| count > 0).count() < FEWEST_CLUES
        || numbers.count_foreign(|place| !is_outside(place)) > 1
        || numbers.count_foreign(is_outside) > clues.min(size)
    {
        return Ok(None);
    }
    let build = |print: &[(Place, u8)]| draft(print, size).validate();
    let spell = |print: &[(Place, u8)]| format!("skyscrapers/{}", bordered(print, size).rows().join("/"));
    // A tick of this solver takes longer the longer a line is.
    let mut guess = numbers.read(&build, &spell, 400_000 / size.pow(2) as u64, search)?;
    let is_proper = guess.claim.validity == Validity::Proper;
    if let Ok(reading) = &mut guess.reading {
        doubt_needless_givens(reading, fixes, search)?;
    }
    // A few stray numbers, with some dropped to suit the rules, are a proper puzzle too often.
    let is_as_seen = guess.reading.as_ref().is_ok_and(|reading| {
        // Many givens are all in doubt, as they might be the player's. That says nothing against a few clear clues.
        let is_given =
            |place: &&Place| place.cell(size).is_some_and(|cell| reading.puzzle.givens()[cell] != 0);
        let excused = if clues > FEWEST_CLUES { reading.doubts.iter().filter(is_given).count() } else { 0 };
        reading.corrections.is_empty() && reading.doubts.len() - excused < clues
    });
    guess.claim.is_typical = (is_proper && (is_as_seen || clues > size))
        || (clues > size && numbers.count_foreign(is_outside) <= 1);
    let is_believed = !fixes.is_empty()
        || (guess.claim.is_typical
            && (is_proper || impossible_clues(board) <= MOST_MISREAD)
            && accounts_for_the_ink(board, &sides, is_proper, is_as_seen));
    Ok(is_believed.then_some(guess))
}

/// How many of the numbers around the grid must be misread, if they are clues.
fn impossible_clues(board: &GridScan<'_>) -> usize {
    let size = board.size();
    let clue =
        |slot: &Slot| (1..=9).find(|&digit| slot.odds.of(Sign::Number(digit)) > 0.5).map_or(0, usize::from);
    let clues: Vec<usize> = board.slots[size * size..].iter().map(clue).collect();
    // Only one line of a side starts with the tallest building, and only that one is seen from both ends.
    let ones =
        clues.chunks(size).map(|side| side.iter().filter(|&&clue| clue == 1).count().saturating_sub(1));
    let ends = clues.chunks(2 * size).flat_map(|sides| sides[..size].iter().zip(&sides[size..]));
    ones.sum::<usize>() + ends.filter(|&(one, other)| one.max(&1) + other.max(&1) > size + 1).count()
}

/// Whether nothing on the board speaks of another puzzle. `sides` has the number of clues on each.
fn accounts_for_the_ink(board: &GridScan<'_>, sides: &[usize], is_proper: bool, is_as_seen: bool) -> bool {
    // Nonograms, and the puzzles that count things in each line, have numbers at only one end of it.
    let is_one_ended = sides[0].min(sides[1]) + sides[2].min(sides[3]) <= 1;
    let is_each_line_clued = |pair: &[usize]| 3 * pair[0].max(pair[1]) >= 2 * board.size();
    if is_one_ended && sides.chunks(2).all(is_each_line_clued) {
        let farther = [board.numbers_beside(0.6), board.numbers_beside(1.0)].concat();
        if !(is_proper && is_as_seen) || farther.iter().any(|&count| count >= 2) {
            return false;
        }
    }
    let (least, explained): (_, &[Marking]) = match (is_proper, is_as_seen) {
        // Towers that are drawn in relief have sides and edges of their own.
        (true, true) if sides.iter().sum::<usize>() > board.size() => {
            (Degree::Plain, &[Marking::Cages, Marking::Borders, Marking::Diagonals, Marking::Shading])
        }
        (true, true) => (Degree::Plain, &[Marking::Shading]),
        (true, false) => (Degree::Faint, &[Marking::Margins, Marking::Shading]),
        // Those may be the boxes of a Sudoku.
        (false, _) if board.has_heavy_lines() => return false,
        (false, _) => (Degree::Faint, &[Marking::Margins]),
    };
    board.unexplained(least, explained).is_empty()
}

/// Where the clues alone are a proper puzzle and no mark is plainly the player's, the givens may be the player's too.
fn doubt_needless_givens(
    reading: &mut Reading<Skyscrapers>,
    fixes: &[Fix],
    search: &mut Search<'_>,
) -> Result<(), Error> {
    const PROOF_TICKS: u64 = 2_000;
    let givens = reading.puzzle.givens();
    let unconfirmed = |place: &Place| fixes.iter().all(|fix| fix.place != *place);
    let places: Vec<Place> =
        givens.cells().filter(|&cell| givens[cell] != 0).map(Place::from).filter(unconfirmed).collect();
    if places.is_empty() || reading.entries.values().iter().any(|&entry| entry != 0) {
        return Ok(());
    }
    let bare = Draft { givens: Grid::blank(givens.size()), clues: reading.puzzle.0.margins().collect() }
        .validate()?;
    if Proof::of(&bare, PROOF_TICKS, search)? == Proof::Unique {
        reading.set_doubts([places, reading.doubts.clone()].concat());
    }
    Ok(())
}

/// Whether the rows or the columns are numbered in order, as those of a chessboard or of some Sudokus are.
fn is_numbered(board: &GridScan<'_>) -> bool {
    let mut sides = board.slots[board.cells().len()..].chunks(board.size());
    let counts_up = |slots: &mut dyn Iterator<Item = &Slot>| {
        (1..).zip(slots).all(|(number, slot)| slot.odds.of(Sign::Number(number)) > 0.5)
    };
    board.size() > 5 && sides.any(|side| counts_up(&mut side.iter()) || counts_up(&mut side.iter().rev()))
}

/// The values in a grid that includes the border of clues.
fn bordered(print: &[(Place, u8)], size: usize) -> Grid {
    let mut grid = Grid::blank(size + 2);
    print.iter().for_each(|&(place, value)| {
        grid[Cell::new((place.row + 1) as usize, (place.column + 1) as usize)] = value
    });
    grid
}

fn draft(print: &[(Place, u8)], size: usize) -> Draft {
    Draft::in_border(&bordered(print, size))
}
