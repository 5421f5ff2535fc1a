//! Why a clue rules heights out, in words: what it would see if one of them stood there.

use std::array::from_fn;

use unriddle_core::wording::{agreeing, capitalised, list, number_word};
use unriddle_csp::latin::{bits, is_single};

use crate::orders::{Heights, LARGEST_SIZE, Orders, Row};
use crate::view::View;

/// A reason tries no more heights than this, one after the other.
const MOST_TRIED: usize = 3;

/// What all the orders of a line show from its start, whatever its clues are.
#[derive(Default)]
struct Survey {
    /// A bit for each number of buildings that some order shows.
    counts: u32,
    /// For each cell, the heights with which it is seen in some order, and those with which it is hidden.
    seen: Heights,
    hidden: Heights,
}

impl Survey {
    /// All that matters about the first cells is the set of their heights, so this goes from set to set.
    fn of(heights: &[u32]) -> Self {
        let (all, mut survey) = ((1usize << heights.len()) - 1, Self::default());
        let next = |set: usize| bits(heights[set.count_ones() as usize] & !set as u32);
        let (mut can_end, mut counts) = ([false; 1 << LARGEST_SIZE], [0u32; 1 << LARGEST_SIZE]);
        (can_end[all], counts[0]) = (true, 1);
        for set in (0..all).rev() {
            can_end[set] = next(set).any(|height| can_end[set | 1 << height]);
        }
        for set in 0..all {
            let so_far = counts[set];
            for height in next(set).filter(|height| so_far != 0 && can_end[set | 1 << height]) {
                let is_seen = 1 << height > set;
                counts[set | 1 << height] |= so_far << u32::from(is_seen);
                let noted = if is_seen { &mut survey.seen } else { &mut survey.hidden };
                noted[set.count_ones() as usize] |= 1 << height;
            }
        }
        Self { counts: counts[all], ..survey }
    }

    fn possible(&self) -> Heights {
        from_fn(|distance| self.seen[distance] | self.hidden[distance])
    }

    /// The buildings that are seen in some order, or in every one: by their cells up to `split`, and then by height.
    fn buildings(&self, view: &View, split: usize, in_every_order: bool) -> Vec<String> {
        let (possible, union) =
            (self.possible(), |heights: &[u32]| heights.iter().fold(0, |all, own| all | own));
        let counts = |&distance: &usize| {
            if in_every_order { self.hidden[distance] == 0 } else { self.seen[distance] != 0 }
        };
        let near = (0..split).filter(counts).map(|distance| match possible[distance] {
            only if is_single(only) => format!("the {}", only.ilog2() + 1),
            _ => view.cells()[distance].to_string(),
        });
        let unsure = if in_every_order { union(&self.hidden) | union(&possible[..split]) } else { 0 };
        let far = bits(union(&self.seen[split..]) & !unsure).map(|height| format!("the {}", height + 1));
        near.chain(far).collect()
    }
}

/// How much a reader must take on trust, from the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Proof {
    Whole,
    ThroughBothClues,
    ByExample,
    NoOrder,
}

fn say_buildings(count: usize) -> String {
    format!("{} {}", number_word(count), agreeing(count, "building", "buildings"))
}

/// Heights that are given from a clue, in the order in which their line is read.
fn say_order(view: &View, order: impl IntoIterator<Item = u8>) -> String {
    let mut order: Vec<String> = order.into_iter().map(|height| height.to_string()).collect();
    if !view.is_forwards() {
        order.reverse();
    }
    order.join(" ")
}

fn row(view: &View, heights: Heights, clues: [Option<usize>; 2]) -> Row {
    Row { size: view.size, heights, clues: clues.map(|clue| clue.map(|seen| seen as u8)) }
}

/// How one clue misses its count in every order, if it does.
fn miss(view: &View, heights: Heights, orders: &mut Orders) -> Option<(Proof, String)> {
    let (survey, clue, line) = (Survey::of(&heights[..view.size]), view.say_clue(), view.say_line());
    if survey.counts == 0 {
        return Some((Proof::NoOrder, format!("no order of {line} would fit its candidates")));
    } else if survey.counts >> view.seen & 1 == 1 {
        return None;
    }
    let (least, most) = (survey.counts.trailing_zeros() as usize, survey.counts.ilog2() as usize);
    let possible = &survey.possible()[..view.size];
    if possible.iter().all(|&own| is_single(own)) {
        let order = say_order(view, possible.iter().map(|own| own.ilog2() as u8 + 1));
        let (count, seen) = (say_buildings(least), list(survey.buildings(view, 0, true), "and"));
        return Some((
            Proof::Whole,
            format!("{line} would read {order}, and {clue} would see {count}: {seen}"),
        ));
    } else if (least..most).contains(&view.seen) {
        let counts = list(bits(survey.counts).map(number_word), "or");
        return Some((Proof::ByExample, format!("{clue} would see {counts} buildings in any order")));
    }
    let is_too_many = least > view.seen;
    let (bound, best) = if is_too_many { ("would see at least", least) } else { ("could see at most", most) };
    let lists = (0..view.size).map(|split| survey.buildings(view, split, is_too_many));
    let proves =
        |named: &Vec<String>| if is_too_many { named.len() > view.seen } else { named.len() < view.seen };
    Some(match lists.filter(proves).min_by_key(|named| named.len().abs_diff(best)) {
        Some(named) => {
            (Proof::Whole, format!("{clue} {bound} {}: {}", say_buildings(named.len()), list(named, "and")))
        }
        None => {
            let order = say_order(view, orders.list(&row(view, heights, [Some(best), None]), 1).concat());
            (
                Proof::ByExample,
                format!("{clue} {bound} {}, even in the best order, {order}", say_buildings(best)),
            )
        }
    })
}

/// The clues of one line. Heights are given from the first.
#[derive(Clone, Copy)]
pub(crate) struct Clues<'a>(pub &'a View, pub Option<&'a View>);

impl Clues<'_> {
    /// Why no order of some heights fits the clues.
    pub fn contradiction(self, heights: Heights) -> String {
        let told = self.refute(heights, &mut Orders::new(self.0.size));
        told.map_or_else(|| format!("no order of {} fits its clues", self.0.say_line()), |(_, text)| text)
    }

    /// Why the heights in `struck` cannot stand. Those that are plainest to refute and that settle most come first.
    pub fn argument(self, mut heights: Heights, mut struck: Heights) -> String {
        let (view, mut sentences, mut has_consequences) = (self.0, Vec::new(), false);
        let mut orders = Orders::new(view.size);
        while sentences.len() < MOST_TRIED {
            let trials = (0..view.size).filter(|&distance| struck[distance] != 0).flat_map(|distance| {
                let singly = bits(struck[distance]).map(|height| 1 << height);
                let all = Some(struck[distance]).filter(|&all| !is_single(all));
                all.into_iter().chain(singly).map(move |tried: u32| (distance, tried))
            });
            let refuted = trials.filter_map(|(distance, tried)| {
                let (mut supposed, mut rest) = (heights, heights);
                (supposed[distance], rest[distance]) = (tried, heights[distance] & !tried);
                let (proof, text) = self.refute(supposed, &mut orders)?;
                let possible = Survey::of(&rest[..view.size]).possible();
                let left: u32 =
                    struck.iter().zip(possible).map(|(own, possible)| (own & possible).count_ones()).sum();
                Some(((proof, left), (distance, tried), possible, text))
            });
            let Some((_, (distance, tried), possible, text)) = refuted.min_by_key(|trial| trial.0) else {
                break;
            };
            let (named, cell) = (list(bits(tried).map(|height| height + 1), "or"), view.cells()[distance]);
            let sentence = format!("with {named} in {cell}, {text}");
            sentences.push(if sentences.is_empty() { sentence } else { capitalised(&sentence) });
            heights[distance] &= !tried;
            struck[distance] &= !tried;
            let left: Heights = from_fn(|distance| struck[distance] & possible[distance]);
            has_consequences |= left != struck;
            struck = left;
            if is_single(heights[distance]) && (has_consequences || struck != Heights::default()) {
                let last = sentences.len() - 1;
                sentences[last] += &format!(". That leaves {} for {cell}", heights[distance].ilog2() + 1);
            }
        }
        if struck != Heights::default() {
            sentences.push("The other heights that are ruled out fail likewise".to_owned());
        } else if has_consequences {
            sentences.push(format!(
                "As {} has each height once, that narrows its other cells too",
                view.say_line()
            ));
        }
        sentences.join(". ")
    }

    fn refute(self, heights: Heights, orders: &mut Orders) -> Option<(Proof, String)> {
        let Self(near, Some(far)) = self else { return miss(self.0, heights, orders) };
        let turned = |heights: Heights| -> Heights {
            from_fn(|distance| if distance < near.size { heights[near.size - 1 - distance] } else { 0 })
        };
        let ends = [(near, far, heights), (far, near, turned(heights))];
        let alone = ends.iter().filter_map(|&(view, _, heights)| miss(view, heights, orders));
        if let Some(told) = alone.min_by_key(|told| told.0) {
            return Some(told);
        }
        let in_turn = ends.iter().filter_map(|&(first, second, mut heights)| {
            let allowed = orders.allowed(&row(first, heights, [Some(first.seen), None]))?;
            let mut needs = Vec::new();
            for ((own, allowed), cell) in heights.iter_mut().zip(allowed).zip(first.cells()) {
                if is_single(allowed) && *own != allowed {
                    *own = allowed;
                    needs.push(format!("{} in {cell}", allowed.ilog2() + 1));
                }
            }
            let (proof, text) = miss(second, turned(heights), orders)?;
            let text = format!("{} needs {}. Then {text}", first.say_clue(), list(needs, "and"));
            Some((proof.max(Proof::ThroughBothClues), text))
        });
        if let Some(told) = in_turn.min_by_key(|told| told.0) {
            return Some(told);
        }
        let mut fits =
            |seen: &usize| orders.allowed(&row(near, heights, [Some(near.seen), Some(*seen)])).is_some();
        let counts: Vec<usize> = (1..=near.size).filter(&mut fits).collect();
        let example = say_order(near, orders.list(&row(near, heights, [Some(near.seen), None]), 1).concat());
        let text = format!(
            "in every order that suits {}, such as {example}, {} would see {}",
            near.say_clue(),
            far.say_clue(),
            list(counts.iter().copied().map(number_word), "or")
        );
        (!counts.contains(&far.seen)).then_some((Proof::ByExample, text))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn a_survey_agrees_with_the_listed_orders(size in 1..=6usize, heights: [Heights; 2]) {
            let heights: Heights = from_fn(|cell| (heights[0][cell] | heights[1][cell]) % (1 << size));
            let mut listed = Survey::default();
            for order in Orders::new(size).list(&Row { size, heights, clues: [None; 2] }, usize::MAX) {
                let is_seen = |&cell: &usize| order[..cell].iter().all(|&nearer| nearer < order[cell]);
                listed.counts |= 1 << (0..size).filter(is_seen).count();
                for (cell, height) in order.iter().enumerate() {
                    let noted = if is_seen(&cell) { &mut listed.seen } else { &mut listed.hidden };
                    noted[cell] |= 1 << (height - 1);
                }
            }
            let survey = Survey::of(&heights[..size]);
            prop_assert_eq!((survey.counts, survey.seen, survey.hidden), (listed.counts, listed.seen, listed.hidden));
        }
    }
}
