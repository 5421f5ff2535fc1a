//! The rules about a few cells next to each other: the signs, and that no three in a row are alike.

use unriddle_core::reasoning::{Style, Technique};
use unriddle_core::wording::list;
use unriddle_core::{Cell, Code, Fault, Grid, Reason};
use unriddle_csp::{Conflict, Constraint, Domain, Store, Tier, Usage, Violation};
use unriddle_grid::{Board, Line, Site};

use super::bits::{Signs, each_bit};
use super::{BOARDS, EQUAL_PAIR, GAP, PAIR, SIGN, Words, opposite};

/// An = or a × between two cells.
pub struct Sign {
    cells: [Cell; 2],
    is_same: bool,
    words: Words,
}

pub fn signs(board: &Board, words: Words) -> impl Iterator<Item = Sign> {
    board.likenesses().map(move |(cells, is_same)| Sign { cells, is_same, words })
}

/// The signs that the givens at both sides contradict.
pub fn broken_signs(board: &Board) -> impl Iterator<Item = Fault> {
    let signs = signs(board, Words(BOARDS.alphabet(board, &Style::default())));
    let violations = signs.flat_map(|sign| sign.violations(&board.givens, false));
    violations.map(|violation| Code::Rule.fault(violation.text).in_cells(violation.cells))
}

impl Sign {
    fn mark(&self) -> &'static str {
        if self.is_same { "an =" } else { "a ×" }
    }

    /// How two values break it, if they do.
    fn breach(&self, [first, second]: [u8; 2]) -> Option<String> {
        let ([one, other], words) = (self.cells, self.words);
        (first != 0 && second != 0 && (first == second) != self.is_same).then(|| {
            if self.is_same {
                format!(
                    "{one} is {} and {other} is {}, with an = between them",
                    words.one(first),
                    words.one(second)
                )
            } else {
                format!("{one} and {other} are both {}, with a × between them", words.both(first))
            }
        })
    }
}

impl Constraint for Sign {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn name(&self) -> String {
        format!("the sign between {} and {}", self.cells[0], self.cells[1])
    }

    fn sites(&self) -> Vec<Site> {
        vec![Site::Between(self.cells[0], self.cells[1])]
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let ([one, other], values) = (self.cells, self.cells.map(|cell| store[cell].single().unwrap_or(0)));
        if let Some(text) = self.breach(values) {
            return store.fail(|| Reason::new(SIGN.name, text));
        }
        let (known, value, open) = match values {
            [0, 0] => return Ok(()),
            [0, value] => (other, value, one),
            [value, _] => (one, value, other),
        };
        store.keep(open, Domain::only(if self.is_same { value } else { opposite(value) }), || {
            let text =
                format!("{known} is {}, with {} between it and {open}", self.words.one(value), self.mark());
            Reason::new(SIGN.name, text)
        })
    }

    fn violations(&self, entries: &Grid, _: bool) -> Vec<Violation> {
        let breach = self.breach(self.cells.map(|cell| entries[cell]));
        Vec::from_iter(breach.map(|text| Violation { text, cells: self.cells.into() }))
    }

    fn usage(&self) -> Option<Usage> {
        Some(Usage::new(&SIGN, Tier::Simple))
    }
}

/// Two cells, side by side or with one between, and the cells that would make three in a row with them.
pub struct Alike {
    line: Line,
    two: [Cell; 2],
    /// All of those, in order.
    cells: Vec<Cell>,
    technique: &'static Technique,
    words: Words,
}

pub fn alike(board: &Board, words: Words) -> Vec<Alike> {
    let mut all = Vec::new();
    for line in Line::all(board.extent()) {
        let cells = Vec::from_iter(line.cells(board.extent()));
        for (at, &two) in cells.array_windows().enumerate() {
            let around = cells[at.saturating_sub(1)..cells.len().min(at + 3)].to_vec();
            all.push(Alike { line, two, cells: around, technique: &PAIR, words });
        }
        for &three @ [first, _, last] in cells.array_windows() {
            all.push(Alike { line, two: [first, last], cells: three.into(), technique: &GAP, words });
        }
    }
    all
}

fn three_in_a_row(cells: impl IntoIterator<Item = Cell>, value: u8, words: Words) -> String {
    format!("{} are {} in a row", list(cells, "and"), words.counted(3, "", value))
}

impl Constraint for Alike {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn name(&self) -> String {
        self.line.to_string()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let ([one, other], name, words) = (self.two, self.technique.name, self.words);
        let Some(value) = store[one].single().filter(|_| store[one] == store[other]) else { return Ok(()) };
        let thirds = self.cells.iter().copied().filter(|cell| !self.two.contains(cell));
        if let Some(third) = thirds.clone().find(|&third| store[third] == store[one]) {
            let mut three = [one, other, third];
            three.sort_unstable();
            return store.fail(|| Reason::new(name, three_in_a_row(three, value, words)));
        }
        store.keep_all(thirds.map(|third| (third, Domain::only(opposite(value)))), |_| {
            let text = format!(
                "{one} and {other} are both {}, and three in a row are not allowed",
                words.both(value)
            );
            Reason::new(name, text)
        })
    }

    fn violations(&self, entries: &Grid, _: bool) -> Vec<Violation> {
        let value = entries[self.two[0]];
        // Each three cells in a row are those of just one gap.
        if self.technique.name != GAP.name
            || value == 0
            || self.cells.iter().any(|&cell| entries[cell] != value)
        {
            return Vec::new();
        }
        let text = three_in_a_row(self.cells.iter().copied(), value, self.words);
        vec![Violation { text, cells: self.cells.clone() }]
    }

    fn usage(&self) -> Option<Usage> {
        Some(Usage::new(self.technique, Tier::Simple))
    }
}

/// A cell, and then the two next to it in a line, which an = joins.
pub struct EqualPair {
    line: Line,
    cells: [Cell; 3],
}

pub fn equal_pairs(board: &Board) -> Vec<EqualPair> {
    let mut all = Vec::new();
    for (line, signs) in Line::all(board.extent()).zip(Signs::of(board)) {
        let cells = Vec::from_iter(line.cells(board.extent()));
        for at in each_bit(signs.same) {
            let ends = [at.wrapping_sub(1), at + 2].into_iter().filter_map(|end| cells.get(end));
            all.extend(ends.map(|&end| EqualPair { line, cells: [end, cells[at], cells[at + 1]] }));
        }
    }
    all
}

impl Constraint for EqualPair {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn name(&self) -> String {
        self.line.to_string()
    }

    fn sites(&self) -> Vec<Site> {
        vec![Site::Between(self.cells[1], self.cells[2])]
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let ([end, one, other], words) = (self.cells, Words(store.alphabet()));
        let Some(value) = store[end].single() else { return Ok(()) };
        let limits = [one, other].into_iter().map(|cell| (cell, Domain::only(opposite(value))));
        store.keep_all(limits, |_| {
            let (many, three) = (words.both(value), words.counted(3, "", value));
            let text = format!("{one} and {other} have an = between them, and as {many} they would make {three} in a row with {end}");
            Reason::new(EQUAL_PAIR.name, text)
        })
    }

    fn usage(&self) -> Option<Usage> {
        Some(Usage::new(&EQUAL_PAIR, Tier::Hard))
    }
}
