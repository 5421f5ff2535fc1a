//! The methods of grid puzzles, and searches that are recorded for a player.

use std::collections::BTreeMap;

use serde_json::Value;
use unriddle::{Detail, Engine, Request, Response, Status, Verb, kinds};

/// Small enough to list, each with several solutions or none.
const GRIDS: [&str; 8] = [
    "sudoku/1.../..../..../....",
    "sudoku/12../..../...3/...4",
    "sudoku/12../..../..3./..4.",
    "starbattle 1/AAAAA/BBBBB/CCCCC/DDDDD/EEEEE",
    "starbattle 1/ABBB/CBBB/DDDD/DDDD",
    "skyscrapers/..2.../....../.....2/....../3...../...2..",
    "calcudoku/cage 6+ r1c1 r1c2 r1c3/cage 2- r2c1 r2c2/cage 2 r2c3/cage 6x r3c1 r3c2 r3c3",
    "sudoku/4.../..1./.3../...2",
];

fn solving(method: &str) -> Request {
    Request::new(Verb::Solve).with_option("method", method)
}

fn answers(request: &Request, input: &str) -> Vec<Response> {
    Engine::new().answers(request, input.as_bytes()).unwrap()
}

fn recorded(mut request: Request, input: &str) -> Value {
    (request.record, request.detail) = (true, Detail::View);
    let [response] = answers(&request, input).try_into().unwrap();
    unriddle::play::recording(&response).unwrap()
}

/// What a player has at the first solution: the list, and the text that is drawn under each key.
fn at_the_solution(recording: &Value) -> (Vec<&str>, BTreeMap<usize, String>) {
    let number = |value: &Value| value.as_u64().unwrap() as usize;
    let text = |value: &Value| recording["texts"][number(value)].as_str().unwrap();
    let (mut list, mut drawn) = (Vec::new(), BTreeMap::new());
    for step in recording["steps"].as_array().unwrap() {
        for change in step.as_array().unwrap()[3..].iter().map(|change| change.as_array().unwrap()) {
            match change[0].as_str().unwrap() {
                "l" => list.clear(),
                "i" => list.insert(number(&change[1]), text(&change[2])),
                "r" => _ = list.remove(number(&change[1])),
                "d" => {
                    let texts = change[2..]
                        .iter()
                        .filter_map(|part| recording["parts"][number(part)]["text"].as_str());
                    drawn.insert(number(&change[1]), texts.collect());
                }
                _ => {}
            }
        }
        if text(&step[0]) == "solution" {
            return (list, drawn);
        }
    }
    panic!("no step is a solution")
}

#[test]
fn backtracking_lists_the_solutions_that_the_default_does_and_in_order() {
    let with_methods = kinds().iter().filter(|info| {
        info.options.iter().any(|option| option.choices.iter().any(|(word, _)| word == "infer"))
    });
    let examples: Vec<&str> = with_methods.map(|info| info.kind.example).collect();
    assert!(examples.len() >= 5);
    for text in GRIDS.into_iter().chain(examples) {
        let listed = |mut request: Request| {
            request.all = true;
            let responses = answers(&request, text);
            assert!(responses.iter().all(|response| response.status != Status::Invalid), "{responses:?}");
            let found = responses.iter().filter(|response| response.status == Status::Ok);
            found.filter_map(|response| response.line().map(str::to_owned)).collect::<Vec<_>>()
        };
        let mut expected = listed(Request::new(Verb::Solve));
        expected.sort();
        assert_eq!(listed(solving("backtrack")), expected, "{text}");
    }
}

#[test]
fn nodes_and_retreats_are_those_of_the_trace_and_come_only_with_a_method() {
    for (text, method) in GRIDS.into_iter().flat_map(|text| [(text, "backtrack"), (text, "infer")]) {
        let mut request = solving(method);
        let untraced = answers(&request, text).remove(0).facts;
        request.trace = true;
        let mut steps = answers(&request, text);
        assert_eq!(steps.pop().unwrap().facts, untraced, "{text}");
        let actions: Vec<&Value> = steps.iter().map(|step| &step.facts["step"]["action"]).collect();
        let solution = actions.iter().position(|&action| action == "solution");
        for (key, action) in [("nodes", "guess"), ("retreats", "retreat")] {
            let count = |end: usize| Value::from(actions[..end].iter().filter(|&&one| one == action).count());
            assert_eq!(untraced[key], count(actions.len()), "{text}");
            assert_eq!(untraced.get(&format!("{key}_to_solution")), solution.map(count).as_ref(), "{text}");
        }
        assert!(!answers(&Request::new(Verb::Solve), text)[0].facts.contains_key("nodes"));
    }
}

#[test]
fn a_recording_of_a_grid_draws_its_solution() {
    let text = "skyscrapers/..2.../....../.....2/....../3...../...2..";
    for method in ["backtrack", "infer"] {
        let rows = answers(&solving(method), text).remove(0).facts["solution"].clone();
        let solution: String = rows.as_array().unwrap().iter().filter_map(Value::as_str).collect();
        let recording = recorded(solving(method), text);
        assert_eq!(at_the_solution(&recording).1.into_values().collect::<String>(), solution, "{method}");
    }
}

#[test]
fn a_recording_of_a_maze_has_its_stack_or_queue() {
    for (method, expected) in [
        ("bfs", &["(2, 0)", "(1, 1)", "(0, 2)"][..]),
        ("dfs", &["(1, 1)", "(2, 1)", "(2, 0)", "(1, 0)", "(0, 0)"]),
        ("astar", &["(0, 1): 2", "(2, 0): 4"]),
    ] {
        let recording = recorded(solving(method), "maze/S00/0E1/001");
        assert_eq!(at_the_solution(&recording).0, expected, "{method}");
    }
}

#[test]
fn a_long_recording_is_cut_and_a_long_search_is_stopped() {
    let mut request = solving("backtrack");
    request.all = true;
    let recording = recorded(request, &".".repeat(81));
    assert_eq!((recording["steps"].as_array().unwrap().len(), &recording["isCut"]), (40_000, &true.into()));
    assert!(recording["answer"].is_null());
}
