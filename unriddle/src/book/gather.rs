//! Makes or reads a book's puzzles, with no id twice.
//!
//! Puzzles are made in rounds. Each round is shared among the threads and then sifted in order, so the threads change
//! nothing.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use rayon::prelude::*;
use unriddle_core::wording::counted;
use unriddle_core::{Code, Message, message};

use super::entry::BookPuzzle;
use super::plan::{MOST_PUZZLES, refuse_too_many};
use super::requests::{Requester, id, succeeded};
use super::{Batch, Chapter, Plan, mazes};
use crate::{Error, Grade, Request, Response, Verb, kinds};

/// Each batch takes its own stretch of a seed's puzzles, so that a change to one leaves the others as they were.
pub(super) const INDICES_IN_A_BATCH: u64 = 1_000_000;
/// After so many puzzles in a row that it has made before, a batch is taken to have no others.
const MOST_REPEATS: usize = 300;

/// Each chapter's puzzles, and notes on any that were left out.
pub(super) fn chapters(
    plan: &Plan,
    requester: &Requester<'_>,
) -> Result<(Vec<Vec<BookPuzzle>>, Vec<Message>), Error> {
    let mut taken = plan.exclude_ids.clone();
    for name in &plan.exclude {
        taken.extend(requester.engine.ids(plan.file(name)?).map_err(|error| error.within(name))?);
    }
    let chapters = plan.chapters.iter().enumerate();
    let batches = chapters
        .flat_map(|(index, chapter)| std::iter::repeat(index).zip(chapter.puzzles.iter().enumerate()));
    let mut states: Vec<BatchState<'_>> = (0..)
        .zip(batches)
        .map(|(place, (chapter, (entry, batch)))| BatchState::new(batch, chapter, entry, place))
        .collect();
    let mut notes = Vec::new();
    for state in &mut states {
        let Some(name) = &state.batch.file else { continue };
        state.entries = read(state.batch, name, plan.file(name)?, requester, &mut taken, &mut notes)
            .map_err(|error| error.within(name))?;
    }
    refuse_too_many(states.iter().map(|state| state.entries.len() + state.lack()).sum())?;
    // One puzzle of each batch comes first, so that a bad option is found at once.
    round(plan, &mut states, 1, requester, &mut taken)?;
    while states.iter().any(|state| state.lack() > 0) {
        round(plan, &mut states, MOST_PUZZLES, requester, &mut taken)?;
    }
    let mut chapters: Vec<Vec<BookPuzzle>> = plan.chapters.iter().map(|_| Vec::new()).collect();
    states.into_iter().for_each(|state| chapters[state.chapter].extend(state.entries));
    match chapters.iter().position(Vec::is_empty) {
        Some(chapter) => {
            Err(plan.locate(Code::Infeasible.error("every puzzle is a repeat or is excluded"), chapter, None))
        }
        None => Ok((chapters, notes)),
    }
}

pub(super) fn generate(
    plan: &Plan,
    (chapter, batch): (&Chapter, &Batch),
    first: u64,
    requester: &Requester<'_>,
) -> Result<Response, Error> {
    let order =
        |batch: &Batch| Request { seed: plan.seed.unwrap_or(0), first, ..request(Verb::Generate, batch) };
    if let Some(batch) = mazes::for_print(plan, chapter, batch)? {
        match requester.ask(order(&batch), "") {
            // A maze of a set size may have its grade only with an end inside.
            Err(error) if error.code() == Code::Infeasible => {}
            made => return made,
        }
    }
    let made = requester.ask(order(batch), "")?;
    match gentle_grade(batch, &made) {
        Some(grade) => requester.ask(order(batch).with_option("grade", grade.to_string()), ""),
        None => Ok(made),
    }
}

/// The grade of a puzzle that came out easy or medium by chance. Made to that grade, it may get more clues.
fn gentle_grade(batch: &Batch, made: &Response) -> Option<Grade> {
    let kind = kinds().iter().find(|info| Some(info.kind.name) == made.kind)?;
    let is_free = |name: &&str| !batch.options.contains_key(*name);
    let is_open = ["grade", "rating", "technique", "clues", "minimal"].iter().all(is_free);
    let has_clues = kind.options.iter().any(|option| option.name == "clues");
    Some(made.rating?.grade()).filter(|&grade| is_open && has_clues && grade <= Grade::Medium)
}

/// A batch, and its puzzles so far.
struct BatchState<'a> {
    batch: &'a Batch,
    chapter: usize,
    /// Its place in that chapter.
    entry: usize,
    entries: Vec<BookPuzzle>,
    next_index: u64,
    /// The ids that it has made, whether they were kept or not.
    met: BTreeSet<String>,
    repeats: usize,
}

impl<'a> BatchState<'a> {
    fn new(batch: &'a Batch, chapter: usize, entry: usize, place: u64) -> Self {
        let next_index = place * INDICES_IN_A_BATCH;
        Self { batch, chapter, entry, entries: Vec::new(), next_index, met: BTreeSet::new(), repeats: 0 }
    }

    fn locate(&self, error: Error, plan: &Plan) -> Error {
        plan.locate(error, self.chapter, Some(self.entry))
    }

    /// How many are still to be made.
    fn lack(&self) -> usize {
        self.batch.count.filter(|_| self.batch.file.is_none()).map_or(0, |count| count - self.entries.len())
    }

    fn sift(
        &mut self,
        NewPuzzle { id, entry }: NewPuzzle,
        taken: &mut BTreeSet<String>,
    ) -> Result<(), Error> {
        self.next_index += 1;
        self.repeats = if self.met.insert(id.clone()) { 0 } else { self.repeats + 1 };
        self.entries.extend(entry.filter(|_| taken.insert(id)));
        if self.repeats < MOST_REPEATS {
            return Ok(());
        }
        let (kind, found) = (self.batch.kind.as_deref().unwrap_or_default(), self.entries.len());
        let wanted = found + self.lack();
        Err(Code::Infeasible
            .error(format!(
                "{kind} gave only {} of the {wanted} wanted, and then repeats",
                counted(found, "new puzzle")
            ))
            .with_advice("ask for fewer, or for larger ones"))
    }
}

struct NewPuzzle {
    id: String,
    /// Nothing, if the id was taken before the round began.
    entry: Option<BookPuzzle>,
}

fn request(verb: Verb, batch: &Batch) -> Request {
    Request { kind: batch.kind.clone(), options: batch.options.clone(), ..Request::new(verb) }
}

/// Makes what each batch lacks, up to `most` of each.
fn round(
    plan: &Plan,
    states: &mut [BatchState<'_>],
    most: usize,
    requester: &Requester<'_>,
    taken: &mut BTreeSet<String>,
) -> Result<(), Error> {
    let wanted = |(place, state): (usize, &BatchState<'_>)| {
        std::iter::repeat(place).zip(state.next_index..).take(state.lack().min(most))
    };
    let orders: Vec<(usize, u64)> = states.iter().enumerate().flat_map(wanted).collect();
    let make = |state: &BatchState<'_>, first: u64| {
        let made = generate(plan, (&plan.chapters[state.chapter], state.batch), first, requester)?;
        let id = id(&made);
        let entry = (!taken.contains(&id)).then(|| requester.entry(made)).transpose()?;
        entry.iter().for_each(|_| requester.count_one_finished());
        Ok(NewPuzzle { id, entry })
    };
    // Some puzzles take a thousand times as long as others, so each is a task of its own.
    let made: Vec<NewPuzzle> = orders
        .par_iter()
        .with_max_len(1)
        .map(|&(place, index)| make(&states[place], index).map_err(|error| states[place].locate(error, plan)))
        .collect::<Result<_, _>>()?;
    for ((place, _), made) in orders.into_iter().zip(made) {
        states[place].sift(made, taken).map_err(|error| states[place].locate(error, plan))?;
    }
    Ok(())
}

/// The user's own puzzles. Any that is not a proper puzzle is an error, since a book must not lose one unseen.
fn read(
    batch: &Batch,
    name: &str,
    file: &[u8],
    requester: &Requester<'_>,
    taken: &mut BTreeSet<String>,
    notes: &mut Vec<Message>,
) -> Result<Vec<BookPuzzle>, Error> {
    let (mut found, mut repeats, mut ordinal) = (Vec::new(), Vec::new(), 0);
    requester.each(request(Verb::Read, batch), file, |response: Response| {
        ordinal += 1;
        let place = response
            .input_line
            .map_or(format!("puzzle {ordinal}"), |line| format!("the puzzle at line {line}"));
        if response.error().is_some() || taken.insert(id(&response)) {
            notes.extend(response.notes.iter().map(|note| message!("In {name}, {place}: ", note.clone())));
            found.push((place, response));
        } else {
            repeats.push(place);
        }
        let is_full = found.len() == batch.count.unwrap_or(MOST_PUZZLES + 1);
        if is_full { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    refuse_too_many(found.len())?;
    notes.extend(repeats.first().map(|first| {
        message!(
            "In {name}, left out as repeated or excluded: ",
            counted(repeats.len(), "puzzle"),
            ", starting with {first}."
        )
    }));
    let count = found.len();
    let entry = |(place, response): (String, Response)| {
        let entry = succeeded(response).and_then(|response| requester.entry(response));
        requester.count_one_finished();
        entry.map_err(|error| if error.faults()[0].position.is_some() { error } else { error.within(&place) })
    };
    let entries: Vec<Result<BookPuzzle, Error>> = found.into_par_iter().with_max_len(1).map(entry).collect();
    let entries = entries.into_iter().collect::<Result<_, _>>()?;
    match batch.count {
        Some(wanted) if count < wanted => {
            Err(Code::Infeasible.error(format!("the count is {wanted}, and only {count} are new")))
        }
        _ => Ok(entries),
    }
}
