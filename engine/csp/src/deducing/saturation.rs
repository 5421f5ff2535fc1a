//! Taking every step up to a rating, in any order and without a word, which is how the ladder steers a generator.
//!
//! No technique finds less, or is rated higher, when more is known. So this fills the grid just when the tutor, which
//! always looks for the easiest step, would need nothing above that rating.

use unriddle_core::reasoning::{Attempt, Rating, Style};
use unriddle_core::{Cell, Grid, OutOfBudget, Search};
use unriddle_grid::{Board, Site};

use super::sets::Sets;
use crate::latin::{Latin, LatinBoard, is_single};
use crate::probing::WHAT_IF;
use crate::{Constraint, Frame, Genre, Store, Usage};

/// A genre's techniques, and a position on a board that has a solution.
pub trait Saturate {
    /// Whether it does just what the tutor does with this ceiling.
    fn knows(&self, ceiling: Rating) -> bool;

    /// Takes the techniques of a board's clues.
    fn load(&mut self, board: &Board);

    /// Starts from some givens, with only the clues whose sites have numbers that pass a test.
    fn start(&mut self, givens: &Grid, has_clue: impl Fn(usize) -> bool);

    /// Goes on with techniques rated no higher than a ceiling, and says whether they fill one cell, or else all.
    fn fills(
        &mut self,
        ceiling: Rating,
        wanted: Option<Cell>,
        search: &mut Search<'_>,
    ) -> Result<bool, OutOfBudget>;
}

/// A set of cells, with a bit for each in reading order.
type Cells = u128;

struct Deducer {
    constraint: Box<dyn Constraint>,
    usage: Usage,
    cells: Cells,
    /// The numbers of the sites of those of its clues that could be left out.
    sites: Vec<usize>,
    /// Whether the puzzle has all of those.
    is_used: bool,
}

/// The deducers of one rating, and the cells that have changed since they last ran.
struct Rung {
    deducers: Vec<Deducer>,
    changed: Cells,
}

/// What saturates any Latin square, with the constraints of its genre.
pub struct Saturation<'a> {
    genre: &'static Genre,
    latin: Latin<'a>,
    blank: LatinBoard,
    position: LatinBoard,
    /// The same position, as constraints see it.
    store: Store,
    /// The ceiling under which the position was reached.
    ceiling: Rating,
    rungs: Vec<Rung>,
    sets: Vec<Sets>,
}

impl<'a> Saturation<'a> {
    /// Makes ready for boards of the size of a blank grid, which is 11 at most.
    pub fn new(genre: &'static Genre, blank: &'a Grid, style: &'a Style) -> Self {
        let size = blank.size();
        assert!(size * size <= Cells::BITS as usize);
        let frame = Frame::all(size).next().expect("there are eight frames");
        let latin = Latin::new(blank, frame, (1..=size as u8).collect(), &[], style);
        let (blank, store) = (
            latin.start(&Attempt::blank(size)),
            Store::for_the_tutor(size.into(), latin.phrasing().alphabet),
        );
        let sets = Sets::all(size, genre.houses).collect();
        Self {
            genre,
            latin,
            position: blank.clone(),
            blank,
            store,
            ceiling: Rating::default(),
            rungs: Vec::new(),
            sets,
        }
    }

    /// The cells that are still empty.
    pub fn open_cells(&self) -> impl Iterator<Item = Cell> {
        let cells = Cell::all(self.latin.size, self.latin.size).zip(&self.position.filled);
        cells.filter(|(_, filled)| **filled == 0).map(|(cell, _)| cell)
    }
}

impl Saturate for Saturation<'_> {
    /// It has all the singles, and no what-ifs.
    fn knows(&self, ceiling: Rating) -> bool {
        (self.genre.houses.naked_single.rating..WHAT_IF.rating).contains(&ceiling)
    }

    fn load(&mut self, board: &Board) {
        let size = board.size();
        let can_lose_clues = board.clues.iter().any(|clue| clue.site(size).is_some());
        self.rungs.clear();
        for constraint in self.genre.probes(board, &Style::default()) {
            let Some(usage) = constraint.usage() else { continue };
            let cells = constraint.cells().iter().fold(0, |all, &cell| all | 1 << self.store.number(cell));
            let sites = if can_lose_clues { constraint.sites() } else { Vec::new() };
            let sites = sites
                .into_iter()
                .filter(|site| !matches!(site, Site::Cell(_)))
                .map(|site| site.number(size))
                .collect();
            let deducer = Deducer { constraint, usage, cells, sites, is_used: true };
            match self.rungs.binary_search_by_key(&usage.rating, |rung| rung.deducers[0].usage.rating) {
                Ok(index) => self.rungs[index].deducers.push(deducer),
                Err(index) => self.rungs.insert(index, Rung { deducers: vec![deducer], changed: 0 }),
            }
        }
    }

    fn start(&mut self, givens: &Grid, has_clue: impl Fn(usize) -> bool) {
        self.position.groups.copy_from_slice(&self.blank.groups);
        self.position.filled.fill(0);
        self.position.present.fill(0);
        (self.position.left, self.ceiling) = (self.blank.left, Rating::default());
        for (cell, &given) in givens.values().iter().enumerate().filter(|(_, given)| **given != 0) {
            self.latin.place(&mut self.position, self.latin.candidate(cell, usize::from(given) - 1));
        }
        for deducer in self.rungs.iter_mut().flat_map(|rung| &mut rung.deducers) {
            deducer.is_used = deducer.sites.iter().all(|&site| has_clue(site));
        }
    }

    fn fills(
        &mut self,
        ceiling: Rating,
        wanted: Option<Cell>,
        search: &mut Search<'_>,
    ) -> Result<bool, OutOfBudget> {
        if ceiling < self.genre.houses.naked_single.rating {
            return Ok(false);
        }
        let wanted = wanted.map(|cell| self.store.number(cell));
        let earlier = std::mem::replace(&mut self.ceiling, ceiling).tenths();
        for rung in &mut self.rungs {
            // Some of its steps may have been passed over as too hard.
            let is_cut =
                |Deducer { usage, .. }: &Deducer| usage.rating.tenths() + usage.most_surcharge > earlier;
            if rung.deducers.iter().any(is_cut) {
                rung.changed = Cells::MAX;
            }
        }
        loop {
            search.tick()?;
            self.place_singles();
            if wanted.map_or(self.position.left == 0, |cell| self.position.filled[cell] != 0) {
                return Ok(true);
            }
            if !self.deduce(ceiling) && !self.use_sets(ceiling) {
                return Ok(false);
            }
        }
    }
}

impl Saturation<'_> {
    fn place_singles(&mut self) {
        let mut left = usize::MAX;
        while std::mem::replace(&mut left, self.position.left) > self.position.left {
            for group in 0..self.position.groups.len() {
                let word = self.position.groups[group];
                if is_single(word) {
                    self.latin.place(&mut self.position, self.latin.first(group, word));
                }
            }
        }
    }

    /// Runs the easiest rung that finds anything.
    fn deduce(&mut self, ceiling: Rating) -> bool {
        let Self { latin, position, store, rungs, .. } = self;
        let shown =
            (0..latin.area()).map(|cell| store.show(cell, position.groups[cell], position.filled[cell]));
        let mut changed = shown.enumerate().fold(0, |all, (cell, is_new)| all | Cells::from(is_new) << cell);
        changed |= store.trail.drain(..).fold(0, |all, (cell, _)| all | 1 << cell);
        rungs.iter_mut().for_each(|rung| rung.changed |= changed);
        for rung in rungs.iter_mut().take_while(|rung| rung.deducers[0].usage.rating <= ceiling) {
            let changed = std::mem::take(&mut rung.changed);
            let due =
                rung.deducers.iter_mut().filter(|deducer| deducer.is_used && deducer.cells & changed != 0);
            due.for_each(|deducer| deducer.run(store, ceiling));
            for &(cell, before) in &store.trail {
                let gone = latin.members(cell, (before - store.domains[cell]).to_bits() >> 1);
                gone.for_each(|candidate| latin.remove(&mut position.groups, candidate));
            }
            if !store.trail.is_empty() {
                return true;
            }
        }
        false
    }

    fn use_sets(&mut self, ceiling: Rating) -> bool {
        let (latin, groups) = (&self.latin, &mut self.position.groups);
        let mut allowed = self.sets.iter().filter(|sets| sets.rating <= ceiling);
        let Some(set) = allowed.find_map(|sets| sets.family.first_set(latin, groups, sets.members)) else {
            return false;
        };
        let removed: Vec<usize> = set.removed(latin, groups).collect();
        removed.into_iter().for_each(|candidate| latin.remove(groups, candidate));
        true
    }
}

impl Deducer {
    fn run(&mut self, store: &mut Store, ceiling: Rating) {
        let (mark, room) = (store.trail.len(), ceiling.tenths() - self.usage.rating.tenths());
        let mut outcome = self.constraint.propagate(store);
        if store.trail.len() > mark && self.usage.most_surcharge > room {
            store.undo(mark);
            if self.constraint.surcharge(store) <= room {
                outcome = self.constraint.propagate(store);
            }
        }
        // A cell that is entered has one candidate, which its naked single then places.
        store.newly_entered.clear();
        debug_assert!(outcome.is_ok(), "{} breaks on the way to a solution", self.constraint.name());
    }
}
