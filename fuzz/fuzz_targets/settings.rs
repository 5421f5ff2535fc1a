//! Any bytes as the files that options name: a config, TOML, a set of dice, maze scenarios, and a list of ids.

#![no_main]

use libfuzzer_sys::fuzz_target;
use unriddle::maze::Config;
use unriddle::{Engine, Request, Verb, is_picture};
use unriddle_core::text::{decode, settings};

fuzz_target!(|file: &[u8]| {
    let (text, engine) = (decode(file), Engine::new());
    let _ = text.parse::<Config>();
    assert_eq!(settings(&text).matches('\n').count(), text.matches('\n').count());
    let _ = engine.answers(&Request::new(Verb::Read).with_option("dice", &*text), b"word");
    let _ = engine.answers(&Request::new(Verb::Solve).with_option("scenarios", &*text), b"maze/S00/010/00E");
    if !is_picture(file) {
        let _ = engine.ids(file);
    }
});
