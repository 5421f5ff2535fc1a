//! From a grid in a picture to a Sudoku.

use unriddle_core::{Error, Grid, IndirectSort, Place, Puzzle, Search};
use unriddle_grid::{Board, Clue, text};
use unriddle_vision::stats::quantile;
use unriddle_vision::{
    Border, Candidate, Degree, Fix, GridScan, Guess, Marking, Numbers, ReadPicture, Reading, Validity,
};

use crate::genre::BOARDS;
use crate::{Boxes, Draft, Format, Sudoku};

/// The model knows the signs of 16 values.
const LARGEST_SIZE: usize = 16;
/// Boxes show when their lines are this many times as heavy as the others.
const CLEAR_BOXES: f32 = 1.35;
const SOLVER_TICKS: u64 = 100_000;
const TOO_MANY_GIVENS: &str =
    "That is a lot of givens. If some are the player's, they look just like the rest.";

impl ReadPicture for Sudoku {
    const LIMITS: &'static str = "to 16×16 in digits and capitals";

    fn read_grid(
        grid: &Candidate<'_>,
        format: &Format,
        fixes: &[Fix],
        search: &mut Search<'_>,
    ) -> Result<Option<Guess<Self>>, Error> {
        let size = grid.size();
        if size > LARGEST_SIZE
            || Boxes::usual(size).is_none()
            || format.size.is_some_and(|wanted| wanted != size)
        {
            return Ok(None);
        }
        let board = grid.board();
        let numbers = Numbers::of(board, fixes)?;
        let (shapes, has_clear_boxes) = box_shapes(board);
        let refusal = |markings: &[Marking]| {
            let is_whole = !grid.fit.is_fragment;
            is_whole.then(|| Guess::foreign(board, Self::KIND.title, markings, numbers.is_filled()))
        };
        // With fewer givens, two values could be swapped: that is an empty grid, or some other puzzle. And while a
        // few signs that are no values may be misread, more mean a crossword, or a corner of a larger grid.
        let count = numbers.count(|_| true);
        let has_givens = count + 1 >= size && numbers.count_foreign(|_| true) <= 1 + count / 12;
        if !has_givens && !has_clear_boxes {
            return Ok(None);
        }
        let plain = plain_markings(board, has_clear_boxes.then(|| shapes[0]));
        if !plain.is_empty() {
            return Ok(refusal(&plain));
        }
        if !has_givens {
            return Ok(None);
        }
        let mut best: Option<Guess<Self>> = None;
        for boxes in shapes {
            let build =
                |print: &[(Place, u8)]| Draft { givens: givens(print, size), boxes: Some(boxes) }.validate();
            let spell = |print: &[(Place, u8)]| {
                let board = Board { givens: givens(print, size), clues: vec![Clue::Boxes(boxes)] };
                text::lines(&BOARDS, &board).join("/")
            };
            let guess = numbers.read(&build, &spell, SOLVER_TICKS, search)?;
            if best.as_ref().is_none_or(|best| guess.claim.validity > best.claim.validity) {
                best = Some(guess);
            }
        }
        let Some(mut guess) = best else { return Ok(None) };
        // Part of a grid, or another puzzle's answers, can be a proper Sudoku by chance, but not one of 9×9.
        let is_proper = guess.claim.validity == Validity::Proper;
        let is_beyond_chance = is_proper && size >= 9;
        guess.claim.is_typical = has_clear_boxes || is_beyond_chance;
        let is_near_a_sudoku = || {
            let faults = guess.reading.as_ref().err().map_or(0, |error| error.faults().len());
            size >= 9 && count + 1 >= 2 * size && faults <= size
        };
        if !is_beyond_chance
            && (grid.fit.is_fragment || !(is_proper || has_clear_boxes || is_near_a_sudoku()))
        {
            return Ok(None);
        }
        // A variant's givens are seldom a proper puzzle by the plain rules, so without that a faint marking counts.
        if !(is_proper && guess.claim.is_typical) {
            let faint = board.unexplained(Degree::Faint, &[]);
            if !faint.is_empty() {
                return Ok(refusal(&faint).filter(|_| has_clear_boxes || size >= 9));
            }
        }
        if let Ok(reading) = &mut guess.reading {
            reading.notes.extend(has_too_many_givens(reading).then(|| TOO_MANY_GIVENS.into()));
        }
        Ok(Some(guess))
    }
}

/// The markings that make the board no plain Sudoku, even if its givens are a proper one.
fn plain_markings(board: &GridScan<'_>, boxes: Option<Boxes>) -> Vec<Marking> {
    let Some(boxes) = boxes else {
        let mut markings = board.unexplained(Degree::Plain, &[]);
        let has_regions = markings.is_empty() && board.has(Marking::Borders) && board.has_heavy_lines();
        markings.extend(has_regions.then_some(Marking::Borders));
        return markings;
    };
    let weight = |apart: bool, share: f32| {
        let lines = board.borders().iter().filter(|border| parts_boxes(boxes, border) == apart);
        quantile(lines.map(heaviness), share)
    };
    // Where every box is closed, neither colours nor uneven lines can be regions. With labels, they are cages.
    let are_closed = weight(true, 0.05) > CLEAR_BOXES * weight(false, 0.5);
    let explained: &[Marking] = match (board.has(Marking::Labels), are_closed) {
        (true, _) => &[],
        (false, true) => &[Marking::Shading, Marking::Borders],
        (false, false) => &[Marking::Shading],
    };
    board.unexplained(Degree::Plain, explained)
}

fn heaviness(border: &Border) -> f32 {
    border.weight + 0.003
}

fn parts_boxes(boxes: Boxes, border: &Border) -> bool {
    boxes.number_of(border.cells[0]) != boxes.number_of(border.cells[1])
}

fn givens(print: &[(Place, u8)], size: usize) -> Grid {
    let mut givens = Grid::blank(size);
    print
        .iter()
        .filter_map(|&(place, value)| Some((place.cell(size)?, value)))
        .for_each(|(cell, value)| givens[cell] = value);
    givens
}

fn has_too_many_givens(Reading { puzzle, entries, .. }: &Reading<Sudoku>) -> bool {
    let filled = |grid: &Grid| grid.values().iter().filter(|&&value| value != 0).count();
    puzzle.size() >= 9 && filled(entries) == 0 && 5 * filled(puzzle.givens()) > 3 * puzzle.size().pow(2)
}

/// The shape that heavy lines or shading mark out, or else every shape, for the rules to choose from.
fn box_shapes(board: &GridScan<'_>) -> (Vec<Boxes>, bool) {
    let size = board.size();
    let shapes = (2..=size / 2)
        .filter(|&rows| size.is_multiple_of(rows))
        .map(|rows| Boxes { rows, columns: size / rows });
    let change = |border: &Border| border.change + 6.0;
    let clarity = |boxes: Boxes| {
        let ratio = |measure: &dyn Fn(&Border) -> f32, is_level: bool| {
            let lines = board
                .borders()
                .iter()
                .filter(|border| (border.cells[0].row != border.cells[1].row) == is_level);
            let between =
                |apart: bool| lines.clone().filter(move |border| parts_boxes(boxes, border) == apart);
            quantile(between(true).map(measure), 0.3) / quantile(between(false).map(measure), 0.7)
        };
        [&heaviness as &dyn Fn(&Border) -> f32, &change]
            .map(|measure| ratio(measure, true).min(ratio(measure, false)))
            .into_iter()
            .fold(0.0, f32::max)
    };
    let mut shapes: Vec<(Boxes, f32)> = shapes.map(|boxes| (boxes, clarity(boxes))).collect();
    shapes.indirect_sort_by(|a, b| b.1.total_cmp(&a.1));
    if shapes[0].1 > CLEAR_BOXES {
        return (vec![shapes[0].0], true);
    }
    let mut shapes: Vec<Boxes> = shapes.into_iter().map(|(boxes, _)| boxes).collect();
    shapes.indirect_sort_by_key(|boxes| (boxes.rows.abs_diff(boxes.columns), boxes.rows));
    shapes.truncate(2);
    (shapes, false)
}
