//! The pages of first hints.

use unriddle_render::print::Face;
use unriddle_scene::geometry::point;

use super::contents::Heading;
use super::entry::{BookPuzzle, FirstHint};
use super::style::TextStyle;
use super::typesetter::{LEFT, RIGHT, Typesetter};
use crate::{Error, kinds};

/// A sentence for each way in which these puzzles' hints name cells, in the order of the catalogue.
fn notations(entries: &[&BookPuzzle]) -> Vec<&'static str> {
    let mut notations = Vec::new();
    for entry in kinds().iter().flat_map(|info| entries.iter().filter(|entry| entry.kind.kind == info.kind)) {
        if let Some(FirstHint::Step { cell_notation: Some(notation), .. }) = entry.hint
            && !notations.contains(&notation)
        {
            notations.push(notation);
        }
    }
    notations
}

/// Prints nothing if no puzzle has a hint.
pub(super) fn print(setter: &mut Typesetter<'_>, entries: &[&BookPuzzle]) -> Result<Option<Heading>, Error> {
    let (style, size) = (setter.style, setter.format.small.max(0.88 * setter.format.text));
    let worded = |entry: &&BookPuzzle| match entry.hint.as_ref()? {
        FirstHint::Step { text, .. } => Some((entry.number, text.clone())),
        FirstHint::Opening(start) => Some((entry.number, style.words.fill("One answer starts {}.", start))),
    };
    let hints: Vec<(usize, String)> = entries.iter().filter_map(worded).collect();
    let Some((last, _)) = hints.last() else { return Ok(None) };
    let title = style.words.say("Hints");
    setter.open(&title)?;
    let heading = Heading::new(&title, setter.folio());
    for notation in notations(entries) {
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
