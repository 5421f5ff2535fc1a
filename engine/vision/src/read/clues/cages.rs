//! Cages: a label in one cell of each, and the lines between them.

use unriddle_core::{Cell, Extent, IndirectSort};
use unriddle_grid::{Cage, Clue, Label, Operation};
use unriddle_raster::stats::mean;

use super::{Choice, Clues, Seen};
use crate::fix::Part;
use crate::layout::{Content, Feature, Site, neighbours};
use crate::lettering::Character;
use crate::numbers::Givens;
use crate::small_print::spellings;
use crate::{Degree, GridScan, Marking};

/// A cage is never grown across a line that is surer than this.
const CLOSED: f32 = 0.95;
/// The model is never believed more firmly than this about a line or a label.
const UNLIKELIEST: f32 = 5e-4;

/// The label that a text spells, with its operation before or after the number.
pub(super) fn label(text: &str) -> Option<Label> {
    let signs = |operation: &Operation| ["+", "-−", "x×*", ":÷/"][*operation as usize];
    let stripped = |operation: Operation| {
        let is_own = |sign: char| signs(&operation).contains(sign);
        Some((text.strip_suffix(is_own).or(text.strip_prefix(is_own))?, Some(operation)))
    };
    let (digits, operation) = Operation::ALL.into_iter().find_map(stripped).unwrap_or((text, None));
    let target = digits.parse().ok().filter(|_| digits.bytes().all(|digit| digit.is_ascii_digit()))?;
    (!digits.starts_with('0')).then_some(Label { target, operation })
}

/// A cage that has only the cell of its label so far.
pub(super) fn labelled(cell: Cell, label: Label) -> Seen {
    Seen::Clue(Clue::Cage(Cage { cells: vec![cell], label }))
}

/// The share of the labels that have one of these signs, by their places among the lettering model's characters.
fn share_with(board: &GridScan<'_>, signs: std::ops::Range<usize>) -> f32 {
    let is_one = |seen: &Character| seen.presence * seen.odds[signs.clone()].iter().sum::<f32>() > 0.5;
    let labels = board.labels().iter().filter(|(cell, _)| board.layout[*cell].has(Feature::Label) > 0.5);
    mean(labels.map(|(_, label)| f32::from(label.iter().any(is_one))))
}

/// Cages with a bare sum, if the board has any.
pub(super) fn with_sums(board: &GridScan<'_>, clues: &mut Clues) {
    // Labels stand beside givens as often as not, but a player's notes never do.
    let is_given = |site: &&Site| site.holds(Content::Value) * (1.0 - site.has(Feature::Hand)) > 0.5;
    let (givens, blanks): (Vec<&Site>, Vec<&Site>) = board.sites().partition(is_given);
    let [of_givens, of_blanks] =
        [&givens, &blanks].map(|sites| mean(sites.iter().map(|site| site.has(Feature::Label))));
    if givens.len() >= 2 * board.size() && of_givens < 0.1 * of_blanks {
        clues.explains.extend([Marking::Labels, Marking::Cages]);
        return;
    }

    // Dashes pass for minus signs, but a grid that also has boxes is no Calcudoku.
    let most_signs = if board.has(Marking::Boxes) && share_with(board, 12..14) < 0.2 { 1.0 } else { 0.3 };
    // An app's highlights can pass for a few cages, but such a board has its givens.
    let least = if givens.len() < 2 * board.size() { Degree::Faint } else { Degree::Plain };
    if board.has(Marking::Labels)
        && board.degree(Marking::Cages) >= Some(least)
        && share_with(board, 11..14) < most_signs
    {
        let sum = |label: Label, cells: usize| {
            let (least, most) =
                ((1..=cells).sum::<usize>(), (1..=board.size()).rev().take(cells).sum::<usize>());
            let is_possible = (least..=most).contains(&(label.target as usize));
            vec![(Label { operation: None, ..label }, if is_possible { 1.0 } else { 0.01 })]
        };
        let outline = |cells: [Cell; 2]| board.layout.edge(cells).cage;
        // A given may be in no cage, and then has only its neighbours' outlines beside it.
        let is_loose = |cell: &Cell, least: f32| {
            let mut lines = neighbours(board.extent()).filter(|cells| cells.contains(cell));
            let site = &board.layout[*cell];
            site.holds(Content::Value) > 0.5
                && site.has(Feature::Hand).max(site.has(Feature::Label)) < 0.5
                && lines.all(|cells| outline(cells) > least)
        };
        let has_some = board.extent().cells().filter(|cell| is_loose(cell, 0.75)).count() >= 2;
        let loose: Vec<Cell> =
            board.extent().cells().filter(|cell| has_some && is_loose(cell, 0.2)).collect();
        let parts = |cells: [Cell; 2]| {
            outline(cells).max(if cells.iter().any(|it| loose.contains(it)) { 0.98 } else { 0.0 })
        };
        add(board, parts, "0123456789+", sum, clues);
        clues.givens = Givens::Some;
    }
}

/// Cages that cover the board. `None` if it has none.
pub(super) fn with_operations(board: &GridScan<'_>, clues: &mut Clues) -> Option<()> {
    let is_outlined = board.degree(Marking::Cages) == Some(Degree::Plain);
    if !board.has(Marking::Labels) || board.has(Marking::Blocks) || (is_outlined && board.has(Marking::Boxes))
    {
        return None;
    }
    let has_operations = share_with(board, 10..14) > 0.3;
    let meanings = |label: Label, cells: usize| match label.operation {
        // Where the others show theirs, a sign that is not seen is most often the thinnest.
        None if has_operations && cells > 1 => {
            let odds = Operation::ALL.into_iter().zip([0.02, 0.05, 0.02, 0.02]);
            odds.map(|(operation, odds)| (Label { operation: Some(operation), ..label }, odds)).collect()
        }
        Some(Operation::Sum) if label.target <= cells as u64 && cells > 1 => vec![(label, 1e-4)],
        Some(Operation::Difference | Operation::Quotient) if cells != 2 => vec![(label, 0.05)],
        // A ÷ that has lost its dots is a −, but no − gains any.
        Some(Operation::Quotient) if (2..=board.size() as u64).contains(&label.target) => vec![(label, 8.0)],
        _ => vec![(label, 1.0)],
    };
    let parts = |cells| board.layout.edge(cells).cage.max(board.layout.edge(cells).border);
    add(board, parts, "0123456789+-x:", meanings, clues);
    clues.explains.extend([Marking::Borders, Marking::Boxes]);
    // Without operations, it may as well be a Suguru with its numbers in the corners.
    (clues.are_telling, clues.givens) = (has_operations, Givens::Few);
    Some(())
}

/// `meanings` gives what a label in a cage of so many cells may stand for.
fn add(
    board: &GridScan<'_>,
    parts: impl Fn([Cell; 2]) -> f32,
    alphabet: &str,
    meanings: impl Fn(Label, usize) -> Vec<(Label, f32)>,
    clues: &mut Clues,
) {
    let extent = board.extent();
    let odds = |cells| parts(cells).clamp(UNLIKELIEST, 1.0 - UNLIKELIEST);
    let lines: Vec<_> = neighbours(extent).map(|cells| (cells, odds(cells))).collect();
    let pieces = join(extent, lines.clone(), 0.5, |_| false);
    for (index, cell) in extent.cells().enumerate() {
        // A label stands in the first cell of its cage.
        let seen = board.layout[cell].has(Feature::Label).clamp(UNLIKELIEST, 1.0 - UNLIKELIEST);
        let weight = if pieces[index] == index { 30.0 } else { 0.1 } * seen;
        let there = (weight / (weight + 1.0 - seen)).min(1.0 - UNLIKELIEST);
        let characters =
            board.labels().iter().find(|(own, _)| *own == cell).map_or(&[][..], |(_, label)| label);
        let cells = pieces.iter().filter(|&&piece| piece == pieces[index]).count();
        let mut options = Vec::new();
        for (text, odds) in spellings(characters, alphabet) {
            let all = label(&text).into_iter().flat_map(|label| meanings(label, cells));
            options.extend(all.map(|(label, prior)| (labelled(cell, label), there * odds * prior)));
        }
        // However unclear a label is, it is likelier to say something than not to be there.
        let total: f32 = options.iter().map(|(_, odds)| odds).sum();
        options.iter_mut().for_each(|(_, odds)| *odds *= there / total.max(0.02));
        options.push((Seen::Nothing, 1.0 - there));
        let mut choice = Choice::new(Some((cell.into(), Part::Label)), options);
        choice.is_illegible = there > 0.5 && choice.options[0].0 == Seen::Nothing;
        clues.choices.push(choice);
    }
    for (cells, odds) in lines {
        let (as_seen, otherwise) = (Seen::Line(cells, odds), Seen::Line(cells, 1.0 - odds.round()));
        clues.choices.push(Choice::between(
            cells,
            [(as_seen, odds.max(1.0 - odds)), (otherwise, odds.min(1.0 - odds))],
        ));
    }
    clues.are_telling = true;
    clues.explains.extend([Marking::Cages, Marking::Labels, Marking::Shading, Marking::Margins]);
}

/// Joins cells across the faintest lines first, up to `most`, but never two pieces that each have a labelled cell.
///
/// Gives the first cell of each cell's piece, by their indices.
fn join(
    extent: Extent,
    mut lines: Vec<([Cell; 2], f32)>,
    most: f32,
    is_labelled: impl Fn(Cell) -> bool,
) -> Vec<usize> {
    let mut pieces: Vec<usize> = (0..extent.area()).collect();
    let mut has_label: Vec<bool> = extent.cells().map(is_labelled).collect();
    lines.retain(|(_, odds)| *odds < most);
    lines.indirect_sort_by(|a, b| a.1.total_cmp(&b.1));
    for (cells, _) in lines {
        let [one, other] = cells.map(|cell| pieces[cell.row * extent.columns + cell.column]);
        let (kept, joining) = (one.min(other), one.max(other));
        if kept != joining && !(has_label[kept] && has_label[joining]) {
            has_label[kept] |= has_label[joining];
            pieces.iter_mut().filter(|piece| **piece == joining).for_each(|piece| *piece = kept);
        }
    }
    pieces
}

/// Grows each cage from the cell of its label.
pub(super) fn grow(clues: &mut [Clue], lines: Vec<([Cell; 2], f32)>, extent: Extent) {
    let mut cages: Vec<&mut Cage> = clues
        .iter_mut()
        .filter_map(|clue| if let Clue::Cage(cage) = clue { Some(cage) } else { None })
        .collect();
    let pieces = join(extent, lines, CLOSED, |cell| cages.iter().any(|cage| cage.cells[0] == cell));
    let piece = |cell: Cell| pieces[cell.row * extent.columns + cell.column];
    for cage in &mut cages {
        let own = piece(cage.cells[0]);
        cage.cells = extent.cells().filter(|&cell| piece(cell) == own).collect();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_operation_may_stand_on_either_side_of_its_number() {
        let product = Some(Label { target: 12, operation: Some(Operation::Product) });
        assert_eq!(["12x", "x12", "12×"].map(label), [product; 3]);
        assert_eq!(label("7"), Some(Label { target: 7, operation: None }));
        assert_eq!(["", "+", "1+2", "03", "+3+"].map(label), [None; 5]);
    }

    #[test]
    fn a_gap_in_a_border_does_not_join_two_labels_and_a_smudge_leaves_no_cell_out() {
        let (extent, sum) = (Extent::new(1, 4), Label { target: 3, operation: None });
        let cage = |columns: &[usize]| {
            Clue::Cage(Cage {
                cells: columns.iter().map(|&column| Cell::new(0, column)).collect(),
                label: sum,
            })
        };
        let mut clues = [cage(&[0]), cage(&[2])];
        grow(&mut clues, neighbours(extent).zip([0.01, 0.3, 0.8]).collect(), extent);
        assert_eq!(clues, [cage(&[0, 1]), cage(&[2, 3])]);
    }
}
