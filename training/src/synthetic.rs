//! Examples from made-up pages. Their numbers are drawn at random, so that the rules give nothing away.

use std::ops::Range;

use rayon::prelude::*;
use unriddle_core::{Cell, Random};
use unriddle_media::decode;
use unriddle_scene::geometry::point;
use unriddle_vision::Sign;
use unriddle_vision::layout::{Between, neighbours};

use crate::Result;
use crate::drawing::{
    Assets, BoardSpec, Extra, Family, GridLayout, Mark, Medium, PictureFile, Style, take_picture,
};
use crate::examples::{Examples, Subject};
use crate::others::Other;
use crate::puzzles::{self, VARIETIES};

/// These have more to learn than the other varieties, so they come up again.
const HARDER: &str = "sudoku sudoku killer killer kakuro kakuro calcudoku calcudoku futoshiki futoshiki tango skyscrapers skyscrapers \
    skyscrapers starbattle binary binary tango tango nonogram nonogram";

/// The examples of each of some pages.
pub fn examples(assets: &Assets, pages: Range<u64>) -> Result<Vec<Examples>> {
    let of = |index| {
        let random = &mut Random::new("training", 0, index);
        let (board, is_foreign, PictureFile { file, lattice, truth }) = page(assets, random)?;
        let subject =
            Subject { picture: &decode(&file)?, lattice: &lattice, board: &board, truth: &truth, is_foreign };
        Ok(Examples::of(&subject, if board.extent().area() > 70 { 3 } else { 2 }, random))
    };
    pages.into_par_iter().map(of).collect()
}

/// A board, whether it is none of ours, and its picture.
pub fn page(assets: &Assets, random: &mut Random) -> Result<(BoardSpec, Option<bool>, PictureFile)> {
    let (board, is_foreign) = if random.chance(0.12) {
        // Numbers on discs are the likeliest to pass for tokens.
        let other = if random.chance(0.1) { Other::Bridges } else { *random.pick(&Other::ALL) };
        (other.board(random)?, (!other.is_a_variant()).then_some(true))
    } else {
        let varieties: Vec<&str> = VARIETIES.iter().map(|(name, _)| *name).chain(HARDER.split(' ')).collect();
        (
            scrambled(puzzles::any(varieties[random.below(varieties.len())], random)?.board, random),
            Some(false),
        )
    };
    let medium = if random.chance(match board.family {
        Family::Boxes => 0.62,
        Family::Tokens => 0.25,
        _ => 0.45,
    }) {
        Medium::Paper
    } else {
        Medium::Screen
    };
    let style = Style::random(&board, medium, assets, random);
    let is_photo = random.chance(if medium == Medium::Paper { 0.85 } else { 0.13 });
    let least = match board.has_small_print() {
        true => (if is_photo { 7.0 } else { 5.8 }) / style.small,
        false if board.has_signs() => 30.0,
        false => {
            if board.family == Family::Runs {
                16.0 / style.run_step
            } else {
                17.0
            }
        }
    };
    let most = (least + 25.0)
        .max(60.0)
        .min(640.0 / board.extent().rows.max(board.extent().columns) as f32)
        .max(least + 4.0);
    let margin = if random.chance(0.25) { random.between(0.02..0.2) } else { random.between(0.2..1.6) };
    let layout = GridLayout::of(&board, &style, random.between(least..most), point(margin, margin));
    let camera = is_photo.then(|| (0.0, random.between(0.0..1.0).powf(1.5)));
    let picture = take_picture(&board, &style, layout, camera, random)?;
    Ok((board, is_foreign, picture))
}

/// With any digits in its clues, more in its cells, and now and then the letters of a larger grid.
fn scrambled(mut board: BoardSpec, random: &mut Random) -> BoardSpec {
    let digit = |least: u8, random: &mut Random| least + random.below(usize::from(10 - least)) as u8;
    let number = |old: u8, random: &mut Random| {
        if old < 10 { digit(1, random) } else { 10 * (1 + random.below(4) as u8) + digit(0, random) }
    };
    for extra in &mut board.extras {
        match extra {
            Extra::Label(_, text) if random.chance(0.7) => {
                *text = text
                    .chars()
                    .map(|old| {
                        if old.is_ascii_digit() {
                            char::from(b'0' + digit(0, random))
                        } else {
                            *random.pick(&['+', '−', '×', '÷', '÷'])
                        }
                    })
                    .collect();
            }
            Extra::Block(_, sums) => [&mut sums.down, &mut sums.across]
                .into_iter()
                .flatten()
                .for_each(|sum| *sum = number(*sum, random)),
            Extra::Runs(_, lengths) => lengths.iter_mut().for_each(|length| {
                *length = match random.below(10) {
                    0 => 10 + random.below(16) as u8,
                    1..4 => digit(1, random),
                    _ => *length,
                }
            }),
            _ => {}
        }
    }
    if board.family == Family::Tokens && board.has_signs() {
        let more = neighbours(board.extent()).filter(|_| random.chance(0.12)).collect::<Vec<_>>();
        let is_free = |cells: &[Cell; 2]| {
            !board.extras.iter().any(|it| matches!(it, Extra::Sign(own, _) if own == cells))
        };
        let signs: Vec<_> = more
            .into_iter()
            .filter(is_free)
            .map(|cells| Extra::Sign(cells, *random.pick(&[Between::Same, Between::Differ])))
            .collect();
        board.extras.extend(signs);
    }
    leave_givens_out_of_cages(&mut board, random);
    let is_sudoku = board.family == Family::Boxes && board.extras.is_empty();
    let (alphabet, more) = (random.below(if is_sudoku { 14 } else { 1000 }), random.between(-0.6..0.5));
    let blanks: Vec<_> =
        board.groups.cells().filter(|&cell| board.mark(cell).is_none() && random.chance(more)).collect();
    if matches!(board.family, Family::Boxes | Family::Tokens) {
        board.marks.extend(
            blanks.into_iter().map(|cell| (cell.into(), Mark::Given(Sign::Number(random.below(2) as u8)))),
        );
    }
    for (_, mark) in board.marks.iter_mut().filter(|_| board.family != Family::Tokens) {
        let is_given = matches!(mark, Mark::Given(_));
        let (Mark::Given(sign @ Sign::Number(..10)) | Mark::Entry(sign @ Sign::Number(..10))) = mark else {
            continue;
        };
        *sign = match alphabet {
            0 | 1 if is_sudoku => Sign::Letter(random.below(16) as u8),
            2 if is_sudoku && random.chance(0.5) => Sign::Number(0),
            _ if is_given && random.chance(0.015) => Sign::Other,
            _ => Sign::Number(digit(1, random)),
        };
    }
    board
}

/// Some killers have cells that are in no cage, and hold a given.
fn leave_givens_out_of_cages(board: &mut BoardSpec, random: &mut Random) {
    let labelled: Vec<Cell> = board
        .extras
        .iter()
        .filter_map(|it| if let Extra::Label(cell, _) = it { Some(*cell) } else { None })
        .collect();
    let share = random.between(-0.4..0.3);
    let Some(Extra::Cages(cages)) = board.extras.last_mut() else { return };
    for cell in cages.cells().filter(|cell| !labelled.contains(cell) && random.chance(share)) {
        cages[cell] = 0;
        board.marks.retain(|(place, _)| *place != cell.into());
        board.marks.push((cell.into(), Mark::Given(Sign::Number(1))));
    }
}
