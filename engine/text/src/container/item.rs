//! What a container finds in its lines.

use unriddle_core::Fault;

use crate::Line;

pub(crate) enum Item {
    /// A line for the splitter, as if there were no container.
    Plain(Line),
    Record(Record),
    Refused(Line, Fault),
    /// A line beyond the container's end, which may start another.
    Unread(Line),
}

/// The text of one puzzle. It always gets a result, so that answers stay in step with their dataset.
pub(crate) struct Record {
    /// At least one.
    pub lines: Vec<Line>,
    /// What the record's other fields, or its collection, say about the puzzle.
    pub titles: Vec<Line>,
    /// Its kind, if the container tells. The lines are then that kind's to read, whatever they look like.
    pub format: Option<usize>,
}

impl Record {
    /// A field's text, which may have several lines, from a place in a line.
    pub(super) fn of_field(text: &str, place: &Line, indent: usize) -> Self {
        let mut lines: Vec<Line> = text.lines().map(|line| place.with_text(line, indent)).collect();
        lines.extend(lines.is_empty().then(|| place.with_text("", indent)));
        Self { lines, titles: Vec::new(), format: None }
    }
}
