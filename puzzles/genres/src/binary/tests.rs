//! The accelerator, the tutor and the generator, held to the plain rules and to each other.

use unriddle_core::reasoning::{Explain, Grade, Rating};
use unriddle_core::{Budget, Code, Enumerate, Error, Generate, Puzzle, Random, Search};
use unriddle_csp::deducing::Saturate;
use unriddle_csp::space::assert_agrees;
use unriddle_grid::{Board, Clue};

use super::generate::Steering;
use super::search::Searcher;
use super::{Binary, GENRE, Settings, swapped};

fn made(settings: &Settings, count: u64) -> Result<Vec<Binary>, Error> {
    (0..count)
        .map(|index| Ok(Binary::generate(settings, &mut Random::new("test", 1, index))?.puzzle))
        .collect()
}

fn sized(size: &str) -> Settings {
    Settings { size: Some(size.to_owned()), ..Settings::default() }
}

/// Square and oblong, with and without signs and distinct lines.
fn mixes() -> impl Iterator<Item = Settings> {
    [("6", false, false), ("6", true, false), ("8x6", false, true), ("6x8", true, true), ("10", false, false)]
        .into_iter()
        .map(|(size, signs, distinct)| Settings { signs, distinct, ..sized(size) })
}

#[test]
fn empty_grids_have_the_known_numbers_of_solutions() {
    for (text, count) in
        [("binary 4x4", 90u32), ("takuzu 4x4", 72), ("binary 6x6", 11_222), ("takuzu 6x6", 4140)]
    {
        let side = if text.ends_with('4') { 4 } else { 6 };
        let puzzle: Binary =
            format!("{text}{}", format!("/{}", ".".repeat(side)).repeat(side)).parse().unwrap();
        let mut found = 0;
        let mut tally = |_: &_| {
            found += 1;
            std::ops::ControlFlow::Continue(())
        };
        puzzle.each_solution(&mut Search::new(&Budget::unlimited()), &mut tally).unwrap();
        assert_eq!(found, count, "{text}");
    }
}

#[test]
fn the_accelerator_agrees_with_the_general_solver() {
    let (mut random, mut unsolvable) = (Random::new("spoil", 1, 0), 0);
    for Binary(mut board) in mixes().flat_map(|settings| made(&settings, 8).unwrap()) {
        for given in board.givens.values_mut() {
            *given = if random.chance(0.05) { random.below(3) as u8 } else { *given };
        }
        board.clues.retain(|_| random.chance(0.9));
        let is_solution = |grid: &_| GENRE.check(&board, grid).is_ok();
        assert_agrees(|| Searcher::new(&board), GENRE.model(&board), is_solution);
        unsolvable += usize::from(Binary(board).solve().solution().is_none());
    }
    assert!((5..35).contains(&unsolvable), "{unsolvable}");
}

/// With assertions on, explaining audits each step.
#[test]
fn a_new_puzzle_has_its_grade_in_every_disguise_and_the_accelerator_agrees() {
    for grade in [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert] {
        for puzzle in mixes().flat_map(|mix| made(&Settings { grade: Some(grade), ..mix }, 3).unwrap()) {
            let (Binary(board), text, rating) = (&puzzle, puzzle.to_text(), puzzle.grade().unwrap().rating);
            assert_eq!((rating.grade(), text.parse().as_ref()), (grade, Ok(&puzzle)), "{text}");
            assert_eq!(
                puzzle.explain().unwrap().iter().filter_map(|step| step.rating).max(),
                Some(rating),
                "{text}"
            );

            let mut steering = Steering::new(board);
            steering.load(board);
            for ceiling in (0..45).map(Rating::from_tenths) {
                steering.start(&board.givens, |_| true);
                let fills = steering.fills(ceiling, None, &mut Search::new(&Budget::unlimited()));
                assert_eq!(fills, Ok(rating <= ceiling), "{text} at {ceiling}");
            }
            let turned = Binary(board.turned(board.frames().last().unwrap()));
            assert_eq!((turned.id(), turned.grade()), (puzzle.id(), puzzle.grade()), "{text}");
            let swapped = Binary(swapped(board));
            assert_eq!((swapped.id(), swapped.grade().unwrap().rating), (puzzle.id(), rating), "{text}");
        }
    }
}

#[test]
fn a_puzzle_with_signs_has_a_few_of_them_and_speaks_of_suns_and_moons() {
    for puzzle in made(&Settings { signs: true, ..Settings::default() }, 20).unwrap() {
        let givens = puzzle.givens().values().iter().filter(|&&given| given != 0).count();
        assert!(givens >= 3 && (4..=12).contains(&puzzle.0.likenesses().count()), "{}", puzzle.to_text());
        for step in puzzle.explain().unwrap() {
            let text = step.text;
            assert!((text.contains("sun") || text.contains("moon")) && !text.contains(" 0"), "{text}");
        }
    }
}

#[test]
fn a_technique_brings_its_rule() {
    let needing = |name: &str| {
        made(&Settings { technique: Some(name.to_owned()), ..sized("6") }, 1).unwrap().remove(0).0
    };
    assert!(needing("unlike lines").clues.contains(&Clue::Distinct));
    assert!(Board::likenesses(&needing("equal pair")).count() > 0);
}

#[test]
fn impossible_orders_and_boards_are_refused() {
    let code = |settings: Settings| made(&settings, 1).unwrap_err().code();
    assert_eq!([code(sized("7")), code(sized("22")), code(sized("6 by 6"))], [Code::BadOption; 3]);
    assert_eq!(code(Settings { distinct: true, ..sized("4x8") }), Code::Infeasible);
    assert_eq!(code(Settings { symmetry: Some(super::Symmetry::Diagonal), ..sized("6x8") }), Code::Conflict);
    for (text, cause) in [
        ("binary/...../...../...../.....", "a row of 5 cells"),
        ("binary/....../.111../....../......", "r2c2, r2c3 and r2c4 are three 1s in a row"),
        ("binary/0.../0.../..../0...", "column 1 has three 0s, and takes only two"),
        ("takuzu/0101/..../0101/....", "row 1 and row 3 are alike"),
        ("takuzu/......../......../......../........", "8 columns cannot all differ"),
        ("tango/same r1c1 r2c1/0.../1.../..../....", "r1c1 is a sun and r2c1 is a moon"),
    ] {
        let error = text.parse::<Binary>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
