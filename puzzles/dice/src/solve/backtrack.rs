//! Plain backtracking: die by die, then face, then position. A spare die may also be left out, which is tried last.

use std::ops::ControlFlow;

use unriddle_core::{Action, OutOfBudget, Reason, Search, Step, Visitor};

use super::signs::Signs;
use super::sketch::Sketch;
use super::task::Piece;
use crate::{Choice, Dice};

/// Hands each placement of a cut to `visit`, and says whether that asked to stop.
pub(super) fn each_placement(
    puzzle: &Dice,
    signs: &Signs,
    cut: &[Piece],
    search: &mut Search<'_>,
    visit: Visitor<'_, Vec<Choice>>,
) -> Result<ControlFlow<()>, OutOfBudget> {
    let mut placed: Vec<Option<Choice>> = vec![None; cut.len()];
    let mut open = cut.len();
    // For each die so far, its option: `face * positions + position`, or one past those for leaving it out.
    let (mut options, mut option) = (Vec::<usize>::new(), 0);
    let left_out = |die: usize| puzzle.dice()[die].len() * cut.len();
    let sketch = Sketch::new(puzzle, search);
    loop {
        search.tick()?;
        let die = options.len();
        if open == 0 {
            search
                .trace(|| Step::new(Action::Solution, die, Reason::new("solution", "the word is complete")));
            search.found();
            if visit(&placed.iter().flatten().copied().collect()).is_break() {
                return Ok(ControlFlow::Break(()));
            }
        } else if puzzle.dice().len() - die >= open {
            let fits = |option: &usize| {
                placed[option % cut.len()].is_none()
                    && signs.shows(Choice { die, face: option / cut.len() }, cut[option % cut.len()].sign)
            };
            let can_be_spared = option <= left_out(die) && puzzle.dice().len() - die > open;
            if let Some(chosen) = (option..left_out(die)).find(fits) {
                let (face, position) = (chosen / cut.len(), chosen % cut.len());
                sketch.place(cut[position].filled_by(Choice { die, face }), search);
                search.trace(|| placing(puzzle, cut[position], Choice { die, face }, die));
                placed[position] = Some(Choice { die, face });
                options.push(chosen);
                (open, option) = (open - 1, 0);
                continue;
            } else if can_be_spared {
                sketch.leave_out(die, search);
                search.trace(|| {
                    Step::new(
                        Action::Guess,
                        die,
                        Reason::new("leave out", format!("do without die {}", die + 1)),
                    )
                });
                options.push(left_out(die));
                option = 0;
                continue;
            }
        }
        let Some(last) = options.pop() else { return Ok(ControlFlow::Continue(())) };
        let why = || {
            if open == 0 {
                "look for another solution".to_owned()
            } else {
                format!("die {} has nothing left to try", die + 1)
            }
        };
        sketch.take_back(die - 1, search);
        search.trace(|| {
            Step::new(
                Action::Retreat,
                die - 1,
                Reason::new("retreat", format!("take back die {die}: {}", why())),
            )
        });
        if last < left_out(die - 1) {
            placed[last % cut.len()] = None;
            open += 1;
        }
        option = last + 1;
    }
}

/// The step of a trace that places a die.
pub(super) fn placing(puzzle: &Dice, piece: Piece, choice: Choice, depth: usize) -> Step {
    let (die, face, shown) = (choice.die + 1, choice.face + 1, puzzle.describe_face(piece.filled_by(choice)));
    let text = format!("die {die}, face {face} ({shown}), in position {}", piece.position + 1);
    Step::new(Action::Guess, depth, Reason::new("place", text))
}
