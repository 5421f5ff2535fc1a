//! What a text says about its puzzles counts: in titles, in a record's other fields, and in the lines that it draws.

use unriddle::{Code, Detail, Engine, Puzzle, Request, Status, Sudoku, Titles, Verb};

use crate::{SUDOKU, ask, assert_is_a_variant, assert_refused, one, read};

const STARS: &str = include_str!("../../../samples/starbattle.txt");
const TALL_BOXES: &str = "sudoku 3x2/..5.../....64/..1.3./.3.1../41..../...2..";

fn sudoku() -> Sudoku {
    SUDOKU.parse().unwrap()
}

fn are_read(text: &str) -> Vec<bool> {
    read(text).iter().map(|puzzle| puzzle != "invalid").collect()
}

#[test]
fn other_rules_are_refused_wherever_they_are_named() {
    let (line, rows) = (sudoku().to_line(), sudoku().givens().rows().join("\n"));
    for (text, name) in [
        (format!("Anti-King Sudoku\n{rows}"), "anti-king"),
        (format!("Odd/even, no. 3\n{rows}"), "odd-even"),
        (format!("Thermosudoku\n{rows}"), "thermo"),
        (format!("sudoku arrow\n{rows}"), "arrow"),
        (format!("sudoku battenburg\n{rows}"), "battenburg"),
        (format!("sudoku\narrow r1c1 r1c2\n{rows}"), "arrow"),
        (format!("Killer\n{}", sudoku().to_text()), "killer"),
        (format!("# killer\n{rows}"), "killer"),
        (format!("#JIGSAW\n{rows}"), "jigsaw"),
        (format!("puzzle,kropki\n{line},true"), "kropki"),
        (format!("{{\"puzzle\": \"{line}\", \"antiknight\": true}}"), "antiknight"),
        (format!("Here is my Hitori from the Sunday paper today\n{rows}"), "hitori"),
        (format!("{rows}\n(the king's move rule applies)"), "king"),
        (format!("{line} (argyle)"), "argyle"),
        (format!("{line} # jigsaw"), "jigsaw"),
        (format!("variant,puzzle\nrenban,{line}"), "renban"),
        (format!("{{\"puzzle\": \"{line}\", \"cages\": [[0, 1]]}}"), "cage"),
        (format!("{{\"name\": \"Killer pack\", \"puzzles\": [\"{line}\"]}}"), "killer"),
        (format!("<opensudoku><name>Sudoku XV</name><game data='{line}'/></opensudoku>"), "xv"),
        (format!("<opensudoku><folder name='Jigsaw'><game data='{line}'/></folder></opensudoku>"), "jigsaw"),
        ("tectonic\nsame r1c1 r1c2\n0...\n..1.\n.0..\n...1".to_owned(), "tectonic"),
        ("suguru/area r1c1 r1c2/..../..../..../....".to_owned(), "suguru"),
        ("Nurikabe 12\n0..1\n....\n1..0\n....".to_owned(), "nurikabe"),
        ("4x4 scramble: Rw U2 F".to_owned(), "4×4×4"),
        ("Sum Skyscrapers\n.4..../....../.....3/....../....../...3..".to_owned(), "sum"),
    ] {
        assert_is_a_variant(&text, name);
    }
    for title in [
        "Sudoku 9 x 9",
        "X-wing Sudoku",
        "sudoku easy",
        "Even I could do this one",
        "The King's Lynn News",
        "Sudoku and Hitori",
    ] {
        assert_eq!(read(&format!("{title}\n{rows}")), [sudoku().to_text()], "{title}");
    }
}

#[test]
fn a_title_holds_until_the_next_but_a_note_only_for_its_line() {
    let (line, text) = (sudoku().to_line(), sudoku().to_text());
    assert_eq!(
        are_read(&format!(
            "Sudoku XV\n{line}\n\nPuzzle 2\n{line}\n# again\nThis one took me ages\nPuzzle 3 (2 stars)\n{line}\nTuesday\n{line}"
        )),
        [false, false, false, true]
    );
    assert_eq!(
        are_read(&format!("{line}\nKiller\n{text}\n{text}\n# Classic Sudoku\n{text}")),
        [true, false, false, true]
    );
    assert_eq!(are_read(&format!("{line} killer\n{line}")), [false, true]);
    assert_eq!(are_read(&format!("hitori\nrows 1 a\ncolumns 1 b\n\n{text}")), [false, true]);

    let many = format!("{line}\n").repeat(40);
    let request = Request::new(Verb::Solve).with_detail(Detail::Lines);
    let answers = Engine::new()
        .answers(&request, format!("{many}Jigsaw\n{many}Plain ones\n{many}").as_bytes())
        .unwrap();
    assert_eq!(answers.iter().filter(|answer| answer.status == Status::Invalid).count(), 40);

    let mut titles = Titles::default();
    let in_force = [&line, "Killer", &line, "Puzzle 2", &line, "Tuesday", &line]
        .map(|line| titles.after(line.as_bytes()));
    assert_eq!(in_force, ["", "Killer\n", "Killer\n", "Killer\n", "Killer\n", "", ""]);
}

#[test]
fn a_title_gives_the_stars_and_the_kind() {
    let rows = STARS.split_once('\n').unwrap().1;
    let stars = |text: String| read(&text)[0].split('/').next().unwrap().to_owned();
    for title in ["Star Battle 10x10, 1 star", "10×10 1★", "One-star puzzles", "Queens #212", "# stars: 1"]
    {
        assert_eq!(stars(format!("{title}\n{rows}")), "starbattle 1", "{title}");
    }
    for title in ["1. Star Battle", "**Puzzle 1**", "Difficulty: 1 star", "1 star\nstarbattle 2"] {
        assert_eq!(stars(format!("{title}\n{rows}")), "starbattle 2", "{title}");
    }
    assert_eq!(stars(format!("stars,grid\n1,{}", rows.trim().replace('\n', "/"))), "starbattle 1");
    let either = "..2...\n......\n.....2\n....1.\n1.....\n...32.";
    assert_eq!(one(Verb::Read, &format!("Skyscrapers no. 4\n{either}")).kind, Some("skyscrapers"));
}

#[test]
fn regions_may_be_numbers() {
    let number = |letter: char| (letter as u8 - b'A' + 1).to_string();
    let rows: Vec<Vec<String>> = STARS.lines().skip(1).map(|row| row.chars().map(number).collect()).collect();
    let joined = |gap: &str, end: &str| rows.iter().map(|row| row.join(gap)).collect::<Vec<_>>().join(end);
    for text in
        [joined(" ", "\n"), joined(",", "\n"), joined(",", ","), format!("[[{}]]", joined(", ", "], ["))]
    {
        assert_eq!(
            one(Verb::Solve, &text).facts["solution"],
            one(Verb::Solve, STARS).facts["solution"],
            "{text}"
        );
    }
}

#[test]
fn drawn_lines_give_the_boxes() {
    let drawn = |text: &str| {
        let request = Request::new(Verb::Draw).with_detail(Detail::View);
        Engine::new().answers(&request, text.as_bytes()).unwrap()[0].text(false).unwrap()
    };
    for text in [
        TALL_BOXES,
        "sudoku 3x2/....../....64/..1.3./....../41..../...2..",
        &sudoku().to_text(),
        Sudoku::KIND.example,
        "maze/11111/1S001/111E1",
    ] {
        assert_eq!(read(&drawn(text)), [text], "{}", drawn(text));
    }
    let rows: Vec<&str> = TALL_BOXES.split('/').skip(1).collect();
    let barred: Vec<String> = rows.iter().map(|row| [&row[..2], &row[2..4], &row[4..]].join("|")).collect();
    for text in [
        barred.join("\n"),
        barred.join("\n").replace('|', " "),
        format!("{}\n------\n{}", rows[..3].join("\n"), rows[3..].join("\n")),
        format!("With 3x2 boxes\n{}", rows.join("\n")),
    ] {
        assert_eq!(read(&text), [TALL_BOXES], "{text}");
    }
    assert_refused(&format!("sudoku 2x3\n{}", barred.join("\n")), Code::Conflict, Some([2, 1]));
    assert_refused("4..|.\n.|.1.\n.|3|..\n...|2", Code::Variant, Some([1, 1]));
    assert_eq!(ask(Verb::Read, "4.|..\n..1.\n.3|..\n..|.2")[0].status, Status::Ok);
}
