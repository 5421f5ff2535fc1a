//! Any bytes as an answer to each kind's example: a player's attempt, a model's reply, and a game in the web app.

#![no_main]

use libfuzzer_sys::fuzz_target;
use unriddle::play::{Game, Touch, lay};
use unriddle::{Request, Verb, is_picture, kinds};
use unriddle_fuzz::ask;

fuzz_target!(|attempt: &[u8]| {
    if is_picture(attempt) {
        return;
    }
    let text = String::from_utf8_lossy(attempt).into_owned();
    let (rest, tool) = text.rsplit_once('\n').unwrap_or((&text, "put:1"));
    let touch = Touch { tool: tool.to_owned(), at: [(attempt.len() % 7) as f32, 1.5], ..Touch::default() };
    for kind in kinds().iter().map(|info| &info.kind) {
        for verb in [Verb::Check, Verb::Verify] {
            let request = Request::new(verb).with_attempt(attempt.to_vec());
            assert_eq!(ask(&request, kind.example.as_bytes()).len(), 1);
        }
        let game = |puzzle: &str, attempt: &str| Game {
            puzzle: puzzle.to_owned(),
            attempt: attempt.to_owned(),
            ..Game::default()
        };
        let _ = lay(kind.name, game(kind.example, rest), false, Some(&touch));
        let _ = lay(kind.name, game(rest, ""), true, Some(&touch));
    }
});
