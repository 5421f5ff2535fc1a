//! Pages with several grids, and files of several pages.

use std::io::Cursor;

use image::imageops::{FilterType, crop_imm, resize, rotate180};
use tiff::encoder::TiffEncoder;
use tiff::encoder::colortype::RGB8;
use unriddle::sudoku::Draft;
use unriddle::{Code, Engine, PictureFormat, Puzzle, Request, Status, Sudoku, Verb};
use unriddle_media::{RgbImage, blur, decode};
use unriddle_render::Figure;
use unriddle_scene::geometry::point;
use unriddle_training::drawing::{GridLayout, Medium, Page};

use crate::{ask, is_fresh, page, pasted, puzzle};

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
    let labels = ["skyscrapers", "sudoku", "starbattle"]
        .map(|kind| puzzle(kind, 1, |label| label.board.extent() == 6.into() && is_fresh(label)));
    let [first, second, third] = labels.each_ref().map(|label| page(&label.board, Medium::Screen, 1));
    let picture = pasted(960, 960, &[(&first, 10, 40), (&second, 500, 10), (&third, 60, 500)]);
    assert_eq!(puzzles(&picture), labels.each_ref().map(|label| label.puzzle.clone()));
    assert_eq!(puzzles(&rotate180(&picture))[..2], [labels[0].puzzle.clone(), labels[1].puzzle.clone()]);

    let request = |correction| Request::new(Verb::Read).with_correction(correction);
    let responses = ask(request("3:r1c1=x"), &picture);
    let is_crossed = |index: usize| responses[index].facts["entries"][0].as_str().unwrap().starts_with('x');
    assert_eq!([0, 1, 2].map(is_crossed), [false, false, true]);
    assert_eq!(ask(request("r1c1=x"), &picture)[0].code, Some(Code::BadOption));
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
            puzzles(&pasted(870, 870, &parts)),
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
        let found = puzzles(&pasted(1420, 700, &[(&large, 20, 30), (&bare(beside, cell), 760, 30)]));
        assert_eq!((found.len(), &found[0]), (expected, &sudokus[0].to_text()), "{cell}");
    }
}

/// Whether each answer to a file of these pages is a puzzle, and its page.
fn outcomes(request: &Request, pages: &[&RgbImage]) -> Vec<(bool, u64)> {
    let mut file = Cursor::new(Vec::new());
    let mut encoder = TiffEncoder::new(&mut file).unwrap();
    pages.iter().for_each(|page| encoder.write_image::<RGB8>(page.width(), page.height(), page).unwrap());
    let responses = Engine::new().answers(request, file.get_ref()).unwrap();
    responses
        .iter()
        .map(|response| (response.status == Status::Ok, response.facts["page"].as_u64().unwrap()))
        .collect()
}

#[test]
fn an_unreadable_page_gets_its_own_error_and_a_page_of_text_none() {
    let sharp = pasted(500, 500, &[(&bare(&sudokus()[0], 48), 30, 30)]);
    let mut text = Page::new(
        GridLayout { extent: 9.into(), pixels_in_a_cell: 60.0, margins: [point(1.0, 1.0); 2] },
        [255; 3],
    )
    .unwrap();
    for line in 0..12u8 {
        let centre = point(4.5, 0.5 * f32::from(line));
        let words = "Fill each row and each column with the digits";
        text.draw(&Figure::Text { text: words, centre, height: 0.25, bold: false, colour: [0; 3] }).unwrap();
    }
    let (text, blank, black) = (text.finish(), pasted(500, 500, &[]), RgbImage::new(500, 500));
    for request in [Request::new(Verb::Read), Request::new(Verb::Read).with_kind("sudoku")] {
        for spoilt in [&blur(&sharp, 6.0), &blur(&sharp, 20.0), &black] {
            assert_eq!(outcomes(&request, &[&sharp, spoilt, &sharp]), [(true, 1), (false, 2), (true, 3)]);
        }
        let covered = [&black, &sharp, &text, &blank, &sharp, &black];
        assert_eq!(outcomes(&request, &covered), [(true, 2), (true, 5)]);
    }
}
