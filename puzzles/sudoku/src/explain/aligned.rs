//! Aligned exclusion: trying every way to fill two or three cells against the small cells that see them all.

use unriddle_core::reasoning::Technique;
use unriddle_core::wording::list;
use unriddle_core::{IndirectSort, ProofLine};
use unriddle_csp::latin::{Latin, LatinBoard, bits, has_at_most};
use unriddle_csp::probing::each_unit;
use unriddle_csp::tutor::{Rationale, opening};
use unriddle_scene::Ink;

use super::deduction::Effect;
use super::misses::Pattern;
use super::{Deduction, Scan};

pub(super) const ALIGNED_PAIR: Technique = Technique::new("aligned pair", 62, "List the ways to fill two cells, and strike those that would empty a cell that sees both. A candidate with no way left is false.").also(&["aligned pair exclusion", "APE"]);
pub(super) const ALIGNED_TRIPLE: Technique = Technique::new("aligned triple", 75, "List the ways to fill three cells, and strike those that would empty a cell that sees them all. A candidate with no way left is false.").also(&["aligned triple exclusion", "aligned triplet exclusion", "ATE"]);

pub(super) fn pair(scan: Scan<'_>) -> Option<Deduction> {
    scan.among_changes(Pattern::Aligned(2), first_pair)
}

pub(super) fn triple(scan: Scan<'_>) -> Option<Deduction> {
    scan.among_changes(Pattern::Aligned(3), first_triple)
}

fn first_pair(scan: Scan<'_>, changed: &[bool]) -> Option<Deduction> {
    let mut cells = Vec::new();
    each_pair(scan, 2, |first, second, near, watchers| {
        near.list(watchers, &mut cells);
        let is_fresh = cells.iter().chain(&[first, second]).any(|&cell| changed[cell]);
        if is_fresh { exclusion(scan, &ALIGNED_PAIR, &[first, second], &cells) } else { None }
    })
}

fn first_triple(scan: Scan<'_>, changed: &[bool]) -> Option<Deduction> {
    let (latin, small, mut cells) = (scan.latin, small_cells(scan, 3), Vec::new());
    let fresh: Vec<usize> = small.iter().copied().filter(|&cell| changed[cell]).collect();
    each_pair(scan, 3, |first, second, near, watchers| {
        let is_fresh =
            changed[first] || changed[second] || near.such_that(watchers, |cell| changed[cell]) != 0;
        let watched = each_unit(watchers).fold(0, |all, watcher| all | scan.groups[near.cells[watcher]]);
        // The third cell is small too, and sees one of the others. That keeps to what a person might try.
        let thirds = if is_fresh { &small } else { &fresh }.iter().filter(|&&third| {
            are_several(watchers & near.seen_by[third])
                && third != first
                && third != second
                && (latin.sees(third, first) || latin.sees(third, second))
        });
        thirds.copied().find_map(|third| {
            let values = scan.groups[first] | scan.groups[second] | scan.groups[third];
            // Only one of the three, the one that loses a candidate, may have a value that is no other's.
            let is_loner = |cell: usize, a: usize, b: usize| {
                u8::from(scan.groups[cell] & !(watched | scan.groups[a] | scan.groups[b]) != 0)
            };
            if is_loner(first, second, third)
                + is_loner(second, third, first)
                + is_loner(third, first, second)
                > 1
            {
                return None;
            }
            let shared =
                near.such_that(watchers & near.seen_by[third], |cell| scan.groups[cell] & !values == 0);
            if !are_several(shared) {
                return None;
            }
            near.list(shared, &mut cells);
            exclusion(scan, &ALIGNED_TRIPLE, &[first, second, third], &cells)
        })
    })
}

fn small_cells(scan: Scan<'_>, most: u32) -> Vec<usize> {
    (0..scan.latin.area()).filter(|&cell| (2..=most).contains(&scan.groups[cell].count_ones())).collect()
}

fn are_several(word: u128) -> bool {
    word & word.wrapping_sub(1) != 0
}

/// The small cells that see one cell. A set of them is a word with a bit for each.
struct SmallPeers {
    cells: Vec<usize>,
    /// For each cell of the grid, those that it sees.
    seen_by: Vec<u128>,
}

impl SmallPeers {
    fn gather(&mut self, latin: &Latin<'_>, centre: usize, small: &[usize]) {
        self.cells.clear();
        self.cells.extend(small.iter().filter(|&&cell| latin.sees(cell, centre)).take(u128::BITS as usize));
        let mut in_house = vec![0; latin.house_count()];
        for (place, &cell) in self.cells.iter().enumerate() {
            each_unit(latin.house_bits(cell)).for_each(|house| in_house[house] |= 1 << place);
        }
        self.seen_by.fill(0);
        for (house, &peers) in in_house.iter().enumerate().filter(|&(_, &peers)| peers != 0) {
            latin.house(house).for_each(|cell| self.seen_by[cell] |= peers);
        }
        self.cells.iter().enumerate().for_each(|(place, &cell)| self.seen_by[cell] ^= 1 << place);
    }

    fn such_that(&self, among: u128, test: impl Fn(usize) -> bool) -> u128 {
        each_unit(among).fold(0, |all, place| all | u128::from(test(self.cells[place])) << place)
    }

    fn list(&self, set: u128, cells: &mut Vec<usize>) {
        cells.clear();
        each_unit(set).for_each(|place| cells.push(self.cells[place]));
    }
}

/// Tries each pair of empty cells that two or more small cells, the watchers, both see.
fn each_pair(
    scan: Scan<'_>,
    most: u32,
    mut visit: impl FnMut(usize, usize, &SmallPeers, u128) -> Option<Deduction>,
) -> Option<Deduction> {
    let (empty, small) = (small_cells(scan, u32::MAX), small_cells(scan, most));
    let mut near = SmallPeers { cells: Vec::new(), seen_by: vec![0; scan.latin.area()] };
    empty.iter().enumerate().find_map(|(index, &first)| {
        near.gather(scan.latin, first, &small);
        let mut seconds = empty[index + 1..].iter().filter(|&&second| are_several(near.seen_by[second]));
        seconds.find_map(|&second| {
            let watchers = near.such_that(near.seen_by[second], |cell| {
                let spared = scan.groups[cell] & !(scan.groups[first] | scan.groups[second]);
                has_at_most(spared, most as usize - 2)
            });
            if are_several(watchers) { visit(first, second, &near, watchers) } else { None }
        })
    })
}

/// Some cells being filled, and the watchers that must each keep a candidate.
#[derive(Clone, Copy)]
struct Combination<'t> {
    latin: &'t Latin<'t>,
    groups: &'t [u32],
    cells: &'t [usize],
    watchers: &'t [usize],
}

impl Combination<'_> {
    /// Whether any way to fill the cells, with `value` in number `fixed` and no value twice in a house, passes `test`.
    fn any_way(
        self,
        (fixed, value): (usize, usize),
        so_far: &mut Vec<usize>,
        test: &mut impl FnMut(&[usize]) -> bool,
    ) -> bool {
        let Some(&cell) = self.cells.get(so_far.len()) else { return test(so_far) };
        let choices = if so_far.len() == fixed { 1 << value } else { self.groups[cell] };
        let taken = self
            .cells
            .iter()
            .zip(&*so_far)
            .filter(|&(&other, _)| self.latin.sees(cell, other))
            .fold(0, |taken, (_, value)| taken | 1 << value);
        bits(choices & !taken).any(|choice| {
            so_far.push(choice);
            let passes = self.any_way((fixed, value), so_far, test);
            so_far.pop();
            passes
        })
    }

    fn emptied_by(self, way: &[usize]) -> Option<usize> {
        let used = way.iter().fold(0, |used, value| used | 1 << value);
        self.watchers.iter().copied().find(|&watcher| self.groups[watcher] & !used == 0)
    }

    /// The candidates that no way is left for, each as the number of its cell among the cells and its value.
    fn excluded(self) -> Vec<(usize, usize)> {
        let watched = self.watchers.iter().fold(0, |all, &watcher| all | self.groups[watcher]);
        let (mut way, mut excluded) = (Vec::new(), Vec::new());
        for (index, &cell) in self.cells.iter().enumerate() {
            // Another cell that can take a value that nobody else wants plays no part, and fewer cells have been tried.
            let mut others = self.cells.iter().filter(|&&other| other != cell);
            let wanted = |other: usize| {
                self.cells
                    .iter()
                    .filter(|&&third| third != other && third != cell)
                    .fold(watched, |all, &third| all | self.groups[third])
            };
            if others.all(|&other| self.groups[other] & !wanted(other) == 0) {
                let candidates = bits(self.groups[cell] & watched).map(|value| (index, value));
                excluded.extend(candidates.filter(|&fixed| {
                    !self.any_way(fixed, &mut way, &mut |way| self.emptied_by(way).is_none())
                }));
            }
        }
        excluded
    }

    fn tell(self, excluded: &[(usize, usize)]) -> Rationale {
        let (latin, mut proof, mut emptied) = (self.latin, Vec::new(), Vec::new());
        for &fixed in excluded {
            self.any_way(fixed, &mut Vec::new(), &mut |way| {
                let mut filled: Vec<_> =
                    self.cells.iter().map(|&cell| latin.frame.cell(cell)).zip(way).collect();
                filled.indirect_sort_by_key(|&(cell, _)| cell);
                let filled =
                    filled.iter().map(|&(cell, &value)| format!("{} in {cell}", latin.say_value(value)));
                emptied.extend(self.emptied_by(way));
                let line = format!(
                    "{} would leave nothing for {}.",
                    list(filled, "and"),
                    latin.say_cells(self.emptied_by(way), "or")
                );
                proof.push(ProofLine::new(0, opening(&line)));
                false
            });
        }
        let suspects = excluded.iter().map(|&(index, value)| {
            format!("{} in {}", latin.say_value(value), latin.frame.cell(self.cells[index]))
        });
        let (cells, watchers) =
            (latin.say_cells(self.cells.iter().copied(), "and"), latin.say_cells(emptied.clone(), "or"));
        // Where easier steps are still open, the cells alone may leave no way.
        let fault = if emptied.is_empty() {
            "repeats a number in cells that see each other".to_owned()
        } else {
            format!("leaves a cell that sees them with no candidate: {watchers}")
        };
        let reason = format!("every way to fill {cells} that has {} {fault}", list(suspects, "or"));
        let taken = emptied.iter().flat_map(|&cell| latin.members(cell, self.groups[cell]));
        let mut rationale = latin
            .about_cells(self.cells, self.groups, reason)
            .with_marks(taken.map(|candidate| latin.fact(candidate)), Ink::Contrast);
        rationale.area = latin.cells(self.cells.iter().chain(&emptied).copied());
        Rationale { proof, ..rationale }
    }
}

fn exclusion(
    scan: Scan<'_>,
    technique: &'static Technique,
    cells: &[usize],
    watchers: &[usize],
) -> Option<Deduction> {
    let excluded = Some(Combination { latin: scan.latin, groups: scan.groups, cells, watchers }.excluded())
        .filter(|excluded| !excluded.is_empty())?;
    let effect = Effect::Remove(
        excluded.iter().map(|&(index, value)| scan.latin.candidate(cells[index], value)).collect(),
    );
    let (premises, cells, watchers) = ([cells, watchers].concat(), cells.to_vec(), watchers.to_vec());
    let explainer = move |latin: &Latin<'_>, board: &LatinBoard| {
        Combination { latin, groups: &board.groups, cells: &cells, watchers: &watchers }.tell(&excluded)
    };
    Some(Deduction::new(scan, technique, effect, premises, explainer))
}
