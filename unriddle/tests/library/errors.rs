//! Bad input is refused with its place and its cause.

use unriddle::{Status, Verb};

use crate::one;

#[test]
fn faults_name_their_place_and_cause() {
    let eighty = format!("1{}", ".".repeat(79));
    let cases = [
        ("", "the input holds no puzzle"),
        ("Dear editor, it was missing.", "line 1, column 1: this does not look like a puzzle"),
        (&eighty, "line 1, column 1: this line has 80 cells, but a 9×9 Sudoku has 81"),
        ("sudoku\n1...\n.. ?.\n....\n....", "line 3, column 4: '?' is not a Sudoku value"),
        ("sudoku/1.../..2/.3../...4", "line 1, column 16: this row has 3 cells, but others have 4"),
        (
            "sudoku\n1...\n....\n....",
            "line 4, column 1: the grid must be square, but it has 3 rows of 4 cells",
        ),
        ("sudoku/5.../..../..../....", "r1c1 is 5, but a 4×4 Sudoku goes up to 4"),
        ("sudoku/1.../.1../..../....", "two 1s in box 1 (r1c1 and r2c2)"),
        ("sudoku/1.../..../1.../....", "two 1s in column 1 (r1c1 and r3c1)"),
        ("sudoku 3x3/1.../..../..../....", "a 4×4 Sudoku cannot have boxes of 3×3"),
        ("sudoku/1..../...../...../...../.....", "line 1, column 8: a Sudoku cannot be 5×5"),
        ("starbattle 1/AABB/AABB/AABB/AABB", "a 4×4 Star Battle needs 4 regions, but this has 2 (A and B)"),
        ("starbattle 2/AAAA/BBBB/CCCC/DDDD", "a 4×4 grid cannot have 2 stars in each row"),
        ("starbattle two/AAAA/BBBB/CCCC/DDDD", "line 1, column 12: 'two' is not a number of stars"),
        (
            "skyscrapers/.9../..../..../....",
            "the clue above column 1 is 9, but from 1 to 2 buildings can be seen",
        ),
        ("skyscrapers/..../..../..../...1", "line 1, column 31: the outermost cells are the clues"),
        (
            "sudoku/01../..../..../....",
            "line 1, column 8: the blanks here are dots, so this 0 would be a value",
        ),
        ("queens 2/AAAA/BBBB/CCCC/DDDD", "line 1, column 8: queens has one star"),
        ("dice a/a#", "die 1 holds '#', which cannot be a letter"),
        ("maze/000/0E0/000", "the maze has no entry"),
        ("maze\nS0E\n00E", "line 3, column 3: this is a second exit"),
        ("maze/S2E", "line 1, column 7: '2' is not part of a maze"),
        ("cube/R U Q", "line 1, column 10: 'Q' is not a move"),
        (&format!("cube/{}", "U".repeat(53)), "line 1, column 6: this has 53 facelets, but a cube has 54"),
        ("dice cab", "there are 0 dice"),
        (
            "..2.../....../.....2/....1./1...../...32.",
            "line 1, column 1: this could be sudoku or skyscrapers; say which with --kind",
        ),
    ];
    for (input, expected) in cases {
        let response = one(Verb::Solve, input);
        assert_eq!(response.status, Status::Invalid, "{input}");
        assert!(response.message.as_ref().unwrap().starts_with(expected), "{input}: {:?}", response.message);
    }
}
