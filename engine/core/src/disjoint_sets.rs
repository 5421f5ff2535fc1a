//! Union-find, at four bytes for each member, since a maze has up to 500 million.

/// A partition of the numbers from 0 into sets.
#[derive(Clone, Debug, Default)]
pub struct DisjointSets {
    /// For each member, one that is nearer the root of its set, or at the root minus the set's size.
    links: Vec<i32>,
}

impl DisjointSets {
    /// Each of this many members in a set of its own.
    pub fn new(members: usize) -> Self {
        Self { links: vec![-1; members] }
    }

    /// Adds the next member, in a set of its own.
    #[inline]
    pub fn push(&mut self) {
        self.links.push(-1);
    }

    /// The member that stands for the set of this one.
    #[inline]
    pub fn root(&mut self, mut member: usize) -> usize {
        while let Ok(parent) = usize::try_from(self.links[member]) {
            let Ok(grandparent) = usize::try_from(self.links[parent]) else { return parent };
            (self.links[member], member) = (grandparent as i32, grandparent);
        }
        member
    }

    /// Merges the sets of two members. Returns whether they were apart.
    #[inline]
    pub fn join(&mut self, first: usize, second: usize) -> bool {
        let (first, second, links) = (self.root(first), self.root(second), &mut self.links);
        if first != second {
            let (large, small) =
                if links[first] <= links[second] { (first, second) } else { (second, first) };
            (links[large], links[small]) = (links[large] + links[small], large as i32);
        }
        first != second
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn joining_agrees_with_relabelling() {
        let mut random = Random::new("sets", 0, 0);
        let (mut sets, mut labels) = (DisjointSets::new(40), Vec::from_iter(0..40));
        for _ in 0..80 {
            let (first, second) = (random.below(40), random.below(40));
            let (kept, dropped) = (labels[first], labels[second]);
            assert_eq!(sets.join(first, second), kept != dropped);
            labels.iter_mut().filter(|label| **label == dropped).for_each(|label| *label = kept);
            assert!((0..40).all(|other| (sets.root(other) == sets.root(first)) == (labels[other] == kept)));
        }
    }
}
