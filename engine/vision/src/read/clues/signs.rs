//! Signs between cells.

use unriddle_core::Cell;
use unriddle_grid::Clue;

use super::{Choice, Clues, Seen};
use crate::layout::{Between, Content, neighbours};
use crate::numbers::Givens;
use crate::{Degree, GridScan, Marking};

/// The clue that a sign between a cell and the next one stands for.
pub(super) fn clue([first, second]: [Cell; 2], sign: Between) -> Seen {
    match sign {
        Between::Less => Seen::Clue(Clue::Less(first, second)),
        Between::Greater => Seen::Clue(Clue::Less(second, first)),
        Between::Same => Seen::Clue(Clue::Same(first, second)),
        Between::Differ => Seen::Clue(Clue::Differ(first, second)),
        Between::Nothing | Between::Other => Seen::Nothing,
    }
}

/// Adds a choice between these signs and none for each line, and gives how many probably have one.
fn add(board: &GridScan<'_>, signs: [Between; 2], clues: &mut Clues) -> usize {
    let mut count = 0;
    for cells in neighbours(board.extent()) {
        let odds = |sign: Between| board.layout.edge(cells).signs[sign as usize];
        let options = [Between::Nothing, signs[0], signs[1]].map(|sign| (clue(cells, sign), odds(sign)));
        let is_illegible = options.iter().map(|(_, odds)| odds).sum::<f32>() < 0.5;
        let choice = Choice { is_illegible, ..Choice::between(cells, options) };
        count += usize::from(choice.options[0].0 != Seen::Nothing);
        clues.choices.push(choice);
    }
    count
}

/// `None` if the board has none.
pub(super) fn inequalities(board: &GridScan<'_>, clues: &mut Clues) -> Option<()> {
    let count = add(board, [Between::Less, Between::Greater], clues);
    clues.explains.extend([Marking::Inequalities, Marking::Shading, Marking::Margins]);
    (clues.are_telling, clues.givens) = (count >= 2, Givens::Some);
    (count > 0).then_some(())
}

pub(super) fn likenesses(board: &GridScan<'_>, clues: &mut Clues) {
    add(board, [Between::Same, Between::Differ], clues);
    if board.degree(Marking::Likenesses) == Some(Degree::Plain)
        || (board.has(Marking::Likenesses)
            && board.sites().any(|site| site.holds(Content::Sun) + site.holds(Content::Moon) > 0.9))
    {
        clues.givens = Givens::Some;
    }
    clues.explains.push(Marking::Likenesses);
}
