//! Generating grid puzzles, and their ids.

use std::collections::BTreeSet;
use std::time::Duration;

use rayon::prelude::*;
use unriddle::{
    Budget, Cell, Code, Engine, Error, Explain, Generate, Grid, Random, Request, Response, Search,
    Skyscrapers, StarBattle, Sudoku, Verb,
};

use crate::one;

/// Answers an order such as "sudoku grade=hard minimal=true".
fn try_order(order: &str, count: u64) -> Result<Vec<Response>, Error> {
    let (kind, options) = order.split_once(' ').unwrap_or((order, ""));
    let mut request = Request::new(Verb::Generate).with_kind(kind);
    for (name, value) in options.split(' ').filter_map(|option| option.split_once('=')) {
        request = request.with_option(name, value);
    }
    (request.seed, request.count) = (1, Some(count));
    Engine::new().answers(&request, b"")
}

/// The puzzles of an order, each of which has one solution and the grade and rating that `grade` gives.
fn made(order: &str, count: u64) -> Vec<String> {
    let checked = |made: &Response| {
        let text = made.facts["puzzle"].as_str().unwrap();
        let graded = one(Verb::Grade, text);
        assert_eq!(made.facts["unique"], true, "{order}: {text}");
        ["grade", "rating"]
            .iter()
            .for_each(|&key| assert_eq!(made.facts[key], graded.facts[key], "{order}: {text}"));
        text.to_owned()
    };
    try_order(order, count).unwrap().iter().map(checked).collect()
}

fn rows(text: &str) -> Vec<&[u8]> {
    text.split('/').skip(1).map(str::as_bytes).collect()
}

fn clues(text: &str) -> usize {
    rows(text).concat().iter().filter(|&&cell| cell != b'.').count()
}

/// The same text with each cell taken from somewhere else, and respelled.
fn moved(text: &str, source: impl Fn(Cell, usize) -> Cell, spell: impl Fn(u8) -> u8) -> String {
    let rows = rows(text);
    let grid = Grid::from_fn(rows.len(), |cell| {
        let Cell { row, column } = source(cell, rows.len() - 1);
        spell(rows[row][column])
    });
    format!("{}/{}", text.split('/').next().unwrap(), grid.rows_with(char::from).join("/"))
}

fn id(text: &str) -> String {
    one(Verb::Read, text).facts["id"].as_str().unwrap().to_owned()
}

#[test]
fn a_puzzle_has_the_grade_and_size_that_were_asked_for() {
    const GRADES: [&str; 5] = ["easy", "medium", "hard", "expert", "extreme"];
    let orders = [
        ("sudoku", 4, 1),
        ("sudoku", 6, 5),
        ("sudoku", 9, 5),
        ("sudoku", 12, 3),
        ("sudoku", 16, 3),
        ("starbattle", 5, 2),
        ("starbattle", 8, 4),
        ("starbattle", 10, 4),
        ("starbattle", 14, 3),
        ("skyscrapers", 4, 3),
        ("skyscrapers", 6, 4),
        ("skyscrapers", 9, 3),
        ("calcudoku", 3, 2),
        ("calcudoku", 6, 4),
        ("calcudoku", 9, 4),
        ("futoshiki", 5, 4),
        ("futoshiki", 9, 4),
    ];
    orders.par_iter().for_each(|&(kind, size, grades)| {
        for grade in &GRADES[..grades] {
            for text in made(&format!("{kind} size={size} grade={grade}"), 2) {
                assert_eq!(one(Verb::Grade, &text).facts["grade"], *grade, "{text}");
                assert_eq!(rows(&text).pop().unwrap().len(), size + 2 * usize::from(kind == "skyscrapers"));
            }
        }
    });
}

#[test]
fn a_rating_lies_in_its_range_and_a_technique_is_needed() {
    for (kind, range, lowest, highest) in [
        ("sudoku", "3-3.4", 3.0, 3.4),
        ("sudoku", "-1.2", 1.0, 1.2),
        ("starbattle", "2.4", 2.4, 2.4),
        ("skyscrapers", "3.4-4", 3.4, 4.0),
    ] {
        for text in made(&format!("{kind} rating={range}"), 3) {
            let rating = one(Verb::Grade, &text).facts["rating"].as_f64().unwrap();
            assert!((lowest..=highest).contains(&rating), "{text} is rated {rating}");
        }
    }
    fn assert_needs<P: Explain + std::str::FromStr<Err = Error>>(spelled: &str, name: &str) {
        for text in made(&format!("{} technique={spelled}", P::KIND.name), 3) {
            let used = text.parse::<P>().unwrap().grade().unwrap().techniques;
            assert!(used.iter().any(|used| used.technique == name), "{text} needs only {used:?}");
        }
    }
    assert_needs::<Sudoku>("xwing", "X-wing");
    assert_needs::<StarBattle>("tile-counting", "tile counting");
    assert_needs::<Skyscrapers>("Naked_Subset", "naked subset");
}

#[test]
fn clues_have_their_symmetry_and_number() {
    type Way = fn(Cell, usize) -> Cell;
    let half_turn: Way = |cell, last| Cell::new(last - cell.row, last - cell.column);
    let quarter_turn: Way = |cell, last| Cell::new(cell.column, last - cell.row);
    let mirror: Way = |cell, last| Cell::new(cell.row, last - cell.column);
    let diagonal: Way = |cell, _| Cell::new(cell.column, cell.row);
    let ways = [
        ("half-turn", half_turn),
        ("quarter-turn", quarter_turn),
        ("mirror", mirror),
        ("diagonal", diagonal),
        ("full", mirror),
        ("full", diagonal),
    ];
    let pattern = |text: &str, way: Way| moved(text, way, |cell| if cell == b'.' { cell } else { b'x' });
    for (kind, (name, way)) in
        ["sudoku", "skyscrapers"].into_iter().flat_map(|kind| ways.map(|way| (kind, way)))
    {
        for text in made(&format!("{kind} grade=medium symmetry={name}"), 2) {
            assert_eq!(pattern(&text, way), pattern(&text, |cell, _| cell), "{name}");
        }
    }
    for order in [
        "sudoku clues=21",
        "sudoku grade=hard symmetry=half-turn clues=36",
        "sudoku minimal=true clues=27",
        "skyscrapers grade=hard clues=20",
        "skyscrapers border=full clues=26",
    ] {
        let wanted: usize = order.rsplit('=').next().unwrap().parse().unwrap();
        made(order, 2).iter().for_each(|text| assert_eq!(clues(text), wanted, "{order}"));
    }
}

#[test]
fn a_minimal_puzzle_needs_every_clue() {
    for order in ["sudoku", "sudoku grade=easy symmetry=half-turn", "sudoku size=6", "skyscrapers size=5"] {
        for text in made(&format!("{order} minimal=true"), 2) {
            for (at, _) in text.char_indices().filter(|(_, cell)| cell.is_ascii_digit()) {
                let fewer = format!("{}.{}", &text[..at], &text[at + 1..]);
                assert_eq!(one(Verb::Solve, &fewer).facts["unique"], false, "{text} at {at}");
            }
        }
    }
}

#[test]
fn a_full_border_has_every_clue_and_a_sparse_one_has_not() {
    let on_border = |text: &String| {
        clues(text) - clues(&format!("/{}", text.parse::<Skyscrapers>().unwrap().givens().line()))
    };
    assert!(made("skyscrapers grade=hard border=full", 3).iter().all(|text| on_border(text) == 24));
    assert!(made("skyscrapers grade=hard border=sparse", 3).iter().all(|text| on_border(text) < 20));
}

#[test]
fn regions_are_in_one_piece_and_give_no_star_away() {
    for order in [
        "size=7",
        "size=10 grade=hard",
        "size=14",
        "size=9 stars=2 symmetry=half-turn",
        "size=12 symmetry=half-turn",
        "size=13 stars=3 symmetry=half-turn",
    ] {
        for text in made(&format!("starbattle {order}"), 4) {
            let puzzle: StarBattle = text.parse().unwrap();
            let regions = puzzle.regions();
            for label in regions.values().iter().collect::<BTreeSet<_>>() {
                let mut left: Vec<Cell> = regions.cells().filter(|&cell| regions[cell] == *label).collect();
                assert!(left.len() >= 2 * puzzle.stars(), "{text}");
                let mut reached = vec![left.remove(0)];
                while let Some(from) = reached.pop() {
                    reached.extend(left.extract_if(.., |to| {
                        to.row.abs_diff(from.row) + to.column.abs_diff(from.column) == 1
                    }));
                }
                assert_eq!(left, [], "{text}");
            }
            let turned: Vec<_> = regions.values().iter().zip(regions.values().iter().rev()).collect();
            assert_eq!(
                BTreeSet::from_iter(turned).len() == puzzle.size(),
                order.ends_with("half-turn"),
                "{text}"
            );
        }
    }
}

#[test]
fn what_cannot_be_made_is_refused_with_its_reason() {
    for (order, code, option) in [
        ("sudoku size=7", Code::BadOption, Some("size")),
        ("sudoku size=25", Code::BadOption, Some("size")),
        ("sudoku size=4 grade=hard", Code::Infeasible, None),
        ("sudoku clues=16", Code::Infeasible, Some("clues")),
        ("sudoku clues=81", Code::Infeasible, Some("clues")),
        ("sudoku clues=10-16", Code::Infeasible, Some("clues")),
        ("sudoku clues=81-90", Code::Infeasible, Some("clues")),
        ("sudoku clues=45-36", Code::BadOption, Some("clues")),
        ("binary clues=many", Code::BadOption, Some("clues")),
        ("sudoku clues=26-27 symmetry=quarter-turn", Code::Infeasible, None),
        ("sudoku clues=26 symmetry=quarter-turn", Code::Infeasible, None),
        ("sudoku size=4 clues=12 minimal=true", Code::Infeasible, None),
        ("sudoku grade=easy technique=swordfish", Code::Conflict, None),
        ("sudoku grade=easy rating=3-4", Code::Conflict, None),
        ("sudoku rating=4-3", Code::BadOption, Some("rating")),
        ("sudoku rating=2.55", Code::BadOption, Some("rating")),
        ("sudoku technique=guessing", Code::BadOption, None),
        ("starbattle size=7 stars=2", Code::BadOption, Some("stars")),
        ("starbattle size=15", Code::BadOption, Some("size")),
        ("starbattle size=5 grade=extreme", Code::Infeasible, None),
        ("calcudoku size=10", Code::BadOption, Some("size")),
        ("calcudoku size=3 grade=hard", Code::Infeasible, None),
        ("futoshiki size=1000000", Code::BadOption, Some("size")),
        ("skyscrapers size=3", Code::BadOption, Some("size")),
        ("skyscrapers border=full clues=20", Code::Infeasible, Some("clues")),
    ] {
        let error = try_order(order, 1).unwrap_err();
        assert_eq!((error.code(), error.faults()[0].option()), (code, option), "{order}: {error}");
    }
}

#[test]
fn a_spent_budget_is_not_a_refusal() {
    fn assert_stops<P: Generate>() {
        let budget = Budget::unlimited().with_timeout(Duration::ZERO);
        let made =
            P::generate_with(&Default::default(), &mut Random::new("", 0, 0), &mut Search::new(&budget));
        assert!(made.is_err_and(|error| error.is_out_of_budget()));
    }
    assert_stops::<Sudoku>();
    assert_stops::<StarBattle>();
    assert_stops::<Skyscrapers>();
    assert_stops::<unriddle::Calcudoku>();
}

#[test]
fn orders_of_one_seed_share_no_solution() {
    for kind in ["sudoku", "starbattle", "skyscrapers", "calcudoku", "futoshiki"] {
        let solution =
            |grade| try_order(&format!("{kind} grade={grade}"), 1).unwrap()[0].facts["solution"].clone();
        assert_ne!(solution("medium"), solution("hard"));
    }
}

#[test]
fn an_id_sees_through_turning_mirroring_and_relabelling() {
    for order in ["sudoku", "sudoku size=16", "starbattle", "skyscrapers"] {
        let texts = made(order, 5);
        assert_eq!(texts.iter().map(|text| id(text)).collect::<BTreeSet<_>>().len(), texts.len());
        let relabel = |cell| match cell {
            _ if order == "skyscrapers" => cell,
            b'1' | b'A' => cell + 1,
            b'2' | b'B' => cell - 1,
            _ => cell,
        };
        for text in &texts {
            assert_eq!(
                id(&moved(text, |cell, last| Cell::new(cell.column, last - cell.row), relabel)),
                id(text)
            );
            assert_eq!(
                id(&moved(text, |cell, last| Cell::new(cell.row, last - cell.column), relabel)),
                id(text)
            );
        }
    }
    let two_stars = &made("starbattle", 1)[0];
    assert_ne!(id(two_stars), id(&two_stars.replace(" 2/", " 1/")));
}

/// Each line has an order, and the id and text of puzzle 1 of seed 1. They may change only with the version.
#[test]
fn each_generator_version_still_makes_the_same_puzzles() {
    include_str!("making.tsv").par_lines().for_each(|line| {
        let order = line.split('\t').next().unwrap();
        let facts = try_order(order, 2).unwrap().remove(1).facts;
        let [id, text] = ["id", "puzzle"].map(|key| facts[key].as_str().unwrap());
        assert_eq!(format!("{order}\t{}\t{id}\t{text}", facts["generator"]), line);
    });
}
