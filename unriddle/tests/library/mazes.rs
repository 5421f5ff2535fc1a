use serde_json::json;
use unriddle::{Code, Detail, Engine, PictureFormat, Request, Response, Status, Verb};

use crate::{SUDOKU, ask, one};

const MAP: &str = "type octile\nheight 3\nwidth 5\nmap\n...@.\n.T.@.\n...@.\n";

fn answers(request: &Request, input: impl AsRef<[u8]>) -> Vec<Response> {
    Engine::new().answers(request, input.as_ref()).unwrap()
}

fn made(options: &[(&str, &str)], format: &str) -> String {
    let request = Request::new(Verb::Generate).with_kind("maze").with_format(format);
    let request = options.iter().fold(request, |request, &(name, value)| request.with_option(name, value));
    String::from_utf8(answers(&request, "")[0].file.as_ref().unwrap().to_bytes().unwrap()).unwrap()
}

/// Rows of 9, 16, 54 and 81 marks are also those of other puzzles.
#[test]
fn every_form_is_told_from_the_puzzles_around_it() {
    for size in ["2x2", "4x4", "9x9", "16x16", "54x3", "81x2", "40x2", "2x5"] {
        for format in ["matrix", "csv", "list", "blocks", "art", "hex", "micromouse", "map"] {
            let maze = made(&[("size", size)], format);
            let read = ask(Verb::Read, &format!("{SUDOKU}\n{maze}\n{maze}\n{SUDOKU}"));
            let kinds: Vec<_> =
                read.iter().map(|answer| answer.kind.filter(|_| answer.status == Status::Ok)).collect();
            assert_eq!(kinds, ["sudoku", "maze", "maze", "sudoku"].map(Some), "{maze}");
        }
    }
}

#[test]
fn a_boxed_sudoku_and_regions_in_hex_letters_are_no_mazes() {
    let boxed = "+-----+-----+\n| . . | . . |\n| . . | 1 . |\n+-----+-----+\n| . 3 | . . |\n| . . | . 2 |\n+-----+-----+\n";
    assert_eq!(one(Verb::Read, boxed).kind, Some("sudoku"));
    assert_eq!(one(Verb::Read, "BBDD\nCCDD\nCCDA\nCCAA\n").kind, Some("starbattle"));
}

#[test]
fn each_scenario_gets_its_cost_or_its_fault() {
    let queries = ["0 0 2 2", "0 0 2 0", "0 0 4 0", "1 1 0 0"]
        .map(|ends| format!("0\tm.map\t5\t3\t{ends}\t0\n"))
        .concat();
    let request = Request::new(Verb::Solve).with_option("scenarios", format!("version 1\n{queries}"));
    let unasked = answers(&Request::new(Verb::Solve), MAP).remove(0);
    assert_eq!(unasked.code, Some(Code::Missing));
    let costs = answers(&request, MAP);
    assert_eq!(
        costs.iter().filter_map(Response::line).collect::<Vec<_>>(),
        ["4.000000", "2.000000", "none", "invalid"]
    );
    assert_eq!(
        costs[3].message.as_deref(),
        Some("line 5, column 1: in the scenarios, the start (1, 1) is on a wall")
    );

    let diagonal =
        &answers(&Request::new(Verb::Solve).with_option("method", "octile"), "maze/S00/000/10E")[0];
    assert_eq!(
        (&diagonal.facts["path"], &diagonal.facts["cost"]),
        (&json!([[0, 0], [1, 1], [2, 2]]), &json!(8f64.sqrt()))
    );
}

#[test]
fn a_students_file_is_checked_even_where_it_cannot_be_solved() {
    let file = "D53\nD57\n\n0,0\n0,1\nEESWW\n";
    assert_eq!(one(Verb::Solve, file).status, Status::Invalid);
    let checked = one(Verb::Check, file);
    assert!(checked.is_mistaken());
    assert_eq!(
        (&checked.facts["mistakes"][0]["rule"], &checked.facts["mistakes"][0]["cell"]),
        (&json!("agreement"), &json!([1, 2]))
    );
}

#[test]
fn a_photo_is_solved_without_being_told_and_gets_its_route_drawn_in() {
    let photo = include_bytes!("../../../samples/maze.jpg");
    let solved = &answers(&Request::new(Verb::Solve).with_detail(Detail::All), photo)[0];
    let outline: Vec<[u32; 2]> = serde_json::from_value(solved.facts["outline"].clone()).unwrap();
    let drawn = unriddle_media::decode(&solved.picture(PictureFormat::Png).unwrap().unwrap()).unwrap();
    assert_eq!(drawn.dimensions(), unriddle_media::decode(photo).unwrap().dimensions());
    let [x, y] = outline[outline.len() / 2];
    assert!(drawn[(x, y)][0] > 200 && drawn[(x, y)][1] < 60);
    // The ends are close together on the left, and the only way between them passes the top right corner.
    assert!(outline.iter().any(|&[x, y]| x > drawn.width() * 3 / 4 && y < drawn.height() / 4));
}

#[test]
fn a_photo_whose_ends_cannot_be_told_is_invalid_and_names_candidates_that_are_taken_back() {
    let maze = "maze square 7x7 from 1,3 to 6,4/3231112/2101302/3112122/1101210/3131032/3203102/0110110";
    let drawn = answers(&Request::new(Verb::Draw).with_detail(Detail::View), maze);
    let mut picture =
        unriddle_media::decode(&drawn[0].picture(PictureFormat::Png).unwrap().unwrap()).unwrap();
    let solve = Request::new(Verb::Solve);
    let found = answers(&solve, unriddle_media::encode_png(&picture).unwrap()).remove(0);
    let [[row, column], _]: [[u32; 2]; 2] = serde_json::from_value(found.facts["ends"].clone()).unwrap();
    // Without its entry's dot, the maze shows only one end.
    let is_dot = |x: u32, y: u32, [red, green, _]: [u8; 3]| {
        green > red.saturating_add(8) && x.abs_diff(column).max(y.abs_diff(row)) < 40
    };
    picture
        .enumerate_pixels_mut()
        .filter(|(x, y, pixel)| is_dot(*x, *y, pixel.0))
        .for_each(|(.., pixel)| pixel.0 = [255; 3]);
    let file = unriddle_media::encode_png(&picture).unwrap();
    let asked = answers(&solve, &file).remove(0);
    assert_eq!((asked.status, asked.kind), (Status::Invalid, Some("maze")));
    let candidate = &asked.facts["faults"][1]["cells"][0];
    assert_eq!(*candidate, found.facts["ends"][1]);
    let to = format!("{},{}", candidate[0], candidate[1]);
    assert!(asked.message.unwrap().contains(&to));
    let given = solve.with_option("from", format!("{row},{column}")).with_option("to", to);
    assert_eq!(answers(&given, &file)[0].facts["ends"], found.facts["ends"]);
}

#[test]
fn what_can_be_reached_is_shown_when_the_exit_cannot_be() {
    let answer = &answers(&Request::new(Verb::Solve).with_detail(Detail::View), "maze/S010E")[0];
    let picture = unriddle_media::decode(&answer.picture(PictureFormat::Png).unwrap().unwrap()).unwrap();
    let is_white =
        |column: u32| picture[(picture.width() * (column + 1) / 6, picture.height() / 2)].0 == [255; 3];
    assert_eq!((answer.status, is_white(1), is_white(3)), (Status::Unsolvable, false, true));
}

#[test]
fn a_first_row_is_not_lost_for_a_comment_or_for_being_all_spaces() {
    let read = |text: &str| one(Verb::Read, text).facts["puzzle"].clone();
    assert_eq!(read("maze = [\n  [1,0,1,1],  # top\n  [1,0,0,1],\n  [1,1,0,1],\n]\n"), "maze/1S11/1001/11E1");
    assert_eq!(
        read("+--+--+\n       \n+  +--+\n|     |\n+--+--+\n"),
        "maze square 2x2 from 0,0 to 0,1/30/10"
    );
}

#[test]
fn debug_gives_the_stages_of_a_pictured_maze() {
    let photo = std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../samples/maze.jpg")).unwrap();
    for mut request in [Request::new(Verb::Read), Request::new(Verb::Read).with_kind("maze")] {
        request.debug = true;
        let stages = &answers(&request, &photo)[0].stages;
        let names: Vec<_> = stages.iter().map(|stage| &*stage.name).collect();
        assert!(names.ends_with(&["maze-1-walls.png", "maze-2-ends.png"]), "{names:?}");
    }
}

#[test]
fn no_path_names_the_ends_as_they_were_given() {
    let request = Request::new(Verb::Solve).with_option("from", "1,0").with_option("to", "0,4");
    let answer = format!("{:?}", answers(&request, MAP)[0]);
    assert!(answer.contains("no path leads from (1, 0) to (0, 4), as (row, column)"), "{answer}");
}

#[test]
fn a_pdf_is_known_though_other_bytes_come_before_its_header() {
    for before in ["\n", "\r\n\r\n", "Content-Type: application/pdf\r\n\r\n"] {
        let answer = &answers(&Request::new(Verb::Solve), format!("{before}%PDF-1.4\n1 0 obj\n"))[0];
        assert!(format!("{answer:?}").contains("the PDF is damaged"), "{before:?}");
    }
}
