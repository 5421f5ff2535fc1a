//! The probes of a Skyscrapers puzzle.

use unriddle_core::reasoning::{Attempt, Technique};
use unriddle_csp::Model;
use unriddle_csp::latin::{Family, LatinBoard, is_single};
use unriddle_csp::probing::{Finding, RatedProbe, Rulebook, Tier, Tiers};
use unriddle_csp::tutor::{Claim, Phrasing, Rationale};

use super::clues::{CLUE_OF_ONE, DISTANCE, FACING_CLUES, STAIRCASE};
use super::layout::{Change, Found, Layout, View};
use super::lines::{LINE_ORDERS, NOTED_SIGHT_LINE, SIGHT_LINE, TWO_CLUE_ORDERS, packed};
use super::sight::Miss;
use crate::solve;

pub(super) const LAST_HEIGHT: Technique = Technique::new(
    "last height",
    10,
    "A row or column has one empty cell, which takes the height that it lacks.",
);
pub(super) const HIDDEN_SINGLE: Technique =
    Technique::new("hidden single", 14, "A height fits in only one cell of a row or column.");
pub(super) const NAKED_SINGLE: Technique =
    Technique::new("naked single", 15, "Only one height fits in a cell.");
pub(super) const NAKED_SUBSET: Technique = Technique::new(
    "naked subset",
    28,
    "Two, three or four cells of a line have only as many candidates between them, so no other cell there can have those.",
);
pub(super) const HIDDEN_SUBSET: Technique = Technique::new(
    "hidden subset",
    32,
    "Two, three or four heights fit in only as many cells of a line, so those cells can hold nothing else.",
);
pub(super) const FISH: Technique = Technique::new(
    "fish",
    45,
    "In two, three or four lines, a height fits only where as many lines cross them, so the rest of those cannot have it.",
);

/// How much harder, in tenths, a subset or a fish is for each member beyond two.
const EACH_MEMBER: usize = 6;

#[derive(Clone, Copy)]
pub(super) enum Probe {
    /// A group of a line that has one empty cell.
    Last(usize),
    Single(usize),
    Tallest(View),
    Staircase(View),
    Distance(View),
    /// With whether it uses candidates.
    Sight(View, Miss, bool),
    Orders(View, Option<View>),
    Set(Family, usize),
}

fn rated(probe: Probe, technique: &'static Technique, tier: Tier, watches: u128) -> RatedProbe<Probe> {
    RatedProbe { probe, technique, rating: technique.rating, tier, watches }
}

impl Layout<'_> {
    /// How many of a line's clues leave its orders to be listed. The probe that uses them all covers the others.
    fn listing_clues(&self, line: usize) -> usize {
        self.views(line).into_iter().flatten().filter(|view| (2..self.size).contains(&view.seen)).count()
    }

    fn clue_probes(&self, line: usize) -> Vec<RatedProbe<Probe>> {
        let mut probes = Vec::new();
        let one_clue = if self.listing_clues(line) == 2 { Tier::Covered } else { Tier::Hard };
        for view in self.views(line).into_iter().flatten() {
            probes.push(match view.seen {
                1 => (Probe::Tallest(view), &CLUE_OF_ONE, Tier::Simple),
                seen if seen == self.size => (Probe::Staircase(view), &STAIRCASE, Tier::Simple),
                _ => (Probe::Distance(view), &DISTANCE, Tier::Simple),
            });
            if (2..self.size).contains(&view.seen) {
                for miss in [Miss::TooFew, Miss::TooMany] {
                    probes.push((Probe::Sight(view, miss, false), &SIGHT_LINE, Tier::Never));
                    probes.push((Probe::Sight(view, miss, true), &NOTED_SIGHT_LINE, Tier::Simple));
                }
                probes.push((Probe::Orders(view, None), &LINE_ORDERS, one_clue));
            }
        }
        if let [Some(near @ View { seen: 2.., .. }), Some(far @ View { seen: 2.., .. })] = self.views(line) {
            probes.extend((near.seen + far.seen == self.size + 1).then_some((
                Probe::Tallest(near),
                &FACING_CLUES,
                Tier::Simple,
            )));
            probes.push((Probe::Orders(near, Some(far)), &TWO_CLUE_ORDERS, Tier::Hard));
        }
        probes.into_iter().map(|(probe, technique, tier)| rated(probe, technique, tier, 1 << line)).collect()
    }

    fn single(&self, board: &LatinBoard, group: usize) -> Found {
        match board.groups[group] {
            0 if !self.latin.is_settled(board, group) => Finding::Broken,
            word if is_single(word) => Finding::Change(Change::Place(self.latin.first(group, word))),
            _ => Finding::Nothing,
        }
    }
}

impl Rulebook for Layout<'_> {
    type State = LatinBoard;
    type Probe = Probe;
    type Change = Change;

    fn probes(&self) -> Vec<RatedProbe<Probe>> {
        let (size, lines) = (self.size, 0..2 * self.size);
        let mut probes: Vec<RatedProbe<Probe>> =
            lines.clone().flat_map(|line| self.clue_probes(line)).collect();
        probes.extend(
            (0..size * size)
                .map(|cell| rated(Probe::Single(cell), &NAKED_SINGLE, Tier::Simple, 1 << (cell / size))),
        );
        for (line, height) in lines.clone().flat_map(|line| (0..size).map(move |height| (line, height))) {
            probes.push(rated(
                Probe::Last(self.latin.group(line, height)),
                &LAST_HEIGHT,
                Tier::Never,
                1 << line,
            ));
            probes.push(rated(
                Probe::Single(self.latin.group(line, height)),
                &HIDDEN_SINGLE,
                Tier::Simple,
                1 << line,
            ));
        }
        let subsets = lines.flat_map(|line| {
            let tier = if self.listing_clues(line) > 0 { Tier::Covered } else { Tier::Hard };
            [(Family::Naked(line), &NAKED_SUBSET), (Family::Hidden(line), &HIDDEN_SUBSET)]
                .map(|(family, technique)| (family, technique, tier, 1 << line))
        });
        let sets: Vec<_> =
            subsets.chain(Family::fish(size).map(|family| (family, &FISH, Tier::Hard, !0))).collect();
        for count in 2..=size / 2 {
            probes.extend(sets.iter().map(|&(family, technique, tier, watches)| RatedProbe {
                rating: technique.plus(EACH_MEMBER * (count - 2)),
                ..rated(
                    Probe::Set(family, count),
                    technique,
                    if count == 2 { tier } else { Tier::Never },
                    watches,
                )
            }));
        }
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

    fn find(&self, probe: Probe, board: &LatinBoard) -> Found {
        match probe {
            Probe::Last(group)
                if !self
                    .latin
                    .house_and_value(group)
                    .is_some_and(|(line, _)| self.latin.is_nearly_full(board, line)) =>
            {
                Finding::Nothing
            }
            Probe::Last(group) | Probe::Single(group) => self.single(board, group),
            Probe::Tallest(view) => self.tallest(board, view),
            Probe::Staircase(view) => self.staircase(board, view),
            Probe::Distance(view) => self.distance(board, view),
            Probe::Sight(view, miss, uses_candidates) => self.sight(board, view, miss, uses_candidates),
            Probe::Orders(view, facing) => self.orders(board, view, facing),
            Probe::Set(family, count) => {
                family.first_set(&self.latin, &board.groups, count).map_or(Finding::Nothing, |set| {
                    Finding::Change(Change::Remove(set.removed(&self.latin, &board.groups).collect()))
                })
            }
        }
    }

    fn fingerprint(&self, board: &LatinBoard, line: usize) -> Option<[u64; 2]> {
        let view = View { line, is_backwards: false, seen: 0 };
        Some(packed(&self.heights(board, view), board.present[line]))
    }

    /// A fish of two lines has the number of its height among those of the rows, and then of the columns.
    fn key(&self, probe: &Probe) -> Option<usize> {
        let Probe::Set(Family::Fish { value, by_rows }, 2) = *probe else { return None };
        Some(usize::from(!by_rows) * self.size + value)
    }

    /// Names the fish for which two parallel lines have the same two places.
    fn prefilter(&self, board: &LatinBoard, _touched: u128, tiers: Tiers, mut name: impl FnMut(usize)) {
        let (size, lines) = (self.size, &board.groups[self.latin.area()..]);
        for (axis, lines) in lines.chunks_exact(size * size).enumerate().filter(|_| tiers.has(Tier::Hard)) {
            for height in 0..size {
                let places = lines[height..].iter().step_by(size);
                let mut pairs = places.filter(|&&word| is_single(word & word.wrapping_sub(1)));
                while let Some(pair) = pairs.next() {
                    if pairs.clone().any(|other| other == pair) {
                        name(axis * size + height);
                        break;
                    }
                }
            }
        }
    }

    fn surcharge(&self, probe: Probe, board: &LatinBoard) -> u16 {
        if let Probe::Orders(view, facing) = probe { self.orders_surcharge(board, view, facing) } else { 0 }
    }

    fn commit(&self, board: &mut LatinBoard, change: Change) {
        match change {
            Change::Place(candidate) => self.latin.place(board, candidate),
            Change::Strike(view, heights) => self
                .candidates(view, heights)
                .for_each(|candidate| self.latin.remove(&mut board.groups, candidate)),
            Change::PlaceAll(candidates) => {
                candidates.into_iter().for_each(|candidate| self.latin.place(board, candidate))
            }
            Change::Remove(candidates) => {
                candidates.into_iter().for_each(|candidate| self.latin.remove(&mut board.groups, candidate))
            }
        }
    }

    fn touched(&self, before: &LatinBoard, after: &LatinBoard) -> u128 {
        // After the cells' groups come each line's.
        let [before, after] =
            [before, after].map(|board| board.groups[self.latin.area()..].chunks_exact(self.size));
        let differs =
            |(one, other): (&[u32], &[u32])| one.iter().zip(other).fold(0, |any, (a, b)| any | a ^ b) != 0;
        before
            .zip(after)
            .map(differs)
            .enumerate()
            .fold(0, |lines, (line, differs)| lines | u32::from(differs) << line)
            .into()
    }

    fn suppositions(&self, board: &LatinBoard) -> Vec<Claim> {
        self.latin.live(&board.groups).map(|candidate| self.latin.claim(candidate, true)).collect()
    }

    fn number(&self, claim: Claim) -> usize {
        self.latin.candidate_of(claim.cell, claim.value)
    }

    fn implied(&self, before: &LatinBoard, after: &LatinBoard) -> impl Iterator<Item = usize> {
        let heights = before.filled.iter().zip(&after.filled).enumerate();
        heights
            .filter(|(_, (before, after))| before < after)
            .map(|(cell, (_, &height))| self.latin.candidate(cell, usize::from(height) - 1))
    }

    fn merged(&self, one: &LatinBoard, other: &LatinBoard) -> Option<LatinBoard> {
        let mut merged = one.clone();
        for (cell, heights) in one.filled.iter().zip(&other.filled).enumerate() {
            let is_possible = |board: &LatinBoard, height: u8| board.groups[cell] >> (height - 1) & 1 == 1;
            match heights {
                (own, others) if own == others => {}
                (&height, 0) if is_possible(other, height) => {}
                (0, &height) if is_possible(&merged, height) => {
                    self.latin.place(&mut merged, self.latin.candidate(cell, usize::from(height) - 1));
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
            Probe::Tallest(view) => self.tell_tallest(board, view),
            Probe::Staircase(view) => self.tell_staircase(board, view),
            Probe::Distance(view) => self.tell_distance(board, view),
            Probe::Sight(view, miss, uses_candidates) => self.tell_sight(board, view, miss, uses_candidates),
            Probe::Orders(view, facing) => self.tell_orders(board, view, facing),
            Probe::Set(family, count) => family
                .first_set(&self.latin, &board.groups, count)
                .map(|set| {
                    let mut rationale = set.tell(&self.latin, &board.groups);
                    let crossing = set
                        .crossing_cells(&self.latin)
                        .into_iter()
                        .filter(|cell| !rationale.area.contains(cell));
                    rationale.area.extend(crossing.collect::<Vec<_>>());
                    rationale
                })
                .unwrap_or_default(),
        }
    }

    fn phrasing(&self) -> Phrasing<'_> {
        self.latin.phrasing()
    }

    fn model(&self) -> Model {
        solve::model(self.puzzle)
    }
}

#[cfg(test)]
mod tests {
    use unriddle_core::reasoning::Style;
    use unriddle_core::{Puzzle, Random};

    use super::*;
    use crate::Skyscrapers;

    #[test]
    fn no_probe_finds_anything_unless_it_is_named_or_its_cover_does() {
        let (puzzle, style): (Skyscrapers, _) =
            (Skyscrapers::KIND.example.parse().unwrap(), Style::default());
        let (layout, mut random) = (Layout::new(&puzzle, &style), Random::new("cover", 1, 0));
        let (probes, mut fish, mut covered) = (layout.probes(), 0, 0);
        for _ in 0..100 {
            let mut board = layout.start(&Attempt::blank(layout.size));
            let mut claims = layout.suppositions(&board);
            random.shuffle(&mut claims);
            for claim in claims {
                layout.assume(&mut board, !claim);
                let mut named = Vec::new();
                layout
                    .prefilter(&board, u128::MAX, Tiers::new(Tier::Hard, Tier::Hard), |key| named.push(key));
                let firing: Vec<_> =
                    probes.iter().filter(|rated| layout.find(rated.probe, &board).is_something()).collect();
                for rated in &firing {
                    if let Some(key) = layout.key(&rated.probe) {
                        assert!(named.contains(&key));
                        fish += 1;
                    } else if rated.tier == Tier::Covered {
                        assert!(
                            firing
                                .iter()
                                .any(|cover| (cover.tier, cover.watches) == (Tier::Hard, rated.watches))
                        );
                        covered += 1;
                    }
                }
            }
        }
        assert!(fish > 100 && covered > 100, "{fish} fish and {covered} covered");
    }
}
