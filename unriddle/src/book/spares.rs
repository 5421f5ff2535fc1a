//! Puzzles like the book's own that are not in it, so that its lessons give no answer away.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::entry::BookPuzzle;
use super::gather::{self, INDICES_IN_A_BATCH};
use super::requests::Requester;
use super::{Batch, Chapter, Plan};
use crate::{Error, OutOfBudget, varieties};

/// A batch has one spare for so many puzzles, within these bounds.
const PUZZLES_FOR_A_SPARE: usize = 4;
const SPARES_IN_A_BATCH: [usize; 2] = [2, 5];

pub(super) fn made(
    plan: &Plan,
    entries: &[&BookPuzzle],
    requester: &Requester<'_>,
) -> Result<Vec<BookPuzzle>, Error> {
    let own = entries.iter().filter(|entry| !entry.is_made).map(|entry| (&plan.chapters[0], like(entry)));
    let planned =
        plan.chapters.iter().flat_map(|chapter| std::iter::repeat(chapter).zip(chapter.puzzles.clone()));
    let mut batches: Vec<(&Chapter, Batch)> = Vec::new();
    for (chapter, batch) in planned.filter(|(_, batch)| batch.file.is_none()).chain(own) {
        match batches
            .iter_mut()
            .find(|(_, known)| (&known.kind, &known.options) == (&batch.kind, &batch.options))
        {
            Some((_, known)) => {
                known.count = known.count.zip(batch.count).map(|(first, second)| first + second)
            }
            None => batches.push((chapter, batch)),
        }
    }
    let orders = batches.iter().flat_map(|(chapter, batch)| {
        let [fewest, most] = SPARES_IN_A_BATCH;
        let count = (batch.count.unwrap_or(0) / PUZZLES_FOR_A_SPARE).clamp(fewest, most);
        // No batch comes to the end of its indices.
        (1..=count as u64).map(move |back| ((*chapter, batch), INDICES_IN_A_BATCH - back))
    });
    let make = |&(batch, index): &_| requester.entry(gather::generate(plan, batch, index, requester)?);
    let spares: Vec<_> = orders.collect::<Vec<_>>().par_iter().with_max_len(1).map(make).collect();
    // Time must not change the book. But a user's own puzzle may be of a size or a grade that cannot be made.
    if spares.iter().any(|spare| spare.as_ref().is_err_and(Error::is_out_of_budget)) {
        return Err(OutOfBudget.into());
    }
    let taken: BTreeSet<&str> = entries.iter().map(|entry| entry.id.as_str()).collect();
    Ok(spares.into_iter().flatten().filter(|spare| !taken.contains(spare.id.as_str())).collect())
}

/// An easy puzzle of the variety and size of a user's own. One of its grade might take minutes to make.
fn like(entry: &BookPuzzle) -> Batch {
    let (kind, board) = (varieties::name_of(entry.kind.kind.name, &entry.text), entry.puzzle.scene.board());
    let mut batch = Batch { kind: Some(kind.to_owned()), count: Some(1), ..Batch::default() };
    if !entry.techniques.is_empty() {
        let size = board.rows.max(board.columns);
        batch.options.extend([("size".to_owned(), size.into()), ("grade".to_owned(), "easy".into())]);
    }
    batch
}
