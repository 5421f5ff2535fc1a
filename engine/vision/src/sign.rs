//! What a cell can show.

use std::fmt;

/// What the glyph model can tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// Nothing, or only dirt.
    Blank,
    /// A number from 0 to 16.
    Number(u8),
    /// A capital from A, which is 0, to P.
    Letter(u8),
    /// Nothing but small pencil notes.
    Notes,
    /// A star or a crown.
    Star,
    /// A cross or a dot.
    Cross,
    /// Anything else.
    Other,
}

impl Sign {
    /// How many signs there are.
    pub const COUNT: usize = 38;

    /// Its place among the model's outputs.
    pub const fn class(self) -> usize {
        match self {
            Self::Blank => 0,
            Self::Number(0) => 17,
            Self::Number(number) => number as usize,
            Self::Letter(letter) => 18 + letter as usize,
            Self::Notes => 34,
            Self::Star => 35,
            Self::Cross => 36,
            Self::Other => 37,
        }
    }

    /// Every sign.
    pub fn all() -> impl Iterator<Item = Self> {
        let others = [Self::Blank, Self::Notes, Self::Star, Self::Cross, Self::Other];
        (0..=16).map(Self::Number).chain((0..16).map(Self::Letter)).chain(others)
    }
}

impl fmt::Display for Sign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Letter(letter) => write!(f, "{}", char::from(b'A' + letter)),
            _ => f.write_str(&format!("{self:?}").to_lowercase()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_class_is_one_sign() {
        let mut classes: Vec<usize> = Sign::all().map(Sign::class).collect();
        classes.sort_unstable();
        assert_eq!(classes, Vec::from_iter(0..Sign::COUNT));
    }
}
