//! Grouped chains along parallel lines, which are fish with a fin.

use unriddle_core::reasoning::Technique;
use unriddle_core::wording::number_word;
use unriddle_csp::latin::Latin;
use unriddle_csp::probing::each_unit;
use unriddle_csp::tutor::Rationale;
use unriddle_scene::Ink;

use super::{Alternating, cells_of, value_of};
use crate::explain::houses::Sort;
use crate::explain::sight::{say_seeing, with_sight};
use crate::explain::{Deduction, Scan};

pub(in crate::explain) const FINNED: [Technique; 2] = [
    Technique::new(
        "finned X-wing",
        43,
        "An X-wing but for a fin: one or two more places for the number, in one box. Either the fin or the X-wing holds, so a cell that both would rule out cannot have the number.",
    )
    .also(&["finned fish", "sashimi X-wing", "sashimi fish"]),
    Technique::new(
        "finned swordfish",
        57,
        "A swordfish but for a fin: one or two more places for the number, in one box. Either the fin or the swordfish holds, so a cell that both would rule out cannot have the number.",
    )
    .also(&["finned fish", "sashimi swordfish", "sashimi fish"]),
];

/// Lines whose places for a value all lie in as many crossing lines, or in the fin.
struct FinnedFish {
    bases: Vec<usize>,
    covers: u128,
    fin: Vec<usize>,
}

impl Alternating {
    pub(super) fn as_finned_fish(&self, scan: Scan<'_>) -> Option<Deduction> {
        let (latin, stops) = (scan.latin, self.stops());
        let technique = FINNED.get(self.links.len().checked_sub(2)?).filter(|_| self.is_grouped())?;
        let bases: Vec<usize> = self.links.iter().map(|link| link.house(latin)).collect::<Option<_>>()?;
        let sort = Sort::of(latin, bases[0]);
        if sort == Sort::Box || bases.iter().any(|&base| Sort::of(latin, base) != sort) {
            return None;
        }
        let crossing = ((1u128 << latin.size) - 1) << if sort == Sort::Row { latin.size } else { 0 };
        let line_of = |candidate: usize| latin.house_bits(latin.split(candidate).0) & crossing;
        let last = stops.len() - 1;
        let fish = [(stops[0], &stops[1..]), (stops[last], &stops[..last])].into_iter().find_map(
            |(end, body)| {
                let covers = body.concat().into_iter().fold(0, |lines, candidate| lines | line_of(candidate));
                let fin: Vec<usize> =
                    end.iter().copied().filter(|&candidate| line_of(candidate) & covers == 0).collect();
                let fits = covers.count_ones() as usize == bases.len()
                    && !fin.is_empty()
                    && self.victims.iter().all(|&victim| line_of(victim) & covers != 0);
                fits.then(|| FinnedFish { bases: bases.clone(), covers, fin })
            },
        )?;
        Some(self.step(scan, technique, self.groups(), move |chain, latin| fish.tell(chain, latin)))
    }
}

impl FinnedFish {
    fn tell(&self, chain: &Alternating, latin: &Latin<'_>) -> Rationale {
        let (value, bases) =
            (latin.say_value(value_of(latin, &self.fin)), latin.say_lines(self.bases.iter().copied()));
        let (covers, victims) = (latin.say_lines(each_unit(self.covers)), cells_of(latin, &chain.victims));
        let reason = format!(
            "in {bases}, the number {value} fits only in {covers}, or in the fin, {}. If the fin has no {value}, then {bases} put their {} {value}s in {covers}, one in each, which leaves none for {}. If {value} is in the fin, {}",
            latin.say_cells(cells_of(latin, &self.fin), "and"),
            number_word(self.bases.len()),
            latin.say_cells(victims, "or"),
            say_seeing(latin, &chain.victims, 1),
        );
        let area = latin.cells(self.bases.iter().flat_map(|&base| latin.house(base)));
        let rationale = Rationale::new(format!("the {value}s in {bases}"), area, reason)
            .with_marks(chain.stops().concat().into_iter().map(|stop| latin.fact(stop)), Ink::Premise)
            .with_marks(self.fin.iter().map(|&stop| latin.fact(stop)), Ink::Contrast);
        with_sight(latin, rationale, &self.fin, &chain.victims).with_candidates()
    }
}
