//! The solution that costs a robot least: two phases, with the robot's work in place of the number of turns.

use std::sync::Mutex;

use unriddle_core::{Clock, OutOfBudget, Random};

use super::machine::Machine;
use super::tariff::Workload;
use crate::pieces::{Pieces, TURNS, Turn};
use crate::search::two_phase::{TwoPhase, View};
use crate::search::{Detail, Guide, in_parallel};

/// The nodes that each of the six views may expand. In all that takes one core about a second and a half.
const NODES: u64 = 550_000;
/// In percent of what a random turn costs the robot: what is expected of each turn that is still to come, in
/// each phase.
const HOPES: [u32; 2] = [90, 92];
/// Each round allows this share of such a turn more, in percent.
const STEP: u32 = 50;

const LONGEST_TAIL: usize = 2;

/// The mean cost of a turn in a long random sequence of those that the robot can make.
fn usual_cost(machine: &Machine) -> Option<u32> {
    const SAMPLE: usize = 200;
    let (random, mut turns) = (&mut Random::new("robot", 0, 0), vec![]);
    let possible: Vec<Turn> = (0..TURNS).filter(|&turn| machine.can_make(turn)).collect();
    for _ in 0..SAMPLE * usize::from(!possible.is_empty()) {
        turns.push(*random.pick(&possible));
        turns.dedup_by_key(|turn| *turn / 3);
    }
    Some((machine.translate(&turns)?.0.checked_div(turns.len() as u32)?).max(4))
}

/// A solution that costs less than `to_beat`, if one turns up. It does not depend on the number of threads.
pub(super) fn cheapest(
    pieces: &Pieces,
    machine: &Machine,
    mut to_beat: u32,
    clock: Clock<'_>,
    best: &mut Option<Vec<Turn>>,
) -> Result<(), OutOfBudget> {
    let Some(rates @ [rate, _]) = usual_cost(machine).map(|cost| HOPES.map(|hope| cost * hope / 100)) else {
        return Ok(());
    };
    let guide = Guide::new(Some(Detail::PLAIN), clock)?;
    let searches = View::all().map(|view| {
        let mut search = TwoPhase::new(pieces, view, Workload::new(machine, view, rates));
        search.limits[1] = NODES;
        (0..LONGEST_TAIL).for_each(|_| search.lengthen_tails());
        Mutex::new(search)
    });
    let lock = |view: usize| searches[view].lock().expect("a panic has ended the search already");
    let step = rate * STEP / 100;
    for most in (0..=20 * rate).step_by(step as usize) {
        if most >= to_beat || (0..searches.len()).all(|view| lock(view).is_over()) {
            break;
        }
        let results = in_parallel(searches.len(), |view| {
            let mut search = lock(view);
            search.to_beat = to_beat;
            search.try_openings((most + 1).saturating_sub(step * 2)..=most, &guide, clock)
        });
        for mut search in (0..searches.len()).map(lock).filter(|search| search.best.is_some()) {
            let found = search.best.take();
            if search.to_beat < to_beat {
                (to_beat, *best) = (search.to_beat, found);
            }
        }
        results.into_iter().collect::<Result<(), _>>()?;
    }
    Ok(())
}
