//! How many stars a pictured board takes, which its grid does not show.

use unriddle_core::{Error, Grid, Search};
use unriddle_grid::{Board, Clue};

use crate::read::regions::lettered;
use crate::read::rules::{Proof, Rules};

/// The solver's ticks for one number of stars: enough for two stars, and often for three.
const PROOF_TICKS: u64 = 60_000;

pub(super) fn with_stars(regions: &Grid, stars: usize) -> Board {
    Board {
        givens: Grid::blank(regions.extent()),
        clues: vec![Clue::Stars(stars), Clue::Regions(lettered(regions))],
    }
}

/// The number of stars that gives exactly one solution, or else the number that publishers use at this size.
pub(super) fn fitting_stars(
    regions: &Grid,
    rules: &Rules,
    search: &mut Search<'_>,
) -> Result<(usize, Proof), Error> {
    let size = regions.size();
    let mut prove = |stars: usize| match (rules.build)(with_stars(regions, stars)) {
        Ok(puzzle) => Proof::of(&*puzzle, PROOF_TICKS, search),
        Err(_) => Ok(Proof::Improper),
    };
    if let Some(stars) = rules.told.stars {
        return Ok((stars, prove(stars)?));
    }
    // A region needs two cells and a gap between them for each two of its stars, and two rows twice that.
    let smallest =
        (0..size as u8).map(|region| regions.values().iter().filter(|&&other| other == region).count()).min();
    let most = (size / 4).min(smallest.unwrap_or(1).div_ceil(2)).max(1);
    let usual = [9, 14, 17, 21, 25].iter().filter(|&&from| size >= from).count().min(most - 1) + 1;
    if usual > 1 && prove(1)? == Proof::Unique {
        return Ok((1, Proof::Unique));
    }
    let proof = prove(usual)?;
    for stars in (2..=most).filter(|&stars| stars != usual && proof == Proof::Improper) {
        if prove(stars)? == Proof::Unique {
            return Ok((stars, Proof::Unique));
        }
    }
    Ok((usual, proof))
}
