//! The author's own pages, and pages for notes.

use unriddle_core::Code;
use unriddle_render::print::{Face, INCH, Image, THINNEST_LINE};
use unriddle_scene::geometry::point;

use super::artwork;
use super::contents::Heading;
use super::format::PageFormat;
use super::kdp::PIXELS_TO_AN_INCH;
use super::paper::Paper;
use super::plan::{FreePage, Plan, chosen};
use super::style::TextStyle;
use super::typesetter::{CENTRE, LEFT, Typesetter};
use super::words::Words;
use crate::Error;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Front,
    Back,
}

/// A free page with its picture decoded.
pub(super) struct OwnPage {
    pub place: Place,
    title: Option<String>,
    picture: Option<Image>,
    text: String,
}

pub(super) fn all(
    plan: &Plan,
    format: &PageFormat,
    paper: Paper,
    words: &Words,
) -> Result<Vec<OwnPage>, Error> {
    let prepared = |FreePage { title, picture, text, place }: &FreePage| {
        if title.is_none() && picture.is_none() && text.is_none() {
            return Err(Code::BadConfig.error("it needs a title, a text or a picture"));
        }
        let place = chosen("place", place.as_deref(), &[("front", Place::Front), ("back", Place::Back)])?;
        let picture = picture.as_ref().map(|name| artwork::decoded(plan, name)).transpose()?;
        let picture = picture.map(|picture| artwork::within(&picture, format.trim.x.max(format.trim.y)));
        let picture =
            picture.as_ref().map(if paper == Paper::Colour { Image::in_colour } else { Image::in_grey });
        let text = text.clone().unwrap_or_default();
        Ok(OwnPage { place: place.unwrap_or(Place::Front), title: title.clone(), picture, text })
    };
    let about = plan.about_author.clone().map(|text| {
        Ok(OwnPage { place: Place::Back, title: Some(words.say("About the Author")), picture: None, text })
    });
    let pages = (1..)
        .zip(&plan.pages)
        .map(|(number, page)| prepared(page).map_err(|error| error.within(format!("[[page]] {number}"))));
    pages.chain(about).collect()
}

/// Gives its heading, if it has one.
pub(super) fn print(setter: &mut Typesetter<'_>, page: &OwnPage) -> Result<Option<Heading>, Error> {
    match &page.title {
        Some(title) => setter.open(title)?,
        None => {
            setter.section = Some(String::new());
            setter.turn()?;
        }
    }
    let heading = page.title.as_ref().map(|title| Heading::new(title, setter.folio()));
    let (kind, room) = (TextStyle(Face::Text, setter.format.text), setter.rest.size);
    let lines = setter.style.wrap(&page.text, kind, room.x)?;
    if let Some(picture) = &page.picture {
        let height = (room.y - (lines.len() + 1) as f32 * kind.leading()).max(0.5 * room.y);
        let [across, down] = picture.pixels().map(|pixels| pixels as f32);
        // A small picture stays small, and so stays sharp.
        let size = point(across, down) * (INCH / PIXELS_TO_AN_INCH).min(room.x / across).min(height / down);
        let drop = if lines.is_empty() { 0.4 * (height - size.y) } else { 0.0 };
        let corner = setter.rest.corner + point(0.5 * (room.x - size.x), drop);
        setter.page().sheet.image(picture, corner, size);
        setter.skip(drop + size.y + kind.leading());
    }
    setter.flow(&lines, kind, 0.0, LEFT)?;
    Ok(heading)
}

pub(super) fn dedication(setter: &mut Typesetter<'_>, text: &str) -> Result<(), Error> {
    setter.end_spread();
    setter.turn()?;
    let kind = TextStyle(Face::Italic, 1.15 * setter.format.text);
    let lines = setter.style.balance(text, kind, setter.rest.size.x.min(24.0 * kind.1))?;
    setter.skip(0.3 * (setter.rest.size.y - lines.len() as f32 * kind.leading()).max(0.0));
    setter.flow(&lines, kind, 0.0, CENTRE)
}

/// A ruled page.
pub(super) fn notes(setter: &mut Typesetter<'_>) -> Result<(), Error> {
    setter.open(&setter.style.words.say("Notes"))?;
    let (area, apart) = (setter.rest, 2.4 * setter.format.text);
    for line in 1..=(area.size.y / apart) as usize {
        let start = area.corner + point(0.0, line as f32 * apart);
        setter.page().sheet.dots(start, start + point(area.size.x, 0.0), THINNEST_LINE, 3.0);
    }
    Ok(())
}
