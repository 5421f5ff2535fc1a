//! Does a query's task with one puzzle, in the same way for every kind.

use std::ops::ControlFlow;

use unriddle_core::{Code, Count, Error, Search};

use super::advise;
use super::subject::Subject;
use crate::Response;
use crate::adapter::AnySolution;
use crate::command::{Context, Query, Task};
use crate::response::SharedSink;

/// The last response about a puzzle. Any that come before it go to `send`.
pub(super) fn answer(
    subject: &Subject<'_>,
    query: &Query<'_>,
    context: &Context<'_>,
    search: &mut Search<'_>,
    send: SharedSink<'_>,
) -> Result<Response, Error> {
    let (puzzle, name) = (subject.puzzle(), subject.kind_name());
    let not_in_words = || Code::Unsupported.error(format!("{name} cannot be set in words"));
    Ok(match query.task {
        Task::Solve { .. } => match &subject.parsed.doubt {
            Some(doubt) if context.is_for_a_machine => return Err(doubt.clone()),
            _ => subject.solved(&puzzle.solve(search)?),
        },
        Task::List { limit, .. } => list_solutions(subject, limit, search, send)?,
        Task::Count { limit } => {
            subject.count(&puzzle.count(limit, search).ok_or_else(|| uncountable(name))??)
        }
        Task::Write { format } => subject.written(format, search)?,
        Task::Draw => subject.board(),
        Task::Open => subject.opened(),
        Task::Advise { ask, attempt, colours } => {
            advise::advise(subject, ask, attempt, colours, &query.fixes, context, search)?
        }
        Task::Grade => advise::grade(subject, search)?,
        Task::Prompt => subject.prompt(puzzle.prompt().ok_or_else(not_in_words)?),
        Task::Verify { reply, with_credit } => {
            let reply = reply.ok_or_else(|| Code::Missing.error("there is no reply to verify"))?;
            let score = puzzle.verify(&String::from_utf8_lossy(reply), with_credit, search);
            subject.scored(&score.ok_or_else(not_in_words)??)
        }
    })
}

fn uncountable(kind: &str) -> Error {
    Code::Unsupported.error(format!("the solutions of a {kind} cannot be counted or listed"))
}

fn list_solutions(
    subject: &Subject<'_>,
    limit: Option<u64>,
    search: &mut Search<'_>,
    send: SharedSink<'_>,
) -> Result<Response, Error> {
    let mut found = 0u64;
    let mut visit = |solution: &AnySolution<'_>, as_picture| {
        found += 1;
        send(subject.one_of_many(solution, found, as_picture))?;
        if limit.is_some_and(|limit| found >= limit) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    match subject.puzzle().list(search, &mut visit).ok_or_else(|| uncountable(subject.kind_name()))? {
        Err(error) if error.is_out_of_budget() => {
            return Err(Code::Timeout.error(format!("out of time after listing {found} solutions")));
        }
        listed => listed?,
    }
    let reason = (found == 0).then(|| match search.untraced(|search| subject.puzzle().solve(search)) {
        Err(error) if error.is_unsolvable() => error.to_string(),
        _ => "the search found none".to_owned(),
    });
    Ok(subject.total(&Count::limited(found.into(), limit), reason))
}
