//! Known counts, sizes, uniqueness and the rule checkers of the three grid puzzles.

use std::ops::ControlFlow;

use serde_json::json;
use unriddle::{
    Budget, Cell, Code, Enumerate, Grid, Outcome, Puzzle, Search, Skyscrapers, StarBattle, Status, Step,
    Sudoku, Uniqueness, Verb,
};

use crate::one;

fn count(text: &str) -> String {
    one(Verb::Count, text).facts["count"].as_str().unwrap().to_owned()
}

/// The regions of a Star Battle whose regions are its rows.
fn rows_as_regions(size: u8) -> String {
    (0..size).map(|row| format!("/{}", char::from(b'A' + row).to_string().repeat(size.into()))).collect()
}

#[test]
fn known_counts() {
    assert_eq!(count(&format!("sudoku{}", "/....".repeat(4))), "288");
    assert_eq!(count(&format!("skyscrapers{}", "/......".repeat(6))), "576");
    assert_eq!(count(&format!("starbattle 1{}", rows_as_regions(8))), "5242");
    assert_eq!(count(&format!("starbattle 2{}", rows_as_regions(8))), "2");
    // 28,200,960 grids of 6×6, with the first row fixed in one of its 720 orders.
    assert_eq!(count(&format!("sudoku/123456{}", "/......".repeat(5))), "39168");
}

#[test]
fn every_size_is_solved() {
    fn solves<P: Puzzle + std::str::FromStr<Err = unriddle::Error>>(text: String) {
        let puzzle: P = text.parse().unwrap();
        puzzle.check(&puzzle.solve().solution().expect(&text)).unwrap();
    }
    for size in [4, 6, 8, 9, 10, 12, 15, 16, 20, 25] {
        solves::<Sudoku>(".".repeat(size * size));
    }
    for (size, stars) in [(1, 1), (4, 1), (14, 3), (26, 1), (26, 6)] {
        solves::<StarBattle>(format!("starbattle {stars}{}", rows_as_regions(size)));
    }
    solves::<Skyscrapers>(format!("skyscrapers/.3.4.5.2.../4.........3{}", "/...........".repeat(9)));
}

#[test]
fn boxes_lie_unless_the_header_says_that_they_stand() {
    let rows = "/1...../..1.../....../....../....../......";
    assert_eq!(one(Verb::Solve, &format!("sudoku{rows}")).status, Status::Invalid);
    let standing = one(Verb::Solve, &format!("sudoku 3x2{rows}"));
    assert_eq!(
        (standing.status, &standing.facts["puzzle"]),
        (Status::Ok, &json!(format!("sudoku 3x2{rows}")))
    );
}

#[test]
fn a_second_solution_is_shown_by_a_cell_where_it_differs() {
    let sudoku: Sudoku = "12../34../..../....".parse().unwrap();
    let Outcome::Solved(solved) = sudoku.solve() else { panic!("it has solutions") };
    let Uniqueness::Multiple { other, cell } = solved.uniqueness else { panic!("it has several") };
    sudoku.check(&other).unwrap();
    assert_ne!(solved.solution[cell], other[cell]);
}

#[test]
fn a_region_may_be_in_pieces() {
    let puzzle: StarBattle = "queens/BBBB/DDDA/CCDD/ADDD".parse().unwrap();
    assert_eq!(puzzle.solve().solution().unwrap().rows(), [".1..", "...1", "1...", "..1."]);
}

#[test]
fn the_number_of_stars_is_the_one_that_makes_the_puzzle_proper() {
    let two_stars = include_str!("../../../samples/starbattle.txt").replace("starbattle 2\n", "");
    let answer = one(Verb::Solve, &two_stars);
    assert!(answer.facts["puzzle"].as_str().unwrap().starts_with("starbattle 2/"));
    assert_eq!(
        json!(answer.notes),
        json!(["The number of stars was not given. Took 2, which gives exactly one solution."])
    );
    let open = one(Verb::Solve, &format!("starbattle{}", rows_as_regions(8)));
    assert_eq!(open.code, Some(Code::Unclear));
    assert_eq!(open.error().unwrap().advice().unwrap().options().next(), Some("stars"));
}

#[test]
fn an_unsolvable_puzzle_says_why() {
    let answer = one(Verb::Solve, "sudoku/12../..3./..../....");
    assert_eq!(answer.status, Status::Unsolvable);
    assert!(answer.message.unwrap().ends_with("contradiction: box 1 has no place for 3"));
    assert_eq!(count("sudoku/12../..3./..../...."), "0");
}

#[test]
fn a_trace_tells_of_inferences_guesses_and_retreats() {
    let mut told = Vec::new();
    let mut tracer = |step: Step| {
        told.push(format!("{} {}", step.depth, step.text));
        ControlFlow::Continue(())
    };
    let sudoku: Sudoku = "1234/3412/2.4./4.2.".parse().unwrap();
    sudoku.count_with(None, &mut Search::new(&Budget::unlimited()).traced(&mut tracer)).unwrap();
    for expected in [
        "0 row 3 has its 2, so r3c2 and r3c4 cannot be 2",
        "0 r3c2 could be 1 or 3: try 1",
        "1 every cell is settled",
        "0 take back 1 in r3c2: look for another solution",
    ] {
        assert!(told.iter().any(|line| line == expected), "{expected} is not in {told:#?}");
    }
}

#[test]
fn the_checkers_name_each_broken_rule() {
    let grid = |text: &str| Grid::from_values(text.bytes().map(|byte| byte - b'0').collect()).unwrap();
    let sudoku: Sudoku = "1.../..../..../....".parse().unwrap();
    let blamed = |error: unriddle::Error| (error.code(), error.faults()[0].cells.clone());
    let repeated = sudoku.check(&grid("1234234134124123")).unwrap_err();
    assert_eq!(blamed(repeated), (Code::Rule, vec![Cell::new(0, 1), Cell::new(1, 0)]));
    let changed = sudoku.check(&grid("2134342112434312")).unwrap_err();
    assert_eq!(blamed(changed), (Code::Mistake, vec![Cell::new(0, 0)]));

    let stars: StarBattle = format!("queens{}", rows_as_regions(4)).parse().unwrap();
    let error = stars.check(&grid("0100000100101000")).unwrap_err();
    assert_eq!(error.faults()[0].cells, [Cell::new(1, 3), Cell::new(2, 2)]);

    let towers: Skyscrapers = "..../2.../..../....".parse().unwrap();
    assert_eq!(blamed(towers.check(&grid("2112")).unwrap_err()), (Code::Rule, vec![Cell::new(0, 0)]));
}
