//! The aids of play, which every grid genre gets from its rules.

use serde_json::{Value, json};

use super::{call, lay, open, touched};

const SUDOKU: &str = "sudoku/4.../..1./.3../...2";
const STARS: &str = "starbattle 1/AABB/CCBB/CCBD/CCDD";

fn then(kind: &str, table: &Value, touch: Value) -> Value {
    lay(kind, &table["game"], false, touch)
}

fn clashes(table: &Value) -> Vec<usize> {
    let cells = table["cells"].as_array().unwrap().iter().enumerate();
    cells.filter(|(_, cell)| cell["clashes"] == true).map(|(index, _)| index).collect()
}

/// The name of each grid genre, with a game of a new puzzle.
fn grids() -> Vec<(&'static str, Value)> {
    let game = |kind: &'static str| {
        let request = json!({"verb": "generate", "kind": kind, "seed": 1, "options": {"size": 6}});
        let made = call(json!({"run": {"request": request}}), b"").remove(0);
        (kind, lay(kind, &json!({"puzzle": made["puzzle"]}), false, Value::Null))
    };
    let is_a_grid = |info: &&unriddle::KindInfo| {
        lay(info.kind.name, &json!({"puzzle": info.kind.example}), false, Value::Null)["cells"].is_array()
    };
    let all: Vec<_> = unriddle::kinds().iter().filter(is_a_grid).map(|info| game(info.kind.name)).collect();
    assert!(all.len() >= 5);
    all
}

#[test]
fn hints_that_are_written_in_finish_every_grid_with_or_without_notes() {
    for ((kind, start), fills) in grids().iter().flat_map(|grid| [(grid, false), (grid, true)]) {
        let mut table = start.clone();
        while table["isFinished"] == false {
            if fills {
                table = then(kind, &table, json!({"tool": "candidates"}));
            }
            let Value::Object(question) = &table["question"] else { panic!("{table}") };
            let request = json!({"verb": "hint", "kind": kind, "level": 3, "attempt": question["attempt"]});
            let hint =
                call(json!({"run": {"request": request}}), question["puzzle"].as_str().unwrap().as_bytes());
            let hint = hint.last().unwrap();
            assert_eq!(hint["verdict"], "on-track", "{}", table["game"]);
            let all = |key: &str| -> Vec<&Value> {
                hint["steps"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .flat_map(|step| step[key].as_array().unwrap())
                    .collect()
            };
            let touch = json!({"tool": "hint", "places": all("places"), "eliminates": all("eliminates")});
            let next = then(kind, &table, touch);
            assert_ne!(next["game"], table["game"], "{hint}");
            table = next;
        }
        assert!(clashes(&table).is_empty() && table["progress"][0] == table["progress"][1], "{kind}");
        let left = table["tools"].as_array().unwrap().iter().filter_map(|tool| tool["left"].as_u64());
        assert_eq!(left.max(), Some(0), "{kind}");
    }
}

#[test]
fn a_hint_that_places_nothing_is_written_into_notes_that_count() {
    let start = touched("sudoku", SUDOKU, false, &[]);
    let written = then("sudoku", &start, json!({"tool": "hint", "eliminates": [[0, 1, 2]]}));
    assert_eq!(written["question"]["attempt"], ".[1][23][3]/[23][2].[34]/[12].[4][14]/[1][14][34].");
}

#[test]
fn every_grid_has_empty_ones_that_open_in_the_editor() {
    for (kind, table) in grids() {
        let editor = lay(kind, &table["game"], true, Value::Null);
        for puzzle in editor["emptyGrids"].as_object().unwrap().values() {
            let empty = lay(kind, &json!({"puzzle": puzzle}), true, Value::Null);
            assert!(empty["fault"].is_null() != empty["toDo"].is_string(), "{puzzle}: {}", empty["fault"]);
        }
    }
}

#[test]
fn a_clash_shows_in_each_cell_that_takes_part() {
    let repeat = touched("sudoku", SUDOKU, false, &[("put:4", [1.5, 1.5])]);
    assert_eq!(clashes(&repeat), [0, 5]);
    assert_eq!(
        repeat["targets"][5]["label"],
        "Row 2, column 2, your 4, clash: two 4s in box 1 (r1c1 and r2c2)"
    );
    let touching = touched("starbattle", STARS, false, &[("put:1", [1.5, 0.5]), ("put:1", [2.5, 1.5])]);
    assert_eq!(clashes(&touching), [1, 6]);
    let signed = "futoshiki/less r1c1 r1c2/..../..../..../....";
    assert_eq!(
        clashes(&touched("futoshiki", signed, false, &[("put:3", [0.5, 0.5]), ("put:2", [1.5, 0.5])])),
        [0, 1]
    );
}

#[test]
fn a_number_leaves_its_peers_notes_unless_it_clashes() {
    let filled = touched("sudoku", SUDOKU, false, &[("candidates", [0.0; 2])]);
    assert_eq!(filled["game"]["attempt"], ".[12][23][3]/[23][2].[34]/[12].[4][14]/[1][14][34].");
    let put = |tool: &str| {
        then("sudoku", &filled, json!({"tool": tool, "at": [1.5, 0.5]}))["game"]["attempt"].clone()
    };
    assert_eq!(put("put:1"), ".1[23][3]/[23][2].[34]/[12].[4][14]/[1][4][34].");
    assert_eq!(put("put:3"), ".3[23][3]/[23][2].[34]/[12].[4][14]/[1][14][34].");
}

#[test]
fn a_number_that_is_taken_back_returns_to_its_peers_notes() {
    let attempt = |touches: &[(&str, [f32; 2])]| {
        touched("sudoku", SUDOKU, false, &[&[("candidates", [0.0; 2])], touches].concat())["game"]["attempt"]
            .clone()
    };
    let [right, slip, erase] = ["put:1", "put:2", "erase"].map(|tool| (tool, [1.5, 0.5]));
    assert_eq!(attempt(&[slip, right]), attempt(&[right]));
    assert_eq!(attempt(&[slip, erase]), attempt(&[erase]));
}

#[test]
fn filling_again_keeps_the_players_eliminations() {
    let fill = ("candidates", [0.0; 2]);
    let touches = [fill, ("note:2", [1.5, 0.5]), ("erase", [0.5, 3.5]), fill];
    assert_eq!(touched("sudoku", SUDOKU, false, &touches)["targets"][1]["label"], "Row 1, column 2, notes 1");
}

#[test]
fn a_number_is_noted_in_several_cells_and_spares_their_entries() {
    let start = touched("sudoku", SUDOKU, false, &[("put:1", [1.5, 0.5])]);
    let touch = json!({"tool": "put:3", "at": [3.5, 0.5], "also": [[0.5, 0.5], [1.5, 0.5], [2.5, 0.5]]});
    let noted = then("sudoku", &start, touch.clone());
    assert_eq!(noted["game"]["attempt"], ".1[3][3]/..../..../....");
    assert_eq!(then("sudoku", &noted, touch)["game"], start["game"]);
}

#[test]
fn a_drag_crosses_out_or_rubs_out_and_spares_stars() {
    let stroke = |table: Value| {
        (0..4).fold(table, |table, column| {
            let (at, from) = ([f64::from(column) + 0.5, 0.5], [0.5, 0.5]);
            let touch =
                json!({"tool": "cycle", "at": at, "from": from, "starts_drag": column == 0, "is_dragged": column > 0});
            then("starbattle", &table, touch)
        })
    };
    let crossed = stroke(touched("starbattle", STARS, false, &[("put:1", [1.5, 0.5])]));
    assert_eq!(crossed["game"]["attempt"], "x*xx/..../..../....");
    let filled = then("starbattle", &crossed, json!({"tool": "candidates"}));
    assert_eq!(filled["game"]["attempt"], "x*xx/xxx./.x../.x..");
    assert_eq!(stroke(crossed)["game"]["attempt"], ".*../..../..../....");
}

#[test]
fn queens_keeps_its_name_and_other_names_are_dropped() {
    let game = &open(b"Queens\nAABB\nCCBB\nCCBD\nCCDD")["opening"]["game"];
    assert_eq!(game["puzzle"], "queens/AABB/CCBB/CCBD/CCDD");
    let table = lay("starbattle", game, false, json!({"tool": "put:1", "at": [1.5, 0.5]}));
    assert_eq!([&table["caption"], &table["game"]["puzzle"]], [&json!("Queens 4×4"), &game["puzzle"]]);
    assert_eq!(table["targets"][1]["label"], "Row 1, column 2, region A, queen");
    assert!(table["rules"].as_str().unwrap().starts_with("Place queens"));
    assert_eq!(open(b"star battle 1/AABB/CCBB/CCBD/CCDD")["opening"]["game"]["puzzle"], STARS);
}

#[test]
fn regions_are_dragged_into_an_empty_grid() {
    let spread = |table: Value, (from, at): ([f32; 2], [f32; 2])| {
        lay("starbattle", &table["game"], true, json!({"tool": "spread", "from": from, "at": at}))
    };
    let empty = touched("starbattle", "starbattle 1/..../..../..../....", true, &[]);
    let drags = [([0.5, 0.5], [1.5, 0.5]), ([3.5, 0.5], [3.5, 1.5]), ([1.5, 0.5], [1.5, 1.5])];
    let table = drags.into_iter().fold(empty, spread);
    assert_eq!(table["game"]["puzzle"], "starbattle 1/AA.B/.A.B/..../....");
    assert_eq!(table["toDo"], "11 cells are in no region yet");
    let erased = lay("starbattle", &table["game"], true, json!({"tool": "erase", "at": [0.5, 0.5]}));
    assert_eq!(erased["game"]["puzzle"], "starbattle 1/.A.B/.A.B/..../....");
}
