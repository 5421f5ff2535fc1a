//! Any bytes as an attempt at each kind's example.

#![no_main]

use libfuzzer_sys::fuzz_target;
use unriddle::{Engine, Request, Verb, is_picture, kinds};

fuzz_target!(|attempt: &[u8]| {
    if is_picture(attempt) {
        return;
    }
    let request = Request::new(Verb::Check).with_attempt(attempt.to_vec());
    for info in kinds() {
        let answers =
            Engine::new().answers(&request, info.kind.example.as_bytes()).expect("the request is sound");
        assert_eq!(answers.len(), 1);
    }
});
