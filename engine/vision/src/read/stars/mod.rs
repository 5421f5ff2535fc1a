//! A board whose only clue is its regions, and whose player places stars.

mod count;
mod ink;

use count::{fitting_stars, with_stars};
use ink::accounts_for_the_ink;
use unriddle_core::wording::quoted;
use unriddle_core::{Cell, Error, Grid, Place, Search, message, option};
use unriddle_grid::Board;

use super::regions::{CERTAIN, CLEAR, EVIDENCE, Proposal, near_misses, proposals, rectangle};
use super::rules::{Proof, Rules};
use crate::fix::Part;
use crate::layout::Zone;
use crate::reading::{CROSS, IMPROPER};
use crate::{Candidate, Degree, Fix, GridScan, Guess, Marking, Reading, Sign, Validity};

const STAR: u8 = 1;
const CLEAR_GRID: f32 = 0.55;
const MOST_PROPOSALS: usize = 4;

pub(super) fn read(
    rules: &Rules,
    grid: &Candidate<'_>,
    fixes: &[Fix],
    search: &mut Search<'_>,
) -> Result<Option<Guess<Board>>, Error> {
    let board = grid.board();
    // Clues in boxes make a region of their own.
    let takes_in_clues = board.sites().filter(|site| site.is(Zone::Clue) > 0.5).count() >= 3;
    if grid.fit.clarity < CLEAR_GRID || !board.is_whole || takes_in_clues {
        return Ok(None);
    }
    let mut proposals = proposals(board);
    let has_boxes =
        proposals.iter().any(|proposal| proposal.margin > CLEAR && rectangle(&proposal.regions) > Some(1));
    // Whole rows or columns are what a slope of light gives.
    proposals.retain(|proposal| rectangle(&proposal.regions).is_none());
    let evidence = proposals.iter().map(|proposal| proposal.evidence).fold(0.0, f32::max);
    if evidence < EVIDENCE[0] || has_boxes {
        return Ok(None);
    }

    let (chosen, proof) = first_proper(&proposals, rules, search)?;
    let mended = if proof.1 == Proof::Improper { mended(board, chosen, rules, search)? } else { None };
    let (chosen, proof) =
        mended.as_ref().map_or((chosen, proof), |(mended, stars)| (mended, (*stars, Proof::Unique)));
    let (mut regions, mut entries) = (chosen.regions.clone(), marks(board));
    fixes.iter().try_for_each(|fix| apply(fix, &mut regions, &mut entries))?;
    let (stars, proof) =
        if regions == chosen.regions { proof } else { fitting_stars(&regions, rules, search)? };
    // A grid that was taken a row and a column too far has the page's margin for a region.
    let may_be_margin = grid.fit.clarity < 0.9 && has_border_region(&chosen.regions);
    let is_typical = match proof {
        Proof::Unique => chosen.margin > EVIDENCE[1] && !may_be_margin,
        _ => evidence > EVIDENCE[1] && chosen.misfits.len() <= 2 * board.size() && grid.fit.clarity > 0.75,
    };
    let is_believed =
        (is_typical || proof == Proof::Unique) && accounts_for_the_ink(grid, chosen, evidence, proof);
    if !is_believed && fixes.is_empty() {
        return Ok(None);
    }
    let is_filled = entries.values().iter().filter(|&&mark| mark == STAR).count() >= stars * board.size();
    let puzzle = with_stars(&regions, stars);
    let mut guess = match (rules.build)(puzzle.clone()) {
        Ok(_) => {
            let mut reading = Reading::sure(puzzle, board);
            reading.entries = entries;
            let is_unclear = may_be_margin
                || chosen.margin < CLEAR
                || proof == Proof::Improper
                || !std::ptr::eq(chosen, &proposals[0]);
            let contested = contested(chosen, &proposals, rules, search)?;
            let doubts = doubts(board, chosen, is_unclear).into_iter().chain(contested).map(Place::from);
            reading.set_doubts(doubts.filter(|&place| fixes.iter().all(|fix| fix.place != place)));
            reading.warning = (proof == Proof::Improper).then(|| IMPROPER.to_owned());
            if proof != Proof::Unique && rules.told.stars.is_none() {
                let advice = message!("; ", option("stars"), " sets another").advisory();
                let note = message!(
                    "Took {stars} for the number of stars, the likeliest for this board",
                    advice,
                    "."
                );
                reading.notes.push(note);
            }
            Guess::new(
                reading,
                if proof == Proof::Unique { Validity::Proper } else { Validity::Legal },
                is_filled,
            )
        }
        Err(error) => {
            let mut reading = Reading::sure(puzzle, board);
            reading.entries = entries;
            Guess::broken(error, rules.kind, reading, is_filled)
        }
    };
    guess.claim.is_typical = is_typical;
    Ok(Some(guess))
}

/// Whether one region has all of an outer row and of an outer column.
fn has_border_region(regions: &Grid) -> bool {
    let last = regions.size() - 1;
    [(0, 0), (0, last), (last, 0), (last, last)].into_iter().any(|(row, column)| {
        let mut outer = regions.cells().filter(|cell| cell.row == row || cell.column == column);
        outer.all(|cell| regions[cell] == regions[Cell::new(row, column)])
    })
}

/// The clearest proposal that is a proper puzzle, or else the clearest, with its stars.
fn first_proper<'a>(
    proposals: &'a [Proposal],
    rules: &Rules,
    search: &mut Search<'_>,
) -> Result<(&'a Proposal, (usize, Proof)), Error> {
    let clearest = (&proposals[0], fitting_stars(&proposals[0].regions, rules, search)?);
    if clearest.1.1 == Proof::Improper {
        let least = if clearest.0.margin > CERTAIN { CLEAR } else { 1.0 };
        for proposal in proposals[1..].iter().take(MOST_PROPOSALS).filter(|proposal| proposal.margin > least)
        {
            if let fitting @ (_, Proof::Unique) = fitting_stars(&proposal.regions, rules, search)? {
                return Ok((proposal, fitting));
            }
        }
    }
    Ok(clearest)
}

/// A proposal with one unclear cell moved so that it is a proper puzzle, and its stars.
fn mended(
    board: &GridScan<'_>,
    proposal: &Proposal,
    rules: &Rules,
    search: &mut Search<'_>,
) -> Result<Option<(Proposal, usize)>, Error> {
    // Colours say more surely than any line which region a cell is in.
    let is_clear = proposal.margin > CERTAIN && board.has(Marking::Shading);
    // A larger board takes too long to solve so often.
    let may_be_mended =
        !is_clear && board.size() <= 11 && board.degree(Marking::Borders) == Some(Degree::Plain);
    for (cell, regions) in if may_be_mended { near_misses(board, &proposal.regions) } else { Vec::new() } {
        if let (stars, Proof::Unique) = fitting_stars(&regions, rules, search)? {
            return Ok(Some((
                Proposal { regions, misfits: vec![cell], weakest: Vec::new(), ..*proposal },
                stars,
            )));
        }
    }
    Ok(None)
}

/// The cells that another clear proposal, which is also a proper puzzle, parts differently.
fn contested(
    chosen: &Proposal,
    all: &[Proposal],
    rules: &Rules,
    search: &mut Search<'_>,
) -> Result<Vec<Cell>, Error> {
    let is_rival =
        |other: &&Proposal| !std::ptr::eq(*other, chosen) && other.margin > CLEAR.max(chosen.margin / 2.0);
    for rival in all.iter().filter(is_rival) {
        if fitting_stars(&rival.regions, rules, search)?.1 != Proof::Improper {
            let is_parted = |regions: &Grid, cell: Cell| {
                let before = [
                    Cell { row: cell.row.saturating_sub(1), ..cell },
                    Cell { column: cell.column.saturating_sub(1), ..cell },
                ];
                before.map(|other| regions[other] != regions[cell])
            };
            let differs = |&cell: &Cell| is_parted(&chosen.regions, cell) != is_parted(&rival.regions, cell);
            return Ok(chosen.regions.cells().filter(differs).collect());
        }
    }
    Ok(Vec::new())
}

fn marks(board: &GridScan<'_>) -> Grid {
    Grid::from_fn(board.size(), |cell| match board.cell(cell).odds {
        odds if odds.of(Sign::Star) > 0.5 => STAR,
        odds if odds.of(Sign::Cross) > 0.5 => CROSS,
        _ => 0,
    })
}

fn doubts(board: &GridScan<'_>, chosen: &Proposal, is_unclear: bool) -> Vec<Cell> {
    let may_be_a_star = |&cell: &Cell| (0.15..0.85).contains(&board.cell(cell).odds.of(Sign::Star));
    let is_a_faint_cross = |&cell: &Cell| (0.5..0.7).contains(&board.cell(cell).odds.of(Sign::Cross));
    let weakest = chosen.weakest.iter().filter(|_| is_unclear);
    chosen
        .misfits
        .iter()
        .chain(weakest)
        .copied()
        .chain(chosen.regions.cells().filter(|cell| may_be_a_star(cell) || is_a_faint_cross(cell)))
        .collect()
}

/// A capital moves a cell to that region. `*`, `x` and `.` say what the player put there.
fn apply(fix: &Fix, regions: &mut Grid, entries: &mut Grid) -> Result<(), Error> {
    let size = regions.size();
    let (cell, last) = (
        fix.place.cell(size).ok_or_else(|| fix.outside(regions.extent()))?,
        char::from(b'A' + size as u8 - 1),
    );
    let value = match &fix.clue {
        None => fix.value,
        Some((Part::Region, letter)) if letter.len() == 1 => {
            char::from(letter.as_bytes()[0]).to_ascii_uppercase()
        }
        Some(_) => return Err(fix.refusal("a Star Battle has no such clue")),
    };
    match value {
        '*' => entries[cell] = STAR,
        'x' => entries[cell] = CROSS,
        '.' if fix.candidates().next().is_some() => {
            return Err(fix.refusal("a Star Battle has no candidates"));
        }
        '.' => entries[cell] = 0,
        letter if ('A'..=last).contains(&letter.to_ascii_uppercase()) => {
            regions[cell] = letter.to_ascii_uppercase() as u8 - b'A'
        }
        other => {
            return Err(
                fix.refusal(format!("{} is not a region from A to {last}, or one of * x .", quoted(other)))
            );
        }
    }
    Ok(())
}
