//! What a grade means in a printed book: how many givens a puzzle has, and ratings from all over the grade's band.

use unriddle_core::reasoning::{Grade, Rating};
use unriddle_core::{Code, Error, Parsed, Random, Search};
use unriddle_csp::making::{ClueCount, ClueOptions, Symmetry, Target};

use crate::Sudoku;
use crate::rule::Rule;

/// The givens of a grade, or `None` for as few as it allows. Variants have further houses, and so need fewer.
pub(super) fn usual_givens(
    grade: Grade,
    size: usize,
    rules: &[Rule],
    symmetry: Symmetry,
) -> Option<ClueCount> {
    // Hundredths of the cells: the fewest for medium, and the fewest and most for easy.
    let shares = match (rules.is_empty(), size) {
        (true, ..=9) => [39, 45, 56],
        (true, _) => [42, 48, 58],
        (false, ..=9) => [33, 40, 50],
        (false, _) => [38, 45, 55],
    };
    let [medium, easy, most] = shares.map(|share| size * size * share / 100);
    // Givens that come in fours and eights seldom meet a narrow range.
    let is_fine = !matches!(symmetry, Symmetry::QuarterTurn | Symmetry::Full);
    let (least, most) = match grade {
        Grade::Easy if size == 4 => (6, 10),
        Grade::Easy => (easy, most),
        Grade::Medium if is_fine && size >= 8 => (medium, easy - 1),
        Grade::Hard if is_fine && rules.is_empty() && size == 9 => (0, medium - 1),
        _ => return None,
    };
    Some(ClueCount { least, most })
}

/// Parts of a grade's band, in tenths, each as often as it is wanted. Chance alone spreads the other grades.
fn parts(grade: Grade, size: usize, rules: &[Rule]) -> &'static [(u16, u16)] {
    match grade {
        Grade::Easy if size > 5 => &[(10, 12), (13, 15)],
        // Nine in ten would need a direct hidden pair. Direct pointing and naked singles take seven times as long to find.
        Grade::Medium if rules.is_empty() && size >= 9 => &[(16, 17), (18, 25), (18, 25), (18, 25), (21, 25)],
        Grade::Medium if rules.is_empty() && size == 8 => &[(16, 17), (18, 25), (18, 25)],
        // With regions or windows, most would need only direct pointing.
        Grade::Medium if size >= 8 && rules != [Rule::Diagonal] => &[(16, 25), (18, 25)],
        _ => &[],
    }
}

/// Makes a puzzle in a random part of a grade's band, or anywhere in it if a short search there finds none.
/// `make` is given a target, and the ticks that it may spend if those are fewer than usual.
pub(super) fn spread(
    (grade, size, rules): (Option<Grade>, usize, &[Rule]),
    (target, clues): (&Target, ClueOptions),
    random: &mut Random,
    search: &mut Search<'_>,
    make: impl Fn(&Target, Option<u64>, &mut Random, &mut Search<'_>) -> Result<Parsed<Sudoku>, Error>,
) -> Result<Parsed<Sudoku>, Error> {
    let has_room = !clues.are_minimal && clues.count.is_some_and(ClueCount::is_range);
    let parts = grade.filter(|_| has_room).map_or(&[][..], |grade| parts(grade, size, rules));
    if !parts.is_empty() {
        let &(lowest, highest) = random.pick(parts);
        let part = target.narrowed(Rating::from_tenths(lowest), Rating::from_tenths(highest));
        match make(&part, Some(3 * (size as u64).pow(4)), random, search) {
            Err(error) if error.code() == Code::Infeasible => {}
            made => return made,
        }
    }
    make(target, None, random, search)
}
