//! Lists the ways to fill a cut. A die is placed only if the matching shows that the rest can follow.

use std::collections::HashMap;
use std::ops::ControlFlow;

use unriddle_core::{Action, OutOfBudget, Reason, Search, Step, Visitor};

use super::Distinct;
use super::backtrack::placing;
use super::matching::Matching;
use super::signs::Signs;
use super::sketch::Sketch;
use super::task::Piece;
use crate::letters::folded;
use crate::{Choice, Dice};

/// Hands each placement of a cut that can be filled to `visit`, and says whether that asked to stop.
pub(super) fn each_placement(
    puzzle: &Dice,
    signs: &Signs,
    cut: &[Piece],
    distinct: Option<Distinct>,
    search: &mut Search<'_>,
    visit: Visitor<'_, Vec<Choice>>,
) -> Result<ControlFlow<()>, OutOfBudget> {
    let (classes, mut carriers) = (equal_pieces(puzzle, cut), vec![&[][..]; cut.len()]);
    classes.iter().zip(cut).for_each(|(&class, piece)| carriers[class] = &signs.carriers[piece.sign]);
    let mut matching = Matching::new(carriers, signs.dice());
    for &class in &classes {
        matching.add(class, search)?;
    }
    let is_wanted =
        |&choice: &Choice| !Distinct::merges_faces(distinct) || is_first_of_its_kind(puzzle, choice);
    let next_face = |die: usize, sign: usize, first: usize| {
        signs.choices(die, sign).filter(|choice| choice.face >= first).find(is_wanted)
    };

    // For each piece so far, the dice that it may have and how many of them it has tried.
    let mut forks = vec![(matching.carriers(classes[0]), 0)];
    let mut placement: Vec<Choice> = Vec::new();
    let sketch = Sketch::new(puzzle, search);
    while let Some((dice, mut tried)) = forks.pop() {
        search.tick()?;
        let (depth, mut choice) = (forks.len(), None);
        let (class, piece) = (classes[depth], cut[depth]);
        if let Some(Choice { die, face }) = placement.drain(depth..).next() {
            let text = || format!("take back die {}: look for another solution", die + 1);
            sketch.take_back(die, search);
            search.trace(|| Step::new(Action::Retreat, depth, Reason::new("retreat", text())));
            choice = next_face(die, piece.sign, face + 1);
            if choice.is_none() {
                matching.put_back(class, die);
            }
        }
        while let (None, Some(&die)) = (choice, dice.get(tried)) {
            // Equal letters take their dice in rising order, so a die that one passes over is lost to the others.
            if Distinct::merges_letters(distinct) && tried > 0 && !matching.narrow(class, search)? {
                break;
            }
            tried += 1;
            if matching.take(class, die, search)? {
                choice = next_face(die, piece.sign, 0);
            }
        }
        search.spend(dice.len() / 256)?;
        let Some(choice) = choice else {
            matching.widen(class, dice);
            continue;
        };
        sketch.place(piece.filled_by(choice), search);
        search.trace(|| placing(puzzle, piece, choice, depth));
        placement.push(choice);
        forks.push((dice, tried));
        if let Some(&class) = classes.get(depth + 1) {
            forks.push((matching.carriers(class), 0));
            continue;
        }
        search.trace(|| {
            Step::new(Action::Solution, cut.len(), Reason::new("solution", "the word is complete"))
        });
        search.found();
        if visit(&placement).is_break() {
            return Ok(ControlFlow::Break(()));
        }
    }
    Ok(ControlFlow::Continue(()))
}

/// For each piece, the first with the same letters.
pub(super) fn equal_pieces(puzzle: &Dice, cut: &[Piece]) -> Vec<usize> {
    let (word, mut firsts) = (folded(&puzzle.spelling()), HashMap::new());
    cut.iter().enumerate().map(|(index, piece)| *firsts.entry(&word[piece.span()]).or_insert(index)).collect()
}

/// Whether no earlier face of the die is the same.
pub(super) fn is_first_of_its_kind(puzzle: &Dice, choice: Choice) -> bool {
    let shown = folded(puzzle.face(choice));
    !puzzle.dice()[choice.die][..choice.face].iter().any(|face| folded(face) == shown)
}
