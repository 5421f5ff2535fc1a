//! Any bytes as puzzles of any kind, in any format. Whatever is read must read back the same.

#![no_main]

use std::ops::ControlFlow;
use std::time::Duration;

use libfuzzer_sys::fuzz_target;
use unriddle::{Budget, Engine, Request, Verb, is_picture, kinds};

/// The puzzles that were read, in the text form.
fn read(request: &Request, input: &[u8]) -> Vec<String> {
    let (budget, mut puzzles) = (Budget::unlimited().with_timeout(Duration::from_millis(200)), Vec::new());
    let keep = |response: unriddle::Response| {
        let message = response.message.unwrap_or_default();
        assert!(!message.contains(char::is_control), "{message:?}");
        puzzles.extend(response.facts.get("puzzle").and_then(|text| text.as_str()).map(str::to_owned));
        ControlFlow::Continue(())
    };
    Engine::new().run(request, input, &budget, keep).expect("the request is sound");
    puzzles
}

fuzz_target!(|input: &[u8]| {
    if is_picture(input) {
        return;
    }
    let (plain, told) = (Request::new(Verb::Read), kinds()[input.len() % kinds().len()].kind.name);
    let puzzles = [read(&plain, input), read(&plain.clone().with_kind(told), input)].concat();
    // Dice take any character for a letter, but their text form cannot hold every separator, bracket or invisible one.
    let is_odd =
        |mark: char| matches!(mark, ',' | ';' | '[' | ']') || !(mark.is_ascii() || mark.is_alphanumeric());
    for puzzle in puzzles.iter().filter(|puzzle| !(puzzle.starts_with("dice") && puzzle.contains(is_odd))) {
        assert_eq!(read(&plain, puzzle.as_bytes()), [puzzle.as_str()]);
    }
});
