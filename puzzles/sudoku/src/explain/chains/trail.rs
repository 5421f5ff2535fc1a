//! What follows from one supposition, with the cause of each consequence.

use super::lemmas::Lemma;

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Literal(u16);

impl Literal {
    #[inline]
    pub fn new(candidate: usize, holds: bool) -> Self {
        Self((2 * candidate + usize::from(holds)) as u16)
    }

    #[inline]
    pub fn candidate(self) -> usize {
        self.index() / 2
    }

    #[inline]
    pub fn holds(self) -> bool {
        self.0 & 1 == 1
    }

    /// Its place in a table with two entries for each candidate.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl std::ops::Not for Literal {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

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
