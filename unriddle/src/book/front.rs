//! The pages that are mostly white: title, copyright, contents, and the openings of chapters.

use unriddle_render::print::{BLACK, Face};
use unriddle_scene::geometry::point;

use super::Plan;
use super::contents::Heading;
use super::format::Area;
use super::lessons::Lesson;
use super::order::Section;
use super::style::TextStyle;
use super::typesetter::{CENTRE, LEFT, RIGHT, Typesetter};
use crate::Error;

const RESERVATION: &str =
    "All rights reserved. No part of this book may be reproduced without written permission.";
const MOST_EMBLEMS: usize = 3;

pub(super) fn title(setter: &mut Typesetter<'_>, plan: &Plan, lessons: &[Lesson]) -> Result<(), Error> {
    setter.turn()?;
    let (block, text) = (setter.rest, setter.format.text);
    let measure = block.size.x.min(0.75 * block.size.y);
    setter.skip(0.13 * block.size.y);
    display(setter, &plan.title_or(&setter.style.words), TextStyle(Face::Heading, 0.125 * measure))?;
    flourish(setter);
    if let Some(subtitle) = &plan.subtitle {
        display(setter, subtitle, TextStyle(Face::Italic, text.max(0.045 * measure)))?;
    }
    setter.skip(0.06 * block.size.y);

    let room = Area { size: point(block.size.x, setter.rest.size.y - 0.28 * block.size.y), ..setter.rest };
    emblems(setter, lessons, room, measure);

    setter.skip((setter.rest.size.y - 0.21 * block.size.y).max(0.0));
    if let Some(author) = &plan.author {
        display(setter, author, TextStyle(Face::Heading, text.max(0.048 * measure)))?;
    }
    if let Some(publisher) = &plan.publisher {
        let kind = TextStyle(Face::Label, text);
        let lines = setter.style.wrap(publisher, kind, block.size.x)?;
        setter.skip((setter.rest.size.y - lines.len() as f32 * kind.leading()).max(0.0));
        setter.flow(&lines, kind, 0.0, CENTRE)?;
    }
    Ok(())
}

/// The answers of the first few examples that can be read at that size, in a row.
fn emblems(setter: &mut Typesetter<'_>, lessons: &[Lesson], room: Area, measure: f32) {
    let side = room.size.y.min(if lessons.len() == 1 { 0.46 } else { 0.29 } * measure);
    let answers = lessons.iter().map(|lesson| &lesson.example.small_answer);
    let answers = answers.map(|answer| (answer, answer.largest_cell(point(side, side))));
    let shown: Vec<_> =
        answers.filter(|(it, cell)| *cell >= it.least_cell.max(4.0)).take(MOST_EMBLEMS).collect();
    for (index, (answer, cell)) in shown.iter().enumerate() {
        let offset = (index as f32 - 0.5 * (shown.len() - 1) as f32) * 1.15 * side;
        let middle = room.corner + point(0.5 * room.size.x + offset, 0.5 * side);
        setter.board(&answer.scene, middle - answer.size(*cell) * 0.5, *cell);
    }
}

/// Large centred text, in lines of about equal length.
fn display(setter: &mut Typesetter<'_>, text: &str, largest: TextStyle) -> Result<(), Error> {
    let (style, width) = (setter.style, setter.rest.size.x);
    let kind = style.fitted(text, largest, width, 3)?;
    setter.flow(&style.balance(text, kind, width)?, kind, 0.0, CENTRE)
}

/// A short rule, parted by a small square.
fn flourish(setter: &mut Typesetter<'_>) {
    let (middle, reach) =
        (setter.rest.corner + point(0.5 * setter.rest.size.x, 8.0), 0.16 * setter.rest.size.x);
    let sheet = &mut setter.page().sheet;
    sheet.rectangle(middle - point(2.5, 2.5), point(5.0, 5.0), BLACK);
    for side in [-1.0, 1.0] {
        sheet.rule(middle + point(9.0 * side, 0.0), middle + point(reach * side, 0.0), 0.75);
    }
    setter.skip(30.0);
}

pub(super) fn copyright(setter: &mut Typesetter<'_>, plan: &Plan) -> Result<(), Error> {
    setter.turn()?;
    let words = &setter.style.words;
    let usual = || {
        let owner = plan.author.as_ref().or(plan.publisher.as_ref());
        let claim: Vec<String> =
            plan.year.map(|year| year.to_string()).into_iter().chain(owner.cloned()).collect();
        let notice = (!claim.is_empty()).then(|| words.fill("Copyright © {}", claim.join(" ")) + "\n\n");
        notice.unwrap_or_default() + &words.say(RESERVATION)
    };
    let paragraphs = [
        Some(plan.title_or(words).replace('\n', " ")),
        Some(plan.copyright.clone().unwrap_or_else(usual)),
        plan.publisher.as_ref().map(|publisher| words.fill("Published by {}", publisher)),
        plan.isbn.as_ref().map(|isbn| format!("ISBN {isbn}")),
    ];
    let kind = TextStyle(Face::Text, setter.format.small);
    let text = paragraphs.into_iter().flatten().collect::<Vec<_>>().join("\n\n");
    let lines = setter.style.wrap(&text, kind, setter.rest.size.x.min(30.0 * kind.1))?;
    setter.skip((setter.rest.size.y - lines.len() as f32 * kind.leading()).max(0.0));
    setter.flow(&lines, kind, 0.0, LEFT)
}

pub(super) fn contents(setter: &mut Typesetter<'_>, headings: &[Heading]) -> Result<Heading, Error> {
    let (style, text) = (setter.style, setter.format.text);
    let title = style.words.say("Contents");
    setter.end_spread();
    setter.open(&title)?;
    let table = Heading::new(&title, setter.folio());
    let (kind, aside) = (TextStyle(Face::Heading, 1.15 * text), TextStyle(Face::Italic, text));
    for Heading { title, page, remark, .. } in headings {
        let width = setter.rest.size.x - 4.0 * kind.1;
        let (lines, remark) = (style.wrap(title, kind, width)?, style.wrap(remark, aside, width)?);
        setter.need((lines.len() + remark.len()) as f32 * kind.leading())?;
        setter.flow(&lines, kind, 0.0, LEFT)?;
        let end = point(setter.rest.right(), setter.rest.corner.y - kind.leading() + kind.capital());
        setter.write(&page.to_string(), kind, end, RIGHT)?;
        // The dots run leftwards, so that those of all lines stand in columns.
        let start = point(
            setter.rest.corner.x + lines.last().map_or(0.0, |line| line.width(kind.1)) + 0.5 * text,
            end.y,
        );
        setter.page().sheet.dots(end - point(2.5 * kind.1, 0.0), start, 0.1 * text, 0.45 * text);
        setter.flow(&remark, aside, 0.0, LEFT)?;
        setter.skip(1.1 * text);
    }
    Ok(table)
}

/// A right-hand page with only a title.
pub(super) fn divider(setter: &mut Typesetter<'_>, title: &str) -> Result<Heading, Error> {
    opening(setter, title, None)
}

fn opening(setter: &mut Typesetter<'_>, title: &str, number: Option<usize>) -> Result<Heading, Error> {
    setter.end_spread();
    setter.section = None;
    setter.turn()?;
    let (heading, block) = (Heading::new(title, setter.folio()), setter.rest);
    let measure = block.size.x.min(0.75 * block.size.y);
    setter.skip(0.2 * block.size.y);
    let side = 0.13 * measure;
    if let Some(number) = number {
        setter.tab(number, setter.rest.corner + point(0.5 * block.size.x, 0.0), side, CENTRE)?;
    }
    setter.skip(1.5 * side);
    display(setter, title, TextStyle(Face::Heading, 0.09 * measure))?;
    flourish(setter);
    Ok(heading)
}

pub(super) fn chapter(
    setter: &mut Typesetter<'_>,
    part: &Section,
    number: Option<usize>,
) -> Result<Heading, Error> {
    let (heading, style, text) = (opening(setter, &part.title, number)?, setter.style, setter.format.text);
    let remark = match &part.entries[..] {
        [first, .., last] => style.words.fill("Puzzles {}", format!("{}–{}", first.number, last.number)),
        few => few.iter().map(|only| style.words.fill("Puzzle {}", only.number)).collect(),
    };
    setter.paragraph(&remark, TextStyle(Face::Label, 1.1 * text), CENTRE)?;
    setter.skip(1.5 * text);
    let kind = TextStyle(Face::Italic, 1.1 * text);
    let lines =
        style.balance(part.text.as_deref().unwrap_or_default(), kind, setter.rest.size.x.min(24.0 * text))?;
    setter.flow(&lines, kind, 0.0, CENTRE)?;
    Ok(Heading { remark, ..heading })
}
