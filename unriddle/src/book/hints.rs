//! The pages of first hints.

use unriddle_render::print::Face;
use unriddle_scene::geometry::point;

use super::contents::Heading;
use super::entry::{Entry, Hint};
use super::press::{LEFT, Press, RIGHT};
use super::style::Type;
use crate::Error;

/// A sentence for each way in which these texts name cells.
pub(super) fn notations<'a>(texts: impl Iterator<Item = &'a str> + Clone) -> Vec<&'static str> {
    let ways = [
        ('r', "c", "r3c1 is the cell in row 3 and column 1, counted from the top left."),
        ('(', ",", "(2, 0) is the cell in row 2 and column 0, where the first of each is 0."),
    ];
    let is_digit = |letter: char| letter.is_ascii_digit();
    let is_used = |&(before, between, _): &(char, &str, &str)| {
        let is_a_cell =
            |rest: &str| rest.starts_with(is_digit) && rest.trim_start_matches(is_digit).starts_with(between);
        texts.clone().any(|text| text.split(before).skip(1).any(is_a_cell))
    };
    ways.into_iter().filter(is_used).map(|(_, _, sentence)| sentence).collect()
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
    for notation in notations(hints.iter().map(|(_, text)| text.as_str())) {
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
