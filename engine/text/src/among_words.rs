//! Finds a puzzle, or part of one, that shares its line with other text.

use std::ops::Range;

use crate::kinds::Kinds;
use crate::prose::has_word;
use crate::{Block, Layout, Likeness, Line, cell_named, cells, tokens};

/// No line of prose is longer, even with the largest square grid in it.
pub(crate) const LONGEST_LINE: usize = 16 << 10;
/// What a sentence puts around a link or a puzzle.
const OPENING: [char; 7] = ['(', '[', '<', '"', '\'', '`', '*'];
const CLOSING: [char; 11] = [')', ']', '>', '"', '\'', '`', '*', ',', ';', '!', ':'];
/// A shorter run of cells among words is as likely a number.
const FEWEST_CELLS: usize = 4;
/// The fields of the smallest game ID that has one for each cell.
const FEWEST_LISTED: usize = 9;

impl Kinds<'_> {
    /// Where a comment starts that runs to the end of the line, if there is something before it.
    pub(crate) fn comment_in(self, line: &Line) -> Option<usize> {
        let text = line.text.as_str();
        if text.len() > LONGEST_LINE || !text.contains(['#', '/']) {
            return None;
        }
        let hash = text.find(" #").or(text.find("\t#")).filter(|&at| has_word(&text[at..]));
        let slashes =
            text.match_indices("//").map(|(at, _)| at).find(|&at| at > 0 && !text[..at].ends_with(':'));
        let slashes = slashes.filter(|&at| match text[..at].split_once('/') {
            // Among the slashes that break lines, two may be an empty line.
            Some((first, _)) => {
                let header = self.header(&line.part(0..first.len()));
                header.is_some_and(|(format, _)| self.formats[format].syntax().layout == Layout::Notation)
                    || (has_word(&text[at..]) && !text[at + 2..].contains('/'))
            }
            None => {
                !text[at + 2..].contains('/') || text[..at].ends_with(' ') || text[at + 2..].starts_with(' ')
            }
        });
        let is_after_a_header =
            |&at: &usize| self.is_bare_header(&line.part(0..at)) && !has_word(&text[at..]);
        hash.into_iter().chain(slashes.filter(|at| !is_after_a_header(at))).min()
    }

    /// The puzzles, or the row of one, in a line that has more in it. A solution beside its puzzle is left out.
    pub(crate) fn puzzles_among_words(self, line: &Line) -> Vec<Line> {
        // Bulk work has bare cells, or the text form with at most a number after its name.
        let is_bare =
            |text: &str| text.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'/'));
        let is_text_form = || {
            line.text.split_once(' ').is_some_and(|(name, rest)| {
                rest.get(1..2) == Some("/") && is_bare(rest) && self.is_bare_header(&line.part(0..name.len()))
            })
        };
        if line.text.len() > LONGEST_LINE || is_bare(&line.text) || is_text_form() {
            return Vec::new();
        }
        let mut places = self.codes_and_one_line_forms(line);
        for format in self.candidates() {
            let overlaps = |place: &Range<usize>, others: &[Range<usize>]| {
                others.iter().any(|other| place.start < other.end && other.start < place.end)
            };
            let found = self.formats[format].find(line);
            places.extend(found.into_iter().filter(|place| !overlaps(place, &places)).collect::<Vec<_>>());
        }
        places.retain(|place| place.len() < line.text.len());
        places.sort_by_key(|place| place.start);
        let mut puzzles: Vec<Line> = places.into_iter().map(|place| line.part(place)).collect();
        let solves =
            |puzzle: &Line, other: &Line| self.formats.iter().any(|format| format.is_answer(puzzle, other));
        for index in (0..puzzles.len()).rev() {
            if (0..puzzles.len()).any(|other| other != index && solves(&puzzles[other], &puzzles[index])) {
                puzzles.remove(index);
            }
        }
        puzzles
    }

    fn codes_and_one_line_forms(self, line: &Line) -> Vec<Range<usize>> {
        let (text, mut places) = (line.text.as_str(), Vec::<Range<usize>>::new());
        for token in tokens(text, |mark| mark.is_whitespace() || "\"<>()[]`".contains(mark)) {
            // A field ends at a comma, but a game ID may have one in it, or one after each cell.
            let fields: Vec<_> = tokens(&text[token.clone()], |mark| mark == ',' || mark == ';').collect();
            for (index, field) in fields.iter().enumerate() {
                let start = token.start + field.start;
                if places.last().is_none_or(|last| start >= last.end) {
                    let is_listing = fields.len() - index >= FEWEST_LISTED
                        && text[start..token.start + field.end].contains(':');
                    // A flag before the colon may call for more parts: two for cages, and one for regions.
                    let flags =
                        text[start..token.start + field.end].rsplit_once(':').map_or("", |(id, _)| id);
                    let flags = flags.rsplit('#').next().unwrap_or(flags);
                    let most = if flags.contains('k') { 3 + usize::from(flags.contains('j')) } else { 2 };
                    let ends = fields
                        .last()
                        .filter(|_| is_listing)
                        .into_iter()
                        .chain(fields[index..].iter().take(most).rev());
                    let mut pieces = ends.map(|last| unwrapped(text, start..token.start + last.end));
                    let is_whole = |place: &Range<usize>| {
                        let piece = line.part(place.clone());
                        self.is_code_or_rows(&piece)
                            && !(piece.text.contains(',') && piece.text.contains('?'))
                    };
                    places.extend(self.headed_form(line, start).or_else(|| pieces.find(is_whole)));
                }
            }
        }
        places
    }

    /// Whether a piece with no spaces is a link, an ID, or rows of one width between slashes.
    fn is_code_or_rows(self, piece: &Line) -> bool {
        let rows = || piece.text.split('/');
        let width = rows().next().map_or(0, str::len);
        // Ratings are written so too: 10.2/10.2/9.4.
        let is_rating =
            |row: &str| row.contains('.') && row.split('.').all(|digits| digits.parse::<u8>().is_ok());
        let are_rows = width >= FEWEST_CELLS
            && rows().count() > 2
            && rows().all(|row| row.len() == width)
            && !rows().all(is_rating)
            && rows().next().and_then(cell_named).is_none();
        // A word may start as SBN does, and "3:2" as a game ID.
        let is_long = piece.text.len() >= 2 * FEWEST_CELLS;
        (is_long && self.code(piece).is_some()) || (are_rows && self.one_line_block(piece).is_some())
    }

    /// The place of a puzzle in the text form on one line, whose header starts at this byte.
    fn headed_form(self, line: &Line, start: usize) -> Option<Range<usize>> {
        let text = &line.text[start..];
        let is_named =
            |name: &&str| text.get(..name.len()).is_some_and(|word| word.eq_ignore_ascii_case(name));
        self.formats.iter().flat_map(|format| format.names()).copied().find(is_named)?;
        let closer = line.text[..start].chars().next_back().filter(|opener| "\"`".contains(*opener));
        let end = start + text.find(|mark| mark == '\t' || Some(mark) == closer).unwrap_or(text.len());
        let block = self.one_line_block(&line.part(start..end))?;
        let format = self.formats[block.format?];
        block.header.as_ref().filter(|header| format.is_header(&header.detail))?;
        // What follows a last row that has its full width is a note.
        let is_row = |line| {
            !matches!(format.syntax().layout, Layout::Notation | Layout::FreeText)
                && format.clue_likeness(&[], line) == Likeness::None
        };
        let note = match &block.rows[..] {
            [.., above, last] if is_row(above) && is_row(last) => {
                last.text.get(above.text.len()..).filter(|note| {
                    note.starts_with([' ', ',', ';', ')', '!'])
                        && (has_word(note) || note.len() == 1 || note.len() > above.text.len())
                })
            }
            _ => None,
        };
        Some(start..start + line.text[start..end].trim_end().len() - note.map_or(0, str::len))
    }

    /// Whether some stretch of a line, between spaces, could be a row beside this one of a block.
    pub(crate) fn holds_a_row(self, line: &Line, block: &Block, row: &Line, format: usize) -> bool {
        let (format, text, length) = (self.formats[format], line.text.as_str(), row.text.len());
        if text.len() > length + LONGEST_LINE || text.len() > format.syntax().largest_text {
            return false;
        }
        let sample = block.rows.iter().take(2).chain(block.rows.iter().rev().take(2));
        let sample: String = sample.flat_map(|row| row.text.chars().take(256)).collect();
        let is_drawn_alike = |stretch: &str| {
            let marks = || stretch.chars().take(LONGEST_LINE).filter(|mark| !mark.is_whitespace());
            let foreign = marks().filter(|&mark| !sample.contains(mark)).count();
            !has_word(stretch) && foreign <= 2 && marks().count() >= 2 * foreign.max(1)
        };
        // The rows of a drawing lose the spaces at their ends, and so have no one length.
        let is_drawn = |run: &str| {
            run.chars().all(|mark| sample.contains(mark) || mark.is_ascii_uppercase()) && !has_word(run)
        };
        let mut runs: Vec<&str> = text.split([' ', '\t', ',']).take(LONGEST_LINE).collect();
        // Before a word, these letters are words too, and not marks in a drawing.
        for next in 1..runs.len() {
            if matches!(runs[next - 1], "A" | "I") && has_word(runs[next]) {
                runs[next - 1] = runs[next];
            }
        }
        let marks = |runs: &[&str]| {
            runs.iter()
                .flat_map(|run| run.chars())
                .filter(|&mark| sample.contains(mark) || mark.is_ascii_uppercase())
                .count()
        };
        let is_wall =
            |mark: char| !mark.is_alphanumeric() && !" .,;-+|[]".contains(mark) && sample.contains(mark);
        if format.syntax().layout == Layout::AnyHeight
            && !runs.iter().all(|run| is_drawn(run))
            && runs
                .split(|run| !is_drawn(run))
                .any(|drawn| marks(drawn) > 1 && drawn.concat().contains(is_wall))
        {
            return true;
        }
        let starts = tokens(text, |mark| mark.is_whitespace() || ":,".contains(mark))
            .take(64)
            .map(|token| token.start);
        starts.into_iter().any(|start| {
            let is_bounded = text.get(start + length..).is_some_and(|rest| {
                rest.chars().next().is_none_or(|next| next.is_whitespace() || "(,<".contains(next))
            });
            is_bounded
                && length > 2
                && (is_drawn_alike(&text[start..start + length])
                    || format.row_likeness(&line.part(start..start + length)) >= Likeness::Plain)
        })
    }

    /// The width of the widest run of cells among the words of a line, if that could be a row.
    pub(crate) fn widest_row_in(self, line: &Line) -> Option<usize> {
        if line.text.len() > LONGEST_LINE {
            return None;
        }
        let is_region = |token: &str| {
            token.bytes().all(|byte| byte.is_ascii_uppercase())
                && token.as_bytes().windows(2).any(|pair| pair[0] == pair[1])
        };
        let is_cells = |token: &str| {
            is_region(token)
                || token.chars().all(|mark| {
                    matches!(mark, '|' | '#')
                        || (cells::likely_value(mark).is_some() && !mark.is_alphabetic())
                        || (mark.is_ascii_uppercase() && token.contains(['0', '1']))
                })
        };
        let all: Vec<Range<usize>> = tokens(&line.text, char::is_whitespace).collect();
        let runs = all.split(|token| !is_cells(&line.text[token.clone()]));
        let rows = runs.filter_map(|run| Some(line.part(run.first()?.start..run.last()?.end)));
        let is_row = |row: &Line| {
            !row.may_be_prose() || row.text.len() > FEWEST_CELLS || row.text.starts_with(char::is_alphabetic)
        };
        rows.filter(|row| self.is_row(row) && is_row(row))
            .map(|row| row.width())
            .max()
            .filter(|&width| width >= FEWEST_CELLS)
    }
}

/// A token without the punctuation around it. A full stop is left on rows, where it may be a blank.
fn unwrapped(text: &str, token: Range<usize>) -> Range<usize> {
    let rest = text[token.clone()].trim_start_matches(OPENING);
    let is_code = rest.contains([':', '?']) || !rest.contains('/');
    let inner =
        rest.trim_end_matches(|mark| CLOSING.contains(&mark) || (is_code && matches!(mark, '.' | '?')));
    token.end - rest.len()..token.end - rest.len() + inner.len()
}
