//! A way to solve a cube, in named stages.

use serde::Serialize;
use serde_json::json;
use unriddle_core::wording::counted;
use unriddle_core::{Facts, facts};

use crate::{Colour, Cube, Moves, Plan};

pub(crate) const NOTATION: &str = "R turns the right face clockwise, R' back and R2 by half.";

/// A few moves with one purpose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Instruction {
    /// The moves.
    pub moves: Moves,
    /// What they are for.
    pub text: String,
    /// Whether this completes one piece, or one algorithm of the last layer.
    #[serde(skip)]
    pub(crate) ends_step: bool,
    /// The colours of the piece that this is about.
    #[serde(skip)]
    pub(crate) piece: Vec<Colour>,
}

impl Instruction {
    pub(crate) fn new(moves: Moves, text: &str) -> Self {
        Self { moves, text: text.to_owned(), ends_step: false, piece: Vec::new() }
    }
}

/// One stage of a method, such as the white cross.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Stage {
    /// Its name.
    pub name: &'static str,
    /// What to do. Empty if the stage is done already.
    pub instructions: Vec<Instruction>,
}

/// Moves that solve a cube as it is held.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// The stages in order, each with its moves as they are taught.
    pub stages: Vec<Stage>,
    /// From a search: no solution has fewer turns than this.
    pub lower_bound: Option<usize>,
    /// What the moves reach, if not the solved cube.
    pub pattern: Option<Cube>,
    /// Whether time ran out during the search for a better solution.
    pub is_cut_short: bool,
    /// What a robot is to do, if one was named.
    pub plan: Option<Plan>,
}

impl Solution {
    /// All the moves, with neighbouring turns merged.
    pub fn moves(&self) -> Moves {
        let instructions = self.stages.iter().flat_map(|stage| &stage.instructions);
        instructions.flat_map(|instruction| instruction.moves.as_slice()).copied().collect::<Moves>().merged()
    }

    pub(crate) fn facts(&self) -> Facts {
        let moves = self.moves();
        let mut all = facts([
            ("moves", json!(moves)),
            ("length", json!(moves.turns())),
            ("stages", json!(self.stages)),
        ]);
        all.extend(self.lower_bound.into_iter().flat_map(|bound| {
            facts([("optimal", json!(bound == moves.turns())), ("lower_bound", json!(bound))])
        }));
        all.extend(json!(self.plan).as_object().cloned().unwrap_or_default());
        all
    }

    pub(crate) fn line(&self) -> String {
        self.plan.as_ref().map_or_else(|| self.moves().to_string(), |plan| plan.program.clone())
    }

    pub(crate) fn shortfall(&self) -> Option<String> {
        let (turns, bound) = (self.moves().turns(), self.lower_bound.unwrap_or(0));
        self.is_cut_short.then(|| {
            format!(
                "out of time: the best solution so far has {turns} turns, and none has fewer than {bound}"
            )
        })
    }

    pub(crate) fn prose(&self) -> Vec<String> {
        let (moves, goal) = (self.moves(), if self.pattern.is_some() { "in the pattern" } else { "solved" });
        let mut lines = match self.lower_bound {
            _ if self.stages.is_empty() => return vec![format!("The cube is {goal} already.")],
            None => self.lessons(),
            Some(bound) => {
                let proof = if bound == moves.turns() { ", the fewest there are" } else { "" };
                vec![
                    NOTATION.to_owned(),
                    format!(
                        "Held as shown, the cube is {goal} after {}{proof}:",
                        counted(moves.turns(), "turn")
                    ),
                    moves.to_string(),
                ]
            }
        };
        if let Some(Plan { robot, start: [up, front], program, count, seconds, .. }) = &self.plan {
            let time = if *seconds > 0.0 { format!(", in about {seconds:.1} s") } else { String::new() };
            let work = counted(count, "action") + &time;
            lines.extend([
                String::new(),
                format!("{robot}, starting with {up} up and {front} in front, takes {work}:"),
                program.clone(),
            ]);
        }
        lines
    }

    fn lessons(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (number, Stage { name, instructions }) in (1..).zip(&self.stages) {
            lines.push(format!(
                "{number}. {name}{}",
                if instructions.is_empty() { ": done already" } else { "" }
            ));
            let width =
                instructions.iter().map(|instruction| instruction.moves.to_string().len()).max().unwrap_or(0);
            lines.extend(
                instructions
                    .iter()
                    .map(|Instruction { moves, text, .. }| format!("   {moves:width$}  {text}")),
            );
        }
        let moves = self.moves();
        lines.push(String::new());
        lines.push(format!("{NOTATION} x, y, z turn the whole cube like R, U, F."));
        lines.push(format!(
            "All together, with neighbouring turns merged, that is {}:",
            counted(moves.turns(), "turn")
        ));
        lines.extend(
            moves.as_slice().chunks(25).map(|part| part.iter().copied().collect::<Moves>().to_string()),
        );
        lines
    }
}
