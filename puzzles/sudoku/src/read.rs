//! From a grid in a picture to a Sudoku.

use unriddle_core::{Error, Grid, Place, Search};
use unriddle_vision::stats::quantile;
use unriddle_vision::{Board, Border, Candidate, Fix, Guess, Numbers, ReadPicture, Reading, Standing};

use crate::{Boxes, Draft, Format, Sudoku};

/// The model knows the signs of 16 values.
const LARGEST_SIZE: usize = 16;
/// Boxes show when their lines are this many times as heavy as the others.
const CLEAR_BOXES: f32 = 1.35;
const SOLVER_TICKS: u64 = 100_000;
const TOO_MANY_GIVENS: &str =
    "That is a lot of givens. If some are the player's, they look just like the rest.";
const NO_BOXES: &str = "the grid's heavy lines do not mark out boxes";

impl ReadPicture for Sudoku {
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
        let board = grid.board()?;
        let numbers = Numbers::of(board, fixes)?;
        // With fewer givens, two values could be swapped: that is an empty grid, or some other puzzle. And while a
        // few signs that are no values may be misread, more mean a crossword, or a corner of a larger grid.
        let count = numbers.count(|_| true);
        if count + 1 < size || numbers.strangers(|_| true) > 1 + count / 12 {
            return Ok(None);
        }
        let (shapes, has_clear_boxes) = box_shapes(board);
        let mut best: Option<Guess<Self>> = None;
        for boxes in shapes {
            let build =
                |print: &[(Place, u8)]| Draft { givens: givens(print, size), boxes: Some(boxes) }.validate();
            let spell = |print: &[(Place, u8)]| crate::formats::text(&givens(print, size), boxes);
            let guess = numbers.read(&build, &spell, SOLVER_TICKS, search)?;
            if best.as_ref().is_none_or(|best| guess.claim.standing > best.claim.standing) {
                best = Some(guess);
            }
        }
        Ok(best.and_then(|mut guess| {
            // Part of a grid, or another puzzle's answers, can be a proper Sudoku by chance, but not one of 9×9.
            let is_beyond_chance = guess.claim.standing == Standing::Proper && size >= 9;
            guess.claim.is_typical = has_clear_boxes || is_beyond_chance;
            if !has_clear_boxes && has_heavy_lines(board) {
                guess.misreading = None;
                guess.reading = match guess.reading {
                    Ok(mut reading) if guess.claim.standing == Standing::Proper => {
                        reading.warning = Some(format!("This is read as a plain Sudoku, but {NO_BOXES}."));
                        Ok(reading)
                    }
                    _ => Err(Error::new(format!("{NO_BOXES}, and jigsaw Sudoku is not solved"))),
                };
            }
            if let Ok(reading) = &mut guess.reading {
                reading.notes.extend(has_too_many_givens(reading).then(|| TOO_MANY_GIVENS.to_owned()));
            }
            let is_believable = match guess.claim.standing {
                Standing::Proper => !grid.fit.is_fragment || is_beyond_chance,
                _ => !grid.fit.is_fragment && (has_clear_boxes || size >= 9),
            };
            is_believable.then_some(guess)
        }))
    }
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

/// Whether the lines are of two plainly different weights.
fn has_heavy_lines(board: &Board<'_>) -> bool {
    let weight = |share| quantile(board.borders().iter().map(|border| border.weight + 0.003), share);
    weight(0.8) > 2.0 * weight(0.5) && weight(0.5) < 1.5 * weight(0.1)
}

/// The shape that heavy lines or shading mark out, or else every shape, for the rules to choose from.
fn box_shapes(board: &Board<'_>) -> (Vec<Boxes>, bool) {
    let size = board.size();
    let shapes = (2..=size / 2)
        .filter(|&rows| size.is_multiple_of(rows))
        .map(|rows| Boxes { rows, columns: size / rows });
    let heaviness = |border: &Border| border.weight + 0.003;
    let change = |border: &Border| border.change + 6.0;
    let clarity = |boxes: Boxes| {
        let ratio = |measure: &dyn Fn(&Border) -> f32, is_level: bool| {
            let lines = board
                .borders()
                .iter()
                .filter(|border| (border.cells[0].row != border.cells[1].row) == is_level);
            let between = |apart: bool| {
                lines.clone().filter(move |border| {
                    (boxes.number_of(border.cells[0]) != boxes.number_of(border.cells[1])) == apart
                })
            };
            quantile(between(true).map(measure), 0.3) / quantile(between(false).map(measure), 0.7)
        };
        [&heaviness as &dyn Fn(&Border) -> f32, &change]
            .map(|measure| ratio(measure, true).min(ratio(measure, false)))
            .into_iter()
            .fold(0.0, f32::max)
    };
    let mut shapes: Vec<(Boxes, f32)> = shapes.map(|boxes| (boxes, clarity(boxes))).collect();
    shapes.sort_by(|a, b| b.1.total_cmp(&a.1));
    if shapes[0].1 > CLEAR_BOXES {
        return (vec![shapes[0].0], true);
    }
    let mut shapes: Vec<Boxes> = shapes.into_iter().map(|(boxes, _)| boxes).collect();
    shapes.sort_by_key(|boxes| (boxes.rows.abs_diff(boxes.columns), boxes.rows));
    shapes.truncate(2);
    (shapes, false)
}
