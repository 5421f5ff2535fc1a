//! Other puzzles are refused, and never answered as one of ours.

use image::imageops::{FilterType, resize};
use serde_json::Value;
use unriddle::play::{Frame, Tally, watch};
use unriddle::{Budget, Cell, Engine, Grid, Random, Request, Response, Status, Verb};
use unriddle_training::drawing::{Assets, BoardSpec, Extra, Mark, Medium};
use unriddle_training::others::Other;
use unriddle_training::round_trip::other_picture;
use unriddle_vision::{Marking, Sign};

use crate::{ask, fresh, page, pasted, read};

const KINDS: [&str; 4] = ["sudoku", "starbattle", "calcudoku", "binary"];

fn is_refused(responses: &[Response]) -> bool {
    responses.iter().all(|response| response.status == Status::Invalid)
}

fn board(other: Other) -> BoardSpec {
    other.board(&mut Random::new("other", 0, 0)).unwrap()
}

/// The variant's markings on a Sudoku that is proper without them.
fn on_a_proper_sudoku(other: Other) -> BoardSpec {
    BoardSpec { marks: fresh("sudoku", 9).board.marks, ..board(other) }
}

#[test]
#[ignore = "slow"]
fn other_puzzles_are_refused_in_many_styles() {
    let (engine, assets, mut answered) = (Engine::new(), Assets::built_in().unwrap(), Vec::new());
    for (other, index) in Other::ALL.into_iter().flat_map(|other| (0..6).map(move |index| (other, index))) {
        let file = other_picture(other, &assets, 0, index).unwrap();
        if !is_refused(&engine.answers(&Request::new(Verb::Read), &file).unwrap()) {
            answered.push((other, index));
        }
    }
    assert_eq!(answered, []);
}

#[test]
#[ignore = "slow"]
fn telling_the_kind_does_not_make_it_that_kind() {
    for other in Other::ALL {
        let picture = page(&board(other), Medium::Screen, 1);
        for kind in KINDS {
            assert!(
                is_refused(&ask(Request::new(Verb::Solve).with_kind(kind), &picture)),
                "{other:?} as {kind}"
            );
        }
    }
}

#[test]
fn a_refusal_says_what_was_seen_even_if_the_givens_are_a_proper_sudoku() {
    for (other, seen) in [
        (Other::GreaterThan, Marking::Inequalities),
        (Other::Thermo, Marking::Figures),
        (Other::Kropki, Marking::Signs),
    ] {
        let reading = read(&page(&on_a_proper_sudoku(other), Medium::Screen, 1), &[]);
        assert!(reading["message"].to_string().contains(&seen.to_string()), "{other:?}: {reading}");
        assert_eq!((&reading["code"], &reading["puzzle"]), (&"variant".into(), &Value::Null));
    }
}

#[test]
fn a_proper_star_battle_with_numbers_is_some_other_puzzle() {
    let plain = fresh("starbattle", 8).board;
    let cells = || plain.groups.cells().step_by(3);
    let numbers =
        (0..).zip(cells()).take(4).map(|(at, cell)| (cell.into(), Mark::Given(Sign::Number(2 + at))));
    assert_eq!(read(&page(&plain, Medium::Paper, 1), &[])["kind"], "starbattle");
    let numbered = BoardSpec { marks: numbers.collect(), ..plain.clone() };
    assert_eq!(read(&page(&numbered, Medium::Paper, 1), &[])["status"], "invalid");
}

#[test]
fn letters_that_name_the_regions_leave_it_a_star_battle() {
    let label = fresh("starbattle", 8);
    let (plain, regions) = (&label.board, &label.board.groups);
    let large = regions.cells().map(|cell| (cell.into(), Mark::Given(Sign::Letter(regions[cell]))));
    let small = regions.cells().map(|cell| Extra::Label(cell, Sign::Letter(regions[cell]).to_string()));
    for board in [
        BoardSpec { marks: large.collect(), ..plain.clone() },
        BoardSpec { extras: small.collect(), ..plain.clone() },
    ] {
        // Letters that fill their cells hide the weight of the lines, so not every style can be read.
        assert!((0..5).any(|seed| read(&page(&board, Medium::Screen, seed), &[])["puzzle"] == label.puzzle));
    }
}

#[test]
fn prize_cells_and_notes_in_the_corners_leave_it_a_sudoku() {
    let label = fresh("sudoku", 9);
    let blanks = || label.board.groups.cells().filter(|&cell| label.board.mark(cell).is_none());
    let prizes: Vec<Cell> = blanks().step_by(4).collect();
    let shading = vec![Extra::Shading(Grid::from_fn(9, |cell| prizes.contains(&cell).into()))];
    for extras in [shading, blanks().map(|cell| Extra::Label(cell, "1".to_owned())).collect()] {
        let board = BoardSpec { extras, ..label.board.clone() };
        assert_eq!(read(&page(&board, Medium::Screen, 1), &[])["puzzle"], label.puzzle);
    }
}

#[test]
fn beside_a_sudoku_a_variant_gets_an_error_and_a_crossword_nothing() {
    let label = fresh("sudoku", 9);
    let plain = page(&label.board, Medium::Screen, 1);
    let beside = |other: Other| {
        let first = resize(&page(&board(other), Medium::Screen, 1), 576, 576, FilterType::Triangle);
        let responses =
            ask(Request::new(Verb::Read), &pasted(1200, 600, &[(&first, 0, 10), (&plain, 600, 10)]));
        assert_eq!(responses.last().unwrap().facts["puzzle"], label.puzzle);
        responses.iter().map(|response| response.status).collect::<Vec<_>>()
    };
    assert_eq!(beside(Other::Kropki), [Status::Invalid, Status::Ok]);
    assert_eq!(beside(Other::Crossword), [Status::Ok]);
}

#[test]
fn the_camera_sees_no_variant_and_forgets_the_frames_that_missed_its_markings() {
    let variant = on_a_proper_sudoku(Other::Kropki);
    let plain = BoardSpec { extras: Vec::new(), ..variant.clone() };
    let (engine, mut tally) = (Engine::new(), Tally::default());
    let is_sure = [&plain, &variant, &plain, &plain].map(|board| {
        let picture = page(board, Medium::Screen, 1);
        let bytes: Vec<u8> = picture.pixels().flat_map(|pixel| [pixel[0], pixel[1], pixel[2], 255]).collect();
        let frame = Frame::from_rgba(picture.width(), &bytes).unwrap();
        let glimpse = watch(&engine, &frame, &mut tally, false, &Budget::unlimited()).unwrap();
        glimpse.map(|glimpse| serde_json::to_value(glimpse).unwrap()["isSure"] == true)
    });
    assert_eq!(is_sure, [Some(false), None, Some(false), Some(true)]);
}
