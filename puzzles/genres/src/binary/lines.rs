//! The rules about whole lines: each has as many of one value as of the other, and perhaps no two are alike.

use unriddle_core::reasoning::Style;
use unriddle_core::wording::list;
use unriddle_core::{Cell, Grid, Reason};
use unriddle_csp::{Conflict, Constraint, Domain, Store, Tier, Unit, Usage, Violation};
use unriddle_grid::{Board, Line};

use super::{BOARDS, COUNT, LAST_CELL, UNLIKE_LINES, Words, is_distinct, opposite};

fn holding<'a>(store: &'a Store, cells: &'a [Cell], value: u8) -> impl Iterator<Item = usize> + Clone + 'a {
    (0..cells.len()).filter(move |&at| store[cells[at]] == Domain::only(value))
}

/// Half of a line's cells have each value.
pub struct Balance {
    line: Unit,
    /// Whether it waits until just one cell is empty, which is easier to see.
    is_for_the_last_cell: bool,
    words: Words,
}

pub fn balances(board: &Board, words: Words) -> impl Iterator<Item = Balance> {
    Unit::lines(board.extent()).map(move |line| Balance { line, is_for_the_last_cell: false, words })
}

pub fn last_cells(board: &Board) -> impl Iterator<Item = Balance> {
    let words = Words(BOARDS.alphabet(board, &Style::default()));
    balances(board, words).map(|balance| Balance { is_for_the_last_cell: true, ..balance })
}

impl Balance {
    fn excess(&self, count: usize, value: u8, words: Words) -> String {
        let (held, room) = (words.counted(count, "", value), Words::number(self.line.cells.len() / 2));
        format!("{} has {held}, and takes only {room}", self.line.name)
    }
}

impl Constraint for Balance {
    fn cells(&self) -> &[Cell] {
        &self.line.cells
    }

    fn name(&self) -> String {
        self.line.name.clone()
    }

    fn is_a_house(&self) -> bool {
        true
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let (Unit { name, cells }, words) = (&self.line, Words(store.alphabet()));
        let [ones, twos] = [1, 2].map(|value| holding(store, cells, value).count());
        let (value, count) = if ones >= twos { (1, ones) } else { (2, twos) };
        if count > cells.len() / 2 {
            return store.fail(|| Reason::new(COUNT.name, self.excess(count, value, words)));
        }
        if count < cells.len() / 2 || (self.is_for_the_last_cell && ones + twos + 1 < cells.len()) {
            return Ok(());
        }
        let reason =
            || Reason::new(COUNT.name, format!("{name} already has its {}", words.counted(count, "", value)));
        for &cell in cells {
            if store[cell].single().is_none() {
                store.remove(cell, Domain::only(value), reason)?;
            }
        }
        Ok(())
    }

    fn violations(&self, entries: &Grid, _: bool) -> Vec<Violation> {
        let violation = |value| {
            let cells =
                Vec::from_iter(self.line.cells.iter().copied().filter(|&cell| entries[cell] == value));
            (2 * cells.len() > self.line.cells.len())
                .then(|| Violation { text: self.excess(cells.len(), value, self.words), cells })
        };
        [1, 2].into_iter().filter_map(violation).collect()
    }

    fn usage(&self) -> Option<Usage> {
        Some(if self.is_for_the_last_cell {
            Usage::new(&LAST_CELL, Tier::Never)
        } else {
            Usage::new(&COUNT, Tier::Simple)
        })
    }
}

/// Two rows, or two columns, do not have a value in all the same places.
pub struct Unlike {
    lines: [Line; 2],
    /// Those of the first line, and then those of the second.
    cells: Vec<Cell>,
    value: u8,
    words: Words,
}

pub fn unlike(board: &Board, words: Words) -> impl Iterator<Item = Unlike> {
    let (extent, is_wanted) = (board.extent(), is_distinct(board));
    let with_earlier = move |line: Line| (0..line.index).map(move |index| [Line { index, ..line }, line]);
    let pairs = Line::all(extent).filter(move |_| is_wanted).flat_map(with_earlier);
    pairs.flat_map(move |lines| {
        [1, 2].map(|value| Unlike {
            lines,
            cells: lines.iter().flat_map(|line| line.cells(extent)).collect(),
            value,
            words,
        })
    })
}

impl Unlike {
    fn halves(&self) -> [&[Cell]; 2] {
        self.cells.split_at(self.cells.len() / 2).into()
    }
}

impl Constraint for Unlike {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn name(&self) -> String {
        list(self.lines, "and")
    }

    fn is_costly(&self) -> bool {
        true
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let value = self.value;
        for own in 0..2 {
            let ([copy, model], words) = ([own, 1 - own].map(|side| self.halves()[side]), self.words);
            let (places, half) = (holding(store, model, value), model.len() / 2);
            if places.clone().count() != half {
                continue;
            }
            let [line, other] = [own, 1 - own].map(|side| self.lines[side]);
            let mut missing = places.map(|at| copy[at]).filter(|&cell| store[cell] != Domain::only(value));
            let (first, second) = (missing.next(), missing.next());
            drop(missing);
            let say = |text| Reason::new(UNLIKE_LINES.name, text);
            match (first, second) {
                (None, _) => store.fail(|| {
                    let all = words.counted(half, "", value);
                    say(format!("{} have their {all} in the same places, and no two {}s may be alike", self.name(), line.noun()))
                })?,
                (Some(last), None) => store.keep(last, Domain::only(opposite(value)), || {
                    let (all, one) = (words.counted(half, "", value), words.name(value));
                    say(format!("with a {one} in {last}, {line} would have its {all} in the same places as {other}, and be a copy of it"))
                })?,
                _ => {}
            }
        }
        Ok(())
    }

    fn violations(&self, entries: &Grid, _: bool) -> Vec<Violation> {
        let [one, other] = self.halves();
        // Lines that are alike are so in both values, and need telling only once.
        if self.value == 2
            || one.iter().zip(other).any(|(&one, &other)| entries[one] == 0 || entries[one] != entries[other])
        {
            return Vec::new();
        }
        let text = format!("{} are alike, and no two {}s may be", self.name(), self.lines[0].noun());
        vec![Violation { text, cells: self.cells.clone() }]
    }

    fn usage(&self) -> Option<Usage> {
        Some(Usage::new(&UNLIKE_LINES, Tier::Simple))
    }
}
