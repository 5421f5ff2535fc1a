//! The one engine of all the chains: it follows a supposition outwards, nearest consequences first.

use std::rc::Rc;

use unriddle_core::{OutOfBudget, Search};
use unriddle_csp::latin::{Latin, Slot, is_single};

use super::chain::{CHAINS, Cause, Chain, DYNAMIC_CHAINS, Lemma, MULTIPLE_CHAINS, Trail};
use super::forks::Forks;
use super::lemmas::{patterns, undecided};
use super::literal::Literal;
use crate::explain::Scan;

/// Which kinds of link a chain may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rules {
    /// Whether the values of a cell settle each other.
    pub in_cells: bool,
    /// Whether a value's last place in a house is filled.
    pub in_houses: bool,
    /// Whether what is ruled out stays out, so that groups of three or more can be worn down.
    pub is_dynamic: bool,
    /// What may be used when links give out: see [`Spreader::lemmas`].
    pub level: u8,
    pub stop: Stop,
    /// Whether the position may have singles, which are then followed along with the supposition.
    pub has_singles: bool,
}

/// Which contradictions end a trail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    Any,
    /// Only a denial of the supposition itself.
    Return,
    Never,
}

impl Rules {
    pub const STATIC: Self = Self {
        in_cells: true,
        in_houses: true,
        is_dynamic: false,
        level: 0,
        stop: Stop::Any,
        has_singles: false,
    };

    pub const fn dynamic(level: u8) -> Self {
        Self { is_dynamic: true, level, ..Self::STATIC }
    }

    /// The groups of a candidate whose last member is made true.
    #[inline]
    pub fn forcing<'l>(self, latin: &'l Latin<'_>, candidate: usize) -> &'l [Slot] {
        let slots = latin.slots(candidate);
        &slots[usize::from(!self.in_cells)..if self.in_houses { slots.len() } else { 1 }]
    }
}

/// Working memory, kept from one supposition to the next.
#[derive(Default)]
pub(super) struct Spreader {
    /// For each literal, one more than its place on the trail, or 0.
    places: Vec<u16>,
    /// The groups, less what a dynamic chain has ruled out.
    live: Vec<u32>,
    /// For the chains nested in this one's.
    inner: Option<Box<(Spreader, Forks)>>,
}

impl Spreader {
    /// Fills `trail` with what follows from `start` in the scan's groups, to a depth of `deepest`.
    pub fn spread(
        &mut self,
        scan: Scan<'_>,
        start: Literal,
        rules: Rules,
        deepest: usize,
        trail: &mut Trail,
        search: &mut Search<'_>,
    ) -> Result<(), OutOfBudget> {
        let latin = scan.latin;
        self.places.resize(2 * latin.candidate_count(), 0);
        self.live.clear();
        self.live.extend_from_slice(scan.groups);
        trail.clear();
        self.add(trail, start, Cause::Supposed, [], rules.stop);
        if rules.has_singles {
            for (group, &word) in scan.groups.iter().enumerate().filter(|&(_, &word)| is_single(word)) {
                self.add(
                    trail,
                    Literal::new(latin.first(group, word), true),
                    Cause::Last(group as u16),
                    [],
                    rules.stop,
                );
            }
        }
        self.rule_out_around(latin, 0, rules, trail);

        let mut next = 0;
        let outcome = loop {
            while next < trail.nodes.len() && trail.clash.is_none() {
                let node = trail.nodes[next];
                if !node.literal.holds() && usize::from(node.depth) < deepest {
                    self.fill_around(scan, node.literal.candidate(), rules, trail);
                }
                next += 1;
            }
            if rules.level == 0 || trail.clash.is_some() {
                break search.spend(1 + next / 64);
            }
            match self.lemmas(scan, rules.level, search) {
                Ok(lemmas) => lemmas.into_iter().for_each(|lemma| self.add_lemma(scan, lemma, trail)),
                Err(spent) => break Err(spent),
            }
            if next == trail.nodes.len() {
                break Ok(());
            }
        };
        trail.nodes.iter().for_each(|node| self.places[node.literal.index()] = 0);
        outcome
    }

    /// Adds a literal, unless it is known or the trail has ended.
    #[inline]
    fn add(
        &mut self,
        trail: &mut Trail,
        literal: Literal,
        cause: Cause,
        parents: impl IntoIterator<Item = usize>,
        stop: Stop,
    ) {
        if self.places[literal.index()] == 0 && trail.clash.is_none() {
            trail.push(literal, cause, parents);
            self.enter(trail, literal, stop);
        }
    }

    /// Takes note of the trail's newest node.
    #[inline]
    fn enter(&mut self, trail: &mut Trail, literal: Literal, stop: Stop) {
        self.places[literal.index()] = trail.nodes.len() as u16;
        let denial = usize::from(self.places[(!literal).index()]);
        if denial != 0 && (stop == Stop::Any || (stop == Stop::Return && denial == 1)) {
            trail.clash = Some([denial - 1, trail.nodes.len() - 1]);
        }
    }

    /// The nodes that ruled out some members of a group.
    #[inline]
    fn denials<'s>(
        &'s self,
        latin: &'s Latin<'_>,
        group: usize,
        members: u32,
    ) -> impl Iterator<Item = usize> + 's {
        latin
            .members(group, members)
            .map(|member| usize::from(self.places[Literal::new(member, false).index()]) - 1)
    }

    /// Rules out all that shares a group with a true node, for each from `first` on.
    #[inline]
    fn rule_out_around(&mut self, latin: &Latin<'_>, first: usize, rules: Rules, trail: &mut Trail) {
        for node in first..trail.nodes.len() {
            let literal = trail.nodes[node].literal;
            if literal.holds() {
                for slot in &latin.slots(literal.candidate())[usize::from(!rules.in_cells)..] {
                    for other in latin.members(slot.group(), self.live[slot.group()] & !slot.mask()) {
                        self.add(trail, Literal::new(other, false), Cause::Seen, [node], rules.stop);
                    }
                }
            }
        }
    }

    /// Makes true the last member of each group that a false candidate leaves with one.
    #[inline]
    fn fill_around(&mut self, scan: Scan<'_>, candidate: usize, rules: Rules, trail: &mut Trail) {
        let (latin, first) = (scan.latin, trail.nodes.len());
        for slot in rules.forcing(latin, candidate) {
            let (group, rest) = (slot.group(), self.live[slot.group()] & !slot.mask());
            if rules.is_dynamic {
                self.live[group] = rest;
            }
            if is_single(rest)
                && let last = Literal::new(latin.first(group, rest), true)
                && self.places[last.index()] == 0
                && trail.clash.is_none()
            {
                trail.push(
                    last,
                    Cause::Last(group as u16),
                    self.denials(latin, group, scan.groups[group] & !rest),
                );
                self.enter(trail, last, rules.stop);
            }
        }
        // Mostly nothing is forced, and then the call would cost as much as all the rest.
        if first < trail.nodes.len() {
            self.rule_out_around(latin, first, rules, trail);
        }
    }

    fn add_lemma(&mut self, scan: Scan<'_>, lemma: Lemma, trail: &mut Trail) {
        let (latin, known) = (scan.latin, trail.nodes.len());
        let mut parents: Vec<usize> = lemma
            .premises(latin)
            .into_iter()
            .flat_map(|group| self.denials(latin, group, scan.groups[group] & !self.live[group]))
            .collect();
        parents.sort_unstable();
        parents.dedup();
        for candidate in lemma.removed(latin, &self.live) {
            self.add(
                trail,
                Literal::new(candidate, false),
                Cause::Lemma(trail.lemmas.len() as u16),
                parents.iter().copied(),
                Stop::Any,
            );
        }
        trail.lemmas.extend((trail.nodes.len() > known).then_some(lemma));
    }

    /// All the uses of the easiest technique that has any in the live groups, shortest first.
    fn lemmas(
        &mut self,
        scan: Scan<'_>,
        level: u8,
        search: &mut Search<'_>,
    ) -> Result<Vec<Lemma>, OutOfBudget> {
        let scan = Scan { groups: &self.live, ..scan };
        search.spend(scan.latin.size)?;
        let mut lemmas = patterns(scan);
        let deeper = [CHAINS, level.min(DYNAMIC_CHAINS), level];
        for (index, &inner) in
            deeper.iter().enumerate().filter(|&(_, &inner)| (CHAINS..=level).contains(&inner))
        {
            if lemmas.is_empty() && !deeper[..index].contains(&inner) {
                let (spreader, forks) = &mut **self.inner.get_or_insert_default();
                let mut chains = match inner {
                    CHAINS => refutations(scan, Rules::STATIC, spreader, search)?,
                    MULTIPLE_CHAINS => forks.all_eliminations(scan, spreader, search)?,
                    _ => refutations(scan, Rules::dynamic(inner - DYNAMIC_CHAINS), spreader, search)?,
                };
                chains.sort_by_key(|chain| chain.size);
                lemmas.extend(chains.into_iter().map(|chain| Lemma::Chain(Rc::new(chain), inner)));
            }
        }
        Ok(lemmas)
    }
}

/// A chain for each candidate that leads to a contradiction.
fn refutations(
    scan: Scan<'_>,
    rules: Rules,
    spreader: &mut Spreader,
    search: &mut Search<'_>,
) -> Result<Vec<Chain>, OutOfBudget> {
    let (mut trail, mut chains) = (Trail::default(), Vec::new());
    for candidate in undecided(scan) {
        spreader.spread(scan, Literal::new(candidate, true), rules, usize::MAX, &mut trail, search)?;
        chains.extend(Chain::contradiction(&trail, usize::MAX));
    }
    Ok(chains)
}

impl Forks {
    /// For each candidate that every member of some group rules out, the shortest such chain.
    fn all_eliminations(
        &mut self,
        scan: Scan<'_>,
        spreader: &mut Spreader,
        search: &mut Search<'_>,
    ) -> Result<Vec<Chain>, OutOfBudget> {
        for literal in undecided(scan).map(|candidate| Literal::new(candidate, true)) {
            spreader.spread(
                scan,
                literal,
                Rules::STATIC,
                usize::MAX,
                self.trail_mut(scan, literal),
                search,
            )?;
        }
        let mut found = Vec::new();
        for fork in Self::of_groups(scan, 3) {
            self.each_agreement(&fork, usize::MAX, |literal, size| {
                found.extend((!literal.holds()).then(|| (literal.index(), size, literal, fork.clone())))
            });
        }
        found.sort_by_key(|&(index, size, ..)| (index, size));
        found.dedup_by_key(|&mut (index, ..)| index);
        Ok(found.into_iter().map(|(_, size, literal, fork)| self.chain(&fork, literal, size)).collect())
    }
}
