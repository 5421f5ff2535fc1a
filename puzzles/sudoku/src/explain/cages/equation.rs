//! Why the empty cells of a sum make their total, in words.

use unriddle_core::wording::{agreeing, list};
use unriddle_csp::latin::LatinBoard;
use unriddle_csp::probing::each_unit;
use unriddle_grid::{Cage, Label};

use super::Cages;
use super::fillings::Rest;
use crate::sums::{Sum, house_total};

/// The sums of more cages than this are not spelled out.
const MOST_ADDENDS: usize = 10;

impl Cages<'_> {
    /// The cages that were taken from a sum's houses.
    pub(super) fn counted(&self, sum: &Sum) -> impl Iterator<Item = &Sum> {
        let covered = self.cells_of(sum.houses.into()) & !sum.cells();
        self.sums[..self.cage_count].iter().filter(move |cage| cage.plus & covered != 0)
    }

    pub(super) fn say_cells(&self, cells: u128, conjunction: &str) -> String {
        self.latin.say_cells(each_unit(cells), conjunction)
    }

    pub(super) fn say_houses(&self, houses: u128) -> String {
        let mut names: Vec<_> =
            each_unit(houses).map(|house| (self.latin.cells(self.latin.house(house)), house)).collect();
        names.sort_unstable();
        list(names.into_iter().map(|(_, house)| self.latin.say_house(house)), "and")
    }

    /// "the 23 cage at r1c2", or the houses that a sum follows from.
    pub(super) fn name(&self, sum: &Sum) -> String {
        let label = Label { target: sum.total as u64, operation: None };
        match sum.houses.checked_ilog2() {
            None => Cage { cells: self.latin.cells(each_unit(sum.plus)), label }.sum_name(),
            Some(last) if (last as usize) < 2 * self.latin.size => {
                self.latin.say_lines(each_unit(sum.houses.into()))
            }
            Some(_) => self.say_houses(sum.houses.into()),
        }
    }

    /// What the empty cells make and why, unless they are a whole cage.
    pub(super) fn equation(&self, sum: &Sum, rest: Rest, board: &LatinBoard) -> Option<String> {
        let (filled, open) = (sum.cells() & !rest.cells, self.say_cells(rest.cells, "and"));
        let entries = self.latin.cells(each_unit(filled)).into_iter();
        let entries =
            entries.map(|cell| format!("{} in {cell}", board.filled[self.latin.frame.number(cell)]));
        let (name, total, placed) = (self.name(sum), rest.total, self.latin.say_values(rest.placed, "and"));
        Some(match (sum.houses, filled, rest.count()) {
            (0, 0, _) => return None,
            (0, _, 0) => format!("{name} adds up to {}", sum.total - total),
            (0, _, _) => format!("{name} has {placed}, which leaves {total} for {open}"),
            (_, 0, _) => self.derivation(sum),
            (_, _, 0) => format!("{}, and yet there is {}", self.derivation(sum), list(entries, "and")),
            (_, _, 1) => format!("{}, and there is {}", self.derivation(sum), list(entries, "and")),
            _ => {
                let left = self.relation(rest.cells & !rest.minus, rest.minus, total);
                format!("{}. With {}, {left}", self.derivation(sum), list(entries, "and"))
            }
        })
    }

    /// The rule of 45, down to a sum's cells.
    fn derivation(&self, sum: &Sum) -> String {
        let houses = sum.houses.count_ones() as usize;
        let whole = house_total(self.latin.size) * houses as i32;
        let mut cages: Vec<_> =
            self.counted(sum).map(|cage| (self.latin.cells(each_unit(cage.plus)), cage.total)).collect();
        cages.sort_unstable();
        let mut made = cages.iter().map(|cage| cage.1).sum::<i32>().to_string();
        if (2..=MOST_ADDENDS).contains(&cages.len()) {
            made += &format!(" ({})", Vec::from_iter(cages.iter().map(|cage| cage.1.to_string())).join("+"));
        }
        let (plus, minus, it) = (
            self.say_cells(sum.plus, "and"),
            self.say_cells(sum.minus, "and"),
            agreeing(houses, "it", "them"),
        );
        let (place, outcome) = if sum.is_outside {
            let stick = agreeing(sum.plus.count_ones() as usize, "sticks", "stick");
            (format!("covering {it}"), format!("The {} over is in {plus}, which {stick} out", sum.total))
        } else if sum.minus == 0 {
            (format!("wholly inside {it}"), format!("That leaves {} for {plus}", sum.total))
        } else {
            let relation = self.relation(sum.plus, sum.minus, sum.total);
            (
                format!("mostly inside {it}"),
                format!("That leaves out {plus} and takes in {minus}, so {relation}"),
            )
        };
        let [cage, make] =
            [("cage", "cages"), ("makes", "make")].map(|(one, many)| agreeing(cages.len(), one, many));
        let add = agreeing(houses, "adds", "add");
        format!("{} {add} up to {whole}, and the {cage} {place} {make} {made}. {outcome}", self.name(sum))
    }

    /// "r1c1 and r1c2 make 7", or "r1c1+r1c2 is 3 more than r2c3".
    fn relation(&self, plus: u128, minus: u128, total: i32) -> String {
        let added = |cells| {
            Vec::from_iter(self.latin.cells(each_unit(cells)).iter().map(ToString::to_string)).join("+")
        };
        match total {
            _ if minus == 0 => format!("{} make {total}", self.say_cells(plus, "and")),
            _ if plus == 0 => format!("{} make {}", self.say_cells(minus, "and"), -total),
            0 => format!("{} equals {}", added(plus), added(minus)),
            1.. => format!("{} is {total} more than {}", added(plus), added(minus)),
            _ => format!("{} is {} less than {}", added(plus), -total, added(minus)),
        }
    }
}
