//! The book from its first page to its last, and the pages of puzzles and answers.

use std::sync::Arc;

use unriddle_core::wording::capitalised;
use unriddle_render::print::Face;
use unriddle_scene::geometry::{Point, point};

use super::contents::{Contents, Heading};
use super::entry::Entry;
use super::format::{Format, Frame};
use super::lessons::{self, Lesson};
use super::order::Part;
use super::press::{LEFT, Page, Press, RIGHT};
use super::slots::{Fitted, Role, Slots};
use super::style::{Style, Type};
use super::{Plan, front, hints};
use crate::{Error, Grade};

const SHORT_CAPTION: usize = 28;
const GRADES: usize = Grade::Extreme as usize + 1;

/// Lays out the pages again and again, until their references are true and the gutter suits their number.
///
/// No reference changes how much room anything takes, so that needs two passes, and two more for each wider gutter.
pub(super) fn lay_out(
    plan: &Plan,
    parts: &[Part],
    lessons: &[Lesson],
    style: &Style,
    mut format: Format,
) -> Result<(Format, Vec<Page>, Contents), Error> {
    let mut earlier = Contents::default();
    loop {
        let mut press = Press::new(style, format, plan.title_or(&style.words));
        let contents = compose(&mut press, plan, parts, lessons, &earlier)?;
        let bound = format.bound(press.folio());
        if contents == earlier && bound == format {
            return Ok((format, press.pages, contents));
        }
        (earlier, format) = (contents, bound);
    }
}

fn compose(
    press: &mut Press<'_>,
    plan: &Plan,
    parts: &[Part],
    lessons: &[Lesson],
    earlier: &Contents,
) -> Result<Contents, Error> {
    let (mut contents, style, format) = (Contents::default(), press.style, press.format);
    let all: Vec<&Entry> = parts.iter().flat_map(|part| &part.entries).map(Arc::as_ref).collect();
    if !plan.plain {
        front::title(press, plan, lessons)?;
        front::copyright(press, plan)?;
        contents.table = Some(front::contents(press, &earlier.headings)?);
        contents.headings.push(lessons::print(press, lessons)?);
    }
    for (number, part) in (1..).zip(parts) {
        let mut heading = match plan.plain {
            true => Heading::new(&part.title, press.folio() + 1),
            false => front::chapter(press, part, (parts.len() > 1).then_some(number))?,
        };
        press.section = Some(part.title.clone());
        press.turn()?;
        let entries: Vec<&Entry> = part.entries.iter().map(Arc::as_ref).collect();
        let slots = Slots { role: Role::Puzzle, wish: part.per_page, style, format };
        let pages = boards(press, slots, &entries, &earlier.answer_pages)?;
        let bookmark = |entry: &&Entry| format!("{}. {}", entry.number, style.words.say(&entry.caption));
        heading.within = entries.iter().map(bookmark).zip(pages.iter().copied()).collect();
        contents.headings.push(heading);
        contents.puzzle_pages.extend(pages);
    }
    let (title, has_hints) = (style.words.say("Answers"), all.iter().any(|entry| entry.hint.is_some()));
    let divider = if has_hints { style.words.say("Hints and Answers") } else { title.clone() };
    let divider = (!plan.plain).then(|| front::divider(press, &divider)).transpose()?;
    contents.headings.extend(hints::print(press, &all)?);
    contents.headings.push(divider.filter(|_| !has_hints).unwrap_or(Heading::new(&title, press.folio() + 1)));
    press.section = Some(title);
    press.turn()?;
    let slots = Slots { role: Role::Answer, wish: plan.answers_per_page, style, format };
    contents.answer_pages = boards(press, slots, &all, &contents.puzzle_pages)?;
    if !plan.plain {
        press.end_spread();
    }
    Ok(contents)
}

/// Prints boards from the current page on, and gives the page of each. Each refers to its page in `others`.
fn boards(
    press: &mut Press<'_>,
    slots: Slots<'_>,
    entries: &[&Entry],
    others: &[usize],
) -> Result<Vec<usize>, Error> {
    let mut pages = Vec::new();
    while pages.len() < entries.len() {
        if !pages.is_empty() {
            press.turn()?;
        }
        let rest = &entries[pages.len()..];
        let frames = slots.share(press.rest, rest)?;
        let head = slots.role.head(&press.format);
        let fitted = rest.iter().zip(&frames).map(|(entry, slot)| slots.fit(entry, slot.size));
        let fitted = fitted.collect::<Result<Vec<Fitted>, _>>()?;
        let tallest = fitted.iter().map(Fitted::height).fold(0.0, f32::max);
        for ((entry, slot), fitted) in rest.iter().zip(&frames).zip(&fitted) {
            // All drop alike, so that the labels in a row stay level.
            let drop = 0.35 * (slot.size.y - head - tallest);
            let corner = slot.corner + point(0.5 * (slot.size.x - fitted.width), drop);
            let label = Frame { corner, size: point(fitted.width, slots.role.label(&press.format)) };
            let other = others.get(entry.number - 1).copied().unwrap_or(0);
            match slots.role {
                Role::Puzzle => puzzle_label(press, entry, label, other)?,
                Role::Answer => answer_label(press, entry, label, other)?,
            }
            place(press.page(), entry, slots.role, fitted, corner + point(0.0, head));
            pages.push(press.folio());
        }
    }
    Ok(pages)
}

/// Puts a board, and the words under it, on a page.
pub(super) fn place(page: &mut Page, entry: &Entry, role: Role, fitted: &Fitted, corner: Point) {
    let indent = point(0.5 * (fitted.width - fitted.size.x), 0.0);
    page.boards.push((Arc::clone(&role.board(entry).scene), corner + indent, fitted.cell));
    let words = Frame { corner: corner + point(0.0, fitted.words_top()), size: point(fitted.width, 0.0) };
    page.lines(&fitted.lines, fitted.kind, words, LEFT);
}

/// The number, and beside it two lines: what the puzzle is, then its grade and where its answer is.
fn puzzle_label(press: &mut Press<'_>, entry: &Entry, frame: Frame, answer_page: usize) -> Result<(), Error> {
    let (style, small) = (press.style, press.format.small);
    let frame =
        frame.inset(point(press.tab(entry.number, frame.corner, frame.size.y, LEFT)? + 0.7 * small, 0.0));
    let (mut caption, usual) = (style.words.say(&entry.caption), Type(Face::Heading, 1.12 * small));
    // A short caption may hold something that the solver needs, such as a number of stars, so it only ever shrinks.
    if caption.chars().count() > SHORT_CAPTION
        && style.shrunk(&caption, usual, frame.size.x)?.1 < 0.8 * usual.1
    {
        caption = style.words.say(entry.kind.kind.title);
    }
    let kind = style.shrunk(&caption, usual, frame.size.x)?;
    press.write(&caption, kind, frame.corner + point(0.0, 0.1 * small + usual.capital()), LEFT)?;

    let name = entry.grade.map(|grade| style.words.say(&capitalised(&grade.to_string()))).unwrap_or_default();
    let reference = style.words.fill("Answer: page {}", answer_page);
    // The pips are measured in ems, so that the whole line can shrink.
    let (pitch, ems) = (0.78, |text: &str| Ok::<_, Error>(style.set(text, Face::Label)?.width(1.0)));
    let pips = entry.grade.map_or(0.0, |_| GRADES as f32 * pitch + 0.3);
    let size = small.min(frame.size.x / (pips + ems(&name)? + 1.0 + ems(&reference)?));
    let start = point(frame.corner.x, frame.bottom() - 0.15 * small);
    for (pip, grade) in (0..GRADES).filter_map(|pip| Some((pip, entry.grade?))) {
        let (corner, side) = (start + point(pip as f32 * pitch, -0.62) * size, point(0.54, 0.54) * size);
        press.page().sheet.rectangle(corner, side, Some(0.5));
        if pip <= grade as usize {
            press.page().sheet.rectangle(corner, side, None);
        }
    }
    press.write(&name, Type(Face::Label, size), start + point(pips * size, 0.0), LEFT)?;
    let (at, align) =
        if entry.grade.is_some() { (point(frame.right(), start.y), RIGHT) } else { (start, LEFT) };
    press.write(&reference, Type(Face::Label, size), at, align).map(drop)
}

fn answer_label(press: &mut Press<'_>, entry: &Entry, frame: Frame, puzzle_page: usize) -> Result<(), Error> {
    let (style, small) = (press.style, press.format.small);
    let frame =
        frame.inset(point(press.tab(entry.number, frame.corner, frame.size.y, LEFT)? + 0.6 * small, 0.0));
    let (reference, title) =
        (style.words.fill("Page {}", puzzle_page), style.words.say(entry.kind.kind.title));
    let kind = style.shrunk(&reference, Type(Face::Label, small), frame.size.x)?;
    let baseline = frame.corner.y + 0.5 * (frame.size.y + kind.capital());
    let taken = press.write(&reference, kind, point(frame.right(), baseline), RIGHT)?;
    if style.set(&title, Face::Heading)?.width(small) + small + taken <= frame.size.x {
        press.write(&title, Type(Face::Heading, small), point(frame.corner.x, baseline), LEFT)?;
    }
    Ok(())
}
