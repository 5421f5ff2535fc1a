//! A robot with a cube in it, as a graph. A *stance* is a state of the mechanism and a way that the cube lies.

use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::wording::quoted;
use unriddle_core::{Code, Error};

use super::file::{Action, Description};
use super::routes::{Edge, Routes};
use crate::pieces::{Pieces, TURNED, TURNS, Turn};
use crate::{Colour, Cube, Face, Moves};

const MOST_STATES: usize = 32;
/// Costs are in hundredths, of a second or of an action.
const UNIT: u32 = 100;

/// What a robot's plan has as little of as can be found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Minimise {
    /// the number of the robot's actions (default)
    #[default]
    Actions,
    /// the time that they take
    Seconds,
}

pub(super) struct Machine {
    pub forwards: Routes,
    pub backwards: Routes,
    /// The stances in which the robot may stop. It starts in stance 0.
    pub ends: Vec<usize>,
    pub frames: Vec<Frame>,
}

/// The renaming of the cube's sides that makes the first way to lie into another. It changes nothing for the robot.
pub(super) struct Frame {
    /// What each way becomes.
    pub ways: Vec<usize>,
    /// The way, and the turn, that each one comes from.
    pub old_ways: Vec<usize>,
    pub old_turns: [Turn; TURNS],
}

impl Frame {
    fn new(way: &Cube, all: &[Cube]) -> Self {
        let renamed = |colour: Colour| all[0].home(colour).map_or(colour, |face| way.centre(face));
        let ways: Vec<usize> = all
            .iter()
            .flat_map(|old| all.iter().position(|new| new.stickers == old.stickers.map(renamed)))
            .collect();
        let old_face =
            |face: usize| Colour::ALL.iter().position(|&old| renamed(old) as usize == face).unwrap_or(face);
        Self {
            old_ways: (0..ways.len()).flat_map(|new| ways.iter().position(|&way| way == new)).collect(),
            old_turns: std::array::from_fn(|turn| 3 * old_face(turn / 3) + turn % 3),
            ways,
        }
    }
}

/// What an action does to a cube that lies in some way: how it lies then, and which turn it has had.
fn effect(action: &Action, lying: &Cube) -> Result<(Cube, Option<Turn>), Error> {
    let after = lying.turned(&action.moves);
    let whole = Cube { stickers: std::array::from_fn(|sticker| after.stickers[sticker / 9 * 9 + 4]) };
    match TURNED.iter().position(|turned| *turned == Pieces::of(&after)) {
        // The colours of a solved cube are in the order of its faces.
        Some(turn) => Ok((whole, Some(3 * after.centre(Face::ALL[turn / 3]) as usize + turn % 3))),
        None if after.is_solved() => Ok((whole, None)),
        None => Err(Code::BadConfig
            .error(format!("the robot's action {} turns more than one face", quoted(&action.token)))
            .with_advice("give each face an action of its own, and mark those that overlap with `together`")),
    }
}

fn number_of<T: PartialEq>(item: T, all: &mut Vec<T>) -> usize {
    all.iter().position(|known| *known == item).unwrap_or_else(|| {
        all.push(item);
        all.len() - 1
    })
}

impl Machine {
    /// `held` turns the cube from how the user describes it to how the robot starts with it.
    pub fn new(robot: &Description, held: &Moves, minimise: Minimise) -> Result<Self, Error> {
        let (mut states, mut ways) = (vec![robot.start.clone()], vec![Cube::solved().turned(held)]);
        let (mut moved, mut effects) = (Vec::<Vec<_>>::new(), Vec::new());
        while let Some(state) = states.get(moved.len()).cloned() {
            if states.len() > MOST_STATES {
                return Err(Code::BadConfig
                    .error(format!("the robot has more than {MOST_STATES} states"))
                    .with_advice("limit each part that `add` changes with `when`"));
            }
            moved.push(
                robot
                    .actions
                    .iter()
                    .map(|action| Some(number_of(action.after(&state)?, &mut states)))
                    .collect(),
            );
        }
        while let Some(way) = ways.get(effects.len()).cloned() {
            let each = robot
                .actions
                .iter()
                .map(|action| effect(action, &way).map(|(way, turn)| (number_of(way, &mut ways), turn)));
            effects.push(each.collect::<Result<Vec<_>, _>>()?);
        }
        let stances = states.len() * ways.len();
        let [mut forwards, mut backwards] = [vec![Vec::new(); stances], vec![Vec::new(); stances]];
        for (index, action) in robot.actions.iter().enumerate() {
            let cost = match minimise {
                Minimise::Actions => UNIT * action.count(),
                Minimise::Seconds => (f64::from(UNIT) * action.seconds).round() as u32,
            };
            for from in 0..stances {
                let (Some(state), (way, turn)) =
                    (moved[from / ways.len()][index], effects[from % ways.len()][index])
                else {
                    continue;
                };
                let edge = Edge { to: state * ways.len() + way, action: index, cost, turn };
                forwards[from].push(edge);
                backwards[edge.to].push(Edge { to: from, ..edge });
            }
        }
        let is_end = |stance: &usize| {
            robot.end.iter().all(|(part, value)| states[stance / ways.len()][part] == *value)
        };
        let [forwards, backwards] = [forwards, backwards].map(|edges| Routes::new(&edges, ways.len()));
        let frames = ways.iter().map(|way| Frame::new(way, &ways)).collect();
        Ok(Self { forwards, backwards, frames, ends: (0..stances).filter(is_end).collect() })
    }

    pub fn can_make(&self, turn: Turn) -> bool {
        !self.forwards.legs[0][turn].is_empty()
    }
}
