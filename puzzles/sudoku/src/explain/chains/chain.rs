//! A chain is made of *trails*: what follows from one supposition, with the cause of each consequence. A cause may
//! be a *lemma*, and that may be a whole chain again.

use std::rc::Rc;

use unriddle_csp::latin::{Confinement, Latin};

use super::literal::Literal;
use crate::explain::alternating::{Alternating, StrongLink};
use crate::explain::locked::Locked;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Supposed,
    /// It shares a group with its one parent, which is true.
    Seen,
    /// It is the last member of this group, and its parents are the others.
    Last(u16),
    /// It follows from this one of the trail's lemmas, which its parents bring about.
    Lemma(u16),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub literal: Literal,
    pub cause: Cause,
    /// The number of nodes on the longest path back to the supposition, with both ends.
    pub depth: u16,
    /// Where its parents end in the trail's list.
    parents_end: u32,
}

/// Consequences, each after its parents. The first is the supposition.
#[derive(Clone, Debug, Default)]
pub(super) struct Trail {
    pub nodes: Vec<Node>,
    parents: Vec<u16>,
    pub lemmas: Vec<Lemma>,
    /// Two nodes that deny each other, of which the second is the last node.
    pub clash: Option<[usize; 2]>,
}

impl Trail {
    pub fn clear(&mut self) {
        self.nodes.clear();
        self.parents.clear();
        self.lemmas.clear();
        self.clash = None;
    }

    #[inline]
    pub fn push(&mut self, literal: Literal, cause: Cause, parents: impl IntoIterator<Item = usize>) {
        let mut depth = 0;
        for parent in parents {
            depth = depth.max(self.nodes[parent].depth);
            self.parents.push(parent as u16);
        }
        self.nodes.push(Node { literal, cause, depth: depth + 1, parents_end: self.parents.len() as u32 });
    }

    #[inline]
    pub fn parents(&self, node: usize) -> impl Iterator<Item = usize> + Clone {
        let start = node.checked_sub(1).map_or(0, |before| self.nodes[before].parents_end);
        self.parents[start as usize..self.nodes[node].parents_end as usize]
            .iter()
            .map(|&parent| parent.into())
    }

    /// Visits some nodes and all that they follow from, once each, from the last backwards.
    #[inline]
    fn each_ancestor(&self, ends: &[usize], mut visit: impl FnMut(usize)) {
        const USUAL_WORDS: usize = 16;
        let words = ends.iter().max().map_or(0, |last| last / 64 + 1);
        let (mut few, mut many) = ([0u64; USUAL_WORDS], Vec::new());
        many.resize(if words > USUAL_WORDS { words } else { 0 }, 0);
        let pending = if words > USUAL_WORDS { &mut many[..] } else { &mut few[..words] };
        ends.iter().for_each(|end| pending[end / 64] |= 1 << (end % 64));
        for word in (0..words).rev() {
            while let Some(bit) = pending[word].checked_ilog2() {
                let node = 64 * word + bit as usize;
                pending[word] ^= 1 << bit;
                self.parents(node).for_each(|parent| pending[parent / 64] |= 1 << (parent % 64));
                visit(node);
            }
        }
    }

    /// How long the argument for some nodes is: each one's ancestors, and the chains nested in any of them.
    pub fn size(&self, ends: &[usize]) -> usize {
        let mut size = 0;
        ends.iter().for_each(|&end| self.each_ancestor(&[end], |_| size += 1));
        if !self.lemmas.is_empty() {
            // A nested chain proves one literal, so none is counted twice.
            self.each_ancestor(ends, |node| {
                if let Cause::Lemma(lemma) = self.nodes[node].cause {
                    size += self.lemmas[usize::from(lemma)].size();
                }
            });
        }
        size
    }

    /// Only the supposition, and what some nodes follow from.
    pub fn pruned(&self, ends: &[usize]) -> Self {
        let (mut kept, mut pruned, mut last_lemma) = (Vec::new(), Self::default(), None);
        self.each_ancestor(&[ends, &[0]].concat(), |node| kept.push(node));
        kept.reverse();
        let renumbered = |node: usize| kept.partition_point(|&other| other < node);
        for &node in &kept {
            let Node { literal, mut cause, .. } = self.nodes[node];
            if let Cause::Lemma(lemma) = cause {
                if last_lemma.replace(lemma) != Some(lemma) {
                    pruned.lemmas.push(self.lemmas[usize::from(lemma)].clone());
                }
                cause = Cause::Lemma(pruned.lemmas.len() as u16 - 1);
            }
            pruned.push(literal, cause, self.parents(node).map(renumbered));
        }
        pruned.clash = self.clash.filter(|clash| clash == ends).map(|clash| clash.map(renumbered));
        pruned
    }

    /// Where a literal is on the trail.
    pub fn find(&self, literal: Literal) -> Option<usize> {
        self.nodes.iter().position(|node| node.literal == literal)
    }
}

/// How a chain's branches prove its effects.
#[derive(Clone, Copy, Debug)]
pub(super) enum Form {
    /// One branch, which denies itself.
    Contradiction,
    /// A branch for each member of a group, or else for a candidate and its denial.
    Cases(Option<usize>),
    /// One branch, whose last node and first are the only members of this group.
    Cycle(usize),
}

#[derive(Clone, Debug)]
pub(super) struct Chain {
    pub form: Form,
    pub branches: Vec<Trail>,
    /// One candidate that is true, or some that are false.
    pub effects: Vec<Literal>,
    /// The number of nodes, by which it is rated.
    pub size: usize,
}

impl Chain {
    /// The chain behind a trail's contradiction, if it has one of at most `most` nodes.
    pub fn contradiction(trail: &Trail, most: usize) -> Option<Self> {
        let clash = trail.clash.filter(|clash| {
            clash.iter().map(|&end| usize::from(trail.nodes[end].depth)).sum::<usize>() <= most
        })?;
        let size = Some(trail.size(&clash)).filter(|&size| size <= most)?;
        Some(Self {
            form: Form::Contradiction,
            branches: vec![trail.pruned(&clash)],
            effects: vec![!trail.nodes[0].literal],
            size,
        })
    }

    /// The strong links of a chain or a cycle that does not branch, if it starts by supposing a candidate true.
    pub fn alternating(&self) -> Option<Alternating> {
        let nodes = Some(&self.branches[0].nodes).filter(|nodes| nodes[0].literal.holds())?;
        let link = |group: usize, ends: [Node; 2]| StrongLink {
            group,
            ends: ends.map(|end| vec![end.literal.candidate()]),
        };
        let links = nodes[1..].as_chunks::<2>().0.iter().map(|&pair| match pair[1].cause {
            Cause::Last(group) => Some(link(group.into(), pair)),
            _ => None,
        });
        let mut links: Vec<StrongLink> = links.collect::<Option<_>>()?;
        if let Form::Cycle(group) = self.form {
            links.push(link(group, [nodes[nodes.len() - 1], nodes[0]]));
        }
        Some(Alternating { links, victims: self.effects.iter().map(|effect| effect.candidate()).collect() })
    }

    /// The groups whose members it counts on being so few.
    pub fn premises(&self, latin: &Latin<'_>) -> Vec<usize> {
        let mut groups = match self.form {
            Form::Cases(Some(group)) | Form::Cycle(group) => vec![group],
            _ => Vec::new(),
        };
        for branch in &self.branches {
            groups.extend(branch.nodes.iter().filter_map(|node| {
                if let Cause::Last(group) = node.cause { Some(usize::from(group)) } else { None }
            }));
            groups.extend(branch.lemmas.iter().flat_map(|lemma| lemma.premises(latin)));
        }
        groups.sort_unstable();
        groups.dedup();
        groups
    }
}

/// Locked candidates, pairs and X-wings.
pub(super) const PATTERNS: u8 = 1;

/// Those, and forcing chains.
pub(super) const CHAINS: u8 = 2;

/// Those, and multiple forcing chains.
pub(super) const MULTIPLE_CHAINS: u8 = 3;

/// Dynamic chains in place of multiple ones. Above this, they have the level that is this much less.
pub(super) const DYNAMIC_CHAINS: u8 = 4;

/// A deduction within a chain.
#[derive(Clone, Debug)]
pub(super) enum Lemma {
    Locked(Locked),
    Set(Confinement),
    /// A chain that rules out one candidate, and the least level that allows it.
    Chain(Rc<Chain>, u8),
}

impl Lemma {
    /// What it adds to the length of the chain that it is in.
    pub fn size(&self) -> usize {
        if let Self::Chain(chain, _) = self { chain.size } else { 0 }
    }

    pub fn level(&self) -> u8 {
        if let Self::Chain(_, level) = self { *level } else { PATTERNS }
    }

    pub fn premises(&self, latin: &Latin<'_>) -> Vec<usize> {
        match self {
            Self::Locked(locked) => vec![locked.premise(latin)],
            Self::Set(set) => set.premises(latin).collect(),
            Self::Chain(chain, _) => chain.premises(latin),
        }
    }

    pub fn removed(&self, latin: &Latin<'_>, groups: &[u32]) -> Vec<usize> {
        match self {
            Self::Locked(locked) => locked.removed(latin, groups).collect(),
            Self::Set(set) => set.removed(latin, groups).collect(),
            Self::Chain(chain, _) => chain.effects.iter().map(|literal| literal.candidate()).collect(),
        }
    }
}
