//! Puts puzzles in order, and numbers them.

use std::collections::BTreeMap;
use std::sync::Arc;

use unriddle_core::IndirectSort;
use unriddle_core::wording::capitalised;

use super::Plan;
use super::entry::BookPuzzle;
use super::mazes;
use super::words::Words;

/// A chapter as it is printed.
pub(super) struct Section {
    pub title: String,
    pub text: Option<String>,
    pub per_page: Option<usize>,
    pub entries: Vec<Arc<BookPuzzle>>,
}

pub(super) fn parts(plan: &Plan, chapters: Vec<Vec<BookPuzzle>>, words: &Words) -> Vec<Section> {
    let (mut parts, mut numbers) = (Vec::new(), 1..);
    for (chapter, entries) in plan.chapters.iter().zip(chapters) {
        let entries = if plan.keep_order { entries } else { rising(entries) };
        let (is_parted, mut text) =
            (chapter.title.is_none() && !plan.keep_order && !plan.plain, chapter.text.clone());
        // Ungraded puzzles at the start go with the easiest.
        let mut grade = entries.iter().find_map(|entry| entry.grade).filter(|_| is_parted);
        for (index, entry) in entries.into_iter().enumerate() {
            let next = entry.grade.filter(|_| is_parted).or(grade);
            if std::mem::replace(&mut grade, next) != next || index == 0 {
                let name = || match grade {
                    Some(grade) => words.say(&capitalised(&grade.to_string())),
                    None if plan.plain => plan.title_or(words),
                    None => words.say("Puzzles"),
                };
                let (title, per_page) =
                    (chapter.title.clone().unwrap_or_else(name), mazes::per_page(plan, chapter));
                parts.push(Section { title, text: text.take(), per_page, entries: Vec::new() });
            }
            let entry = BookPuzzle { number: numbers.next().expect("numbers never end"), ..entry };
            parts.last_mut().expect("the first entry starts a part").entries.push(Arc::new(entry));
        }
    }
    parts
}

/// Grades rise. Within a grade the kinds take turns, each rising by its own ratings, which mean little to another.
fn rising(mut entries: Vec<BookPuzzle>) -> Vec<BookPuzzle> {
    let rating = |entry: &BookPuzzle| entry.rating.unwrap_or(0.0);
    entries.indirect_sort_by(|a, b| rating(a).total_cmp(&rating(b)).then_with(|| work(a).cmp(&work(b))));
    let mut grades: BTreeMap<_, BTreeMap<_, Vec<BookPuzzle>>> = BTreeMap::new();
    for entry in entries {
        let variety = (entry.kind.kind.name, entry.title().to_owned());
        grades.entry(entry.grade).or_default().entry(variety).or_default().push(entry);
    }
    let ungraded = grades.remove(&None).unwrap_or_default().into_values();
    let graded = grades.into_values().flat_map(|kinds| interleaved(kinds.into_values())).collect();
    interleaved(std::iter::once(graded).chain(ungraded))
}

/// How much there is to write in, which tells apart puzzles that are rated alike.
fn work(entry: &BookPuzzle) -> usize {
    entry.answer.scene.shapes.len().saturating_sub(entry.puzzle.scene.shapes.len())
}

/// One list, through which each of these is spread evenly.
fn interleaved<T>(lists: impl IntoIterator<Item = Vec<T>>) -> Vec<T> {
    let with_shares = |list: Vec<T>| {
        let length = list.len() as f64;
        list.into_iter().enumerate().map(move |(index, item)| ((index as f64 + 0.5) / length, item))
    };
    let mut all: Vec<(f64, T)> = lists.into_iter().flat_map(with_shares).collect();
    all.indirect_sort_by(|a, b| a.0.total_cmp(&b.0));
    all.into_iter().map(|(_, item)| item).collect()
}
