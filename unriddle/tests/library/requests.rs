//! Options, limits, budgets and streaming.

use std::ops::ControlFlow;
use std::time::Duration;

use serde_json::json;
use unriddle::{Budget, Code, Engine, Request, Status, Verb};

const EMPTY_4X4: &[u8] = b"sudoku/..../..../..../....";

#[test]
fn a_limit_stops_a_count_or_a_list_and_says_so() {
    let mut request = Request::new(Verb::Count);
    request.limit = Some(3);
    let count = Engine::new().answers(&request, EMPTY_4X4).unwrap().remove(0);
    assert_eq!((&count.facts["count"], &count.facts["exact"]), (&json!("3"), &json!(false)));

    (request.verb, request.all) = (Verb::Solve, true);
    let listed = Engine::new().answers(&request, EMPTY_4X4).unwrap();
    assert_eq!(
        listed.iter().map(|answer| answer.facts.contains_key("solution")).collect::<Vec<_>>(),
        [true, true, true, false]
    );
}

#[test]
fn endless_work_streams_and_stops_when_told() {
    for trace in [false, true] {
        let (mut request, mut heard) = (Request::new(Verb::Solve), 0);
        (request.all, request.trace) = (true, trace);
        let respond = |_| {
            heard += 1;
            if heard < 1000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        Engine::new().run(&request, ".".repeat(81).as_bytes(), &Budget::unlimited(), respond).unwrap();
        assert_eq!(heard, 1000);
    }
}

#[test]
fn running_out_of_time_is_not_no_solution_and_spares_the_next_puzzle() {
    let (budget, mut statuses) = (Budget::unlimited().with_timeout(Duration::ZERO), Vec::new());
    let input = format!("{}\ndice a/a\n", ".".repeat(81));
    let respond = |response: unriddle::Response| {
        statuses.push(response.status);
        ControlFlow::Continue(())
    };
    Engine::new().run(&Request::new(Verb::Count), input.as_bytes(), &budget, respond).unwrap();
    assert_eq!(statuses, [Status::Timeout, Status::Ok]);
}

#[test]
fn options_reach_their_kind_and_are_never_dropped_in_silence() {
    let solve = |name: &str, value: &str, input: &str| {
        let request = Request::new(Verb::Solve).with_option(name, value);
        let answer = Engine::new().answers(&request, input.as_bytes())?.remove(0);
        answer.error().cloned().map_or_else(|| Ok(answer.line().unwrap().to_owned()), Err)
    };
    assert_eq!(solve("from", "0,1", "maze/S0E").unwrap(), "0,1 0,2");
    assert!(solve("to", "0,1", "maze/S1E").unwrap_err().message().contains("(0, 1)"));
    for (name, value, input, code) in [
        ("method", "fast", "maze/S0E", Code::BadOption),
        ("method", "dfs", "sudoku/..../..../..../....", Code::BadOption),
        ("distinct", "faces", "sudoku/..../..../..../....", Code::UnknownOption),
        ("stars", "many", "queens/A", Code::BadOption),
        ("colour", "red", "queens/A", Code::UnknownOption),
    ] {
        let error = solve(name, value, input).unwrap_err();
        assert!(error.code() == code && error.message().contains(name), "{error}");
    }
}

#[test]
fn a_request_is_json_too() {
    let request: Request = serde_json::from_value(
        json!({"verb": "generate", "kind": "cube", "options": {"moves": 3}, "seed": 1}),
    )
    .unwrap();
    let made = serde_json::to_value(&Engine::new().answers(&request, b"").unwrap()[0]).unwrap();
    assert_eq!((&made["status"], &made["kind"], &made["seed"]), (&json!("ok"), &json!("cube"), &json!(1)));
    // The same on every machine.
    assert_eq!(made["scramble"], "D L' F2");
}
