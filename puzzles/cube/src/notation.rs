//! Reads moves as cubers write them: with amounts, brackets, repeats, commutators, conjugates, pauses and comments.

use std::iter::{self, Peekable};
use std::str::FromStr;

use unriddle_core::wording::quoted;
use unriddle_core::{Code, Error, Fault};
use unriddle_text::{Line, plain};

use crate::{Move, Moves};

/// A few brackets can stand for any number of moves. A move counts again for each bracket around it.
const MOST_MOVES: usize = 1_000_000;
/// Each open bracket takes some of the stack.
const DEEPEST: usize = 64;

/// Where a character is, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TextPosition {
    pub line: usize,
    pub column: usize,
}

/// Why a text is not moves.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct SyntaxError {
    pub place: TextPosition,
    pub message: String,
}

fn error_at(place: TextPosition, message: impl Into<String>) -> SyntaxError {
    SyntaxError { place, message: message.into() }
}

/// Whether a character may stand between moves.
pub(crate) fn is_gap(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';')
}

/// The moves of a text, spaced or not.
pub(crate) fn parse(text: &str) -> Result<Moves, SyntaxError> {
    parse_lines(text.lines())
}

/// The moves of some lines of the input, taken together.
pub(crate) fn read(lines: &[&Line]) -> Result<Moves, Fault> {
    parse_lines(lines.iter().map(|line| line.text.as_str()))
        .map_err(|SyntaxError { place, message }| lines[place.line].fault(place.column, message))
}

impl FromStr for Moves {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        parse(text).map_err(|SyntaxError { place, message }| {
            Code::Syntax.error(format!("line {}, column {}: {message}", place.line + 1, place.column + 1))
        })
    }
}

fn parse_lines<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Moves, SyntaxError> {
    let mut parser = Parser { characters: uncommented(lines).peekable(), made: 0 };
    let moves = parser.sequence(0, "")?;
    Ok(moves.into_iter().collect())
}

/// The plain characters of some lines, with a space for each comment. One that is never closed leaves its slash.
pub(crate) fn uncommented<'a>(
    lines: impl Iterator<Item = &'a str>,
) -> impl Iterator<Item = (TextPosition, char)> {
    let placed = |(line, text): (usize, &'a str)| {
        let characters = text.chars().map(plain).chain(['\n']);
        characters.enumerate().map(move |(column, character)| (TextPosition { line, column }, character))
    };
    let mut characters = lines.enumerate().flat_map(placed).peekable();
    iter::from_fn(move || {
        let (place, character) = characters.next()?;
        let is_comment = match characters.next_if(|&(_, next)| character == '/' && "/*".contains(next)) {
            Some((_, '/')) => characters.any(|(_, next)| matches!(next, '\n' | '\r')),
            Some(_) => {
                let mut last = ' ';
                characters.any(|(_, next)| (std::mem::replace(&mut last, next), next) == ('*', '/'))
            }
            None => false,
        };
        Some((place, if is_comment { ' ' } else { character }))
    })
}

/// How often a move or a bracket is made, and which way.
struct Amount {
    times: usize,
    is_backwards: bool,
}

struct Parser<I: Iterator> {
    characters: Peekable<I>,
    /// Towards [`MOST_MOVES`].
    made: usize,
}

impl<I: Iterator<Item = (TextPosition, char)>> Parser<I> {
    fn take(&mut self, any_of: &str) -> Option<(TextPosition, char)> {
        self.characters.next_if(|&(_, character)| any_of.contains(character))
    }

    /// The moves up to one of `stops`, which is left unread, or to the end.
    fn sequence(&mut self, depth: usize, stops: &str) -> Result<Vec<Move>, SyntaxError> {
        let mut moves = Vec::new();
        while let Some((place, character)) = self.characters.next_if(|&(_, next)| !stops.contains(next)) {
            match character {
                '(' | '[' if depth == DEEPEST => {
                    return Err(error_at(place, format!("brackets may be nested only {DEEPEST} deep")));
                }
                '(' | '[' => {
                    let inside = match character {
                        '(' => self.group(place, depth + 1),
                        _ => self.commutator(place, depth + 1),
                    }?;
                    moves.extend(self.repeated(place, inside)?);
                }
                '.' if self.take(".").is_some() => {
                    return Err(error_at(place, "a pause is one dot, and these may stand for missing moves"));
                }
                '.' => {}
                _ if is_gap(character) => {}
                _ => moves.push(self.single_move(place, character)?),
            }
        }
        Ok(moves)
    }

    /// What follows a `(`.
    fn group(&mut self, opening: TextPosition, depth: usize) -> Result<Vec<Move>, SyntaxError> {
        let moves = self.sequence(depth, ")")?;
        self.take(")").map(|_| moves).ok_or_else(|| unclosed(opening))
    }

    /// What follows a `[`: a commutator, a conjugate, or a plain group.
    fn commutator(&mut self, opening: TextPosition, depth: usize) -> Result<Vec<Move>, SyntaxError> {
        let first = self.sequence(depth, ",:]")?;
        let (_, separator) = self.take(",:]").ok_or_else(|| unclosed(opening))?;
        if separator == ']' {
            let message =
                "one move in square brackets may mean a turn of the whole cube: write that as x, y or z";
            return if first.len() == 1 { Err(error_at(opening, message)) } else { Ok(first) };
        }
        let second = self.sequence(depth, ",:]")?;
        match self.take(",:]").ok_or_else(|| unclosed(opening))? {
            (_, ']') if separator == ':' => Ok([&first[..], &second, &inverse(&first)].concat()),
            (_, ']') => Ok([&first[..], &second, &inverse(&first), &inverse(&second)].concat()),
            (place, _) => Err(error_at(place, "square brackets hold two parts, as in [R, U] or [F: R U]")),
        }
    }

    fn repeated(&mut self, opening: TextPosition, moves: Vec<Move>) -> Result<Vec<Move>, SyntaxError> {
        let Amount { times, is_backwards } = self.amount(opening)?;
        self.count(opening, moves.len().saturating_mul(times.max(1)))?;
        Ok(if is_backwards { inverse(&moves) } else { moves }.repeat(times))
    }

    fn single_move(&mut self, place: TextPosition, letter: char) -> Result<Move, SyntaxError> {
        let mut turn = Move::from_letter(letter).ok_or_else(|| error_at(place, not_a_move(letter)))?;
        if let Some(deeper) = self.characters.peek().and_then(|&(_, suffix)| turn.with_suffix(suffix)) {
            turn = deeper;
            self.characters.next();
        }
        let Amount { times, is_backwards } = self.amount(place)?;
        self.count(place, 1)?;
        Ok(turn.times((times % 4) as u8).times(if is_backwards { 3 } else { 1 }))
    }

    fn amount(&mut self, place: TextPosition) -> Result<Amount, SyntaxError> {
        let mut times = self.take("²").map(|_| 2);
        if times.is_none() {
            while let Some(digit) = self.take("0123456789").and_then(|(_, digit)| digit.to_digit(10)) {
                if times == Some(0) {
                    return Err(error_at(place, "an amount does not start with 0"));
                }
                times = Some(10 * times.unwrap_or(0) + digit as usize);
                if times > Some(MOST_MOVES) {
                    return Err(too_long(place));
                }
            }
        }
        Ok(Amount { times: times.unwrap_or(1), is_backwards: self.take("'`").is_some() })
    }

    fn count(&mut self, place: TextPosition, moves: usize) -> Result<(), SyntaxError> {
        self.made = self.made.saturating_add(moves);
        if self.made > MOST_MOVES { Err(too_long(place)) } else { Ok(()) }
    }
}

fn inverse(moves: &[Move]) -> Vec<Move> {
    moves.iter().rev().map(|turn| turn.times(3)).collect()
}

fn unclosed(opening: TextPosition) -> SyntaxError {
    error_at(opening, "this bracket is never closed")
}

fn too_long(place: TextPosition) -> SyntaxError {
    error_at(place, format!("this makes more than {MOST_MOVES} moves, which is the limit"))
}

fn not_a_move(character: char) -> String {
    let help = match character {
        ')' | ']' => "no such bracket is open",
        '/' => "a comment follows //, or stands between /* and */",
        // Some write 2R for R2, and others for the layer beside R.
        '0'..='9' => {
            "an amount comes straight after its move, as in R2 or R2', and the middle layers are M, E and S"
        }
        _ => "moves look like R, U2, F', Rw, M or x",
    };
    format!("{} is not a move: {help}", quoted(character))
}

#[cfg(test)]
mod tests {
    use unriddle_core::Random;

    use super::*;

    #[test]
    fn every_construct_expands_to_its_moves() {
        for (text, moves) in [
            ("RUR’U`,F²;Rw2' r\tMx", "R U R' U' F2 Rw2 Rw M x"),
            ("R1 U3 F3' D4 L0 B6 R13'", "R U' F B2 R'"),
            ("Rv Lv Dv2", "x x' y2"),
            ("(R U R') (F D)2", "R U R' F D F D"),
            ("(R U)' (R U2)2' (F)0 ()999999", "U' R' U2 R' U2 R'"),
            ("[R, U]", "R U R' U'"),
            ("[F: [R, U]]'", "F U R U' R' F'"),
            ("[(R, U), D2]2", "R U D2 U' R' D2 R U D2 U' R' D2"),
            ("F [R U R'] F'", "F R U R' F'"),
            ("R . U. F", "R U F"),
            ("R U // F2L (first pair\nD // B\rL", "R U D L"),
            ("R/* U\n// F */D /**/ L /*/ B */", "R D L"),
            ("[R // setup\n: (U\r\nD)2]", "R U D U D R'"),
            ("// nothing", ""),
        ] {
            assert_eq!(parse(text).unwrap().to_string(), moves, "{text}");
        }
    }

    #[test]
    fn an_error_has_its_line_and_column() {
        for (text, start) in [
            ("R U\n// é\nF /* é */ Q", "line 3, column 11: 'Q' is not a move"),
            ("R (U\nF", "line 1, column 3: this bracket is never closed"),
            ("[R, U", "line 1, column 1: this bracket is never closed"),
            ("[R, U)", "line 1, column 6: ')' is not a move: no such bracket"),
            ("R /* U\nF", "line 1, column 3: '/' is not a move: a comment"),
            ("[R, U, F]", "line 1, column 6: square brackets hold two parts"),
            ("R [u] F", "line 1, column 3: one move in square brackets"),
            ("R 2U", "line 1, column 3: '2' is not a move: an amount"),
            ("R U ...", "line 1, column 5: a pause is one dot"),
            ("R U02", "line 1, column 3: an amount does not start with 0"),
            ("rw", "line 1, column 2: 'w' is not a move"),
        ] {
            let message = text.parse::<Moves>().unwrap_err().to_string();
            assert!(message.starts_with(start), "{text}: {message}");
        }
    }

    #[test]
    fn nesting_and_length_are_bounded() {
        let doubling = format!("{}R{}", "[".repeat(60), ", U]".repeat(60));
        let discarded = "((R U)400000)0 ".repeat(1000);
        for text in ["((R U)9999)9999", "(R)99999999999999999999999", &doubling, &discarded] {
            assert!(parse(text).unwrap_err().message.contains("limit"));
        }
        assert!(parse(&"(".repeat(100_000)).unwrap_err().message.contains("nested"));
        assert_eq!(parse("(R U)100000").unwrap().turns(), 200_000);
    }

    #[test]
    fn whatever_is_read_reads_back_and_is_undone_by_its_inverse() {
        let pieces =
            ["R", "u", "M", "x", "Fw", "2", "3", "'", " ", "(", ")", "[", "]", ",", ":", "/", "*", ".", "\n"];
        let (mut random, mut read) = (Random::new("notation", 0, 0), 0);
        for _ in 0..20_000 {
            let text: String = (0..random.below(9)).map(|_| *random.pick(&pieces)).collect();
            let Ok(moves) = parse(&text) else { continue };
            assert_eq!(parse(&moves.to_string()).as_ref(), Ok(&moves), "{text}");
            assert_eq!(parse(&format!("({text}\n)'")), Ok(moves.inverse()), "{text}");
            read += 1;
        }
        assert!(read > 2000, "{read}");
    }
}
