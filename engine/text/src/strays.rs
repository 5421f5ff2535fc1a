//! Clues that come after a puzzle has been answered. They may be meant for that one, so the next does not get them unasked.

use unriddle_core::{Code, Fault};

use crate::kinds::Kinds;
use crate::{Block, Line};

/// What is known of the last puzzle, and of the line after it.
#[derive(Default)]
pub(crate) struct Strays {
    /// The number of the last line that had text.
    previous: usize,
    ended: Option<Ended>,
    stray: Option<Stray>,
}

#[derive(Clone, Copy)]
struct Ended {
    last_line: usize,
    format: Option<usize>,
    is_clued: bool,
}

struct Stray {
    line: Line,
    format: usize,
    /// Whether no empty line parts it from the puzzle above.
    is_touching: bool,
}

/// One word is a title too, and holds for all the puzzles below it.
fn is_a_title(line: &Line) -> bool {
    !line.text.contains(' ')
}

impl Strays {
    /// Takes note of a line that is about to be read. If it could be added to a puzzle, gives what `after` needs.
    pub fn before(&mut self, line: &Line, kinds: Kinds<'_>) -> Option<(Line, usize, usize)> {
        if line.text.is_empty() {
            return None;
        }
        // A title that touches only what is below it belongs to that.
        self.stray.take_if(|it| !it.is_touching && is_a_title(&it.line) && it.line.number + 1 == line.number);
        let previous = std::mem::replace(&mut self.previous, line.number);
        kinds.find(line, |format| format.is_addition(line)).map(|format| (line.clone(), format, previous))
    }

    /// Takes note of such a line once it has been read, since it may be what has ended the puzzle above.
    pub fn after(&mut self, (line, format, previous): (Line, usize, usize)) {
        let is_open_to_it =
            |it: Ended| it.format.is_none_or(|own| own == format) && (!it.is_clued || is_a_title(&line));
        if self.ended.is_some_and(|it| it.last_line == previous && is_open_to_it(it)) {
            self.stray = Some(Stray { is_touching: previous + 1 == line.number, line, format });
        }
    }

    /// Takes note that the line with this number was a whole puzzle, and has been answered elsewhere.
    pub fn note_an_answer(&mut self, last_line: usize) {
        (self.previous, self.ended) = (last_line, Some(Ended { last_line, format: None, is_clued: false }));
    }

    /// Takes note of a block. It is refused if it has a stray clue as its title, or starts with one.
    pub fn judge(&mut self, block: &Block, kinds: Kinds<'_>) -> Option<Fault> {
        self.ended = block.rows.last().map(|last| Ended {
            last_line: last.number,
            format: block.format,
            is_clued: block.is_clued(),
        });
        let Stray { line, format, is_touching } = self.stray.as_ref()?;
        let is_it = |other: &Line| other.number == line.number;
        let leaves_it_open = |row: &Line| {
            kinds.formats[*format].is_addition(row) || (*is_touching && row.named_cells().next().is_none())
        };
        let starts_with_it = block.titles.is_empty()
            && block.rows.first().is_some_and(is_it)
            && block.rows.iter().all(leaves_it_open);
        (starts_with_it || block.titles.iter().any(is_it)).then(|| {
            let message = format!(
                "this may belong to the puzzle above, which was read without it: put each puzzle's clues between the header {} and its rows",
                kinds.formats[*format].names()[0]
            );
            line.fault(0, message).coded(Code::Unclear)
        })
    }
}
