//! What the server sends: a whole body, or the lines of an answer as they come.

use std::convert::Infallible;
use std::pin::Pin;
use std::task::{Context, Poll};

use http_body_util::{Either, Full};
use hyper::StatusCode;
use hyper::body::{Body, Bytes, Frame};
use hyper::header::{CONTENT_TYPE, HeaderValue};
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep_until};
use unriddle::Budget;

pub(super) type Response = hyper::Response<Either<Full<Bytes>, Lines>>;

pub(super) fn with_type(media_type: &'static str, body: Either<Full<Bytes>, Lines>) -> Response {
    let mut response = Response::new(body);
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(media_type));
    response
}

pub(super) fn refusal(status: StatusCode, message: &str) -> Response {
    let line = format!("{}\n", serde_json::json!({"error": message}));
    let mut response = with_type("application/json", Either::Left(line.into()));
    *response.status_mut() = status;
    response
}

/// The body of an answer. Dropping it, as a closed connection does, stops the work.
pub(super) struct Lines {
    receiver: mpsc::Receiver<String>,
    budget: Budget,
    alarm: JoinHandle<()>,
}

impl Lines {
    pub fn new(receiver: mpsc::Receiver<String>, budget: Budget, deadline: Instant) -> Self {
        let late = budget.clone();
        let alarm = tokio::spawn(async move {
            sleep_until(deadline).await;
            late.cancel();
        });
        Self { receiver, budget, alarm }
    }
}

impl Body for Lines {
    type Data = Bytes;
    type Error = Infallible;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Infallible>>> {
        self.receiver.poll_recv(context).map(|line| line.map(|line| Ok(Frame::data((line + "\n").into()))))
    }
}

impl Drop for Lines {
    fn drop(&mut self) {
        self.budget.cancel();
        self.alarm.abort();
    }
}
