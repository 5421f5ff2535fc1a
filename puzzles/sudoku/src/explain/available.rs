//! Every use of a pattern in one position, where the ladder finds only the easiest.

use unriddle_core::reasoning::Rating;
use unriddle_core::{OutOfBudget, Search};
use unriddle_csp::latin::LatinBoard;

use super::locked::POINTING;
use super::{Deduction, Misses, Reasoner, Scan, ladder, singles};

impl Reasoner<'_> {
    /// A finder gives one use at a time, so each use is made on a copy of the board before it is asked again. What it
    /// finds there counts if its premises hold on the board itself.
    pub(super) fn patterns(
        &self,
        board: &LatinBoard,
        is_unique: bool,
        search: &mut Search<'_>,
    ) -> Result<Vec<Deduction>, OutOfBudget> {
        let (latin, overlaps) = (&self.latin, &self.overlaps[..]);
        let misses = Misses::new(latin.size);
        let mut all = singles::all(Scan::new(latin, overlaps, &misses, board, Rating::MAX));
        // The techniques below pointing are singles, or join a later pattern to a single.
        for find in ladder::pattern_finders(POINTING.rating, is_unique && self.limits.is_empty()) {
            let mut copy = board.clone();
            while let Some(found) = find(Scan::new(latin, overlaps, &misses, &copy, Rating::MAX)) {
                search.spend(board.left)?;
                let before = copy.groups.clone();
                found.apply(latin, &mut copy);
                if copy.groups == before {
                    break;
                }
                if found.apply(latin, &mut board.clone()) {
                    all.push(found);
                }
            }
        }
        Ok(all)
    }
}
