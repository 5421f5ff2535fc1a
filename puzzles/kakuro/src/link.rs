//! Links to puzz.link, whose grid leaves out the first row and column.
//!
//! In reading order, a letter from `k` is a stretch of white cells, a dot is a bare block, and any other block is its
//! sum down and its sum across. The sums above the grid follow, and then those to its left, each only beside a white cell.

use unriddle_core::wording::quoted;
use unriddle_core::{Cell, Code, Error, Extent, Fault, FileFormat, Grid};
use unriddle_grid::text::BoardCode;
use unriddle_grid::{Board, BoardKind, Clue, Sums};
use unriddle_text::Line;
use unriddle_text::link::{self, Link};

use crate::runs::{after, following};

pub const LINK: BoardCode =
    BoardCode { format: FileFormat::LINK, is_code: |line| link_in(line).is_some(), read, write };

/// The character of each sum, where 0 is none.
const SUMS: &str = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// The character of each stretch of white cells, from one.
const STRETCHES: &str = "klmnopqrstuvwxyz";
const BARE: Sums = Sums { down: None, across: None };

fn link_in(line: &Line) -> Option<Link<'_>> {
    Link::of(line).filter(|link| link.name == "kakuro")
}

fn inner_cells(extent: Extent) -> impl Iterator<Item = Cell> {
    extent.cells().filter(|cell| cell.row > 0 && cell.column > 0)
}

/// The cells of the first row and then of the first column, each with whether its sum goes across.
fn margins(extent: Extent) -> impl Iterator<Item = (Cell, bool)> {
    let above = (1..extent.columns).map(|column| (Cell::new(0, column), false));
    above.chain((1..extent.rows).map(|row| (Cell::new(row, 0), true)))
}

fn sum(link: &mut Link<'_>) -> Result<Option<u8>, Fault> {
    match link.symbol(SUMS) {
        Some(sum) => Ok(Some(sum as u8).filter(|&sum| sum != 0)),
        None => Err(link.fault(match link.peek() {
            Some(other) => format!("{} is not a sum in a link", quoted(other)),
            None => "the link is cut off".to_owned(),
        })),
    }
}

fn read(line: &Line, kind: &BoardKind) -> Result<Board, Error> {
    let mut link = link_in(line).ok_or_else(|| line.fault(0, "this is no link to a Kakuro"))?;
    let inner = link.extent()?;
    let extent = Extent::new(inner.rows.saturating_add(1), inner.columns.saturating_add(1));
    kind.expect_size(extent).map_err(|cause| {
        line.fault(0, format!("with its first row and column of sums, {cause}")).coded(Code::Shape)
    })?;
    let mut board = Board { givens: Grid::blank(extent), clues: vec![Clue::Block(Cell::new(0, 0), BARE)] };
    let mut cells = inner_cells(extent);
    while let Some(cell) = cells.next() {
        if let Some(more) = link.symbol(STRETCHES) {
            if cells.by_ref().take(more).count() < more {
                return Err(link.fault("the white cells before this run past the end of the grid").into());
            }
        } else if link.symbol(".").is_some() {
            board.clues.push(Clue::Block(cell, BARE));
        } else {
            board.clues.push(Clue::Block(cell, Sums { down: sum(&mut link)?, across: sum(&mut link)? }));
        }
    }
    let blocked = board.blocked();
    for (cell, is_across) in margins(extent) {
        let sum = if blocked[after(cell, is_across)] == 0 { sum(&mut link)? } else { None };
        let sums = if is_across { Sums { across: sum, ..BARE } } else { Sums { down: sum, ..BARE } };
        board.clues.push(Clue::Block(cell, sums));
    }
    link.finish()?;
    match run_without_a_sum(&board) {
        Some(cause) => {
            Err(line.fault(0, format!("{cause}, which cannot be solved")).coded(Code::Variant).into())
        }
        None => Ok(board),
    }
}

/// Why a board means another puzzle in a link, if it does.
fn run_without_a_sum(board: &Board) -> Option<String> {
    let blocked = board.blocked();
    let mut sides =
        board.blocks().flat_map(|(block, sums)| [(block, true, sums.across), (block, false, sums.down)]);
    let (block, is_across, _) = sides.find(|&(block, is_across, sum)| {
        sum.is_none() && following(&blocked, block, is_across).count() > 1
    })?;
    let direction = if is_across { "across" } else { "down" };
    Some(format!("the run {direction} from {block} has no sum, and puzz.link forbids repeats even there"))
}

fn write(board: &Board) -> Result<String, Error> {
    let (extent, blocked) = (board.extent(), board.blocked());
    let obstacle = match () {
        () if board.givens.values().iter().any(|&given| given != 0) => Some("it has givens".to_owned()),
        () if extent.cells().any(|cell| cell.row.min(cell.column) == 0 && blocked[cell] == 0) => {
            Some("its first row or column has a white cell".to_owned())
        }
        () => run_without_a_sum(board),
    };
    if let Some(cause) = obstacle {
        return Err(Code::Unsupported.error(format!("a link cannot hold this puzzle: {cause}")));
    }
    let mut sums = vec![None; extent.area()];
    board.blocks().for_each(|(cell, own)| sums[blocked.offset(cell)] = Some(own));
    let spelt = |sum: Option<u8>| char::from(SUMS.as_bytes()[usize::from(sum.unwrap_or(0))]);
    let inner = Vec::from_iter(inner_cells(extent).map(|cell| sums[blocked.offset(cell)]));
    let mut body = String::new();
    for piece in
        inner.chunk_by(|one, other| one.or(*other).is_none()).flat_map(|run| run.chunks(STRETCHES.len()))
    {
        match piece[0] {
            None => body.push(STRETCHES.as_bytes()[piece.len() - 1].into()),
            Some(BARE) => body.push('.'),
            Some(Sums { down, across }) => body.extend([spelt(down), spelt(across)]),
        }
    }
    for (cell, is_across) in margins(extent).filter(|&(cell, is_across)| blocked[after(cell, is_across)] == 0)
    {
        body.push(spelt(
            sums[blocked.offset(cell)].and_then(|sums| if is_across { sums.across } else { sums.down }),
        ));
    }
    Ok(link::write("kakuro", Extent::new(extent.rows - 1, extent.columns - 1), &body))
}
