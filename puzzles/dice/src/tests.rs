//! Holds every solver to a brute force that works on the text alone.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use unriddle_core::reasoning::{Verdict, Walkthrough};
use unriddle_core::{Action, Budget, Enumerate, Outcome, Puzzle, Search, Step};

use crate::check::filled;
use crate::letters::folded;
use crate::{Choice, Dice, Distinct, Draft, Method, SolveOptions, Speller, WordOptions};

fn brute_force(puzzle: &Dice, rest: &[String], start: &[Choice]) -> Vec<Vec<Choice>> {
    let mut all = Vec::from_iter(rest.is_empty().then(|| start.to_vec()));
    for die in (0..puzzle.dice().len()).filter(|&die| start.iter().all(|choice| choice.die != die)) {
        for (face, text) in puzzle.dice()[die].iter().enumerate() {
            if let Some(length) = filled(puzzle, text, rest) {
                all.extend(brute_force(puzzle, &rest[length..], &[start, &[Choice { die, face }]].concat()));
            }
        }
    }
    all.sort();
    all
}

fn solutions(puzzle: &Dice) -> Vec<Vec<Choice>> {
    brute_force(puzzle, &folded(&puzzle.spelling()), &[])
}

fn listed(puzzle: &Dice, method: Method, distinct: Option<Distinct>) -> Vec<Vec<Choice>> {
    let (mut found, options) = (Vec::new(), SolveOptions { method, distinct });
    let mut keep = |placement: &Vec<Choice>| {
        found.push(placement.clone());
        ControlFlow::Continue(())
    };
    puzzle.each_solution_with(&options, &mut Search::new(&Budget::unlimited()), &mut keep).unwrap();
    found
}

fn sorted(mut placements: Vec<Vec<Choice>>) -> Vec<Vec<Choice>> {
    placements.sort();
    placements
}

fn any_puzzle() -> impl Strategy<Value = Dice> {
    let dice = |faces: &'static str, count| prop::collection::vec(faces, count);
    let plain = ("[a-f]{1,6}", dice("[a-g]{2,4}", 3..8));
    let wild = ("[abmwz]{1,5}", dice("[abmw?B]{1,3}", 1..7));
    let runs = ("[abc]{1,9}", dice("[abc]{1,2}( [abc]{1,3}){1,3}", 1..8));
    let stretches = ("(ab|cd|ef|g){2,5}", dice("(ab|cd|ef|[a-g])( (ab|cd|ef|[a-g?])){1,2}", 3..8));
    (prop_oneof![plain, wild, runs, stretches], any::<bool>()).prop_map(|((word, mut dice), turns)| {
        dice.extend(turns.then(|| "turn: mw".to_owned()));
        Draft::new(word, dice).validate().unwrap()
    })
}

#[test]
fn backtracking_goes_die_by_die_then_face_then_position() {
    let puzzle: Dice = "dice aab/ba/aa/ab".parse().unwrap();
    let lines: Vec<String> = listed(&puzzle, Method::Backtrack, None)
        .iter()
        .map(|placement| puzzle.solution_line(placement))
        .collect();
    assert_eq!(lines[..5], ["2:1 3:1 1:1", "3:1 2:1 1:1", "2:2 3:1 1:1", "3:1 2:2 1:1", "1:2 2:1 3:2"]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

    #[test]
    fn solving_listing_and_counting_agree(puzzle in any_puzzle()) {
        let (all, budget) = (solutions(&puzzle), Budget::unlimited());
        prop_assert_eq!(&puzzle.to_text().parse::<Dice>().unwrap(), &puzzle);
        prop_assert!(all.iter().take(9).all(|placement| puzzle.check(placement).is_ok()));
        prop_assert_eq!(puzzle.count().unwrap().solutions, all.len().into());
        prop_assert_eq!(puzzle.count_with(Some(3), &mut Search::new(&budget)).unwrap().solutions, all.len().min(3).into());
        for method in [Method::Matching, Method::Backtrack] {
            prop_assert_eq!(&sorted(listed(&puzzle, method, None)), &all);
            match puzzle.solve_with(&method.into(), &mut Search::new(&budget)) {
                Outcome::Solved(solved) => prop_assert!(all.contains(&solved.solution)),
                Outcome::Unsolvable(reason) => prop_assert!(all.is_empty() && !reason.ends_with(' ')),
                Outcome::OutOfBudget => unreachable!(),
            }
        }
        let mut options = WordOptions::default();
        options.format.dice = Some(puzzle.set.lines(true).map(|line| line + "\n").collect());
        let spelled = Speller::new(&options).unwrap().filter([puzzle.word().to_owned()], &mut Search::new(&budget));
        prop_assert_eq!(spelled.unwrap().is_empty(), all.is_empty());
    }

    #[test]
    fn a_distinct_list_has_one_of_each_kind(puzzle in any_puzzle()) {
        for (distinct, by_faces, by_letters) in [(Distinct::Faces, true, false), (Distinct::Letters, false, true), (Distinct::Both, true, true)] {
            let kind = |placement: &Vec<Choice>| {
                let parts = puzzle.laid_out(placement);
                let uses = parts.iter().map(|&part| {
                    let face = if by_faces { puzzle.face(part.choice).to_lowercase() } else { part.choice.face.to_string() };
                    (part.choice.die, face, if by_letters { puzzle.text_under(part) } else { part.position.to_string() })
                });
                (uses.collect::<BTreeSet<_>>(), parts.iter().map(|part| part.position).collect::<Vec<_>>())
            };
            let (kinds, list) = (BTreeSet::from_iter(solutions(&puzzle).iter().map(kind)), listed(&puzzle, Method::Matching, Some(distinct)));
            prop_assert_eq!((list.len(), &list.iter().map(kind).collect()), (kinds.len(), &kinds));
            prop_assert_eq!(sorted(list), sorted(listed(&puzzle, Method::Backtrack, Some(distinct))));
        }
    }

    #[test]
    fn listing_never_takes_back_a_die_that_led_nowhere(puzzle in any_puzzle()) {
        for distinct in [None, Some(Distinct::Both)] {
            let (budget, mut actions) = (Budget::unlimited(), Vec::new());
            let mut tracer = |step: Step| {
                actions.push(step.action);
                ControlFlow::Continue(())
            };
            let (options, mut search) = (SolveOptions { method: Method::Matching, distinct }, Search::new(&budget).traced(&mut tracer));
            puzzle.each_solution_with(&options, &mut search, &mut |_| ControlFlow::Continue(())).unwrap();
            prop_assert!(actions.windows(2).all(|pair| pair != [Action::Guess, Action::Retreat]));
        }
    }

    #[test]
    fn the_reason_names_the_fewest_dice(word in "[a-f]{2,7}", dice in prop::collection::vec("[a-h]{2,3}", 7..9)) {
        let puzzle = Draft::new(&word, &dice).validate().unwrap();
        let shortage = |picked: u32| {
            let letters: Vec<char> = word.chars().enumerate().filter(|(index, _)| picked >> index & 1 == 1).map(|pair| pair.1).collect();
            Some(dice.iter().filter(|die| die.contains(&letters[..])).count()).filter(|&dice| dice < letters.len())
        };
        let named = match puzzle.solve() {
            Outcome::Unsolvable(reason) => Some(reason.split_once("only").map_or(0, |(_, dice)| dice.matches(char::is_numeric).count())),
            _ => None,
        };
        prop_assert_eq!(named, (0..1 << word.len()).filter_map(shortage).min());
    }

    #[test]
    fn steps_reach_a_solution_and_are_forced_when_they_say_so(puzzle in any_puzzle()) {
        let budget = Budget::unlimited();
        let mut open: Vec<_> = solutions(&puzzle).iter().map(|placement| puzzle.laid_out(placement)).collect();
        let steps = puzzle.walk("", &mut Search::new(&budget));
        prop_assert_eq!(steps.is_err(), open.is_empty());
        for step in steps.iter().flatten() {
            let [position, die, face] = ["position", "die", "face"].map(|key| step.facts[key].as_u64().unwrap() as usize);
            let is_the_step = |part: &crate::puzzle::Placed| (part.position, part.choice) == (position, Choice { die, face });
            let sign = |part: &crate::puzzle::Placed| puzzle.text_under(*part).replace('w', if puzzle.set.turns.is_empty() { "w" } else { "m" });
            let taken = sign(open.iter().flatten().find(|part| is_the_step(part)).unwrap());
            let is_forced = open.iter().all(|parts| parts.iter().any(|part| part.choice.die == die && sign(part) == taken));
            let has_a_rival = open.iter().flatten().any(|part| part.position == position && part.choice.die != die);
            prop_assert!(step.technique == "cut" || if step.technique == "choice" { has_a_rival } else { is_forced }, "{}", step.text);
            open.retain(|parts| parts.iter().any(is_the_step));
        }
        prop_assert_eq!(open.len(), usize::from(steps.is_ok()));
    }

    #[test]
    fn an_attempt_is_on_track_just_when_a_solution_starts_so(puzzle in any_puzzle(), die in 0..7usize, face in 0..3usize) {
        let first = Choice { die: die % puzzle.dice().len(), face: face % puzzle.dice()[die % puzzle.dice().len()].len() };
        let (all, budget) = (solutions(&puzzle), Budget::unlimited());
        let verdict = |placement: &Vec<Choice>| puzzle.judge(&puzzle.solution_line(placement), &mut Search::new(&budget)).unwrap().verdict;
        prop_assert_eq!(verdict(&vec![first]) != Verdict::Mistaken, all.iter().any(|placement| placement[0] == first));
        prop_assert!(all.iter().take(3).all(|placement| verdict(placement) == Verdict::Complete));
    }
}
