//! The text form of a player's marks.

use unriddle_core::reasoning::{Attempt, Notation};
use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Code, Error, Extent, Place, symbol, value_of};

use crate::{EMPTY, Line, Lines};

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

/// Reads the attempt at a grid of this size. A header that starts with one of `names` is passed over, and so
/// is a border, which must not gainsay the puzzle's `clues` if there are any.
pub fn parse(
    text: &[u8],
    size: impl Into<Extent>,
    notation: Notation,
    names: &[&str],
    clues: &[(Place, u8)],
) -> Result<Attempt, Error> {
    let (extent, mut rows) = (size.into(), rows_of(text, notation)?);
    let largest = usize::from(notation.largest(extent));
    if rows.first().is_some_and(|row| names.iter().any(|name| row.text.to_lowercase().starts_with(name))) {
        rows.remove(0);
    }
    let tokens = |by_word| rows.iter().map(|row| Token::all(row, by_word)).collect::<Result<Vec<_>, _>>();
    // In a pencil-mark grid, each word is a cell.
    let words = tokens(true)?;
    let is_by_word = largest > 2 && words.iter().flatten().count() == extent.area();
    let tokens = if is_by_word { words } else { tokens(false)? };
    let has_border = notation == Notation::Numbers && has_border(&tokens, largest);
    if has_border && !clues.is_empty() {
        refuse_other_clues(&tokens, largest, clues)?;
    }
    let cells = if has_border { inside_border(tokens, largest) } else { in_order(tokens, &rows, extent)? };

    let mut attempt = Attempt::blank(extent);
    for (cell, token) in extent.cells().zip(cells) {
        match (notation, &token.characters[..]) {
            (Notation::Marks, [(_, '*' | '★' | '☆' | 'Q' | 'q' | '♛' | '1')]) => {
                attempt.entries[cell] = 1
            }
            (Notation::Shading, [(_, '#' | '█' | '■' | '⬛' | '*' | '1')]) => attempt.entries[cell] = 1,
            (Notation::Marks | Notation::Shading, [(_, 'x' | 'X' | '×' | '✕')]) => attempt.note(cell, []),
            (Notation::Marks | Notation::Shading, [(_, '.' | '_' | '-' | '0' | '·' | '□' | '⬜')]) => {}
            (Notation::Shading, _) => {
                return Err(token.refusal("use # for a filled cell, x for one ruled out, and . for the rest"));
            }
            (Notation::Binary, characters) => {
                let value = if let &[(_, character)] = characters { binary_value(character) } else { None };
                let advice = "use 0 or a sun, 1 or a moon, and . for a blank";
                attempt.entries[cell] = value.ok_or_else(|| token.refusal(advice))?;
            }
            (Notation::Digits, [(_, '#')]) => {}
            (Notation::Marks, _) => {
                return Err(token.refusal("use * for a star, x for a cell ruled out, and . for the rest"));
            }
            (_, [_]) if !token.is_bracketed => attempt.entries[cell] = token.values(largest)?[0],
            _ => match token.values(largest)? {
                values if values.iter().any(|&value| value != 0) => attempt.note(cell, values),
                _ => {}
            },
        }
    }
    Ok(attempt)
}

/// The value in [`Notation::Binary`] of a digit, a sun or a moon, a disc or a blank, as people type them.
pub fn binary_value(character: char) -> Option<u8> {
    match character {
        '.' | '_' | '-' | '·' => Some(0),
        '0' | 'S' | 's' | '☀' | '☼' | '🌞' | '🟡' | '○' | '⚪' => Some(1),
        '1' | 'M' | 'm' | '☾' | '☽' | '🌙' | '🌛' | '🌜' | '🔵' | '●' | '⚫' => Some(2),
        _ => None,
    }
}

/// The lines that hold cells: no comments, and no rulers between bands.
fn rows_of(text: &[u8], notation: Notation) -> Result<Vec<Line>, Error> {
    // Where cells hold no numbers, a dash is a blank cell.
    let rules = if notation.has_marks() || notation == Notation::Binary { ['+', '='] } else { ['-', '='] };
    // Where a cell may be a #, it takes a word to make a comment.
    let has_hashes = matches!(notation, Notation::Digits | Notation::Shading);
    let is_word = |letter: char| letter.is_alphabetic() && !"xX".contains(letter);
    let (mut lines, mut rows) = (Lines::default(), Vec::new());
    let mut keep = |line: Line| {
        let is_ruler = |line: &Line| line.text.contains(rules) && !line.text.contains(char::is_alphanumeric);
        if !line.text.starts_with('#') || (has_hashes && !line.text.contains(is_word)) {
            rows.extend(line.parts().into_iter().filter(|part| !is_ruler(part)));
        }
    };
    lines.feed(text, &mut keep)?;
    lines.finish(keep);
    Ok(rows)
}

fn has_border(tokens: &[Vec<Token<'_>>], size: usize) -> bool {
    tokens.len() == size + 2 && tokens.iter().all(|row| row.len() == size + 2)
}

/// A clue that was copied wrongly makes it an attempt at another puzzle. One that was left out does not.
fn refuse_other_clues(tokens: &[Vec<Token<'_>>], size: usize, clues: &[(Place, u8)]) -> Result<(), Error> {
    for place in Place::around(size) {
        let token = &tokens[(place.row + 1) as usize][(place.column + 1) as usize];
        let copied = token.characters.first().and_then(|&(_, character)| value_of(character));
        let clue = clues.iter().find(|clue| clue.0 == place).map(|clue| clue.1);
        if let Some(copied) = copied.filter(|&copied| copied != 0 && Some(copied) != clue) {
            let clue = clue.map_or("none".to_owned(), |clue| clue.to_string());
            let message = format!("this clue is {copied}, but the puzzle has {clue} there");
            return Err(token.row.fault(token.start, message).coded(Code::Mistake).into());
        }
    }
    Ok(())
}

fn inside_border(mut tokens: Vec<Vec<Token<'_>>>, size: usize) -> Vec<Token<'_>> {
    tokens.drain(1..=size).flat_map(|row| row.into_iter().skip(1).take(size)).collect()
}

/// The tokens of a grid in reading order, from one line of them or from a line for each row.
fn in_order<'a>(tokens: Vec<Vec<Token<'a>>>, rows: &[Line], extent: Extent) -> Result<Vec<Token<'a>>, Error> {
    let width = if rows.len() == 1 { extent.area() } else { extent.columns };
    let puzzle = format!("the puzzle is {extent}");
    if rows.len() != 1 && rows.len() != extent.rows {
        return Err(Code::Shape.error(format!("there are {}, but {puzzle}", counted(rows.len(), "row"))));
    }
    match rows.iter().zip(&tokens).find(|(_, tokens)| tokens.len() != width) {
        Some((row, tokens)) => Err(row
            .fault(0, format!("this line has {}, but {puzzle}", counted(tokens.len(), "cell")))
            .coded(Code::Shape)
            .into()),
        None => Ok(tokens.into_iter().flatten().collect()),
    }
}

/// The text of one cell.
struct Token<'a> {
    row: &'a Line,
    start: usize,
    characters: Vec<(usize, char)>,
    is_bracketed: bool,
}

impl<'a> Token<'a> {
    /// A token for each character of a row, or for each word, except that brackets hold theirs together.
    fn all(row: &'a Line, by_word: bool) -> Result<Vec<Self>, Error> {
        // A spreadsheet leaves a blank cell empty.
        let are_single =
            || row.text.split([',', ';', '|']).all(|field| field.trim().trim_matches('"').len() <= 1);
        if row.cells().any(|(_, cell)| cell == EMPTY) && are_single() {
            let token = |(start, cell)| {
                let characters = vec![(start, if cell == EMPTY { '.' } else { cell })];
                Self { row, start, characters, is_bracketed: false }
            };
            return Ok(row.cells().map(token).collect());
        }
        let is_content = |&(_, character): &(usize, char)| {
            !character.is_whitespace() && !"|,;\u{fe0f}".contains(character)
        };
        let (mut rest, mut tokens) = (row.text.chars().enumerate().peekable(), Vec::new());
        while let Some(first @ (start, character)) = rest.find(is_content) {
            let is_bracketed = OPENING.contains(&character);
            let characters = if is_bracketed {
                let inside = std::iter::from_fn(|| rest.next_if(|(_, next)| !CLOSING.contains(next)));
                let inside = inside.filter(is_content).collect();
                rest.next().ok_or_else(|| row.fault(start, "this bracket is not closed"))?;
                inside
            } else {
                let goes_on =
                    |next: &(usize, char)| by_word && is_content(next) && !OPENING.contains(&next.1);
                std::iter::once(first).chain(std::iter::from_fn(|| rest.next_if(goes_on))).collect()
            };
            tokens.push(Self { row, start, characters, is_bracketed });
        }
        Ok(tokens)
    }

    fn values(&self, size: usize) -> Result<Vec<u8>, Error> {
        let text: String = self.characters.iter().map(|&(_, character)| character).collect();
        // Taken for candidates, 12 would be silently misread where it may mean twelve.
        if !self.is_bracketed && text.parse().is_ok_and(|number: usize| (10..=size).contains(&number)) {
            return Err(self.refusal("write values above 9 as letters from A, and candidates in brackets"));
        }
        let value = |&(index, character): &(usize, char)| {
            value_of(character).filter(|&value| usize::from(value) <= size).ok_or_else(|| {
                let (character, largest) = (quoted(character), symbol(size as u8));
                self.row
                    .fault(index, format!("{character} is not a value from 1 to {largest}, or . for a blank"))
                    .into()
            })
        };
        self.characters.iter().map(value).collect()
    }

    fn refusal(&self, advice: &str) -> Error {
        let text: String = self.characters.iter().map(|&(_, character)| character).collect();
        let text = if self.is_bracketed { format!("[{text}]") } else { text };
        self.row.fault(self.start, format!("{} is not clear: {advice}", quoted(text))).into()
    }
}

#[cfg(test)]
mod tests {
    use unriddle_core::{Cell, Grid};

    use super::*;

    fn numbers(text: &str) -> Result<Attempt, String> {
        parse(text.as_bytes(), 3, Notation::Numbers, &["latin"], &[]).map_err(|error| error.to_string())
    }

    #[test]
    fn every_way_to_write_an_attempt_gives_the_same_marks() {
        let mut expected = Attempt::from(Grid::from_values(vec![1, 0, 0, 0, 0, 0, 0, 0, 2]).unwrap());
        expected.note(Cell::new(0, 1), [2, 3]);
        for text in [
            "1[23]./.../..2",
            "1{2,3}00000 02",
            "# mine\nLatin\n1 23 .\r\n. . .\n\n. . 2\n",
            "１[２３]0\n000\n002",
            "*---------*\n| 1 23 | . |\n| . .  | . |\n:----+----:\n| . .  | 2 |",
            "..1../.1(23)..\n2...1/...2./.....",
        ] {
            assert_eq!(numbers(text).as_ref(), Ok(&expected), "{text}");
        }
    }

    #[test]
    fn faults_are_named_with_their_place() {
        for (text, message) in [
            ("1../.4./...", "line 1, column 6: '4' is not a value from 1 to 3, or . for a blank"),
            ("1..\n..\n...", "line 2, column 1: this line has 2 cells, but the puzzle is 3×3"),
            ("1../...", "there are 2 rows, but the puzzle is 3×3"),
            ("1[2./.../...", "line 1, column 2: this bracket is not closed"),
        ] {
            assert_eq!(numbers(text), Err(message.to_owned()));
        }
        let spaced = format!("12{}", " .".repeat(143));
        assert!(parse(spaced.as_bytes(), 12, Notation::Numbers, &[], &[]).is_err());
    }

    #[test]
    fn a_row_may_start_with_a_block_or_a_filled_cell() {
        let read = |text: &str, notation| {
            parse(text.as_bytes(), Extent::new(2, 3), notation, &[], &[])
                .map(|it| it.entries.values().to_vec())
        };
        assert_eq!(read("# mine\n###\n#9.", Notation::Digits), Ok(vec![0, 0, 0, 0, 9, 0]));
        assert_eq!(read("# x #\n.#x", Notation::Shading), Ok(vec![1, 0, 1, 0, 1, 0]));
        assert_eq!(read("0.1/☀\u{fe0f}🌙-", Notation::Binary), Ok(vec![1, 0, 2, 1, 2, 0]));
    }

    #[test]
    fn a_cross_is_a_note_with_no_values() {
        let attempt = parse(b"*x/..", 2, Notation::Marks, &[], &[]).unwrap();
        assert_eq!(attempt.entries.values(), [1, 0, 0, 0]);
        assert_eq!(attempt.candidates(Cell::new(0, 1)).map(Iterator::count), Some(0));
        assert!(attempt.candidates(Cell::new(1, 0)).is_none());
    }
}
