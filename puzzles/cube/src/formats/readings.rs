//! What a colour sensor saw: a list of 54 `[red, green, blue]`.

use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Code, Error, Parsed};
use unriddle_text::{Block, Line};

use super::Order;
use crate::{Cube, scan, scanned};

/// Whether a line could be part of such a list.
pub(super) fn is_part(line: &Line) -> bool {
    line.text.chars().all(|character| {
        character.is_ascii_digit() || character.is_whitespace() || "[](),.-e".contains(character)
    })
}

/// Whether some lines start a list of lists, and not one of the numbers 0 to 5.
pub(super) fn are_readings(lines: &[&Line]) -> bool {
    let characters = || lines.iter().flat_map(|line| line.marks()).map(|(_, character)| character);
    characters().take(2).filter(|first| "[(".contains(*first)).count() == 2
        && words(lines).any(|(_, word)| !matches!(word.as_bytes(), [b'0'..=b'5']))
}

/// Whether every bracket is closed.
pub(super) fn is_closed(lines: &[&Line]) -> bool {
    let count =
        |brackets: [char; 2]| lines.iter().map(|line| line.text.matches(brackets).count()).sum::<usize>();
    count(['[', '(']) <= count([']', ')'])
}

fn words<'a>(lines: &'a [&Line]) -> impl Iterator<Item = (&'a Line, &'a str)> {
    let is_gap = |character: char| character.is_whitespace() || "[](),".contains(character);
    lines.iter().flat_map(move |&line| {
        line.text.split(is_gap).filter(|word| !word.is_empty()).map(move |word| (line, word))
    })
}

pub(super) fn read(block: &Block, order: Option<Order>) -> Result<Parsed<Cube>, Error> {
    let number = |(line, word): (&Line, &str)| {
        let index = line.text[..line.text.find(word).unwrap_or(0)].chars().count();
        word.parse::<f32>().map_err(|_| line.fault(index, format!("{} is not a number", quoted(word))))
    };
    let numbers = words(&block.lines().collect::<Vec<_>>()).map(number).collect::<Result<Vec<_>, _>>()?;
    let (Ok(readings), []) = (<&[[f32; 3]; 54]>::try_from(numbers.as_chunks().0), numbers.as_chunks::<3>().1)
    else {
        return Err(block
            .fault(format!(
                "this has {}, but 54 readings of red, green and blue are 162",
                counted(numbers.len(), "number")
            ))
            .coded(Code::Shape)
            .into());
    };
    scan::from_readings(&order.unwrap_or(Order::Urfdlb).sorted(readings)).map(scanned::parsed)
}
