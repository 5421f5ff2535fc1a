//! The lines and clues of a Skyscrapers puzzle, in its standard frame.

use std::cell::RefCell;

use unriddle_core::Place;
use unriddle_core::reasoning::Style;
use unriddle_csp::Frame;
use unriddle_csp::latin::{Latin, LatinBoard};
use unriddle_csp::probing::{Finding, Memo};
use unriddle_csp::tutor::Rationale;

use crate::orders::{Heights, Orders};
use crate::puzzle::LARGEST_SIZE;
use crate::{Side, Skyscrapers};

/// What a step settles, as candidates.
pub(super) enum Change {
    Place(usize),
    PlaceAll(Vec<usize>),
    Remove(Vec<usize>),
    /// The heights that are ruled out along a view.
    Strike(View, Heights),
}

pub(super) type Found = Finding<Change>;

const MOST_REMEMBERED: usize = 50_000;

/// A clue, and the line that it looks along.
#[derive(Clone, Copy, Debug)]
pub(super) struct View {
    pub line: usize,
    /// Whether it stands at the line's end.
    pub is_backwards: bool,
    pub seen: usize,
}

pub(super) struct Layout<'a> {
    pub puzzle: &'a Skyscrapers,
    pub latin: Latin<'a>,
    pub size: usize,
    /// For each line, its cells from the start and from the end.
    cells: Vec<[[u8; LARGEST_SIZE]; 2]>,
    pub orders: RefCell<Orders>,
    /// For a line's heights and clues, the heights that its orders have.
    pub allowed: Memo<[u64; 2], [u16; LARGEST_SIZE]>,
    /// A clue, the heights before it, and what is in sight for each miss. One miss is mostly asked right after the other.
    pub latest_sight: RefCell<(usize, Heights, [Heights; 2])>,
}

/// The clue at one of the player's places around the grid, with its side and line.
fn clue_at(puzzle: &Skyscrapers, place: Place) -> Option<(Side, usize, u8)> {
    puzzle.clues().find(|&(side, line, _)| side.place(line, puzzle.size()) == place)
}

impl<'a> Layout<'a> {
    pub fn new(puzzle: &'a Skyscrapers, style: &'a Style) -> Self {
        let size = puzzle.size();
        let frame = Frame::standard(size, |frame| {
            let clues =
                Place::around(size).map(|place| clue_at(puzzle, frame.place(place)).map_or(0, |clue| clue.2));
            clues.chain(frame.read(puzzle.givens())).collect::<Vec<u8>>()
        });
        let latin = Latin::new(puzzle.givens(), frame, (1..=size as u8).collect(), &[], style);
        let mut cells = vec![[[0; LARGEST_SIZE]; 2]; 2 * size];
        for (line, [forwards, backwards]) in cells.iter_mut().enumerate() {
            for (offset, cell) in latin.house(line).enumerate() {
                (forwards[offset], backwards[size - 1 - offset]) = (cell as u8, cell as u8);
            }
        }
        Self {
            puzzle,
            latin,
            size,
            cells,
            orders: Orders::new(size).into(),
            allowed: Memo::new(MOST_REMEMBERED),
            latest_sight: RefCell::default(),
        }
    }

    /// Where the player has the clue at one end of a line.
    fn place(&self, line: usize, is_backwards: bool) -> Place {
        let (index, edge) = ((line % self.size) as isize, if is_backwards { self.size as isize } else { -1 });
        self.latin.frame.place(if line < self.size {
            Place::new(index, edge)
        } else {
            Place::new(edge, index)
        })
    }

    /// The clues at a line's start and at its end.
    pub fn views(&self, line: usize) -> [Option<View>; 2] {
        [false, true].map(|is_backwards| {
            clue_at(self.puzzle, self.place(line, is_backwards)).map(|clue| View {
                line,
                is_backwards,
                seen: clue.2.into(),
            })
        })
    }

    /// The cell so far from a clue.
    pub fn cell(&self, view: View, distance: usize) -> usize {
        self.cells[view.line][usize::from(view.is_backwards)][distance].into()
    }

    /// The heights that each cell may have, nearest first.
    pub fn heights(&self, board: &LatinBoard, view: View) -> Heights {
        let (cells, mut heights) =
            (&self.cells[view.line][usize::from(view.is_backwards)], Heights::default());
        let (groups, filled) = (&board.groups[..board.filled.len()], &board.filled[..]);
        for (heights, &cell) in heights.iter_mut().zip(cells).take(self.size) {
            *heights = groups[usize::from(cell)] | (1 << filled[usize::from(cell)]) >> 1;
        }
        heights
    }

    /// Rules out all but some of the heights that each cell has, nearest first.
    pub fn keeping(&self, view: View, heights: &Heights, allowed: &Heights) -> Found {
        let struck: Heights = std::array::from_fn(|distance| heights[distance] & !allowed[distance]);
        if heights[..self.size].iter().zip(&struck).any(|(own, struck)| own == struck) {
            Finding::Broken
        } else if struck.iter().fold(0, |any, heights| any | heights) == 0 {
            Finding::Nothing
        } else {
            Finding::Change(Change::Strike(view, struck))
        }
    }

    /// Some heights along a view, as candidates.
    pub fn candidates(&self, view: View, heights: Heights) -> impl Iterator<Item = usize> {
        (0..self.size)
            .flat_map(move |distance| self.latin.members(self.cell(view, distance), heights[distance]))
    }

    /// "the 3 left of row 2".
    pub fn say_clue(&self, view: View) -> String {
        let named = clue_at(self.puzzle, self.place(view.line, view.is_backwards))
            .map(|(side, line, seen)| format!("the {seen} {}", side.beside(line)));
        named.unwrap_or_default()
    }

    /// A reason about a line and some of its clues.
    pub fn about(&self, views: &[View], reason: String) -> Rationale {
        self.latin
            .about_house(views[0].line, reason)
            .with_keys(views.iter().map(|view| self.place(view.line, view.is_backwards)))
    }
}
