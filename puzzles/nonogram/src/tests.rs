use unriddle_core::reasoning::{Explain, Grade, Rating, Style};
use unriddle_core::{Cell, Code, Extent, Generate, Grid, Puzzle, Random};
use unriddle_csp::space::assert_agrees;
use unriddle_csp::{Constraint, GridPuzzle};
use unriddle_grid::{Board, Line};

use crate::fit::Fitter;
use crate::marks::{Marks, Word, stretches};
use crate::rule::LineRule;
use crate::solve::Solver;
use crate::techniques::saturated;
use crate::{GENRE, Nonogram, Settings};

fn runs_of(filled: u128) -> Vec<u8> {
    stretches(filled).map(|run| run.len() as u8).collect()
}

fn some_cells(length: usize, share: f32, random: &mut Random) -> u128 {
    (0..length).fold(0, |all, place| all | u128::from(random.chance(share)) << place)
}

fn random_board(extent: Extent, random: &mut Random) -> Board {
    let grid = Grid::from_fn(extent, |_| random.chance(0.45).into());
    let filled = |line: Line| {
        line.cells(extent).enumerate().map(|(place, cell)| u128::from(grid[cell]) << place).sum()
    };
    Board::of_runs(extent, Line::all(extent).map(filled).map(runs_of)).sorted()
}

fn puzzle(text: &str) -> Nonogram {
    text.parse().unwrap()
}

#[test]
fn fitting_a_line_finds_what_all_its_arrangements_share() {
    let mut random = Random::new("fit", 0, 0);
    for _ in 0..1_500 {
        let length = 1 + random.below(9);
        let [solution, filled, known] = [0.5, 0.5, 0.3].map(|share| some_cells(length, share, &mut random));
        let (runs, marks) = (runs_of(solution), Marks { filled, empty: !filled }.within(known));
        let ways = (0..1 << length).filter(|&way| way & known == marks.filled && runs_of(way) == runs);
        let shared = ways.map(|way| Marks { filled: way, empty: u128::below(length) & !way });
        let shared = shared
            .reduce(|one, other| Marks { filled: one.filled & other.filled, empty: one.empty & other.empty });
        assert_eq!(Fitter::new().fit(&runs, length, marks), shared);
        assert_eq!(Fitter::<u32>::new().fit(&runs, length, marks.resized()).map(Marks::resized), shared);
    }
}

#[test]
fn the_patterns_find_only_what_fitting_does_and_the_same_from_either_end() {
    let mut random = Random::new("patterns", 0, 0);
    for _ in 0..6_000 {
        let length = *random.pick(&[5, 10, 15, 30, 100]);
        let [solution, known] =
            [0.2..0.9, 0.0..0.9].map(|shares| some_cells(length, random.between(shares), &mut random));
        let (mut runs, marks) =
            (runs_of(solution), Marks { filled: solution, empty: !solution }.within(known));
        let (ceiling, all) = (
            Rating::from_tenths(10 + random.below(25) as u16),
            Fitter::new().fit(&runs, length, marks).unwrap(),
        );
        let found = saturated(&runs, length, marks, ceiling);
        assert_eq!(
            (all.with(found), all.filled & !solution, all.empty & solution),
            (all, 0, 0),
            "{runs:?} {marks:?}"
        );

        let mirrored = |Marks { filled, empty }: Marks| Marks {
            filled: filled.reverse_bits() >> (128 - length),
            empty: empty.reverse_bits() >> (128 - length),
        };
        runs.reverse();
        assert_eq!(
            saturated(&runs, length, mirrored(marks), ceiling),
            mirrored(found),
            "{runs:?} {marks:?} {ceiling}"
        );
    }
}

#[test]
fn the_fast_solver_agrees_with_the_general_one() {
    let mut random = Random::new("solvers", 0, 0);
    for round in 0..80 {
        let extent = Extent::new(2 + random.below(7), 2 + random.below(7));
        let mut board = random_board(extent, &mut random);
        if round % 3 == 0 {
            // With the columns of another picture, it seldom has a solution.
            board.clues[..extent.columns]
                .clone_from_slice(&random_board(extent, &mut random).clues[..extent.columns]);
        }
        assert_agrees(
            || Solver::<u32>::of(&board),
            GENRE.model(&board),
            |grid| GENRE.check(&board, grid).is_ok(),
        );
    }
}

#[test]
fn the_longest_lines_of_each_word_are_solved() {
    for length in [30, 31, 62, 63, 100] {
        let text = format!("rows {length} 1,1\ncolumns 2 {}2", "1 ".repeat(length - 2));
        assert!(puzzle(&text).solve().is_unique(), "{length}");
    }
}

#[test]
fn a_line_is_judged_before_it_is_finished() {
    let judged = |row: &str| {
        let entries =
            Grid::from_fn(Extent::new(1, row.len()), |cell| u8::from(row.as_bytes()[cell.column] == b'#'));
        let cells = (0..row.len()).map(|column| Cell::new(0, column)).collect();
        let rule = LineRule { line: Line { is_row: true, index: 0 }, cells, runs: vec![1, 3] };
        rule.violations(&entries, false).pop().map(|violation| violation.text)
    };
    assert_eq!(judged("#...#.#."), None);
    assert_eq!(
        judged(".####...").unwrap(),
        "r1c2 to r1c5 make a run of 4, but no run of row 1 is longer than 3"
    );
    assert_eq!(judged("##..###.").unwrap(), "row 1 has 5 filled cells, but its clue asks for only 4");
    assert_eq!(judged("##......").unwrap(), "the runs 1 and 3 in row 1 cannot cover r1c1 and r1c2");
}

#[test]
fn the_steps_of_random_puzzles_pass_their_audit() {
    let (mut random, style, budget) =
        (Random::new("steps", 0, 0), Style::default(), unriddle_core::Budget::unlimited());
    for _ in 0..12 {
        let puzzle = Nonogram(random_board(Extent::new(6, 9), &mut random));
        let tutor = puzzle.tutor(&style);
        let steps = tutor.explain(&tutor.blank_attempt(), &mut unriddle_core::Search::new(&budget)).unwrap();
        assert_eq!(steps.iter().map(|step| step.places.len()).sum::<usize>(), puzzle.board().total());
    }
}

#[test]
fn every_form_of_the_text_gives_one_puzzle() {
    let wanted = puzzle("nonogram/rows 1,2 0 3/columns 1,1 1 1,1 1");
    let forms = [
        "columns 1,1 1 1,1 1\nrows 1,2 0 3",
        "Puzzle, easy\nnonogram/rows 1,2 0 3/columns 1,1 1 1,1 1",
        "Rows:\n1 2\n0\n3\n\nColumns:\n1 1\n1\n1, 1\n1\n",
        "picross 4x3\n\nrows\nRow 1: 1 2\nRow 2: -\nRow 3: 3\n\ncols\n1 1\n1\n1 1\n1",
        "rows: [[1, 2], [], [3]]\ncolumns: 1 1; 1; 1 1; 1",
        "title \"A\"\nlicense CC0\nwidth 4\nheight 3\nsaved by me\n\nrows\n1,2\n\n3\n\ncolumns\n1,1\n1\n1,1\n1\n\ngoal \"101100001110\"",
        "4x3:1.1/1/1.1/1/1.2//3",
        "https://puzz.link/p?nonogram/4/3/111g111g21h3g",
    ];
    forms.into_iter().for_each(|form| assert_eq!(form.parse().as_ref(), Ok(&wanted), "{form}"));
    for code in [crate::codes::PATTERN, crate::codes::LINK, crate::codes::NON] {
        assert_eq!(puzzle(&(code.write)(&wanted.0).unwrap()), wanted);
    }
}

#[test]
fn a_fault_says_what_is_wrong() {
    let faults = [
        ("rows 2,1 1\ncolumns 2 1 1", Code::Rule, "the runs 2 and 1 need 4 cells, but row 1 has only 3"),
        ("rows 2 1\ncolumns 1 1", Code::Rule, "the rows have 3 filled cells in all, but the columns have 2"),
        ("rows 1, 1 1\ncolumns 1 1", Code::Unclear, "where each clue ends"),
        ("rows\n1\n\n1\ncolumns\n1\n1", Code::Unclear, "write 0"),
        ("width 2\nheight 3\nrows\n1\n1\ncolumns\n1\n1", Code::Conflict, "2 rows, but the height is 3"),
        ("width 2\nheight 2\nrows\n1a\n1b\ncolumns\n1a\n1b", Code::Variant, "coloured"),
        ("nonogram\nrows 1 1", Code::Shape, "no heading columns"),
        ("2x2:1/1/1", Code::Syntax, "has 3 clues, and needs 4"),
    ];
    for (text, code, words) in faults {
        let error = text.parse::<Nonogram>().unwrap_err();
        assert!(error.code() == code && error.to_string().contains(words), "{text}: {error}");
    }
}

#[test]
fn a_picture_is_changed_only_where_it_must_be() {
    let made = |picture: &str| {
        let settings = Settings { picture: Some(picture.into()), ..Settings::default() };
        let made = Nonogram::generate(&settings, &mut Random::new("picture", 0, 0)).unwrap();
        let unriddle_core::Outcome::Solved(solved) = made.puzzle.solve() else { panic!("{picture}") };
        let shown = solved.solution.rows_with(|value| if value == 0 { '.' } else { '#' }).join("\n");
        assert!(made.puzzle.solve().is_unique());
        assert_eq!(
            made.facts["changed"],
            shown.chars().zip(picture.chars()).filter(|(one, other)| one != other).count()
        );
        made.facts["changed"].clone()
    };
    assert_eq!(made(".#.#.\n#####\n#####\n.###.\n..#..\n....."), 0);
    assert_eq!(made("###..\n###..\n###..\n...#.\n....#"), 1);
}

#[test]
fn an_inverted_picture_keeps_its_outer_strokes() {
    let made = |size: Option<&str>| {
        let (picture, size) = (Some("###\n###\n###".into()), size.map(str::to_owned));
        let settings = Settings { picture, size, invert: true, ..Settings::default() };
        Nonogram::generate(&settings, &mut Random::new("inverted", 0, 0)).unwrap().puzzle
    };
    let frame = puzzle("rows 5 1,1 1,1 1,1 5\ncolumns 5 1,1 1,1 1,1 5");
    assert_eq!([made(None), made(Some("5"))], [frame.clone(), frame]);
}

#[test]
fn a_symbol_is_named_and_meets_its_grade() {
    for (size, grade) in [("8", Grade::Easy), ("8", Grade::Medium), ("24x10", Grade::Hard)] {
        let settings = Settings { size: Some(size.to_owned()), grade: Some(grade), ..Settings::default() };
        let made = Nonogram::generate(&settings, &mut Random::new("symbols", 0, 0)).unwrap();
        assert!(made.puzzle.solve().is_unique() && made.facts.contains_key("shows"));
        assert_eq!(made.rating.map(Rating::grade), Some(grade));
    }
}
