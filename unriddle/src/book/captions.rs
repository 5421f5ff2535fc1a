//! What stands over each puzzle and each answer.

use std::collections::{BTreeMap, BTreeSet};

use unriddle_core::wording::capitalised;
use unriddle_render::print::{BLACK, Face, SMALLEST_TYPE, THINNEST_LINE};
use unriddle_scene::geometry::point;

use super::Plan;
use super::entry::BookPuzzle;
use super::format::Area;
use super::slots::Role;
use super::style::TextStyle;
use super::typesetter::{LEFT, RIGHT, Typesetter};
use crate::{Error, Grade};

/// Some programs measure condensed type as a twentieth smaller than it is high.
const SMALLEST_CONDENSED: f32 = 1.06 * SMALLEST_TYPE;
const GRADES: usize = Grade::Extreme as usize + 1;
/// From one of a grade's pips to the next, in ems.
const PIP_PITCH: f32 = 0.78;

pub(super) struct Captions {
    are_wanted: bool,
    /// The puzzles that look like others with different rules, and so cannot be solved without their captions.
    needed: BTreeSet<usize>,
}

impl Captions {
    pub fn of(plan: &Plan, entries: &[&BookPuzzle]) -> Self {
        let mut alike: BTreeMap<_, Vec<&BookPuzzle>> = BTreeMap::new();
        for &entry in entries.iter().filter(|entry| entry.grade.is_some()) {
            alike.entry((entry.title(), entry.puzzle.scene.rows)).or_default().push(entry);
        }
        let mixed =
            alike.into_values().filter(|group| group.iter().any(|entry| entry.rules != group[0].rules));
        Self {
            are_wanted: plan.captions.unwrap_or(true),
            needed: mixed.flatten().map(|entry| entry.number).collect(),
        }
    }

    /// `other` is the page of a puzzle's answer, or of an answer's puzzle.
    pub fn print(
        &self,
        setter: &mut Typesetter<'_>,
        entry: &BookPuzzle,
        role: Role,
        frame: Area,
        other: usize,
    ) -> Result<(), Error> {
        let tab = setter.tab(entry.number, frame.corner, frame.size.y, LEFT)?;
        let frame = frame.inset(point(tab + 0.65 * setter.format.small, 0.0));
        match role {
            Role::Puzzle if self.are_wanted => {
                name(setter, entry, frame)?;
                grade_and_reference(setter, entry, frame, other)
            }
            Role::Puzzle if self.needed.contains(&entry.number) => name(setter, entry, frame),
            Role::Answer if self.are_wanted => over_an_answer(setter, entry, frame, other),
            _ => Ok(()),
        }
    }
}

/// The upper line. A caption that is too long loses its start, since its end may say how many stars there are.
fn name(setter: &mut Typesetter<'_>, entry: &BookPuzzle, frame: Area) -> Result<(), Error> {
    let (style, small) = (setter.style, setter.format.small);
    let (caption, usual) = (style.words.say(&entry.caption), TextStyle(Face::Heading, 1.12 * small));
    let end = caption.rsplit(", ").next().filter(|_| !entry.techniques.is_empty()).map(str::to_owned);
    let mut texts =
        std::iter::once(caption.clone()).chain(end).chain([style.words.say(entry.title())]).peekable();
    while let Some(text) = texts.next() {
        let kind = style.shrunk(&text, usual, frame.size.x)?;
        if kind.1 >= SMALLEST_CONDENSED.max(0.7 * usual.1) || texts.peek().is_none() {
            setter.write(&text, kind, frame.corner + point(0.0, 0.1 * small + usual.capital()), LEFT)?;
            break;
        }
    }
    Ok(())
}

/// The lower line. What it has no room for is left out: first the page of the answer, and then the grade's name.
fn grade_and_reference(
    setter: &mut Typesetter<'_>,
    entry: &BookPuzzle,
    frame: Area,
    answer_page: usize,
) -> Result<(), Error> {
    let (style, small) = (setter.style, setter.format.small);
    let name = entry.grade.map(|grade| style.words.say(&capitalised(&grade.to_string()))).unwrap_or_default();
    let reference = style.words.fill("Answer: page {}", answer_page);
    let ems = |text: &str| Ok::<_, Error>(style.set(text, Face::Label)?.width(1.0));
    let pips = entry.grade.map_or(0.0, |_| GRADES as f32 * PIP_PITCH + 0.3);
    let (named, smallest) = (pips + ems(&name)?, SMALLEST_CONDENSED.max(0.7 * small));
    let whole = frame.size.x / (named + 1.0 + ems(&reference)?);
    let size = if whole >= smallest { small.min(whole) } else { small };
    let (start, kind) = (point(frame.corner.x, frame.bottom() - 0.15 * small), TextStyle(Face::Label, size));
    for (pip, grade) in (0..GRADES).filter_map(|pip| Some((pip, entry.grade?))) {
        let (corner, side) = (start + point(pip as f32 * PIP_PITCH, -0.6) * size, point(0.52, 0.52) * size);
        setter.page().sheet.frame(corner, side, THINNEST_LINE);
        if pip <= grade as usize {
            setter.page().sheet.rectangle(corner, side, BLACK);
        }
    }
    if named * size <= frame.size.x {
        setter.write(&name, kind, start + point(pips * size, 0.0), LEFT)?;
    }
    if whole >= smallest {
        let (at, align) =
            if entry.grade.is_some() { (point(frame.right(), start.y), RIGHT) } else { (start, LEFT) };
        setter.write(&reference, kind, at, align)?;
    }
    Ok(())
}

/// The puzzle's page and then its name, as far as there is room.
fn over_an_answer(
    setter: &mut Typesetter<'_>,
    entry: &BookPuzzle,
    frame: Area,
    puzzle_page: usize,
) -> Result<(), Error> {
    let (style, small) = (setter.style, setter.format.small);
    let (reference, title) = (style.words.fill("Page {}", puzzle_page), style.words.say(entry.title()));
    let kind = style.shrunk(&reference, TextStyle(Face::Label, small), frame.size.x)?;
    if kind.1 < SMALLEST_CONDENSED {
        return Ok(());
    }
    let baseline = frame.corner.y + 0.5 * (frame.size.y + kind.capital());
    let taken = setter.write(&reference, kind, point(frame.right(), baseline), RIGHT)?;
    if style.set(&title, Face::Heading)?.width(small) + small + taken <= frame.size.x {
        setter.write(&title, TextStyle(Face::Heading, small), point(frame.corner.x, baseline), LEFT)?;
    }
    Ok(())
}
