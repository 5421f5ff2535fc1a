//! The probes of a grid whose houses hold each number once: singles, subsets and fish, and those of its clues.

use unriddle_core::IndirectSort;
use unriddle_core::reasoning::Attempt;

use super::sets::Sets;
use crate::latin::{Family, Latin, LatinBoard, is_single};
use crate::probing::{Finding, RatedProbe, Rulebook};
use crate::tutor::{Claim, Phrasing, Rationale};
use crate::{HouseTechniques, Model, Tier, Tiers};

/// The techniques of a Latin square's clues, each with a number. The methods are as in a [`Rulebook`].
#[allow(missing_docs, reason = "each is described there")]
pub trait ClueProbes {
    /// A probe that watches just one house must read no cell outside it.
    fn probes(&self, latin: &Latin<'_>) -> Vec<RatedProbe<usize>>;

    fn find(&self, latin: &Latin<'_>, index: usize, board: &LatinBoard) -> Finding<Change>;

    fn surcharge(&self, _index: usize, _board: &LatinBoard) -> u16 {
        0
    }

    fn tell(&self, index: usize, board: &LatinBoard) -> Rationale;

    fn proves(&self, _index: usize, _board: &LatinBoard, _claim: Option<Claim>) -> Option<bool> {
        None
    }

    /// In how many cells a deep what-if may suppose something, if not in all. It takes those with the fewest candidates.
    fn most_deep_cells(&self) -> Option<usize> {
        None
    }

    fn model(&self) -> Model;
}

/// One technique, aimed at one part of the grid.
#[derive(Clone, Copy)]
pub enum Probe {
    /// A group of a line that has one empty cell.
    Last(usize),
    /// Any group.
    Single(usize),
    /// The sets of so many members in a family.
    Set(Family, usize),
    /// One of the clues' own.
    Own(usize),
}

/// What a step settles, as candidates.
pub enum Change {
    /// One is true.
    Place(usize),
    /// Several are.
    PlaceAll(Vec<usize>),
    /// Some are false.
    Remove(Vec<usize>),
}

/// The [`Rulebook`] of a Latin square.
pub struct LatinRulebook<'a, C> {
    latin: Latin<'a>,
    houses: HouseTechniques,
    clues: C,
}

impl<'a, C> LatinRulebook<'a, C> {
    /// Joins the techniques of a grid's houses to those of its clues.
    pub fn new(latin: Latin<'a>, houses: HouseTechniques, clues: C) -> Self {
        Self { latin, houses, clues }
    }

    fn single(&self, board: &LatinBoard, group: usize) -> Finding<Change> {
        match board.groups[group] {
            0 if !self.latin.is_settled(board, group) => Finding::Broken,
            word if is_single(word) => Finding::Change(Change::Place(self.latin.first(group, word))),
            _ => Finding::Nothing,
        }
    }
}

/// The candidates or the entry of each of some cells, if they fit in one number.
pub(super) fn packed(
    latin: &Latin<'_>,
    board: &LatinBoard,
    cells: impl Iterator<Item = usize>,
) -> Option<u128> {
    let (width, mut bits) = (latin.size + 1, 0);
    let state = |cell: usize| {
        u128::from(
            board.groups[cell] << 1 | (1 << board.filled[cell]) & !1 | u32::from(board.filled[cell] != 0),
        )
    };
    let packed = cells.inspect(|_| bits += width).fold(0, |all: u128, cell| all << width | state(cell));
    (bits <= 128).then_some(packed)
}

impl<C: ClueProbes> Rulebook for LatinRulebook<'_, C> {
    type State = LatinBoard;
    type Probe = Probe;
    type Change = Change;

    fn probes(&self) -> Vec<RatedProbe<Probe>> {
        let (size, houses, mut probes) = (self.latin.size, self.houses, Vec::new());
        for RatedProbe { probe, technique, rating, tier, watches } in self.clues.probes(&self.latin) {
            probes.push(RatedProbe { probe: Probe::Own(probe), technique, rating, tier, watches });
        }
        let mut add = |probe, technique: &'static _, tier, line: usize| {
            probes.push(RatedProbe { probe, technique, rating: technique.rating, tier, watches: 1 << line });
        };
        (0..size * size)
            .for_each(|cell| add(Probe::Single(cell), houses.naked_single, Tier::Simple, cell / size));
        for (line, value) in
            (0..self.latin.house_count()).flat_map(|line| (0..size).map(move |value| (line, value)))
        {
            let group = self.latin.group(line, value);
            add(Probe::Last(group), houses.last_value, Tier::Never, line);
            add(Probe::Single(group), houses.hidden_single, Tier::Simple, line);
        }
        probes.extend(Sets::all(size, houses).map(|Sets { family, members, technique, rating }| {
            RatedProbe {
                probe: Probe::Set(family, members),
                technique,
                rating,
                tier: if members == 2 { Tier::Hard } else { Tier::Never },
                watches: match family {
                    Family::Naked(line) | Family::Hidden(line) => 1 << line,
                    Family::Fish { .. } => u128::MAX,
                },
            }
        }));
        probes
    }

    fn start(&self, attempt: &Attempt) -> LatinBoard {
        self.latin.start(attempt)
    }

    fn position(&self, board: &LatinBoard) -> Attempt {
        self.latin.position(board)
    }

    fn left(&self, board: &LatinBoard) -> usize {
        board.left
    }

    fn find(&self, probe: Probe, board: &LatinBoard) -> Finding<Change> {
        match probe {
            Probe::Last(group) => match self.latin.house_and_value(group) {
                Some((line, _)) if self.latin.is_nearly_full(board, line) => self.single(board, group),
                _ => Finding::Nothing,
            },
            Probe::Single(group) => self.single(board, group),
            Probe::Set(family, count) => {
                family.first_set(&self.latin, &board.groups, count).map_or(Finding::Nothing, |set| {
                    Finding::Change(Change::Remove(set.removed(&self.latin, &board.groups).collect()))
                })
            }
            Probe::Own(index) => self.clues.find(&self.latin, index, board),
        }
    }

    fn fingerprint(&self, board: &LatinBoard, line: usize) -> Option<[u64; 2]> {
        let print = packed(&self.latin, board, self.latin.house(line))?;
        Some([print as u64, (print >> 64) as u64])
    }

    /// A fish of two lines has the number of its value among those of the rows, and then of the columns.
    fn key(&self, probe: &Probe) -> Option<usize> {
        let Probe::Set(Family::Fish { value, by_rows }, 2) = *probe else { return None };
        Some(usize::from(!by_rows) * self.latin.size + value)
    }

    /// Names the fish for which two parallel lines have the same two places.
    fn prefilter(&self, board: &LatinBoard, _touched: u128, tiers: Tiers, mut name: impl FnMut(usize)) {
        let (size, lines) = (self.latin.size, &board.groups[self.latin.area()..][..2 * self.latin.area()]);
        for (axis, lines) in lines.chunks_exact(size * size).enumerate().filter(|_| tiers.has(Tier::Hard)) {
            for value in 0..size {
                let places = lines[value..].iter().step_by(size);
                let mut pairs = places.filter(|&&word| is_single(word & word.wrapping_sub(1)));
                while let Some(pair) = pairs.next() {
                    if pairs.clone().any(|other| other == pair) {
                        name(axis * size + value);
                        break;
                    }
                }
            }
        }
    }

    fn surcharge(&self, probe: Probe, board: &LatinBoard) -> u16 {
        let Probe::Own(index) = probe else { return 0 };
        self.clues.surcharge(index, board)
    }

    fn commit(&self, board: &mut LatinBoard, change: Change) {
        match change {
            Change::Place(candidate) => self.latin.place(board, candidate),
            Change::PlaceAll(candidates) => {
                candidates.into_iter().for_each(|candidate| self.latin.place(board, candidate))
            }
            Change::Remove(candidates) => {
                candidates.into_iter().for_each(|candidate| self.latin.remove(&mut board.groups, candidate))
            }
        }
    }

    fn touched(&self, before: &LatinBoard, after: &LatinBoard) -> u128 {
        // After the cells' groups come each house's.
        let [before, after] =
            [before, after].map(|board| board.groups[self.latin.area()..].chunks_exact(self.latin.size));
        let differs =
            |(one, other): (&[u32], &[u32])| one.iter().zip(other).fold(0, |any, (a, b)| any | a ^ b) != 0;
        let lines = before.zip(after).map(differs).enumerate();
        lines.fold(0, |lines, (line, differs)| lines | u64::from(differs) << line).into()
    }

    fn suppositions(&self, board: &LatinBoard) -> Vec<Claim> {
        self.latin.live(&board.groups).map(|candidate| self.latin.claim(candidate, true)).collect()
    }

    fn deep_suppositions(&self, board: &LatinBoard) -> Vec<Claim> {
        let Some(most) = self.clues.most_deep_cells() else { return self.suppositions(board) };
        let mut cells: Vec<usize> = (0..self.latin.area()).filter(|&cell| board.groups[cell] != 0).collect();
        cells.indirect_sort_by_key(|&cell| board.groups[cell].count_ones());
        let candidates =
            cells.into_iter().take(most).flat_map(|cell| self.latin.members(cell, board.groups[cell]));
        candidates.map(|candidate| self.latin.claim(candidate, true)).collect()
    }

    fn number(&self, claim: Claim) -> usize {
        self.latin.candidate_of(claim.cell, claim.value)
    }

    fn implied(&self, before: &LatinBoard, after: &LatinBoard) -> impl Iterator<Item = usize> {
        let values = before.filled.iter().zip(&after.filled).enumerate();
        values
            .filter(|(_, (before, after))| before < after)
            .map(|(cell, (_, &value))| self.latin.candidate(cell, usize::from(value) - 1))
    }

    fn merged(&self, one: &LatinBoard, other: &LatinBoard) -> Option<LatinBoard> {
        let mut merged = one.clone();
        for (cell, values) in one.filled.iter().zip(&other.filled).enumerate() {
            let is_possible = |board: &LatinBoard, value: u8| board.groups[cell] >> (value - 1) & 1 == 1;
            match values {
                (own, others) if own == others => {}
                (&value, 0) if is_possible(other, value) => {}
                (0, &value) if is_possible(&merged, value) => {
                    self.latin.place(&mut merged, self.latin.candidate(cell, usize::from(value) - 1));
                }
                _ => return None,
            }
        }
        merged.groups.iter_mut().zip(&other.groups).for_each(|(word, other)| *word &= other);
        Some(merged)
    }

    fn assume(&self, board: &mut LatinBoard, claim: Claim) -> bool {
        let candidate = self.latin.candidate_of(claim.cell, claim.value);
        let is_open = self.latin.is_live(&board.groups, candidate);
        if is_open {
            self.commit(
                board,
                if claim.holds { Change::Place(candidate) } else { Change::Remove(vec![candidate]) },
            );
        }
        is_open
    }

    fn tell(&self, probe: Probe, board: &LatinBoard) -> Rationale {
        match probe {
            Probe::Last(group) | Probe::Single(group) => self.latin.tell_single(board, group),
            Probe::Set(family, count) => {
                let Some(set) = family.first_set(&self.latin, &board.groups, count) else {
                    return Rationale::default();
                };
                let (mut rationale, mut crossing) =
                    (set.tell(&self.latin, &board.groups), set.crossing_cells(&self.latin));
                crossing.retain(|cell| !rationale.area.contains(cell));
                rationale.area.extend(crossing);
                rationale
            }
            Probe::Own(index) => self.clues.tell(index, board),
        }
    }

    fn phrasing(&self) -> Phrasing<'_> {
        self.latin.phrasing()
    }

    fn proves(&self, probe: Probe, board: &LatinBoard, claim: Option<Claim>) -> Option<bool> {
        let Probe::Own(index) = probe else { return None };
        self.clues.proves(index, board, claim)
    }

    fn model(&self) -> Model {
        self.clues.model()
    }
}
