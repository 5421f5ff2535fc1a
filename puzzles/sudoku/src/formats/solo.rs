//! The game IDs of Tatham's Solo: `PARAMETERS:GIVENS`, then `,WALLS` for regions, then `,WALLS,SUMS` for cages.
//!
//! The parameters are the shape of a box, or a side and `j` for a jigsaw, then `x` for diagonals and `k` for cages.

use unriddle_core::wording::quoted;
use unriddle_core::{Cell, Code, Error, Grid};
use unriddle_grid::text::Walls;
use unriddle_grid::{Board, Cage, Clue, Label};
use unriddle_text::Line;
use unriddle_text::game_id::{self, GameId};

use super::Game;
use crate::Boxes;
use crate::genre::SIZES;
use crate::puzzle::no_such_size;

const WALLS: Walls = Walls { open_run: 26, has_counts: false };

/// The number that a text starts with, and the rest.
fn number(text: &str) -> (Option<usize>, &str) {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    (digits.parse().ok(), rest)
}

/// Other games have parameters that are one number and then a difficulty, which starts with `d`. Those whose parameters
/// are a width and a height have capitals or slashes after them.
pub(super) fn id_in(line: &Line) -> Option<GameId> {
    let id = GameId::of(line, "solo")?;
    let is_foreign =
        |text: &Line| text.text.contains(|mark: char| mark.is_ascii_uppercase() || "/.".contains(mark));
    let (rows, rest) = number(&id.parameters.text);
    let side = rows
        .zip(rest.strip_prefix('x').and_then(|rest| number(rest).0))
        .map(|(rows, columns)| rows.saturating_mul(columns));
    // With only small letters, it is Unruly's if its numbers are too large for a box.
    let has_digits = |text: &Line| text.text.contains(|mark: char| mark.is_ascii_digit());
    let is_unruly = side > Some(*SIZES.end()) && id.description().is_ok_and(|text| !has_digits(text));
    let looks_so = line.text.contains(".html#") || !(is_unruly || id.description().is_ok_and(is_foreign));
    (looks_so && number(&id.parameters.text).1.starts_with(['x', 'j', 'k'])).then_some(id)
}

pub(super) fn read(id: &GameId) -> Result<Game, Error> {
    let parameters = &id.parameters;
    let (rows, rest) = number(&parameters.text);
    let shaped = rest.strip_prefix('x').map(number).filter(|found| found.0.is_some());
    let (columns, flags) = shaped.unwrap_or((if rest.contains('j') { Some(1) } else { rows }, rest));
    let unreadable =
        || parameters.fault(0, format!("{} is not a box shape such as 3x3", quoted(&parameters.text)));
    let (rows, columns) = rows.zip(columns).ok_or_else(unreadable)?;
    let size = rows.saturating_mul(columns);
    if !SIZES.contains(&size) {
        return Err(parameters.fault(0, no_such_size(size)).coded(Code::Shape).into());
    }
    let mut fields = Fields { rest: Some(id.description()?.clone()), end: id.description()?.clone() };
    let givens = game_id::cells(&fields.next("givens")?, size * size)?;
    let mut game = Game::new(Grid::from_values(givens).expect("their number is a square"));
    if flags.contains('j') {
        game.clues.push(regions(&fields.next("regions")?, size)?);
    } else {
        game.boxes = Some(Boxes { rows, columns });
    }
    game.clues.extend(flags.contains('x').then_some(Clue::Diagonals));
    if flags.contains('k') {
        game.clues.extend(cages(&fields.next("cages")?, &fields.next("sums")?, size)?);
    }
    match fields.rest {
        Some(rest) => Err(rest.fault(0, "the game ID has more parts than its parameters call for").into()),
        None => Ok(game),
    }
}

/// The parts of a description, between its commas.
struct Fields {
    rest: Option<Line>,
    end: Line,
}

impl Fields {
    fn next(&mut self, name: &str) -> Result<Line, Error> {
        let cut_off =
            || self.end.fault(self.end.text.len(), format!("the game ID is cut off before its {name}"));
        let rest = self.rest.take().ok_or_else(cut_off)?;
        let Some(comma) = rest.text.find(',') else { return Ok(rest) };
        self.rest = Some(rest.part(comma + 1..rest.text.len()));
        Ok(rest.part(0..comma))
    }
}

fn regions(walls: &Line, size: usize) -> Result<Clue, Error> {
    let (areas, mut map) = (WALLS.read(walls, size)?, Grid::blank(size));
    if areas.len() != size {
        let message = format!("the walls in the game ID make {} regions, and not {size}", areas.len());
        return Err(walls.fault(0, message).coded(Code::Shape).into());
    }
    for (letter, cells) in (b'A'..).zip(areas) {
        cells.into_iter().for_each(|cell| map[cell] = letter);
    }
    Ok(Clue::Regions(map))
}

/// Each cage's sum stands in one of its cells.
fn cages(walls: &Line, text: &Line, size: usize) -> Result<Vec<Clue>, Error> {
    let (areas, sums) = (WALLS.read(walls, size)?, game_id::cells(text, size * size)?);
    let cage = |cells: Vec<Cell>| {
        let own = cells.iter().map(|cell| sums[cell.row * size + cell.column]).filter(|&sum| sum != 0);
        let [sum] = own.collect::<Vec<_>>()[..] else {
            return Err(text
                .fault(0, format!("the game ID needs one sum for the cage at {}", cells[0]))
                .into());
        };
        Ok(Clue::Cage(Cage { cells, label: Label { target: sum.into(), operation: None } }))
    };
    areas.into_iter().map(cage).collect()
}

pub(super) fn write(board: &Board) -> Result<String, Error> {
    let cannot_hold = |what: String| Code::Unsupported.error(format!("a Solo ID cannot hold {what}"));
    if board.clues.contains(&Clue::Windows) {
        return Err(cannot_hold("windows".to_owned()));
    }
    let regions = board.regions().map(unriddle_grid::cells_by_region).unwrap_or_default();
    if let Some(cells) = regions.into_values().find(|cells| !unriddle_grid::is_connected(cells)) {
        return Err(cannot_hold(format!("a region in several pieces, as at {}", cells[0])));
    }
    let size = board.size();
    let mut parameters =
        board.boxes().map_or(format!("{size}j"), |boxes| format!("{}x{}", boxes.rows, boxes.columns));
    let mut fields = vec![game_id::write_cells(board.givens.values())];
    fields.extend(board.regions().map(|map| WALLS.write(size, |cell| map[cell])));
    parameters.extend(board.clues.contains(&Clue::Diagonals).then_some('x'));
    if board.cages().next().is_some() {
        let cage_of = |cell: Cell| board.cages().position(|cage| cage.cells.contains(&cell));
        if let Some(cell) = board.givens.cells().find(|&cell| cage_of(cell).is_none()) {
            return Err(cannot_hold(format!("a cell that is in no cage, as {cell} is")));
        } else if let Some(cage) = board.cages().find(|cage| cage.cells.len() == 1) {
            return Err(cannot_hold(format!("a cage of one cell, as at {}", cage.cells[0])));
        }
        let mut sums = Grid::blank(size);
        board.cages().for_each(|cage| sums[cage.cells[0]] = cage.label.target as u8);
        fields.extend([WALLS.write(size, cage_of), game_id::write_cells(sums.values())]);
        parameters.push('k');
    }
    Ok(format!("{parameters}:{}", fields.join(",")))
}
