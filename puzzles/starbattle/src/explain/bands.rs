//! Weighing the stars that some parallel lines need against what the regions there can give.

use std::ops::ControlFlow;

use unriddle_core::IndirectSort;
use unriddle_core::reasoning::Technique;
use unriddle_core::wording::{agreeing, list, number_word};
use unriddle_csp::latin::bits;
use unriddle_csp::probing::Finding;
use unriddle_csp::tutor::Rationale;

use super::cells::Cells;
use super::layout::{Found, Layout, State, emptying, together};
use super::profile::Bound;
use crate::genre::LARGEST_SIZE;

pub(super) const CONFINED_REGIONS: Technique = Technique::new(
    "confined regions",
    13,
    "A region that lies wholly in one row or column takes all its stars, so the rest of that line is empty. The same goes for two regions in two lines, and so on.",
);
pub(super) const CONFINED_LINES: Technique = Technique::new(
    "confined lines",
    13,
    "A row or column that lies wholly in one region takes all its stars, so the rest of that region is empty. The same goes for two lines in two regions, and so on.",
);
pub(super) const BAND_COUNTING: Technique = Technique::new(
    "band counting",
    34,
    "Add up the least, or the most, that each region can put in a band of lines. What the band needs then limits one region's share.",
);

/// Some lines that run one way.
#[derive(Clone, Copy, Debug)]
pub(super) struct Band<const WORDS: usize> {
    /// 0 for rows, and 1 for columns.
    pub axis: usize,
    /// A bit for each line.
    pub lines: u32,
    pub cells: Cells<WORDS>,
}

impl<const WORDS: usize> Band<WORDS> {
    /// Its first line and its last.
    pub fn ends(&self) -> (usize, usize) {
        (self.lines.trailing_zeros() as usize, self.lines.ilog2() as usize)
    }
}

impl Bound {
    /// How far the sum of the bounds is from a band's demand, or `None` if it is on the wrong side.
    fn slack(self, sum: usize, demand: usize) -> Option<usize> {
        if self == Self::Least { demand.checked_sub(sum) } else { sum.checked_sub(demand) }
    }
}

/// A region that still needs stars and has open cells in a band.
#[derive(Clone, Copy)]
pub(super) struct Share<const WORDS: usize> {
    region: usize,
    needs: usize,
    inside: Cells<WORDS>,
    outside: Cells<WORDS>,
}

/// Visits each choice of `count` more lines, given as (bit, regions), whose regions stay few enough.
fn sets_of_lines<B>(
    lines: &[(u32, u32)],
    count: usize,
    (chosen, regions): (u32, u32),
    are_few: &impl Fn(u32) -> bool,
    visit: &mut impl FnMut(u32, u32) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let Some(rest) = count.checked_sub(1) else { return visit(chosen, regions) };
    for (index, &(line, own)) in lines.iter().enumerate().filter(|(_, line)| are_few(regions | line.1)) {
        sets_of_lines(&lines[index + 1..], rest, (chosen | line, regions | own), are_few, visit)?;
    }
    ControlFlow::Continue(())
}

/// Whether some regions, given as (lines, needs), need so many stars and lie in `count` lines with those chosen.
fn can_confine(regions: &[(u32, usize)], count: usize, chosen: u32, stars: usize) -> bool {
    regions.iter().enumerate().any(|(index, &(lines, needs))| {
        needs > 0
            && (chosen | lines).count_ones() as usize <= count
            && (needs >= stars || can_confine(&regions[index + 1..], count, chosen | lines, stars - needs))
    })
}

impl<const WORDS: usize> Layout<'_, WORDS> {
    pub fn band(&self, axis: usize, lines: u32) -> Band<WORDS> {
        Band {
            axis,
            lines,
            cells: bits(lines).fold(Cells::NONE, |cells, line| cells | self.units[axis * self.size + line]),
        }
    }

    /// A bit for each line that still needs a star.
    pub fn unfinished(&self, state: &State<WORDS>, axis: usize) -> u32 {
        (0..self.size)
            .fold(0, |lines, line| lines | u32::from(state.missing[axis * self.size + line] > 0) << line)
    }

    /// The stars that a band needs, unless a narrower band says all that it could.
    fn demand(&self, state: &State<WORDS>, band: Band<WORDS>) -> Option<usize> {
        let needs = |line: usize| state.needs(band.axis * self.size + line);
        let (first, last) = band.ends();
        (needs(first) > 0 && needs(last) > 0).then(|| bits(band.lines).map(needs).sum())
    }

    pub fn share(&self, state: &State<WORDS>, band: Cells<WORDS>, region: usize) -> Share<WORDS> {
        let own = state.open & self.units[region];
        Share { region, needs: state.needs(region), inside: own & band, outside: own - band }
    }

    /// A bit for each region that needs a star and lies wholly in a band, or for the most, reaches into it.
    fn confining(&self, state: &State<WORDS>, band: Band<WORDS>, bound: Bound) -> u32 {
        let beyond = if bound == Bound::Least { !band.lines } else { 0 };
        let regions = state.reaches[band.axis].iter().zip(&state.missing[self.regions()]);
        regions.rev().fold(0, |all, (&lines, &missing)| {
            all << 1 | u32::from((missing > 0) & (lines & band.lines != 0) & (lines & beyond == 0))
        })
    }

    /// The regions that a word has a bit for.
    fn regions_in(&self, word: u32) -> impl Iterator<Item = usize> + Clone {
        bits(word).map(|index| 2 * self.size + index)
    }

    pub fn confined(&self, state: &State<WORDS>, band: Band<WORDS>, bound: Bound) -> Found<WORDS> {
        let Some(demand) = self.demand(state, band) else { return Finding::Nothing };
        let regions = self.regions_in(self.confining(state, band, bound));
        let supply: usize = regions.clone().map(|region| state.needs(region)).sum();
        let cells = || regions.fold(Cells::NONE, |cells, region| cells | self.units[region]);
        match bound {
            Bound::Least if supply == demand => emptying((state.open & band.cells) - cells()),
            Bound::Most if supply == demand => emptying((state.open & cells()) - band.cells),
            _ if (supply > demand) == (bound == Bound::Least) => Finding::Broken,
            _ => Finding::Nothing,
        }
    }

    /// The first set of so many unfinished lines, wherever they lie, in which there is a confinement.
    pub fn scattered(
        &self,
        state: &State<WORDS>,
        axis: usize,
        count: usize,
        bound: Bound,
    ) -> Option<Band<WORDS>> {
        let unfinished = self.unfinished(state, axis);
        // With more than half of the lines, the others show the same thing.
        if 2 * count > unfinished.count_ones() as usize {
            return None;
        }
        // For each line its regions, and for each region its lines.
        let (mut regions_of, lines_of) = ([0u32; LARGEST_SIZE], &state.reaches[axis]);
        for region in (0..self.size).filter(|region| state.missing[2 * self.size + region] > 0) {
            bits(lines_of[region]).for_each(|line| regions_of[line] |= 1 << region);
        }
        let supply = |regions: u32| self.regions_in(regions).map(|region| state.needs(region)).sum::<usize>();
        let among = |regions: u32, is_wanted: &dyn Fn(u32) -> bool| {
            bits(regions).fold(0, |all, region| all | u32::from(is_wanted(lines_of[region])) << region)
        };
        // Each line must have a region that is narrow enough, or for the most, few enough regions.
        let narrow = among((1 << self.size) - 1, &|lines| lines.count_ones() as usize <= count);
        let lines: Vec<(u32, u32)> = bits(unfinished)
            .map(|line| (1 << line, regions_of[line] & if bound == Bound::Least { narrow } else { !0 }))
            .filter(|&(_, regions)| regions != 0)
            .collect();
        if bound == Bound::Least {
            let mut needs: Vec<usize> =
                bits(unfinished).map(|line| state.needs(axis * self.size + line)).collect();
            needs.sort_unstable();
            let regions: Vec<_> =
                bits(narrow).map(|region| (lines_of[region], supply(1 << region))).collect();
            if !can_confine(&regions, count, 0, needs[..count].iter().sum()) {
                return None;
            }
        }
        let mut useful = |lines: u32, regions: u32| {
            let demand = bits(lines).map(|line| state.needs(axis * self.size + line)).sum();
            let is_tight = match bound {
                Bound::Least => supply(among(regions, &|own| own & !lines == 0)) >= demand,
                Bound::Most => supply(regions) <= demand,
            };
            let band = is_tight.then(|| self.band(axis, lines));
            band.filter(|&band| self.confined(state, band, bound).is_something())
                .map_or(ControlFlow::Continue(()), ControlFlow::Break)
        };
        sets_of_lines(
            &lines,
            count,
            (0, 0),
            &|regions| bound == Bound::Least || supply(regions) <= count * self.puzzle.stars(),
            &mut useful,
        )
        .break_value()
    }

    pub fn tell_confined(&self, state: &State<WORDS>, band: Band<WORDS>, bound: Bound) -> Rationale {
        let regions: Vec<usize> = self.regions_in(self.confining(state, band, bound)).collect();
        let (supply, demand) =
            (regions.iter().map(|&region| state.needs(region)).sum(), self.demand(state, band).unwrap_or(0));
        let (lines, named, count) = (
            self.say_lines(band.axis, band.lines),
            self.say_regions(regions.clone()),
            band.lines.count_ones() as usize,
        );
        let need = agreeing(count, "needs", "need");
        let reason = match bound {
            Bound::Least if supply == demand => format!(
                "{named} {} open cells only in {lines}, and must put {} there. That is all that {lines} {need}, which leaves \
                 none for any other region",
                agreeing(regions.len(), "has", "have"),
                self.say_stars(demand)
            ),
            Bound::Least => format!(
                "{named} must put {} in {lines}, which {need} only {}",
                self.say_stars(supply),
                number_word(demand)
            ),
            Bound::Most if regions.is_empty() => {
                let noun = self.phrasing.noun();
                format!(
                    "{lines} cannot get a {noun}: every cell there is ruled out, or in a region that is full"
                )
            }
            Bound::Most if supply == demand => format!(
                "{lines} {} open cells only in {named}, and must take {} from there. That is all that {named} {}, which \
                 leaves none for any other {}",
                agreeing(count, "has", "have"),
                self.say_stars(demand),
                agreeing(regions.len(), "needs", "need"),
                self.frame.line(band.axis * self.size).0
            ),
            Bound::Most => format!(
                "{lines} {need} {}, but {named} can give only {}",
                self.say_stars(demand),
                number_word(supply)
            ),
        };
        self.about_band(state, band, bound, regions, reason)
    }

    /// A reason about a band and some regions. A bound on the most also relies on the regions there that are full.
    fn about_band(
        &self,
        state: &State<WORDS>,
        band: Band<WORDS>,
        bound: Bound,
        mut regions: Vec<usize>,
        reason: String,
    ) -> Rationale {
        regions.extend(self.regions().filter(|&region| {
            bound == Bound::Most
                && state.missing[region] <= 0
                && self.units[region].meets(state.open & band.cells)
        }));
        let area = regions.iter().fold(band.cells, |area, &region| area | self.units[region]);
        Rationale::new(self.say_lines(band.axis, band.lines), self.cells(area), reason)
    }

    /// The least and the most stars that a region can put in a band of neighbouring lines.
    fn bounds(&self, state: &State<WORDS>, band: Band<WORDS>, share: Share<WORDS>) -> [usize; 2] {
        let (first, last) = band.ends();
        let profile = &self.profiles(state, u32::MAX)[share.region - 2 * self.size];
        profile.entry(band.axis, first, last).map_or([0; 2], |entry| entry.bounds(last).map(usize::from))
    }

    /// The bound on the other side of a region's share that a band's slack leaves, and what follows from it.
    pub fn squeeze(
        &self,
        open: Cells<WORDS>,
        Share { needs, inside, outside, .. }: Share<WORDS>,
        [least, most]: [usize; 2],
        bound: Bound,
        slack: usize,
    ) -> (usize, Found<WORDS>) {
        let limit = if bound == Bound::Least { least + slack } else { most.saturating_sub(slack) };
        let found = match bound {
            Bound::Least if limit == 0 => emptying(inside),
            Bound::Least if limit < most => self.fit(open, outside, needs - limit),
            Bound::Most if limit == needs => emptying(outside),
            Bound::Most if limit > least => self.fit(open, inside, limit),
            _ => Finding::Nothing,
        };
        (limit, found)
    }

    pub fn counted(&self, state: &State<WORDS>, band: Band<WORDS>, bound: Bound) -> Found<WORDS> {
        let Some(demand) = self.demand(state, band) else { return Finding::Nothing };
        let ((first, last), regions) = (band.ends(), self.confining(state, band, Bound::Most));
        let profiles = self.profiles(state, regions);
        let (mut shares, mut loose, mut sum) = ([(0, [0; 2]); LARGEST_SIZE], 0, 0);
        for index in bits(regions) {
            if let Some(entry) = profiles[index].entry(band.axis, first, last) {
                let (threshold, bounds) = (entry.threshold(bound, last), entry.bounds(last));
                (shares[index], sum) = ((threshold, bounds), sum + usize::from(bounds[bound as usize]));
                loose |= u32::from(threshold > 0) << index;
            }
        }
        let Some(slack) = bound.slack(sum, demand) else { return Finding::Broken };
        together(bits(loose).filter(|&index| slack < shares[index].0.into()).map(|index| {
            let share = self.share(state, band.cells, 2 * self.size + index);
            self.squeeze(state.open, share, shares[index].1.map(usize::from), bound, slack).1
        }))
    }

    /// What follows for a region whose share is limited, unless that is plain: one side of it is empty.
    fn say_squeezed(
        &self,
        state: &State<WORDS>,
        band: Band<WORDS>,
        share: Share<WORDS>,
        (bound, slack): (Bound, usize),
    ) -> Option<String> {
        let (limit, found) = self.squeeze(state.open, share, self.bounds(state, band, share), bound, slack);
        let Finding::Change(change) = found else { return None };
        let (cells, stars, side) = match bound {
            Bound::Least => (share.outside, share.needs - limit, "outside"),
            Bound::Most => (share.inside, limit, "inside"),
        };
        (stars < share.needs).then(|| {
            let (name, lines) = (self.say_unit(share.region), self.say_lines(band.axis, band.lines));
            format!(". Take the part of {name} {side} {lines}. {}", self.say_crowded(cells, stars, change))
        })
    }

    pub fn tell_counted(&self, state: &State<WORDS>, band: Band<WORDS>, bound: Bound) -> Rationale {
        let (demand, lines) = (self.demand(state, band).unwrap_or(0), self.say_lines(band.axis, band.lines));
        let stars = |share| self.bounds(state, band, share)[bound as usize];
        let reaching = self.regions_in(self.confining(state, band, Bound::Most));
        let mut shares: Vec<_> = reaching.map(|region| self.share(state, band.cells, region)).collect();
        shares.indirect_sort_by_key(|share| self.say_unit(share.region));
        let mut regions: Vec<usize> =
            shares.iter().filter(|&&share| stars(share) > 0).map(|share| share.region).collect();
        let amounts = shares.iter().filter(|share| regions.contains(&share.region)).map(|&share| {
            let (count, name) = (stars(share), self.say_unit(share.region));
            let why = match share.needs - count {
                rest @ 1.. if bound == Bound::Least => {
                    format!(
                        " (which needs {}, and can fit {} elsewhere)",
                        number_word(share.needs),
                        number_word(rest)
                    )
                }
                0 if bound == Bound::Least => " (which has no open cell elsewhere)".to_owned(),
                _ => String::new(),
            };
            format!("{} from {name}{why}", number_word(count))
        });
        let (need, amounts) =
            (agreeing(band.lines.count_ones() as usize, "needs", "need"), list(amounts, "and"));
        let mut reason = match bound {
            _ if amounts.is_empty() => format!("{lines} still {need} {}", self.say_stars(demand)),
            Bound::Least => {
                format!("{lines} still {need} {}, and must take at least {amounts}", self.say_stars(demand))
            }
            Bound::Most => {
                format!("{lines} still {need} {}, and can fit at most {amounts}", self.say_stars(demand))
            }
        };
        if let Some(slack) = bound.slack(shares.iter().copied().map(stars).sum(), demand) {
            let squeezed = shares.iter().map(|&share| {
                (share.region, self.squeeze(state.open, share, self.bounds(state, band, share), bound, slack))
            });
            let mut limits: Vec<(usize, usize)> = squeezed
                .filter(|(_, (_, found))| !matches!(found, Finding::Nothing))
                .map(|(region, (limit, _))| (limit, region))
                .collect();
            limits.indirect_sort_by_key(|&(limit, _)| limit);
            regions.extend(limits.iter().map(|&(_, region)| region));
            let clauses = limits.chunk_by(|a, b| a.0 == b.0).map(|alike| {
                let (named, each) = (
                    self.say_regions(alike.iter().map(|&(_, region)| region)),
                    agreeing(alike.len(), "", " each"),
                );
                match (bound, alike[0].0) {
                    (Bound::Least, 0) => format!("{named} can put none there"),
                    (Bound::Least, limit) => format!(
                        "{named} can put only {}{each} there, and must fit the rest elsewhere",
                        number_word(limit)
                    ),
                    (Bound::Most, limit) => format!("{named} must fit {}{each} there", number_word(limit)),
                }
            });
            let margin = match (bound, slack) {
                _ if amounts.is_empty() => "Then".to_owned(),
                (Bound::Least, 0) => "That leaves room for no more:".to_owned(),
                (Bound::Least, _) => format!("That leaves room for just {} more:", number_word(slack)),
                (Bound::Most, 0) => "That is only just enough:".to_owned(),
                (Bound::Most, _) => format!("That leaves just {} to spare:", number_word(slack)),
            };
            reason += &format!(". {margin} {}", clauses.collect::<Vec<_>>().join("; "));
            if matches!(self.counted(state, band, bound), Finding::Broken) {
                reason += ", and there is no room for that";
            } else {
                reason.extend(
                    shares.iter().filter_map(|&share| self.say_squeezed(state, band, share, (bound, slack))),
                );
            }
        } else {
            let (sum, amount): (usize, _) =
                (shares.iter().copied().map(stars).sum(), if bound == Bound::Least { "many" } else { "few" });
            reason += &format!(". That is {sum} in all, which is too {amount}");
        }
        self.about_band(state, band, bound, regions, reason)
    }
}
