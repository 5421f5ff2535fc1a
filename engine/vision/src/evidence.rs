//! A picture, and the boards that may be in it.

use std::cell::OnceCell;

use unriddle_core::Cell;
use unriddle_media::RgbImage;
use unriddle_raster::stats::quantile;
use unriddle_scene::geometry::{Lattice, middle};

use crate::find::{Fit, find_boards, is_same_board};
use crate::survey::Survey;
use crate::tiles::Patch;
use crate::{GridScan, Models, Sign, Slot, TILE};

/// How many cells a quick look takes in. A prime, so that they fall in all columns.
const SAMPLED: usize = 23;

/// A picture with its candidate boards, each of which is looked at only when asked for.
pub struct Evidence<'a> {
    /// The likeliest first. They may overlap.
    pub candidates: Vec<Candidate<'a>>,
    picture: &'a RgbImage,
}

/// A grid that may be a puzzle.
pub struct Candidate<'a> {
    /// The lines that were found, which may be more or less than the board.
    pub fit: Fit,
    picture: &'a RgbImage,
    models: &'a Models,
    board: OnceCell<GridScan<'a>>,
    rivals: OnceCell<Vec<Self>>,
    /// Whether it is part of a larger grid, and so a board only if the rest is its clues.
    pub(crate) is_inner: bool,
}

impl<'a> Evidence<'a> {
    /// Finds the grids.
    pub fn new(picture: &'a RgbImage, models: &'a Models) -> Self {
        let unread = |fit| Candidate {
            fit,
            picture,
            models,
            board: OnceCell::new(),
            rivals: OnceCell::new(),
            is_inner: false,
        };
        Self { candidates: find_boards(picture).into_iter().map(unread).collect(), picture }
    }

    /// Whether the picture is more than blank paper and text.
    pub fn has_figure(&self) -> bool {
        crate::figure::has_figure(self.picture)
    }
}

impl<'a> Candidate<'a> {
    /// Whether nearly every cell has ink in it, from a quick look at some.
    pub(crate) fn looks_filled(&self) -> bool {
        let (lattice, size) = (&self.fit.lattice, self.fit.lattice.extent().rows);
        let cells = (0..SAMPLED).map(|sample| Cell::nth(sample * size * size / SAMPLED, size));
        let contrasts: Vec<f32> =
            cells.map(|cell| Patch::cut(self.picture, lattice, middle(cell), 1.0, TILE).contrast()).collect();
        let print = quantile(contrasts.iter().copied(), 0.8);
        print > 0.15 && quantile(contrasts, 0.12) > 0.5 * print
    }

    /// Whether its cells plainly hold printed numbers. A stretch of wall can pass for a 1 or a 7, so those do not count.
    pub fn has_numbers(&self) -> bool {
        let is_number = |slot: &&Slot| {
            slot.odds.hand < 0.0
                && [2, 3, 4, 5, 6, 8, 9].iter().any(|&digit| slot.odds.of(Sign::Number(digit)) > 0.99)
        };
        self.board().cells.iter().filter(is_number).count() >= self.board().size().max(8)
    }

    /// The same grid with other bounds: as its lines were found, and without what may be clues in boxes.
    pub(crate) fn rivals(&self) -> &[Self] {
        self.rivals.get_or_init(|| {
            let Self { picture, models, fit, .. } = self;
            let bounded = |lattice: Lattice| {
                let is_whole = self.board().is_whole || !fit.is_fragment;
                let board = GridScan::read(
                    picture,
                    models,
                    Survey { is_whole, ..Survey::within(picture, models, lattice) },
                );
                Self {
                    fit: fit.clone(),
                    picture,
                    models,
                    board: board.into(),
                    rivals: OnceCell::new(),
                    is_inner: false,
                }
            };
            let is_new = !is_same_board(&fit.lattice, &self.board().lattice) && !fit.is_fragment;
            let mut rivals =
                Vec::from_iter(is_new.then(|| bounded(turned_like(&fit.lattice, &self.board().lattice))));
            let parts: Vec<Lattice> =
                rivals.iter().chain([self]).flat_map(|it| it.board().inner_boards()).collect();
            for part in parts {
                if !rivals.iter().chain([self]).any(|known| is_same_board(&known.board().lattice, &part)) {
                    rivals.push(Self { is_inner: true, ..bounded(part) });
                }
            }
            rivals
        })
    }

    /// The board, if it has been read yet.
    pub fn board_so_far(&self) -> Option<&GridScan<'a>> {
        self.board.get()
    }

    /// The whole board, the right way up, with its cells read. If none is seen, the lines that were found stand for it.
    pub fn board(&self) -> &GridScan<'a> {
        self.board.get_or_init(|| {
            let Self { picture, models, fit, .. } = self;
            let as_found = || Survey {
                is_whole: !fit.is_fragment,
                ..Survey::within(picture, models, fit.lattice.clone())
            };
            GridScan::read(
                picture,
                models,
                Survey::around(picture, models, &fit.lattice).unwrap_or_else(as_found),
            )
        })
    }
}

/// A lattice, turned so that its top side runs the way that another's does.
fn turned_like(lattice: &Lattice, upright: &Lattice) -> Lattice {
    let top = |lattice: &Lattice| lattice.crossing(0, 1) - lattice.crossing(0, 0);
    let turns = std::iter::successors(Some(lattice.clone()), |lattice| Some(lattice.turned())).take(4);
    turns
        .max_by(|a, b| top(a).dot(top(upright)).total_cmp(&top(b).dot(top(upright))))
        .expect("there are four")
}
