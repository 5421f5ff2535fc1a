//! Chains whose every link is strong, so that their stops fall into two colours.

use unriddle_core::ProofLine;
use unriddle_core::reasoning::Technique;
use unriddle_core::wording::list;
use unriddle_csp::latin::{Latin, bits};
use unriddle_csp::tutor::Rationale;
use unriddle_scene::Ink;

use super::tell::say_places;
use super::{Alternating, cells_of, shared_houses, value_of};
use crate::explain::houses::has_only_boxes;
use crate::explain::sight::{say_seeing, with_sight};
use crate::explain::{Deduction, Scan};

pub(in crate::explain) const REMOTE_PAIRS: Technique = Technique::new(
    "remote pairs",
    40,
    "An even number of cells have only the same two candidates, and each sees the next. They take the two in turn, so a cell that sees both ends can have neither.",
)
.also(&["remote naked pair"]);
pub(in crate::explain) const COLOURING: Technique = Technique::new(
    "simple colouring",
    54,
    "Wherever a number has just two places in a row, column or box, give them opposite colours. One colour is true throughout, so a cell that sees both colours cannot have the number.",
)
.also(&["simple coloring", "simple colours", "simple colors", "colouring", "coloring", "colour trap", "color trap", "single's chain", "singles chain"]);

impl Alternating {
    pub(super) fn as_remote_pairs(&self, scan: Scan<'_>) -> Option<Deduction> {
        let mut cells = cells_of(scan.latin, &self.stops().concat());
        cells.dedup();
        let pair = scan.groups[cells[0]];
        let fits = !self.is_grouped()
            && pair.count_ones() == 2
            && cells.len().is_multiple_of(2)
            && cells.iter().all(|&cell| scan.groups[cell] == pair);
        let premises = cells.clone();
        let tell = move |chain: &Self, latin: &Latin<'_>| chain.tell_remote_pairs(latin, &cells, pair);
        fits.then(|| self.step(scan, &REMOTE_PAIRS, premises, tell))
    }

    fn tell_remote_pairs(&self, latin: &Latin<'_>, cells: &[usize], pair: u32) -> Rationale {
        let (value, ends) = (value_of(latin, self.ends()[0]), self.ends().concat());
        let names = list(cells.iter().map(|&cell| latin.frame.cell(cell)), "and");
        let reason = format!(
            "{names} have only {}, and each sees the next, so they take the two numbers in turn. The ends, {}, therefore differ: one of them is {}, and {}",
            latin.say_values(pair, "and"),
            latin.say_cells(cells_of(latin, &ends), "and"),
            latin.say_value(value),
            say_seeing(latin, &self.victims, 2),
        );
        let mut rationale = Rationale::new(names, latin.cells(cells.iter().copied()), reason);
        let fact = |cell: usize, value: usize| latin.fact(latin.candidate(cell, value));
        for (index, &cell) in cells.iter().enumerate() {
            for other in bits(pair) {
                let ink = if (index % 2 == 0) == (other == value) { Ink::Premise } else { Ink::Contrast };
                rationale = rationale.with_marks([fact(cell, other)], ink);
            }
        }
        rationale.arrows =
            cells.array_windows().map(|&[from, to]| [fact(from, value), fact(to, value)]).collect();
        with_sight(latin, rationale, &ends, &self.victims).with_candidates()
    }

    /// Two strong links are better known by their shape.
    pub(super) fn as_colouring(&self, scan: Scan<'_>) -> Option<Deduction> {
        let (latin, stops) = (scan.latin, self.stops());
        let value = value_of(latin, stops[0]);
        if self.links.len() < 3
            || self.is_grouped()
            || stops.iter().any(|stop| value_of(latin, stop) != value)
        {
            return None;
        }
        let has_two = |&house: &usize| scan.groups[latin.group(house, value)].count_ones() == 2;
        let houses: Vec<usize> = stops
            .array_windows()
            .map(|&pair| shared_houses(latin, pair).find(has_two))
            .collect::<Option<_>>()?;
        let premises: Vec<usize> = houses.iter().map(|&house| latin.group(house, value)).collect();
        Some(self.step(scan, &COLOURING, premises, move |chain, latin| chain.tell_colouring(latin, &houses)))
    }

    /// Each house holds one stop and the next.
    fn tell_colouring(&self, latin: &Latin<'_>, houses: &[usize]) -> Rationale {
        let (stops, ends) = (self.stops().concat(), self.ends().concat());
        let value = latin.say_value(value_of(latin, &stops));
        let [blue, orange] =
            [0, 1].map(|first| stops.iter().copied().skip(first).step_by(2).collect::<Vec<_>>());
        let house = if has_only_boxes(latin) { "row, column or box" } else { "house" };
        let reason = format!(
            "each solid arrow joins the only two places for {value} in a {house}, so one of its ends is {value} and the other is not. Either all the blue ones ({}) are {value}, or all the orange ones ({}) are. {} is blue and {} is orange, and {}",
            latin.say_cells(cells_of(latin, &blue), "and"),
            latin.say_cells(cells_of(latin, &orange), "and"),
            say_places(latin, &ends[..1]),
            say_places(latin, &ends[1..]),
            say_seeing(latin, &self.victims, 2),
        );
        let look =
            format!("the {value}s in {}", list(houses.iter().map(|&house| latin.say_house(house)), "and"));
        let mut rationale = Rationale::new(look, latin.cells(cells_of(latin, &stops)), reason)
            .with_marks(blue.iter().map(|&stop| latin.fact(stop)), Ink::Premise)
            .with_marks(orange.iter().map(|&stop| latin.fact(stop)), Ink::Contrast);
        for (&house, pair) in houses.iter().zip(stops.array_windows::<2>()) {
            let line =
                format!("In {}, {value} fits only in {}.", latin.say_house(house), say_places(latin, pair));
            rationale.proof.push(ProofLine::new(0, line));
            rationale.arrows.push(pair.map(|stop| latin.fact(stop)));
        }
        with_sight(latin, rationale, &ends, &self.victims).with_candidates()
    }
}
