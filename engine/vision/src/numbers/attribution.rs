//! Gathers the ways to tell a board's givens from its player's entries.

use unriddle_raster::stats::quantile;

use super::{handwriting, typed};
use crate::{GridScan, Slot};

/// Ink that is further from grey than this is no tinted black.
const COLOURFUL: f32 = 30.0;

/// One way to tell them apart: for each slot, the probability that its mark is the player's.
pub(crate) type EntryOdds = Vec<f32>;

/// How many givens a board's other clues leave room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Givens {
    /// They are the whole puzzle.
    Many,
    /// It may have many, or none.
    Some,
    /// It has only those that it needs.
    Few,
    /// Every mark is the player's.
    None,
}

/// The ways, in the order in which to try them.
pub(crate) struct Attributions {
    pub all: Vec<EntryOdds>,
    /// The way that the marks' look alone suggests. Those before it are finer, and those after it go against it.
    pub plain: usize,
    /// Whether there is no print, so that handwriting has to be taken for the puzzle.
    pub is_copied_out: bool,
}

/// `marked` are the slots that probably hold a value.
pub(super) fn attributions(
    board: &GridScan<'_>,
    slots: &[Slot],
    marked: &[usize],
    givens: Givens,
) -> Attributions {
    let mut ways = by_look(board, slots, marked, givens);
    let inside = || marked.iter().copied().filter(|&index| index < board.cells.len());
    if slots.len() > board.cells.len() {
        ways.all.iter_mut().for_each(|by_player| favour_the_player(by_player, marked));
    } else if givens != Givens::Many {
        // What looks most like givens may still be the player's: a neat hand, or an app's second shade of blue.
        let print: Vec<&Slot> =
            inside().filter(|&index| ways.all[ways.plain][index] < 0.5).map(|index| &slots[index]).collect();
        let chroma = quantile(print.iter().filter_map(|slot| Some(slot.appearance?.ink.chroma())), 0.5);
        if givens == Givens::Few || chroma > COLOURFUL || 8 * print.len() < inside().count() {
            ways.all.insert(0, vec![0.999; slots.len()]);
            ways.plain += 1;
        }
    }
    ways
}

/// Where there are clues, givens are few, and there only because the puzzle needs them. The rules bring those back.
fn favour_the_player(by_player: &mut EntryOdds, marked: &[usize]) {
    let factor = if marked.iter().any(|&index| by_player[index] > 0.9) { 15.0 } else { 5.0 };
    marked.iter().for_each(|&index| {
        by_player[index] = factor * by_player[index] / (1.0 + (factor - 1.0) * by_player[index])
    });
}

fn by_look(board: &GridScan<'_>, slots: &[Slot], marked: &[usize], givens: Givens) -> Attributions {
    let (size, cells) = (board.size(), board.cells.len());
    let of = |indices: &[usize]| -> Vec<&Slot> { indices.iter().map(|&index| &slots[index]).collect() };
    let inside: Vec<usize> = marked.iter().copied().filter(|&index| index < cells).collect();
    let mut by_hand: Vec<f32> = board.cells.iter().map(|slot| slot.odds.by_hand()).collect();
    by_hand.resize(slots.len(), 0.0);
    inside
        .iter()
        .zip(handwriting::odds(&of(&inside), &of(&marked[inside.len()..])))
        .for_each(|(&index, odds)| by_hand[index] = odds);

    let mut printed: Vec<usize> = marked.iter().copied().filter(|&index| by_hand[index] < 0.5).collect();
    let has_clues = givens != Givens::Many;
    let is_copied_out = !has_clues && printed.len() < size.max(inside.len() / 6).min(inside.len() / 2);
    if is_copied_out {
        (by_hand, printed) = (vec![0.0; slots.len()], inside.clone());
    }
    // Nobody types on paper. On a screen, a few odd digits are a font's whims, and the rest may still be typed.
    let fewest = if typed::is_photo(&of(&inside)) { 3 } else { 3 + inside.len() / 5 };
    if inside.iter().filter(|&&index| by_hand[index] > 0.9).count() >= fewest {
        return Attributions { all: vec![by_hand], plain: 0, is_copied_out };
    }

    let blanks: Vec<_> =
        (0..cells).filter(|index| !inside.contains(index)).map(|index| slots[index].paper).collect();
    let mut splits = typed::splits(&of(&printed), &blanks, board.extent(), givens, 1.0);
    let stricter = typed::splits(&of(&printed), &blanks, board.extent(), givens, 1.7).by_colour.remove(0);
    if !splits.by_colour.contains(&stricter) {
        typed::doubt_uneven_cells(&of(&printed), &mut splits.by_colour[0], &stricter);
        splits.by_colour.insert(1, stricter);
    }
    if has_clues && splits.by_colour[0].iter().all(|&typed| typed == 0.0) {
        // Clues can be the whole puzzle, so numbers that look just like them may be the player's, above all if many.
        let all_inside =
            |odds: f32| printed.iter().map(|&index| if index < cells { odds } else { 0.0 }).collect();
        splits.by_colour = vec![all_inside(0.001), all_inside(0.95)];
        let are_many = givens == Givens::Few && printed.iter().filter(|&&index| index < cells).count() > size;
        splits.by_colour.rotate_left(usize::from(are_many));
    }
    let plain = splits.within_a_colour.len();
    let with_hands = |split: typed::Split| {
        let mut player = by_hand.clone();
        printed.iter().zip(split).for_each(|(&index, typed)| player[index] = player[index].max(typed));
        player
    };
    Attributions {
        all: splits.within_a_colour.into_iter().chain(splits.by_colour).map(with_hands).collect(),
        plain,
        is_copied_out,
    }
}
