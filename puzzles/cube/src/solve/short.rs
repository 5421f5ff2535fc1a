//! A solution in few turns, quickly.

use std::time::Duration;

use unriddle_core::{Clock, OutOfBudget};
use web_time::Instant;

use crate::pieces::{Pieces, Turn, merged};
use crate::search::cost::TurnCount;
use crate::search::two_phase::{TwoPhase, View};
use crate::search::{Bounds, Heuristic, Resolution, Source, exact};

/// Every position can be solved in this many turns.
pub(crate) const ALWAYS_ENOUGH: u32 = 20;
/// Up to this length, the shortest solution is found for next to nothing.
const LIGHT_SCRAMBLE: u8 = 10;
/// The first phases in each view, after which a longer solution is taken to begin with. Very few positions need as many.
const PATIENCE: u64 = 20_000;
/// Those after which 20 turns are no longer worth the wait. The hardest known position would take hours.
const LONG: u64 = 10_000_000;

/// Those of a moment's search, before an optimal one.
const BRIEF: u64 = 300;
/// What a first phase has beyond this many turns may be a tail, up to the longest.
const WITHOUT_TAIL: usize = 9;
const LONGEST_TAIL: usize = 3;

/// A solution, and the length below which there is none.
#[derive(Clone)]
pub(crate) struct BoundedSolution {
    pub turns: Vec<Turn>,
    pub lower_bound: usize,
}

/// The shortest solution if it is very short, and otherwise the first of at most 20 turns, or of a few more if the
/// position resists. Large tables may take so much `memory`.
pub(crate) fn usual(pieces: &Pieces, memory: u64, clock: Clock<'_>) -> Result<BoundedSolution, OutOfBudget> {
    let bounds = Bounds::new(Some(Resolution::PLAIN), Source::Memory, clock)?;
    if let Some(turns) = exact::shortest(pieces, 0..LIGHT_SCRAMBLE + 1, bounds, clock)? {
        return Ok(BoundedSolution { lower_bound: turns.len(), turns });
    }
    let mut most = ALWAYS_ENOUGH;
    loop {
        let mut best = None;
        within(pieces, [most, most], PATIENCE, None, memory, clock, &mut best)?;
        match best {
            Some(turns) => {
                return Ok(BoundedSolution { turns, lower_bound: usize::from(LIGHT_SCRAMBLE) + 1 });
            }
            None => most += 1,
        }
    }
}

/// How long to look for a shorter solution.
#[derive(Clone, Copy)]
pub(crate) enum Effort {
    Brief,
    Long,
    Time(Duration),
    Endless,
}

/// Looks for shorter solutions than one that is known, until one has `enough` turns or the effort is spent.
pub(crate) fn shorten(
    pieces: &Pieces,
    found: &mut BoundedSolution,
    enough: u32,
    effort: Effort,
    memory: u64,
    clock: Clock<'_>,
) -> Result<(), OutOfBudget> {
    let (most, enough, mut best) =
        ((found.turns.len() as u32).saturating_sub(1), enough.max(found.lower_bound as u32), None);
    let (patience, until) = match effort {
        Effort::Brief => (BRIEF, None),
        Effort::Long => (LONG, None),
        Effort::Time(time) => (u64::MAX, Instant::now().checked_add(time)),
        Effort::Endless => (u64::MAX, None),
    };
    let result = if enough <= most {
        within(pieces, [enough, most], patience, until, memory, clock, &mut best)
    } else {
        Ok(())
    };
    best.into_iter().for_each(|turns| found.turns = turns);
    result
}

/// Takes the views in turn, with ever longer first phases.
fn within(
    pieces: &Pieces,
    [enough, most]: [u32; 2],
    patience: u64,
    until: Option<Instant>,
    memory: u64,
    clock: Clock<'_>,
    best: &mut Option<Vec<Turn>>,
) -> Result<(), OutOfBudget> {
    let mut searches: Vec<_> =
        View::distinct(pieces).into_iter().map(|view| TwoPhase::new(pieces, view, TurnCount)).collect();
    if patience > PATIENCE {
        searches.iter_mut().for_each(TwoPhase::skip_symmetric_turns);
    }
    let (mut to_beat, mut heuristic) = (most + 1, Heuristic::worthwhile(memory, until, clock)?);
    for length in 0..=most {
        for search in &mut searches {
            // A search that has come so far may pay for better tables by itself.
            if length as usize > WITHOUT_TAIL + 1 {
                heuristic = Heuristic::worthwhile(memory, until, clock)?;
            }
            for tail in 0..=(length as usize).saturating_sub(WITHOUT_TAIL).min(LONGEST_TAIL) {
                (search.to_beat, search.enough, search.limits[0]) = (to_beat, enough, patience);
                let result =
                    search.try_openings(length..=length, tail..=tail, &heuristic, clock.until(until));
                (to_beat, *best) = (search.to_beat, search.best.take().map(merged).or(best.take()));
                if result.is_err() || to_beat <= enough.max(length) {
                    return result.or_else(|_| clock.check());
                }
            }
        }
        if searches.iter().all(TwoPhase::is_over) {
            break;
        }
    }
    Ok(())
}
