//! Locked candidates: a value that one house must have where it crosses another.

use unriddle_core::reasoning::Technique;
use unriddle_csp::latin::{Latin, bits};
use unriddle_csp::probing::each_unit;
use unriddle_scene::Ink;

use super::deduction::Effect;
use super::houses::Sort;
use super::overlap::Overlap;
use super::{Deduction, Scan};

pub(crate) const DIRECT_POINTING: Technique = Technique::new(
    "direct pointing",
    17,
    "A box must have a number in one line, and that leaves the number one place in another box.",
);
pub(super) const DIRECT_CLAIMING: Technique = Technique::new(
    "direct claiming",
    19,
    "A line must have a number in one box, and that leaves the number one place in another line.",
);
pub(super) const POINTING: Technique = Technique::new(
    "pointing",
    26,
    "A box must have a number in one line, so the rest of that line cannot have it.",
)
.also(&[
    "locked candidates",
    "intersection removal",
    "pointing pair",
    "pointing triple",
    "locked candidates type 1",
]);
pub(super) const CLAIMING: Technique = Technique::new(
    "claiming",
    28,
    "A line must have a number in one box, so the rest of that box cannot have it.",
)
.also(&[
    "locked candidates",
    "intersection removal",
    "box/line reduction",
    "box-line reduction",
    "locked candidates type 2",
]);

/// A value whose places in an overlap's base all lie in its cover.
#[derive(Clone, Copy, Debug)]
pub(super) struct Locked {
    overlap: Overlap,
    value: usize,
}

impl Locked {
    /// All that rule something out: pointing, then claiming.
    pub fn all<'s>(
        latin: &'s Latin<'_>,
        overlaps: &'s [Overlap],
        groups: &'s [u32],
    ) -> impl Iterator<Item = Self> + 's {
        overlaps.iter().flat_map(move |&overlap| {
            let [bases, covers] =
                [overlap.base, overlap.cover].map(|house| &groups[latin.group(house, 0)..][..latin.size]);
            let is_locked = |(&base, &cover): (&u32, &u32)| {
                (base & !overlap.in_base == 0) & (base != 0) & (cover & !overlap.in_cover != 0)
            };
            let values = bases
                .iter()
                .zip(covers)
                .rev()
                .fold(0, |values, words| values << 1 | u32::from(is_locked(words)));
            bits(values).map(move |value| Self { overlap, value })
        })
    }

    pub fn premise(self, latin: &Latin<'_>) -> usize {
        latin.group(self.overlap.base, self.value)
    }

    pub fn removed(self, latin: &Latin<'_>, groups: &[u32]) -> impl Iterator<Item = usize> {
        let cover = latin.group(self.overlap.cover, self.value);
        latin.members(cover, groups[cover] & !self.overlap.in_cover)
    }

    pub fn reason(self, latin: &Latin<'_>) -> String {
        let [base, cover] = [self.overlap.base, self.overlap.cover].map(|house| latin.say_house(house));
        format!("in {base}, {} fits only in {cover}", latin.say_value(self.value))
    }

    /// The same with its cells, and why the rest of the cover loses the value.
    fn full_reason(self, latin: &Latin<'_>, groups: &[u32]) -> String {
        let [base, cover] = [self.overlap.base, self.overlap.cover].map(|house| latin.say_house(house));
        let cells = bits(groups[self.premise(latin)]).map(|offset| latin.cell_at(self.overlap.base, offset));
        let (value, cells) = (latin.say_value(self.value), latin.say_cells(cells, "or"));
        format!(
            "in {base}, {value} fits only in {cells}. Whichever it is, that is also the one {value} of {cover}"
        )
    }

    fn is_pointing(self, latin: &Latin<'_>) -> bool {
        Sort::of(latin, self.overlap.base) == Sort::Box
    }

    /// Another house of the base's sort in which this leaves the value one place, and the candidate there.
    fn single_left(self, latin: &Latin<'_>, groups: &[u32]) -> Option<(usize, usize)> {
        let Overlap { base, cover, .. } = self.overlap;
        let houses_of = |candidate: usize| latin.house_bits(latin.split(candidate).0);
        let is_kept = |&candidate: &usize| houses_of(candidate) & (1 << base | 1 << cover) != 1 << cover;
        let losers = self.removed(latin, groups).fold(0, |houses, candidate| houses | houses_of(candidate));
        let is_alike = |&house: &usize| house != cover && Sort::of(latin, house) == Sort::of(latin, base);
        each_unit(losers).filter(is_alike).find_map(|house| {
            let group = latin.group(house, self.value);
            let mut kept = latin.members(group, groups[group]).filter(is_kept);
            Some((house, kept.next().filter(|_| kept.next().is_none())?))
        })
    }
}

pub(super) fn plain(scan: Scan<'_>) -> Option<Deduction> {
    let locked = Locked::all(scan.latin, scan.overlaps, scan.groups).next()?;
    let technique = if locked.is_pointing(scan.latin) { &POINTING } else { &CLAIMING };
    let (effect, premise) =
        (Effect::Remove(locked.removed(scan.latin, scan.groups).collect()), locked.premise(scan.latin));
    Some(Deduction::new(scan, technique, effect, [premise], move |latin, board| {
        let rationale = latin.about_house(locked.overlap.base, locked.full_reason(latin, &board.groups));
        latin.citing(rationale, [premise], &board.groups).with_candidates()
    }))
}

/// Locked candidates that at once leave a hidden single, which a player can see without pencil marks.
pub(super) fn direct(scan: Scan<'_>) -> Option<Deduction> {
    let latin = scan.latin;
    let (locked, (house, single)) = Locked::all(latin, scan.overlaps, scan.groups)
        .find_map(|locked| Some((locked, locked.single_left(latin, scan.groups)?)))?;
    let technique = if locked.is_pointing(latin) { &DIRECT_POINTING } else { &DIRECT_CLAIMING };
    let premises = [locked.premise(latin), latin.group(house, locked.value)];
    Some(Deduction::new(scan, technique, Effect::Place(single), premises, move |latin, board| {
        let (name, value) = (latin.say_house(house), latin.say_value(locked.value));
        let lost: Vec<usize> =
            latin.members(premises[1], board.groups[premises[1]]).filter(|&other| other != single).collect();
        let reason = format!(
            "{}. That rules {value} out of {}, and leaves it one place in {name}",
            locked.full_reason(latin, &board.groups),
            latin.say_cells(lost.iter().map(|&other| latin.split(other).0), "and")
        );
        let mut rationale = latin
            .about_house(house, reason)
            .with_marks(lost.iter().map(|&other| latin.fact(other)), Ink::Struck);
        rationale.look = format!("{} and {name}", latin.say_house(locked.overlap.base));
        rationale.area.extend(latin.cells(latin.house(locked.overlap.base)));
        latin.with_blockers(latin.citing(rationale, [premises[0]], &board.groups), board, premises)
    }))
}
