//! The values of one board, as its player speaks of them and sees them.

use unriddle_core::reasoning::Style;
use unriddle_core::{Cell, symbol};
use unriddle_scene::{Ink, Shape, Sign};

use crate::Domain;

/// What the player puts in the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    /// The numbers from 1 to this.
    Numbers(u8),
    /// 0 and 1, as the values 1 and 2.
    Bits,
    /// A sun and a moon, as the values 1 and 2.
    SunsAndMoons,
    /// A mark, as the value 1, or else nothing, as 0.
    Marks(Sign),
}

impl Alphabet {
    /// The largest value.
    pub fn largest(self) -> u8 {
        match self {
            Self::Numbers(largest) => largest,
            Self::Bits | Self::SunsAndMoons => 2,
            Self::Marks(_) => 1,
        }
    }

    /// What a cell may hold in a solution.
    pub fn domain(self) -> Domain {
        let values = Domain::up_to(self.largest().into());
        if self.mark().is_some() { values | Domain::only(0) } else { values }
    }

    /// The mark, if a solution has one in only some cells.
    pub fn mark(self) -> Option<Sign> {
        if let Self::Marks(sign) = self { Some(sign) } else { None }
    }

    /// Whether a cell has more than two possibilities, so that a player notes those that are left.
    pub fn has_notes(self) -> bool {
        matches!(self, Self::Numbers(_))
    }

    /// What is to be placed, such as a "number" or a "star".
    pub fn noun(self) -> &'static str {
        match self {
            Self::Numbers(_) => "number",
            Self::Bits => "digit",
            Self::SunsAndMoons => "symbol",
            Self::Marks(Sign::Queen) => "queen",
            Self::Marks(Sign::Filled) => "filled cell",
            Self::Marks(_) => "star",
        }
    }

    /// One value: "5", "sun" or "star".
    pub fn name(self, value: u8, style: &Style) -> String {
        match self {
            Self::Numbers(_) => style.spell(value),
            Self::Bits => (value - 1).to_string(),
            Self::SunsAndMoons => if value == 1 { "sun" } else { "moon" }.to_owned(),
            Self::Marks(_) => self.noun().to_owned(),
        }
    }

    /// What completes "r1c2 is …": "5", "a sun", "a star", "filled" or "empty".
    pub fn predicate(self, value: u8, style: &Style) -> String {
        match (self, value) {
            (_, 0) => "empty".to_owned(),
            (Self::Numbers(_) | Self::Bits, _) => self.name(value, style),
            (Self::Marks(Sign::Filled), _) => "filled".to_owned(),
            _ => format!("a {}", self.name(value, style)),
        }
    }

    /// What completes "r1c2 and r1c3 are …".
    pub fn plural_predicate(self, value: u8, style: &Style) -> String {
        match (self, value) {
            (_, 0) | (Self::Numbers(_) | Self::Bits | Self::Marks(Sign::Filled), _) => {
                self.predicate(value, style)
            }
            _ => format!("{}s", self.name(value, style)),
        }
    }

    /// A value in a cell as a step lists it. The absence of a mark is never placed or ruled out.
    pub fn fact(self, cell: Cell, value: u8) -> Option<[usize; 3]> {
        let number = value.checked_sub(1)? + u8::from(!matches!(self, Self::Bits | Self::SunsAndMoons));
        Some([cell.row, cell.column, number.into()])
    }

    /// The value that a step's number stands for, if there is one.
    pub fn numbered(self, number: usize) -> Option<u8> {
        (1..=self.largest()).find(|&value| self.fact(Cell::new(0, 0), value) == Some([0, 0, number]))
    }

    /// Words that were written for stars, for a player who places queens.
    pub fn reword(self, text: &str) -> String {
        if self == Self::Marks(Sign::Queen) { text.replace("star", self.noun()) } else { text.to_owned() }
    }

    /// A value in a cell of a scene. The 0 of marks is a cross.
    pub fn shape(self, at: Cell, value: u8, ink: Ink) -> Shape {
        match self {
            Self::Numbers(_) => Shape::Text(at, symbol(value).to_string(), ink),
            Self::Bits => Shape::Text(at, (value - 1).to_string(), ink),
            Self::SunsAndMoons => Shape::Mark(at, if value == 1 { Sign::Sun } else { Sign::Moon }, ink),
            Self::Marks(sign) => Shape::Mark(at, if value == 0 { Sign::Cross } else { sign }, ink),
        }
    }
}
