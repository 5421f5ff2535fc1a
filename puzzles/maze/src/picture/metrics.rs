//! The measures that tell a maze from other drawings.

/// The least cleanness of a maze on plain paper.
pub(super) const CLEAN: f32 = 0.8;

#[derive(Clone, Copy, Debug)]
pub(super) struct Metrics {
    /// The length of the network's boundary, in cells.
    pub perimeter: f32,
    /// The network's share of the boundaries of all the spaces inside.
    pub unity: f32,
    /// The share of the ink inside, by its boundary, that is long enough to be wall.
    pub linework: f32,
    /// The network's boundary over the maze's own: about 1 for an empty frame.
    pub intricacy: f32,
    /// The share of the network that is reached without crossing a faint line or a crack.
    pub cleanness: f32,
    /// The share of the maze's boundary that no room opens onto.
    pub enclosure: f32,
    /// The share of the picture that the maze covers.
    pub cover: f32,
    /// The share of the maze that is near a wall. It is low where a frame round the page was taken for the border.
    pub fullness: f32,
}

impl Metrics {
    /// Whether faint lines are everywhere, as on squared paper. Then they shut nothing.
    pub fn is_ruled(&self) -> bool {
        self.cleanness < CLEAN
    }
}
