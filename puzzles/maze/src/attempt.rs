//! Follows a user's route: moves such as `EESW` or `right 3, down`, or a list of cells.

use unriddle_core::wording::quoted;
use unriddle_core::{Cell, Code, Error};
use unriddle_text::plain;

use crate::walls::named;
use crate::{Maze, Side};

const MOST_STEPS: usize = 10_000_000;

/// Each side with its words. `Outward(0)` stands for any way out.
const WORDS: [(Side, &[&str]); 12] = [
    (Side::North, &["n", "u", "north", "up", "↑", "^"]),
    (Side::West, &["w", "l", "west", "left", "←", "<"]),
    (Side::South, &["s", "d", "south", "down", "↓", "v"]),
    (Side::East, &["e", "r", "east", "right", "→", ">"]),
    (Side::NorthEast, &["ne", "up-right"]),
    (Side::NorthWest, &["nw", "up-left"]),
    (Side::SouthWest, &["sw", "down-left"]),
    (Side::SouthEast, &["se", "down-right"]),
    (Side::Inward, &["in", "inwards"]),
    (Side::Outward(0), &["out", "outwards"]),
    (Side::Clockwise, &["cw", "clockwise"]),
    (Side::Anticlockwise, &["ccw", "anticlockwise"]),
];

/// How far a route goes.
pub(crate) struct Walked {
    /// From the entry to the last cell that it reaches by the rules.
    pub cells: Vec<Cell>,
    /// What it then does that it may not.
    pub fault: Option<String>,
}

pub(crate) fn walk(maze: &Maze, attempt: &str) -> Result<Walked, Error> {
    let attempt = attempt.chars().map(plain).collect::<String>().to_lowercase();
    let mut walked = Walked { cells: vec![maze.entry()], fault: None };
    if attempt.chars().all(|character| {
        character.is_ascii_digit() || character.is_whitespace() || ",;()[]/->".contains(character)
    }) && attempt.contains(|character: char| character.is_ascii_digit())
    {
        walked.visit(maze, &cells(&attempt)?);
    } else {
        walked.make(maze, &moves(maze, &attempt)?)?;
    }
    Ok(walked)
}

fn cells(attempt: &str) -> Result<Vec<Cell>, Error> {
    let number = |text: &str| {
        text.parse()
            .map_err(|_| Code::Syntax.error(format!("{} is too large for a row or a column", quoted(text))))
    };
    let numbers =
        attempt.split(|character: char| !character.is_ascii_digit()).filter(|text| !text.is_empty());
    match numbers.map(number).collect::<Result<Vec<usize>, _>>()?.as_chunks() {
        (pairs, []) => Ok(pairs.iter().map(|&[row, column]| Cell::new(row, column)).collect()),
        (_, [row, ..]) => Err(Code::Syntax.error(format!("the last cell has the row {row}, but no column"))),
    }
}

fn moves(maze: &Maze, attempt: &str) -> Result<Vec<Side>, Error> {
    let is_square = maze.walls.layout.square().is_some();
    let known = if is_square { &WORDS[..4] } else { &WORDS[..] };
    let side = |word: &str| known.iter().find(|(_, words)| words.contains(&word)).map(|known| known.0);
    let mut moves = Vec::new();
    for token in attempt
        .split(|character: char| character.is_whitespace() || ",;/".contains(character))
        .filter(|token| !["", "then"].contains(token))
    {
        let mut rest = token;
        while !rest.is_empty() {
            let is_count = rest.starts_with(|character: char| character.is_ascii_digit());
            let word;
            (word, rest) = rest.split_at(
                rest.find(|character: char| character.is_ascii_digit() != is_count).unwrap_or(rest.len()),
            );
            let letters = || {
                word.chars().map(|letter| side(letter.encode_utf8(&mut [0; 4]))).collect::<Option<Vec<_>>>()
            };
            let repeats = || {
                Some(vec![
                    *moves.last()?;
                    word.parse::<usize>().ok().filter(|&count| count <= MOST_STEPS)?.checked_sub(1)?
                ])
            };
            let more = if is_count { repeats() } else { side(word).map(|side| vec![side]).or_else(letters) };
            moves.extend(more.filter(|_| moves.len() <= MOST_STEPS).ok_or_else(|| {
                Code::Syntax
                    .error(format!("{} is not a move", quoted(word)))
                    .with_advice("write moves as NESW or as right 3, down 2, or give cells as ROW,COLUMN")
            })?);
        }
    }
    Ok(moves)
}

impl Walked {
    fn here(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }

    /// Cells need not be next to each other where a straight line joins them.
    fn visit(&mut self, maze: &Maze, cells: &[Cell]) {
        for &target in cells {
            while self.here() != target && self.fault.is_none() {
                let here = self.here();
                let is_straight = maze.walls.layout.square().is_some()
                    && (here.row == target.row || here.column == target.column);
                let distance = |cell: Cell| {
                    cell.row.abs_diff(target.row).saturating_add(cell.column.abs_diff(target.column))
                };
                let is_nearer =
                    |&cell: &Cell| cell == target || (is_straight && distance(cell) < distance(here));
                let next = maze.walls.open_sides(here).map(|way| way.1).find(is_nearer);
                self.cells.extend(next);
                let is_in_line = is_straight || maze.walls.neighbours(here).any(|way| way.1 == target);
                let [here, target] = [here, target].map(named);
                self.fault = next.is_none().then(|| match is_in_line {
                    true => format!("a wall is in the way from {here} to {target}"),
                    false => format!("the route jumps from {here} to {target}"),
                });
            }
        }
    }

    fn make(&mut self, maze: &Maze, moves: &[Side]) -> Result<(), Error> {
        for (number, &wanted) in (1..).zip(moves) {
            let is_meant = |&(side, _): &(Side, Cell)| {
                side == wanted || matches!((side, wanted), (Side::Outward(_), Side::Outward(_)))
            };
            match maze.walls.open_sides(self.here()).filter(is_meant).collect::<Vec<_>>()[..] {
                [(_, next)] => self.cells.push(next),
                [] => {
                    self.fault =
                        Some(format!("move {number} goes {wanted} from {}, into a wall", named(self.here())));
                    break;
                }
                _ => {
                    return Err(Code::Unclear
                        .error(format!("move {number} could take several ways out of {}", named(self.here())))
                        .with_advice("give cells as ROW,COLUMN"));
                }
            }
        }
        Ok(())
    }
}
