//! Layer by layer, as people learn it. The colour that it builds on, the base, stays at the bottom throughout.

mod cross;
mod last_layer;
mod lesson;
mod progress;
mod stages;
mod two_layers;

use lesson::Lesson;
use stages::{STAGES, StagePlan};

use crate::{Cube, Solution, Stage};

pub(crate) fn solve(cube: &Cube) -> Solution {
    if cube.is_solved() {
        return Solution::default();
    }
    let mut lesson = Lesson::new(cube, progress::base(cube));
    let mut upturn = lesson.take_instructions();
    let teach = |plan: &StagePlan| {
        (plan.teach)(&mut lesson);
        let mut instructions = lesson.take_instructions();
        // The cube is turned over in the first stage that has anything to do.
        if !instructions.is_empty() {
            instructions.splice(..0, upturn.drain(..));
        }
        let cube = &lesson.cube;
        Stage {
            name: plan.name(cube),
            goal: plan.goal(cube),
            target: plan.target(cube),
            idea: plan.idea(cube),
            instructions,
        }
    };
    Solution { stages: STAGES.iter().map(teach).collect(), ..Solution::default() }
}

#[cfg(test)]
mod tests {
    use unriddle_core::{Generate, Puzzle, Random};

    use super::*;
    use crate::Face::{D, U};
    use crate::geometry::{CORNERS, EDGES, SIDES};
    use crate::{Colour, Draft, Face, Settings};

    fn scrambled(index: u64) -> Cube {
        Cube::generate(&Settings { moves: Some(40) }, &mut Random::new("test", 0, index)).unwrap().puzzle
    }

    fn petals(cube: &Cube) -> usize {
        SIDES.into_iter().filter(|&side| cube.colour(U, &[U, side]) == cube.centre(D)).count()
    }

    #[test]
    fn random_cubes_are_solved_in_a_mean_of_at_most_120_turns() {
        let mut turns = 0;
        for cube in (0..1000).map(scrambled) {
            let solution = solve(&cube);
            cube.check(&solution).unwrap();
            turns += solution.moves().turns();
        }
        assert!(turns <= 120 * 1000, "{turns}");
    }

    #[test]
    fn each_stage_does_what_its_name_says() {
        fn all_right<const N: usize>(cube: &Cube, places: &[[Face; N]]) -> bool {
            places.iter().all(|place| cube.is_right(place))
        }
        let goals: [&dyn Fn(&Cube) -> bool; 8] = [
            &|cube| petals(cube) + SIDES.into_iter().filter(|&side| cube.is_right(&[D, side])).count() == 4,
            &|cube| all_right(cube, &EDGES[4..8]),
            &|cube| all_right(cube, &CORNERS[4..]),
            &|cube| all_right(cube, &EDGES[4..]),
            &|cube| [1, 3, 5, 7].iter().all(|&edge| cube.stickers()[edge] == cube.centre(U)),
            &|cube| cube.stickers()[..9] == [cube.centre(U); 9],
            &|cube| all_right(cube, &CORNERS),
            &Cube::is_solved,
        ];
        for mut cube in (0..200).map(scrambled) {
            let base = progress::base(&cube);
            for (stage, is_reached) in solve(&cube).stages.iter().zip(goals) {
                cube =
                    stage.instructions.iter().fold(cube, |cube, instruction| cube.turned(&instruction.moves));
                // While there has been nothing to do, the cube has not been turned over.
                let held = cube.turned(&lesson::upturn(&cube, base));
                assert!(held == cube || stage.instructions.is_empty());
                assert!(is_reached(&held), "{}", stage.name);
            }
        }
    }

    #[test]
    fn white_is_the_base_unless_another_colour_has_been_begun() {
        let others = (0..1000).map(scrambled).filter(|cube| progress::base(cube) != Colour::White).count();
        assert!(others <= 10, "{others}");
    }

    #[test]
    fn the_daisy_never_loses_a_petal() {
        for mut cube in (0..300).map(scrambled) {
            // The first instruction turns the cube over.
            for (index, instruction) in solve(&cube).stages[0].instructions.iter().enumerate() {
                let before = petals(&cube);
                cube = cube.turned(&instruction.moves);
                assert!(index == 0 || petals(&cube) >= before, "{}", instruction.text);
            }
        }
    }

    #[test]
    fn any_colour_scheme_held_any_way_is_solved() {
        for index in 0..50 {
            let mut colours = Colour::ALL;
            Random::new("scheme", 0, index).shuffle(&mut colours);
            let cube = Draft::new(scrambled(index).stickers().map(|colour| colours[colour as usize]))
                .validate()
                .unwrap();
            cube.check(&solve(&cube)).unwrap();
        }
    }

    #[test]
    fn finished_stages_are_left_alone() {
        assert_eq!(solve(&Cube::solved()).moves().to_string(), "");
        assert_eq!(solve(&"cube/D".parse().unwrap()).moves().turns(), 1);
    }
}
