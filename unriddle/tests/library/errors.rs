//! Bad input is refused with its place and its cause.

use unriddle::{Code, Engine, Part, Request, Status, Verb};

use crate::{located, one};

#[test]
fn faults_name_their_place_and_cause() {
    let eighty = format!("1{}", ".".repeat(79));
    let cases = [
        ("", Code::NoPuzzle, None, ""),
        ("Dear editor, it was missing.", Code::NoPuzzle, Some([1, 1]), ""),
        (&eighty, Code::Shape, Some([1, 1]), ""),
        ("sudoku\n1...\n.. ?.\n....\n....", Code::Syntax, Some([3, 4]), ""),
        ("sudoku/1.../..2/.3../...4", Code::Shape, Some([1, 16]), ""),
        ("sudoku\n1...\n....\n....", Code::Shape, Some([4, 1]), ""),
        ("sudoku/5.../..../..../....", Code::Rule, None, "r1c1"),
        ("sudoku/1.../.1../..../....", Code::Rule, None, "r1c1 r2c2"),
        ("sudoku/1.../..../1.../....", Code::Rule, None, "r1c1 r3c1"),
        ("sudoku 3x3/1.../..../..../....", Code::Shape, None, ""),
        ("sudoku/1..../...../...../...../.....", Code::Shape, Some([1, 8]), ""),
        ("starbattle 1/AABB/AABB/AABB/AABB", Code::Shape, None, ""),
        ("starbattle 2/AAAA/BBBB/CCCC/DDDD", Code::Shape, None, ""),
        ("starbattle two/AAAA/BBBB/CCCC/DDDD", Code::Syntax, Some([1, 12]), ""),
        ("skyscrapers/.9../..../..../....", Code::Rule, None, ""),
        ("skyscrapers/..../..../..../...1", Code::Syntax, Some([1, 31]), ""),
        ("sudoku/01../..../..../....", Code::Unclear, Some([1, 8]), ""),
        ("queens 2/AAAA/BBBB/CCCC/DDDD", Code::Conflict, Some([1, 8]), ""),
        ("dice a/a#", Code::Shape, None, ""),
        ("maze/000/0E0/000", Code::Shape, None, ""),
        ("maze\nS0E\n00E", Code::Syntax, Some([3, 3]), ""),
        ("maze/S2E", Code::Syntax, Some([1, 7]), ""),
        ("cube/R U Q", Code::Syntax, Some([1, 10]), ""),
        (&format!("cube/{}", "U".repeat(53)), Code::Shape, Some([1, 6]), ""),
        ("dice cab", Code::Shape, None, ""),
        ("..2.../....../.....2/....1./1...../...32.", Code::Unclear, Some([1, 1]), ""),
    ];
    for (input, code, at, cells) in cases {
        let response = one(Verb::Solve, input);
        assert_eq!(response.status, Status::Invalid, "{input}");
        let error = response.error().unwrap();
        assert_eq!(located(error), (code, at), "{input}: {error}");
        let blamed: Vec<_> = error.faults()[0].cells.iter().map(ToString::to_string).collect();
        assert_eq!(blamed.join(" "), cells, "{input}: {error}");
    }
}

#[test]
fn a_fault_in_the_options_keeps_its_place() {
    let request = Request::new(Verb::Solve).with_option("pattern", "R Q");
    let answers = Engine::new().answers(&request, b"cube/R U").unwrap();
    let [fault] = answers[0].error().unwrap().faults() else { panic!("{answers:?}") };
    assert_eq!((fault.part, fault.option()), (Part::Option, Some("pattern")));
    assert_eq!(located(answers[0].error().unwrap()), (Code::Syntax, Some([1, 3])));
}
