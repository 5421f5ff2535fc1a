//! The grid that a Sudoku's houses make.

use unriddle_core::Grid;
use unriddle_core::reasoning::Style;
use unriddle_csp::latin::{Latin, standard_houses};
use unriddle_csp::{Frame, Unit};

/// The sorts of house that ratings tell apart. Every named house counts as a box, whatever its shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sort {
    Row,
    Column,
    Box,
}

impl Sort {
    pub fn of(latin: &Latin<'_>, house: usize) -> Self {
        match house / latin.size {
            0 => Self::Row,
            1 => Self::Column,
            _ => Self::Box,
        }
    }
}

/// The grid in its standard frame, with values numbered as they first appear there.
pub(super) fn layout<'a>(givens: &'a Grid, houses: &[Unit], style: &'a Style) -> Latin<'a> {
    let frame = Frame::standard(givens.size(), |frame| {
        let shapes: Vec<_> = standard_houses(frame, houses).into_iter().map(|(cells, _)| cells).collect();
        (shapes, frame.relabelled(givens).0)
    });
    let mut labels = frame.relabelled(givens).1;
    labels.extend((1..=givens.size() as u8).filter(|label| !givens.values().contains(label)));
    Latin::new(givens, frame, labels, houses, style)
}
