//! The game IDs of Simon Tatham's puzzles: `PARAMETERS:DESCRIPTION`. Each kind reads its own parameters.

use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Code, Fault};

use crate::Line;

/// The letters stand for runs of up to this many blanks.
const LONGEST_GAP: usize = 26;

/// A game ID, by itself or at the end of the address of a game's page.
pub struct GameId {
    /// What comes before the colon. It starts with a digit.
    pub parameters: Line,
    rest: Line,
    is_seed: bool,
}

impl GameId {
    /// The ID that a line is. `page` is the game's name in an address.
    pub fn of(line: &Line, page: &str) -> Option<Self> {
        // Every line is asked this for every game.
        if !line.text.contains(':') && !line.text.contains('#') {
            return None;
        }
        let unescaped;
        let line = match line.text.split_once(".html#") {
            Some((address, id)) if address.ends_with(page) => {
                let escapes = [("%3A", ":"), ("%2F", "/"), ("%2C", ","), ("%23", "#")];
                let id = escapes.iter().fold(id.to_owned(), |id, (escape, mark)| id.replace(escape, mark));
                unescaped = line.with_text(&id, line.indent + address.chars().count() + ".html#".len());
                &unescaped
            }
            _ => line,
        };
        let end = line.text.bytes().take(16).position(|byte| !byte.is_ascii_alphanumeric())?;
        let is_description = |byte: u8| byte.is_ascii_alphanumeric() || b"_/,.".contains(&byte);
        let is_id = line.text.starts_with(|first: char| first.is_ascii_digit())
            && line.text[end..].starts_with([':', '#'])
            && line.text[end + 1..].bytes().all(is_description)
            // A dot parts two numbers, and so is no full stop.
            && line.text.split('.').skip(1).all(|rest| rest.starts_with(|next: char| next.is_ascii_digit()));
        is_id.then(|| Self {
            parameters: line.part(0..end),
            rest: line.part(end + 1..line.text.len()),
            is_seed: line.text[end..].starts_with('#'),
        })
    }

    /// Whether it holds only a seed for the game's own generator.
    pub fn is_seed(&self) -> bool {
        self.is_seed
    }

    /// What follows the colon.
    pub fn description(&self) -> Result<&Line, Fault> {
        let refusal =
            "this is a random seed, not a puzzle: copy the game ID, which has a colon in place of the #";
        if self.is_seed { Err(self.rest.fault(0, refusal).coded(Code::Unsupported)) } else { Ok(&self.rest) }
    }
}

/// Each character of an ID's text that starts an item, with its index and the digits after it.
pub fn items(text: &str) -> impl Iterator<Item = (usize, char, &str)> {
    let starts = text.char_indices().filter(|&(at, mark)| at == 0 || !mark.is_ascii_digit());
    starts.map(|(at, mark)| {
        let rest = &text[at + 1..];
        (at, mark, &rest[..rest.bytes().take_while(u8::is_ascii_digit).count()])
    })
}

/// Reads exactly so many cells, where a blank is 0.
pub fn cells(text: &Line, count: usize) -> Result<Vec<u8>, Fault> {
    let (mut cells, mut rest) = (Vec::new(), text.text.as_str());
    while let Some(first) = rest.chars().next() {
        let fault = |message: String| text.fault(text.text.len() - rest.len(), message);
        let length = rest.bytes().take_while(u8::is_ascii_digit).count().max(first.len_utf8());
        match (first, rest[..length].parse()) {
            ('_', _) => {}
            ('a'..='z', _) => cells.resize(cells.len() + usize::from(first as u8 - b'a') + 1, 0),
            (_, Ok(value @ 1..)) => cells.push(value),
            _ => {
                return Err(fault(format!(
                    "{} is not a value or a gap in a game ID",
                    quoted(&rest[..length])
                )));
            }
        }
        if cells.len() > count {
            return Err(fault(format!("the game ID has more than its {}", counted(count, "cell"))));
        }
        rest = &rest[length..];
    }
    if cells.len() < count {
        let message = format!("the game ID has {}, and needs {count}", counted(cells.len(), "cell"));
        return Err(text.fault(text.text.len(), message));
    }
    Ok(cells)
}

/// What [`cells`] reads.
pub fn write_cells(cells: &[u8]) -> String {
    let mut text = String::new();
    for run in cells.chunk_by(|&one, &other| one == 0 && other == 0).flat_map(|run| run.chunks(LONGEST_GAP)) {
        match run[0] {
            0 => text.push(char::from(b'a' + run.len() as u8 - 1)),
            value if text.ends_with(|last: char| last.is_ascii_digit()) => text += &format!("_{value}"),
            value => text += &value.to_string(),
        }
    }
    text
}
