//! The fast solver. It supposes a star in every open cell at once, each in its own *lane*.
//!
//! A cell has two words with a bit for each lane: whether it may have a star there, and whether it must. So one `&`
//! applies a rule under 127 suppositions, and the last lane, which supposes nothing, holds what is certain. When a
//! lane fails, its cell is ruled out in all the others. That solves most 10×10 puzzles without a guess, and for the
//! rest it shows which guess would settle most.

mod board;
mod encode;
mod lanes;
mod trials;
mod units;

use board::{Bitboard, number};
use lanes::{Counter, LANES, NONE};
use trials::Trials;
use units::{UnitShape, Units};
use unriddle_core::{Cell, OutOfBudget, Search};
use unriddle_csp::Domain;
use unriddle_csp::sat::Formula;
use unriddle_csp::space::Space;

use crate::StarBattle;

const CERTAIN: usize = LANES - 1;
/// Rounds that may pass with nothing new for certain. Longer chains are found more cheaply by guessing.
const QUIET_ROUNDS: usize = 2;
/// Once this share of the open cells is left, in percent, it pays to list them afresh.
const RELIST_AT: usize = 60;

pub(crate) struct Lookahead<'a> {
    puzzle: &'a StarBattle,
    all_units: Units,
    /// What was left of those on the board that was last listed, and its open cells.
    units: Units,
    open: Vec<u16>,
    trials: Trials,
    /// For each open cell, how much a star there would settle.
    impact: [u16; board::AREA],
}

impl<'a> Lookahead<'a> {
    pub fn new(puzzle: &'a StarBattle) -> Self {
        let (units, open, trials) = Default::default();
        Self { puzzle, all_units: Units::of(puzzle), units, open, trials, impact: [0; board::AREA] }
    }

    fn list(&mut self, board: &Bitboard) -> Option<()> {
        self.trials.clear(&self.open);
        self.open.clear();
        board.open_cells().for_each(|cell| self.open.push(cell as u16));
        self.all_units.left_on(board, &mut self.units)
    }

    /// Supposes a star in each of some cells, for as long as that teaches anything. Gives the cells left open.
    fn follow(&mut self, supposed: &[u16], search: &mut Search<'_>) -> Result<Option<usize>, OutOfBudget> {
        let Self { open, units, trials, .. } = self;
        trials.begin(open);
        supposed.iter().enumerate().for_each(|(lane, &cell)| trials.star[cell] = lanes::only(lane));
        let (mut left, mut quiet) = (open.len(), 0);
        while quiet < QUIET_ROUNDS && 100 * left >= RELIST_AT * open.len() {
            search.spend(1 + units.length() / 128)?;
            let before = trials.failed;
            trials.round(open, units);
            if lanes::has(trials.failed, CERTAIN) {
                return Ok(None);
            }
            let mut failures = lanes::bits(trials.failed & !before);
            while failures != 0 {
                supposed.get(failures.trailing_zeros() as usize).inspect(|&&cell| trials.may[cell] = NONE);
                failures &= failures - 1;
            }
            let is_open = |&&cell: &&u16| lanes::has(trials.may[cell] & !trials.star[cell], CERTAIN);
            let was_left = std::mem::replace(&mut left, open.iter().filter(is_open).count());
            quiet = if left < was_left { 0 } else { quiet + 1 };
        }
        Ok(Some(left))
    }

    fn measure_impact(&mut self, supposed: &[u16], left: usize) {
        let mut settled = Counter::<11>::from_zero();
        for &cell in &self.open {
            settled.add(!self.trials.may[cell], 0);
            settled.add(self.trials.star[cell], 2);
        }
        for (lane, &cell) in supposed.iter().enumerate() {
            self.impact[usize::from(cell)] =
                settled.in_lane(lane).saturating_sub((self.open.len() - left) / 2) as u16;
        }
    }
}

impl Space for Lookahead<'_> {
    type Node = Bitboard;

    /// Clauses for one star need no counters, so there the SAT solver is at its best.
    fn patience(&self) -> u64 {
        if self.puzzle.stars() == 1 { 2_000 } else { 30_000 }
    }

    fn root(&self) -> Bitboard {
        Bitboard::blank(self.puzzle.size())
    }

    fn restrict(&self, board: &mut Bitboard, cell: Cell, values: Domain) {
        if !values.contains(1) {
            board.rule_out(number(cell));
        }
        if !values.contains(0) {
            board.place(number(cell));
        }
    }

    fn settle(&mut self, board: &mut Bitboard, search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        // With more open cells than lanes, they take turns.
        let mut tried = 0;
        while !board.is_broken && self.list(board).is_some() {
            if self.open.is_empty() {
                return Ok(true);
            }
            let supposed: Vec<u16> =
                self.open.iter().cycle().skip(tried).take(self.open.len().min(CERTAIN)).copied().collect();
            let Some(left) = self.follow(&supposed, search)? else { break };
            for &cell in &self.open {
                if !lanes::has(self.trials.may[cell], CERTAIN) {
                    board.rule_out(cell.into());
                }
                if lanes::has(self.trials.star[cell], CERTAIN) {
                    board.place(cell.into());
                }
            }
            if 100 * left < RELIST_AT * self.open.len() {
                tried = 0;
                continue;
            }
            self.measure_impact(&supposed, left);
            tried += supposed.len();
            if tried >= self.open.len() && board.open_cells().next().is_some() {
                return Ok(!board.is_broken);
            }
        }
        Ok(false)
    }

    /// The cell whose star would settle much, and is likely: its units have few cells left for their stars.
    fn choose(&self, board: &Bitboard) -> Option<(Cell, u8)> {
        let mut odds = [0u16; board::AREA];
        for (unit, corners) in self.units.iter().filter(|(unit, _)| unit.shape != UnitShape::Pair) {
            let cells = corners.iter().map(|corner| usize::from(corner.cell));
            let missing =
                unit.stars.saturating_sub(cells.clone().filter(|&cell| board.is_star(cell)).count());
            let share = 256 * missing / cells.clone().filter(|&cell| board.is_open(cell)).count().max(1);
            cells.for_each(|cell| odds[cell] += share as u16);
        }
        let promise = |&cell: &usize| (1 + u64::from(self.impact[cell])) * u64::from(odds[cell]).pow(3);
        board.open_cells().max_by_key(promise).map(|cell| (board::cell(cell), 1))
    }

    fn domains(&self, board: &Bitboard) -> Vec<Domain> {
        let domain = |cell| match board.is_open(cell) {
            true => Domain::only(0) | Domain::only(1),
            false => Domain::only(board.is_star(cell).into()),
        };
        self.puzzle.regions().cells().map(number).map(domain).collect()
    }

    fn count(&self, domains: &mut [Domain]) -> Option<()> {
        encode::count(self.puzzle, domains)
    }

    fn encode(&self, formula: &mut Formula<'_, '_, '_>) {
        encode::rules(self.puzzle, formula);
    }
}
