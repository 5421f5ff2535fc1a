//! What follows from one of a trap's extra candidates being true.

use std::ops::ControlFlow;

use unriddle_core::reasoning::Technique;
use unriddle_core::wording::list;
use unriddle_csp::latin::{Board, Latin, bits, is_single, unions};
use unriddle_csp::tutor::Telling;
use unriddle_scene::Ink;

use crate::explain::deduction::Effect;
use crate::explain::{Deduction, Scan};

const LARGEST_SUBSET: usize = 5;

/// Cells whose values could be swapped, but for the extras.
pub(super) struct Trap {
    pub cells: Vec<usize>,
    /// The two values of a rectangle or a loop. A grave has no one pair.
    pub pair: Option<u32>,
    /// The cells with extra candidates, and those.
    pub spoilers: Vec<(usize, u32)>,
}

/// How the extras are put to use.
#[derive(Clone, Copy)]
enum Way {
    /// They are all in one cell, or all of one value.
    Plain,
    /// Two spoilers are a value's only places in a house, so the one that is not extra is that value.
    Shared { house: usize, value: usize },
    /// The spoilers act as one cell, in a naked subset with some seats of their house.
    Naked { house: usize, seats: u32, values: u32 },
    /// Two spoilers act as one cell, in a hidden subset of the pair and other values.
    Hidden { house: usize, seats: u32, values: u32 },
}

impl Trap {
    /// The easiest step that the trap allows, for a technique whose plainest use here is `tenths` above its least.
    pub fn escape(self, scan: Scan<'_>, technique: &'static Technique, tenths: usize) -> Option<Deduction> {
        let (way, removed, harder) = self.easiest_way(scan)?;
        let rating =
            technique.plus(tenths + harder + usize::from(self.pair.is_none() && self.spoilers.len() > 1));
        let latin = scan.latin;
        let mut premises = self.cells.clone();
        match way {
            _ if rating >= scan.below => return None,
            Way::Plain => {}
            Way::Shared { house, value } => premises.push(latin.group(house, value)),
            Way::Naked { house, seats, .. } => {
                premises.extend(bits(seats).map(|seat| latin.seat(house, seat)))
            }
            Way::Hidden { house, values, .. } => {
                premises.extend(bits(values).map(|value| latin.group(house, value)))
            }
        }
        let guardians = self.guardians(latin).collect();
        let teller = move |latin: &Latin<'_>, board: &Board| self.tell(latin, &board.groups, way);
        Some(
            Deduction::new(scan, technique, Effect::Remove(removed), premises, teller)
                .rated(rating)
                .guarded_by(guardians),
        )
    }

    fn guardians(&self, latin: &Latin<'_>) -> impl Iterator<Item = usize> {
        self.spoilers.iter().flat_map(|&(cell, extras)| latin.members(cell, extras))
    }

    fn extras(&self) -> u32 {
        self.spoilers.iter().fold(0, |all, spoiler| all | spoiler.1)
    }

    fn spoiled(&self) -> impl Iterator<Item = usize> + Clone {
        self.spoilers.iter().map(|spoiler| spoiler.0)
    }

    /// A way, what it rules out, and how many tenths it adds.
    fn easiest_way(&self, scan: Scan<'_>) -> Option<(Way, Vec<usize>, usize)> {
        let (latin, groups) = (scan.latin, scan.groups);
        let ordinary = |kept: u32| {
            self.spoilers
                .iter()
                .flat_map(move |&(cell, extras)| latin.members(cell, groups[cell] & !extras & !kept))
                .collect::<Vec<_>>()
        };
        let plain = match self.spoilers.len() {
            0 => return None,
            1 => ordinary(0),
            _ if is_single(self.extras()) => {
                scan.seers(self.extras().trailing_zeros() as usize, self.spoiled())
            }
            _ => Vec::new(),
        };
        if !plain.is_empty() {
            return Some((Way::Plain, plain, 0));
        }
        let homes = self.spoiled().fold(!0, |homes, cell| homes & latin.homes(cell));
        let houses = (0..latin.house_count()).filter(|house| homes >> house & 1 == 1).map(|house| {
            let is_spoiled = |&(_, cell): &(usize, usize)| self.spoiled().any(|other| other == cell);
            (
                house,
                latin
                    .house(house)
                    .enumerate()
                    .filter(is_spoiled)
                    .fold(0, |seats, (seat, _)| seats | 1 << seat),
            )
        });
        for (house, seats) in houses.clone().filter(|_| self.spoilers.len() == 2) {
            let mut values = (0..latin.size).filter(|value| self.extras() >> value & 1 == 0);
            if let Some(value) = values.find(|&value| groups[latin.group(house, value)] == seats) {
                return Some((Way::Shared { house, value }, ordinary(1 << value), 0));
            }
        }
        (0..LARGEST_SUBSET).find_map(|others| {
            let subset = |(house, seats)| {
                self.naked(scan, house, seats, others).or_else(|| self.hidden(scan, house, seats, others))
            };
            houses.clone().find_map(subset).map(|(way, removed)| (way, removed, others))
        })
    }

    /// A naked subset of the spoilers, who sit in `spoiled`, and `others` more cells.
    fn naked(&self, scan: Scan<'_>, house: usize, spoiled: u32, others: usize) -> Option<(Way, Vec<usize>)> {
        let (latin, groups) = (scan.latin, scan.groups);
        let rows = latin.house(house).enumerate().map(|(seat, cell)| (1 << seat, groups[cell]));
        let rows: Vec<(u32, u32)> =
            rows.filter(|&(seat, values)| seat & spoiled == 0 && values != 0).collect();
        let mut useful = |seats: u32, values: u32| {
            let outside = rows.iter().filter(|row| row.0 & seats == 0);
            let removed: Vec<usize> = outside
                .flat_map(|row| {
                    latin.members(latin.seat(house, row.0.trailing_zeros() as usize), row.1 & values)
                })
                .collect();
            if removed.is_empty() || values.count_ones() as usize != others + 1 {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break((Way::Naked { house, seats, values }, removed))
            }
        };
        unions(&rows, others, others + 1, (0, self.extras()), &mut useful).break_value()
    }

    /// A hidden subset of the pair and `others` more values, of which the spoilers can hold only one.
    fn hidden(&self, scan: Scan<'_>, house: usize, spoiled: u32, others: usize) -> Option<(Way, Vec<usize>)> {
        let (latin, groups, pair) =
            (scan.latin, scan.groups, self.pair.filter(|_| self.spoilers.len() == 2)?);
        let places = |value: usize| groups[latin.group(house, value)] & !spoiled;
        let rows = (0..latin.size).map(|value| (1 << value, places(value)));
        let rows: Vec<(u32, u32)> =
            rows.filter(|&(value, seats)| value & (pair | self.extras()) == 0 && seats != 0).collect();
        let mut useful = |values: u32, seats: u32| {
            let cells = bits(seats).map(|seat| latin.seat(house, seat));
            let removed: Vec<usize> =
                cells.flat_map(|cell| latin.members(cell, groups[cell] & !values)).collect();
            if removed.is_empty() || seats.count_ones() as usize != others + 1 {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break((Way::Hidden { house, seats, values }, removed))
            }
        };
        unions(
            &rows,
            others,
            others + 1,
            (pair, bits(pair).fold(0, |seats, value| seats | places(value))),
            &mut useful,
        )
        .break_value()
    }

    fn tell(&self, latin: &Latin<'_>, groups: &[u32], way: Way) -> Telling {
        let mut escapes: Vec<_> = self
            .spoilers
            .iter()
            .map(|&(cell, extras)| (latin.frame.cell(cell), latin.say_values(extras, "or")))
            .collect();
        escapes.sort_unstable();
        let escapes = list(escapes.iter().map(|(cell, extras)| format!("{cell} is {extras}")), "or");
        let (cells, danger) = match self.pair {
            Some(pair) => (self.cells.clone(), format!("{} would hold only {}, which could be swapped for a second solution,", latin.say_cells(self.cells.iter().copied(), "and"), latin.say_values(pair, "and"))),
            None => (self.spoiled().collect(), "every empty cell would have two candidates, and every number two places in each row, column and box, which never gives just one solution,".to_owned()),
        };
        let seats = |house: usize, seats: u32| {
            latin.say_cells(bits(seats).map(|seat| latin.seat(house, seat)), "and")
        };
        let spoiled = latin.say_cells(self.spoiled(), "and");
        let sequel = match way {
            Way::Plain => String::new(),
            Way::Shared { house, value } => format!(
                ". Whichever of {spoiled} that is, the other is {}, which fits nowhere else in {}",
                latin.say_value(value),
                latin.say_house(house)
            ),
            Way::Naked { house, seats: others, values } => format!(
                ". With {}, that uses up {} in {}",
                seats(house, others),
                latin.say_values(values, "and"),
                latin.say_house(house)
            ),
            Way::Hidden { house, seats: others, values } => format!(
                ". That leaves {spoiled} room for only one of {}. In {}, the rest can only go in {}",
                latin.say_values(values, "and"),
                latin.say_house(house),
                seats(house, others)
            ),
        };
        let telling = latin.about_cells(&cells, groups, format!("{danger} unless {escapes}{sequel}"));
        let helpers = if let Way::Naked { house, seats, .. } | Way::Hidden { house, seats, .. } = way {
            bits(seats).map(|seat| latin.seat(house, seat)).collect()
        } else {
            Vec::new()
        };
        telling
            .with_marks(self.guardians(latin).map(|guardian| latin.fact(guardian)), Ink::Supposed)
            .with_keys(latin.cells(helpers))
    }
}
