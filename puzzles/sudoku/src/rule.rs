//! The rules that a Sudoku may have beyond the plain ones.

use std::ops::RangeInclusive;

use unriddle_core::Grid;
use unriddle_grid::{Board, Clue};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    Killer,
    Jigsaw,
    Diagonal,
    Windoku,
}

impl Rule {
    pub const ALL: [Self; 4] = [Self::Killer, Self::Jigsaw, Self::Diagonal, Self::Windoku];

    pub fn name(self) -> &'static str {
        ["killer", "jigsaw", "diagonal", "windoku"][self as usize]
    }

    /// How many rows a puzzle with it may have.
    pub fn sizes(self) -> RangeInclusive<usize> {
        match self {
            Self::Killer => 4..=9,
            Self::Jigsaw => 4..=12,
            Self::Diagonal => 4..=16,
            Self::Windoku => 9..=9,
        }
    }

    /// What its clues are called.
    pub fn clues(self) -> &'static str {
        ["cages", "regions", "diagonals", "windows"][self as usize]
    }

    /// The rule that a word in lower case stands for.
    pub fn named(word: &str) -> Option<Self> {
        match word {
            "killer" | "cage" | "sumdoku" | "samunamupure" => Some(Self::Killer),
            "jigsaw" | "region" | "irregular" | "squiggly" | "nonomino" | "geometric" => Some(Self::Jigsaw),
            "diagonal" | "diagonale" | "x" => Some(Self::Diagonal),
            "windoku" | "window" | "hyper" | "nrc" => Some(Self::Windoku),
            _ => None,
        }
    }

    /// Its clue, if that is the same in every puzzle.
    pub fn fixed_clue(self) -> Option<Clue> {
        match self {
            Self::Killer | Self::Jigsaw => None,
            Self::Diagonal => Some(Clue::Diagonals),
            Self::Windoku => Some(Clue::Windows),
        }
    }

    pub fn is_in(self, clues: &[Clue]) -> bool {
        clues.iter().any(|clue| match self {
            Self::Killer => matches!(clue, Clue::Cage(_)),
            Self::Jigsaw => matches!(clue, Clue::Regions(_)),
            Self::Diagonal | Self::Windoku => self.fixed_clue().as_ref() == Some(clue),
        })
    }

    pub fn all_in(board: &Board) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|rule| rule.is_in(&board.clues))
    }
}

/// A map with its regions named from A, in reading order.
pub(crate) fn lettered(map: &Grid) -> Grid {
    let (mut letters, mut next) = ([0; 256], b'A');
    for &name in map.values() {
        if letters[usize::from(name)] == 0 {
            (letters[usize::from(name)], next) = (next, next + 1);
        }
    }
    Grid::from_fn(map.size(), |cell| letters[usize::from(map[cell])])
}
