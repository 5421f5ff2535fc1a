//! The player's marks, other alphabets, and the user's corrections.

use serde_json::json;
use unriddle::{Cell, Code, Engine, Place, Puzzle, Request, Sudoku, Verb};
use unriddle_media::encode_png;
use unriddle_training::drawing::{Mark, Medium};
use unriddle_training::puzzles::Labelled;
use unriddle_vision::Sign;

use crate::{ask, entries, fresh, page, read};

/// The puzzle of a label, and its blank cells.
fn blanks(label: &Labelled) -> (Sudoku, Vec<Cell>) {
    let sudoku: Sudoku = label.puzzle.parse().unwrap();
    let blanks = sudoku.givens().cells().filter(|&cell| sudoku.givens()[cell] == 0).collect();
    (sudoku, blanks)
}

#[test]
fn a_players_mistake_is_read_as_it_was_made() {
    let mut label = fresh("sudoku", 9);
    let (sudoku, blanks) = blanks(&label);
    let mut attempt = sudoku.solve().solution().unwrap();
    // Every other cell is filled in rightly, so the rules leave just one value for this one.
    let slip = blanks[7];
    attempt[slip] = if attempt[slip] == 3 { 4 } else { 3 };
    label
        .board
        .marks
        .extend(blanks.iter().map(|&cell| (cell.into(), Mark::Entry(Sign::Number(attempt[cell])))));
    for medium in [Medium::Paper, Medium::Screen] {
        let reading = read(&page(&label.board, medium, 1), &[]);
        assert_eq!(reading["puzzle"], label.puzzle);
        assert_eq!(
            entries(&reading).as_bytes()[slip.row * 10 + slip.column],
            b'0' + attempt[slip],
            "{medium:?}"
        );
    }
}

#[test]
fn pencil_notes_are_neither_givens_nor_entries() {
    let mut label = fresh("sudoku", 9);
    let noted = [vec![2, 7], vec![3, 4, 9], vec![8]].into_iter().zip(blanks(&label).1).collect::<Vec<_>>();
    label
        .board
        .marks
        .extend(noted.iter().map(|(values, cell)| (Place::from(*cell), Mark::Notes(values.clone()))));
    let reading = read(&page(&label.board, Medium::Screen, 1), &[]);
    assert_eq!((&reading["puzzle"], entries(&reading)), (&json!(label.puzzle), label.entries));
    let expected = noted.iter().map(|(values, cell)| json!({"cell": cell, "values": values}));
    assert_eq!(reading["candidates"], expected.collect::<serde_json::Value>());
}

/// Some of these styles have strokes so thin that they break, and some have notes that touch the lines.
#[test]
#[ignore = "slow"]
fn a_note_that_is_hard_to_see_is_not_taken_to_be_missing() {
    let mut label = fresh("sudoku", 9);
    let (sudoku, blanks) = blanks(&label);
    let solution = sudoku.solve().solution().unwrap();
    let notes = |cell: Cell| (1..=9).filter(|value| value % 4 == solution[cell] % 4).collect::<Vec<u8>>();
    label.board.marks.extend(blanks.iter().map(|&cell| (cell.into(), Mark::Notes(notes(cell)))));
    let mut whole = 0;
    for seed in 0..20 {
        let page = page(&label.board, Medium::Screen, seed);
        let checked = serde_json::to_value(&ask(Request::new(Verb::Check), &page)[0]).unwrap();
        assert_eq!((&checked["mistakes"], &checked["questions"]), (&json!([]), &json!([])), "style {seed}");
        let seen = read(&page, &[])["candidates"].as_array().unwrap().clone();
        whole += blanks
            .iter()
            .filter(|&&cell| seen.contains(&json!({"cell": cell, "values": notes(cell)})))
            .count();
    }
    assert!(100 * whole >= 95 * 20 * blanks.len(), "only {whole} cells were read whole");
}

#[test]
fn sixteen_values_are_read_in_each_alphabet() {
    let label = fresh("sudoku", 16);
    let givens = blanks(&label).0.givens().clone();
    let from_one = |value: u8| if value > 9 { Sign::Letter(value - 10) } else { Sign::Number(value) };
    let alphabets: [&dyn Fn(u8) -> Sign; 4] =
        [&from_one, &|value| from_one(value - 1), &Sign::Number, &|value| Sign::Letter(value - 1)];
    for (index, sign) in alphabets.into_iter().enumerate() {
        let mut board = label.board.clone();
        board
            .marks
            .iter_mut()
            .for_each(|(place, mark)| *mark = Mark::Given(sign(givens[place.cell(16).unwrap()])));
        let reading = read(&page(&board, Medium::Screen, 1), &[]);
        assert_eq!(reading["puzzle"], label.puzzle, "alphabet {index}");
        assert_eq!(reading["notes"][0].is_string(), index > 0);
    }
}

#[test]
fn a_correction_mends_a_misprint_and_keeps_to_its_role() {
    let mut label = fresh("sudoku", 9);
    let (sudoku, blanks) = blanks(&label);
    let (misprint, other) = (blanks[0], blanks[1]);
    let clashing = sudoku.givens().values()[9 * misprint.row..].iter().find(|&&value| value != 0).unwrap();
    label.board.marks.push((misprint.into(), Mark::Given(Sign::Number(*clashing))));
    let picture = page(&label.board, Medium::Screen, 1);
    let unmended = read(&picture, &[]);
    assert_eq!((&unmended["status"], &unmended["code"]), (&json!("invalid"), &json!("rule")), "{unmended}");

    let mended = read(&picture, &[&format!("{misprint}=."), &format!("{other}=5:entry")]);
    assert_eq!((&mended["puzzle"], &mended["doubts"]), (&json!(label.puzzle), &json!([])));
    assert_eq!(entries(&mended).replace(['.', '/'], ""), "5");
    for correction in ["r10c1=1", "r1c1=A", "2:r1c1=1"] {
        let request = Request::new(Verb::Read).with_correction(correction);
        assert_eq!(ask(request, &picture).pop().unwrap().code, Some(Code::BadOption), "{correction}");
    }
}

#[test]
fn clues_and_regions_can_be_corrected() {
    let label = fresh("skyscrapers", 5);
    let clues = read(&page(&label.board, Medium::Screen, 1), &["r0c2=5", "r3c6=."]);
    let rows: Vec<&[u8]> = clues["puzzle"].as_str().unwrap().split('/').skip(1).map(str::as_bytes).collect();
    assert_eq!((rows[0][2], rows[3][6]), (b'5', b'.'));

    let label = fresh("starbattle", 8);
    let stars = read(&page(&label.board, Medium::Screen, 1), &["r1c1=H", "r8c8=*"]);
    assert_eq!(stars["puzzle"], label.puzzle.replacen("/A", "/H", 1));
    assert!(entries(&stars).ends_with("/.......*"));
}

#[test]
fn candidates_can_be_corrected_and_cleared() {
    let mut label = fresh("sudoku", 9);
    let blanks = blanks(&label).1;
    label.board.marks.extend(blanks[..2].iter().map(|&cell| (Place::from(cell), Mark::Notes(vec![2, 7]))));
    let corrections = [format!("{}=.", blanks[0]), format!("{}=[469]", blanks[1])];
    let reading = read(&page(&label.board, Medium::Screen, 1), &[&corrections[0], &corrections[1]]);
    assert_eq!(reading["candidates"], json!([{"cell": blanks[1], "values": [4, 6, 9]}]));
}

#[test]
fn a_correction_reaches_a_picture_that_is_the_attempt() {
    let mut label = fresh("sudoku", 9);
    let (sudoku, blanks) = blanks(&label);
    let (bare, solution) = (page(&label.board, Medium::Screen, 1), sudoku.solve().solution().unwrap());
    let written = |cell: Cell| if cell == blanks[0] { solution[cell] % 9 + 1 } else { solution[cell] };
    label
        .board
        .marks
        .extend(blanks[..9].iter().map(|&cell| (cell.into(), Mark::Entry(Sign::Number(written(cell))))));
    let attempt = encode_png(&page(&label.board, Medium::Paper, 1)).unwrap();
    let explain = |puzzle: &[u8], corrections: &[String]| {
        let request = Request::new(Verb::Explain).with_attempt(attempt.clone());
        let request = corrections.iter().fold(request, Request::with_correction);
        json!(Engine::new().answers(&request, puzzle).unwrap()[0])
    };
    let (mend, text, bare) = (
        format!("{}={}", blanks[0], solution[blanks[0]]),
        label.puzzle.as_bytes(),
        encode_png(&bare).unwrap(),
    );

    let unmended = explain(text, &[]);
    let blamed = [&unmended["mistakes"][0]["cell"], &unmended["questions"][0]["cell"]];
    assert!(blamed.contains(&&json!(blanks[0])), "{unmended}");
    for (puzzle, mend) in [(text, mend.clone()), (&attempt, mend.clone()), (&bare, format!("{mend}:entry"))] {
        let mended = explain(puzzle, &[mend]);
        assert_eq!((&mended["puzzle"], &mended["questions"]), (&json!(label.puzzle), &json!([])));
        assert_eq!(
            entries(&mended["attempt"]).as_bytes()[blanks[0].row * 10 + blanks[0].column],
            b'0' + solution[blanks[0]]
        );
        assert!(mended["steps"][0].is_object());
    }
    assert_eq!(explain(&bare, &[mend])["code"], "bad-option");
}
