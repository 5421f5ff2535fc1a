//! Does a task while its search is recorded for a player.

use std::ops::ControlFlow;
use std::sync::Arc;

use unriddle_core::{Budget, Code, Error, OutOfBudget, Search, Step, message};

use super::subject::{Subject, step_response};
use crate::command::Task;
use crate::recording::Recorder;
use crate::response::SharedSink;
use crate::view::View;
use crate::{Response, Status};

/// How much work, in ticks, is spent on the answer of a search whose recording was cut. It is a second or two.
const WORK_AFTER_A_CUT: u64 = 3_000_000;

type Work<'a> = &'a dyn Fn(&mut Search<'_>, SharedSink<'_>) -> Result<Response, Error>;

/// The answer with its recording. If the task is traced as well, every step is sent, and the search runs to its end.
pub(super) fn answer(
    subject: &Subject<'_>,
    task: Task<'_>,
    budget: &Budget,
    work: Work<'_>,
    send: SharedSink<'_>,
) -> Response {
    let mut board = subject.puzzle().draw();
    // The kinds with techniques are those whose steps name cells as r1c2.
    board.is_numbered = !subject.kind.info().techniques.is_empty();
    let (is_traced, mut recorder) = (task.is_traced(), Recorder::new(board));
    // The solutions of a list are in the recording.
    let keep_back = |_| ControlFlow::Continue(());
    let others: SharedSink<'_> =
        if matches!(task, Task::List { .. }) && !is_traced { &keep_back } else { send };
    let mut tracer = |step: Step| match recorder.add(&step) {
        _ if is_traced => send(step_response(subject.kind_name(), &step, subject.detail)),
        flow => flow,
    };
    let worded = |search: &mut Search<'_>| {
        let response = work(search, others).unwrap_or_else(|error| subject.failure(error));
        subject.with_effort(response, search)
    };
    let mut response = worded(&mut Search::new(budget).traced(&mut tracer).recorded());
    if recorder.is_cut && !is_traced {
        let again = Search::new(budget).within(WORK_AFTER_A_CUT, |search| {
            Some(worded(search)).filter(|response| response.status != Status::Timeout).ok_or(OutOfBudget)
        });
        response = match again {
            Ok(Some(response)) => response,
            Ok(None) => unfinished(subject),
            Err(OutOfBudget) => subject.failure(OutOfBudget.into()),
        };
    }
    if recorder.has_list && response.view.is_some() {
        response.recording = Some(Arc::new(recorder.finish(subject.puzzle().caption(), &response)));
    } else if response.status == Status::Ok && !is_traced {
        let refusal = Code::Unsupported.error("this search has no stack or queue to play");
        return subject.failure(refusal.with_advice("explain gives the steps of the solution"));
    }
    response
}

fn unfinished(subject: &Subject<'_>) -> Response {
    let words = message!("The search goes on for much longer, so it was stopped before its end.");
    Response { view: Some(View::of_lines([words])), ..Response::ok(Some(subject.kind_name())) }
}
