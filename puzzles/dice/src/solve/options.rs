//! What the user may choose about solving.

use schemars::JsonSchema;
use serde::Deserialize;

/// How to look for a placement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Method {
    /// bipartite matching, which meets no dead ends (default)
    #[default]
    #[schemars(title = "Matching")]
    Matching,
    /// die by die, then face, then position
    #[schemars(title = "Backtracking")]
    Backtrack,
}

/// Which solutions a list takes for the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Distinct {
    /// equal faces of one die
    Faces,
    /// equal letters that swap their dice
    Letters,
    /// either
    Both,
}

impl Distinct {
    pub(super) fn merges_faces(distinct: Option<Self>) -> bool {
        matches!(distinct, Some(Self::Faces | Self::Both))
    }

    pub(super) fn merges_letters(distinct: Option<Self>) -> bool {
        matches!(distinct, Some(Self::Letters | Self::Both))
    }
}

/// The options of solving letter dice.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct SolveOptions {
    /// How to search
    pub method: Method,
    /// When listing all, leave out solutions that differ only by this
    pub distinct: Option<Distinct>,
}

impl From<Method> for SolveOptions {
    fn from(method: Method) -> Self {
        Self { method, distinct: None }
    }
}
