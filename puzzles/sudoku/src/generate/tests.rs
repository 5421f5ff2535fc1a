//! New Sudokus are proper, and look like printed ones.

use std::collections::BTreeSet;

use unriddle_core::reasoning::{Explain, Grade};
use unriddle_core::{Budget, Code, Error, Generate, Random, Search};
use unriddle_csp::first_solutions;
use unriddle_grid::{Board, cells_by_region};

use super::Settings;
use crate::rule::Rule;
use crate::{GENRE, Sudoku};

fn order(rules: &str, size: usize) -> Settings {
    Settings { rules: Some(rules.to_owned()), size: Some(size), ..Settings::default() }
}

fn try_make(settings: &Settings, index: u64) -> Result<Sudoku, Error> {
    let (budget, random) = (Budget::unlimited(), &mut Random::new("variants", 0, index));
    Ok(Sudoku::generate_with(settings, random, &mut Search::new(&budget))?.puzzle)
}

/// A board that is legal, and has one solution by the general solver.
fn make(settings: &Settings, index: u64) -> Board {
    let (sudoku, budget) = (try_make(settings, index).unwrap(), Budget::unlimited());
    assert_eq!(Sudoku::from_board(sudoku.to_board()).as_ref(), Ok(&sudoku));
    let model = GENRE.model(&sudoku.to_board());
    let found = first_solutions(2, |visit| model.each_solution(&mut Search::new(&budget), visit));
    assert_eq!(found.unwrap().len(), 1, "{sudoku:?}");
    assert!(settings.grade.is_none_or(|grade| sudoku.grade().unwrap().rating.grade() == grade), "{sudoku:?}");
    sudoku.to_board()
}

fn given(board: &Board) -> Vec<bool> {
    board.givens.values().iter().map(|&given| given != 0).collect()
}

#[test]
fn every_mix_of_rules_is_made_with_symmetric_givens() {
    for mix in 1..16 {
        let rules = Vec::from_iter(Rule::ALL.into_iter().filter(|&rule| mix >> rule as u64 & 1 == 1));
        let names = Vec::from_iter(rules.iter().rev().map(|rule| rule.name())).join(",");
        let board = make(&Settings { grade: Some(Grade::Medium), ..order(&names, 9) }, mix);
        assert_eq!(Vec::from_iter(Rule::all_in(&board)), rules);
        assert!(given(&board).iter().eq(given(&board).iter().rev()), "{board:?}");
    }
}

#[test]
fn cages_of_two_to_five_cells_cover_a_killer() {
    for (index, (size, grade)) in
        (0..).zip([(4, Grade::Easy), (6, Grade::Hard), (8, Grade::Medium), (9, Grade::Easy)])
    {
        let board = make(&Settings { grade: Some(grade), ..order("killer", size) }, index);
        let sizes = Vec::from_iter(board.cages().map(|cage| cage.cells.len()));
        assert!(
            sizes.iter().all(|size| (2..=5).contains(size)) && !given(&board).contains(&true),
            "{board:?}"
        );
        assert_eq!(sizes.iter().sum::<usize>(), size * size);
    }
    let board = make(&Settings { clues: Some("7".to_owned()), ..order("killer", 6) }, 0);
    assert_eq!(given(&board).iter().filter(|&&is_given| is_given).count(), 7);
    let board = make(&Settings { rating: Some("-1.2".to_owned()), ..order("killer", 6) }, 0);
    assert!(given(&board).contains(&true));
}

#[test]
fn no_region_is_a_box_or_a_line() {
    for size in 4..=12 {
        let board = make(&order("jigsaw", size), 0);
        for cells in cells_by_region(board.regions().unwrap()).values() {
            let has = |row, column| cells.iter().any(|cell| (cell.row, cell.column) == (row, column));
            assert!(
                cells.iter().any(|one| cells.iter().any(|other| !has(one.row, other.column))),
                "{board:?}"
            );
        }
    }
}

#[test]
fn a_technique_brings_its_rule_and_the_impossible_is_refused() {
    let needing = |name: &str, rules: &str| Settings { technique: Some(name.to_owned()), ..order(rules, 9) };
    for (name, rule) in
        [("innies", Rule::Killer), ("law of leftovers", Rule::Jigsaw), ("hidden house", Rule::Windoku)]
    {
        assert_eq!(Vec::from_iter(Rule::all_in(&make(&needing(name, ""), 0))), [rule]);
    }
    for (settings, code) in [
        (needing("innies", "jigsaw"), Code::Conflict),
        (needing("unique rectangle", "killer"), Code::Conflict),
        (order("thermo", 9), Code::BadOption),
        (order("killer", 7), Code::BadOption),
        (order("killer,jigsaw", 10), Code::BadOption),
        (order("windoku", 6), Code::BadOption),
        (Settings { grade: Some(Grade::Hard), ..order("jigsaw", 4) }, Code::Infeasible),
        (Settings { clues: Some("7".to_owned()), ..order("diagonal", 9) }, Code::Infeasible),
        (Settings { clues: Some("81".to_owned()), ..order("killer", 9) }, Code::Infeasible),
    ] {
        assert_eq!(try_make(&settings, 0).map_err(|error| error.code()), Err(code), "{settings:?}");
    }
}

/// The number of givens and the rating, in tenths, of each of some puzzles.
fn sample(settings: &Settings, count: u64) -> (BTreeSet<usize>, Vec<u16>) {
    let measure = |index| {
        let board = make(settings, index);
        let givens = given(&board).iter().filter(|&&is_given| is_given).count();
        (givens, Sudoku::from_board(board).unwrap().grade().unwrap().rating.tenths())
    };
    (0..count).map(measure).unzip()
}

#[test]
fn a_grade_has_the_givens_of_a_printed_puzzle_and_several_ratings() {
    for (rules, size, grade, range) in [
        ("", 9, Grade::Easy, 36..=45),
        ("", 9, Grade::Medium, 31..=35),
        ("", 9, Grade::Hard, 17..=30),
        ("", 6, Grade::Easy, 16..=20),
        ("", 4, Grade::Easy, 6..=10),
        ("", 12, Grade::Easy, 69..=83),
        ("diagonal", 9, Grade::Easy, 32..=40),
        ("jigsaw", 9, Grade::Medium, 26..=31),
        ("windoku", 9, Grade::Easy, 32..=40),
    ] {
        let (counts, ratings) = sample(&Settings { grade: Some(grade), ..order(rules, size) }, 60);
        let name = format!("{rules} {size} {grade}: {counts:?} {ratings:?}");
        assert!(counts.len() > 2 && counts.iter().all(|count| range.contains(count)), "{name}");
        let times = |rating: &u16| ratings.iter().filter(|&other| other == rating).count();
        assert!(ratings.iter().all(|rating| times(rating) <= 42), "{name}");
    }
}

#[test]
fn a_range_of_givens_is_kept_and_used() {
    for (rules, grade, minimal, least, most) in [
        ("", None, false, 40, 50),
        ("", Some(Grade::Hard), false, 32, 36),
        ("", None, true, 23, 25),
        ("", None, false, 74, 500),
        ("jigsaw", None, false, 30, 34),
        ("killer", None, false, 4, 9),
    ] {
        let settings = Settings { clues: Some(format!("{least}-{most}")), grade, minimal, ..order(rules, 9) };
        let (counts, _) = sample(&settings, 12);
        assert!(counts.len() > 1, "{settings:?}");
        assert!(
            counts.iter().all(|count| (least..=most.min(80)).contains(count)),
            "{settings:?}: {counts:?}"
        );
    }
}
