//! Aligned exclusion: trying every way to fill two or three cells against the small cells that see them all.

use unriddle_core::ProofLine;
use unriddle_core::reasoning::Technique;
use unriddle_core::wording::list;
use unriddle_csp::latin::{Board, Latin, bits};
use unriddle_csp::tutor::{Telling, opening};

use super::deduction::Effect;
use super::{Deduction, Scan};

pub(super) const ALIGNED_PAIR: Technique = Technique::new(
    "aligned pair",
    62,
    "List the ways to fill two cells, and strike those that would empty a cell that sees both. A candidate with no way left is false.",
);
pub(super) const ALIGNED_TRIPLE: Technique = Technique::new(
    "aligned triple",
    75,
    "List the ways to fill three cells, and strike those that would empty a cell that sees them all. A candidate with no way left is false.",
);

pub(super) fn pair(scan: Scan<'_>) -> Option<Deduction> {
    each_pair(scan, 2, |first, second, watchers| exclusion(scan, &ALIGNED_PAIR, &[first, second], watchers))
}

pub(super) fn triple(scan: Scan<'_>) -> Option<Deduction> {
    let (latin, small, mut shared) = (scan.latin, small_cells(scan, 3), Vec::new());
    each_pair(scan, 3, |first, second, watchers| {
        let watched = watchers.iter().fold(0, |all, &watcher| all | scan.groups[watcher]);
        // The third cell is small too, and sees one of the others. That keeps to what a person might try.
        let thirds = small.iter().filter(|&&third| {
            third != first && third != second && (latin.sees(third, first) || latin.sees(third, second))
        });
        thirds.copied().find_map(|third| {
            let values = scan.groups[first] | scan.groups[second] | scan.groups[third];
            // Only one of the three, the one that loses a candidate, may have a value that is no other's.
            let loners = [(first, second, third), (second, third, first), (third, first, second)]
                .map(|(cell, a, b)| scan.groups[cell] & !(watched | scan.groups[a] | scan.groups[b]) != 0);
            if loners.into_iter().filter(|&is_loner| is_loner).count() > 1 {
                return None;
            }
            shared.clear();
            shared.extend(
                watchers
                    .iter()
                    .filter(|&&watcher| latin.sees(watcher, third) && scan.groups[watcher] & !values == 0),
            );
            if shared.len() < 2 {
                None
            } else {
                exclusion(scan, &ALIGNED_TRIPLE, &[first, second, third], &shared)
            }
        })
    })
}

fn small_cells(scan: Scan<'_>, most: u32) -> Vec<usize> {
    (0..scan.latin.area()).filter(|&cell| (2..=most).contains(&scan.groups[cell].count_ones())).collect()
}

/// Tries each pair of empty cells that two or more small cells, the watchers, both see.
fn each_pair(
    scan: Scan<'_>,
    most: u32,
    mut visit: impl FnMut(usize, usize, &[usize]) -> Option<Deduction>,
) -> Option<Deduction> {
    let (latin, empty, small) = (scan.latin, small_cells(scan, u32::MAX), small_cells(scan, most));
    let (mut near, mut watchers) = (Vec::new(), Vec::new());
    empty.iter().enumerate().find_map(|(index, &first)| {
        near.clear();
        near.extend(small.iter().copied().filter(|&cell| latin.sees(cell, first)));
        empty[index + 1..].iter().find_map(|&second| {
            watchers.clear();
            let can_be_emptied = |cell: usize| {
                (scan.groups[cell] & !(scan.groups[first] | scan.groups[second])).count_ones() <= most - 2
            };
            watchers.extend(
                near.iter().copied().filter(|&cell| latin.sees(cell, second) && can_be_emptied(cell)),
            );
            if watchers.len() < 2 { None } else { visit(first, second, &watchers) }
        })
    })
}

/// Some cells being filled, and the watchers that must each keep a candidate.
#[derive(Clone, Copy)]
struct Table<'t> {
    latin: &'t Latin<'t>,
    groups: &'t [u32],
    cells: &'t [usize],
    watchers: &'t [usize],
}

impl Table<'_> {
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

    fn tell(self, excluded: &[(usize, usize)]) -> Telling {
        let (latin, mut proof, mut emptied) = (self.latin, Vec::new(), Vec::new());
        for &fixed in excluded {
            self.any_way(fixed, &mut Vec::new(), &mut |way| {
                let filled = self.cells.iter().zip(way).map(|(&cell, &value)| {
                    format!("{} in {}", latin.say_value(value), latin.frame.cell(cell))
                });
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
        let reason =
            format!("every way to fill {cells} with {} leaves nothing for {watchers}", list(suspects, "or"));
        let telling =
            latin.citing(latin.about_cells(self.cells, self.groups, reason), emptied.clone(), self.groups);
        Telling { proof, ..telling.with_keys(latin.cells(emptied)) }
    }
}

fn exclusion(
    scan: Scan<'_>,
    technique: &'static Technique,
    cells: &[usize],
    watchers: &[usize],
) -> Option<Deduction> {
    let excluded = Some(Table { latin: scan.latin, groups: scan.groups, cells, watchers }.excluded())
        .filter(|excluded| !excluded.is_empty())?;
    let effect = Effect::Remove(
        excluded.iter().map(|&(index, value)| scan.latin.candidate(cells[index], value)).collect(),
    );
    let (premises, cells, watchers) = ([cells, watchers].concat(), cells.to_vec(), watchers.to_vec());
    let teller = move |latin: &Latin<'_>, board: &Board| {
        Table { latin, groups: &board.groups, cells: &cells, watchers: &watchers }.tell(&excluded)
    };
    Some(Deduction::new(scan, technique, effect, premises, teller))
}
