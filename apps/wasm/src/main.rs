//! The engine for the static site. It runs in a worker, and answers the same calls as the server.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use unriddle::Engine;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post(line: &str);
}

/// Answers one call, and posts each line to the worker's owner. The owner cancels by ending the worker.
#[wasm_bindgen]
pub fn answer(message: &[u8]) {
    static ENGINE: LazyLock<Engine> = LazyLock::new(Engine::new);
    let budget = unriddle_web::reporting(|line| post(&line));
    unriddle_web::answer(&ENGINE, message, &budget, |line| {
        post(&line);
        ControlFlow::Continue(())
    });
}

fn main() {}
