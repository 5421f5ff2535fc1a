//! The pages of hints.

use unriddle_render::print::Face;
use unriddle_scene::geometry::point;

use super::contents::Heading;
use super::entry::BookPuzzle;
use super::style::TextStyle;
use super::typesetter::{LEFT, RIGHT, Typesetter};
use crate::Error;

/// Prints nothing if no puzzle has a hint.
pub(super) fn print(setter: &mut Typesetter<'_>, entries: &[&BookPuzzle]) -> Result<Option<Heading>, Error> {
    let (style, size) = (setter.style, setter.format.small.max(0.88 * setter.format.text));
    let hints: Vec<_> =
        entries.iter().filter_map(|entry| Some((entry.number, entry.hint.as_ref()?))).collect();
    let Some((last, _)) = hints.last() else { return Ok(None) };
    let title = style.words.say("Hints");
    setter.open(&title)?;
    let heading = Heading::new(&title, setter.folio());
    if let Some(keys) = hints.iter().map(|(_, hint)| hint.keys).find(|keys| !keys.is_empty()) {
        let keys: Vec<String> = keys.iter().map(|key| style.words.say(key)).collect();
        setter.paragraph(&keys.join(" "), TextStyle(Face::Italic, size), LEFT)?;
        setter.skip(size);
    }
    let (kind, numbers) =
        (TextStyle(Face::Text, size), style.set(&last.to_string(), Face::Heading)?.width(size));
    for (number, hint) in &hints {
        let lines = style.wrap(&hint.text, kind, setter.rest.size.x - numbers - size)?;
        setter.need(lines.len() as f32 * kind.leading())?;
        let end = setter.rest.corner + point(numbers, kind.capital());
        setter.write(&number.to_string(), TextStyle(Face::Heading, size), end, RIGHT)?;
        setter.flow(&lines, kind, numbers + size, LEFT)?;
        setter.skip(0.45 * size);
    }
    Ok(Some(heading))
}
