//! What a player may ask beside a hint: every step now, why not, and practice. Debug builds audit each step.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use unriddle::{Budget, Cell, Engine, KindInfo, Level, Request, Verb, kinds};

fn ask(request: &Request, puzzle: &str) -> Value {
    let mut last = Value::Null;
    let mut keep = |response| {
        last = json!(response);
        std::ops::ControlFlow::Continue(())
    };
    match Engine::new().run(request, &mut puzzle.as_bytes(), &Budget::unlimited(), &mut keep) {
        Ok(()) => last,
        Err(error) => json!({"message": error.to_string()}),
    }
}

fn grids() -> impl Iterator<Item = &'static KindInfo> {
    kinds().iter().filter(|info| !info.techniques.is_empty() && info.verbs.contains(&Verb::Count))
}

/// A puzzle in the position for its easiest hard technique.
fn exercise(info: &KindInfo) -> (&'static str, Value) {
    let technique =
        info.techniques.iter().find(|it| it.rating.tenths() >= 26).expect("a hard technique").name;
    let mut request =
        Request::new(Verb::Generate).with_kind(info.kind.name).with_option("technique", technique);
    request.practice = true;
    (technique, ask(&request, ""))
}

fn hint(made: &Value, change: impl FnOnce(&mut Request)) -> Value {
    let mut request = Request::new(Verb::Hint).with_level(Level::Deduction);
    request = request.with_attempt(made["attempt"].as_str().unwrap_or_else(|| panic!("{made}")));
    change(&mut request);
    ask(&request, made["puzzle"].as_str().unwrap())
}

fn is_in_the_solution(made: &Value, fact: &Value) -> bool {
    let [row, column, value] = [0, 1, 2].map(|part| fact[part].as_u64().unwrap() as usize);
    let sign = made["solution"][row].as_str().unwrap().chars().nth(column).unwrap();
    "*#".contains(sign) || sign.to_digit(36) == Some(value as u32)
}

#[test]
fn practice_starts_with_its_technique_and_all_steps_from_there_are_true() {
    for info in grids() {
        let (technique, made) = exercise(info);
        assert_eq!(hint(&made, |_| {})["steps"][0]["technique"], technique);
        let all = hint(&made, |request| request.all = true);
        let steps = all["steps"].as_array().unwrap();
        assert_eq!(steps[0]["technique"], technique);
        assert!(steps.is_sorted_by_key(|step| step["rating"].as_f64()), "{all}");
        for step in steps {
            assert!(step["places"].as_array().unwrap().iter().all(|fact| is_in_the_solution(&made, fact)));
            assert!(
                !step["eliminates"].as_array().unwrap().iter().any(|fact| is_in_the_solution(&made, fact))
            );
        }
    }
}

#[test]
fn every_single_is_listed_once() {
    let mut request = Request::new(Verb::Hint);
    request.all = true;
    let all = ask(&request, "sudoku/4.23/3214/2341/14.2");
    let mut places: Vec<String> =
        all["steps"].as_array().unwrap().iter().map(|it| it["places"].to_string()).collect();
    places.sort();
    assert_eq!(places, ["[[0,1,1]]", "[[3,2,3]]"]);
}

#[test]
fn why_not_has_a_reason_for_every_wrong_value_and_none_for_the_right_one() {
    for info in grids() {
        let made = json!({"puzzle": info.kind.example, "solution": ask(&Request::new(Verb::Solve), info.kind.example)["solution"]});
        let rows: Vec<String> = serde_json::from_value(made["solution"].clone()).unwrap();
        let numbers: BTreeSet<u32> = rows.concat().chars().filter_map(|sign| sign.to_digit(10)).collect();
        let has_marks = numbers.is_empty();
        for Cell { row, column } in Cell::all(rows.len(), rows[0].len()) {
            for value in numbers.iter().copied().chain(has_marks.then_some(1)) {
                let mut request = Request::new(Verb::Hint);
                let named = if has_marks { "*".to_owned() } else { value.to_string() };
                request.why_not = Some(format!("r{}c{}={named}", row + 1, column + 1));
                let answer = ask(&request, info.kind.example);
                let refusal = answer["message"].as_str().unwrap_or_default();
                if refusal.contains("is given as") || refusal.contains("is a block") {
                    continue;
                }
                let step = &answer["steps"][0];
                assert_eq!(
                    step["technique"] == "no objection",
                    is_in_the_solution(&made, &json!([row, column, value])),
                    "{answer}"
                );
                assert!(
                    step["text"].is_string()
                        && (step["technique"] != "contradiction" || step["proof"] != json!([]))
                );
            }
        }
    }
}

#[test]
fn a_question_that_makes_no_sense_is_refused_with_its_cause() {
    let refusal = |question: &str, puzzle: &str| {
        let mut request = Request::new(Verb::Hint);
        request.why_not = Some(question.to_owned());
        ask(&request, puzzle)["message"].as_str().unwrap().to_owned()
    };
    let sudoku = "sudoku/4.../..1./.3../...2";
    assert_eq!(refusal("r5c1=1", sudoku), "a 4×4 grid has no r5c1");
    assert_eq!(refusal("r1c2=7", sudoku), "name a number from 1 to 4, as in r1c2=1");
    assert!(refusal("six", sudoku).contains("such as r1c2=6"));
    assert!(refusal("r1c1=1", "cube/R U").contains("only for a grid puzzle"));
}

#[test]
fn notes_that_only_give_way_to_a_slip_are_no_further_mistakes() {
    let request = Request::new(Verb::Check).with_attempt(".2[3][3]/[3].../[12].[4][14]/[1][14][34].");
    let review = ask(&request, "sudoku/4.../..1./.3../...2");
    let cells: Vec<&Value> = review["mistakes"].as_array().unwrap().iter().map(|it| &it["cell"]).collect();
    assert_eq!(cells, [&json!([0, 1])]);
}
