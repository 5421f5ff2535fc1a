//! Binary puzzles as people type them.

use unriddle::{Code, Engine, Request, Verb};

use crate::clues::assert_read_anywhere;
use crate::formats::written;
use crate::{SUDOKU, assert_refused, one, read};

const PLAIN: &str = "binary/0.1./..../..../1..0";
const SIGNED: &str =
    "binary/same r1c1 r1c2/same r2c2 r3c2/differ r2c3 r2c4/differ r2c4 r3c4/0.../...1/..../....";
const DRAWN: &str = "S = .   .   .\n\n.   .   . x M\n    =       x\n.   .   .   .\n\n.   .   .   .";

#[test]
fn rows_are_read_in_digits_letters_and_pictures() {
    for text in
        ["0.1.\n....\n....\n1..0", "☀️.🌙.\n....\n....\n🌙..☀️", "tango\nS . M .\n. . . .\n. . . .\nM . . S"]
    {
        assert_read_anywhere(PLAIN, text);
    }
    for text in [
        "binary\n0-1-\n----\n----\n1--0",
        "binary\n0,,1,\n,,,\n,,,\n1,,,0",
        "unruly\n======\n0.1.\n....\n....\n1..0\n======",
    ] {
        assert_eq!(read(text), [PLAIN], "{text}");
    }
    let example = "binary/....../0..1.1/0...../.00.0./0..0../..1..1";
    assert_eq!(read("binary\n......0..1.10......00.0.0..0....1..1"), [example]);
    assert!(read("1000\n0000\n0010\n0000").iter().all(|text| !text.starts_with("binary")));
}

#[test]
fn signs_are_listed_or_drawn() {
    let listed = "0...\n...1\n....\n....\n\nr1c2 = r1c1, r2c2 = r3c2\nr2c3 x r2c4\ndiffer r3c4 r2c4";
    for text in [DRAWN.to_owned(), format!("tango\n{DRAWN}"), format!("tango\n{listed}")] {
        assert_read_anywhere(SIGNED, &text);
    }
    assert_eq!(
        read(". . . .\n=\n. . . .\n. . . .\n. . .=."),
        ["binary/same r1c1 r2c1/same r4c3 r4c4/..../..../..../...."]
    );
    let ruled = "tango\n+---+---+---+---+\n| S =   |   |   |\n+---+---+---+---+\n|   |   |   × M |\n+---+-=-+---+-×-+\n|   |   |   |   |\n+---+---+---+---+\n|   |   |   |   |\n+---+---+---+---+";
    assert_eq!(read(ruled), [SIGNED]);
    assert_eq!(read(&ruled.replace('S', " ")), [SIGNED.replace("0...", "....")]);
}

#[test]
fn a_slip_is_refused_at_its_place() {
    for (text, code, place) in [
        ("binary\n0.1.\n.2..\n....\n....", Code::Syntax, [3, 2]),
        ("binary\n0.1.\n...\n....\n....", Code::Shape, [3, 4]),
        ("binary 6x4\n0.1.\n....\n....\n....\n....\n....", Code::Conflict, [2, 1]),
        ("tango\nsame r1c1 r1c9\n....\n....\n....\n....", Code::Shape, [2, 11]),
        ("tango\n.   .   .   .\n  x\n.   .   .   .\n.   .   .   .\n.   .   .   .", Code::Unclear, [3, 3]),
        ("tango\n....\n====\n....\n....\n....", Code::Unclear, [3, 1]),
        ("8x6u:BHFEkBACCcBB", Code::Syntax, [1, 18]),
    ] {
        assert_refused(text, code, Some(place));
    }
}

#[test]
fn a_header_says_whether_lines_are_distinct_and_what_the_values_are_called() {
    let takuzu = one(Verb::Read, &PLAIN.replace("binary", "takuzu"));
    assert_eq!(takuzu.facts["puzzle"], PLAIN.replace("binary", "binary/distinct"));
    assert_eq!((takuzu.notes.len(), one(Verb::Read, PLAIN).notes.len()), (1, 0));
    let explained = one(Verb::Explain, "tango/....../0..1.1/0...../.00.0./0..0../..1..1");
    assert!(explained.facts["steps"][0]["text"].as_str().unwrap().contains("moon"));
}

#[test]
fn an_oblong_size_is_an_error_only_for_a_square_kind() {
    let mut request = Request::new(Verb::Read);
    request.options.insert("size".to_owned(), "6x4".into());
    let input = format!("tango/same r1c5 r1c6\n{SUDOKU}");
    let answers = Engine::new().answers(&request, input.as_bytes()).unwrap();
    assert_eq!(answers[0].facts["puzzle"], "binary/same r1c5 r1c6/....../....../....../......");
    assert_eq!(answers[1].code, Some(Code::BadOption));
}

#[test]
fn unruly_ids_are_read_and_written() {
    let sparse = "binary/distinct/......../......../......../......1./......../.......0";
    for (id, puzzle) in [("4x4:aBJca", PLAIN), ("8x6u:ZFqa", sparse)] {
        assert_eq!(read(id), [puzzle]);
        assert_eq!(written(puzzle, "tatham").unwrap().trim_end(), id);
    }
    assert_eq!(read("6x6:zka"), ["binary/....../....../....../....../....../.....0"]);
    assert_eq!(written(SIGNED, "tatham").unwrap_err(), Code::Unsupported);
}
