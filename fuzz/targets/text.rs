//! Any bytes as puzzles of any kind, in any format. Whatever is read must read back the same.

#![no_main]

use libfuzzer_sys::fuzz_target;
use unriddle::{Request, Response, Verb, is_picture, kinds};
use unriddle_fuzz::ask;

/// The puzzles that were read, in the text form.
fn read(request: &Request, input: &[u8]) -> Vec<String> {
    let text = |response: &Response| Some(response.facts.get("puzzle")?.as_str()?.to_owned());
    ask(request, input).iter().filter_map(text).collect()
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
