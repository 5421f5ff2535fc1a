//! Which heights a line's clues still allow in each of its cells.
//!
//! Filling a line from its start, all that matters about the buildings so far is the *set* of their heights. The
//! next one is seen from the start if it tops that set, and from the end if it tops all that are left. So one
//! pass over the sets finds the counts that each can be reached with, and a pass back finds the choices that lead
//! on to the clues. That is exact, and takes 512 sets for a line of nine rather than 362,880 orders.

use unriddle_core::{Cell, Reason};
use unriddle_csp::{Conflict, Domain, Propagator, Store, Unit};

/// A set of pairs of counts. The pair (from the start, from the end) is the bit `start + BASE * end`.
type Counts = u128;
const BASE: u32 = 10;

/// A line holds each height once, and as many buildings are seen from each end as its clue says.
pub(super) struct Skyline {
    unit: Unit,
    clues: [Option<u8>; 2],
    /// For each set of heights, the counts that it can be reached with.
    reached: Vec<Counts>,
    /// Of those, the counts from which the line can be finished.
    viable: Vec<Counts>,
    /// The sets that were reached, smaller ones first.
    sets: Vec<u32>,
}

impl Skyline {
    pub fn new(unit: Unit, clues: [Option<u8>; 2]) -> Self {
        let table = vec![0; 1 << unit.cells.len()];
        Self { unit, clues, reached: table.clone(), viable: table, sets: Vec::new() }
    }

    /// Each height that may follow a set: the height, the larger set, and how far it moves the counts.
    fn successors(&self, store: &Store, set: u32) -> impl Iterator<Item = (u8, usize, u32)> + use<> {
        let left = ((1 << self.unit.cells.len()) - 1) & !set;
        let next = self.unit.cells.get(set.count_ones() as usize).map_or(Domain::EMPTY, |&cell| store[cell]);
        let [from_start, from_end] = self.clues.map(|clue| u32::from(clue.is_some()));
        (next & Domain::from_bits(left << 1)).values().map(move |height| {
            let bit = 1 << (height - 1);
            (
                height,
                (set | bit) as usize,
                from_start * u32::from(bit > set) + BASE * from_end * u32::from(2 * bit > left),
            )
        })
    }

    fn reach_forwards(&mut self, store: &Store) {
        self.sets.drain(..).for_each(|set| self.reached[set as usize] = 0);
        self.sets.push(0);
        self.reached[0] = 1;
        let mut next = 0;
        while let Some(&set) = self.sets.get(next) {
            next += 1;
            for (_, larger, shift) in self.successors(store, set) {
                if self.reached[larger] == 0 {
                    self.sets.push(larger as u32);
                }
                self.reached[larger] |= self.reached[set as usize] << shift;
            }
        }
    }

    fn reason(&self) -> String {
        let name = &self.unit.name;
        let is_row = self.unit.cells.iter().all(|cell| cell.row == self.unit.cells[0].row);
        let [first, last] = if is_row { ["left", "right"] } else { ["top", "bottom"] };
        match self.clues {
            [Some(start), Some(end)] => {
                format!("{name} must show {start} from the {first} and {end} from the {last}")
            }
            [Some(start), None] => format!("{name} must show {start} from the {first}"),
            [None, Some(end)] => format!("{name} must show {end} from the {last}"),
            [None, None] => format!("{name} must hold each height once"),
        }
    }
}

impl Propagator for Skyline {
    fn watched(&self) -> &[Cell] {
        &self.unit.cells
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        self.reach_forwards(store);
        let (full, [start, end]) =
            (self.reached.len() - 1, self.clues.map(|clue| u32::from(clue.unwrap_or(0))));
        let goal = 1 << (start + BASE * end);
        if self.reached[full] & goal == 0 {
            return store.fail(|| {
                Reason::new("skyline", format!("{}, and no order of its heights does", self.reason()))
            });
        }
        let mut allowed = [Domain::EMPTY; 9];
        for &set in self.sets.iter().rev() {
            let mut viable = if set as usize == full { goal } else { 0 };
            for (height, larger, shift) in self.successors(store, set) {
                let counts = self.viable[larger] >> shift & self.reached[set as usize];
                if counts != 0 {
                    allowed[set.count_ones() as usize] |= Domain::only(height);
                }
                viable |= counts;
            }
            self.viable[set as usize] = viable;
        }
        self.unit.cells.iter().zip(allowed).try_for_each(|(&cell, heights)| {
            store.keep(cell, heights, || Reason::new("skyline", self.reason()))
        })
    }

    fn is_costly(&self) -> bool {
        true
    }
}
