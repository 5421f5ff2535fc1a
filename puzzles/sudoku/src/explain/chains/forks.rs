//! Reasoning by cases: whatever follows from each of several suppositions, one of which is true, is true.

use super::chain::{Chain, Form, Trail};
use super::literal::Literal;
use crate::explain::Scan;

/// Suppositions of which one is true.
#[derive(Clone, Debug)]
pub(super) struct Fork {
    /// The group whose members they are, or `None` for a candidate and its denial.
    pub group: Option<usize>,
    pub cases: Vec<Literal>,
}

/// How far a literal has come through the cases of a fork.
#[derive(Clone, Copy, Default)]
struct Agreement {
    /// The number of the last case that had it, if all before that did. Cases are numbered on from fork to fork.
    case: u32,
    /// The least that its chain can measure, and later what it does.
    size: u32,
}

/// The trail of each supposition in a position, and the means to compare them.
#[derive(Default)]
pub(super) struct Forks {
    trails: Vec<Trail>,
    agreements: Vec<Agreement>,
    cases: u32,
}

impl Forks {
    pub fn trail_mut(&mut self, scan: Scan<'_>, literal: Literal) -> &mut Trail {
        if self.trails.is_empty() || self.cases > u32::MAX / 2 {
            self.trails.resize_with(2 * scan.latin.candidate_count(), Trail::default);
            (self.agreements, self.cases) = (vec![Agreement::default(); self.trails.len()], 0);
        }
        &mut self.trails[literal.index()]
    }

    /// A fork for each group with at least so many members.
    pub fn of_groups(scan: Scan<'_>, least: u32) -> impl Iterator<Item = Fork> {
        let fork = move |(group, &word): (usize, &u32)| Fork {
            group: Some(group),
            cases: scan.latin.members(group, word).map(|member| Literal::new(member, true)).collect(),
        };
        scan.groups.iter().enumerate().filter(move |(_, word)| word.count_ones() >= least).map(fork)
    }

    /// Visits each literal that all of a fork's cases lead to in at most `most` nodes, with that number.
    pub fn each_agreement(&mut self, fork: &Fork, most: usize, mut visit: impl FnMut(Literal, usize)) {
        let Self { trails, agreements, cases } = self;
        let trails = fork.cases.iter().map(|case| &trails[case.index()]);
        let is_within = |agreement: &Agreement| agreement.size as usize <= most;
        // Depths are cheap and never more than sizes, so they go first.
        for (number, trail) in trails.clone().enumerate() {
            *cases += 1;
            let mut any_left = false;
            for node in &trail.nodes {
                let agreement = &mut agreements[node.literal.index()];
                if number == 0 || agreement.case == *cases - 1 {
                    *agreement = Agreement {
                        case: *cases,
                        size: u32::from(node.depth) + if number == 0 { 0 } else { agreement.size },
                    };
                    any_left |= is_within(agreement);
                }
            }
            if !any_left {
                return;
            }
        }
        for (number, trail) in trails.enumerate() {
            for (index, node) in trail.nodes.iter().enumerate() {
                let agreement = &mut agreements[node.literal.index()];
                if agreement.case == *cases && is_within(agreement) {
                    agreement.size += trail.size(&[index]) as u32 - u32::from(node.depth);
                    if number + 1 == fork.cases.len() && is_within(agreement) {
                        visit(node.literal, agreement.size as usize);
                    }
                }
            }
        }
    }

    /// The chain by which all of a fork's cases lead to a literal.
    pub fn chain(&self, fork: &Fork, literal: Literal, size: usize) -> Chain {
        let branch = |case: &Literal| {
            let trail = &self.trails[case.index()];
            trail.pruned(trail.find(literal).as_slice())
        };
        Chain {
            form: Form::Cases(fork.group),
            branches: fork.cases.iter().map(branch).collect(),
            effects: vec![literal],
            size,
        }
    }
}
