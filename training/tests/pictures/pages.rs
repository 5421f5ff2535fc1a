//! Pages with several grids.

use image::imageops::{FilterType, crop_imm, replace, resize, rotate180};
use unriddle::sudoku::Draft;
use unriddle::{PictureFormat, Puzzle, Request, Sudoku, Verb};
use unriddle_media::{RgbImage, decode};
use unriddle_training::studio::{Kind, Medium};

use crate::{ask, is_fresh, page, puzzle};

fn sheet(width: u32, height: u32, parts: &[(&RgbImage, i64, i64)]) -> RgbImage {
    let mut sheet = RgbImage::from_pixel(width, height, [255; 3].into());
    parts.iter().for_each(|&(part, x, y)| replace(&mut sheet, part, x, y));
    sheet
}

fn puzzles(picture: &RgbImage) -> Vec<String> {
    let responses = ask(Request::new(Verb::Read), picture);
    responses.iter().map(|response| response.facts["puzzle"].as_str().unwrap().to_owned()).collect()
}

/// A 9×9 Sudoku with no margin, and cells of about this many pixels.
fn bare(sudoku: &Sudoku, cell: u32) -> RgbImage {
    let drawn = decode(&unriddle::draw(sudoku, None, PictureFormat::Png).unwrap()).unwrap();
    resize(&*crop_imm(&drawn, 36, 36, 728, 728), 9 * cell + 4, 9 * cell + 4, FilterType::Triangle)
}

fn sudokus() -> Vec<Sudoku> {
    include_str!("../../../samples/many-sudokus.txt").lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn puzzles_of_all_kinds_come_in_reading_order() {
    let labels = [Kind::Skyscrapers, Kind::Sudoku, Kind::StarBattle]
        .map(|kind| puzzle(kind, 1, |label| label.board.size() == 6 && is_fresh(label)));
    let [first, second, third] = labels.each_ref().map(|label| page(&label.board, Medium::Screen, 1));
    let picture = sheet(960, 960, &[(&first, 10, 40), (&second, 500, 10), (&third, 60, 500)]);
    assert_eq!(puzzles(&picture), labels.each_ref().map(|label| label.puzzle.clone()));
    assert_eq!(puzzles(&rotate180(&picture))[..2], [labels[0].puzzle.clone(), labels[1].puzzle.clone()]);

    let request = |correction| Request::new(Verb::Read).with_correction(correction);
    let responses = ask(request("3:r1c1=x"), &picture);
    let is_crossed = |index: usize| responses[index].facts["entries"][0].as_str().unwrap().starts_with('x');
    assert_eq!([0, 1, 2].map(is_crossed), [false, false, true]);
    assert!(ask(request("r1c1=x"), &picture)[0].message.as_ref().unwrap().contains("say which"));
}

#[test]
fn grids_that_stand_in_line_are_told_apart() {
    let sudokus = &sudokus()[..4];
    let grids: Vec<RgbImage> = sudokus.iter().map(|sudoku| bare(sudoku, 40)).collect();
    for gutter in [34, 40, 46, 80] {
        let step = 360 + gutter;
        let parts: Vec<_> = (0..)
            .zip(&grids)
            .map(|(index, grid)| (grid, 30 + index % 2 * step, 30 + index / 2 * step))
            .collect();
        assert_eq!(
            puzzles(&sheet(870, 870, &parts)),
            sudokus.iter().map(Puzzle::to_text).collect::<Vec<_>>(),
            "{gutter}"
        );
    }
}

#[test]
fn an_answer_grid_is_left_out_and_a_small_puzzle_is_not() {
    let sudokus = sudokus();
    let answer = Draft::new(sudokus[1].solve().solution().unwrap()).validate().unwrap();
    let large = bare(&sudokus[0], 70);
    for (beside, cell, expected) in
        [(&answer, 14, 1), (&answer, 24, 1), (&answer, 70, 1), (&sudokus[1], 22, 2)]
    {
        let found = puzzles(&sheet(1420, 700, &[(&large, 20, 30), (&bare(beside, cell), 760, 30)]));
        assert_eq!((found.len(), &found[0]), (expected, &sudokus[0].to_text()), "{cell}");
    }
}
