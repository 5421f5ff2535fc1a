//! What the targets share.

use std::ops::ControlFlow;
use std::sync::LazyLock;
use std::time::Duration;

use unriddle::{Budget, Engine, Request, Response};

static ENGINE: LazyLock<Engine> = LazyLock::new(Engine::new);

/// The responses that come in a short while, or none to a bad request.
pub fn ask(request: &Request, input: &[u8]) -> Vec<Response> {
    ask_within(200, request, input)
}

/// No message may drive a terminal.
pub fn ask_within(milliseconds: u64, request: &Request, input: &[u8]) -> Vec<Response> {
    let budget = Budget::unlimited().with_timeout(Duration::from_millis(milliseconds));
    let mut responses = Vec::new();
    let _ = ENGINE.run(request, input, &budget, |response| {
        let message = response.message.as_deref().unwrap_or_default();
        assert!(!message.contains(char::is_control), "{message:?}");
        responses.push(response);
        if responses.len() < 1000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    responses
}
