//! Markings in the colours of whole cells. Only neighbours are compared, since light is seldom even.

use unriddle_core::{Cell, IndirectSort};
use unriddle_raster::stats::{mean, quantile};

use super::marking::share;
use crate::layout::{Feature, neighbours};
use crate::{Border, Colour, GridScan, Sign};

/// Differences of colour smaller than this mean nothing.
const NOISE: f32 = 2.0;

/// How many times more the cells of a pattern differ from their neighbours, all in one way, than other neighbours do.
/// A share of its cells may be `hidden`, and stand out from no neighbour.
fn tint(board: &GridScan<'_>, hidden: f32, is_in: impl Fn(Cell) -> bool) -> f32 {
    let (mut across, mut others) = (Vec::new(), Vec::new());
    // Apps shade the givens, which may well follow a pattern, so a filled cell is not compared with a blank one.
    let is_filled = |cell: Cell| board.cell(cell).odds.lettering() > 0.5;
    for [a, b] in
        board.borders().iter().map(|border| border.cells).filter(|&[a, b]| is_filled(a) == is_filled(b))
    {
        let step = board.cell(a).paper - board.cell(b).paper;
        match (is_in(a), is_in(b)) {
            (true, false) => across.push((a, step)),
            (false, true) => across.push((b, step * -1.0)),
            _ => others.push(step.length()),
        }
    }
    if across.len() < board.size().max(8) {
        return 0.0;
    }
    let usual = Colour::median(across.iter().map(|&(_, step)| step));
    let along = |&(_, step): &(Cell, Colour)| step.dot(usual) / usual.length().max(1e-3);
    across.indirect_sort_by_key(|&(cell, _)| cell);
    let best = across.chunk_by(|a, b| a.0 == b.0).map(|steps| quantile(steps.iter().map(along), 1.0));
    quantile(across.iter().map(along), 0.4).min(quantile(best, hidden)) / (quantile(others, 0.5) + NOISE)
}

/// From 0 to 2, how much more of a feature the layout model sees in a pattern than outside it.
fn pattern(board: &GridScan<'_>, feature: Feature, is_in: impl Fn(Cell) -> bool) -> f32 {
    let seen = |inside: bool| {
        let cells = board.extent().cells().filter(|&cell| is_in(cell) == inside);
        mean(cells.map(|cell| board.layout[cell].has(feature)))
    };
    2.2 * (seen(true) - seen(false))
}

/// The line or the tint of one diagonal, or of both.
pub(super) fn diagonals(board: &GridScan<'_>) -> f32 {
    let falls = |cell: Cell| cell.row == cell.column;
    let rises = |cell: Cell| cell.row + cell.column + 1 == board.size();
    // A diagonal has so few cells that highlights can fall on most of them by chance.
    const HIDDEN: f32 = 0.1;
    tint(board, HIDDEN, falls)
        .max(tint(board, HIDDEN, rises))
        .max(tint(board, HIDDEN, |cell| falls(cell) || rises(cell)))
        .max(pattern(board, Feature::Shade, |cell| falls(cell) || rises(cell)))
        .max(1.5 * pattern(board, Feature::Diagonal, |cell| falls(cell) || rises(cell)))
}

/// The tint or the outline of the four squares that stand one cell in from the corners of a 9×9 board.
pub(super) fn windows(board: &GridScan<'_>) -> f32 {
    if board.size() != 9 {
        return 0.0;
    }
    let is_in = |cell: Cell| !cell.row.is_multiple_of(4) && !cell.column.is_multiple_of(4);
    let outline = |is_on: bool| {
        let edges = neighbours(board.extent()).filter(|&[one, other]| (is_in(one) != is_in(other)) == is_on);
        mean(edges.map(|cells| board.layout.edge(cells).cage))
    };
    tint(board, 0.4, is_in)
        .max(pattern(board, Feature::Shade, is_in))
        .max(2.0 * (outline(true) - outline(false)))
}

/// The share of blank neighbours that differ in colour. Shaded boxes and an app's highlighted row and column change
/// the colour along whole lines, so such lines are left out.
pub(super) fn patches(board: &GridScan<'_>, distance: fn(Colour) -> f32) -> f32 {
    let size = board.size();
    let step = |border: &Border| {
        border.change.min(distance(board.cell(border.cells[0]).paper - board.cell(border.cells[1]).paper))
    };
    let least = 5.0 * NOISE + 2.0 * quantile(board.borders().iter().map(step), 0.2);
    let line = |&Border { cells: [a, b], .. }: &Border| if a.row == b.row { size + a.column } else { a.row };
    let mut steps = vec![0; 2 * size];
    board.borders().iter().for_each(|border| steps[line(border)] += usize::from(step(border) > least));
    let is_blank = |cell: &Cell| board.cell(*cell).odds.of(Sign::Blank) > 0.5;
    let counts = |border: &&Border| 4 * steps[line(border)] < 3 * size && border.cells.iter().all(is_blank);
    let blanks = || board.borders().iter().filter(counts);
    share(blanks().filter(|border| step(border) > least).count(), blanks().count().max(2 * size))
}

impl GridScan<'_> {
    /// Whether one diagonal is marked about as clearly as the other.
    pub(crate) fn has_both_diagonals(&self) -> bool {
        let clarity = |is_in: &dyn Fn(Cell) -> bool| {
            let seen = [Feature::Shade, Feature::Diagonal].map(|feature| pattern(self, feature, is_in));
            tint(self, 0.4, is_in).max(seen[0]).max(seen[1])
        };
        clarity(&|cell| cell.row == cell.column)
            .min(clarity(&|cell| cell.row + cell.column + 1 == self.size()))
            > 0.4
    }
}

/// The share of neighbours that plainly differ in brightness as those of a chessboard do.
pub(super) fn chequers(board: &GridScan<'_>) -> f32 {
    let step = |[one, other]: [Cell; 2]| {
        let step = board.cell(one).rim.light - board.cell(other).rim.light;
        f32::from(step.abs() > 10.0 * NOISE)
            * step.signum()
            * if (one.row + one.column) % 2 == 0 { 1.0 } else { -1.0 }
    };
    mean(neighbours(board.extent()).map(step)).abs()
}
