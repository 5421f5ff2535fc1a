//! The aids of play, which every grid genre gets from its rules.

use serde_json::{Value, json};

use super::{call, lay, open, touched};

const SUDOKU: &str = "sudoku/4.../..1./.3../...2";
const STARS: &str = "starbattle 1/AABB/CCBB/CCBD/CCDD";
const KAKURO: &str = r"kakuro/\ 16\ 10\/\17 . ./\9 . .";
/// Its first cell lies at 2, 1 in the scene.
const NONOGRAM: &str = "nonogram/rows 1,1 3/columns 2 1 2";

fn then(kind: &str, table: &Value, touch: Value) -> Value {
    lay(kind, &table["game"], false, touch)
}

fn clashes(table: &Value) -> Vec<usize> {
    let cells = table["cells"].as_array().unwrap().iter().enumerate();
    cells.filter(|(_, cell)| cell["clashes"] == true).map(|(index, _)| index).collect()
}

fn left_counts(table: &Value) -> Vec<u64> {
    table["tools"].as_array().unwrap().iter().filter_map(|tool| tool["left"].as_u64()).collect()
}

/// The touch that writes in the next hint, which must find no mistake.
fn hinted(kind: &str, table: &Value) -> Value {
    let Value::Object(question) = &table["question"] else { panic!("{table}") };
    let request = json!({"verb": "hint", "kind": kind, "level": 3, "attempt": question["attempt"]});
    let hint = call(json!({"run": {"request": request}}), question["puzzle"].as_str().unwrap().as_bytes());
    let hint = hint.last().unwrap();
    assert_eq!(hint["verdict"], "on-track", "{}", table["game"]);
    let steps = hint["steps"].as_array().unwrap();
    let all =
        |key: &str| -> Vec<&Value> { steps.iter().flat_map(|step| step[key].as_array().unwrap()).collect() };
    json!({"tool": "hint", "places": all("places"), "eliminates": all("eliminates")})
}

/// The table after a drag through some points.
fn dragged(kind: &str, table: Value, tool: &str, points: &[[f64; 2]]) -> Value {
    points.iter().enumerate().fold(table, |table, (index, at)| {
        let touch = json!({"tool": tool, "at": at, "from": points[0], "starts_drag": index == 0, "is_dragged": index > 0});
        then(kind, &table, touch)
    })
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
            if fills && table["tools"].as_array().unwrap().iter().any(|tool| tool["name"] == "candidates") {
                table = then(kind, &table, json!({"tool": "candidates"}));
            }
            let touch = hinted(kind, &table);
            let next = then(kind, &table, touch.clone());
            assert_ne!(next["game"], table["game"], "{touch}");
            table = next;
        }
        assert!(clashes(&table).is_empty() && table["progress"][0] == table["progress"][1], "{kind}");
        let most_left = |table: &Value| left_counts(table).into_iter().max();
        assert_eq!(most_left(&table), most_left(start).map(|_| 0), "{kind}");
    }
}

#[test]
fn a_hint_that_places_nothing_spares_partial_notes_and_still_counts() {
    let notes = [("note:1", [1.5, 0.5]), ("note:2", [1.5, 0.5]), ("note:4", [3.5, 2.5])];
    let start = touched("sudoku", SUDOKU, false, &notes);
    let written = then("sudoku", &start, json!({"tool": "hint", "eliminates": [[0, 1, 2], [1, 0, 2]]}));
    assert_eq!(written["game"]["attempt"], ".[1]../[3].../...[4]/....\n# ruled out: r1c2=2 r2c1=2");
    assert_eq!(written["question"]["attempt"], ".[1]../[3].../..../....", "the lone 4 is no claim");
    let erased = then("sudoku", &written, json!({"tool": "erase", "at": [0.5, 1.5]}));
    let noted_again = then("sudoku", &erased, json!({"tool": "note:2", "at": [1.5, 0.5]}));
    assert_eq!(noted_again["game"]["attempt"], ".[12]../..../...[4]/....");
}

#[test]
fn a_hint_that_places_nothing_does_not_come_again() {
    let request =
        json!({"verb": "generate", "kind": "calcudoku", "seed": 1, "options": {"size": 5, "grade": "hard"}});
    let made = call(json!({"run": {"request": request}}), b"").remove(0);
    let mut table = lay("calcudoku", &json!({"puzzle": made["puzzle"]}), false, Value::Null);
    let mut told = Vec::new();
    while table["isFinished"] == false {
        let touch = hinted("calcudoku", &table);
        assert!(!told.contains(&touch), "{touch}");
        table = then("calcudoku", &table, touch.clone());
        told.push(touch);
    }
    assert!(told.iter().any(|touch| touch["places"] == json!([])));
}

#[test]
fn every_variety_of_grid_has_empty_ones_that_open_in_the_editor() {
    let catalogue = call(json!({"kinds": {}}), b"").remove(0);
    for variety in catalogue["varieties"].as_array().unwrap() {
        let (kind, example) = (variety["kind"].as_str().unwrap(), json!({"puzzle": variety["example"]}));
        if !lay(kind, &example, false, Value::Null)["cells"].is_array() {
            continue;
        }
        let sizes = &lay(kind, &example, true, Value::Null)["emptySizes"];
        let sides = sizes["sides"].as_array().unwrap();
        assert!(!sides.is_empty(), "{example}");
        for height in sides {
            let width = if sizes["mayBeOblong"] == true { &sides[0] } else { height };
            let game = &lay(kind, &example, true, json!({"tool": format!("empty:{width}x{height}")}))["game"];
            let empty = lay(kind, game, true, Value::Null);
            assert!(empty["fault"].is_null() != empty["toDo"].is_string(), "{game}: {}", empty["fault"]);
            assert_eq!(empty["isPlain"] == true, variety["name"] == "sudoku", "{game}");
            assert!(variety["name"] != "killer" || empty["caption"] == variety["title"], "{game}");
        }
    }
}

#[test]
fn a_run_has_its_combinations_and_its_notes_but_no_counts() {
    let filled = touched("kakuro", KAKURO, false, &[("put:5", [0.5, 1.5]), ("candidates", [0.0; 2])]);
    assert_eq!(filled["game"]["attempt"], ".../.[9][89]/.[7][1234678]");
    assert!(left_counts(&filled).is_empty() && filled["targets"].as_array().unwrap().len() == 4);
    let put = then("kakuro", &filled, json!({"tool": "put:8", "at": [2.5, 1.5]}));
    assert_eq!(put["game"]["attempt"], ".../.[9]8/.[7][123467]");
    assert_eq!(
        put["targets"][1]["label"],
        "Row 2, column 3, 17 across in 2 cells, 10 down in 2 cells, your 8"
    );
    let down = put["cells"][1]["sums"][1].as_u64().unwrap() as usize;
    assert_eq!(put["sums"][down], json!({"name": "Down 10", "combinations": ["2+8"]}));
}

#[test]
fn a_number_leaves_the_notes_of_its_cage_and_its_diagonal() {
    for clue in ["cage 7 r2c2 r2c3 r3c3", "diagonals"] {
        let touches = [("note:1", [2.5, 2.5]), ("note:2", [2.5, 2.5]), ("put:1", [1.5, 1.5])];
        let table = touched("sudoku", &format!("sudoku/{clue}/..../..../..../...."), false, &touches);
        assert_eq!(table["game"]["attempt"], "..../.1../..[2]./....", "{clue}");
    }
}

#[test]
fn a_tap_cycles_through_two_values_and_only_the_right_one_finishes() {
    let after = |taps: usize| {
        let table = touched("binary", "tango/0011/1100/0110/100.", false, &vec![("cycle", [3.5, 3.5]); taps]);
        (table["cells"][15]["value"].as_u64(), !clashes(&table).is_empty(), table["isFinished"] == true)
    };
    assert_eq!([1, 2, 3].map(after), [(Some(1), true, false), (Some(2), false, true), (None, false, false)]);
    let start = touched("binary", "tango/same r1c1 r1c2/..../..../..../..../..../....", false, &[]);
    let written = then("binary", &start, json!({"tool": "hint", "places": [[0, 0, 0], [5, 3, 1]]}));
    assert_eq!(written["game"]["attempt"], "0.../..../..../..../..../...1");
    assert_eq!(
        written["targets"][0]["label"],
        "Row 1, column 1, the same as the cell to the right, your sun"
    );
}

#[test]
fn a_drag_fills_one_line_and_a_picture_needs_no_crosses() {
    let start = touched("nonogram", NONOGRAM, false, &[("cross", [3.5, 1.5])]);
    let top = dragged("nonogram", start, "put:1", &[[2.5, 1.5], [4.5, 2.5]]);
    assert_eq!(top["game"]["attempt"], "#x#/...");
    assert_eq!(top["targets"][3]["label"], "Row 1, runs of 1 and 1, finished");
    assert_eq!(dragged("nonogram", top, "put:1", &[[4.5, 1.5], [2.5, 1.5]])["game"]["attempt"], ".x./...");

    let corners = touched("nonogram", NONOGRAM, false, &[("put:1", [2.5, 1.5]), ("put:1", [4.5, 1.5])]);
    assert_eq!(then("nonogram", &corners, json!({"tool": "candidates"}))["game"]["attempt"], "#x#/...");
    assert_eq!(dragged("nonogram", corners, "put:1", &[[2.5, 2.5], [4.5, 2.5]])["isFinished"], true);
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
    let stroke = |table| dragged("starbattle", table, "cycle", &[0.5, 1.5, 2.5, 3.5].map(|x| [x, 0.5]));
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
