//! The law of leftovers: some lines and as many regions hold the same numbers, and so do the cells that they do not share.

use std::cmp::Reverse;
use std::ops::Range;

use unriddle_core::Grid;
use unriddle_core::reasoning::{Rating, Technique};
use unriddle_core::wording::{list, number_word};
use unriddle_csp::latin::{Latin, LatinBoard, bits};
use unriddle_csp::probing::each_unit;
use unriddle_csp::tutor::Rationale;

use super::deduction::Effect;
use super::{Deduction, Scan};

pub(super) const LEFTOVERS: Technique = Technique::new(
    "law of leftovers",
    28,
    "Some rows or columns and as many regions hold the same numbers. So the cells that are only in the lines hold the same numbers as those that are only in the regions.",
)
.also(&["leftovers"]);

/// The most cells on each side.
const MOST_LEFT_OVER: usize = 6;

#[derive(Clone)]
pub(super) struct Leftovers {
    lines: Range<usize>,
    /// A bit for each of the houses.
    regions: u128,
    /// The cells that are only in the lines, and those that are only in the regions.
    sides: [Vec<usize>; 2],
}

impl Leftovers {
    /// Those of each run of lines, with the regions that lie most inside it. The fewest cells come first.
    pub fn all(latin: &Latin<'_>, letters: &Grid) -> Vec<Self> {
        let (size, letter) = (latin.size, |cell: usize| letters[latin.frame.cell(cell)]);
        let is_region =
            |&house: &usize| latin.house(house).all(|cell| letter(cell) == letter(latin.cell_at(house, 0)));
        let mut regions: Vec<usize> = (2 * size..latin.house_count()).filter(is_region).collect();
        // A window may be just the same as a region.
        regions.dedup_by_key(|house| latin.cell_at(*house, 0));
        let runs = (0..2 * size)
            .flat_map(|first| (first + 2..=(first / size + 1) * size).map(move |end| first..end));
        // A long run from an edge says what the short one from the other edge does.
        let is_needed = |run: &Range<usize>| {
            2 * run.len() <= size || (!run.start.is_multiple_of(size) && !run.end.is_multiple_of(size))
        };
        let mut all: Vec<Self> =
            runs.filter(is_needed).map(|lines| Self::of(latin, lines, regions.clone())).collect();
        all.retain(|leftovers| (1..=MOST_LEFT_OVER).contains(&leftovers.sides[0].len()));
        all.sort_by_key(|leftovers| (leftovers.sides[0].len(), leftovers.lines.len()));
        all
    }

    fn of(latin: &Latin<'_>, lines: Range<usize>, mut regions: Vec<usize>) -> Self {
        let is_in = |cell: usize, houses: u128| latin.house_bits(cell) & houses != 0;
        let run = (1 << lines.end) - (1 << lines.start);
        regions.sort_by_cached_key(|&region| {
            Reverse(latin.house(region).filter(|&cell| is_in(cell, run)).count())
        });
        let regions = regions[..lines.len()].iter().fold(0, |all, region| all | 1 << region);
        let only_in = |(own, other)| {
            (0..latin.area()).filter(|&cell| is_in(cell, own) && !is_in(cell, other)).collect()
        };
        Self { lines, regions, sides: [(run, regions), (regions, run)].map(only_in) }
    }

    pub fn rating(&self) -> Rating {
        LEFTOVERS.plus(2 * (self.sides[0].len() - 1))
    }

    pub fn find(&self, scan: Scan<'_>) -> Option<Deduction> {
        let (side, values, effect) = [0, 1]
            .into_iter()
            .find_map(|side| self.effect_on(scan, side).map(|(values, effect)| (side, values, effect)))?;
        let is_placed = matches!(effect, Effect::Place(_));
        let premises = self.sides[if is_placed { side } else { 1 - side }].iter().copied();
        let own = self.clone();
        let tell =
            move |latin: &Latin<'_>, board: &LatinBoard| own.tell(latin, board, side, values, is_placed);
        let houses = self.lines.clone().chain(each_unit(self.regions));
        Some(Deduction::new(scan, &LEFTOVERS, effect, premises, tell).rated(self.rating()).counting(houses))
    }

    /// What one side must have or cannot have, and the values that this is about.
    fn effect_on(&self, Scan { latin, board, groups, .. }: Scan<'_>, side: usize) -> Option<(u32, Effect)> {
        let (own, other) = (&self.sides[side], &self.sides[1 - side]);
        let placed = |cells: &[usize], value| {
            cells.iter().filter(|&&cell| usize::from(board.filled[cell]) == value + 1).count()
        };
        let at_hand = |cells: &[usize]| cells.iter().fold(0, |all, &cell| all | groups[cell]);
        let mut barred = at_hand(own) & !at_hand(other);
        for value in bits(at_hand(own)).filter(|&value| placed(other, value) > placed(own, value)) {
            barred &= !(1 << value);
            let mut holders = own.iter().filter(|&&cell| groups[cell] >> value & 1 == 1);
            if let (Some(&cell), None) = (holders.next(), holders.next()) {
                return Some((1 << value, Effect::Place(latin.candidate(cell, value))));
            }
        }
        let removed = own.iter().flat_map(|&cell| latin.members(cell, groups[cell] & barred));
        (barred != 0).then(|| (barred, Effect::Remove(removed.collect())))
    }

    fn tell(
        &self,
        latin: &Latin<'_>,
        board: &LatinBoard,
        side: usize,
        values: u32,
        is_placed: bool,
    ) -> Rationale {
        let mut firsts: Vec<_> =
            each_unit(self.regions).map(|region| latin.cells(latin.house(region))[0]).collect();
        firsts.sort_unstable();
        let (lines, count) = (latin.say_lines(self.lines.clone()), number_word(self.lines.len()));
        let [in_lines, in_regions] =
            self.sides.each_ref().map(|cells| latin.say_cells(cells.iter().copied(), "and"));
        let [own, other] = [side, 1 - side].map(|side| ["first", "second"][side]);
        let is_held = |&cell: &usize| (1 << board.filled[cell]) >> 1 & values != 0;
        let further = if self.sides[side].iter().any(is_held) { "a further " } else { "" };
        let values = latin.say_values(values, "or");
        let outcome = if is_placed {
            format!("The {other} set has {further}{values}, which fits in only one empty cell of the {own}")
        } else {
            format!("The {other} set has no room for {further}{values}")
        };
        let reason = format!(
            "{lines} hold {count} of each number, and so do the regions at {}. What is only in the lines ({in_lines}) therefore holds the same numbers as what is only in the regions ({in_regions}). {outcome}",
            list(firsts, "and")
        );
        let area = latin.cells(self.lines.clone().flat_map(|line| latin.house(line)));
        let rationale =
            Rationale::new(format!("{lines}, and the regions that lie mostly there"), area, reason);
        let cells = self.sides.concat();
        latin
            .citing(rationale, cells.iter().copied(), &board.groups)
            .with_keys(latin.cells(cells))
            .with_candidates()
    }
}
