//! Keen: `SIZE:WALLS,LABELS`. The labels are in reading order.

use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Code, Error, FileFormat, Grid};
use unriddle_grid::text::{BoardCode, Walls};
use unriddle_grid::{Board, BoardKind, Cage, Clue, Label, Operation};
use unriddle_text::Line;
use unriddle_text::game_id::items;

use super::id::IdSyntax;

/// The IDs of Keen, which is Calcudoku.
pub const KEEN: BoardCode =
    BoardCode { format: FileFormat::GAME_ID, is_code: |line| SYNTAX.has_id(line), read, write };

const SYNTAX: IdSyntax = IdSyntax { page: "keen", flags: "denhxum", is_description };
/// The letter of each operation, in the order of [`Operation::ALL`].
const SIGNS: &str = "asmd";
/// No wall follows a `y`. The game reads it so, though its source speaks of `z`.
const WALLS: Walls = Walls { open_run: 25, has_counts: true };

fn is_description(text: &str) -> bool {
    text.split_once(',').is_some_and(|(walls, labels)| {
        walls.starts_with(|first| matches!(first, '_' | 'a'..='z'))
            && labels.starts_with(|sign| SIGNS.contains(sign))
            && labels[1..].starts_with(|digit: char| digit.is_ascii_digit())
    })
}

fn read(line: &Line, kind: &BoardKind) -> Result<Board, Error> {
    let (id, size) = SYNTAX.id(line, kind)?;
    let text = id.description()?;
    let comma = text
        .text
        .find(',')
        .ok_or_else(|| text.fault(text.text.len(), "the game ID is cut off before its labels"))?;
    let (cages, labels) = (WALLS.read(&text.part(0..comma), size)?, text.part(comma + 1..text.text.len()));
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
    let walls = WALLS.write(board.size(), |cell| board.cages().position(|cage| cage.cells.contains(&cell)));
    Ok(format!("{}:{walls},{labels}", board.size()))
}
