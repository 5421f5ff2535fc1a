//! What the user may choose about solving a grid puzzle.

use schemars::JsonSchema;
use serde::Deserialize;

/// How to search a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Method {
    /// the first empty cell, with each value in order
    #[schemars(title = "Backtracking")]
    Backtrack,
    /// infer all that follows before each guess
    #[schemars(title = "Inferring first")]
    Infer,
}

/// The options of solving a grid puzzle.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct SolveOptions {
    /// Search in this way, and count nodes and retreats (default: the fastest solver, which infers)
    pub method: Option<Method>,
}

impl From<Method> for SolveOptions {
    fn from(method: Method) -> Self {
        Self { method: Some(method) }
    }
}
