//! Links to puzz.link, and StarBattleLab's SBN: the size twice, the stars, a flag, and six walls to a character.

use unriddle_core::reasoning::Attempt;
use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Cell, Error, Export, Exported, FileFormat, Grid, Search};
use unriddle_text::Line;
use unriddle_text::link::{self, Link};

use super::walls::{self, Gap, below, beside};
use crate::StarBattle;

const NAME: &str = "starbattle";
const SBN_DIGITS: &[u8; 64] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";
const SBN_HEADING: usize = 4;
/// The flags of a bare puzzle, and of one that a player's marks follow.
const BARE: u8 = b'W';
const ANNOTATED: u8 = b'e';

fn link_in(line: &Line) -> Option<Link<'_>> {
    Link::of(line).filter(|link| link.name == NAME)
}

/// The size and the stars, if the line starts as SBN does. No row of regions starts with so unlike characters.
fn sbn_heading(line: &Line) -> Option<(usize, usize)> {
    let &[size, again, stars @ b'1'..=b'9', flag, ref rest @ ..] = line.text.as_bytes() else { return None };
    let size = SBN_DIGITS[..36]
        .iter()
        .position(|&digit| digit == size && digit == again)
        .filter(|&size| size > 0)?;
    let has_room = rest.len() >= sbn_length(size);
    // One in two thousand of the hashes that datasets name their puzzles by would pass.
    let is_a_hash = line.text.bytes().all(|mark| matches!(mark, b'0'..=b'9' | b'a'..=b'f'));
    let is_sbn = (flag == BARE || (flag == ANNOTATED && has_room && !is_a_hash)) && !rest.contains(&b' ');
    is_sbn.then_some((size, usize::from(stars - b'0')))
}

fn sbn_length(size: usize) -> usize {
    (2 * size * (size - 1)).div_ceil(6)
}

/// The walls below cells go column by column.
fn sbn_gaps(size: usize) -> impl Iterator<Item = Gap> {
    beside(size).chain(beside(size).map(|gap| gap.map(|cell| Cell::new(cell.column, cell.row))))
}

pub(super) fn is_code(line: &Line) -> bool {
    link_in(line).is_some() || sbn_heading(line).is_some()
}

/// The regions and the stars, if the line is a code.
pub(super) fn read(line: &Line) -> Option<Result<(Grid, usize), Error>> {
    link_in(line)
        .map(from_link)
        .or_else(|| sbn_heading(line).map(|(size, stars)| Ok((from_sbn(line, size)?, stars))))
}

fn from_link(mut link: Link<'_>) -> Result<(Grid, usize), Error> {
    let (size, stars) = (link.size()?, link.number("the number of stars")?);
    let bits = [link.bits(size * (size - 1))?, link.bits(size * (size - 1))?].concat();
    link.finish()?;
    Ok((walls::regions(size, beside(size).chain(below(size)).zip(bits)), stars))
}

fn from_sbn(line: &Line, size: usize) -> Result<Grid, Error> {
    let (length, body) = (sbn_length(size), || {
        line.text.chars().enumerate().skip(SBN_HEADING).take_while(|&(_, mark)| mark != '~')
    });
    let found = body().count();
    if found != length && line.text.as_bytes()[SBN_HEADING - 1] == BARE || found < length {
        let message =
            format!("this SBN has {} of walls, and its size needs {length}", counted(found, "character"));
        return Err(line.fault(SBN_HEADING + found.min(length), message).into());
    }
    let mut bits = Vec::new();
    for (index, mark) in body().take(length) {
        let six = SBN_DIGITS.iter().position(|&digit| char::from(digit) == mark);
        let six = six
            .ok_or_else(|| line.fault(index, format!("{} does not stand for walls in SBN", quoted(mark))))?;
        bits.extend((0..6).rev().map(|bit| six >> bit & 1 == 1));
    }
    let padding = bits.len() - sbn_gaps(size).count();
    Ok(walls::regions(size, sbn_gaps(size).zip(bits.into_iter().skip(padding))))
}

/// The marks after the walls of an SBN: three cells to a character, where 1 is a cross and 2 a star. After a `~` come
/// the moves that led there.
pub(super) fn marks(line: &Line) -> Option<Result<Attempt, Error>> {
    let (size, _) = sbn_heading(line).filter(|_| line.text.as_bytes()[SBN_HEADING - 1] == ANNOTATED)?;
    let marks = line
        .text
        .chars()
        .enumerate()
        .skip(SBN_HEADING + sbn_length(size))
        .take_while(|&(_, mark)| mark != '~');
    let (mut attempt, mut cells) = (Attempt::blank(size), Cell::all(size, size));
    for (index, mark) in marks {
        let three = SBN_DIGITS.iter().position(|&digit| char::from(digit) == mark);
        for state in [4, 2, 0].map(|shift| three.map(|three| three >> shift & 3)) {
            match (state, cells.next()) {
                (Some(0), _) => {}
                (Some(1), Some(cell)) => attempt.note(cell, []),
                (Some(2), Some(cell)) => attempt.entries[cell] = 1,
                _ => {
                    return Some(Err(line
                        .fault(
                            index,
                            format!("{} does not stand for a player's marks in this SBN", quoted(mark)),
                        )
                        .into()));
                }
            }
        }
    }
    Some(Ok(attempt))
}

fn link(puzzle: &StarBattle) -> String {
    let (size, is_wall) = (puzzle.size(), |gap| walls::is_wall(puzzle.regions(), gap));
    let sides: [Vec<bool>; 2] = [beside(size).map(is_wall).collect(), below(size).map(is_wall).collect()];
    link::write(
        NAME,
        size,
        &format!("{}/{}", puzzle.stars(), sides.map(|bits| link::write_bits(&bits)).concat()),
    )
}

fn sbn(puzzle: &StarBattle) -> String {
    let size = puzzle.size();
    let mut bits = vec![false; 6 * sbn_length(size) - sbn_gaps(size).count()];
    bits.extend(sbn_gaps(size).map(|gap| walls::is_wall(puzzle.regions(), gap)));
    let digit = |six: &[bool]| SBN_DIGITS[six.iter().fold(0, |all, &bit| all << 1 | usize::from(bit))];
    let heading = [SBN_DIGITS[size], SBN_DIGITS[size], SBN_DIGITS[puzzle.stars()], BARE];
    heading.into_iter().chain(bits.chunks(6).map(digit)).map(char::from).collect()
}

impl Export for StarBattle {
    const FORMATS: &'static [FileFormat] = &[
        FileFormat::TABLE,
        FileFormat::LINK,
        FileFormat::new("sbn", Some("sbn"), "StarBattleLab's notation"),
    ];

    fn export(&self, format: &str, search: &mut Search<'_>) -> Result<Exported, Error> {
        let write = match format {
            "csv" => return Exported::table_row(self, search),
            "link" => link,
            "sbn" => sbn,
            _ => return Err(Self::no_such_format(format)),
        };
        walls::expect_connected(self.regions(), format)?;
        Ok(Exported::entry(write(self)))
    }
}
