//! The user's own corrections to a reading.

use std::fmt;
use std::str::FromStr;

use unriddle_core::wording::quoted;
use unriddle_core::{Code, Error, Extent, Place, message, option_with, symbol, value_of};

/// Whose a mark is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Part of the puzzle.
    Given,
    /// Part of the player's attempt.
    Entry,
}

/// Which of the clues at a place is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    /// A cage's label.
    Label,
    /// The sign or the cage's border to the right of a cell.
    Right,
    /// The same below it.
    Below,
    /// Whether a cell is a block, and its sums.
    Block,
    /// The runs of a line.
    Runs,
    /// The region that a cell is in.
    Region,
}

impl Part {
    const ALL: [Self; 6] = [Self::Label, Self::Right, Self::Below, Self::Block, Self::Runs, Self::Region];

    pub fn name(self) -> &'static str {
        ["label", "right", "below", "block", "runs", "region"][self as usize]
    }
}

/// What the user says that one place of a picture shows.
///
/// As text it is `r3c4=7`. `:given` or `:entry` may follow, and on a page of several puzzles `2:` comes first.
/// `r3c4=[125]` gives the player's candidates, and `r3c4=12x:label` a clue.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fix {
    /// Which of the input's puzzles it is for, counted from 1.
    pub puzzle: Option<usize>,
    /// Where.
    pub place: Place,
    /// What is there, as the text form writes it.
    pub value: char,
    /// Whose it is, if that was misread too.
    pub role: Option<Role>,
    /// A bit for each value that is noted there. If there are any, the value is a blank.
    pub(crate) noted: u64,
    /// The clue that is meant instead of a value, and its text.
    pub(crate) clue: Option<(Part, String)>,
}

impl Fix {
    /// The candidates that are noted there, in order.
    pub fn candidates(&self) -> impl Iterator<Item = u8> + use<> {
        let noted = self.noted;
        (1..64).filter(move |value| noted >> value & 1 == 1)
    }

    /// Says why it cannot be applied.
    #[doc(hidden)]
    pub fn refusal(&self, why: impl fmt::Display) -> Error {
        Code::BadOption.error(message!(option_with("set", self), ": {why}"))
    }

    /// Says that its place is not on the board.
    pub(crate) fn outside(&self, extent: Extent) -> Error {
        self.refusal(format_args!("this {extent} puzzle has no {}", self.place))
    }
}

impl FromStr for Fix {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let parse = |text: &str| {
            let (place, value) = text.split_once('=')?;
            let (puzzle, place) = match place.split_once(':') {
                Some((number, place)) => {
                    (Some(number.trim().parse().ok().filter(|&number| number > 0)?), place)
                }
                None => (None, place),
            };
            let (row, column) = place
                .trim()
                .to_ascii_lowercase()
                .strip_prefix('r')?
                .split_once('c')
                .map(|(row, column)| (row.parse::<u8>(), column.parse::<u8>()))?;
            let place = Place::new(isize::from(row.ok()?) - 1, isize::from(column.ok()?) - 1);
            let clue = |part: Part| {
                let text = value.trim().strip_suffix(part.name())?.strip_suffix(':')?.trim();
                (!text.is_empty()).then(|| (part, text.to_owned()))
            };
            if let clue @ Some(_) = Part::ALL.into_iter().find_map(clue) {
                return Some(Self { puzzle, place, value: '.', role: None, noted: 0, clue });
            }
            let (mut value, mut noted) = (value.trim().chars(), 0);
            let (value, role) = match (value.next()?, value.as_str()) {
                ('[', list) => {
                    for candidate in list.strip_suffix(']')?.chars().filter(|&next| !", ".contains(next)) {
                        noted |= 1 << value_of(candidate).filter(|&value| value != 0)?;
                    }
                    ('.', None)
                }
                (value, "") => (value, None),
                (value, ":given") => (value, Some(Role::Given)),
                (value, ":entry") => (value, Some(Role::Entry)),
                _ => return None,
            };
            Some(Self { puzzle, place, value, role, noted, clue: None })
        };
        parse(text).ok_or_else(|| {
            Code::BadOption.error(format!(
                "{} is not a correction such as r3c4=7, r3c4=A for 10, r3c4=., r3c4=7:entry or r3c4=[125]; for a clue, end it with :label, :right, :below, :block, :runs or :region",
                quoted(text)
            ))
        })
    }
}

impl fmt::Display for Fix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let puzzle = self.puzzle.map(|number| format!("{number}:")).unwrap_or_default();
        if let Some((part, text)) = &self.clue {
            return write!(f, "{puzzle}{}={text}:{}", self.place, part.name());
        }
        let role = self.role.map_or("", |role| if role == Role::Given { ":given" } else { ":entry" });
        match self.candidates().map(symbol).collect::<String>() {
            noted if noted.is_empty() => write!(f, "{puzzle}{}={}{role}", self.place, self.value),
            noted => write!(f, "{puzzle}{}=[{noted}]", self.place),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn corrections_round_trip_and_nonsense_is_refused() {
        for text in [
            "r3c4=7",
            "r0c12=.",
            "2:r1c1=A:entry",
            "r9c9=*:given",
            "r3c4=[19A]",
            "r1c2=3::label",
            "r1c1==:right",
        ] {
            assert_eq!(text.parse::<Fix>().unwrap().to_string(), text);
        }
        assert_eq!("R0C2 = 3".parse::<Fix>().unwrap().place, Place::new(-1, 1));
        for text in [
            "",
            "r3c4",
            "r3c4=",
            "r3c4=12",
            "3,4=7",
            "0:r1c1=1",
            "r1c999=1",
            "r1c1=1:mine",
            "r1c1=:label",
            "r1c1=[12",
            "r1c1=[0]",
        ] {
            assert!(text.parse::<Fix>().is_err(), "{text}");
        }
    }
}
