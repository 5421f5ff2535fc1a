//! Chains that are short enough to be learnt as shapes: the turbot fishes, the empty rectangle and the W-wing.

use unriddle_core::reasoning::Technique;
use unriddle_csp::latin::Latin;
use unriddle_csp::tutor::Rationale;
use unriddle_scene::Ink;

use super::tell::say_places;
use super::{Alternating, cells_of, shared_houses, value_of};
use crate::explain::houses::{Sort, is_box};
use crate::explain::sight::{say_seeing, with_sight};
use crate::explain::{Deduction, Scan};

pub(in crate::explain) const EMPTY_RECTANGLE: Technique = Technique::new(
    "empty rectangle",
    43,
    "In a box, a number fits only along one row and one column. Another line has two places for it, one of them on one of those two. Where its other place is level with the second, the number cannot go.",
)
.also(&["ER"]);
pub(in crate::explain) const W_WING: Technique = Technique::new(
    "W-wing",
    71,
    "Two cells have only X and Z. A row, column or box has two places for X, and each sees one of those cells. One of the two cells is Z, so a cell that sees both is not.",
);

impl Alternating {
    /// Two strong links in one value, whose inner ends cannot both be true.
    pub(super) fn tell_two_links(&self, latin: &Latin<'_>) -> Option<Rationale> {
        let ([first, second], value) = (self.links.as_array()?, latin.say_value(self.end_value(latin)?));
        let inner = [&first.ends[1][..], &second.ends[0]];
        let places = |ends: &[Vec<usize>; 2]| say_places(latin, &ends.concat());
        let reason = format!(
            "in {}, {value} fits only in {}. In {}, it fits only in {}. But {} share {}, so at most one of them is {value}, and at least one of the other places must be. Then {}",
            latin.say_house(first.house(latin)?),
            places(&first.ends),
            latin.say_house(second.house(latin)?),
            places(&second.ends),
            latin.say_cells(cells_of(latin, &inner.concat()), "and"),
            latin.say_house(shared_houses(latin, inner).next()?),
            self.say_outcome(latin),
        );
        Some(self.drawn(latin, reason))
    }

    pub(super) fn as_empty_rectangle(&self, scan: Scan<'_>) -> Option<Deduction> {
        let latin = scan.latin;
        if self.links.len() != 2 || !self.is_grouped() {
            return None;
        }
        [self.clone(), self.reversed()].into_iter().find_map(|chain| {
            let [line, block] = chain.links.as_array()?;
            let houses = [line.house(latin)?, block.house(latin)?];
            let line_through =
                |stops| shared_houses(latin, stops).find(|&house| Sort::of(latin, house) != Sort::Box);
            let inner = line_through([&line.ends[1][..], &block.ends[0][..]])?;
            let outer = line_through([&block.ends[1][..], &chain.victims[..]])?;
            let fits = Sort::of(latin, houses[0]) != Sort::Box
                && Sort::of(latin, houses[1]) == Sort::Box
                && line.ends.iter().all(|end| end.len() == 1)
                && Sort::of(latin, inner) != Sort::of(latin, outer);
            let tell = move |chain: &Self, latin: &Latin<'_>| {
                chain.tell_empty_rectangle(latin, [houses[0], houses[1], inner, outer])
            };
            fits.then(|| chain.step(scan, &EMPTY_RECTANGLE, chain.groups(), tell))
        })
    }

    /// The houses are the line's link and the box's, then the arm of the box that meets the line, and its other arm.
    fn tell_empty_rectangle(&self, latin: &Latin<'_>, houses: [usize; 4]) -> Rationale {
        let [line, block, inner, outer] = houses.map(|house| latin.say_house(house));
        let [far, near] = self.links[0].ends.each_ref().map(|end| say_places(latin, end));
        let value = latin.say_value(value_of(latin, self.ends()[0]));
        let needy = if is_box(latin, houses[1]) { "the box" } else { &block };
        let reason = format!(
            "in {block}, {value} fits only along {inner} and {outer}. In {line}, it fits only in {far} or {near}. If it is in {near}, then it is not in {}, and {needy} must use {outer}. Either way, {}",
            say_places(latin, &self.links[1].ends[0]),
            self.say_outcome(latin)
        );
        self.drawn(latin, reason)
    }

    pub(super) fn as_w_wing(&self, scan: Scan<'_>) -> Option<Deduction> {
        let [first, bridge, last] = self.links.as_array()?;
        let (house, value) = scan.latin.house_and_value(bridge.group)?;
        let fits = [first, last].iter().all(|link| link.house(scan.latin).is_none())
            && scan.groups[first.group] == scan.groups[last.group]
            && value == value_of(scan.latin, &first.ends[1]);
        let tell = move |chain: &Self, latin: &Latin<'_>| chain.tell_w_wing(latin, house);
        fits.then(|| self.step(scan, &W_WING, self.groups(), tell))
    }

    fn tell_w_wing(&self, latin: &Latin<'_>, house: usize) -> Rationale {
        let stops = self.stops().concat();
        let [a, near_a, near_b, b] = [1, 2, 3, 4].map(|index| latin.fact(stops[index]));
        let [kept, lost] = [0, 1].map(|index| latin.split(stops[index]).1);
        let (cells, name) = ([self.links[0].group, self.links[2].group], latin.say_house(house));
        let pair = latin.say_cells(cells, "and");
        let reason = format!(
            "{pair} both have only {}. In {name}, {lost} fits only in {}, which sees {}, or in {}, which sees {}. Either way, one of the pair loses its {lost} and is {kept}, and {}",
            latin.say_values(1 << kept | 1 << lost, "and"),
            near_a.0,
            a.0,
            near_b.0,
            b.0,
            say_seeing(latin, &self.victims, 2),
            kept = latin.say_value(kept),
            lost = latin.say_value(lost),
        );
        let look = format!("{pair}, and the {}s in {name}", latin.say_value(lost));
        let ends = self.ends().concat();
        let mut rationale = Rationale::new(look, latin.cells(latin.house(house).chain(cells)), reason)
            .with_marks([a, near_a, near_b, b], Ink::Premise)
            .with_marks(ends.iter().map(|&end| latin.fact(end)), Ink::Contrast);
        rationale.arrows = vec![[near_a, near_b], [near_b, near_a]];
        rationale.weak_arrows = vec![[near_a, a], [near_b, b]];
        with_sight(latin, rationale, &ends, &self.victims).with_candidates()
    }
}
