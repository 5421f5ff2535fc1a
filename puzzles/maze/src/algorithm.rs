//! The algorithms that make mazes, which settings and config files name.

use std::fmt;

use schemars::JsonSchema;
use serde::Deserialize;

/// How a maze is carved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Algorithm {
    /// long winding corridors and few dead ends (default, without a grade)
    #[default]
    Backtracker,
    /// many short dead ends, spreading from one cell
    Prim,
    /// many short dead ends, evenly spread
    Kruskal,
    /// every maze equally likely (default with a grade)
    Wilson,
    /// every maze equally likely, and slower
    AldousBroder,
    /// row by row; squares only
    Eller,
    /// long corridors, like the backtracker's
    HuntAndKill,
    /// halfway between the backtracker and Prim
    GrowingTree,
    /// recursive division, with long straight walls; squares only
    Division,
    /// row by row, with the last row one corridor; squares only
    Sidewinder,
    /// row by row, with the last row and column corridors; squares only
    BinaryTree,
}

impl Algorithm {
    /// All of them.
    pub const ALL: &[Self] = &[
        Self::Backtracker,
        Self::Prim,
        Self::Kruskal,
        Self::Wilson,
        Self::AldousBroder,
        Self::Eller,
        Self::HuntAndKill,
        Self::GrowingTree,
        Self::Division,
        Self::Sidewinder,
        Self::BinaryTree,
    ];

    /// Whether it works along straight rows and columns.
    pub(crate) fn needs_squares(self) -> bool {
        matches!(self, Self::Eller | Self::Division | Self::Sidewinder | Self::BinaryTree)
    }
}

/// Its name as an option.
impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = format!("{self:?}").chars().fold(String::new(), |mut name, letter| {
            name.extend((letter.is_uppercase() && !name.is_empty()).then_some('-'));
            name + &letter.to_lowercase().to_string()
        });
        f.write_str(&words)
    }
}
