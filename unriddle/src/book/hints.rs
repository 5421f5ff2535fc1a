//! The pages of first hints.

use unriddle_render::print::Face;
use unriddle_scene::geometry::point;

use super::contents::Heading;
use super::entry::{BookPuzzle, FirstHint};
use super::style::TextStyle;
use super::typesetter::{LEFT, RIGHT, Typesetter};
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
pub(super) fn print(setter: &mut Typesetter<'_>, entries: &[&BookPuzzle]) -> Result<Option<Heading>, Error> {
    let (style, size) = (setter.style, setter.format.small.max(0.88 * setter.format.text));
    let worded = |entry: &&BookPuzzle| match entry.hint.as_ref()? {
        FirstHint::Step(text) => Some((entry.number, text.clone())),
        FirstHint::Opening(start) => Some((entry.number, style.words.fill("One answer starts {}.", start))),
    };
    let hints: Vec<(usize, String)> = entries.iter().filter_map(worded).collect();
    let Some((last, _)) = hints.last() else { return Ok(None) };
    let title = style.words.say("Hints");
    setter.open(&title)?;
    let heading = Heading::new(&title, setter.folio());
    for notation in notations(hints.iter().map(|(_, text)| text.as_str())) {
        setter.paragraph(&style.words.say(notation), TextStyle(Face::Italic, size), LEFT)?;
        setter.skip(size);
    }
    let (kind, numbers) =
        (TextStyle(Face::Text, size), style.set(&last.to_string(), Face::Heading)?.width(size));
    for (number, text) in &hints {
        let lines = style.wrap(text, kind, setter.rest.size.x - numbers - size)?;
        setter.need(lines.len() as f32 * kind.leading())?;
        let end = setter.rest.corner + point(numbers, kind.capital());
        setter.write(&number.to_string(), TextStyle(Face::Heading, size), end, RIGHT)?;
        setter.flow(&lines, kind, numbers + size, LEFT)?;
        setter.skip(0.45 * size);
    }
    Ok(Some(heading))
}
