//! The book from its first page to its last, and the pages of puzzles and answers.

use std::sync::Arc;

use unriddle_core::wording::capitalised;
use unriddle_render::print::Face;
use unriddle_scene::geometry::{Point, point};

use super::contents::{Contents, Heading};
use super::entry::BookPuzzle;
use super::format::{Area, PageFormat};
use super::lessons::{self, Lesson};
use super::order::Section;
use super::slots::{Fitted, Role, Slots};
use super::style::{TextStyle, Typography};
use super::typesetter::{LEFT, Page, RIGHT, Typesetter};
use super::{Plan, front, hints};
use crate::{Error, Grade};

const SHORT_CAPTION: usize = 28;
const GRADES: usize = Grade::Extreme as usize + 1;

/// Lays out the pages again and again, until their references are true and the gutter suits their number.
///
/// No reference changes how much room anything takes, so that needs two passes, and two more for each wider gutter.
pub(super) fn lay_out(
    plan: &Plan,
    parts: &[Section],
    lessons: &[Lesson],
    style: &Typography,
    mut format: PageFormat,
) -> Result<(PageFormat, Vec<Page>, Contents), Error> {
    let mut earlier = Contents::default();
    loop {
        let mut setter = Typesetter::new(style, format, plan.title_or(&style.words));
        let contents = compose(&mut setter, plan, parts, lessons, &earlier)?;
        let bound = format.bound(setter.folio());
        if contents == earlier && bound == format {
            return Ok((format, setter.pages, contents));
        }
        (earlier, format) = (contents, bound);
    }
}

fn compose(
    setter: &mut Typesetter<'_>,
    plan: &Plan,
    parts: &[Section],
    lessons: &[Lesson],
    earlier: &Contents,
) -> Result<Contents, Error> {
    let (mut contents, style, format) = (Contents::default(), setter.style, setter.format);
    let all: Vec<&BookPuzzle> = parts.iter().flat_map(|part| &part.entries).map(Arc::as_ref).collect();
    if !plan.plain {
        front::title(setter, plan, lessons)?;
        front::copyright(setter, plan)?;
        contents.table = Some(front::contents(setter, &earlier.headings)?);
        contents.headings.push(lessons::print(setter, lessons)?);
    }
    for (number, part) in (1..).zip(parts) {
        let mut heading = match plan.plain {
            true => Heading::new(&part.title, setter.folio() + 1),
            false => front::chapter(setter, part, (parts.len() > 1).then_some(number))?,
        };
        setter.section = Some(part.title.clone());
        setter.turn()?;
        let entries: Vec<&BookPuzzle> = part.entries.iter().map(Arc::as_ref).collect();
        let slots = Slots { role: Role::Puzzle, wish: part.per_page, style, format };
        let pages = boards(setter, slots, &entries, &earlier.answer_pages)?;
        let bookmark = |entry: &&BookPuzzle| format!("{}. {}", entry.number, style.words.say(&entry.caption));
        heading.within = entries.iter().map(bookmark).zip(pages.iter().copied()).collect();
        contents.headings.push(heading);
        contents.puzzle_pages.extend(pages);
    }
    let (title, has_hints) = (style.words.say("Answers"), all.iter().any(|entry| entry.hint.is_some()));
    let divider = if has_hints { style.words.say("Hints and Answers") } else { title.clone() };
    let divider = (!plan.plain).then(|| front::divider(setter, &divider)).transpose()?;
    contents.headings.extend(hints::print(setter, &all)?);
    contents
        .headings
        .push(divider.filter(|_| !has_hints).unwrap_or(Heading::new(&title, setter.folio() + 1)));
    setter.section = Some(title);
    setter.turn()?;
    let slots = Slots { role: Role::Answer, wish: plan.answers_per_page, style, format };
    contents.answer_pages = boards(setter, slots, &all, &contents.puzzle_pages)?;
    if !plan.plain {
        setter.end_spread();
    }
    Ok(contents)
}

/// Prints boards from the current page on, and gives the page of each. Each refers to its page in `others`.
fn boards(
    setter: &mut Typesetter<'_>,
    slots: Slots<'_>,
    entries: &[&BookPuzzle],
    others: &[usize],
) -> Result<Vec<usize>, Error> {
    let mut pages = Vec::new();
    while pages.len() < entries.len() {
        if !pages.is_empty() {
            setter.turn()?;
        }
        let rest = &entries[pages.len()..];
        let frames = slots.share(setter.rest, rest)?;
        let head = slots.role.head(&setter.format);
        let fitted = rest.iter().zip(&frames).map(|(entry, slot)| slots.fit(entry, slot.size));
        let fitted = fitted.collect::<Result<Vec<Fitted>, _>>()?;
        let tallest = fitted.iter().map(Fitted::height).fold(0.0, f32::max);
        for ((entry, slot), fitted) in rest.iter().zip(&frames).zip(&fitted) {
            // All drop alike, so that the labels in a row stay level.
            let drop = 0.35 * (slot.size.y - head - tallest);
            let corner = slot.corner + point(0.5 * (slot.size.x - fitted.width), drop);
            let label = Area { corner, size: point(fitted.width, slots.role.label(&setter.format)) };
            let other = others.get(entry.number - 1).copied().unwrap_or(0);
            match slots.role {
                Role::Puzzle => puzzle_label(setter, entry, label, other)?,
                Role::Answer => answer_label(setter, entry, label, other)?,
            }
            place(setter.page(), entry, slots.role, fitted, corner + point(0.0, head));
            pages.push(setter.folio());
        }
    }
    Ok(pages)
}

/// Puts a board, and the words under it, on a page.
pub(super) fn place(page: &mut Page, entry: &BookPuzzle, role: Role, fitted: &Fitted, corner: Point) {
    let indent = point(0.5 * (fitted.width - fitted.size.x), 0.0);
    page.boards.push((Arc::clone(&role.board(entry).scene), corner + indent, fitted.cell));
    let words = Area { corner: corner + point(0.0, fitted.words_top()), size: point(fitted.width, 0.0) };
    page.lines(&fitted.lines, fitted.kind, words, LEFT);
}

/// The number, and beside it two lines: what the puzzle is, then its grade and where its answer is.
fn puzzle_label(
    setter: &mut Typesetter<'_>,
    entry: &BookPuzzle,
    frame: Area,
    answer_page: usize,
) -> Result<(), Error> {
    let (style, small) = (setter.style, setter.format.small);
    let frame =
        frame.inset(point(setter.tab(entry.number, frame.corner, frame.size.y, LEFT)? + 0.7 * small, 0.0));
    let (mut caption, usual) = (style.words.say(&entry.caption), TextStyle(Face::Heading, 1.12 * small));
    // A short caption may hold something that the solver needs, such as a number of stars, so it only ever shrinks.
    if caption.chars().count() > SHORT_CAPTION
        && style.shrunk(&caption, usual, frame.size.x)?.1 < 0.8 * usual.1
    {
        caption = style.words.say(entry.title());
    }
    let kind = style.shrunk(&caption, usual, frame.size.x)?;
    setter.write(&caption, kind, frame.corner + point(0.0, 0.1 * small + usual.capital()), LEFT)?;

    let name = entry.grade.map(|grade| style.words.say(&capitalised(&grade.to_string()))).unwrap_or_default();
    let reference = style.words.fill("Answer: page {}", answer_page);
    // The pips are measured in ems, so that the whole line can shrink.
    let (pitch, ems) = (0.78, |text: &str| Ok::<_, Error>(style.set(text, Face::Label)?.width(1.0)));
    let pips = entry.grade.map_or(0.0, |_| GRADES as f32 * pitch + 0.3);
    let size = small.min(frame.size.x / (pips + ems(&name)? + 1.0 + ems(&reference)?));
    let start = point(frame.corner.x, frame.bottom() - 0.15 * small);
    for (pip, grade) in (0..GRADES).filter_map(|pip| Some((pip, entry.grade?))) {
        let (corner, side) = (start + point(pip as f32 * pitch, -0.62) * size, point(0.54, 0.54) * size);
        setter.page().sheet.rectangle(corner, side, Some(0.5));
        if pip <= grade as usize {
            setter.page().sheet.rectangle(corner, side, None);
        }
    }
    setter.write(&name, TextStyle(Face::Label, size), start + point(pips * size, 0.0), LEFT)?;
    let (at, align) =
        if entry.grade.is_some() { (point(frame.right(), start.y), RIGHT) } else { (start, LEFT) };
    setter.write(&reference, TextStyle(Face::Label, size), at, align).map(drop)
}

fn answer_label(
    setter: &mut Typesetter<'_>,
    entry: &BookPuzzle,
    frame: Area,
    puzzle_page: usize,
) -> Result<(), Error> {
    let (style, small) = (setter.style, setter.format.small);
    let frame =
        frame.inset(point(setter.tab(entry.number, frame.corner, frame.size.y, LEFT)? + 0.6 * small, 0.0));
    let (reference, title) = (style.words.fill("Page {}", puzzle_page), style.words.say(entry.title()));
    let kind = style.shrunk(&reference, TextStyle(Face::Label, small), frame.size.x)?;
    let baseline = frame.corner.y + 0.5 * (frame.size.y + kind.capital());
    let taken = setter.write(&reference, kind, point(frame.right(), baseline), RIGHT)?;
    if style.set(&title, Face::Heading)?.width(small) + small + taken <= frame.size.x {
        setter.write(&title, TextStyle(Face::Heading, small), point(frame.corner.x, baseline), LEFT)?;
    }
    Ok(())
}
