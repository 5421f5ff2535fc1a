//! The rules of each variety in the book, with a worked example.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use unriddle_core::IndirectSort;
use unriddle_render::Numbering;
use unriddle_render::print::{Face, is_ruled};
use unriddle_scene::geometry::point;
use unriddle_scene::{Cell, Relation, Scene, Shape, Sign};

use super::contents::Heading;
use super::entry::{BookPuzzle, GRID_NOTATION, title};
use super::format::Area;
use super::order::Section;
use super::requests::{Requester, view};
use super::style::TextStyle;
use super::typesetter::{CENTRE, LEFT, Typesetter};
use super::{Plan, gather, rules};
use crate::view::View;
use crate::{Error, KindInfo, Request, Variety, Verb, kinds, varieties};

const STEPS_SHOWN: usize = 3;
const ROWS_IN_A_SMALL_EXAMPLE: usize = 4;
/// In cells.
const LARGEST_EXAMPLE: usize = 30;
/// The side of a cell whose candidates can still be read.
const NOTED_CELL: f32 = 23.0;
/// The side of a cell that has small labels or signs too, in heights of the type.
const CROWDED_CELL: f32 = 3.0;
/// The same for a cell that has sums, or is beside a sign of likeness. Those are larger.
const SUMMED_CELL: f32 = 2.0;

pub(super) struct Lesson {
    title: String,
    rules: String,
    example: BookPuzzle,
    /// How the example's rules differ, and how to read its steps.
    remarks: Vec<String>,
    steps: Vec<(Arc<Scene>, String)>,
}

impl Lesson {
    /// A small picture that stands for the kind.
    pub fn emblem(&self) -> Arc<Scene> {
        Arc::clone(&self.example.answer.scene)
    }
}

/// A lesson for each variety that the book has. Those without steps come last, where they can share a page.
pub(super) fn all(plan: &Plan, parts: &[Section], requester: &Requester<'_>) -> Result<Vec<Lesson>, Error> {
    let mut lessons = Vec::new();
    for info in kinds() {
        let mut titled: BTreeMap<_, Vec<&BookPuzzle>> = BTreeMap::new();
        for entry in parts.iter().flat_map(|part| &part.entries).filter(|entry| entry.kind.kind == info.kind)
        {
            // The plainest rules come first, and have the shortest name.
            titled.entry((entry.title().len(), entry.title())).or_default().push(entry);
        }
        for entries in titled.values() {
            lessons.push(lesson(plan, entries, requester)?);
        }
    }
    lessons.indirect_sort_by_key(|lesson| lesson.steps.is_empty());
    Ok(lessons)
}

/// The variety of a puzzle or, if it combines several, the one whose rules are most like its own.
fn nearest_variety(entry: &BookPuzzle, requester: &Requester<'_>) -> Result<&'static Variety, Error> {
    let mut distances = Vec::new();
    for variety in varieties().iter().filter(|variety| variety.info.kind == entry.kind.kind) {
        let View { caption, rules, .. } =
            view(&mut requester.ask(Request::new(Verb::Read), variety.example)?);
        let [own, other] = [&entry.rules, &rules].map(|text| text.split(' ').collect::<BTreeSet<_>>());
        let is_another = title(entry.kind, &caption) != entry.title();
        distances.push(((is_another, own.symmetric_difference(&other).count()), variety));
    }
    Ok(distances.into_iter().min_by_key(|(distance, _)| *distance).expect("a kind is a variety").1)
}

fn lesson(plan: &Plan, entries: &[&BookPuzzle], requester: &Requester<'_>) -> Result<Lesson, Error> {
    let (KindInfo { kind, verbs, .. }, title) = (entries[0].kind, entries[0].title().to_owned());
    let variety = nearest_variety(entries[0], requester)?;
    let ask = |verb| requester.ask(Request::new(verb), variety.example);
    // A route shows its own working. Without steps to keep it short, the example may look like the book's puzzles.
    let has_steps = verbs.contains(&Verb::Explain) && is_ruled(&entries[0].puzzle.scene);
    let is_fit = |spare: &BookPuzzle| {
        let Scene { rows, columns, .. } = *spare.puzzle.scene;
        rows.max(columns) <= LARGEST_EXAMPLE && entries.iter().all(|entry| entry.id != spare.id)
    };
    let wants_a_spare = !has_steps && verbs.contains(&Verb::Generate);
    let spare = if wants_a_spare { gather::spare(plan, kind.name, requester, is_fit)? } else { None };
    let example = spare.map_or_else(|| requester.entry(ask(Verb::Read)?), Ok)?;
    if let Some(rules) = plan.rules.get(variety.name).filter(|_| example.title() == title) {
        return Ok(Lesson { title, rules: rules.clone(), example, remarks: Vec::new(), steps: Vec::new() });
    }
    let View { panels, legend, .. } =
        if has_steps { view(&mut ask(Verb::Explain)?) } else { View::default() };
    let shown = panels.into_iter().take(STEPS_SHOWN);
    let steps: Vec<_> = shown.map(|panel| (Arc::new(panel.scene), panel.passage.text.to_string())).collect();
    let (usual, exceptions) = rules::of(entries);
    let has_shade = steps.iter().any(|(scene, _)| shows_dots(scene));
    let keys = [
        legend.map(|legend| legend.text).or((!steps.is_empty()).then_some(GRID_NOTATION)),
        has_shade.then_some("Each step reasons from the dotted cells."),
    ];
    let remarks = rules::amendment("this example", &example.rules, usual).into_iter();
    let remarks = remarks.chain(keys.into_iter().flatten().map(str::to_owned)).collect();
    Ok(Lesson { title, rules: format!("{usual}\n{}", exceptions.join(" ")), example, remarks, steps })
}

/// Whether a step reasons from any cell that is not filled in over its dots.
fn shows_dots(scene: &Scene) -> bool {
    let is_filled = |cell: &Cell| {
        scene.shapes.iter().any(|shape| matches!(shape, Shape::Mark(at, Sign::Filled, _) if at == cell))
    };
    scene.shapes.iter().any(|shape| matches!(shape, Shape::Outline(cells) if !cells.iter().all(is_filled)))
}

pub(super) fn print(setter: &mut Typesetter<'_>, lessons: &[Lesson]) -> Result<Heading, Error> {
    let (words, text) = (&setter.style.words, setter.format.text);
    let title = words.say("How to Play");
    setter.open(&title)?;
    let mut heading = Heading::new(&title, setter.folio());
    let block = setter.format.block(1).size;
    let side = f32::min(0.27 * block.x, 0.155 * block.y);
    for (index, lesson) in lessons.iter().enumerate() {
        if index > 0 {
            setter.skip(2.0 * text);
            setter.need(if lesson.steps.is_empty() { 1.5 * side + 8.0 * text } else { block.y })?;
        }
        let name = words.say(&lesson.title);
        heading.within.push((name.clone(), setter.folio()));
        setter.paragraph(&name, TextStyle(Face::Heading, 1.45 * text), LEFT)?;
        setter.skip(0.2 * text);
        for paragraph in lesson.rules.lines() {
            setter.paragraph(paragraph, TextStyle(Face::Text, text), LEFT)?;
            setter.skip(0.4 * text);
        }
        setter.skip(0.6 * text);
        example(setter, lesson, side)?;
    }
    heading.remark =
        heading.within.iter().map(|(name, _)| name.replace(' ', "\u{a0}")).collect::<Vec<_>>().join(", ");
    Ok(heading)
}

/// The example beside its answer, and then its first steps, each beside its picture.
fn example(setter: &mut Typesetter<'_>, lesson: &Lesson, side: f32) -> Result<(), Error> {
    let (style, text) = (setter.style, setter.format.text);
    let (label, small) =
        (TextStyle(Face::Heading, setter.format.small), TextStyle(Face::Label, setter.format.small));
    let Scene { rows, ref shapes, .. } = *lesson.example.puzzle.scene;
    let room_for = |shape: &Shape| match shape {
        Shape::Label(..) | Shape::Between(_, Relation::Less) => CROWDED_CELL * text,
        Shape::Block(..) | Shape::Between(..) => SUMMED_CELL * text,
        _ => 0.0,
    };
    let least_cell = shapes.iter().map(room_for).fold(0.0, f32::max);
    let is_a_large_grid =
        rows > ROWS_IN_A_SMALL_EXAMPLE + 2 && lesson.steps.iter().any(|(scene, _)| scene.is_numbered);
    let example_cell = f32::max(0.8 * least_cell, if is_a_large_grid { 1.3 * text } else { 0.0 });
    let side = side.max((example_cell * rows as f32).min(0.4 * setter.rest.size.x));
    let size = point(0.4 * setter.rest.size.x, if lesson.steps.is_empty() { 1.5 * side } else { side });
    setter.need(size.y + 2.0 * label.leading())?;
    let mut height: f32 = 0.0;
    for (left, name, board) in
        [(0.08, "Example", &lesson.example.puzzle), (0.52, "Its answer", &lesson.example.answer)]
    {
        let frame = Area { corner: setter.rest.corner + point(left * setter.rest.size.x, 0.0), size };
        let mut used =
            setter.page().lines(&style.wrap(&style.words.say(name), label, size.x)?, label, frame, CENTRE)
                + 2.0;
        used +=
            setter.picture(&board.scene, Area { corner: frame.corner + point(0.0, used), size }) + 0.6 * text;
        used += setter.page().lines(
            &style.wrap(&board.words, small, size.x)?,
            small,
            frame.inset(point(0.0, used)),
            CENTRE,
        );
        height = height.max(used);
    }
    setter.skip(height + 0.5 * text);
    setter.paragraph(&lesson.remarks.join(" "), TextStyle(Face::Italic, small.1.max(0.9 * text)), LEFT)?;

    let kind = TextStyle(Face::Text, small.1.max(0.92 * text));
    let has_notes = lesson
        .steps
        .iter()
        .flat_map(|(scene, _)| &scene.shapes)
        .any(|shape| matches!(shape, Shape::Note(..)));
    for (number, (scene, words)) in (1..).zip(&lesson.steps) {
        let cells = point(scene.columns as f32, scene.rows as f32);
        // The numbers of the rows shrink with the cells, so a larger example takes more room.
        let numbered = if scene.is_numbered { scene.board().rows } else { 0 };
        let further_rows = numbered.saturating_sub(ROWS_IN_A_SMALL_EXAMPLE) as f32;
        let cell =
            (side / (cells.y - further_rows)).max(if has_notes { NOTED_CELL } else { 0.0 }).max(least_cell);
        let cell = cell.min(0.45 * setter.rest.size.x / cells.x);
        let room = Numbering::of(scene).room * cell;
        let size = cells * cell + room;
        let indent = size.x + 1.4 * text;
        let lines = style.wrap(words, kind, setter.rest.size.x - indent)?;
        let height = size.y.max((lines.len() + 1) as f32 * kind.leading());
        setter.skip(0.9 * text);
        // A last step is not worth a page of its own.
        if number > 1 && setter.rest.size.y < height {
            break;
        }
        setter.need(height)?;
        let (page, bottom) = (setter.folio(), setter.rest.corner.y + size.y);
        setter.picture(scene, Area { corner: setter.rest.corner + room, size: size - room });
        let title = TextStyle(Face::Heading, kind.1);
        setter.flow(&[style.set(&style.words.fill("Step {}", number), title.0)?], title, indent, LEFT)?;
        setter.flow(&lines, kind, indent, LEFT)?;
        setter.skip(if setter.folio() == page { (bottom - setter.rest.corner.y).max(0.0) } else { 0.0 });
    }
    Ok(())
}
