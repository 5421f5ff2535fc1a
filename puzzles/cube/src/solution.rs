//! A way to solve a cube, in named stages.

use serde::Serialize;
use serde_json::json;
use unriddle_core::wording::counted;
use unriddle_core::{Facts, facts};

use crate::Moves;

/// A few moves with one purpose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Instruction {
    /// The moves.
    pub moves: Moves,
    /// What they are for.
    pub text: String,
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
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The stages in order, each with its moves as they are taught.
    pub stages: Vec<Stage>,
}

impl Solution {
    /// All the moves, with neighbouring turns merged.
    pub fn moves(&self) -> Moves {
        let instructions = self.stages.iter().flat_map(|stage| &stage.instructions);
        instructions.flat_map(|instruction| instruction.moves.as_slice()).copied().collect::<Moves>().merged()
    }

    pub(crate) fn facts(&self) -> Facts {
        let moves = self.moves();
        facts([("moves", json!(moves)), ("length", json!(moves.turns())), ("stages", json!(self.stages))])
    }

    pub(crate) fn prose(&self) -> Vec<String> {
        if self.stages.is_empty() {
            return vec!["The cube is solved already.".to_owned()];
        }
        let mut lines = Vec::new();
        for (number, Stage { name, instructions }) in (1..).zip(&self.stages) {
            lines.push(format!(
                "{number}. {name}{}",
                if instructions.is_empty() { ": done already" } else { "" }
            ));
            let width =
                instructions.iter().map(|instruction| instruction.moves.to_string().len()).max().unwrap_or(0);
            lines.extend(
                instructions.iter().map(|Instruction { moves, text }| format!("   {moves:width$}  {text}")),
            );
        }
        let moves = self.moves();
        lines.push(String::new());
        lines.push("R turns the right face clockwise, R' back and R2 by half. x, y, z turn the whole cube like R, U, F.".to_owned());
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
