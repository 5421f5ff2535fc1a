//! A killer's steps in words.

use std::ops::ControlFlow;

use unriddle_core::wording::{agreeing, list};
use unriddle_csp::latin::{LatinBoard, bits};
use unriddle_csp::probing::each_unit;
use unriddle_csp::tutor::{Rationale, opening};

use super::fillings::{Filler, Rest};
use super::find::union;
use super::{Cages, Grounds, Method, Partner, Probe, Use};
use crate::explain::deduction::Effect;
use crate::explain::sight::say_seeing;

/// More fillings than this are not listed.
const MOST_LISTED: usize = 3;

/// "1+5 or 2+4".
fn say_sets(sets: &[u32]) -> String {
    list(
        sets.iter().map(|&set| Vec::from_iter(bits(set).map(|value| (value + 1).to_string())).join("+")),
        "or",
    )
}

impl Cages<'_> {
    /// Why a probe finds what it does. If that is nothing, its sum cannot be made.
    pub fn tell(&self, probe: Probe, board: &LatinBoard) -> Rationale {
        let (sum, rest, found) =
            (&self.sums[probe.sum], self.rest(probe.sum, board), self.find(probe, board));
        let reason = found
            .as_ref()
            .map_or_else(|| self.impossible(probe.sum, board), |found| self.reason(found, board));
        let grounds = found.map(|found| found.grounds).unwrap_or_default();
        let own = if sum.houses == 0 { sum.plus } else { self.cells_of(sum.houses.into()) };
        let area = self.latin.cells(each_unit(own | self.cells_of(grounds.houses)));
        let mut rationale = Rationale::new(self.name(sum), area, reason);
        if grounds.houses & !u128::from(sum.houses) != 0 {
            rationale.look += &format!(", and at {}", self.say_houses(grounds.houses));
        }
        let cited = rest.cells | grounds.partner.map_or(0, |partner| partner.cells);
        if sum.houses != 0 || grounds.houses != 0 {
            rationale = rationale.with_keys(self.latin.cells(each_unit(cited | sum.cells())));
        }
        // What placed numbers show needs no pencil marks.
        match probe.method {
            Method::Single => rationale,
            _ if rest.count() < 2 => rationale,
            Method::Combine | Method::Inside if self.is_plain(probe.sum, rest, &grounds.sets) => rationale,
            _ => self.latin.citing(rationale, each_unit(cited), &board.groups).with_candidates(),
        }
    }

    /// Whether some combinations are all that a sum would have whatever its candidates.
    fn is_plain(&self, sum: usize, rest: Rest, sets: &[u32]) -> bool {
        let placed = if sum < self.cage_count { rest.placed } else { 0 };
        self.plain_sets(Rest { placed, ..rest }).count() == sets.len()
    }

    /// What can be followed by "can only be".
    fn subject(&self, sum: usize, board: &LatinBoard) -> String {
        let equation = self.equation(&self.sums[sum], self.rest(sum, board), board);
        equation.map_or_else(|| self.name(&self.sums[sum]), |equation| format!("{equation}. Those"))
    }

    fn listing(&self, sum: usize, sets: &[u32], board: &LatinBoard) -> String {
        let cause =
            if self.is_plain(sum, self.rest(sum, board), sets) { "" } else { ", from the candidates there," };
        format!("{}{cause} can only be {}", self.subject(sum, board), say_sets(sets))
    }

    fn impossible(&self, sum: usize, board: &LatinBoard) -> String {
        let rest = self.rest(sum, board);
        match self.equation(&self.sums[sum], rest, board) {
            None => format!("{} cannot be made from its candidates", self.name(&self.sums[sum])),
            Some(equation) if rest.count() == 0 => equation,
            Some(equation) => format!("{equation}, and no candidates there can do that"),
        }
    }

    fn reason(&self, Use { probe, effect, grounds, .. }: &Use, board: &LatinBoard) -> String {
        let (sum, rest) = (probe.sum, self.rest(probe.sum, board));
        let listing = || self.listing(sum, &grounds.sets, board);
        let (houses, value) = (self.say_houses(grounds.houses), grounds.value.unwrap_or(0));
        let (number, places) = (value + 1, self.places(board, value));
        let confined = || {
            let holders = self.say_cells(places & self.cells_of(grounds.houses), "or");
            format!("in {houses}, {number} fits only in {holders}")
        };
        match (probe.method, effect, &grounds.partner) {
            (Method::Single, &Effect::Place(candidate), _) => {
                let (cell, value) = self.latin.split(candidate);
                let seen = self.latin.say_values(union(&grounds.sets) & !(1 << value), "and");
                format!("{}, and {} already sees {seen}", listing(), self.latin.frame.cell(cell))
            }
            (Method::Inside, ..) => format!("{}, which uses those numbers up in {houses}", listing()),
            (Method::Arrange, ..) => self.arranged(sum, rest, board),
            (Method::Required, ..) => {
                let reach = match effect {
                    Effect::Place(_) => String::new(),
                    _ if grounds.houses != 0 => format!(", in {houses}"),
                    Effect::Remove(victims) => {
                        format!(
                            ", and {}",
                            say_seeing(&self.latin, victims, (places & rest.cells).count_ones() as usize)
                        )
                    }
                };
                let (holders, each) =
                    (self.say_cells(places & rest.cells, "or"), agreeing(grounds.sets.len(), "That", "Each"));
                format!("{}. {each} includes {number}, which fits only in {holders}{reach}", listing())
            }
            (Method::NoRepeats, ..) => {
                format!(
                    "{}. Whichever it is, {} then has its {number}, and may not repeat it",
                    confined(),
                    self.name(&self.sums[sum])
                )
            }
            (Method::Locked, ..) => {
                let (subject, sets) = (opening(&self.subject(sum, board)), say_sets(&grounds.sets));
                format!(
                    "{}. {subject} must therefore include {number}, and from the candidates there can only be {sets}",
                    confined()
                )
            }
            (_, _, Some(partner)) => {
                format!("{}. {}", listing(), self.clashing(rest, grounds, partner, effect, board))
            }
            _ => listing(),
        }
    }

    fn arranged(&self, sum: usize, rest: Rest, board: &LatinBoard) -> String {
        let (name, equation) = (self.name(&self.sums[sum]), self.equation(&self.sums[sum], rest, board));
        if rest.count() == 1 {
            return equation.unwrap_or_else(|| format!("{name} has just one cell"));
        }
        let (usable, sets) = (self.fillings(rest, board).usable, Vec::from_iter(rest.sets_at_hand(board)));
        let words = || each_unit(rest.cells).zip(usable);
        if rest.is_distinct && words().all(|(cell, usable)| usable == board.groups[cell] & union(&sets)) {
            return self.listing(sum, &sets, board);
        }
        let cells = self.say_cells(rest.cells, "and");
        let start = equation.unwrap_or_else(|| format!("{cells} make up {name}"));
        if let Some(fillings) = self.few_fillings(rest, board) {
            return format!("{start}. From their candidates, {cells} can only be {}", fillings.join(", or "));
        }
        let mut lost: Vec<_> = words()
            .map(|(cell, usable)| (self.latin.frame.cell(cell), board.groups[cell] & !usable))
            .collect();
        lost.sort_unstable();
        lost.retain(|&(_, values)| values != 0);
        let cases =
            lost.iter().map(|(cell, values)| format!("{} in {cell}", self.latin.say_values(*values, "or")));
        let others = agreeing(
            rest.count() - 1,
            "the other cell has no candidate",
            "the other cells have no candidates",
        );
        format!("{start}. With {}, {others} to make up the rest", Vec::from_iter(cases).join(", or "))
    }

    /// Each filling in the player's reading order, as "1, 5 and 9", if there are few.
    fn few_fillings(&self, rest: Rest, board: &LatinBoard) -> Option<Vec<String>> {
        let mut fillings = Vec::new();
        let listed = Filler::new(rest, board, &self.peers).each(&mut |words| {
            let mut entries =
                Vec::from_iter(each_unit(rest.cells).map(|cell| self.latin.frame.cell(cell)).zip(words));
            entries.sort_unstable();
            fillings.push(list(entries.iter().map(|(_, bit)| bit.ilog2() + 1), "and"));
            if fillings.len() > MOST_LISTED { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        fillings.sort_unstable();
        listed.is_continue().then_some(fillings)
    }

    fn clashing(
        &self,
        rest: Rest,
        grounds: &Grounds,
        partner: &Partner,
        effect: &Effect,
        board: &LatinBoard,
    ) -> String {
        let other = match partner.cage {
            Some(cage) => opening(&self.listing(cage, &partner.sets, board)),
            None => format!("{} is {}", self.say_cells(partner.cells, "and"), say_sets(&partner.sets)),
        };
        let lost = |cells: u128| {
            let candidates = effect.candidates().iter().map(|&candidate| self.latin.split(candidate));
            candidates.fold(0, |values, (cell, value)| values | ((cells >> cell & 1) as u32) << value)
        };
        let sides = [(rest.cells, &grounds.sets, "first"), (partner.cells, &partner.sets, "second")];
        let outcomes = sides.into_iter().filter_map(|(cells, all, which)| {
            let dropped: Vec<u32> = all.iter().copied().filter(|set| set & lost(cells) != 0).collect();
            (!dropped.is_empty()).then(|| format!("the {which} cannot be {}", say_sets(&dropped)))
        });
        let used = Some(lost(!rest.cells & !partner.cells)).filter(|&used| used != 0);
        let used =
            used.map(|used| format!("between them they always use {}", self.latin.say_values(used, "and")));
        let (house, outcomes) = (self.say_houses(grounds.houses), Vec::from_iter(outcomes.chain(used)));
        format!("{other}. Both lie in {house} and cannot share a number: {}", outcomes.join(", and "))
    }
}
