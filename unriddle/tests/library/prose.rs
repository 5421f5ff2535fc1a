//! Words around a puzzle change no answer and get none, and no part of a puzzle is ever taken for words.

use unriddle::{Code, Cube, Puzzle, Random, Response, Sudoku, Verb, kinds};

use crate::formats::written;
use crate::{SUDOKU, ask, assert_refused, read};

const LINES: [&str; 51] = [
    "Posted by John Knight",
    "That's odd, even my app fails",
    "555-123-4567",
    "r4c5=6",
    "v1.2.3",
    "LOL",
    "int[][] copy = new int[9][9];",
    "Stuck on this one, any ideas?",
    "Hi",
    "hello",
    "Thanks,",
    "thank you",
    "Thanks in advance!",
    "A reader",
    "EASY",
    "Hard",
    "PLEASE HELP",
    "OK",
    "[code]",
    "[/code]",
    "```",
    "1.",
    "(2)",
    "#3",
    "No. 12",
    "Puzzle 7",
    "Grid 01",
    "12/03/2026",
    "2026-03-12",
    "10:45",
    "Posted 12 March 2026 at 10:45",
    "I got as far as r3c4 = 7, and/or so I think",
    "Time: 12.34, best 9.80",
    "Plan B was no better",
    "See https://example.org/rules for the rules",
    "https://example.org/about",
    "Rätsel für Sonntag",
    "今日の問題",
    "Привет",
    ":)",
    "...",
    "***",
    "* * *",
    "-----",
    "==========",
    "****************************************",
    "> Did you try it?",
    "**Tuesday**",
    "Puzzle, easy",
    "# from the paper",
    "// copied by hand",
];
const BEFORE: [&str; 8] = ["Today: ", "12. ", "Puzzle 7: ", "Try ", "#1 ", "> ", "easy,", "top "];
const AFTER: [&str; 9] = [
    " (tough)",
    " # tough",
    " // second pair",
    " <- stuck here",
    " please",
    "\teasy",
    " ED=1.2/1.2/1.2",
    " - any ideas?",
    ",hard",
];

/// Each kind's puzzles in each form that we write, as their lines.
fn forms() -> Vec<Vec<String>> {
    let mut texts = vec![
        "R U2 F' L D B2".to_owned(),
        "cube\nR U2 F'\nL D B2\nU' R2".to_owned(),
        "#######\n#S#   #\n# # # #\n#   #E#\n#######".to_owned(),
    ];
    for info in kinds() {
        let sample = std::fs::read_to_string(format!(
            "{}/../samples/{}.txt",
            env!("CARGO_MANIFEST_DIR"),
            info.kind.name
        ));
        for text in [read(info.kind.example).remove(0)]
            .into_iter()
            .chain(sample.map(|sample| read(&sample).remove(0)))
        {
            let (rows, bare) =
                (text.replace('/', "\n"), ask(Verb::Read, &text)[0].line().unwrap().to_owned());
            let headless = rows.split_once('\n').unwrap().1.to_owned();
            let others = ["link", "tatham", "sbn", "blocks", "art"]
                .into_iter()
                .filter_map(|format| written(&text, format).ok());
            texts.extend(
                [rows, bare, headless].into_iter().chain(others).filter(|form| read(form) == [text.as_str()]),
            );
            texts.push(text);
        }
    }
    texts.iter().map(|text| text.lines().map(str::to_owned).collect()).collect()
}

fn blamed_lines(responses: &[Response]) -> Vec<usize> {
    let faults = responses.iter().filter_map(Response::error).flat_map(|error| error.faults());
    let starts = responses
        .iter()
        .filter(|response| response.error().is_some())
        .filter_map(|response| response.input_line);
    faults.filter_map(|fault| Some(fault.position.as_ref()?.line)).chain(starts).collect()
}

#[test]
fn words_around_puzzles_of_every_kind_change_nothing_or_are_named() {
    let (forms, random) = (forms(), &mut Random::new("prose", 1, 0));
    let (mut failures, mut named) = (Vec::new(), 0);
    for case in 0..3000 {
        let (mut lines, mut expected, mut touched) = (Vec::<String>::new(), Vec::new(), Vec::new());
        let (is_beside, is_set_apart) = (case % 3 == 0, case % 3 == 1);
        let prose = |lines: &mut Vec<String>, touched: &mut Vec<usize>, random: &mut Random| {
            for _ in 0..random.below(4) {
                lines.push((*random.pick(&LINES)).to_owned());
                touched.push(lines.len());
                lines.extend(random.chance(0.3).then(String::new));
            }
        };
        for _ in 0..1 + random.below(2) {
            let form = random.pick(&forms);
            expected.extend(read(&form.join("\n")));
            prose(&mut lines, &mut touched, random);
            lines.extend(is_set_apart.then(String::new));
            let noted = lines.len() + random.below(form.len());
            lines.extend(form.iter().cloned());
            if is_beside {
                // Any word after "dice" is to be spelled, and a kind's name among bare words is a title.
                let is_header = kinds()
                    .iter()
                    .any(|info| lines[noted].starts_with(info.kind.name) && !lines[noted].contains('/'));
                let [before, after] =
                    if is_header { [&BEFORE[..3], &AFTER[..3]] } else { [&BEFORE[..], &AFTER[..]] };
                lines[noted] = match random.chance(0.5) {
                    true => format!("{}{}", random.pick(before), lines[noted]),
                    false => format!("{}{}", lines[noted], random.pick(after)),
                };
                touched.push(noted + 1);
            }
            // Any word just below the dice could be one more.
            lines.extend((is_set_apart || form[0].starts_with("dice")).then(String::new));
            prose(&mut lines, &mut touched, random);
            lines.push(String::new());
        }
        let text = lines.join("\n");
        let (found, blamed) = (read(&text), blamed_lines(&ask(Verb::Read, &text)));
        let is_named = blamed.iter().any(|line| touched.contains(line));
        let is_another = found.iter().any(|puzzle| puzzle != "invalid" && !expected.contains(puzzle));
        named += usize::from(found != expected);
        // With empty lines between, nothing is unclear.
        if found != expected && (is_set_apart || !is_named || is_another) {
            failures.push(format!("{text:?}\n=> {found:?}, blaming {blamed:?}"));
        }
    }
    failures.sort_by_key(String::len);
    assert!(
        failures.is_empty(),
        "{} cases, such as:\n{}",
        failures.len(),
        failures[..failures.len().min(10)].join("\n")
    );
    assert!(named < 750, "{named} of 3000 were refused");
}

#[test]
fn a_puzzle_is_read_from_among_the_words_of_its_line() {
    let sudoku: Sudoku = SUDOKU.parse().unwrap();
    let (line, solution) = (sudoku.to_line(), sudoku.solve().solution().unwrap().line());
    let (zeros, cube) = (line.replace('.', "0"), "R U F D2".parse::<Cube>().unwrap());
    for text in [
        format!("{line} (tough)"),
        format!("#1 {line}"),
        format!("#Unsolved {line}"),
        format!("/* {line} */"),
        format!("easy,\u{a0}{line}"),
        format!("A hard one-{line}"),
        format!("# {line}"),
        format!("0a1b2c3d4e5f {zeros}  1.2"),
        format!("d41d8cd98f00b204e9800998ecf8427e\t{line}\t3"),
        format!("{line} ED=10.2/10.2/10.2"),
        format!("Can you do **{line}**?"),
        format!("Try {zeros}."),
        format!("https://example.org/play?bd={zeros}&x=1"),
        format!("{solution};{line}"),
        format!("Sudoku 214: {}", sudoku.givens().rows().join(" ")),
        format!("Try {} tonight", sudoku.to_text()),
        format!("[Here]({}), enjoy.", written(&line, "link").unwrap().trim()),
        sudoku
            .givens()
            .rows()
            .iter()
            .zip(1..)
            .map(|(row, number)| format!("Row {number}: {row}\n"))
            .collect(),
    ] {
        assert_eq!(read(&text), [sudoku.to_text()], "{text}");
    }
    for text in [
        "Scramble: R U F D2".to_owned(),
        "1. 12.34 R U F D2 @2026-03-12".to_owned(),
        "R U F D2 (easy cross)".to_owned(),
        "1. 12.34   R U F D2".to_owned(),
        "2. DNF(14.00)   R U F D2".to_owned(),
        "Scramble: R U F D2`".to_owned(),
        "cube/R U F D2 // F2L".to_owned(),
        "cube/R U F D2//F2L".to_owned(),
        "cube R U /* F2L */ F D2".to_owned(),
        "cube\nR U // cross\n// F2L\n# D\nF /* one\nR2\nmore */ (D\n)2".to_owned(),
        "https://alpha.twizzle.net/edit/?setup-alg=R+U+F+D2".to_owned(),
        format!("state: {}", cube.facelets()),
    ] {
        assert_eq!(read(&text), [cube.to_text()], "{text}");
    }
    assert_eq!(
        read(&format!("{line} or {}", Sudoku::KIND.example)),
        [&sudoku.to_text(), Sudoku::KIND.example]
    );
}

#[test]
fn part_of_a_puzzle_among_words_is_refused_with_its_line() {
    let line = SUDOKU.parse::<Sudoku>().unwrap().to_line();
    for (text, code, at) in [
        (format!("{} (tough)", &line[1..]), Code::Shape, Some([1, 1])),
        ("Scramble: R U Q F D2".to_owned(), Code::NoPuzzle, Some([1, 1])),
        ("F R U Ri Ui Fi".to_owned(), Code::NoPuzzle, Some([1, 1])),
        ("Scramble: R U F (x3)".to_owned(), Code::NoPuzzle, Some([1, 1])),
        ("R U F prime".to_owned(), Code::NoPuzzle, Some([1, 1])),
        ("cube\nR U F\nRi Di".to_owned(), Code::Syntax, Some([3, 2])),
        (format!("Try this...{line}"), Code::Shape, Some([1, 9])),
        ("cube\nR U F\nB' done".to_owned(), Code::Syntax, Some([3, 5])),
        ("cube/R U // pair 1/F".to_owned(), Code::Unclear, Some([1, 10])),
        ("#######\n#X#   #\n# # # #\n#S  #E#\n#######".to_owned(), Code::Syntax, Some([2, 2])),
        ("11111 (top)\n1S001\n111E1".to_owned(), Code::Syntax, Some([1, 8])),
        (
            "Row a: 1 0 0 0\nRow b: 0 0 2 0\nRow c: 0 3 0 0\nRow d: 0 0 0 4".to_owned(),
            Code::Syntax,
            Some([1, 1]),
        ),
        ("dice ab\nabc\ncba\nThanks for any help".to_owned(), Code::Syntax, Some([4, 1])),
    ] {
        assert_refused(&text, code, at);
    }
    assert_eq!(read("dice ab\nabc\ncba\n\nbca"), ["dice ab/abc/cba", "invalid"]);
    assert_eq!(read(&format!("{line}\nnone\n{line}"))[1], "invalid");
}
