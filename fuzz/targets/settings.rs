//! Any bytes as the files that options name: a config, a book's plan, a robot, a set of dice, maze scenarios, a word list
//! and a list of ids.

#![no_main]

use libfuzzer_sys::fuzz_target;
use unriddle::book::Plan;
use unriddle::cube::{Minimise, Robot};
use unriddle::maze::Config;
use unriddle::{Engine, Request, Verb, is_picture};
use unriddle_fuzz::ask;
use unriddle_text::{decode, settings};

fuzz_target!(|file: &[u8]| {
    let text = decode(file);
    assert_eq!(settings(&text).matches('\n').count(), text.matches('\n').count());
    let _ = text.parse::<Config>();
    let _ = text.parse::<Plan>().map(|plan| plan.puzzle_count());
    let _ = Robot::new(&text, "", Minimise::default());
    ask(&Request::new(Verb::Read).with_option("dice", &*text), b"word");
    ask(&Request::new(Verb::Words).with_option("dice", "boggle-new"), file);
    ask(&Request::new(Verb::Solve).with_option("scenarios", &*text), b"maze/S00/010/00E");
    if !is_picture(file) {
        let _ = Engine::new().ids(file);
    }
});
