//! The fast solver, and the plain one on the constraint engine, which can be traced.

mod lines;
mod skyline;

use lines::Lines;
pub(crate) use lines::{Node, row};
use skyline::Skyline;
use unriddle_core::{Cell, Grid, OutOfBudget, Search, Visitor};
use unriddle_csp::rules::EachOnce;
use unriddle_csp::{Domain, Model, Unit, space};

use crate::{Side, Skyscrapers};

/// Hands `visit` each solution in which some cells have one of the values that go with them.
pub(crate) fn each_solution(
    puzzle: &Skyscrapers,
    limits: &[(Cell, Domain)],
    search: &mut Search<'_>,
    visit: Visitor<'_, Grid>,
) -> Result<(), OutOfBudget> {
    space::each_solution(Lines::new(puzzle), limits, search, visit)
}

/// The rules of Skyscrapers.
pub(crate) fn model(puzzle: &Skyscrapers) -> Model {
    let size = puzzle.size();
    let seen_from =
        |sides: [Side; 2]| move |(line, unit)| Skyline::new(unit, sides.map(|side| puzzle.clue(side, line)));

    let mut model = Model::of_numbers(puzzle.givens());
    model.require(Unit::lines(size).map(EachOnce));
    model.require(Unit::rows(size).enumerate().map(seen_from([Side::Left, Side::Right])));
    model.require(Unit::columns(size).enumerate().map(seen_from([Side::Top, Side::Bottom])));
    model
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use unriddle_core::{Budget, Enumerate, Grid, Puzzle, Search};

    use super::*;
    use crate::Draft;

    fn solutions(puzzle: &Skyscrapers) -> Vec<Grid> {
        let mut found = Vec::new();
        let mut keep = |solution: &Grid| {
            found.push(solution.clone());
            ControlFlow::Continue(())
        };
        puzzle.each_solution(&mut Search::new(&Budget::unlimited()), &mut keep).unwrap();
        found.sort();
        found
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default() })]

        #[test]
        fn solutions_are_the_latin_squares_that_pass_the_check(clues in prop::collection::btree_map(0..16usize, 1..=4u8, 1..5)) {
            let mut draft = Draft::new(Grid::blank(4));
            let mut latin_squares = solutions(&draft.clone().validate().unwrap());
            let places: Vec<_> = Side::places(4).collect();
            draft.clues = clues.into_iter().map(|(place, seen)| (places[place].0, places[place].1, seen)).collect();
            let puzzle = draft.validate().unwrap();
            latin_squares.retain(|square| puzzle.check(square).is_ok());
            prop_assert_eq!(solutions(&puzzle), latin_squares);
        }

        #[test]
        fn the_fast_solver_lists_what_the_plain_one_lists(size in 4..=7usize, clues in prop::collection::btree_map(0..28usize, 2..=4u8, 4..16)) {
            let (mut draft, places) = (Draft::new(Grid::blank(size)), Side::places(size).collect::<Vec<_>>());
            draft.clues = clues.into_iter().filter_map(|(place, seen)| places.get(place).map(|&(side, line)| (side, line, seen))).collect();
            if let Ok(puzzle) = draft.validate() {
                space::assert_agrees(|| Lines::new(&puzzle), model(&puzzle), |grid| puzzle.check(grid).is_ok());
            }
        }
    }
}
