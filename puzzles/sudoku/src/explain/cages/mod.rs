//! A killer's techniques. Each is aimed at one sum: a cage, or the cells that the rule of 45 leaves of an area.
//!
//! A step is kept as its [`Probe`], and found again whenever it is taken or told. So it rests only on what it needs.

mod audit;
mod equation;
mod fillings;
mod find;
pub(super) mod techniques;
mod tell;
pub(super) mod what_ifs;

use fillings::{Filler, Fillings, LONGEST, Rest};
use techniques::*;
use unriddle_core::reasoning::{Rating, Technique};
use unriddle_core::{OutOfBudget, Search};
use unriddle_csp::latin::{Latin, LatinBoard};
use unriddle_csp::probing::{Memo, each_unit};

use super::deduction::Effect;
use crate::sums::{self, Sum, set_of};

const MOST_REMEMBERED: usize = 56_000;

/// What is done with a sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Method {
    Single,
    Combine,
    Inside,
    Arrange,
    Required,
    NoRepeats,
    Locked,
    Clash,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Probe {
    sum: usize,
    method: Method,
}

/// What a probe finds.
pub(super) struct Use {
    pub probe: Probe,
    pub technique: &'static Technique,
    pub rating: Rating,
    pub effect: Effect,
    grounds: Grounds,
}

/// What a step rests on beside its sum.
#[derive(Default)]
struct Grounds {
    /// The combinations that it lists.
    sets: Vec<u32>,
    houses: u128,
    /// The value that it is about.
    value: Option<usize>,
    partner: Option<Partner>,
    /// The tenths that this adds to the rating.
    surcharge: usize,
}

/// Another cage in a sum's house, or else one cell.
struct Partner {
    cage: Option<usize>,
    cells: u128,
    sets: Vec<u32>,
}

pub(super) struct Cages<'a> {
    latin: Latin<'a>,
    houses: Vec<u128>,
    peers: Vec<u128>,
    /// The cages come first.
    sums: Vec<Sum>,
    cage_count: usize,
    /// With the rating of its easiest use, and in that order.
    probes: Vec<(Rating, Probe)>,
    /// By the empty cells of a sum, their candidates and signs, and their total.
    known: Memo<(u128, u128, i32), Fillings>,
}

impl<'a> Cages<'a> {
    /// `cages` and `givens` are in the standard frame, and values have their own labels.
    pub fn new(latin: Latin<'a>, mut cages: Vec<Sum>, givens: u128) -> Self {
        cages.sort_unstable_by_key(|cage| cage.plus);
        let houses: Vec<u128> = (0..latin.house_count()).map(|house| set_of(latin.house(house))).collect();
        let peers = sums::peers(latin.area(), houses.iter().copied().chain(cages.iter().map(Sum::cells)));
        let is_wanted = |sum: &Sum| ((sum.cells() & !givens).count_ones() as usize) < LONGEST;
        let (derived, cage_count) = (sums::derived(latin.size, &houses, &cages, is_wanted), cages.len());
        let sums = [cages, derived].concat();
        let mut probes = Vec::new();
        for (index, sum) in sums.iter().enumerate() {
            use Method::*;
            let methods: &[Method] = match sum {
                Sum { houses: 0, .. } => {
                    &[Single, Combine, Inside, Arrange, Required, NoRepeats, Locked, Clash]
                }
                Sum { minus: 0, .. } => &[Arrange, Required, Locked, Clash],
                _ => &[Arrange],
            };
            probes
                .extend(methods.iter().map(|&method| (rate(sum, method, 1).1, Probe { sum: index, method })));
        }
        probes.sort_by_key(|&(rating, _)| rating);
        Self { latin, houses, peers, sums, cage_count, probes, known: Memo::new(MOST_REMEMBERED) }
    }

    /// The easiest step that is rated within a range.
    pub fn easiest(
        &self,
        board: &LatinBoard,
        mut ratings: std::ops::Range<Rating>,
        search: &mut Search<'_>,
    ) -> Result<Option<Use>, OutOfBudget> {
        let (open, mut best) = (set_of((0..self.latin.area()).filter(|&cell| board.filled[cell] == 0)), None);
        for &(least, probe) in &self.probes {
            if least >= ratings.end {
                break;
            }
            let sum = &self.sums[probe.sum];
            let count = (sum.cells() & open).count_ones() as usize;
            let rating = rate(sum, probe.method, count).1;
            if count > 0 && rating < ratings.end && rating.tenths() + MOST_SURCHARGE >= ratings.start.tenths()
            {
                search.tick()?;
                if let Some(found) = self.find(probe, board).filter(|found| found.rating < ratings.end) {
                    (ratings.end, best) = (found.rating, Some(found));
                }
            }
        }
        Ok(best)
    }

    pub fn all(&self, board: &LatinBoard) -> impl Iterator<Item = Use> {
        self.probes.iter().filter_map(|&(_, probe)| self.find(probe, board))
    }

    pub fn find(&self, probe: Probe, board: &LatinBoard) -> Option<Use> {
        let (sum, rest) = (&self.sums[probe.sum], self.rest(probe.sum, board));
        let (effect, grounds) = match probe.method {
            _ if sum.houses != 0 && rest.count() > MOST_LEFT_OVER => None,
            Method::Arrange => self.arrange(rest, board),
            _ if rest.count() < 2 || !rest.is_distinct => None,
            Method::Single => self.single(rest, board),
            Method::Combine => self.combine(rest, board),
            Method::Inside => self.inside(rest, board),
            Method::Required => self.required(rest, board),
            Method::NoRepeats => self.no_repeats(rest, board),
            Method::Locked => self.locked(rest, board),
            Method::Clash => self.clash(rest, board),
        }?;
        let (technique, rating) = rate(sum, probe.method, rest.count());
        let surcharge = grounds.surcharge + for_entries(sum, rest.count());
        let rating = Rating::from_tenths(rating.tenths() + surcharge as u16);
        Some(Use { probe, technique, rating, effect, grounds })
    }

    fn rest(&self, sum: usize, board: &LatinBoard) -> Rest {
        Rest::of(&self.sums[sum], board, &self.peers)
    }

    fn fillings(&self, rest: Rest, board: &LatinBoard) -> Fillings {
        let word = |cell: usize| u128::from(board.groups[cell]) << 1 | rest.minus >> cell & 1;
        let candidates = each_unit(rest.cells).fold(0, |all, cell| all << (LONGEST + 1) | word(cell));
        self.known
            .recall((rest.cells, candidates, rest.total), || Filler::new(rest, board, &self.peers).summary())
    }
}

/// A method's technique, and its rating for so many empty cells. On innies or outies it is harder than finding those.
fn rate(sum: &Sum, method: Method, open: usize) -> (&'static Technique, Rating) {
    let technique = match method {
        Method::Arrange => return of_arranging(sum, open),
        Method::Single => &CAGE_SINGLE,
        Method::Combine => &COMBINATIONS,
        Method::Inside => &INSIDE,
        Method::Required => &REQUIRED,
        Method::NoRepeats => &NO_REPEATS,
        Method::Locked => &LOCKED,
        Method::Clash => &CLASH,
    };
    let of_the_sum =
        if sum.houses == 0 { 0 } else { of_arranging(sum, open).1.max(technique.rating).tenths() + 3 };
    (technique, technique.rating.max(Rating::from_tenths(of_the_sum)))
}
