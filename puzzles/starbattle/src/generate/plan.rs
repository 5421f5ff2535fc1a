//! What is settled before any region is drawn.

/// What holds of the regions throughout.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub size: usize,
    pub stars: usize,
    pub is_symmetric: bool,
    /// Whether only the easiest steps are allowed. They start from a region that has little room, or lies in one line.
    pub needs_easy_start: bool,
}

impl Plan {
    /// A region with room for nothing but its stars gives them away.
    pub fn least_area(self) -> u8 {
        2 * self.stars as u8 - u8::from(self.needs_easy_start)
    }

    /// The cell that a symmetric plan pairs with this one.
    pub fn opposite(self, cell: u8) -> Option<u8> {
        self.is_symmetric.then(|| 17 * (self.size as u8 + 1) - cell)
    }
}
