//! Keen: `SIZE:WALLS,LABELS`.
//!
//! The gaps between cells are listed along the rows, then down the columns, and end with one more wall. Each letter
//! counts the open gaps before a wall, `_` none, and a number after it repeats it. The labels are in reading order.

use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Cell, Code, Error, Fault, FileFormat, Grid};
use unriddle_grid::text::BoardCode;
use unriddle_grid::{Board, BoardKind, Cage, Clue, Label, Operation};
use unriddle_text::Line;

use super::id::{IdSyntax, items};

/// The IDs of Keen, which is Calcudoku.
pub const KEEN: BoardCode =
    BoardCode { format: FileFormat::GAME_ID, is_code: |line| SYNTAX.has_id(line), read, write };

const SYNTAX: IdSyntax = IdSyntax { page: "keen", flags: "denhxum", is_description };
/// The letter of each operation, in the order of [`Operation::ALL`].
const SIGNS: &str = "asmd";
/// No wall follows a run of this length, which is `y`. The game reads it so, though its source speaks of `z`.
const OPEN_RUN: usize = 25;

fn is_description(text: &str) -> bool {
    text.split_once(',').is_some_and(|(walls, labels)| {
        walls.starts_with(|first| matches!(first, '_' | 'a'..='z'))
            && labels.starts_with(|sign| SIGNS.contains(sign))
            && labels[1..].starts_with(|digit: char| digit.is_ascii_digit())
    })
}

/// The two cells at each gap.
fn gaps(size: usize) -> impl Iterator<Item = [Cell; 2]> {
    let beside = Cell::all(size, size - 1).map(|cell| [cell, Cell::new(cell.row, cell.column + 1)]);
    beside.clone().chain(beside.map(|gap| gap.map(|cell| Cell::new(cell.column, cell.row))))
}

fn read(line: &Line, kind: &BoardKind) -> Result<Board, Error> {
    let (id, size) = SYNTAX.id(line, kind)?;
    let text = id.description()?;
    let comma = text
        .text
        .find(',')
        .ok_or_else(|| text.fault(text.text.len(), "the game ID is cut off before its labels"))?;
    let (walls, labels) = (walls(&text.part(0..comma), size)?, text.part(comma + 1..text.text.len()));

    // Each cell is marked with the first of its cage.
    let mut firsts: Vec<Cell> = Cell::all(size, size).collect();
    for (gap, _) in gaps(size).zip(walls).filter(|&(_, is_wall)| !is_wall) {
        let [one, other] = gap.map(|cell| firsts[cell.row * size + cell.column]);
        firsts.iter_mut().filter(|first| **first == one.max(other)).for_each(|first| *first = one.min(other));
    }
    let cells = || Cell::all(size, size).zip(&firsts);
    let cage =
        |start: Cell| Vec::from_iter(cells().filter(|&(_, &first)| first == start).map(|(cell, _)| cell));
    let cages: Vec<_> = Cell::all(size, size).map(cage).filter(|cells| !cells.is_empty()).collect();

    let label = |(at, sign, digits): (usize, char, &str)| {
        let operation = SIGNS.find(sign).map(|index| Operation::ALL[index]);
        let label =
            digits.parse().ok().filter(|_| operation.is_some()).map(|target| Label { target, operation });
        label.ok_or_else(|| {
            labels.fault(at, format!("{} is not a label in a game ID", quoted(format!("{sign}{digits}"))))
        })
    };
    let read = items(&labels.text).map(label).collect::<Result<Vec<_>, _>>()?;
    if read.len() != cages.len() {
        let message =
            format!("the game ID has {} for {}", counted(read.len(), "label"), counted(cages.len(), "cage"));
        return Err(labels.fault(0, message).into());
    }
    let clues = cages.into_iter().zip(read).map(|(cells, label)| Clue::Cage(Cage { cells, label }));
    Ok(Board { givens: Grid::blank(size), clues: clues.collect() })
}

/// Whether each gap has a wall.
fn walls(text: &Line, size: usize) -> Result<Vec<bool>, Fault> {
    let (mut walls, count) = (Vec::new(), gaps(size).count() + 1);
    let misfit = |at| text.fault(at, format!("the walls in the game ID do not fit its {size}×{size} grid"));
    for (at, letter, digits) in items(&text.text) {
        let open = "_abcdefghijklmnopqrstuvwxyz".find(letter);
        let open = open.ok_or_else(|| {
            text.fault(at, format!("{} does not stand for walls in a game ID", quoted(letter)))
        })?;
        for _ in 0..if digits.is_empty() { 1 } else { digits.parse().unwrap_or(usize::MAX).max(1) } {
            walls.extend(std::iter::repeat_n(false, open).chain((open != OPEN_RUN).then_some(true)));
            if walls.len() > count {
                return Err(misfit(at));
            }
        }
    }
    if walls.len() == count && walls[count - 1] { Ok(walls) } else { Err(misfit(text.text.len())) }
}

fn write(board: &Board) -> Result<String, Error> {
    let cannot_hold = |what: String| Code::Unsupported.error(format!("a Keen ID cannot hold {what}"));
    if let Some(cell) = board.givens.cells().find(|&cell| board.givens[cell] != 0) {
        return Err(cannot_hold(format!("a given, as in {cell}")));
    }
    let label = |Cage { cells, label }: &Cage| {
        let operation = match (label.operation, cells.len()) {
            (_, 1) => Operation::Sum,
            (None, _) => {
                return Err(cannot_hold(format!("a hidden operation, as in the cage at {}", cells[0])));
            }
            (Some(Operation::Difference | Operation::Quotient), 3..) => {
                return Err(cannot_hold(format!(
                    "{label} over more than two cells, as in the cage at {}",
                    cells[0]
                )));
            }
            (Some(operation), _) => operation,
        };
        // The game keeps the operation in the top bits of a 32-bit number.
        if label.target >= 1 << 29 {
            return Err(cannot_hold(format!("a label as large as {label}")));
        }
        Ok(format!("{}{}", &SIGNS[operation as usize..][..1], label.target))
    };
    let labels = board.cages().map(label).collect::<Result<String, _>>()?;
    Ok(format!("{}:{},{labels}", board.size(), write_walls(board)))
}

fn write_walls(board: &Board) -> String {
    let is_wall =
        |gap: [Cell; 2]| !board.cages().any(|cage| gap.iter().all(|cell| cage.cells.contains(cell)));
    let walls: Vec<bool> = gaps(board.size()).map(is_wall).collect();
    let letter = |open: usize| if open == 0 { '_' } else { char::from(b'a' + open as u8 - 1) };
    let runs = walls.split(|&is_wall| is_wall).map(<[bool]>::len);
    let spelled =
        |open| std::iter::repeat_n(letter(OPEN_RUN), open / OPEN_RUN).chain([letter(open % OPEN_RUN)]);
    let letters: Vec<char> = runs.flat_map(spelled).collect();
    let shortened =
        |run: &[char]| if run.len() > 2 { format!("{}{}", run[0], run.len()) } else { run.iter().collect() };
    letters.chunk_by(PartialEq::eq).map(shortened).collect()
}
