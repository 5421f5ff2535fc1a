//! Rules a board into cells and groups.

use unriddle_core::{Cell, Random};
use unriddle_scene::geometry::Point;
use unriddle_vision::layout::neighbours;

use super::page::{corner, scatter};
use super::style::LineStyle;
use super::{BoardSpec, Extra, Family, Page, Style};
use crate::Result;

/// The crossings at the ends of the line between a cell and the next.
pub(super) fn ends([one, other]: [Cell; 2]) -> [Cell; 2] {
    [
        other,
        Cell::new(
            other.row + usize::from(one.row == other.row),
            other.column + usize::from(one.row != other.row),
        ),
    ]
}

/// Leaves out the thin lines that `is_hidden` accepts.
pub(super) fn rule(
    page: &mut Page,
    board: &BoardSpec,
    style: &Style<'_>,
    is_hidden: impl Fn([Cell; 2]) -> bool,
    random: &mut Random,
) -> Result<()> {
    let (extent, [thin, heavy]) = (board.extent(), style.pens());
    let (is_ruled, border, dashes) = match style.lines {
        LineStyle::Lines { border, dashes, .. } => (board.family != Family::Unruled, border, dashes),
        LineStyle::Tiles { .. } => (false, 0.0, 0.0),
    };
    // Some grids are drawn by hand.
    let is_sketched = random.chance(if heavy.0 > 0.13 { 0.5 } else { 0.04 });
    let shake = if is_sketched { random.between(0.02..0.1) } else { 1e-4 };
    let crossings: Vec<Point> = Cell::all(extent.rows + 1, extent.columns + 1)
        .map(|at| corner(at) + scatter(random, shake))
        .collect();
    let at = |crossing: Cell| crossings[crossing.row * (extent.columns + 1) + crossing.column];
    let walls: Vec<[Cell; 2]> = board
        .extras
        .iter()
        .filter_map(|extra| if let Extra::Wall(cells) = extra { Some(*cells) } else { None })
        .collect();
    let is_parted =
        |[one, other]: [Cell; 2]| board.groups[one] != board.groups[other] || walls.contains(&[one, other]);
    for cells in neighbours(extent).filter(|&cells| is_ruled && !is_hidden(cells)) {
        page.dashed(ends(cells).map(at), thin, (dashes, 0.55))?;
    }
    for cells in neighbours(extent).filter(|&cells| is_parted(cells)) {
        page.truth.borders.extend((!style.is_borderless || style.has_coloured_regions).then_some(cells));
        if !style.is_borderless {
            let [from, to] = ends(cells).map(|end| at(end) + scatter(random, 0.6 * shake));
            page.line(from, to, heavy)?;
        }
    }
    if board.family == Family::Unruled && walls.is_empty() {
        let radius = random.between(0.03..0.11);
        return crossings.iter().try_for_each(|&dot| page.disc(dot, radius, style.ink));
    }
    let pen = if border == thin.0 || (is_sketched && random.chance(0.5)) { thin } else { (border, heavy.1) };
    let level =
        (0..extent.columns).flat_map(|column| [0, extent.rows].map(|row| [(row, column), (row, column + 1)]));
    let upright =
        (0..extent.rows).flat_map(|row| [0, extent.columns].map(|column| [(row, column), (row + 1, column)]));
    level.chain(upright).filter(|_| border > 0.0).try_for_each(|ends| {
        let [from, to] = ends.map(|(row, column)| at(Cell::new(row, column)));
        page.line(from, to, pen)
    })
}
