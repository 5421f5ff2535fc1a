//! Each genre's solver, tutor and generator, held to its plain rules and to each other.

use std::ops::ControlFlow;
use std::str::FromStr;

use unriddle_core::reasoning::{Explain, Grade, Rating, Style};
use unriddle_core::{Budget, Cell, Code, Enumerate, Error, Generate, Grid, Puzzle, Random, Search};
use unriddle_csp::deducing::{Saturate, Saturation};
use unriddle_csp::{Frame, GridPuzzle};
use unriddle_grid::{Board, Clue, Label, Operation, text};

use crate::calcudoku::{self, Calcudoku, Operations};
use crate::futoshiki::{self, Futoshiki};

fn calcudokus(size: usize, grade: Option<Grade>, operations: Operations, count: u64) -> Vec<Calcudoku> {
    let settings =
        calcudoku::Settings { size: Some(size), grade, operations: Some(operations), ..Default::default() };
    (0..count)
        .map(|index| Calcudoku::generate(&settings, &mut Random::new("test", 1, index)).unwrap().puzzle)
        .collect()
}

fn futoshikis(size: usize, grade: Option<Grade>, count: u64) -> Vec<Futoshiki> {
    let settings = futoshiki::Settings { size: Some(size), grade, ..Default::default() };
    (0..count)
        .map(|index| Futoshiki::generate(&settings, &mut Random::new("test", 1, index)).unwrap().puzzle)
        .collect()
}

const GRADES: [Grade; 4] = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert];

fn solutions(puzzle: &impl Enumerate<Solution = Grid>) -> Vec<Grid> {
    let mut found = Vec::new();
    let mut keep = |solution: &Grid| {
        found.push(solution.clone());
        ControlFlow::Continue(())
    };
    puzzle.each_solution(&mut Search::new(&Budget::unlimited()), &mut keep).unwrap();
    found.sort();
    found
}

/// A puzzle of the same genre with another board.
fn with_board<P: GridPuzzle + FromStr<Err = Error>>(puzzle: &P, board: &Board) -> Result<P, Error> {
    text::lines(puzzle.genre().boards, board).join("/").parse()
}

#[test]
fn solutions_are_the_latin_squares_that_pass_the_check() {
    let squares = solutions(&"futoshiki/..../..../..../....".parse::<Futoshiki>().unwrap());
    assert_eq!(squares.len(), 576);
    let passing = |check: &dyn Fn(&Grid) -> bool| {
        Vec::from_iter(squares.iter().filter(|square| check(square)).cloned())
    };
    let (mut random, mut several) = (Random::new("labels", 1, 0), 0);
    for puzzle in calcudokus(4, None, Operations::All, 150) {
        let mut board = puzzle.board().into_owned();
        for clue in &mut board.clues {
            match clue {
                Clue::Cage(cage) if random.chance(0.7) => cage.label.operation = None,
                Clue::Cage(cage) if cage.cells.len() > 2 && random.chance(0.3) => {
                    let operation = *random.pick(&[Operation::Difference, Operation::Quotient]);
                    cage.label = Label { target: random.below(3) as u64, operation: Some(operation) };
                }
                _ => {}
            }
        }
        let Ok(puzzle) = with_board(&puzzle, &board) else { continue };
        assert_eq!(
            solutions(&puzzle),
            passing(&|square| puzzle.check(square).is_ok()),
            "{}",
            puzzle.to_text()
        );
        several += usize::from(solutions(&puzzle).len() > 1);
    }
    for puzzle in futoshikis(4, None, 30) {
        let mut board = puzzle.board().into_owned();
        board.clues.retain(|_| random.chance(0.6));
        let puzzle = with_board(&puzzle, &board).unwrap();
        assert_eq!(
            solutions(&puzzle),
            passing(&|square| puzzle.check(square).is_ok()),
            "{}",
            puzzle.to_text()
        );
    }
    assert!(several > 3, "{several}");
}

/// With assertions on, explaining audits each step.
fn assert_graded<P>(puzzle: &P, grade: Grade)
where
    P: Explain<Solution = Grid> + GridPuzzle + FromStr<Err = Error>,
{
    let (text, board, rating) = (puzzle.to_text(), puzzle.board(), puzzle.grade().unwrap().rating);
    assert_eq!(rating.grade(), grade, "{text}");
    assert_eq!(puzzle.explain().unwrap().iter().filter_map(|step| step.rating).max(), Some(rating), "{text}");

    let (blank, style) = (Grid::blank(board.size()), Style::default());
    let mut saturation = Saturation::new(puzzle.genre(), &blank, &style);
    saturation.load(&board);
    saturation.start(&board.givens, |_| true);
    for ceiling in (0..70).map(Rating::from_tenths) {
        let fills = saturation.fills(ceiling, None, &mut Search::new(&Budget::unlimited())).unwrap();
        assert!(fills == (rating <= ceiling) || !(fills || saturation.knows(ceiling)), "{text} at {ceiling}");
    }
    for frame in Frame::all(board.size()).skip(5) {
        let turned = with_board(puzzle, &board.turned(frame)).unwrap();
        assert_eq!((turned.id(), turned.grade()), (puzzle.id(), puzzle.grade()), "{text}");
    }
}

#[test]
fn a_new_puzzle_has_its_grade_however_it_is_turned_and_saturating_agrees() {
    for grade in GRADES {
        for (size, operations) in [(4, Operations::All), (5, Operations::Hidden), (6, Operations::All)] {
            calcudokus(size, Some(grade), operations, 3)
                .iter()
                .for_each(|puzzle| assert_graded(puzzle, grade));
        }
        for size in [5, 6] {
            futoshikis(size, Some(grade), 3).iter().for_each(|puzzle| assert_graded(puzzle, grade));
        }
    }
}

#[test]
fn cages_have_only_the_operations_that_were_asked_for() {
    for (operations, signs) in [
        (Operations::All, "+-:x"),
        (Operations::Hidden, ""),
        (Operations::Add, "+"),
        (Operations::AddSubtract, "+-"),
        (Operations::MultiplyDivide, ":x"),
    ] {
        let texts: String = calcudokus(6, None, operations, 3).iter().map(Puzzle::to_text).collect();
        assert_eq!(String::from_iter("+-:x".chars().filter(|&sign| texts.contains(sign))), signs);
    }
}

#[test]
fn a_futoshiki_counted_from_the_top_is_the_same_puzzle() {
    let id = |text: &str| text.parse::<Futoshiki>().unwrap().id();
    let puzzle = id("futoshiki/less r1c1 r1c2/..../.1../..../....");
    assert_eq!(puzzle, id("futoshiki/less r1c2 r1c1/..../.4../..../...."));
    assert_ne!(puzzle, id("futoshiki/less r1c2 r1c1/..../.1../..../...."));
}

#[test]
fn two_texts_of_one_puzzle_give_one_text() {
    let text = |text: &str| {
        format!("calcudoku/cage 6+ r1c1 r1c2 r1c3/cage 6x r2c3 r2c2 r2c1/{text}")
            .parse::<Calcudoku>()
            .unwrap()
            .to_text()
    };
    let usual = text("cage 3+ r3c1 r3c2/cage 3 r3c3");
    assert_eq!(
        [text("cage 3x r3c3/cage 3+ r3c2 r3c1"), text("cage 3+ r3c1 r3c2/.../.../..3")],
        [usual.clone(), usual]
    );
}

#[test]
fn a_bad_clue_is_named_with_its_cells() {
    let named = |error: Error| {
        let fault = &error.faults()[0];
        assert!(fault.cells.iter().all(|cell| fault.message.contains(&cell.to_string())), "{error}");
        (fault.code, fault.cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" "))
    };
    for (top, code, cells) in [
        ("cage 4+ r1c1 r1c3/cage 2 r1c2", Code::Shape, "r1c1 r1c3"),
        ("cage 3+ r1c1 r1c2/cage 5+ r1c2 r1c3", Code::Shape, "r1c2"),
        ("cage 3+ r1c1 r1c2", Code::Shape, "r1c3"),
        ("cage 2+ r1c1 r1c2/cage 3 r1c3", Code::Rule, "r1c1 r1c2"),
        ("cage 5x r1c1 r1c2/cage 3 r1c3", Code::Rule, "r1c1 r1c2"),
        ("cage 0: r1c1 r1c2/cage 3 r1c3", Code::Rule, "r1c1 r1c2"),
        ("cage 0 r1c1 r1c2/cage 3 r1c3", Code::Rule, "r1c1 r1c2"),
        ("cage 3+ r1c1 r1c2/cage 259 r1c3", Code::Rule, "r1c3"),
        ("cage 18446744073709551615 r1c1 r1c2 r1c3", Code::Rule, "r1c1 r1c2 r1c3"),
    ] {
        let text = format!("calcudoku/{top}/cage 6+ r2c1 r2c2 r2c3/cage 6x r3c1 r3c2 r3c3/.../.../...");
        assert_eq!(named(text.parse::<Calcudoku>().unwrap_err()), (code, cells.to_owned()), "{top}");
    }
    for (signs, code, cells) in [
        ("less r1c1 r2c2", Code::Shape, "r1c1 r2c2"),
        ("less r1c1 r2c1/r1c1 < r1c2 < r1c3 < r1c4 < r2c4", Code::Rule, "r1c1 r1c2 r1c3 r1c4 r2c4"),
        ("less r1c1 r1c2/less r1c2 r1c1", Code::Shape, "r1c1 r1c2"),
        (
            "less r1c1 r1c2/less r1c2 r1c3/less r1c3 r2c3/less r2c3 r2c2/less r2c2 r1c2",
            Code::Rule,
            "r1c2 r1c3 r2c3 r2c2",
        ),
    ] {
        let text = format!("futoshiki/{signs}/..../..../..../....");
        assert_eq!(named(text.parse::<Futoshiki>().unwrap_err()), (code, cells.to_owned()), "{signs}");
    }
}

#[test]
fn a_cage_with_too_many_fillings_for_a_table_is_still_solved() {
    let rows = |rows: std::ops::Range<usize>| {
        Cell::all(9, 9)
            .filter(|cell| rows.contains(&cell.row))
            .map(|cell| format!(" {cell}"))
            .collect::<String>()
    };
    let text = format!("calcudoku/cage 315+{}/cage 131681894400x{}", rows(0..7), rows(7..9));
    let puzzle: Calcudoku = text.parse().unwrap();
    assert_eq!(puzzle.check(&puzzle.solve().solution().unwrap()), Ok(()));
    for (label, wrong) in [("315+", "314+"), ("315+", "316"), ("131681894400x", "263363788800x")] {
        let error = text.replace(label, wrong).parse::<Calcudoku>().unwrap_err();
        assert_eq!((error.code(), error.faults().len()), (Code::Rule, 1), "{wrong}");
    }
}

#[test]
fn a_mistake_names_the_clue_that_it_breaks() {
    let futoshiki: Futoshiki = "futoshiki/less r1c1 r1c2/..../..../..../....".parse().unwrap();
    let review = futoshiki.review(&futoshiki.attempt("4.../..../..../....").unwrap()).unwrap();
    assert_eq!(review.mistakes[0].cells, [Cell::new(0, 0), Cell::new(0, 1)].map(Into::into));

    let calcudoku: Calcudoku = Calcudoku::KIND.example.parse().unwrap();
    let cage = calcudoku.board().cages().next().unwrap().cells.clone();
    let mut attempt = calcudoku.attempt("..../..../..../....").unwrap();
    (attempt.entries[cage[0]], attempt.entries[cage[1]]) = (1, 2);
    let review = calcudoku.review(&attempt).unwrap();
    assert_eq!(review.mistakes[0].cells, Vec::from_iter(cage.into_iter().map(Into::into)));
}

#[test]
fn an_attempt_may_be_typed_into_a_copy_of_the_puzzle() {
    let puzzle: Futoshiki = "futoshiki/less r1c1 r1c2/less r2c4 r1c4/..../..../..../....".parse().unwrap();
    let bare = puzzle.attempt("13../..../..../...[12]").unwrap();
    for copy in [
        "futoshiki/less r1c1 r1c2/less r2c4 r1c4/13../..../..../...[12]",
        "futoshiki\n1 < 3   .   .\n            v\n.   .   .   .\n\n. . . .\n. . . 12\n",
    ] {
        assert_eq!(puzzle.attempt(copy).as_ref(), Ok(&bare), "{copy}");
    }
}

#[test]
fn a_sideways_sign_between_rows_is_never_taken_for_a_quotation_mark() {
    let drawn = |quote: &str, sign: &str| {
        let lines = ["futoshiki", ". . . .", sign, ". . . .", ". . . .", ". . . ."];
        lines.map(|line| format!("{quote}{line}\n")).concat().parse::<Futoshiki>()
    };
    for quote in ["", "> "] {
        assert_eq!(drawn(quote, "  v").unwrap().board().clues.len(), 1);
        for sign in ["  >", ">   >", ">   v"] {
            assert!(drawn(quote, sign).is_err(), "{quote}{sign}");
        }
    }
}
