//! The pages that are mostly white: title, copyright, contents, and the openings of chapters.

use unriddle_render::print::Face;
use unriddle_scene::geometry::point;

use super::Plan;
use super::contents::Heading;
use super::format::Frame;
use super::lessons::Lesson;
use super::order::Part;
use super::press::{CENTRE, LEFT, Press, RIGHT};
use super::style::Type;
use crate::Error;

const RESERVATION: &str =
    "All rights reserved. No part of this book may be reproduced without written permission.";
const MOST_EMBLEMS: usize = 3;

pub(super) fn title(press: &mut Press<'_>, plan: &Plan, lessons: &[Lesson]) -> Result<(), Error> {
    press.turn()?;
    let (block, text) = (press.rest, press.format.text);
    let measure = block.size.x.min(0.75 * block.size.y);
    press.skip(0.13 * block.size.y);
    display(press, &plan.title_or(&press.style.words), Type(Face::Heading, 0.125 * measure))?;
    flourish(press);
    if let Some(subtitle) = &plan.subtitle {
        display(press, subtitle, Type(Face::Italic, text.max(0.045 * measure)))?;
    }
    press.skip(0.06 * block.size.y);

    let emblems = &lessons[..lessons.len().min(MOST_EMBLEMS)];
    let side = f32::min(
        if emblems.len() == 1 { 0.36 } else { 0.25 } * measure,
        press.rest.size.y - 0.28 * block.size.y,
    );
    for (index, lesson) in emblems.iter().enumerate().filter(|_| side > 40.0) {
        let offset = (index as f32 - 0.5 * (emblems.len() - 1) as f32) * 1.2 * side - 0.5 * side;
        let scene = lesson.emblem();
        let drop = 0.5 * side * (1.0 - scene.rows as f32 / scene.columns as f32).max(0.0);
        let corner = press.rest.corner + point(0.5 * block.size.x + offset, drop);
        press.picture(&scene, Frame { corner, size: point(side, side) });
    }

    press.skip((press.rest.size.y - 0.21 * block.size.y).max(0.0));
    if let Some(author) = &plan.author {
        display(press, author, Type(Face::Heading, text.max(0.048 * measure)))?;
    }
    if let Some(publisher) = &plan.publisher {
        let kind = Type(Face::Label, text);
        let lines = press.style.wrap(publisher, kind, block.size.x)?;
        press.skip((press.rest.size.y - lines.len() as f32 * kind.leading()).max(0.0));
        press.flow(&lines, kind, 0.0, CENTRE)?;
    }
    Ok(())
}

/// Large centred text, in lines of about equal length.
fn display(press: &mut Press<'_>, text: &str, largest: Type) -> Result<(), Error> {
    let (style, width) = (press.style, press.rest.size.x);
    let kind = style.fitted(text, largest, width, 3)?;
    press.flow(&style.balance(text, kind, width)?, kind, 0.0, CENTRE)
}

/// A short rule, parted by a small square.
fn flourish(press: &mut Press<'_>) {
    let (middle, reach) = (press.rest.corner + point(0.5 * press.rest.size.x, 8.0), 0.16 * press.rest.size.x);
    let sheet = &mut press.page().sheet;
    sheet.rectangle(middle - point(2.5, 2.5), point(5.0, 5.0), None);
    for side in [-1.0, 1.0] {
        sheet.rule(middle + point(9.0 * side, 0.0), middle + point(reach * side, 0.0), 0.75);
    }
    press.skip(30.0);
}

pub(super) fn copyright(press: &mut Press<'_>, plan: &Plan) -> Result<(), Error> {
    press.turn()?;
    let words = &press.style.words;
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
    let kind = Type(Face::Text, press.format.small);
    let text = paragraphs.into_iter().flatten().collect::<Vec<_>>().join("\n\n");
    let lines = press.style.wrap(&text, kind, press.rest.size.x.min(30.0 * kind.1))?;
    press.skip((press.rest.size.y - lines.len() as f32 * kind.leading()).max(0.0));
    press.flow(&lines, kind, 0.0, LEFT)
}

pub(super) fn contents(press: &mut Press<'_>, headings: &[Heading]) -> Result<Heading, Error> {
    let (style, text) = (press.style, press.format.text);
    let title = style.words.say("Contents");
    press.end_spread();
    press.open(&title)?;
    let table = Heading::new(&title, press.folio());
    let (kind, aside) = (Type(Face::Heading, 1.15 * text), Type(Face::Italic, text));
    for Heading { title, page, remark, .. } in headings {
        let width = press.rest.size.x - 4.0 * kind.1;
        let (lines, remark) = (style.wrap(title, kind, width)?, style.wrap(remark, aside, width)?);
        press.need((lines.len() + remark.len()) as f32 * kind.leading())?;
        press.flow(&lines, kind, 0.0, LEFT)?;
        let end = point(press.rest.right(), press.rest.corner.y - kind.leading() + kind.capital());
        press.write(&page.to_string(), kind, end, RIGHT)?;
        // The dots run leftwards, so that those of all lines stand in columns.
        let start = point(
            press.rest.corner.x + lines.last().map_or(0.0, |line| line.width(kind.1)) + 0.5 * text,
            end.y,
        );
        press.page().sheet.dots(end - point(2.5 * kind.1, 0.0), start, 0.1 * text, 0.45 * text);
        press.flow(&remark, aside, 0.0, LEFT)?;
        press.skip(1.1 * text);
    }
    Ok(table)
}

/// A right-hand page with only a title.
pub(super) fn divider(press: &mut Press<'_>, title: &str) -> Result<Heading, Error> {
    opening(press, title, None)
}

fn opening(press: &mut Press<'_>, title: &str, number: Option<usize>) -> Result<Heading, Error> {
    press.end_spread();
    press.section = None;
    press.turn()?;
    let (heading, block) = (Heading::new(title, press.folio()), press.rest);
    let measure = block.size.x.min(0.75 * block.size.y);
    press.skip(0.2 * block.size.y);
    let side = 0.13 * measure;
    if let Some(number) = number {
        press.tab(number, press.rest.corner + point(0.5 * block.size.x, 0.0), side, CENTRE)?;
    }
    press.skip(1.5 * side);
    display(press, title, Type(Face::Heading, 0.09 * measure))?;
    flourish(press);
    Ok(heading)
}

pub(super) fn chapter(press: &mut Press<'_>, part: &Part, number: Option<usize>) -> Result<Heading, Error> {
    let (heading, style, text) = (opening(press, &part.title, number)?, press.style, press.format.text);
    let remark = match &part.entries[..] {
        [first, .., last] => style.words.fill("Puzzles {}", format!("{}–{}", first.number, last.number)),
        few => few.iter().map(|only| style.words.fill("Puzzle {}", only.number)).collect(),
    };
    press.paragraph(&remark, Type(Face::Label, 1.1 * text), CENTRE)?;
    press.skip(1.5 * text);
    let kind = Type(Face::Italic, 1.1 * text);
    let lines =
        style.balance(part.text.as_deref().unwrap_or_default(), kind, press.rest.size.x.min(24.0 * text))?;
    press.flow(&lines, kind, 0.0, CENTRE)?;
    Ok(Heading { remark, ..heading })
}
