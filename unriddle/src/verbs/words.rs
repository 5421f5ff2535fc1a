//! Answers `words`: which lines of a word list a set of dice can spell.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::io::Read;

use unriddle_core::wording::counted;
use unriddle_core::{Budget, Code, Error, IndirectSort, Puzzle, Search, facts};
use unriddle_dice::{Dice, Speller, WordOptions};

use crate::pieces::in_lines;
use crate::response::Sink;
use crate::view::View;
use crate::{Detail, Response};

const KIND: Option<&str> = Some(Dice::KIND.name);

pub(crate) fn answer(
    options: &WordOptions,
    input: &mut dyn Read,
    detail: Detail,
    budget: &Budget,
    sink: Sink<'_>,
) -> Result<(), Error> {
    let speller = Speller::new(options)?;
    let (mut found, tried) = match spelled(&speller, input, &mut Search::new(budget)) {
        Ok(outcome) => outcome,
        Err(error) => {
            let _ = sink(Response::failure(KIND, error));
            return Ok(());
        }
    };
    if found.is_empty() {
        let message = format!("the dice spell nothing in this list of {}", counted(tried, "word"));
        let view = detail.has_view().then(|| View::of_lines([format!("# {message}")]));
        let _ = sink(Response { view, ..Response::ok(KIND) }.unsolvable(message));
    }
    found.indirect_sort_by_key(|&(_, length)| Reverse(length));
    let mut seen = HashSet::with_capacity(found.len());
    let _ =
        found.iter().filter(|(word, _)| seen.insert(word.to_lowercase())).try_for_each(|(word, length)| {
            let mut response = Response { line: Some(word.clone()), ..Response::ok(KIND) };
            if detail.has_facts() {
                response.facts = facts([("word", word.as_str().into()), ("length", (*length).into())]);
            }
            response.view = detail.has_view().then(|| View::of_lines([word.clone()]));
            sink(response)
        });
    Ok(())
}

/// The words that can be spelled, each with its length, and how many were tried.
fn spelled(
    speller: &Speller,
    input: &mut dyn Read,
    search: &mut Search<'_>,
) -> Result<(Vec<(String, usize)>, usize), Error> {
    let (mut found, mut tried) = (Vec::new(), 0);
    let unreadable = |cause| Code::Io.error(format!("the word list cannot be read: {cause}"));
    in_lines(input, unreadable, |lines| {
        let words =
            lines.iter().map(|line| line.typed()).filter(|word| !word.is_empty() && !word.starts_with('#'));
        tried += words.clone().count();
        found.extend(speller.filter(words.map(str::to_owned), search)?);
        Ok(())
    })?;
    if tried == 0 { Err(Code::NoPuzzle.error("the word list holds no words")) } else { Ok((found, tried)) }
}
