//! Killer, jigsaw, diagonal and windoku Sudoku as text. None may pass for a plain one, or lose a clue.

use unriddle::{Code, Engine, Request, Verb};

use crate::clues::assert_read_anywhere;
use crate::formats::written;
use crate::{assert_is_a_variant, assert_refused, one, read, refusal};

const CAGES: &str = "cage 3 r1c1 r1c2\ncage 9 r1c3 r1c4 r2c4\ncage 7 r2c1 r2c2\ncage 5 r2c3 r3c3\ncage 6 r3c1 r4c1\n\
    cage 4 r3c2 r4c2\ncage 6 r3c4 r4c3 r4c4";
const CAGE_MAP: &str = "AABB\nCCDB\nEFDG\nEFGG";
const SUMS: &str = "A 3\nB 9\nC 7\nD 5\nE 6\nF 4\nG 6";
const MAP: &str = "AAAB\nCABB\nCCDB\nCDDD";
const REGIONS: &str = "regions AAAB CABB CCDB CDDD";
const ROWS: &str = "12..\n....\n....\n...3";
const BLANK: &str = "....\n....\n....\n....";

fn text(parts: &[&str]) -> String {
    format!("sudoku/{}", parts.join("/").replace('\n', "/"))
}

/// Each text is the puzzle below each header, and on one line if it has no empty one.
#[track_caller]
fn assert_all_are(puzzle: &str, headers: &[&str], texts: &[String]) {
    for text in headers.iter().flat_map(|header| texts.iter().map(move |text| format!("{header}\n{text}"))) {
        assert_read_anywhere(puzzle, &text);
        if !text.contains("\n\n") && !text.contains(":\n") {
            assert_eq!(read(&text.replace('\n', "/")), [puzzle], "{text} on one line");
        }
        assert_eq!(read(&format!("{text}\n\n{text}")), [puzzle; 2], "{text} twice");
    }
}

#[test]
fn cages_are_read_from_lines_or_from_a_map() {
    let headers = ["sudoku", "killer", "Killer Sudoku", "sudoku killer", "Killer Sudoku no. 12"];
    let backwards = Vec::from_iter(CAGES.lines().rev()).join("\n");
    let texts = [
        CAGES.to_owned(),
        format!("{}\n\n{BLANK}", backwards.replace(" r1c1", "+ R1C1,")),
        format!("{BLANK}\n\n{CAGES}"),
        format!("{CAGE_MAP}\n{SUMS}"),
        format!("{CAGE_MAP}\n\nSums:\n{}", SUMS.replace(' ', "=").replace('\n', ", ").to_lowercase()),
    ];
    assert_all_are(&text(&[CAGES, BLANK]), &headers, &texts);
    assert_eq!(read(&format!("killer\n{}", CAGES.replace("cage ", ""))), [text(&[CAGES, BLANK])]);
    let texts = [
        format!("{ROWS}\n{CAGES}"),
        format!("{CAGE_MAP}\n{SUMS}\n\n{ROWS}"),
        format!("{ROWS}\n\n{CAGE_MAP}\n{SUMS}"),
    ];
    assert_all_are(&text(&[CAGES, ROWS]), &headers[..3], &texts);
    assert_eq!(
        read(&format!("killer\nAA..\n....\n....\n....\nA 3\n{ROWS}")),
        [text(&["cage 3 r1c1 r1c2", ROWS])]
    );
}

#[test]
fn regions_are_read_from_a_line_or_from_a_map() {
    let (puzzle, digits) = (text(&[REGIONS, ROWS]), "2221\n4211\n4431\n4333");
    let texts = [
        format!("{REGIONS}\n{ROWS}"),
        format!("{ROWS}\n\nRegions: {}", MAP.replace('\n', "").to_lowercase()),
        format!("{MAP}\n{ROWS}"),
        format!("{MAP}\n\n{ROWS}"),
        format!("{ROWS}\n\n{MAP}"),
    ];
    assert_all_are(&puzzle, &["sudoku", "jigsaw", "Irregular Sudoku"], &texts);
    assert_all_are(&puzzle, &["Jigsaw"], &[format!("{digits}\n\n{ROWS}"), format!("{ROWS}\n{digits}")]);
    assert_eq!(read(&texts[0]), [puzzle]);
    let five = "regions AAABB AACBB DCCCB DDCEE DDEEE\n1....\n.....\n.....\n.....\n.....";
    assert_eq!(read(&format!("jigsaw\n{five}")), [text(&[five])]);
}

#[test]
fn a_name_stands_for_diagonals_or_windows() {
    let diagonal = text(&["diagonals", ROWS]);
    let names =
        ["diagonals", "diagonal", "Sudoku X", "Sudoku-X 12", "X Sudoku", "X-Sudoku", "sudoku\nDiagonal"];
    assert_all_are(&diagonal, &names, &[ROWS.to_owned()]);
    assert_all_are(&diagonal, &["sudoku"], &[format!("diagonals\n\n{ROWS}"), format!("{ROWS}\ndiagonals")]);
    let line = format!("123{}", ".".repeat(78));
    let windoku = read(&line)[0].replacen('/', "/windows/", 1);
    for input in [
        format!("Hypersudoku\n{line}"),
        format!("sudoku\nwindows\n{line}"),
        format!("{line} (windoku)"),
        format!("variant,puzzle\nhyper,{line}"),
        format!("{{\"puzzle\": \"{line}\", \"windoku\": true}}"),
    ] {
        assert_eq!(read(&input), [windoku.as_str()], "{input}");
    }
    assert_eq!(read(&format!("windows\n{line}\n{line}\n\nPuzzle 3\n{line}")), [windoku.as_str(); 3]);
}

#[test]
fn clues_combine_in_any_order() {
    let (cage, puzzle) = ("cage 3 r1c1 r1c2", text(&[REGIONS, "diagonals", "cage 3 r1c1 r1c2", ROWS]));
    for input in [
        format!("{cage}\ndiagonals\n{ROWS}\n{REGIONS}"),
        format!("sudoku\n{ROWS}\ndiagonals\n{cage}\n{REGIONS}"),
        format!("Jigsaw Killer X\n{MAP}\n{cage}\n{ROWS}"),
    ] {
        assert_eq!(read(&input), [puzzle.as_str()], "{input}");
    }
    let table = written(&puzzle, "csv").unwrap();
    assert_eq!(read(&format!("puzzle,solution\n{}", table.lines().last().unwrap())), [puzzle.as_str()]);
    assert_eq!(read(&serde_json::to_string(&one(Verb::Read, &puzzle)).unwrap()), [puzzle]);
}

#[test]
fn what_is_missing_or_doubtful_is_refused() {
    for (input, name) in [
        (format!("killer\n{ROWS}"), "cages"),
        (format!("Jigsaw Killer\n{CAGES}"), "regions"),
        (format!("This is not a diagonal Sudoku\n{ROWS}"), "diagonals"),
        (format!("No diagonals\n{ROWS}"), "diagonals"),
        (format!("Anti-diagonal Sudoku\n{ROWS}"), "anti-diagonal"),
        (format!("Killer Arrow\n{CAGES}"), "arrow"),
        (format!("Little Killer\n{CAGES}"), "little-killer"),
        (format!("sudoku\n{CAGES}\nthermo r1c1 r1c2\n{ROWS}"), "thermo"),
        (format!("sudoku\n{CAGES}\n{ROWS}\nless r1c1 r1c2"), "less"),
        (format!("sudoku\ndiagonals\nantiknight\n{ROWS}"), "antiknight"),
    ] {
        assert_is_a_variant(&input, name);
    }
    for input in [CAGES.to_owned(), format!("{CAGES}\n{ROWS}"), format!("{CAGE_MAP}\n{SUMS}")] {
        let error = refusal(&input);
        assert!(error.code() == Code::Unclear && error.message().contains("sudoku"), "{input}: {error}");
    }
    for (input, code, at) in [
        (format!("killer\ncage 3 r1c1 r1c5\n{ROWS}"), Code::Shape, [2, 13]),
        (format!("killer\ncage 3 r1c1 r1d2\n{ROWS}"), Code::Syntax, [2, 13]),
        ("killer\ncage 3 r1c1 r1c2".to_owned(), Code::Unclear, [2, 1]),
        (format!("killer\n{CAGE_MAP}\n{}", SUMS.replace("\nD 5", "")), Code::Shape, [3, 3]),
        (format!("sudoku\n{}\n{ROWS}", REGIONS.replace("CABB", "CAB")), Code::Shape, [2, 14]),
        (format!("sudoku\n{}\n{ROWS}", REGIONS.replace("CABB", "C?BB")), Code::Syntax, [2, 15]),
        (format!("jigsaw\n{}\n{ROWS}", &MAP[5..]), Code::Shape, [2, 1]),
        (format!("sudoku\n{}\n{ROWS}", REGIONS.replace("regions", "regoins")), Code::Syntax, [2, 1]),
        (format!("killer\n{}", CAGES.replacen("cage", "cgae", 1)), Code::Variant, [2, 1]),
        (format!("sudoku\ndiagonals\nwindws\n{ROWS}"), Code::Syntax, [3, 1]),
    ] {
        assert_refused(&input, code, Some(at));
    }
}

#[test]
fn an_attempt_may_be_typed_into_a_copy() {
    let solution = "1234\n3412\n2143\n4321";
    let puzzle = text(&[CAGES, ROWS.replace('3', "1").as_str()]);
    for attempt in [
        text(&[CAGES, solution]),
        format!("Killer Sudoku\n{solution}\n{CAGES}"),
        format!("killer\n{CAGE_MAP}\n{SUMS}\n\n{solution}"),
    ] {
        let request = Request::new(Verb::Check).with_attempt(attempt.as_str());
        let answer = Engine::new().answers(&request, puzzle.as_bytes()).unwrap().remove(0);
        assert_eq!(answer.facts.get("verdict"), Some(&"complete".into()), "{attempt}: {answer:?}");
    }
}

#[test]
fn only_a_format_that_holds_the_clues_is_written() {
    for (parts, id) in [
        (&["diagonals", ROWS][..], "2x2x:1_2m3"),
        (&[REGIONS, ROWS], "4j:1_2m3,b__b__bc___c_"),
        (&[REGIONS, "diagonals", CAGES, BLANK], "4jxk:p,b__b__bc___c_,ab______a_a_aaaa,3a9a7a5a6_4a6d"),
    ] {
        let puzzle = text(parts);
        assert_eq!(written(&puzzle, "tatham"), Ok(format!("{id}\n")));
        assert_eq!(read(&format!("Try {id} next")), [puzzle.as_str()]);
        assert_eq!(written(&puzzle, "link"), Err(Code::Unsupported));
    }
    let windoku = format!("windoku\n{}", ".".repeat(81));
    for (puzzle, format) in [
        (&windoku, "sdk"),
        (&windoku, "sdm"),
        (&windoku, "tatham"),
        (&text(&["cage 3 r1c1 r1c2", ROWS]), "tatham"),
    ] {
        assert_eq!(written(puzzle, format), Err(Code::Unsupported), "{format}");
    }
    for (id, code, column) in [
        ("4j:1_2m3", Code::Syntax, 9),
        ("4j:1_2m3,abc", Code::Syntax, 13),
        ("4j:1_2m3,x", Code::Shape, 10),
        ("2x2k:p,x,p", Code::Syntax, 10),
        ("2x2:1_2m3,x", Code::Syntax, 11),
    ] {
        assert_refused(id, code, Some([1, column]));
    }
}
