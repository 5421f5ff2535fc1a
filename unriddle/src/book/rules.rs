//! The rules of a variety, whose words differ a little with the size of a puzzle.

use std::cmp::Reverse;

use unriddle_core::IndirectSort;

use super::entry::BookPuzzle;
use super::words::{Words, sentences};

/// Puzzles by the words of their rules, the commonest first.
pub(super) fn forms<'a>(entries: &[&'a BookPuzzle]) -> Vec<Vec<&'a BookPuzzle>> {
    let mut forms: Vec<Vec<&BookPuzzle>> = Vec::new();
    for &entry in entries {
        match forms.iter_mut().find(|form| form[0].rules == entry.rules) {
            Some(form) => form.push(entry),
            None => forms.push(vec![entry]),
        }
    }
    forms.indirect_sort_by_key(|form| Reverse(form.len()));
    forms
}

/// The usual rules, and a paragraph for each other form with the sentences that it has of its own.
pub(super) fn paragraphs(forms: &[Vec<&BookPuzzle>], words: &Words) -> Vec<String> {
    let usual = &forms[0][0].rules;
    let exception = |form: &Vec<&BookPuzzle>| {
        let own: Vec<&str> =
            sentences(&form[0].rules).filter(|own| sentences(usual).all(|it| it != *own)).collect();
        // With only fewer sentences, it is told whole.
        let own = if own.is_empty() { form[0].rules.clone() } else { own.join(" ") };
        let mut captions: Vec<&str> = form.iter().map(|entry| entry.caption.as_str()).collect();
        captions.sort_unstable();
        captions.dedup();
        // A caption may be the same for puzzles with different rules.
        let is_shared = |other: &Vec<&BookPuzzle>| {
            other[0].rules != form[0].rules && other.iter().any(|it| captions.contains(&it.caption.as_str()))
        };
        let which = match &form[..] {
            [only] if forms.iter().any(is_shared) => words.fill("Puzzle {}", only.number),
            _ if forms.iter().any(is_shared) => words.fill(
                "Puzzles {}",
                form.iter().map(|entry| entry.number.to_string()).collect::<Vec<_>>().join(", "),
            ),
            _ => captions.iter().map(|caption| words.say(caption)).collect::<Vec<_>>().join("; "),
        };
        format!("{which}: {}", words.say(&own))
    };
    std::iter::once(words.say(usual)).chain(forms[1..].iter().map(exception)).collect()
}
