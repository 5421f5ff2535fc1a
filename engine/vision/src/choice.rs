//! Decides which of a picture's grids are puzzles, and of which kind.

use unriddle_core::{Error, IndirectSort};
use unriddle_scene::geometry::{Lattice, Point, point};

use crate::reading::{Claim, Validity};
use crate::slots::count_digits;
use crate::{Candidate, Evidence, Fit};

/// Bounds the work on a picture of many grids that are no puzzles.
const MOST_FAILURES: usize = 6;
/// A filled grid is an answer if an open one has at least this share of its width, or any other is this much wider.
const ANSWER_BESIDE: (f32, f32) = (0.8, 1.25);
/// Beside a puzzle, a smaller grid with cells of fewer pixels than this is taken for an answer unread.
const THUMBNAIL: f32 = 16.0;
/// Beside a puzzle, a grid with less of its lines than this is not read.
const CLEAR_SECOND_GRID: f32 = 0.65;

/// A grid that is a puzzle.
pub struct Chosen<'e, 'p, T> {
    /// The grid.
    pub grid: &'e Candidate<'p>,
    /// Which of the kinds claimed it.
    pub kind: usize,
    /// That kind's claim.
    pub claim: Claim,
    /// What that kind made of it.
    pub found: T,
}

impl Claim {
    /// A typical grid that is not proper is more likely misread than a proper one is to lack all that marks its kind.
    fn strength(&self) -> usize {
        let by_the_rules = match self.validity {
            Validity::Broken => 0,
            Validity::Legal | Validity::Foreign => 2,
            Validity::Proper => 4,
        };
        by_the_rules + 3 * usize::from(self.is_typical)
    }

    /// Whether the grid is a proper puzzle, with all that marks its kind.
    pub fn is_certain(&self) -> bool {
        self.validity == Validity::Proper && self.is_typical
    }

    /// Whether this puzzle makes another grid not worth reading: its own double, a scrap, or an answer.
    fn rules_out(&self, grid: &Candidate<'_>) -> bool {
        let Fit { lattice, clarity, is_fragment, .. } = &grid.fit;
        let share = lattice.area().sqrt() / self.width();
        // A large fragment may be a board whose lines run on between its clues.
        let is_scrap = *clarity < CLEAR_SECOND_GRID
            || (*is_fragment && lattice.extent() != self.lattice.extent() && share < 0.6);
        let is_answer =
            || ANSWER_BESIDE.1 * share < 1.0 && (lattice.pitch() < THUMBNAIL || grid.looks_filled());
        self.is_certain() && (is_scrap || overlap(&self.lattice, lattice) || is_answer())
    }

    fn width(&self) -> f32 {
        self.lattice.area().sqrt()
    }
}

fn overlap(a: &Lattice, b: &Lattice) -> bool {
    a.contains(b.centre()) || b.contains(a.centre())
}

/// Whether a patch of grid is wholly part of a board.
fn covers(board: &Lattice, patch: &Lattice) -> bool {
    let is_inside = |corner: &Point| board.contains(corner.towards(patch.centre(), 0.1));
    (0.8..1.25).contains(&(board.pitch() / patch.pitch())) && patch.corners().iter().all(is_inside)
}

impl<'p> Evidence<'p> {
    /// The picture's puzzles, in reading order. `read` asks one of `kinds` kinds what it makes of a grid.
    pub fn puzzles<T>(
        &self,
        kinds: usize,
        mut read: impl FnMut(usize, &Candidate<'p>) -> Result<Option<(Claim, T)>, Error>,
    ) -> Result<Vec<Chosen<'_, 'p, T>>, Error> {
        let (mut claims, mut failures): (Vec<Chosen<'_, 'p, T>>, _) = (Vec::new(), 0);
        for grid in &self.candidates {
            // Several patches of one large board may have been found.
            let mut seen = self.candidates.iter().filter_map(Candidate::board_so_far);
            let is_known =
                grid.board_so_far().is_none() && seen.any(|board| covers(&board.lattice, &grid.fit.lattice));
            if is_known
                || failures >= MOST_FAILURES
                || claims.iter().any(|chosen| chosen.claim.rules_out(grid))
            {
                continue;
            }
            let mut own = claims_to(grid, kinds, &mut read)?;
            if grid.fit.clarity > CLEAR_SECOND_GRID
                && failures < 2
                && !own.iter().any(|it| it.claim.is_certain())
            {
                for rival in grid.rivals() {
                    let is_open =
                        !own.iter().any(|it| it.claim.is_typical && it.claim.validity != Validity::Foreign);
                    let is_better =
                        |it: &Chosen<'_, 'p, T>| it.claim.is_certain() || (is_open && it.claim.is_typical);
                    let better: Vec<_> =
                        claims_to(rival, kinds, &mut read)?.into_iter().filter(is_better).collect();
                    own.extend(better.into_iter().filter(|it| it.claim.validity != Validity::Foreign));
                    if own.iter().any(|it| it.claim.is_certain()) {
                        break;
                    }
                }
            }
            // Squared paper takes as long as many puzzles.
            let cost = 1 + grid.board().extent().area() / 400;
            failures += if own.iter().any(|chosen| chosen.claim.is_typical) { 0 } else { cost };
            claims.append(&mut own);
        }
        Ok(in_reading_order(without_answers(strongest(claims))))
    }
}

/// What each kind makes of one grid.
fn claims_to<'e, 'p, T>(
    grid: &'e Candidate<'p>,
    kinds: usize,
    read: &mut impl FnMut(usize, &Candidate<'p>) -> Result<Option<(Claim, T)>, Error>,
) -> Result<Vec<Chosen<'e, 'p, T>>, Error> {
    let mut claims: Vec<Chosen<'e, 'p, T>> = Vec::new();
    for kind in 0..kinds {
        // Shading can pass for regions, so a kind that also accounts for numbers gets its say.
        if !claims.iter().any(|chosen| chosen.claim.is_certain() && chosen.claim.numbers > 0) {
            claims.extend(read(kind, grid)?.map(|(claim, found)| Chosen { grid, kind, claim, found }));
        }
    }
    // What is foreign to one genre may be another's clues.
    let is_foreign = |chosen: &Chosen<'e, 'p, T>| chosen.claim.validity == Validity::Foreign;
    if claims.iter().any(|chosen| chosen.claim.is_typical && !is_foreign(chosen)) {
        claims.retain(|chosen| !is_foreign(chosen));
    }
    Ok(claims)
}

/// The strongest claim to each part of the picture. Beside a better puzzle, a weak claim must be typical and as large.
fn strongest<'e, 'p, T>(mut claims: Vec<Chosen<'e, 'p, T>>) -> Vec<Chosen<'e, 'p, T>> {
    // Part of a refused board may be a proper puzzle by chance.
    let is_refused = |chosen: &&Chosen<'e, 'p, T>| chosen.claim.validity == Validity::Foreign;
    let refused: Vec<&Candidate<'p>> = claims.iter().filter(is_refused).map(|chosen| chosen.grid).collect();
    claims.retain(|Chosen { grid, claim, .. }| {
        let is_part = |whole: &&Candidate<'p>| {
            claim.lattice.extent().area() < whole.board().extent().area()
                && grid.fit.clarity < whole.fit.clarity
                && whole.board().lattice.contains(claim.lattice.centre())
        };
        !refused.iter().any(is_part)
    });
    claims.indirect_sort_by_key(|chosen| std::cmp::Reverse((chosen.claim.strength(), chosen.claim.numbers)));
    let mut kept: Vec<Chosen<'e, 'p, T>> = Vec::new();
    for chosen in claims {
        let claim = &chosen.claim;
        let yields_to = |Chosen { claim: better, .. }: &Chosen<'e, 'p, T>| {
            let is_weak = claim.validity != Validity::Proper && !better.is_filled;
            overlap(&better.lattice, &claim.lattice)
                || (is_weak && (!claim.is_typical || claim.width() < 0.75 * better.width()))
        };
        if !kept.iter().any(yields_to) {
            kept.push(chosen);
        }
    }
    kept
}

fn without_answers<'e, 'p, T>(mut puzzles: Vec<Chosen<'e, 'p, T>>) -> Vec<Chosen<'e, 'p, T>> {
    let claims: Vec<Claim> = puzzles.iter().map(|chosen| chosen.claim.clone()).collect();
    let is_answer = |Chosen { claim, grid, .. }: &Chosen<'e, 'p, T>| {
        let outranks = |other: &Claim| {
            // The player may have finished one puzzle of several, but does not print.
            let is_printed = || !grid.board().has_handwriting();
            let is_open = !other.is_filled && other.width() > ANSWER_BESIDE.0 * claim.width();
            other.width() > ANSWER_BESIDE.1 * claim.width() || (is_open && is_printed())
        };
        claim.is_filled && claims.iter().any(outranks)
    };
    puzzles.retain(|chosen| !is_answer(chosen));
    puzzles
}

/// Row by row, with the page held so that the puzzle with most digits is upright.
fn in_reading_order<'e, 'p, T>(mut puzzles: Vec<Chosen<'e, 'p, T>>) -> Vec<Chosen<'e, 'p, T>> {
    let digits = |chosen: &&Chosen<'e, 'p, T>| count_digits(&chosen.grid.board().cells);
    let Some(first) = puzzles.iter().max_by_key(digits).map(|chosen| chosen.claim.lattice.clone()) else {
        return puzzles;
    };
    let [top_left, top_right, bottom_right, bottom_left] = first.corners();
    let right = top_right - top_left + bottom_right - bottom_left;
    let on_page = |claim: &Claim| {
        point(right.dot(claim.lattice.centre()), right.cross(claim.lattice.centre())) * right.length().recip()
    };
    puzzles.indirect_sort_by(|a, b| on_page(&a.claim).y.total_cmp(&on_page(&b.claim).y));
    let is_same_row = |a: &Claim, b: &Claim| on_page(b).y - on_page(a).y < a.width().max(b.width()) / 2.0;
    for row in puzzles.chunk_by_mut(|a, b| is_same_row(&a.claim, &b.claim)) {
        row.indirect_sort_by(|a, b| on_page(&a.claim).x.total_cmp(&on_page(&b.claim).x));
    }
    puzzles
}
