//! Chains and cycles that do not branch, and whose every link is there before anything is supposed.

use unriddle_core::Search;
use unriddle_core::reasoning::Technique;
use unriddle_csp::latin::is_single;

use super::Chains;
use super::chain::{Cause, Chain, Form, Trail};
use super::link_graph::ChainStarts;
use super::literal::Literal;
use super::rating::Best;
use super::spread::{Rules, Stop};
use crate::explain::Scan;
use crate::explain::deduction::Found;

pub(in crate::explain) const X_CYCLE: Technique = Technique::new("X-cycle", 65, "The places of one number form a loop that is true at every other place, one way round or the other. A cell that sees two neighbours in it cannot have the number.").also(&["fishy cycle"]);
pub(in crate::explain) const Y_CYCLE: Technique = Technique::new("Y-cycle", 65, "Cells with two candidates form a loop, each sharing a number with the next. A cell that sees two neighbours cannot have the number that they share.").also(&["XY-cycle", "XY-loop", "XY-ring"]);
pub(in crate::explain) const X_CHAIN: Technique = Technique::new(
    "X-chain",
    66,
    "Rows, columns or boxes with two places for a number join into a chain. If one end does not have the number the other does, so a cell that sees both ends cannot.",
);
pub(in crate::explain) const CYCLE: Technique = Technique::new("cycle", 70, "A loop that mixes cells with two candidates and numbers with two places. It is true at every other link, one way round or the other.").also(&["continuous nice loop", "nice loop", "continuous loop"]);
pub(in crate::explain) const CHAIN: Technique = Technique::new("forcing chain", 70, "Suppose something of one cell, and follow it through cells with two candidates and numbers with two places until it denies the supposition.").also(&["AIC", "alternating inference chain", "discontinuous nice loop", "nice loop"]);

const MIXED: Rules = Rules { stop: Stop::Return, ..Rules::STATIC };
const ONE_VALUE: Rules = Rules { in_cells: false, ..MIXED };
const ONLY_CELLS: Rules = Rules { in_houses: false, ..MIXED };

impl Chains {
    pub(in crate::explain) fn simple(&mut self, scan: Scan<'_>, search: &mut Search<'_>) -> Found {
        // Whatever any of these rules out, a mixed chain does too. So they are sought only where one of those is.
        search.spend(scan.board.left * 2)?;
        let leads = ChainStarts::new(scan);
        let mut best = Best::new(scan.below);
        for (technique, rules) in [(&X_CHAIN, ONE_VALUE), (&CHAIN, MIXED)] {
            for &(start, least) in &leads.chains {
                let most = best.most(technique);
                if least > most {
                    continue;
                }
                self.spreader.spread(scan, start, rules, most, &mut self.trail, search)?;
                // The supposition is both ends of the clash, but counts once.
                best.take(
                    technique,
                    Chain::contradiction(&self.trail, most + 1)
                        .map(|chain| Chain { size: chain.size - 1, ..chain }),
                );
            }
        }
        for (technique, rules) in [(&X_CYCLE, ONE_VALUE), (&Y_CYCLE, ONLY_CELLS), (&CYCLE, MIXED)] {
            for &(start, least) in &leads.cycles {
                let most = best.most(technique);
                if least > most || partners(scan, start, rules).next().is_none() {
                    continue;
                }
                self.spreader.spread(
                    scan,
                    Literal::new(start, true),
                    Rules { stop: Stop::Never, ..rules },
                    most - 1,
                    &mut self.trail,
                    search,
                )?;
                best.take(technique, shortest_cycle(scan, &self.trail, rules, most));
            }
        }
        Ok(best.deduction(scan))
    }
}

/// Each group in which a candidate has just one other for company, and that other.
fn partners(scan: Scan<'_>, candidate: usize, rules: Rules) -> impl Iterator<Item = (usize, usize)> {
    let rests = rules
        .forcing(scan.latin, candidate)
        .iter()
        .map(move |slot| (slot.group(), scan.groups[slot.group()] & !slot.mask()));
    rests
        .filter(|&(_, rest)| is_single(rest))
        .map(move |(group, rest)| (group, scan.latin.first(group, rest)))
}

/// The first way back to a trail's supposition that rules something out.
fn shortest_cycle(scan: Scan<'_>, trail: &Trail, rules: Rules, most: usize) -> Option<Chain> {
    let latin = scan.latin;
    let partners: Vec<(usize, usize)> = partners(scan, trail.nodes[0].literal.candidate(), rules).collect();
    let mut ends = trail
        .nodes
        .iter()
        .enumerate()
        .skip(1)
        .filter(|(_, node)| node.literal.holds() && usize::from(node.depth) < most);
    ends.find_map(|(end, node)| {
        let closes = |&&(_, partner): &&(usize, usize)| {
            latin
                .shared_group(node.literal.candidate(), partner)
                .is_some_and(|group| rules.in_cells || group >= latin.area())
        };
        partners.iter().filter(closes).find_map(|&(group, partner)| {
            let path = std::iter::successors(Some(end), |&node| trail.parents(node).next());
            let mut stops: Vec<usize> = std::iter::once(partner)
                .chain(path.map(|node| trail.nodes[node].literal.candidate()))
                .collect();
            stops.reverse();
            let is_simple = (1..stops.len()).all(|index| !stops[..index].contains(&stops[index]));
            let effects: Vec<Literal> = victims(scan, &stops)
                .filter(|_| is_simple)
                .map(|victim| Literal::new(victim, false))
                .collect();
            (!effects.is_empty()).then(|| {
                let mut branch = trail.pruned(&[end]);
                branch.push(Literal::new(partner, false), Cause::Seen, [branch.nodes.len() - 1]);
                Chain { form: Form::Cycle(group), branches: vec![branch], effects, size: stops.len() }
            })
        })
    })
}

/// The candidates outside a cycle that see two stops, one of which is true whichever way it runs.
fn victims<'s>(scan: Scan<'s>, stops: &'s [usize]) -> impl Iterator<Item = usize> + 's {
    let cell = move |candidate: usize| scan.latin.split(candidate).0;
    stops.as_chunks().0.iter().filter(move |&&[a, b]| cell(a) != cell(b)).flat_map(move |&[a, b]| {
        let mut victims = scan.common_peers(scan.latin.split(a).1, [cell(a), cell(b)].into_iter());
        victims.retain(|&victim| stops.iter().all(|&stop| cell(stop) != cell(victim)));
        victims
    })
}

#[cfg(test)]
mod tests {
    use unriddle_core::Budget;

    use super::*;
    use crate::explain::tests::each_position;

    #[test]
    fn the_starts_miss_no_chain_and_no_cycle() {
        let (budget, mut chains, mut cycles) = (Budget::unlimited(), 0, 0);
        each_position(|scan| {
            let (leads, Chains { mut spreader, mut trail, .. }) = (ChainStarts::new(scan), Chains::default());
            let mut spread = |start, rules, trail: &mut Trail| {
                spreader.spread(scan, start, rules, usize::MAX, trail, &mut Search::new(&budget)).unwrap();
            };
            for candidate in scan.latin.live(scan.groups) {
                for start in [true, false].map(|holds| Literal::new(candidate, holds)) {
                    spread(start, MIXED, &mut trail);
                    let nodes = Chain::contradiction(&trail, usize::MAX).map(|chain| chain.size - 1);
                    assert_eq!(leads.chains.iter().find(|lead| lead.0 == start).map(|lead| lead.1), nodes);
                    chains += usize::from(nodes.is_some());
                }
                for rules in [ONE_VALUE, ONLY_CELLS, MIXED] {
                    spread(Literal::new(candidate, true), Rules { stop: Stop::Never, ..rules }, &mut trail);
                    if let Some(cycle) = shortest_cycle(scan, &trail, rules, usize::MAX) {
                        assert!(leads.cycles.iter().any(|lead| lead.0 == candidate && lead.1 <= cycle.size));
                        cycles += 1;
                    }
                }
            }
        });
        assert!(chains > 0 && cycles > 0);
    }
}
