//! The solver, the tutor, the generator and the readers, held to the plain rules and to each other.

use unriddle_core::reasoning::{Explain, Grade};
use unriddle_core::{Budget, Cell, Code, Error, Export, Extent, Generate, Puzzle, Random, Search};
use unriddle_csp::space::assert_agrees;
use unriddle_csp::{Domain, GridPuzzle};
use unriddle_grid::{Board, Clue, is_connected};

use crate::explain::patterns::PATTERNS;
use crate::generate::draft::Draft;
use crate::generate::pattern;
use crate::genre::GENRE;
use crate::rest::{DIGITS, Rest};
use crate::solve::Sums;
use crate::{Kakuro, Settings, fillings, runs};

const SMALL: &str = r"kakuro/\ \ 4\ 3\/\ \3 . ./\ \4 . .";

fn made(size: &str, grade: Option<Grade>, index: u64) -> Kakuro {
    let settings = Settings { size: Some(size.into()), grade, ..Settings::default() };
    Kakuro::generate(&settings, &mut Random::new("test", 1, index)).unwrap().puzzle
}

fn refusal(text: &str) -> (Code, String) {
    let error: Error = text.parse::<Kakuro>().unwrap_err();
    (error.faults()[0].code, error.to_string())
}

/// Every way to give some cells different numbers that have a sum.
fn by_brute_force(cells: &[Domain], sum: usize, used: Domain) -> Vec<Vec<u8>> {
    let [first, others @ ..] = cells else { return if sum == 0 { vec![Vec::new()] } else { Vec::new() } };
    let with = |value: u8| {
        let tails = by_brute_force(others, sum - usize::from(value), used | Domain::only(value));
        tails.into_iter().map(move |tail| [vec![value], tail].concat())
    };
    (*first - used).values().filter(|&value| usize::from(value) <= sum).flat_map(with).collect()
}

#[test]
fn fillings_are_exact_and_no_pattern_rules_one_out() {
    let (mut random, mut of_use) = (Random::new("runs", 1, 0), PATTERNS.each_ref().map(|_| 0));
    for _ in 0..3000 {
        let mut values = Vec::from_iter(DIGITS.values());
        random.shuffle(&mut values);
        values.truncate(1 + random.below(9));
        let sum = values.iter().copied().map(usize::from).sum::<usize>() + usize::from(random.chance(0.2));
        let cells = values.iter().map(|&value| match random.chance(0.2) {
            true => (Domain::only(value), true),
            false => {
                (DIGITS.values().filter(|&other| other == value || random.chance(0.25)).collect(), false)
            }
        });
        let rest = Rest::new(sum, cells).unwrap();
        let all = by_brute_force(&rest, rest.sum, rest.placed);
        let exact =
            Vec::from_iter((0..rest.len()).map(|place| all.iter().map(|way| way[place]).collect::<Domain>()));
        assert_eq!(fillings::used(&rest)[..rest.len()], exact, "{sum} from {:?}", &*rest);
        assert!(rest.is_empty() || fillings::first(&rest, 5) == all[..all.len().min(5)]);
        for (pattern, of_use) in PATTERNS.iter().zip(&mut of_use) {
            let left =
                Vec::from_iter(rest.iter().zip((pattern.limits)(&rest)).map(|(&cell, limit)| cell & limit));
            let name = pattern.technique.name;
            assert!(
                exact.iter().zip(&left).all(|(&exact, &left)| (exact - left).is_empty()),
                "{name}: {:?}",
                &*rest
            );
            assert!(rest.len() > pattern.exact_up_to || left == exact, "{name}");
            *of_use += usize::from(left != *rest);
        }
    }
    assert!(of_use.iter().all(|&count| count > 20), "{of_use:?}");
}

/// A board from random numbers, which has some givens and lacks some sums.
fn loose_board(random: &mut Random) -> Option<Board> {
    let extent = Extent::new(4 + random.below(3), 4 + random.below(3));
    let pattern = pattern::random(extent, random, &mut Search::new(&Budget::unlimited())).unwrap()?;
    let mut board = Draft::new(&pattern, random).board();
    for cell in board.open_cells().collect::<Vec<_>>() {
        board.givens[cell] = if random.chance(0.1) { 1 + random.below(9) as u8 } else { 0 };
    }
    for clue in &mut board.clues {
        if let Clue::Block(_, sums) = clue {
            sums.down = sums.down.filter(|_| !random.chance(0.1));
        }
    }
    GENRE.validate(board).ok()
}

#[test]
fn the_accelerator_lists_what_the_general_solver_does() {
    let mut random = Random::new("boards", 1, 0);
    let boards = Vec::from_iter((0..30).filter_map(|_| loose_board(&mut random)));
    assert!(boards.len() > 20);
    for board in boards {
        assert_agrees(|| Sums::new(&board), GENRE.model(&board), |grid| GENRE.check(&board, grid).is_ok());
    }
}

/// With assertions on, explaining audits each step.
#[test]
fn puzzles_have_the_grade_that_was_ordered_however_they_are_held() {
    let orders = [("6", Grade::Easy), ("6", Grade::Medium), ("7x6", Grade::Hard), ("7", Grade::Expert)];
    for ((size, grade), index) in orders.into_iter().flat_map(|order| [(order, 0), (order, 1)]) {
        let puzzle = made(size, Some(grade), index);
        let (text, board, rating) = (puzzle.to_text(), puzzle.board(), puzzle.grade().unwrap().rating);
        assert_eq!(rating.grade(), grade, "{text}");
        assert_eq!(
            puzzle.explain().unwrap().iter().filter_map(|step| step.rating).max(),
            Some(rating),
            "{text}"
        );
        let transposed = Kakuro::from_legal_board(board.turned(board.frames().last().unwrap()));
        assert_ne!(transposed, puzzle);
        assert_eq!((transposed.id(), transposed.grade()), (puzzle.id(), puzzle.grade()), "{text}");
    }
}

#[test]
fn new_puzzles_look_like_published_ones() {
    for size in ["4", "5x10", "9", "14x6", "12", "20x14"] {
        let puzzle = made(size, None, 0);
        let (board, text) = (puzzle.board(), puzzle.to_text());
        let (white, Extent { rows, columns }) = (Vec::from_iter(board.open_cells()), board.extent());
        assert!(puzzle.solve().is_unique() && is_connected(&white), "{text}");
        assert!(
            white.iter().all(|cell| white.contains(&Cell::new(rows - cell.row, columns - cell.column))),
            "{text}"
        );
        let lengths = Vec::from_iter(runs::of(&board).iter().map(|run| run.cells.len()));
        assert!(lengths.iter().all(|length| (2..=9).contains(length)), "{text}");
        assert_eq!(lengths.iter().sum::<usize>(), 2 * board.total(), "{text}");
        assert_eq!(link_of(&puzzle).unwrap().parse(), Ok(puzzle.clone()));
    }
}

fn link_of(puzzle: &Kakuro) -> Result<String, Error> {
    let exported = puzzle.export("link", &mut Search::new(&Budget::unlimited()))?;
    Ok(String::from_utf8(exported.to_bytes().unwrap()).unwrap().trim().to_owned())
}

#[test]
fn links_hold_the_inner_grid_and_then_the_margins() {
    let puzzle: Kakuro = r"kakuro/\ 4\ 23\ \/\10 . . 16\/\20 . . ./\ \13 . .".parse().unwrap();
    assert_eq!(link_of(&puzzle).unwrap(), "https://puzz.link/p?kakuro/3/3/lg0m0dl4DaA");
    for (body, code) in [
        ("3/3/lg0m0dl4Da", Code::Syntax),
        ("3/3/lg0m0dm4DaA", Code::Syntax),
        ("3/3/lg0m0dl4DaAA", Code::Syntax),
        ("3/3/lg0m0dl4D0A", Code::Variant),
        ("50/50/z", Code::Shape),
    ] {
        assert_eq!(refusal(&format!("https://puzz.link/p?kakuro/{body}")).0, code, "{body}");
    }
    assert!(link_of(&SMALL.replacen('.', "1", 1).parse().unwrap()).is_err());
}

#[test]
fn text_is_read_as_people_type_it() {
    for text in [
        "#   #    4\\   3\\\n#   \\3   .    .\n#   \\4   .    .",
        "Kakuro 4x3\nX X 4\\0 3\\0\nX 0\\3 _ _\nX 0\\4 _ _",
        "*,0\\0,4\\-,3\\-\n*,-\\3,,\n*,-\\4,,",
        "\\\t\\\t4\\\t3\\\n\\\t\\3\t\t\n\\\t\\4\t\t\n",
        "| # | # | 4\\ | 3\\ |\n|---|---|---|---|\n| # | \\3 | | |\n| # | \\4 | | |",
        "\\ \\ 4\\ 3\\\n\n\\ \\3 0 0\n\n\\ \\4 0 0",
        "kakuro\nXX XX 4\\ 3\\ // sums\n# the middle\n## \\3 . . # easy one\n## \\4 . .",
        r"# # 4\ 3\/# \3 . ./# \4 . .",
    ] {
        assert_eq!(text.parse::<Kakuro>().map(|puzzle| puzzle.to_text()), Ok(SMALL.to_owned()), "{text}");
    }
}

#[test]
fn faults_name_their_place() {
    for (text, words) in [
        (
            r"\ 4\ 3\/\18 . ./\4 . .",
            "the 18 across at r2c1 cannot be reached: its two cells make from 3 to 17",
        ),
        (r"\ 4\ 3\/\3 . ./\5 . .", "the sums across add up to 8, but the sums down to 7"),
        (r"\ 4\ 3\/2\3 . ./\4 . .", "the 2 down at r2c1 has no white cell below it"),
        (r"\ 4\ \/\3 . ./\ . .", "r3c3 is in no run with a sum"),
        (r"\ \ \ \ \ \ \ \ \ \ \/\45 . . . . . . . . . .", "the 45 across at r2c1 has 10 cells"),
        (r"\ 4\ 3\/\3 . ./\4 .", "row 3 has 2 cells, but the first row has 3"),
        (r"\ 4\ 3\/\3 . 12/\4 . .", "'12' is no given"),
    ] {
        let (_, message) = refusal(&format!("kakuro/{text}"));
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_run_without_a_sum_has_no_rule() {
    let puzzle: Kakuro = r"kakuro/\ \ \/\3 1 ./\3 1 .".parse().unwrap();
    assert!(puzzle.solve().is_unique());
}
