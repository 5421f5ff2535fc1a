//! The accelerator against the general solver.

use unriddle_core::Random;
use unriddle_csp::space::assert_agrees;
use unriddle_grid::Clue;

use super::Variant;
use crate::GENRE;
use crate::mixes::{full_board, mixes};

#[test]
fn any_mix_of_clues_has_the_solutions_that_the_general_solver_finds() {
    for (size, count, least_given) in [(4, 20, 0), (6, 8, 5), (9, 2, 30), (12, 1, 50), (16, 1, 60)] {
        for (mix, index) in mixes(size).flat_map(|mix| (0..count).map(move |index| (mix, index))) {
            let random = &mut Random::new("variant", mix, index);
            let (mut board, percent) = (full_board(size, mix, random), least_given + random.below(15));
            board
                .givens
                .values_mut()
                .iter_mut()
                .for_each(|given| *given *= u8::from(random.below(100) < percent));
            // Now and then a sum is wrong, so that there is mostly no solution.
            if let Some(Clue::Cage(cage)) = board.clues.last_mut() {
                cage.label.target += u64::from(random.chance(0.3));
            }
            let (model, is_solution) = (GENRE.model(&board), |grid: &_| GENRE.check(&board, grid).is_ok());
            match size {
                ..=11 => assert_agrees(|| Variant::<2>::new(&board), model, is_solution),
                _ => assert_agrees(|| Variant::<4>::new(&board), model, is_solution),
            }
        }
    }
}
