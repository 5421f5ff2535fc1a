//! Other programs' files, links and IDs. The codes here were worked out from the formats' rules, not by our writers.

use serde_json::json;
use unriddle::{Code, Engine, Explain, Puzzle, Request, Skyscrapers, StarBattle, Status, Sudoku, Verb};

use crate::{SUDOKU, ask, assert_is_a_variant, assert_refused, one, read};

fn sudoku() -> Sudoku {
    SUDOKU.parse().unwrap()
}

pub fn written(puzzle: &str, format: &str) -> Result<String, Code> {
    let request = Request::new(Verb::Convert).with_format(format);
    let answer = Engine::new().answers(&request, puzzle.as_bytes()).unwrap().remove(0);
    let file = answer.file.ok_or_else(|| answer.code.unwrap())?;
    Ok(String::from_utf8(file.to_bytes().unwrap()).unwrap())
}

#[test]
fn links_and_ids_are_read_and_written() {
    let [sudoku, stars, towers] =
        [Sudoku::KIND, StarBattle::KIND, Skyscrapers::KIND].map(|kind| kind.example);
    for (puzzle, format, code) in [
        (sudoku, "link", "https://puzz.link/p?sudoku/4/4/4k1h3k2"),
        (sudoku, "tatham", "2x2:4e1b3e2"),
        (stars, "link", "https://puzz.link/p?starbattle/4/4/1/96go4g"),
        (stars, "sbn", "441WIQaA"),
        (towers, "link", "https://puzz.link/p?skyscrapers/4/4/4k3l3h"),
        (towers, "tatham", "4:4//////3///////3//"),
    ] {
        assert_eq!(read(code), [puzzle]);
        assert_eq!(written(puzzle, format), Ok(format!("{code}\n")));
    }
    for (puzzle, code) in [
        (sudoku, "https://puzz.link/p?type=player&sudoku/4/4/4k1h3k2&from=a/b#top"),
        (sudoku, "pzv.jp/p.html?sudoku_edit/4/4/4k1h3k2/"),
        (sudoku, "https://example.org/js/solo.html#2x2%3A4e1b3e2"),
        ("sudoku/4.../..../..../....", "sudoku\nhttp://example.org/p?sudoku/4/4/4"),
        (towers, "https://puzz.link/p?building/4/4/4k3l3h"),
        (towers, "4dx:4//////3///////3//,p"),
    ] {
        assert_eq!(read(code), [puzzle]);
    }
}

#[test]
fn variants_are_refused_by_name() {
    let (line, rows) = (sudoku().to_line(), sudoku().givens().rows().join("\n"));
    for (input, name) in [
        ("https://puzz.link/p?sudoku/v:x/4/4/4k1h3k2".to_owned(), "'v:x' marks a variant"),
        ("https://puzz.link/p?nurikabe/4/4/g".to_owned(), "nurikabe"),
        (format!("Killer Sudoku 12\nEasy\n\n{rows}"), "killer"),
        (format!("JIGSAW\n{rows}"), "jigsaw"),
        (format!("Sudoku\nKropki\n{rows}"), "kropki"),
        (format!("#DSudoku-XV of the day\n[Puzzle]\n{rows}"), "xv"),
        (format!("sudoku killer/{}", rows.replace('\n', "/")), "killer"),
        (format!("killer sudoku/{}", rows.replace('\n', "/")), "killer"),
    ] {
        assert_is_a_variant(&input, name);
    }
    let many = format!("Sudoku XV\n{}sudoku\n{rows}", format!("{line}\n").repeat(40));
    let request = Request::new(Verb::Solve).with_detail(unriddle::Detail::Lines);
    let answers = Engine::new().answers(&request, many.as_bytes()).unwrap();
    let refused = answers.iter().take_while(|answer| answer.status == Status::Invalid).count();
    assert_eq!((refused, answers.len()), (40, 41));
    assert_eq!(read(&format!("# The last box is a killer.\n{rows}")), [sudoku().to_text()]);
}

#[test]
fn faulty_codes_and_files_are_refused_with_their_cause() {
    for (input, code, at) in [
        ("https://puzz.link/p?sudoku/4/5/g", Code::Shape, Some([1, 28])),
        ("https://puzz.link/p?sudoku/99999/99999/", Code::Shape, Some([1, 28])),
        ("https://puzz.link/p?sudoku/4/4/4.g", Code::Variant, Some([1, 33])),
        ("https://puzz.link/p?sudoku/4/4/4z", Code::Syntax, Some([1, 34])),
        ("https://puzz.link/p?sudoku/4/4/v1", Code::Syntax, Some([1, 33])),
        ("https://puzz.link/p?sudoku/4/4/-é", Code::Syntax, Some([1, 32])),
        ("https://puzz.link/p?starbattle/4/4/1/96go", Code::Syntax, Some([1, 42])),
        ("https://puzz.link/p?starbattle/4/4/1/000000", Code::Shape, None),
        ("2x2:4e1b3e", Code::Syntax, Some([1, 11])),
        ("3x3#12345", Code::Unsupported, Some([1, 5])),
        ("4:4///3", Code::Syntax, Some([1, 3])),
        ("441WIQa", Code::Syntax, Some([1, 8])),
        ("<opensudoku>\n<game data='1'>\n</opensudoku>", Code::Syntax, Some([3, 1])),
        ("<?xml version='1.0'?><svg/>", Code::NoPuzzle, Some([1, 1])),
        ("puzzle,solution\n7.00000043E+79,1", Code::Syntax, Some([2, 1])),
        ("{\"kind\": \"sudoku\"}", Code::NoPuzzle, Some([1, 1])),
        ("{\"puzzle\": sudoku}", Code::Syntax, Some([1, 12])),
    ] {
        assert_refused(input, code, at);
    }
    let scattered = "queens/ABBA/CCBB/CCBD/CCDD";
    assert_eq!(written(scattered, "sbn"), Err(Code::Unsupported));
    assert_eq!(written(Sudoku::KIND.example, "sdm"), Err(Code::Unsupported));
}

#[test]
fn sudoku_files_give_their_puzzles() {
    let (puzzle, rows) = (sudoku().to_text(), sudoku().givens().rows());
    let (lines, zeros) = (rows.join("\n"), rows.concat().replace('.', "0"));
    let barred = |row: &String| format!("|{}|{}|{}|\n", &row[..3], &row[3..6], &row[6..]);
    let bands: Vec<String> = rows.chunks(3).map(|band| band.iter().map(barred).collect()).collect();
    for file in [
        format!("#ASomebody\n#B01-02-2003\n#L2.5\n{lines}\n"),
        format!("#A Somebody\n[Puzzle]\n{lines}\n[Colours]\n{}", ".2.......\n".repeat(9)),
        format!("*-----------*\n{}*-----------*\n", bands.join("|---+---+---|\n")),
        format!("{}\n\n", lines.replace('.', "X")),
        format!("Grid 01\n{}\n", lines.replace('.', "0")),
        format!(
            "<?xml version=\"1.0\"?>\n<opensudoku><name>A &amp; B</name>\n<!-- <game data='1'/> -->\n<game\ndata='{zeros}'/></opensudoku>\n"
        ),
        format!("quizzes,solutions\n{zeros},{zeros}\n"),
        format!("Exported 1 May\n\nrating;Puzzle \n1,5;\"{zeros}\"\n;\n"),
        format!("{{\"id\": 1, \"puzzle\": \"{puzzle}\"}}\n"),
        format!(
            "[\n  {{\n    \"puzzle\": \"{zeros}\",\n    \"solution\": [\n      \"123\"\n    ]\n  }}\n]\n"
        ),
    ] {
        assert_eq!(read(&file), [puzzle.as_str()], "{file}");
    }
    let saved = format!("[Puzzle]\n{lines}\n[State]\n{lines}\n");
    assert_eq!(read(&format!("{saved}{saved}{zeros}\n")), [puzzle.as_str(); 3]);
}

#[test]
fn every_record_of_a_dataset_gets_one_result() {
    let (line, text) = (sudoku().to_line(), sudoku().to_text());
    let table = format!("n,puzzle\n1,{line}\n2,\n3,no luck\n4,#\n5,4.....1..3.....2\n6,{line}\n");
    assert_eq!(read(&table), [&text, "invalid", "invalid", "invalid", Sudoku::KIND.example, &text]);
    assert_eq!(read("kind,puzzle\nsudoku,4.....1..3.....2"), [Sudoku::KIND.example]);
    assert_eq!(read(&format!("{{\n\"puzzle\": \"{line}\"\n}}\n{line}")), [text.as_str(); 2]);
    assert_eq!(ask(Verb::Read, &table)[2].input_line, Some(4));
}

#[test]
fn the_container_is_parsed_before_its_puzzles() {
    let (line, text, rows) = (sudoku().to_line(), sudoku().to_text(), sudoku().givens().rows());
    let solution = sudoku().solve().solution().unwrap().line();
    let numbers: Vec<Vec<u32>> =
        rows.iter().map(|row| row.chars().map(|cell| cell.to_digit(10).unwrap_or(0)).collect()).collect();
    let indented = |value: serde_json::Value| serde_json::to_string_pretty(&value).unwrap();
    for file in [
        format!("id,puzzle\n#1,{line}\n# a comment\n#2,{line}\n\nThanks, and good luck"),
        format!("solution,grid\n{solution},{line}\n{solution},{line}"),
        format!("Lösung;Rätsel\n{solution};{line}\n{solution};{line}"),
        format!("\tpuzzle\n0\t{line}\n1\t{line}"),
        format!("note,puzzle\n\"two\nlines, \"\"quoted\"\"\",{line}\nx,\"{}\"", rows.join("\n")),
        format!("n,puzzle\n1,{line}\npuzzle,n\n{line},2"),
        indented(json!([{"id": 1, "board": numbers}, {"Puzzle": rows}])),
        indented(json!({"count": 2, "puzzles": [{"grid": line}, {"grid": rows.join("\r\n")}]})),
        indented(json!([numbers, numbers])),
        indented(json!([line, line])),
        json!([rows, rows]).to_string(),
        format!("```json\n{}\n```\n{}", indented(json!(numbers)), json!(rows)),
    ] {
        assert_eq!(read(&file), [text.as_str(); 2], "{file}");
    }
    let object = json!({"puzzle": line}).to_string();
    for file in [
        format!("{object}\n{}\n{object}", &object[..object.len() - 1]),
        format!("[\n  {object},\n  {{\n    \"puzzle\": oops,\n    \"id\": 2\n  }},\n  {object}\n]"),
        format!("1,{line}\n2,missing\n3,{line}"),
        format!("n,puzzle\n1,{line}\n2\n3,{line}"),
    ] {
        assert_eq!(read(&file), [&text, "invalid", &text], "{file}");
    }
    assert_refused(
        &format!("name,puzzle\n\"5 grid,{line}\nb,{line}\n\"c\",{line}"),
        Code::Syntax,
        Some([2, 9]),
    );
    assert!(read(&"{\"puzzle\":\n".repeat(20_000)).len() < 5);
    assert_refused(&format!("puzzle,n\n\"{line},1\n{line},2"), Code::Syntax, Some([2, 1]));
}

#[test]
fn saved_progress_is_the_attempt() {
    let (givens, solution) = (sudoku().to_line(), sudoku().solve().solution().unwrap().line());
    let wrong = if &solution[1..2] == "1" { "8" } else { "1" };
    let state = format!("{}{wrong}{}", &solution[..1], &givens[2..]);
    let rows = |line: &str| (0..9).map(|row| format!("{}\n", &line[9 * row..][..9])).collect::<String>();
    let saved = |version: u8, between: &str| {
        let cell = |(given, value): (char, char)| {
            format!("{}|{between}|{}|", value.to_digit(10).unwrap_or(0), u8::from(given == '.'))
        };
        let cells: String = givens.chars().zip(state.chars()).map(cell).collect();
        format!(
            "<opensudoku version='2'><folder><game data='version: {version}&#10;{cells}'/></folder></opensudoku>"
        )
    };
    let barred: String = sudoku()
        .givens()
        .rows()
        .iter()
        .map(|row| [&row[..3], "|", &row[3..6], "|", &row[6..], "\n"].concat())
        .collect();
    let moves = format!("I00{}\nI01{wrong}\n", &state[..1]);
    for file in [
        format!(
            "[Puzzle]\n{}[State]\n{}[PencilMarks]\n{}",
            rows(&givens),
            rows(&state),
            ",,,,,,,,\n".repeat(9)
        ),
        saved(1, "-"),
        saved(2, "0|"),
        saved(3, "511"),
        saved(4, "0|511"),
        saved(5, "0|0|3"),
        format!("{barred}\n{moves}E02002\n"),
        format!("{}{moves}", rows(&givens)),
    ] {
        assert_eq!(one(Verb::Read, &file).facts["entries"][0], format!("{}.......", &state[..2]));
        let mistakes = &one(Verb::Check, &file).facts["mistakes"];
        assert_eq!((mistakes.as_array().unwrap().len(), &mistakes[0]["cell"]), (1, &json!([0, 1])));
    }
}

#[test]
fn saved_notes_and_marks_are_checked_too() {
    let (givens, solution) = (sudoku().to_line(), sudoku().solve().solution().unwrap());
    let first = solution.values()[0];
    let noted = |bits: u16| {
        let cell = |(index, given): (usize, char)| match given {
            '.' => format!("0|{}|1|", if index == 0 { bits } else { 511 }),
            _ => format!("{given}|0|0|"),
        };
        format!(
            "<opensudoku><game data='version: 3&#10;{}'/></opensudoku>",
            givens.chars().enumerate().map(cell).collect::<String>()
        )
    };
    let removal = format!("{}\nE0000{first}", sudoku().givens().rows().join("\n"));
    let verdicts = [noted(1 << (first - 1)), noted(511 - (1 << (first - 1))), removal]
        .map(|file| one(Verb::Check, &file).facts["verdict"].clone());
    assert_eq!(verdicts, ["on-track", "mistaken", "mistaken"]);

    // A cross and a star in the first two cells are 16 + 2 × 4, which is O.
    let game = "441eIQaAO00000~h:0001:1";
    assert_eq!(read(game), [StarBattle::KIND.example]);
    assert_eq!(one(Verb::Read, game).facts["entries"], json!(["x*..", "....", "....", "...."]));
    assert_eq!(
        [game, "441eIQaAW00000"].map(|game| one(Verb::Check, game).facts["verdict"].clone()),
        ["on-track", "mistaken"]
    );
}

#[test]
fn pencil_marks_are_notes_unless_the_puzzle_needs_them() {
    let solution = sudoku().solve().solution().unwrap();
    let pair = |value: u8| if value == 9 { "19".to_owned() } else { format!("{value}{}", value + 1) };
    let cells = solution.values().iter().zip(sudoku().givens().values().to_vec());
    let groups: Vec<String> =
        cells.map(|(&value, given)| if given == 0 { pair(value) } else { given.to_string() }).collect();
    let framed: String = groups.chunks(9).map(|row| format!("| {} |\n", row.join("   "))).collect();
    let framed = format!(".-------.\n{framed}'-------'");
    assert_eq!(read(&framed), [sudoku().to_text()]);
    assert_eq!(one(Verb::Check, &framed).facts["verdict"], "on-track");

    // With no givens, only the grid and the same with every value one higher would fit. The first cell rules that out.
    let slots = |(cell, &value): (usize, &u8)| {
        let group = if cell == 0 { value.to_string() } else { pair(value) };
        ('1'..='9').map(|digit| if group.contains(digit) { digit } else { '.' }).collect::<String>()
    };
    let marked: Sudoku = solution.values().iter().enumerate().map(slots).collect::<String>().parse().unwrap();
    assert!(marked.solve().is_unique() && marked.solve().solution() == Some(solution.clone()));
    assert_eq!(marked.to_text().parse(), Ok(marked.clone()));
    assert_eq!(marked.explain().unwrap().iter().map(|step| step.places.len()).sum::<usize>(), 80);
    let mut swapped = solution;
    swapped
        .values_mut()
        .iter_mut()
        .for_each(|value| *value = [0, 1, 5, 3, 4, 2, 6, 7, 8, 9][usize::from(*value)]);
    assert_eq!(marked.check(&swapped).unwrap_err().code(), Code::Rule);
}

#[test]
fn sixteen_values_may_be_written_in_four_ways() {
    let value = |row: usize, column: usize| (4 * row + row / 4 + column) % 16 + 1;
    let grid = |spell: &dyn Fn(usize) -> String, blank: &str, gap: &str| {
        let cell = |row, column| {
            if (row + 2 * column) % 3 == 0 { blank.to_owned() } else { spell(value(row, column)) }
        };
        let row = |row| (0..16).map(|column| cell(row, column)).collect::<Vec<_>>().join(gap) + "\n";
        (0..16).map(row).collect::<String>()
    };
    let from = |symbols: &'static str| move |value: usize| symbols[value - 1..value].to_owned();
    let ours = read(&grid(&from("123456789ABCDEFG"), ".", ""));
    assert!(ours[0].starts_with("sudoku/.23.56.89.BC.EF./"));
    for other in [
        grid(&from("123456789abcdef0"), ".", ""),
        grid(&from("123456789ABCDEF0"), "", ","),
        grid(&from("ABCDEFGHIJKLMNOP"), ".", ""),
        grid(&|value| value.to_string(), "0", " "),
        grid(&|value| format!("{value:2}"), "--", " "),
        grid(&|value| value.to_string(), "", "\t"),
    ] {
        assert_eq!(read(&other), ours, "{other}");
    }
}
