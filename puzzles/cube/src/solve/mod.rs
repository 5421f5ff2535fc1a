//! The ways to solve a cube.

mod beginner;

use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::{Action, Reason, Search, Step};

use crate::{Cube, Instruction, Solution};

/// How to solve a cube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Method {
    /// layer by layer, as people learn it (default)
    #[default]
    Beginner,
}

/// The options of solving a cube.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct SolveOptions {
    /// How to solve
    pub method: Method,
}

impl From<Method> for SolveOptions {
    fn from(method: Method) -> Self {
        Self { method }
    }
}

pub(crate) fn solve(cube: &Cube, method: Method, search: &mut Search<'_>) -> Solution {
    let solution = match method {
        Method::Beginner => beginner::solve(cube),
    };
    for stage in &solution.stages {
        for Instruction { moves, text } in &stage.instructions {
            search
                .trace(|| Step::new(Action::Advance, 0, Reason::new(stage.name, format!("{moves}: {text}"))));
        }
    }
    search.trace(|| Step::new(Action::Solution, 0, Reason::new("solution", "each face is of one colour")));
    solution
}
