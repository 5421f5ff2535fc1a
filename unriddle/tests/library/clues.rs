//! Cages and signs as people type them. No clue may be parted from its grid.

use unriddle::{Code, Engine, Request, Sudoku, Verb};

use crate::formats::written;
use crate::{SUDOKU, assert_is_a_variant, assert_refused, read, refusal};

const CALCUDOKU: &str =
    "calcudoku/cage 6+ r1c1 r1c2 r2c2/cage 2: r1c3 r2c3/cage 3x r2c1 r3c1/cage 1- r3c2 r3c3/.../.../...";
const MAP: &str = "AAB\nCAB\nCDD";
const LABELS: &str = "A 6+\nB 2:\nC 3x\nD 1-";
const FUTOSHIKI: &str =
    "futoshiki/less r1c1 r1c2/less r2c2 r3c2/less r3c4 r2c4/less r4c4 r4c3/..../..../2.../....";
const SIGNS: &str = "less r1c1 r1c2\nless r2c2 r3c2\nless r3c4 r2c4\nless r4c4 r4c3";
const ROWS: &str = "....\n....\n2...\n....";
const DRAWN: &str = ". < .   .   .\n\n.   .   .   .\n    ^       v\n2   .   .   .\n\n.   .   . > .";

/// Each text is this puzzle, with or without its header.
#[track_caller]
fn assert_all_are(puzzle: &str, texts: &[String]) {
    let name = puzzle.split('/').next().unwrap();
    for text in texts.iter().flat_map(|text| [text.clone(), format!("{name}\n{text}")]) {
        assert_read_anywhere(puzzle, &text);
    }
}

/// A text is this puzzle in a post, in a record, and among other puzzles.
#[track_caller]
pub fn assert_read_anywhere(puzzle: &str, text: &str) {
    let sudoku = read(SUDOKU).remove(0);
    let quoted: String = text.lines().map(|line| format!("> {line}\n")).collect();
    for input in [
        text.to_owned(),
        format!("Hi all, stuck on this one:\n```\n{text}\n```\nThanks for any help"),
        format!("Anna wrote:\n{quoted}"),
        serde_json::json!({ "puzzle": text }).to_string(),
        format!("id,puzzle\n1,\"{text}\""),
    ] {
        assert_eq!(read(&input), [puzzle], "{input}");
    }
    assert_eq!(read(&format!("{SUDOKU}\n{text}\n\n{SUDOKU}")), [&sudoku, puzzle, &sudoku], "{text}");
}

#[test]
fn cages_are_read_from_lines_or_from_a_map() {
    let cages = "cage 1− r3c3 r3c2\nCAGE 2/ R1C3 R2C3\ncage +6 r2c2, r1c1, r1c2\ncage 3× r2c1 r3c1";
    assert_all_are(
        CALCUDOKU,
        &[
            cages.to_owned(),
            format!("{cages}\n\n...\n...\n..."),
            format!("0 0 0\n0 0 0\n0 0 0\n{cages}"),
            format!("{MAP}\n{LABELS}"),
            format!("{MAP}\n\n\nThe cages are:\n{LABELS}"),
            format!("{LABELS}\n\n{MAP}"),
            format!("{MAP}\na: 6+, b: 2÷, c: 3*, d: 1-"),
            "a a b\nc a b\nc d d\n\na=6+ b=2/\nc=3x d=1-".to_owned(),
            "10 10 11\n12 10 11\n12 1 1\n10 = 6+; 11 = 2/; 12 = 3x; 1 = 1-".to_owned(),
        ],
    );
}

#[test]
fn a_map_may_have_a_letter_in_both_cases() {
    assert_eq!(read("kenken\naab\nAab\nABB\na=6+ b=2/ A=3x B=1-"), [CALCUDOKU]);
}

#[test]
fn a_slash_divides_or_breaks_a_line() {
    for text in [
        CALCUDOKU.replace("2:", "2/"),
        CALCUDOKU.replace('/', "/ "),
        "KenKen/AAB/CAB/CDD/A 6+/B 2//C 3x/D 1-".to_owned(),
        "Ken Ken 3×3 / AAB / CAB / CDD / A 6+ / B 2/ / C 3x / D 1-".to_owned(),
        "AAB/CAB/CDD/A 6+, B 2/, C 3x, D 1-".to_owned(),
    ] {
        assert_eq!(read(&text), [CALCUDOKU], "{text}");
    }
    assert_eq!(read("kenken/AAB/CAB/CDD/A 6+/B 2/C 3x/D 1-"), [CALCUDOKU.replace("2:", "2")]);
}

#[test]
fn signs_are_read_from_lines_or_from_a_drawing() {
    let ruled = "┌───┬───┬───┬───┐\n│   <   │   │   │\n├───┼───┼───┼───┤\n│   │   │   │   │\n├───┼─∧─┼───┼─∨─┤\n\
        │ 2 │   │   │   │\n├───┼───┼───┼───┤\n│   │   │   >   │\n└───┴───┴───┴───┘";
    assert_all_are(
        FUTOSHIKI,
        &[
            format!("{SIGNS}\n{ROWS}"),
            format!("{ROWS}\n\n# the signs\n{SIGNS}"),
            format!("{ROWS}\nr1c1 < r1c2, r3c2>r2c2\nR2C4 > R3C4 # on the right\nr4c3 > r4c4"),
            DRAWN.to_owned(),
            "0<0 0 0\n0 0 0 0\n  ∧   V\n2 0 0 0\n0 0 0>0".to_owned(),
            "[ ] < [ ]   [ ]   [ ]\n[ ]   [ ]   [ ]   [ ]\n       ^           v\n[2]   [ ]   [ ]   [ ]\n[ ]   [ ]   [ ] > [ ]"
                .to_owned(),
            ".\t<\t.\t\t.\t\t.\n.\t\t.\t\t.\t\t.\n\t\t^\t\t\t\tv\n2\t\t.\t\t.\t\t.\n.\t\t.\t\t.\t>\t.".to_owned(),
            ruled.to_owned(),
        ],
    );
    assert_eq!(
        read(&format!("Puzzle 1\n{DRAWN}\n\n{DRAWN}\nPuzzle 3\n{SIGNS}\n{ROWS}\n\n{SIGNS}\n{ROWS}")),
        [FUTOSHIKI; 4]
    );
    assert_eq!(read(&FUTOSHIKI["futoshiki/".len()..]), [FUTOSHIKI]);
}

#[test]
fn without_rows_the_size_must_be_certain() {
    let (chain, expected) =
        ("r1c1 < r1c2 < r1c3", "futoshiki/less r1c1 r1c2/less r1c2 r1c3/..../..../..../....");
    assert_eq!(read(&format!("Unequal 4x4\n{chain}")), [expected]);
    let told =
        Engine::new().answers(&Request::new(Verb::Read).with_option("size", 4), chain.as_bytes()).unwrap();
    assert_eq!(told[0].facts["puzzle"], expected);
    assert_refused(&format!("futoshiki\n{SIGNS}"), Code::Unclear, Some([2, 1]));
    assert_refused("calcudoku\ncage 6x r1c1 r1c2 r1c3", Code::Unclear, Some([2, 1]));
    assert_refused(&format!("futoshiki 5x5\n{ROWS}"), Code::Conflict, Some([2, 1]));
}

#[test]
fn a_slip_is_named_with_its_place() {
    for (text, code, at) in [
        (format!("futoshiki\nles r1c1 r1c2\n{ROWS}"), Code::Syntax, [2, 1]),
        (format!("futoshiki\n#1 {SIGNS}\n{ROWS}"), Code::Syntax, [2, 1]),
        (format!("futoshiki\nless r1c1\n{ROWS}"), Code::Syntax, [2, 10]),
        (format!("futoshiki\nr1c1 <= r1c2\n{ROWS}"), Code::Syntax, [2, 7]),
        (format!("futoshiki\nless r4c4 r4c5\n{ROWS}"), Code::Shape, [2, 11]),
        (format!("futoshiki\nless r0c1 r1c1\n{ROWS}"), Code::Shape, [2, 6]),
        (DRAWN.replace("    ^ ", "      ^"), Code::Unclear, [4, 7]),
        (DRAWN.replace("    ^", "\t\t\t\t^"), Code::Unclear, [4, 5]),
        (format!("{DRAWN}\nv"), Code::Syntax, [8, 1]),
        (DRAWN.replace("2   .", "2   k"), Code::Syntax, [5, 5]),
        (DRAWN.replace("2   .", "2"), Code::Shape, [5, 1]),
        (format!("{MAP}\n{}", LABELS.replace("3x", "3y")), Code::Syntax, [6, 3]),
        (format!("{MAP}\n{LABELS}\nE 3"), Code::Syntax, [8, 1]),
        (format!("{MAP}\n{LABELS}\nA 7+"), Code::Syntax, [8, 1]),
        (format!("{MAP}\n{LABELS}\nless r1c1 r1c2"), Code::Syntax, [8, 1]),
        (format!("{MAP}\nA 6+, B 2:, C 3x"), Code::Shape, [3, 2]),
        (format!("kenken\n{LABELS}"), Code::Shape, [2, 1]),
        (format!("futoshiki\n{}", "less r1c1 r1c2\n\n".repeat(20_000)), Code::Limit, [2, 1]),
    ] {
        assert_refused(&text, code, Some(at));
    }
}

#[test]
fn clues_are_never_dropped_and_their_kind_is_never_guessed() {
    assert_is_a_variant(&format!("sudoku\n{SIGNS}\n{ROWS}"), "less");
    assert_is_a_variant(&format!("Greater Than Sudoku\n{DRAWN}"), "greater-than");
    assert_is_a_variant(&format!("Thermo Sudoku\ncage 3 r1c1 r1c2\n{ROWS}"), "thermo");
    assert_is_a_variant(&format!("Adjacent Futoshiki\n{DRAWN}"), "adjacent");
    assert!(format!("futoshiki\n{SIGNS}\n{ROWS}").parse::<Sudoku>().is_err());

    // As many cages as rows could be a Star Battle's regions, and sums a killer Sudoku's.
    let (regions, sums) = ("AABB\nCCBB\nCCBD\nCCDD", "A 3+\nB 14+\nC 16+\nD 7+");
    assert!(read(&format!("{regions}\n\n{}", sums.replace("3+", "2x")))[0].starts_with("calcudoku"));
    assert!(read(&format!("KenKen no. 4\n{regions}\n\n{sums}"))[0].starts_with("calcudoku"));
    for text in [
        format!("{regions}\n\n{sums}"),
        "4...\n  ^\n..1.\n.3..\n...2".to_owned(),
        format!("Futoshiki 12\n{ROWS}"),
        format!("Here is my Ken Ken from the Sunday paper today\n{ROWS}"),
        format!("Sudoku no. 4\n{DRAWN}"),
    ] {
        assert_eq!(refusal(&text).code(), Code::Unclear, "{text}");
    }
}

#[test]
fn remarks_are_no_clues() {
    let rows = "4...\n..1.\n.3..\n...2";
    for text in [
        format!("Keen readers will like this\n{rows}"),
        format!("{rows}\nI think r1c3 < r1c4 here"),
        format!("{rows}\n^^^^"),
        format!("{rows}\n\nn=4"),
    ] {
        assert_eq!(read(&text), ["sudoku/4.../..1./.3../...2"], "{text}");
    }
    assert_is_a_variant(&format!("I am keen on this Hitori\n{rows}"), "hitori");
}

#[test]
fn game_ids_are_read_and_written() {
    let cells: String = (0..36).map(|cell| format!(" r{}c{}", cell / 6 + 1, cell % 6 + 1)).collect();
    let one_cage = format!("calcudoku/cage 126+{cells}{}", "/......".repeat(6));
    for (page, puzzle, id) in [
        ("keen", CALCUDOKU, "3:a_3aba_,a6d2m3s1"),
        ("keen", &one_cage, "6:yyj,a126"),
        ("unequal", FUTOSHIKI, "4:0,0L,0,0,0,0,0,0D,2,0U,0,0,0,0,0R,0,"),
    ] {
        assert_eq!(written(puzzle, "tatham"), Ok(format!("{id}\n")));
        let address = format!("https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/{page}.html#{id}");
        for text in [id.to_owned(), format!("Try {id} next"), format!("See ({address})."), address] {
            assert_eq!(read(&text), [puzzle], "{text}");
        }
    }
    for puzzle in
        [CALCUDOKU.replace("2:", "2"), CALCUDOKU.replace("6+", "0-"), CALCUDOKU.replacen("/...", "/2..", 1)]
    {
        assert_eq!(written(&puzzle, "tatham"), Err(Code::Unsupported), "{puzzle}");
    }
    for (id, code, column) in [
        ("4a:0R,0L,0,0,0,0,0,0,0,0,0,0,0,0,4,0,", Code::Variant, 1),
        ("4:0L,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,", Code::Syntax, 3),
        ("4:0R,0,0,0,0,", Code::Syntax, 14),
        ("3:a_3aba_,a6d2m3", Code::Syntax, 11),
        ("3:a_99999999999999999999,a6", Code::Syntax, 4),
        ("40:a_3aba_,a6d2m3s1", Code::Shape, 1),
        ("5adk#123", Code::Unsupported, 6),
        ("6dhm#123", Code::Unsupported, 6),
    ] {
        assert_refused(id, code, Some([1, column]));
    }
}
