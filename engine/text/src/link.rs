//! The links of puzz.link and its relatives: `HOST/p?TYPE/COLUMNS/ROWS/BODY`. Each kind reads its own body.

use unriddle_core::wording::quoted;
use unriddle_core::{Code, Extent, Fault, Message};

use crate::Line;

/// The letters from `g` stand for runs of up to this many empty slots.
const LONGEST_GAP: usize = 20;
/// Above every kind's own limit, which is checked later. This one only bounds memory.
const LARGEST_SIZE: usize = 64;

/// A link, read from left to right.
pub struct Link<'a> {
    line: &'a Line,
    /// The puzzle's type, as the link spells it.
    pub name: &'a str,
    rest: &'a str,
    /// The offset at which the puzzle's part of the link ends.
    end: usize,
}

impl<'a> Link<'a> {
    /// The link that a line is. Any host will do, as the same program runs on many.
    pub fn of(line: &'a Line) -> Option<Self> {
        let (address, query) = line.text.split_once('?')?;
        // Options may come before the puzzle, and sites add their own after it.
        let puzzle = query.split(['&', '#']).find(|part| {
            part.contains('/') && !part.split('/').next().is_some_and(|name| name.contains('='))
        })?;
        let (name, rest) = puzzle.split_once('/')?;
        let is_name =
            !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        let is_player = ["/p", "/p.html", "/rules.html"].iter().any(|page| address.ends_with(page))
            || (address.contains("://") && rest.starts_with(|first: char| first.is_ascii_digit()));
        let name = name.strip_suffix("_edit").or(name.strip_suffix("_play")).unwrap_or(name);
        (is_name && is_player && !line.text.contains(char::is_whitespace)).then_some(Self {
            line,
            name,
            rest,
            end: rest.as_ptr().addr() - line.text.as_ptr().addr() + rest.len(),
        })
    }

    /// A fault at the place that reading has come to.
    pub fn fault(&self, message: impl Into<Message>) -> Fault {
        let read = &self.line.text[..self.end - self.rest.len()];
        self.line.fault(read.chars().count(), message)
    }

    fn segment(&self) -> &'a str {
        self.rest.split('/').next().unwrap_or_default()
    }

    /// Reads a decimal number and the slash after it.
    pub fn number(&mut self, what: &str) -> Result<usize, Fault> {
        let segment = self.segment();
        let number = segment.parse().map_err(|_| self.fault(format!("the link needs {what} here")))?;
        self.rest = self.rest.get(segment.len() + 1..).unwrap_or_default();
        Ok(number)
    }

    /// Reads the number of columns and of rows, which are still to be judged. Flags before them change the rules, and
    /// are refused.
    pub fn extent(&mut self) -> Result<Extent, Fault> {
        if self.rest.starts_with(char::is_alphabetic) {
            let flag = quoted(self.segment());
            return Err(self
                .fault(format!("{flag} marks a variant with other rules, which cannot be solved"))
                .coded(Code::Variant));
        }
        let columns = self.number("the number of columns")?;
        Ok(Extent::new(self.number("the number of rows")?, columns))
    }

    /// Reads the side of a square grid.
    pub fn size(&mut self) -> Result<usize, Fault> {
        let at_the_size = Self { ..*self };
        let cause = match self.extent()? {
            extent if !extent.is_square() => format!("the grid must be square, but it is {extent}"),
            extent if (1..=LARGEST_SIZE).contains(&extent.rows) => return Ok(extent.rows),
            extent => format!("a grid cannot be {extent}"),
        };
        Err(at_the_size.fault(cause).coded(Code::Shape))
    }

    /// The next character, unless the body has ended.
    pub fn peek(&self) -> Option<char> {
        self.segment().chars().next()
    }

    /// Reads the next character if it is in an ASCII alphabet, and gives its place there.
    pub fn symbol(&mut self, alphabet: &str) -> Option<usize> {
        let place = alphabet.find(self.rest.chars().next()?)?;
        self.rest = &self.rest[1..];
        Some(place)
    }

    /// Reads so many slots, where an empty one is 0. A stream that ends early leaves the rest empty.
    pub fn slots(&mut self, count: usize) -> Result<Vec<u8>, Fault> {
        let mut slots = Vec::with_capacity(count);
        while let Some(first) = self.rest.chars().next().filter(|&first| slots.len() < count && first != '/')
        {
            let digits = if first == '-' { self.rest.get(1..3) } else { self.rest.get(..1) };
            match (first, digits.and_then(|digits| u8::from_str_radix(digits, 16).ok())) {
                ('g'..='z', _) => slots.resize(slots.len() + usize::from(first as u8 - b'f'), 0),
                ('0'..='9' | 'a'..='f' | '-', Some(value @ 1..)) => slots.push(value),
                ('.', _) => {
                    return Err(self
                        .fault("this clue is a question mark, which cannot be solved")
                        .coded(Code::Variant));
                }
                _ => return Err(self.fault(format!("{} is not a clue or a gap in a link", quoted(first)))),
            }
            self.rest = &self.rest[if first == '-' { 3 } else { 1 }..];
        }
        if slots.len() > count {
            return Err(self.fault("the gap before this runs past the end of the grid"));
        }
        slots.resize(count, 0);
        Ok(slots)
    }

    /// Reads so many bits, five to a character.
    pub fn bits(&mut self, count: usize) -> Result<Vec<bool>, Fault> {
        let mut bits = Vec::with_capacity(count + 4);
        while bits.len() < count {
            let first = self.rest.chars().next().ok_or_else(|| self.fault("the link is cut off"))?;
            let refusal = || self.fault(format!("{} does not stand for walls in a link", quoted(first)));
            let five = first.to_digit(32).ok_or_else(refusal)?;
            bits.extend((0..5).rev().map(|bit| five >> bit & 1 == 1));
            self.rest = &self.rest[1..];
        }
        bits.truncate(count);
        Ok(bits)
    }

    /// Fails if anything is left.
    pub fn finish(self) -> Result<(), Fault> {
        let is_read = self.rest.trim_end_matches('/').is_empty();
        if is_read { Ok(()) } else { Err(self.fault("the link goes on after the end of its grid")) }
    }
}

/// A link to a grid.
pub fn write(name: &str, size: impl Into<Extent>, body: &str) -> String {
    let Extent { rows, columns } = size.into();
    format!("https://puzz.link/p?{name}/{columns}/{rows}/{body}")
}

/// What [`Link::slots`] reads.
pub fn write_slots(slots: &[u8]) -> String {
    let runs = slots.chunk_by(|&one, &other| one == 0 && other == 0).flat_map(|run| run.chunks(LONGEST_GAP));
    let spelled = |run: &[u8]| match run[0] {
        0 => char::from(b'f' + run.len() as u8).to_string(),
        value @ 1..16 => format!("{value:x}"),
        value => format!("-{value:x}"),
    };
    runs.map(spelled).collect()
}

/// What [`Link::bits`] reads.
pub fn write_bits(bits: &[bool]) -> String {
    let number =
        |five: &[bool]| five.iter().fold(0, |all, &bit| all << 1 | u32::from(bit)) << (5 - five.len());
    bits.chunks(5).filter_map(|five| char::from_digit(number(five), 32)).collect()
}
