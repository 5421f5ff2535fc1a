//! A position on a board of any shape.

use std::rc::Rc;

use unriddle_core::{Cell, Extent};

use crate::Domain;

/// What is known of one cell: its candidates, and whether the last of them has been written in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Known(u16);

impl Known {
    const ENTERED: u16 = 1 << 15;

    /// Values go up to 14.
    pub fn open(candidates: Domain) -> Self {
        Self(candidates.to_bits() as u16)
    }

    pub fn entered(value: u8) -> Self {
        Self(1 << value | Self::ENTERED)
    }

    #[inline]
    pub fn candidates(self) -> Domain {
        Domain::from_bits((self.0 & !Self::ENTERED).into())
    }

    #[inline]
    pub fn entry(self) -> Option<u8> {
        (self.0 & Self::ENTERED != 0).then(|| self.0.trailing_zeros() as u8)
    }

    pub fn to_bits(self) -> u16 {
        self.0
    }
}

/// What is known of every cell. What-ifs keep thousands of copies that differ little, so those share their rows.
#[derive(Clone)]
pub(super) struct Candidates {
    rows: Vec<Rc<[Known]>>,
    /// How many cells have an entry other than 0.
    placed: usize,
}

impl Candidates {
    pub fn new(Extent { rows, columns }: Extent, each: Known) -> Self {
        Self { rows: vec![vec![each; columns].into(); rows], placed: 0 }
    }

    pub fn placed(&self) -> usize {
        self.placed
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> Known {
        self.rows[cell.row][cell.column]
    }

    pub fn set(&mut self, cell: Cell, known: Known) {
        let (before, count) = (self.get(cell), |known: Known| usize::from(known.entry() > Some(0)));
        if before != known {
            self.placed = self.placed + count(known) - count(before);
            Rc::make_mut(&mut self.rows[cell.row])[cell.column] = known;
        }
    }

    /// The cells of which another position knows something else.
    pub fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Cell> + 'a {
        let rows = self.rows.iter().zip(&other.rows).enumerate();
        rows.filter(|(_, (own, others))| !Rc::ptr_eq(own, others)).flat_map(|(row, (own, others))| {
            (0..own.len())
                .filter(|&column| own[column] != others[column])
                .map(move |column| Cell::new(row, column))
        })
    }
}
