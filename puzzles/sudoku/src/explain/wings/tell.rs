//! A wing in words: from its pivot if it has one, and otherwise as two almost locked sets.

use std::iter::once;

use unriddle_core::ProofLine;
use unriddle_core::wording::{list, number_word};
use unriddle_csp::latin::{Latin, bits, is_single};
use unriddle_csp::tutor::Rationale;
use unriddle_scene::Ink;

use super::Wing;
use crate::explain::sight::{say_seeing, with_sight};

impl Wing {
    pub(super) fn tell(self, latin: &Latin<'_>, groups: &[u32], victims: &[usize]) -> Rationale {
        let (rationale, apart) = match self.pivot(latin, groups) {
            Some(pivot) => (self.tell_from_pivot(latin, groups, pivot, victims), pivot),
            None => (self.tell_as_sets(latin, groups, victims), self.lone),
        };
        let certain: Vec<usize> = bits(self.certain(groups))
            .flat_map(|value| {
                self.holders(latin, groups, value).map(move |cell| latin.candidate(cell, value))
            })
            .collect();
        with_sight(latin, rationale, &certain, victims).with_marks(
            latin.members(apart, groups[apart]).map(|candidate| latin.fact(candidate)),
            Ink::Contrast,
        )
    }

    fn about(self, latin: &Latin<'_>, groups: &[u32], reason: String) -> Rationale {
        latin.about_cells(&self.cells(latin).chain([self.lone]).collect::<Vec<_>>(), groups, reason)
    }

    /// "4 is in r8c5 or r9c9, and r9c5 sees both".
    fn say_outcome(self, latin: &Latin<'_>, groups: &[u32], value: usize, victims: &[usize]) -> String {
        let holders = self.holders(latin, groups, value);
        let seeing = say_seeing(latin, victims, holders.clone().count());
        format!("{} is in {}, and {seeing}", latin.say_value(value), latin.say_cells(holders, "or"))
    }

    fn tell_from_pivot(
        self,
        latin: &Latin<'_>,
        groups: &[u32],
        pivot: usize,
        victims: &[usize],
    ) -> Rationale {
        let (certain, name) = (self.certain(groups), latin.frame.cell(pivot));
        let value = certain.trailing_zeros() as usize;
        let others = self.cells(latin).filter(|&cell| cell != pivot);
        let pincers = others.clone().chain([self.lone]);
        // Each of the pivot's other values, with a pincer that it leaves only the certain one.
        let direct: Option<Vec<(usize, usize)>> = bits(groups[pivot] & !certain)
            .map(|taken| Some((taken, pincers.clone().find(|&cell| groups[cell] == 1 << taken | certain)?)))
            .collect();
        let direct = direct.filter(|cases| cases.len() == pincers.clone().count());
        let mut cases =
            direct.clone().unwrap_or_else(|| vec![(self.links.trailing_zeros() as usize, self.lone)]);
        cases.sort_unstable_by_key(|&(taken, _)| latin.fact(latin.candidate(pivot, taken)));

        let number = latin.say_value(value);
        let mut reason = format!("the pivot {name} is {}.", latin.say_values(groups[pivot], "or"));
        for &(taken, pincer) in &cases {
            let (taken, pincer) = (latin.say_value(taken), latin.frame.cell(pincer));
            reason += &format!(" If it is {taken}, the pincer {pincer} is {number}.");
        }
        if direct.is_none() {
            let count = number_word(self.offsets.count_ones() as usize);
            reason += &format!(
                " If not, {} are {count} cells of {} with only {count} numbers, {}, so one of them is {number}.",
                list(
                    once("the pivot".to_owned()).chain(latin.cells(others).iter().map(ToString::to_string)),
                    "and"
                ),
                latin.say_house(self.house),
                latin.say_values(self.values & !self.links, "and"),
            );
        } else if groups[pivot] & certain != 0 {
            reason += &format!(" Otherwise the pivot itself is {number}.");
        }
        reason += &format!(" In each case, {}", self.say_outcome(latin, groups, value, victims));

        let mut rationale = self.about(latin, groups, reason);
        rationale.look = format!("{name}, and at {}, which it sees", latin.say_cells(pincers, "and"));
        let link = |&(taken, pincer): &(usize, usize)| {
            [pivot, pincer].map(|cell| latin.fact(latin.candidate(cell, taken)))
        };
        rationale.weak_arrows = cases.iter().map(link).collect();
        rationale
    }

    fn tell_as_sets(self, latin: &Latin<'_>, groups: &[u32], victims: &[usize]) -> Rationale {
        let (lone, count) = (latin.frame.cell(self.lone), number_word(self.offsets.count_ones() as usize));
        let sets = format!(
            "{} are an almost locked set: {count} cells of {} with only {} numbers, {}. The cell {lone} alone is a second such set, with only {}",
            latin.say_cells(self.cells(latin), "and"),
            latin.say_house(self.house),
            number_word(self.values.count_ones() as usize),
            latin.say_values(self.values, "and"),
            latin.say_values(groups[self.lone], "and"),
        );
        let seen = |value: usize| self.holders(latin, groups, value).filter(|&cell| cell != self.lone);
        let (mut proof, certain) = (Vec::new(), self.certain(groups));
        let reason = if is_single(self.links) {
            let (link, value) = (self.links.trailing_zeros() as usize, certain.trailing_zeros() as usize);
            format!(
                "{sets}. If {lone} is not {number}, it is {taken}, which rules {taken} out of {}. The {count} cells must then use all their other numbers, including {number}. Therefore {}",
                latin.say_cells(seen(link), "and"),
                self.say_outcome(latin, groups, value, victims),
                number = latin.say_value(value),
                taken = latin.say_value(link),
            )
        } else {
            for value in bits(certain) {
                let losers: Vec<usize> =
                    victims.iter().copied().filter(|&victim| latin.split(victim).1 == value).collect();
                if !losers.is_empty() {
                    let outcome = self.say_outcome(latin, groups, value, &losers);
                    proof.push(ProofLine::new(0, format!("Either way, {outcome}.")));
                }
            }
            format!(
                "{sets}, and it sees every place for those two in the first set. Whichever it takes, the {count} cells lose that one and must use all their other numbers. Each of {} is therefore in one of the sets, and cannot be in a cell that sees all its places there",
                latin.say_values(self.values, "and")
            )
        };
        let mut rationale = Rationale { proof, ..self.about(latin, groups, reason) };
        for link in bits(self.links) {
            let fact = |cell: usize| latin.fact(latin.candidate(cell, link));
            rationale.weak_arrows.extend(seen(link).map(|cell| [fact(self.lone), fact(cell)]));
        }
        rationale
    }
}
