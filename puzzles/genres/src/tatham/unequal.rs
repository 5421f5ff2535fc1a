//! Unequal: `SIZE:CELL,CELL,…`. A cell is its given or 0, and then a letter for each smaller neighbour that a sign shows.

use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Cell, Code, Error, FileFormat, Grid, Place};
use unriddle_grid::text::BoardCode;
use unriddle_grid::{Board, BoardKind, Clue};
use unriddle_text::{Line, fields};

use super::id::{IdSyntax, flags};

/// The IDs of Unequal, which is Futoshiki.
pub const UNEQUAL: BoardCode =
    BoardCode { format: FileFormat::GAME_ID, is_code: |line| SYNTAX.has_id(line), read, write };

const SYNTAX: IdSyntax = IdSyntax { page: "unequal", flags: "adtekxr", is_description };
/// Each direction's letter, and its steps down and to the right.
const DIRECTIONS: [(char, isize, isize); 4] = [('U', -1, 0), ('R', 0, 1), ('D', 1, 0), ('L', 0, -1)];

fn is_description(text: &str) -> bool {
    let is_cell = |cell: &&str| cell.starts_with(|first: char| first.is_ascii_digit()) && !cell.contains('/');
    text.split(',').take_while(is_cell).nth(3).is_some()
}

/// Each letter with the neighbour that it stands for.
fn neighbours(cell: Cell, size: usize) -> impl Iterator<Item = (char, Cell)> {
    let Place { row, column } = cell.into();
    DIRECTIONS.into_iter().filter_map(move |(letter, down, right)| {
        Some((letter, Place::new(row + down, column + right).cell(size)?))
    })
}

fn read(line: &Line, kind: &BoardKind) -> Result<Board, Error> {
    let (id, size) = SYNTAX.id(line, kind)?;
    if flags(&id).contains('a') {
        let message =
            "this ID is for Adjacent, whose bars mark neighbouring numbers, and which cannot be solved";
        return Err(id.parameters.fault(0, message).coded(Code::Variant).into());
    }
    let text = id.description()?;
    let cells: Vec<_> = fields(text.text.trim_end_matches(','), &[',']).collect();
    if cells.len() != size * size {
        let message = format!("the game ID has {}, and needs {}", counted(cells.len(), "cell"), size * size);
        return Err(text
            .fault(cells.get(size * size).map_or(text.text.len(), |extra| extra.start), message)
            .into());
    }
    let mut board = Board { givens: Grid::blank(size), clues: Vec::new() };
    for (cell, field) in Cell::all(size, size).zip(cells) {
        let refusal = || {
            text.fault(field.start, format!("{} cannot stand for {cell} in a game ID", quoted(field.text)))
        };
        let (digits, letters) =
            field.text.split_at(field.text.bytes().take_while(u8::is_ascii_digit).count());
        board.givens[cell] =
            digits.parse().ok().filter(|&given| usize::from(given) <= size).ok_or_else(refusal)?;
        for letter in letters.chars() {
            let (_, smaller) =
                neighbours(cell, size).find(|neighbour| neighbour.0 == letter).ok_or_else(refusal)?;
            board.clues.push(Clue::Less(smaller, cell));
        }
    }
    Ok(board)
}

fn write(board: &Board) -> Result<String, Error> {
    let field = |cell: Cell| {
        let is_smaller = |&(_, other): &(char, Cell)| board.clues.contains(&Clue::Less(other, cell));
        let letters: String =
            neighbours(cell, board.size()).filter(is_smaller).map(|(letter, _)| letter).collect();
        format!("{}{letters},", board.givens[cell])
    };
    Ok(format!("{}:{}", board.size(), board.givens.cells().map(field).collect::<String>()))
}
