//! Finding, listing and counting the ways to spell the word.

mod backtrack;
mod count;
mod cuts;
mod matching;

use std::ops::ControlFlow;

use cuts::Signs;
use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::{BigUint, Error, OutOfBudget, Outcome, Search, Visitor};

use crate::{Choice, Dice};

/// How to look for a placement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Method {
    /// bipartite matching (default)
    #[default]
    Matching,
    /// die by die, then face, then position, as --all and --trace always do
    Backtrack,
}

/// The options of solving letter dice.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct SolveOptions {
    /// How to search
    pub method: Method,
}

impl From<Method> for SolveOptions {
    fn from(method: Method) -> Self {
        Self { method }
    }
}

pub(crate) fn solve(
    puzzle: &Dice,
    method: Method,
    search: &mut Search<'_>,
) -> Result<Outcome<Vec<Choice>>, OutOfBudget> {
    let signs = Signs::of(puzzle);
    let (mut found, mut why_not) = (None, None);
    let mut cuts = signs.cuts();
    while let (None, Some(cut)) = (&found, cuts.next(search)?) {
        if method == Method::Backtrack || search.is_traced() {
            let _ = backtrack::each_placement(&signs, cut, search, &mut |placement| {
                found = Some(placement.clone());
                ControlFlow::Break(())
            })?;
        }
        if found.is_none() {
            match matching::placement(&signs, cut, search)? {
                Ok(placement) => found = Some(placement),
                Err(shortage) => why_not = why_not.or(Some(shortage)),
            }
        }
    }
    Ok(found
        .map_or_else(|| Outcome::Unsolvable(why_not.unwrap_or_else(|| signs.why_no_cut())), Outcome::solved))
}

pub(crate) fn each_solution(
    puzzle: &Dice,
    search: &mut Search<'_>,
    visit: Visitor<'_, Vec<Choice>>,
) -> Result<(), OutOfBudget> {
    let signs = Signs::of(puzzle);
    let mut cuts = signs.cuts();
    while let Some(cut) = cuts.next(search)? {
        // Backtracking can take years to find that there is nothing to list.
        let is_worth_searching = search.is_traced() || matching::placement(&signs, cut, search)?.is_ok();
        if is_worth_searching && backtrack::each_placement(&signs, cut, search, visit)?.is_break() {
            break;
        }
    }
    Ok(())
}

pub(crate) fn count(puzzle: &Dice, search: &mut Search<'_>) -> Result<BigUint, Error> {
    let signs = Signs::of(puzzle);
    let (mut cuts, mut total) = (signs.cuts(), BigUint::ZERO);
    while let Some(cut) = cuts.next(search)? {
        if matching::placement(&signs, cut, search)?.is_ok() {
            total += count::placements(&signs, cut, search)?;
        }
    }
    Ok(total)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use unriddle_core::{Budget, Puzzle};

    use super::*;
    use crate::Draft;

    fn listed(puzzle: &Dice) -> Vec<Vec<Choice>> {
        let mut found = Vec::new();
        let mut keep = |placement: &Vec<Choice>| {
            found.push(placement.clone());
            ControlFlow::Continue(())
        };
        each_solution(puzzle, &mut Search::new(&Budget::unlimited()), &mut keep).unwrap();
        found
    }

    fn counted(text: &str) -> String {
        count(&text.parse().unwrap(), &mut Search::new(&Budget::unlimited())).unwrap().to_string()
    }

    #[test]
    fn solutions_come_die_by_die_then_face_then_position() {
        let puzzle: Dice = "dice aab/ba/aa/ab".parse().unwrap();
        let lines: Vec<String> =
            listed(&puzzle).iter().map(|placement| puzzle.solution_line(placement)).collect();
        let expected = [
            "2:1 3:1 1:1",
            "3:1 2:1 1:1",
            "2:2 3:1 1:1",
            "3:1 2:2 1:1",
            "1:2 2:1 3:2",
            "1:2 2:2 3:2",
            "2:1 1:2 3:2",
            "2:2 1:2 3:2",
        ];
        assert_eq!(lines, expected);
    }

    #[test]
    fn letters_match_across_case_and_composition_but_not_accents() {
        assert_eq!(counted("dice AN\u{303}O/a/ñ/o"), "1");
        assert_eq!(counted("dice año/a/n/o"), "0");
        assert_eq!(counted("dice ας/Α/Σ"), "1");
        assert_eq!(counted("dice a b/ab/ab"), "2");
    }

    #[test]
    fn a_face_of_several_letters_fills_several_places() {
        assert_eq!(counted("dice quiz/Qu q/u/i/z"), "2");
        assert_eq!(counted("dice qat/Qu x/a/t"), "0");
    }

    #[test]
    fn counts_outgrow_machine_words() {
        // 20! × 6^20
        assert_eq!(
            counted(&format!("dice {}{}", "a".repeat(20), "/aaaaaa".repeat(20))),
            "8895075211041185783708532080640000"
        );
    }

    #[test]
    fn an_impossible_word_gets_its_reason() {
        let reason = |text: &str| match text.parse::<Dice>().unwrap().solve() {
            Outcome::Unsolvable(reason) => reason,
            other => panic!("{other:?}"),
        };
        assert_eq!(
            reason("dice book/bo/ob/k/x"),
            "the word needs b, o and o, but only dice 1 and 2 carry those letters"
        );
        assert_eq!(reason("dice cat/c/a/x"), "no die can show the t, letter 3 of the word");
        assert_eq!(reason("dice aaa/a/a"), "the word needs 3 dice, but there are only 2");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

        #[test]
        fn listing_counting_and_both_methods_agree(word in "[abc]{1,4}", dice in prop::collection::vec("[abcd]{1,2}( [abcd]{1,2}){0,3}", 1..6)) {
            let puzzle = Draft::new(word, dice).validate().unwrap();
            let (mut all, budget) = (listed(&puzzle), Budget::unlimited());
            prop_assert!(all.iter().all(|placement| puzzle.check(placement).is_ok()));
            for method in [Method::Matching, Method::Backtrack] {
                let found = puzzle.solve_with(&method.into(), &mut Search::new(&budget)).solution();
                prop_assert!(found.map_or(all.is_empty(), |placement| all.contains(&placement)));
            }
            all.sort();
            prop_assert!(all.is_sorted_by(|a, b| a < b), "a solution was listed twice");
            prop_assert_eq!(count(&puzzle, &mut Search::new(&budget)).unwrap(), all.len().into());
        }
    }
}
