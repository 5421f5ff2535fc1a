//! A book for the page to offer as a download.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use unriddle::book::{Book, Plan};
use unriddle::{Budget, Error};

use super::{limits, wording};

/// A plan's files come only from its caller. A call may bring one, which is the cover's picture.
pub(super) fn made(mut plan: Plan, picture: &[u8], budget: &Budget) -> Result<Value, Error> {
    if let Some(name) = plan.cover_picture.clone().filter(|_| !picture.is_empty()) {
        plan.files.insert(name, picture.to_vec());
    }
    limits::count(plan.puzzle_count().unwrap_or(0) as u64)?;
    let mut batches = plan.chapters.iter().flat_map(|chapter| &chapter.puzzles);
    batches.try_for_each(|batch| limits::options(&batch.options))?;
    let book = Book::new(&plan, budget).map_err(|error| error.worded(&wording::label))?;
    let notes = Vec::from_iter(book.notes().iter().map(|note| note.clone().worded(&wording::label)));
    let [pdf, cover] = [book.pdf(budget)?, book.cover()?].map(|file| BASE64_STANDARD.encode(file));
    Ok(
        json!({"pages": book.page_count(), "pdf": pdf, "cover": cover, "notes": notes, "meets_kdp_rules": book.meets_kdp_rules()}),
    )
}
