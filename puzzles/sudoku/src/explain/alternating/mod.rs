//! Chains whose links are strong and weak in turn, told under the names that players learn.
//!
//! The searches find and rate these. Recognising one as a W-wing or a finned fish changes only its name, its words and
//! the premises that it cites, and never what it rules out.

mod colouring;
mod finned;
mod short;
mod tell;

pub(super) use colouring::{COLOURING, REMOTE_PAIRS};
pub(super) use finned::FINNED;
pub(super) use short::{EMPTY_RECTANGLE, W_WING};
use unriddle_core::reasoning::Technique;
use unriddle_csp::latin::{Latin, LatinBoard};
use unriddle_csp::probing::each_unit;
use unriddle_csp::tutor::Rationale;

use super::deduction::Effect;
use super::{Deduction, Scan};

pub(super) const XY_CHAIN: Technique = Technique::new(
    "XY-chain",
    72,
    "Cells with two candidates form a chain, each sharing a number with the next, and both ends have Z. If one end is not Z the other is, so a cell that sees both is not.",
);

/// A group whose candidates all lie at two ends, so that one end or the other is true.
#[derive(Clone, Debug)]
pub(super) struct StrongLink {
    pub group: usize,
    /// The near and the far end. Each is one candidate, or several that share a second house.
    pub ends: [Vec<usize>; 2],
}

/// Strong links, each of whose far ends rules out the next one's near end.
#[derive(Clone, Debug)]
pub(super) struct Alternating {
    pub links: Vec<StrongLink>,
    /// The candidates that it rules out.
    pub victims: Vec<usize>,
}

impl Alternating {
    /// The step under its most particular name, for a chain that the search for `general` found.
    pub fn deduction(&self, scan: Scan<'_>, general: &'static Technique) -> Deduction {
        self.named(scan, general).unwrap_or_else(|| self.step(scan, general, self.groups(), Self::tell))
    }

    /// The step, if the chain has a name of its own.
    pub fn named(&self, scan: Scan<'_>, general: &'static Technique) -> Option<Deduction> {
        let names = [
            Self::as_remote_pairs,
            Self::as_colouring,
            Self::as_finned_fish,
            Self::as_empty_rectangle,
            Self::as_w_wing,
            Self::as_xy_chain,
        ];
        self.end_value(scan.latin)?;
        Some(names.iter().find_map(|recognise| recognise(self, scan))?.case_of(general))
    }

    fn as_xy_chain(&self, scan: Scan<'_>) -> Option<Deduction> {
        let is_of_cells = self.groups().all(|group| group < scan.latin.area());
        is_of_cells.then(|| self.step(scan, &XY_CHAIN, self.groups(), Self::tell))
    }

    fn step(
        &self,
        scan: Scan<'_>,
        technique: &'static Technique,
        premises: impl IntoIterator<Item = usize>,
        tell: impl Fn(&Self, &Latin<'_>) -> Rationale + 'static,
    ) -> Deduction {
        let chain = self.clone();
        let explainer = move |latin: &Latin<'_>, _: &LatinBoard| tell(&chain, latin);
        Deduction::new(scan, technique, Effect::Remove(self.victims.clone()), premises, explainer)
    }

    fn groups(&self) -> impl Iterator<Item = usize> {
        self.links.iter().map(|link| link.group)
    }

    /// Both ends of every link, in order.
    fn stops(&self) -> Vec<&[usize]> {
        self.links.iter().flat_map(|link| &link.ends).map(Vec::as_slice).collect()
    }

    /// The first stop and the last.
    fn ends(&self) -> [&[usize]; 2] {
        [&self.links[0].ends[0], &self.links[self.links.len() - 1].ends[1]]
    }

    fn is_grouped(&self) -> bool {
        self.stops().iter().any(|stop| stop.len() > 1)
    }

    /// The value that both ends and the victims have, if they have one value and the ends differ.
    fn end_value(&self, latin: &Latin<'_>) -> Option<usize> {
        let [first, last] = self.ends();
        let value = value_of(latin, first);
        let is_alike = last.iter().chain(&self.victims).all(|&other| latin.split(other).1 == value);
        (is_alike && first != last).then_some(value)
    }

    fn reversed(&self) -> Self {
        let mut links = self.links.clone();
        links.reverse();
        links.iter_mut().for_each(|link| link.ends.reverse());
        Self { links, victims: self.victims.clone() }
    }
}

impl StrongLink {
    fn house(&self, latin: &Latin<'_>) -> Option<usize> {
        latin.house_and_value(self.group).map(|(house, _)| house)
    }
}

fn value_of(latin: &Latin<'_>, stop: &[usize]) -> usize {
    latin.split(stop[0]).1
}

fn cells_of(latin: &Latin<'_>, candidates: &[usize]) -> Vec<usize> {
    candidates.iter().map(|&candidate| latin.split(candidate).0).collect()
}

/// The houses that hold all of two stops, lines first.
fn shared_houses(latin: &Latin<'_>, stops: [&[usize]; 2]) -> impl Iterator<Item = usize> {
    let cells = cells_of(latin, &stops.concat());
    each_unit(cells.into_iter().fold(!0, |houses, cell| houses & latin.house_bits(cell)))
}
