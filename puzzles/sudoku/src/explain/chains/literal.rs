//! A candidate, or its denial.

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Literal(u16);

impl Literal {
    #[inline]
    pub fn new(candidate: usize, holds: bool) -> Self {
        Self((2 * candidate + usize::from(holds)) as u16)
    }

    #[inline]
    pub fn candidate(self) -> usize {
        self.index() / 2
    }

    #[inline]
    pub fn holds(self) -> bool {
        self.0 & 1 == 1
    }

    /// Its place in a table with two entries for each candidate.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl std::ops::Not for Literal {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
