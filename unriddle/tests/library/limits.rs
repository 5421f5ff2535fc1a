//! Past a limit comes a refusal that names it, even for an input that never ends.

use std::io::Read;
use std::ops::ControlFlow;

use unriddle::{Budget, Code, Engine, Request, Verb};

use crate::refusal;

#[test]
fn an_endless_line_is_refused() {
    let mut messages = Vec::new();
    let endless = b"maze\n".chain(std::io::repeat(b'1'));
    let note = |response: unriddle::Response| {
        messages.extend(response.message);
        ControlFlow::Continue(())
    };
    Engine::new().run(&Request::new(Verb::Solve), endless, &Budget::unlimited(), note).unwrap();
    assert_eq!(messages, ["line 2 is longer than 128 MiB"]);
}

#[test]
fn each_limit_is_named() {
    for (input, code, named) in [
        (format!("maze\n{}", "1\n".repeat(2_000_001)), Code::Limit, "more than 2 million rows"),
        (format!("maze{}", "/1".repeat(2_000_001)), Code::Limit, "more than 2 million rows"),
        (format!("sudoku/{}", "1".repeat(2 << 20)), Code::Limit, "over 1 MiB"),
        (format!("dice {}", "a".repeat(5 << 20)), Code::Limit, "over 4 MiB"),
        ("1".repeat(49 << 20), Code::Limit, "a row of more than 48 MiB"),
        (format!("maze/S{}", "0".repeat(10_000_000)), Code::Limit, "the limit is 10000000"),
        ("\n".repeat(60_000), Code::NoPuzzle, "hold no puzzle"),
        (
            format!("<opensudoku>{}", "<a b='/>'><!--</a>-->".repeat(100_000)),
            Code::Limit,
            "nests more than 32 deep",
        ),
        (format!("{{\"puzzle\": {}}}", "[".repeat(100_000) + "1"), Code::Syntax, "this JSON is broken"),
    ] {
        let error = refusal(&input);
        assert!(error.code() == code && error.message().contains(named), "{named}: {error}");
    }
}
