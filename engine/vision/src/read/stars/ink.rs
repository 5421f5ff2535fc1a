//! Whether some regions account for all that a board shows.
//!
//! Any grid can be parted into as many regions as it has rows, and now and then that is a proper puzzle. So the rules
//! cannot vouch for a Star Battle as they do for a Sudoku.

use unriddle_core::Grid;

use crate::read::regions::{CERTAIN, CLEAR, EVIDENCE, Proposal};
use crate::read::rules::Proof;
use crate::{Candidate, Degree, GridScan, Marking, Sign, Slot};

/// One or two may be misread stars or crosses.
const FEWEST_CLUES: usize = 3;
/// The clarity of a grid that has most of its lines, and of one that has nearly all.
const WHOLE_GRID: f32 = 0.75;
const FLAWLESS_GRID: f32 = 0.82;
/// With this much evidence for some other number of regions, the board has that number.
const OTHER_NUMBER: f32 = 3.0;

/// `evidence` is the best margin of a few regions more or fewer, and `proof` what the rules say of those chosen.
pub(super) fn accounts_for_the_ink(
    grid: &Candidate<'_>,
    chosen: &Proposal,
    evidence: f32,
    proof: Proof,
) -> bool {
    let board = grid.board();
    let (lettering, is_unique) = (lettering(board, &chosen.regions), proof == Proof::Unique);
    let is_chequered = board.has(Marking::Blocks) && !board.has(Marking::Borders);
    let is_plain = chosen.margin > CERTAIN;
    // Many a scrap of some larger grid is a small proper puzzle.
    let is_scrap =
        board.size() <= 5 && grid.fit.clarity < FLAWLESS_GRID && !(is_plain && chosen.misfits.is_empty());
    let has_clues = lettering == Lettering::Clues
        || (lettering == Lettering::None && board.has(Marking::Labels) && board.are_labels_numbers());
    if has_clues || is_chequered || is_scrap {
        return false;
    }
    let is_tidy = lettering == Lettering::Names || board.has(Marking::Labels) || !is_cluttered(board);
    if is_unique && is_plain && (is_tidy || (board.size() > 5 && grid.fit.clarity > WHOLE_GRID)) {
        return true;
    }
    // The edge of a shadow parts a grid too.
    let is_drawn = board.has(Marking::Borders) || board.has(Marking::Shading);
    // The larger the board, the rarer a single solution is by chance.
    let is_large = board.size() >= 9;
    let has_regions = match (chosen.margin > CLEAR, is_unique) {
        (true, true) => is_drawn || is_large || grid.fit.clarity > WHOLE_GRID,
        (true, false) => is_drawn || is_plain,
        (false, true) => {
            is_drawn
                && (is_large || evidence > EVIDENCE[1])
                && chosen.misfits.len() <= board.size()
                && board.size() > 6
        }
        (false, false) => board.has(Marking::Borders) && evidence < OTHER_NUMBER,
    };
    // Where two colours meet, a line can look like a cage's, and a cell like a fill.
    let mut explained = vec![
        Marking::Borders,
        Marking::Shading,
        Marking::Blocks,
        Marking::Cages,
        Marking::Tokens,
        Marking::Labels,
    ];
    // The regions of a large board may be nearly boxes.
    explained.extend(board.has(Marking::Borders).then_some(Marking::Boxes));
    // Beside a proper puzzle whose regions are drawn, numbers are more likely text than clues.
    explained.extend((is_unique && is_drawn && chosen.margin > EVIDENCE[1]).then_some(Marking::Margins));
    has_regions && is_tidy && board.unexplained(Degree::Faint, &explained).is_empty()
}

/// What the lettering in the cells amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Lettering {
    /// There is none to speak of.
    None,
    /// Each region has a sign of its own, as an aid to telling colours apart.
    Names,
    /// It belongs to some other puzzle.
    Clues,
}

/// The number or letter that a cell plainly has. Players mark cells with rings, so those do not count.
fn sign(slot: &Slot) -> Option<Sign> {
    let is_ring = |sign: &Sign| matches!(sign, Sign::Number(0) | Sign::Letter(14));
    (slot.odds.lettering() > 0.9).then(|| slot.odds.ranked()[0].0).filter(|sign| !is_ring(sign))
}

fn lettering(board: &GridScan<'_>, regions: &Grid) -> Lettering {
    let lettered = board.cells.iter().zip(regions.values());
    let marks: Vec<(Sign, u8, bool)> =
        lettered.filter_map(|(slot, &region)| Some((sign(slot)?, region, slot.odds.hand < 0.0))).collect();
    // A hasty star looks like a digit more often than print does.
    if marks.iter().filter(|(_, _, is_print)| *is_print).count() < FEWEST_CLUES && marks.len() <= board.size()
    {
        return Lettering::None;
    }
    let is_name = |&&(sign, region, _): &&(Sign, u8, bool)| {
        let related = || marks.iter().filter(|other| other.0 == sign || other.1 == region);
        2 * related().filter(|other| (other.0, other.1) == (sign, region)).count() > related().count()
    };
    let names = marks.iter().filter(is_name).count();
    if names + 1 >= board.size() && 10 * names >= 8 * marks.len() {
        Lettering::Names
    } else {
        Lettering::Clues
    }
}

/// Whether many cells have ink that is no star and no cross, as where the grid was seen in a maze or in text.
fn is_cluttered(board: &GridScan<'_>) -> bool {
    let is_odd = |slot: &&Slot| {
        [Sign::Blank, Sign::Star, Sign::Cross].map(|sign| slot.odds.of(sign)).iter().sum::<f32>() < 0.5
    };
    5 * board.cells.iter().filter(is_odd).count() > board.cells.len()
}
