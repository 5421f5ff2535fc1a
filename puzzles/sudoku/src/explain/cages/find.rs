//! What each method makes of the rest of a sum.

use unriddle_csp::latin::{LatinBoard, bits, is_single};
use unriddle_csp::probing::each_unit;

use super::fillings::Rest;
use super::techniques::{MOST_SURCHARGE, for_listing};
use super::{Cages, Grounds, Partner};
use crate::explain::deduction::Effect;

/// More combinations than this are not kept in mind without pencil marks, or held against those of another cage.
const FEW: usize = 4;

type Found = Option<(Effect, Grounds)>;

pub(super) fn union(sets: &[u32]) -> u32 {
    sets.iter().fold(0, |all, set| all | set)
}

/// The pairs of combinations that share no number.
fn pairs(own: &[u32], others: &[u32]) -> (Vec<u32>, Vec<u32>) {
    let all = own.iter().flat_map(|&own| others.iter().map(move |&other| (own, other)));
    all.filter(|(own, other)| own & other == 0).unzip()
}

/// The values that each of those pairs has.
fn always_used((own, others): &(Vec<u32>, Vec<u32>)) -> u32 {
    own.iter().zip(others).fold(!0, |all, (own, other)| all & (own | other))
}

fn removal(candidates: impl Iterator<Item = usize>) -> Option<Effect> {
    let candidates: Vec<usize> = candidates.collect();
    (!candidates.is_empty()).then_some(Effect::Remove(candidates))
}

impl Cages<'_> {
    /// The candidates of some cells that are among some values.
    fn among(&self, board: &LatinBoard, cells: u128, values: u32) -> impl Iterator<Item = usize> {
        each_unit(cells).flat_map(move |cell| self.latin.members(cell, board.groups[cell] & values))
    }

    /// The cells that have a value as a candidate.
    pub(super) fn places(&self, board: &LatinBoard, value: usize) -> u128 {
        let size = self.latin.size;
        (0..size)
            .fold(0, |all, row| all | u128::from(board.groups[self.latin.group(row, value)]) << (row * size))
    }

    /// A bit for each house that has all of some cells.
    fn houses_of(&self, cells: u128) -> u128 {
        each_unit(cells).fold(u128::MAX, |all, cell| all & self.latin.house_bits(cell))
    }

    pub(super) fn cells_of(&self, houses: u128) -> u128 {
        each_unit(houses).fold(0, |all, house| all | self.houses[house])
    }

    /// Those of some houses in which one of some candidates lies.
    fn losers(&self, houses: u128, effect: &Effect) -> u128 {
        let Effect::Remove(candidates) = effect else { return 0 };
        houses & candidates.iter().fold(0, |all, &it| all | self.latin.house_bits(self.latin.split(it).0))
    }

    /// The combinations that can be arranged.
    fn live_sets(&self, rest: Rest, board: &LatinBoard) -> impl Iterator<Item = u32> + Clone + use<> {
        let live = self.fillings(rest, board).sets;
        rest.sets().enumerate().filter(move |(index, _)| live >> index & 1 == 1).map(|(_, set)| set)
    }

    /// The combinations of a cage that its own numbers and the grid's size allow.
    pub(super) fn plain_sets(&self, rest: Rest) -> impl Iterator<Item = u32> + Clone + use<> {
        let barred = rest.placed | !0 << self.latin.size;
        rest.sets().filter(move |set| set & barred == 0)
    }

    /// The values that are placed in a cell's houses.
    pub(super) fn seen(&self, board: &LatinBoard, cell: usize) -> u32 {
        each_unit(self.latin.house_bits(cell)).fold(0, |all, house| all | board.present[house])
    }

    pub(super) fn single(&self, rest: Rest, board: &LatinBoard) -> Found {
        let sets = self.plain_sets(rest);
        let values = sets.clone().fold(0, |all, set| all | set);
        let cell = each_unit(rest.cells).find(|&cell| is_single(values & !self.seen(board, cell)))?;
        let (effect, sets) =
            (Effect::Place(self.latin.first(cell, values & !self.seen(board, cell))), Vec::from_iter(sets));
        (sets.len() <= FEW)
            .then(|| (effect, Grounds { surcharge: for_listing(sets.len()), sets, ..Grounds::default() }))
    }

    pub(super) fn combine(&self, rest: Rest, board: &LatinBoard) -> Found {
        let sets = rest.sets_at_hand(board);
        let effect = removal(self.among(board, rest.cells, !sets.clone().fold(0, |all, set| all | set)))?;
        let sets = Vec::from_iter(sets);
        Some((effect, Grounds { surcharge: for_listing(sets.len()), sets, ..Grounds::default() }))
    }

    pub(super) fn inside(&self, rest: Rest, board: &LatinBoard) -> Found {
        let (houses, mut sets) = (self.houses_of(rest.cells), rest.sets_at_hand(board));
        let set = sets.next().filter(|_| sets.next().is_none())?;
        let effect = removal(self.among(board, self.cells_of(houses) & !rest.cells, set))?;
        let houses = self.losers(houses, &effect);
        Some((effect, Grounds { sets: vec![set], houses, ..Grounds::default() }))
    }

    pub(super) fn arrange(&self, rest: Rest, board: &LatinBoard) -> Found {
        let fillings = Some(self.fillings(rest, board)).filter(|fillings| fillings.are_any)?;
        let mut cells = each_unit(rest.cells).zip(fillings.usable);
        let effect = if rest.count() == 1 {
            cells.next().map(|(cell, usable)| Effect::Place(self.latin.first(cell, usable)))
        } else {
            removal(cells.flat_map(|(cell, usable)| self.latin.members(cell, board.groups[cell] & !usable)))
        };
        Some((effect?, Grounds::default()))
    }

    pub(super) fn required(&self, rest: Rest, board: &LatinBoard) -> Found {
        let sets = self.live_sets(rest, board);
        let uses = bits(sets.clone().reduce(|all, set| all & set)?).filter_map(|value| {
            let places = self.places(board, value);
            let holders = places & rest.cells;
            if holders.is_power_of_two() {
                return Some((
                    Effect::Place(self.latin.candidate(holders.ilog2() as usize, value)),
                    0,
                    value,
                    0,
                ));
            }
            let houses = self.houses_of(holders);
            let (in_houses, seen) = (
                places & self.cells_of(houses) & !holders,
                each_unit(holders).fold(places, |seen, cell| seen & self.peers[cell]),
            );
            let (victims, surcharge) =
                if in_houses == 0 { (seen, MOST_SURCHARGE.into()) } else { (in_houses, 0) };
            let effect = removal(self.among(board, victims, 1 << value))?;
            let houses = self.losers(houses, &effect);
            Some((effect, houses, value, surcharge))
        });
        let (effect, houses, value, surcharge) = uses.min_by_key(|found| found.3)?;
        Some((effect, Grounds { sets: sets.collect(), houses, value: Some(value), partner: None, surcharge }))
    }

    /// Each house and value whose places all lie among some cells.
    fn confined(&self, cells: u128, board: &LatinBoard) -> impl Iterator<Item = (usize, usize)> {
        let houses = each_unit(cells).fold(0, |all, cell| all | self.latin.house_bits(cell));
        (0..self.latin.size).flat_map(move |value| {
            let places = self.places(board, value);
            let is_confined = move |&house: &usize| {
                places & self.houses[house] != 0 && places & self.houses[house] & !cells == 0
            };
            each_unit(houses).filter(is_confined).map(move |house| (house, value))
        })
    }

    pub(super) fn no_repeats(&self, rest: Rest, board: &LatinBoard) -> Found {
        self.confined(rest.cells, board).find_map(|(house, value)| {
            let effect = removal(self.among(board, rest.cells & !self.houses[house], 1 << value))?;
            Some((effect, Grounds { houses: 1 << house, value: Some(value), ..Grounds::default() }))
        })
    }

    pub(super) fn locked(&self, rest: Rest, board: &LatinBoard) -> Found {
        let live = self.live_sets(rest, board);
        self.confined(rest.cells, board).find_map(|(house, value)| {
            let sets: Vec<u32> = live.clone().filter(|set| set >> value & 1 == 1).collect();
            let effect = removal(self.among(board, rest.cells, !union(&sets)))?;
            Some((effect, Grounds { sets, houses: 1 << house, value: Some(value), ..Grounds::default() }))
        })
    }

    pub(super) fn clash(&self, rest: Rest, board: &LatinBoard) -> Found {
        let sets = Vec::from_iter(self.live_sets(rest, board));
        each_unit(self.houses_of(rest.cells)).filter(|_| sets.len() <= 2 * FEW).find_map(|house| {
            let others = self.houses[house] & !rest.cells;
            self.partners(others, board).find_map(|partner| {
                let pairs = pairs(&sets, &partner.sets);
                let lost = [
                    (rest.cells, union(&sets) & !union(&pairs.0)),
                    (partner.cells, union(&partner.sets) & !union(&pairs.1)),
                    (others & !partner.cells, always_used(&pairs)),
                ];
                let effect =
                    removal(lost.into_iter().flat_map(|(cells, values)| self.among(board, cells, values)))?;
                let (sets, partner) = (sets.clone(), Some(partner));
                Some((effect, Grounds { sets, houses: 1 << house, partner, ..Grounds::default() }))
            })
        })
    }

    /// The cells and the cages among some cells that have few ways to be filled.
    fn partners(&self, cells: u128, board: &LatinBoard) -> impl Iterator<Item = Partner> {
        let alone = each_unit(cells).map(|cell| Partner {
            cage: None,
            cells: 1 << cell,
            sets: bits(board.groups[cell]).map(|value| 1 << value).collect(),
        });
        let cages = (0..self.cage_count).filter(move |&cage| self.sums[cage].plus & cells != 0).filter_map(
            move |cage| {
                let rest = Some(self.rest(cage, board))
                    .filter(|rest| rest.count() > 1 && rest.cells & !cells == 0)?;
                Some(Partner {
                    cage: Some(cage),
                    cells: rest.cells,
                    sets: self.live_sets(rest, board).collect(),
                })
            },
        );
        alone.chain(cages).filter(|partner| (1..=FEW).contains(&partner.sets.len()))
    }
}
