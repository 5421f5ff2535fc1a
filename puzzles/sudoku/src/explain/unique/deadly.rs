//! What follows from one of a deadly pattern's extra candidates being true.

use std::ops::ControlFlow;

use unriddle_core::reasoning::Technique;
use unriddle_core::wording::list;
use unriddle_csp::latin::{Latin, LatinBoard, bits, is_single, unions};
use unriddle_csp::tutor::Rationale;
use unriddle_scene::Ink;

use crate::explain::deduction::Effect;
use crate::explain::houses::has_only_boxes;
use crate::explain::sight::say_seeing;
use crate::explain::{Deduction, Scan};

const LARGEST_SUBSET: usize = 5;

/// Cells whose values could be swapped, but for the extras.
pub(super) struct DeadlyPattern {
    pub cells: Vec<usize>,
    /// The two values of a rectangle or a loop. A grave has no one pair.
    pub pair: Option<u32>,
    /// The cells with extra candidates, and those.
    pub guardian_cells: Vec<(usize, u32)>,
}

/// How the extras are put to use.
#[derive(Clone, Copy)]
enum Usage {
    /// They are all in one cell, or all of one value.
    Plain,
    /// Two guardian cells are a value's only places in a house, so the one that is not extra is that value.
    Shared { house: usize, value: usize },
    /// The guardian cells act as one cell, in a naked subset with some offsets of their house.
    Naked { house: usize, offsets: u32, values: u32 },
    /// Two guardian cells act as one cell, in a hidden subset of the pair and other values.
    Hidden { house: usize, offsets: u32, values: u32 },
}

impl DeadlyPattern {
    /// The easiest step that the deadly pattern allows, for a technique whose plainest use here is `tenths` above its least.
    pub fn deduction(
        self,
        scan: Scan<'_>,
        technique: &'static Technique,
        tenths: usize,
    ) -> Option<Deduction> {
        let (way, removed, harder) = self.easiest_way(scan)?;
        let rating = technique
            .plus(tenths + harder + usize::from(self.pair.is_none() && self.guardian_cells.len() > 1));
        let latin = scan.latin;
        let mut premises = self.cells.clone();
        match way {
            _ if rating >= scan.below => return None,
            Usage::Plain => {}
            Usage::Shared { house, value } => premises.push(latin.group(house, value)),
            Usage::Naked { house, offsets, .. } => {
                premises.extend(bits(offsets).map(|offset| latin.cell_at(house, offset)))
            }
            Usage::Hidden { house, values, .. } => {
                premises.extend(bits(values).map(|value| latin.group(house, value)))
            }
        }
        let guardians = self.guardians(latin).collect();
        let victims = removed.clone();
        let explainer =
            move |latin: &Latin<'_>, board: &LatinBoard| self.tell(latin, &board.groups, way, &victims);
        Some(
            Deduction::new(scan, technique, Effect::Remove(removed), premises, explainer)
                .rated(rating)
                .guarded_by(guardians),
        )
    }

    fn guardians(&self, latin: &Latin<'_>) -> impl Iterator<Item = usize> {
        self.guardian_cells.iter().flat_map(|&(cell, extras)| latin.members(cell, extras))
    }

    fn extras(&self) -> u32 {
        self.guardian_cells.iter().fold(0, |all, guardian| all | guardian.1)
    }

    fn guarded(&self) -> impl Iterator<Item = usize> + Clone {
        self.guardian_cells.iter().map(|guardian| guardian.0)
    }

    /// A way, what it rules out, and how many tenths it adds.
    fn easiest_way(&self, scan: Scan<'_>) -> Option<(Usage, Vec<usize>, usize)> {
        let (latin, groups) = (scan.latin, scan.groups);
        let ordinary = |kept: u32| {
            self.guardian_cells
                .iter()
                .flat_map(move |&(cell, extras)| latin.members(cell, groups[cell] & !extras & !kept))
                .collect::<Vec<_>>()
        };
        let plain = match self.guardian_cells.len() {
            0 => return None,
            1 => ordinary(0),
            _ if is_single(self.extras()) => {
                scan.common_peers(self.extras().trailing_zeros() as usize, self.guarded())
            }
            _ => Vec::new(),
        };
        if !plain.is_empty() {
            return Some((Usage::Plain, plain, 0));
        }
        let house_bits = self.guarded().fold(!0, |house_bits, cell| house_bits & latin.house_bits(cell));
        let houses = (0..latin.house_count()).filter(|house| house_bits >> house & 1 == 1).map(|house| {
            let is_guarded = |&(_, cell): &(usize, usize)| self.guarded().any(|other| other == cell);
            (
                house,
                latin
                    .house(house)
                    .enumerate()
                    .filter(is_guarded)
                    .fold(0, |offsets, (offset, _)| offsets | 1 << offset),
            )
        });
        for (house, offsets) in houses.clone().filter(|_| self.guardian_cells.len() == 2) {
            let mut values = (0..latin.size).filter(|value| self.extras() >> value & 1 == 0);
            if let Some(value) = values.find(|&value| groups[latin.group(house, value)] == offsets) {
                return Some((Usage::Shared { house, value }, ordinary(1 << value), 0));
            }
        }
        (0..LARGEST_SUBSET).find_map(|others| {
            let subset = |(house, offsets)| {
                self.naked(scan, house, offsets, others).or_else(|| self.hidden(scan, house, offsets, others))
            };
            houses.clone().find_map(subset).map(|(way, removed)| (way, removed, others))
        })
    }

    /// A naked subset of the guardian cells, at the offsets `guarded`, and `others` more cells.
    fn naked(
        &self,
        scan: Scan<'_>,
        house: usize,
        guarded: u32,
        others: usize,
    ) -> Option<(Usage, Vec<usize>)> {
        let (latin, groups) = (scan.latin, scan.groups);
        let rows = latin.house(house).enumerate().map(|(offset, cell)| (1 << offset, groups[cell]));
        let rows: Vec<(u32, u32)> =
            rows.filter(|&(offset, values)| offset & guarded == 0 && values != 0).collect();
        let mut useful = |offsets: u32, values: u32| {
            let outside = rows.iter().filter(|row| row.0 & offsets == 0);
            let removed: Vec<usize> = outside
                .flat_map(|row| {
                    latin.members(latin.cell_at(house, row.0.trailing_zeros() as usize), row.1 & values)
                })
                .collect();
            if removed.is_empty() || values.count_ones() as usize != others + 1 {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break((Usage::Naked { house, offsets, values }, removed))
            }
        };
        unions(&rows, others, others + 1, (0, self.extras()), &mut useful).break_value()
    }

    /// A hidden subset of the pair and `others` more values, of which the guardian cells can hold only one.
    fn hidden(
        &self,
        scan: Scan<'_>,
        house: usize,
        guarded: u32,
        others: usize,
    ) -> Option<(Usage, Vec<usize>)> {
        let (latin, groups, pair) =
            (scan.latin, scan.groups, self.pair.filter(|_| self.guardian_cells.len() == 2)?);
        let places = |value: usize| groups[latin.group(house, value)] & !guarded;
        let rows = (0..latin.size).map(|value| (1 << value, places(value)));
        let rows: Vec<(u32, u32)> =
            rows.filter(|&(value, offsets)| value & (pair | self.extras()) == 0 && offsets != 0).collect();
        let mut useful = |values: u32, offsets: u32| {
            let cells = bits(offsets).map(|offset| latin.cell_at(house, offset));
            let removed: Vec<usize> =
                cells.flat_map(|cell| latin.members(cell, groups[cell] & !values)).collect();
            if removed.is_empty() || offsets.count_ones() as usize != others + 1 {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break((Usage::Hidden { house, offsets, values }, removed))
            }
        };
        unions(
            &rows,
            others,
            others + 1,
            (pair, bits(pair).fold(0, |offsets, value| offsets | places(value))),
            &mut useful,
        )
        .break_value()
    }

    fn tell(&self, latin: &Latin<'_>, groups: &[u32], way: Usage, victims: &[usize]) -> Rationale {
        let mut escapes: Vec<_> = self
            .guardian_cells
            .iter()
            .map(|&(cell, extras)| (latin.frame.cell(cell), latin.say_values(extras, "or")))
            .collect();
        escapes.sort_unstable();
        let escapes = list(escapes.iter().map(|(cell, extras)| format!("{cell} is {extras}")), "or");
        let houses = if has_only_boxes(latin) { "row, column and box" } else { "house" };
        let (cells, danger) = match self.pair {
            Some(pair) => (
                self.cells.clone(),
                format!(
                    "the cells {} would hold only {}, once each in every {houses} that they lie in. Swapping the two numbers there would give a second solution",
                    latin.say_cells(self.cells.iter().copied(), "and"),
                    latin.say_values(pair, "and")
                ),
            ),
            None => (
                self.guarded().collect(),
                format!(
                    "every empty cell would have two candidates, and each missing number would have two places in each {houses}. A solution uses one of those places, and switching every cell to its unused candidate would move each number to its other place, giving a second solution"
                ),
            ),
        };
        let offsets = |house: usize, offsets: u32| {
            latin.say_cells(bits(offsets).map(|offset| latin.cell_at(house, offset)), "and")
        };
        let guarded = latin.say_cells(self.guarded(), "and");
        let sequel = match way {
            Usage::Plain if self.guardian_cells.len() == 1 => String::new(),
            Usage::Plain => format!(", and {}", say_seeing(latin, victims, self.guardian_cells.len())),
            Usage::Shared { house, value } => format!(
                ". Whichever of {guarded} that is, the other is {}, which fits nowhere else in {}",
                latin.say_value(value),
                latin.say_house(house)
            ),
            Usage::Naked { house, offsets: others, values } => format!(
                ". With {}, that uses up {} in {}",
                offsets(house, others),
                latin.say_values(values, "and"),
                latin.say_house(house)
            ),
            Usage::Hidden { house, offsets: others, values } => format!(
                ". That leaves {guarded} room for only one of {}. In {}, the rest can only go in {}",
                latin.say_values(values, "and"),
                latin.say_house(house),
                offsets(house, others)
            ),
        };
        let rationale = latin.about_cells(
            &cells,
            groups,
            format!("unless {escapes}, {danger}. The puzzle has only one, so {escapes}{sequel}"),
        );
        let helpers = if let Usage::Naked { house, offsets, .. } | Usage::Hidden { house, offsets, .. } = way
        {
            bits(offsets).map(|offset| latin.cell_at(house, offset)).collect()
        } else {
            Vec::new()
        };
        rationale
            .with_marks(self.guardians(latin).map(|guardian| latin.fact(guardian)), Ink::Contrast)
            .with_keys(latin.cells(helpers))
    }
}
