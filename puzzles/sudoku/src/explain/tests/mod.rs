//! What is remembered from step to step must change no step.

mod any_clues;
mod any_houses;

use unriddle_core::{Budget, value_of};

use super::*;
use crate::Draft;

/// Extreme puzzles from our generator. The last is large enough for sets of candidates to take several words.
const PUZZLES: [&str; 4] = [
    ".36..9...81.35......4......56.97..2...2...7...4..23.56......5......38.14...1..89.",
    "1...3.9.4..8..4.5.....5....37.98...2.5.....3.4...73.89....2.....3.8..1..5.2.4...8",
    "....26.5.2...5.....759.8.2.6....2...1.8...6.9...8....2.5.2.487.....8...4.8.37....",
    ".97..A.....46.2..9.B7..5....C.62B.............1636.9.C...A7...87.5....B..4....C.25...8C...3.9.A7A7.............49B.6....7..A8.4..6.92.....A..8C.",
];

const ANY_STEP: StepLimit = StepLimit { below: Rating::MAX, is_unique: true };

/// Visits each position on the way through some hard puzzles, and then each again from the last to the first.
/// All those of one puzzle share a memory.
pub(super) fn each_position(mut visit: impl FnMut(Scan<'_>)) {
    let (style, budget) = (Style::default(), Budget::unlimited());
    for text in PUZZLES {
        let givens = Grid::from_values(text.chars().map(|sign| value_of(sign).unwrap_or(0)).collect());
        let sudoku = Draft::new(givens.unwrap()).validate().unwrap();
        let mut reasoner = Reasoner::new(&sudoku, &style);
        let (mut board, mut boards) = (reasoner.start(&Attempt::blank(sudoku.size())), Vec::new());
        while board.left > 0 {
            let step = reasoner.easiest(&board, ANY_STEP, &mut Search::new(&budget)).unwrap().unwrap();
            // The short cuts count on there being no single.
            boards.extend((step.rating > locked::CLAIMING.rating).then(|| board.clone()));
            assert!(reasoner.apply(&step, &mut board));
        }
        let Reasoner { latin, overlaps, misses, .. } = &Reasoner::new(&sudoku, &style);
        for board in boards.iter().chain(boards.iter().rev()) {
            visit(Scan { latin, overlaps, misses, board, groups: &board.groups, below: Rating::MAX });
        }
    }
}

#[test]
fn a_search_among_changes_finds_what_a_whole_one_does() {
    let searches =
        [wings::of::<2>, wings::of::<3>, wings::of::<4>, wings::of::<6>, aligned::pair, aligned::triple];
    let mut finds = [0; 6];
    each_position(|scan| {
        for (search, finds) in searches.iter().zip(&mut finds) {
            let [remembering, afresh] = [scan.misses, &Misses::new(scan.latin.size)].map(|misses| {
                let (step, mut board) = (search(Scan { misses, ..scan })?, scan.board.clone());
                assert!(step.apply(scan.latin, &mut board));
                Some((step.rating, board))
            });
            assert_eq!(remembering, afresh);
            *finds += usize::from(afresh.is_some());
        }
    });
    assert!(finds.iter().all(|&count| count > 0), "{finds:?}");
}
