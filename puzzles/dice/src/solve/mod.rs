//! Finding and listing the ways to spell the word.

mod backtrack;
pub(crate) mod cuts;
mod list;
pub(crate) mod matching;
mod options;
pub(crate) mod shortage;
pub(crate) mod signs;
mod sketch;
pub(crate) mod task;

use std::ops::ControlFlow;

use cuts::Cuts;
pub use options::{Distinct, Method, SolveOptions};
use signs::Signs;
use task::Task;
use unriddle_core::{OutOfBudget, Outcome, Search, Visitor};

use crate::puzzle::Placed;
use crate::{Choice, Dice};

pub(crate) fn solve(
    puzzle: &Dice,
    method: Method,
    search: &mut Search<'_>,
) -> Result<Outcome<Vec<Choice>>, OutOfBudget> {
    if method == Method::Backtrack || search.is_traced() {
        let mut found = None;
        each_solution(puzzle, &method.into(), search, &mut |placement| {
            found = Some(placement.clone());
            ControlFlow::Break(())
        })?;
        if let Some(placement) = found {
            return Ok(Outcome::solved(placement));
        }
    }
    Ok(match finish(puzzle, &Signs::of(puzzle), &[], search)? {
        Ok(placement) => Outcome::solved(placement.iter().map(|placed| placed.choice).collect()),
        Err(reason) => Outcome::Unsolvable(reason),
    })
}

/// Dice for the rest of the word after some are placed, or the reason why there are none.
pub(crate) fn finish(
    puzzle: &Dice,
    signs: &Signs,
    placed: &[Placed],
    search: &mut Search<'_>,
) -> Result<Result<Vec<Placed>, String>, OutOfBudget> {
    let task = match Task::new(signs, &signs.spell(&puzzle.spelling()), placed) {
        Ok(task) => task,
        Err(stuck) => {
            let (letter, left) =
                (&puzzle.letters[stuck], if placed.is_empty() { "" } else { " that is left" });
            return Ok(Err(format!("no die{left} can show the {letter}, letter {} of the word", stuck + 1)));
        }
    };
    let mut cuts = Cuts::new(&task, search)?;
    Ok(if cuts.next(search)?.is_some() {
        Ok(cuts.placement())
    } else {
        Err(shortage::reason(puzzle, &task, search)?)
    })
}

pub(crate) fn each_solution(
    puzzle: &Dice,
    options: &SolveOptions,
    search: &mut Search<'_>,
    visit: Visitor<'_, Vec<Choice>>,
) -> Result<(), OutOfBudget> {
    let signs = Signs::of(puzzle);
    let Ok(task) = Task::new(&signs, &signs.spell(&puzzle.spelling()), &[]) else { return Ok(()) };
    let (mut cuts, mut is_solvable) = (Cuts::new(&task, search)?, false);
    while let Some(cut) = cuts.next(search)? {
        is_solvable = true;
        let flow = if options.method == Method::Backtrack {
            let classes = list::equal_pieces(puzzle, cut);
            backtrack::each_placement(puzzle, &signs, cut, search, &mut |placement| {
                let is_wanted = is_first_of_its_likes(puzzle, &classes, placement, options.distinct);
                if is_wanted { visit(placement) } else { ControlFlow::Continue(()) }
            })?
        } else {
            list::each_placement(puzzle, &signs, cut, options.distinct, search, visit)?
        };
        if flow.is_break() {
            break;
        }
    }
    // Backtracking can take years to find that there is nothing, so it does that only for somebody who watches.
    if !is_solvable && options.method == Method::Backtrack && search.is_traced() {
        let _ = backtrack::each_placement(puzzle, &signs, &task.greedy_cut(), search, visit)?;
    }
    Ok(())
}

fn is_first_of_its_likes(
    puzzle: &Dice,
    classes: &[usize],
    placement: &[Choice],
    distinct: Option<Distinct>,
) -> bool {
    let mut latest = vec![0; classes.len()];
    placement.iter().zip(classes).all(|(&choice, &class)| {
        let is_in_order = std::mem::replace(&mut latest[class], choice.die) <= choice.die;
        (is_in_order || !Distinct::merges_letters(distinct))
            && (!Distinct::merges_faces(distinct) || list::is_first_of_its_kind(puzzle, choice))
    })
}
