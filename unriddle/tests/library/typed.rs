//! Every kind, as people type it and as their programs save it.

use unriddle::{Code, Engine, Puzzle, Request, Status, Sudoku, Verb, kinds};

use crate::{SUDOKU, assert_refused, one, read};

/// The sample of each kind that has one, as its header and its rows.
fn samples() -> impl Iterator<Item = (String, Vec<String>)> {
    kinds().iter().filter_map(|info| {
        let path = format!("{}/../samples/{}.txt", env!("CARGO_MANIFEST_DIR"), info.kind.name);
        let sample = std::fs::read_to_string(path).ok()?;
        let mut lines = sample.lines().filter(|line| !line.starts_with('#')).map(str::to_owned);
        Some((lines.next().unwrap(), lines.collect()))
    })
}

fn parted(rows: &[String], cell: impl Fn(char) -> String, gap: &str) -> Vec<String> {
    rows.iter().map(|row| row.chars().map(&cell).collect::<Vec<_>>().join(gap)).collect()
}

fn emptied(cell: char) -> String {
    cell.to_string().replace('.', "")
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    for (header, rows) in samples() {
        let clean = format!("{header}\n{}\n", rows.join("\n"));
        let wide =
            |order: fn(u16) -> [u8; 2]| format!("\u{feff}{clean}").encode_utf16().flat_map(order).collect();
        let files: [Vec<u8>; 8] = [
            wide(u16::to_le_bytes),
            wide(u16::to_be_bytes),
            format!("\u{feff}{}", clean.replace('\n', "\r\n")).into(),
            clean.replace('\n', "\r").into(),
            clean.replace('\n', "\u{a0}\r\r\n").into(),
            [b"R\xe4tsel f\xfcr Sonntag\n\n", clean.as_bytes()].concat(),
            format!("```text\n{clean}```\n").into(),
            format!("{}\n{}", header.to_uppercase().replace("RIDDLE", "riddle"), rows.join("\n")).into(),
        ];
        for file in files {
            let answers = Engine::new().answers(&Request::new(Verb::Read), &file).unwrap();
            let puzzles: Vec<_> =
                answers.iter().map(|answer| answer.facts["puzzle"].as_str().unwrap()).collect();
            assert_eq!(puzzles, read(&clean), "{}", String::from_utf8_lossy(&file));
        }
    }
}

#[test]
fn separators_and_a_spreadsheets_padding_change_nothing() {
    // A line of clues is not made of cells.
    let is_clued = |row: &str| row.contains(" r1c") || row.contains('\\') || row.starts_with("rows ");
    for (header, rows) in samples().filter(|(_, rows)| !is_clued(&rows[0])) {
        let clean = read(&format!("{header}\n{}", rows.join("\n")));
        let width = rows[0].len();
        for gap in [",", ";", "\t", ", ", " ", "\u{a0}"] {
            let is_a_field = gap.contains([',', ';', '\t']);
            let padding = if is_a_field { gap.repeat(width - 1) } else { String::new() };
            let cell = |cell: char| if is_a_field { emptied(cell) } else { cell.into() };
            let lines = parted(&rows, cell, gap);
            for file in [
                format!("{header}\n{}", lines.join("\n")),
                format!(
                    "Weekend puzzle{padding}\n{padding}\n{header}{padding}\n{}\n{padding}\n{padding}",
                    lines.join("\n")
                ),
                format!("{header}{padding}\n{}{gap}", lines.join(&format!("{gap}\n"))),
            ] {
                assert_eq!(read(&file), clean, "{file}");
            }
        }
        let quoted = parted(&rows, |cell| format!("\"{}\"", emptied(cell)), ",").join("\n");
        assert_eq!(read(&format!("\"{header}\"\n{quoted}")), clean, "{quoted}");
    }
}

#[test]
fn grids_may_have_any_blank_any_digits_and_any_frame() {
    for (header, rows) in samples().filter(|(_, rows)| rows[0].contains('.')) {
        // Where 0 is a value, x is a sign, and a program has None for a blank.
        let (blanks, listed): (&[&str], _) =
            if header == "binary" { (&[], "None") } else { (&["0", "x"], "0") };
        let (text, list) = (rows.join("\n"), |row: &String| format!("[{}]", row.replace('.', listed)));
        let lists: Vec<String> = parted(&rows, String::from, ", ").iter().map(list).collect();
        let in_script = |zero: u32| -> String {
            text.chars()
                .map(|mark| mark.to_digit(10).and_then(|digit| char::from_u32(zero + digit)).unwrap_or(mark))
                .collect()
        };
        let blanks = blanks.iter().chain(&["_", "-", "*", "?", "·", "–"]);
        let mut forms = Vec::from_iter(blanks.map(|blank| text.replace('.', blank)));
        forms.extend([0xff10, 0x660, 0x966].map(in_script));
        forms.extend([
            text.replace("...", "…"),
            format!("[{}]", lists.join(", ")),
            format!("grid = [\n  {},\n]", lists.join(",\n  ")),
            parted(&rows, |cell| cell.to_string().replace('.', " "), " │ ")
                .iter()
                .map(|row| format!("│ {row} │\n"))
                .collect(),
            parted(&rows, |cell| if cell == '.' { String::new() } else { format!("{cell}.0") }, ",")
                .join("\n"),
        ]);
        for form in forms {
            assert_eq!(read(&format!("{header}\n{form}")), read(&format!("{header}\n{text}")), "{form}");
            // A program's table of 0 and 1 may as well be a maze, so it can be left to need its header.
            let bare = read(&form);
            let is_refused = header == "binary" && bare.iter().all(|answer| answer == "invalid");
            assert!(bare == read(&text) || (is_refused && form.contains([',', '│'])), "{form}");
        }
    }
}

#[test]
fn empty_rows_are_blanks_where_the_grid_needs_them() {
    let mut rows = SUDOKU.parse::<Sudoku>().unwrap().givens().rows();
    (rows[0], rows[4]) = (".".repeat(9), ".".repeat(9));
    let clean = read(&rows.join("\n"));
    for form in [
        parted(&rows, emptied, ","),
        parted(&rows, emptied, "\t"),
        parted(&rows, |cell| cell.to_string().replace('.', "-"), " "),
    ] {
        assert_eq!(read(&form.join("\n")), clean, "{form:?}");
        assert_eq!(
            read(&[form.join("\n"), form.join("\n")].join("\n\n")),
            [clean.clone(), clean.clone()].concat()
        );
    }
}

#[test]
fn a_spreadsheets_rows_stay_together() {
    let faces = ["U", "R", "F", "D", "L", "B"].map(|face| [face; 9].join(","));
    for (file, clean) in [
        (format!("cube\n{}", faces.join("\n\n")), "cube R R'"),
        (
            "skyscrapers\n,4,,,,\n,,,,,\n,,,,,3\n,,,,,\n,,,,,\n,,,3,,".to_owned(),
            unriddle::Skyscrapers::KIND.example,
        ),
        ("S,0.0,1.0\n1.00e+00 0.00e+00 E".to_owned(), "maze/S01/10E"),
        ("Sudoku\nPuzzle, easy\n4...\n..1.\n.3..\n...2".to_owned(), Sudoku::KIND.example),
        ("dice ab\na ,b ,c\nb;a;;".to_owned(), "dice ab/abc/ba"),
        (
            "No. 12\nExported,,,,,,,,,,,,Monday\n4...\n..1.\n.3..\n...2\nSome Program 4.2".to_owned(),
            Sudoku::KIND.example,
        ),
    ] {
        assert_eq!(read(&file), read(clean), "{file}");
    }
}

#[test]
fn labels_and_a_programs_wrapping_are_no_cells() {
    let rows = SUDOKU.parse::<Sudoku>().unwrap().givens().rows();
    let labelled = |labels: &str, gap: &str| -> String {
        parted(&rows, String::from, gap)
            .iter()
            .zip(labels.chars())
            .map(|(row, label)| format!("{label}{gap}{row}\n"))
            .collect()
    };
    let barred: String = parted(&rows, |cell| cell.to_string().replace('.', " "), " | ")
        .iter()
        .map(|row| format!("| {row} |\n"))
        .collect();
    let lists = parted(&rows, |cell| cell.to_string().replace('.', "0"), ", ").join("],\n       [");
    for text in [
        format!("  1 2 3 4 5 6 7 8 9\n{}", labelled("ABCDEFGHJ", " ")),
        format!("  A B C D E F G H I\n{}", labelled("123456789", " ")),
        format!(",0,1,2,3,4,5,6,7,8\n{}", labelled("012345678", ",")),
        format!("{}|\n{}|\n{barred}", "|   ".repeat(9), "|:-:".repeat(9)),
        format!("np.array([[{lists}]], dtype=int8)"),
        rows.iter().map(|row| format!("> {row}\n")).collect(),
    ] {
        assert_eq!(read(&text), read(SUDOKU), "{text}");
    }
    assert_eq!(read("array([[1, 0, 1],\n       [1, 0, 1],\n       [1, 0, 1]])"), ["maze/1S1/101/1E1"]);
    assert_eq!(read("#####\n#A B#\n#####"), ["maze/11111/1S0E1/11111"]);
}

#[test]
fn skyscraper_clues_may_be_listed_or_lack_their_corners() {
    let bordered = read("skyscrapers/.3212./2....2/2....2/1....4/4....1/.2321.");
    for text in [
        "3 2 1 2\n2 . . . . 2\n2 . . . . 2\n1 . . . . 4\n4 . . . . 1\n2 3 2 1",
        "skyscrapers\n3 2 1 2 2 3 2 1 2 2 1 4 2 2 4 1",
        "skyscrapers\n[3, 2, 1, 2, 2, 2, 4, 1, 1, 2, 3, 2, 4, 1, 2, 2]",
    ] {
        assert_eq!(read(text), bordered, "{text}");
    }
    assert_refused("skyscrapers\n0 0 0 0 4 0 0 0 0 0 0 0 0 0 0 0", Code::Unclear, Some([2, 1]));
}

#[test]
fn dice_may_be_numbered_or_share_a_line() {
    for text in [
        "dice cab abcdef aabbcc fedcba",
        "dice cab\n- abcdef\n- aabbcc\n- fedcba",
        "dice cab\n1. abcdef\n1. aabbcc\n1. fedcba",
        "dice cab: abcdef, aabbcc, fedcba",
        "dice cab\nabcdef aabbcc fedcba",
        "dice cab\nabcdef aabbcc\nfedcba",
        "dice cab\na b c d e f, a a b b c c, f e d c b a",
        "dice cab\n1. abcdef\n2. aabbcc\n3. fedcba",
        "dice cab\n1) abcdef 2) aabbcc 3) fedcba",
        "dice cab\n1 abcdef\n2 aabbcc\n3 fedcba",
        "dice cab\nDie 1: a b c d e f\nDie 2: a a b b c c\nDie 3: f e d c b a",
    ] {
        assert_eq!(read(text), ["dice cab/abcdef/aabbcc/fedcba"], "{text}");
    }
    for same in ["dice 12/123/234", "dice cat/cat dog", "dice ab/[cat][dog]", "dice sing/ing a b/s"] {
        assert_eq!(read(&same.replace('/', "\n")), [same]);
    }
}

#[test]
fn what_is_unclear_is_named_and_never_guessed() {
    let rows = SUDOKU.parse::<Sudoku>().unwrap().givens().rows();
    let (text, fields) = (rows.join("\n"), parted(&rows, emptied, ","));
    for (input, code, at) in [
        (format!(",,,,,,,,\n{}\n,,,,,,,,", fields[..8].join("\n")), Code::Unclear, Some([2, 1])),
        (fields.join("\n").replacen('6', "678", 1), Code::Syntax, Some([1, 6])),
        (fields.join("\n").replacen(',', "", 1), Code::Shape, Some([1, 11])),
        ("skyscrapers\n[,,,]\n[,,,]".to_owned(), Code::Shape, Some([3, 1])),
        (text.replacen('.', "-", 1), Code::Syntax, Some([1, 1])),
        (text.replace('.', "x").replacen('4', "0", 1), Code::Unclear, Some([1, 7])),
        (
            "skyscrapers\n,,,,,,\n,,4,,,,\n,,,,,,\n,,,,,,3\n,,,,,,\n,,,,,,\n,,,,3,,".to_owned(),
            Code::Unclear,
            Some([3, 1]),
        ),
    ] {
        assert_refused(&input, code, at);
    }
}

#[test]
fn moves_may_be_typed_in_a_word_processor_but_dice_keep_their_characters() {
    for typed in ["R’ U2 F′", "Ｒ＇\u{a0}Ｕ２ F‘", "R', U2, F'", "cube,R' U2 F',,"] {
        assert_eq!(read(typed), read("R' U2 F'"), "{typed}");
    }
    assert!(one(Verb::Read, "cube r u").notes[0].contains("two layers"));
    assert_eq!(read("dice ５’\n５5\n’'"), ["dice ５’/５5/’'"]);
    assert_eq!(read("dice ,a/ab/b,"), ["dice ,a/ab/b,"]);
    let attempt = "\u{feff}U’ R’".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let checked = Engine::new().answers(&Request::new(Verb::Check).with_attempt(attempt), b"R U").unwrap();
    assert_eq!(checked[0].facts["verdict"], "complete");
}

#[test]
fn configs_plans_and_robots_may_be_pasted() {
    let config = "WIDTH=20\nHEIGHT=15\nENTRY=0,0\nEXIT=19,14\nPERFECT=True\nOUTPUT_FILE=Zoë’s.txt\n";
    let pasted = format!("```\r{}```", config.replace('\n', "\r").replace("=20", "\u{a0}= ２０"));
    let config: unriddle::maze::Config = pasted.parse().unwrap();
    assert_eq!((config.width, config.output_file.as_deref()), (20, Some("Zoë’s.txt")));

    let robot = include_str!("../../../puzzles/cube/robots/mindcuber.toml")
        .replace(" = ", "\u{a0}= ")
        .replace('\n', "\r");
    let answers =
        Engine::new().answers(&Request::new(Verb::Solve).with_option("robot", robot), b"cube D").unwrap();
    assert_eq!((answers[0].status, answers[0].facts["program"].as_str()), (Status::Ok, Some("turn'")));
}

#[test]
#[cfg(feature = "book")]
fn a_pasted_plan_is_read() {
    let plan: unriddle::book::Plan = "\u{feff}title\u{a0}= “Zoë’s ２”\rseed = ２\r".parse().unwrap();
    assert_eq!((plan.title.as_deref(), plan.seed), (Some("Zoë’s ２"), Some(2)));
}
