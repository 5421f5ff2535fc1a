//! The clues beyond givens: that they are read, repaired and corrected, and that marks and answers go with them.

use serde_json::json;
use unriddle::{Cell, Code, PictureFormat, Request, Verb};
use unriddle_media::decode;
use unriddle_training::drawing::{Extra, Mark, Medium};
use unriddle_training::puzzles::Labelled;
use unriddle_vision::Sign;

use crate::{ask, entries, fresh, is_fresh, page, pasted, puzzle, read};

/// The text of a fresh puzzle, as read with one correction.
fn corrected(variety: &str, size: usize, correction: &str) -> String {
    let reading = read(&page(&fresh(variety, size).board, Medium::Paper, 1), &[correction]);
    reading["puzzle"].as_str().or(reading["message"].as_str()).unwrap().to_owned()
}

#[test]
fn each_kind_of_clue_can_be_corrected() {
    for (variety, size, correction, shown) in [
        ("calcudoku", 5, "r1c1=99+:label", "cage 99+ r1c1"),
        ("futoshiki", 5, "r1c1=>:right", "less r1c2 r1c1"),
        ("tango", 6, "r5c6==:below", "same r5c6 r6c6"),
        ("kakuro", 6, r"r1c1=7\9:block", r"7\9"),
        ("nonogram", 10, "r1c0=1.1.1.1:runs", "1,1,1,1"),
    ] {
        let text = corrected(variety, size, correction);
        assert!(text.contains(shown), "{correction}: {text}");
    }
}

#[test]
fn a_correction_that_fits_no_clue_is_refused() {
    let picture = page(&fresh("futoshiki", 5).board, Medium::Paper, 1);
    for correction in ["r1c1=12:label", "r1c5=<:right", "r1c1==:right", "r1c1=B:region"] {
        let request = Request::new(Verb::Read).with_correction(correction);
        assert_eq!(ask(request, &picture)[0].code, Some(Code::BadOption), "{correction}");
    }
}

#[test]
fn a_misprinted_label_is_not_passed_off_as_a_proper_puzzle() {
    let mut label = fresh("killer", 9);
    let Some(Extra::Label(_, text)) = label.board.extras.first_mut() else { panic!("a killer has labels") };
    *text = (text.parse::<u8>().unwrap() + 1).to_string();
    let reading = read(&page(&label.board, Medium::Paper, 1), &[]);
    assert!(reading["status"] == "invalid" || reading["doubts"] != json!([]), "{reading}");
}

#[test]
fn a_mistake_is_found_in_a_picture_of_each_genre_with_numbers() {
    for variety in ["killer", "kakuro", "calcudoku", "futoshiki"] {
        let is_started = |label: &Labelled| label.entries.chars().filter(char::is_ascii_digit).count() > 8;
        let label = puzzle(variety, 0, is_started);
        let picture = page(&label.board, Medium::Screen, 1);
        let reading = read(&picture, &[]);
        assert_eq!(reading["puzzle"], label.puzzle);
        let (read, width) = (entries(&reading), label.board.extent().columns + 1);
        for (index, _) in read.chars().zip(label.entries.chars()).enumerate().filter(|(_, (a, b))| a != b) {
            let cell = json!([index / width, index % width]);
            assert!(
                reading["doubts"].as_array().unwrap().contains(&cell),
                "{variety} {cell}: {}",
                label.entries
            );
        }

        let mut slipped = label.board.clone();
        let (place, mark) =
            slipped.marks.iter_mut().find(|(_, mark)| matches!(mark, Mark::Entry(_))).unwrap();
        *mark = Mark::Entry(Sign::Number(if *mark == Mark::Entry(Sign::Number(2)) { 3 } else { 2 }));
        let place = json!(place);
        let checked = json!(ask(Request::new(Verb::Check), &page(&slipped, Medium::Screen, 1))[0]);
        assert!(
            checked["mistakes"].as_array().unwrap().iter().any(|it| it["cell"] == place),
            "{variety}: {checked}"
        );
    }
}

#[test]
fn a_page_of_several_genres_gives_each() {
    let labels = [("calcudoku", 4), ("futoshiki", 5), ("kakuro", 6), ("binary", 8)]
        .map(|(name, size)| fresh(name, size));
    let pages = labels.each_ref().map(|label| page(&label.board, Medium::Paper, 1));
    let parts: Vec<_> =
        (0..).zip(&pages).map(|(index, page)| (page, index % 2 * 640, index / 2 * 640)).collect();
    let responses = ask(Request::new(Verb::Read), &pasted(1280, 1280, &parts));
    let kinds: Vec<_> = responses.iter().map(|response| response.kind.unwrap()).collect();
    assert_eq!(kinds, ["calcudoku", "futoshiki", "kakuro", "binary"]);
}

#[test]
fn an_oblong_nonogram_is_painted_into_its_picture() {
    let label = puzzle("nonogram", 0, |label| !label.board.extent().is_square() && is_fresh(label));
    let picture = page(&label.board, Medium::Paper, 1);
    let response = ask(Request::new(Verb::Solve).with_detail(unriddle::Detail::All), &picture).remove(0);
    let (facts, drawn) =
        (json!(response), decode(&response.picture(PictureFormat::Png).unwrap().unwrap()).unwrap());
    let corner = |axis: usize| facts["corners"][0][axis].as_u64().unwrap() as u32;
    for Cell { row, column } in label.board.extent().cells() {
        let [x, y] = [(0, column), (1, row)].map(|(axis, at)| corner(axis) + 48 * at as u32 + 24);
        let is_filled = facts["solution"][row].as_str().unwrap().as_bytes()[column] == b'#';
        assert_eq!(drawn.get_pixel(x, y) != picture.get_pixel(x, y), is_filled, "row {row}, column {column}");
    }
}
