//! A bipartite matching of dice to classes of letters, which is kept whole while demands come and go.
//!
//! Equal letters are one class that holds several dice, so a search visits each different letter once.

use unriddle_core::{OutOfBudget, Search};

const FREE: usize = usize::MAX;
const TAKEN: usize = usize::MAX - 1;
const DICE_PER_TICK: usize = 256;

/// A class that a search for a free die has come to.
#[derive(Clone, Copy)]
struct SearchNode {
    class: usize,
    /// The die that it would hand over, and the earlier node that wants that.
    die: usize,
    wanted_by: usize,
}

pub(crate) struct Matching<'a> {
    carriers: Vec<&'a [usize]>,
    /// For each die, the class that holds it.
    holders: Vec<usize>,
    /// For each class, where among its carriers it last found a free die.
    cursors: Vec<usize>,
    queue: Vec<SearchNode>,
    is_queued: Vec<bool>,
}

impl<'a> Matching<'a> {
    pub fn new(carriers: Vec<&'a [usize]>, dice: usize) -> Self {
        let classes = carriers.len();
        Self {
            carriers,
            holders: vec![FREE; dice],
            cursors: vec![0; classes],
            queue: Vec::new(),
            is_queued: vec![false; classes],
        }
    }

    pub fn clear(&mut self) {
        self.holders.fill(FREE);
    }

    pub fn carriers(&self, class: usize) -> &'a [usize] {
        self.carriers[class]
    }

    /// For each die, the class that holds it.
    pub fn holders(&self) -> impl Iterator<Item = Option<usize>> {
        self.holders.iter().map(|&class| (class < TAKEN).then_some(class))
    }

    /// Finds one more die for a class, moving others on where that frees one. Failing changes nothing.
    pub fn add(&mut self, class: usize, search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        self.queue.drain(..).for_each(|node| self.is_queued[node.class] = false);
        self.queue.push(SearchNode { class, die: FREE, wanted_by: 0 });
        self.is_queued[class] = true;
        let mut next = 0;
        while let Some(&(mut node)) = self.queue.get(next) {
            search.spend(1 + self.carriers[node.class].len() / DICE_PER_TICK)?;
            if let Some(mut die) = self.free_die(node.class) {
                while die != FREE {
                    self.holders[die] = node.class;
                    (die, node) = (node.die, self.queue[node.wanted_by]);
                }
                return Ok(true);
            }
            for &die in self.carriers[node.class] {
                let class = self.holders[die];
                if class < TAKEN && !std::mem::replace(&mut self.is_queued[class], true) {
                    self.queue.push(SearchNode { class, die, wanted_by: next });
                }
            }
            next += 1;
        }
        Ok(false)
    }

    fn free_die(&mut self, class: usize) -> Option<usize> {
        let dice = self.carriers[class];
        let cursor = self.cursors[class].min(dice.len());
        self.cursors[class] =
            (cursor..dice.len()).chain(0..cursor).find(|&index| self.holders[dice[index]] == FREE)?;
        Some(dice[self.cursors[class]])
    }

    /// After [`Self::add`] has failed: classes that need more dice than carry them.
    pub fn crowded(&self) -> impl Iterator<Item = usize> {
        self.queue.iter().map(|node| node.class)
    }

    /// Frees one of the dice that a class holds, and gives it.
    pub fn remove(&mut self, class: usize) -> usize {
        let held = self.carriers[class].iter().rfind(|&&die| self.holders[die] == class);
        let die = *held.expect("a class is removed only as often as it was added");
        self.holders[die] = FREE;
        die
    }

    /// Settles one of a class's demands with this die for good, if all the others can still be met.
    pub fn take(&mut self, class: usize, die: usize, search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        let holder = std::mem::replace(&mut self.holders[die], TAKEN);
        if holder == TAKEN || holder == class {
            return Ok(holder == class);
        }
        let freed = self.remove(class);
        let is_met = holder == FREE || self.add(holder, search)?;
        if !is_met {
            (self.holders[die], self.holders[freed]) = (holder, class);
        }
        Ok(is_met)
    }

    /// Undoes [`Self::take`].
    pub fn put_back(&mut self, class: usize, die: usize) {
        self.holders[die] = class;
    }

    /// Denies a class the first of its carriers, if it can do without.
    pub fn narrow(&mut self, class: usize, search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        let all = self.carriers[class];
        self.carriers[class] = &all[1..];
        if self.holders[all[0]] == class {
            self.holders[all[0]] = FREE;
            if !self.add(class, search)? {
                (self.holders[all[0]], self.carriers[class]) = (class, all);
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Undoes [`Self::narrow`].
    pub fn widen(&mut self, class: usize, carriers: &'a [usize]) {
        self.carriers[class] = carriers;
    }
}

/// For each class, the dice that it has in some whole matching, given each die's class in one of them.
///
/// A class can take another's die just when dice can be passed on from there in a ring, or up to a free die. So this
/// finds the strongly connected components of "could take a die from", with the free dice as one more class.
pub(crate) fn usable(carriers: &[&[usize]], holders: &[Option<usize>]) -> Vec<Vec<usize>> {
    let free = carriers.len();
    let holder = |die: usize| holders[die].unwrap_or(free);
    let successor = |class: usize, index: usize| match carriers.get(class) {
        Some(dice) => dice.get(index).map(|&die| holder(die)),
        None => (index < free).then_some(index),
    };
    // Gabow's path-based search. A class's number is its place on `open`, and later that of its component.
    let (mut numbers, mut open, mut roots) = (vec![None; free + 1], Vec::new(), Vec::new());
    let (mut path, mut component) = (vec![(free, 0)], free + 1);
    while let Some((class, index)) = path.pop() {
        if index == 0 {
            numbers[class] = Some(open.len());
            roots.push(open.len());
            open.push(class);
        }
        if let Some(next) = successor(class, index) {
            path.push((class, index + 1));
            match numbers[next] {
                None => path.push((next, 0)),
                Some(number) => while roots.pop_if(|root| *root > number).is_some() {},
            }
        } else if let Some(root) = roots.pop_if(|root| Some(*root) == numbers[class]) {
            open.drain(root..).for_each(|member| numbers[member] = Some(component));
            component += 1;
        }
    }
    let of_class = |class: usize| {
        carriers[class].iter().copied().filter(|&die| numbers[holder(die)] == numbers[class]).collect()
    };
    (0..free).map(of_class).collect()
}
