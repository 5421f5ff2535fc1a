//! The techniques of a killer's cages, and what adds to their ratings.

use unriddle_core::reasoning::{Rating, Technique};

use crate::sums::Sum;

pub(crate) const LAST_IN_A_CAGE: Technique =
    Technique::new("last in a cage", 10, "A cage has one empty cell, which takes what its sum lacks.");
pub(crate) const RULE_OF_45: Technique = Technique::new(
    "rule of 45",
    13,
    "Each row, column and box of a 9×9 grid adds up to 45, and each of a 6×6 grid to 21. Compare one, or several together, with the cages there. If just one empty cell is left over or sticks out, the difference gives it.",
)
.also(&["45 rule", "innies and outies"]);
pub(crate) const CAGE_SINGLE: Technique = Technique::new(
    "cage single",
    14,
    "Few numbers can make a cage's sum, and one of its cells already sees all of those but one.",
);
pub(crate) const COMBINATIONS: Technique = Technique::new(
    "cage combinations",
    14,
    "List the sets of different numbers that make a cage's sum. Its cells can hold no other number.",
)
.also(&["killer combinations"]);
pub(crate) const INSIDE: Technique = Technique::new(
    "cage in a house",
    15,
    "A cage has one combination and lies in one row, column or box, so no other cell there can have those numbers.",
)
.also(&["cage inside a house"]);
pub(crate) const ARRANGEMENTS: Technique = Technique::new(
    "cage arrangements",
    18,
    "A cell cannot hold a number that leaves the other cells of its cage no way to make up the sum from their candidates.",
);
pub(crate) const INNIES: Technique = Technique::new(
    "innies",
    21,
    "Take the cages that lie wholly inside some rows, columns or boxes from the total of those. The cells that are left over add up to the rest, like a cage of their own.",
)
.also(&["innies and outies"]);
pub(crate) const OUTIES: Technique = Technique::new(
    "outies",
    21,
    "Take the total of some rows, columns or boxes from that of the cages that cover them. The cells that stick out add up to the rest.",
)
.also(&["innies and outies"]);
pub(crate) const REQUIRED: Technique = Technique::new(
    "required value",
    24,
    "Every combination of a cage has the same number. A cell that sees all its places in the cage cannot have it.",
)
.also(&["cage/unit overlap"]);
pub(crate) const NO_REPEATS: Technique = Technique::new(
    "no repeats in a cage",
    26,
    "A row, column or box must have a number in one cage, so the rest of that cage cannot have it.",
);
pub(crate) const DIFFERENCE: Technique = Technique::new(
    "innie-outie difference",
    29,
    "Some cages cover some rows, columns or boxes, but for a few cells that are left over and a few that stick out. The totals give the difference between those.",
);
pub(crate) const LOCKED: Technique = Technique::new(
    "locked in a cage",
    30,
    "A row, column or box must have a number in one cage, which rules out the cage's combinations that lack it.",
);
pub(crate) const CLASH: Technique = Technique::new(
    "clashing combinations",
    36,
    "Two cages in one row, column or box, or a cage and a cell, cannot share a number. That rules out some combinations, and what the two always use between them can go nowhere else there.",
)
.also(&["killer pair"]);

pub(crate) const ALL: [&Technique; 13] = [
    &LAST_IN_A_CAGE,
    &RULE_OF_45,
    &CAGE_SINGLE,
    &COMBINATIONS,
    &INSIDE,
    &ARRANGEMENTS,
    &INNIES,
    &OUTIES,
    &REQUIRED,
    &NO_REPEATS,
    &DIFFERENCE,
    &LOCKED,
    &CLASH,
];

/// The most empty cells of a sum from the rule of 45 that is put to use.
pub(super) const MOST_LEFT_OVER: usize = 6;

/// Trying the candidates of so many empty cells against their sum.
pub(super) fn of_arranging(sum: &Sum, open: usize) -> (&'static Technique, Rating) {
    let (houses, is_mixed) = (sum.houses.count_ones() as usize, sum.minus != 0);
    let (technique, tenths) = match (houses, open) {
        (0, ..=1) => (&LAST_IN_A_CAGE, 0),
        (0, _) => (&ARRANGEMENTS, [0, 4, 10, 16][open.min(5) - 2]),
        (_, ..=1) => (&RULE_OF_45, [0, 3, 5, 9][houses.min(4) - 1] + 3 * usize::from(is_mixed)),
        _ => {
            let one_sided = if sum.is_outside { &OUTIES } else { &INNIES };
            let for_cells = [0, 6, 14, 24, 32][open.min(MOST_LEFT_OVER) - 2];
            (if is_mixed { &DIFFERENCE } else { one_sided }, for_cells + 2 * (houses.min(4) - 1))
        }
    };
    (technique, technique.plus(tenths))
}

/// What it adds to the rule of 45, in tenths, that several numbers must be taken from what it leaves.
pub(super) fn for_entries(sum: &Sum, open: usize) -> usize {
    if sum.houses != 0 && open == 1 && sum.cells().count_ones() > 3 { 3 } else { 0 }
}

/// What listing so many combinations adds, in tenths.
pub(super) fn for_listing(combinations: usize) -> usize {
    match combinations {
        ..=1 => 0,
        2..=4 => 1,
        _ => 4,
    }
}

/// The most tenths that a use adds to the rating of its method and its number of cells.
pub(super) const MOST_SURCHARGE: u16 = 4;
