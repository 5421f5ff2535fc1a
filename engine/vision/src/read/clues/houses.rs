//! Boxes, regions, diagonals and windows.

use unriddle_core::{Cell, Grid, Place};
use unriddle_grid::{BoardKind, Clue, ClueKind};

use super::{Choice, Clues, Seen};
use crate::layout::{Feature, neighbours};
use crate::read::regions::{Proposal, lettered, of_equal_size, proposals, rectangle};
use crate::{Degree, GridScan, Marking};

/// `None` if a grid of this size can have no boxes, and shows no regions.
pub(super) fn boxes_or_regions(board: &GridScan<'_>, kind: &BoardKind, clues: &mut Clues) -> Option<()> {
    let clear = board.clear_boxes();
    let is_tinted = clear.is_none() && board.has(Marking::Shading) && !board.has(Marking::Labels);
    let borders = board.degree(Marking::Borders);
    let may_be_jigsaw = kind.has(ClueKind::Regions) && (borders.is_some() || is_tinted);
    let mut options = if may_be_jigsaw {
        regions(board, borders == Some(Degree::Plain) && clear.is_none())
    } else {
        Vec::new()
    };
    let is_jigsaw = !options.is_empty();
    if !(is_jigsaw && borders == Some(Degree::Plain)) {
        let shapes = clear.map_or_else(|| board.box_shapes(), |boxes| vec![boxes]);
        let first = if is_jigsaw { 0.05 } else { 1.0 };
        options.extend(shapes.into_iter().map(Clue::Boxes).map(Seen::Clue).zip([first, 0.5 * first]));
    }
    clues.explains.push(Marking::Boxes);
    clues.explains.extend((is_jigsaw || clear.is_some()).then_some(Marking::Shading));
    clues.explains.extend(is_jigsaw.then_some(Marking::Borders));
    clues.are_telling |= clear.is_some() || (is_jigsaw && borders.is_some());
    (!options.is_empty()).then(|| clues.choices.push(Choice::new(None, options)))
}

/// The ways to part the board into regions of one size. If there `must_be` one, the clearest does for the user to mend.
fn regions(board: &GridScan<'_>, must_be: bool) -> Vec<(Seen, f32)> {
    let size = board.size();
    let is_even = |regions: &Grid| {
        (0..size as u8).all(|region| regions.values().iter().filter(|&&own| own == region).count() == size)
    };
    let proposed: Vec<Grid> = proposals(board).into_iter().map(|Proposal { regions, .. }| regions).collect();
    let mut all: Vec<Grid> = proposed.iter().cloned().chain(of_equal_size(board)).filter(is_even).collect();
    // The layout model's own doubts tell a board with a gap in a border from one of many small cages.
    let misfits = |regions: &Grid| {
        let is_wrong = |&[one, other]: &[Cell; 2]| {
            (regions[one] != regions[other]) != (board.layout.edge([one, other]).border > 0.5)
        };
        neighbours(board.extent()).filter(is_wrong).count()
    };
    if all.is_empty() && must_be {
        all.extend(proposed.into_iter().take(1).filter(|regions| misfits(regions) <= size / 3));
    }
    all.retain(|regions| rectangle(regions).is_none());
    let fewest = all.iter().map(misfits).min().unwrap_or(0);
    let odds = |regions: &Grid| 0.3_f32.powi((misfits(regions) - fewest) as i32).max(1e-3);
    all.iter().map(|regions| (Seen::Clue(Clue::Regions(lettered(regions))), odds(regions))).collect()
}

/// Further houses that a marking shows. If it is faint, they are taken only if the puzzle needs them.
pub(super) fn marked(board: &GridScan<'_>, clue: Clue, marking: Marking, clues: &mut Clues) {
    let is_whole = |_: &Degree| marking != Marking::Diagonals || board.has_both_diagonals();
    let Some(degree) = board.degree(marking).filter(is_whole) else { return };
    // The colours of regions can fall into any pattern.
    let is_coloured = board.has(Marking::Shading) && clues.explains.contains(&Marking::Borders);
    clues.explains.extend(is_coloured.then_some(marking));
    let degree = if is_coloured { Degree::Faint } else { degree };
    if degree == Degree::Plain {
        clues.explains.extend([marking, Marking::Shading]);
        // Windows may be outlined, and a line along a diagonal looks like any figure.
        let is_astray = |cell: &Cell| cell.row != cell.column && cell.row + cell.column + 1 != board.size();
        let figures = board.extent().cells().filter(|&cell| board.layout[cell].has(Feature::Figure) > 0.5);
        clues.explains.extend(match marking {
            Marking::Windows => Some(Marking::Cages),
            _ => (figures.filter(is_astray).count() <= 2).then_some(Marking::Figures),
        });
    }
    clues.choices.push(Choice::whether(clue, if degree == Degree::Plain { 1.0 } else { 0.3 }));
}

/// The cells that another option parts differently from the one that is taken.
pub(super) fn in_question(choice: &Choice, taken: u8) -> Vec<Place> {
    let regions = |option: usize| match choice.options.get(option)? {
        (Seen::Clue(Clue::Regions(regions)), _) => Some(regions.clone()),
        (Seen::Clue(Clue::Boxes(boxes)), _) => {
            Some(Grid::from_fn(boxes.rows * boxes.columns, |cell| boxes.number_of(cell) as u8))
        }
        _ => None,
    };
    let Some((own, other)) = regions(taken.into()).zip(regions(usize::from(taken == 0))) else {
        return Vec::new();
    };
    let differs = |&[a, b]: &[Cell; 2]| (own[a] == own[b]) != (other[a] == other[b]);
    neighbours(own.extent()).filter(differs).flatten().map(Place::from).collect()
}
