//! The units of a Star Battle in its standard frame, what is known of them, and their names.

use unriddle_core::reasoning::Style;
use unriddle_core::wording::{agreeing, list, number_word};
use unriddle_core::{Cell, Grid};
use unriddle_csp::latin::bits;
use unriddle_csp::probing::{Finding, Memo};
use unriddle_csp::tutor::{Phrasing, Rationale};
use unriddle_csp::{Frame, GridPuzzle};
use unriddle_grid::Palette;

use super::cells::Cells;
use super::profile::Profiles;
use crate::StarBattle;
use crate::genre::{BOARDS, LARGEST_SIZE};

const MOST_FITS_REMEMBERED: usize = 50_000;

/// What is known.
#[derive(Clone)]
pub(super) struct State<const WORDS: usize> {
    pub stars: Cells<WORDS>,
    /// The cells that are neither stars nor ruled out.
    pub open: Cells<WORDS>,
    /// The cells that touch a star.
    pub near: Cells<WORDS>,
    /// For each line, a bit for each of its open cells.
    pub places: [u32; 2 * LARGEST_SIZE],
    /// For each axis and each region, a bit for each line in which that has an open cell.
    pub reaches: [[u32; LARGEST_SIZE]; 2],
    /// For each unit, how many more stars it needs. Under a supposition that may be less than none.
    pub missing: [i8; 3 * LARGEST_SIZE],
}

impl<const WORDS: usize> State<WORDS> {
    pub fn needs(&self, unit: usize) -> usize {
        self.missing[unit].max(0) as usize
    }
}

/// What a step settles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Change<const WORDS: usize> {
    pub stars: Cells<WORDS>,
    pub empty: Cells<WORDS>,
}

pub(super) type Found<const WORDS: usize> = Finding<Change<WORDS>>;

pub(super) fn settling<const WORDS: usize>(stars: Cells<WORDS>, empty: Cells<WORDS>) -> Found<WORDS> {
    if (stars | empty).is_empty() { Finding::Nothing } else { Finding::Change(Change { stars, empty }) }
}

pub(super) fn emptying<const WORDS: usize>(empty: Cells<WORDS>) -> Found<WORDS> {
    settling(Cells::NONE, empty)
}

/// All that several findings settle.
pub(super) fn together<const WORDS: usize>(findings: impl IntoIterator<Item = Found<WORDS>>) -> Found<WORDS> {
    let (mut stars, mut empty) = (Cells::NONE, Cells::NONE);
    for finding in findings {
        match finding {
            Finding::Nothing => {}
            Finding::Change(change) => (stars, empty) = (stars | change.stars, empty | change.empty),
            Finding::Broken => return Finding::Broken,
        }
    }
    settling(stars, empty)
}

/// A puzzle's layout. Units are its rows, then its columns, then its regions.
pub(super) struct Layout<'a, const WORDS: usize> {
    pub puzzle: &'a StarBattle,
    pub size: usize,
    pub frame: Frame,
    pub phrasing: Phrasing<'a>,
    pub units: Vec<Cells<WORDS>>,
    /// For each cell, its three units.
    pub cell_units: Vec<[u8; 3]>,
    /// The same, as a bit for each.
    pub unit_bits: Vec<u128>,
    /// For each cell, a bit for each place in its row, and in its column, that is in its region.
    pub same_region: Vec<[u32; 2]>,
    /// For each axis in turn, the cells before each of its lines, and then all.
    before: Vec<Cells<WORDS>>,
    /// For each cell, itself and all that it touches.
    pub blocks: Vec<Cells<WORDS>>,
    /// For some cells and the stars that they must hold, what follows, or `None` if they cannot.
    pub fits: Memo<(Cells<WORDS>, usize), Option<Change<WORDS>>>,
    pub profiles: Profiles<WORDS>,
    /// The player's letter for each region.
    letters: Vec<u8>,
    palette: Palette,
}

impl<'a, const WORDS: usize> Layout<'a, WORDS> {
    pub fn new(puzzle: &'a StarBattle, style: &'a Style) -> Self {
        let (size, regions): (_, &Grid) = (puzzle.size(), puzzle.regions());
        let frame = Frame::standard(size, |frame| frame.relabelled(regions).0);
        let ((numbers, letters), palette) = (frame.relabelled(regions), Palette::of(puzzle.regions(), style));
        let (mut units, mut cell_units, mut blocks) = (vec![Cells::NONE; 3 * size], Vec::new(), Vec::new());
        for (number, cell) in Cell::all(size, size).enumerate() {
            let home = [cell.row, size + cell.column, 2 * size + usize::from(numbers[number]) - 1];
            home.iter().for_each(|&unit| units[unit] |= Cells::only(number));
            cell_units.push(home.map(|unit| unit as u8));
            blocks.push(
                crate::apart::block_around(cell, size).map(|near| near.row * size + near.column).collect(),
            );
        }
        let unit_bits =
            cell_units.iter().map(|home| home.iter().fold(0, |units, unit| units | 1 << unit)).collect();
        let kin_of = |cell: Cell| {
            let region = |row: usize, column: usize| numbers[row * size + column];
            let is_kin = |row, column| u32::from(region(row, column) == region(cell.row, cell.column));
            (0..size).fold([0; 2], |[in_row, in_column], place| {
                [in_row | is_kin(cell.row, place) << place, in_column | is_kin(place, cell.column) << place]
            })
        };
        let same_region = Cell::all(size, size).map(kin_of).collect();
        let before = units[..2 * size]
            .chunks(size)
            .flat_map(|lines| {
                (0..=size).map(|line| lines[..line].iter().fold(Cells::NONE, |all, &line| all | line))
            })
            .collect();
        let (fits, profiles) = (Memo::new(MOST_FITS_REMEMBERED), Profiles::new(size));
        Self {
            puzzle,
            size,
            frame,
            phrasing: Phrasing { style, alphabet: BOARDS.alphabet(&puzzle.board(), style) },
            units,
            cell_units,
            unit_bits,
            same_region,
            before,
            blocks,
            fits,
            profiles,
            letters,
            palette,
        }
    }

    pub fn regions(&self) -> std::ops::Range<usize> {
        2 * self.size..3 * self.size
    }

    /// The cells of some neighbouring lines that run one way.
    pub fn run(&self, axis: usize, first: usize, last: usize) -> Cells<WORDS> {
        let before = &self.before[axis * (self.size + 1)..];
        before[last + 1] - before[first]
    }

    /// The cells at some places along a line.
    pub fn along(&self, line: usize, places: u32) -> impl Iterator<Item = usize> {
        let (first, step) =
            if line < self.size { (line * self.size, 1) } else { (line - self.size, self.size) };
        bits(places).map(move |place| first + place * step)
    }

    /// The open places of the lines before and after one. There are none beyond an edge.
    pub fn beside(&self, state: &State<WORDS>, line: usize) -> [u32; 2] {
        let is_first = |line| line == 0 || line == self.size || line == 2 * self.size;
        [
            if is_first(line) { 0 } else { state.places[line - 1] },
            if is_first(line + 1) { 0 } else { state.places[line + 1] },
        ]
    }

    /// The cells that are, or touch, any of some cells.
    pub fn around(&self, cells: Cells<WORDS>) -> Cells<WORDS> {
        let mut all = Cells::NONE;
        cells.for_each(|cell| all |= self.blocks[cell]);
        all
    }

    /// Where the player has some cells, in reading order.
    pub fn cells(&self, cells: Cells<WORDS>) -> Vec<Cell> {
        let mut cells: Vec<Cell> = cells.iter().map(|cell| self.frame.cell(cell)).collect();
        cells.sort_unstable();
        cells
    }

    /// "row 3", "region B" or "the purple region".
    pub fn say_unit(&self, unit: usize) -> String {
        match unit.checked_sub(2 * self.size) {
            Some(region) => self.palette.name(self.letters[region]),
            None => self.say_lines(unit / self.size, 1 << (unit % self.size)),
        }
    }

    /// "rows 2 to 5", or "columns 1 and 7", for a bit for each of some lines that run one way.
    pub fn say_lines(&self, axis: usize, lines: u32) -> String {
        let mut lines: Vec<_> = bits(lines).map(|line| self.frame.line(axis * self.size + line)).collect();
        lines.sort_unstable();
        match lines[..] {
            [(noun, first), _, .., (_, last)] if last - first + 1 == lines.len() => {
                format!("{noun}s {first} to {last}")
            }
            _ => format!(
                "{}{} {}",
                lines[0].0,
                agreeing(lines.len(), "", "s"),
                list(lines.iter().map(|line| line.1), "and")
            ),
        }
    }

    /// "regions A and C", or "the blue and red regions".
    pub fn say_regions(&self, regions: impl IntoIterator<Item = usize>) -> String {
        self.palette.names(regions.into_iter().map(|unit| self.letters[unit - 2 * self.size]))
    }

    /// "one star", "two queens".
    pub fn say_stars(&self, count: usize) -> String {
        format!("{} {}{}", number_word(count), self.phrasing.noun(), agreeing(count, "", "s"))
    }

    /// "its star", "its last star" or "its two stars", for what a unit still needs.
    pub fn say_missing(&self, count: usize) -> String {
        let last = if count < self.puzzle.stars() { "last " } else { "" };
        if count == 1 {
            format!("its {last}{}", self.phrasing.noun())
        } else {
            format!("its {last}{}", self.say_stars(count))
        }
    }

    /// A reason about one unit.
    pub fn about(&self, unit: usize, reason: String) -> Rationale {
        Rationale::new(self.say_unit(unit), self.cells(self.units[unit]), reason)
    }
}
