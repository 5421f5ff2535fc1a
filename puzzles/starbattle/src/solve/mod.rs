//! The accelerator, and the number of stars where a text does not give it.

mod lookahead;

use lookahead::Lookahead;
use unriddle_core::wording::{counted, list};
use unriddle_core::{
    Cell, Code, Enumerate, Error, Grid, OutOfBudget, Parsed, Search, Visitor, message, option,
};
use unriddle_csp::{Domain, space};

use crate::puzzle::most_stars;
use crate::{Draft, StarBattle};

/// Hands `visit` each solution in which some cells have one of the values that go with them.
pub(crate) fn each_solution(
    puzzle: &StarBattle,
    limits: &[(Cell, Domain)],
    search: &mut Search<'_>,
    visit: Visitor<'_, Grid>,
) -> Result<(), OutOfBudget> {
    space::each_solution(Lookahead::new(puzzle), limits, search, visit)
}

/// The puzzle with the fewest stars that give exactly one solution, or else with the only number that gives any.
pub(crate) fn with_fitting_stars(
    regions: &Grid,
    search: &mut Search<'_>,
) -> Result<Parsed<StarBattle>, Error> {
    let taking = |puzzle: StarBattle, why: &str| {
        let note = format!("The number of stars was not given. Took {}, {why}.", puzzle.stars());
        let mut parsed = Parsed::from(puzzle);
        parsed.notes.push(note.into());
        Ok(parsed)
    };
    let one_star = Draft::new(regions.clone(), 1).validate()?;
    let mut solvable = Vec::new();
    for stars in 1..=most_stars(regions.size()) {
        let puzzle = Draft::new(regions.clone(), stars).validate()?;
        let late = |_| {
            Error::from(OutOfBudget).with_advice(message!(
                "give the number of stars with ",
                option("stars"),
                ", so that it need not be worked out"
            ))
        };
        match u8::try_from(puzzle.count_with(Some(2), search).map_err(late)?.solutions) {
            Ok(0) => {}
            Ok(1) => return taking(puzzle, "which gives exactly one solution"),
            _ => solvable.push(puzzle),
        }
    }
    match solvable.as_slice() {
        [] => taking(one_star, "since no number gives a solution"),
        [only] => taking(only.clone(), "the only number that gives any solution"),
        [others @ .., last] => {
            let numbers =
                others.iter().map(|puzzle| puzzle.stars().to_string()).chain([counted(last.stars(), "star")]);
            let error = Code::Unclear.error(format!(
                "the number of stars is not given, and there are several solutions with {}",
                list(numbers, "or")
            ));
            Err(error.with_advice(message!("choose with ", option("stars"))))
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use unriddle_core::{Cell, Puzzle};
    use unriddle_csp::GridPuzzle;

    use super::*;

    /// Tries every placing of stars with a full count in each row and column, and asks the rule checker.
    fn count_plainly(puzzle: &StarBattle, rows: &[u32]) -> u32 {
        let size = puzzle.size();
        if rows.len() == size {
            let grid = Grid::from_fn(size, |cell| (rows[cell.row] >> cell.column & 1) as u8);
            return u32::from(puzzle.check(&grid).is_ok());
        }
        let above = rows.last().map_or(0, |row| row | row << 1 | row >> 1);
        let is_full =
            |column: usize| rows.iter().filter(|&row| row >> column & 1 == 1).count() == puzzle.stars();
        let blocked =
            (0..size).filter(|&column| is_full(column)).fold(above, |blocked, column| blocked | 1 << column);
        let fitting = (0..1u32 << size)
            .filter(|row| row.count_ones() as usize == puzzle.stars() && row & (row << 1 | blocked) == 0);
        fitting.map(|row| count_plainly(puzzle, &[rows, &[row]].concat())).sum()
    }

    /// Regions that start as rows, and then trade cells across their borders.
    fn wandering(size: usize, stars: usize, moves: Vec<(usize, usize, bool)>) -> Option<StarBattle> {
        let mut regions = Grid::from_fn(size, |cell| cell.row as u8);
        for (row, column, downwards) in moves {
            let row = 1 + row % (size - 1);
            let [upper, lower] = [row - 1, row].map(|row| Cell::new(row, column % size));
            if downwards { regions[lower] = regions[upper] } else { regions[upper] = regions[lower] }
        }
        Draft::new(regions, stars).validate().ok()
    }

    /// Guessing would take years to find that these regions do not fit.
    #[test]
    fn too_many_regions_for_their_rows_are_counted_out() {
        let regions = Grid::from_fn(
            24,
            |cell| if cell.row < 12 { cell.column.min(12) } else { cell.row.max(13) } as u8,
        );
        assert_eq!(Draft::new(regions, 3).validate().unwrap().count().unwrap().solutions, 0u8.into());
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default() })]

        #[test]
        fn counts_agree_with_trying_everything(
            (size, stars) in prop::sample::select(vec![(5, 1), (6, 1), (7, 1), (8, 2), (9, 2)]),
            moves in prop::collection::vec((1..9usize, 0..9usize, any::<bool>()), 0..40),
        ) {
            if let Some(puzzle) = wandering(size, stars, moves) {
                prop_assert_eq!(puzzle.count().unwrap().solutions, count_plainly(&puzzle, &[]).into());
            }
        }

        #[test]
        fn the_fast_solver_lists_what_the_plain_one_lists(
            (size, stars) in prop::sample::select(vec![(6, 1), (9, 2), (10, 2), (12, 1), (12, 3), (13, 3), (16, 4)]),
            moves in prop::collection::vec((0..99usize, 0..99usize, any::<bool>()), 0..300),
        ) {
            if let Some(puzzle) = wandering(size, stars, moves) {
                space::assert_agrees(|| Lookahead::new(&puzzle), puzzle.genre().model(&puzzle.board()), |grid| puzzle.check(grid).is_ok());
            }
        }
    }
}
