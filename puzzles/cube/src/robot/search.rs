//! The solution that costs a robot least: two phases, with the robot's work in place of the number of turns.

use std::sync::Mutex;

use unriddle_core::{Clock, OutOfBudget, Random};

use super::cost::RobotCost;
use super::machine::Machine;
use crate::pieces::{Pieces, TURNS, Turn, merged};
use crate::search::two_phase::{TwoPhase, View};
use crate::search::{Heuristic, in_parallel};

/// The nodes that each of the six views may expand. In all that takes one core about a second and a half.
const NODES: u64 = 500_000;
/// What is expected of the turns still to come is the cost of a lucky sequence: this many standard deviations below
/// the mean of random ones. The more a robot's costs vary, the more it pays to search for cheap turns.
const LUCK: f64 = 2.0;
/// Each round allows this share of such a turn more, in percent.
const STEP: u32 = 50;

const LONGEST_TAIL: usize = 2;

/// The cost of each turn in a lucky sequence of those that the robot can make.
fn lucky_rate(machine: &Machine) -> Option<u32> {
    const SEQUENCES: usize = 60;
    const LENGTH: usize = 20;
    let random = &mut Random::new("robot", 0, 0);
    let possible: Vec<Turn> = (0..TURNS).filter(|&turn| machine.can_make(turn)).collect();
    let rate = |_| {
        let mut turns = Vec::new();
        while turns.len() < LENGTH {
            turns.push(*random.pick(&possible));
            turns = merged(turns);
        }
        Some(f64::from(machine.translate(&turns)?.0) / LENGTH as f64)
    };
    let rates: Vec<f64> = (0..SEQUENCES).filter_map(rate).collect();
    let mean = |of: &dyn Fn(f64) -> f64| rates.iter().copied().map(of).sum::<f64>() / rates.len() as f64;
    let usual = mean(&|rate| rate);
    (!rates.is_empty())
        .then(|| ((usual - LUCK * mean(&|rate| (rate - usual) * (rate - usual)).sqrt()) as u32).max(4))
}

/// A solution that costs less than `to_beat`, if one turns up. It does not depend on the number of threads.
pub(super) fn cheapest(
    pieces: &Pieces,
    machine: &Machine,
    mut to_beat: u32,
    clock: Clock<'_>,
    best: &mut Option<Vec<Turn>>,
) -> Result<(), OutOfBudget> {
    let Some(rate) = lucky_rate(machine) else { return Ok(()) };
    let heuristic = Heuristic::within(Heuristic::PLAIN_BYTES, clock)?;
    let searches = View::all().map(|view| {
        let mut search = TwoPhase::new(pieces, view, RobotCost::new(machine, view, rate));
        search.limits[1] = NODES;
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
            search.try_openings(
                (most + 1).saturating_sub(step * 2)..=most,
                0..=LONGEST_TAIL,
                &heuristic,
                clock,
            )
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
