//! The pages of first hints.

use unriddle_core::geometry::point;
use unriddle_render::print::Face;

use super::contents::Heading;
use super::entry::{Entry, Hint};
use super::press::{LEFT, Press, RIGHT};
use super::style::Type;
use crate::Error;

/// Explains how steps name cells, if any of these texts does.
pub(super) fn notation<'a>(mut texts: impl Iterator<Item = &'a str>) -> Option<&'static str> {
    let is_a_cell = |word: &str| {
        let numbers = word.strip_prefix('r').and_then(|rest| rest.split_once('c'));
        numbers.is_some_and(|(row, column)| row.parse::<u8>().is_ok() && column.parse::<u8>().is_ok())
    };
    texts
        .any(|text| text.split(|letter: char| !letter.is_alphanumeric()).any(is_a_cell))
        .then_some("r3c1 is the cell in row 3 and column 1, counted from the top left.")
}

/// Prints nothing if no puzzle has a hint.
pub(super) fn print(press: &mut Press<'_>, entries: &[&Entry]) -> Result<Option<Heading>, Error> {
    let (style, size) = (press.style, press.format.small.max(0.88 * press.format.text));
    let worded = |entry: &&Entry| match entry.hint.as_ref()? {
        Hint::Step(text) => Some((entry.number, text.clone())),
        Hint::Opening(start) => Some((entry.number, style.words.fill("One answer starts {}.", start))),
    };
    let hints: Vec<(usize, String)> = entries.iter().filter_map(worded).collect();
    let Some((last, _)) = hints.last() else { return Ok(None) };
    let title = style.words.say("Hints");
    press.open(&title)?;
    let heading = Heading::new(&title, press.folio());
    if let Some(notation) = notation(hints.iter().map(|(_, text)| text.as_str())) {
        press.paragraph(&style.words.say(notation), Type(Face::Italic, size), LEFT)?;
        press.skip(size);
    }
    let (kind, numbers) = (Type(Face::Text, size), style.set(&last.to_string(), Face::Heading)?.width(size));
    for (number, text) in &hints {
        let lines = style.wrap(text, kind, press.rest.size.x - numbers - size)?;
        press.need(lines.len() as f32 * kind.leading())?;
        let end = press.rest.corner + point(numbers, kind.capital());
        press.write(&number.to_string(), Type(Face::Heading, size), end, RIGHT)?;
        press.flow(&lines, kind, numbers + size, LEFT)?;
        press.skip(0.45 * size);
    }
    Ok(Some(heading))
}
