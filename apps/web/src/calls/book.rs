//! A book for the page to offer as a download.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use unriddle::book::{Book, Plan};
use unriddle::{Budget, Error};

use super::{limits, wording};

/// A plan's files come only from its caller, and a call brings none, so a plan that names one is refused.
pub(super) fn made(plan: &Plan, budget: &Budget) -> Result<Value, Error> {
    limits::count(plan.puzzle_count().unwrap_or(0) as u64)?;
    let mut batches = plan.chapters.iter().flat_map(|chapter| &chapter.puzzles);
    batches.try_for_each(|batch| limits::options(&batch.options))?;
    let book = Book::new(plan, budget).map_err(|error| error.worded(&wording::label))?;
    Ok(json!({"pages": book.page_count(), "pdf": BASE64_STANDARD.encode(book.pdf(budget)?)}))
}
