//! Every step on random mixes of clues, held to its own premises and to the solution.

use std::collections::BTreeSet;

use unriddle_core::reasoning::{Attempt, Rating, Style};
use unriddle_core::{Budget, Grid, Puzzle, Random, Search};
use unriddle_csp::latin::LatinBoard;
use unriddle_csp::tutor::{Effects, Logic};
use unriddle_csp::{Alphabet, Frame};

use super::ANY_STEP;
use crate::Sudoku;
use crate::explain::ladder;
use crate::explain::variant::{Step, VariantReasoner};
use crate::mixes::{minimal, mixes};

fn audit(reasoner: &VariantReasoner<'_>, step: &Step, before: &LatinBoard, solution: &Grid) {
    let (reason, mut after) = (reasoner.tell(step, before).reason, before.clone());
    assert!(reasoner.apply(step, &mut after) && after != *before, "{reason}");
    let [old, new] = [before, &after].map(|board| reasoner.position(board));
    for claim in Effects::between(&old, &new, Alphabet::Numbers(9)).claims() {
        assert_eq!(solution[claim.cell] == claim.value, claim.holds, "{claim:?} from {reason}");
        assert!(reasoner.follows(step, before, claim), "{claim:?} from {reason}");
    }
    assert!(
        ["  ", " ,", " .", "()"].iter().all(|gap| !reason.contains(gap)) && !reason.ends_with(' '),
        "{reason}"
    );
    let (technique, rating) = reasoner.rate(step);
    assert!(rating >= technique.rating, "{} is rated too high: {reason}", technique.name);
}

/// The steps to the end. With a solution each is audited, and now and then so are all the others at hand.
fn steps(
    sudoku: &Sudoku,
    solution: Option<&Grid>,
    audited: &mut BTreeSet<&'static str>,
) -> Vec<(&'static str, Rating)> {
    let (style, budget, mut steps) = (Style::default(), Budget::unlimited(), Vec::new());
    let (mut reasoner, search) = (VariantReasoner::new(sudoku, &style), &mut Search::new(&budget));
    let mut board = reasoner.start(&Attempt::blank(sudoku.size()));
    while board.left > 0 {
        let step = reasoner.easiest(&board, ANY_STEP, search).unwrap().unwrap();
        if let Some(solution) = solution {
            let others = if steps.len() % 50 == 25 {
                reasoner.available(&board, true, search).unwrap()
            } else {
                Vec::new()
            };
            for step in others.iter().chain([&step]) {
                audit(&reasoner, step, &board, solution);
                audited.insert(reasoner.rate(step).0.name);
            }
        }
        let (technique, rating) = reasoner.rate(&step);
        steps.push((technique.name, rating));
        reasoner.apply(&step, &mut board);
    }
    steps
}

/// Explains so many puzzles of each size for each mix, and gives the clues' own techniques that were never audited.
fn unused_after(counts: [(usize, u64); 3]) -> Vec<&'static str> {
    let mut used = BTreeSet::new();
    for (size, count) in counts {
        for (mix, index) in mixes(size).flat_map(|mix| (0..count).map(move |index| (mix, index))) {
            let random = &mut Random::new("clues", mix, index);
            let (sudoku, solution) = minimal(size, mix, random);
            let (taken, frame) = (
                steps(&sudoku, Some(&solution), &mut used),
                Frame::all(size).nth(1 + random.below(7)).unwrap(),
            );
            let turned = Sudoku::from_legal_board(sudoku.to_board().turned(frame));
            assert_eq!(steps(&turned, None, &mut used), taken, "{}", sudoku.to_text());
        }
    }
    let own = ladder::TECHNIQUES.iter().filter(|technique| ladder::needs(technique).is_some());
    own.map(|technique| technique.name).filter(|name| !used.contains(name)).collect()
}

#[test]
fn every_step_is_sound_and_a_turned_copy_takes_the_same() {
    // Few random killers need a what-if. The examples in the docs have one of each length, and are audited too.
    assert_eq!(unused_after([(4, 5), (6, 5), (9, 1)]), ["what-if", "long what-if", "deep what-if"]);
}

#[test]
#[ignore = "slow"]
fn many_more_mixes_are_sound() {
    let unused = unused_after([(4, 100), (6, 60), (9, 4)]);
    assert!(unused.iter().all(|name| name.ends_with("what-if")), "{unused:?}");
}
