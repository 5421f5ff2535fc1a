//! Plans for robots. A mechanism is data: its states, and its actions with their effects and costs.

mod cost;
mod file;
mod machine;
mod routes;
mod search;
#[cfg(test)]
mod tests;
mod translate;

use std::fmt;
use std::sync::Arc;

use file::Description;
pub(crate) use file::presets;
use machine::Machine;
pub use machine::Minimise;
use serde::Serialize;
use unriddle_core::wording::counted;
use unriddle_core::{Clock, Code, Error, OutOfBudget};

use crate::pieces::{Pieces, TURNED, TURNS, Turn, as_move, merged, undoing};
use crate::{Colour, Cube, Face, Moves};

/// What a robot is to do.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Plan {
    /// The robot's name.
    pub robot: String,
    /// The colours of the centres that are up and in front when it starts.
    pub start: [Colour; 2],
    /// The tokens of its actions.
    pub actions: Vec<String>,
    /// Those as the robot takes them.
    pub program: String,
    /// How many actions they count as.
    pub count: u32,
    /// About how long they take.
    pub seconds: f64,
}

/// A mechanism that turns a cube, ready to be planned for.
#[derive(Clone)]
pub struct Robot {
    description: Description,
    held: Moves,
    machine: Arc<Machine>,
}

impl fmt::Debug for Robot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Robot").field(&self.description.name).finish()
    }
}

impl Robot {
    /// From the name of a robot that we ship, or the text of a robot file.
    ///
    /// `held` is how the cube is turned as a whole before the robot starts, such as `z y`, or the word `scanned`.
    pub fn new(robot: &str, held: &str, minimise: Minimise) -> Result<Self, Error> {
        let description = Description::read(robot)?;
        let held: Moves = match held {
            "scanned" => description.scanned.clone().ok_or_else(|| {
                Code::BadConfig.error("the robot's file does not say how it lies when `scanned`")
            })?,
            rotations => rotations.parse().map_err(|error: Error| error.in_option("held"))?,
        };
        if held.turns() > 0 {
            return Err(
                Code::BadOption.error(format!("how the cube is held takes only x, y and z, not {held}"))
            );
        }
        if minimise == Minimise::Seconds && description.actions.iter().all(|action| action.seconds == 0.0) {
            return Err(Code::Conflict.error("the robot's file gives no seconds to minimise"));
        }
        let machine = Machine::new(&description, &held, minimise)?;
        let faces = Face::ALL.iter().filter(|&&face| machine.can_make(3 * face as usize)).count();
        match machine.ends[..] {
            [] => Err(Code::BadConfig.error("the robot cannot reach its `end`")),
            _ if faces < 5 => Err(Code::BadConfig.error(format!(
                "the robot can give only {} a quarter turn, and a cube needs five",
                counted(faces, "face")
            ))),
            _ => Ok(Self { description, held, machine: machine.into() }),
        }
    }

    /// The turns that cost this robot least, starting from a known solution. If time runs out, the best so far.
    pub(crate) fn cheapest(
        &self,
        pieces: &Pieces,
        known: &[Turn],
        clock: Clock<'_>,
    ) -> (Vec<Turn>, Result<(), OutOfBudget>) {
        let (to_beat, mut best) = (self.machine.translate(known).map_or(u32::MAX, |(cost, _)| cost), None);
        let result = search::cheapest(pieces, &self.machine, to_beat, clock, &mut best);
        (best.map_or_else(|| known.to_vec(), merged), result)
    }

    /// The cheapest way to make some turns. A face that the robot cannot turn is turned by way of the other five.
    pub(crate) fn plan(&self, cube: &Cube, turns: &[Turn]) -> Option<Plan> {
        let possible = |&turn: &Turn| if self.machine.can_make(turn) { vec![turn] } else { detour(turn) };
        let (_, actions) = self.machine.translate(&merged(turns.iter().flat_map(possible).collect()))?;
        let actions: Vec<_> = actions.into_iter().map(|action| &self.description.actions[action]).collect();
        let overlapping = actions.chunk_by(|one, other| {
            one.together.is_some() && one.together == other.together && one.token != other.token
        });
        let seconds: f64 = overlapping
            .flat_map(|run| run.chunks(2))
            .map(|pair| pair.iter().fold(0.0, |most, action| action.seconds.max(most)))
            .sum();
        let tokens: Vec<String> =
            actions.iter().map(|action| action.token.clone()).filter(|token| !token.is_empty()).collect();
        Some(Plan {
            robot: self.description.name.clone(),
            start: [Face::U, Face::F].map(|face| cube.turned(&self.held).centre(face)),
            program: tokens.join(self.description.separator.as_deref().unwrap_or(" ")),
            actions: tokens,
            count: actions.iter().map(|action| action.count()).sum(),
            seconds: (100.0 * seconds).round().abs() / 100.0,
        })
    }
}

/// A turn made with the other five faces: the layer is swapped with the opposite one, turned there, and swapped back.
fn detour(turn: Turn) -> Vec<Turn> {
    let [side, other] = [3, 6].map(|step| (turn / 3 * 3 + step) % 9);
    let swap = [side, undoing(side + 9), other + 1, other + 10, side, undoing(side + 9)];
    let ways = (0..TURNS).map(|middle| [&swap[..], &[middle], &swap].concat());
    ways.into_iter()
        .find(|way| Pieces::solved().after(way.iter().copied()) == TURNED[turn])
        .unwrap_or_else(|| unreachable!("{} has a detour", as_move(turn)))
}
