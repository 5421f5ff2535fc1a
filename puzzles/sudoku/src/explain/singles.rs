//! A value with one place left, or a cell with one value.

use unriddle_core::reasoning::Technique;
use unriddle_core::wording::list;
use unriddle_csp::latin::{Latin, LatinBoard, is_single};
use unriddle_csp::probing::each_unit;
use unriddle_csp::tutor::Rationale;

use super::deduction::Effect;
use super::houses::has_only_boxes;
use super::{Deduction, Scan};

pub(super) const LAST_VALUE: Technique = Technique::new(
    "last value",
    10,
    "A row, column or box has one empty cell, which takes the number that it lacks.",
)
.also(&["full house", "last digit", "last free cell", "single"]);
pub(crate) const HIDDEN_SINGLE: Technique =
    Technique::new("hidden single", 12, "A number fits in only one cell of a row, column or box.")
        .also(&["unique candidate", "single"]);
pub(crate) const NAKED_SINGLE: Technique = Technique::new(
    "naked single",
    23,
    "Only one number fits in a cell, because its row, column and box rule out all the others.",
)
.also(&["sole candidate", "obvious single", "single"]);

/// How much harder a hidden single is in a line than in a box, in tenths.
pub(crate) const IN_A_LINE: usize = 3;

pub(super) fn hidden(scan: Scan<'_>) -> Option<Deduction> {
    let (latin, lines) = (scan.latin, 2 * scan.latin.size);
    let single_in = |house: usize| {
        (latin.group(house, 0)..latin.group(house + 1, 0)).find(|&group| is_single(scan.groups[group]))
    };
    let nearly_full = (0..latin.house_count()).filter(|&house| latin.is_nearly_full(scan.board, house));
    (nearly_full.rev().find_map(single_in).map(|group| single(scan, &LAST_VALUE, group)))
        .or_else(|| {
            (lines..latin.house_count()).find_map(single_in).map(|group| single(scan, &HIDDEN_SINGLE, group))
        })
        .or_else(|| {
            (0..lines)
                .find_map(single_in)
                .map(|group| single(scan, &HIDDEN_SINGLE, group).rated(HIDDEN_SINGLE.plus(IN_A_LINE)))
        })
}

pub(super) fn naked(scan: Scan<'_>) -> Option<Deduction> {
    (0..scan.latin.area())
        .find(|&cell| is_single(scan.groups[cell]))
        .map(|cell| single(scan, &NAKED_SINGLE, cell))
}

/// Every single, under each name that it has.
pub(super) fn all(scan: Scan<'_>) -> Vec<Deduction> {
    let latin = scan.latin;
    let singles = |groups: std::ops::Range<usize>| groups.filter(|&group| is_single(scan.groups[group]));
    let hidden = (0..latin.house_count()).flat_map(|house| {
        singles(latin.group(house, 0)..latin.group(house + 1, 0)).map(move |group| match house {
            _ if latin.is_nearly_full(scan.board, house) => single(scan, &LAST_VALUE, group),
            _ if house < 2 * latin.size => {
                single(scan, &HIDDEN_SINGLE, group).rated(HIDDEN_SINGLE.plus(IN_A_LINE))
            }
            _ => single(scan, &HIDDEN_SINGLE, group),
        })
    });
    hidden.chain(singles(0..latin.area()).map(|cell| single(scan, &NAKED_SINGLE, cell))).collect()
}

fn single(scan: Scan<'_>, technique: &'static Technique, group: usize) -> Deduction {
    let effect = Effect::Place(scan.latin.first(group, scan.groups[group]));
    Deduction::new(scan, technique, effect, [group], move |latin, board| tell(latin, board, group))
}

/// Where placed numbers alone make a single, the sentence says which.
fn tell(latin: &Latin<'_>, board: &LatinBoard, group: usize) -> Rationale {
    let mut rationale = latin.tell_single(board, group);
    match latin.house_and_value(group) {
        _ if rationale.keys.is_empty() => {}
        Some((_, value)) => {
            let (value, blockers) = (latin.say_value(value), list(&rationale.keys, "or"));
            rationale.reason += &format!(": each other empty cell there sees the {value} in {blockers}");
        }
        None => {
            let others = latin.say_values(!board.groups[group] & ((1 << latin.size) - 1), "and");
            let (cell, cage) =
                (latin.frame.cell(group), latin.mates(group).next().map(|_| "its cage".to_owned()));
            rationale.reason = if has_only_boxes(latin) && cage.is_none() {
                format!("the row, column and box of {cell} already have {others}")
            } else {
                let named = each_unit(latin.house_bits(group)).skip(2).map(|house| latin.say_house(house));
                let houses =
                    ["its row".to_owned(), "its column".to_owned()].into_iter().chain(named).chain(cage);
                format!("{cell} already sees {others} in {}", list(houses, "and"))
            };
        }
    }
    rationale
}
