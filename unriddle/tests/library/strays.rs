//! Lines that are meant for a puzzle, and could pass for titles, comments or another puzzle's. None is dropped or guessed at.

use unriddle::{Code, Verb};

use crate::{SUDOKU, ask, assert_refused, located, one, read, refusal};

const BITS: &str = "0.1.\n....\n....\n....";
const RUNS: &str = "rows 1 1\ncolumns 1 1";

fn rows() -> String {
    read(SUDOKU)[0].replace("sudoku/", "").replace('/', "\n")
}

#[test]
fn a_mistyped_rule_is_refused_with_its_own_puzzle() {
    let (rows, line) = (rows(), rows().replace('\n', ""));
    for (header, slips, rows) in [
        ("binary", &["distinct rows and columns", "Distinct rows", "distnct"][..], BITS),
        ("sudoku", &["diagonls", "diagonl", "widnows", "windoko", "windows too"], &rows),
        ("sudoku", &["Windws"], &line),
    ] {
        for slip in slips {
            let text = format!("{header}\n{slip}\n{rows}");
            assert_refused(&text, Code::Syntax, Some([2, 1]));
            assert_ne!(read(&format!("{text}\n\n{header}\n{rows}"))[1], "invalid");
        }
        assert_ne!(read(&format!("{header}\nWisdom from a distant friend\n{rows}")), ["invalid"]);
    }
    assert_refused(&format!("binary\n{BITS}\ndistnct"), Code::Syntax, Some([6, 1]));
    assert_refused(&format!("binary\nsame r1c1 r1c2\ndistnct\n{BITS}"), Code::Syntax, Some([3, 1]));
    assert_refused(&format!("diagonls\n{line}"), Code::Syntax, Some([1, 1]));
    assert_refused(&format!("Windoko 3\n{line}"), Code::Syntax, Some([1, 1]));
    assert_eq!(read(&format!("Widows\n{line}")), read(&line));
}

#[test]
fn a_clue_that_may_be_for_the_puzzle_above_is_asked_about() {
    let (rows, line) = (rows(), rows().replace('\n', ""));
    for (above, clue, below) in [
        (format!("{line}\n"), "diagonals", format!("\n{line}")),
        (format!("{line}\n"), "cage 8 r1c1 r1c2", String::new()),
        (format!("sudoku\n{rows}\n\n"), "diagonals", String::new()),
        (format!("sudoku\n{rows}\n\n"), "windows", format!("\n\nsudoku\n{rows}")),
        (format!("sudoku\n{rows}\n\n"), "cage 8 r1c1 r1c2", "\ncage 9 r2c1 r2c2".to_owned()),
    ] {
        let text = format!("{above}{clue}{below}");
        let answers = ask(Verb::Read, &text);
        let error = answers[1].error().unwrap_or_else(|| panic!("{text}"));
        assert_eq!(located(error), (Code::Unclear, Some([above.lines().count() + 1, 1])), "{text}");
        assert!(error.message().contains("puzzle above"), "{text}: {error}");
    }
    assert!(read(&format!("{line}\n\ndiagonals\n{}", ".".repeat(81)))[1].contains("diagonals"));
    assert!(!refusal("diagonals").message().contains("the line diagonals"));
}

#[test]
fn a_rule_that_only_a_title_gives_has_a_note() {
    let blank = ".".repeat(81);
    let answers = ask(Verb::Read, &format!("\nWindoku\n{blank}\n\n{blank}\n\nsudoku\ndiagonals\n{blank}"));
    let note =
        "It is read with windows, because the title on line 2 says 'windoku': if it has none, take that out.";
    let notes =
        Vec::from_iter(answers.iter().map(|it| Vec::from_iter(it.notes.iter().map(|it| it.as_str()))));
    assert_eq!(notes, [vec![note], vec![note], vec![]]);
    assert_eq!(read(&format!("# {note}\n{blank}")), read(&blank));
    let error = refusal("# Sudoku X\n1...\n....\n....\n...1");
    assert!(error.code() == Code::Rule && error.message().contains("line 1 says 'x'"), "{error}");
}

#[test]
fn a_title_is_enough_for_a_kind_that_needs_no_clues() {
    let puzzle = one(Verb::Read, &format!("takuzu\n{BITS}")).facts["puzzle"].clone();
    for text in [
        format!("Binairo 4x4 easy\n{BITS}"),
        serde_json::json!({"puzzle": BITS.replace('\n', "/"), "kind": "takuzu"}).to_string(),
    ] {
        assert_eq!(one(Verb::Read, &text).facts["puzzle"], puzzle, "{text}");
    }
}

#[test]
fn a_nonograms_given_cells_are_refused() {
    for (text, line) in [
        (format!("nonogram\n{RUNS}\n#.\n.."), 4),
        (format!("{RUNS}\n\n##\n.."), 4),
        (format!("nonogram\n#.\n..\n{RUNS}"), 2),
        (format!("{RUNS}\ngiven r1c1"), 3),
        (format!("width 2\nheight 2\nsaved \"1???\"\n{RUNS}"), 3),
    ] {
        assert_refused(&text, Code::Syntax, Some([line, 1]));
        assert!(refusal(&text).message().contains("attempt"), "{text}");
    }
    assert_eq!(
        read(&format!("{RUNS}\n########\n{RUNS}\n\n{SUDOKU}")),
        [read(RUNS), read(RUNS), read(SUDOKU)].concat()
    );
}

#[test]
fn a_kakuro_with_slashes_is_told_to_use_backslashes() {
    for text in [
        "kakuro\nX 4/ 3/\n/3 . .\n/4 . .",
        "X 4/0 3/0\n0/3 . .\n0/4 . .",
        "kakuro\n\\ 4\\ 3\\\n0/3 . .\n\\4 . .",
        "kakuro/X 4/0 3/0/0/3 . ./0/4 . .",
    ] {
        assert!(refusal(text).message().contains("needs a backslash"), "{text}");
    }
}

#[test]
fn a_slip_is_not_taken_for_something_else() {
    assert_refused("kakuro\nX 4\\ 3\\\n3 . .\n\\4 . .", Code::Unclear, Some([3, 1]));
    let error = refusal("killer\nAB CC\nABCD\nEEFD\nGGFD\nA=3 B=7 C=9 D=6 E=6 F=5 G=4");
    assert!(located(&error).1 == Some([2, 1]) && error.message().contains("2 cells"), "{error}");
    for rows in ["2 2, 3, 1", "2 2 / 3 / 1"] {
        assert!(refusal(&format!("nonogram\nrows: {rows}\ncolumns 1 1")).message().contains("semicolons"));
    }
    assert!(read(&format!("Sudoku X - Monday\n{}", ".".repeat(81)))[0].contains("diagonals"));
}

#[test]
fn too_much_text_is_one_refusal() {
    let long = "1 ".repeat(2000);
    for (top, line, count) in
        [("nonogram\nrows", long.as_str(), 1200), ("binary\n0...", &"= ".repeat(100), 1200)]
    {
        assert_eq!(refusal(&format!("{top}\n{}", format!("{line}\n").repeat(count))).code(), Code::Limit);
    }
}
