//! What the book teaches of each variety: its rules, an example, and the techniques that its puzzles need.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rayon::prelude::*;
use unriddle_core::{IndirectSort, Step};
use unriddle_render::print::numbering;

use super::entry::{BookPuzzle, Figure};
use super::format::PageFormat;
use super::requests::Requester;
use super::{Plan, rules, spares};
use crate::{Error, Request, Technique, Variety, Verb, kinds, varieties};

/// A variety has one picture of a technique for so many puzzles, up to a limit.
const PUZZLES_FOR_A_PICTURE: usize = 5;
const MOST_PICTURES: usize = 6;
/// In cells.
const LARGEST_EXAMPLE: usize = 40;

pub(super) struct Lesson {
    /// In the book's language, as the rules are.
    pub title: String,
    pub rules: Vec<String>,
    /// How many of the book's puzzles it is for.
    pub count: usize,
    pub has_symbols: bool,
    pub example: Example,
    /// The easiest first.
    pub techniques: Vec<Teaching>,
}

pub(super) struct Example {
    pub puzzle: Figure,
    pub answer: Figure,
    /// For where the answer's clues would be too small.
    pub small_answer: Figure,
}

pub(super) struct Teaching {
    pub technique: &'static Technique,
    /// The number of the first puzzle that needs it.
    pub first_use: usize,
    /// A step that uses it, and its sentence if the book can print that.
    pub picture: Option<(Figure, String)>,
}

/// A lesson for each variety that the book has.
pub(super) fn all(
    plan: &Plan,
    entries: &[&BookPuzzle],
    format: &PageFormat,
    requester: &Requester<'_>,
) -> Result<Vec<Lesson>, Error> {
    let mut groups: BTreeMap<_, Vec<&BookPuzzle>> = BTreeMap::new();
    for &entry in entries {
        let kind = kinds().iter().position(|info| info.kind == entry.kind.kind);
        // The plainest rules come first, and have the shortest name.
        groups.entry((kind, entry.title().len(), entry.title())).or_default().push(entry);
    }
    let spares = spares::made(plan, entries, requester)?;
    let groups: Vec<_> = groups.into_values().collect();
    let teach = |(index, group): (usize, &Vec<&BookPuzzle>)| {
        let earlier = groups[..index].iter().flatten().filter(|entry| entry.kind.kind == group[0].kind.kind);
        let taught = Vec::from_iter(earlier.flat_map(|entry| &entry.techniques).copied());
        lesson(plan, (group, &taught), &spares, format, requester)
    };
    groups.par_iter().enumerate().map(teach).collect::<Vec<_>>().into_iter().collect()
}

/// `taught` has the techniques that an earlier variety of the kind has taught.
fn lesson(
    plan: &Plan,
    (entries, taught): (&[&BookPuzzle], &[&Technique]),
    spares: &[BookPuzzle],
    format: &PageFormat,
    requester: &Requester<'_>,
) -> Result<Lesson, Error> {
    let (forms, words) = (rules::forms(entries), requester.words);
    let usual = forms[0][0];
    let variety =
        Variety::named(varieties::name_of(usual.kind.kind.name, &usual.text)).expect("it names a variety");
    let mut spares: Vec<&BookPuzzle> = spares.iter().filter(|spare| spare.title() == usual.title()).collect();
    let side = |puzzle: &BookPuzzle| puzzle.puzzle.scene.rows.max(puzzle.puzzle.scene.columns);
    spares.indirect_sort_by_key(|spare| {
        (spare.rules != usual.rules, spare.caption != usual.caption, side(spare))
    });
    let stock;
    let example = match spares.iter().find(|spare| side(spare) <= LARGEST_EXAMPLE) {
        Some(spare) => spare,
        None => {
            stock = requester.entry(requester.ask(Request::new(Verb::Read), variety.example)?)?;
            spares.push(&stock);
            &stock
        }
    };
    let own_rules = plan.rules.get(variety.name).filter(|_| example.title() == usual.title());
    let mut rules = own_rules.map_or_else(|| rules::paragraphs(&forms, words), |text| vec![text.clone()]);
    if own_rules.is_none() && forms.iter().all(|form| form[0].rules != example.rules) {
        rules.push(words.fill("The example has simpler rules: {}", words.say(&example.rules)));
    }
    // A plan that has rules of its own and no language is in a language that the techniques are not.
    let is_taught = own_rules.is_none() || plan.language.is_some();
    let mut techniques = if is_taught { needed(entries) } else { Vec::new() };
    techniques.retain(|teaching| !taught.contains(&teaching.technique));
    illustrate(&mut techniques, entries, &spares, format, requester)?;
    let [puzzle, answer, small_answer] =
        [&example.puzzle, &example.answer, example.small_answer()].map(Figure::clone);
    let example = Example { puzzle, answer, small_answer };
    Ok(Lesson {
        title: words.say(usual.title()),
        rules,
        count: entries.len(),
        has_symbols: entries.iter().any(|entry| entry.symbols.is_some()),
        example,
        techniques,
    })
}

fn needed(entries: &[&BookPuzzle]) -> Vec<Teaching> {
    let mut needed: Vec<Teaching> = Vec::new();
    for entry in entries {
        for &technique in &entry.techniques {
            if needed.iter().all(|known| known.technique.name != technique.name) {
                needed.push(Teaching { technique, first_use: entry.number, picture: None });
            }
        }
    }
    needed.indirect_sort_by_key(|teaching| teaching.technique.rating);
    needed
}

/// Gives pictures to the techniques that are most often a puzzle's hardest, as far as the spares have them.
fn illustrate(
    techniques: &mut [Teaching],
    entries: &[&BookPuzzle],
    spares: &[&BookPuzzle],
    format: &PageFormat,
    requester: &Requester<'_>,
) -> Result<(), Error> {
    let mut wanted: Vec<&mut Teaching> = techniques.iter_mut().collect();
    wanted.indirect_sort_by_key(|teaching| {
        let count = |is_so: &dyn Fn(&BookPuzzle) -> bool| entries.iter().filter(|entry| is_so(entry)).count();
        let technique = teaching.technique;
        Reverse((count(&|it| it.hardest == Some(technique)), count(&|it| it.techniques.contains(&technique))))
    });
    let (mut left, room) =
        (entries.len().div_ceil(PUZZLES_FOR_A_PICTURE).min(MOST_PICTURES), format.block(1).size);
    for teaching in wanted {
        let Some(spare) =
            spares.iter().find(|spare| left > 0 && spare.techniques.contains(&teaching.technique))
        else {
            continue;
        };
        let steps = requester
            .tutor(spare.kind, &spare.text, |tutor, search| tutor.explain(&tutor.blank_attempt(), search))?;
        let first = steps.into_iter().flatten().find(|step| step.technique == teaching.technique.name);
        let Some(Step { scene: Some(mut scene), text, .. }) = first else { continue };
        spare.symbols.iter().for_each(|symbols| symbols.replace_in(&mut scene));
        let figure = Figure::new(scene, "");
        let size = figure.size(figure.least_cell)
            + numbering(&figure.scene, figure.least_cell).room * figure.least_cell;
        if size.x <= room.x && size.y <= 0.7 * room.y {
            let is_told = requester.words.is_english() && spare.symbols.is_none();
            (teaching.picture, left) = (Some((figure, if is_told { text } else { String::new() })), left - 1);
        }
    }
    Ok(())
}
