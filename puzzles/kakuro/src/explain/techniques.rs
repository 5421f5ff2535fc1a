//! The techniques, easiest first. Those that need no pencil marks come before those that note candidates.

use unriddle_core::reasoning::Technique;
use unriddle_csp::HouseTechniques;

pub const LAST_CELL: Technique =
    Technique::new("last cell", 10, "A run has one empty cell, which takes what is left of its sum.");
pub const UNIQUE_SUMS: Technique = Technique::new(
    "unique sums",
    11,
    "Some sums can be made in only one way, as 16 in two cells is 7+9. Where two of those cross and share one number, it goes there.",
)
.also(&["magic blocks"]);
pub const NAKED_SINGLE: Technique = HouseTechniques::USUAL.naked_single.rated(12);
pub const EXTREMES: Technique = Technique::new(
    "least and greatest",
    12,
    "A low sum crosses a high one, and the greatest number that the first can have is the least that the second can.",
);
pub const CROSSING: Technique = Technique::new(
    "crossing combinations",
    13,
    "List the ways to make the two sums that cross in a cell. Only one number is in both lists.",
);
pub const USABLE: Technique = Technique::new(
    "numbers of a sum",
    14,
    "A run's cells can have only the numbers that are in some way to make its sum. Note those as candidates.",
);
pub const REQUIRED: Technique = Technique::new(
    "required number",
    15,
    "Every way to make a sum has a certain number, and the crossing sums allow it in only one cell of the run.",
)
.also(&["hidden single"]);
pub const PAIR: Technique = Technique::new(
    "two cells left",
    16,
    "In a run with two empty cells, a candidate stays only if the other cell can have the rest of the sum.",
);
pub const BOUNDS: Technique = Technique::new(
    "least and greatest with candidates",
    22,
    "Add up the lowest candidates of a run's other cells, or the highest. What is left of the sum limits the last cell.",
);
pub const COMBINATIONS: Technique = Technique::new(
    "combinations left",
    26,
    "Drop each way to make a sum that needs a number which no cell can have, or that leaves a cell nothing. Only the numbers of the other ways stay.",
);
pub const NAKED_SUBSET: Technique = Technique::new(
    "naked subset",
    28,
    "Two, three or four cells of a run have only as many candidates between them, so no other cell there can have those.",
);
pub const AREA: Technique = Technique::new(
    "sums of an area",
    30,
    "Where a part of the grid joins the rest by one or two cells, compare the totals of its sums across and down. The difference lies in those cells.",
)
.also(&["innies and outies"]);
pub const HIDDEN_SUBSET: Technique = Technique::new(
    "hidden subset",
    32,
    "Two, three or four numbers that a run must have fit in only as many of its cells, so those cells can hold nothing else.",
);
pub const FILLINGS: Technique = Technique::new(
    "fillings of a run",
    34,
    "Try each way to make a sum against the candidates, cell by cell. A candidate that no filling uses is ruled out.",
);
