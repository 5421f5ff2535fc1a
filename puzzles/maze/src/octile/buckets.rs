//! A queue that sorts only roughly, which is far cheaper than a heap.

use super::subgoals::Cost;

/// A bucket spans two to this power, which is about an eighth of a step.
const SHIFT: u32 = 26;
const BUCKETS: usize = 2048;
const END: u32 = u32::MAX;

/// Nodes by their keys, none of which may be less than one already taken. The last into a bucket is first out.
pub(super) struct Buckets {
    /// The last entry of each bucket.
    heads: Box<[u32; BUCKETS]>,
    /// A key, its node, and the entry before it in its bucket.
    entries: Vec<(Cost, u32, u32)>,
    /// What lies beyond the buckets, and is dealt into them once they are empty.
    beyond: Vec<(Cost, u32)>,
    /// The least key of the first bucket.
    base: Cost,
    /// The buckets that may hold something.
    live: std::ops::Range<usize>,
}

impl Buckets {
    pub fn new() -> Self {
        Self { heads: Box::new([END; BUCKETS]), entries: Vec::new(), beyond: Vec::new(), base: 0, live: 0..0 }
    }

    pub fn restart(&mut self, nodes: impl Iterator<Item = (Cost, u32)>) {
        self.heads[..self.live.end].fill(END);
        self.live = 0..0;
        self.beyond.clear();
        self.beyond.extend(nodes);
    }

    #[inline]
    pub fn push(&mut self, key: Cost, node: u32) {
        match usize::try_from((key - self.base) >> SHIFT) {
            Ok(bucket @ ..BUCKETS) => {
                self.entries.push((key, node, self.heads[bucket]));
                self.heads[bucket] = self.entries.len() as u32 - 1;
                self.live.end = self.live.end.max(bucket + 1);
            }
            _ => self.beyond.push((key, node)),
        }
    }

    /// A node from the first bucket whose key is below `limit`. Those that are not are dropped.
    #[inline]
    pub fn pop(&mut self, limit: Cost) -> Option<u32> {
        loop {
            let Some(skipped) = self.heads[self.live.clone()].iter().position(|&head| head != END) else {
                self.deal()?;
                continue;
            };
            self.live.start += skipped;
            let (key, node, before) = self.entries[self.heads[self.live.start] as usize];
            self.heads[self.live.start] = before;
            if key < limit {
                return Some(node);
            }
            if self.base + ((self.live.start as Cost) << SHIFT) >= limit {
                return None;
            }
        }
    }

    fn deal(&mut self) -> Option<()> {
        self.base = self.beyond.iter().map(|&(key, _)| key).min()?;
        self.live = 0..0;
        self.entries.clear();
        std::mem::take(&mut self.beyond).into_iter().for_each(|(key, node)| self.push(key, node));
        Some(())
    }
}
