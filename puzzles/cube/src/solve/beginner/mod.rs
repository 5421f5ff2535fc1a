//! Layer by layer, as people learn it. The cube is held with white down from the first move to the last.

mod cross;
mod last_layer;
mod lesson;
mod two_layers;

use lesson::Lesson;

use crate::{Cube, Solution, Stage};

/// A stage's name, and the function that carries it out.
type StagePlan = (&'static str, fn(&mut Lesson));

const STAGES: [StagePlan; 8] = [
    ("Daisy", cross::daisy),
    ("White cross", cross::cross),
    ("First-layer corners", two_layers::corners),
    ("Middle layer", two_layers::edges),
    ("Last layer: cross", last_layer::cross),
    ("Last layer: face", last_layer::face),
    ("Last layer: corners", last_layer::corners),
    ("Last layer: edges", last_layer::edges),
];

pub(crate) fn solve(cube: &Cube) -> Solution {
    if cube.is_solved() {
        return Solution::default();
    }
    let mut lesson = Lesson::new(cube);
    let teach = |(name, stage): StagePlan| {
        stage(&mut lesson);
        Stage { name, instructions: lesson.take_instructions() }
    };
    Solution { stages: STAGES.map(teach).into(), ..Solution::default() }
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
        SIDES.into_iter().filter(|&side| cube.colour(U, &[U, side]) == Colour::White).count()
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
            &|cube| {
                petals(cube) + SIDES.into_iter().filter(|&side| cube.is_right(&[D, side])).count() == 4
                    && cube.centre(D) == Colour::White
            },
            &|cube| all_right(cube, &EDGES[4..8]),
            &|cube| all_right(cube, &CORNERS[4..]),
            &|cube| all_right(cube, &EDGES[4..]),
            &|cube| [1, 3, 5, 7].iter().all(|&edge| cube.stickers()[edge] == Colour::Yellow),
            &|cube| cube.stickers()[..9] == [Colour::Yellow; 9],
            &|cube| all_right(cube, &CORNERS),
            &Cube::is_solved,
        ];
        for mut cube in (0..200).map(scrambled) {
            for (stage, is_reached) in solve(&cube).stages.iter().zip(goals) {
                cube =
                    stage.instructions.iter().fold(cube, |cube, instruction| cube.turned(&instruction.moves));
                assert!(is_reached(&cube), "{}", stage.name);
            }
        }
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
