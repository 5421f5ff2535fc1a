//! Where one puzzle ends and the next begins, and which kind it is.

use unriddle::{Cube, Engine, Puzzle, Request, Sudoku, Verb};

use crate::{SUDOKU, ask, read};

fn sudoku() -> Sudoku {
    SUDOKU.parse().unwrap()
}

#[test]
fn rows_tell_their_kind_without_a_header() {
    let cube: Cube = "R U R' U'".parse().unwrap();
    for (input, expected) in [
        ("4...\n..1.\n.3..\n...2", "sudoku/4.../..1./.3../...2"),
        ("abbb\nccbb\nccbd\ncccd", "starbattle 1/ABBB/CCBB/CCBD/CCCD"),
        (".3.../...../...../....1/.....", "skyscrapers/.3.../...../...../....1/....."),
        ("1S11\n1001\n1001\n11E1", "maze/1S11/1001/1001/11E1"),
        ("R U R' U'", &cube.to_text()),
        (&cube.facelets(), &cube.to_text()),
    ] {
        assert_eq!(read(input), [expected]);
    }
}

#[test]
fn a_grid_is_the_same_however_it_is_laid_out() {
    let rows = sudoku().givens().rows();
    let boxed = |(index, row): (usize, &String)| {
        format!(
            "{} | {} | {}\n{}",
            &row[..3],
            &row[3..6],
            &row[6..],
            if index % 3 == 2 { "----+-----+----\n" } else { "" }
        )
    };
    for layout in [
        rows.concat().replace('.', "0"),
        format!("Sudoku 214, 12/03/2026\n\n{}", rows.join("\n")),
        format!("EASY\n{}", rows.join("\n")),
        format!("Sudoku\nEasy\n{}", rows.join("\n")),
        format!("Dice puzzle 3, 12 March\n12/03/2024\n{}", rows.join("\n")),
        format!("Easy\n{}", rows.join("\n\n")),
        format!("# a comment\nSUDOKU 9x9\n{}\n\n", rows.join("\r")),
        format!("\u{feff}sudoku\n{}", rows.concat()),
        rows.iter().enumerate().map(boxed).collect(),
    ] {
        assert_eq!(read(&layout), [sudoku().to_text()], "{layout}");
    }
}

#[test]
fn many_puzzles_come_in_order_and_a_bad_one_stops_nothing() {
    let (line, text) = (sudoku().to_line(), sudoku().to_text());
    let input = format!(
        "{line}\n{short}\n{short}\nn/a\n{line}\nmaze\nS0\n1E\n\ndice ab\nab\n\nba\n\n{line}\n",
        short = &line[1..]
    );
    assert_eq!(
        read(&input),
        [&text, "invalid", "invalid", "invalid", &text, "maze/S0/1E", "dice ab/ab/ba", &text]
    );
}

#[test]
fn lines_of_16_cells_are_one_grid_only_if_a_value_passes_4() {
    let small = "4.....1..3.....2\n";
    assert_eq!(read(&small.repeat(35)), ["sudoku/4.../..1./.3../...2"; 35]);
    let blank = "................\n";
    let large = read(&format!("{small}{}...............G\n", blank.repeat(14)));
    assert!(large.len() == 1 && large[0].starts_with("sudoku/4.....1..3.....2/"));
    let told =
        Engine::new().answers(&Request::new(Verb::Read).with_option("size", 16), blank.repeat(16).as_bytes());
    assert_eq!(told.unwrap().len(), 1);
}

#[test]
fn a_wide_maze_is_not_a_list_of_sudokus() {
    let maze = format!("1S{0}\n10{1}\n1E{0}\n", "1".repeat(79), "0".repeat(79));
    assert_eq!(ask(Verb::Solve, &maze).iter().map(|answer| answer.kind).collect::<Vec<_>>(), [Some("maze")]);
}

#[test]
fn a_ruler_can_be_a_die_but_a_comment_cannot() {
    assert_eq!(read("dice +-\n#abc\n+-+-\n#all\n----\n# a comment\n"), ["dice +-/+-+-/----"]);
    assert_eq!(read("dice\ncube\nc\nu\nb\ne"), ["dice cube/c/u/b/e"]);
}

#[test]
fn every_mistyped_line_among_one_line_puzzles_gets_its_own_result() {
    let line = sudoku().to_line();
    let spaced = line.replace('.', "! ");
    for bad in ["R U X", "R U 3 F", "1. R U Q", &spaced, "B-z", "1,7,1", "error"] {
        for kind in [None, Some("cube")] {
            let mut request = Request::new(Verb::Read);
            request.kind = kind.map(str::to_owned);
            let answers =
                Engine::new().answers(&request, format!("R U\n{bad}\n{bad}\nF2 B\n").as_bytes()).unwrap();
            let are_read: Vec<bool> = answers.iter().map(|answer| answer.message.is_none()).collect();
            assert_eq!(are_read, [true, false, false, true], "{bad}");
        }
    }
    assert_eq!(read(&format!("Puzzle 1\n{line}\nPuzzle 2\n{line}")).len(), 2);
}

#[test]
fn a_scramble_may_be_wrapped_under_a_header_but_not_without_one() {
    assert_eq!(read("cube\nR U\nF2 B\n\nD"), [read("R U F2 B"), read("D")].concat());
    assert_eq!(read("R U\nF2 B").len(), 2);
    assert_eq!(
        Engine::new().answers(&Request::new(Verb::Read).with_kind("cube"), b"RUF\nRUB").unwrap().len(),
        2
    );
}

#[test]
fn maze_art_is_not_skipped_as_a_comment() {
    let banner = format!("#####\n# Easy\n#####\n{SUDOKU}");
    assert_eq!(
        read(&format!("#####\n#S E#\n#####\n\n{banner}")),
        ["maze/11111/1S0E1/11111", &sudoku().to_text()]
    );
}

#[test]
fn a_tall_double_spaced_maze_is_one_maze() {
    let rows = format!("1S1\n\n{}1E1\n\n111\n", "101\n\n".repeat(50_000));
    assert_eq!(crate::one(Verb::Solve, &rows).facts["length"], 50_001);
}

#[test]
fn options_settle_what_rows_leave_open() {
    let kind = |name: &str, value: &str, input: &str| {
        let request = Request::new(Verb::Solve).with_option(name, value);
        Engine::new()
            .answers(&request, input.as_bytes())
            .unwrap()
            .iter()
            .map(|answer| answer.kind.unwrap())
            .collect::<Vec<_>>()
    };
    let either = "..2.../....../.....2/....1./1...../...32.";
    assert_eq!([kind("size", "4", either), kind("size", "6", either)], [["skyscrapers"], ["sudoku"]]);
    assert_eq!(kind("from", "0,0", &format!("{}\n", "0".repeat(81)).repeat(3)), ["maze"]);
    assert_eq!(read(&format!("sudoku\n{}", "................\n".repeat(16))).len(), 1);
}

#[test]
fn facelets_are_told_from_scrambles() {
    let solved = Cube::solved().to_text();
    let faces = ["WWWWWWWWW", "RRRRRRRRR", "GGGGGGGGG", "YYYYYYYYY", "OOOOOOOOO", "BBBBBBBBB"];
    for input in [
        format!("cube {}", "R U ".repeat(105)),
        format!("cube\n{}", faces.join("\n")),
        faces.concat().to_lowercase(),
    ] {
        assert_eq!(read(&input), [solved.as_str()], "{input}");
    }
    assert_eq!(read("cube/RUR'U'"), read("cube R U R' U'"));
}

#[test]
fn lines_in_an_unknown_notation_are_not_skipped_as_titles() {
    let input = format!("{}{}", "https://example.com/play/sudoku/g1k23k3g\n".repeat(2), sudoku().to_line());
    assert_eq!(read(&input), ["invalid", "invalid", &sudoku().to_text()]);
}
