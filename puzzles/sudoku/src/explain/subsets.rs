//! Pairs, triples and quads, and the fish that are the same thing across lines.

use std::ops::ControlFlow;

use unriddle_core::reasoning::Technique;
use unriddle_csp::latin::{Confinement, Family, bits, is_single};
use unriddle_scene::Ink;

use super::deduction::Effect;
use super::{Deduction, Scan};

pub(crate) const DIRECT_HIDDEN: [Technique; 2] = [
    Technique::new(
        "direct hidden pair",
        20,
        "Two numbers fit only in the same two cells of a row, column or box, and that leaves a third number one place there.",
    ),
    Technique::new(
        "direct hidden triple",
        25,
        "Three numbers fit only in the same three cells of a row, column or box, and that leaves a fourth number one place there.",
    ),
];
pub(super) const NAKED: [Technique; 3] = [
    Technique::new("naked pair", 30, "Two cells of a row, column or box have only the same two candidates, so no other cell there can have either.").also(&["naked subset", "obvious pair"]),
    Technique::new("naked triple", 36, "Three cells of a row, column or box have only three candidates between them, so no other cell there can have those.").also(&["naked subset", "obvious triple", "naked triplet"]),
    Technique::new("naked quad", 50, "Four cells of a row, column or box have only four candidates between them, so no other cell there can have those.").also(&["naked subset", "obvious quad", "naked quadruple"]),
];
pub(super) const HIDDEN: [Technique; 3] = [
    Technique::new("hidden pair", 34, "Two numbers fit only in the same two cells of a row, column or box, so those cells can hold nothing else.").also(&["hidden subset"]),
    Technique::new("hidden triple", 40, "Three numbers fit only in the same three cells of a row, column or box, so those cells can hold nothing else.").also(&["hidden subset", "hidden triplet"]),
    Technique::new("hidden quad", 54, "Four numbers fit only in the same four cells of a row, column or box, so those cells can hold nothing else.").also(&["hidden subset", "hidden quadruple"]),
];
pub(super) const FISH: [Technique; 3] = [
    Technique::new("X-wing", 32, "In two lines, a number fits only where the same two lines cross them, so the rest of those cannot have it.").also(&["fish", "basic fish"]),
    Technique::new("swordfish", 38, "In three lines, a number fits only where the same three lines cross them, so the rest of those cannot have it.").also(&["fish", "basic fish"]),
    Technique::new("jellyfish", 52, "In four lines, a number fits only where the same four lines cross them, so the rest of those cannot have it.").also(&["fish", "basic fish"]),
];

pub(super) fn naked<const COUNT: usize>(scan: Scan<'_>) -> Option<Deduction> {
    first(scan, &NAKED[COUNT - 2], houses(scan, 2 * COUNT).map(Family::Naked), COUNT)
}

pub(super) fn hidden<const COUNT: usize>(scan: Scan<'_>) -> Option<Deduction> {
    first(scan, &HIDDEN[COUNT - 2], houses(scan, 2 * COUNT + 1).map(Family::Hidden), COUNT)
}

pub(super) fn fish<const COUNT: usize>(scan: Scan<'_>) -> Option<Deduction> {
    first(scan, &FISH[COUNT - 2], Family::fish(scan.latin.size), COUNT)
}

/// The houses with at least so many empty cells, boxes first. With fewer, the cells outside a set form an easier one.
fn houses(scan: Scan<'_>, empty: usize) -> impl Iterator<Item = usize> {
    (0..scan.latin.house_count())
        .rev()
        .filter(move |&house| scan.board.present[house].count_ones() as usize + empty <= scan.latin.size)
}

fn first(
    scan: Scan<'_>,
    technique: &'static Technique,
    mut families: impl Iterator<Item = Family>,
    count: usize,
) -> Option<Deduction> {
    let set = families.find_map(|family| family.first_set(scan.latin, scan.groups, count))?;
    let effect = Effect::Remove(set.removed(scan.latin, scan.groups).collect());
    Some(Deduction::new(scan, technique, effect, set.premises(scan.latin), move |latin, board| {
        set.tell(latin, &board.groups)
    }))
}

/// A hidden set that at once leaves a hidden single in its house.
pub(super) fn direct<const COUNT: usize>(scan: Scan<'_>) -> Option<Deduction> {
    let latin = scan.latin;
    let (house, set, value) = houses(scan, COUNT + 1).find_map(|house| {
        let single_left = |set: Confinement| {
            let mut others = bits(!set.bases & ((1 << latin.size) - 1));
            let value = others.find(|&value| is_single(scan.groups[latin.group(house, value)] & !set.covers));
            value.map_or(ControlFlow::Continue(()), |value| ControlFlow::Break((house, set, value)))
        };
        Family::Hidden(house).each_set(latin, scan.groups, COUNT, single_left).break_value()
    })?;
    let group = latin.group(house, value);
    let effect = Effect::Place(latin.first(group, scan.groups[group] & !set.covers));
    Some(Deduction::new(
        scan,
        &DIRECT_HIDDEN[COUNT - 2],
        effect,
        set.premises(latin).chain([group]),
        move |latin, board| {
            let lost = latin.members(group, board.groups[group] & set.covers);
            let reason = format!(
                "{}. That rules {} out of {}, and leaves it one place in {}",
                set.reason(latin),
                latin.say_value(value),
                latin.say_cells(lost.clone().map(|other| latin.split(other).0), "and"),
                latin.say_house(house)
            );
            let rationale =
                latin.citing(latin.about_house(house, reason), set.premises(latin), &board.groups);
            rationale.with_marks(lost.map(|other| latin.fact(other)), Ink::Struck).with_candidates()
        },
    ))
}
