mod playing;

use std::ops::ControlFlow;

use serde_json::{Value, json};
use unriddle::{Budget, Engine, Puzzle, Random, kinds};

fn call(head: Value, bytes: &[u8]) -> Vec<Value> {
    let (message, mut lines) = ([head.to_string().as_bytes(), b"\n", bytes].concat(), Vec::new());
    super::answer(&Engine::new(), &message, &Budget::unlimited(), |line| {
        lines.push(serde_json::from_str(&line).unwrap());
        ControlFlow::Continue(())
    });
    lines
}

fn open(input: &[u8]) -> Value {
    call(json!({"run": {"request": {"verb": "read"}, "game": {}}}), input).remove(0)
}

fn lay(kind: &str, game: &Value, is_editing: bool, touch: Value) -> Value {
    call(json!({"play": {"kind": kind, "game": game, "isEditing": is_editing, "touch": touch}}), b"")
        .remove(0)
}

/// The table after each tool has been used at its `[x, y]`.
fn touched(kind: &str, puzzle: &str, is_editing: bool, touches: &[(&str, [f32; 2])]) -> Value {
    let start = lay(kind, &json!({"puzzle": puzzle}), is_editing, Value::Null);
    touches.iter().fold(start, |table, (tool, at)| {
        lay(kind, &table["game"], is_editing, json!({"tool": tool, "at": at}))
    })
}

#[test]
fn numbers_and_notes_go_in_empty_cells_and_some_notes_are_no_claim() {
    let touches =
        [("put:1", [0.5, 0.5]), ("put:1", [1.5, 0.5]), ("note:3", [2.5, 0.5]), ("note:2", [2.5, 0.5])];
    let table = touched("sudoku", unriddle::Sudoku::KIND.example, false, &touches);
    assert_eq!(table["game"]["attempt"], ".1[23]./..../..../....");
    assert_eq!(table["question"]["attempt"], ".1../..../..../....");
    assert_eq!(table["targets"][2]["label"], "Row 1, column 3, notes 2 and 3");
}

#[test]
fn a_game_says_which_variety_makes_more_like_it() {
    for variety in unriddle::varieties() {
        assert_eq!(touched(variety.info.kind.name, variety.example, false, &[])["variety"], variety.name);
    }
}

#[test]
fn a_saved_game_opens_with_its_progress() {
    let (givens, state) = (format!("5{}", ".".repeat(80)), format!("53{}", ".".repeat(79)));
    let rows = |cells: &str| (0..9).map(|row| format!("{}\n", &cells[9 * row..][..9])).collect::<String>();
    let opened = open(format!("[Puzzle]\n{}[State]\n{}", rows(&givens), rows(&state)).as_bytes());
    assert_eq!(
        lay("sudoku", &opened["opening"]["game"], false, Value::Null)["targets"][1]["label"],
        "Row 1, column 2, your 3"
    );
}

#[test]
fn an_edit_may_break_the_rules_and_print_can_become_the_players() {
    let broken = touched("sudoku", unriddle::Sudoku::KIND.example, true, &[("put:4", [3.5, 0.5])]);
    assert_eq!(broken["fault"], "two 4s in row 1 (r1c1 and r1c4)");
    let mended = lay("sudoku", &broken["game"], true, json!({"tool": "swap", "at": [3.5, 0.5]}));
    assert_eq!((&mended["fault"], &mended["game"]["attempt"]), (&Value::Null, &json!("...4/..../..../....")));

    let clued = touched(
        "skyscrapers",
        "skyscrapers/...../...../...../...../.....",
        true,
        &[("put:3", [0.5, 1.5]), ("put:2", [0.5, 0.5])],
    );
    assert_eq!(clued["game"]["puzzle"], "skyscrapers/...../3..../...../...../.....");
}

#[test]
fn an_editor_names_the_cells_where_a_number_may_be_the_players() {
    let game = json!({"puzzle": "skyscrapers/...../.1.../...../...../.....", "attempt": ".2./231/31[2]"});
    assert_eq!(lay("skyscrapers", &game, true, Value::Null)["blanks"], json!([[3.5, 1.5], [3.5, 3.5]]));
}

#[test]
fn taps_cycle_a_star_battles_marks_and_letters_move_its_cells() {
    let (puzzle, taps) = (
        unriddle::StarBattle::KIND.example,
        [("cycle", [0.5, 0.5]), ("cycle", [1.5, 0.5]), ("cycle", [1.5, 0.5])],
    );
    assert_eq!(touched("starbattle", puzzle, false, &taps)["game"]["attempt"], "x*../..../..../....");
    let lost = touched("starbattle", puzzle, true, &[("print:B", [0.5, 0.5]), ("print:B", [1.5, 0.5])]);
    assert!(lost["fault"].as_str().unwrap().contains("needs 4 regions"));
    assert_eq!(lost["tools"][1]["name"], "print:A");
}

#[test]
fn a_walker_goes_round_a_corner_but_finds_no_route() {
    let maze = "maze/S0000/11110/00000/01111/0000E";
    assert_eq!(touched("maze", maze, false, &[("walk", [4.5, 4.5])])["game"]["attempt"], "");
    let walked =
        touched("maze", maze, false, &[("walk", [4.5, 0.5]), ("walk", [3.5, 2.5]), ("walk", [4.5, 1.5])]);
    assert_eq!(walked["game"]["attempt"], "0,1 0,2 0,3 0,4 1,4");
    let drawn = touched(
        "maze",
        "maze/S0/1E",
        true,
        &[("open", [0.5, 1.5]), ("wall", [1.5, 0.5]), ("wall", [0.5, 0.5])],
    );
    assert_eq!(drawn["game"]["puzzle"], "maze/S1/0E");
}

#[test]
fn a_cube_tells_how_each_move_turns() {
    let table = touched("cube", "cube/R", false, &[("turn:R'", [0.0; 2])]);
    let turn = &table["turns"][0];
    assert_eq!(
        [&turn["axis"], &turn["layers"], &turn["quarters"]],
        [&json!([1, 0, 0]), &json!([1]), &json!(-1)]
    );
    assert_eq!(table["isFinished"], true);
}

/// A cube's editor outlines the face that was touched last and says how to hold it, which is no part of the game.
fn lasting(mut table: Value) -> Value {
    if table.as_object_mut().unwrap().remove("howToHold").is_some() {
        let is_outline = |part: &Value| part["layer"] == "mark" && part["ink"] == "answer";
        table["drawing"]["parts"].as_array_mut().unwrap().retain(|part| !is_outline(part));
    }
    table
}

#[test]
fn any_tool_anywhere_gives_a_game_that_can_be_laid_again() {
    let mut random = Random::new("touches", 0, 0);
    let others = ["maze hex 2x2 from 0,0 to 1,1/10/00", "maze square 2x2 from 0,0 to 1,1/00/00"];
    for text in kinds().iter().map(|info| info.kind.example).chain(others) {
        let opened = open(text.as_bytes());
        for is_editing in [false, true] {
            let kind = opened["kind"].as_str().unwrap_or_else(|| panic!("{opened}"));
            let mut table = lay(kind, &opened["opening"]["game"], is_editing, Value::Null);
            for _ in 0..200 {
                let tools = table["tools"].as_array().unwrap_or_else(|| panic!("{text}: {table}"));
                let Some(tool) = tools.get(random.between(0.0..tools.len().max(1) as f32) as usize) else {
                    break;
                };
                let mut along =
                    |side: &str| random.between(-1.0..1.0 + table["drawing"][side].as_f64().unwrap() as f32);
                let touch = json!({"tool": tool["name"], "at": [along("columns"), along("rows")]});
                table = lay(kind, &table["game"], is_editing, touch);
                assert_eq!(
                    lasting(lay(kind, &table["game"], is_editing, Value::Null)),
                    lasting(table.clone())
                );
            }
        }
    }
}

#[test]
fn a_picture_opens_with_its_straightened_photo() {
    let grid =
        "sudoku/53..7..../6..195.../.98....6./8...6...3/4..8.3..1/7...2...6/.6....28./...419..5/....8..79";
    let draw = |text: &str| {
        unriddle::draw(&text.parse::<unriddle::Sudoku>().unwrap(), None, unriddle::PictureFormat::Png)
            .unwrap()
    };
    let opened = open(&draw(grid));
    assert_eq!(opened["opening"]["game"]["puzzle"], grid);
    assert!(opened["opening"]["photo"]["url"].as_str().unwrap().starts_with("data:image/jpeg;base64,"));
}

#[test]
fn too_much_is_refused_before_any_work() {
    for request in [
        json!({"count": 1_000_000}),
        json!({"options": {"size": "20000x20000"}}),
        json!({"options": {"mask": "42"}}),
    ] {
        let mut whole = json!({"verb": "generate", "kind": "maze"});
        whole.as_object_mut().unwrap().extend(request.as_object().unwrap().clone());
        let lines = call(json!({"run": {"request": whole}}), b"");
        assert_eq!(lines[0]["code"], "limit", "{request}");
    }
}

#[test]
fn an_option_goes_by_its_label_and_advice_needs_a_field() {
    let request = json!({"verb": "generate", "kind": "sudoku", "options": {"size": "big"}});
    let refusal = call(json!({"run": {"request": request}}), b"").remove(0);
    assert_eq!(refusal["code"], "bad-option");
    assert!(refusal.to_string().contains("Size for sudoku must be a whole number"), "{refusal}");

    let request = json!({"verb": "check"});
    let refusal = call(json!({"run": {"request": request}}), b"cube/R").remove(0);
    assert_eq!(refusal["message"], "there is no attempt to check");
}

#[test]
fn the_catalogue_has_the_presets_of_forms() {
    let kinds = call(json!({"kinds": {}}), b"").remove(0);
    let options =
        kinds["kinds"].as_array().unwrap().iter().flat_map(|kind| kind["options"].as_array().unwrap());
    let presets: Vec<&Value> =
        options.flat_map(|option| option["form"]["presets"].as_array().unwrap()).collect();
    for preset in [["mindcuber", "MindCuber"], ["big-boggle", "Big Boggle"], ["beginner", "Layer by layer"]] {
        assert!(presets.contains(&&json!(preset)), "{preset:?}");
    }
}
