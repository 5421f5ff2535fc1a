//! From a stream of solutions to an answer: none, one, or several.

use std::ops::ControlFlow;

use unriddle_core::{Budget, Grid, OutOfBudget, Outcome, Search, Solved, Uniqueness, Visitor};

use crate::Model;
use crate::propagation::Propagation;
use crate::store::Record;

/// The first solutions that `each_solution` lists, up to `most` of them.
pub fn first_solutions(
    most: usize,
    each_solution: impl FnOnce(Visitor<'_, Grid>) -> Result<(), OutOfBudget>,
) -> Result<Vec<Grid>, OutOfBudget> {
    let mut found = Vec::new();
    each_solution(&mut |solution| {
        found.push(solution.clone());
        if found.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(found)
}

/// Takes the first two solutions that `each_solution` lists. With none, `model` supplies the reason.
pub(crate) fn solve_by_listing(
    each_solution: impl FnOnce(Visitor<'_, Grid>) -> Result<(), OutOfBudget>,
    model: impl FnOnce() -> Model,
) -> Outcome<Grid> {
    let (mut first, mut uniqueness) = (None::<Grid>, Uniqueness::Unique);
    let listed = each_solution(&mut |solution| match first
        .as_ref()
        .and_then(|first| first.first_difference(solution))
    {
        Some(cell) => {
            uniqueness = Uniqueness::Multiple { other: solution.clone(), cell };
            ControlFlow::Break(())
        }
        None => {
            first = Some(solution.clone());
            ControlFlow::Continue(())
        }
    });
    match (first, listed) {
        (Some(solution), Ok(())) => Outcome::Solved(Solved::new(solution, uniqueness)),
        (Some(solution), Err(OutOfBudget)) => Outcome::Solved(Solved::new(solution, Uniqueness::Unproved)),
        (None, Ok(())) => Outcome::Unsolvable(why_unsolvable(model())),
        (None, Err(OutOfBudget)) => Outcome::OutOfBudget,
    }
}

fn why_unsolvable(model: Model) -> String {
    let mut rules = Propagation::new(model);
    rules.store.record = Some(Record::default());
    // Propagation only ever removes candidates, so it ends soon without a budget.
    let _ = rules.run(&mut Search::new(&Budget::unlimited()));
    match rules.store.record.and_then(|record| record.conflict) {
        Some(reason) => format!("following the rules ends in a contradiction: {}", reason.text),
        None => "every way to fill the grid ends in a contradiction".to_owned(),
    }
}
