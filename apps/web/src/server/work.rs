//! Answers calls within bounds on their size, their time and their number.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use http_body_util::{BodyExt, Either, LengthLimitError, Limited};
use hyper::StatusCode;
use hyper::body::{Body, Incoming};
use tokio::runtime::Handle;
use tokio::sync::{Semaphore, mpsc};
use tokio::time::{Instant, timeout};
use unriddle::{Budget, DiskCache, Engine};

use super::response::{Lines, Response, refusal, with_type};

pub(super) const MOST_AT_WORK: usize = 4;
const MOST_WAITING: usize = 32;
const LARGEST_BODY: usize = 64 << 20;
const TIME_FOR_A_BODY: Duration = Duration::from_secs(10);
/// A caller that takes no line for this long has gone.
const TIME_FOR_A_LINE: Duration = Duration::from_secs(10);
const LINES_AHEAD: usize = 16;

pub(super) struct WorkerPool {
    engine: Engine,
    timeout: Duration,
    queue: Semaphore,
    workers: Arc<Semaphore>,
}

impl WorkerPool {
    pub fn new(timeout: Duration) -> Self {
        let (queue, workers) = (Semaphore::new(MOST_WAITING), Arc::new(Semaphore::new(MOST_AT_WORK)));
        Self { engine: Engine::new(), timeout: timeout.min(Duration::from_secs(86_400)), queue, workers }
    }

    /// A body is read only once there is a worker for it, so waiting calls take no memory.
    pub async fn answer(self: Arc<Self>, body: Incoming) -> Response {
        let too_large = || refusal(StatusCode::PAYLOAD_TOO_LARGE, "a call may have up to 64 MB");
        let busy = || refusal(StatusCode::SERVICE_UNAVAILABLE, "the engine is busy: try again in a moment");
        if body.size_hint().lower() > LARGEST_BODY as u64 {
            return too_large();
        }
        let Ok(place) = self.queue.try_acquire() else { return busy() };
        let Ok(Ok(worker)) = timeout(self.timeout, Arc::clone(&self.workers).acquire_owned()).await else {
            return busy();
        };
        drop(place);
        let message = match timeout(TIME_FOR_A_BODY, Limited::new(body, LARGEST_BODY).collect()).await {
            Ok(Ok(message)) => message.to_bytes(),
            Ok(Err(cause)) if cause.is::<LengthLimitError>() => return too_large(),
            Ok(Err(_)) => return refusal(StatusCode::BAD_REQUEST, "the request broke off"),
            Err(_) => return refusal(StatusCode::REQUEST_TIMEOUT, "the request came too slowly"),
        };
        let (sender, receiver) = mpsc::channel(LINES_AHEAD);
        let (budget, deadline) = (self.budget(&sender), Instant::now() + self.timeout);
        let lines = Lines::new(receiver, budget.clone(), deadline);
        tokio::task::spawn_blocking(move || {
            self.work(&message, &budget, &sender);
            drop(worker);
        });
        with_type("application/jsonl", Either::Right(lines))
    }

    fn budget(&self, sender: &mpsc::Sender<String>) -> Budget {
        let sender = sender.downgrade();
        let budget = crate::reporting(move |line| {
            let _ = sender.upgrade().map(|sender| sender.try_send(line));
        });
        DiskCache::for_user().into_iter().fold(budget, Budget::with_cache)
    }

    fn work(&self, message: &[u8], budget: &Budget, sender: &mpsc::Sender<String>) {
        let send = |line| match Handle::current().block_on(sender.send_timeout(line, TIME_FOR_A_LINE)) {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        };
        let listener = |line| if budget.is_cancelled() { ControlFlow::Break(()) } else { send(line) };
        let fault =
            match catch_unwind(AssertUnwindSafe(|| crate::answer(&self.engine, message, budget, listener))) {
                Ok(()) if !budget.is_cancelled() => return,
                Ok(()) => format!("this took more than {:?}, and was stopped", self.timeout),
                Err(_) => "the engine failed on this".to_owned(),
            };
        let _ = send(serde_json::json!({"error": fault}).to_string());
    }
}
