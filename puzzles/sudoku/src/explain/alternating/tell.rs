//! An alternating chain or loop, link by link.

use unriddle_core::ProofLine;
use unriddle_core::wording::list;
use unriddle_csp::latin::Latin;
use unriddle_csp::tutor::Rationale;
use unriddle_scene::Ink;

use super::{Alternating, StrongLink, cells_of, shared_houses, value_of};
use crate::explain::sight::{say_seeing, with_sight};

/// The sentence names each stop of a chain that has no more strong links than this. The proof always does.
const MOST_IN_A_HEADLINE: usize = 6;
/// The houses of more strong links than this cover most of the grid, so only the chain's cells are outlined.
const MOST_HOUSES_OUTLINED: usize = 3;

impl Alternating {
    pub(super) fn tell(&self, latin: &Latin<'_>) -> Rationale {
        if let Some(rationale) = self.tell_two_links(latin) {
            return rationale;
        }
        let (stops, ends) = (self.stops(), self.ends());
        let course = if self.links.len() <= MOST_IN_A_HEADLINE {
            // What a cell is says what it is not.
            let is_said = |&index: &usize| index % 2 == 1 || self.links[index / 2].house(latin).is_some();
            list(
                (1..stops.len()).filter(is_said).map(|index| say(latin, stops[index], index % 2 == 1)),
                "and",
            )
        } else {
            format!("link by link, {}", say(latin, ends[1], true))
        };
        let outcome = if self.end_value(latin).is_some() {
            format!("One end of the chain or the other is therefore true: {}", self.say_outcome(latin))
        } else {
            format!("Therefore {} or {}", say(latin, ends[0], true), say(latin, ends[1], true))
        };
        let reason = format!("if {}, then {course}. {outcome}", say(latin, ends[0], false));
        Rationale { proof: walk(latin, None, &self.links, 0), ..self.drawn(latin, reason) }
    }

    /// A loop, whose last link's far end is also the stop before its first link.
    pub fn tell_loop(&self, latin: &Latin<'_>) -> Rationale {
        let (stops, start) = (self.stops(), self.ends()[1]);
        let mut proof = walk(latin, Some(start), &self.links[..self.links.len() - 1], 1);
        proof.extend(walk(latin, None, &self.reversed().links, 1));

        let weak_links = (0..stops.len()).step_by(2).map(|near| {
            let before = stops[(near + stops.len() - 1) % stops.len()];
            [before[0], stops[near][0]]
        });
        let (mut outcomes, mut sights) = (Vec::new(), Vec::new());
        for pair in weak_links {
            let sees_both =
                |&victim: &usize| pair.iter().all(|&end| latin.shared_group(end, victim).is_some());
            let victims: Vec<usize> = self.victims.iter().copied().filter(sees_both).collect();
            if !victims.is_empty() {
                outcomes.push(say_either(latin, &pair, &victims));
                sights.push((pair, victims));
            }
        }
        let outcome = if let [only] = &outcomes[..] {
            only
        } else {
            proof.extend(outcomes.iter().map(|outcome| ProofLine::new(0, format!("Either way, {outcome}."))));
            "each candidate that is struck out sees a blue and an orange one of its own number"
        };
        let mut cells = cells_of(latin, &[start, &stops.concat()[..]].concat());
        cells.dedup();
        cells.pop();
        let reason = format!(
            "{} form a loop. If {}, the loop makes every blue candidate true. If not, it runs the other way and makes every orange one true. Either way, {outcome}",
            list(cells.iter().map(|&cell| latin.frame.cell(cell)), "and"),
            say(latin, start, true),
        );
        let mut rationale = Rationale::new(latin.say_cells(cells.clone(), "and"), latin.cells(cells), reason);
        rationale.weak_arrows.push([latin.fact(start[0]), latin.fact(stops[0][0])]);
        if let [(pair, victims)] = &sights[..] {
            rationale = with_sight(latin, rationale, pair, victims);
        }
        Rationale { proof, ..self.with_links(latin, rationale, |index| index % 2 == 0) }
    }

    /// "5 is in r1c2 or r4c7, and r1c7 sees both".
    pub(super) fn say_outcome(&self, latin: &Latin<'_>) -> String {
        say_either(latin, &self.ends().concat(), &self.victims)
    }

    /// The strong links' houses, or else the chain's cells, with the chain's two ends set apart.
    pub(super) fn drawn(&self, latin: &Latin<'_>, reason: String) -> Rationale {
        let houses: Option<Vec<usize>> = self.links.iter().map(|link| link.house(latin)).collect();
        let houses = houses.filter(|houses| houses.len() <= MOST_HOUSES_OUTLINED);
        let rationale = match houses.zip(self.end_value(latin)) {
            Some((houses, value)) => {
                let names = list(houses.iter().map(|&house| latin.say_house(house)), "and");
                let area = latin.cells(houses.iter().flat_map(|&house| latin.house(house)));
                Rationale::new(format!("the {}s in {names}", latin.say_value(value)), area, reason)
            }
            None => {
                let cells = latin.cells(cells_of(latin, &self.stops().concat()));
                Rationale::new(list(&cells, "and"), cells, reason)
            }
        };
        let last = 2 * self.links.len() - 1;
        let rationale = self.with_links(latin, rationale, |index| index == 0 || index == last);
        with_sight(latin, rationale, &self.ends().map(|end| end[0]), &self.victims)
    }

    /// Marks each stop, by its number, and joins it to the next. Within a cell there is no room for an arrow.
    fn with_links(
        &self,
        latin: &Latin<'_>,
        mut rationale: Rationale,
        is_apart: impl Fn(usize) -> bool,
    ) -> Rationale {
        let stops = self.stops();
        for (index, stop) in stops.iter().enumerate() {
            let ink = if is_apart(index) { Ink::Contrast } else { Ink::Premise };
            rationale = rationale.with_marks(stop.iter().map(|&candidate| latin.fact(candidate)), ink);
            if let Some(next) = stops.get(index + 1) {
                let arrows = if index % 2 == 0 { &mut rationale.arrows } else { &mut rationale.weak_arrows };
                arrows.push([latin.fact(stop[0]), latin.fact(next[0])]);
            }
        }
        rationale.arrows.retain(|[from, to]| from.0 != to.0);
        rationale.weak_arrows.retain(|[from, to]| from.0 != to.0);
        rationale.with_candidates()
    }
}

/// That one of some candidates of a value is true, and that the victims see them.
fn say_either(latin: &Latin<'_>, candidates: &[usize], victims: &[usize]) -> String {
    format!(
        "{} is in {}, and {}",
        latin.say_value(value_of(latin, candidates)),
        say_places(latin, candidates),
        say_seeing(latin, victims, candidates.len())
    )
}

/// "r1c2", or for a group "r1c2 or r1c3".
pub(super) fn say_places(latin: &Latin<'_>, stop: &[usize]) -> String {
    latin.say_cells(cells_of(latin, stop), "or")
}

/// That a stop is true, or that it is false.
fn say(latin: &Latin<'_>, stop: &[usize], holds: bool) -> String {
    if let [candidate] = *stop {
        return latin.phrasing().claim(latin.claim(candidate, holds));
    }
    let (value, not) = (latin.say_value(value_of(latin, stop)), if holds { "" } else { "not " });
    format!("{value} is {not}in {}", say_places(latin, stop))
}

/// A line for each link, supposing that `before` is true, or else that the first link's near end is false.
fn walk<'c>(
    latin: &Latin<'_>,
    mut before: Option<&'c [usize]>,
    links: &'c [StrongLink],
    depth: usize,
) -> Vec<ProofLine> {
    let supposition = say(latin, before.unwrap_or(&links[0].ends[0][..]), before.is_some());
    let mut lines = vec![ProofLine::new(0, format!("Suppose {supposition}."))];
    for link in links {
        let [near, far] = &link.ends;
        let value = latin.say_value(value_of(latin, far));
        let (places, house) = (say_places(latin, far), link.house(latin).map(|house| latin.say_house(house)));
        let text = match (before, house) {
            (None, Some(house)) => format!("Then {house} must have its {value} in {places}."),
            (None, None) => format!("Then it is {value}, its only other candidate."),
            (Some(before), house) => {
                let lost = latin.say_value(value_of(latin, near));
                let is_seen = value_of(latin, before) == value_of(latin, near);
                let cause = match shared_houses(latin, [before, near]).next().filter(|_| is_seen) {
                    Some(shared) => format!("That is the one {lost} of {}, so", latin.say_house(shared)),
                    None => "Then".to_owned(),
                };
                let forced = match house {
                    Some(house) => format!("{house} must have its {value} in {places}"),
                    None => format!("can only be {value}"),
                };
                format!("{cause} {}, and {forced}.", say(latin, near, false))
            }
        };
        lines.push(ProofLine::new(depth, text));
        before = Some(far);
    }
    lines
}
