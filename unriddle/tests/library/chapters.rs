//! The puzzles that a book makes by default are like those in a shop's.
#![cfg(feature = "book")]

use std::collections::BTreeSet;

use unriddle::book::{Book, Listing, Plan};
use unriddle::{Budget, Grade, Maze};

fn listed(keys: &str, puzzles: &str) -> Vec<Listing> {
    let plan: Plan = format!("seed = 1\n{keys}\n[[chapter]]\npuzzles = [{puzzles}]").parse().unwrap();
    Book::new(&plan, &Budget::unlimited()).unwrap().puzzles().to_vec()
}

fn blanks(sudoku: &Listing) -> usize {
    sudoku.puzzle.matches('.').count()
}

#[test]
fn twenty_small_sudokus_differ() {
    for options in ["size = 4", "size = 6", "size = 6, grade = 'easy'", "size = 4, rules = 'diagonal'"] {
        let puzzles = listed("", &format!("{{ kind = 'sudoku', {options}, count = 20 }}"));
        assert_eq!(BTreeSet::from_iter(puzzles.iter().map(|puzzle| &puzzle.id)).len(), 20, "{options}");
    }
}

#[test]
fn a_chapter_rises_by_rating_and_then_by_empty_cells() {
    let puzzles = listed("", "{ kind = 'sudoku', grade = 'medium', clues = '30-36', count = 30 }");
    let steps = Vec::from_iter(puzzles.iter().map(|puzzle| (puzzle.rating.unwrap(), blanks(puzzle))));
    assert!(steps.is_sorted() && steps[0].0 < 2.0 && steps[29].0 > 2.0, "{steps:?}");
    assert!(steps.iter().all(|(_, blanks)| (30..=36).contains(&(81 - blanks))), "{steps:?}");
}

#[test]
fn an_easy_sudoku_has_many_givens_though_no_grade_was_asked_for() {
    let puzzles = listed("", "{ kind = 'sudoku', count = 20 }");
    let easy = Vec::from_iter(puzzles.iter().filter(|puzzle| puzzle.grade == Some(Grade::Easy)).map(blanks));
    assert!(!easy.is_empty() && easy.iter().all(|&blanks| blanks <= 45), "{easy:?}");
}

#[test]
fn a_maze_has_the_shape_of_its_place_and_is_crossed_lengthwise() {
    for (keys, is_tall) in [("", true), ("per-page = 2", false), ("per-page = 4", true)] {
        for listing in listed(keys, "{ kind = 'maze', grade = 'medium', count = 6 }") {
            let maze: Maze = listing.puzzle.parse().unwrap();
            let (rows, columns) = (maze.walls().rows(), maze.walls().columns());
            let [entry, exit] = [maze.entry(), maze.exits()[0]];
            let (ends, length) =
                if is_tall { ([entry.row, exit.row], rows) } else { ([entry.column, exit.column], columns) };
            assert_eq!((rows > columns, ends), (is_tall, [0, length - 1]), "{keys}: {}", listing.puzzle);
        }
    }
}

#[test]
fn a_large_maze_is_still_easy_if_the_plan_says_so() {
    assert_eq!(
        listed("", "{ kind = 'maze', size = 30, grade = 'easy', count = 1 }")[0].grade,
        Some(Grade::Easy)
    );
}
