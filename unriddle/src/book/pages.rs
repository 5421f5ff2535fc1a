//! The book from its first page to its last, and the pages of puzzles and answers.

use std::sync::Arc;

use unriddle_scene::geometry::{Point, point};

use super::captions::Captions;
use super::contents::{Contents, Heading};
use super::entry::BookPuzzle;
use super::format::{Area, PageFormat};
use super::free_pages::{self, OwnPage, Place};
use super::lessons::Lesson;
use super::order::Section;
use super::slots::{Fitted, Role, Slots};
use super::style::Typography;
use super::typesetter::{LEFT, Page, Typesetter};
use super::{Plan, front, hint_pages, lesson_pages};
use crate::Error;

/// All that goes into a book.
pub(super) struct Matter<'a> {
    pub plan: &'a Plan,
    pub parts: &'a [Section],
    pub entries: &'a [&'a BookPuzzle],
    pub lessons: &'a [Lesson],
    pub own_pages: &'a [OwnPage],
    /// Pages for notes make up any lack.
    pub fewest_pages: usize,
}

/// Lays out the pages again and again, until their references are true and the gutter suits their number.
///
/// No reference changes how much room anything takes, so that needs two passes, and two more for each wider gutter.
pub(super) fn lay_out(
    matter: &Matter<'_>,
    style: &Typography,
    mut format: PageFormat,
) -> Result<(PageFormat, Vec<Page>, Contents), Error> {
    let mut earlier = Contents::default();
    loop {
        let mut setter = Typesetter::new(style, format, matter.plan.title_or(&style.words));
        let contents = compose(&mut setter, matter, &earlier)?;
        let bound = format.bound(setter.folio());
        if contents == earlier && bound == format {
            return Ok((format, setter.pages, contents));
        }
        (earlier, format) = (contents, bound);
    }
}

fn compose(setter: &mut Typesetter<'_>, matter: &Matter<'_>, earlier: &Contents) -> Result<Contents, Error> {
    let (mut contents, style, format) = (Contents::default(), setter.style, setter.format);
    let Matter { plan, parts, entries: all, lessons, own_pages, fewest_pages } = *matter;
    let captions = Captions::of(plan, all);
    let print_own = |setter: &mut Typesetter<'_>, place: Place| {
        let pages = own_pages.iter().filter(|page| page.place == place);
        pages.filter_map(|page| free_pages::print(setter, page).transpose()).collect::<Result<Vec<_>, _>>()
    };
    if !plan.plain {
        front::title(setter, plan, lessons)?;
        front::copyright(setter, plan)?;
    }
    plan.dedication.iter().try_for_each(|text| free_pages::dedication(setter, text))?;
    if !plan.plain {
        contents.table = Some(front::contents(setter, &earlier.headings)?);
    }
    contents.headings.extend(print_own(setter, Place::Front)?);
    if !plan.plain {
        contents.headings.push(lesson_pages::print(setter, lessons)?);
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
        let pages = boards(setter, slots, &entries, &earlier.answer_pages, &captions)?;
        let bookmark = |entry: &&BookPuzzle| format!("{}. {}", entry.number, style.words.say(&entry.caption));
        heading.within = entries.iter().map(bookmark).zip(pages.iter().copied()).collect();
        contents.headings.push(heading);
        contents.puzzle_pages.extend(pages);
    }
    let (title, has_hints) = (style.words.say("Answers"), all.iter().any(|entry| entry.hint.is_some()));
    let divider = if has_hints { style.words.say("Hints and Answers") } else { title.clone() };
    let divider = (!plan.plain).then(|| front::divider(setter, &divider)).transpose()?;
    contents.headings.extend(hint_pages::print(setter, all)?);
    contents
        .headings
        .push(divider.filter(|_| !has_hints).unwrap_or(Heading::new(&title, setter.folio() + 1)));
    setter.section = Some(title);
    setter.turn()?;
    let slots = Slots { role: Role::Answer, wish: plan.answers_per_page, style, format };
    contents.answer_pages = boards(setter, slots, all, &contents.puzzle_pages, &captions)?;
    contents.headings.extend(print_own(setter, Place::Back)?);
    while setter.folio() < fewest_pages {
        free_pages::notes(setter)?;
        contents.pages_for_notes += 1;
    }
    if !plan.plain || fewest_pages > 0 {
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
    captions: &Captions,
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
            captions.print(setter, entry, slots.role, label, other)?;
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
